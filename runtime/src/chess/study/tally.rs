//! Counts of any size. They are only added and printed, which is not worth a big-number crate in
//! every user's build.

use std::fmt::{self, Write};

/// A count is stored in *limbs* of this many decimal digits, the lowest first, and the highest not 0.
const DIGITS: usize = 18;
const BASE: u64 = 10u64.pow(DIGITS as u32);

/// A count that cannot overflow. It prints in decimal, and compares equal to a `u64`.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub struct Tally(Vec<u64>);

impl Tally {
    /// The count, if it fits.
    pub fn to_u128(&self) -> Option<u128> {
        let mut count: u128 = 0;
        for &limb in self.0.iter().rev() {
            count = count.checked_mul(BASE.into())?.checked_add(limb.into())?;
        }
        Some(count)
    }

    pub(super) fn add(&mut self, other: &Self) {
        self.0.resize(self.0.len().max(other.0.len()), 0);
        let mut carry = 0;
        for (index, limb) in self.0.iter_mut().enumerate() {
            let sum = *limb + other.0.get(index).unwrap_or(&0) + carry;
            *limb = sum % BASE;
            carry = sum / BASE;
        }
        if carry > 0 {
            self.0.push(carry);
        }
    }
}

impl From<u64> for Tally {
    fn from(count: u64) -> Self {
        let mut limbs = Vec::new();
        let mut rest = count;
        while rest > 0 {
            limbs.push(rest % BASE);
            rest /= BASE;
        }
        Self(limbs)
    }
}

impl PartialEq<u64> for Tally {
    fn eq(&self, other: &u64) -> bool {
        self.to_u128() == Some((*other).into())
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Some((highest, lower)) = self.0.split_last() else {
            return f.pad_integral(true, "", "0");
        };
        let mut digits = highest.to_string();
        for limb in lower.iter().rev() {
            write!(digits, "{limb:0DIGITS$}")?;
        }
        f.pad_integral(true, "", &digits)
    }
}

impl fmt::Debug for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

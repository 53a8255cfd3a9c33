//! Counts of any size. They are only added and printed, which is not worth a big-number crate in
//! every user's build.

use std::fmt;

const DIGITS: usize = 18;
const BASE: u64 = 10u64.pow(DIGITS as u32);

/// A count that cannot overflow. It prints in decimal, and compares equal to a `u64`.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub struct Tally(Vec<u64>);

impl Tally {
    /// The count, if it fits.
    pub fn to_u128(&self) -> Option<u128> {
        self.0.iter().rev().try_fold(0u128, |high, &limb| {
            high.checked_mul(BASE.into())?.checked_add(limb.into())
        })
    }

    pub(super) fn add(&mut self, other: &Self) {
        self.0.resize(self.0.len().max(other.0.len()), 0);
        let mut carry = 0;
        for (index, limb) in self.0.iter_mut().enumerate() {
            let sum = *limb + other.0.get(index).unwrap_or(&0) + carry;
            (*limb, carry) = (sum % BASE, sum / BASE);
        }
        self.0.extend((carry > 0).then_some(carry));
    }
}

impl From<u64> for Tally {
    fn from(count: u64) -> Self {
        Self(
            std::iter::successors(Some(count), |rest| Some(rest / BASE))
                .take_while(|&rest| rest > 0)
                .map(|rest| rest % BASE)
                .collect(),
        )
    }
}

impl PartialEq<u64> for Tally {
    fn eq(&self, other: &u64) -> bool {
        self.to_u128() == Some((*other).into())
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut limbs = self.0.iter().rev();
        let highest = limbs.next().unwrap_or(&0).to_string();
        f.pad_integral(
            true,
            "",
            &limbs.fold(highest, |text, limb| format!("{text}{limb:0DIGITS$}")),
        )
    }
}

impl fmt::Debug for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

//! The numbers of `PySolFC`'s games, as it shows them and as people copy them.

use core::{error::Error, fmt, str::FromStr};

/// The highest game number that `PySolFC` accepts.
pub const MAX_DEAL: u128 = 10u128.pow(20);

/// The highest number after `ms`.
const MAX_MICROSOFT_DEAL: u128 = (1 << 33) - 1;

/// No deal has this number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct NoSuchDeal;

impl fmt::Display for NoSuchDeal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "a deal number is a whole number from 0 to {MAX_DEAL}, \
             or from ms1 to ms{MAX_MICROSOFT_DEAL}"
        )
    }
}

impl Error for NoSuchDeal {}

/// A game number, which names one shuffle of the cards.
///
/// It parses as `PySolFC` shows it: `24`, `#00024`, `ms24`, or with its digits in even groups, as
/// in `1,234,567` or `12345-67890-12345-67890`. `ms` asks for Microsoft's generator, which plain
/// numbers use only below 32000.
///
/// ```
/// # use lonehand_runtime as lonehand;
/// use lonehand::cards::{DealNumber, Layout};
///
/// let deal = |number| Layout::deal_of(lonehand::cards::Variant::FortyThieves, number);
/// assert_eq!(deal("#00024".parse()?), Layout::deal(24)?);
/// assert_ne!(deal("ms32000".parse()?), Layout::deal(32_000)?);
/// assert!("1-200".parse::<DealNumber>().is_err());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DealNumber {
    seed: u128,
    is_microsoft: bool,
}

impl DealNumber {
    /// A plain number.
    ///
    /// # Errors
    /// It is above [`MAX_DEAL`].
    pub const fn new(seed: u128) -> Result<Self, NoSuchDeal> {
        if seed > MAX_DEAL {
            return Err(NoSuchDeal);
        }
        Ok(Self {
            seed,
            is_microsoft: false,
        })
    }

    /// A number with `ms` before it.
    ///
    /// # Errors
    /// It is 0, or has more than 33 bits.
    pub const fn microsoft(seed: u128) -> Result<Self, NoSuchDeal> {
        if seed == 0 || seed > MAX_MICROSOFT_DEAL {
            return Err(NoSuchDeal);
        }
        Ok(Self {
            seed,
            is_microsoft: true,
        })
    }

    /// The number without any `ms`.
    pub const fn seed(self) -> u128 {
        self.seed
    }

    /// Whether it has `ms` before it.
    pub const fn is_microsoft(self) -> bool {
        self.is_microsoft
    }

    /// Another number, with `ms` if this one has it.
    ///
    /// # Errors
    /// There is no such number.
    pub const fn with_seed(self, seed: u128) -> Result<Self, NoSuchDeal> {
        if self.is_microsoft {
            Self::microsoft(seed)
        } else {
            Self::new(seed)
        }
    }
}

/// `24` or `ms24`.
impl fmt::Display for DealNumber {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let prefix = if self.is_microsoft { "ms" } else { "" };
        write!(f, "{prefix}{}", self.seed)
    }
}

impl FromStr for DealNumber {
    type Err = NoSuchDeal;

    fn from_str(text: &str) -> Result<Self, NoSuchDeal> {
        let text = text.trim();
        let text = text.strip_prefix(['#', '+']).unwrap_or(text).trim();
        match text.split_at_checked("ms".len()) {
            Some((prefix, digits)) if prefix.eq_ignore_ascii_case("ms") => {
                Self::microsoft(grouped_number(digits.trim()).ok_or(NoSuchDeal)?)
            }
            _ => Self::new(grouped_number(text).ok_or(NoSuchDeal)?),
        }
    }
}

/// Digits, which may be in groups with one kind of mark between them.
fn grouped_number(text: &str) -> Option<u128> {
    let mut number: u128 = 0;
    let mut lengths = alloc::vec![0];
    let mut mark = None;
    for c in text.chars() {
        if let Some(digit) = c.to_digit(10) {
            number = number.checked_mul(10)?.checked_add(digit.into())?;
            *lengths.last_mut()? += 1;
            continue;
        }
        let is_mark = c.is_whitespace() || matches!(c, ',' | '.' | '_' | '-' | '\'' | '’');
        if !is_mark || *mark.get_or_insert(c) != c {
            return None;
        }
        lengths.push(0);
    }
    is_one_number(&lengths, mark).then_some(number)
}

/// Whether groups of so many digits are one number. `1-200`, `1,2,3` and `2.5` are something else,
/// and joining their digits would name a deal that nobody asked for.
fn is_one_number(lengths: &[usize], mark: Option<char>) -> bool {
    if lengths.contains(&0) {
        return false;
    }
    match *lengths {
        [_] => true,
        _ if mark == Some('_') => true,
        [first, last] => first <= 3 && last == 3 && mark != Some('-'),
        [first, size, ref middle @ .., last] => {
            // Thousands are counted from the right, but longer groups from either end.
            let last_fits = last == size || size > 3 && first == size && last < size;
            let is_even = middle.iter().all(|&length| length == size);
            (3..=5).contains(&size) && first <= size && is_even && last_fits
        }
        [] => false,
    }
}

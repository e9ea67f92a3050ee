//! Numbers as they are written, so that 0.1 and 0.2 add up to 0.3.

use std::fmt;

/// `digits` over 10 to the power `places`, with no trailing zero after the point.
#[derive(Clone, Copy, Debug, Default, Eq, PartialEq)]
pub(super) struct Decimal {
    digits: i64,
    pub places: u16,
}

/// Eighteen digits.
const GREATEST: i128 = 10_i128.pow(18) - 1;

impl Decimal {
    pub const ONE: Self = Self { digits: 1, places: 0 };

    /// Keeps 18 significant digits. A greater whole number becomes the greatest of 18 digits.
    pub fn new(mut digits: i128, mut places: i32) -> Self {
        while places > 0 && (digits % 10 == 0 || digits.abs() > GREATEST) {
            (digits, places) = ((digits + 5 * digits.signum()) / 10, places - 1);
        }
        let whole = digits.saturating_mul(10_i128.saturating_pow(places.min(0).unsigned_abs()));
        Self { digits: whole.clamp(-GREATEST, GREATEST) as i64, places: places.max(0) as u16 }
    }

    /// Reads `4`, `-2`, `.5` or `1e-3`.
    #[inline]
    pub fn parse(text: &str) -> Option<Self> {
        match text.parse::<i32>() {
            Ok(whole) => Some(Self { digits: whole.into(), places: 0 }),
            Err(_) => Self::parse_fraction(text),
        }
    }

    fn parse_fraction(text: &str) -> Option<Self> {
        let negative = text.strip_prefix(['-', '−', '–']);
        let unsigned = negative.or(text.strip_prefix('+')).unwrap_or(text);
        let (number, exponent) = unsigned.split_once(['e', 'E']).unwrap_or((unsigned, "0"));
        let (whole, fraction) = number.split_once('.').unwrap_or((number, ""));
        let exponent = exponent.parse::<i32>().ok().filter(|power| (-400..=400).contains(power))?;
        if !(1..=400).contains(&(whole.len() + fraction.len())) {
            return None;
        }
        let (mut digits, mut places) = (0_i128, fraction.len() as i32 - exponent);
        for digit in whole.chars().chain(fraction.chars()) {
            let digit = i128::from(digit.to_digit(10)?);
            if digits < GREATEST * GREATEST { digits = 10 * digits + digit } else { places -= 1 }
        }
        Some(Self::new(if negative.is_some() { -digits } else { digits }, places))
    }

    /// The shortest decimal that stands for `number`, if that is finite.
    pub fn of(number: f64) -> Option<Self> {
        Self::parse(&number.to_string())
    }

    /// The nearest whole number of units that have this many places.
    #[inline]
    pub fn in_units(self, places: u16) -> i64 {
        if places == self.places {
            return self.digits;
        }
        let factor = 10_i64.checked_pow(places.abs_diff(self.places).into());
        if places > self.places {
            self.digits.saturating_mul(factor.unwrap_or(i64::MAX))
        } else {
            factor.map_or(0, |factor| (self.digits + factor / 2 * self.digits.signum()) / factor)
        }
    }

    #[inline]
    pub fn value(self) -> f64 {
        let digits = self.digits as f64;
        if self.places == 0 { digits } else { digits / 10_f64.powi(self.places.into()) }
    }
}

impl fmt::Display for Decimal {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let places = usize::from(self.places);
        let digits = format!("{:01$}", self.digits.unsigned_abs(), places + 1);
        let (whole, fraction) = digits.split_at(digits.len() - places);
        let (sign, point) =
            (if self.digits < 0 { "-" } else { "" }, if places > 0 { "." } else { "" });
        write!(formatter, "{sign}{whole}{point}{fraction}")
    }
}

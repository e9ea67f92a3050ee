//! Comparing distances that were rounded for printing.

use crate::search::Cost;

/// How far a printed distance may be from the one that it stands for.
#[derive(Clone, Copy)]
pub(crate) struct Tolerance {
    absolute: f64,
    relative: f64,
}

impl Tolerance {
    pub const EXACT: Self = Self { absolute: 0.0, relative: 0.0 };

    /// For sums of 32-bit floats, printed to six digits.
    pub const FLOAT: Self = Self { absolute: 1e-6, relative: 2e-5 };

    /// For lengths that are rounded or cut to whole numbers.
    pub const WHOLE: Self = Self { absolute: 0.99, ..Self::FLOAT };

    /// For printed `values`, to within a unit of their last decimal, unless that decimal is exact.
    /// True lengths are whole multiples of 1 / `unit`.
    pub fn of(values: impl Iterator<Item = f64>, unit: Cost) -> Self {
        let mut scale = 1.0;
        for value in values.filter(|value| value.is_finite()) {
            while scale < 1e6 && (value * scale - (value * scale).round()).abs() > 1e-3 {
                scale *= 10.0;
            }
        }
        match (scale > 1.0, scale >= unit as f64) {
            (false, true) => Self::EXACT,
            (true, false) => Self { absolute: 1.0 / scale, ..Self::FLOAT },
            _ => Self::FLOAT,
        }
    }

    #[inline]
    pub fn at(self, distance: f64) -> f64 {
        self.absolute + self.relative * distance.abs()
    }

    #[inline]
    pub fn same(self, found: f64, expected: f64) -> bool {
        (found - expected).abs() <= self.at(expected)
    }
}

/// Programs write "not reached" as a run of nines, a power of ten or the greatest integer.
pub(crate) fn stands_for_infinity(value: f64) -> bool {
    let is_round = |whole: u64| whole.is_power_of_two() || 10u64.pow(whole.ilog10()) == whole;
    value >= 1e15 || (value >= 9999.0 && (is_round(value as u64) || is_round(value as u64 + 1)))
}

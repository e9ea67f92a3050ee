//! Grids of heights. A cell holds its height where another grid's holds its cost.

use crate::error::{Cause, Result};
use crate::grid::{Format, Grid, MAX_COST};

/// The height of `z`. That of `a` is 1.
pub(crate) const HIGHEST: u32 = 26;

/// The letter of a height.
pub(crate) fn letter(height: u32) -> char {
    char::from(b'a' - 1 + height as u8)
}

impl Grid {
    pub(crate) fn has_heights(&self) -> bool {
        self.format() == Format::Heights
    }

    /// How far up a move may go: what is `given` or, among heights, 1.
    pub(crate) fn climb(&self, given: Option<u32>) -> Option<u32> {
        given.or(self.has_heights().then_some(1))
    }

    /// Refuses a number that no cell of this grid can hold.
    pub(in crate::grid) fn check_value(&self, value: u32) -> Result<()> {
        let (entry, least, most) =
            if self.has_heights() { ("height", 1, HIGHEST) } else { ("cost", 0, MAX_COST) };
        let refusal = || Cause::ExpectedWhole { entry: entry.into(), least, most }.into();
        (least..=most).contains(&value).then_some(()).ok_or_else(refusal)
    }
}

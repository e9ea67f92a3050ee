//! Grids of heights. A cell holds its height where another grid's holds its cost.

use crate::error::{Cause, Result};
use crate::grid::{Format, Grid, MAX_COST};

/// The height of `z`. That of `a` is 1.
pub(crate) const HIGHEST: u32 = 26;

impl Grid {
    pub(crate) fn has_heights(&self) -> bool {
        self.format() == Format::Heights
    }

    /// Refuses a number that no cell of this grid can hold.
    pub(in crate::grid) fn check_value(&self, value: u32) -> Result<()> {
        let (entry, least, most) =
            if self.has_heights() { ("height", 1, HIGHEST) } else { ("cost", 0, MAX_COST) };
        let refusal = || Cause::ExpectedWhole { entry: entry.into(), least, most }.into();
        (least..=most).contains(&value).then_some(()).ok_or_else(refusal)
    }
}

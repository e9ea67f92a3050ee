//! Work that is wrong on a plain grid, but right under the rules of another puzzle.

use super::Part;
use super::walker::Walker;
use crate::error::Result;
use crate::grid::{Grid, Puzzle, RuleCause};

/// A shorter log or path may fit by chance.
pub(super) const FEWEST_STEPS: usize = 30;

/// A larger grid is no puzzle's.
const MOST_CELLS: u32 = 1 << 16;

/// Path sum is left out: to move only right and down is far likelier a mistake.
const OTHERS: [(Puzzle, Part); 3] =
    [(Puzzle::Crucible, Part::One), (Puzzle::Crucible, Part::Two), (Puzzle::Reindeer, Part::One)];

/// Names the first puzzle that suits `grid`, and under whose rules the work `is_right`.
pub(super) fn refuse_other_rules(grid: &Grid, is_right: &dyn Fn(Walker) -> bool) -> Result<()> {
    for (puzzle, part) in OTHERS {
        let suits = grid.width() * grid.height() <= MOST_CELLS && puzzle.check(grid).is_ok();
        if suits && Walker::right(grid, &puzzle.options(part)).is_ok_and(is_right) {
            return Err(RuleCause::OtherRules { puzzle }.into());
        }
    }
    Ok(())
}

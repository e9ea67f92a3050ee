//! Work that is wrong on a plain grid, but right under the rules of another puzzle.

use super::Part;
use super::walker::Walker;
use crate::grid::{Grid, Puzzle};

/// A shorter log or path may fit by chance.
pub(super) const FEWEST_STEPS: usize = 30;

/// A larger grid is no puzzle's.
const MOST_CELLS: u32 = 1 << 16;

/// Path sum is left out: to move only right and down is far likelier a mistake.
const OTHERS: [(Puzzle, Part); 3] =
    [(Puzzle::Crucible, Part::One), (Puzzle::Crucible, Part::Two), (Puzzle::Reindeer, Part::One)];

/// Each puzzle that suits `grid`, with the search of a part of it.
pub(super) fn other_rules(grid: &Grid) -> impl Iterator<Item = (Puzzle, Walker)> {
    let suits = |(puzzle, _): &(Puzzle, Part)| {
        grid.width() * grid.height() <= MOST_CELLS && puzzle.check(grid).is_ok()
    };
    let walker = |(puzzle, part): (Puzzle, Part)| {
        Some((puzzle, Walker::right(grid, &puzzle.options(part)).ok()?))
    };
    OTHERS.into_iter().filter(suits).filter_map(walker)
}

//! What the user does to a grid with the pointer. An edit is the gesture itself, so the page needs
//! to know nothing of the cells in order to make one.

use crate::error::{Cause, Result};
use crate::grid::{Grid, Part, Point};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Deserialize, Eq, PartialEq, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum End {
    Start,
    Goal,
}

/// Each names the part whose cells the pointer went `through`, which is part 2 only if that is tiled.
#[derive(Clone, Debug, Deserialize, PartialEq)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum Edit {
    /// Gives a cost, or else a wall, to the line through these cells. The ends are never walled in.
    Stroke {
        part: Part,
        through: Vec<Point>,
        #[serde(default)]
        cost: Option<u32>,
    },
    /// Moves an end to the last of these cells that is open.
    Drag { part: Part, through: Vec<Point>, end: End },
}

#[derive(Clone)]
pub(crate) struct Edited {
    /// With the ends of part 1, so that its text has them too.
    pub grid: Grid,
    /// The start and goal of part 2, where they have been moved.
    pub tiled_ends: [Option<Point>; 2],
    pub is_painted: bool,
}

impl Edited {
    pub fn of(grid: &Grid) -> Self {
        Self { grid: grid.clone(), tiled_ends: [None; 2], is_painted: false }
    }

    pub fn with(&self, edit: &Edit) -> Result<Self> {
        let mut next = self.clone();
        match *edit {
            Edit::Stroke { part, ref through, cost } => {
                (next.grid, next.is_painted) = (self.painted(part, through, cost)?, true);
            }
            // Part 2 has no walls, and says for itself if an end is outside it.
            Edit::Drag { part: Part::Two, ref through, end } => {
                next.tiled_ends[end as usize] = through.last().copied();
            }
            Edit::Drag { ref through, end, .. } => {
                let Some(&Point { x, y }) = through.last() else { return Ok(next) };
                let open = through.iter().rfind(|&&cell| self.grid.cost(cell).is_some());
                let ends = [self.grid.start(), self.grid.goal()];
                self.grid.node(Point { x, y })?;
                // A drag begins at the end's own cell, which may be a corner that is a wall.
                let unmoved = through.first().filter(|&&first| first == ends[end as usize]);
                let moved = *open.or(unmoved).ok_or(Cause::Blocked { x, y })?;
                next.grid = self.grid.clone().with_list(end as usize, vec![moved]);
            }
        }
        Ok(next)
    }

    fn painted(&self, part: Part, through: &[Point], cost: Option<u32>) -> Result<Grid> {
        let grid = &self.grid;
        let (width, height) = (grid.width(), grid.height());
        for &Point { x, y } in through {
            grid.node(Point { x: x / part.tiles(), y: y / part.tiles() })?;
        }
        let ends = [grid.start(), grid.goal()];
        let cells = line(through).filter(|cell| cost.is_some() || !ends.contains(cell));
        if part == Part::One {
            return grid.with_cost(&cells.collect::<Vec<_>>(), cost);
        }
        // A tile's cost is the input's, raised by its place. The cell under the pointer gets `cost`.
        let cost = cost.filter(|cost| (1..=9).contains(cost)).ok_or(Cause::NotTileable)?;
        let unraised = |cell: &Point| (cost + 8 * (1 + cell.x / width + cell.y / height)) % 9 + 1;
        let cells: Vec<Point> = cells.collect();
        cells.chunk_by(|a, b| unraised(a) == unraised(b)).try_fold(grid.clone(), |grid, run| {
            let originals = run.iter().map(|cell| Point { x: cell.x % width, y: cell.y % height });
            grid.with_cost(&originals.collect::<Vec<_>>(), Some(unraised(&run[0])))
        })
    }
}

/// The cells on the straight lines from each of `corners` to the next.
fn line(corners: &[Point]) -> impl Iterator<Item = Point> {
    let between = |pair: &[Point]| {
        let (from, to) = (pair[0], pair[1]);
        let count = from.x.abs_diff(to.x).max(from.y.abs_diff(to.y));
        (1..=count).map(move |index| {
            let share = f64::from(index) / f64::from(count);
            let along = |from: u32, to: u32| {
                (f64::from(from) + (f64::from(to) - f64::from(from)) * share).round() as u32
            };
            Point { x: along(from.x, to.x), y: along(from.y, to.y) }
        })
    };
    corners.first().copied().into_iter().chain(corners.windows(2).flat_map(between))
}

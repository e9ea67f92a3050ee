//! Well-known puzzles, each as a setting of the general options.

use super::{Direction, RuleCause, Straight};
use crate::error::Result;
use crate::grid::{Format, Grid, Moves, Options, Part, Point};
use serde::{Deserialize, Serialize};

/// A puzzle in two parts. It is serialised as its kebab-case name.
#[derive(Clone, Copy, Debug, Deserialize, Eq, Hash, PartialEq, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Puzzle {
    /// Advent of Code 2021, day 15: the grid as it is, and then tiled five times.
    Chiton,
    /// 2022, day 12: at most one up at a move, from the start and then from any lowest cell.
    HillClimb,
    /// 2023, day 17: straight runs of 1 to 3 cells, and then of 4 to 10.
    Crucible,
    /// 2024, day 16: turns cost 1,000. The cost, and then the number of cells on any cheapest path.
    Reindeer,
    /// Project Euler 81 and 82, which pay for the start too: only right and down, and then from the
    /// left column to the right one without moving left.
    PathSum,
}

impl Puzzle {
    /// Every puzzle.
    pub const ALL: [Self; 5] =
        [Self::Chiton, Self::HillClimb, Self::Crucible, Self::Reindeer, Self::PathSum];

    /// Its name in English.
    pub fn name(self) -> &'static str {
        ["Chiton", "Hill climb", "Crucible", "Reindeer maze", "Path sum"][self as usize]
    }

    /// The puzzle that a grid is taken for until one is chosen.
    pub(crate) fn usual_for(grid: &Grid) -> Option<Self> {
        let is_cave = || {
            grid.check_tiling(Part::Two.tiles()).is_ok()
                && grid.starts().len() + grid.goals().len() == 2
        };
        grid.has_heights().then_some(Self::HillClimb).or_else(|| is_cave().then_some(Self::Chiton))
    }

    /// The options of a part, for the [grid of that part](Self::grid).
    ///
    /// ```
    /// # use pathscope::{Grid, Part, Puzzle};
    /// let (puzzle, input) = (Puzzle::Crucible, Grid::parse("11111\n99991")?);
    /// let run = puzzle.grid(&input, Part::One)?.search(&puzzle.options(Part::One))?;
    /// assert_eq!(run.cost(), Some(13.0));
    /// # Ok::<(), pathscope::Error>(())
    /// ```
    pub fn options(self, part: Part) -> Options {
        use Direction::{Left, Right, Up};
        let plain = Options { moves: Some(Moves::Four), ..Options::default() };
        let runs = |min, max| Options { straight: Some(Straight { min, max }), ..plain };
        let sum = Options { count_start: Some(true), ..plain };
        match (self, part) {
            (Self::Chiton, _) => plain,
            (Self::HillClimb, _) => Options { climb: Some(1), ..plain },
            (Self::Crucible, Part::One) => runs(1, 3),
            (Self::Crucible, Part::Two) => runs(4, 10),
            (Self::Reindeer, _) => Options { turn_cost: Some(1000), facing: Some(Right), ..plain },
            (Self::PathSum, Part::One) => Options { without: Some([Left, Up].into()), ..sum },
            (Self::PathSum, Part::Two) => Options { without: Some([Left].into()), ..sum },
        }
    }

    /// What a part makes of the puzzle's input: the cells and ends that it searches.
    pub fn grid(self, input: &Grid, part: Part) -> Result<Grid> {
        self.check(input)?;
        self.with_ends(input, part).tiled(self.tiles(part))
    }

    /// The input with the ends of a part, before any tiling.
    pub(crate) fn with_ends(self, input: &Grid, part: Part) -> Grid {
        let column = |x| (0..input.height()).map(|y| Point { x, y }).collect();
        match (self, part) {
            (Self::HillClimb, Part::Two) => {
                let lowest = input.cells.layout.points().filter(|&at| input.cost(at) == Some(1));
                input.clone().with_list(0, lowest.chain(input.starts().iter().copied()).collect())
            }
            (Self::PathSum, Part::Two) => {
                input.clone().with_list(0, column(0)).with_list(1, column(input.width() - 1))
            }
            _ => input.clone(),
        }
    }

    /// How many times a part repeats the input, across and down.
    pub(crate) fn tiles(self, part: Part) -> u32 {
        if self == Self::Chiton { part.tiles() } else { 1 }
    }

    /// Whether a part's answer is the number of cells on any cheapest path, and not their cost.
    pub fn counts_cells(self, part: Part) -> bool {
        (self, part) == (Self::Reindeer, Part::Two)
    }

    /// Refuses a grid that is not of the kind that the puzzle has.
    pub(crate) fn check(self, input: &Grid) -> Result<()> {
        let has_costs = matches!(input.written_format(), Format::Digits | Format::Matrix);
        let refusal = match self {
            Self::HillClimb if !input.has_heights() => RuleCause::NeedsHeights,
            Self::Reindeer if input.has_heights() || input.cost_range() != (1, 1) => {
                RuleCause::NeedsMaze
            }
            Self::Chiton | Self::Crucible | Self::PathSum if !has_costs => RuleCause::NeedsCosts,
            _ => return input.check_rules(&self.options(Part::Two)),
        };
        Err(refusal.into())
    }
}

impl Grid {
    /// The answers to both parts of a puzzle, each `None` if there is no path.
    ///
    /// ```
    /// # use pathscope::{Grid, Puzzle};
    /// let maze = Grid::parse("..E\nS..")?;
    /// assert_eq!(maze.answers(Puzzle::Reindeer)?, [Some(1003.0), Some(4.0)]);
    /// assert!(maze.answers(Puzzle::HillClimb).is_err());
    /// # Ok::<(), pathscope::Error>(())
    /// ```
    pub fn answers(&self, puzzle: Puzzle) -> Result<[Option<f64>; 2]> {
        let search = |part| puzzle.grid(self, part)?.search(&puzzle.options(part));
        let first = search(Part::One)?;
        let cost = first.cost();
        if puzzle.counts_cells(Part::Two) {
            return Ok([cost, cost.map(|_| first.cheapest_sites().count_ones(..) as f64)]);
        }
        drop(first);
        Ok([cost, search(Part::Two)?.cost()])
    }
}

//! The ruling on a path or a table, and how it was read.

use super::super::Replay;
use super::super::log::Ends;
use super::{Work, examine};
use crate::error::Result;
use crate::grid::{Grid, Options, Point};
use crate::trace::judge::Printout;
use serde::Serialize;

/// How the pasted work was read.
#[derive(Clone, Copy, Debug, Eq, PartialEq, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Reading {
    /// Moves from the start.
    Moves,
    /// Coordinates, column first.
    ColumnRow,
    /// Coordinates, row first.
    RowColumn,
    /// The distances of cells.
    Distances,
}

/// What the pasted work is.
#[derive(Clone, Copy, Debug, Eq, PartialEq, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum WorkForm {
    /// Moves or coordinates.
    Path,
    /// Indexes into the rows laid end to end.
    Indexes,
    /// A distance for every cell.
    Table,
    /// Cells with their distances, in any order. Those left out are not judged.
    Dictionary,
    /// A log, of which [`Grid::replay`] says more.
    Log,
}

/// What is wrong with the work, if anything. Moves are numbered from 1.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[expect(missing_docs, reason = "each variant describes its fields")]
pub enum Ruling {
    /// A cheapest path, or a table in which every distance is right.
    Right,
    /// Move `number` leaves the grid, enters a wall or goes to a cell that is no neighbour.
    IllegalMove { number: usize, x: i64, y: i64 },
    /// After move `number` no cheapest path is possible. The whole path costs `cost`.
    Detour { number: usize, cost: f64 },
    /// The path is as good as any so far, but does not reach the goal.
    StopsShort,
    /// The earliest-settled cell whose distance is wrong; `None` is "not reached".
    WrongDistance { found: Option<f64>, expected: Option<f64> },
}

/// The result of checking a user's work.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Check {
    /// How the work was read.
    pub reading: Reading,
    /// What was found.
    pub ruling: Ruling,
    /// The cell to look at: the fault or, for an illegal move, the cell before it.
    pub at: Point,
    /// The user's path, as far as it is legal.
    pub path: Vec<Point>,
    /// What the work is.
    pub form: WorkForm,
    /// At a detour or an illegal move, the cell that the move should have entered.
    pub better: Option<Point>,
    /// Whether the path ends at the goal, or the table has an entry for it.
    pub reaches_goal: bool,
    /// Whether a path's coordinates count from 1.
    pub from_one: bool,
    /// Whether a path is listed from the goal.
    #[serde(rename = "reversed")]
    pub is_reversed: bool,
    /// Whether a table's lines are columns, or a dictionary's keys have the row first.
    #[serde(rename = "transposed")]
    pub is_transposed: bool,
    /// Whether the distances include the cost of the cell that they are counted from.
    pub start_paid: bool,
    /// Whether they are counted to the goal.
    pub to_goal: bool,
    /// How much of the work makes sense before anything is wrong.
    #[serde(skip)]
    pub(super) right_for: usize,
}

impl Check {
    pub(super) fn new(reading: Reading, form: WorkForm, at: Point) -> Self {
        Self {
            reading,
            ruling: Ruling::Right,
            at,
            path: Vec::new(),
            form,
            better: None,
            reaches_goal: false,
            from_one: false,
            is_reversed: false,
            is_transposed: false,
            start_paid: false,
            to_goal: false,
            right_for: 0,
        }
    }

    fn of_log(replay: &Replay, goal: Point) -> Self {
        let mut check = Self::new(Reading::Distances, WorkForm::Log, goal);
        if let Some(fault) = &replay.fault {
            check.ruling = Ruling::WrongDistance { found: fault.found, expected: fault.expected };
            check.at = Point { x: fault.x, y: fault.y };
        }
        let (reading, reaches_goal) = (&replay.reading, replay.reaches_goal);
        let (from_one, is_transposed) = (reading.from_one, reading.row_first);
        Self {
            reaches_goal,
            from_one,
            is_transposed,
            start_paid: reading.start_paid,
            to_goal: reading.from_goal,
            ..check
        }
    }

    /// How well the reading fits: a legal path is likelier meant than an illegal one.
    pub(super) fn plausibility(&self) -> (u8, usize, usize) {
        let (rank, legal_for) = match self.ruling {
            Ruling::Right => (4, 0),
            Ruling::StopsShort => (3, 0),
            Ruling::Detour { .. } => (2, 0),
            Ruling::WrongDistance { .. } => (1, 0),
            Ruling::IllegalMove { number, .. } => (0, number),
        };
        (rank, legal_for, self.right_for)
    }
}

impl Grid {
    /// Checks a pasted path, table of distances or log.
    ///
    /// Coordinates may be in either order, run in either direction, count from 0 or 1 and leave
    /// out the start. The reading that fits best is the one reported. A long detour that is a
    /// cheapest path under the rules of another [`Puzzle`](crate::Puzzle) is refused, with its name.
    ///
    /// ```
    /// # use pathscope::{Grid, Options, Point, Ruling};
    /// let check = Grid::parse("19\n11")?.check("RD", &Options::default())?;
    /// assert_eq!(check.ruling, Ruling::Detour { number: 1, cost: 10.0 });
    /// assert_eq!(check.better, Some(Point { x: 0, y: 1 }));
    /// # Ok::<(), pathscope::Error>(())
    /// ```
    pub fn check(&self, work: &str, options: &Options) -> Result<Check> {
        let ends = Ends::new(self, options)?;
        Ok(match examine(&Printout::scan(work)?, &ends, options)? {
            Work::Checked(check) => {
                self.refuse_path_of_other_rules(&check, options)?;
                check
            }
            Work::Replayed(replay) => Check::of_log(&replay, ends.goal),
        })
    }
}

//! Which kind of work a text is, and the ruling on it.

use super::super::log::Ends;
use super::super::{DebugCause, Replay, whole};
use super::body::Body;
use super::path::PathJudge;
use super::rows::Table;
use super::{cells, looks, moves, rows, table};
use crate::error::{Cause, Result};
use crate::grid::{FaultCause, Grid, Options, Point};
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
        let (
            path,
            better,
            reaches_goal,
            from_one,
            is_reversed,
            is_transposed,
            start_paid,
            to_goal,
            right_for,
        ) = Default::default();
        let ruling = Ruling::Right;
        Self {
            reading,
            ruling,
            at,
            path,
            form,
            better,
            reaches_goal,
            from_one,
            is_reversed,
            is_transposed,
            start_paid,
            to_goal,
            right_for,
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
    fn plausibility(&self) -> (u8, usize, usize) {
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
    /// out the start. The reading that fits best is the one reported.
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
            Work::Checked(check) => check,
            Work::Replayed(replay) => Check::of_log(&replay, ends.goal),
        })
    }
}

pub(in crate::grid::debug) enum Work {
    Checked(Check),
    Replayed(Replay),
}

/// The first of the checks that fit best.
fn best(checks: impl IntoIterator<Item = Check>) -> Option<Check> {
    checks
        .into_iter()
        .reduce(|best, next| if next.plausibility() > best.plausibility() { next } else { best })
}

pub(in crate::grid::debug) fn examine(
    printout: &Printout,
    ends: &Ends,
    options: &Options,
) -> Result<Work> {
    if printout.is_posthoc {
        return Replay::new(printout, ends, options).map(Work::Replayed);
    }
    let (grid, body) = (&ends.grid, Body::of(printout, ends.grid.width() > 1));
    let paths = || {
        PathJudge::new(
            ends,
            if options.count_start == Some(true) { ends.cost(ends.start) } else { 0.0 },
        )
    };
    if body.numbers.is_empty() {
        let ways = moves::read(printout.text, body.text, ends.moves)?
            .into_iter()
            .filter(|moves| !moves.is_empty());
        return Ok(Work::Checked(
            best(ways.map(|moves| paths().moves(&moves))).ok_or(DebugCause::NoOutput)?,
        ));
    }

    let (rows, walks) = (rows::rows(&body, grid), cells::walks(&body, ends.moves));
    let judged = |tables: Vec<Table>, form| {
        best(tables.iter().flat_map(|table| table::checks(table, form, ends)))
    };
    let as_path = walks.iter().flat_map(|walk| paths().cells(walk)).chain(
        indexes(&body, ends).map(|cells| Check {
            form: WorkForm::Indexes,
            ..best(paths().cells(&cells)).expect("the indexes hold the start")
        }),
    );
    let checked = best(as_path.chain(judged(rows::tables(&rows, grid), WorkForm::Table)));
    if checked.as_ref().is_none_or(|check| check.ruling != Ruling::Right)
        && looks::is_the_grid(printout, grid)
    {
        return Err(DebugCause::GridItself.into());
    }
    let replay = || {
        // One line of numbers can pass for the start of a log.
        let replay = (printout.rows.len() > 1).then(|| Replay::new(printout, ends, options));
        replay.filter(|replay| replay.as_ref().map_or(true, |replay| replay.reading.used > 1))
    };
    let dictionary = || judged(rows::dictionaries(&body, grid), WorkForm::Dictionary);
    // A cell's row and its distance can pass for a walk, but not for a legal one.
    let is_doubtful = |check: &Check| matches!(check.ruling, Ruling::IllegalMove { number, .. } if 6 * number < body.numbers.len());
    let checked = checked.filter(|check| !is_doubtful(check) || dictionary().is_none());
    if let Some(check) = checked {
        // A log's first lines, or all of one from a corridor, are a walk too.
        let may_be_log =
            check.ruling != Ruling::Right && (check.form == WorkForm::Table || !check.reaches_goal);
        let is_sound = |replay: &Replay| {
            replay.fault.is_none()
                && (replay.reading.distance_field.is_some()
                    || matches!(check.ruling, Ruling::Detour { .. }))
        };
        let log = may_be_log.then(replay).flatten().and_then(Result::ok).filter(is_sound);
        return Ok(log.map_or(Work::Checked(check), Work::Replayed));
    }

    let not_a_log = match replay() {
        Some(Ok(replay)) => {
            // A table may be printed a cell to a line. Then its order is no evidence.
            let fault = replay.fault.as_ref().filter(|_| replay.is_in_reading_order());
            let is_search =
                fault.is_some_and(|fault| fault.causes.contains(&FaultCause::OutOfOrder));
            let table = fault
                .and_then(|_| dictionary())
                .filter(|check| check.ruling == Ruling::Right || !is_search);
            return Ok(table.map_or(Work::Replayed(replay), Work::Checked));
        }
        other => other.and_then(Result::err),
    };
    dictionary().map(Work::Checked).ok_or_else(|| {
        let elsewhere = (!walks.is_empty() && body.numbers.len() > 6)
            .then(|| DebugCause::PathElsewhere { x: ends.start.x, y: ends.start.y }.into());
        let is_long = |error: &crate::Error| {
            error.line.is_some() || body.rows.len() > 2 * grid.height().max(grid.width()) as usize
        };
        let looks = looks::refusal(printout.text, &body, &rows, ends);
        looks
            .or(elsewhere)
            .or(not_a_log.filter(is_long))
            .unwrap_or(Cause::WorkShape { width: grid.width(), height: grid.height() }.into())
    })
}

/// A path between the two ends, as indexes into the rows laid end to end.
fn indexes(body: &Body, ends: &Ends) -> Option<Vec<(i64, i64)>> {
    let width = i64::from(ends.grid.width());
    let cell = |number: &f64| whole(*number).map(|index| (index % width, index / width));
    let (first, last) = (cell(body.numbers.first()?)?, cell(body.numbers.last()?)?);
    let [start, goal] = [ends.start, ends.goal].map(super::super::pair_of);
    ([first, last] == [start, goal] || [last, first] == [start, goal]).then_some(())?;
    body.numbers
        .iter()
        .map(cell)
        .collect::<Option<Vec<_>>>()
        .filter(|cells| cells::is_walk(cells, ends.moves))
}

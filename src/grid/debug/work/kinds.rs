//! Which kind of work a text is: moves, a path, a table, a log or a dictionary, in that order.

use super::super::log::Ends;
use super::super::{DebugCause, Replay, whole};
use super::body::Body;
use super::path::PathJudge;
use super::rows::Table;
use super::{Check, Ruling, WorkForm, cells, looks, moves, rows, table};
use crate::error::{Cause, Result};
use crate::grid::{FaultCause, Options};
use crate::trace::judge::Printout;

pub(in crate::grid::debug) enum Work {
    Checked(Check),
    Replayed(Replay),
}

/// The first of the checks that fit best.
pub(super) fn best(checks: impl IntoIterator<Item = Check>) -> Option<Check> {
    checks
        .into_iter()
        .reduce(|best, next| if next.plausibility() > best.plausibility() { next } else { best })
}

pub(in crate::grid::debug) fn examine(
    printout: &Printout,
    ends: &Ends,
    options: &Options,
) -> Result<Work> {
    if ends.grid.is_ruled(options) {
        return super::ruled::examine(printout, ends, options);
    }
    if printout.is_posthoc {
        return Replay::new(printout, ends, options).map(Work::Replayed);
    }
    let (grid, body) = (&ends.grid, Body::of(printout, ends.grid.width() > 1));
    let paths = || PathJudge::new(ends, options.count_start == Some(true));
    if body.numbers.is_empty() {
        let ways = moves::read(printout.text, body.text, ends.moves)?;
        let checked = best(ways.iter().map(|moves| paths().moves(moves)));
        return checked.map(Work::Checked).ok_or(DebugCause::NoOutput.into());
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
        Some(Err(error)) if matches!(error.cause, Cause::Rule(_)) => return Err(error),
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

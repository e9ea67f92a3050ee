//! Which part of a puzzle a program's output is for.

use super::answer::{self, Answer};
use super::log::Ends;
use super::work::{self, Work};
use super::{DebugCause, DebugOptions, Part, Report, Ruling, WorkForm};
use crate::error::{Cause, Result};
use crate::grid::{Grid, RuleCause};
use crate::trace::judge::Printout;

/// How far a number is from the right one, as a ratio of at least 1.
pub(super) fn miss(number: f64, right: Option<f64>) -> f64 {
    right
        .map_or(f64::MAX, |right| (number.abs().max(right) + 1.0) / (number.abs().min(right) + 1.0))
}

/// Each way to give the answers of a reading to parts.
pub(super) fn placings(reading: &[Answer], parts: &[Part]) -> Vec<Vec<(Part, f64)>> {
    match *reading {
        [Answer { part: Some(part), number }] => vec![vec![(part, number)]],
        [Answer { number, .. }] => parts.iter().map(|&part| vec![(part, number)]).collect(),
        [first, second, ..] => {
            let part = first.part.or(second.part.map(Part::other)).unwrap_or(Part::One);
            vec![vec![(part, first.number), (part.other(), second.number)]]
        }
        [] => Vec::new(),
    }
}

impl Grid {
    /// Judges a path, a table or a log for the one of `parts` that it fits best.
    pub(super) fn report_on_work(
        &self,
        printout: &Printout,
        parts: &[Part],
        options: &DebugOptions,
    ) -> Result<Report> {
        let attempt = |part: Part| {
            let grid = options
                .posed()
                .map_or_else(|| self.for_part(part), |puzzle| puzzle.grid(self, part))?;
            let (_, _, rules) = options.problem(self, part);
            Ok(match work::examine(printout, &Ends::new(&grid, &rules)?, &rules)? {
                Work::Checked(check)
                    if matches!(check.form, WorkForm::Path | WorkForm::Indexes) =>
                {
                    Report::Path { part, check }
                }
                Work::Checked(check) => Report::Table { part, check },
                Work::Replayed(replay) => {
                    let printed = || answer::answer_in(printout, replay.lines(), part);
                    let given = options.answer.or_else(printed);
                    let answer = given
                        .map(|answer| replay.check_answer(answer))
                        .or_else(|| replay.check_goal());
                    Report::Log { part, replay, answer }
                }
            })
        };
        if let Some(puzzle) = options.posed() {
            // Both parts have the same cells, so a text is for the one in which it is right for longest.
            let searched = parts.iter().filter(|&&part| !puzzle.counts_cells(part));
            let reports = searched.map(|&part| attempt(part));
            return reports
                .reduce(|best, next| if soundness(&next) > soundness(&best) { next } else { best })
                .expect("a puzzle has a search");
        }
        let first = attempt(parts[0]);
        let is_settled = match &first {
            Ok(Report::Log { replay, .. }) => {
                replay.reaches_goal
                    && replay.reading.outside == 0
                    && (replay.reading.searches == 1 || replay.fault.is_some())
            }
            Ok(Report::Path { check, .. } | Report::Table { check, .. }) => check.reaches_goal,
            Ok(Report::Answer { .. }) => false,
            Err(error) => matches!(error.cause, Cause::Rule(_)),
        };
        let second = parts.get(1).filter(|_| !is_settled).map(|&part| attempt(part));
        let report = second.filter(|second| fit(second) > fit(&first)).unwrap_or(first)?;
        // No other puzzle tiles its grid.
        if let Report::Path { part: Part::One, check } = &report {
            self.refuse_path_of_other_rules(check, &options.part1)?;
        }
        Ok(report)
    }
}

/// The greater, the likelier a text is for the part of a puzzle that it was read for.
fn soundness(outcome: &Result<Report>) -> (u8, usize) {
    match outcome {
        Ok(Report::Log { replay, .. })
            if replay.reading.searches == 1 && replay.fault.is_none() && replay.reaches_goal =>
        {
            (4, replay.steps - replay.tentative)
        }
        // Of two searches in one text, the one that is wrong matters.
        Ok(Report::Log { replay, .. }) if replay.reading.searches > 1 && replay.fault.is_some() => {
            (3, 0)
        }
        Ok(Report::Log { replay, .. }) => replay
            .fault
            .as_ref()
            .map_or((2, usize::MAX - replay.tentative), |fault| (1, fault.step)),
        Ok(Report::Path { check, .. }) => {
            (1 + u8::from(check.ruling == Ruling::Right), check.path.len())
        }
        _ => (0, 0),
    }
}

/// The greater, the better a text fits the part that it was read for.
fn fit(outcome: &Result<Report>) -> (u8, usize, bool, bool) {
    match outcome {
        // Of two searches in one text, the one that is wrong matters.
        Ok(Report::Log { replay, answer, .. }) if replay.reading.searches > 1 => {
            (4, 0, replay.fault.is_some(), answer.as_ref().is_some_and(|answer| !answer.is_right))
        }
        Ok(Report::Log { replay, .. }) => {
            let is_whole = replay.reaches_goal || replay.fault.is_none();
            (3, replay.reading.used, is_whole, replay.reaches_goal)
        }
        Ok(Report::Path { check, .. } | Report::Table { check, .. }) => {
            (3, check.path.len(), check.reaches_goal, check.reaches_goal)
        }
        Ok(Report::Answer { .. }) => (3, 0, false, false),
        Err(error) => match error.cause {
            Cause::Rule(RuleCause::OtherRules { .. }) => (5, 0, false, false),
            Cause::Debug(DebugCause::NoLog { .. } | DebugCause::LogOutside { .. })
            | Cause::WorkShape { .. } => (1, 0, false, false),
            Cause::Debug(_) | Cause::BadWork { .. } => (2, 0, false, false),
            _ => (0, 0, false, false),
        },
    }
}

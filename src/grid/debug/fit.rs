//! Which part of a puzzle a program's output is for.

use super::answer::Answer;
use super::{DebugCause, Part, Report, Ruling};
use crate::error::{Cause, Result};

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

/// The greater, the likelier a text is for the part of a puzzle that it was read for.
pub(super) fn soundness(outcome: &Result<Report>) -> (u8, usize) {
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
pub(super) fn fit(outcome: &Result<Report>) -> (u8, usize, bool, bool) {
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
            Cause::Debug(DebugCause::NoLog { .. } | DebugCause::LogOutside { .. })
            | Cause::WorkShape { .. } => (1, 0, false, false),
            Cause::Debug(_) | Cause::BadWork { .. } => (2, 0, false, false),
            _ => (0, 0, false, false),
        },
    }
}

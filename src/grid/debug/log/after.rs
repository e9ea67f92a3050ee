//! A right log with a wrong answer: which of the program's own numbers it gave instead.

use super::super::answer::is_same_answer;
use super::super::{king_moves, pair_of};
use super::Replay;
use crate::grid::Point;
use serde::Serialize;

/// What a number in a log is.
#[derive(Clone, Copy, Debug, Eq, PartialEq, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum OwnNumberKind {
    /// The goal's distance, which counts the start otherwise than the rules do.
    Goal,
    /// The distance on another line for the goal, a stale one.
    StaleGoal,
    /// The goal's distance by a last run that is too short for a path to end there.
    ShortLastRun,
    /// The goal's distance plus the start's cost.
    GoalPlusStart,
    /// The goal's distance plus its own cost.
    GoalPlusOwnCost,
    /// The distance of a cell beside the goal.
    BesideGoal,
    /// The distance on the last line.
    LastLine,
    /// The greatest distance in the log.
    Greatest,
    /// The number of moves on the route to the goal.
    RouteMoves,
    /// The number of cells on it.
    RouteCells,
    /// The number of lines.
    LineCount,
    /// The distance of some other cell. It is given only if nothing else fits.
    OtherCell,
}

/// A number in a log that equals the program's answer.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
pub struct OwnNumber {
    /// What it is.
    pub kind: OwnNumberKind,
    /// The line that it comes from.
    pub line: usize,
    /// That line's cell.
    pub at: Point,
}

/// A program's answer beside its log.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct AnswerCheck {
    /// The program's answer.
    pub answer: f64,
    /// Whether none was given, so that it is the distance at which the log takes the goal.
    pub is_implied: bool,
    /// The right one; `None` if there is no path.
    pub right: Option<f64>,
    /// Whether they agree.
    pub is_right: bool,
    /// Whether the answer is wrong although the log is right all the way to the goal.
    pub is_after_search: bool,
    /// If the answer is wrong and the log has no fault, the log's numbers that equal it.
    pub equals: Vec<OwnNumber>,
}

impl Replay {
    /// Compares the answer that the program printed with the right one, and with its own log.
    pub fn check_answer(&self, answer: f64) -> AnswerCheck {
        let right = self.0.right;
        let is_right = right.is_some_and(|right| is_same_answer(answer, right));
        let is_unexplained = !is_right && self.fault.is_none();
        let (front, goal_line) = (&self.0.fronts[0].judgement, self.0.fronts[0].goal_line);
        let is_settled =
            self.reading.bidirectional || goal_line.is_some_and(|line| front.is_true(line));
        // Without distances, a right order does not show that the sums are right.
        let is_after_search =
            is_unexplained && self.reaches_goal && is_settled && front.has_distances;
        let equals = if is_unexplained && front.has_distances {
            self.own_numbers(answer)
        } else {
            Vec::new()
        };
        // An answer that is the goal's own distance went wrong before the search, not after it.
        let is_after_search =
            is_after_search && equals.iter().all(|own| own.kind != OwnNumberKind::Goal);
        AnswerCheck { answer, is_implied: false, right, is_right, is_after_search, equals }
    }

    /// Checks the goal's distance in a log that has no wrong line, unless that is the right answer.
    ///
    /// Such a program counts the start otherwise, or stops where no path may end.
    pub fn check_goal(&self) -> Option<AnswerCheck> {
        let (front, reading) = (&self.0.fronts[0], &self.reading);
        let last = front.judgement.log.len() - 1;
        let line = front.goal_line.or((front.point(last) == front.goal).then_some(last))?;
        let (distance, right) = (front.judgement.log[line].distance, self.0.right?);
        // Rounding for print changes a distance by less than a cell's cost.
        let is_other = self.fault.is_none()
            && !(reading.from_goal || reading.bidirectional)
            && front.judgement.has_distances
            && (distance - right).abs() >= 1.0;
        let mut check = is_other.then(|| self.check_answer(distance))?;
        check
            .equals
            .retain(|own| matches!(own.kind, OwnNumberKind::Goal | OwnNumberKind::ShortLastRun));
        let is_settled = front.judgement.is_true(line) && !check.equals.is_empty();
        is_settled.then_some(AnswerCheck { is_implied: true, is_after_search: false, ..check })
    }

    fn own_numbers(&self, answer: f64) -> Vec<OwnNumber> {
        use OwnNumberKind as Kind;
        let front = &self.0.fronts[0];
        let (log, goal) = (&front.judgement.log, front.goal);
        let last = log.len() - 1;
        let cost = |line: usize| f64::from(front.graph.price(front.graph.cell(log[line].node)));
        let equal =
            || (0..log.len()).rev().filter(|&line| is_same_answer(answer, log[line].distance));
        let away = |line| king_moves(pair_of(front.point(line)), pair_of(goal));

        let mut found = Vec::new();
        let mut offer = |kind, line: Option<usize>, number: Option<f64>| {
            if let Some(line) =
                line.filter(|&line| is_same_answer(answer, number.unwrap_or(log[line].distance)))
            {
                found.push(OwnNumber { kind, line: front.line(line), at: front.point(line) });
            }
        };
        let at_goal = equal().find(|&line| away(line) == 0);
        let settled = front.goal_line.map(|line| log[line].distance).or(self.0.right);
        let other_goal = if Some(answer) < settled { Kind::ShortLastRun } else { Kind::StaleGoal };
        if let least @ Some(line) = front.goal_line {
            let (distance, cells) = (log[line].distance, front.route(line).len() as f64);
            offer(Kind::Goal, least, None);
            offer(other_goal, at_goal.filter(|_| !is_same_answer(answer, distance)), None);
            offer(Kind::GoalPlusStart, least, Some(distance + cost(0)));
            offer(Kind::GoalPlusOwnCost, least, Some(distance + cost(line)));
            offer(Kind::RouteMoves, least, Some(cells - 1.0));
            offer(Kind::RouteCells, least, Some(cells));
        } else {
            offer(other_goal, at_goal, None);
        }
        offer(Kind::BesideGoal, equal().find(|&line| away(line) == 1 && at_goal.is_none()), None);
        offer(Kind::LastLine, Some(last).filter(|&line| away(line) > 0), None);
        let greatest = (0..log.len()).max_by(|&a, &b| log[a].distance.total_cmp(&log[b].distance));
        offer(Kind::Greatest, greatest.filter(|&line| line != last && away(line) > 0), None);
        offer(Kind::LineCount, Some(last), Some(self.reading.used as f64));
        let other = equal().min_by_key(|&line| away(line)).filter(|_| found.is_empty());
        found.extend(other.map(|line| OwnNumber {
            kind: Kind::OtherCell,
            line: front.line(line),
            at: front.point(line),
        }));
        found
    }
}

//! A right log with a wrong answer: which of the program's own numbers it gave instead.

use super::super::answer::is_same_answer;
use super::super::{king_moves, pair_of};
use super::Replay;
use crate::grid::Point;
use crate::trace::judge::World;
use serde::Serialize;

/// What a number in a log is.
#[derive(Clone, Copy, Debug, Eq, PartialEq, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum OwnNumberKind {
    /// The goal's distance, which counts the start otherwise than the rules do.
    Goal,
    /// The distance on a stale line for the goal.
    StaleGoal,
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
        if let Some(cells) = &self.0.cells {
            let at_goal = cells.at_goal.iter().filter_map(|&step| self.run().step(step));
            let is_after_search =
                is_unexplained && at_goal.clone().any(|step| Some(step.distance) == right);
            let own =
                at_goal.filter(|step| is_unexplained && is_same_answer(answer, step.distance));
            let equals = own.take(1).map(|step| OwnNumber {
                kind: OwnNumberKind::Goal,
                line: self.lines()[step.index] as usize,
                at: step.place,
            });
            return AnswerCheck {
                answer,
                right,
                is_right,
                is_after_search,
                equals: equals.collect(),
            };
        }
        let front = &self.0.fronts[0].judgement;
        let is_settled =
            self.reading.bidirectional || front.right_step(front.world.target()).is_some();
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
        AnswerCheck { answer, right, is_right, is_after_search, equals }
    }

    fn own_numbers(&self, answer: f64) -> Vec<OwnNumber> {
        use OwnNumberKind as Kind;
        let front = &self.0.fronts[0];
        let (world, log) = (&front.judgement.world, &front.judgement.log);
        let (goal, last) = (world.point(world.target()), log.len() - 1);
        let cost = |point| f64::from(world.grid().cost(point).unwrap_or(0));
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
        if let least @ Some(line) = front.judgement.least_step(world.target()) {
            let (distance, cells) = (log[line].distance, front.route(line).len() as f64);
            offer(Kind::Goal, least, None);
            offer(
                Kind::StaleGoal,
                equal().find(|&line| away(line) == 0 && log[line].distance > distance),
                None,
            );
            offer(Kind::GoalPlusStart, least, Some(distance + cost(front.point(0))));
            offer(Kind::GoalPlusOwnCost, least, Some(distance + cost(goal)));
            offer(Kind::RouteMoves, least, Some(cells - 1.0));
            offer(Kind::RouteCells, least, Some(cells));
        }
        offer(Kind::BesideGoal, equal().find(|&line| away(line) == 1), None);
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

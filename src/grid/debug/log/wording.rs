//! A fault in plain English.

use super::super::MoveDirection;
use super::{ExtraMove, Fault, LoggedMove, SeemingCost};
use crate::grid::{FaultCause, Point};

/// A length to at most four decimals.
pub(super) fn rounded(length: f64) -> f64 {
    (length * 1e4).round() / 1e4
}

impl Fault {
    /// The fault with its explanation.
    pub(super) fn explained(mut self, has_distances: bool) -> Self {
        let reasons = self.causes.iter().filter_map(|&cause| self.reason(cause, has_distances));
        let suspects = self.suspects.iter().map(|suspect| suspect.explanation.into());
        let unknown = (self.causes.is_empty() && self.missed_move.is_some()).then(|| "Your program does not make that move there, or its queue passes over what the move offers.".into());
        let hint = self.other_puzzle.map(|puzzle| {
            format!(
                "This log looks like one for “{}”. If it is, choose those rules.",
                puzzle.name()
            )
        });
        let facts = hint.into_iter().chain(self.facts(has_distances));
        let sentences = facts.chain(suspects).chain(reasons).chain(unknown);
        self.explanation = sentences.collect::<Vec<_>>().join(" ");
        self
    }

    fn facts(&self, has_distances: bool) -> Vec<String> {
        let takes = format!("Line {} takes ({}, {})", self.line, self.x, self.y);
        let heading = self.heading.map(|heading| format!(", heading {},", heading.name()));
        let takes = takes + &heading.unwrap_or_default();
        let first = match self.found.map(rounded) {
            Some(found) if has_distances => format!("{takes} at {found}."),
            Some(found) => format!("{takes} when the cells before it offer no less than {found}."),
            None => format!("{takes}, but no move leads there from an earlier line."),
        };
        let second = match (self.expected.map(rounded), self.true_move) {
            (None, _) => "No route leads there.".into(),
            (Some(expected), None) => format!("It should be {expected}."),
            (Some(expected), Some(last)) => {
                format!("It should be {expected}, by moving {}.", last.words())
            }
        };
        let missed = self.missed_move.filter(|&missed| Some(missed) != self.true_move);
        let third = missed.map(|missed| format!("Earlier, that route moves {}.", missed.words()));
        [first, second].into_iter().chain(third).collect()
    }

    fn reason(&self, cause: FaultCause, has_distances: bool) -> Option<String> {
        Some(match cause {
            FaultCause::IllegalMove => {
                let how = match self.extra_move? {
                    ExtraMove::Diagonal => "diagonally",
                    ExtraMove::CutCorner => "past the corner of a wall",
                    ExtraMove::RowWrap => "round the end of a row",
                    ExtraMove::EdgeWrap => "off one edge and on at the opposite one",
                    ExtraMove::Wall => "through walls",
                };
                let LoggedMove { from, to, .. } = self.illegal_move?;
                format!("Your log fits a search that moves {how}, as from {} to {}.", named(from), named(to))
            }
            FaultCause::WrongCost => {
                let SeemingCost { at, found, expected, .. } = self.wrong_cost?;
                format!("Your program seems to pay {found} for {}, which costs {expected}.", named(at))
            }
            FaultCause::MissedMove if self.unused_directions.is_empty() => return None,
            FaultCause::MissedMove => {
                let names: Vec<_> = self.unused_directions.iter().map(|direction| direction.name()).collect();
                format!("No line of your log ever moves {}.", names.join(" or "))
            }
            FaultCause::OutOfOrder if has_distances => {
                "Your lines are in the order neither of distance nor of distance plus a sound estimate.".into()
            }
            FaultCause::OutOfOrder => "So it is taken too early. Print the distances too, to see why.".into(),
        })
    }
}

fn named(Point { x, y }: Point) -> String {
    format!("({x}, {y})")
}

impl LoggedMove {
    fn words(self) -> String {
        let taken =
            self.line.map_or(String::new(), |line| format!(", which you took on line {line}"));
        format!(
            "{} from {}{taken}",
            self.direction.map_or("on", MoveDirection::name),
            named(self.from)
        )
    }
}

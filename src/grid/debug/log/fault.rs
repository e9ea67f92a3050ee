//! The first fault of a log, with the moves and costs that show it.

use super::super::MoveDirection;
use super::front::JudgedFront;
use super::wording::rounded;
use super::{ExtraMove, Front};
use crate::grid::{Finding, Heading, Point, Puzzle};
use crate::search::Node;
use crate::trace::judge::{Causes, FaultCause, Printout};
use serde::Serialize;

/// A move, and where the log stands on it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
pub struct LoggedMove {
    /// The cell that it leaves.
    pub from: Point,
    /// The cell that it enters.
    pub to: Point,
    /// `None` if the cells do not touch.
    pub direction: Option<MoveDirection>,
    /// The line that takes `from` at the distance that this move builds on, if any does.
    pub line: Option<usize>,
}

/// A cell for which a program pays the wrong cost.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
pub struct SeemingCost {
    /// The cell.
    pub at: Point,
    /// The line that takes it.
    pub line: usize,
    /// What the program seems to pay.
    pub found: f64,
    /// What it costs.
    pub expected: f64,
}

/// The first line of a log that is wrong.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Fault {
    /// The line of the text, from 1.
    pub line: usize,
    /// The cell's column, from 0.
    pub x: u32,
    /// Its row, from 0.
    pub y: u32,
    /// How the cell was entered, if the rules care and the log says.
    pub heading: Option<Heading>,
    /// The length of the straight run, likewise.
    pub run: Option<u32>,
    /// The line's distance. In a log without distances it is the best that earlier lines offer, and
    /// `None` if they offer nothing.
    pub found: Option<f64>,
    /// The true distance; `None` if no route leads to the cell.
    pub expected: Option<f64>,
    /// The causes that fit the whole log. There may be none.
    pub causes: Vec<FaultCause>,
    /// Under rules, the usual slips that would print the whole log.
    pub suspects: Vec<Finding>,
    /// Another puzzle that the log seems to be for, where the grid has no rules.
    pub other_puzzle: Option<Puzzle>,
    /// The index of the line's step.
    pub step: usize,
    /// The line itself, cut to 200 characters.
    pub text: String,
    /// The route that gives the line's distance, as far back as the log shows it.
    pub route: Vec<Point>,
    /// A route that gives the true distance.
    pub true_route: Vec<Point>,
    /// The last move of the true route.
    pub true_move: Option<LoggedMove>,
    /// If the distance is too great, the first move of the true route that the log never makes.
    pub missed_move: Option<LoggedMove>,
    /// With `missed-move`, the directions that no line needs.
    pub unused_directions: Vec<MoveDirection>,
    /// With `illegal-move`, the kind of move.
    pub extra_move: Option<ExtraMove>,
    /// With `illegal-move`, one such move: into this cell if there is one.
    pub illegal_move: Option<LoggedMove>,
    /// With `wrong-cost`, one such cell: this one if it is.
    pub wrong_cost: Option<SeemingCost>,
    /// All this in plain words.
    pub explanation: String,
}

impl LoggedMove {
    pub(super) fn new(from: Point, to: Point, line: Option<usize>) -> Self {
        Self { from, to, direction: MoveDirection::between(from, to), line }
    }
}

impl JudgedFront {
    /// What a wrong line says, with nothing yet of why.
    pub fn bare_fault(&self, line: usize, printout: &Printout) -> Fault {
        let (judgement, Point { x, y }) = (&self.judgement, self.point(line));
        let words = printout
            .line(self.rows[line])
            .split_ascii_whitespace()
            .flat_map(|word| " ".chars().chain(word.chars()));
        Fault {
            line: self.line(line),
            x,
            y,
            found: (judgement.has_distances || judgement.is_explained(line))
                .then_some(judgement.log[line].distance),
            expected: judgement.world.expected(judgement.log[line]),
            step: line,
            text: words.skip(1).take(200).collect(),
            route: self.route(line),
            ..Fault::default()
        }
    }
}

impl JudgedFront<Front> {
    fn logged_move(&self, from: Point, to: Point, line: Option<usize>) -> LoggedMove {
        let printed = line.filter(|&line| line > 0 || !self.implies_source);
        LoggedMove::new(from, to, printed.map(|line| self.line(line)))
    }

    fn true_move(&self, (from, to): (Node, Node)) -> LoggedMove {
        let world = &self.judgement.world;
        self.logged_move(world.point(from), world.point(to), self.judgement.right_step(from))
    }

    pub fn fault(&self, line: usize, causes: &Causes<ExtraMove>, printout: &Printout) -> Fault {
        let (judgement, world) = (&self.judgement, &self.judgement.world);
        let true_route = judgement.true_route(judgement.log[line].node);
        let witness = |cause| causes.witness.filter(|_| causes.list.contains(&cause));
        let directions = MoveDirection::allowed(world.moves).iter().copied();
        Fault {
            causes: causes.list.clone(),
            true_route: true_route.iter().map(|&node| world.point(node)).collect(),
            true_move: true_route.last_chunk().map(|&[from, to]| self.true_move((from, to))),
            missed_move: judgement
                .missed_move(&true_route)
                .filter(|_| judgement.errors[line] > 0.0)
                .map(|missed| self.true_move(missed)),
            unused_directions: directions
                .filter(|direction| causes.unneeded & direction.bit() != 0)
                .collect(),
            extra_move: causes.extra,
            illegal_move: witness(FaultCause::IllegalMove).and_then(|line| {
                let parent = judgement.parent(line)?;
                Some(self.logged_move(self.point(parent), self.point(line), Some(parent)))
            }),
            wrong_cost: witness(FaultCause::WrongCost).and_then(|line| {
                let (at, found) = (self.point(line), rounded(judgement.seeming_cost(line)?));
                let expected = world.grid().cost(at)?.into();
                Some(SeemingCost { at, line: self.line(line), found, expected })
            }),
            ..JudgedFront::bare_fault(self, line, printout)
        }
    }
}

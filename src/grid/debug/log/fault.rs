//! The first fault of a log, with the moves and costs that show it.

use super::super::MoveDirection;
use super::ExtraMove;
use super::judged::JudgedFront;
use super::wording::rounded;
use crate::grid::{Finding, Heading, Point};
use crate::search::Node;
use crate::trace::judge::{FaultCause, Printout, World};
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

impl JudgedFront {
    pub fn seeming_cost(&self, line: usize) -> Option<f64> {
        let cost = self.judgement.seeming_cost(line).filter(|_| self.judgement.has_distances)?;
        Some((cost * 100.0).round() / 100.0)
    }

    pub fn line(&self, line: usize) -> usize {
        self.rows[line].line as usize
    }

    pub fn point(&self, line: usize) -> Point {
        self.judgement.world.point(self.judgement.log[line].node)
    }

    /// The cells from the source to that of `line`.
    pub fn route(&self, line: usize) -> Vec<Point> {
        let lines = std::iter::successors(Some(line), |&line| self.judgement.parent(line));
        let mut route: Vec<Point> = lines.map(|line| self.point(line)).collect();
        route.reverse();
        route
    }

    fn logged_move(&self, from: Point, to: Point, line: Option<usize>) -> LoggedMove {
        let line =
            line.filter(|&line| line > 0 || !self.implies_source).map(|line| self.line(line));
        LoggedMove { from, to, direction: MoveDirection::between(from, to), line }
    }

    fn true_move(&self, (from, to): (Node, Node)) -> LoggedMove {
        let world = &self.judgement.world;
        self.logged_move(world.point(from), world.point(to), self.judgement.right_step(from))
    }
}

impl Fault {
    pub(super) fn new(front: &JudgedFront, line: usize, step: usize, printout: &Printout) -> Self {
        let (judgement, Point { x, y }) = (&front.judgement, front.point(line));
        let (world, causes, taken) = (&judgement.world, &judgement.causes, judgement.log[line]);
        let true_route = judgement.true_route(taken.node);
        let witness = |cause| causes.witness.filter(|_| causes.list.contains(&cause));
        let directions = MoveDirection::allowed(world.moves).iter().copied();
        let words = printout
            .line(front.rows[line])
            .split_ascii_whitespace()
            .flat_map(|word| " ".chars().chain(word.chars()));
        let fault = Self {
            line: front.line(line),
            x,
            y,
            found: (judgement.has_distances || judgement.is_explained(line))
                .then_some(taken.distance),
            expected: world.true_distance(taken.node),
            causes: causes.list.clone(),
            step,
            text: words.skip(1).take(200).collect(),
            route: front.route(line),
            true_route: true_route.iter().map(|&node| world.point(node)).collect(),
            true_move: true_route.last_chunk().map(|&[from, to]| front.true_move((from, to))),
            missed_move: judgement
                .missed_move(&true_route)
                .filter(|_| judgement.errors[line] > 0.0)
                .map(|missed| front.true_move(missed)),
            unused_directions: directions
                .filter(|direction| causes.unneeded & direction.bit() != 0)
                .collect(),
            extra_move: causes.extra,
            illegal_move: witness(FaultCause::IllegalMove).and_then(|line| {
                let parent = judgement.parent(line)?;
                Some(front.logged_move(front.point(parent), front.point(line), Some(parent)))
            }),
            wrong_cost: witness(FaultCause::WrongCost).and_then(|line| {
                let (at, found) = (front.point(line), rounded(judgement.seeming_cost(line)?));
                Some(SeemingCost {
                    at,
                    line: front.line(line),
                    found,
                    expected: world.grid().cost(at)?.into(),
                })
            }),
            ..Self::default()
        };
        fault.explained(judgement.has_distances)
    }
}

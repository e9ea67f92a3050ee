//! Reading the log of another program, and finding its first fault.
//!
//! A log has a line for each node that the program took from its queue, with its distance. The
//! *first fault* is the first line whose distance is below the true one, or is the least that the log
//! ever gives that node and is not the true one. So ties, stale entries, estimates and a queue that
//! corrects itself are all right.
//!
//! A line is *explained* if an earlier line's node, by one legal move, offers exactly its distance.
//! Which lines are explained, and by which moves, gives the cause.

mod causes;
mod fronts;
mod history;
mod judgement;
mod order;
mod posthoc;
mod printout;
mod tokens;

pub use causes::FaultCause;
pub(crate) use fronts::is_backward;
pub(crate) use judgement::Judgement;
pub use printout::MAX_LOG_LINES;
pub(crate) use printout::{Printout, Row, TooLong};
pub(crate) use tokens::{Token, Tokens};

use super::Run;
use crate::search::{Graph, Node};

/// A line of a log.
#[derive(Clone, Copy)]
pub(crate) struct Taken {
    pub node: Node,
    /// NaN if the log has no distances.
    pub distance: f64,
}

/// How many kinds of estimate a [`World`] knows.
pub(crate) const ESTIMATES: usize = 3;

/// The problem that a log is judged against.
pub(crate) trait World {
    type Graph: Graph;
    /// A kind of move that the rules do not allow.
    type Extra: Copy + 'static;

    /// Whether a log that is in order, and stops short of the target, is likelier cut than whole.
    const HAS_LONG_LOGS: bool;

    /// Dijkstra from the source to everywhere.
    fn truth(&self) -> &Run<Self::Graph>;

    /// What the program gives the source.
    fn source_distance(&self) -> f64;

    fn target(&self) -> Node;

    /// A bit for the direction of a move, or 0 if moves have none.
    fn direction(&self, from: Node, to: Node) -> u8;

    /// How many times a move pays the cost of what it enters.
    fn span(&self, from: Node, to: Node) -> f64;

    /// The kinds of illegal move to try, likeliest first.
    fn extras(&self) -> &'static [Self::Extra];

    fn extra_edges_to(&self, extra: Self::Extra, node: Node, visit: impl FnMut(Node, f64));

    /// The estimates that programs use, each as great as is sound.
    fn estimates(&self, node: Node) -> [f64; ESTIMATES];

    /// Two ways in which a heap that is ordered by position may rank a node.
    fn positions(&self, _node: Node) -> [(u32, u32); 2] {
        [(0, 0); 2]
    }

    /// Whether the lines may be what was queued, rather than what was taken.
    fn may_be_on_push(&self) -> bool {
        true
    }

    fn source(&self) -> Node {
        self.truth().query().start
    }

    /// `None` if the node cannot be reached.
    #[inline]
    fn true_distance(&self, node: Node) -> Option<f64> {
        let cost = self.truth().settled_cost(node)?;
        Some(self.truth().query().measure_cost(cost) + self.source_distance())
    }

    #[inline]
    fn edges_to(&self, node: Node, mut visit: impl FnMut(Node, f64)) {
        let query = self.truth().query();
        query.graph.edges_to(node, |source, cost| visit(source, query.measure_cost(cost)));
    }

    /// Visits each node that comes just before `node` on a cheapest route to it.
    fn true_parents(&self, node: Node, mut visit: impl FnMut(Node)) {
        let truth = self.truth();
        let Some(distance) = truth.settled_cost(node) else { return };
        truth.graph().edges_to(node, |source, cost| {
            if truth.settled_cost(source).is_some_and(|before| before + cost == distance) {
                visit(source);
            }
        });
    }
}

/// How far a printed distance may be from the one that it stands for.
#[derive(Clone, Copy)]
pub(crate) struct Tolerance {
    absolute: f64,
    relative: f64,
}

impl Tolerance {
    pub const EXACT: Self = Self { absolute: 0.0, relative: 0.0 };

    /// For sums of 32-bit floats, printed to six digits.
    pub const FLOAT: Self = Self { absolute: 1e-6, relative: 2e-5 };

    /// For lengths that are rounded or cut to whole numbers.
    pub const WHOLE: Self = Self { absolute: 0.99, ..Self::FLOAT };

    /// For printed `values`, to within a unit of their last decimal.
    pub fn of(values: impl Iterator<Item = f64>, lengths_are_whole: bool) -> Self {
        let mut scale = 1.0;
        for value in values.filter(|value| value.is_finite()) {
            while scale < 1e6 && (value * scale - (value * scale).round()).abs() > 1e-3 {
                scale *= 10.0;
            }
        }
        match (scale > 1.0, lengths_are_whole) {
            (false, true) => Self::EXACT,
            (true, false) => Self { absolute: 1.0 / scale, ..Self::FLOAT },
            _ => Self::FLOAT,
        }
    }

    #[inline]
    pub fn at(self, distance: f64) -> f64 {
        self.absolute + self.relative * distance.abs()
    }

    #[inline]
    pub fn same(self, found: f64, expected: f64) -> bool {
        (found - expected).abs() <= self.at(expected)
    }
}

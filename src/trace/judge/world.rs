//! The problem that a log is judged against.

use super::Taken;
use crate::search::{Graph, Node};
use crate::trace::Run;

/// How many kinds of estimate a [`World`] knows.
pub(crate) const ESTIMATES: usize = 3;

/// Enough to say which lines of a log are wrong, and which earlier line gave each its distance.
pub(crate) trait World {
    fn node_count(&self) -> usize;

    /// What a search gives `node` at the outset, if it sets out from there.
    fn first_distance(&self, node: Node) -> Option<f64>;

    /// `None` if the node cannot be reached.
    fn true_distance(&self, node: Node) -> Option<f64>;

    /// Of the distances that right programs give a line's node, the nearest to the line's own.
    #[inline]
    fn expected(&self, line: Taken) -> Option<f64> {
        self.true_distance(line.node)
    }

    /// Whether a right program may end with `node` still too far.
    fn may_stay_too_far(&self, _node: Node) -> bool {
        false
    }

    fn edges_to(&self, node: Node, visit: impl FnMut(Node, f64))
    where
        Self: Sized;

    /// Whether an edge keeps the rules. One that does not gives a parent only if no other does.
    #[inline]
    fn is_legal(&self, _from: Node, _to: Node) -> bool {
        true
    }

    /// A bit for the direction of a move, or 0 if none is kept.
    fn direction(&self, _from: Node, _to: Node) -> u8 {
        0
    }

    /// How many times a move pays the cost of what it enters, if it pays for nothing else.
    fn span(&self, _from: Node, _to: Node) -> Option<f64> {
        None
    }

    /// The estimates that programs use, each as great as is sound.
    fn estimates(&self, node: Node) -> [f64; ESTIMATES];
}

/// A world with one source, whose nodes and edges are those of any right program. So a line that no
/// edge explains is evidence, and the causes of a fault can be told.
pub(crate) trait ExactWorld: World + Sized {
    type Graph: Graph;
    /// A kind of move that the rules do not allow.
    type Extra: Copy + 'static;

    /// Whether a log that is in order, and stops short of the target, is likelier cut than whole.
    const HAS_LONG_LOGS: bool;

    /// Dijkstra from the source to everywhere.
    fn truth(&self) -> &Run<Self::Graph>;

    fn source(&self) -> Node {
        self.truth().query().start
    }

    fn target(&self) -> Node;

    /// Visits each node that comes just before `node` on a cheapest route to it.
    fn true_parents(&self, node: Node, visit: impl FnMut(Node));

    /// The kinds of illegal move to try, likeliest first.
    fn extras(&self) -> &'static [Self::Extra];

    fn extra_edges_to(&self, extra: Self::Extra, node: Node, visit: impl FnMut(Node, f64));

    /// Two ways in which a heap that is ordered by position may rank a node.
    fn positions(&self, _node: Node) -> [(u32, u32); 2] {
        [(0, 0); 2]
    }

    /// Whether the lines may be what was queued, rather than what was taken.
    fn may_be_on_push(&self) -> bool {
        true
    }
}

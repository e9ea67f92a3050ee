//! The third way to hand steps to the driver, for a search that leaps over nodes.
//!
//! Its moves are not the graph's edges, and they depend on where a node was reached from. So it
//! writes down each step's parent, and the query says how to find a step's moves again.

use super::{Ending, Graph, Length, Node, Query};

/// A step: the node that it takes from the open list, and how that was reached.
#[derive(Clone, Copy)]
pub(crate) struct Link {
    pub distance: Length,
    pub node: Node,
    /// An earlier step, or [`NEVER`](super::NEVER).
    pub parent: u32,
}

/// Nodes, each with its distance from some other.
type Reached = Vec<(Node, Length)>;

/// The jumps from a node, given its parent and the goal.
pub(crate) type Jumps<G> = fn(&G, Node, Option<Node>, Node) -> Reached;

/// What lies between the two ends of a jump or of a long edge, in order.
pub(crate) type PassesOver<G> = fn(&G, Node, Node) -> Reached;

/// It must take every jump that beats a node's distance, and no other.
pub(crate) trait Jump<G: Graph>: Send {
    /// Searches on until `links` has `steps` steps, and says if the search ends first.
    fn jump(&mut self, query: &Query<G>, links: &mut Vec<Link>, steps: usize) -> Option<Ending>;
}

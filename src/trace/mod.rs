//! What a search did, readable at any step.
//!
//! A [`Run`] has one of three forms. The [derived] form stores only the order in which nodes settled,
//! and works all else out from the graph; it serves a right search that settles each node once. The
//! [logged] form stores every label, and serves whatever may revisit a node or be wrong. The
//! [linked] form stores each step's parent, and serves a search that jumps.
//!
//! Explanations, inspections, exports and painters see any form only as a [`Trace`], so the
//! words and the picture cannot disagree.

mod best;
mod derived;
mod driver;
mod explain;
mod export;
mod fold;
mod inspect;
pub(crate) mod judge;
mod linked;
mod logged;
mod posthoc;
mod queue;
mod route;
mod run;
mod run_trace;
mod spans;

pub use driver::Search;
pub use explain::{Explanation, Offer, Verdict};
pub use export::Export;
pub(crate) use fold::Fold;
pub use inspect::{Change, Inspection};
pub(crate) use logged::Log;
pub use queue::Queued;
pub use run::{Route, Run, Step};

use crate::search::{Algorithm, Ending, Length, Node, Sites};

/// A distance that a node holds for a while.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Label {
    pub distance: Length,
    /// The step whose node is the parent. A source has none.
    pub offered_by: Option<u32>,
    /// The number of steps taken once the node has this label.
    pub since: u32,
    /// Whether the node has been expanded with it.
    pub is_closed: bool,
}

/// A node's place in a first-in, first-out queue.
#[derive(Clone, Copy, Debug, Eq, Ord, PartialEq, PartialOrd)]
pub(crate) struct Turn {
    /// The start's round is 0. In a breadth-first search this is the number of edges from it.
    pub round: u32,
    /// Rises with each node that joins the queue.
    pub arrival: u32,
}

/// What a painter needs of a node in order to colour it at every step.
#[derive(Clone, Copy, Default)]
pub(crate) struct Sample {
    /// The step that first expands it, or `NEVER`.
    pub step: u32,
    /// Roughly its distance then, as a share of the greatest, from 0 to 255.
    pub shade: u8,
}

/// A search, whatever its graph and its form. `taken` is a number of steps, and `step` an index
/// below [`len`](Self::len). Nodes are the search's states, of which a place may have several.
pub(crate) trait Trace {
    fn algorithm(&self) -> Algorithm;

    /// The first start, and the first goal if there is one.
    fn ends(&self) -> (Node, Option<Node>);

    /// Every start, and every goal.
    fn all_ends(&self) -> [Vec<Node>; 2];

    /// The number of nodes, over both fronts.
    fn node_count(&self) -> usize;

    /// The same place as the other front of a bidirectional search sees it.
    fn twin(&self, node: Node) -> Option<Node>;

    /// Whether `node` belongs to the front from the goal.
    fn is_backward(&self, node: Node) -> bool {
        self.twin(node).is_some_and(|twin| twin < node)
    }

    /// The graph's own node, whichever front `node` is on.
    fn original(&self, node: Node) -> Node {
        self.twin(node).map_or(node, |twin| twin.min(node))
    }

    fn sites(&self) -> &dyn Sites;

    /// A length as users see it.
    fn measure(&self, length: Length) -> f64;

    /// The estimate of the rest, or 0.
    fn estimate(&self, node: Node) -> Length;

    /// What the estimate is multiplied by.
    fn weight(&self) -> f64;

    /// Whether a node that has left the open list may go back in.
    fn reopens(&self) -> bool;

    /// What the open list is ordered by.
    fn key(&self, node: Node, distance: Length) -> Length;

    /// A [`key`](Self::key) as users see it.
    fn measure_key(&self, key: Length) -> f64;

    /// What stands for the key in a search that goes in rounds.
    fn turn(&self, node: Node, taken: usize) -> Option<Turn>;

    /// The step after which `node` is never expanded again or improved, or `NEVER`.
    fn settling(&self, node: Node) -> u32;

    /// The number of steps.
    fn len(&self) -> usize;

    /// `None` while the search goes on.
    fn ending(&self) -> Option<Ending>;

    /// The node that a step takes from the open list, and its distance.
    fn expansion(&self, step: usize) -> (Node, Length);

    /// The earlier step that offered that distance.
    fn parent_step(&self, step: usize) -> Option<u32>;

    /// The edges that a step relaxes, in order.
    fn relaxed(&self, step: usize) -> Vec<(Node, Length)>;

    /// The nodes that a search jumps over from a parent to its child, each with its distance from
    /// the parent. Most searches only follow edges, and so have none.
    fn jumped_over(&self, parent: Node, child: Node) -> Vec<(Node, Length)>;

    /// `None` if the node has not been reached.
    fn label(&self, node: Node, taken: usize) -> Option<Label>;

    /// The first step that expands `node`, or `NEVER`.
    fn first_expansion(&self, node: Node) -> u32;

    /// A bound below any key that `node` has, if that is cheaper to find than its label.
    fn least_key(&self, node: Node) -> Length;

    /// The open nodes, in no particular order.
    fn open_nodes(&self, taken: usize) -> Vec<Node>;

    /// Pairs of `taken` and the number of open nodes then, evenly spread from start to end.
    fn open_counts(&self) -> &[(usize, usize)];

    /// The distance that has the last shade.
    fn farthest(&self) -> Length;

    /// Samples each node of `nodes`, moved on by `offset`, wherever that beats what is in `samples`.
    fn sample(&self, nodes: &[Node], offset: Node, samples: &mut [Sample]);
}

/// A browser optimises a function only between calls, so no call may last long.
const STEPS_PER_CALL: usize = 1024;

/// The most points in [`Trace::open_counts`], less one.
const COUNT_SAMPLES: usize = 512;

/// The steps between two points of [`Trace::open_counts`].
fn count_interval(steps: usize) -> usize {
    steps.div_ceil(COUNT_SAMPLES).next_power_of_two()
}

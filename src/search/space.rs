//! Two ways in which an algorithm hands its steps to the driver.
//!
//! A [`Space`] is right and settles each node once, so the order of its nodes says everything. A
//! [`Walk`] may come back to a node or be wrong, so it writes each change to a [`Journal`].

use super::{Cost, Graph, Length, Node, Query};
use crate::error::Cause;

/// Nodes that settle with the same key, in order.
pub(crate) struct Batch<'a> {
    pub key: Cost,
    pub nodes: &'a [Node],
    /// The last node is the goal, so it is not expanded and the search ends.
    pub ends_at_goal: bool,
    /// How many nodes are open, these among them. A space gives it only if it has no stale entries
    /// and no edge raises a key by more than [`SHORT_RISE`].
    pub open: Option<usize>,
}

pub(crate) const SHORT_RISE: Cost = 9;

impl<'a> Batch<'a> {
    /// The batch of `nodes`, cut short after `goal` if that is among them.
    #[inline(always)]
    pub fn until(goal: Option<Node>, key: Cost, nodes: &'a [Node]) -> Self {
        let last = goal.and_then(|goal| nodes.iter().position(|&node| node == goal));
        let nodes = last.map_or(nodes, |last| &nodes[..=last]);
        Self { key, nodes, ends_at_goal: last.is_some(), open: None }
    }
}

/// A path: its cost, and the goal or the node at which two fronts join.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Found {
    pub cost: Length,
    pub node: Node,
}

/// Why a search ends.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Ending {
    /// The last step took the goal from the queue, and so relaxed no edges.
    Goal(Found),
    /// No path that leaves both fronts can beat this meeting of them.
    Met(Found),
    /// The queue is empty. There may be a path all the same.
    Exhausted(Option<Found>),
    /// The last step closed a cycle of negative cost, which the journal holds.
    NegativeCycle,
}

impl Ending {
    pub fn found(self) -> Option<Found> {
        match self {
            Self::Goal(found) | Self::Met(found) => Some(found),
            Self::Exhausted(found) => found,
            Self::NegativeCycle => None,
        }
    }
}

/// An open list together with a way to feed it. Working a batch at a time lets a space expand
/// without a branch per edge.
pub(crate) trait Space<G: Graph>: Send {
    /// Takes the next batch from the open list, or says why there is none worth settling.
    fn next_batch(&mut self, query: &Query<G>) -> Result<Batch<'_>, Ending>;

    /// Relaxes the edges out of the batch last taken.
    fn expand(&mut self, query: &Query<G>) -> Result<(), Cause>;
}

/// Where a [`Walk`] keeps its labels. The query's sources are open before the first step.
pub(crate) trait Journal {
    /// The distance of `node`, if it has one, and whether it waits to be expanded with it.
    fn label(&self, node: Node) -> Option<(Length, bool)>;

    /// Takes a step: closes `node`, which is open.
    fn expand(&mut self, node: Node);

    /// Opens `node` with a distance that the present step offers.
    fn relax(&mut self, node: Node, distance: Length);

    /// Whether the present step gave `node` its distance.
    fn is_fresh(&self, node: Node) -> bool;

    /// Whether any step has taken `node`.
    fn was_expanded(&self, node: Node) -> bool;

    /// Says that the next step starts a new round of a first-in, first-out queue.
    fn begin_round(&mut self);

    fn note_negative_cycle(&mut self, cycle: Vec<Node>);
}

pub(crate) trait Walk<G: Graph>: Send {
    /// Takes at most one step, and says if that ends the search.
    fn step(
        &mut self,
        query: &Query<G>,
        journal: &mut impl Journal,
    ) -> Result<Option<Ending>, Cause>;
}

//! Shortest-path search over any [`Graph`], one expanded node at a time.
//!
//! A [`Query`] names a graph, its ends and an [`Algorithm`]. A [`Search`] runs it as a lazy
//! iterator, and [`Query::run`] drains that into a [`Run`], in which any step can be read. Both go
//! through the same loop, so what is replayed is what produced the answer.
//!
//! For a graph of your own, [`from_fn`] needs only a closure.
//!
//! **Ties.** Among equal keys, Dijkstra and bidirectional search settle the node that was queued
//! first. A* and greedy search take the one queued last, which carries them
//! straight across open ground. A node
//! keeps the first parent that offered its best distance.

mod algorithm;
mod banded;
mod bands;
mod bellman_ford;
mod best_first;
mod breadth_first;
mod closure;
mod ends;
mod graph;
mod jump;
mod key;
mod labels;
mod query;
mod radix;
mod relax;
mod sites;
mod space;
mod walk;
mod window;

pub use algorithm::Algorithm;
pub(crate) use banded::Banded;
pub(crate) use bellman_ford::BellmanFord;
pub(crate) use best_first::BestFirst;
pub(crate) use breadth_first::BreadthFirst;
pub use closure::{FromFn, from_fn};
pub(crate) use ends::ManyEnds;
pub use graph::Graph;
pub(crate) use graph::{BLOCK, BlockEdges};
pub(crate) use jump::{Jump, Jumps, Link, PassesOver};
pub(crate) use key::Estimate;
pub(crate) use labels::Labels;
pub use query::Query;
pub(crate) use query::measure;
pub(crate) use radix::RadixQueue;
pub(crate) use relax::{Relaxer, least_cost};
pub(crate) use sites::{Numbered, Sites};
pub(crate) use space::{Batch, Ending, Found, Journal, SHORT_RISE, Space, Walk};

// Users find the traces beside the searches that write them. Nothing in this folder uses them.
pub use crate::trace::{
    Change, Explanation, Export, Inspection, Offer, Queued, Route, Run, Search, Step, Verdict,
};

/// A node's number, from 0 to [`Graph::node_count`].
pub type Node = u32;

/// A length in a graph's own whole units; see [`Graph::unit`].
pub type Cost = u64;

/// A distance in a trace. It is signed, since a trace may be of a search that is wrong.
pub(crate) type Length = i64;

/// A node in a queue.
#[derive(Clone, Copy, Default)]
pub(crate) struct Entry {
    pub key: Cost,
    pub node: Node,
}

/// Distances stay below this, so that two of them add and a flag fits beside the sum.
pub(crate) const COST_LIMIT: Cost = 1 << 62;

/// The step at which something happens that never does.
pub(crate) const NEVER: u32 = u32::MAX;

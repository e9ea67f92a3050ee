//! Shortest-path search over any [`Graph`], one settled node at a time.
//!
//! A [`Search`] takes a batch of equally good nodes from a queue, records it, and has its space
//! expand it. Iterating reads that record as it grows; [`Search::finish`] drains the search into
//! a [`Run`]. Both go through the same loop, so what is replayed is what produced the answer.
//!
//! The record is only the order in which nodes settled and the key of each batch. Parents,
//! tentative distances and the frontier follow from it: a node's label after `k` steps is the
//! best offer among its neighbours that settled before `k`. So every question about a past step
//! is answered directly, and going backwards costs what going forwards does.
//!
//! **Ties.** Among equal keys, Dijkstra and bidirectional search settle the node that was queued
//! first. A* settles the one queued last, which carries it straight across open ground. A node
//! keeps the first parent that offered its best distance.

mod driver;
mod explain;
mod frontier;
mod inspect;
mod query;
mod radix;
mod record;
mod relax;
mod run;
mod settled;
mod waiting;
mod window;

pub use driver::Search;
pub(crate) use driver::{Batch, Found, Space};
pub use explain::{Explanation, Offer, Verdict};
pub use inspect::{Change, Inspection};
pub use query::{Algorithm, Graph, Query};
pub(crate) use radix::RadixQueue;
pub use run::{Run, Step};
pub use waiting::Queued;

/// A node's number, from 0 to [`Graph::node_count`].
pub type Node = u32;

/// A length in a graph's own whole units; see [`Graph::unit`].
pub type Cost = u64;

/// How many consecutive nodes the index of a [`Run`] takes at a time.
pub(crate) const BLOCK: usize = 32;

/// The step at which something happens that never does.
pub(crate) const NEVER: u32 = u32::MAX;

//! Graphs of nodes and edges.

mod adjacency;
mod cause;
pub(crate) mod layout;

pub(crate) use adjacency::Adjacency;
pub use cause::GraphCause;

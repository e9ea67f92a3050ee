//! Graphs of nodes and edges.

mod adjacency;
pub(crate) mod layout;

pub(crate) use adjacency::Adjacency;

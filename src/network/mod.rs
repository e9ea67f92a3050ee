//! Graphs of named nodes, from a textbook's figure to a city's streets.
//!
//! A [`Graph`] is read from text, searched by name, laid out for drawing and, if it is small, edited.
//! Its edges lie in flat arrays, and its weights are whole numbers of its finest decimal place.

mod adjacency;
mod cause;
mod city;
mod decimal;
mod draft;
mod edit;
mod estimate;
mod graph;
mod hops;
pub(crate) mod layout;
mod names;
mod read;
mod replay;
mod search;
mod teach;
mod write;

pub(crate) use adjacency::Adjacency;
pub use cause::GraphCause;
pub use edit::GraphEdit;
pub use estimate::{EstimateReport, Inconsistency, TooHigh};
pub use graph::{Edge, Graph};
pub use layout::{Layout, Position};
pub(crate) use read::looks_like_graph;
pub use read::{GraphFormat, GraphReadOptions, Omission, OmissionKind};
pub use replay::{GraphFault, GraphLogSummary, GraphReplay};
pub use search::{GraphOptions, SearchedGraph};
pub use teach::{Choice, Exercise, Mark, StepTable, TableCell, TableFormat, TableRow, Update};

/// The most nodes in a [`Graph`].
pub const MAX_NODES: usize = 2_000_000;

/// The most edges in a [`Graph`]. A two-way edge counts once.
pub const MAX_EDGES: usize = 6_000_000;

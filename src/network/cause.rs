//! Every way in which a graph, or a search of one, can be refused.

use crate::error::{Cause, Error};
use serde::Serialize;

/// Why a graph or a search was refused. The page translates by the variant's kebab-case `code`.
#[derive(Clone, Debug, Eq, PartialEq, Serialize, thiserror::Error)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
#[serde(tag = "code", rename_all = "kebab-case")]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant's message describes it")]
pub enum GraphCause {
    #[error("There is no graph here. Write one edge on each line, such as “A -> B 4”.")]
    NoGraph,
    #[error("This looks like a grid, not a graph. Open it as a grid.")]
    GridText,
    #[error(
        "The text does not say whether its edges are one-way. Set the option “directed”, or add the line “directed” or “undirected”."
    )]
    AmbiguousDirection,
    #[error(
        "{found} is not an edge. Write two names and a weight, such as “A -> B 4”, with quotes around a name that has spaces or punctuation."
    )]
    BadEdge { found: String },
    #[error(
        "{found} is not a list of neighbours. Give each its weight in brackets, such as “A: B(4), C(2)”."
    )]
    BadNeighbours { found: String },
    #[error("{found} is not a number such as 4, -2 or 0.35.")]
    BadWeight { found: String },
    #[error(
        "Other weights have a decimal comma, so the point in {found} may mark thousands. Remove it, or use points throughout."
    )]
    ThousandsPoint { found: String },
    #[error("The weights could add up to more than 2^53, past which a sum is not exact.")]
    HeavyWeights,
    #[error("The count of edges is given as {expected}, but there are {found}.")]
    EdgeCount { found: usize, expected: usize },
    #[error("The count of nodes is given as {expected}, and {found} is not one of them.")]
    NodeCount { found: String, expected: usize },
    #[error(
        "This line may be counts or an edge. If it is counts, keep only those of nodes and edges. If it is an edge, write it with “->” or “--”."
    )]
    AmbiguousCounts,
    #[error("Expected the matrix's row for {name} here, with its label and {cells} cells.")]
    MatrixRow { name: String, cells: usize },
    #[error(
        "-1 may be a weight, or mean that there is no edge. Write “-” for no edge, or -1.0 for a weight."
    )]
    AmbiguousMinusOne,
    #[error(
        "These rows can be read in two ways. For a matrix, put letters as labels along the top and down the side. For edges, write each with “->” or “--”."
    )]
    AmbiguousMatrix,
    #[error("The weights may be any of these: {}. Name one in the option “weight”.", .names.join(", "))]
    AmbiguousWeight { names: Vec<String> },
    #[error("No edge has an attribute called {found}.")]
    UnknownWeight { found: String },
    #[error(
        "Some letters of the names are lost, since the file is not in UTF-8. Save it as UTF-8, or paste its text."
    )]
    NamesNotUtf8,
    #[error("{found} is given twice. Keep one.")]
    GivenTwice { found: String },
    #[error("This is not valid {format}: {found} is not expected here.")]
    GraphSyntax { format: String, found: String },
    #[error("The {format} ends too soon, so it may be cut off.")]
    GraphCutOff { format: String },
    #[error(
        "{found} is not a position. Longitude is from -180 to 180, and latitude from -90 to 90."
    )]
    BadPosition { found: String },
    #[error("These are a graph's coordinates. Open them together with its .gr file.")]
    CoordinatesAlone,
    #[error("Node {found} has no line among the coordinates, so they may be cut off.")]
    MissingPosition { found: String },
    #[error("The graph is past the limit of 2,000,000 nodes or 6,000,000 edges.")]
    GraphTooLarge,
    #[error("There is no node called {found}.")]
    UnknownNode { found: String },
    #[error("There is no edge number {index}.")]
    UnknownEdge { index: usize },
    #[error("A node's name cannot be empty.")]
    EmptyName,
    #[error("A graph keeps at least one node.")]
    LastNode,
    #[error("Only a graph of up to {nodes} nodes and {edges} edges can be edited.")]
    NotEditable { nodes: usize, edges: usize },
    #[error("This graph's nodes have no longitude and latitude.")]
    NoDegrees,
    #[error("The estimate for {found} must be a number from 0 to 10^15.")]
    BadEstimate { found: String },
    #[error("Bellman-Ford is for graphs. A grid has no negative costs, so use Dijkstra.")]
    GraphsOnly,
    #[error(
        "No line of this log names a node of the graph. Print a name and a distance on each line."
    )]
    NoNodeLog,
    #[error("The log is past the limit of 4,000,000 lines.")]
    LongNodeLog,
    #[error(
        "The start reaches a negative cycle, so there are no true distances to judge a log by."
    )]
    NoTrueDistances,
}

impl GraphCause {
    /// Places the cause at the start of `part`, which is a slice of `text`.
    pub(super) fn at(self, text: &str, part: &str) -> Error {
        Cause::Graph(self).at(text, part)
    }
}

impl From<GraphCause> for Error {
    fn from(cause: GraphCause) -> Self {
        Cause::Graph(cause).into()
    }
}

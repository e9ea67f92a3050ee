//! What a course asks of a search on a small graph: its table, and questions about each step.

mod exercise;
mod table;

pub use exercise::{Choice, Exercise, Mark, Update};
pub use table::{StepTable, TableCell, TableFormat, TableRow};

use super::SearchedGraph;
use crate::search::{Node, Run};

const MOST_NODES: usize = 100;

impl Run<SearchedGraph> {
    /// The name of a node, whichever front it is on.
    pub(crate) fn name(&self, node: Node) -> String {
        self.graph().named().name(self.query().place(node)).into_owned()
    }

    /// Whether the graph is small enough for a table and for exercises.
    pub(crate) fn is_for_class(&self) -> bool {
        self.graph().named().node_count() <= MOST_NODES
    }
}

//! How a graph's nodes are named and placed in an exported file.

use super::Node;
use std::fmt::Write;

/// The defaults suit a graph that has nothing but numbers.
pub(crate) trait Sites {
    /// The CSV header of [`write_name`](Self::write_name).
    fn columns(&self) -> &'static str {
        "node"
    }

    fn write_name(&self, text: &mut String, node: Node) {
        _ = write!(text, "{node}");
    }

    /// A name of the user's own, for a format that has ids as well.
    fn label(&self, _node: Node) -> Option<String> {
        None
    }

    /// Whether distances are exact decimals, and so are written in full.
    fn is_decimal(&self) -> bool {
        false
    }

    /// The cost of entering `node`, in a graph where that is the same by every edge.
    fn entry_cost(&self, _node: Node) -> Option<u32> {
        None
    }

    /// The top left corner of the unit square that stands for `node`.
    fn position(&self, _node: Node) -> Option<[f64; 2]> {
        None
    }

    /// What blocks the way, as the corner and the width of strips that are one unit high.
    fn obstacles(&self) -> Vec<([f64; 2], u32)> {
        Vec::new()
    }
}

pub(crate) struct Numbered;

impl Sites for Numbered {}

//! A graph as a list of edges that reads back as the same graph.

use super::Graph;
use super::draft::{Draft, Link, Way};
use super::read::is_keyword;
use crate::search::Node;

/// A name in quotes, unless it is a plain word.
fn spelled(draft: &Draft, node: Node) -> String {
    let name = draft.names.name(node);
    let is_plain = name.chars().all(|character| character.is_alphanumeric() || character == '_');
    if is_plain && !is_keyword(&name) {
        name.into()
    } else {
        serde_json::Value::from(name).to_string()
    }
}

fn ended(lines: impl Iterator<Item = String>) -> String {
    lines.map(|line| line + "\n").collect()
}

impl Draft {
    /// Whether the edges alone name every node, and in order.
    fn edges_name_all(&self) -> bool {
        let mut named = self.links.iter().flat_map(|link| [link.from, link.to]);
        let count = named.try_fold(0, |count, node| (node <= count).then(|| count.max(node + 1)));
        count == Some(self.names.len() as Node)
    }

    pub(super) fn edge_line(&self, &Link { from, to, weight, way }: &Link) -> String {
        let arrow = if way == Way::One { "->" } else { "--" };
        format!("{} {arrow} {} {weight}", spelled(self, from), spelled(self, to))
    }

    /// A node's position and estimate. One that has neither gets a line only if it `must_be_named`.
    pub(super) fn node_line(&self, node: Node, must_be_named: bool) -> Option<String> {
        let [x, y] = if self.is_in_degrees { ["lon", "lat"] } else { ["x", "y"] };
        let position = self.positions.get(node).map(|at| format!(" {x}={} {y}={}", at[0], at[1]));
        let estimate = self.estimates.get(node).map(|estimate| format!(" h={estimate}"));
        match [position, estimate].map(Option::unwrap_or_default).concat() {
            details if details.is_empty() => {
                must_be_named.then(|| format!("node: {}", spelled(self, node)))
            }
            details => Some(spelled(self, node) + &details),
        }
    }

    /// The line that names the start, which is end 0, or the goal.
    pub(super) fn end_line(&self, end: usize) -> String {
        let node = <[Node; 2]>::from(self.ends())[end];
        format!("{}: {}", ["start", "goal"][end], spelled(self, node))
    }

    pub(super) fn to_text(&self) -> String {
        let (edges_name_all, count) = (self.edges_name_all(), self.names.len() as Node);
        let nodes = ended((0..count).filter_map(|node| self.node_line(node, !edges_name_all)));
        let edges = ended(self.links.iter().map(|link| self.edge_line(link)));
        let is_chosen = [self.ends().0 != 0, self.ends().1 != count - 1];
        let ends = ended((0..2).filter(|&end| is_chosen[end]).map(|end| self.end_line(end)));
        let mut parts =
            if edges_name_all { vec![edges, nodes, ends] } else { vec![nodes, edges, ends] };
        parts.retain(|part| !part.is_empty());
        parts.join("\n")
    }
}

impl Graph {
    /// Text that reads back with the same nodes, edges, ends, coordinates and estimates.
    pub fn to_text(&self) -> String {
        self.0.draft.to_text()
    }
}

//! A graph as a list of edges that reads back as the same graph.

use super::Graph;
use super::draft::{Draft, Link, Way};
use super::read::is_keyword;
use crate::search::Node;
use std::fmt::Write;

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

impl Draft {
    /// Whether the edges alone name every node, and in order.
    fn edges_name_all(&self) -> bool {
        let mut named = self.links.iter().flat_map(|link| [link.from, link.to]);
        let count = named.try_fold(0, |count, node| (node <= count).then(|| count.max(node + 1)));
        count == Some(self.names.len() as Node)
    }

    pub(super) fn to_text(&self) -> String {
        let (mut nodes, mut edges, mut ends) = (String::new(), String::new(), String::new());
        let edges_name_all = self.edges_name_all();
        let [x, y] = if self.is_in_degrees { ["lon", "lat"] } else { ["x", "y"] };
        for node in 0..self.names.len() as Node {
            let position =
                self.positions.get(node).map(|at| format!(" {x}={} {y}={}", at[0], at[1]));
            let estimate = self.estimates.get(node).map(|estimate| format!(" h={estimate}"));
            let (details, name) =
                ([position, estimate].map(Option::unwrap_or_default).concat(), spelled(self, node));
            if !details.is_empty() {
                _ = writeln!(nodes, "{name}{details}");
            } else if !edges_name_all {
                _ = writeln!(nodes, "node: {name}");
            }
        }
        for &Link { from, to, weight, way } in &self.links {
            let arrow = if way == Way::One { "->" } else { "--" };
            _ = writeln!(edges, "{} {arrow} {} {weight}", spelled(self, from), spelled(self, to));
        }
        let (start, goal) = self.ends();
        for (word, node, default) in
            [("start", start, 0), ("goal", goal, self.names.len() as Node - 1)]
        {
            if node != default {
                _ = writeln!(ends, "{word}: {}", spelled(self, node));
            }
        }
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

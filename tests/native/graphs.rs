//! Graphs of named nodes.

mod editing;
mod formats;
mod logs;
mod searching;
mod teaching;

use pathscope::Algorithm;
use pathscope::network::{Graph, GraphOptions, GraphReadOptions};

fn parse(text: &str) -> pathscope::Result<Graph> {
    Graph::parse_with(text, &GraphReadOptions { directed: Some(true), ..Default::default() })
}

fn graph(text: &str) -> Graph {
    parse(text).unwrap_or_else(|error| panic!("{text:?}: {error}"))
}

fn using(algorithm: Algorithm) -> GraphOptions {
    GraphOptions { algorithm: Some(algorithm), ..GraphOptions::default() }
}

/// Such as "A>B 4, B-C 1".
fn listed(graph: &Graph) -> String {
    let edges = graph.edges().map(|edge| {
        let mark = if edge.directed { '>' } else { '-' };
        format!("{}{mark}{} {}", graph.name(edge.from), graph.name(edge.to), edge.weight)
    });
    edges.collect::<Vec<_>>().join(", ")
}

//! Any text is refused, or is a graph that can be searched, laid out and written back.
#![no_main]

use pathscope::Algorithm;
use pathscope::network::{Graph, GraphOptions, GraphReadOptions};

libfuzzer_sys::fuzz_target!(|text: &str| {
    pathscope::classify(text);
    let reading =
        GraphReadOptions { directed: Some(text.len().is_multiple_of(2)), ..Default::default() };
    let Ok(graph) = Graph::parse_with(text, &reading) else { return };
    if !graph.is_editable() {
        return;
    }
    let best = |graph: &Graph, algorithm| {
        let route = graph.route(&GraphOptions { algorithm, ..GraphOptions::default() });
        route.ok().and_then(|route| route.best_cost)
    };
    let written = Graph::parse(&graph.to_text()).unwrap();
    assert!(written.edges().eq(graph.edges()));
    assert_eq!(best(&written, None), best(&graph, Some(Algorithm::Bfs)));
    assert!(graph.layout(None).positions().as_flattened().iter().all(|at| at.is_finite()));
});

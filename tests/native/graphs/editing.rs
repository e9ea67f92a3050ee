use super::*;
use crate::support::seeded;
use pathscope::network::GraphEdit;
use proptest::prelude::*;

const FIGURE: &str =
    "S -- A 4\nS -- B 2\nA -- B 1\nA -- C 5\nB -- D 8\nC -- D 2\nC -- T 6\nD -- T 3\n";

const NOTES: &str = "Lecture 7\n# note\nundirected\nA B 4   # note\nA,C,2\n\n# note\nB -> C -> D: 1 # note\nE\nh(A) = 3 # note\ngoal: C\n";

fn names() -> impl Strategy<Value = String> {
    prop_oneof![
        "[A-D0-3]{1,2}",
        "start|directed|node|from|graph|p|c|x|h|weight",
        r#"[ab1 \-><:=,;#"'\\(){}\[\]|/\n\té“]{1,5}"#
    ]
}

fn whole(graph: &Graph) -> impl PartialEq + std::fmt::Debug {
    let nodes = graph
        .nodes()
        .map(|node| (graph.name(node).into_owned(), graph.coordinates(node), graph.estimate(node)));
    (nodes.collect::<Vec<_>>(), listed(graph), graph.start(), graph.goal(), graph.is_in_degrees())
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn an_edited_graph_reads_back_the_same(
        text in prop::sample::select(vec![FIGURE, NOTES, "1 -> 2 3", "A -- B 2\nA lon=30.5 lat=50.4\nB lon=24 lat=49.8"]),
        changes in prop::collection::vec((0..8, 0..99_usize, 0..99_usize, -50.0..50.0_f64, names()), 1..14),
    ) {
        let (mut layout, mut revised) = (graph(text).layout(None), text.to_owned());
        for (kind, one, other, number, name) in changes {
            let before = layout.graph();
            let [node, to] = [one, other].map(|index| before.name((index % before.node_count()) as u32).into_owned());
            let (edge, at) = (one % before.edges().len().max(1), [number, other as f64 / 2.0]);
            let edit = match kind {
                0 => GraphEdit::MoveNode { node, to: at },
                1 => GraphEdit::AddNode { name: Some(name), at },
                2 => GraphEdit::RemoveNode { node },
                3 => GraphEdit::AddEdge { from: node, to, weight: number, directed: other % 2 == 0 },
                4 => GraphEdit::RemoveEdge { edge },
                5 => GraphEdit::SetWeight { edge, weight: number.round() },
                6 => GraphEdit::SetEstimate { node, estimate: Some(number.abs()) },
                _ => GraphEdit::SetEnds { start: node, goal: to },
            };
            let Ok(edited) = layout.edit(&edit) else { continue };
            let read = Graph::parse(&edited.to_text()).unwrap_or_else(|error| panic!("{}: {error}", edited.to_text()));
            prop_assert_eq!(format!("{:?}", whole(&read)), format!("{:?}", whole(&edited)), "{}", edited.to_text());
            revised = edited.to_text_over(&revised, &GraphReadOptions::default()).unwrap_or_else(|| panic!("{revised}"));
            prop_assert_eq!(by_name(&Graph::parse(&revised).unwrap()), by_name(&edited), "{}", revised);
            prop_assert_eq!(revised.matches("# note").count(), text.matches("# note").count(), "{}", revised);
            layout = read.layout(Some(&layout));
            prop_assert!(layout.positions().as_flattened().iter().all(|coordinate| coordinate.is_finite()));
        }
    }
}

/// The graph, whatever the order of its nodes.
fn by_name(graph: &Graph) -> String {
    let name = |node| graph.name(node).into_owned();
    let describe =
        |node| format!("{:?}", (name(node), graph.coordinates(node), graph.estimate(node)));
    let mut nodes: Vec<_> = graph.nodes().map(describe).collect();
    nodes.sort();
    format!("{:?}", (nodes, listed(graph), name(graph.start()), name(graph.goal())))
}

#[test]
fn a_dragged_node_stays_where_it_is_dropped_and_no_other_moves() {
    let before = graph(FIGURE).layout(None);
    let moved = before.edit(&GraphEdit::MoveNode { node: "A".into(), to: [7.0, -9.0] }).unwrap();
    let mut expected = before.positions().to_vec();
    expected[1] = [7.0, -9.0];
    assert_eq!(graph(&moved.to_text()).layout(None).positions(), expected);
}

#[test]
fn typing_an_edge_moves_the_other_nodes_little() {
    let before = graph(FIGURE).layout(None);
    let after = graph(&format!("{FIGURE}T -- E 1\nD -- E 2")).layout(Some(&before));
    assert!(before.positions()[0][0] < before.positions()[5][0]);
    for (old, new) in before.positions().iter().zip(after.positions()) {
        assert!((old[0] - new[0]).hypot(old[1] - new[1]) < before.spacing() / 4.0);
    }
}

#[test]
fn a_large_graph_without_coordinates_keeps_neighbours_near() {
    let edges =
        (0..2500).flat_map(|node| [(node, node + 50), (node, node + usize::from(node % 50 < 49))]);
    let layout = graph(&edges.map(|(from, to)| format!("{from} -- {to}\n")).collect::<String>())
        .layout(None);
    let (low, high) = layout.bounds();
    assert!((0..2).all(|axis| high[axis] - low[axis] > 20.0 * layout.spacing()));
}

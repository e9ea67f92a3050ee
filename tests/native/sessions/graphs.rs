//! A graph's picture, words and table agree for every algorithm, and its edits become text.

use super::*;
use crate::support::seeded;
use pathscope::search::Verdict;
use pathscope::session::graph::{Network, NetworkFacts, NetworkLook, NetworkReply};
use proptest::prelude::*;

const SCALE: f64 = 4.0;

fn problem(text: &str, more: Value) -> Value {
    let mut problem = more;
    problem["input"]["source"] = json!({ "kind": "text", "text": text });
    problem
}

fn paint(network: &mut Network, taken: usize, selected: &str) -> (NetworkFacts, Recording) {
    let size = network.scene().size.map(|side| (side * SCALE) as u32);
    let look =
        NetworkLook { selected: Some(selected.into()), table: Some(0), ..Default::default() };
    let picture = Recording::default();
    (network.paint(&picture, &frame(taken, size, SCALE), &look), picture)
}

fn ask(network: &Network, request: Value) -> NetworkReply {
    network.ask(serde_json::from_value(request).unwrap()).unwrap()
}

fn assert_agreement(network: &mut Network, is_informed: bool) {
    let scene = network.scene();
    for (taken, (column, site)) in (0..=scene.runs[0].length)
        .flat_map(|taken| scene.sites.iter().flatten().enumerate().map(move |site| (taken, site)))
    {
        let (facts, picture) = paint(network, taken, &site.name);
        let (search, spot) = (&facts.searches[0], site.at.map(|at| at * SCALE));
        let is_here = |at: &Spot| (at[0] - spot[0]).hypot(at[1] - spot[1]) < 2.0;
        let written = picture
            .texts
            .borrow()
            .iter()
            .rfind(|text| is_here(&text.1))
            .unwrap()
            .0
            .replace('−', "-");
        let states = &search.inspections;
        let figures: Vec<f64> = states
            .iter()
            .filter_map(|state| if is_informed { state.key } else { state.distance })
            .collect();
        assert!(
            written
                .parse()
                .map_or(written == "∞" && figures.is_empty(), |figure| figures.contains(&figure)),
            "{written} at {site:?}, step {taken}: {states:?}"
        );

        let row = &facts.table.as_ref().unwrap().rows[taken];
        let own = states.iter().find(|state| !state.backward);
        let label = own.map_or((None, None), |state| (state.distance, state.parent.clone()));
        assert_eq!((row.cells[column].distance, row.cells[column].parent.clone()), label);

        let is_current = search.explanation.as_ref().is_some_and(|it| it.step.place == site.name);
        if states.len() == 1 && !is_current {
            let is_yellow =
                picture.discs.borrow().iter().any(|(color, at)| *color == FRONTIER && is_here(at));
            assert_eq!(is_yellow, search.queue.iter().any(|waiting| waiting.place == site.name));
            assert_eq!(is_yellow, search.selected_open);
        }
        let Some(explanation) = &search.explanation else { continue };
        if let Some(last) = explanation.offers.iter().rfind(|offer| offer.place == site.name) {
            let is_taken =
                matches!(last.verdict, Verdict::New | Verdict::Better | Verdict::Reopened);
            let state = states.iter().find(|state| state.backward == explanation.step.backward);
            assert_eq!(
                state.unwrap().distance,
                if is_taken { Some(last.total) } else { last.previous }
            );
        }
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn the_picture_the_words_and_the_table_agree(
        edges in prop::collection::vec((0..5_u8, 0..5_u8, -3..20_i32, any::<bool>()), 3..10),
        estimates in prop::collection::vec(0..15_u8, 5),
        algorithm in prop::sample::select(&["dijkstra", "astar", "bidirectional", "bfs", "greedy", "bellman-ford"][..]),
        weight in prop::sample::select(&[1.0, 1.0, 2.5][..]),
    ) {
        let edge = |&(from, to, cost, is_directed): &(u8, u8, i32, bool)| {
            let cost = f64::from(if algorithm == "bidirectional" { cost.abs() } else { cost }) / 2.0;
            format!("n{from} {} n{to} {cost}\n", if is_directed { "->" } else { "--" })
        };
        let nodes = estimates.iter().enumerate().map(|(node, estimate)| format!("n{node} h={estimate}\n"));
        let text: String = nodes.chain(edges.iter().map(edge)).collect();
        let mut network: Network = solve(&problem(&text, json!({ "algorithm": algorithm, "weight": weight })), None).unwrap();
        assert_agreement(&mut network, ["astar", "greedy"].contains(&algorithm));
    }
}

#[test]
fn the_answer_is_the_least_cost_whatever_is_on_show() {
    let text = "S -> A 2\nS -> B 5\nB -> A -4\nA -> T 4";
    let scene =
        solve::<Network>(&problem(text, json!({ "algorithm": "dijkstra" })), None).unwrap().scene();
    assert_eq!((scene.cost, scene.runs[0].found), (Some(5.0), Some(6.0)));
    let looping = problem(&format!("{text}\nA -> B 3"), json!({ "algorithm": "dijkstra" }));
    let scene = solve::<Network>(&looping, None).unwrap().scene();
    assert_eq!((scene.cost, scene.has_cycle, scene.route.join(" ")), (None, true, "A B A".into()));
}

#[test]
fn an_edit_becomes_text_and_moves_no_other_node() {
    let mut before: Network =
        solve(&problem("A -- B 4\nB -- C 1\nC -- A 2\nC -- D 1", json!({})), None).unwrap();
    let sites = before.scene().sites.unwrap();
    let [a, b] = [sites[0].at, sites[1].at];
    paint(&mut before, 0, "A");
    let middle = [(a[0] + b[0]) / 2.0, (a[1] + b[1]) / 2.0];
    let pick = |at| ask(&before, json!({ "kind": "pick", "pane": 0, "at": at, "reach": 3 }));
    assert_eq!((pick(b).node.unwrap().name, pick(middle).edge.unwrap().index), ("B".into(), 0));

    let edit = json!({ "kind": "move-node", "node": "B", "to": middle });
    let text = ask(&before, json!({ "kind": "text", "edit": edit })).text.unwrap();
    let after: Network =
        solve(&problem(&text, json!({ "input": { "revises": true } })), Some(&before)).unwrap();
    for (site, wanted) in
        after.scene().sites.unwrap().iter().zip([a, middle, sites[2].at, sites[3].at])
    {
        assert!(
            (site.at[0] - wanted[0]).hypot(site.at[1] - wanted[1]) < 1.5,
            "{site:?}, not {wanted:?}"
        );
    }
}

#[test]
fn practice_follows_the_student_through_a_tie() {
    for (ties, second) in [(json!([]), "A"), (json!(["S", "B"]), "B"), (json!(["S", "T"]), "A")] {
        let text = "S -> A 1\nS -> B 1\nS -> T 2";
        let mut network: Network =
            solve(&problem(text, json!({ "practice": ties })), None).unwrap();
        assert_eq!(paint(&mut network, 1, "S").0.exercise.unwrap().node, second);
    }
}

#[test]
fn streets_light_up_just_as_their_nodes_are_taken() {
    const SIDE: usize = 20;
    let at = |node| format!("n{node} x={} y={}\n", node % SIDE, node / SIDE);
    let edges = (0..SIDE * SIDE).flat_map(|node| [(node, node + 1), (node, node + SIDE)]);
    let edges = edges.filter(|&(from, to)| to < SIDE * SIDE && (to % SIDE > 0 || from % SIDE == 0));
    let edges = edges.map(|(from, to)| format!("n{from} -- n{to} {}\n", 1 + from * to % 7));
    let text: String = (0..SIDE * SIDE).map(at).chain(edges).collect();
    let mut network: Network = solve(&problem(&text, json!({})), None).unwrap();
    let (scene, scale) = (network.scene(), 0.3);
    let size = scene.size.map(|side| (side * scale) as u32);
    let mut look = |taken, site: &str| {
        let (picture, look) = (
            Recording::default(),
            NetworkLook { selected: Some(site.into()), ..Default::default() },
        );
        let mut facts = network.paint(&picture, &frame(taken, size, scale), &look);
        assert!(!facts.is_figure);
        (facts.searches.remove(0), picture.pixels.take())
    };
    let unlit = look(0, "n0").1;
    for site in scene.sites.iter().flatten().skip(1).step_by(3) {
        let (facts, pixels) = look(150, &site.name);
        let at = (site.at[1] * scale) as usize * size[0] as usize + (site.at[0] * scale) as usize;
        assert_eq!(pixels[at] == FRONTIER, facts.selected_open, "{site:?}");
        assert_eq!(pixels[at] != unlit[at], facts.inspections[0].distance.is_some(), "{site:?}");
    }
}

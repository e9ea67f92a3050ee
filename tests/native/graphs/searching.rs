use super::*;
use crate::support::seeded;
use pathfinding::prelude::{bfs, dijkstra};
use pathscope::search::Verdict;
use pathscope::{Algorithm::*, Cause};
use proptest::prelude::*;

type Edges = Vec<(u32, u32, i64)>;

const NODES: u32 = 9;

fn edges(least: i64) -> impl Strategy<Value = Edges> {
    prop::collection::vec((0..NODES, 0..NODES, least..20), 0..30)
}

/// Weights are tenths. `details` are each node's position or estimate.
fn written(edges: &Edges, details: impl Fn(u32) -> String) -> Graph {
    let nodes = (0..NODES).map(|node| format!("n{node} {}\n", details(node)));
    let lines = edges.iter().map(|(from, to, tenths)| format!("n{from} -> n{to} {tenths}e-1\n"));
    graph(&nodes.chain(lines).collect::<String>())
}

fn placed(edges: &Edges) -> Graph {
    written(edges, |node| format!("x={} y={}", node % 3, node / 3))
}

fn price(edges: &Edges, path: &[u32]) -> i64 {
    let cheapest = |pair: &[u32]| {
        edges.iter().filter(|edge| [edge.0, edge.1] == pair).map(|edge| edge.2).min().unwrap()
    };
    path.windows(2).map(cheapest).sum()
}

fn searches() -> impl Iterator<Item = GraphOptions> {
    let weighted = [0.5, 2.5].map(|weight| GraphOptions { weight: Some(weight), ..using(AStar) });
    [Dijkstra, AStar, Bfs, Greedy, BellmanFord].map(using).into_iter().chain(weighted)
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn no_path_is_called_cheapest_unless_it_is(edges in edges(0), guesses in prop::collection::vec(0..300_u32, 9)) {
        let out = |&node: &u32| edges.iter().filter(move |edge| edge.0 == node).map(|edge| (edge.1, edge.2));
        let best = dijkstra(&0, out, |&node| node == NODES - 1).map(|(_, tenths)| tenths as f64 / 10.0);
        let guessed = written(&edges, |node| format!("h={}e-2", guesses[node as usize]));
        for (graph, options) in [placed(&edges), guessed].iter().flat_map(|graph| searches().chain([using(Bidirectional)]).map(move |options| (graph, options))) {
            let run = graph.search(&options).unwrap();
            prop_assert_eq!(run.cost(), best.map(|_| price(&edges, &run.path()) as f64 / 10.0));
            prop_assert_eq!((run.best_cost(), run.is_cheapest()), (best, best.is_some() && run.cost() == best));
            if options.algorithm == Some(AStar) && options.weight.is_none() && graph.check_estimates(&options).unwrap().too_high.is_empty() {
                prop_assert_eq!(run.cost(), best);
            }
        }
        let fewest = bfs(&0, |node| out(node).map(|edge| edge.0), |&node| node == NODES - 1);
        prop_assert_eq!(placed(&edges).search(&using(Bfs)).unwrap().path(), fewest.unwrap_or_default());
        prop_assert_eq!(placed(&edges).check_estimates(&using(AStar)).unwrap().too_high, []);
    }

    #[test]
    fn negative_edges_agree_with_petgraph(edges in edges(-5)) {
        let all = edges.iter().map(|&(from, to, tenths)| (from, to, tenths as f64)).chain([(NODES - 1, NODES - 1, 0.0)]);
        let truth = petgraph::algo::bellman_ford(&petgraph::Graph::<(), f64>::from_edges(all), 0.into());
        for options in [using(BellmanFord), using(Dijkstra)] {
            let run = placed(&edges).search(&options).unwrap();
            if let Ok(paths) = &truth {
                let best = Some(paths.distances[NODES as usize - 1] / 10.0).filter(|cost| cost.is_finite());
                prop_assert_eq!((run.best_cost(), run.negative_cycle()), (best, None));
                prop_assert_eq!(run.cost(), best.map(|_| price(&edges, &run.path()) as f64 / 10.0));
            } else {
                let cycle = run.negative_cycle().unwrap();
                prop_assert!(price(&edges, &[&cycle[..], &cycle[..1]].concat()) < 0);
                prop_assert_eq!((run.cost(), run.path()), (None, vec![]));
            }
        }
    }

    #[test]
    fn the_queue_and_the_verdicts_tell_what_happens(edges in prop_oneof![edges(-3), edges(5)], guesses in prop::collection::vec(0..30_u32, 9)) {
        let graph = written(&edges, |node| format!("h={}e-1", guesses[node as usize]));
        for run in searches().map(|options| graph.search(&options).unwrap()) {
            for index in 0..run.len() {
                let (queue, explained) = (run.queue_head(index, 99), run.explain(index).unwrap());
                prop_assert_eq!((queue[0].place, queue[0].key), (explained.step.place, explained.key));
                prop_assert!(queue.is_sorted_by_key(|entry| entry.key));
                let now = |node, taken| run.inspect_node(node, taken).unwrap().distance;
                for offer in explained.offers {
                    let (after, beats) = (now(offer.place, index + 1).unwrap(), offer.previous.is_none_or(|known| offer.total < known));
                    let has_left = offer.place == explained.step.place || !run.frontier(index).contains(&offer.place);
                    let is_true = match offer.verdict {
                        Verdict::New => now(offer.place, index).is_none(),
                        Verdict::Better => beats && after <= offer.total,
                        Verdict::Reopened => beats && has_left && run.frontier(index + 1).contains(&offer.place),
                        Verdict::PassedOver => beats && after > offer.total,
                        Verdict::NoBetter => !beats,
                        Verdict::Settled => !beats && now(offer.place, run.len()) == Some(after),
                    };
                    prop_assert!(is_true, "{offer:?}");
                }
            }
        }
    }
}

#[test]
fn dijkstra_fails_on_a_negative_edge_and_says_so() {
    let graph = graph("S -> A 1\nS -> B 2\nB -> A -2\nA -> T 5");
    let wrong = graph.route(&using(Dijkstra)).unwrap();
    assert_eq!((wrong.cost, wrong.best_cost, wrong.is_cheapest), (Some(6.0), Some(5.0), false));
    assert_eq!(graph.route(&GraphOptions::default()).unwrap().path, ["S", "B", "A", "T"]);
    assert_eq!(graph.route(&using(Bidirectional)).unwrap_err().cause, Cause::NegativeEdge);
}

#[test]
fn a_straight_road_is_estimated_in_full() {
    let run = graph("A -> B 5\nA x=0 y=0\nB x=3 y=4")
        .search(&GraphOptions { weight: Some(1.5), ..using(AStar) })
        .unwrap();
    assert_eq!((run.explain(0).unwrap().estimate, run.explain(0).unwrap().key), (5.0, 7.5));
}

#[test]
fn bellman_ford_refuses_quadratic_work() {
    let shortcuts = (1..5000).rev().map(|node| format!("s -> {node} 0\n"));
    let text: String =
        shortcuts.chain((1..4999).map(|node| format!("{node} -> {} -1\n", node + 1))).collect();
    assert_eq!(
        graph(&text).route(&GraphOptions::default()).unwrap_err().cause,
        Cause::TooManyRevisits
    );
}

#[test]
fn the_city_is_searched_alike_by_every_exact_algorithm() {
    let city = Graph::city(1);
    assert!((80_000..125_000).contains(&city.node_count()), "{}", city.node_count());
    let mut out = vec![Vec::new(); city.node_count()];
    for (edge, tenths) in city.edges().map(|edge| (edge, (edge.weight * 10.0).round() as u32)) {
        out[edge.from as usize].push((edge.to, tenths));
        out[edge.to as usize].push((edge.from, tenths));
    }
    let (_, tenths) =
        dijkstra(&city.start(), |&node| out[node as usize].clone(), |&node| node == city.goal())
            .unwrap();
    for algorithm in [Dijkstra, AStar, Bidirectional] {
        assert_eq!(city.route(&using(algorithm)).unwrap().cost, Some(f64::from(tenths) / 10.0));
    }
}

#[test]
fn the_greatest_weight_fits_beside_the_fine_unit_of_diagonals() {
    let moves = Some(pathscope::Moves::Eight);
    let options =
        pathscope::Options { weight: Some(1000.0), moves, ..crate::support::using(AStar) };
    let run = crate::support::grid("1111").search(&options).unwrap();
    assert_eq!(run.cost(), Some(3.0));
    assert!(crate::support::close(run.explain(1).unwrap().key, 2001.0));
}

#[test]
fn a_grid_takes_the_inexact_searches() {
    let cave = pathscope::Grid::random(40, 40, 3).unwrap();
    let weighted = pathscope::Options { weight: Some(9.0), ..crate::support::using(AStar) };
    for options in [crate::support::using(Bfs), crate::support::using(Greedy), weighted] {
        let route = cave.route(&options).unwrap();
        assert_eq!((route.best_cost, route.is_cheapest), (crate::support::cost(&cave), false));
        assert_eq!(route.cost, Some(crate::support::path_cost(&cave, &route.path)));
    }
    assert!(cave.route(&crate::support::using(BellmanFord)).is_err());
}

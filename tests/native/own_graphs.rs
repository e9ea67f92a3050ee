//! A user's own graph, borrowed, through a closure or the trait.

use crate::support::*;
use pathfinding::prelude::dijkstra_all;
use pathscope::Cause;
use pathscope::search::{Algorithm, Cost, Export, Graph, Node, Query, Search, from_fn};
use proptest::prelude::*;

fn forwards(lists: &Lists) -> impl Graph<Place = Node> {
    from_fn(lists.len(), |node| lists[node as usize].iter().copied())
}

/// With loops, parallel edges and ties.
fn graphs() -> impl Strategy<Value = Lists> {
    (1..40_u32, prop_oneof![Just(4_u64), Just(1 << 55)]).prop_flat_map(|(nodes, dearest)| {
        prop::collection::vec(prop::collection::vec((0..nodes, 0..dearest), 0..6), nodes as usize)
    })
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn every_distance_is_whole_and_exact(lists in graphs()) {
        let run = Query::everything(forwards(&lists), 0).run().unwrap();
        let truth = dijkstra_all(&0, |&node| lists[node as usize].clone());
        for node in 0..lists.len() as Node {
            let expected = if node == 0 { Some(0) } else { truth.get(&node).map(|&(_, cost)| cost) };
            prop_assert_eq!(run.distance_to(node).unwrap(), expected);
            let price = |pair: &[Node]| lists[pair[0] as usize].iter().filter(|edge| edge.0 == pair[1]).map(|edge| edge.1).min().unwrap();
            let route = run.route_to(node).unwrap();
            prop_assert_eq!((!route.is_empty()).then(|| route.windows(2).map(price).sum()), expected);
            for algorithm in ALGORITHMS {
                prop_assert_eq!(Query::new(forwards(&lists), 0, node, algorithm).run().unwrap().whole_cost(), expected);
            }
        }
    }

    #[test]
    fn the_logged_and_derived_forms_say_the_same(lists in graphs(), is_astar: bool) {
        let (goal, algorithm) = (lists.len() as Node - 1, if is_astar { Algorithm::AStar } else { Algorithm::Dijkstra });
        let logged = Query::new(forwards(&lists), 0, goal, algorithm).run().unwrap();
        let derived = Query::new(BothWays::new(&lists), 0, goal, algorithm).run().unwrap();
        prop_assert_eq!((logged.len(), logged.route()), (derived.len(), derived.route()));
        prop_assert_eq!(logged.frontier_sizes(), derived.frontier_sizes());
        for taken in 0..=logged.len() {
            prop_assert_eq!(logged.explain(taken), derived.explain(taken));
            prop_assert_eq!(logged.queue_head(taken, 99), derived.queue_head(taken, 99));
            for node in 0..=goal {
                prop_assert_eq!(logged.inspect_node(node, taken), derived.inspect_node(node, taken));
            }
        }
        for kind in [Export::Path, Export::Distances, Export::Posthoc] {
            prop_assert!(logged.export(kind).eq(derived.export(kind)));
        }
    }
}

fn refusals(lists: &Lists, start: Node, goal: Node) -> Vec<Cause> {
    let both = |algorithm| {
        let logged = Query::new(forwards(lists), start, goal, algorithm).run().err();
        [logged, Query::new(BothWays::new(lists), start, goal, algorithm).run().err()]
    };
    ALGORITHMS.into_iter().flat_map(both).map(|error| error.unwrap().cause).collect()
}

#[test]
fn a_node_outside_the_graph_is_an_error() {
    let (sound, stray) = (vec![vec![(1, 1)], vec![]], vec![vec![(7, 1)], vec![]]);
    for (lists, start, goal) in [(&sound, 7, 1), (&sound, 0, 7), (&stray, 0, 1)] {
        assert_eq!(refusals(lists, start, goal), vec![Cause::BadNode { node: 7, count: 2 }; 6]);
    }
    assert!(Query::everything(forwards(&sound), 0).run().unwrap().distance_to(2).is_err());
    let mut steps = Search::new(Query::everything(forwards(&stray), 0));
    assert_eq!((steps.by_ref().count(), steps.error().is_some()), (1, true));
}

#[test]
fn an_overflow_is_an_error() {
    for cost in [Cost::MAX, 1 << 63, 1 << 62] {
        let lists = vec![vec![(1, 5)], vec![(2, cost)], vec![(3, 5)], vec![]];
        assert_eq!(refusals(&lists, 0, 3), vec![Cause::Overflow; 6]);
    }
}

#[test]
fn an_estimate_that_is_never_too_high_is_enough_for_a_closure() {
    let lists: Lists = vec![vec![(1, 1), (2, 3)], vec![(2, 1)], vec![(3, 5)], vec![]];
    let graph = from_fn(4, |node| lists[node as usize].clone())
        .with_estimate(|node, _| if node == 1 { 6 } else { 0 });
    let run = Query::new(graph, 0, 3, Algorithm::AStar).run().unwrap();
    assert_eq!((run.whole_cost(), run.path(), run.len()), (Some(7), vec![0, 1, 2, 3], 5));
    assert_eq!(run.frontier(3).len(), 2);
}

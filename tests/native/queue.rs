use crate::support::{BothWays, Lists, seeded};
use pathscope::search::{Algorithm, Cost, Graph, Node, Query};
use pathscope::{Cause, Search};
use proptest::prelude::*;
use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// Dijkstra on a binary heap, with ties going to the entry pushed first.
fn heap_order(graph: &BothWays) -> Vec<Node> {
    let (mut best, mut order, mut pushes) = (vec![Cost::MAX; graph.node_count()], Vec::new(), 0);
    let mut heap = BinaryHeap::from([Reverse((0, pushes, 0))]);
    best[0] = 0;
    while let Some(Reverse((distance, _, node))) = heap.pop() {
        if distance == best[node as usize] {
            order.push(node);
            graph.edges_from(node, |next, cost| {
                if distance + cost < best[next as usize] {
                    (best[next as usize], pushes) = (distance + cost, pushes + 1);
                    heap.push(Reverse((distance + cost, pushes, next)));
                }
            });
        }
    }
    order
}

/// Enough nodes for Dijkstra to go by bands.
const BANDED: u32 = 9000;

/// Whether step by step or all at once, and whether or not a goal ends it halfway.
fn assert_heap_order(lists: &Lists) {
    let expected = heap_order(&BothWays::new(lists));
    let everything = || Query::everything(BothWays::new(lists), 0);
    assert!(Search::new(everything()).map(|step| step.place).eq(expected.iter().copied()));
    let halfway = expected.len() / 2;
    let to_goal = Query::new(BothWays::new(lists), 0, expected[halfway], Algorithm::Dijkstra);
    for (query, expected) in [(everything(), &expected[..]), (to_goal, &expected[..=halfway])] {
        let run = query.run().unwrap();
        let places = (0..run.len()).map(|step| run.step(step).unwrap().place);
        assert!(places.eq(expected.iter().copied()));
    }
}

/// A long corridor widens the bands, and then one band holds a crowd with a single outlier.
#[test]
fn bands_follow_a_sudden_change_of_scale() {
    const HUB: u32 = 2000;
    let edges = |node: u32| match node {
        ..HUB => vec![(node + 1, 1000)],
        HUB => (HUB + 1..BANDED).map(|spoke| (spoke, spoke_cost(spoke))).collect(),
        _ => vec![(HUB + node * 31 % (BANDED - HUB), Cost::from(node % 3))],
    };
    fn spoke_cost(spoke: u32) -> Cost {
        if spoke == BANDED - 1 { 1 << 35 } else { Cost::from(spoke * 7919 % 5000) }
    }
    assert_heap_order(&(0..BANDED).map(edges).collect());
}

#[test]
fn bands_work_only_one_key_ahead_of_the_iterator() {
    let edges =
        |node| (1..4).map(|hop| ((3 * node + hop) % BANDED, Cost::from(90 + node % 50))).collect();
    let lists: Lists = (0..BANDED).map(edges).collect();
    let mut search = Search::new(Query::everything(BothWays::new(&lists), 0));
    while let Some(step) = search.next() {
        let run = search.recorded();
        assert_eq!(run.step(run.len() - 1).unwrap().distance, step.distance);
    }
}

#[test]
fn bands_refuse_a_stray_node_and_an_overflow() {
    let stray = Cause::BadNode { node: BANDED, count: BANDED as usize };
    for (last_edge, cause) in [((BANDED, 1), stray), ((BANDED - 1, Cost::MAX), Cause::Overflow)] {
        let mut lists: Lists = (0..BANDED).map(|node| vec![((node + 1) % BANDED, 1)]).collect();
        lists[BANDED as usize - 2] = vec![last_edge];
        assert_eq!(Query::everything(BothWays::new(&lists), 0).run().err().unwrap().cause, cause);
    }
}

/// The labels begin in pages, move to an array as the search spreads, and are widened at the far edge.
#[test]
fn distances_survive_each_move_of_the_labels() {
    const NODES: u32 = 100_000;
    let cost = |node| if node == NODES - 5000 { 1 << 40 } else { 3 };
    let edges = |node| vec![((node + 1) % NODES, cost(node)), (node / 2, 1)];
    let lists: Lists = (0..NODES).map(edges).collect();
    let run = Query::everything(BothWays::new(&lists), 0).run().unwrap();
    assert_eq!(run.len(), lists.len());
    assert_eq!(run.distance_to(NODES - 1), Ok(Some(3 * Cost::from(NODES - 2) + (1 << 40))));
}

proptest! {
    #![proptest_config(seeded(150))]

    /// Two scales of cost give ties, near ties and outliers, which each take their own way through.
    #[test]
    fn the_queue_gives_nodes_in_the_order_of_a_binary_heap(
        seed: u64,
        degree in 1..7_usize,
        (coarse, fine) in (0..45_u32, 0..12_u32),
        levels in prop::sample::select(&[2, 5, 1000][..]),
        nodes in prop_oneof![3 => Just(400), 1 => Just(BANDED)],
    ) {
        let mut random = oorandom::Rand32::new(seed);
        let mut below = |limit| random.rand_range(0..limit);
        let mut edge = || (below(nodes), (Cost::from(below(levels)) << coarse) + Cost::from(below(1 << fine)));
        let lists: Lists = (0..nodes).map(|_| (0..degree).map(|_| edge()).collect()).collect();
        assert_heap_order(&lists);
    }
}

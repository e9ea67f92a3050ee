use crate::support::{BothWays, Lists, seeded};
use pathscope::Search;
use pathscope::search::{Cost, Graph, Node, Query};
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

/// The labels begin in pages, move to an array as the search spreads, and are widened at the far edge.
#[test]
fn distances_survive_each_move_of_the_labels() {
    const NODES: u32 = 100_000;
    let cost = |node| if node == NODES - 5000 { 1 << 40 } else { 3 };
    let edges = |node| vec![((node + 1) % NODES, cost(node)), (node / 2, 1)];
    let lists: Lists = (0..NODES).map(edges).collect();
    let run = Query::everything(BothWays(&lists), 0).run().unwrap();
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
    ) {
        const NODES: u32 = 400;
        let mut random = oorandom::Rand32::new(seed);
        let mut below = |limit| random.rand_range(0..limit);
        let mut edge = || (below(NODES), (Cost::from(below(levels)) << coarse) + Cost::from(below(1 << fine)));
        let lists: Lists = (0..NODES).map(|_| (0..degree).map(|_| edge()).collect()).collect();
        let settled: Vec<Node> = Search::new(Query::everything(BothWays(&lists), 0)).map(|step| step.place).collect();
        prop_assert_eq!(settled, heap_order(&BothWays(&lists)));
    }
}

//! Dijkstra over a road-like graph of a million nodes, through the `Graph` trait, beside a binary
//! heap of packed entries. They take turns, and each time is the median.

use pathscope::search::{Cost, Graph, Node, Query};
use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::ops::Range;
use std::time::Instant;

/// A lattice with 70% of its two-way edges, in flat arrays.
struct Roads {
    first: Vec<u32>,
    arcs: Vec<(Node, u32)>,
}

impl Roads {
    fn new(side: u32, costs: Range<u32>) -> Self {
        let mut random = oorandom::Rand32::new(side.into());
        let mut rows = vec![Vec::new(); (side * side) as usize];
        for node in 0..side * side {
            let (x, y) = (node % side, node / side);
            for (other, is_inside) in [(node + 1, x + 1 < side), (node + side, y + 1 < side)] {
                if is_inside && (random.rand_range(0..10) < 7 || x + y < 10) {
                    let cost = random.rand_range(costs.clone());
                    rows[node as usize].push((other, cost));
                    rows[other as usize].push((node, cost));
                }
            }
        }
        let mut first = vec![0];
        rows.iter().for_each(|row| first.push(first[first.len() - 1] + row.len() as u32));
        Self { first, arcs: rows.concat() }
    }

    fn row(&self, node: Node) -> &[(Node, u32)] {
        &self.arcs[self.first[node as usize] as usize..self.first[node as usize + 1] as usize]
    }

    /// The number of nodes that node 0 reaches.
    fn by_heap(&self) -> usize {
        let (mut best, mut settled) = (vec![u32::MAX; self.node_count()], 0);
        let mut heap = BinaryHeap::from([Reverse(0_u64)]);
        best[0] = 0;
        while let Some(Reverse(entry)) = heap.pop() {
            let (distance, node) = ((entry >> 32) as u32, entry as Node);
            if distance == best[node as usize] {
                settled += 1;
                for &(next, cost) in self.row(node) {
                    if distance + cost < best[next as usize] {
                        best[next as usize] = distance + cost;
                        heap.push(Reverse(u64::from(distance + cost) << 32 | u64::from(next)));
                    }
                }
            }
        }
        settled
    }

    fn by_pathscope(&self) -> usize {
        Query::everything(self, 0).run().unwrap().len()
    }
}

impl Graph for Roads {
    type Place = Node;

    fn node_count(&self) -> usize {
        self.first.len() - 1
    }

    fn place(&self, node: Node) -> Node {
        node
    }

    fn edges_from(&self, node: Node, mut visit: impl FnMut(Node, Cost)) {
        self.row(node).iter().for_each(|&(next, cost)| visit(next, cost.into()));
    }

    fn edges_to(&self, node: Node, visit: impl FnMut(Node, Cost)) {
        self.edges_from(node, visit);
    }
}

fn main() {
    const ROUNDS: usize = 11;
    println!("| Nodes, costs | BinaryHeap | Pathscope | Speed |\n| --- | --- | --- | --- |");
    for (side, costs) in [(1000, 200..3201), (1000, 1..101), (1000, 1..1_000_001), (100, 200..3201)]
    {
        let roads = Roads::new(side, costs.clone());
        assert_eq!(roads.by_heap(), roads.by_pathscope());
        let mut times = [[0.0; ROUNDS]; 2];
        for round in 0..ROUNDS {
            for (times, solve) in times.iter_mut().zip([Roads::by_heap, Roads::by_pathscope]) {
                let began = Instant::now();
                std::hint::black_box(solve(&roads));
                times[round] = began.elapsed().as_secs_f64() * 1e3;
            }
        }
        let [theirs, ours] =
            times.map(|mut times| *times.select_nth_unstable_by(ROUNDS / 2, f64::total_cmp).1);
        let (nodes, least, most) = (side * side, costs.start, costs.end - 1);
        let speed = theirs / ours;
        println!("| {nodes}, {least} to {most} | {theirs:.2} ms | {ours:.2} ms | {speed:.2}x |");
    }
}

//! A path on a plain grid, where a state is a cell.

use super::super::log::{Ends, Front};
use super::super::{MoveDirection, Pair, king_moves, pair_of};
use super::course::{Arrival, Course, follow};
use super::{Check, Reading, cells, moves};
use crate::grid::Point;
use crate::search::{Cost, Graph, Node};
use crate::trace::judge::{ExactWorld, World};
use fixedbitset::FixedBitSet;

/// The truth to check paths against.
pub(super) struct PathJudge<'a> {
    ends: &'a Ends,
    front: Front,
    on_a_best_path: FixedBitSet,
}

impl<'a> PathJudge<'a> {
    pub fn new(ends: &'a Ends, counts_start: bool) -> Self {
        let front = ends.forward(counts_start);
        // Walk back from the goal along every edge that some cheapest path uses.
        let mut on_a_best_path = FixedBitSet::with_capacity(front.truth().graph().node_count());
        let mut pending = vec![front.target()];
        while let Some(node) = pending.pop() {
            if front.true_distance(node).is_some() && !on_a_best_path.put(node as usize) {
                front.true_parents(node, |parent| pending.push(parent));
            }
        }
        Self { ends, front, on_a_best_path }
    }

    pub fn moves(&self, moves: &[MoveDirection]) -> Check {
        self.path(Reading::Moves, &moves::entered(self.ends.start, moves))
    }

    /// A check for each way to read the pairs by which they lead from the start or back to it.
    pub fn cells(&self, pairs: &[Pair]) -> Vec<Check> {
        let (start, goal) = (pair_of(self.ends.start), pair_of(self.ends.goal));
        let readings = [0, 1]
            .into_iter()
            .flat_map(|base| [(base, Reading::ColumnRow), (base, Reading::RowColumn)]);
        let checks = readings.filter_map(|(base, reading)| {
            let mut cells = cells::as_read(pairs, reading, base);
            let (first, last) = (cells[0], cells[cells.len() - 1]);
            let is_reversed = first != start
                && (first == goal || king_moves(last, start) < king_moves(first, start));
            if is_reversed {
                cells.reverse();
            }
            let has_an_end = cells[0] == start || cells[cells.len() - 1] == goal;
            (king_moves(cells[0], start) <= 1 && (base == 0 || has_an_end)).then(|| Check {
                from_one: base == 1,
                is_reversed,
                ..self.path(reading, &cells[usize::from(cells[0] == start)..])
            })
        });
        checks.collect()
    }

    fn path(&self, reading: Reading, cells: &[Pair]) -> Check {
        let is_best = |(node, total): Arrival| {
            self.on_a_best_path[node as usize]
                && self.front.truth().settled_cost(node) == Some(total)
        };
        follow(&self.front, &is_best, reading, self.ends.start, cells)
    }
}

impl Course for Front {
    fn first_states(&self, start: Point) -> Vec<Arrival> {
        vec![(self.node(start), 0)]
    }

    fn add_moves(&self, (node, total): Arrival, offers: &mut Vec<Arrival>) {
        self.truth()
            .query()
            .edges_from(node, |next, cost| offers.push((next, total.saturating_add(cost))));
    }

    fn cell_of(&self, node: Node) -> Point {
        self.point(node)
    }

    fn is_at_goal(&self, node: Node) -> bool {
        node == self.target()
    }

    fn may_end(&self, node: Node) -> bool {
        self.is_at_goal(node)
    }

    fn length(&self, total: Cost) -> f64 {
        self.truth().query().measure_cost(total) + self.source_distance
    }
}

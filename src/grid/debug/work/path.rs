//! The first move of a path that is illegal, or after which no cheapest path is possible.

use super::super::log::{Ends, Front};
use super::super::{MoveDirection, Pair, king_moves, pair_of};
use super::{Check, Reading, Ruling, WorkForm};
use crate::search::{Graph, Node};
use crate::trace::judge::World;
use fixedbitset::FixedBitSet;

/// The truth to check paths against.
pub(super) struct PathJudge<'a> {
    ends: &'a Ends,
    front: Front,
    on_a_best_path: FixedBitSet,
}

impl<'a> PathJudge<'a> {
    pub fn new(ends: &'a Ends, start_distance: f64) -> Self {
        let front = ends.forward(start_distance);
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
        let cells = moves.iter().scan(pair_of(self.ends.start), |at, direction| {
            *at = direction.from(*at);
            Some(*at)
        });
        self.path(Reading::Moves, &cells.collect::<Vec<_>>())
    }

    /// A check for each way to read the pairs by which they lead from the start or back to it.
    pub fn cells(&self, pairs: &[Pair]) -> Vec<Check> {
        let (start, goal) = (pair_of(self.ends.start), pair_of(self.ends.goal));
        let readings = [0, 1]
            .into_iter()
            .flat_map(|base| [(base, Reading::ColumnRow), (base, Reading::RowColumn)]);
        let checks = readings.filter_map(|(base, reading)| {
            let turned = |&(a, b): &Pair| {
                if reading == Reading::ColumnRow {
                    (a - base, b - base)
                } else {
                    (b - base, a - base)
                }
            };
            let mut cells: Vec<Pair> = pairs.iter().map(turned).collect();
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

    fn keeps_to_a_best_path(&self, node: Node, total: u64) -> bool {
        self.on_a_best_path[node as usize] && self.front.truth().settled_cost(node) == Some(total)
    }

    fn path(&self, reading: Reading, cells: &[Pair]) -> Check {
        let (front, query) = (&self.front, self.front.truth().query());
        let mut check = Check::new(reading, WorkForm::Path, self.ends.start);
        let (mut node, mut total, mut detour) = (front.source(), 0u64, None);
        check.path.push(check.at);
        for (number, &(x, y)) in (1..).zip(cells) {
            let (mut edge, mut better) = (None, None);
            query.edges_from(node, |next, cost| {
                let sum = total.saturating_add(cost);
                edge = edge.or((pair_of(front.point(next)) == (x, y)).then_some((next, sum)));
                let is_better = self.keeps_to_a_best_path(next, sum) && node != front.target();
                better = better.or(is_better.then(|| front.point(next)));
            });
            let Some(edge) = edge else {
                let (ruling, right_for) =
                    (Ruling::IllegalMove { number, x, y }, detour.unwrap_or(number));
                return Check {
                    ruling,
                    at: front.point(node),
                    better: better.filter(|_| detour.is_none()),
                    right_for,
                    ..check
                };
            };
            (node, total) = edge;
            check.path.push(front.point(node));
            if detour.is_none() && !self.keeps_to_a_best_path(node, total) {
                (detour, check.better) = (Some(number), better);
            }
        }
        let (ruling, at) = match detour {
            Some(number) => (
                Ruling::Detour {
                    number,
                    cost: query.measure_cost(total) + front.source_distance(),
                },
                check.path[number],
            ),
            None if node == front.target() => (Ruling::Right, self.ends.goal),
            None => (Ruling::StopsShort, front.point(node)),
        };
        Check {
            ruling,
            at,
            reaches_goal: node == front.target(),
            right_for: detour.unwrap_or(cells.len()),
            ..check
        }
    }
}

//! The earliest-settled cell of a table whose distance is wrong.

use super::super::log::{Ends, Front};
use super::super::{MoveDirection, pair_of};
use super::rows::Table;
use super::{Check, Reading, Ruling, WorkForm};
use crate::grid::Point;
use crate::search::Node;
use crate::trace::Trace;
use crate::trace::judge::{ExactWorld, Tolerance, World, stands_for_infinity};

/// A table beside one search that it may come from.
struct TableJudge<'a> {
    table: &'a Table,
    front: Front,
    tolerance: Tolerance,
}

/// A check for each way of counting by which most of the table makes sense.
pub(super) fn checks(table: &Table, form: WorkForm, ends: &Ends) -> Vec<Check> {
    let at = |point| table.at(point, &ends.grid);
    let mut fronts = ends.forwards();
    if at(ends.goal) <= ends.cost(ends.goal)
        && at(ends.goal).partial_cmp(&at(ends.start)).is_none_or(|order| order.is_lt())
    {
        fronts.extend(ends.backwards());
    }
    let exact = ends.tolerance(table.distances.iter().copied());
    let judges = fronts.into_iter().map(|front| TableJudge { table, front, tolerance: exact });
    judges.filter_map(|judge| judge.check(form)).collect()
}

impl TableJudge<'_> {
    fn entry(&self, point: Point) -> f64 {
        self.table.at(point, self.front.grid())
    }

    fn is_unreached(&self, node: Node) -> bool {
        let (entry, truth) =
            (self.entry(self.front.point(node)), self.front.true_distance(node).unwrap_or(0.0));
        (entry >= 9999.0 && (entry >= 2.0 * truth || (entry > truth && stands_for_infinity(entry))))
            || (entry == 0.0 && node != self.front.source())
    }

    /// How many entries a neighbour's explains, or `None` if the table is no search from this end.
    fn sense(&self) -> Option<usize> {
        let (front, grid) = (&self.front, self.front.grid());
        let (mut shown, mut explained, mut rising) = (0, 0, 0);
        let source_entry = self.entry(front.point(front.source()));
        for point in grid.cells.layout.points() {
            let (node, entry) = (front.node(point), self.entry(point));
            if entry.is_nan()
                || grid.cells.is_wall(node)
                || node == front.source()
                || self.is_unreached(node)
            {
                continue;
            }
            let mut is_explained = false;
            front.edges_to(node, |source, cost| {
                let before = if source == front.source() {
                    front.source_distance
                } else {
                    self.entry(front.point(source))
                };
                is_explained |= self.tolerance.same(entry, before + cost)
                    || self.tolerance.same(entry - self.tolerance.at(entry), before + cost);
            });
            let mut beside = MoveDirection::ALL
                .iter()
                .filter_map(|direction| grid.point_at(direction.from(pair_of(point))));
            shown += 1;
            explained += usize::from(is_explained);
            rising += usize::from(
                entry >= source_entry && beside.any(|other| self.entry(other) <= entry),
            );
        }
        let begins_right = source_entry == front.source_distance;
        let makes_sense = (begins_right && 50 * rising >= 49 * shown) || 3 * explained > 2 * shown;
        makes_sense.then_some(explained + usize::from(begins_right))
    }

    fn check(&self, form: WorkForm) -> Option<Check> {
        let (front, grid, sense) = (&self.front, self.front.grid(), self.sense()?);
        let nodes = grid.cells.layout.points().map(|point| front.node(point));
        let unreached =
            nodes.filter(|&node| !grid.cells.is_wall(node) && front.true_distance(node).is_none());
        let settled = (0..front.truth().len()).map(|step| front.truth().expansion(step).0);
        let fault = settled.chain(unreached).find(|&node| !self.accepts(node));
        let at = front.point(fault.unwrap_or(front.target()));
        let ruling = fault.map_or(Ruling::Right, |node| Ruling::WrongDistance {
            found: Some(self.entry(at)).filter(|entry| entry.is_finite()),
            expected: front.true_distance(node),
        });
        Some(Check {
            ruling,
            start_paid: front.source_distance != 0.0,
            to_goal: front.is_backward,
            is_transposed: self.table.is_transposed,
            reaches_goal: !self.entry(front.point(front.target())).is_nan(),
            right_for: sense,
            ..Check::new(Reading::Distances, form, at)
        })
    }

    fn accepts(&self, node: Node) -> bool {
        let (front, entry) = (&self.front, self.entry(self.front.point(node)));
        let distance = front.true_distance(node);
        if entry.is_nan() || distance.is_some_and(|distance| self.tolerance.same(entry, distance)) {
            return true;
        }
        // A search that stops at the goal leaves cells unreached or with a passing offer, if their
        // distance and a sound estimate come to as much. Some never write the start's own 0.
        let may_be_unsettled = match (distance, front.true_distance(front.target())) {
            _ if node == front.source() => true,
            (Some(distance), Some(best)) => {
                distance + front.estimates(node)[0] >= best - 1e-6 && node != front.target()
            }
            (distance, _) => distance.is_none(),
        };
        let mut is_plausible = self.is_unreached(node);
        front.edges_to(node, |source, cost| {
            is_plausible |= front
                .true_distance(source)
                .is_some_and(|before| self.tolerance.same(entry, before + cost));
        });
        // The first lines of a dictionary show offers that were bettered later.
        let is_partial =
            self.entry(front.point(front.target())).is_nan() && !self.is_unreached(node);
        (may_be_unsettled || (is_partial && self.is_on_fringe(node))) && is_plausible
    }

    fn is_on_fringe(&self, node: Node) -> bool {
        let mut has_gap = false;
        self.front
            .edges_to(node, |source, _| has_gap |= self.entry(self.front.point(source)).is_nan());
        has_gap
    }
}

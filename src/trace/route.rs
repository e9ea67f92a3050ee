//! Routes, by following parents back through a trace.

use super::Trace;
use crate::search::{Ending, Found, Length, Node};

impl dyn Trace + '_ {
    /// `step`, the step that offered its distance, and so on back to a source.
    pub fn lineage(&self, step: Option<u32>) -> impl Iterator<Item = u32> {
        std::iter::successors(step, |&step| self.parent_step(step as usize))
    }

    /// The node of `step`, and then those of its [`lineage`](Self::lineage), with their distances.
    fn ancestors(&self, step: Option<u32>) -> impl Iterator<Item = (Node, Length)> {
        self.lineage(step).map(|step| self.expansion(step as usize))
    }

    /// `node` and then its ancestors after `taken` steps, each with its distance.
    fn ancestry(&self, node: Node, taken: usize) -> impl Iterator<Item = (Node, Length)> {
        let label = self.label(node, taken);
        let own = label.map(|label| (node, label.distance));
        own.into_iter().chain(self.ancestors(label.and_then(|label| label.offered_by)))
    }

    /// The same for the goal, or for the node at which two fronts join.
    pub fn found_ancestry(&self) -> impl Iterator<Item = (Node, Length)> {
        // A goal is the last step, which can be followed back with no index of nodes.
        let (last, other) = match self.ending() {
            Some(Ending::Goal(_)) => (Some(self.len() as u32 - 1), None),
            _ => (None, self.found()),
        };
        let labelled = other.into_iter().flat_map(|found| self.ancestry(found.node, self.len()));
        self.ancestors(last).chain(labelled)
    }

    /// An ancestry from its source on, with the nodes that it jumps over.
    fn unwind(&self, ancestry: impl Iterator<Item = (Node, Length)>) -> Vec<(Node, Length)> {
        let mut route: Vec<(Node, Length)> = Vec::new();
        for (node, distance) in ancestry {
            if let Some(&(child, _)) = route.last() {
                let over = self.jumped_over(node, child).into_iter().rev();
                route.extend(over.map(|(over, length)| (over, distance + length)));
            }
            route.push((node, distance));
        }
        route.reverse();
        route
    }

    /// The best known route from a source to `node`; empty if it has not been reached.
    pub fn route(&self, node: Node, taken: usize) -> Vec<Node> {
        self.unwind(self.ancestry(node, taken)).into_iter().map(|(node, _)| node).collect()
    }

    pub fn found(&self) -> Option<Found> {
        self.ending().and_then(Ending::found)
    }

    /// The path that the search found, in the graph's own nodes.
    pub fn path(&self) -> Vec<Node> {
        self.measured_path().into_iter().map(|(node, _)| node).collect()
    }

    /// The same, with each node's distance from the start.
    pub fn measured_path(&self) -> Vec<(Node, Length)> {
        let mut path = self.unwind(self.found_ancestry());
        path.extend(self.beyond_meeting());
        path
    }

    /// The part of the path that the front from the goal found.
    pub fn beyond_meeting(&self) -> impl Iterator<Item = (Node, Length)> {
        let meeting = self.found().and_then(|found| Some((self.twin(found.node)?, found.cost)));
        meeting.into_iter().flat_map(move |(twin, cost)| {
            let rest = self.unwind(self.ancestry(twin, self.len())).into_iter().rev().skip(1);
            rest.map(move |(node, to_goal)| (self.original(node), cost - to_goal))
        })
    }

    /// The cheapest path on which the two fronts have met after `taken` steps, when `open` are open.
    pub fn best_meeting(&self, open: &[Node], taken: usize) -> Option<Found> {
        self.twin(0)?;
        if taken >= self.len() {
            return self.found();
        }
        // Until the search ends, the best meeting is open on at least one of its sides.
        let meetings = open.iter().filter_map(|&node| {
            let rest = self.label(self.twin(node)?, taken)?.distance;
            Some(Found {
                cost: self.label(node, taken)?.distance + rest,
                node: self.original(node),
            })
        });
        meetings.min_by_key(|meeting| (meeting.cost, meeting.node))
    }

    /// How many steps it takes to expand a node at `distance` or beyond.
    pub fn steps_to_distance(&self, distance: f64) -> Option<usize> {
        /// A sum of diagonals may be this much short of the same sum worked out in floating point.
        const ROUNDING: f64 = 1e-14;
        let least = distance - distance.abs() * ROUNDING;
        let is_far = |step| self.measure(self.expansion(step).1) >= least;
        (0..self.len()).position(is_far).map(|step| step + 1)
    }
}

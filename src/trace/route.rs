//! Routes, by following parents back through a trace.

use super::Trace;
use crate::search::{Ending, Found, Length, Node};

impl dyn Trace + '_ {
    /// `step`, the step that offered its distance, and so on back to a source.
    pub fn lineage(&self, step: Option<u32>) -> impl Iterator<Item = u32> {
        std::iter::successors(step, |&step| self.parent_step(step as usize))
    }

    /// `node` and then its ancestors after `taken` steps, each with its distance.
    fn ancestry(&self, node: Node, taken: usize) -> impl Iterator<Item = (Node, Length)> {
        let label = self.label(node, taken);
        let ancestors = self.lineage(label.and_then(|label| label.offered_by));
        let own = label.map(|label| (node, label.distance));
        own.into_iter().chain(ancestors.map(|step| self.expansion(step as usize)))
    }

    /// The best known route from a source to `node`; empty if it has not been reached.
    pub fn route(&self, node: Node, taken: usize) -> Vec<Node> {
        let mut route: Vec<Node> = self.ancestry(node, taken).map(|(node, _)| node).collect();
        route.reverse();
        route
    }

    pub fn found(&self) -> Option<Found> {
        self.ending().and_then(Ending::found)
    }

    /// The path that the search found, in the graph's own nodes.
    pub fn path(&self) -> Vec<Node> {
        let Some(Found { node, .. }) = self.found() else { return Vec::new() };
        let mut path = self.route(node, self.len());
        path.extend(self.beyond_meeting().map(|(node, _)| node));
        path
    }

    /// The same, with each node's distance from the start.
    pub fn measured_path(&self) -> Vec<(Node, Length)> {
        let Some(Found { node, .. }) = self.found() else { return Vec::new() };
        let mut path: Vec<_> = self.ancestry(node, self.len()).collect();
        path.reverse();
        path.extend(self.beyond_meeting());
        path
    }

    /// The part of the path that the front from the goal found.
    pub fn beyond_meeting(&self) -> impl Iterator<Item = (Node, Length)> {
        let meeting = self.found().and_then(|found| Some((self.twin(found.node)?, found.cost)));
        meeting.into_iter().flat_map(move |(twin, cost)| {
            let rest = self.ancestry(twin, self.len()).skip(1);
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

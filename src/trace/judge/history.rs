//! The lines that a log has given each node so far, as lists linked through one array.

use super::{Taken, Tolerance};
use crate::search::Node;

/// How many of a node's distances are tried, beside its least. It bounds the work for a line.
const RECALLED: usize = 32;

/// Steps are stored plus one, so that memory which is never touched means "none".
pub(super) struct History {
    /// By node: its latest step, and the first with its least distance.
    nodes: Vec<[u32; 2]>,
    /// By step: the last step that gave its node another distance.
    previous: Vec<u32>,
}

fn step_of(stored: u32) -> Option<usize> {
    (stored as usize).checked_sub(1)
}

impl History {
    pub fn new(nodes: usize, steps: usize) -> Self {
        Self { nodes: vec![[0; 2]; nodes], previous: Vec::with_capacity(steps) }
    }

    /// Takes in the next line, and says whether it is its node's least so far.
    #[inline]
    pub fn push(&mut self, log: &[Taken]) -> bool {
        let step = self.previous.len();
        let Taken { node, distance } = log[step];
        let [latest, least] = &mut self.nodes[node as usize];
        self.previous.push(*latest);
        if step_of(*latest).is_none_or(|latest| log[latest].distance != distance) {
            *latest = step as u32 + 1;
        }
        let is_least = step_of(*least).is_none_or(|least| distance < log[least].distance);
        if is_least {
            *least = step as u32 + 1;
        }
        is_least
    }

    #[inline]
    pub fn least(&self, node: Node) -> Option<usize> {
        step_of(self.nodes[node as usize][1])
    }

    /// A step that took `node` at `distance`.
    #[inline]
    pub fn find(
        &self,
        log: &[Taken],
        node: Node,
        distance: f64,
        tolerance: Tolerance,
    ) -> Option<usize> {
        // Both ends of the move are rounded.
        let fits =
            |step: &usize| (log[*step].distance - distance).abs() <= 1.5 * tolerance.at(distance);
        let least = self.least(node)?;
        if fits(&least) || distance < log[least].distance {
            return Some(least).filter(fits);
        }
        let latest = step_of(self.nodes[node as usize][0]);
        std::iter::successors(latest, |&step| step_of(self.previous[step]))
            .take(RECALLED)
            .find(fits)
    }
}

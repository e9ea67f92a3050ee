//! A query's ends. There may be several of each: all starts are queued before the first step, and
//! the first goal to be taken ends the search.

use super::{Batch, Cost, Found, Graph, Length, Node, Query};
use std::sync::Arc;

/// Both lists are sorted by node.
pub(crate) struct ManyEnds {
    /// Each with its distance, which no path from another start may beat.
    starts: Vec<(Node, Cost)>,
    goals: Vec<Node>,
}

impl<G: Graph> Query<G> {
    /// Sets the ends to sorted lists that are not empty. The estimate must hold for the nearest goal.
    pub(crate) fn set_ends(&mut self, starts: Vec<(Node, Cost)>, goals: Vec<Node>) {
        ((self.start, self.start_cost), self.goal) = (starts[0], Some(goals[0]));
        self.many = (starts.len() + goals.len() > 2).then(|| Arc::new(ManyEnds { starts, goals }));
    }

    pub(crate) fn starts(&self) -> impl Iterator<Item = (Node, Cost)> {
        let others = self.many.as_ref().map_or(&[][..], |many| &many.starts[1..]);
        [(self.start, self.start_cost)].into_iter().chain(others.iter().copied())
    }

    pub(crate) fn goals(&self) -> impl Iterator<Item = Node> + Clone {
        let many = self.many.as_ref().filter(|_| self.goal.is_some());
        many.map_or(self.goal.as_slice(), |many| &many.goals).iter().copied()
    }

    #[inline]
    pub(crate) fn is_goal(&self, node: Node) -> bool {
        match &self.many {
            None => Some(node) == self.goal,
            Some(many) => self.goal.is_some() && many.goals.binary_search(&node).is_ok(),
        }
    }

    /// The nodes that are queued before the first step, with their distances.
    pub(crate) fn sources(&self) -> impl Iterator<Item = (Node, Cost)> {
        let goals = self.goals().filter(|_| self.is_two_way());
        self.starts().chain(goals.map(|goal| (self.twin(goal), 0)))
    }

    /// The distance of `node`, if it is one of the [`sources`](Self::sources).
    #[inline]
    pub(crate) fn source_cost(&self, node: Node) -> Option<Cost> {
        match &self.many {
            _ if self.is_backward(node) => self.is_goal(self.twin(node)).then_some(0),
            None => (node == self.start).then_some(self.start_cost),
            Some(many) => {
                let at = many.starts.binary_search_by_key(&node, |start| start.0).ok()?;
                Some(many.starts[at].1)
            }
        }
    }

    /// The goal with the least `distance`.
    pub(crate) fn nearest_goal(&self, distance: impl Fn(Node) -> Option<Length>) -> Option<Found> {
        let reached = self.goals().filter_map(|node| Some(Found { cost: distance(node)?, node }));
        reached.min_by_key(|found| found.cost)
    }

    /// The batch of `nodes`, cut short after the first goal unless two fronts are to meet.
    #[inline(always)]
    pub(crate) fn batch<'a>(&self, key: Cost, nodes: &'a [Node]) -> Batch<'a> {
        let goal = match self.many {
            _ if self.is_two_way() => None,
            None => self.goal,
            Some(ref many) => self.first_goal_among(nodes, &many.goals),
        };
        Batch::until(goal, key, nodes)
    }

    #[inline(never)]
    fn first_goal_among(&self, nodes: &[Node], goals: &[Node]) -> Option<Node> {
        /// A cell has up to this many states, and scanning for each beats looking up every node.
        const FEW: usize = 4;
        if goals.len() <= FEW && !goals.iter().any(|goal| nodes.contains(goal)) {
            return None;
        }
        nodes.iter().copied().find(|&node| self.is_goal(node))
    }
}

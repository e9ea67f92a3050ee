//! A recorded search, and the steps, labels and routes that follow from the record.

use super::frontier::FrontierIndex;
use super::record::Record;
use super::settled::Settled;
use super::{Batch, Cost, Found, Graph, NEVER, Node, Query};
use serde::Serialize;
use std::sync::OnceLock;

/// One settled node.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify), tsify(rename = "Settled"))]
pub struct Step<P> {
    /// How many steps came before this one.
    pub index: usize,
    /// What was settled.
    pub place: P,
    /// Its distance from the start or, if `backward`, to the goal.
    pub distance: f64,
    /// The place before it on its route. A start has none.
    pub parent: Option<P>,
    /// Whether the step belongs to a bidirectional search's front from the goal.
    pub backward: bool,
}

/// A node's best known distance.
#[derive(Clone, Copy)]
pub(crate) struct Label {
    pub distance: Cost,
    /// The step that offered it; `None` for a source.
    pub offered_by: Option<u32>,
}

/// A recorded search. Any step can be read in time that does not depend on the run's length.
///
/// Methods that take `taken` describe the state after that many steps. The first question about
/// a step, as opposed to the cost or length, builds an index of 4 bytes a node.
///
/// ```
/// # use pathscope::{Grid, Options, Point};
/// let run = Grid::parse("19\n11")?.search(&Options::default())?;
/// assert_eq!(run.cost(), Some(2.0));
/// assert_eq!(run.step(2).unwrap().parent, Some(Point { x: 0, y: 1 }));
/// assert_eq!(run.path().len(), 3);
/// # Ok::<(), pathscope::Error>(())
/// ```
pub struct Run<G: Graph> {
    pub(crate) query: Query<G>,
    pub(crate) found: Option<Found>,
    record: Record,
    /// How many steps relaxed their edges: all but a final one that settled the goal.
    pub(super) expanded: u32,
    settled: OnceLock<Settled>,
    pub(super) frontier_index: OnceLock<FrontierIndex>,
}

impl<G: Graph> Run<G> {
    pub(super) fn new(query: Query<G>, expected_steps: usize) -> Self {
        let record = Record::with_capacity(expected_steps);
        let (settled, frontier_index) = Default::default();
        Self { query, found: None, record, expanded: 0, settled, frontier_index }
    }

    #[inline(always)]
    pub(super) fn push(&mut self, batch: &Batch) {
        if let Some(settled) = self.settled.get_mut() {
            settled.mark(self.record.order.len(), batch.nodes);
            self.frontier_index.take();
        }
        self.record.push(batch.key, batch.nodes);
        self.expanded = self.len() as u32 - u32::from(batch.ends_at_goal);
        if batch.ends_at_goal {
            self.found = self.query.goal.map(|node| Found { cost: batch.key, node });
        }
    }

    /// What was searched for.
    pub fn query(&self) -> &Query<G> {
        &self.query
    }

    /// The number of steps. A finished run has at least one.
    #[expect(clippy::len_without_is_empty, reason = "a finished run is never empty")]
    pub fn len(&self) -> usize {
        self.record.order.len()
    }

    /// The cost of a cheapest path, or `None` if there is no path.
    pub fn cost(&self) -> Option<f64> {
        self.found.map(|found| self.query.distance(found.cost))
    }

    /// The step that the iterator yields after `index` others.
    #[inline]
    pub fn step(&self, index: usize) -> Option<Step<G::Place>> {
        let node = *self.record.order.get(index)?;
        Some(Step {
            index,
            place: self.query.place(node),
            distance: self.query.distance(self.distance_of(index)),
            parent: self.parent(node, index).map(|parent| self.query.place(parent)),
            backward: self.query.is_backward(node),
        })
    }

    /// The places that step `index` was the first to reach, each with the distance it offered.
    pub fn discovered(&self, index: usize) -> Vec<(G::Place, f64)> {
        let mut discovered = Vec::new();
        self.each_discovered(index, |place, distance| discovered.push((place, distance)));
        discovered
    }

    pub(crate) fn each_discovered(&self, index: usize, mut visit: impl FnMut(G::Place, f64)) {
        let Some(&node) = self.record.order.get(index) else { return };
        let distance = self.distance_of(index);
        self.query.edges_from(node, |next, cost| {
            if self.settled_at(next) > index as u32 && self.queued_after(next) == index as u32 + 1 {
                visit(self.query.place(next), self.query.distance(distance + cost));
            }
        });
    }

    /// A cheapest path from start to goal, or nothing if there is none.
    pub fn path(&self) -> Vec<G::Place> {
        self.path_nodes().into_iter().map(|node| self.query.place(node)).collect()
    }

    /// How many steps it takes to settle a node at `distance` or beyond.
    pub fn steps_to_distance(&self, distance: f64) -> Option<usize> {
        let least = (distance * self.query.graph.unit() as f64).ceil() as Cost;
        (0..self.len()).position(|step| self.distance_of(step) >= least).map(|step| step + 1)
    }

    pub(crate) fn path_nodes(&self) -> Vec<Node> {
        let Some(Found { node, .. }) = self.found else { return Vec::new() };
        let mut path = self.route_to(node, self.len());
        if self.query.is_two_way() {
            let rest = self.ancestors(self.query.twin(node), self.len()).skip(1);
            path.extend(rest.map(|node| self.query.original(node)));
        }
        path
    }

    /// The best known route from a source to `node`.
    pub(crate) fn route_to(&self, node: Node, taken: usize) -> Vec<Node> {
        let mut route: Vec<Node> = self.ancestors(node, taken).collect();
        route.reverse();
        route
    }

    /// `node`, its parent, and so on back to a source.
    pub(crate) fn ancestors(&self, node: Node, taken: usize) -> impl Iterator<Item = Node> {
        std::iter::successors(Some(node), move |&node| self.parent(node, taken))
    }

    #[inline]
    pub(crate) fn parent(&self, node: Node, taken: usize) -> Option<Node> {
        Some(self.node_of(self.label(node, taken)?.offered_by? as usize))
    }

    /// The best offer that `node` has had, or `None` if it has not been discovered.
    #[inline]
    pub(crate) fn label(&self, node: Node, taken: usize) -> Option<Label> {
        if let Some(distance) = self.query.source_cost(node) {
            return Some(Label { distance, offered_by: None });
        }
        let settled = self.settled();
        let before = settled.at(node).min(self.expanded).min(taken.min(self.len()) as u32);
        let mut best = (Cost::MAX, NEVER);
        self.query.edges_to(node, |source, cost| {
            let step = settled.at(source);
            if step < before {
                let distance = self.key_of(step as usize) - self.query.estimate(source);
                best = best.min((distance + cost, step));
            }
        });
        (best.1 != NEVER).then_some(Label { distance: best.0, offered_by: Some(best.1) })
    }

    /// How many steps are taken before `node` is first queued, or [`NEVER`].
    #[inline]
    pub(crate) fn queued_after(&self, node: Node) -> u32 {
        if self.query.source_cost(node).is_some() {
            return 0;
        }
        let (settled, mut first) = (self.settled(), NEVER);
        self.query.edges_to(node, |source, _| first = first.min(settled.at(source)));
        self.queued_by(first)
    }

    /// The same for a node whose first neighbour to settle does so at `step`.
    #[inline]
    pub(super) fn queued_by(&self, step: u32) -> u32 {
        if step < self.expanded { step + 1 } else { NEVER }
    }

    pub(crate) fn node_of(&self, step: usize) -> Node {
        self.record.order[step]
    }

    pub(crate) fn key_of(&self, step: usize) -> Cost {
        self.record.key(step)
    }

    #[inline]
    pub(crate) fn distance_of(&self, step: usize) -> Cost {
        self.key_of(step) - self.query.estimate(self.node_of(step))
    }

    /// The final distance of `node`, if it ever settles.
    pub(crate) fn distance_to(&self, node: Node) -> Option<Cost> {
        let step = self.settled_at(node);
        (step != NEVER).then(|| self.distance_of(step as usize))
    }

    #[inline]
    pub(crate) fn settled_at(&self, node: Node) -> u32 {
        self.settled().at(node)
    }

    #[inline]
    pub(crate) fn settled(&self) -> &Settled {
        self.settled.get_or_init(|| {
            let mut settled = Settled::new(self.query.node_count());
            settled.mark(0, &self.record.order);
            settled
        })
    }
}

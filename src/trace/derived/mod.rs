//! The derived form of a trace: only the order in which nodes settled, and each batch's key.
//!
//! Parents, tentative distances and the frontier follow from those. A node's label after `k` steps
//! is the best offer among its neighbours that settled before `k`. So every question about a past
//! step is answered directly, and going backwards costs what going forwards does.

mod frontier;
mod record;
mod settled;

use super::{Label, Sample};
use crate::search::{Batch, Cost, Entry, Graph, Length, NEVER, Node, Query};
use frontier::{FrontierIndex, Tally};
use record::Record;
use settled::Settled;
use std::sync::OnceLock;

/// Keys never fall, so a table this long gives any step's key closely enough to colour it.
const KEY_SAMPLES: usize = 4096;

pub(super) struct Derived {
    record: Record,
    /// How many steps relaxed their edges: all but a final one that settled the goal.
    expanded: u32,
    tally: Tally,
    settled: OnceLock<Settled>,
    frontier: OnceLock<FrontierIndex>,
    rough_keys: OnceLock<Box<[f32; KEY_SAMPLES]>>,
}

impl Derived {
    pub fn with_capacity(steps: usize) -> Self {
        let (tally, settled, frontier, rough_keys) = Default::default();
        let record = Record::with_capacity(steps);
        Self { record, expanded: 0, tally, settled, frontier, rough_keys }
    }

    #[inline(always)]
    pub fn push<G: Graph>(&mut self, query: &Query<G>, batch: &Batch) {
        let first = self.len();
        self.record.push(batch.key, batch.nodes);
        if let Some(open) = batch.open {
            self.tally.note(first, open);
        }
        self.catch_up(query.node_count(), first, batch.ends_at_goal);
    }

    pub fn push_entries(&mut self, node_count: usize, entries: &[Entry], ends_at_goal: bool) {
        let first = self.len();
        self.record.push_entries(entries);
        self.catch_up(node_count, first, ends_at_goal);
    }

    /// Takes in the steps from `first` on.
    #[inline(always)]
    fn catch_up(&mut self, node_count: usize, first: usize, ends_at_goal: bool) {
        self.expanded = self.len() as u32 - u32::from(ends_at_goal);
        if let Some(settled) = self.settled.get_mut() {
            settled.catch_up(node_count, &self.record.order, first);
            (self.frontier, self.rough_keys) = Default::default();
        }
    }

    /// Gives back the room that was set aside for steps that never came.
    pub fn shrink(&mut self) {
        self.record.shrink();
    }

    #[inline(always)]
    pub fn len(&self) -> usize {
        self.record.order.len()
    }

    #[inline]
    pub fn node(&self, step: usize) -> Node {
        self.record.order[step]
    }

    #[inline]
    pub fn expansion<G: Graph>(&self, query: &Query<G>, step: usize) -> (Node, Length) {
        let node = self.node(step);
        (node, (self.record.key(step) - query.estimate(node)) as Length)
    }

    pub fn last_key(&self) -> Length {
        self.len().checked_sub(1).map_or(0, |last| self.record.key(last) as Length)
    }

    /// A key only falls until its node settles, and one that never settles is no less than the last.
    pub fn least_key<G: Graph>(&self, query: &Query<G>, node: Node) -> Length {
        match self.settled(query).at(node) {
            NEVER => self.last_key(),
            step => self.record.key(step as usize) as Length,
        }
    }

    #[inline]
    pub fn final_distance<G: Graph>(&self, query: &Query<G>, node: Node) -> Option<Length> {
        let step = self.settled(query).at(node);
        (step != NEVER).then(|| self.expansion(query, step as usize).1)
    }

    /// The best offer that `node` has had.
    #[inline]
    pub fn label<G: Graph>(&self, query: &Query<G>, node: Node, taken: usize) -> Option<Label> {
        let (settled, taken) = (self.settled(query), taken.min(self.len()) as u32);
        let is_closed = settled.at(node) < taken;
        if let Some(cost) = query.source_cost(node) {
            return Some(Label { distance: cost as Length, offered_by: None, since: 0, is_closed });
        }
        let before = settled.at(node).min(self.expanded).min(taken);
        let mut best = (Cost::MAX, NEVER);
        query.edges_to(node, |source, cost| {
            let step = settled.at(source);
            if step < before {
                let distance = self.record.key(step as usize) - query.estimate(source);
                best = best.min((distance + cost, step));
            }
        });
        let (distance, step) = (best.0 as Length, best.1);
        (step != NEVER).then(|| Label {
            distance,
            offered_by: Some(step),
            since: step + 1,
            is_closed,
        })
    }

    pub fn each_discovered<G: Graph>(
        &self,
        query: &Query<G>,
        step: usize,
        mut visit: impl FnMut(Node, Length),
    ) {
        let ((node, distance), settled) = (self.expansion(query, step), self.settled(query));
        query.edges_from(node, |next, cost| {
            if settled.at(next) > step as u32 && self.queued_after(query, next) == step as u32 + 1 {
                visit(next, distance + cost as Length);
            }
        });
    }

    /// How many steps are taken before `node` is first queued, or [`NEVER`].
    #[inline]
    fn queued_after<G: Graph>(&self, query: &Query<G>, node: Node) -> u32 {
        if query.source_cost(node).is_some() {
            return 0;
        }
        let (settled, mut first) = (self.settled(query), NEVER);
        query.edges_to(node, |source, _| first = first.min(settled.at(source)));
        self.queued_by(first)
    }

    /// The same for a node whose first neighbour to settle does so at `step`.
    #[inline]
    fn queued_by(&self, step: u32) -> u32 {
        if step < self.expanded { step + 1 } else { NEVER }
    }

    #[inline]
    pub fn settled<G: Graph>(&self, query: &Query<G>) -> &Settled {
        self.settled.get_or_init(|| Settled::of(query.node_count(), &self.record.order))
    }

    #[inline]
    pub fn sample<'a, G: Graph>(
        &self,
        query: &Query<G>,
        per_length: f32,
        nodes: impl Iterator<Item = (Node, &'a mut Sample)>,
    ) {
        let shift = self.len().div_ceil(KEY_SAMPLES).next_power_of_two().trailing_zeros();
        let settled = self.settled(query);
        let keys = self.rough_keys.get_or_init(|| {
            let key = |sample: usize| self.record.key((sample << shift).min(self.len() - 1));
            Box::new(std::array::from_fn(|sample| key(sample) as Length as f32))
        });
        for (node, sample) in nodes {
            let step = settled.at(node);
            if step < sample.step {
                let key = keys[(step >> shift) as usize % KEY_SAMPLES];
                let distance = key - query.estimate(node) as Length as f32;
                *sample = Sample { step, shade: (distance * per_length) as u8 };
            }
        }
    }
}

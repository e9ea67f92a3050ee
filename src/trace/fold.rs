//! Several states of a search on one site of the picture.
//!
//! A city has a state for each number of tickets, and a cell one for each front. States are stored
//! in layers, so state `n` is on site `n % sites`.

use super::{Inspection, Label, Sample, Trace};
use crate::search::{NEVER, Node};

/// A trace, seen site by site.
#[derive(Clone, Copy)]
pub(crate) struct Fold<'a> {
    pub trace: &'a dyn Trace,
    sites: Node,
}

impl<'a> Fold<'a> {
    pub fn new(trace: &'a dyn Trace, sites: usize) -> Self {
        Self { trace, sites: sites as Node }
    }

    pub fn layers(self) -> u32 {
        self.trace.node_count() as Node / self.sites
    }

    #[inline]
    pub fn site(self, state: Node) -> Node {
        if state < self.sites { state } else { state % self.sites }
    }

    pub fn layer(self, state: Node) -> u32 {
        state / self.sites
    }

    pub fn states(self, site: Node) -> impl Iterator<Item = Node> + use<> {
        (site..self.trace.node_count() as Node).step_by(self.sites as usize)
    }

    /// The states of a site that have been reached after `taken` steps.
    pub fn labels(self, site: Node, taken: usize) -> impl Iterator<Item = (Node, Label)> + use<'a> {
        self.states(site).filter_map(move |state| Some((state, self.trace.label(state, taken)?)))
    }

    /// The state that stands for a site where only one can: the nearest, and a closed one if any is.
    pub fn leader(self, site: Node, taken: usize) -> Option<(Node, Label)> {
        self.labels(site, taken).min_by_key(|(_, label)| (!label.is_closed, label.distance))
    }

    /// Inspects each state of a site that the search ever reaches or, if there is none, the first.
    pub fn inspect<P>(
        self,
        site: Node,
        taken: usize,
        place: &dyn Fn(Node) -> P,
    ) -> Vec<Inspection<P>> {
        let mut states: Vec<Node> = self.labels(site, usize::MAX).map(|(state, _)| state).collect();
        states.extend(states.is_empty().then_some(site));
        states.into_iter().map(|state| self.trace.inspect(state, taken, place)).collect()
    }

    /// The first step that expands any state of a site, or `NEVER`.
    pub fn first_expansion(self, site: Node) -> u32 {
        self.states(site).map(|state| self.trace.first_expansion(state)).min().unwrap_or(NEVER)
    }

    /// Samples each of `sites`, moved on by `offset`, by its first state to be expanded.
    pub fn sample(self, sites: &[Node], offset: Node, samples: &mut [Sample]) {
        samples.fill(Sample { step: NEVER, shade: 0 });
        self.states(0).for_each(|layer| self.trace.sample(sites, layer + offset, samples));
    }
}

//! A run as a [`Trace`]: each question goes to the query, or to whichever form the run has.

use super::run::{Form, Labels};
use super::{Label, Run, Sample, Trace, Turn};
use crate::search::{Algorithm, Ending, Graph, Length, Node, Sites, measure};

impl<G: Graph> Trace for Run<G> {
    fn algorithm(&self) -> Algorithm {
        self.query.algorithm
    }

    fn ends(&self) -> (Node, Option<Node>) {
        (self.query.start, self.query.goal)
    }

    fn all_ends(&self) -> [Vec<Node>; 2] {
        [self.query.starts().map(|(start, _)| start).collect(), self.query.goals().collect()]
    }

    fn node_count(&self) -> usize {
        self.query.node_count()
    }

    #[inline]
    fn twin(&self, node: Node) -> Option<Node> {
        self.query.is_two_way().then(|| self.query.twin(node))
    }

    fn sites(&self) -> &dyn Sites {
        (self.query.sites)(&self.query.graph)
    }

    #[inline]
    fn measure(&self, length: Length) -> f64 {
        self.transcript_unit()
            .map_or_else(|| self.query.measure(length), |unit| measure(length, unit))
    }

    fn estimate(&self, node: Node) -> Length {
        self.query.estimate(node) as Length
    }

    fn weight(&self) -> f64 {
        self.query.weight
    }

    fn reopens(&self) -> bool {
        self.query.reopens()
    }

    fn key(&self, node: Node, distance: Length) -> Length {
        self.query.key(node, distance)
    }

    fn measure_key(&self, key: Length) -> f64 {
        if self.transcript_unit().is_some() {
            self.measure(key)
        } else {
            self.query.measure_key(key)
        }
    }

    fn turn(&self, node: Node, taken: usize) -> Option<Turn> {
        match &self.form {
            Form::Logged(log) if self.algorithm().goes_in_rounds() => log.turn(node, taken),
            _ => None,
        }
    }

    fn settling(&self, node: Node) -> u32 {
        match &self.form {
            Form::Logged(log) if log.transcript_unit.is_none() => log.last_expansion(node),
            _ => self.first_expansion(node),
        }
    }

    fn len(&self) -> usize {
        self.len()
    }

    fn ending(&self) -> Option<Ending> {
        self.ending
    }

    #[inline]
    fn expansion(&self, step: usize) -> (Node, Length) {
        match &self.form {
            Form::Derived(derived) => derived.expansion(&self.query, step),
            Form::Logged(log) => log.expansion(step),
            Form::Linked(linked) => (linked.links[step].node, linked.links[step].distance),
        }
    }

    #[inline]
    fn parent_step(&self, step: usize) -> Option<u32> {
        match &self.form {
            Form::Derived(derived) => {
                derived.label(&self.query, derived.node(step), step)?.offered_by
            }
            Form::Logged(log) => log.parent_step(step),
            Form::Linked(linked) => linked.parent_step(step),
        }
    }

    fn relaxed(&self, step: usize) -> Vec<(Node, Length)> {
        if let Form::Linked(linked) = &self.form {
            return linked.relaxed(&self.query, step);
        }
        let mut edges = Vec::new();
        let took_goal = step + 1 == self.len() && matches!(self.ending, Some(Ending::Goal(_)));
        if !took_goal && self.transcript_unit().is_none() {
            let (node, _) = self.expansion(step);
            self.query.edges_from(node, |next, cost| edges.push((next, self.query.length(cost))));
        }
        edges
    }

    fn jumped_over(&self, parent: Node, child: Node) -> Vec<(Node, Length)> {
        let query = &self.query;
        if !query.is_backward(parent) {
            return (query.passes_over)(&query.graph, parent, child);
        }
        // The front from the goal follows each edge from its head to its tail.
        let (tail, head) = (query.twin(child), query.twin(parent));
        let mut whole = 0;
        query.edges_from(tail, |next, cost| {
            whole = if next == head { query.length(cost) } else { whole }
        });
        let over = (query.passes_over)(&query.graph, tail, head).into_iter().rev();
        over.map(|(node, length)| (query.twin(node), whole - length)).collect()
    }

    fn label(&self, node: Node, taken: usize) -> Option<Label> {
        match self.labels() {
            Labels::Derived(derived) => derived.label(&self.query, node, taken),
            Labels::Logged(log) => log.label(node, taken),
        }
    }

    fn first_expansion(&self, node: Node) -> u32 {
        match self.labels() {
            Labels::Derived(derived) => derived.settled(&self.query).at(node),
            Labels::Logged(log) => log.first_expansion(node),
        }
    }

    fn least_key(&self, node: Node) -> Length {
        match self.labels() {
            Labels::Derived(derived) => derived.least_key(&self.query, node),
            Labels::Logged(_) => Length::MIN,
        }
    }

    fn open_nodes(&self, taken: usize) -> Vec<Node> {
        let taken = taken.min(self.len()) as u32;
        match self.labels() {
            Labels::Derived(derived) => derived.open_nodes(&self.query, taken),
            Labels::Logged(log) => log.open_nodes(taken),
        }
    }

    fn open_counts(&self) -> &[(usize, usize)] {
        match self.labels() {
            Labels::Derived(derived) => derived.open_counts(&self.query),
            Labels::Logged(log) => log.open_counts(),
        }
    }

    fn farthest(&self) -> Length {
        let expanded = match self.labels() {
            Labels::Derived(derived) => derived.last_key(),
            Labels::Logged(log) => log.farthest(),
        };
        let found = self.ending.and_then(Ending::found);
        expanded.max(found.map_or(0, |found| found.cost)).max(1)
    }

    fn sample(&self, nodes: &[Node], offset: Node, samples: &mut [Sample]) {
        let per_length = f32::from(u8::MAX) / self.farthest() as f32;
        let nodes = nodes.iter().map(|node| node + offset).zip(samples);
        match self.labels() {
            Labels::Derived(derived) => derived.sample(&self.query, per_length, nodes),
            Labels::Logged(log) => log.sample(per_length, nodes),
        }
    }
}

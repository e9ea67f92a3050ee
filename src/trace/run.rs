//! A recorded search as its users see it: in places, and in distances of their own unit.

use super::best::Best;
use super::derived::Derived;
use super::linked::Linked;
use super::{Explanation, Export, Inspection, Log, Queued, Trace};
use crate::error::Result;
use crate::search::{Cost, Ending, Graph, Length, Node, Query};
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

impl<P> Step<P> {
    #[inline]
    pub(crate) fn of<T: Trace + ?Sized>(
        trace: &T,
        index: usize,
        place: impl Fn(Node) -> P,
    ) -> Self {
        let (node, distance) = trace.expansion(index);
        Self {
            index,
            place: place(node),
            distance: trace.measure(distance),
            parent: trace.parent_step(index).map(|step| place(trace.expansion(step as usize).0)),
            backward: trace.is_backward(node),
        }
    }
}

/// What a search found, without its steps.
#[derive(Clone, Debug, PartialEq)]
pub struct Route<P> {
    /// The path's cost, or `None` if there is no path.
    pub cost: Option<f64>,
    /// The places from start to goal, or nothing.
    pub path: Vec<P>,
    /// Whether the algorithm was [sure](Run::is_exact) to find a cheapest path.
    pub is_exact: bool,
    /// Whether there is a path, and it is proved cheapest.
    pub is_cheapest: bool,
    /// The [least cost](Run::best_cost) of any path.
    pub best_cost: Option<f64>,
    /// The places round a cycle of negative cost, if the start reaches one.
    pub negative_cycle: Option<Vec<P>>,
}

impl<P> Route<P> {
    pub(crate) fn map<Q>(self, place: impl Fn(P) -> Q) -> Route<Q> {
        let Self { cost, path, is_exact, is_cheapest, best_cost, negative_cycle } = self;
        let places = |list: Vec<P>| list.into_iter().map(&place).collect();
        let (path, negative_cycle) = (places(path), negative_cycle.map(places));
        Route { cost, path, is_exact, is_cheapest, best_cost, negative_cycle }
    }
}

pub(super) enum Form {
    Derived(Derived),
    Logged(Log),
    Linked(Linked),
}

/// What answers a question about a node, as opposed to one about a step.
pub(super) enum Labels<'a> {
    Derived(&'a Derived),
    Logged(&'a Log),
}

/// A recorded search. Any step can be read in time that does not depend on the run's length.
///
/// Methods that take `taken` describe the state after that many steps. The first question about
/// a step, as opposed to the cost or length, builds an index of at most 4 bytes a node.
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
    pub(super) query: Query<G>,
    pub(super) form: Form,
    pub(super) ending: Option<Ending>,
    pub(super) best: OnceLock<Best>,
}

impl<G: Graph> Run<G> {
    pub(super) fn new(query: Query<G>, form: Form) -> Self {
        Self { query, form, ending: None, best: OnceLock::new() }
    }

    /// Another program's search, from a [`Log::transcript`]. Its answer is its distance of the goal.
    pub(crate) fn of_transcript(query: Query<G>, log: Log) -> Self {
        let found = query.nearest_goal(|node| Some(log.label(node, log.len())?.distance));
        let ending = Some(Ending::Exhausted(found));
        Self { ending, ..Self::new(query, Form::Logged(log)) }
    }

    #[inline]
    pub(super) fn transcript_unit(&self) -> Option<Length> {
        if let Form::Logged(log) = &self.form { log.transcript_unit } else { None }
    }

    #[inline]
    pub(super) fn labels(&self) -> Labels<'_> {
        match &self.form {
            Form::Derived(derived) => Labels::Derived(derived),
            Form::Logged(log) => Labels::Logged(log),
            Form::Linked(linked) => Labels::Logged(linked.log(&self.query)),
        }
    }

    pub(super) fn end(&mut self, ending: Ending) {
        self.ending = Some(ending);
        if let Form::Derived(derived) = &mut self.form {
            derived.shrink();
        }
    }

    pub(crate) fn trace(&self) -> &(dyn Trace + '_) {
        self
    }

    /// What was searched for.
    pub fn query(&self) -> &Query<G> {
        &self.query
    }

    /// The graph that was searched.
    pub fn graph(&self) -> &G {
        &self.query.graph
    }

    /// The number of steps. A finished run has at least one.
    #[expect(clippy::len_without_is_empty, reason = "a finished run is never empty")]
    #[inline]
    pub fn len(&self) -> usize {
        match &self.form {
            Form::Derived(derived) => derived.len(),
            Form::Logged(log) => log.len(),
            Form::Linked(linked) => linked.links.len(),
        }
    }

    /// The cost of the path that was found, which [may not be cheapest](Self::is_cheapest). It is
    /// `None` if there is no path, or the start reaches a negative cycle.
    pub fn cost(&self) -> Option<f64> {
        Some(self.measure(self.found_length()?))
    }

    /// The same, exactly, in the graph's own units, unless it is negative.
    pub fn whole_cost(&self) -> Option<Cost> {
        self.found_length()?.try_into().ok()
    }

    /// The path that was found from start to goal, or nothing if there is no [cost](Self::cost).
    pub fn path(&self) -> Vec<G::Place> {
        self.found_length().map_or(Vec::new(), |_| self.places(self.trace().path()))
    }

    /// The cost and the path together.
    pub fn route(&self) -> Route<G::Place> {
        Route {
            cost: self.cost(),
            path: self.path(),
            is_exact: self.is_exact(),
            is_cheapest: self.is_cheapest(),
            best_cost: self.best_cost(),
            negative_cycle: self.negative_cycle(),
        }
    }

    /// The distance from the start to `node`, in the graph's own units. It is `None` unless the
    /// search settled that node, as [`Query::everything`] does with all that can be reached. It is
    /// sure to be the least only if the run [is exact](Self::is_exact). Jump point search
    /// settles only the jump points of its path.
    pub fn distance_to(&self, node: Node) -> Result<Option<Cost>> {
        Ok(self.settled_cost(self.checked(node)?))
    }

    /// The route that gives `node` that distance, or nothing.
    pub fn route_to(&self, node: Node) -> Result<Vec<G::Place>> {
        let is_settled = self.final_distance(self.checked(node)?).is_some();
        Ok(if is_settled { self.places(self.trace().route(node, self.len())) } else { Vec::new() })
    }

    /// [`distance_to`](Self::distance_to) for a node that is known to be in the graph.
    pub(crate) fn settled_cost(&self, node: Node) -> Option<Cost> {
        self.final_distance(node)?.try_into().ok()
    }

    pub(crate) fn final_distance(&self, node: Node) -> Option<Length> {
        match &self.form {
            Form::Derived(derived) => derived.final_distance(&self.query, node),
            Form::Logged(log) => log
                .label(node, log.len())
                .filter(|label| label.is_closed && !self.has_negative_cycle())
                .map(|label| label.distance),
            // A jump point that is off the path may have been reached by a detour.
            Form::Linked(_) => self.trace().found_ancestry().find(|on| on.0 == node).map(|on| on.1),
        }
    }

    /// The step that the iterator yields after `index` others.
    #[inline]
    pub fn step(&self, index: usize) -> Option<Step<G::Place>> {
        (index < self.len()).then(|| Step::of(self, index, |node| self.query.place(node)))
    }

    /// The places that step `index` was the first to reach, each with the distance it offered.
    pub fn discovered(&self, index: usize) -> Vec<(G::Place, f64)> {
        let mut discovered = Vec::new();
        self.each_discovered(index, |place, distance| discovered.push((place, distance)));
        discovered
    }

    pub(crate) fn each_discovered(&self, index: usize, mut visit: impl FnMut(G::Place, f64)) {
        let visit = |node, distance| visit(self.query.place(node), self.measure(distance));
        match self.labels() {
            _ if index >= self.len() => {}
            Labels::Derived(derived) => derived.each_discovered(&self.query, index, visit),
            Labels::Logged(log) => log.each_discovered(index, visit),
        }
    }

    /// Explains step `index`.
    pub fn explain(&self, index: usize) -> Option<Explanation<G::Place>> {
        self.trace().explain(index, &|node| self.query.place(node))
    }

    /// One node after `taken` steps, with its history.
    pub fn inspect_node(&self, node: Node, taken: usize) -> Result<Inspection<G::Place>> {
        Ok(self.trace().inspect(self.checked(node)?, taken, &|node| self.query.place(node)))
    }

    /// The places that are discovered but not settled, in no particular order.
    pub fn frontier(&self, taken: usize) -> Vec<G::Place> {
        self.places(self.open_nodes(taken))
    }

    /// Pairs of `taken` and the frontier's size then, about evenly spread from start to end.
    pub fn frontier_sizes(&self) -> &[(usize, usize)] {
        self.open_counts()
    }

    /// The first `count` nodes of the queue, in the order in which it would give them up.
    pub fn queue_head(&self, taken: usize, count: usize) -> Vec<Queued<G::Place>> {
        let open = self.open_nodes(taken);
        self.trace().queue_head(&open, taken, count, &|node| self.query.place(node))
    }

    /// How many steps it takes to settle a node at `distance` or beyond.
    pub fn steps_to_distance(&self, distance: f64) -> Option<usize> {
        self.trace().steps_to_distance(distance)
    }

    /// The run as a file, in pieces, so that a large one need not be held whole.
    ///
    /// ```
    /// # use pathscope::{Export, Grid, Options};
    /// let run = Grid::parse("12")?.search(&Options::default())?;
    /// assert_eq!(run.export(Export::Path).collect::<String>(), "x,y,cost,distance\n0,0,1,0\n1,0,2,2\n");
    /// # Ok::<(), pathscope::Error>(())
    /// ```
    pub fn export(&self, kind: Export) -> impl ExactSizeIterator<Item = String> {
        let trace = self.trace();
        (0..trace.export_chunks(kind)).map(move |chunk| trace.export_chunk(kind, chunk))
    }

    fn checked(&self, node: Node) -> Result<Node> {
        if self.query.has(node) { Ok(node) } else { Err(self.query.bad_node(node).into()) }
    }

    fn places(&self, nodes: Vec<Node>) -> Vec<G::Place> {
        nodes.into_iter().map(|node| self.query.place(node)).collect()
    }
}

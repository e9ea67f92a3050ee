//! Searching a graph by the names of its nodes.

use super::decimal::Decimal;
use super::draft::ByNode;
use super::{Graph, GraphCause};
use crate::error::{Result, quoted};
use crate::search::{
    self, Algorithm, BestFirst, Cost, Estimate, Inspection, Length, Node, Query, Route, Run,
    Search, Sites,
};
use crate::trace::Fold;
use serde::Deserialize;
use std::collections::BTreeMap;
use std::sync::Arc;

/// What to search for. Anything left out comes from the graph.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
#[serde(default)]
pub struct GraphOptions {
    /// Dijkstra or, if an edge is negative, Bellman-Ford, unless given.
    pub algorithm: Option<Algorithm>,
    /// What A* multiplies its estimate by, from 0 to 1,000. Above 1 it may miss the cheapest path.
    pub weight: Option<f64>,
    /// The name of the node where the path starts.
    pub start: Option<String>,
    /// The name of the node where it ends.
    pub goal: Option<String>,
    /// Estimates for A* and greedy search, in place of any others. A node that is left out has 0.
    #[cfg_attr(feature = "bindings", tsify(type = "Record<string, number>"))]
    pub estimates: Option<BTreeMap<String, f64>>,
}

/// A [`Graph`] with its estimates, as the search sees it. Its places are its nodes.
#[derive(Clone)]
pub struct SearchedGraph {
    graph: Graph,
    /// Estimates may have more decimal places than weights, and then weights are scaled to match.
    places: u16,
    scale: Length,
    estimates: Option<Arc<ByNode<Decimal>>>,
    is_reversed: bool,
}

pub(super) fn checked_estimate(
    name: &str,
    estimate: Option<Decimal>,
) -> std::result::Result<Decimal, GraphCause> {
    let is_allowed = |estimate: &Decimal| (0.0..=1e15).contains(&estimate.value());
    estimate.filter(is_allowed).ok_or_else(|| GraphCause::BadEstimate { found: quoted(name) })
}

impl Graph {
    /// Starts a lazy search. Its places are nodes, which [`name`](Self::name) turns into names.
    pub fn steps(&self, options: &GraphOptions) -> Result<Search<SearchedGraph>> {
        self.steps_preferring(options, &[])
    }

    /// The same, but a best-first search gives each tie to the node that comes first in `ties`.
    pub(crate) fn steps_preferring(
        &self,
        options: &GraphOptions,
        ties: &[Node],
    ) -> Result<Search<SearchedGraph>> {
        let query = self.query(options)?;
        query.check_algorithm()?;
        if ties.is_empty() || query.is_two_way() || query.algorithm.goes_in_rounds() {
            return Ok(Search::new(query));
        }
        Ok(Search::walking(BestFirst::new(&query).preferring(ties), query))
    }

    /// Runs a search to its end, recording every step.
    ///
    /// ```
    /// use pathscope::network::{Graph, GraphOptions};
    ///
    /// let graph = Graph::parse("A -> B 1\nB -> C -3\nC -> B 2")?;
    /// let run = graph.search(&GraphOptions::default())?;
    /// assert_eq!((run.cost(), run.negative_cycle()), (None, Some(vec![1, 2])));
    /// # Ok::<(), pathscope::Error>(())
    /// ```
    pub fn search(&self, options: &GraphOptions) -> Result<Run<SearchedGraph>> {
        self.steps(options)?.try_finish()
    }

    /// A path by name and its cost, without keeping the steps.
    pub fn route(&self, options: &GraphOptions) -> Result<Route<String>> {
        Ok(self.search(options)?.route().map(|node| self.name(node).into_owned()))
    }

    pub(crate) fn query(&self, options: &GraphOptions) -> Result<Query<SearchedGraph>> {
        let end = |name: &Option<String>, default| {
            name.as_ref().map_or(Ok(default), |name| self.node(name))
        };
        let (start, goal) = (end(&options.start, self.start())?, end(&options.goal, self.goal())?);
        let algorithm = options.algorithm.unwrap_or(self.default_algorithm());
        let estimates = self.own_estimates(options, goal)?.filter(|_| algorithm.is_informed());
        let is_loose = || self.plane().is_some_and(|plane| !plane.is_consistent);
        let trust = match estimates {
            Some(_) => Estimate::Unchecked,
            None if algorithm.is_informed() && is_loose() => Estimate::Admissible,
            None => Estimate::Consistent,
        };
        let mut query =
            prepared(Query::new(SearchedGraph::new(self, estimates), start, goal, algorithm));
        query.trust = trust;
        Ok(query.weighted(options.weight.unwrap_or(1.0)))
    }

    /// Dijkstra or, if an edge is negative, Bellman-Ford.
    pub fn default_algorithm(&self) -> Algorithm {
        if self.has_negative_edge() { Algorithm::BellmanFord } else { Algorithm::Dijkstra }
    }

    /// The text's estimates are for its own goal, or for any node to which they give 0.
    fn own_estimates(&self, options: &GraphOptions, goal: Node) -> Result<Option<ByNode<Decimal>>> {
        let Some(given) = &options.estimates else {
            let written = &self.0.draft.estimates;
            let fits = goal == self.goal() || self.estimate(goal) == Some(0.0);
            return Ok((fits && written.values().next().is_some()).then(|| written.clone()));
        };
        let mut estimates = ByNode::default();
        for (name, &estimate) in given {
            estimates.set(self.node(name)?, Some(checked_estimate(name, Decimal::of(estimate))?));
        }
        Ok(Some(estimates))
    }
}

fn prepared(mut query: Query<SearchedGraph>) -> Query<SearchedGraph> {
    query.bias = query.graph.bias() as Cost;
    query.sites = |graph| graph;
    query
}

impl SearchedGraph {
    fn new(graph: &Graph, estimates: Option<ByNode<Decimal>>) -> Self {
        /// A finer unit would leave no room for a weighted key or a large estimate.
        const MOST_ESTIMATE_PLACES: u16 = 9;
        let wanted =
            estimates.iter().flat_map(ByNode::values).map(|estimate| estimate.places).max();
        let places = wanted
            .unwrap_or(0)
            .min(MOST_ESTIMATE_PLACES)
            .clamp(graph.0.places, graph.0.most_places);
        let scale = Length::pow(10, (places - graph.0.places).into());
        Self {
            graph: graph.clone(),
            places,
            scale,
            estimates: estimates.map(Arc::new),
            is_reversed: false,
        }
    }

    /// The graph itself, with its names.
    pub fn named(&self) -> &Graph {
        &self.graph
    }

    /// Whether A*'s estimates are a teacher's own, rather than straight lines or 0.
    pub fn has_own_estimates(&self) -> bool {
        self.estimates.is_some()
    }

    pub(super) fn reversed(&self) -> Self {
        Self { is_reversed: !self.is_reversed, ..self.clone() }
    }

    /// Asks for the true distance of every node that `start` reaches.
    pub(crate) fn everything_from(self, start: Node) -> Query<Self> {
        let algorithm = self.graph.default_algorithm();
        let mut query = prepared(Query::everything(self, start));
        query.algorithm = algorithm;
        query
    }

    #[inline]
    fn bias(&self) -> Length {
        -self.graph.0.least * self.scale
    }

    #[inline(always)]
    fn edges(&self, node: Node, outgoing: bool, mut visit: impl FnMut(Node, Cost)) {
        let (arcs, bias) = (&self.graph.0.arcs, self.bias());
        let row =
            if outgoing == self.is_reversed { arcs.incoming(node) } else { arcs.outgoing(node) };
        for &(other, weight) in row {
            visit(other, (weight * self.scale + bias) as Cost);
        }
    }
}

/// Where an edge is negative, these costs are all raised by the same amount. The queries that
/// [`Graph`] makes take it off again.
impl search::Graph for SearchedGraph {
    type Place = Node;

    fn node_count(&self) -> usize {
        self.graph.node_count()
    }

    fn place(&self, node: Node) -> Node {
        node
    }

    #[inline(always)]
    fn edges_from(&self, node: Node, visit: impl FnMut(Node, Cost)) {
        self.edges(node, true, visit);
    }

    #[inline(always)]
    fn edges_to(&self, node: Node, visit: impl FnMut(Node, Cost)) {
        self.edges(node, false, visit);
    }

    #[inline]
    fn lower_bound(&self, from: Node, to: Node) -> Cost {
        match &self.estimates {
            Some(estimates) => {
                estimates.get(from).map_or(0, |own| own.in_units(self.places) as Cost)
            }
            None => self.graph.plane().map_or(0, |plane| plane.estimate(from, to)),
        }
    }

    fn unit(&self) -> Cost {
        Cost::pow(10, self.places.into())
    }
}

/// A name as one field of CSV.
pub(super) fn csv_field(name: &str) -> String {
    // A spreadsheet would run such a cell as a formula.
    let is_formula =
        name.starts_with(['=', '+', '-', '@', '\t', '\r']) && Decimal::parse(name).is_none();
    if is_formula || name.contains([',', ';', '"', '\t', '\n', '\r']) || name.trim() != name {
        ["\"", if is_formula { "'" } else { "" }, &name.replace('"', "\"\""), "\""].concat()
    } else {
        name.into()
    }
}

impl Sites for SearchedGraph {
    fn columns(&self) -> &'static str {
        if self.graph.is_in_degrees() { "node,lon,lat" } else { "node" }
    }

    fn write_name(&self, text: &mut String, node: Node) {
        *text += &csv_field(&self.graph.name(node));
        if self.graph.is_in_degrees() {
            let place = self.graph.coordinates(node).map(|[lon, lat]| format!(",{lon},{lat}"));
            *text += place.as_deref().unwrap_or(",,");
        }
    }

    fn label(&self, node: Node) -> Option<String> {
        Some(self.graph.name(node).into_owned())
    }

    fn is_decimal(&self) -> bool {
        true
    }

    fn position(&self, node: Node) -> Option<[f64; 2]> {
        /// About 10 m to a unit, so that a node's square is the size of a crossing.
        const UNITS_PER_DEGREE: f64 = 1e4;
        let scale = if self.graph.is_in_degrees() { UNITS_PER_DEGREE } else { 1.0 };
        Some(self.graph.plane()?.positions[node as usize].map(|coordinate| coordinate * scale))
    }
}

impl Run<SearchedGraph> {
    /// One node after `taken` steps, with its history. In a bidirectional search it is the node as
    /// the first front to settle it sees it or, if neither does, the first to reach it.
    pub fn inspect(&self, name: &str, taken: usize) -> Result<Inspection<Node>> {
        Ok(Inspection::foremost(self.inspect_fronts(name, taken)?))
    }

    /// The same, once for each front that ever reaches the node.
    pub fn inspect_fronts(&self, name: &str, taken: usize) -> Result<Vec<Inspection<Node>>> {
        let graph = self.graph().named();
        let fold = Fold::new(self, graph.node_count());
        Ok(fold.inspect(graph.node(name)?, taken, &|node| self.query().place(node)))
    }
}

//! What the page is told of a solved graph.

use super::{Network, Pane, found};
use crate::network::{EstimateReport, GraphFormat, GraphLogSummary, Omission};
use crate::paint::{Plan, closed};
use crate::search::{Algorithm, Node};
use crate::session::Failure;
use serde::Serialize;

/// The most names of a path or a cycle, and the most faults of each kind, that the page lists.
const MOST_NAMES: usize = 12;
const MOST_FAULTS: usize = 4;

/// A node, and where it is in the world.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
pub struct Site {
    pub name: String,
    pub at: [f64; 2],
    /// Its longitude and latitude.
    pub degrees: Option<[f64; 2]>,
    /// The one that the text gives it.
    pub estimate: Option<f64>,
}

impl Site {
    pub(super) fn of(plan: &Plan, node: Node) -> Self {
        let at = plan.to_world(plan.layout.positions()[node as usize]);
        let graph = plan.graph();
        let degrees = graph.coordinates(node).filter(|_| graph.is_in_degrees());
        Self { name: graph.name(node).into(), at, degrees, estimate: graph.estimate(node) }
    }
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
pub struct NetworkRun {
    pub algorithm: Algorithm,
    pub length: usize,
    /// Pairs of a step and the frontier's size then.
    pub sizes: Vec<(usize, usize)>,
    /// The cost that it ends with.
    pub found: Option<f64>,
}

/// Where A*'s estimates come from.
#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum EstimateSource {
    Own,
    Straight,
    Zero,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct NetworkScene {
    pub node_count: usize,
    pub edge_count: usize,
    pub format: GraphFormat,
    pub passed_over: Vec<Omission>,
    pub weight_name: Option<String>,
    pub weight_choices: Vec<String>,
    /// Whether the text left the direction of its edges open.
    pub needs_direction: bool,
    /// Whether most edges are one-way.
    pub is_directed: bool,
    pub has_coordinates: bool,
    pub has_negative_edge: bool,
    /// Whether it is small enough for a table and for practice.
    pub is_for_class: bool,
    pub size: [f64; 2],
    /// Every node, if the graph can be edited.
    pub sites: Option<Vec<Site>>,
    pub start: Site,
    pub goal: Site,
    /// The least cost, unless there is no path or there is a negative cycle.
    pub cost: Option<f64>,
    pub has_cycle: bool,
    /// The first names along the cheapest path or round the cycle, and how many edges that has.
    pub route: Vec<String>,
    pub route_edges: usize,
    pub runs: Vec<NetworkRun>,
    /// If a search on show has estimates.
    pub estimates: Option<EstimateSource>,
    /// The first few faults of a teacher's estimates, and how many there are in all.
    pub faults: Option<(EstimateReport, usize)>,
    pub log: Option<GraphLogSummary>,
    pub log_refusal: Option<Failure>,
}

impl NetworkScene {
    pub(super) fn of(network: &Network) -> Self {
        let (plan, graph) = (&*network.plan, network.graph());
        let best = network.best.as_ref().expect("the work is done");
        let ((start, goal), cycle) = (best.trace().ends(), best.negative_cycle());
        let route = cycle.clone().map_or_else(|| best.path(), closed);
        let describe = |Pane { run, .. }: &Pane| NetworkRun {
            algorithm: run.trace().algorithm(),
            length: run.len(),
            sizes: run.frontier_sizes().to_vec(),
            found: found(run),
        };
        let informed = network
            .panes
            .iter()
            .map(|pane| &pane.run)
            .find(|run| run.trace().algorithm().is_informed());
        let first_faults = |EstimateReport { too_high, inconsistent }: &EstimateReport| {
            let first = EstimateReport {
                too_high: too_high.iter().take(MOST_FAULTS).cloned().collect(),
                inconsistent: inconsistent.iter().take(MOST_FAULTS).cloned().collect(),
            };
            (first, too_high.len() + inconsistent.len())
        };
        Self {
            node_count: graph.node_count(),
            edge_count: graph.edges().len(),
            format: graph.format(),
            passed_over: graph.passed_over().to_vec(),
            weight_name: graph.weight_name().map(Into::into),
            weight_choices: graph.weight_choices().into_iter().map(Into::into).collect(),
            needs_direction: graph.needs_direction(),
            is_directed: 2 * graph.edges().filter(|edge| edge.directed).count()
                > graph.edges().len(),
            has_coordinates: graph.coordinates(start).is_some(),
            has_negative_edge: graph.has_negative_edge(),
            is_for_class: best.is_for_class(),
            size: plan.size,
            sites: graph
                .is_editable()
                .then(|| graph.nodes().map(|node| Site::of(plan, node)).collect()),
            start: Site::of(plan, start),
            goal: Site::of(plan, goal.unwrap_or(start)),
            cost: best.cost(),
            has_cycle: cycle.is_some(),
            route_edges: route.len().saturating_sub(1),
            route: route.iter().take(MOST_NAMES).map(|&node| graph.name(node).into()).collect(),
            runs: network.panes.iter().map(describe).collect(),
            estimates: informed.map(|run| match run.graph().has_own_estimates() {
                true => EstimateSource::Own,
                false if graph.nodes().any(|node| run.trace().estimate(node) > 0) => {
                    EstimateSource::Straight
                }
                false => EstimateSource::Zero,
            }),
            faults: network.faults.as_ref().map(first_faults),
            log: network.replay().map(|replay| GraphLogSummary::clone(replay)),
            log_refusal: network.replay.as_ref().and_then(|replay| replay.as_ref().err().cloned()),
        }
    }
}

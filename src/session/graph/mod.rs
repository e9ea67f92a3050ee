//! A graph: its answer, and one or two searches of it, or a program's log.
//!
//! The text is the whole graph. An edit is a request, whose reply is the text of the next problem.

mod input;
mod picture;
mod requests;
mod scene;

pub use input::GraphInput;
pub use picture::{NetworkFacts, NetworkLook};
pub use requests::{NetworkReply, NetworkRequest};
pub use scene::NetworkScene;

use super::{Attempt, Failure, Files, Frame, STEPS_PER_SLICE, Session, ShownSearch, Source};
use crate::network::{EstimateReport, Graph, GraphOptions, GraphReplay, SearchedGraph};
use crate::paint::{GraphPainter, Plan, Surface, closed};
use crate::search::{Algorithm, Node, Run, Search};
use serde::Deserialize;
use std::rc::Rc;

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
pub struct NetworkProblem {
    pub input: GraphInput,
    /// The graph's own end stands in for a name that it does not have.
    #[serde(default)]
    pub start: Option<String>,
    #[serde(default)]
    pub goal: Option<String>,
    #[serde(default)]
    pub algorithm: Option<Algorithm>,
    /// A second search, to show beside the first.
    #[serde(default)]
    pub versus: Option<Algorithm>,
    #[serde(default)]
    pub weight: Option<f64>,
    /// In practice mode, the nodes that the student has taken. Ties go their way.
    #[serde(default)]
    pub practice: Option<Vec<String>>,
    /// A program's log, to show in place of the searches.
    #[serde(default)]
    pub log: Option<Source>,
}

struct Pane {
    run: Rc<Run<SearchedGraph>>,
    painter: GraphPainter,
    /// What is drawn against the run at its end: a negative cycle, or a path that beats its own.
    rival: Vec<Node>,
}

pub struct Network {
    problem: NetworkProblem,
    plan: Rc<Plan>,
    /// With the ends that are in force.
    options: GraphOptions,
    /// Last first.
    waiting: Vec<Search<SearchedGraph>>,
    panes: Vec<Pane>,
    /// An exact search, which gives the answer.
    best: Option<Rc<Run<SearchedGraph>>>,
    /// What is wrong with a teacher's estimates, if a search on show uses them.
    faults: Option<EstimateReport>,
    log: Option<Rc<str>>,
    replay: Option<Attempt<GraphReplay>>,
}

impl Network {
    fn graph(&self) -> &Graph {
        self.plan.graph()
    }

    fn replay(&self) -> Option<&GraphReplay> {
        self.replay.as_ref()?.as_ref().ok()
    }

    fn show(&mut self, run: Rc<Run<SearchedGraph>>) {
        run.frontier_sizes();
        let painter = GraphPainter::new(&self.plan, run.trace());
        self.panes.push(Pane { run, painter, rival: Vec::new() });
    }

    /// Finds the true answer, and what each search must be shown against.
    fn judge(&mut self) -> Attempt<()> {
        let best = match self.panes.iter().find(|pane| pane.run.is_exact()) {
            Some(pane) => pane.run.clone(),
            None => Rc::new(self.graph().search(&self.options)?),
        };
        let shows_searches = self.replay().is_none();
        for Pane { run, rival, .. } in self.panes.iter_mut().filter(|_| shows_searches) {
            *rival = match best.negative_cycle() {
                Some(cycle) => closed(cycle),
                None if found(run) != best.cost() => best.path(),
                None => Vec::new(),
            };
        }
        let is_informed = |pane: &Pane| pane.run.trace().algorithm().is_informed();
        if self.panes.iter().any(|pane| is_informed(pane) && pane.run.graph().has_own_estimates()) {
            self.faults = Some(self.graph().check_estimates(&self.options)?);
        }
        self.best = Some(best);
        Ok(())
    }
}

/// The cost that a search ends with, whether or not that means anything.
fn found(run: &Run<SearchedGraph>) -> Option<f64> {
    Some(run.trace().measure(run.trace().found()?.cost))
}

impl Session for Network {
    const KIND: &'static str = "graph";
    type Problem = NetworkProblem;
    type Scene = NetworkScene;
    type Look = NetworkLook;
    type Facts = NetworkFacts;
    type Request = NetworkRequest;
    type Reply = NetworkReply;

    fn open(problem: NetworkProblem, files: &Files, previous: Option<&Self>) -> Attempt<Self> {
        let plan =
            problem.input.open(files, previous.map(|old| (&old.problem.input, &old.plan)))?;
        let graph = plan.graph();
        let known = |name: &Option<String>| name.clone().filter(|name| graph.find(name).is_some());
        let options = GraphOptions {
            start: known(&problem.start),
            goal: known(&problem.goal),
            ..Default::default()
        };
        let log = match (&problem.log, previous.filter(|old| old.problem.log == problem.log)) {
            (_, Some(old)) => old.log.clone(),
            (source, None) => {
                source.as_ref().map(|source| source.text(files)).transpose()?.map(Rc::from)
            }
        };
        let replay = log.as_ref().map(|log| graph.replay(log, &options).map_err(Failure::from));

        let ties: Vec<Node> =
            problem.practice.iter().flatten().filter_map(|name| graph.find(name)).collect();
        let begin = |algorithm: Option<Algorithm>| {
            let weight = problem.weight.filter(|_| algorithm == Some(Algorithm::AStar));
            graph.steps_preferring(&GraphOptions { algorithm, weight, ..options.clone() }, &ties)
        };
        let mut waiting = Vec::new();
        if !matches!(replay, Some(Ok(_))) {
            let versus = problem.versus.filter(|_| problem.practice.is_none());
            waiting.extend(versus.map(|versus| begin(Some(versus))).transpose()?);
            waiting.push(begin(problem.algorithm)?);
        }
        let (panes, best, faults) = Default::default();
        Ok(Self { problem, plan, options, waiting, panes, best, faults, log, replay })
    }

    fn work(&mut self) -> Attempt<Option<f64>> {
        if let Some(mut search) = self.waiting.pop() {
            let steps = search.recorded().len();
            if search.record_until(steps + STEPS_PER_SLICE) {
                self.waiting.push(search);
                return Ok(Some((steps as f64 / self.graph().node_count() as f64).min(1.0)));
            }
            self.show(Rc::new(search.try_finish()?));
        } else if let Some(replay) = self.replay().filter(|_| self.panes.is_empty()) {
            self.show(replay.run().clone());
        } else if self.best.is_none() {
            self.judge()?;
        } else {
            return Ok(None);
        }
        Ok(Some(1.0))
    }

    fn scene(&self) -> NetworkScene {
        NetworkScene::of(self)
    }

    fn paint(&mut self, surface: &dyn Surface, frame: &Frame, look: &NetworkLook) -> NetworkFacts {
        self.picture(surface, frame, look)
    }

    fn search(&self, pane: usize, _taken: usize) -> Option<ShownSearch<'_>> {
        Some(ShownSearch { trace: self.panes.get(pane)?.run.trace(), offset: 0 })
    }

    fn ask(&self, request: NetworkRequest) -> Attempt<NetworkReply> {
        self.answer(request)
    }
}

//! A program's log of a search on a graph, judged line by line as a grid's is.

mod reading;
mod world;

use super::{Graph, GraphCause, GraphOptions, SearchedGraph};
use crate::error::Result;
use crate::search::{Node, Query, Run};
use crate::trace::Log;
use crate::trace::judge::{ExactWorld, FaultCause, Judgement, MAX_LOG_LINES, World};
use reading::Reading;
use serde::Serialize;
use std::rc::Rc;
use world::Roads;

/// The first line of a log that no right program would print.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
pub struct GraphFault {
    /// The line of the text, from 1.
    pub line: u32,
    /// The step of the replay's run, from 0.
    pub step: usize,
    /// The name of the node that it takes.
    pub node: String,
    /// The distance that it gives that node, if the log has distances.
    pub found: Option<f64>,
    /// The true distance, unless no route leads there.
    pub expected: Option<f64>,
    /// The mistakes that fit the whole log. On a graph an illegal move goes against a one-way edge,
    /// and a missed move follows two-way edges in one direction only.
    pub causes: Vec<FaultCause>,
}

/// All that was found in a log, as plain data.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct GraphLogSummary {
    /// The first fault, if there is one.
    pub fault: Option<GraphFault>,
    /// The field of a line, from 1, that was read as the node.
    pub node_field: usize,
    /// The same for the distance. Without one, the log is judged by its order.
    pub distance_field: Option<usize>,
    /// Whether the log numbers the nodes from 0, where the graph does so from 1.
    pub from_zero: bool,
    /// How many lines were used.
    pub used: usize,
    /// How many others are not blank.
    pub passed_over: usize,
    /// How many lines are wrong.
    pub wrong_lines: usize,
    /// How many nodes are too far at the log's end, but might yet have been corrected.
    pub tentative: usize,
    /// Whether the log takes the goal.
    pub reaches_goal: bool,
}

/// Another program's search of a graph. Its fields are those of its [`GraphLogSummary`].
pub struct GraphReplay {
    summary: GraphLogSummary,
    run: Rc<Run<SearchedGraph>>,
    lines: Vec<u32>,
    judgement: Judgement<Roads>,
}

impl Graph {
    /// Reads a program's log, with a line for each node that it took from its queue, and judges it.
    ///
    /// ```
    /// use pathscope::network::{Graph, GraphOptions};
    ///
    /// let graph = Graph::parse("A -> B 5\nA -> C 1\nC -> B 1")?;
    /// let replay = graph.replay("pop A 0\npop B 5\npop C 1", &GraphOptions::default())?;
    /// let fault = replay.fault.as_ref().unwrap();
    /// assert_eq!((fault.line, fault.node.as_str(), fault.expected), (2, "B", Some(2.0)));
    /// # Ok::<(), pathscope::Error>(())
    /// ```
    pub fn replay(&self, log: &str, options: &GraphOptions) -> Result<GraphReplay> {
        let count = reading::lines(log).take(MAX_LOG_LINES + 1).count();
        if count > MAX_LOG_LINES {
            return Err(GraphCause::LongNodeLog.into());
        }
        let roads = Roads::new(self, options)?;
        let reading = Reading::choose(self, &roads, log).ok_or(GraphCause::NoNodeLog)?;
        let (lines, taken) = reading.read_all(self, &roads, log);
        let used = lines.iter().filter(|&&line| line > 0).count();
        if used == 0 {
            return Err(GraphCause::NoNodeLog.into());
        }
        let mut judgement = reading.judge(&roads, taken);
        let causes = judgement.find_causes().list;
        let fault = judgement.first_fault().map(|step| GraphFault {
            line: lines[step],
            step,
            node: self.name(judgement.log[step].node).into(),
            found: judgement.has_distances.then_some(judgement.log[step].distance),
            expected: roads.true_distance(judgement.log[step].node),
            causes,
        });
        let summary = GraphLogSummary {
            fault,
            node_field: reading.node + 1,
            distance_field: reading.distance.map(|field| field + 1),
            from_zero: reading.from_zero,
            used,
            passed_over: count - used,
            wrong_lines: judgement.wrong_lines(),
            tentative: judgement.tentative,
            reaches_goal: judgement.least_step(roads.target()).is_some(),
        };
        Ok(GraphReplay { summary, run: Rc::new(transcribe(&judgement)), lines, judgement })
    }
}

impl GraphReplay {
    /// The program's search. Each line that was used is a step.
    pub fn run(&self) -> &Rc<Run<SearchedGraph>> {
        &self.run
    }

    /// The line of the text, from 1, that each step comes from; 0 for a start that is not printed.
    pub fn lines(&self) -> &[u32] {
        &self.lines
    }

    /// For each step, its distance less the true one if the line is wrong, and otherwise 0.
    pub fn errors(&self) -> &[f32] {
        &self.judgement.errors
    }

    /// What a right program would give a node.
    pub fn true_distance(&self, node: Node) -> Option<f64> {
        self.judgement.world.true_distance(Some(node).filter(|&node| self.run.query().has(node))?)
    }

    /// A cheapest route to the node of the first fault.
    pub(crate) fn true_route(&self) -> Vec<Node> {
        let node = self.judgement.first_fault().map(|step| self.judgement.log[step].node);
        node.and_then(|node| self.judgement.world.truth().route_to(node).ok()).unwrap_or_default()
    }
}

impl std::ops::Deref for GraphReplay {
    type Target = GraphLogSummary;

    fn deref(&self) -> &GraphLogSummary {
        &self.summary
    }
}

fn transcribe(judgement: &Judgement<Roads>) -> Run<SearchedGraph> {
    let (world, graph) = (&judgement.world, judgement.world.truth().graph());
    let mut query = Query::new(graph.clone(), world.source(), world.target(), Default::default());
    query.sites = world.truth().query().sites;
    let mut log =
        Log::transcript(query.node_count(), judgement.log.iter().map(|line| line.distance));
    for (step, line) in judgement.log.iter().enumerate() {
        log.transcribe(line.node, line.distance, judgement.parent(step));
    }
    Run::of_transcript(query, log)
}

//! A step of a graph's searches: its picture, and all that the panels say of it.

use super::{Network, Pane};
use crate::network::{Exercise, StepTable};
use crate::paint::{GraphLook, Pen, Surface};
use crate::search::Node;
use crate::session::facts::Instant;
use crate::session::{Frame, LogLine, SearchFacts, ShownSearch};
use serde::{Deserialize, Serialize};

#[derive(Clone, Default, Deserialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
#[serde(default, rename_all = "camelCase")]
pub struct NetworkLook {
    pub selected: Option<String>,
    pub hovered: Option<String>,
    pub selected_edge: Option<usize>,
    /// A node that is being moved, and where it is.
    pub dragged: Option<(String, [f64; 2])>,
    pub decimal_comma: bool,
    /// The pane whose table is on show.
    pub table: Option<usize>,
}

#[derive(Default, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct NetworkFacts {
    /// One for each pane.
    pub searches: Vec<SearchFacts<String>>,
    /// Whether the nodes are drawn as discs.
    pub is_figure: bool,
    pub table: Option<StepTable>,
    /// In practice mode, the answers for the next step.
    pub exercise: Option<Exercise>,
    /// With them, the nodes that have been taken.
    pub earlier: Vec<String>,
    pub log_line: Option<LogLine>,
}

impl Network {
    pub(super) fn picture(
        &mut self,
        surface: &dyn Surface,
        frame: &Frame,
        look: &NetworkLook,
    ) -> NetworkFacts {
        let (plan, graph, mut facts) = (&*self.plan, self.plan.graph(), NetworkFacts::default());
        let [selected, hovered] =
            [&look.selected, &look.hovered].map(|name| graph.find(name.as_ref()?));
        let faults = self.faults.iter();
        let too_high = faults
            .clone()
            .flat_map(|report| &report.too_high)
            .filter_map(|high| graph.find(&high.node));
        let edges = faults.flat_map(|report| &report.inconsistent);
        let edges = edges.filter_map(|edge| Some([graph.find(&edge.from)?, graph.find(&edge.to)?]));
        // Only a figure shows them.
        const MOST_FAULTS: usize = 1000;
        let (too_high, inconsistent): (Vec<Node>, Vec<_>) =
            (too_high.take(MOST_FAULTS).collect(), edges.take(MOST_FAULTS).collect());
        let replay = self.replay.as_ref().and_then(|replay| replay.as_ref().ok());
        let has_cycle = self.best.as_ref().is_some_and(|best| best.negative_cycle().is_some());

        for (Pane { run, painter, rival }, &view) in self.panes.iter_mut().zip(&frame.panes) {
            let (trace, taken) = (run.trace(), frame.taken.min(run.len()));
            let (open, is_informed) = (&trace.open_nodes(taken), trace.algorithm().is_informed());
            let at_fault = replay.filter(|replay| {
                replay.fault.as_ref().is_some_and(|fault| fault.step + 1 == taken)
            });
            let true_route = at_fault.map(|replay| replay.true_route());
            let drawing = GraphLook {
                taken,
                open,
                reveal: frame.reveal,
                tree: frame.tree,
                selected,
                hovered,
                selected_edge: look.selected_edge,
                dragged: look
                    .dragged
                    .as_ref()
                    .and_then(|(name, at)| Some((graph.find(name)?, *at))),
                too_high: if is_informed { &too_high } else { &[] },
                inconsistent: if is_informed { &inconsistent } else { &[] },
                rival: true_route.as_deref().unwrap_or(if taken == run.len() {
                    rival
                } else {
                    &[]
                }),
                hides_path: has_cycle,
                errors: replay.map_or(&[], |replay| replay.errors()),
                decimal_comma: look.decimal_comma,
            };
            painter.paint(&Pen::new(surface, view), &frame.palette, plan, trace, &drawing);

            if look.table == Some(facts.searches.len()) {
                facts.table = run.table(taken);
            }
            facts.is_figure = painter.is_figure();
            facts.exercise = self.problem.practice.as_ref().and_then(|_| run.exercise(taken));
            let earlier = 0..if facts.exercise.is_some() { taken } else { 0 };
            facts.earlier = earlier.map(|step| run.name(trace.expansion(step).0)).collect();
            facts.log_line = replay.zip(taken.checked_sub(1)).map(|(replay, step)| LogLine {
                line: replay.lines()[step],
                expected: replay.true_distance(trace.expansion(step).0),
                is_wrong: replay.errors()[step] != 0.0,
            });
            let now = Instant {
                taken,
                open,
                queue: frame.queue,
                site_count: graph.node_count(),
                selected,
            };
            facts
                .searches
                .push(ShownSearch { trace, offset: 0 }.facts(&now, &|node| run.name(node)));
        }
        facts
    }
}

//! What the panels say of a search. It is read from the trace and the step that were painted.

use crate::search::{Algorithm, Ending, Explanation, Export, Inspection, Node, Queued};
use crate::trace::{Fold, Trace};
use serde::Serialize;

/// Why a search ends at this step.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum SearchEnd {
    Goal,
    /// Twice the least distance in the queue is no less than the best meeting.
    Met,
    Exhausted,
    NegativeCycle,
}

/// The cheapest path on which two fronts have met.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
pub struct Meeting<P> {
    pub place: P,
    pub cost: f64,
}

/// What varies between searches by one algorithm.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
pub struct SearchTerms {
    /// What the estimate is multiplied by.
    pub weight: f64,
    /// Whether a node that has left the queue may go back in.
    pub reopens: bool,
}

/// One search as of the step painted.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct SearchFacts<P> {
    pub algorithm: Algorithm,
    pub terms: SearchTerms,
    /// The timeline's step at which this search begins.
    pub offset: usize,
    /// The steps that it has taken.
    pub settled: usize,
    pub frontier: usize,
    pub queue: Vec<Queued<P>>,
    pub explanation: Option<Explanation<P>>,
    /// Each state of the selected site.
    pub inspections: Vec<Inspection<P>>,
    /// Whether any of them is in the queue.
    pub selected_open: bool,
    pub meeting: Option<Meeting<P>>,
    pub ending: Option<SearchEnd>,
}

/// A step of a program's log.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct LogLine {
    pub line: u32,
    /// The true distance of its node.
    pub expected: Option<f64>,
    pub is_wrong: bool,
}

/// A trace on the timeline.
#[derive(Clone, Copy)]
pub struct ShownSearch<'a> {
    pub(crate) trace: &'a dyn Trace,
    /// The timeline's step at which it begins.
    pub(crate) offset: usize,
}

/// The moment at which a search is described.
pub(crate) struct Instant<'a> {
    pub taken: usize,
    pub open: &'a [Node],
    /// How many entries of the queue to report; none while the explanation is closed.
    pub queue: usize,
    pub site_count: usize,
    pub selected: Option<Node>,
}

impl ShownSearch<'_> {
    pub(crate) fn facts<P>(self, now: &Instant, place: &dyn Fn(Node) -> P) -> SearchFacts<P> {
        let (trace, taken) = (self.trace, now.taken);
        let ending = trace.ending().filter(|_| taken == trace.len()).map(|ending| match ending {
            Ending::Goal(_) => SearchEnd::Goal,
            Ending::Met(_) => SearchEnd::Met,
            Ending::Exhausted(_) => SearchEnd::Exhausted,
            Ending::NegativeCycle => SearchEnd::NegativeCycle,
        });
        // The reason for an ending quotes the head of the queue.
        let queue = now.queue.max(usize::from(ending.is_some()));
        let meeting = (queue > 0).then(|| trace.best_meeting(now.open, taken)).flatten();
        let fold = Fold::new(trace, now.site_count);
        let inspect = |site| fold.inspect(site, taken, place);
        SearchFacts {
            algorithm: trace.algorithm(),
            terms: SearchTerms { weight: trace.weight(), reopens: trace.reopens() },
            offset: self.offset,
            settled: taken,
            frontier: now.open.len(),
            queue: trace.queue_head(if queue > 0 { now.open } else { &[] }, taken, queue, place),
            explanation: taken.checked_sub(1).and_then(|step| trace.explain(step, place)),
            inspections: now.selected.map(inspect).unwrap_or_default(),
            selected_open: now
                .selected
                .is_some_and(|site| now.open.iter().any(|&node| fold.site(node) == site)),
            meeting: meeting
                .map(|found| Meeting { place: place(found.node), cost: trace.measure(found.cost) }),
            ending,
        }
    }

    /// The first step of the timeline whose distance, as the panels print it, is this or more.
    pub fn step_at_distance(self, distance: f64) -> Option<usize> {
        const HALF_LAST_DIGIT: f64 = 0.005;
        Some(self.offset + self.trace.steps_to_distance(distance - HALF_LAST_DIGIT)?)
    }

    /// One piece of an export, with the share of the whole that it completes.
    pub fn export(self, kind: Export, chunk: usize) -> (String, f64) {
        let count = self.trace.export_chunks(kind).max(1);
        (self.trace.export_chunk(kind, chunk.min(count - 1)), (chunk + 1) as f64 / count as f64)
    }
}

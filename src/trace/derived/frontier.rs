//! The frontier at any step. A node is on it from the step that queues it to the one that settles it.
//!
//! In general that takes an index of every node's span. But where keys rise by little along an edge,
//! only the last few batches can have queued what is open, and the queue has already said its sizes.

use super::Derived;
use crate::search::{BLOCK, Graph, NEVER, Node, Query, SHORT_RISE};
use crate::trace::spans::{EMPTY, Span, SpanIndex};
use crate::trace::{COUNT_SAMPLES, count_interval};

/// A shorter run is indexed in no time, and its few batches would give a coarse chart.
const FEWEST_TALLIED_STEPS: usize = 1 << 15;

/// Pairs of `taken` and the frontier's size then, at the starts of batches. They thin out as the run
/// grows, so a long one keeps only some thousands.
#[derive(Default)]
pub(super) struct Tally(Vec<(u32, u32)>);

impl Tally {
    #[inline(always)]
    pub fn note(&mut self, taken: usize, open: usize) {
        let last = self.0.last().map(|last| last.0 as usize);
        if last.is_none_or(|last| taken > last + last / (2 * COUNT_SAMPLES)) {
            self.0.push((taken as u32, open as u32));
        }
    }

    /// The first pair at or after each of the evenly spread points of a run.
    fn spread(&self, steps: usize) -> Vec<(usize, usize)> {
        let interval = count_interval(steps);
        let mut sizes: Vec<_> =
            self.0.iter().map(|&(taken, open)| (taken as usize, open as usize)).collect();
        sizes.dedup_by_key(|(taken, _)| *taken / interval);
        sizes
    }
}

pub(super) struct FrontierIndex {
    /// `None` if the sizes were tallied.
    spans: Option<SpanIndex>,
    sizes: Vec<(usize, usize)>,
}

impl Derived {
    pub fn open_nodes<G: Graph>(&self, query: &Query<G>, taken: u32) -> Vec<Node> {
        match &self.frontier_index(query).spans {
            Some(spans) => spans.open(taken, |first| self.spans_from(query, first)),
            None => self.lately_queued(query, taken),
        }
    }

    pub fn open_counts<G: Graph>(&self, query: &Query<G>) -> &[(usize, usize)] {
        &self.frontier_index(query).sizes
    }

    fn frontier_index<G: Graph>(&self, query: &Query<G>) -> &FrontierIndex {
        self.frontier.get_or_init(|| {
            if self.len() >= FEWEST_TALLIED_STEPS && !self.tally.0.is_empty() {
                let mut sizes = self.tally.spread(self.len());
                sizes.push((self.len(), self.lately_queued(query, self.len() as u32).len()));
                return FrontierIndex { spans: None, sizes };
            }
            let spans_from = |first| self.spans_from(query, first);
            let spans = if self.settled(query).is_sparse() {
                SpanIndex::of(self.len(), self.touched_blocks(query).into_iter(), spans_from)
            } else {
                let firsts = (0..query.node_count() as Node).step_by(BLOCK);
                SpanIndex::of(self.len(), firsts, spans_from)
            };
            let sizes = spans.opened.iter().map(|&(taken, queued)| (taken, queued - taken));
            FrontierIndex { sizes: sizes.collect(), spans: Some(spans) }
        })
    }

    /// The open nodes, found from the steps whose keys are within a short rise of the present one.
    fn lately_queued<G: Graph>(&self, query: &Query<G>, taken: u32) -> Vec<Node> {
        let (settled, key) = (self.settled(query), |step| self.record.key(step as usize));
        let present = key(taken.min(self.len() as u32 - 1));
        let sources = query.sources().map(|(source, _)| source);
        let mut open: Vec<Node> = sources.filter(|&source| settled.at(source) >= taken).collect();
        let steps = (0..taken.min(self.expanded)).rev();
        for step in steps.take_while(|&step| key(step) + SHORT_RISE >= present) {
            query.edges_from(self.node(step as usize), |next, _| {
                if settled.at(next) >= taken && self.queued_after(query, next) == step + 1 {
                    open.push(next);
                }
            });
        }
        open
    }

    /// The first node of each block in which anything is queued.
    fn touched_blocks<G: Graph>(&self, query: &Query<G>) -> Vec<Node> {
        let mut firsts: Vec<Node> = query.sources().map(|(source, _)| source).collect();
        for &node in &self.record.order {
            query.edges_from(node, |next, _| firsts.push(next));
        }
        firsts.iter_mut().for_each(|node| *node -= *node % BLOCK as Node);
        firsts.sort_unstable();
        firsts.dedup();
        firsts
    }

    /// The span of each node in a block.
    #[inline(never)]
    fn spans_from<G: Graph>(&self, query: &Query<G>, first: Node) -> [Span; BLOCK] {
        let settled = self.settled(query);
        let span = |queued, step| if queued == NEVER { EMPTY } else { (queued, step) };
        let mut spans = [EMPTY; BLOCK];
        if let Some(earliest) = settled.earliest_sources(query, first)
            && let Some(steps) = settled.block(first)
        {
            // Whole arrays and no look-ups, so that this compiles to vector code.
            for index in 0..BLOCK {
                spans[index] = span(self.queued_by(earliest[index]), steps[index]);
            }
        } else {
            for (target, node) in spans.iter_mut().zip(first..query.node_count() as Node) {
                *target = span(self.queued_after(query, node), settled.at(node));
            }
        }
        spans
    }
}

//! The frontier at any step. A node is on it from the step that queues it to the one that settles it.

use super::Derived;
use crate::search::{BLOCK, Graph, NEVER, Node, Query};
use crate::trace::spans::{EMPTY, Span, SpanIndex};

pub(super) struct FrontierIndex {
    spans: SpanIndex,
    sizes: Vec<(usize, usize)>,
}

impl Derived {
    pub fn open_nodes<G: Graph>(&self, query: &Query<G>, taken: u32) -> Vec<Node> {
        self.frontier_index(query).spans.open(taken, |first| self.spans_from(query, first))
    }

    pub fn open_counts<G: Graph>(&self, query: &Query<G>) -> &[(usize, usize)] {
        &self.frontier_index(query).sizes
    }

    fn frontier_index<G: Graph>(&self, query: &Query<G>) -> &FrontierIndex {
        self.frontier.get_or_init(|| {
            let spans_from = |first| self.spans_from(query, first);
            let spans = if self.settled(query).is_sparse() {
                SpanIndex::of(self.len(), self.touched_blocks(query).into_iter(), spans_from)
            } else {
                let firsts = (0..query.node_count() as Node).step_by(BLOCK);
                SpanIndex::of(self.len(), firsts, spans_from)
            };
            let sizes = spans.opened.iter().map(|&(taken, queued)| (taken, queued - taken));
            FrontierIndex { sizes: sizes.collect(), spans }
        })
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

//! The frontier at any step, without replaying the steps before it.
//!
//! A node is on the frontier from the step that queues it to the step that settles it. Each block
//! of consecutive nodes keeps the span that covers all of its own, so a seek looks only into the
//! blocks that the frontier is crossing.

use super::{BLOCK, Graph, NEVER, Node, Run};

/// Blocks are grouped in turn, so that most are passed over many at a time.
const BLOCKS_PER_GROUP: usize = 32;

/// The least and greatest `taken` at which some node is on the frontier.
type Span = (u32, u32);

const EMPTY: Span = (NEVER, 0);

fn join(one: Span, other: Span) -> Span {
    (one.0.min(other.0), one.1.max(other.1))
}

/// The most points in [`Run::frontier_sizes`].
const SAMPLES: usize = 512;

pub(super) struct FrontierIndex {
    blocks: Vec<Span>,
    groups: Vec<Span>,
    sizes: Vec<(usize, usize)>,
}

impl FrontierIndex {
    fn of<G: Graph>(run: &Run<G>) -> Self {
        let interval = run.len().div_ceil(SAMPLES).next_power_of_two();
        let shift = interval.trailing_zeros();
        let mut arrivals = vec![0; run.len().div_ceil(interval) + 1];
        let span_of = |block| {
            let spans = run.spans_in(block);
            for &(queued, _) in spans.iter().filter(|span| span.0 != NEVER) {
                arrivals[(queued as usize + interval - 1) >> shift] += 1;
            }
            spans.into_iter().fold(EMPTY, join)
        };
        let blocks: Vec<Span> = (0..run.query.node_count().div_ceil(BLOCK)).map(span_of).collect();
        let groups =
            blocks.chunks(BLOCKS_PER_GROUP).map(|group| group.iter().copied().fold(EMPTY, join));
        let mut queued = 0;
        let sizes = arrivals.iter().enumerate().map(|(sample, arrived)| {
            queued += arrived;
            let taken = (sample * interval).min(run.len());
            (taken, queued - taken)
        });
        Self { groups: groups.collect(), blocks, sizes: sizes.collect() }
    }
}

impl<G: Graph> Run<G> {
    /// The places that are discovered but not settled, in no particular order.
    pub fn frontier(&self, taken: usize) -> Vec<G::Place> {
        self.frontier_nodes(taken).into_iter().map(|node| self.query.place(node)).collect()
    }

    /// Pairs of `taken` and the frontier's size then, evenly spread from start to end.
    pub fn frontier_sizes(&self) -> &[(usize, usize)] {
        &self.frontier_index().sizes
    }

    pub(crate) fn frontier_nodes(&self, taken: usize) -> Vec<Node> {
        let (index, taken) = (self.frontier_index(), taken.min(self.len()) as u32);
        let mut frontier = Vec::new();
        for group in crossed(&index.groups, 0, taken) {
            let first = group * BLOCKS_PER_GROUP;
            let blocks = &index.blocks[first..index.blocks.len().min(first + BLOCKS_PER_GROUP)];
            for block in crossed(blocks, first, taken) {
                let spans = self.spans_in(block);
                frontier.extend(crossed(&spans, block * BLOCK, taken).map(|node| node as Node));
            }
        }
        frontier
    }

    /// The span of each node in a block.
    #[inline(never)]
    fn spans_in(&self, block: usize) -> [Span; BLOCK] {
        let (settled, first) = (self.settled(), (block * BLOCK) as Node);
        let nodes = (first..self.query.node_count() as Node).take(BLOCK);
        let span = |queued, node| if queued == NEVER { EMPTY } else { (queued, settled.at(node)) };
        let mut spans = [EMPTY; BLOCK];
        if let Some(earliest) = settled.earliest_sources(&self.query, first) {
            for ((target, node), step) in spans.iter_mut().zip(nodes).zip(earliest) {
                *target = span(self.queued_by(step), node);
            }
        } else {
            for (target, node) in spans.iter_mut().zip(nodes) {
                *target = span(self.queued_after(node), node);
            }
        }
        spans
    }

    fn frontier_index(&self) -> &FrontierIndex {
        self.frontier_index.get_or_init(|| FrontierIndex::of(self))
    }
}

/// The numbers, counted from `first`, of the spans that hold `taken`.
fn crossed(spans: &[Span], first: usize, taken: u32) -> impl Iterator<Item = usize> {
    let holds = move |(_, span): &(usize, &Span)| (span.0 <= taken) & (taken <= span.1);
    (first..).zip(spans).filter(holds).map(|(number, _)| number)
}

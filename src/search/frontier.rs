//! The frontier at any step, without replaying the steps before it.
//!
//! A node is on the frontier from the step that queues it to the step that settles it. Each block
//! of consecutive nodes keeps the span that covers all of its own, so a seek looks only into the
//! blocks that the frontier is crossing.

use super::{Graph, NEVER, Node, Run};

const BLOCK: usize = 32;

/// Blocks are grouped in turn, so that most are passed over many at a time.
const BLOCKS_PER_GROUP: usize = 32;

/// The least and greatest `taken` at which some node is on the frontier.
type Span = (u32, u32);

/// The most points in [`Run::frontier_sizes`].
const SAMPLES: usize = 512;

pub(super) struct FrontierIndex {
    blocks: Vec<Span>,
    groups: Vec<Span>,
    sizes: Vec<(usize, usize)>,
}

impl FrontierIndex {
    fn of<G: Graph>(run: &Run<G>) -> Self {
        let (settled, nodes) = (run.settled(), run.query.node_count());
        let interval = run.len().div_ceil(SAMPLES).next_power_of_two();
        let shift = interval.trailing_zeros();
        let mut arrivals = vec![0; run.len().div_ceil(interval) + 1];
        let mut span_of = |first: usize| {
            let mut span = (NEVER, 0);
            for node in first as Node..(first + BLOCK).min(nodes) as Node {
                let queued = run.queued_after(node);
                if queued != NEVER {
                    span = (span.0.min(queued), span.1.max(settled.at(node)));
                    arrivals[(queued as usize + interval - 1) >> shift] += 1;
                }
            }
            span
        };
        let blocks: Vec<Span> = (0..nodes).step_by(BLOCK).map(&mut span_of).collect();
        let join = |all: Span, span: &Span| (all.0.min(span.0), all.1.max(span.1));
        let groups = blocks
            .chunks(BLOCKS_PER_GROUP)
            .map(|group| group.iter().fold((NEVER, 0), join))
            .collect();
        let mut queued = 0;
        let sizes = arrivals.iter().enumerate().map(|(sample, arrived)| {
            queued += arrived;
            let taken = (sample * interval).min(run.len());
            (taken, queued - taken)
        });
        Self { blocks, groups, sizes: sizes.collect() }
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
        let (settled, nodes) = (self.settled(), self.query.node_count());
        let taken = taken.min(self.len()) as u32;
        let mut frontier = Vec::new();
        let (index, is_crossed) =
            (self.frontier_index(), |(first, last): Span| first <= taken && taken <= last);
        for group in (0..index.groups.len()).filter(|&group| is_crossed(index.groups[group])) {
            let blocks =
                group * BLOCKS_PER_GROUP..index.blocks.len().min((group + 1) * BLOCKS_PER_GROUP);
            for block in blocks.filter(|&block| is_crossed(index.blocks[block])) {
                for node in (block * BLOCK) as Node..((block + 1) * BLOCK).min(nodes) as Node {
                    if settled.at(node) >= taken && self.queued_after(node) <= taken {
                        frontier.push(node);
                    }
                }
            }
        }
        frontier
    }

    fn frontier_index(&self) -> &FrontierIndex {
        self.frontier_index.get_or_init(|| FrontierIndex::of(self))
    }
}

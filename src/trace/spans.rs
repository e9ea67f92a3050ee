//! Finding the items that are open after some number of steps, without looking at them all.
//!
//! Items come in blocks, and each block keeps the span that covers all of its own. A seek looks only
//! into the blocks that the frontier is crossing.

use super::count_interval;
use crate::search::{BLOCK, NEVER};

/// Blocks are grouped in turn, so that most are passed over many at a time.
const BLOCKS_PER_GROUP: usize = 32;

/// The least and greatest `taken` at which something is open.
pub(super) type Span = (u32, u32);

pub(super) const EMPTY: Span = (NEVER, 0);

fn join(one: Span, other: Span) -> Span {
    (one.0.min(other.0), one.1.max(other.1))
}

#[inline]
fn holds(span: Span, taken: u32) -> bool {
    (span.0 <= taken) & (taken <= span.1)
}

pub(super) struct SpanIndex {
    /// The first item of each block that is ever open, with the block's span.
    blocks: Vec<(u32, Span)>,
    groups: Vec<Span>,
    /// Pairs of `taken` and how many items have opened by then.
    pub opened: Vec<(usize, usize)>,
}

impl SpanIndex {
    /// Indexes the blocks that start at `firsts`, over a trace of `steps` steps.
    #[inline]
    pub fn of(
        steps: usize,
        firsts: impl ExactSizeIterator<Item = u32>,
        spans_from: impl Fn(u32) -> [Span; BLOCK],
    ) -> Self {
        let interval = count_interval(steps);
        let shift = interval.trailing_zeros();
        let mut arrivals = vec![0; steps.div_ceil(interval) + 1];
        let mut blocks = Vec::with_capacity(firsts.len());
        for first in firsts {
            let spans = spans_from(first);
            for &(since, _) in spans.iter().filter(|span| span.0 != NEVER) {
                arrivals[(since as usize + interval - 1) >> shift] += 1;
            }
            let span = spans.into_iter().fold(EMPTY, join);
            blocks.extend((span != EMPTY).then_some((first, span)));
        }
        let span_of = |group: &[(u32, Span)]| group.iter().map(|block| block.1).fold(EMPTY, join);
        let mut total = 0;
        let opened = arrivals.iter().enumerate().map(|(sample, arrived)| {
            total += arrived;
            ((sample * interval).min(steps), total)
        });
        let groups = blocks.chunks(BLOCKS_PER_GROUP).map(span_of).collect();
        Self { groups, blocks, opened: opened.collect() }
    }

    /// The items that are open after `taken` steps.
    #[inline]
    pub fn open(&self, taken: u32, spans_from: impl Fn(u32) -> [Span; BLOCK]) -> Vec<u32> {
        let mut open = Vec::new();
        for (&group, blocks) in self.groups.iter().zip(self.blocks.chunks(BLOCKS_PER_GROUP)) {
            if !holds(group, taken) {
                continue;
            }
            for &(first, _) in blocks.iter().filter(|block| holds(block.1, taken)) {
                let items = (first..).zip(spans_from(first));
                open.extend(items.filter(|item| holds(item.1, taken)).map(|item| item.0));
            }
        }
        open
    }
}

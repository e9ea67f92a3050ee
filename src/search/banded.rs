//! Dijkstra's algorithm on a large graph, many nodes at a time.
//!
//! One node at a time, the processor waits for each node's edges to come from memory before it can
//! know which node is next. But the next nodes in the queue stay next until an edge offers less than
//! one of them. So a [band](super::bands) of them is expanded in one loop, in which the waits
//! overlap, and what they improve is queued afterwards. The steps are those of the
//! [relaxer](super::relax), and no node is expanded before its turn.

use super::bands::{Band, BandQueue, keep};
use super::labels::Labels;
use super::{COST_LIMIT, Ending, Entry, Found, Graph, Length, Query};
use crate::error::Cause;

/// About as many offers, or nodes' edges, as the nearest cache holds.
const ROOM: usize = 1024;

pub(crate) struct Banded {
    labels: Labels,
    queue: BandQueue,
    /// Begins with the offers that have improved a label.
    better: Box<[Entry; ROOM]>,
    /// Offers for which the labels were too wide, or there was no room. None is older than a better
    /// offer with the same key, so they can be judged afterwards.
    unjudged: Vec<Entry>,
}

impl Banded {
    /// In a smaller graph the frontier is too thin for bands to pay.
    pub const FEWEST_NODES: usize = 8192;

    pub fn new<G: Graph>(query: &Query<G>) -> Self {
        let (mut labels, mut queue) = (Labels::new(query.node_count()), BandQueue::new());
        for (node, key) in query.sources().filter(|&(node, cost)| labels.improve(node, cost)) {
            queue.push(&[Entry { key, node }]);
        }
        Self { labels, queue, better: Box::new([Entry::default(); _]), unjudged: Vec::new() }
    }

    /// Takes some steps, none past the key of the next `steps`, and hands them to `record` with
    /// whether the last is the goal.
    #[inline(never)]
    pub fn settle<G: Graph>(
        &mut self,
        query: &Query<G>,
        steps: usize,
        record: impl FnOnce(&[Entry], bool),
    ) -> Result<Option<Ending>, Cause> {
        let Some(Band { entries, mut safe, is_fresh }) = self.queue.next(&mut self.labels) else {
            return Ok(Some(Ending::Exhausted(None)));
        };
        if is_fresh && steps > 1 {
            query.graph.prefetch(entries.iter().take(ROOM).map(|entry| entry.node));
        }
        if let Some(last) = entries.get(steps - 1) {
            safe = safe.min(last.key);
        }
        let (mut narrow, better) = (self.labels.narrow(query.node_count()), &mut *self.better);
        let (mut taken, mut count, mut ending) = (0, 0, None);
        for &Entry { key, node } in entries {
            if key > safe || self.unjudged.len() > ROOM {
                break;
            }
            taken += 1;
            if query.is_goal(node) {
                ending = Some(Ending::Goal(Found { cost: key as Length, node }));
                break;
            }
            query.graph.edges_from(
                node,
                #[inline(always)]
                |node, cost| {
                    let offer = Entry { key: key + cost.min(COST_LIMIT), node };
                    safe = safe.min(offer.key);
                    if count < ROOM
                        && let Some(is_better) = narrow.improve(offer)
                    {
                        // Writing every offer and counting only the better ones takes no branch.
                        better[count] = offer;
                        count += usize::from(is_better);
                    } else {
                        self.unjudged.push(offer);
                    }
                },
            );
        }
        record(self.queue.take(taken), ending.is_some());
        self.queue.push(&self.better[..count]);
        if let Some(stray) = self.unjudged.iter().find(|offer| !query.has(offer.node)) {
            return Err(query.bad_node(stray.node));
        }
        self.judge_the_rest().map(|()| ending)
    }

    fn judge_the_rest(&mut self) -> Result<(), Cause> {
        let better = keep(&mut self.unjudged, |offer| self.labels.improve(offer.node, offer.key));
        if better.iter().any(|offer| offer.key >= COST_LIMIT) {
            return Err(Cause::Overflow);
        }
        self.queue.push(better);
        self.unjudged.clear();
        Ok(())
    }
}

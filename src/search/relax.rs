//! The textbook space: relax each edge, and queue the node when its distance improves.

use super::radix::RadixQueue;
use super::{Algorithm, Batch, Cost, Found, Graph, Node, Query, Space};

const PAGE: usize = 1024;
const UNREACHED: Cost = Cost::MAX;

/// Best distances, in pages made on first use so that a short search of a large graph is cheap.
/// The low bit of an entry is set until its node settles; the distance is above it.
struct Labels(Vec<Option<Box<[Cost; PAGE]>>>);

impl Labels {
    #[inline]
    fn entry(&mut self, node: Node) -> &mut Cost {
        let page = self.0[node as usize / PAGE].get_or_insert_with(Self::blank_page);
        &mut page[node as usize % PAGE]
    }

    #[cold]
    fn blank_page() -> Box<[Cost; PAGE]> {
        Box::new([UNREACHED; PAGE])
    }

    fn distance(&mut self, node: Node) -> Option<Cost> {
        let entry = *self.entry(node);
        (entry != UNREACHED).then_some(entry >> 1)
    }

    #[inline]
    fn improve(&mut self, node: Node, distance: Cost) -> bool {
        let (entry, offer) = (self.entry(node), distance << 1 | 1);
        offer < std::mem::replace(entry, offer.min(*entry))
    }

    /// Returns false if `node` had settled already, through an entry with a better key.
    fn settle(&mut self, node: Node) -> bool {
        let entry = self.entry(node);
        let was_open = *entry & 1 == 1;
        *entry &= !1;
        was_open
    }
}

pub(super) struct Relaxer<G: Graph> {
    query: Query<G>,
    labels: Labels,
    queue: RadixQueue,
    batch: Vec<Node>,
    /// Begins with the nodes whose distance the last expansion improved, each with that distance.
    improved: Vec<(Node, Cost)>,
    meeting: Option<Found>,
}

impl<G: Graph> Relaxer<G> {
    pub fn new(query: Query<G>) -> Self {
        let mut labels = Labels(vec![None; query.node_count().div_ceil(PAGE)]);
        let improved = query.sources().filter(|&(node, cost)| labels.improve(node, cost)).collect();
        let queue = RadixQueue::default();
        let mut relaxer = Self { query, labels, queue, batch: Vec::new(), improved, meeting: None };
        relaxer.queue_improved(relaxer.improved.len());
        relaxer
    }

    #[inline(always)]
    fn queue_improved(&mut self, count: usize) {
        for &(node, distance) in &self.improved[..count] {
            self.queue.push(distance + self.query.estimate(node), node);
            if self.query.is_two_way()
                && let Some(rest) = self.labels.distance(self.query.twin(node))
                && self.meeting.is_none_or(|best| distance + rest < best.cost)
            {
                let node = self.query.original(node);
                self.meeting = Some(Found { cost: distance + rest, node });
            }
        }
    }
}

#[cold]
fn grow(improved: &mut Vec<(Node, Cost)>) {
    improved.resize(2 * improved.len() + 64, (0, 0));
}

impl<G: Graph> Space for Relaxer<G> {
    #[inline(always)]
    fn next_batch(&mut self) -> Option<Batch<'_>> {
        let started = !self.batch.is_empty();
        self.batch.clear();
        while self.batch.is_empty() {
            // A*'s next node may be one that this node is about to queue.
            if self.query.algorithm == Algorithm::AStar {
                self.queue.refill()?;
                self.batch.extend(self.queue.due.pop().filter(|&node| self.labels.settle(node)));
            } else {
                self.queue.take_least(|node| {
                    if self.labels.settle(node) {
                        self.batch.push(node);
                    }
                })?;
            }
        }
        let key = self.queue.key;
        // A path not yet seen leaves both fronts, so it costs at least twice the key. Stopping
        // where the fronts first touch would be too soon.
        if started && self.meeting.is_some_and(|best| 2 * key >= best.cost) {
            return None;
        }
        let goal = self.query.goal.filter(|_| !self.query.is_two_way());
        Some(Batch::until(goal, key, &self.batch))
    }

    #[inline(always)]
    fn expand(&mut self) {
        let mut count = 0;
        for &node in &self.batch {
            let distance = *self.labels.entry(node) >> 1;
            self.query.edges_from(
                node,
                #[inline(always)]
                |next, cost| {
                    if count == self.improved.len() {
                        grow(&mut self.improved);
                    }
                    // Writing every offer and keeping only the better ones takes no branch.
                    self.improved[count] = (next, distance + cost);
                    count += usize::from(self.labels.improve(next, distance + cost));
                },
            );
        }
        self.queue_improved(count);
    }

    fn meeting(&self) -> Option<Found> {
        self.meeting
    }
}

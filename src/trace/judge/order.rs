//! Whether a log's lines come in the order of a right search.

use super::{ESTIMATES, ExactWorld, Judgement, Taken, World};
use crate::search::Node;
use fixedbitset::FixedBitSet;
use rustc_hash::FxHashMap;

impl<W: World> Judgement<W> {
    /// Whether the lines rise in distance plus some share, from none to all, of a sound estimate.
    /// Each pair of lines bounds that share on one side. Stale lines are left out.
    pub fn is_in_order(&self) -> bool {
        let mut shares = [(0.0f64, 1.0f64); ESTIMATES];
        let mut lines = self.improving.iter().map(|&step| {
            let Taken { node, distance } = self.log[step as usize];
            (distance, self.world.estimates(node))
        });
        let Some(mut before) = lines.next() else { return true };
        lines.all(|line @ (distance, estimates)| {
            let rise = distance - before.0 + 2.0 * self.tolerance.at(distance) + 1e-9;
            for (kind, (least, most)) in shares.iter_mut().enumerate() {
                match estimates[kind] - before.1[kind] {
                    growth if growth > 0.0 => *least = least.max(-rise / growth),
                    growth if growth < 0.0 => *most = most.min(-rise / growth),
                    _ if rise < 0.0 => *most = -1.0,
                    _ => {}
                }
            }
            before = line;
            shares.iter().any(|(least, most)| least <= most)
        })
    }
}

/// Whether a right search that prints what it queues would give this log, errors and all.
///
/// A node is first queued when the first of its neighbours is taken, so the least key among its
/// neighbours never falls. And it may be too far only while its true parent waits in the queue.
pub(super) fn is_on_push<W: ExactWorld>(judgement: &Judgement<W>) -> bool {
    const SLACK: f64 = 1e-6;
    let world = &judgement.world;
    let fits = |estimate: Option<usize>| {
        let key = |node: Node| {
            let rest = estimate.map_or(0.0, |kind| world.estimates(node)[kind]);
            world.true_distance(node).map_or(f64::INFINITY, |distance| distance + rest)
        };
        let mut seen = FixedBitSet::with_capacity(world.node_count());
        seen.insert(world.source() as usize);
        let mut reached = f64::NEG_INFINITY;
        let mut firsts = judgement.log.iter().filter(|line| !seen.put(line.node as usize));
        let is_in_order = firsts.all(|line| {
            let mut least = f64::INFINITY;
            world.edges_to(line.node, |source, _| least = least.min(key(source)));
            least >= std::mem::replace(&mut reached, least) - SLACK
        });
        let mut wrong =
            judgement.log.iter().zip(&judgement.errors).filter(|(_, error)| **error != 0.0);
        is_in_order
            && wrong.all(|(line, _)| {
                let mut waits = true;
                world.true_parents(line.node, |parent| waits &= key(parent) >= reached - SLACK);
                waits
            })
    };
    fits(None) || (0..ESTIMATES).any(|kind| fits(Some(kind)))
}

/// Whether what step `offerer` offered to `node` may still be waiting when the log stops, in a
/// plain queue, a stack, or a heap that is ordered by position.
pub(super) fn may_still_wait<W: ExactWorld>(
    judgement: &Judgement<W>,
    offerer: usize,
    node: Node,
) -> bool {
    if !W::HAS_LONG_LOGS && judgement.is_in_order() {
        return false;
    }
    let (world, since) = (&judgement.world, &judgement.log[offerer + 1..]);
    let is_buried = since.iter().all(|line| line.node != node)
        && judgement.parents[offerer + 1..].iter().all(|&parent| parent as usize >= offerer);
    let comes_later = |way: usize| {
        since.iter().all(|line| world.positions(line.node)[way] < world.positions(node)[way])
    };
    is_buried
        || (0..2).any(comes_later)
        || served_in_turn(judgement).is_some_and(|served| served <= offerer)
}

/// If the lines may come from a first-in, first-out queue, the earliest step that can have queued
/// the last of them. A node is queued no sooner than a neighbour is taken, nor later than its parent.
fn served_in_turn<W: ExactWorld>(judgement: &Judgement<W>) -> Option<usize> {
    let mut first_steps = FxHashMap::default();
    judgement.log.iter().enumerate().try_fold(0, |served: usize, (step, line)| {
        let mut soonest = step;
        judgement.world.edges_to(line.node, |source, _| {
            soonest = first_steps.get(&source).map_or(soonest, |&first| soonest.min(first));
        });
        first_steps.entry(line.node).or_insert(step);
        let served = served.max(soonest);
        judgement.parent(step).is_none_or(|parent| served <= parent).then_some(served)
    })
}

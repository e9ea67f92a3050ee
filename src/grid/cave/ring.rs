//! A queue for keys that rise by less than 16: distance `d` waits in bucket `d % 16`.

use super::{GROUP, Group};
use crate::grid::WALL;
use crate::search::{Cost, Node};

const BUCKETS: usize = 16;

pub(super) struct Ring {
    /// The buckets side by side, each with `room` places.
    nodes: Vec<Node>,
    /// Invariant: at least `waiting + GROUP`.
    room: usize,
    /// The index in `nodes` at which each bucket ends.
    ends: [usize; BUCKETS],
    waiting: usize,
}

impl Ring {
    fn with_room(room: usize) -> Self {
        let ends = std::array::from_fn(|bucket| bucket * room);
        Self { nodes: vec![0; BUCKETS * room], room, ends, waiting: 0 }
    }

    pub fn holding(node: Node, distance: Cost) -> Self {
        let mut ring = Self::with_room(8 * GROUP);
        ring.append(distance, &[node]);
        ring
    }

    fn append(&mut self, distance: Cost, nodes: &[Node]) {
        let end = &mut self.ends[distance as usize % BUCKETS];
        self.nodes[*end..][..nodes.len()].copy_from_slice(nodes);
        *end += nodes.len();
        self.waiting += nodes.len();
    }

    fn span(&self, distance: Cost) -> std::ops::Range<usize> {
        let bucket = distance as usize % BUCKETS;
        bucket * self.room..self.ends[bucket]
    }

    pub fn bucket(&self, distance: Cost) -> &[Node] {
        &self.nodes[self.span(distance)]
    }

    /// A bucket in whole groups, the last filled up with `filler`.
    pub fn groups(&mut self, distance: Cost, filler: Node) -> &[Group] {
        let span = self.span(distance);
        self.nodes[span.end..][..GROUP].fill(filler);
        self.nodes[span.start..span.end + GROUP - 1].as_chunks().0
    }

    /// The least distance, from `distance` on, at which anything waits.
    pub fn next_distance(&self, distance: Cost) -> Option<Cost> {
        (distance..distance + BUCKETS as Cost).find(|&distance| !self.span(distance).is_empty())
    }

    fn empty(&mut self, distance: Cost) {
        let span = self.span(distance);
        self.waiting -= span.len();
        self.ends[distance as usize % BUCKETS] = span.start;
    }

    /// Pass two: empties the bucket at `distance`, takes each cell's cost and queues it that far ahead.
    ///
    /// # Safety
    /// Every node in `groups` must be an index into `costs`.
    #[inline(never)]
    pub unsafe fn deal(&mut self, distance: Cost, groups: &[Group], costs: &mut [u8]) {
        let needed = self.waiting + GROUP * (groups.len() + 1);
        if needed > self.room {
            self.grow(needed);
        }
        let (nodes, costs) = (self.nodes.as_mut_ptr(), costs.as_mut_ptr());
        for &group in groups {
            // SAFETY: promised by the caller.
            let taken = group.map(|node| unsafe { costs.add(node as usize).replace(WALL) });
            let places = taken.map(|cost| {
                let end = &mut self.ends[(distance as usize).wrapping_add(cost.into()) % BUCKETS];
                std::mem::replace(end, *end + 1)
            });
            for (place, node) in places.into_iter().zip(group) {
                // SAFETY: any one bucket has room for all that was waiting and all that is dealt.
                unsafe { nodes.add(place).write(node) };
            }
        }
        self.waiting += GROUP * groups.len();
        self.empty(distance);
    }

    #[cold]
    fn grow(&mut self, needed: usize) {
        // An odd number of cache lines, so that the buckets do not compete for the same cache sets.
        let mut larger = Self::with_room((2 * needed).next_multiple_of(32) + 16);
        (0..BUCKETS as Cost).for_each(|bucket| larger.append(bucket, self.bucket(bucket)));
        *self = larger;
    }
}

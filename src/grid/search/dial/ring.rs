//! A queue for keys that rise by at most 9: a bucket for each distance, reused in turn.

use super::costs::{DEAREST, DigitCosts};
use super::{GROUP, Group};
use crate::grid::WALL;
use crate::search::{Cost, Node};

/// The present distance, and the nine after it.
const BUCKETS: usize = DEAREST as usize + 1;

pub(super) struct Ring {
    /// The distance of the front bucket.
    pub distance: Cost,
    /// The buckets side by side, each with `room` places.
    nodes: Vec<Node>,
    /// Invariant: at least `waiting + GROUP`.
    room: usize,
    /// The index in `nodes` at which the front bucket starts.
    front: usize,
    /// The index at which each bucket ends, by how far it is ahead of the front.
    ends: [usize; BUCKETS],
    pub waiting: usize,
}

impl Ring {
    fn with_room(room: usize, distance: Cost) -> Self {
        let ends = std::array::from_fn(|bucket| bucket * room);
        Self { distance, nodes: vec![0; BUCKETS * room], room, front: 0, ends, waiting: 0 }
    }

    pub fn holding(node: Node, distance: Cost) -> Self {
        let mut ring = Self::with_room(20 * GROUP, distance);
        ring.append(0, &[node]);
        ring
    }

    fn append(&mut self, ahead: usize, nodes: &[Node]) {
        self.nodes[self.ends[ahead]..][..nodes.len()].copy_from_slice(nodes);
        self.ends[ahead] += nodes.len();
        self.waiting += nodes.len();
    }

    #[inline(always)]
    pub fn front(&self) -> &[Node] {
        &self.nodes[self.front..self.ends[0]]
    }

    /// The front bucket in whole groups, the last filled up with `filler`.
    #[inline(always)]
    pub fn groups(&mut self, filler: Node) -> &[Group] {
        self.nodes[self.ends[0]..][..GROUP].fill(filler);
        self.nodes[self.front..self.ends[0] + GROUP - 1].as_chunks().0
    }

    /// Drops the front bucket, which becomes the last.
    #[inline(always)]
    fn turn(&mut self) {
        self.waiting -= self.ends[0] - self.front;
        self.ends = std::array::from_fn(|ahead| *self.ends.get(ahead + 1).unwrap_or(&self.front));
        self.front =
            if self.front + self.room == self.nodes.len() { 0 } else { self.front + self.room };
        self.distance += 1;
    }

    /// Turns until the front bucket holds something. Returns `None` if nothing is waiting.
    #[inline(always)]
    pub fn skip_empty(&mut self) -> Option<()> {
        while self.waiting > 0 && self.ends[0] == self.front {
            self.turn();
        }
        (self.waiting > 0).then_some(())
    }

    /// Pass two: takes each cell's cost and queues the cell that far ahead, then drops the front.
    ///
    /// # Safety
    /// Every node in `groups` must be an index into `costs`.
    #[inline(never)]
    pub unsafe fn deal(&mut self, groups: &[Group], costs: &mut DigitCosts) {
        let needed = self.waiting + GROUP * (groups.len() + 1);
        if needed > self.room {
            self.grow(needed);
        }
        let (nodes, (costs, cell_count)) = (self.nodes.as_mut_ptr(), costs.erasable());
        // SAFETY: the caller vouches for the nodes, their type for the costs, and any one bucket has room for
        // all that was waiting and all that is dealt.
        unsafe {
            for &group in groups {
                debug_assert!(group.iter().all(|&node| (node as usize) < cell_count));
                // Volatile only to keep this order: all costs, then all ends, then all stores. The
                // optimiser would interleave them, which takes a third longer.
                let taken = group.map(|node| swap_in_order(costs.add(node as usize), |_| WALL));
                let places = taken.map(|cost| {
                    debug_assert!(self.ends[usize::from(cost)] % self.room < self.room - 1);
                    nodes.add(swap_in_order(self.ends.as_mut_ptr().add(cost.into()), |end| end + 1))
                });
                places.into_iter().zip(group).for_each(|(place, node)| place.write_volatile(node));
            }
        }
        self.waiting += GROUP * groups.len();
        self.turn();
    }

    #[cold]
    fn grow(&mut self, needed: usize) {
        // An odd number of cache lines, so that the buckets do not compete for the same cache sets.
        let mut larger = Self::with_room((2 * needed).next_multiple_of(32) + 16, self.distance);
        for (ahead, &end) in self.ends.iter().enumerate() {
            larger.append(ahead, &self.nodes[end / self.room * self.room..end]);
        }
        *self = larger;
    }
}

/// Returns a value, and leaves what `change` makes of it.
///
/// # Safety
/// `place` must be valid to read and to write.
#[inline(always)]
unsafe fn swap_in_order<T: Copy>(place: *mut T, change: impl Fn(T) -> T) -> T {
    // SAFETY: promised by the caller.
    unsafe {
        let old = place.read_volatile();
        place.write_volatile(change(old));
        old
    }
}

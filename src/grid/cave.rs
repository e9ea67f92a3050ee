//! The tuned space: Dijkstra with four-way moves and costs from 1 to 9.
//!
//! Every edge into a cell costs the same, so the first neighbour to reach a cell offers its final
//! distance. There is then nothing to compare: a cell's cost byte is taken, leaving zero, and
//! whoever took a cost that was not zero has discovered the cell. The queue is a ring of buckets,
//! one per distance, and a whole bucket expands in two passes without a branch per cell:
//!
//! 1. take the costs around each cell, and stage the neighbours whose cost was not zero;
//! 2. deal the staged cells into the buckets.
//!
//! The order of steps is exactly that of the edge-by-edge space, which a property test checks.
#![allow(unsafe_code, reason = "bounds checks cost this kernel a fifth of its speed")]

use super::graph::Rules;
use super::layout::STRIP;
use super::{Format, GridGraph, Moves, WALL};
use crate::search::{Algorithm, Batch, Cost, Node, Query, Space};

/// More than the greatest cost, so that a bucket never holds two distances at once.
const RING: usize = 16;

/// A discovered cell: its node above [`COST_BITS`], and its cost below.
type Staged = u32;
const COST_BITS: u32 = RING.ilog2();

/// What to add to a node to reach each of its four neighbours.
type Offsets = [u32; 4];

/// Invariant: the buckets hold only open cells of the grid. An open cell is never on the border,
/// so its four neighbours are inside `undiscovered`.
pub(super) struct Cave {
    /// Each cell's cost until it is discovered, and then zero.
    undiscovered: Vec<u8>,
    /// By `node % STRIP`; a single entry serves a grid stored in plain rows.
    offsets: [Offsets; STRIP as usize],
    striped: bool,
    goal: Option<Node>,
    distance: Cost,
    ring: Ring,
    staged: Vec<Staged>,
}

impl Cave {
    /// The tuned space for `query`, if it applies.
    pub fn new(query: &Query<GridGraph>) -> Option<Self> {
        let (grid, start) = (&query.graph.grid, query.start);
        let cells = &grid.cells;
        let applies = query.algorithm == Algorithm::Dijkstra
            && query.graph.rules == Rules::of(Moves::Four)
            && cells.weights.is_empty()
            && !(grid.format == Format::Map && cells.terrain.contains(&super::WATER))
            && !cells.is_wall(start);
        applies.then(|| {
            let mut undiscovered = cells.terrain.clone();
            undiscovered[start as usize] = WALL;
            let mut ring = Ring::new(2 * (grid.width().min(grid.height()) as usize + RING));
            ring.deal(query.start_cost, &[start << COST_BITS]);
            Self {
                undiscovered,
                offsets: std::array::from_fn(|lane| cells.layout.offsets(lane as Node)),
                striped: cells.layout.is_striped(),
                goal: query.goal,
                distance: query.start_cost,
                ring,
                staged: Vec::new(),
            }
        })
    }

    /// Pass one, over the current bucket.
    #[inline]
    fn stage(&mut self, offsets: impl Fn(Node) -> Offsets) {
        let batch = self.ring.bucket(self.distance);
        self.staged.clear();
        self.staged.reserve(4 * batch.len());
        let (costs, first) = (self.undiscovered.as_mut_ptr(), self.staged.as_mut_ptr());
        let mut count = 0;
        for &node in batch {
            // SAFETY: `node` is from a bucket, so its neighbours are in bounds. Each cell adds at
            // most four to `count`, and there is room for four a cell.
            count += unsafe { take_neighbours(costs, node, offsets(node), first.add(count)) };
        }
        // SAFETY: the first `count` entries were written above.
        unsafe { self.staged.set_len(count) };
    }
}

impl Space for Cave {
    fn next_batch(&mut self) -> Option<Batch<'_>> {
        if self.ring.waiting == 0 {
            return None;
        }
        while self.ring.bucket(self.distance).is_empty() {
            self.distance += 1;
        }
        // Until the goal is discovered no bucket can hold it, which saves looking.
        let goal = self.goal.filter(|&goal| self.undiscovered[goal as usize] == WALL);
        Some(Batch::until(goal, self.distance, self.ring.bucket(self.distance)))
    }

    fn expand(&mut self) {
        let offsets = self.offsets;
        if self.striped {
            self.stage(|node| offsets[(node % STRIP) as usize]);
        } else {
            self.stage(|_| offsets[0]);
        }
        self.ring.clear(self.distance);
        self.ring.deal(self.distance, &self.staged);
    }
}

/// [`RING`] buckets of equal room in one array; distance `d` waits in bucket `d % RING`.
struct Ring {
    nodes: Vec<Node>,
    room: usize,
    /// The index in `nodes` at which each bucket ends.
    ends: [usize; RING],
    waiting: usize,
}

impl Ring {
    fn new(room: usize) -> Self {
        let ends = std::array::from_fn(|bucket| bucket * room);
        Self { nodes: vec![0; RING * room], room, ends, waiting: 0 }
    }

    fn bucket(&self, distance: Cost) -> &[Node] {
        let bucket = distance as usize % RING;
        &self.nodes[bucket * self.room..self.ends[bucket]]
    }

    fn clear(&mut self, distance: Cost) {
        self.waiting -= self.bucket(distance).len();
        self.ends[distance as usize % RING] = distance as usize % RING * self.room;
    }

    /// Pass two: queues each cell at `distance` plus its cost.
    #[inline]
    fn deal(&mut self, distance: Cost, staged: &[Staged]) {
        self.waiting += staged.len();
        if self.waiting > self.room {
            self.grow();
        }
        let (nodes, mut ends) = (self.nodes.as_mut_ptr(), self.ends);
        for &word in staged {
            let end = &mut ends[word.wrapping_add(distance as u32) as usize % RING];
            // SAFETY: any one bucket has room for all the cells that are waiting.
            unsafe { nodes.add(*end).write(word >> COST_BITS) };
            *end += 1;
        }
        self.ends = ends;
    }

    #[cold]
    fn grow(&mut self) {
        let mut larger = Self { waiting: self.waiting, ..Self::new(2 * self.waiting) };
        for (bucket, end) in (0..).zip(&mut larger.ends) {
            let nodes = self.bucket(bucket);
            larger.nodes[*end..][..nodes.len()].copy_from_slice(nodes);
            *end += nodes.len();
        }
        *self = larger;
    }
}

/// Takes the costs around `node`, writes the cells discovered to `staged`, and counts them.
///
/// # Safety
/// The four neighbours must be within `costs`, and `staged` must have room for four.
#[cfg(not(all(target_arch = "wasm32", target_feature = "simd128")))]
#[inline(always)]
unsafe fn take_neighbours(
    costs: *mut u8,
    node: Node,
    offsets: Offsets,
    staged: *mut Staged,
) -> usize {
    let mut count = 0;
    for offset in offsets {
        let next = node.wrapping_add(offset);
        // SAFETY: promised by the caller.
        unsafe {
            let cost = costs.add(next as usize).replace(WALL);
            // Always written, but kept only if the count moves past it.
            staged.add(count).write(next << COST_BITS | Staged::from(cost));
            count += usize::from(cost != WALL);
        }
    }
    count
}

/// The same with the four neighbours in one vector, compacted by a swizzle.
///
/// # Safety
/// As for the scalar form.
#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
#[inline(always)]
unsafe fn take_neighbours(
    costs: *mut u8,
    node: Node,
    offsets: Offsets,
    staged: *mut Staged,
) -> usize {
    use std::arch::wasm32::*;

    /// For each set of lanes, the swizzle that moves those lanes to the front.
    static COMPACT: [v128; 16] = {
        let mut table = [u32x4(0, 0, 0, 0); 16];
        let mut set = 0;
        while set < 16 {
            let (mut bytes, mut kept, mut lane) = ([0; 4], 0, 0);
            while lane < 4 {
                bytes[kept] = 0x0302_0100 + 0x0404_0404 * lane;
                kept += set >> lane & 1;
                lane += 1;
            }
            table[set] = u32x4(bytes[0], bytes[1], bytes[2], bytes[3]);
            set += 1;
        }
        table
    };

    let [right, below, left, above] = offsets;
    let next = u32x4_add(u32x4_splat(node), u32x4(right, below, left, above));
    // SAFETY: promised by the caller.
    unsafe {
        let cells = offsets.map(|offset| costs.add(node.wrapping_add(offset) as usize));
        let mut taken = u32x4_splat(0);
        taken = v128_load8_lane::<0>(taken, cells[0]);
        taken = v128_load8_lane::<4>(taken, cells[1]);
        taken = v128_load8_lane::<8>(taken, cells[2]);
        taken = v128_load8_lane::<12>(taken, cells[3]);
        cells.into_iter().for_each(|cell| cell.write(WALL));
        let discovered = u32x4_bitmask(i32x4_gt(taken, u32x4_splat(0)));
        let words = v128_or(u32x4_shl(next, COST_BITS), taken);
        v128_store(staged.cast(), u8x16_swizzle(words, COMPACT[usize::from(discovered)]));
        discovered.count_ones() as usize
    }
}

//! Dial's algorithm: Dijkstra with a bucket for each distance, for four-way moves and costs from 1 to 9.
//!
//! Every edge into a cell costs the same, so the first neighbour to reach a cell offers its final
//! distance, and there is nothing to compare. The queue is a ring of buckets, one per distance,
//! and a whole bucket expands in two passes with no branch per cell:
//!
//! 1. **Stage.** Read the four costs around each cell as a bit mask, and list the neighbours
//!    whose cost is not zero. This pass writes no cost, so no read waits on a write.
//! 2. **Deal.** Take each listed cell's cost, leaving zero, and append the cell to the bucket that
//!    far ahead. A cell listed twice finds zero the second time, and so lands in the bucket just
//!    finished, which is thrown away.
//!
//! Both passes work on groups of four. Dealing reads for a whole group before it writes, so that
//! the processor can overlap the cells.
//! The order of steps is exactly that of the edge-by-edge space, which a property test checks.
//!
//! **Safety.** Buckets and the staging list hold only open cells of the grid: the start, and
//! neighbours whose cost was not zero. [`DigitCosts`] vouches that an open cell's neighbours are
//! inside the array, and that its cost is at most 9. Debug builds assert every unchecked access.
#![allow(unsafe_code, reason = "with bounds checks the kernel misses its speed target")]

mod costs;
mod ring;
mod sides;

use super::GridGraph;
use crate::error::Cause;
use crate::grid::layout::STRIP;
use crate::search::{Batch, Ending, Node, Query, Space};
use costs::DigitCosts;
use ring::Ring;
use sides::{ALL_SIDES, OffsetsBySides, count, offsets_by_sides, open_sides};

/// A thinner grid has so few cells at each distance that groups do not pay.
const THINNEST: u32 = 4;

const GROUP: usize = 4;
type Group = [Node; GROUP];

pub(super) struct Dial {
    undiscovered: DigitCosts,
    /// By `node % STRIP`; a single entry serves a grid stored in plain rows.
    lanes: Vec<OffsetsBySides>,
    /// Also fills up the last group of a pass, since nothing is ever discovered twice.
    start: Node,
    goal: Option<Node>,
    ring: Ring,
    staged: Vec<Node>,
}

impl Dial {
    /// The tuned space for a query by Dijkstra, if it applies.
    pub fn new(query: &Query<GridGraph>) -> Option<Self> {
        let (grid, start) = (&query.graph.grid, query.start);
        let cells = &grid.cells;
        if !query.graph.only_walls_block
            || query.graph.rules.pays_on_exit
            || query.many.is_some()
            || cells.is_wall(start)
            || grid.width().min(grid.height()) < THINNEST
        {
            return None;
        }
        let mut undiscovered = DigitCosts::of(cells)?;
        undiscovered.take(start);
        let lane_count = if cells.layout.is_striped() { STRIP } else { 1 };
        Some(Self {
            undiscovered,
            lanes: (0..lane_count)
                .map(|lane| offsets_by_sides(cells.layout.offsets(lane)))
                .collect(),
            start,
            goal: query.goal,
            ring: Ring::holding(start, query.start_cost),
            staged: Vec::new(),
        })
    }

    /// Pass one: lists the undiscovered neighbours of the current bucket, in whole groups.
    #[inline(never)]
    fn stage<const STRIPED: bool>(&mut self) {
        let groups = self.ring.groups(self.start);
        self.staged.clear();
        self.staged.reserve(4 * GROUP * groups.len() + GROUP);
        let (costs, first, lanes) =
            (self.undiscovered.bytes().as_ptr(), self.staged.as_mut_ptr(), self.lanes.as_ptr());
        // SAFETY: the cells are open (see the module), and `lanes` has an entry for each lane. A
        // cell moves `end` on by at most the four places that it writes, and all were reserved.
        unsafe {
            let shifted = |lane: &OffsetsBySides| {
                lane[ALL_SIDES].0.map(|offset| costs.wrapping_offset(offset as i32 as isize))
            };
            // Hidden from the optimiser, which would add the shifts again for every cell.
            let plain = std::hint::black_box(shifted(&*lanes));
            let mut end = first;
            for group in groups {
                for cell in group {
                    let lane = &*lanes.add(if STRIPED { (cell % STRIP) as usize } else { 0 });
                    debug_assert!(lane[ALL_SIDES].0.iter().all(|&offset| {
                        (cell.wrapping_add(offset) as usize) < self.undiscovered.bytes().len() - 1
                    }));
                    debug_assert!(
                        end.offset_from_unsigned(first) + GROUP <= self.staged.capacity()
                    );
                    let sides =
                        open_sides::<STRIPED>(if STRIPED { shifted(lane) } else { plain }, *cell);
                    lane.get_unchecked(sides).spread(*cell, end);
                    end = end.add(count(sides));
                }
            }
            end.cast::<Group>().write([self.start; GROUP]);
            self.staged.set_len(end.offset_from_unsigned(first).next_multiple_of(GROUP));
        }
    }
}

impl Space<GridGraph> for Dial {
    #[inline(always)]
    fn next_batch(&mut self, _: &Query<GridGraph>) -> Result<Batch<'_>, Ending> {
        self.ring.skip_empty().ok_or(Ending::Exhausted(None))?;
        // Until the goal is discovered no bucket can hold it, which saves looking.
        let goal = self.goal.filter(|&goal| !self.undiscovered.is_undiscovered(goal));
        let batch = Batch::until(goal, self.ring.distance, self.ring.front());
        Ok(Batch { open: Some(self.ring.waiting), ..batch })
    }

    #[inline(always)]
    fn expand(&mut self, _: &Query<GridGraph>) -> Result<(), Cause> {
        if self.lanes.len() == 1 {
            self.stage::<false>()
        } else {
            self.stage::<true>()
        }
        // SAFETY: the staged cells are open cells of this grid.
        unsafe { self.ring.deal(self.staged.as_chunks().0, &mut self.undiscovered) };
        Ok(())
    }
}

//! The tuned space: Dijkstra with four-way moves and costs from 1 to 9.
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
//! neighbours whose cost was not zero. An open cell is never on the border, so its neighbours,
//! diagonal ones included, are inside the array. Costs are at most 9.
#![allow(unsafe_code, reason = "with bounds checks the kernel misses its speed target")]

mod ring;
mod sides;

use super::{GridGraph, WALL};
use crate::grid::layout::STRIP;
use crate::search::{Batch, Node, Query, Space};
use ring::Ring;
use sides::{ALL_SIDES, Fans, count, fans, open_sides};

/// A thinner grid has so few cells at each distance that groups do not pay.
const THINNEST: u32 = 4;

const GROUP: usize = 4;
type Group = [Node; GROUP];

pub(super) struct Cave {
    /// Each cell's cost until it is discovered, and then zero.
    undiscovered: Vec<u8>,
    /// By `node % STRIP`; a single entry serves a grid stored in plain rows.
    fans: Vec<Fans>,
    /// Also fills up the last group of a pass, since nothing is ever discovered twice.
    start: Node,
    goal: Option<Node>,
    ring: Ring,
    staged: Vec<Node>,
}

impl Cave {
    /// The tuned space for a query by Dijkstra, if it applies.
    pub fn new(query: &Query<GridGraph>) -> Option<Self> {
        let (grid, start) = (&query.graph.grid, query.start);
        let cells = &grid.cells;
        if !query.graph.only_walls_block
            || query.graph.rules.pays_on_exit
            || !cells.weights.is_empty()
            || cells.is_wall(start)
            || grid.width().min(grid.height()) < THINNEST
        {
            return None;
        }
        let mut undiscovered = cells.terrain.clone();
        undiscovered[start as usize] = WALL;
        let lanes = if cells.layout.is_striped() { STRIP } else { 1 };
        Some(Self {
            undiscovered,
            fans: (0..lanes).map(|lane| fans(cells.layout.offsets(lane))).collect(),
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
        let (costs, first, fans) =
            (self.undiscovered.as_ptr(), self.staged.as_mut_ptr(), self.fans.as_ptr());
        // SAFETY: the cells are open (see the module), and `fans` has an entry for each lane. A
        // cell moves `end` on by at most the four places that it writes, and all were reserved.
        unsafe {
            let shifted = |fans: &Fans| {
                fans[ALL_SIDES].0.map(|offset| costs.wrapping_offset(offset as i32 as isize))
            };
            // Hidden from the optimiser, which would add the shifts again for every cell.
            let plain = std::hint::black_box(shifted(&*fans));
            let mut end = first;
            for group in groups {
                for cell in group {
                    let fans = &*fans.add(if STRIPED { (cell % STRIP) as usize } else { 0 });
                    let sides =
                        open_sides::<STRIPED>(if STRIPED { shifted(fans) } else { plain }, *cell);
                    fans.get_unchecked(sides).spread(*cell, end);
                    end = end.add(count(sides));
                }
            }
            end.cast::<Group>().write([self.start; GROUP]);
            self.staged.set_len(end.offset_from_unsigned(first).next_multiple_of(GROUP));
        }
    }
}

impl Space for Cave {
    #[inline(always)]
    fn next_batch(&mut self) -> Option<Batch<'_>> {
        self.ring.skip_empty()?;
        // Until the goal is discovered no bucket can hold it, which saves looking.
        let goal = self.goal.filter(|&goal| self.undiscovered[goal as usize] == WALL);
        Some(Batch::until(goal, self.ring.distance, self.ring.front()))
    }

    #[inline(always)]
    fn expand(&mut self) {
        if self.fans.len() == 1 {
            self.stage::<false>()
        } else {
            self.stage::<true>()
        }
        // SAFETY: the staged cells are open cells of this grid.
        unsafe { self.ring.deal(self.staged.as_chunks().0, &mut self.undiscovered) };
    }
}

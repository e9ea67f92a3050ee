//! Dial's algorithm for straight runs over costs from 1 to 9, as in the Crucible puzzle.
//!
//! A state makes an offer for every length of run, and whether one is taken cannot be predicted. So
//! states are stored along the axis of their runs, where prefix sums price four lengths at once. A
//! whole bucket first lists the offers that improve a distance, with no branch, and just those are
//! then dealt to the ring of buckets. The order of steps is exactly that of the edge-by-edge space.

use super::graph::Rules;
use super::{GridGraph, Moves, WALL};
use crate::error::Cause;
use crate::grid::{Memory, Straight};
use crate::search::{Batch, Cost, Ending, Node, Query, Space};
use std::array::from_fn;
use wide::i32x4;

/// With longer runs the ring would be mostly empty.
const LONGEST_RUN: u32 = 32;
const DEAREST_CELL: u32 = 9;

/// What a wall adds to a prefix sum, which is more than any run costs.
const BLOCKED: i32 = (DEAREST_CELL * LONGEST_RUN + 1) as i32;

const LANES: usize = 4;

/// Slots that only pad the arrays, so that no run leaves them.
const MARGIN: usize = LONGEST_RUN as usize + LANES;

/// An offer is the slot that its run leaves, above the run's signed length in these bits.
const LENGTH_BITS: u32 = 7;

/// Where states are stored: those that came along a row by rows, and then the others by columns.
#[derive(Clone, Copy)]
struct Slots {
    width: u32,
    height: u32,
    /// The nodes of each axis.
    sites: u32,
}

impl Slots {
    const BY_ROWS: u32 = MARGIN as u32;

    fn by_columns(self) -> u32 {
        Self::BY_ROWS + self.width * self.height
    }

    fn count(self) -> usize {
        2 * (self.by_columns() as usize)
    }

    fn of(self, state: Node) -> u32 {
        match state.checked_sub(self.sites) {
            None => Self::BY_ROWS + state,
            Some(cell) => self.turn(Self::BY_ROWS + cell).1,
        }
    }

    /// The state in a slot, and the slot of the same cell on the other axis.
    #[inline(always)]
    fn turn(self, slot: u32) -> (Node, u32) {
        let is_in_row = slot < self.by_columns();
        let by_axis =
            |in_row, in_column| std::hint::select_unpredictable(is_in_row, in_row, in_column);
        let at = slot - by_axis(Self::BY_ROWS, self.by_columns());
        let (length, lines) = (by_axis(self.width, self.height), by_axis(self.height, self.width));
        let across = at % length * lines + at / length;
        (by_axis(at, self.sites + across), across + by_axis(self.by_columns(), Self::BY_ROWS))
    }
}

/// Four neighbouring ends of runs in one direction.
struct Reach {
    /// The offset of the first from where the runs begin.
    offset: isize,
    /// 1 if the runs go forward. A run pays for its last cell, and not for its first.
    shift: usize,
    /// [`BLOCKED`] for a length that is not allowed.
    surcharge: i32x4,
    /// For each set of lanes, their signed lengths, the shortest first.
    lengths: [i32x4; 1 << LANES],
}

impl Reach {
    fn new(shortest: u32, longest: u32, sign: i32) -> Self {
        let offset = if sign > 0 { shortest as i32 } else { 1 - (shortest as i32 + LANES as i32) };
        let all: [i32; LANES] = from_fn(|lane| offset + lane as i32);
        let chosen = |lanes: usize| {
            let mut sorted =
                from_fn::<_, LANES, _>(|lane| (lanes >> lane & 1 == 0, all[lane].abs()));
            sorted.sort_unstable();
            i32x4::from_array(sorted.map(|(_, length)| sign * length))
        };
        Self {
            offset: offset as isize,
            shift: usize::from(sign > 0),
            surcharge: i32x4::from_array(
                all.map(|length| BLOCKED * i32::from(length.unsigned_abs() > longest)),
            ),
            lengths: from_fn(chosen),
        }
    }
}

pub(super) struct Runs {
    slots: Slots,
    reaches: Vec<Reach>,
    /// The cost of all the cells before each slot. It may wrap.
    sums: Vec<i32>,
    distances: Vec<i32>,
    /// A bucket of slots for each distance, modulo a power of two that is more than any run costs.
    ring: Vec<Vec<u32>>,
    /// The distance of the batch.
    key: i32,
    batch: Vec<Node>,
    /// The slot from which each state of the batch makes its runs.
    origins: Vec<u32>,
    offers: Vec<i32>,
}

impl Runs {
    /// The tuned space for a query by Dijkstra, if it applies.
    pub fn new(query: &Query<GridGraph>) -> Option<Self> {
        let (graph, states) = (&query.graph, query.graph.states.as_ref()?);
        let Memory::Axis(Straight { min, max }) = states.memory else { return None };
        let cells = &graph.grid.cells;
        let is_plain = graph.rules == Rules::of(Moves::Four)
            && (states.turn_cost, states.climb) == (0, None)
            && cells.weights.is_empty()
            && !cells.layout.is_striped()
            && !graph.grid.has_water();
        let (sites, width) = (cells.terrain.len() as u32, cells.layout.down);
        let slots = Slots { width, height: sites.div_ceil(width), sites };
        // Then a distance and an offer each fit in 31 bits.
        let is_small = slots.count() < 1 << (31 - LENGTH_BITS)
            && slots.count() as u64 * u64::from(max) < 1 << 27;
        if !is_plain || !is_small || max > LONGEST_RUN {
            return None;
        }
        let mut ring = vec![Vec::new(); (DEAREST_CELL * max + 1).next_power_of_two() as usize];
        let mut distances = vec![i32::MAX; slots.count()];
        for (state, cost) in query.sources() {
            distances[slots.of(state) as usize] = cost as i32;
            ring[cost as usize].push(slots.of(state));
        }
        let reaches = [-1, 1].into_iter().flat_map(|sign| {
            (min.max(1)..=max).step_by(LANES).map(move |shortest| Reach::new(shortest, max, sign))
        });
        let (reaches, sums) = (reaches.collect(), prefix_sums(&cells.terrain, slots));
        let (batch, origins, offers) = Default::default();
        Some(Self { slots, reaches, sums, distances, ring, key: 0, batch, origins, offers })
    }

    /// Lists the batch's offers that improve a distance, and says how many they are.
    #[inline(never)]
    fn offer(&mut self) -> usize {
        let room = LANES * (self.reaches.len() * self.origins.len() + 1);
        self.offers.resize(self.offers.len().max(room), 0);
        let (offers, sums, distances) =
            (&mut self.offers[..], &self.sums[..], &mut self.distances[..]);
        let (key, mut count) = (i32x4::splat(self.key), 0);
        let lanes = |values: &[i32]| i32x4::from_array(from_fn(|lane| values[lane]));
        for &origin in &self.origins {
            let packed = i32x4::splat((origin << LENGTH_BITS) as i32);
            for reach in &self.reaches {
                let first = (origin as usize).wrapping_add_signed(reach.offset);
                let before = i32x4::splat(sums[origin as usize + reach.shift]);
                let costs =
                    (lanes(&sums[first + reach.shift..][..LANES]) - before).abs() + reach.surcharge;
                let known = &mut distances[first..][..LANES];
                let is_better =
                    costs.simd_lt(i32x4::splat(BLOCKED)) & (key + costs).simd_lt(lanes(known));
                let best = is_better.select(key + costs, lanes(known));
                known.copy_from_slice(best.as_array());
                let better = is_better.to_bitmask() as usize % (1 << LANES);
                offers[count..][..LANES]
                    .copy_from_slice((packed + reach.lengths[better]).as_array());
                count += better.count_ones() as usize;
            }
        }
        count
    }

    #[inline(never)]
    fn deal(&mut self, count: usize) {
        let last = self.ring.len() - 1;
        for &offer in &self.offers[..count] {
            let length = offer << (i32::BITS - LENGTH_BITS) >> (i32::BITS - LENGTH_BITS);
            let origin = (offer - length) >> LENGTH_BITS;
            let sum = |slot: i32| self.sums[slot as usize + usize::from(length > 0)];
            let cost = sum(origin + length).wrapping_sub(sum(origin)).abs();
            self.ring[(self.key + cost) as usize & last].push((origin + length) as u32);
        }
    }
}

fn prefix_sums(terrain: &[u8], slots: Slots) -> Vec<i32> {
    let (mut sums, mut sum) = (vec![0; slots.count()], 0_i32);
    let (width, height) = (slots.width as usize, slots.height as usize);
    let by_columns = (0..width).flat_map(|x| (0..height).map(move |y| y * width + x));
    let mut slot = MARGIN;
    (0..width * height).chain(by_columns).for_each(|cell| {
        let cost = terrain.get(cell).filter(|&&cost| cost != WALL);
        sum = sum.wrapping_add(cost.map_or(BLOCKED, |&cost| cost.into()));
        slot += 1;
        sums[slot] = sum;
    });
    sums[slot..].fill(sum);
    sums
}

impl Space<GridGraph> for Runs {
    fn next_batch(&mut self, query: &Query<GridGraph>) -> Result<Batch<'_>, Ending> {
        let buckets = self.ring.len();
        for key in (self.key..).take(buckets) {
            self.origins.clear();
            std::mem::swap(&mut self.origins, &mut self.ring[key as usize & (buckets - 1)]);
            // An entry is stale if its state has been improved since.
            let (slots, mut fresh) = (&mut self.origins[..], 0);
            for at in 0..slots.len() {
                slots[fresh] = slots[at];
                fresh += usize::from(self.distances[slots[at] as usize] == key);
            }
            if fresh > 0 {
                self.key = key;
                self.origins.truncate(fresh);
                self.batch.resize(fresh, 0);
                for (state, slot) in self.batch.iter_mut().zip(&mut self.origins) {
                    (*state, *slot) = self.slots.turn(*slot);
                }
                return Ok(query.batch(key as Cost, &self.batch));
            }
        }
        Err(Ending::Exhausted(None))
    }

    fn expand(&mut self, _: &Query<GridGraph>) -> Result<(), Cause> {
        let count = self.offer();
        self.deal(count);
        Ok(())
    }
}

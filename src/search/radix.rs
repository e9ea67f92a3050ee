//! A monotone priority queue that keeps equal keys in the order they were pushed.
//!
//! An entry is filed under the highest base-64 digit in which its key differs from the key now
//! being served. Emptying the lowest bucket refiles its entries under lower digits, so each entry
//! moves only a few times, and equal keys always move together.

use super::{Cost, Node};

const DIGIT_BITS: u32 = 6;
const RADIX: usize = 1 << DIGIT_BITS;
const PLACES: usize = Cost::BITS.div_ceil(DIGIT_BITS) as usize;

pub(super) struct RadixQueue {
    /// The key being served. No smaller key may be pushed.
    pub key: Cost,
    /// The nodes queued with that key, oldest first.
    pub due: Vec<Node>,
    buckets: Vec<Vec<(Cost, Node)>>,
    /// For each place, a bit per bucket that holds entries.
    occupied: [u64; PLACES],
}

impl RadixQueue {
    pub fn new() -> Self {
        let buckets = vec![Vec::new(); PLACES * RADIX];
        Self { key: 0, due: Vec::new(), buckets, occupied: [0; PLACES] }
    }

    #[inline]
    pub fn push(&mut self, key: Cost, node: Node) {
        debug_assert!(key >= self.key, "the estimate fell by more than an edge's cost");
        let Some(bit) = (key ^ self.key).checked_ilog2() else { return self.due.push(node) };
        let place = bit / DIGIT_BITS;
        let digit = (key >> (place * DIGIT_BITS)) as usize % RADIX;
        self.buckets[place as usize * RADIX + digit].push((key, node));
        self.occupied[place as usize] |= 1 << digit;
    }

    /// Moves on to the least key if nothing is due. Returns `None` if the queue is empty.
    pub fn refill(&mut self) -> Option<()> {
        if !self.due.is_empty() {
            return Some(());
        }
        let place = self.occupied.iter().position(|&digits| digits != 0)?;
        let digit = self.occupied[place].trailing_zeros() as usize;
        self.occupied[place] &= !(1 << digit);
        let mut entries = std::mem::take(&mut self.buckets[place * RADIX + digit]);
        self.key = entries.iter().map(|&(key, _)| key).min()?;
        for (key, node) in entries.drain(..) {
            self.push(key, node);
        }
        self.buckets[place * RADIX + digit] = entries;
        Some(())
    }
}

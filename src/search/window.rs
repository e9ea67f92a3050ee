//! The next few entries of a queue, in order.

use super::{Cost, Entry, Node};
use wide::i16x8;

/// The most entries that a window can start with.
pub(super) const SORTED_AT_ONCE: usize = 32;

/// Leaves room for as many to be inserted.
const ROOM: usize = 2 * SORTED_AT_ONCE;

/// Invariant: `entries[first..end]` rise by key, and equal keys are in the order they came.
pub(super) struct Window {
    entries: [Entry; ROOM],
    first: usize,
    end: usize,
}

impl Window {
    pub fn new() -> Self {
        Self { entries: [Entry::default(); ROOM], first: 0, end: 0 }
    }

    pub fn is_full(&self) -> bool {
        self.end == ROOM
    }

    #[inline(always)]
    pub fn least_key(&self) -> Option<Cost> {
        (self.first < self.end).then(|| self.entries[self.first % ROOM].key)
    }

    /// Takes the first entry if it has this key.
    #[inline(always)]
    pub fn take(&mut self, key: Cost) -> Option<Node> {
        self.least_key().filter(|&least| least == key)?;
        self.first += 1;
        Some(self.entries[(self.first - 1) % ROOM].node)
    }

    /// The window must not be full.
    #[inline(always)]
    pub fn insert(&mut self, entry: Entry) {
        let mut at = self.end;
        while at > self.first && self.entries[(at - 1) % ROOM].key > entry.key {
            self.entries[at % ROOM] = self.entries[(at - 1) % ROOM];
            at -= 1;
        }
        self.entries[at % ROOM] = entry;
        self.end += 1;
    }

    /// Starts afresh with `entries`, whose keys differ only in their low `free_bits`.
    #[inline(always)]
    pub fn fill(&mut self, entries: &[Entry], free_bits: u32) {
        for (&rank, &entry) in rough_ranks(entries, free_bits).as_flattened().iter().zip(entries) {
            self.entries[rank as usize % ROOM] = entry;
        }
        // Few are out of place by now, so the processor predicts these insertions.
        (self.first, self.end) = (0, 0);
        for at in 0..entries.len() {
            self.insert(self.entries[at % ROOM]);
        }
    }
}

/// Each entry's place in order of its leading free bits and then its index. Counting the lesser
/// entries takes no branch, where a comparison sort would guess wrong about once an entry.
#[inline(always)]
fn rough_ranks(entries: &[Entry], free_bits: u32) -> [[i16; 8]; SORTED_AT_ONCE / 8] {
    const LEADING_BITS: u32 = i16::BITS - 1 - SORTED_AT_ONCE.ilog2();
    let shift = free_bits.saturating_sub(LEADING_BITS);
    let mut tags = [i16::MAX; SORTED_AT_ONCE];
    for (index, (tag, entry)) in tags.iter_mut().zip(entries).enumerate() {
        let leading = (entry.key >> shift) as usize % (1 << LEADING_BITS);
        *tag = (leading * SORTED_AT_ONCE + index) as i16;
    }
    let mut ranks = [i16x8::ZERO; SORTED_AT_ONCE / 8];
    for &other in &tags[..entries.len()] {
        for (rank, &own) in ranks.iter_mut().zip(tags.as_chunks::<8>().0) {
            // A lane in which the comparison holds is -1.
            *rank -= i16x8::splat(other).simd_lt(i16x8::from(own));
        }
    }
    ranks.map(i16x8::to_array)
}

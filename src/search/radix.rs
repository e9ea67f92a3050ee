//! A monotone priority queue that keeps equal keys in the order they were pushed.
//!
//! An entry is filed under the highest base-1024 digit in which its key differs from the key now
//! being served. Emptying the lowest bucket refiles its entries under lower digits, so each entry
//! moves only a few times, and equal keys always move together.

use super::{Cost, Node};

const DIGIT_BITS: u32 = 10;
const RADIX: usize = 1 << DIGIT_BITS;
const BUCKETS: usize = Cost::BITS.div_ceil(DIGIT_BITS) as usize * RADIX;

pub(super) struct RadixQueue {
    /// The key being served. No smaller key may be pushed.
    pub key: Cost,
    /// The nodes queued with that key, oldest first.
    pub due: Vec<Node>,
    /// A bit for each bucket that holds entries, and a bit for each word of those that is not zero.
    occupied: [u64; BUCKETS / 64],
    occupied_words: u128,
    /// For each of those buckets, its index in `lists`.
    buckets: [u16; BUCKETS],
    lists: Vec<Vec<(Cost, Node)>>,
    /// Lists that no bucket is using. Reusing them keeps the queue small and in the cache.
    spare: Vec<u16>,
}

impl RadixQueue {
    pub fn new() -> Self {
        let (lists, spare) = (Vec::with_capacity(64), Vec::with_capacity(64));
        Self {
            key: 0,
            due: Vec::new(),
            occupied: [0; BUCKETS / 64],
            occupied_words: 0,
            buckets: [0; BUCKETS],
            lists,
            spare,
        }
    }

    #[inline(always)]
    pub fn push(&mut self, key: Cost, node: Node) {
        debug_assert!(key >= self.key, "the estimate fell by more than an edge's cost");
        let Some(bit) = (key ^ self.key).checked_ilog2() else { return self.due.push(node) };
        let place = (bit / DIGIT_BITS) as usize;
        let bucket = place * RADIX + (key >> (place as u32 * DIGIT_BITS)) as usize % RADIX;
        if self.occupied[bucket / 64] >> (bucket % 64) & 1 == 0 {
            self.occupied[bucket / 64] |= 1 << (bucket % 64);
            self.occupied_words |= 1 << (bucket / 64);
            self.buckets[bucket] = self.spare.pop().unwrap_or_else(|| self.new_list());
        }
        self.lists[usize::from(self.buckets[bucket])].push((key, node));
    }

    #[cold]
    fn new_list(&mut self) -> u16 {
        self.lists.push(Vec::with_capacity(4));
        self.lists.len() as u16 - 1
    }

    /// Moves on to the least key if nothing is due. Returns `None` if the queue is empty.
    #[inline]
    pub fn refill(&mut self) -> Option<()> {
        if !self.due.is_empty() {
            return Some(());
        }
        let word = self.occupied_words.trailing_zeros() as usize;
        let bits = self.occupied.get_mut(word)?;
        let bucket = 64 * word + bits.trailing_zeros() as usize;
        *bits &= *bits - 1;
        self.occupied_words &= self.occupied_words - u128::from(*bits == 0);
        let list = self.buckets[bucket];
        let entries = &mut self.lists[usize::from(list)];
        // A bucket of the lowest place holds a single key.
        if bucket < RADIX || entries.len() == 1 {
            self.key = entries[0].0;
            self.due.extend(entries.iter().map(|&(_, node)| node));
        } else {
            let entries = std::mem::take(entries);
            self.key = entries.iter().fold(Cost::MAX, |least, &(key, _)| least.min(key));
            entries.iter().for_each(|&(key, node)| self.push(key, node));
            self.lists[usize::from(list)] = entries;
        }
        self.lists[usize::from(list)].clear();
        self.spare.push(list);
        Some(())
    }
}

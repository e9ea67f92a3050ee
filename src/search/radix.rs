//! A radix heap: a monotone priority queue, which here keeps equal keys in the order they came.
//!
//! Entries up to a limit wait in a sorted [`Window`]. Any other is filed under the highest
//! digit in which its key differs from that limit. When the window runs out, the lowest bucket
//! becomes the window if it is small, and is otherwise filed again under lower digits. So each
//! entry moves only a few times, and equal keys always move together.
//!
//! The limit only ever changes in digits below those of every occupied bucket, so what is filed
//! stays rightly filed.

use super::window::{SORTED_AT_ONCE, Window};
use super::{Cost, Entry, Node};

const DIGIT_BITS: u32 = 3;
const RADIX: usize = 1 << DIGIT_BITS;

/// The lowest digit is wider, so that the small steps of a cave are mostly filed only once.
const LOW_BITS: u32 = 5;
const LOW_BUCKETS: usize = 1 << LOW_BITS;
const BUCKETS: usize = LOW_BUCKETS + (Cost::BITS - LOW_BITS).div_ceil(DIGIT_BITS) as usize * RADIX;

/// A narrower window would catch most new entries, and filing those is quicker than inserting them.
const LEAST_WINDOW_BITS: u32 = 8;

pub(crate) struct RadixQueue {
    /// The key being served. No smaller key may be pushed.
    pub key: Cost,
    /// The nodes queued with that key, oldest first.
    due: Vec<Node>,
    window: Window,
    /// The greatest key that belongs in the window.
    limit: Cost,
    buckets: [Vec<Entry>; BUCKETS],
    /// A bit for each bucket that holds entries.
    occupied: [u64; BUCKETS.div_ceil(64)],
}

impl Default for RadixQueue {
    fn default() -> Self {
        let buckets = [const { Vec::new() }; BUCKETS];
        Self { key: 0, due: Vec::new(), window: Window::new(), limit: 0, buckets, occupied: [0; _] }
    }
}

impl RadixQueue {
    #[inline(always)]
    pub fn push(&mut self, key: Cost, node: Node) {
        debug_assert!(key >= self.key, "keys never fall");
        if key > self.limit {
            self.file(Entry { key, node });
        } else if key == self.key {
            self.due.push(node);
        } else {
            self.window.insert(Entry { key, node });
            if self.window.is_full() {
                self.close_window();
            }
        }
    }

    /// Moves on to the least key if nothing is due. Returns `None` if the queue is empty.
    #[inline(always)]
    fn refill(&mut self) -> Option<()> {
        while self.due.is_empty() {
            let Some(key) = self.window.least_key() else {
                self.open_lowest_bucket()?;
                continue;
            };
            self.key = key;
            while let Some(node) = self.window.take(key) {
                self.due.push(node);
            }
        }
        Some(())
    }

    /// Removes the newest of the nodes with the least key.
    #[inline(always)]
    pub fn take_newest(&mut self) -> Option<Node> {
        self.refill()?;
        self.due.pop()
    }

    /// Removes the nodes with the least key, oldest first, and returns that key.
    #[inline(always)]
    pub fn take_least(&mut self, take: impl FnMut(Node)) -> Option<Cost> {
        self.refill()?;
        self.due.iter().copied().for_each(take);
        self.due.clear();
        Some(self.key)
    }

    /// The key must be above the limit.
    #[inline(always)]
    fn file(&mut self, entry: Entry) {
        let high = entry.key >> LOW_BITS;
        let bucket = match (high ^ self.limit >> LOW_BITS).checked_ilog2() {
            None => entry.key as usize % LOW_BUCKETS,
            Some(bit) => {
                let place = bit / DIGIT_BITS;
                LOW_BUCKETS
                    + place as usize * RADIX
                    + (high >> (place * DIGIT_BITS)) as usize % RADIX
            }
        };
        self.occupied[bucket / 64] |= 1 << (bucket % 64);
        let entries = &mut self.buckets[bucket];
        if entries.len() == entries.capacity() {
            // Growing from four would cost a small search more than its steps do.
            entries.reserve(SORTED_AT_ONCE);
        }
        entries.push(entry);
    }

    #[inline(never)]
    fn open_lowest_bucket(&mut self) -> Option<()> {
        let (word, bits) = self.occupied.iter_mut().enumerate().find(|(_, bits)| **bits != 0)?;
        let bucket = 64 * word + bits.trailing_zeros() as usize;
        *bits &= *bits - 1;
        let mut entries = std::mem::take(&mut self.buckets[bucket]);
        let free_bits = bucket
            .checked_sub(LOW_BUCKETS)
            .map_or(0, |high| LOW_BITS + (high / RADIX) as u32 * DIGIT_BITS);
        if free_bits == 0 || entries.len() == 1 {
            (self.key, self.limit) = (entries[0].key, entries[0].key);
            self.due.extend(entries.iter().map(|entry| entry.node));
        } else if free_bits >= LEAST_WINDOW_BITS && entries.len() <= SORTED_AT_ONCE {
            self.limit = entries[0].key | ((1 << free_bits) - 1);
            self.window.fill(&entries, free_bits);
        } else {
            self.key = entries.iter().fold(Cost::MAX, |least, entry| least.min(entry.key));
            self.limit = self.key;
            for &entry in &entries {
                if entry.key == self.key { self.due.push(entry.node) } else { self.file(entry) }
            }
        }
        entries.clear();
        self.buckets[bucket] = entries;
        Some(())
    }

    #[cold]
    fn close_window(&mut self) {
        self.limit = self.key;
        let mut window = std::mem::replace(&mut self.window, Window::new());
        while let Some(key) = window.least_key()
            && let Some(node) = window.take(key)
        {
            self.file(Entry { key, node });
        }
    }
}

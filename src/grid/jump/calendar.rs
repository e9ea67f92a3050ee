//! A calendar queue: a ring of buckets by key, each a list threaded through one array.
//!
//! With the octile estimate a move raises the key either not at all or by at least 2 - √2, and a
//! bucket is narrower than that. So nothing joins the bucket being served except with the very key
//! being served, and a bucket is sorted just once, when its turn comes. Ties go to the newest.

use crate::search::Cost;

const BUCKETS: usize = 2048;

/// A straight move spans from 2^this to twice as many buckets.
const FINENESS: u32 = 4;

/// Items are numbered from 1 as they are pushed, so this ends a list.
const END: u32 = 0;

#[derive(Clone, Copy)]
struct Link {
    key: Cost,
    /// The item that came into the bucket before this one.
    next: u32,
}

pub(super) struct Calendar {
    /// By item.
    links: Vec<Link>,
    /// The newest item of each bucket.
    heads: Box<[u32; BUCKETS]>,
    occupied: [u64; BUCKETS / 64],
    /// A key's low bits that do not choose its bucket.
    shift: u32,
    /// The bucket being served, counting every lap of the ring.
    today: Cost,
    /// Its items, with the next one last.
    due: Vec<u32>,
}

impl Default for Calendar {
    fn default() -> Self {
        let (links, occupied, shift, today, due) = Default::default();
        Self { links, heads: Box::new([END; BUCKETS]), occupied, shift, today, due }
    }
}

impl Calendar {
    /// Empties the queue, for keys from `least` up and a straight move that costs `straight`.
    pub fn restart(&mut self, least: Cost, straight: Cost) {
        self.shift = straight.ilog2().saturating_sub(FINENESS);
        (self.today, self.occupied) = (least >> self.shift, [0; _]);
        self.heads.fill(END);
        self.due.clear();
        self.links.clear();
        self.links.push(Link { key: 0, next: END });
    }

    /// Queues the next item.
    #[inline(always)]
    pub fn push(&mut self, key: Cost) {
        let (item, day) = (self.links.len() as u32, key >> self.shift);
        debug_assert!(day >= self.today, "keys never fall");
        if day == self.today {
            self.links.push(Link { key, next: END });
            self.due.push(item);
        } else {
            let bucket = day as usize % BUCKETS;
            self.links.push(Link { key, next: std::mem::replace(&mut self.heads[bucket], item) });
            self.occupied[bucket / 64] |= 1 << (bucket % 64);
        }
    }

    /// Takes the item with the least key.
    #[inline(always)]
    pub fn pop(&mut self) -> Option<u32> {
        while self.due.is_empty() {
            self.open_next_bucket()?;
        }
        self.due.pop()
    }

    fn open_next_bucket(&mut self) -> Option<()> {
        let bucket = self.advance()?;
        let mut item = self.heads[bucket];
        // Items of a later lap stay, in their order. `kept` is the last of those so far.
        let mut kept = END;
        while item != END {
            let Link { key, next } = self.links[item as usize];
            if key >> self.shift == self.today {
                self.due.push(item);
            } else {
                self.links[kept as usize].next = item;
                kept = item;
            }
            item = next;
        }
        self.links[kept as usize].next = END;
        self.heads[bucket] = self.links[END as usize].next;
        self.occupied[bucket / 64] ^= u64::from(kept == END) << (bucket % 64);
        self.due.sort_by_key(|&item| self.links[item as usize].key);
        self.due.reverse();
        Some(())
    }

    /// Moves on to the next bucket that holds anything.
    #[inline(always)]
    fn advance(&mut self) -> Option<usize> {
        self.today += 1;
        for _ in 0..=self.occupied.len() {
            let bucket = self.today as usize % BUCKETS;
            let ahead = self.occupied[bucket / 64] >> (bucket % 64);
            if ahead != 0 {
                self.today += Cost::from(ahead.trailing_zeros());
                return Some(self.today as usize % BUCKETS);
            }
            self.today = (self.today | 63) + 1;
        }
        None
    }
}

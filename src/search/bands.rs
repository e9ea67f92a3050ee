//! Approximate buckets: a ring of buckets that each hold a band of distances, sorted when it is next.
//!
//! An entry is filed once and sorted once, with no branch that depends on its key. The cost is in
//! entries that join the band being served, since its rest must then be sorted again. Wide bands
//! have more of those and narrow ones more overhead, so the width follows what the search does.
//! Entries beyond the ring wait in a binary heap. Equal keys leave in the order they came.

use super::labels::Labels;
use super::{Cost, Entry, Node};
use std::cmp::Reverse;
use std::collections::BinaryHeap;

const RING: usize = 128;

/// A band that gives this many nodes at once has no overhead to speak of.
const AMPLE_BAND: usize = 128;

/// With more than this many entries in one bin, insertion is no way to finish a sort.
const CROWDED_BIN: u32 = 24;

pub(super) struct BandQueue {
    /// A key's low bits that do not choose its band.
    shift: u32,
    /// The band being served, counting every lap of the ring.
    front: Cost,
    ring: [Vec<Entry>; RING],
    in_ring: usize,
    /// By key and then by age. Each is older than any entry of the ring with its key.
    distant: BinaryHeap<Reverse<(Cost, u64, Node)>>,
    distant_pushes: u64,
    /// The front band in order, of which the first `taken` have left.
    sorted: Vec<Entry>,
    taken: usize,
    /// The least key pushed since that was sorted.
    least_pushed: Cost,
    unsorted: Vec<Entry>,
    bins: Vec<u32>,
    work: Work,
}

/// What is left of the front band, in order.
pub(super) struct Band<'a> {
    pub entries: &'a [Entry],
    /// Up to this key they are the queue's next, as the first always is.
    pub safe: Cost,
    /// Whether none has been taken since it was sorted.
    pub is_fresh: bool,
}

/// What has been done since the width was last reviewed.
#[derive(Default)]
struct Work {
    sorts: usize,
    taken: usize,
    /// Entries that were sorted in vain.
    returned: usize,
}

impl BandQueue {
    pub fn new() -> Self {
        Self {
            shift: 0,
            front: 0,
            ring: [const { Vec::new() }; RING],
            in_ring: 0,
            distant: BinaryHeap::new(),
            distant_pushes: 0,
            sorted: Vec::new(),
            taken: 0,
            least_pushed: Cost::MAX,
            unsorted: Vec::new(),
            bins: Vec::new(),
            work: Work::default(),
        }
    }

    /// No key may be below the last that was taken.
    #[inline(never)]
    pub fn push(&mut self, entries: &[Entry]) {
        let (shift, front, mut least) = (self.shift, self.front, self.least_pushed);
        self.in_ring += entries.len();
        for &entry in entries {
            least = least.min(entry.key);
            let band = entry.key >> shift;
            if band - front < RING as Cost {
                self.ring[band as usize % RING].push(entry);
            } else {
                self.push_distant(entry);
            }
        }
        self.least_pushed = least;
    }

    /// Moves an entry that was counted in the ring to the heap.
    #[cold]
    fn push_distant(&mut self, Entry { key, node }: Entry) {
        self.distant.push(Reverse((key, self.distant_pushes, node)));
        (self.distant_pushes, self.in_ring) = (self.distant_pushes + 1, self.in_ring - 1);
    }

    /// Entries that their node's label has beaten are left out.
    #[inline]
    pub fn next(&mut self, labels: &mut Labels) -> Option<Band<'_>> {
        while self.sorted.get(self.taken).is_none_or(|next| next.key > self.least_pushed) {
            self.sort_next_band(labels)?;
        }
        let (entries, is_fresh) = (&self.sorted[self.taken..], self.taken == 0);
        Some(Band { entries, safe: self.least_pushed, is_fresh })
    }

    /// Removes the first `count` of what [`next`](Self::next) gave.
    #[inline]
    pub fn take(&mut self, count: usize) -> &[Entry] {
        self.taken += count;
        &self.sorted[self.taken - count..self.taken]
    }

    #[inline(never)]
    fn sort_next_band(&mut self, labels: &mut Labels) -> Option<()> {
        self.unsorted.clear();
        self.unsorted.extend_from_slice(&self.sorted[self.taken..]);
        self.work.taken += self.taken;
        self.work.returned += self.unsorted.len();
        self.work.sorts += 1;
        self.review_width();
        if self.unsorted.is_empty() {
            self.advance()?;
        }
        while let Some(&Reverse((key, _, node))) = self.distant.peek()
            && key >> self.shift == self.front
        {
            self.distant.pop();
            self.unsorted.push(Entry { key, node });
        }
        let band = &mut self.ring[self.front as usize % RING];
        self.in_ring -= band.len();
        if self.unsorted.is_empty() {
            std::mem::swap(&mut self.unsorted, band);
        } else {
            self.unsorted.append(band);
        }
        let is_current = |entry: Entry| labels.has_distance(entry.node, entry.key);
        sort(keep(&mut self.unsorted, is_current), &mut self.bins, &mut self.sorted);
        (self.taken, self.least_pushed) = (0, Cost::MAX);
        Some(())
    }

    /// Moves on to the first band that holds anything.
    fn advance(&mut self) -> Option<()> {
        let mut near = (self.front..).take(if self.in_ring > 0 { RING } else { 0 });
        let near = near.find(|&band| !self.ring[band as usize % RING].is_empty());
        let distant = self.distant.peek().map(|Reverse((key, ..))| key >> self.shift);
        self.front = near.into_iter().chain(distant).min()?;
        Some(())
    }

    /// A change of width refiles every entry, so it waits until more work than that has been done.
    fn review_width(&mut self) {
        let Work { sorts, taken, returned } = self.work;
        if taken + returned < 8 * (self.in_ring + 1) {
            return;
        }
        self.work = Work::default();
        let affordable = 8 * sorts + taken / 8;
        if returned > affordable {
            self.set_shift(self.shift.saturating_sub(1 + (returned / affordable).ilog2() / 2));
        } else if returned < affordable / 8 && taken < AMPLE_BAND * sorts && self.shift < 62 {
            self.set_shift(self.shift + 1);
        }
    }

    #[cold]
    fn set_shift(&mut self, shift: u32) {
        let mut entries = std::mem::take(&mut self.unsorted);
        self.ring.iter_mut().for_each(|band| entries.append(band));
        (self.front, self.shift, self.in_ring) = (self.front << self.shift >> shift, shift, 0);
        self.push(&entries);
    }
}

/// Moves the entries that are wanted to the front, without a branch for each.
#[inline(always)]
pub(super) fn keep(entries: &mut [Entry], mut is_wanted: impl FnMut(Entry) -> bool) -> &[Entry] {
    let mut kept = 0;
    for at in 0..entries.len() {
        let entry = entries[at];
        entries[kept] = entry;
        kept += usize::from(is_wanted(entry));
    }
    &entries[..kept]
}

/// A stable sort by key: a counting sort on the leading bits, which leaves few entries out of place.
fn sort(entries: &[Entry], bins: &mut Vec<u32>, sorted: &mut Vec<Entry>) {
    sorted.clear();
    sorted.extend_from_slice(entries);
    if entries.len() > 4 {
        let keys = entries.iter().map(|entry| entry.key);
        let (least, greatest) =
            keys.fold((Cost::MAX, 0), |(least, greatest), key| (key.min(least), key.max(greatest)));
        let Some(top_bit) = (greatest - least).checked_ilog2() else { return };
        let shift = top_bit.saturating_sub(entries.len().ilog2() + 1);
        let bin = |key: Cost| ((key - least) >> shift) as usize;
        bins.clear();
        bins.resize(bin(greatest) + 1, 0);
        entries.iter().for_each(|entry| bins[bin(entry.key)] += 1);
        let (mut before, mut fullest) = (0, 0);
        for count in bins.iter_mut() {
            (*count, before, fullest) = (before, before + *count, fullest.max(*count));
        }
        for &entry in entries {
            let place = &mut bins[bin(entry.key)];
            sorted[*place as usize] = entry;
            *place += 1;
        }
        if shift == 0 {
            return;
        } else if fullest > CROWDED_BIN {
            return sorted.sort_by_key(|entry| entry.key);
        }
    }
    for next in 1..sorted.len() {
        let (entry, mut at) = (sorted[next], next);
        while at > 0 && sorted[at - 1].key > entry.key {
            sorted[at] = sorted[at - 1];
            at -= 1;
        }
        sorted[at] = entry;
    }
}

//! The best distance of each node, in as little memory as the search allows.
//!
//! Entries start in pages that are made on first use, so a short search of a large graph is cheap.
//! Once the search has spread they move to one array of 32 bits each, for as long as that is enough.
//! When that array is freed, the trace's index of the same size takes its place.

use super::{Cost, Entry, Node};

const PAGE: usize = 1024;

/// The array is used once more than one page in this many has been made.
const SPREAD: usize = 32;

/// The low bit of an entry is set until its node settles, and the distance is above it. The array's
/// entries are signed, so that this one is the same in both widths.
const UNREACHED: Cost = Cost::MAX;
const GREATEST_NARROW: Cost = i32::MAX as Cost;

/// The entries are all in the array, or all in the pages.
pub(crate) struct Labels {
    array: Vec<i32>,
    pages: Vec<Option<Box<[Cost; PAGE]>>>,
    pages_made: usize,
    /// No entry but [`UNREACHED`] is above this.
    greatest: Cost,
}

impl Labels {
    pub fn new(node_count: usize) -> Self {
        let pages = vec![None; node_count.div_ceil(PAGE)];
        Self { array: Vec::new(), pages, pages_made: 0, greatest: GREATEST_NARROW }
    }

    /// Leaves what `change` makes of an entry, and returns what it was.
    #[inline(always)]
    fn replace(&mut self, node: Node, change: impl Fn(Cost) -> Cost) -> Cost {
        let node = node as usize;
        loop {
            if let Some(entry) = self.array.get_mut(node) {
                return std::mem::replace(entry, change(*entry as Cost) as i32) as Cost;
            } else if let Some(page) = &mut self.pages[node / PAGE] {
                let entry = &mut page[node % PAGE];
                return std::mem::replace(entry, change(*entry));
            }
            self.make_room(node / PAGE);
        }
    }

    #[cold]
    fn make_room(&mut self, page: usize) {
        self.pages_made += 1;
        if self.greatest > GREATEST_NARROW || self.pages_made <= self.pages.len() / SPREAD {
            self.pages[page] = Some(Box::new([UNREACHED; PAGE]));
            return;
        }
        self.array = vec![UNREACHED as i32; self.pages.len() * PAGE];
        for (narrow, page) in self.array.as_chunks_mut().0.iter_mut().zip(&mut self.pages) {
            if let Some(page) = page.take() {
                *narrow = page.map(|entry| entry as i32);
            }
        }
    }

    #[cold]
    fn widen(&mut self) {
        self.greatest = Cost::MAX;
        for (page, narrow) in
            self.pages.iter_mut().zip(std::mem::take(&mut self.array).as_chunks().0)
        {
            *page = Some(Box::new(narrow.map(|entry| entry as Cost)));
        }
    }

    #[inline(always)]
    pub fn distance(&mut self, node: Node) -> Option<Cost> {
        let entry = self.replace(node, |entry| entry);
        (entry != UNREACHED).then_some(entry >> 1)
    }

    #[inline(always)]
    pub fn has_distance(&mut self, node: Node, distance: Cost) -> bool {
        self.replace(node, |entry| entry) >> 1 == distance
    }

    /// Gives `node` this distance if that is better than its own, and says whether it was.
    #[inline(always)]
    pub fn improve(&mut self, node: Node, distance: Cost) -> bool {
        let offer = distance << 1 | 1;
        if offer > self.greatest {
            self.widen();
        }
        offer < self.replace(node, |entry| entry.min(offer))
    }

    /// The first `node_count` entries of the array, or none while they are in pages.
    #[inline(always)]
    pub fn narrow(&mut self, node_count: usize) -> NarrowLabels<'_> {
        NarrowLabels(self.array.get_mut(..node_count).unwrap_or_default())
    }

    /// Returns false if `node` had settled already, through an entry with a better key.
    #[inline(always)]
    pub fn settle(&mut self, node: Node) -> bool {
        self.replace(node, |entry| entry & !1) & 1 == 1
    }
}

/// Labels that cannot move or widen, so that a loop keeps their place in registers.
pub(crate) struct NarrowLabels<'a>(&'a mut [i32]);

impl NarrowLabels<'_> {
    /// [`Labels::improve`], or `None` if the node is not here or the distance is too great.
    #[inline(always)]
    pub fn improve(&mut self, Entry { key, node }: Entry) -> Option<bool> {
        let entry = self.0.get_mut(node as usize).filter(|_| key <= GREATEST_NARROW / 2)?;
        let (offer, old) = ((key as u32) << 1 | 1, *entry as u32);
        *entry = offer.min(old) as i32;
        Some(offer < old)
    }
}

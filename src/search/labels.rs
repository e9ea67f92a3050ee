//! The best distance of each node, in as little memory as the search allows.
//!
//! Pages are made on first use, so a short search of a large graph is cheap. An entry takes 32 bits
//! until some distance needs more, and then all are widened at once.

use super::{Cost, Node};

const PAGE: usize = 1024;

/// The low bit of an entry is set until its node settles, and the distance is above it. Narrow
/// entries are signed, so that this one is the same in both widths.
const UNREACHED: Cost = Cost::MAX;

type Pages<T> = Vec<Option<Box<[T; PAGE]>>>;

pub(super) enum Labels {
    Narrow(Pages<i32>),
    Wide(Pages<Cost>),
}

#[inline(always)]
fn entry<T: Copy>(pages: &mut Pages<T>, node: Node, blank: T) -> &mut T {
    let page = pages[node as usize / PAGE].get_or_insert_with(|| page_of(blank));
    &mut page[node as usize % PAGE]
}

#[cold]
fn page_of<T: Copy>(blank: T) -> Box<[T; PAGE]> {
    Box::new([blank; PAGE])
}

impl Labels {
    pub fn new(node_count: usize) -> Self {
        Self::Narrow(vec![None; node_count.div_ceil(PAGE)])
    }

    /// Leaves what `change` makes of an entry, which must fit, and returns what it was.
    #[inline(always)]
    fn replace(&mut self, node: Node, change: impl Fn(Cost) -> Cost) -> Cost {
        match self {
            Self::Narrow(pages) => {
                let entry = entry(pages, node, UNREACHED as i32);
                std::mem::replace(entry, change(*entry as Cost) as i32) as Cost
            }
            Self::Wide(pages) => {
                let entry = entry(pages, node, UNREACHED);
                std::mem::replace(entry, change(*entry))
            }
        }
    }

    #[cold]
    fn widen(&mut self) {
        let Self::Narrow(pages) = self else { return };
        let wide = |page: Box<[i32; PAGE]>| Box::new(page.map(|entry| entry as Cost));
        *self = Self::Wide(std::mem::take(pages).into_iter().map(|page| page.map(wide)).collect());
    }

    #[inline(always)]
    pub fn distance(&mut self, node: Node) -> Option<Cost> {
        let entry = self.replace(node, |entry| entry);
        (entry != UNREACHED).then_some(entry >> 1)
    }

    /// Gives `node` this distance if that is better than its own, and says whether it was.
    #[inline(always)]
    pub fn improve(&mut self, node: Node, distance: Cost) -> bool {
        let offer = distance << 1 | 1;
        if matches!(self, Self::Narrow(_)) && offer > i32::MAX as Cost {
            self.widen();
        }
        offer < self.replace(node, |entry| entry.min(offer))
    }

    /// Returns false if `node` had settled already, through an entry with a better key.
    #[inline(always)]
    pub fn settle(&mut self, node: Node) -> bool {
        self.replace(node, |entry| entry & !1) & 1 == 1
    }
}

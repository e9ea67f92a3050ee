//! All that a graph's text says, before it is made ready to search.

use super::decimal::Decimal;
use super::layout::Position;
use super::names::Names;
use super::{GraphCause, MAX_EDGES, MAX_NODES};
use crate::error::Result;
use crate::search::Node;

#[derive(Clone, Copy, Eq, PartialEq)]
pub(super) enum Way {
    One,
    Two,
    /// Left to a setting. No finished graph has such an edge.
    Unsaid,
}

impl Way {
    pub fn of(is_directed: bool) -> Self {
        if is_directed { Self::One } else { Self::Two }
    }

    /// This way if it is said, and otherwise the setting's.
    pub fn or(self, directed: Option<bool>) -> Option<Self> {
        if self == Self::Unsaid { directed.map(Self::of) } else { Some(self) }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Link {
    pub from: Node,
    pub to: Node,
    pub weight: Decimal,
    pub way: Way,
}

/// Something that any node may have.
#[derive(Clone, Default)]
pub(super) struct ByNode<T>(Vec<Option<T>>);

impl<T: Copy> ByNode<T> {
    #[inline]
    pub fn get(&self, node: Node) -> Option<T> {
        *self.0.get(node as usize)?
    }

    /// Returns what the node had before.
    #[inline]
    pub fn set(&mut self, node: Node, value: Option<T>) -> Option<T> {
        if self.0.len() <= node as usize && value.is_some() {
            self.0.resize(node as usize + 1, None);
        }
        std::mem::replace(self.0.get_mut(node as usize)?, value)
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn values(&self) -> impl Iterator<Item = T> + Clone {
        self.0.iter().flatten().copied()
    }
}

#[derive(Clone, Default)]
pub(super) struct Draft {
    pub names: Names,
    pub links: Vec<Link>,
    /// With y pointing up.
    pub positions: ByNode<Position>,
    /// Whether the positions are longitudes and latitudes.
    pub is_in_degrees: bool,
    pub estimates: ByNode<Decimal>,
    pub start: Option<Node>,
    pub goal: Option<Node>,
}

pub(super) fn is_on_earth([longitude, latitude]: Position) -> bool {
    longitude.abs() <= 180.0 && latitude.abs() <= 90.0
}

/// Whether squares of distances from here stay finite.
pub(super) fn is_on_sheet(position: Position) -> bool {
    position.iter().all(|coordinate| coordinate.abs() <= 1e15)
}

pub(super) fn check_size(nodes: usize, edges: usize) -> Result<()> {
    if nodes > MAX_NODES || edges > MAX_EDGES {
        Err(GraphCause::GraphTooLarge.into())
    } else {
        Ok(())
    }
}

impl Draft {
    pub fn node(&mut self, name: &str) -> Result<Node> {
        let node = self.names.add(name);
        check_size(self.names.len(), 0).map(|()| node)
    }

    #[inline]
    pub fn link(&mut self, from: Node, to: Node, weight: Decimal, way: Way) -> Result<()> {
        self.links.push(Link { from, to, weight, way });
        check_size(0, self.links.len())
    }

    /// The first node named and the last new one, unless the text chooses others.
    pub fn ends(&self) -> (Node, Node) {
        (self.start.unwrap_or(0), self.goal.unwrap_or(self.names.len() as Node - 1))
    }

    /// For formats that list each node's neighbours. If every edge has an equal one back, each pair
    /// becomes one two-way edge. If not, the edges are one-way unless `directed` says otherwise.
    pub fn pair_up(&mut self, directed: Option<bool>) {
        if directed == Some(true) {
            return;
        }
        let mut unpaired = rustc_hash::FxHashMap::<_, u32>::default();
        let mut pairs = self.links.clone();
        pairs.retain_mut(|link| {
            link.way = Way::Two;
            let key = |from, to| (from, to, link.weight.value().to_bits());
            let back = unpaired.get_mut(&key(link.to, link.from)).filter(|count| **count > 0);
            if let Some(count) = back {
                *count -= 1;
                return false;
            }
            *unpaired.entry(key(link.from, link.to)).or_default() +=
                u32::from(link.from != link.to);
            true
        });
        if directed == Some(false) || unpaired.values().all(|&count| count == 0) {
            self.links = pairs;
        }
    }
}

//! A uniform grid over a layout, so that a picture costs what is in view.
//!
//! A node belongs to the tile that it is on, and an edge to the lesser of its two nodes. A tile's
//! reach is a box around its nodes and all their neighbours, so no line into the view is missed.

use crate::network::{Adjacency, Layout, Position};
use crate::paint::{Spot, Viewport};
use crate::search::Node;

const NODES_PER_TILE: usize = 128;

/// Its least and its greatest corner.
type Reach = [Position; 2];

pub(super) struct Tiles {
    reaches: Vec<Reach>,
    nodes: Adjacency<()>,
    /// By the lesser node: the other, and the edge's index.
    edges: Adjacency<u32>,
}

impl Tiles {
    pub fn of(layout: &Layout) -> Self {
        let (graph, positions, (low, high)) = (layout.graph(), layout.positions(), layout.bounds());
        let side = (positions.len() / NODES_PER_TILE).isqrt() as u32 + 1;
        let density = [0, 1].map(|axis| f64::from(side) / (high[axis] - low[axis]));
        let tile_of = |at: &Position| {
            let [x, y] = [0, 1].map(|axis| ((at[axis] - low[axis]) * density[axis]) as u32);
            y.min(side - 1) * side + x.min(side - 1)
        };
        let tiles: Vec<u32> = positions.iter().map(tile_of).collect();
        let ends = (0..)
            .zip(graph.edges())
            .map(|(index, edge)| (edge.from.min(edge.to), edge.from.max(edge.to), index));

        let mut reaches = vec![[[f64::MAX; 2], [f64::MIN; 2]]; (side * side) as usize];
        let mut extend = |node: Node, to: Node| {
            let ([low, high], at) =
                (&mut reaches[tiles[node as usize] as usize], positions[to as usize]);
            *low = [0, 1].map(|axis| low[axis].min(at[axis]));
            *high = [0, 1].map(|axis| high[axis].max(at[axis]));
        };
        graph.nodes().for_each(|node| extend(node, node));
        for (one, other, _) in
            ends.clone().filter(|end| tiles[end.0 as usize] != tiles[end.1 as usize])
        {
            extend(one, other);
            extend(other, one);
        }
        let nodes =
            Adjacency::new(reaches.len(), (0..).zip(&tiles).map(|(node, &tile)| (tile, node, ())));
        Self { reaches, nodes, edges: Adjacency::new(positions.len(), ends) }
    }

    /// The area that a node usually has to itself, on the sheet. Empty tiles do not count.
    pub fn room(&self, layout: &Layout) -> f64 {
        let ((low, high), tiles) = (layout.bounds(), self.reaches.len() as u32);
        let squares: f64 =
            (0..tiles).map(|tile| (self.nodes.outgoing(tile).len() as f64).powi(2)).sum();
        let company = squares / layout.positions().len() as f64;
        (high[0] - low[0]) * (high[1] - low[1]) / f64::from(tiles) / company
    }

    /// Every node that is within `margin` pixels of the pane or has an edge that is, and some others.
    pub fn near(&self, view: Viewport, margin: f64) -> impl Iterator<Item = Node> {
        let is_near = move |&(_, &[low, high]): &(u32, &Reach)| {
            view.meets([view.spot(low), view.spot(high)], margin)
        };
        let tiles = (0..).zip(&self.reaches).filter(is_near);
        tiles.flat_map(|(tile, _)| self.nodes.outgoing(tile)).map(|&(node, ())| node)
    }

    /// The edges that belong to a node, each as its other node and its index.
    #[inline]
    pub fn edges_of(&self, node: Node) -> &[(Node, u32)] {
        self.edges.outgoing(node)
    }
}

impl Viewport {
    /// Whether the box with these two opposite corners comes within `margin` pixels of the pane.
    #[inline]
    pub(super) fn meets(&self, [a, b]: [Spot; 2], margin: f64) -> bool {
        let is_off = |axis: usize, side: u32| {
            let end = f64::from(side) + margin;
            (a[axis] < -margin && b[axis] < -margin) || (a[axis] > end && b[axis] > end)
        };
        !is_off(0, self.width) && !is_off(1, self.height)
    }
}

//! A layout as the page's camera sees it: in a world whose corner is at 0, and whose edges are about
//! 100 units long.

use super::tiles::Tiles;
use crate::network::{Graph, Layout, Position};
use crate::paint::Viewport;

const EDGE_LENGTH: f64 = 100.0;

pub(crate) struct Plan {
    pub layout: Layout,
    pub(super) tiles: Tiles,
    /// The world's corner, on the layout's sheet.
    origin: Position,
    /// Units of the world to one of the sheet.
    pub(super) unit: f64,
    pub size: [f64; 2],
    /// The usual distance from one street to the next, in the world. It is more than an edge's length
    /// where a street has a node at each bend.
    pub(super) block: f64,
    /// Whether it is a network of roads, whose names are serial numbers that would only crowd it.
    pub(super) is_map: bool,
}

impl Plan {
    /// It keeps the frame of `previous` while the graph suits it, so that an edit moves nothing else.
    pub fn new(layout: Layout, previous: Option<&Self>) -> Self {
        let ((low, high), spacing) = (layout.bounds(), layout.spacing());
        let extent = [0, 1].map(|axis| high[axis] - low[axis]);
        let margin = (0.42 * spacing).max(0.01 * extent[0].max(extent[1]));
        let unit = EDGE_LENGTH / spacing;
        let size = extent.map(|side| (side + 2.0 * margin) * unit);
        let suits = |old: &&Self| {
            (0..2).all(|axis| {
                let [first, last] = [low, high].map(|corner| old.to_world(corner)[axis]);
                let least = 0.35 * margin * old.unit;
                first > least
                    && last < old.size[axis] - least
                    && size[axis] / unit * old.unit > 0.6 * old.size[axis]
            })
        };
        let own = (low.map(|side| side - margin), unit, size);
        let (origin, unit, size) =
            previous.filter(suits).map_or(own, |old| (old.origin, old.unit, old.size));
        let tiles = Tiles::of(&layout);
        let block = (tiles.room(&layout) / spacing * unit).max(EDGE_LENGTH);
        Self { is_map: is_map(layout.graph()), layout, tiles, origin, unit, size, block }
    }

    pub fn graph(&self) -> &Graph {
        self.layout.graph()
    }

    pub fn to_world(&self, at: Position) -> Position {
        [0, 1].map(|axis| (at[axis] - self.origin[axis]) * self.unit)
    }

    pub fn to_sheet(&self, at: Position) -> Position {
        [0, 1].map(|axis| at[axis] / self.unit + self.origin[axis])
    }

    /// The same view, in the sheet's units.
    pub(super) fn aim(&self, view: Viewport) -> Viewport {
        let [left, top] = view.spot(self.to_world([0.0; 2]));
        Viewport { scale: view.scale * self.unit, left, top, ..view }
    }
}

fn is_map(graph: &Graph) -> bool {
    /// The most nodes of a graph whose names are worth showing, by how many digits the last one has.
    const MOST_NAMED: [usize; 5] = [usize::MAX, 100, 100, 100, 15];
    let last = graph.nodes().end - 1;
    let digits = graph.name(last).bytes().filter(u8::is_ascii_digit).count();
    graph.coordinates(last).is_some() && graph.node_count() > MOST_NAMED[digits.min(4)]
}

impl Viewport {
    /// The usual length of an edge, in CSS pixels, in a view of a plan's world.
    pub(super) fn edge_length(&self) -> f64 {
        EDGE_LENGTH * self.scale / self.ratio
    }
}

//! A layout as the page's camera sees it: in a world whose corner is at 0, and whose edges are about
//! 100 units long.

use crate::network::{Graph, Layout, Position};
use crate::paint::Viewport;

const EDGE_LENGTH: f64 = 100.0;

pub(crate) struct Plan {
    pub layout: Layout,
    /// The world's corner, on the layout's sheet.
    origin: Position,
    /// Units of the world to one of the sheet.
    pub(super) unit: f64,
    pub size: [f64; 2],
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
        match previous.filter(suits) {
            Some(&Self { origin, unit, size, .. }) => Self { layout, origin, unit, size },
            None => Self { layout, origin: low.map(|side| side - margin), unit, size },
        }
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

impl Viewport {
    /// The usual length of an edge, in CSS pixels, in a view of a plan's world.
    pub(super) fn edge_length(&self) -> f64 {
        EDGE_LENGTH * self.scale / self.ratio
    }
}

//! What painters draw on. The page's is a canvas.

use super::{Rgb, Spot, Viewport};

/// One piece of a shape's outline, in device pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Outline {
    MoveTo(Spot),
    LineTo(Spot),
    /// A quadratic curve, by its control point and its end.
    CurveTo(Spot, Spot),
    Circle {
        centre: Spot,
        radius: f64,
    },
    Square {
        centre: Spot,
        side: f64,
    },
    Close,
}

/// Lines have round ends and joins, and text is centred on its spot. Sizes are in device pixels.
pub trait Surface {
    /// Draws within this pane, measured from its corner, until [`leave`](Self::leave).
    fn enter(&self, pane: &Viewport);

    fn leave(&self);

    /// Fills the pane with RGBA pixels.
    fn put(&self, pane: &Viewport, pixels: &[u32]);

    /// Calls `draw` to fill the pane, unless it has kept the picture with this `id`.
    fn backdrop(&self, _pane: &Viewport, _id: u32, draw: &dyn Fn()) {
        draw();
    }

    /// Starts a new shape.
    fn begin(&self);

    fn outline(&self, piece: Outline);

    fn fill(&self, color: Rgb);

    /// `dashes` are the lengths of a dash and a gap.
    fn stroke(&self, color: Rgb, width: f64, dashes: Option<[f64; 2]>);

    fn opacity(&self, opacity: f64);

    fn font(&self, size: u32, weight: u32);

    /// Sets the colour of the text that follows.
    fn ink(&self, color: Rgb);

    fn measure(&self, text: &str) -> f64;

    fn text(&self, text: &str, spot: Spot);

    /// Strokes the outline of `text`.
    fn halo(&self, text: &str, spot: Spot, color: Rgb, width: f64);
}

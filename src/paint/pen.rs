//! Drawing on one pane of a surface. Positions are in device pixels, and sizes in CSS pixels.

use super::{Outline, Rgb, Spot, Surface, Viewport};
use std::f64::consts::TAU;

pub struct Pen<'a> {
    surface: &'a dyn Surface,
    pub view: Viewport,
}

impl<'a> Pen<'a> {
    pub fn new(surface: &'a dyn Surface, view: Viewport) -> Self {
        surface.enter(&view);
        Self { surface, view }
    }

    fn with(&self, act: impl FnOnce(&dyn Surface)) -> &Self {
        act(self.surface);
        self
    }

    fn outline(&self, piece: Outline) -> &Self {
        self.with(|surface| surface.outline(piece))
    }

    /// Fills the pane with what `draw` paints, which is the same for as long as `id` is.
    pub fn backdrop(&self, id: u32, draw: impl Fn()) {
        self.surface.backdrop(&self.view, id, &draw);
    }

    /// Fills the pane with RGBA pixels.
    pub fn put(&self, pixels: &[u32]) {
        self.surface.put(&self.view, pixels);
    }

    pub fn clear(&self, color: Rgb) {
        let side = f64::from(self.view.width.max(self.view.height));
        self.begin().outline(Outline::Square { centre: [side / 2.0; 2], side }).fill(color);
    }

    /// Starts a new shape.
    pub fn begin(&self) -> &Self {
        self.with(|surface| surface.begin())
    }

    /// Continues the line to `spot` or, if not `joined`, starts another there.
    pub fn to(&self, spot: Spot, joined: bool) -> &Self {
        self.outline(if joined { Outline::LineTo(spot) } else { Outline::MoveTo(spot) })
    }

    pub fn line(&self, spots: &[Spot]) -> &Self {
        spots.iter().enumerate().for_each(|(index, &spot)| _ = self.to(spot, index > 0));
        self
    }

    pub fn curve(&self, from: Spot, bend: Spot, to: Spot) -> &Self {
        self.to(from, false).outline(Outline::CurveTo(bend, to))
    }

    pub fn circle(&self, centre: Spot, radius: f64) -> &Self {
        self.outline(Outline::Circle { centre, radius: radius * self.view.ratio })
    }

    pub fn square(&self, centre: Spot, half_side: f64) -> &Self {
        self.outline(Outline::Square { centre, side: 2.0 * half_side * self.view.ratio })
    }

    /// The spot `radius` away from `centre` at `angle`, clockwise from the right.
    pub fn towards(&self, [x, y]: Spot, radius: f64, angle: f64) -> Spot {
        let ((down, across), radius) = (angle.sin_cos(), radius * self.view.ratio);
        [x + radius * across, y + radius * down]
    }

    /// A regular polygon with a corner at `angle`.
    pub fn polygon(&self, centre: Spot, radius: f64, corners: u32, angle: f64) -> &Self {
        for corner in 0..corners {
            let angle = angle + TAU * f64::from(corner) / f64::from(corners);
            self.to(self.towards(centre, radius, angle), corner > 0);
        }
        self.outline(Outline::Close)
    }

    /// An arrowhead at `spot` that points the way from `from` to `to`.
    pub fn arrow(&self, spot: Spot, radius: f64, from: Spot, to: Spot) -> &Self {
        let [across, down] = [to[0] - from[0], to[1] - from[1]];
        let unit = radius * self.view.ratio / across.hypot(down).max(f64::EPSILON);
        let corner = |[ahead, aside]: [f64; 2]| {
            [
                spot[0] + (across * ahead - down * aside) * unit,
                spot[1] + (down * ahead + across * aside) * unit,
            ]
        };
        self.line(&[[1.1, 0.0], [-0.8, 0.8], [-0.35, 0.0], [-0.8, -0.8]].map(corner))
            .outline(Outline::Close)
    }

    pub fn fill(&self, color: Rgb) -> &Self {
        self.with(|surface| surface.fill(color))
    }

    pub fn stroke(&self, color: Rgb, width: f64) -> &Self {
        self.with(|surface| surface.stroke(color, width * self.view.ratio, None))
    }

    /// A line with an outline.
    pub fn cased(&self, color: Rgb, casing: Rgb, width: f64) -> &Self {
        self.stroke(casing, width + 2.5).stroke(color, width)
    }

    pub fn dashed(&self, color: Rgb, width: f64) -> &Self {
        let dashes = [1.5, 2.2].map(|length| length * width.max(2.0) * self.view.ratio);
        self.with(|surface| surface.stroke(color, width * self.view.ratio, Some(dashes)))
    }

    pub fn opacity(&self, opacity: f64) -> &Self {
        self.with(|surface| surface.opacity(opacity))
    }

    pub fn font(&self, size: f64, weight: u32) -> &Self {
        self.with(|surface| surface.font((size * self.view.ratio).round() as u32, weight))
    }

    /// The width of `text` in device pixels.
    pub fn measure(&self, text: &str) -> f64 {
        self.surface.measure(text)
    }

    /// Sets the colour of the text that follows.
    pub fn ink(&self, color: Rgb) -> &Self {
        self.with(|surface| surface.ink(color))
    }

    pub fn text(&self, text: &str, spot: Spot) -> &Self {
        self.with(|surface| surface.text(text, spot))
    }

    /// Clears the ground around where `text` will be.
    pub fn halo(&self, text: &str, spot: Spot, color: Rgb) -> &Self {
        self.with(|surface| surface.halo(text, spot, color, 3.5 * self.view.ratio))
    }
}

impl Drop for Pen<'_> {
    fn drop(&mut self) {
        self.surface.leave();
    }
}

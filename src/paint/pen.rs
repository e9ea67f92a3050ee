//! Drawing on one pane of a canvas. Positions are in device pixels, and sizes in CSS pixels.

use super::{Rgb, Spot, Viewport};
use std::f64::consts::TAU;
use wasm_bindgen::{Clamped, JsCast};
use web_sys::{ImageData, OffscreenCanvas, OffscreenCanvasRenderingContext2d as Context};

const REFUSED: &str = "the canvas refused to draw";

fn css(color: Rgb) -> String {
    format!("#{color:06x}")
}

pub(super) struct Pen<'a> {
    context: &'a Context,
    pub view: Viewport,
}

impl<'a> Pen<'a> {
    pub fn new(context: &'a Context, view: Viewport) -> Self {
        let pen = Self { context, view };
        context.save();
        context.translate(view.x.into(), view.y.into()).expect(REFUSED);
        pen.begin().context.rect(0.0, 0.0, view.width.into(), view.height.into());
        context.clip();
        context.set_line_cap("round");
        context.set_line_join("round");
        context.set_text_align("center");
        context.set_text_baseline("middle");
        pen
    }

    /// A canvas of the pane's size, with `draw` on it.
    pub fn layer(view: Viewport, draw: impl FnOnce(&Pen)) -> OffscreenCanvas {
        let canvas = OffscreenCanvas::new(view.width, view.height).expect(REFUSED);
        let context = canvas.get_context("2d").ok().flatten().expect(REFUSED);
        draw(&Pen::new(context.unchecked_ref(), Viewport { x: 0, y: 0, ..view }));
        canvas
    }

    pub fn paste(&self, layer: &OffscreenCanvas) {
        self.context.draw_image_with_offscreen_canvas(layer, 0.0, 0.0).expect(REFUSED);
    }

    /// Fills the pane with RGBA pixels.
    pub fn put(&self, pixels: &[u32]) {
        let image = ImageData::new_with_u8_clamped_array(
            Clamped(bytemuck::cast_slice(pixels)),
            self.view.width,
        );
        self.context
            .put_image_data(&image.expect(REFUSED), self.view.x.into(), self.view.y.into())
            .expect(REFUSED);
    }

    pub fn clear(&self, color: Rgb) {
        self.context.set_fill_style_str(&css(color));
        self.context.fill_rect(0.0, 0.0, self.view.width.into(), self.view.height.into());
    }

    /// Starts a new shape.
    pub fn begin(&self) -> &Self {
        self.context.begin_path();
        self
    }

    /// Continues the line to `spot` or, if not `joined`, starts another there.
    pub fn to(&self, [x, y]: Spot, joined: bool) -> &Self {
        if joined {
            self.context.line_to(x, y)
        } else {
            self.context.move_to(x, y)
        }
        self
    }

    pub fn line(&self, spots: &[Spot]) -> &Self {
        spots.iter().enumerate().for_each(|(index, &spot)| _ = self.to(spot, index > 0));
        self
    }

    pub fn curve(&self, from: Spot, [bend_x, bend_y]: Spot, [x, y]: Spot) -> &Self {
        self.to(from, false).context.quadratic_curve_to(bend_x, bend_y, x, y);
        self
    }

    pub fn circle(&self, [x, y]: Spot, radius: f64) -> &Self {
        let radius = radius * self.view.ratio;
        self.to([x + radius, y], false).context.arc(x, y, radius, 0.0, TAU).expect(REFUSED);
        self
    }

    pub fn square(&self, [x, y]: Spot, half_side: f64) -> &Self {
        let half = half_side * self.view.ratio;
        self.context.rect(x - half, y - half, 2.0 * half, 2.0 * half);
        self
    }

    /// A regular polygon with a corner at `angle`, clockwise from the right.
    pub fn polygon(&self, [x, y]: Spot, radius: f64, corners: u32, angle: f64) -> &Self {
        let radius = radius * self.view.ratio;
        for corner in 0..corners {
            let angle = angle + TAU * f64::from(corner) / f64::from(corners);
            self.to(
                [x + radius * js_sys::Math::cos(angle), y + radius * js_sys::Math::sin(angle)],
                corner > 0,
            );
        }
        self.context.close_path();
        self
    }

    /// An arrowhead at `spot` that points the way from `from` to `to`.
    pub fn arrow(&self, spot: Spot, radius: f64, from: Spot, to: Spot) -> &Self {
        let [across, down] = [to[0] - from[0], to[1] - from[1]];
        let unit =
            radius * self.view.ratio / (across * across + down * down).sqrt().max(f64::EPSILON);
        let corner = |[ahead, aside]: [f64; 2]| {
            [
                spot[0] + (across * ahead - down * aside) * unit,
                spot[1] + (down * ahead + across * aside) * unit,
            ]
        };
        self.line(&[[1.1, 0.0], [-0.8, 0.8], [-0.35, 0.0], [-0.8, -0.8]].map(corner))
            .context
            .close_path();
        self
    }

    pub fn fill(&self, color: Rgb) -> &Self {
        self.context.set_fill_style_str(&css(color));
        self.context.fill();
        self
    }

    pub fn stroke(&self, color: Rgb, width: f64) -> &Self {
        self.context.set_stroke_style_str(&css(color));
        self.context.set_line_width(width * self.view.ratio);
        self.context.stroke();
        self
    }

    /// A line with an outline.
    pub fn cased(&self, color: Rgb, casing: Rgb, width: f64) -> &Self {
        self.stroke(casing, width + 2.5).stroke(color, width)
    }

    pub fn dashed(&self, color: Rgb, width: f64) -> &Self {
        let dashes = [1.5, 2.2]
            .map(|length| wasm_bindgen::JsValue::from(length * width.max(2.0) * self.view.ratio));
        self.context.set_line_dash(&js_sys::Array::of(&dashes)).expect(REFUSED);
        self.stroke(color, width).context.set_line_dash(&js_sys::Array::new()).expect(REFUSED);
        self
    }

    pub fn opacity(&self, opacity: f64) -> &Self {
        self.context.set_global_alpha(opacity);
        self
    }

    pub fn font(&self, size: f64, weight: u32) -> &Self {
        let pixels = (size * self.view.ratio).round() as u32;
        self.context.set_font(&format!("{weight} {pixels}px Inter, system-ui, sans-serif"));
        self
    }

    /// The width of `text` in device pixels.
    pub fn measure(&self, text: &str) -> f64 {
        self.context.measure_text(text).expect(REFUSED).width()
    }

    /// Sets the colour of the text that follows.
    pub fn ink(&self, color: Rgb) -> &Self {
        self.context.set_fill_style_str(&css(color));
        self
    }

    pub fn text(&self, text: &str, [x, y]: Spot) -> &Self {
        self.context.fill_text(text, x, y).expect(REFUSED);
        self
    }

    /// Clears the ground around where `text` will be.
    pub fn halo(&self, text: &str, [x, y]: Spot, color: Rgb) -> &Self {
        self.context.set_stroke_style_str(&css(color));
        self.context.set_line_width(3.5 * self.view.ratio);
        self.context.stroke_text(text, x, y).expect(REFUSED);
        self
    }
}

impl Drop for Pen<'_> {
    fn drop(&mut self) {
        self.context.restore();
    }
}

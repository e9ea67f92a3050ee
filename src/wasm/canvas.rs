//! An `OffscreenCanvas` as the painters' surface.

use crate::paint::{BACKDROPS_KEPT, Outline, Rgb, Spot, Surface, Viewport};
use js_sys::Array;
use std::cell::RefCell;
use std::f64::consts::TAU;
use wasm_bindgen::Clamped;
use wasm_bindgen::prelude::*;
use web_sys::{ImageData, OffscreenCanvas, OffscreenCanvasRenderingContext2d as Context};

const REFUSED: &str = "the canvas refused to draw";

fn css(color: Rgb) -> String {
    format!("#{color:06x}")
}

#[wasm_bindgen]
pub struct Canvas {
    context: Context,
    /// By id, the latest first.
    backdrops: RefCell<Vec<(u32, OffscreenCanvas)>>,
}

#[wasm_bindgen]
impl Canvas {
    #[wasm_bindgen(constructor)]
    pub fn new(context: Context) -> Self {
        Self { context, backdrops: RefCell::default() }
    }
}

impl Canvas {
    fn copy_of(&self, pane: &Viewport) -> Result<OffscreenCanvas, JsValue> {
        let copy = OffscreenCanvas::new(pane.width, pane.height)?;
        let context: Context = copy.get_context("2d")?.ok_or(REFUSED)?.unchecked_into();
        let [x, y] = [pane.x, pane.y].map(f64::from);
        context.draw_image_with_offscreen_canvas(&self.context.canvas(), -x, -y)?;
        Ok(copy)
    }

    fn set_line(&self, color: Rgb, width: f64) {
        self.context.set_stroke_style_str(&css(color));
        self.context.set_line_width(width);
    }
}

impl Surface for Canvas {
    fn enter(&self, pane: &Viewport) {
        let context = &self.context;
        context.save();
        context.translate(pane.x.into(), pane.y.into()).expect(REFUSED);
        context.begin_path();
        context.rect(0.0, 0.0, pane.width.into(), pane.height.into());
        context.clip();
        context.set_line_cap("round");
        context.set_line_join("round");
        context.set_text_align("center");
        context.set_text_baseline("middle");
    }

    fn leave(&self) {
        self.context.restore();
    }

    fn put(&self, pane: &Viewport, pixels: &[u32]) {
        let bytes = Clamped(bytemuck::cast_slice(pixels));
        let image = ImageData::new_with_u8_clamped_array(bytes, pane.width).expect(REFUSED);
        self.context.put_image_data(&image, pane.x.into(), pane.y.into()).expect(REFUSED);
    }

    fn backdrop(&self, pane: &Viewport, id: u32, draw: &dyn Fn()) {
        let mut kept = self.backdrops.borrow_mut();
        if let Some((_, picture)) = kept.iter().find(|kept| kept.0 == id) {
            return self
                .context
                .draw_image_with_offscreen_canvas(picture, 0.0, 0.0)
                .expect(REFUSED);
        }
        draw();
        kept.truncate(BACKDROPS_KEPT - 1);
        kept.insert(0, (id, self.copy_of(pane).expect(REFUSED)));
    }

    fn begin(&self) {
        self.context.begin_path();
    }

    fn outline(&self, piece: Outline) {
        let context = &self.context;
        match piece {
            Outline::MoveTo([x, y]) => context.move_to(x, y),
            Outline::LineTo([x, y]) => context.line_to(x, y),
            Outline::CurveTo([bend_x, bend_y], [x, y]) => {
                context.quadratic_curve_to(bend_x, bend_y, x, y)
            }
            Outline::Circle { centre: [x, y], radius } => {
                context.move_to(x + radius, y);
                context.arc(x, y, radius, 0.0, TAU).expect(REFUSED);
            }
            Outline::Square { centre: [x, y], side } => {
                context.rect(x - side / 2.0, y - side / 2.0, side, side)
            }
            Outline::Close => context.close_path(),
        }
    }

    fn fill(&self, color: Rgb) {
        self.ink(color);
        self.context.fill();
    }

    fn stroke(&self, color: Rgb, width: f64, dashes: Option<[f64; 2]>) {
        self.set_line(color, width);
        let Some(dashes) = dashes else { return self.context.stroke() };
        self.context.set_line_dash(&Array::of(&dashes.map(JsValue::from))).expect(REFUSED);
        self.context.stroke();
        self.context.set_line_dash(&Array::new()).expect(REFUSED);
    }

    fn opacity(&self, opacity: f64) {
        self.context.set_global_alpha(opacity);
    }

    fn font(&self, size: u32, weight: u32) {
        self.context.set_font(&format!("{weight} {size}px Inter, system-ui, sans-serif"));
    }

    fn ink(&self, color: Rgb) {
        self.context.set_fill_style_str(&css(color));
    }

    fn measure(&self, text: &str) -> f64 {
        self.context.measure_text(text).expect(REFUSED).width()
    }

    fn text(&self, text: &str, [x, y]: Spot) {
        self.context.fill_text(text, x, y).expect(REFUSED);
    }

    fn halo(&self, text: &str, [x, y]: Spot, color: Rgb, width: f64) {
        self.set_line(color, width);
        self.context.stroke_text(text, x, y).expect(REFUSED);
    }
}

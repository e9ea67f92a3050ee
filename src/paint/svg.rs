//! A surface that writes SVG, so that an export comes from the same painters as the page.

use super::{Outline, Rgb, Spot, Surface, Viewport};
use std::cell::RefCell;
use std::fmt::Write;

/// Pixels are written as rectangles. A picture that needs more is too fine for SVG.
const MOST_RECTANGLES: usize = 40_000;

#[derive(Default)]
struct State {
    body: String,
    path: String,
    font: (u32, u32),
    ink: Rgb,
    /// 1 less the opacity.
    clearness: f64,
    is_too_fine: bool,
}

#[derive(Default)]
pub struct Svg(RefCell<State>);

fn short(value: f64) -> f64 {
    (value * 100.0).round() / 100.0
}

fn pair([x, y]: Spot) -> String {
    format!("{} {}", short(x), short(y))
}

impl Svg {
    /// The document, or `None` if the picture is too fine.
    pub fn finish(self, width: u32, height: u32) -> Option<String> {
        let State { body, is_too_fine, .. } = self.0.into_inner();
        (!is_too_fine).then(|| {
            format!(
                "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" \
                 viewBox=\"0 0 {width} {height}\" font-family=\"Inter, Helvetica, Arial, sans-serif\" \
                 text-anchor=\"middle\" stroke-linecap=\"round\" stroke-linejoin=\"round\">\n{body}</svg>\n"
            )
        })
    }

    fn element(&self, name: &str, attributes: &str, content: &str) {
        let State { body, clearness, .. } = &mut *self.0.borrow_mut();
        _ = write!(body, "<{name} {attributes}");
        if *clearness > 0.0 {
            _ = write!(body, " opacity=\"{}\"", short(1.0 - *clearness));
        }
        _ = if content.is_empty() {
            writeln!(body, "/>")
        } else {
            writeln!(body, ">{content}</{name}>")
        };
    }

    fn shape(&self, paint: &str) {
        let path = self.0.borrow().path.clone();
        if !path.is_empty() {
            self.element("path", &format!("d=\"{path}\" {paint}"), "");
        }
    }

    fn write(&self, text: &str, [x, y]: Spot, paint: &str) {
        let (size, weight) = self.0.borrow().font;
        // Not every program knows `dominant-baseline`.
        let [x, y] = [x, y + 0.33 * f64::from(size)].map(short);
        let text = text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
        let text = text.replace(
            |mark: char| mark.is_control() || ['\u{fffe}', '\u{ffff}'].contains(&mark),
            " ",
        );
        let font = format!("font-size=\"{size}\" font-weight=\"{}\"", (weight + 50) / 100 * 100);
        self.element("text", &format!("x=\"{x}\" y=\"{y}\" {font} {paint}"), &text);
    }
}

impl Surface for Svg {
    fn enter(&self, &Viewport { x, y, width, height, .. }: &Viewport) {
        let body = &mut self.0.borrow_mut().body;
        _ = writeln!(body, "<svg x=\"{x}\" y=\"{y}\" width=\"{width}\" height=\"{height}\">");
    }

    fn leave(&self) {
        self.0.borrow_mut().body += "</svg>\n";
    }

    /// Rows that are alike make a band, and each run of one colour in a band is a rectangle.
    fn put(&self, pane: &Viewport, pixels: &[u32]) {
        let State { body, is_too_fine, .. } = &mut *self.0.borrow_mut();
        let rows: Vec<&[u32]> = pixels.chunks(pane.width as usize).collect();
        let (mut y, mut count) = (0, 0);
        *body += "<g shape-rendering=\"crispEdges\">\n";
        for band in rows.chunk_by(|one, other| one == other) {
            let (mut x, height) = (0, band.len());
            for run in band[0].chunk_by(|one, other| one == other) {
                let (width, color) = (run.len(), run[0].swap_bytes() >> 8);
                _ = writeln!(
                    body,
                    "<path d=\"M{x} {y}h{width}v{height}H{x}z\" fill=\"#{color:06x}\"/>"
                );
                (x, count) = (x + width, count + 1);
            }
            y += height;
            if count > MOST_RECTANGLES {
                *is_too_fine = true;
                return;
            }
        }
        *body += "</g>\n";
    }

    fn begin(&self) {
        self.0.borrow_mut().path.clear();
    }

    fn outline(&self, piece: Outline) {
        let path = &mut self.0.borrow_mut().path;
        _ = match piece {
            Outline::MoveTo(spot) => write!(path, "M{}", pair(spot)),
            Outline::LineTo(spot) => write!(path, "L{}", pair(spot)),
            Outline::CurveTo(bend, spot) => write!(path, "Q{} {}", pair(bend), pair(spot)),
            Outline::Circle { centre: [x, y], radius } => {
                let (radii, across) = (pair([radius; 2]), 2.0 * short(radius));
                let from = pair([x - radius, y]);
                write!(path, "M{from}a{radii} 0 1 1 {across} 0a{radii} 0 1 1 -{across} 0z")
            }
            Outline::Square { centre, side } => {
                let (corner, side) = (pair(centre.map(|at| at - side / 2.0)), short(side));
                write!(path, "M{corner}h{side}v{side}h-{side}z")
            }
            Outline::Close => write!(path, "z"),
        };
    }

    fn fill(&self, color: Rgb) {
        self.ink(color);
        self.shape(&format!("fill=\"#{color:06x}\""));
    }

    fn stroke(&self, color: Rgb, width: f64, dashes: Option<[f64; 2]>) {
        let dashes = dashes.map(|dashes| format!(" stroke-dasharray=\"{}\"", pair(dashes)));
        self.shape(&(outlined(color, width) + &dashes.unwrap_or_default()));
    }

    fn opacity(&self, opacity: f64) {
        self.0.borrow_mut().clearness = 1.0 - opacity;
    }

    fn font(&self, size: u32, weight: u32) {
        self.0.borrow_mut().font = (size, weight);
    }

    fn ink(&self, color: Rgb) {
        self.0.borrow_mut().ink = color;
    }

    /// The reader's font is not known, so this is the width in a usual sans-serif.
    fn measure(&self, text: &str) -> f64 {
        let width = |mark: char| match mark {
            _ if " .,:;|'!iljtfrIії".contains(mark) => 0.32,
            _ if "mwMWмжшщюМЖШЩЮ".contains(mark) || mark > '\u{2e7f}' => 0.92,
            _ if mark.is_uppercase() => 0.7,
            _ => 0.59,
        };
        text.chars().map(width).sum::<f64>() * f64::from(self.0.borrow().font.0)
    }

    fn text(&self, text: &str, spot: Spot) {
        let ink = self.0.borrow().ink;
        self.write(text, spot, &format!("fill=\"#{ink:06x}\""));
    }

    fn halo(&self, text: &str, spot: Spot, color: Rgb, width: f64) {
        self.write(text, spot, &outlined(color, width));
    }
}

fn outlined(color: Rgb, width: f64) -> String {
    format!("fill=\"none\" stroke=\"#{color:06x}\" stroke-width=\"{}\"", short(width))
}

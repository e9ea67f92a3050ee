//! The page's sessions, without a page.

mod agreement;
mod debugging;
mod edits;
mod graphs;
mod streets;

use pathscope::paint::{Outline, Rgb, Spot, Surface, Viewport};
use pathscope::session::{Attempt, Files, Frame, Session};
use serde_json::{Value, json};
use std::cell::RefCell;

fn solve<S: Session>(problem: &Value, previous: Option<&S>) -> Attempt<S> {
    let mut session =
        S::open(serde_json::from_value(problem.clone()).unwrap(), &Files::new(), previous)?;
    while session.work()?.is_some() {}
    Ok(session)
}

fn cave_problem(text: &str, edits: Value) -> Value {
    let input = json!({ "source": { "kind": "text", "text": text }, "edits": edits });
    json!({ "input": input, "part": 1, "algorithms": ["dijkstra"], "countStart": false })
}

const FRONTIER: Rgb = 0xffc933;
const WRONG: Rgb = 0xe0482c;

/// A frame with one pane, in which the world's corner is the pane's.
fn frame(taken: usize, [width, height]: [u32; 2], scale: f64) -> Frame {
    let pane = json!({ "x": 0, "y": 0, "width": width, "height": height, "ratio": 1, "scale": scale, "left": 0, "top": 0 });
    let others =
        "background ground rough wall water current path casing rival selection ink faint accent";
    let mut palette =
        json!({ "ramp": [0x404040, 0x808080], "wrong": [WRONG, WRONG], "frontier": FRONTIER });
    others.split(' ').zip(1..).for_each(|(name, color)| palette[name] = color.into());
    let frame = json!({ "panes": [pane], "palette": palette, "taken": taken, "reveal": 1, "tree": false, "queue": 999 });
    serde_json::from_value(frame).unwrap()
}

/// Keeps the text, the pixels and the filled discs of a picture.
#[derive(Default)]
struct Recording {
    texts: RefCell<Vec<(String, Spot)>>,
    pixels: RefCell<Vec<u32>>,
    circles: RefCell<Vec<Spot>>,
    discs: RefCell<Vec<(Rgb, Spot)>>,
}

impl Surface for Recording {
    fn enter(&self, _: &Viewport) {}
    fn leave(&self) {}
    fn put(&self, _: &Viewport, pixels: &[u32]) {
        self.pixels.replace(pixels.iter().map(|pixel| pixel.swap_bytes() >> 8).collect());
    }
    fn begin(&self) {
        self.circles.take();
    }
    fn outline(&self, piece: Outline) {
        if let Outline::Circle { centre, .. } = piece {
            self.circles.borrow_mut().push(centre);
        }
    }
    fn fill(&self, color: Rgb) {
        self.discs.borrow_mut().extend(self.circles.borrow().iter().map(|&centre| (color, centre)));
    }
    fn stroke(&self, _: Rgb, _: f64, _: Option<[f64; 2]>) {}
    fn opacity(&self, _: f64) {}
    fn font(&self, _: u32, _: u32) {}
    fn ink(&self, _: Rgb) {}
    fn measure(&self, text: &str) -> f64 {
        7.0 * text.chars().count() as f64
    }
    fn text(&self, text: &str, spot: Spot) {
        self.texts.borrow_mut().push((text.into(), spot));
    }
    fn halo(&self, _: &str, _: Spot, _: Rgb, _: f64) {}
}

impl Recording {
    /// The numbers written within `reach` of a spot.
    fn figures_near(&self, [x, y]: Spot, reach: f64) -> Vec<f64> {
        let texts = self.texts.borrow();
        let near = texts.iter().filter(|(_, at)| (at[0] - x).abs().max((at[1] - y).abs()) < reach);
        near.flat_map(|(text, _)| text.split(' ').filter_map(|word| word.parse().ok())).collect()
    }
}

#[test]
fn every_height_is_written_in_one_size() {
    let hill = crate::support::grid("SbcdefghijklmnopqrstuvwxyE");
    let svg = hill.search(&Default::default()).unwrap().to_svg(0).unwrap();
    let size = |letter: char| {
        let text = svg.lines().find(|line| line.ends_with(&format!(">{letter}</text>"))).unwrap();
        text.split(' ').find(|attribute| attribute.starts_with("font-size")).unwrap()
    };
    assert_eq!(size('g'), size('f'));
}

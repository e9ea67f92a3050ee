//! From a trace, a step and a viewport to pixels.
//!
//! A picture depends on nothing else, so any step can be painted next. Painters keep only caches.

mod lattice;
mod node_link;
mod pen;
mod print;
mod surface;
mod svg;

pub(crate) use lattice::{LatticeLook, LatticePainter, Marking};
pub(crate) use node_link::{
    BoardLook, BoardPainter, GraphLook, GraphPainter, Picked, Plan, closed,
};
pub use node_link::{NameArea, Pawn};
pub(crate) use pen::Pen;
pub use surface::{Outline, Surface};
pub use svg::Svg;

use serde::Deserialize;
use std::sync::atomic::{AtomicU32, Ordering};

/// 0xRRGGBB.
pub type Rgb = u32;

/// A position in a pane, in device pixels.
pub type Spot = [f64; 2];

/// One pane of the canvas and what it looks at, in device pixels.
#[derive(Clone, Copy, Deserialize, PartialEq)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
pub struct Viewport {
    pub x: u32,
    pub y: u32,
    pub width: u32,
    pub height: u32,
    /// Device pixels to a CSS pixel; more in presentation mode.
    pub ratio: f64,
    /// Pixels to a cell, or to a unit of a board's chart.
    pub scale: f64,
    /// Where the world's top left corner falls in the pane.
    pub left: f64,
    pub top: f64,
}

impl Viewport {
    fn spot(&self, [x, y]: [f64; 2]) -> Spot {
        [self.left + x * self.scale, self.top + y * self.scale]
    }

    /// How far `spot` is outside the pane; not positive if it is inside.
    fn overshoot(&self, [x, y]: Spot) -> f64 {
        (-x).max(-y).max(x - f64::from(self.width)).max(y - f64::from(self.height))
    }
}

/// Something that is costly to make, and the same for as long as its key is.
struct Memo<Key, Value>(Option<(Key, Value)>);

impl<Key: PartialEq, Value> Memo<Key, Value> {
    fn get(&mut self, key: Key, make: impl FnOnce() -> Value) -> &Value {
        self.0.take_if(|(old, _)| *old != key);
        &self.0.get_or_insert_with(|| (key, make())).1
    }
}

/// The colours of a theme.
#[derive(Clone, Deserialize, PartialEq)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
pub struct Palette {
    background: u32,
    /// The cheapest ground, which is also the land of a map, and the dearest.
    ground: u32,
    rough: u32,
    wall: u32,
    water: u32,
    /// From near to far.
    ramp: Vec<u32>,
    frontier: u32,
    current: u32,
    path: u32,
    /// The dark outline that sets frontier and path apart from whatever is under them.
    casing: u32,
    rival: u32,
    /// A cell of a user's log that is slightly wrong, and one that is the most.
    wrong: [u32; 2],
    /// The cells on any cheapest path.
    #[serde(default)]
    cheapest: u32,
    /// The inspected cell and its route.
    selection: u32,
    ink: u32,
    faint: u32,
    accent: u32,
}

impl Palette {
    /// The colour of a distance, from 0 (near) to 1 (far).
    fn by_distance(&self, share: f64) -> Rgb {
        let position = share.clamp(0.0, 1.0) * (self.ramp.len() - 1) as f64;
        mix(
            self.ramp[position.floor() as usize],
            self.ramp[position.ceil() as usize],
            position.fract(),
        )
    }
}

/// A tour's phases have two sizes of map, each plain or faded, and a seek may go to any.
pub(crate) const BACKDROPS_KEPT: usize = 4;

/// The ids of the latest backdrops, by all that they depend on.
struct Backdrops<Key>(Vec<(Key, u32)>);

impl<Key: PartialEq> Backdrops<Key> {
    /// A new key gets an id that no other backdrop has had.
    fn id(&mut self, key: Key) -> u32 {
        static LAST: AtomicU32 = AtomicU32::new(0);
        if let Some(&(_, id)) = self.0.iter().find(|(known, _)| *known == key) {
            return id;
        }
        self.0.truncate(BACKDROPS_KEPT - 1);
        self.0.insert_mut(0, (key, LAST.fetch_add(1, Ordering::Relaxed))).1
    }
}

/// A colour in the byte order of `ImageData`.
fn pixel(color: Rgb) -> u32 {
    (color << 8 | 0xff).swap_bytes()
}

fn between(from: Spot, to: Spot, share: f64) -> Spot {
    [0, 1].map(|axis| from[axis] + (to[axis] - from[axis]) * share)
}

fn mix(from: Rgb, to: Rgb, share: f64) -> Rgb {
    let (from, to) = (from.to_be_bytes().map(f64::from), to.to_be_bytes().map(f64::from));
    Rgb::from_be_bytes(
        [0, 1, 2, 3].map(|channel| (from[channel] + (to[channel] - from[channel]) * share) as u8),
    )
}

/// A distance as a label: whole, or to two decimals as the panels print it.
fn number(distance: f64) -> String {
    format!("{distance:.2}").trim_end_matches('0').trim_end_matches('.').into()
}

/// A figure with the decimal mark of the reader's language.
fn localized(figure: String, decimal_comma: bool) -> String {
    if decimal_comma { figure.replace('.', ",") } else { figure }
}

//! A figure on a coloured ground: a disc for a node, or a pill for a callout.

use super::area::Area;
use crate::paint::{Palette, Pen, Rgb, Spot, mix};
use std::f64::consts::FRAC_PI_2;

#[derive(Clone)]
pub(super) struct Badge {
    pub text: String,
    pub color: Rgb,
    pub ink: Rgb,
}

impl Palette {
    /// The colour and the ink of a node that has been reached, at this share of the greatest distance.
    pub(super) fn of_state(&self, is_closed: bool, share: f64) -> (Rgb, Rgb) {
        match is_closed {
            true => (mix(self.by_distance(share), self.casing, 0.15), self.path),
            false => (self.frontier, self.casing),
        }
    }
}

impl Badge {
    /// `type_size` is the greatest that the text may have, in radii.
    pub fn disc(&self, pen: &Pen, spot: Spot, radius: f64, type_size: f64, rim: (Rgb, f64)) {
        pen.begin().circle(spot, radius).fill(self.color).stroke(rim.0, rim.1);
        let size = radius * (2.75 / self.text.chars().count() as f64).min(type_size);
        let spot = pen.towards(spot, radius * 0.06, FRAC_PI_2);
        pen.font(size, 700).ink(self.ink).text(&self.text, spot);
    }
}

/// Begins the line that, stroked `height` wide, fills `area` with a pill.
pub(super) fn pill<'a>(
    pen: &'a Pen<'a>,
    Area { centre: [x, y], half }: Area,
    height: f64,
) -> &'a Pen<'a> {
    let reach = (half[0] - height * pen.view.ratio / 2.0).max(0.0);
    pen.begin().line(&[[x - reach, y], [x + reach + 0.01, y]])
}

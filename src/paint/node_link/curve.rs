//! A link as a quadratic curve.

use crate::network::layout::apart;
use crate::paint::{Pen, Spot, between};

/// Its start, its control point and its end.
#[derive(Clone, Copy)]
pub(super) struct Curve(pub [Spot; 3]);

impl Curve {
    /// `bend` is how far the control point is off the chord, as a share of the chord.
    pub fn new(from: Spot, to: Spot, bend: f64) -> Self {
        let [x, y] = between(from, to, 0.5);
        Self([from, [x + (to[1] - from[1]) * bend, y - (to[0] - from[0]) * bend], to])
    }

    pub fn at(&self, share: f64) -> Spot {
        let [from, control, to] = self.0;
        between(between(from, control, share), between(control, to, share), share)
    }

    pub fn length(&self) -> f64 {
        apart(self.0[0], self.at(0.5)) + apart(self.at(0.5), self.0[2])
    }

    /// Points along it, about `spacing` apart.
    pub fn samples(self, spacing: f64) -> impl Iterator<Item = Spot> {
        let count = (self.length() / spacing).clamp(2.0, 200.0) as u32;
        (1..count).map(move |sample| self.at(f64::from(sample) / f64::from(count)))
    }

    /// Begins a shape along it.
    pub fn trace<'a>(&self, pen: &'a Pen<'a>) -> &'a Pen<'a> {
        pen.begin().curve(self.0[0], self.0[1], self.0[2])
    }

    /// Begins an arrowhead that points along it.
    pub fn arrow<'a>(&self, pen: &'a Pen<'a>, share: f64, size: f64) -> &'a Pen<'a> {
        pen.begin().arrow(self.at(share), size, self.at(share - 0.01), self.at(share + 0.01))
    }
}

//! Where nodes are drawn, on a flat sheet with y pointing down.

mod stress;

pub(crate) use stress::{Spring, spread_out};

/// A point of the sheet, or a longitude and a latitude.
pub(crate) type Position = [f64; 2];

/// The least and the greatest corner of a box around `points`.
pub(crate) fn bounds<'a>(points: impl Iterator<Item = &'a Position>) -> (Position, Position) {
    points.fold(([f64::MAX; 2], [f64::MIN; 2]), |(low, high), at| {
        ([0, 1].map(|axis| low[axis].min(at[axis])), [0, 1].map(|axis| high[axis].max(at[axis])))
    })
}

/// An equirectangular projection, true to scale at one latitude.
#[derive(Clone, Copy)]
pub(crate) struct Projection {
    cosine: f64,
}

impl Projection {
    /// The projection for the middle latitude of `places`.
    pub fn around(places: &[Position]) -> Self {
        let (low, high) = bounds(places.iter());
        Self { cosine: ((low[1] + high[1]) / 2.0).to_radians().cos() }
    }

    pub fn apply(self, [longitude, latitude]: Position) -> Position {
        [longitude * self.cosine, -latitude]
    }
}

//! Antialiased lines and dots, as the share of each pixel that they cover.
//!
//! Shares are areas, so the edges of a street that are each shorter than a pixel add up to one line.

use crate::paint::{Spot, Viewport};

#[derive(Clone, Copy)]
pub(super) struct Brush {
    size: [f32; 2],
    /// How far apart two neighbouring pixels are in memory, along each axis.
    strides: [usize; 2],
}

/// Each pixel from `low` to `high`, short of `limit`, with the stretch of it that is between them.
#[inline(always)]
fn spans(low: f32, high: f32, limit: f32, mut visit: impl FnMut(usize, f32, f32)) {
    let (mut from, high) =
        (if low > 0.0 { low } else { 0.0 }, if high < limit { high } else { limit });
    while from < high {
        let pixel = from as u32;
        let next = (pixel + 1) as f32;
        visit(pixel as usize, from, if next < high { next } else { high });
        from = next;
    }
}

impl Brush {
    pub fn new(view: &Viewport) -> Self {
        Self { size: [view.width as f32, view.height as f32], strides: [1, view.width as usize] }
    }

    /// Walks the longer axis, and shares each pixel of it out along the other.
    // Out of line, so that a browser optimises it while the first picture is still being drawn.
    #[inline(never)]
    pub fn line(self, from: Spot, to: Spot, width: f32, mut cover: impl FnMut(usize, f32)) {
        let along = usize::from((to[1] - from[1]).abs() > (to[0] - from[0]).abs());
        let (from, to, across) =
            if from[along] < to[along] { (from, to, 1 - along) } else { (to, from, 1 - along) };
        let slope = (to[across] - from[across]) / (to[along] - from[along] + 1e-9);
        let (base, slope) = ((from[across] - slope * from[along]) as f32, slope as f32);
        let half = 0.5 * width * (1.0 + 0.414 * slope * slope);
        // Thick lines overlap, so that a bend has no notch.
        let cap = if width > 1.5 { 0.2 * width } else { 0.0 };
        spans(
            from[along] as f32 - cap,
            to[along] as f32 + cap,
            self.size[along],
            |major, enter, leave| {
                let middle = base + slope * 0.5 * (enter + leave);
                spans(middle - half, middle + half, self.size[across], |minor, near, far| {
                    cover(
                        major * self.strides[along] + minor * self.strides[across],
                        (leave - enter) * (far - near),
                    );
                });
            },
        );
    }

    pub fn dot(self, spot: Spot, radius: f32, cover: &mut dyn FnMut(usize, f32)) {
        let ([x, y], reach) = (spot.map(|at| at as f32), radius + 0.5);
        spans(y - reach, y + reach, self.size[1], |row, _, _| {
            spans(x - reach, x + reach, self.size[0], |column, _, _| {
                let (across, down) = (column as f32 + 0.5 - x, row as f32 + 0.5 - y);
                let share = reach - (across * across + down * down).sqrt();
                if share > 0.0 {
                    cover(row * self.strides[1] + column, share.min(1.0));
                }
            });
        });
    }
}

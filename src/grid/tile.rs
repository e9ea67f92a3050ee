//! Part 2 of the puzzle: the grid repeated, with costs that rise from tile to tile.

use super::cells::Survey;
use super::{Cells, Format, Grid, Point};
use crate::error::{Cause, Result};

/// Sixteen table look-ups at once.
#[inline]
fn look_up(table: &[u8; 16], indexes: &[u8; 16]) -> [u8; 16] {
    #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
    return bytemuck::cast(std::arch::wasm32::u8x16_swizzle(
        bytemuck::cast(*table),
        bytemuck::cast(*indexes),
    ));
    #[cfg(not(all(target_arch = "wasm32", target_feature = "simd128")))]
    indexes.map(|index| table[usize::from(index % 16)])
}

impl Grid {
    /// The grid repeated `times` across and down. The tile `i` down and `j` across holds
    /// `(cost + i + j - 1) % 9 + 1`, so every cost must be from 1 to 9. Its ends are its corners.
    pub fn tile(&self, times: u32) -> Result<Self> {
        self.tile_with(times, |raised| (raised - 1) % 9 + 1)
    }

    /// Tiles with `wrap` turning `cost + i + j` into the new cost.
    pub(super) fn tile_with(&self, times: u32, wrap: fn(u32) -> u32) -> Result<Self> {
        self.check_tiling(times)?;
        let (width, height, source) = (self.width(), self.height(), &*self.cells);
        let mut cells = Cells::new((width * times).into(), (height * times).into())?;
        // What each cost becomes on each diagonal of tiles.
        let becomes = |rise| std::array::from_fn(|cost| wrap((cost as u32).clamp(1, 9) + rise));
        let fits_bytes = (1..9 + 2 * times.min(9)).all(|raised| (1..=9).contains(&wrap(raised)));
        let diagonals: Vec<[u8; 16]> =
            (0..2 * times - 1).map(|rise| becomes(rise).map(|cost| cost as u8)).collect();

        let width = width as usize;
        let mut row = vec![[0; 16]; width.div_ceil(16)];
        let mut costs = vec![0; diagonals.len() * width + 16];
        for y in 0..height {
            source.layout.read_row(&source.terrain, y, &mut row);
            // This row on every diagonal, end to end. Each row of tiles is a window on it.
            for (diagonal, becomes) in diagonals.iter().enumerate() {
                for (target, chunk) in
                    costs[diagonal * width..].as_chunks_mut().0.iter_mut().zip(&row)
                {
                    *target = look_up(becomes, chunk);
                }
            }
            for down in 0..times {
                let window = &costs[down as usize * width..][..width * times as usize];
                let y = down * height + y;
                if fits_bytes {
                    cells.set_row(y, window);
                } else {
                    (0..)
                        .zip(window)
                        .for_each(|(x, &cost)| cells.set(Point { x, y }, Some(cost.into())));
                }
            }
        }
        Ok(Self { moves: self.moves, ..Self::new(cells, Format::Digits) })
    }

    /// Says why [`tile`](Self::tile) would refuse, without allocating.
    pub fn check_tiling(&self, times: u32) -> Result<()> {
        let tileable = |holds: bool| if holds { Ok(()) } else { Err(Cause::NotTileable) };
        tileable(matches!(self.written_format(), Format::Digits | Format::Matrix))?;
        // The size comes before the cells, so that a large grid need not be surveyed.
        let times = u64::from(times);
        Cells::check_size(u64::from(self.width()) * times, u64::from(self.height()) * times)?;
        let &Survey { cost_range: (least, greatest), has_water, open } = self.survey();
        let is_open = !has_water && open == self.width() * self.height();
        Ok(tileable(is_open && least >= 1 && greatest <= 9)?)
    }
}

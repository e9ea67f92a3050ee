//! Part 2 of the puzzle: the grid repeated, with costs that rise from tile to tile.

use super::{Cells, Format, Grid, Point, WALL};
use crate::error::{Cause, Result};

impl Grid {
    /// The grid repeated `times` across and down. The tile `i` down and `j` across holds
    /// `(cost + i + j - 1) % 9 + 1`, so every cost must be from 1 to 9.
    pub fn tile(&self, times: u32) -> Result<Self> {
        self.tile_with(times, |raised| (raised - 1) % 9 + 1)
    }

    /// Tiles with `wrap` turning `cost + i + j` into the new cost.
    pub(super) fn tile_with(&self, times: u32, wrap: fn(u32) -> u32) -> Result<Self> {
        self.check_tiling(times)?;
        let (width, height, source) = (self.width(), self.height(), &*self.cells);
        let mut cells = Cells::new((width * times).into(), (height * times).into())?;
        // What each cost becomes on each diagonal of tiles.
        let diagonals: Vec<[u32; 16]> = (0..2 * times - 1)
            .map(|rise| std::array::from_fn(|cost| wrap((cost as u32).clamp(1, 9) + rise)))
            .collect();
        let fits_bytes = diagonals.as_flattened().iter().all(|cost| (1..=9).contains(cost));

        let (mut row, mut costs) = (Vec::new(), Vec::new());
        for y in 0..height {
            row.clear();
            row.extend(
                (0..width).map(|x| source.terrain[source.layout.node(Point { x, y }) as usize]),
            );
            // This row on every diagonal, end to end. Each row of tiles is a window on it.
            costs.clear();
            for becomes in &diagonals {
                costs.extend(row.iter().map(|&cost| becomes[usize::from(cost % 16)] as u8));
            }
            for down in 0..times {
                let window = &costs[(down * width) as usize..][..(width * times) as usize];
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
        Ok(Self::new(cells, Format::Digits))
    }

    /// Says why [`tile`](Self::tile) would refuse, without allocating.
    pub fn check_tiling(&self, times: u32) -> Result<()> {
        let open = self.cells.terrain.iter().map(|&byte| u32::from(byte != WALL)).sum::<u32>();
        let (least, greatest) = self.cost_range();
        let has_costs = matches!(self.format, Format::Digits | Format::Matrix);
        if !has_costs || least < 1 || greatest > 9 || open != self.width() * self.height() {
            return Err(Cause::NotTileable.into());
        }
        let times = u64::from(times);
        Cells::check_size(u64::from(self.width()) * times, u64::from(self.height()) * times)
    }
}

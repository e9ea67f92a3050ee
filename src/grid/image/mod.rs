//! Images as grids: a floor plan or a robot's map as walls, or any picture's shades as costs.
//!
//! Whoever has the image decodes it. Only [PGM](greymap), which robots' tools write and browsers do
//! not read, is read here.

mod greymap;
mod region;

use super::{Cells, Format, Grid, Point, RuleCause, WALL};
use crate::error::Result;
use serde::Deserialize;

/// ROS writes open ground as 254 and the unknown as 205, and takes anything from 206 for open.
const OPEN_SHARE: (u32, u32) = (206, 254);

/// How an image's shades become cells.
#[derive(Clone, Copy, Debug, Default, Deserialize, Eq, PartialEq)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
#[serde(default, deny_unknown_fields)]
pub struct ImageOptions {
    /// A pixel darker than this, from 0 for black to 255 for white, is a wall. Unless given it is
    /// 81% of the lightest pixel, so that the grey of a robot's unknown ground blocks.
    pub threshold: Option<u8>,
    /// Swaps dark and light first.
    pub invert: bool,
    /// There are no walls, and a pixel costs from 1 for white to 256 for black.
    pub costs: bool,
}

/// The shades of an image, from which a [`Grid`] is made.
///
/// ```
/// # use pathscope::{Image, ImageOptions};
/// let plan = Image::from_pixels(&[254, 0, 254, 254, 205, 254, 254, 254, 254], 3, 3)?;
/// assert_eq!(plan.to_grid(&ImageOptions::default())?.to_text(), "S#.\n.#.\n..E\n");
/// # Ok::<(), pathscope::Error>(())
/// ```
#[derive(Clone, Debug, Eq, PartialEq)]
pub struct Image {
    width: u32,
    height: u32,
    shades: Vec<u8>,
}

impl Image {
    /// An image of rows of grey, RGB or RGBA bytes. What is transparent counts as white.
    pub fn from_pixels(bytes: &[u8], width: u32, height: u32) -> Result<Self> {
        Cells::check_size(width.into(), height.into())?;
        let pixels = (width * height) as usize;
        let shades = match (bytes.len() / pixels, bytes.len() % pixels) {
            (1, 0) => bytes.to_vec(),
            (3, 0) => bytes.as_chunks().0.iter().map(|&[r, g, b]| shade([r, g, b, 255])).collect(),
            (4, 0) => bytes.as_chunks().0.iter().copied().map(shade).collect(),
            _ => return Err(RuleCause::PixelBytes { bytes: bytes.len(), pixels }.into()),
        };
        Ok(Self { width, height, shades })
    }

    /// The threshold that [`to_grid`](Self::to_grid) uses with these options.
    pub fn threshold(&self, options: &ImageOptions) -> u8 {
        options.threshold.unwrap_or_else(|| {
            let lightest = self.shades.iter().map(|&shade| options.seen(shade)).max().unwrap_or(0);
            (u32::from(lightest) * OPEN_SHARE.0 / OPEN_SHARE.1).max(1) as u8
        })
    }

    /// A cell for each pixel. Among walls, the ends are the first and last cell of the largest open
    /// region, so that they are joined.
    pub fn to_grid(&self, options: &ImageOptions) -> Result<Grid> {
        if options.costs && options.threshold.is_some() {
            return Err(RuleCause::ThresholdWithCosts.into());
        }
        let mut cells = Cells::new(self.width.into(), self.height.into())?;
        let rows = (0..).zip(self.shades.chunks(self.width as usize));
        if options.costs {
            for (y, row) in rows {
                for (x, &shade) in (0..).zip(row) {
                    cells.set(Point { x, y }, Some(256 - u32::from(options.seen(shade))));
                }
            }
            return Ok(Grid::new(cells, Format::Matrix));
        }
        let threshold = self.threshold(options);
        let terrain = |&shade: &u8| if options.seen(shade) < threshold { WALL } else { 1 };
        for (y, row) in rows {
            cells.set_row(y, &row.iter().map(terrain).collect::<Vec<_>>());
        }
        let (ends, grid) = (region::ends_of_largest(&cells), Grid::new(cells, Format::Maze));
        ends.map_or(Ok(grid.clone()), |[start, goal]| grid.with_ends(start, goal))
    }
}

impl ImageOptions {
    fn seen(&self, shade: u8) -> u8 {
        if self.invert { !shade } else { shade }
    }
}

/// The luma of Rec. 601, over white.
fn shade(pixel: [u8; 4]) -> u8 {
    let [red, green, blue, alpha] = pixel.map(u32::from);
    let luma = (77 * red + 150 * green + 29 * blue + 128) >> 8;
    (255 - ((255 - luma) * alpha + 127) / 255) as u8
}

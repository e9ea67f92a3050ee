//! The pixels of a grid. The work is in proportion to the pane, whatever the grid's size: each
//! pixel samples one cell, and looks up its colour by terrain and by band of distance.

use super::GridRun;
use super::tree::Link;
use crate::grid::{Point, SHADE, WALL, WATER};
use crate::paint::{Palette, Rgb, Spot, Viewport, between, mix};
use crate::search::Node;

/// The last band is for cells that are not settled.
const BANDS: usize = 128;
const UNSETTLED: usize = BANDS - 1;
const TERRAINS: usize = 32;

/// Keys never fall, so a table this long gives any step's key closely enough to colour it.
const KEY_SAMPLES: usize = 4096;

/// A colour in the byte order of `ImageData`.
fn pixel(color: Rgb) -> u32 {
    (color << 8 | 0xff).swap_bytes()
}

fn color_table(palette: &Palette, view: &Viewport) -> Vec<[u32; TERRAINS]> {
    // Where cells are smaller than pixels, full relief would be only noise.
    let relief = (view.cell_size() / 3.0).clamp(0.35, 1.0);
    let roughness = |terrain: u8| f64::from((terrain & SHADE).clamp(1, 9) - 1) / 8.0 * relief;
    let band_colors = |band| {
        let settled = palette.by_distance(band as f64 / (UNSETTLED - 1) as f64);
        std::array::from_fn(|terrain| {
            pixel(match (terrain as u8, band) {
                (WALL, _) => palette.wall,
                (WATER, UNSETTLED) => palette.water,
                (terrain, UNSETTLED) => mix(palette.ground, palette.rough, roughness(terrain)),
                (terrain, _) => mix(settled, palette.casing, 0.42 * roughness(terrain)),
            })
        })
    };
    (0..BANDS).map(band_colors).collect()
}

/// The cells under one axis of the pane.
struct Axis {
    /// The first pixel that is on the grid.
    first: usize,
    /// The distinct cells sampled.
    cells: Vec<u32>,
    /// For each pixel from `first`, an index into `cells`.
    samples: Vec<u32>,
}

impl Axis {
    fn new(pixels: u32, offset: f64, scale: f64, cell_count: u32) -> Self {
        let start = offset.round();
        // A grid thinner than a pixel still gets one.
        let end = (offset + f64::from(cell_count) * scale).round().max(start + 1.0);
        let first = (start as u32).min(pixels);
        let (mut cells, mut samples) = (Vec::new(), Vec::new());
        for pixel in first..(end as u32).min(pixels) {
            let cell = (((f64::from(pixel) + 0.5 - offset) / scale) as u32).min(cell_count - 1);
            cells.extend((cells.last() != Some(&cell)).then_some(cell));
            samples.push(cells.len() as u32 - 1);
        }
        Self { first: first as usize, cells, samples }
    }
}

pub(super) struct Raster<'a> {
    pixels: &'a mut [u32],
    view: Viewport,
}

impl<'a> Raster<'a> {
    pub fn new(pixels: &'a mut Vec<u32>, view: Viewport) -> Self {
        pixels.resize((view.width * view.height) as usize, 0);
        Self { pixels, view }
    }

    pub fn cells(&mut self, run: &GridRun, taken: usize, palette: &Palette) {
        let (view, query, cells) = (self.view, &run.query, &*run.grid().cells);
        let across = Axis::new(view.width, view.left, view.scale, cells.layout.width);
        let down = Axis::new(view.height, view.top, view.scale, cells.layout.height);
        let colors = color_table(palette, &view);

        let farthest =
            run.key_of(run.len() - 1).max(run.found.map_or(1, |found| found.cost)).max(1);
        let per_cost = (UNSETTLED - 1) as f32 / farthest as f32;
        let shift = run.len().div_ceil(KEY_SAMPLES).next_power_of_two().trailing_zeros();
        let mut key_bands = [UNSETTLED as u8; KEY_SAMPLES + 1];
        for (band, step) in key_bands.iter_mut().zip((0..run.len()).step_by(1 << shift)) {
            *band = (run.key_of(step) as f32 * per_cost) as u8;
        }

        let (settled, taken) = (run.settled(), taken as u32);
        let band_at = |step: u32| {
            let sample = if step < taken { (step >> shift) as usize } else { KEY_SAMPLES };
            usize::from(key_bands[sample])
        };
        let tops: Vec<Node> =
            across.cells.iter().map(|&x| cells.layout.node(Point { x, y: 0 })).collect();
        let mut row_colors = vec![0; tops.len()];
        let width = view.width as usize;
        self.pixels.fill(pixel(palette.background));
        for (index, &sample) in down.samples.iter().enumerate() {
            let at = (down.first + index) * width + across.first;
            if index > 0 && down.samples[index - 1] == sample {
                self.pixels.copy_within(at - width..at - width + across.samples.len(), at);
                continue;
            }
            let y = down.cells[sample as usize];
            let nodes = tops.iter().map(|top| top + y * cells.layout.down);
            let color = |node: Node, band: usize| {
                colors[band][usize::from(cells.terrain[node as usize]) % TERRAINS]
            };
            let targets = row_colors.iter_mut().zip(nodes);
            if let Some(aim) = query.aim {
                // A*'s key is not its distance: take the estimate off again.
                for ((target, node), x) in targets.zip(&across.cells) {
                    let estimate = query.graph.estimate(x.abs_diff(aim.x), y.abs_diff(aim.y)) as i64
                        as f32
                        * per_cost;
                    let band = band_at(settled.at(node));
                    *target = color(
                        node,
                        if band == UNSETTLED {
                            band
                        } else {
                            band.saturating_sub(estimate as usize)
                        },
                    );
                }
            } else if query.is_two_way() {
                targets.for_each(|(target, node)| {
                    *target =
                        color(node, band_at(settled.at(node).min(settled.at(query.twin(node)))))
                });
            } else {
                targets.for_each(|(target, node)| *target = color(node, band_at(settled.at(node))));
            }
            for (target, &sample) in self.pixels[at..].iter_mut().zip(&across.samples) {
                *target = row_colors[sample as usize];
            }
        }
    }

    /// Marks every frontier cell at least two pixels wide, so that it is a line at any zoom.
    pub fn frontier(&mut self, run: &GridRun, frontier: &[Node], palette: &Palette) {
        let view = self.view;
        let mut spots: Vec<Spot> =
            frontier.iter().map(|&node| view.centre(run.query.place(node))).collect();
        spots.retain(|&spot| view.overshoot(spot) < view.scale);
        let outline = (view.scale / 30.0).clamp(view.ratio, 2.0 * view.ratio).round();
        let inner = if view.cell_size() >= 9.0 {
            view.scale - 2.0 * outline
        } else {
            view.scale.max(2.0 * view.ratio)
        };
        for (side, color) in [(inner + 2.0 * outline, palette.casing), (inner, palette.frontier)] {
            spots.iter().for_each(|&spot| self.square(spot, side, color));
        }
    }

    /// Draws the links of the shortest-path tree that exist by now.
    pub fn links(&mut self, links: &[Link], taken: usize, palette: &Palette) {
        let view = self.view;
        let side = (view.scale / 12.0).clamp(1.0, 2.0 * view.ratio).round();
        let dabs = (view.scale / side).ceil();
        let color = mix(palette.path, palette.by_distance(0.5), 0.25);
        for link in links.iter().filter(|link| (link.step as usize) < taken) {
            let (from, to) = (view.centre(link.child), view.centre(link.parent));
            for dab in 0..dabs as u32 {
                self.square(between(from, to, f64::from(dab) / dabs), side, color);
            }
        }
    }

    #[inline]
    fn square(&mut self, [x, y]: Spot, side: f64, color: Rgb) {
        let span = |centre: f64, limit: u32| {
            [0.5 - side / 2.0, 0.5 + side / 2.0]
                .map(|edge| ((centre + edge) as u32).min(limit) as usize)
        };
        let ([left, right], [top, bottom]) = (span(x, self.view.width), span(y, self.view.height));
        for row in top..bottom {
            self.pixels[row * self.view.width as usize..][left..right].fill(pixel(color));
        }
    }
}

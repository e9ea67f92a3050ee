//! A large graph as pixels, each with the step that lights it and its colours before and after.
//!
//! The edges are drawn once for a scale. A seek then only chooses between the two colours, and a pan
//! moves the pixels and draws what it uncovers.

use super::Subject;
use super::brush::Brush;
use super::ink::{Nib, WRONG, deposits};
use super::veins::Veins;
use crate::paint::{Palette, Rgb, Spot, Viewport, mix, pixel};
use crate::search::NEVER;
use std::ops::Range;

/// Mixes two pixels, two channels at a time.
#[inline(always)]
fn blend(under: u32, over: u32, share: u8) -> u32 {
    const ALTERNATE: u32 = 0x00ff_00ff;
    let share = u32::from(share) + u32::from(share >> 7);
    let half = |shift: u32| {
        let sum =
            (under >> shift & ALTERNATE) * (256 - share) + (over >> shift & ALTERNATE) * share;
        (sum >> 8 & ALTERNATE) << shift
    };
    half(0) | half(8)
}

#[derive(Default)]
pub(super) struct Streets {
    /// All that the pixels depend on, but for the world's corner.
    key: Option<(Viewport, Palette, bool, Nib)>,
    corner: Spot,
    steps: Vec<u32>,
    before: Vec<u32>,
    /// Anything, where no step lights the pixel.
    after: Vec<u32>,
}

impl Streets {
    /// Makes the pixels those of a view whose corner is on a whole pixel.
    pub fn aim(&mut self, subject: Subject, veins: &Veins, nib: Nib) {
        let Subject {
            view: view @ Viewport { width, height, left, top, .. }, palette, look, ..
        } = subject;
        let key = Some((Viewport { left: 0.0, top: 0.0, ..view }, palette.clone(), look.tree, nib));
        let [across, down] = [left - self.corner[0], top - self.corner[1]];
        let is_pan = key == self.key && across.abs() < width.into() && down.abs() < height.into();
        (self.key, self.corner) = (key, [left, top]);
        let (count, shift) =
            ((width * height) as usize, (down * f64::from(width) + across) as isize);
        for layer in [&mut self.steps, &mut self.before, &mut self.after] {
            layer.resize(count, 0);
            // What wraps round the end of a row lands in the columns that are drawn anew.
            if is_pan && shift != 0 {
                let [from, to] = [-shift, shift].map(|at| at.max(0) as usize);
                layer.copy_within(from..count - to, to);
            }
        }
        let uncovered = |moved: f64, side: u32| match moved < 0.0 {
            true => side - (-moved) as u32..side,
            false => 0..moved as u32,
        };
        let parts = match is_pan {
            true => [[uncovered(across, width), 0..height], [0..width, uncovered(down, height)]],
            false => [[0..width, 0..height], [0..0, 0..0]],
        };
        for part in parts.into_iter().filter(|part| !part.iter().any(Range::is_empty)) {
            self.fill(subject, veins, nib, part);
        }
    }

    fn fill(
        &mut self,
        subject: Subject,
        veins: &Veins,
        nib: Nib,
        [columns, rows]: [Range<u32>; 2],
    ) {
        let Subject { palette, view, .. } = subject;
        let [paper, road, trunk] =
            [palette.background, road_color(palette), trunk_color(palette)].map(pixel);
        let mut shades: Vec<u32> =
            (0..=u8::MAX).map(|shade| pixel(lit_color(palette, shade))).collect();
        shades[usize::from(WRONG)] = pixel(palette.rival);
        let part = Viewport {
            width: columns.len() as u32,
            height: rows.len() as u32,
            left: view.left - f64::from(columns.start),
            top: view.top - f64::from(rows.start),
            ..view
        };
        let deposits = deposits(Subject { view: part, ..subject }, veins, nib);
        for (row, deposits) in rows.zip(deposits.chunks(columns.len())) {
            let first = (row * view.width + columns.start) as usize;
            let [steps, before, after] = [&mut self.steps, &mut self.before, &mut self.after]
                .map(|layer| &mut layer[first..][..deposits.len()]);
            steps.fill(NEVER);
            before.fill(paper);
            for (column, at) in deposits.iter().enumerate().filter(|(_, at)| at.road | at.lit != 0)
            {
                let lit = blend(shades[usize::from(at.shade)], trunk, at.trunk);
                steps[column] = at.step;
                before[column] = blend(paper, road, at.road);
                after[column] = blend(paper, lit, at.lit);
            }
        }
    }

    /// Fills the pane with the streets and the frontier.
    pub fn draw(&self, subject: Subject, pixels: &mut Vec<u32>) {
        let Subject { pen, palette, fold, look, view, .. } = subject;
        let (taken, colors) = (look.taken as u32, self.before.iter().zip(&self.after));
        pixels.clear();
        pixels.extend(
            self.steps
                .iter()
                .zip(colors)
                .map(|(&step, (&before, &after))| if step < taken { after } else { before }),
        );

        /// More dots than this cover each other.
        const MOST_DOTS: usize = 20_000;
        let spots = look.open.iter().map(|&state| subject.spot(fold.site(state)));
        let radius = ((0.2 * subject.block()).clamp(1.05, 5.0) * view.ratio) as f32;
        let reach = f64::from(radius) + 2.0 * view.ratio;
        let spots: Vec<Spot> = spots.filter(|&spot| view.overshoot(spot) < reach).collect();
        let rim = if is_dark(palette) {
            mix(palette.frontier, palette.background, 0.6)
        } else {
            mix(palette.frontier, palette.casing, 0.45)
        };
        for (radius, color) in
            [(radius + 0.6 * view.ratio as f32, pixel(rim)), (radius, pixel(palette.frontier))]
        {
            let mut cover = |at: usize, share: f32| {
                pixels[at] = blend(pixels[at], color, (share * 255.0) as u8)
            };
            for &spot in spots.iter().step_by(spots.len() / MOST_DOTS + 1) {
                Brush::new(&view).dot(spot, radius, &mut cover);
            }
        }
        pen.put(pixels);
    }
}

fn is_dark(palette: &Palette) -> bool {
    palette.background < palette.ink
}

fn road_color(palette: &Palette) -> Rgb {
    mix(palette.faint, palette.background, if is_dark(palette) { 0.42 } else { 0.58 })
}

/// On a dark ground the ramp is lightened, since thin lines of it would be lost.
fn lit_color(palette: &Palette, shade: u8) -> Rgb {
    let color = palette.by_distance(f64::from(shade) / 255.0).to_be_bytes().map(f64::from);
    let brightest = color.into_iter().fold(1.0, f64::max);
    let (gain, floor) = if is_dark(palette) { (225.0 / brightest, 30.0) } else { (1.0, 0.0) };
    Rgb::from_be_bytes(color.map(|channel| (channel * gain + floor) as u8)) & 0xff_ffff
}

fn trunk_color(palette: &Palette) -> Rgb {
    if is_dark(palette) { palette.ink } else { palette.casing }
}

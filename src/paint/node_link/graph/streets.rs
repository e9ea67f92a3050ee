//! A large graph as pixels, each with the step that lights it and its colours before and after.
//!
//! The edges are drawn once for a viewport. A seek then only chooses between the two colours, at a
//! cost that does not depend on the graph's size.

use super::Subject;
use super::brush::Brush;
use super::veins::Veins;
use crate::network::layout::apart;
use crate::paint::{Palette, Rgb, Spot, mix, pixel};
use crate::search::NEVER;

/// About this many pixels' length of line is drawn. Past it, edges are left out evenly.
const INK: f64 = 12e6;

/// What the lines leave on a pixel. Shares are out of 255.
#[derive(Clone, Copy)]
struct Deposit {
    step: u32,
    road: u8,
    lit: u8,
    shade: u8,
    /// How great a vein is there.
    trunk: u8,
}

/// The shade of a program's wrong lines. No distance has it.
const WRONG: u8 = u8::MAX;

#[inline(always)]
fn add(total: &mut u8, share: f32) {
    *total = total.saturating_add((share * 255.0 + 0.5) as u8);
}

impl Deposit {
    #[inline(always)]
    fn light(&mut self, step: u32, shade: u8, share: f32) {
        add(&mut self.lit, share);
        if step < self.step {
            (self.step, self.shade) = (step, shade);
        }
    }
}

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

pub(super) struct Streets {
    steps: Vec<u32>,
    before: Vec<u32>,
    after: Vec<u32>,
}

impl Streets {
    pub fn of(subject: Subject, veins: &Veins) -> Self {
        let (deposits, palette) = (deposits(subject, veins), subject.palette);
        let [paper, road, trunk] =
            [palette.background, road_color(palette), trunk_color(palette)].map(pixel);
        let mut shades: Vec<u32> =
            (0..=u8::MAX).map(|shade| pixel(lit_color(palette, shade))).collect();
        shades[usize::from(WRONG)] = pixel(palette.rival);
        let before: Vec<u32> = deposits.iter().map(|at| blend(paper, road, at.road)).collect();
        let after = deposits
            .iter()
            .map(|at| blend(paper, blend(shades[usize::from(at.shade)], trunk, at.trunk), at.lit));
        Self { steps: deposits.iter().map(|at| at.step).collect(), after: after.collect(), before }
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
        let spots: Vec<Spot> = spots.filter(|&spot| view.overshoot(spot) < 0.0).collect();
        let radius = ((0.2 * pen.view.edge_length()).clamp(1.05, 5.0) * view.ratio) as f32;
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

fn deposits(subject: Subject, veins: &Veins) -> Vec<Deposit> {
    let Subject { pen, plan, look, view, .. } = subject;
    let blank = Deposit { step: NEVER, road: 0, lit: 0, shade: 0, trunk: 0 };
    let mut deposits = vec![blank; (view.width * view.height) as usize];
    let (brush, graph, length) = (Brush::new(&view), plan.graph(), pen.view.edge_length());
    let shade = |step, shade: u8| if subject.is_wrong(step) { WRONG } else { shade.min(WRONG - 1) };
    let [right, bottom] = [view.width, view.height].map(|side| f64::from(side) + 8.0);
    let ends = |from, to| {
        let (a, b) = (subject.spot(from), subject.spot(to));
        let is_off = |axis: usize, end| {
            (a[axis] < -8.0 && b[axis] < -8.0) || (a[axis] > end && b[axis] > end)
        };
        (!is_off(0, right) && !is_off(1, bottom)).then_some((a, b))
    };

    const SAMPLE: usize = 61;
    let sampled = graph.edges().step_by(SAMPLE).filter_map(|edge| ends(edge.from, edge.to));
    let total = SAMPLE as f64 * sampled.map(|(a, b)| apart(a, b).min(right)).sum::<f64>();
    let stride = (total / INK) as usize + 1;
    // However many lines there are, they leave some of the paper to be seen.
    let crowded = 1.2 * right * bottom * stride as f64 / total.max(1.0);
    let width =
        ((0.17 * length).min(0.55 + 0.03 * length).min(1.5) * view.ratio).min(crowded) as f32;

    let (dim, glow) = if look.tree { (0.4, 0.0) } else { (1.0, 0.4) };
    for edge in graph.edges().step_by(stride) {
        let Some((from, to)) = ends(edge.from, edge.to) else { continue };
        let (step, own) = veins.firsts[edge.from as usize].max(veins.firsts[edge.to as usize]);
        let own = shade(step, own);
        brush.line(from, to, width, |at, share| {
            add(&mut deposits[at].road, dim * share);
            if step != NEVER && glow > 0.0 {
                deposits[at].light(step, own, glow * share);
            }
        });
    }
    let most = veins.steps.len() as f32;
    for (step, vein) in veins.steps.iter().enumerate().step_by(stride) {
        let Some(parent) = veins.steps.get(vein.parent as usize) else { continue };
        let Some((from, to)) = ends(parent.node, vein.node) else { continue };
        let (size, own) = ((vein.load as f32 / most).sqrt(), shade(step as u32, vein.shade));
        let width = 0.6 * width + view.ratio as f32 * (2.3 * size.sqrt() + 2.0 * size);
        let trunk = (size.sqrt() * 250.0) as u8;
        brush.line(from, to, width, |at, share| {
            deposits[at].light(step as u32, own, share);
            deposits[at].trunk = deposits[at].trunk.max(trunk);
        });
    }
    // Nodes that have room to be told apart get a dot.
    if length > 14.0
        && graph.node_count() as f64 * 40.0 < plan.size[0] * plan.size[1] * (length / 100.0).powi(2)
    {
        let radius = ((0.1 * length).min(3.5) * view.ratio) as f32;
        for (node, &(step, own)) in (0..).zip(&veins.firsts) {
            brush.dot(subject.spot(node), radius, &mut |at, share| {
                add(&mut deposits[at].road, share);
                deposits[at].light(step, shade(step, own), share);
            });
        }
    }
    deposits
}

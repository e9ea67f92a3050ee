//! The lines of a trip, laid so that each can be followed.
//!
//! A road is straight, and one that is travelled again bows out beside itself. A train is an arc:
//! of a few bends, each takes the one that keeps farthest from the trip's cities and other lines.
//! Lines are laid on the chart, so zooming does not move them.

use super::sheet::Sheet;
use crate::network::layout::{apart, bounds};
use crate::paint::node_link::curve::Curve;
use crate::paint::{Memo, Rgb, Spot};
use crate::tour::{Chart, Mode, Waypoint};
use std::collections::HashMap;

/// How far an arc's control point is off its chord, as a share of the chord.
const BENDS: [f64; 10] = [0.14, -0.14, 0.28, -0.28, 0.42, -0.42, 0.58, -0.58, 0.75, -0.75];

/// Lines nearer than this, in units of the chart, crowd each other.
const CLEARANCE: f64 = 45.0;

/// How far apart a line is sampled.
const SPACING: f64 = CLEARANCE / 3.0;

/// The layout, kept while the trip is the same.
pub(super) type Strokes = Memo<Vec<Waypoint>, Vec<Stroke>>;

/// One move, on the chart.
#[derive(Clone, Copy)]
pub(super) struct Stroke {
    pub curve: Curve,
    by: Mode,
}

impl Stroke {
    fn new(from: Spot, to: Spot, by: Mode, bend: f64) -> Self {
        Self { curve: Curve::new(from, to, bend), by }
    }

    /// A road is solid, and a train has sleepers. Its casing shows which of two lines is on top.
    pub fn draw(&self, sheet: &Sheet, color: Rgb, width: f64) {
        let (pen, width) = (sheet.pen, width * sheet.card_radius / 11.0);
        let line = Curve(self.curve.0.map(|at| pen.view.spot(at)));
        line.trace(pen).cased(color, sheet.paper, width);
        if self.by == Mode::Train {
            pen.dashed(sheet.paper, width * 0.36);
        }
        let (size, length) = (2.5 + width * 1.15, line.length() / pen.view.ratio);
        let arrows = (length / 110.0).clamp(1.0, 6.0) as u32;
        for arrow in (0..arrows).filter(|_| length > 2.0 * sheet.radius + size) {
            let share = (f64::from(arrow) + 0.52) / f64::from(arrows);
            line.arrow(pen, share, size).stroke(sheet.paper, 2.0).fill(color);
        }
    }
}

pub(super) fn lay_out(chart: &Chart, trip: &[Waypoint]) -> Vec<Stroke> {
    let ends = |pair: &[Waypoint]| [0, 1].map(|end| chart.cities[pair[end].city]);
    let mut passes = HashMap::<(usize, usize), usize>::new();
    let straight = |pair: &[Waypoint]| {
        let ([from, to], by) = (ends(pair), pair[1].by.unwrap_or(Mode::Road));
        let road = (pair[0].city.min(pair[1].city), pair[0].city.max(pair[1].city));
        let earlier = passes.entry(road).or_default();
        let bend = *earlier as f64 * (CLEARANCE / apart(from, to)).min(0.7);
        *earlier += 1;
        Stroke::new(from, to, by, bend)
    };
    let mut strokes: Vec<Stroke> = trip.windows(2).map(straight).collect();
    let cities: Vec<Spot> = trip.iter().map(|stop| chart.cities[stop.city]).collect();
    let trains: Vec<usize> =
        (0..strokes.len()).filter(|&at| strokes[at].by == Mode::Train).collect();
    let mut lines: Vec<Line> = strokes.iter().map(|stroke| Line::of(stroke.curve)).collect();
    // The second round lets the first trains give way to the later ones.
    for &index in trains.iter().chain(&trains) {
        let [from, to] = ends(&trip[index..]);
        let passed: Vec<Spot> =
            cities.iter().copied().filter(|&at| at != from && at != to).collect();
        // A train does not crowd itself.
        lines[index].samples.clear();
        let trouble_at = |at: Spot| {
            let near = lines.iter().filter(|line| line.reaches(at)).flat_map(|line| &line.samples);
            let is_off = (0..2).any(|axis| !(0.0..chart.size[axis]).contains(&at[axis]));
            crowding(at, near) + 12.0 * crowding(at, passed.iter()) + 20.0 * f64::from(is_off) + 0.5
        };
        let mut least = f64::INFINITY;
        for bend in BENDS {
            let (arc, bending) = (Stroke::new(from, to, Mode::Train, bend), 4.0 * bend.abs());
            // Trouble only adds up, so a bend is dropped as soon as it is no better.
            let add = |sum: f64, at| Some(sum + trouble_at(at)).filter(|sum| sum + bending < least);
            if let Some(sum) = arc.curve.samples(SPACING).try_fold(0.0, add) {
                (least, strokes[index]) = (sum + bending, arc);
            }
        }
        lines[index] = Line::of(strokes[index].curve);
    }
    strokes
}

/// A line as something to keep clear of.
struct Line {
    samples: Vec<Spot>,
    /// The least and the greatest corner of a box around them.
    bounds: (Spot, Spot),
}

impl Line {
    fn of(curve: Curve) -> Self {
        let samples: Vec<Spot> = curve.samples(SPACING).collect();
        Self { bounds: bounds(samples.iter()), samples }
    }

    /// Whether any of it may be near enough to crowd `at`.
    fn reaches(&self, at: Spot) -> bool {
        let (low, high) = self.bounds;
        (0..2).all(|axis| (low[axis] - CLEARANCE..=high[axis] + CLEARANCE).contains(&at[axis]))
    }
}

fn crowding<'a>(at: Spot, others: impl Iterator<Item = &'a Spot>) -> f64 {
    others.map(|&other| (1.0 - apart(at, other) / CLEARANCE).max(0.0).powi(2)).sum()
}

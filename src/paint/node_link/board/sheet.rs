//! The parts of a map: land, roads and trains, and the sizes and colours that all else shares.

use super::BoardLook;
use crate::paint::node_link::curve::Curve;
use crate::paint::{Palette, Pen, Rgb, Spot, between, localized, mix, number};
use crate::tour::{Board, Chart, Mode, Road};

/// Light enough in both themes to carry a dark number.
const NO_REGION: Rgb = 0xb4bed2;

pub(super) struct Sheet<'a> {
    pub pen: &'a Pen<'a>,
    pub palette: &'a Palette,
    pub look: &'a BoardLook<'a>,
    pub board: &'a Board,
    pub chart: &'a Chart,
    pub spots: Vec<Spot>,
    /// The cities that the picture is about, foremost first, if the rest is to fade.
    pub focus: Option<Vec<usize>>,
    /// The radius of a badge, in CSS pixels. Cities, roads and names are sized by it.
    pub radius: f64,
    /// The radius of a card, which stays legible on a crowded board. The route is sized by it.
    pub card_radius: f64,
    /// The colour under the cities.
    pub paper: Rgb,
}

impl<'a> Sheet<'a> {
    pub fn new(
        pen: &'a Pen,
        palette: &'a Palette,
        look: &'a BoardLook<'a>,
        board: &'a Board,
        chart: &'a Chart,
        focus: Option<Vec<usize>>,
    ) -> Self {
        let view = pen.view;
        let spacing = chart.size[0].max(chart.size[1]) * view.scale
            / view.ratio
            / (chart.cities.len() as f64).sqrt();
        let radius = (spacing / 7.5).min(7.5 + spacing / 40.0).clamp(2.0, 13.0);
        let paper = if chart.backdrop.is_empty() { palette.background } else { palette.ground };
        Self {
            pen,
            palette,
            look,
            board,
            chart,
            focus,
            spots: chart.cities.iter().map(|&at| view.spot(at)).collect(),
            radius,
            card_radius: radius.max(8.0),
            paper,
        }
    }

    pub fn land(&self, land_rings: usize) {
        let (pen, palette) = (self.pen, self.palette);
        pen.clear(palette.background);
        let trace = |lines: &[Vec<[f64; 2]>]| {
            pen.begin();
            for line in lines {
                line.iter()
                    .enumerate()
                    .for_each(|(index, &at)| _ = pen.to(pen.view.spot(at), index > 0));
            }
        };
        if let Some((land, borders)) = self.chart.backdrop.split_at_checked(land_rings) {
            trace(land);
            pen.fill(palette.ground).stroke(mix(palette.rough, palette.faint, 0.3), 1.0);
            trace(borders);
            pen.stroke(mix(palette.ground, palette.rough, 0.45), 0.75);
        }
    }

    /// Each road, with a dot for each stop on it where the dots have room.
    pub fn roads(&self) {
        let (pen, size) = (self.pen, self.radius / 11.0);
        let ends = |road: &Road| (self.spots[road.from], self.spots[road.to]);
        let fade = if self.focus.is_some() { 0.55 } else { 0.0 };
        let color = mix(self.palette.faint, self.paper, fade);
        pen.begin();
        self.board.roads().iter().map(ends).for_each(|(from, to)| _ = pen.line(&[from, to]));
        pen.stroke(mix(color, self.paper, 0.35), 1.5 * size).begin();
        for road in self.board.roads() {
            let ((from, to), steps) = (ends(road), f64::from(road.steps));
            let reach = (to[0] - from[0]).abs().max((to[1] - from[1]).abs());
            if reach / steps > 4.0 * pen.view.ratio {
                let stops = (1..road.steps).map(|stop| between(from, to, f64::from(stop) / steps));
                stops
                    .filter(|&stop| pen.view.overshoot(stop) < 0.0)
                    .for_each(|stop| _ = pen.circle(stop, 2.1 * size));
            }
        }
        pen.fill(color);
    }

    /// A move: straight for a road, and a dashed arc with an arrowhead for a train.
    pub fn link(&self, from: usize, to: usize, by: Mode, color: Rgb, width: f64) {
        let (from, to, width) = (self.spots[from], self.spots[to], width * self.card_radius / 11.0);
        let curve = Curve::new(from, to, if by == Mode::Train { 0.2 } else { 0.0 });
        let share = if by == Mode::Train {
            curve.trace(self.pen).dashed(color, width * 0.8);
            0.5
        } else {
            curve.trace(self.pen).stroke(color, width);
            // Off centre, so that the two arrows of a road travelled both ways stay apart.
            0.6
        };
        if by == Mode::Train || width > 2.2 {
            curve.arrow(self.pen, share, 3.0 + width * 1.2).stroke(self.paper, 2.0).fill(color);
        }
    }

    pub fn region_color(&self, city: usize) -> Rgb {
        let region = self.board.cities()[city].region;
        region.and_then(|region| self.look.regions.get(region).copied()).unwrap_or(NO_REGION)
    }

    pub fn leg_color(&self, leg: usize) -> Rgb {
        self.look.legs.iter().cycle().nth(leg).copied().unwrap_or(self.palette.accent)
    }

    pub fn stands_out(&self, city: usize) -> bool {
        self.look.cards.contains(&city) || self.look.start == Some(city)
    }

    pub fn is_faded(&self, city: usize) -> bool {
        !self.stands_out(city) && self.focus.as_ref().is_some_and(|focus| !focus.contains(&city))
    }

    /// Whether there is room for no more than what the picture is about.
    pub fn is_small(&self) -> bool {
        self.radius < 9.0
    }

    pub fn figure(&self, value: f64) -> String {
        localized(number(value), self.look.decimal_comma)
    }
}

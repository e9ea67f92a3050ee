//! The parts of a map: land, roads, trains and cities.

use super::BoardLook;
use crate::paint::{Palette, Pen, Rgb, Spot, between, mix};
use crate::tour::{Board, Chart, Mode, Road};
use std::f64::consts::{PI, TAU};

/// A shape for each region, so that colour is not needed: corners, the angle of the first, and
/// the radius that looks as large as a circle. `RegionMark` in the page draws the same ones.
const SHAPES: [(u32, f64, f64); 7] = [
    (24, 0.0, 1.0),
    (4, PI / 4.0, 1.25),
    (3, -PI / 2.0, 1.4),
    (4, 0.0, 1.3),
    (3, PI / 2.0, 1.4),
    (5, -PI / 2.0, 1.15),
    (3, 0.0, 1.4),
];

/// Light enough in both themes to carry a dark number.
const NO_REGION: Rgb = 0xb4bed2;

/// How a phase wants a city drawn.
#[derive(Clone, Default)]
pub(super) struct Mark {
    /// A disc in place of the region's shape: its text, its colour and the text's colour.
    pub badge: Option<(String, Rgb, Rgb)>,
    pub ring: Option<Rgb>,
    /// A dot for each of its states, clockwise from the top: its colour, if it has been reached.
    pub pips: Vec<Option<Rgb>>,
    /// The states that the present step speaks of.
    pub callouts: Vec<Callout>,
}

/// One state's figures, in a tag above its city.
#[derive(Clone)]
pub(super) struct Callout {
    pub text: String,
    /// The state's layer, drawn as that many tickets.
    pub tickets: u32,
    pub color: Rgb,
    pub ink: Rgb,
}

pub(super) struct Sheet<'a> {
    pub pen: &'a Pen<'a>,
    pub palette: &'a Palette,
    pub look: &'a BoardLook<'a>,
    pub board: &'a Board,
    pub spots: Vec<Spot>,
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
        chart: &Chart,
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
            spots: chart.cities.iter().map(|&at| view.spot(at)).collect(),
            radius,
            card_radius: radius.max(7.0),
            paper,
        }
    }

    pub fn land(&self, chart: &Chart, land_rings: usize) {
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
        if let Some((land, borders)) = chart.backdrop.split_at_checked(land_rings) {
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
        pen.begin();
        self.board.roads().iter().map(ends).for_each(|(from, to)| _ = pen.line(&[from, to]));
        pen.stroke(mix(self.palette.faint, self.paper, 0.35), 1.5 * size).begin();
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
        pen.fill(self.palette.faint);
    }

    /// A move: straight for a road, and a dashed arc with an arrowhead for a train.
    pub fn link(&self, from: usize, to: usize, by: Mode, color: Rgb, width: f64) {
        let (from, to, width) = (self.spots[from], self.spots[to], width * self.card_radius / 11.0);
        let middle = between(from, to, 0.5);
        let pen = self.pen.begin();
        let tip = if by == Mode::Train {
            let bend = [middle[0] + (to[1] - from[1]) * 0.2, middle[1] - (to[0] - from[0]) * 0.2];
            pen.curve(from, bend, to).dashed(color, width * 0.8);
            between(middle, bend, 0.5)
        } else {
            pen.line(&[from, to]).stroke(color, width);
            // Off centre, so that the two arrows of a road travelled both ways stay apart.
            between(from, to, 0.6)
        };
        if by == Mode::Train || width > 2.2 {
            pen.begin().arrow(tip, 3.0 + width * 1.2, from, to).stroke(self.paper, 2.0).fill(color);
        }
    }

    pub fn region_color(&self, city: usize) -> Rgb {
        let region = self.board.cities()[city].region;
        region.and_then(|region| self.look.regions.get(region).copied()).unwrap_or(NO_REGION)
    }

    pub fn stands_out(&self, city: usize) -> bool {
        self.look.cards.contains(&city) || self.look.start == Some(city)
    }

    pub fn cities(&self, marks: &[Mark]) {
        let (view, plain) = (self.pen.view, Mark::default());
        let is_near =
            |&city: &usize| view.overshoot(self.spots[city]) < 2.0 * self.card_radius * view.ratio;
        for is_card in [false, true] {
            (0..self.spots.len())
                .filter(|city| is_near(city) && self.look.cards.contains(city) == is_card)
                .for_each(|city| self.city(city, marks.get(city).unwrap_or(&plain), is_card));
        }
    }

    fn city(&self, city: usize, mark: &Mark, is_card: bool) {
        let (pen, palette, look) = (self.pen, self.palette, self.look);
        let spot = self.spots[city];
        let radius = if self.stands_out(city) { self.card_radius } else { self.radius };
        let outline = (radius / 6.0).min(1.0);
        if look.start == Some(city) {
            pen.begin().square(spot, radius + 2.5).fill(self.paper);
            pen.stroke(palette.accent, radius / 4.0);
        }
        if is_card {
            pen.begin().circle(spot, radius + 1.5).fill(self.paper);
            pen.stroke(palette.ink, radius / 5.0);
        }
        if let Some((text, color, ink)) = &mark.badge {
            pen.begin().circle(spot, radius).fill(*color).stroke(palette.casing, outline);
            pen.font(radius * (2.9 / text.len() as f64).min(1.15), 700).ink(*ink).text(text, spot);
        } else {
            let (corners, angle, scale) =
                SHAPES[self.board.cities()[city].region.unwrap_or(0) % SHAPES.len()];
            pen.begin().polygon(spot, radius * 0.58 * scale, corners, angle);
            pen.fill(self.region_color(city)).stroke(palette.casing, outline);
        }
        self.pips(spot, radius, &mark.pips);
        let pointed_at =
            [look.selected, look.hovered].contains(&Some(city)).then_some(palette.accent);
        if let Some(color) = pointed_at.or(mark.ring) {
            pen.begin().circle(spot, radius + 3.5).cased(color, self.paper, 2.5);
        }
    }

    fn pips(&self, centre: Spot, radius: f64, pips: &[Option<Rgb>]) {
        let (pen, size) = (self.pen, radius * 0.27);
        for (layer, color) in (0..).zip(pips).filter(|_| pips.len() > 1 && radius >= 5.0) {
            let angle = TAU * (f64::from(layer) / pips.len() as f64 - 0.25);
            if let Some(color) = color {
                pen.begin().circle(pen.towards(centre, radius + size * 0.4, angle), size);
                pen.fill(*color).stroke(self.palette.casing, 0.8);
            }
        }
    }

    pub fn callouts(&self, marks: &[Mark]) {
        const HEIGHT: f64 = 17.0;
        const TICKET: f64 = 6.0;
        let (pen, ratio) = (self.pen, self.pen.view.ratio);
        for (mark, &[x, y]) in marks.iter().zip(&self.spots) {
            for (row, Callout { text, tickets, color, ink }) in (0..).zip(&mark.callouts) {
                let y = y - (self.radius + 16.0 + f64::from(row) * (HEIGHT + 2.0)) * ratio;
                let width = pen.font(12.0, 700).measure(text);
                let half = (width + f64::from(*tickets) * TICKET * ratio) / 2.0;
                pen.begin().line(&[[x - half + 3.0, y], [x + half - 3.0, y]]);
                pen.cased(*color, self.palette.casing, HEIGHT);
                pen.ink(*ink).text(text, [x - half + width / 2.0, y]).begin();
                for ticket in 0..*tickets {
                    let at = x - half + width + (f64::from(ticket) + 0.8) * TICKET * ratio;
                    pen.line(&[[at, y - 3.0 * ratio], [at, y + 3.0 * ratio]]);
                }
                pen.stroke(mix(*ink, *color, 0.45), 3.0);
            }
        }
    }
}

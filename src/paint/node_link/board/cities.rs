//! Cities: a shape for the region or a disc with a figure, and a row of dots for its states.

use super::sheet::Sheet;
use crate::paint::node_link::badge::Badge;
use crate::paint::{Rgb, Spot, mix};
use std::f64::consts::PI;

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

/// How far below a city's centre its row of dots ends, in radii.
pub(super) const PIPS_END: f64 = 1.62;

/// How a phase wants a city drawn.
#[derive(Clone, Default)]
pub(super) struct Mark {
    /// In place of the region's shape.
    pub badge: Option<Badge>,
    /// Whether its card is ticked off.
    pub is_done: bool,
    pub ring: Option<Rgb>,
    /// A dot for each of its states, from the left: its colour, if it has been reached.
    pub pips: Vec<Option<Rgb>>,
    /// The states that the present step speaks of.
    pub callouts: Vec<super::tags::Callout>,
}

pub(super) fn draw(sheet: &Sheet, marks: &[Mark]) {
    let view = sheet.pen.view;
    let is_near =
        |city: usize| view.overshoot(sheet.spots[city]) < 2.0 * sheet.card_radius * view.ratio;
    for is_card in [false, true] {
        (0..sheet.spots.len())
            .filter(|&city| is_near(city) && sheet.look.cards.contains(&city) == is_card)
            .for_each(|city| draw_city(sheet, city, &marks[city], is_card));
    }
}

fn draw_city(sheet: &Sheet, city: usize, mark: &Mark, is_card: bool) {
    let (pen, palette, look, spot) = (sheet.pen, sheet.palette, sheet.look, sheet.spots[city]);
    let radius = if sheet.stands_out(city) { sheet.card_radius } else { sheet.radius };
    let outline = (radius / 6.0).min(1.0);
    if look.start == Some(city) {
        pen.begin().square(spot, radius + 2.5).fill(sheet.paper);
        pen.stroke(palette.accent, radius / 4.0);
    }
    if is_card && !mark.is_done {
        pen.begin().circle(spot, radius + 1.5).fill(sheet.paper).stroke(palette.ink, radius / 6.0);
    }
    if let Some(badge) = &mark.badge {
        badge.disc(pen, spot, radius, 1.25, (sheet.paper, outline));
    } else if mark.is_done {
        pen.begin().circle(spot, radius * 0.9).fill(palette.faint).stroke(sheet.paper, outline);
        let tick = [[-0.42, 0.02], [-0.12, 0.32], [0.42, -0.28]]
            .map(|at| [0, 1].map(|axis| spot[axis] + at[axis] * radius * pen.view.ratio));
        pen.begin().line(&tick).stroke(palette.background, radius / 4.5);
    } else {
        let (corners, angle, scale) =
            SHAPES[sheet.board.cities()[city].region.unwrap_or(0) % SHAPES.len()];
        let (fade, size) = if sheet.is_faded(city) { (0.55, 0.44) } else { (0.0, 0.58) };
        let [color, casing] =
            [sheet.region_color(city), palette.casing].map(|color| mix(color, sheet.paper, fade));
        pen.begin().polygon(spot, radius * size * scale, corners, angle);
        pen.fill(color).stroke(casing, outline);
    }
    let pointed_at = [look.selected, look.hovered].contains(&Some(city)).then_some(palette.accent);
    if let Some(color) = pointed_at.or(mark.ring) {
        pen.begin().circle(spot, radius + 3.5).cased(color, sheet.paper, 2.5);
    }
    // On a small map the rows would run together, so only the present step's cities have one.
    if mark.pips.len() > 1 && (!sheet.is_small() || !mark.callouts.is_empty()) {
        draw_pips(sheet, spot, radius.max(8.0), &mark.pips);
    }
}

fn draw_pips(sheet: &Sheet, [x, y]: Spot, radius: f64, pips: &[Option<Rgb>]) {
    let (pen, ratio, size) = (sheet.pen, sheet.pen.view.ratio, radius * 0.2);
    let at = |layer: usize| {
        let across = (layer as f64 - (pips.len() - 1) as f64 / 2.0) * size * 2.45;
        [x + across * ratio, y + (radius * PIPS_END - size * 1.5) * ratio]
    };
    pen.begin().line(&[at(0), at(pips.len() - 1)]);
    pen.stroke(mix(sheet.palette.faint, sheet.paper, 0.45), size * 3.0 + 1.2);
    pen.stroke(sheet.paper, size * 3.0);
    for (layer, color) in pips.iter().enumerate() {
        let unreached = (mix(sheet.palette.faint, sheet.paper, 0.5), size * 0.4);
        let (color, size) = color.map_or(unreached, |color| (color, size));
        pen.begin().circle(at(layer), size).fill(color);
    }
}

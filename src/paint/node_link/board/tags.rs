//! Tags that point at a city: the figures of a search's present step, and the players' pawns.
//!
//! Each takes the place around its city that covers least, and by preference the one above.

use super::cities::PIPS_END;
use super::phases::Overlay;
use super::sheet::Sheet;
use crate::paint::node_link::area::Area;
use crate::paint::node_link::badge::pill;
use crate::paint::{Rgb, Spot, between, mix};
use serde::Deserialize;
use std::f64::consts::FRAC_PI_2;

/// The width that a ticket and its count take, in heights of a tag.
const TICKETS_WIDTH: f64 = 1.35;

/// Where a player is.
#[derive(Clone, Deserialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Pawn {
    pub city: usize,
    pub label: String,
    /// Whether it is the player whose trip is on show.
    pub is_current: bool,
}

/// What a tag says.
#[derive(Clone)]
pub(super) struct Callout {
    pub text: String,
    /// Drawn after the text as a ticket and a count, unless there are none.
    pub tickets: u32,
    pub color: Rgb,
    pub ink: Rgb,
}

pub(super) struct Tag<'a> {
    pub area: Area,
    city: Spot,
    callout: &'a Callout,
}

/// Sets the font, and returns a tag's height in CSS pixels.
fn set_font(sheet: &Sheet) -> f64 {
    let height = if sheet.is_small() { 14.0 } else { 19.0 };
    sheet.pen.font(height * 0.7, 700);
    height
}

pub(super) fn place<'a>(
    sheet: &Sheet,
    overlay: &'a Overlay,
    names: &[(usize, Area)],
) -> Vec<Tag<'a>> {
    let (view, marks) = (sheet.pen.view, &overlay.marks);
    let (height, radius) = (set_font(sheet) * view.ratio, sheet.card_radius * view.ratio);
    let matters = |city: usize| sheet.stands_out(city) || !marks[city].callouts.is_empty();
    let weight = |city| if matters(city) { 30 } else { 2 };
    let mut tags: Vec<Tag> = Vec::new();
    for (mark, &city) in marks.iter().zip(&sheet.spots) {
        for callout in mark.callouts.iter().filter(|_| view.overshoot(city) < 0.0) {
            let tickets = f64::from(callout.tickets > 0) * TICKETS_WIDTH * height;
            let width = sheet.pen.measure(&callout.text) + tickets + 0.7 * height;
            let half = [width.max(height) / 2.0, height / 2.0 + view.ratio];
            let [aside, above] = half.map(|half| half + radius + 5.0 * view.ratio);
            let below = above + radius * (PIPS_END - 1.2);
            let covered = |area: &Area| {
                // Its pointer counts too.
                let pointer = Area { centre: between(city, area.centre, 0.6), half: [0.0; 2] };
                let cities =
                    sheet.spots.iter().map(|&centre| Area { centre, half: [0.8 * radius; 2] });
                let things = cities.enumerate().chain(names.iter().copied());
                things
                    .filter(|(_, other)| area.overlaps(other) || pointer.overlaps(other))
                    .map(|(city, _)| weight(city))
                    .sum::<usize>()
                    + area.count_of(overlay.lines.iter().copied(), 0.0)
                    + 100 * tags.iter().filter(|tag| tag.area.overlaps(area)).count()
                    + 100 * usize::from(!area.is_in(&view))
            };
            let places = [-above, below, 0.0].into_iter().flat_map(|down| {
                let sideways =
                    if down == 0.0 { [aside, -aside, aside] } else { [0.0, half[0], -half[0]] };
                sideways.map(|across| Area { centre: [city[0] + across, city[1] + down], half })
            });
            let best = places.min_by_key(covered);
            tags.extend(best.map(|area| Tag { area, city, callout }));
        }
    }
    tags
}

pub(super) fn draw(sheet: &Sheet, tags: &[Tag]) {
    let (pen, ratio, height) = (sheet.pen, sheet.pen.view.ratio, set_font(sheet));
    let unit = height * ratio;
    for &Tag { area: area @ Area { centre: [x, y], half }, city, callout } in tags {
        let reach = half[0] - unit / 2.0;
        let root = [city[0].clamp(x - reach, x + reach), y];
        let angle = (y - city[1]).atan2(root[0] - city[0]);
        let tip = pen.towards(city, sheet.card_radius, angle);
        let [left, right] =
            [-FRAC_PI_2, FRAC_PI_2].map(|turn| pen.towards(root, height * 0.42, angle + turn));
        pill(pen, area, height).stroke(sheet.paper, height + 2.5);
        pen.begin().line(&[left, tip, right]).stroke(sheet.paper, 2.5).fill(callout.color);
        pill(pen, area, height).stroke(callout.color, height);

        let tickets = f64::from(callout.tickets > 0) * TICKETS_WIDTH * unit;
        pen.ink(callout.ink).text(&callout.text, [x - tickets / 2.0, y + 0.04 * unit]);
        if callout.tickets > 0 {
            draw_ticket(sheet, [x + half[0] - 0.92 * unit, y], height, callout);
            set_font(sheet);
        }
    }
}

/// A slip with a notch at each end, and the count on it.
fn draw_ticket(sheet: &Sheet, [x, y]: Spot, height: f64, callout: &Callout) {
    const HALF: [Spot; 5] = [[0.56, -0.34], [0.56, -0.14], [0.42, 0.0], [0.56, 0.14], [0.56, 0.34]];
    let unit = height * sheet.pen.view.ratio;
    let half =
        |sign: f64| HALF.map(|[across, down]| [x + sign * across * unit, y + sign * down * unit]);
    let pen = sheet.pen.begin().line([half(1.0), half(-1.0)].as_flattened());
    pen.fill(mix(callout.ink, callout.color, 0.15)).font(height * 0.6, 700);
    pen.ink(sheet.palette.path).text(&callout.tickets.to_string(), [x, y + 0.04 * unit]);
}

//! City names, placed so that they cover neither a city nor each other.
//!
//! Cards choose first, then the cities that the picture is about. Each name takes the free side
//! that covers least of the trip and of its city's roads, and a name with no free side waits until
//! the map is zoomed in.

use super::cities::PIPS_END;
use super::sheet::Sheet;
use super::tags::Tag;
use crate::paint::node_link::area::Area;
use crate::paint::{Memo, Spot, Viewport, between, mix};
use serde::Serialize;

/// More cities than this in view are a crowd, in which only the cards are named.
const MOST_NAMED: usize = 300;

/// Where a city's name is, in units of the chart, so that a tap on it can find the city.
#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
pub struct NameArea {
    pub city: usize,
    pub centre: [f64; 2],
    /// Half its width and height.
    pub half: [f64; 2],
}

/// All that a placement depends on.
#[derive(Clone, PartialEq)]
pub(super) struct Demands {
    view: Viewport,
    local_names: bool,
    /// The cities that choose first.
    first: Vec<usize>,
    /// Whether every city has a disc and a row of dots.
    has_states: bool,
    lines: Vec<Spot>,
}

pub(super) type Labels = Memo<Demands, Vec<(usize, Area)>>;

fn name<'a>(sheet: &Sheet<'a>, city: usize) -> &'a str {
    let city = &sheet.board.cities()[city];
    city.local_name.as_ref().filter(|_| sheet.look.local_names).unwrap_or(&city.name)
}

/// Sets the font for a name and returns its size.
fn set_font(sheet: &Sheet, city: usize) -> f64 {
    let is_card = sheet.look.cards.contains(&city);
    let is_faded = sheet.is_faded(city);
    let size = (sheet.radius * 1.12).clamp(9.0, 14.0) + f64::from(is_card);
    let weight = if sheet.focus.is_some() && !is_faded { 550 } else { 450 };
    let size = if is_faded { (size - 1.5).max(9.0) } else { size };
    sheet.pen.font(size, if is_card { 700 } else { weight });
    size
}

/// Each city that has room for its name, with that room. `lines` are points to keep off.
pub(super) fn arrange<'a>(
    sheet: &Sheet,
    lines: &[Spot],
    has_states: bool,
    labels: &'a mut Labels,
) -> &'a [(usize, Area)] {
    let look = sheet.look;
    let first = needed(sheet).chain(look.selected).chain(sheet.focus.iter().flatten().copied());
    let demands = Demands {
        view: sheet.pen.view,
        local_names: look.local_names,
        first: first.collect(),
        has_states,
        lines: lines.to_vec(),
    };
    labels.get(demands.clone(), || place(sheet, &demands)).as_slice()
}

/// The cities that are named whatever that covers: those on offer, the cards and the next move's.
fn needed(sheet: &Sheet) -> impl Iterator<Item = usize> {
    let look = sheet.look;
    let held = look.offered.unwrap_or_default().iter().chain(look.cards).chain(&look.start);
    held.chain(sheet.focus.iter().flatten().take(2)).copied()
}

/// Draws the names that no tag covers.
pub(super) fn draw(sheet: &Sheet, placed: &[(usize, Area)], tags: &[Tag]) -> Vec<NameArea> {
    let (pen, view) = (sheet.pen, sheet.pen.view);
    let shown = placed.iter().filter(|(_, area)| !tags.iter().any(|tag| tag.area.overlaps(area)));
    let draw = |&(city, Area { centre, half }): &(usize, Area)| {
        let fade = if sheet.is_faded(city) {
            0.42
        } else if sheet.stands_out(city) {
            0.0
        } else {
            0.15
        };
        set_font(sheet, city);
        pen.ink(mix(sheet.palette.ink, sheet.paper, fade));
        pen.halo(name(sheet, city), centre, sheet.paper).text(name(sheet, city), centre);
        let centre = [centre[0] - view.left, centre[1] - view.top].map(|at| at / view.scale);
        NameArea { city, centre, half: half.map(|side| side / view.scale) }
    };
    shown.map(draw).collect()
}

fn place(sheet: &Sheet, demands: &Demands) -> Vec<(usize, Area)> {
    let (view, spots) = (sheet.pen.view, &sheet.spots);
    let in_view: Vec<usize> =
        (0..spots.len()).filter(|&city| view.overshoot(spots[city]) < 0.0).collect();
    let area_of = |city| footprint(sheet, city, demands.has_states);
    let (mut order, mut cities) = (demands.first.clone(), Vec::new());
    if in_view.len() <= MOST_NAMED {
        cities.extend(in_view.iter().map(|&city| area_of(city)));
        // A small map names only what it is about, unless the hand is still being chosen.
        let is_choosing = sheet.focus.is_none()
            || (sheet.look.played.is_empty()
                && sheet.look.cards.len() < sheet.board.regions().len());
        if !sheet.is_small() || (is_choosing && !demands.has_states) {
            order.extend(&in_view);
        }
    }
    let foremost = in_view.iter().filter(|city| demands.first.contains(city));
    let foremost: Vec<Area> = foremost.map(|&city| area_of(city)).collect();
    let cards: Vec<Area> = sheet.look.cards.iter().map(|&card| area_of(card)).collect();

    let (mut placed, mut names) = (Vec::<(usize, Area)>::new(), Vec::new());
    for city in order {
        if view.overshoot(spots[city]) > 0.0 || placed.iter().any(|&(other, _)| other == city) {
            continue;
        }
        let half_height = set_font(sheet, city) * view.ratio * 0.52;
        let half = [sheet.pen.measure(name(sheet, city)) / 2.0 + view.ratio, half_height];
        let own = area_of(city);
        let covered = |area: &Area| area.count_of(demands.lines.iter().copied(), 2.0 * view.ratio);
        let best_clear_of = |obstacles: &[Area], most_covered: usize| {
            let is_free = |area: &Area| {
                area.is_in(&view)
                    && !area.overlaps_any(&names)
                    && !obstacles.iter().any(|other| *other != own && area.overlaps(other))
                    && covered(area) <= most_covered
            };
            let free = own.around(half, view.ratio).into_iter().filter(is_free);
            free.min_by_key(|area| 6 * covered(area) + clutter(sheet, city, area, &in_view))
        };
        // The more a name matters, the more it may cover.
        let is_foremost = demands.first.contains(&city);
        let is_needed = needed(sheet).any(|other| other == city);
        let area = best_clear_of(&cities, 0)
            .or_else(|| best_clear_of(&foremost, 0).filter(|_| is_foremost))
            .or_else(|| best_clear_of(&foremost, 3).filter(|_| is_foremost && !sheet.is_small()))
            .or_else(|| best_clear_of(&foremost, usize::MAX).filter(|_| is_needed))
            .or_else(|| best_clear_of(&cards, usize::MAX).filter(|_| is_needed));
        names.extend(area);
        placed.extend(area.map(|area| (city, area)));
    }
    placed
}

/// The room that a city's mark takes.
fn footprint(sheet: &Sheet, city: usize, has_states: bool) -> Area {
    let ([x, y], ratio) = (sheet.spots[city], sheet.pen.view.ratio);
    let plain = sheet.radius * if has_states { 1.15 } else { 0.68 };
    let reach = if sheet.stands_out(city) { sheet.card_radius + 3.0 } else { plain };
    let pips = if has_states && !sheet.is_small() { sheet.radius * PIPS_END } else { 0.0 };
    let lower = (pips - reach).max(0.0) / 2.0;
    Area { centre: [x, y + lower * ratio], half: [reach * ratio, (reach + lower) * ratio] }
}

/// How much of its city's roads a name would cover and, worse, how many other cities it could be
/// taken to name.
fn clutter(sheet: &Sheet, city: usize, area: &Area, in_view: &[usize]) -> usize {
    const MISLEADING: usize = 8;
    const SAMPLES: u32 = 16;
    let roads = sheet.board.roads().iter().filter(|road| road.from == city || road.to == city);
    let samples = roads.flat_map(|road| {
        let (from, to) = (sheet.spots[road.from], sheet.spots[road.to]);
        (1..SAMPLES).map(move |sample| between(from, to, f64::from(sample) / f64::from(SAMPLES)))
    });
    let ratio = sheet.pen.view.ratio;
    let rivals = in_view.iter().filter(|&&other| other != city).map(|&other| sheet.spots[other]);
    area.count_of(samples, ratio) + MISLEADING * area.count_of(rivals, sheet.radius * 1.5 * ratio)
}

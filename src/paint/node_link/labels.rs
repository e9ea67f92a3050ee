//! City names, placed so that they cover neither a city nor each other.
//!
//! Cards choose first. Each name takes the free side that is farthest from its city's roads, and
//! a name with no free side waits until the map is zoomed in.

use super::sheet::Sheet;
use crate::paint::{Memo, Spot, Viewport, between, mix};

/// More cities than this in view are a crowd, in which only the cards are named.
const MOST_NAMED: usize = 300;

const DIAGONAL: f64 = std::f64::consts::FRAC_1_SQRT_2;
const SIDES: [Spot; 8] = [
    [1.0, 0.0],
    [0.0, -1.0],
    [0.0, 1.0],
    [-1.0, 0.0],
    [DIAGONAL, -DIAGONAL],
    [DIAGONAL, DIAGONAL],
    [-DIAGONAL, -DIAGONAL],
    [-DIAGONAL, DIAGONAL],
];

#[derive(Clone, Copy)]
struct Area {
    centre: Spot,
    half: [f64; 2],
}

impl Area {
    fn overlaps(&self, other: &Self) -> bool {
        (0..2).all(|axis| {
            (self.centre[axis] - other.centre[axis]).abs() < self.half[axis] + other.half[axis]
        })
    }
}

/// The placement, kept while the view, the language and the cities that come first stay the same.
pub(super) type Labels = Memo<(Viewport, bool, Vec<usize>), Vec<(usize, Spot)>>;

fn name<'a>(sheet: &Sheet<'a>, city: usize) -> &'a str {
    let city = &sheet.board.cities()[city];
    city.local_name.as_ref().filter(|_| sheet.look.local_names).unwrap_or(&city.name)
}

/// Sets the font for a name and returns its size.
fn set_font(sheet: &Sheet, is_card: bool) -> f64 {
    let size = (sheet.radius * 1.12).clamp(9.0, 14.0) + f64::from(is_card);
    sheet.pen.font(size, if is_card { 700 } else { 450 });
    size
}

pub(super) fn draw(sheet: &Sheet, labels: &mut Labels) {
    let (pen, look) = (sheet.pen, sheet.look);
    let first: Vec<usize> =
        look.cards.iter().copied().chain(look.start).chain(look.selected).collect();
    let placed = labels.get((pen.view, look.local_names, first.clone()), || place(sheet, first));
    for is_card in [false, true] {
        set_font(sheet, is_card);
        pen.ink(mix(sheet.palette.ink, sheet.paper, if is_card { 0.0 } else { 0.22 }));
        for &(city, spot) in placed.iter().filter(|(city, _)| look.cards.contains(city) == is_card)
        {
            pen.halo(name(sheet, city), spot, sheet.paper).text(name(sheet, city), spot);
        }
    }
}

fn place(sheet: &Sheet, mut order: Vec<usize>) -> Vec<(usize, Spot)> {
    let (view, spots) = (sheet.pen.view, &sheet.spots);
    let in_view: Vec<usize> =
        (0..spots.len()).filter(|&city| view.overshoot(spots[city]) < 0.0).collect();
    // On a small map a name keeps close to its city's shape, and a badge may touch it.
    let plain = if sheet.radius < 9.0 { 0.62 } else { 1.0 };
    let reach = |city| {
        view.ratio
            * if sheet.stands_out(city) { sheet.card_radius + 3.0 } else { sheet.radius * plain }
    };
    let area_of = |city: usize| Area { centre: spots[city], half: [reach(city); 2] };
    let mut taken = Vec::new();
    if in_view.len() <= MOST_NAMED {
        taken.extend(in_view.iter().map(|&city| area_of(city)));
        order.extend(&in_view);
    }

    let mut placed: Vec<(usize, Spot)> = Vec::new();
    for city in order {
        if city >= spots.len() || placed.iter().any(|&(other, _)| other == city) {
            continue;
        }
        let half_height = set_font(sheet, sheet.look.cards.contains(&city)) * view.ratio * 0.52;
        let half = [sheet.pen.measure(name(sheet, city)) / 2.0 + view.ratio, half_height];
        let beside = |side: Spot| {
            let push = |axis: usize| {
                side[axis] * (reach(city) + view.ratio) + (side[axis] * 1.5).trunc() * half[axis]
            };
            Area { centre: [0, 1].map(|axis| spots[city][axis] + push(axis)), half }
        };
        let is_free = |area: &Area, obstacles: &[Area]| {
            let corners =
                [-1.0, 1.0].map(|sign| [0, 1].map(|axis| area.centre[axis] + sign * half[axis]));
            corners.iter().all(|&corner| view.overshoot(corner) <= 0.0)
                && !obstacles
                    .iter()
                    .any(|other| other.centre != spots[city] && area.overlaps(other))
        };
        let best_clear_of = |obstacles: &[Area]| {
            let free = SIDES.map(beside).into_iter().filter(|area| is_free(area, obstacles));
            free.min_by_key(|area| clutter(sheet, city, area, &in_view))
        };
        // A card or the start is named even if that covers a plain city.
        let last_resort = || {
            if !sheet.stands_out(city) {
                return None;
            }
            let names = taken[taken.len() - placed.len()..].iter().copied();
            let cards = sheet.look.cards.iter().filter(|&&card| card < spots.len());
            let obstacles: Vec<Area> = cards.map(|&card| area_of(card)).chain(names).collect();
            best_clear_of(&obstacles)
        };
        if let Some(area) = best_clear_of(&taken).or_else(last_resort) {
            taken.push(area);
            placed.push((city, area.centre));
        }
    }
    placed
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
    let is_within =
        |centre, gap: f64| area.overlaps(&Area { centre, half: [gap * sheet.pen.view.ratio; 2] });
    let rivals = in_view
        .iter()
        .filter(|&&other| other != city && is_within(sheet.spots[other], sheet.radius * 1.5));
    samples.filter(|&sample| is_within(sample, 1.0)).count() + MISLEADING * rivals.count()
}

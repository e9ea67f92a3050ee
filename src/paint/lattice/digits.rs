//! What zooming in brings: each cell's cost, and then its distance and an arrow to its parent.
//!
//! The digits come first. A route that crosses a cell becomes a bead under its digits, and has no arrow.

use super::{Lattice, LatticeLook};
use crate::grid::{Point, letter};
use crate::paint::{Palette, Pen, Rgb, Spot, Viewport, between, mix, number};
use crate::trace::Trace;

/// The cell sizes, in CSS pixels, from which costs and distances are written.
const COSTS_FROM: f64 = 22.0;
const DISTANCES_FROM: f64 = 42.0;

/// Long numbers wait for a closer zoom than that.
const SMALLEST_TEXT: f64 = 7.0;

pub(super) fn are_shown(view: &Viewport) -> bool {
    view.cell_size() >= COSTS_FROM
}

pub(super) fn have_distances(view: &Viewport) -> bool {
    view.cell_size() >= DISTANCES_FROM
}

/// The size of each kind of text, or `None` where it is left out.
struct Sizes {
    cost: Option<f64>,
    distance: Option<f64>,
}

impl Sizes {
    /// Sized for the whole run, so that the text holds still while it plays.
    fn of(lattice: Lattice, look: &LatticeLook, view: &Viewport) -> Self {
        let (trace, (least, greatest)) = (lattice.trace, lattice.grid.cost_range());
        let fitting = |text: String, largest: f64| {
            let size = view.cell_size() * largest.min(1.15 / (text.len() as f64 + 0.4));
            (size >= SMALLEST_TEXT).then_some(size)
        };
        let decimals = if trace.measure(1) == 1.0 { 0.0 } else { 0.01 };
        // A heading's arrow is about as wide as two digits.
        let arrow = if look.heading(trace.ends().0).is_some() { "00" } else { "" };
        let longest = number(trace.measure(trace.farthest()).ceil() + decimals) + arrow;
        Self {
            cost: fitting(greatest.to_string(), 0.46).filter(|_| (least, greatest) != (1, 1)),
            distance: fitting(longest, 0.32).filter(|_| have_distances(view)),
        }
    }
}

#[derive(Clone, Copy, PartialEq, PartialOrd)]
struct Style {
    size: f64,
    weight: u32,
    ink: Rgb,
}

/// Lines of text by their style. Setting a font is the slow part, so each is set once.
#[derive(Default)]
struct Texts(Vec<(Style, Vec<(String, Spot)>)>);

impl Texts {
    fn add(&mut self, text: String, spot: Spot, style: Style) {
        let at = self.0.partition_point(|(other, _)| *other < style);
        match self.0.get_mut(at).filter(|(other, _)| *other == style) {
            Some((_, alike)) => alike.push((text, spot)),
            None => self.0.insert(at, (style, vec![(text, spot)])),
        }
    }

    #[inline(never)]
    fn write(&self, pen: &Pen) {
        for (style, alike) in &self.0 {
            pen.font(style.size, style.weight).ink(style.ink);
            alike.iter().for_each(|(text, spot)| _ = pen.text(text, *spot));
        }
    }
}

/// What a state's cell says of it: its distance or, if the queue goes by something else, both.
/// A state with a heading has one line, since a cell has several.
fn figures(trace: &dyn Trace, look: &LatticeLook, state: u32, distance: i64) -> Vec<String> {
    let (key, distance) =
        (trace.measure_key(trace.key(state, distance)), number(trace.measure(distance)));
    if let Some(heading) = look.heading(state) {
        vec![format!("{} {distance}", heading.arrow())]
    } else if trace.algorithm().is_informed() {
        vec![number(key), format!("g {distance}")]
    } else {
        vec![distance]
    }
}

/// `beads` are the cells in view that a route crosses, each with the route's colour. The last wins.
pub(super) fn write(
    pen: &Pen,
    palette: &Palette,
    lattice: Lattice,
    look: &LatticeLook,
    beads: &[(Point, Rgb)],
) {
    let (view, side) = (pen.view, pen.view.cell_size());
    if !are_shown(&view) {
        return;
    }
    let (trace, fold, sizes) = (lattice.trace, lattice.fold, Sizes::of(lattice, look, &view));
    let ([columns, rows], mut texts) = (view.visible(lattice.grid), Texts::default());
    for point in rows.flat_map(|y| columns.clone().map(move |x| Point { x, y })) {
        let Some(cost) = lattice.grid.cost(point) else { continue };
        let is_taken = look.marking.is_some()
            && (fold.first_expansion(lattice.site(point)) as usize) < look.taken;
        let seeming =
            look.marking.filter(|_| is_taken).and_then(|marking| (marking.cost)(point)).map(number);
        let cost = match seeming.filter(|seeming| *seeming != cost.to_string()) {
            Some(seeming) if sizes.distance.is_some() => format!("{seeming} ≠ {cost}"),
            _ if lattice.grid.has_heights() => letter(cost).into(),
            seeming => seeming.unwrap_or(cost.to_string()),
        };
        let (site, centre @ [x, y]) = (lattice.site(point), view.centre(point));
        let label = fold.leader(site, look.taken).map(|(_, label)| label);
        let ink = match label {
            Some(label) if label.is_closed => palette.path,
            Some(_) => palette.casing,
            None => mix(palette.ink, palette.ground, 0.25),
        };
        let bead = beads.iter().rfind(|bead| bead.0 == point).map(|bead| bead.1);
        let (lines, size): (Vec<String>, _) = match sizes.distance.filter(|_| label.is_some()) {
            Some(size) => {
                let states = fold.labels(site, look.taken);
                (
                    states
                        .flat_map(|(state, label)| figures(trace, look, state, label.distance))
                        .collect(),
                    size,
                )
            }
            None => {
                let shrink = if sizes.distance.is_some() { 0.7 } else { 1.0 };
                (
                    sizes.cost.map(|_| cost.clone()).into_iter().collect(),
                    sizes.cost.unwrap_or(0.0) * shrink,
                )
            }
        };
        let size = size.min(side * if lines.len() > 2 { 0.6 } else { 0.5 } / lines.len() as f64);
        if let (Some(color), Some(longest)) =
            (bead, lines.iter().map(|line| line.chars().count()).max())
        {
            let height = size * (lines.len() as f64 + 0.45);
            let half =
                ((size * (0.62 * longest as f64 + 0.6) - height) / 2.0).max(0.01) * view.ratio;
            pen.begin().line(&[[x - half, y], [x + half, y]]).cased(color, palette.casing, height);
        }
        let top = y - (lines.len() as f64 - 1.0) * 0.53 * size * view.ratio;
        let has_distances = sizes.distance.is_some() && label.is_some();
        for (row, text) in lines.into_iter().enumerate() {
            // Without distances a g is a height, like any other letter.
            let is_aside = has_distances && text.starts_with('g');
            let style = Style {
                size: if is_aside { size * 0.78 } else { size },
                weight: if has_distances && !is_aside { 650 } else { 500 },
                ink: if bead.is_some() { palette.casing } else { ink },
            };
            texts.add(text, [x, top + row as f64 * 1.06 * size * view.ratio], style);
        }
        if !has_distances {
            continue;
        }
        let parent = label.and_then(|label| label.offered_by);
        let parent = parent.map(|step| lattice.cell(trace.expansion(step as usize).0));
        if let Some(parent) = parent.filter(|_| bead.is_none()).map(|parent| view.centre(parent)) {
            let share =
                0.43 * view.scale / (parent[0] - x).abs().max((parent[1] - y).abs()).max(1.0);
            pen.begin()
                .arrow(between(centre, parent, share), side * 0.055, centre, parent)
                .fill(ink);
        }
        if let Some(size) = sizes.cost.map(|size| size.min(side * 0.17)) {
            // The top left corner, unless the arrow or a route is there.
            let (text, is_covered) =
                (cost, parent.is_some_and(|to| to.y < point.y && to.x < point.x));
            let across = size * 0.3 * text.chars().count() as f64 * view.ratio - 0.43 * view.scale;
            let spot = [x + across, y + view.scale * if is_covered { 0.36 } else { -0.36 }];
            texts.add(text, spot, Style { size, weight: 500, ink });
        }
    }
    texts.write(pen);
}

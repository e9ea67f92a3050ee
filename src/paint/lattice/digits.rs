//! What zooming in brings: each cell's cost, and then its distance and an arrow to its parent.

use super::Lattice;
use crate::grid::Point;
use crate::paint::{Palette, Pen, Spot, Viewport, between, mix, number};

/// The cell sizes, in CSS pixels, from which costs and distances are written.
const COSTS_FROM: f64 = 22.0;
const DISTANCES_FROM: f64 = 42.0;

/// Long numbers wait for a closer zoom than that.
const SMALLEST_TEXT: f64 = 7.0;

pub(super) fn are_shown(view: &Viewport) -> bool {
    view.cell_size() >= COSTS_FROM
}

/// What a cell's text stands on.
#[derive(Clone, Copy, PartialEq)]
enum Ground {
    Unreached,
    Settled,
    Frontier,
    Path,
}

struct Cell {
    point: Point,
    cost: u32,
    /// One for each front that has reached the cell.
    distances: Vec<String>,
    parent: Option<Point>,
    ground: Ground,
}

impl Cell {
    /// Where a cost that takes `width` of the cell goes: the top left, unless the arrow is there.
    fn corner(&self, view: &Viewport, width: f64) -> Spot {
        let (Point { x, y }, centre) = (self.point, view.centre(self.point));
        let is_taken = self.parent.is_some_and(|to| to.y < y && (to.x < x || width > 0.3));
        let down = if is_taken { 0.34 } else { -0.34 };
        [centre[0] + view.scale * (width / 2.0 - 0.42), centre[1] + view.scale * down]
    }
}

pub(super) fn write(
    pen: &Pen,
    palette: &Palette,
    lattice: Lattice,
    taken: usize,
    on_path: &[Point],
) {
    let (view, grid, size) = (pen.view, lattice.grid, pen.view.cell_size());
    if !are_shown(&view) {
        return;
    }
    let [columns, rows] = view.visible(grid);
    let (trace, fold) = (lattice.trace, lattice.fold);
    let describe = |point| {
        let (cost, site) = (grid.cost(point)?, lattice.site(point));
        let label = fold.leader(site, taken).map(|(_, label)| label);
        let ground = match label {
            _ if on_path.contains(&point) => Ground::Path,
            Some(label) if label.is_closed => Ground::Settled,
            Some(_) => Ground::Frontier,
            None => Ground::Unreached,
        };
        let labels = fold.labels(site, taken);
        let distances = labels.map(|(_, label)| number(trace.measure(label.distance))).collect();
        let step = label.and_then(|label| label.offered_by);
        let parent = step.map(|step| lattice.cell(trace.expansion(step as usize).0));
        Some(Cell { point, cost, distances, parent, ground })
    };
    let cells: Vec<Cell> = rows
        .flat_map(|y| columns.clone().map(move |x| Point { x, y }))
        .filter_map(describe)
        .collect();

    let (least, greatest) = grid.cost_range();
    let fitting = |text: String, largest: f64| size * largest.min(1.25 / (text.len() as f64 + 0.4));
    // Sized for the whole run, so that the text holds still while it plays.
    let decimals = if trace.measure(1) == 1.0 { 0.0 } else { 0.01 };
    let longest_distance = number(trace.measure(trace.farthest()).ceil() + decimals);
    let (cost_size, distance_size) =
        (fitting(greatest.to_string(), 0.46), fitting(longest_distance, 0.34));
    let has_costs = (least, greatest) != (1, 1) && cost_size >= SMALLEST_TEXT;
    let has_distances = size >= DISTANCES_FROM && distance_size >= SMALLEST_TEXT;

    let inks = [
        (Ground::Unreached, mix(palette.ink, palette.ground, 0.2)),
        (Ground::Settled, palette.path),
        (Ground::Frontier, palette.casing),
        (Ground::Path, palette.casing),
    ];
    for (ground, ink) in inks {
        let cells = || cells.iter().filter(|cell| cell.ground == ground);
        let write = |text: &str, spot| {
            if ground == Ground::Path { pen.halo(text, spot, palette.path) } else { pen }
                .text(text, spot)
        };
        if has_costs && !has_distances {
            pen.font(cost_size, 500).ink(ink);
            cells().for_each(|cell| _ = write(&cell.cost.to_string(), view.centre(cell.point)));
        }
        if !has_distances {
            continue;
        }
        if has_costs {
            // The corner is clear of the path's ribbon.
            let (corner_size, ink) = (
                cost_size.min(size * 0.19),
                if ground == Ground::Path { palette.path } else { ink },
            );
            let (font, is_centred) = if ground == Ground::Unreached {
                (cost_size * 0.7, true)
            } else {
                (corner_size, false)
            };
            pen.font(font, 500).ink(ink);
            for cell in cells() {
                let text = cell.cost.to_string();
                let width = font / size * 0.6 * text.len() as f64;
                let spot =
                    if is_centred { view.centre(cell.point) } else { cell.corner(&view, width) };
                pen.text(&text, spot);
            }
        }
        pen.font(distance_size, 650).ink(ink).begin();
        for cell in cells() {
            let centre @ [x, y] = view.centre(cell.point);
            if let [distance] = &cell.distances[..] {
                write(distance, centre);
            } else if let [forward, backward] = &cell.distances[..] {
                let small = distance_size.min(size * 0.26);
                pen.font(small, 650);
                write(forward, [x, y - 0.54 * small * view.ratio]);
                write(backward, [x, y + 0.54 * small * view.ratio]);
                pen.font(distance_size, 650);
            }
            if let Some(parent) = cell.parent.map(|parent| view.centre(parent)) {
                pen.arrow(between(centre, parent, 0.41), size * 0.065, centre, parent);
            }
        }
        pen.fill(ink);
    }
}

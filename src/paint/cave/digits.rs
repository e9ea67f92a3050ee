//! What zooming in brings: each cell's cost, and then its distance and an arrow to its parent.

use super::GridRun;
use crate::grid::Point;
use crate::paint::pen::Pen;
use crate::paint::{Palette, Viewport, between, mix, number};
use crate::search::{Graph, Label};

/// The cell sizes, in CSS pixels, from which costs and distances are written.
const COSTS_FROM: f64 = 22.0;
const DISTANCES_FROM: f64 = 42.0;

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
    label: Option<Label>,
    ground: Ground,
}

pub(super) fn write(pen: &Pen, palette: &Palette, run: &GridRun, taken: usize, on_path: &[Point]) {
    let (view, grid, size) = (pen.view, run.grid(), pen.view.cell_size());
    if !are_shown(&view) {
        return;
    }
    let [columns, rows] = view.visible(run);
    let describe = |point| {
        let (cost, node) = (grid.cost(point)?, run.first_reached(grid.cells.layout.node(point)));
        let label = run.label(node, taken);
        let ground = match label {
            _ if on_path.contains(&point) => Ground::Path,
            _ if (run.settled_at(node) as usize) < taken => Ground::Settled,
            Some(_) => Ground::Frontier,
            None => Ground::Unreached,
        };
        Some(Cell { point, cost, label, ground })
    };
    let cells: Vec<Cell> = rows
        .flat_map(|y| columns.clone().map(move |x| Point { x, y }))
        .filter_map(describe)
        .collect();

    let (least, greatest) = grid.cost_range();
    let has_costs = (least, greatest) != (1, 1);
    let has_distances = size >= DISTANCES_FROM;
    let fitting = |text: String, largest: f64| size * largest.min(1.25 / text.len() as f64);
    let longest_distance = number(
        run.query.distance(run.key_of(run.len() - 1)).ceil()
            + if run.query.graph.unit() == 1 { 0.0 } else { 0.1 },
    );
    let (cost_size, distance_size) =
        (fitting(greatest.to_string(), 0.46), fitting(longest_distance, 0.34));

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
                let (text, [x, y]) = (cell.cost.to_string(), view.centre(cell.point));
                let inset = font * view.ratio * 0.3 * text.len() as f64;
                pen.text(
                    &text,
                    if is_centred {
                        [x, y]
                    } else {
                        [x - view.scale * 0.42 + inset, y - view.scale * 0.34]
                    },
                );
            }
        }
        pen.font(distance_size, 650).ink(ink).begin();
        for (cell, label) in cells().filter_map(|cell| Some((cell, cell.label?))) {
            let centre = view.centre(cell.point);
            write(&number(run.query.distance(label.distance)), centre);
            if let Some(step) = label.offered_by {
                let parent = view.centre(run.query.place(run.node_of(step as usize)));
                pen.arrow(between(centre, parent, 0.36), size * 0.075, centre, parent);
            }
        }
        pen.fill(ink);
    }
}

//! What a step draws over the cells: its routes, and the marks of the cells that it is about.

use super::trail::{self, Route, Spine};
use super::{Lattice, LatticeLook, digits, ends, scans};
use crate::grid::Point;
use crate::paint::{Palette, Pen, Rgb};
use crate::search::Ending;

/// Draws the routes, and returns the cells in view that they cross, each with its route's colour.
#[inline(never)]
pub(super) fn routes(
    spine: &Spine,
    pen: &Pen,
    palette: &Palette,
    lattice: Lattice,
    look: &LatticeLook,
) -> Vec<(Point, Rgb)> {
    let (trace, taken, cell) = (lattice.trace, look.taken, pen.view.cell_size());
    let is_final = taken == trace.len();
    let mut beads = Vec::new();
    let mut draw = |length, cell: &dyn Fn(usize) -> Point, color, width| {
        beads.extend(trail::trace(pen, length, cell).into_iter().map(|cell| (cell, color)));
        pen.cased(color, palette.casing, width);
    };
    let width = if digits::are_shown(&pen.view) {
        (cell * 0.1).clamp(4.0, 8.0)
    } else {
        (cell * 0.4).max(if is_final { 3.0 } else { 1.75 })
    };
    // The rival goes underneath and is wider, so that both show where they agree.
    draw(look.rival.len(), &|index| look.rival[index], palette.rival, width + 5.0);
    let mut follow = |route: Route, color, width| {
        let cell = |index| lattice.cell(route.node(index));
        if lattice.has_jumps() || lattice.has_runs(look) {
            let cells = scans::every_cell(route.len(), cell);
            draw(cells.len(), &|index| cells[index], color, width);
        } else {
            draw(route.len(), &cell, color, width);
        }
    };
    let own = match taken.checked_sub(1) {
        _ if is_final => spine.path(look.reveal),
        Some(step) => spine.route(trace, trace.expansion(step).0, trace.parent_step(step)),
        None => spine.path(0.0),
    };
    match look.marking {
        None => follow(own, palette.path, width),
        Some(_) if look.rival.is_empty() => follow(own, palette.rival, width),
        Some(_) => {}
    }
    let selected = look.selected.map(|cell| lattice.site(cell));
    for (state, label) in selected.into_iter().flat_map(|site| lattice.fold.labels(site, taken)) {
        follow(spine.route(trace, state, label.offered_by), palette.selection, width.min(3.0));
    }
    draw(look.better.len(), &|index| look.better[index], palette.selection, width + 1.0);
    beads
}

/// Marks the cells that are hovered over, selected and being expanded.
pub(super) fn markers(pen: &Pen, palette: &Palette, lattice: Lattice, look: &LatticeLook) {
    let (trace, view, cell) = (lattice.trace, pen.view, pen.view.cell_size());
    let at = |state| view.centre(lattice.cell(state));
    let weight = ends::weight(&view);
    for (point, color) in [(look.hovered, palette.path), (look.selected, palette.selection)] {
        if let Some(point) = point {
            pen.begin().square(view.centre(point), (cell / 2.0).max(5.0) + 1.0);
            pen.cased(color, palette.casing, weight);
        }
    }
    let current = look.taken.checked_sub(1).map(|step| trace.expansion(step).0);
    let is_at_goal = look.taken == trace.len() && matches!(trace.ending(), Some(Ending::Goal(_)));
    if let Some(current) = current.filter(|_| !is_at_goal) {
        // A small cell gets a ring too, or it would be lost in the frontier.
        pen.begin().square(at(current), (cell / 2.0 - 1.0).max(2.5));
        if cell < 16.0 {
            pen.fill(palette.current).circle(at(current), 13.0);
        }
        pen.cased(palette.current, palette.casing, weight + 0.5);
    }
}

//! The lines between cells and tiles, and the numbers of the columns and rows.

use crate::grid::{Grid, Point};
use crate::paint::{Palette, Pen};

/// In CSS pixels.
const LABEL_SIZE: f64 = 10.0;

/// Numbers the columns above the grid and the rows to its left or, once those are out of view,
/// along the pane's edges.
pub(super) fn labels(pen: &Pen, palette: &Palette, grid: &Grid) {
    let (view, size) = (pen.view, LABEL_SIZE * pen.view.ratio);
    let [columns, rows] = view.visible(grid);
    let digits = |last: u32| f64::from(last.checked_ilog10().unwrap_or(0) + 1);
    // Every cell if there is room, and otherwise a sparse round number of them.
    let every = |room: f64| {
        let rounds = (0..9).flat_map(|power| [1, 2, 5].map(|lead| lead * 10_u32.pow(power)));
        let fits = |&every: &u32| {
            f64::from(every) * view.scale >= if every == 1 { room } else { room.max(5.0 * size) }
        };
        rounds.into_iter().find(fits).unwrap_or(u32::MAX)
    };
    // A strip keeps the numbers off the cells, and parts one pane from the next.
    let strip = |end, breadth: f64| {
        pen.begin().line(&[[0.0, 0.0], end]).stroke(palette.background, 2.0 * breadth);
    };
    if view.top < 0.0 {
        strip([view.width.into(), 0.0], 1.4 * LABEL_SIZE);
    }
    if view.left < 0.0 {
        strip([0.0, view.height.into()], LABEL_SIZE * (0.6 * digits(rows.end) + 0.5));
    }
    pen.font(LABEL_SIZE, 500).ink(palette.faint);
    let write = |number: u32, spot| {
        _ = pen.halo(&number.to_string(), spot, palette.background).text(&number.to_string(), spot)
    };
    let (across, down) = (every(size * (0.6 * digits(columns.end) + 0.7)), every(1.6 * size));
    for x in (columns.start.next_multiple_of(across)..columns.end).step_by(across as usize) {
        write(x, [view.centre(Point { x, y: 0 })[0], (view.top - 0.7 * size).max(0.7 * size)]);
    }
    for y in (rows.start.next_multiple_of(down)..rows.end).step_by(down as usize) {
        let half = size * (0.3 * digits(y) + 0.1);
        write(
            y,
            [
                (view.left - half - 0.4 * size).max(half + 0.15 * size),
                view.centre(Point { x: 0, y })[1],
            ],
        );
    }
}

/// The borders of tiles and, close up, of cells.
pub(super) fn lines(pen: &Pen, palette: &Palette, grid: &Grid, tiles: u32) {
    const SMALLEST_RULED_CELL: f64 = 12.0;
    let view = pen.view;
    let [columns, rows] = view.visible(grid);
    let rule = |every: [u32; 2]| {
        let spot =
            |x: u32, y: u32| view.spot([x.into(), y.into()]).map(|pixel| pixel.round() - 0.5);
        pen.begin();
        for x in (columns.start.max(1).next_multiple_of(every[0])..columns.end)
            .step_by(every[0] as usize)
        {
            pen.line(&[spot(x, rows.start), spot(x, rows.end)]);
        }
        for y in (rows.start.max(1).next_multiple_of(every[1])..rows.end).step_by(every[1] as usize)
        {
            pen.line(&[spot(columns.start, y), spot(columns.end, y)]);
        }
    };
    if view.cell_size() >= SMALLEST_RULED_CELL {
        rule([1, 1]);
        pen.opacity(0.16).stroke(palette.casing, 1.0 / view.ratio);
    }
    if tiles > 1 {
        rule([grid.width() / tiles, grid.height() / tiles]);
        pen.opacity(0.55).stroke(palette.ink, 1.0);
    }
    pen.opacity(1.0);
}

//! What a text looks like, when no reading of it makes sense.

use super::super::DebugCause;
use super::super::log::Ends;
use super::body::Body;
use crate::error::{Cause, Error};
use crate::grid::Grid;
use crate::search::Graph;
use crate::trace::judge::{ExactWorld, Printout};
use rustc_hash::FxHashSet;

/// Whether the text holds the grid's own costs, as digits or as numbers.
pub(super) fn is_the_grid(printout: &Printout, grid: &Grid) -> bool {
    let costs = || grid.cells.layout.points().filter_map(|point| grid.cost(point));
    let digits = printout.text.chars().filter_map(|character| character.to_digit(10));
    printout.numbers.len() > 1
        && (digits.eq(costs()) || printout.numbers.iter().copied().eq(costs().map(f64::from)))
}

/// Whether some walk from the start meets these costs, or these running totals.
fn are_costs_along_a_path(numbers: &[f64], ends: &Ends) -> bool {
    /// This many are proof enough.
    const MOST: usize = 200;
    let (front, numbers) = (ends.forward(false), &numbers[..numbers.len().min(MOST)]);
    let query = front.truth().query();
    let walks = |costs: &[f64]| {
        let mut reached = FxHashSet::from_iter([front.source()]);
        for wanted in costs {
            for node in std::mem::take(&mut reached) {
                query.graph.edges_from(node, |next, cost| {
                    reached
                        .extend(((query.measure_cost(cost) - wanted).abs() < 0.01).then_some(next));
                });
            }
        }
        !reached.is_empty() && (costs.len() > 5 || reached.contains(&front.target()))
    };
    let rises: Vec<f64> = numbers.windows(2).map(|pair| pair[1] - pair[0]).collect();
    numbers.len() > 1
        && (walks(numbers)
            || walks(&numbers[1..])
            || walks(&rises)
            || walks(&[&numbers[..1], &rises].concat()))
}

/// The refusal that says most about the text, if there is one. `rows` are its lines as a table's.
pub(super) fn refusal(
    text: &str,
    body: &Body,
    rows: &[(&str, Vec<f64>)],
    ends: &Ends,
) -> Option<Error> {
    let (width, height) = (ends.grid.width(), ends.grid.height());
    let is_whole = |row: &&(&str, Vec<f64>)| row.1.len() == width as usize;
    let whole_rows = rows.iter().filter(is_whole).count();
    let cut = ["...", "…", "more items"].iter().find_map(|dots| body.text.find(dots));
    let is_flat = rows.len() == 1 || body.numbers.len() == body.rows.len();
    Some(match (cut, rows.iter().find(|row| !is_whole(row))) {
        (Some(at), _) if body.text.contains('[') || body.rows.len() <= height as usize + 1 => {
            Cause::Debug(DebugCause::CutTable).at(text, &body.text[at..])
        }
        _ if is_flat && are_costs_along_a_path(body.numbers, ends) => {
            DebugCause::CostsAlongPath.into()
        }
        _ if 2 * whole_rows <= rows.len() || rows.len() > 2 * height as usize => return None,
        (_, Some((line, row))) => {
            Cause::Debug(DebugCause::TableWidth { found: row.len(), expected: width })
                .at(text, line)
        }
        _ if rows.len() == height as usize => DebugCause::NotDistances.into(),
        _ => DebugCause::TableHeight { found: rows.len(), expected: height }.into(),
    })
}

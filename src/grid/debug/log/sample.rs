//! How well the first rows of a log make sense as a search, under one way of reading them.

use super::super::{MoveDirection, Pair, pair_of};
use super::Ends;
use super::columns::{Measure, Place};
use super::world::open_distance;
use crate::grid::Moves;
use rustc_hash::FxHashMap;

/// What a digit's character code is above its value.
const CODE_OF_ZERO: f64 = 48.0;

struct Line<'a> {
    values: &'a [f64],
    cell: Pair,
    /// The earlier lines whose cells touch this one.
    beside: Vec<(usize, MoveDirection)>,
}

pub(super) struct Sample<'a> {
    ends: &'a Ends,
    lines: Vec<Line<'a>>,
    /// How many lines have a cell that no earlier one has.
    cells: usize,
    connected: usize,
    /// From 0 to 2.2.
    pub score: f64,
}

/// How well a column serves as the distance.
pub(super) struct Fit {
    /// From 0 to 2.
    pub score: f64,
    pub is_mostly_explained: bool,
    /// They start from nothing and rise along each route, even if by the wrong costs.
    pub grows_as_distances_do: bool,
}

impl<'a> Sample<'a> {
    /// `None` unless most cells touch an earlier one.
    pub fn new(rows: &[&'a [f64]], place: Place, ends: &'a Ends) -> Option<Self> {
        /// How many of the latest lines of each neighbouring cell are looked at.
        const RECALLED: usize = 8;
        let mut seen = FxHashMap::<Pair, Vec<usize>>::default();
        let (mut lines, mut connected) = (Vec::<Line>::new(), 0.0);
        let mut touching = 0;
        for (values, cell) in
            rows.iter().filter_map(|&values| Some((values, place.of(values, ends)?)))
        {
            let mut beside = Vec::new();
            for direction in MoveDirection::ALL {
                let earlier = seen.get(&direction.from(cell)).into_iter().flatten();
                beside.extend(earlier.rev().take(RECALLED).map(|&line| (line, direction)));
            }
            let away = ends.away(cell);
            let is_straight = beside.iter().any(|(_, direction)| !direction.is_diagonal());
            touching += usize::from(away <= 1 || !beside.is_empty());
            connected += match () {
                () if away == 0 || is_straight => 1.0,
                () if away == 1 || !beside.is_empty() => 0.7,
                () => 0.0,
            };
            seen.entry(cell).or_default().push(lines.len());
            lines.push(Line { values, cell, beside });
        }
        let cells = seen.len();
        // Any column that counts the lines passes for an index, as does one coordinate alone.
        let is_counter = rows.windows(2).all(|pair| pair[1][place.x] == pair[0][place.x] + 1.0);
        if place.y.is_none() && (is_counter || 5 * cells < rows.len()) {
            return None;
        }
        let is_search = 5 * touching >= 4 * rows.len() && (cells >= 16 || 5 * cells > rows.len());
        let begins_at_an_end = lines.first().is_some_and(|line| ends.away(line.cell) == 0);
        let score = (connected + cells as f64) / (rows.len() + 2) as f64
            + if begins_at_an_end { 0.2 } else { 0.0 };
        is_search.then_some(Self { ends, lines, cells, connected: touching, score })
    }

    /// Whether chance can hardly have put so many cells side by side.
    pub fn is_convincing(&self) -> bool {
        const ENOUGH: usize = 10;
        let leaves_first_row = self.lines.iter().any(|line| line.cell.1 != self.lines[0].cell.1);
        self.cells >= ENOUGH && 20 * self.connected >= 19 * self.lines.len() && leaves_first_row
    }

    /// The ways in which `column` might hold a distance: as it is, negated for a max-heap, in
    /// another unit, or with A*'s estimate added.
    pub fn measures(&self, column: usize) -> Vec<Measure> {
        let plain = Measure { column, scale: 1.0, estimate: 0.0 };
        let mut measures = vec![plain];
        let (first, least) = (&self.lines[0], f64::from(self.ends.grid.cost_range().0));
        let away = open_distance(first.cell, pair_of(self.ends.goal), self.ends.moves);
        if away > 0.0 && first.values[column] >= away - 0.01 {
            let estimates = [1.0].into_iter().chain((least > 1.0).then_some(least));
            measures.extend(estimates.map(|estimate| Measure { estimate, ..plain }));
        }
        if let Some(second) = self.lines.iter().find(|line| line.cell != first.cell)
            && let Some(cost) = self.ends.grid.cost_at(second.cell)
        {
            measures
                .extend((second.values[column] < 0.0).then_some(Measure { scale: -1.0, ..plain }));
            let ratio = (second.values[column] - first.values[column]) / cost;
            let powers = (-6..=6).map(|power| 10f64.powi(power).copysign(ratio));
            let scales = powers
                .filter(|&scale| scale.abs() != 1.0 && (0.99..1.5).contains(&(ratio / scale)));
            measures.extend(scales.map(|scale| Measure { scale, ..plain }));
        }
        measures
    }

    pub fn fit(&self, measure: Measure) -> Fit {
        let Self { ends, lines, .. } = self;
        let distances: Vec<f64> =
            lines.iter().map(|line| measure.of(line.values, line.cell, ends)).collect();
        let slack = if ends.moves == Moves::Four { 0.011 } else { 0.11 };
        let (mut judged, mut explained, mut near, mut rising) = (0, 0, 0, 0);
        for (line, &distance) in
            lines.iter().zip(&distances).filter(|(line, _)| !line.beside.is_empty())
        {
            let Some(cost) = ends.grid.cost_at(line.cell) else { continue };
            let (mut is_explained, mut is_near, mut rises) = (false, false, false);
            for &(earlier, direction) in &line.beside {
                let paid = distance - distances[earlier];
                let pays = |cost: f64| (paid - cost).abs() <= slack;
                let is_legal = ends.moves == Moves::Eight || !direction.is_diagonal();
                let left = ends.grid.cost_at(lines[earlier].cell).unwrap_or(cost);
                is_explained |= is_legal && pays(cost * direction.span());
                // The commonest slips still show which way round the cell is written.
                is_near |= pays(cost)
                    || (is_legal
                        && (pays(left * direction.span())
                            || pays(cost + CODE_OF_ZERO)
                            || pays(direction.span())));
                rises |= paid >= 0.0;
            }
            judged += 1;
            explained += usize::from(is_explained);
            near += usize::from(is_explained || is_near);
            rising += usize::from(rises);
        }
        let own_cost = ends.grid.cost_at(lines[0].cell).unwrap_or(0.0);
        let starts_from_nothing = [0.0, own_cost, own_cost + CODE_OF_ZERO].contains(&distances[0]);
        let is_counter =
            distances.windows(2).all(|pair| pair[1] == pair[0] + 1.0) && explained < judged;
        let is_clock =
            ends.moves == Moves::Four && distances.iter().all(|&distance| distance < 1.0);
        let is_constant = distances.iter().all(|&distance| distance == distances[0]);
        let is_other =
            is_counter || (judged > 0 && explained < judged && (is_clock || is_constant));
        let share = |count: usize| count as f64 / (judged + 2) as f64;
        Fit {
            score: share(explained) + share(near),
            is_mostly_explained: !is_other
                && if judged == 0 {
                    starts_from_nothing && lines.len() == 1
                } else {
                    4 * explained >= 3 * judged
                },
            grows_as_distances_do: !is_other && starts_from_nothing && 50 * rising >= 49 * judged,
        }
    }
}

//! The rows from one print statement, and the score of each way to read them.

use super::Ends;
use super::columns::{Columns, Place};
use super::sample::Sample;
use crate::trace::judge::{Printout, Row, Tokens, speaks_of_queueing};

const COLUMN_NAMES: [&str; 5] = ["x", "c", "j", "col", "column"];
const ROW_NAMES: [&str; 4] = ["y", "r", "i", "row"];
const DISTANCE_NAMES: [&str; 7] = ["dist", "distance", "g", "total", "d", "cost", "risk"];
/// The first of those, which cannot mean the cell's own cost or a direction.
const SURE_DISTANCE_NAMES: usize = 3;
const OTHER_NAMES: [&str; 14] = [
    "step",
    "iter",
    "iteration",
    "heap",
    "queue",
    "size",
    "len",
    "open",
    "seen",
    "count",
    "time",
    "h",
    "q",
    "pq",
];

pub(super) struct Statement<'a> {
    ends: &'a Ends,
    model: Row,
    ignores_words: bool,
    first_rows: Vec<&'a [f64]>,
    /// Rows from all along the log.
    spread_rows: Vec<&'a [f64]>,
    names: Vec<String>,
    handicap: f64,
}

impl<'a> Statement<'a> {
    pub fn new(
        printout: &'a Printout,
        rows: &[Row],
        ends: &'a Ends,
        model: Row,
        ignores_words: bool,
    ) -> Self {
        const SAMPLED: usize = 256;
        let count = model.columns().len();
        let values = |&row: &Row| {
            let belongs = row.columns().len() == count
                && (ignores_words || printout.is_like(row, model, count));
            belongs.then(|| printout.values(row))
        };
        let queues = Tokens::words(printout.line(model)).any(speaks_of_queueing);
        Self {
            first_rows: rows.iter().filter_map(values).take(SAMPLED).collect(),
            spread_rows: rows
                .iter()
                .step_by((rows.len() / SAMPLED) | 1)
                .filter_map(values)
                .collect(),
            names: printout.names(model),
            // What was taken says more than what was queued, and one statement more than a mixture.
            handicap: if queues || ignores_words { 0.25 } else { 0.0 },
            ends,
            model,
            ignores_words,
        }
    }

    fn is_named(&self, column: usize, names: &[&str]) -> bool {
        self.names.get(column).is_some_and(|name| names.contains(&name.as_str()))
    }

    /// Each way to find a cell by which the log begins at or beside an end.
    fn places(&self) -> impl Iterator<Item = Place> {
        let count = self.model.columns().len();
        let pairs =
            (0..count).flat_map(move |x| (0..count).map(move |y| (x, (x != y).then_some(y))));
        let places = pairs.flat_map(|(x, y)| [0, 1].map(|base| Place { x, y, base }));
        places.filter(|place| {
            // A program may call the row x, but never calls the column a row.
            let is_misnamed = place.y.is_some_and(|y| {
                self.is_named(place.x, &["row"]) && self.is_named(y, &["col", "column"])
            });
            let is_near = |cell| self.ends.away(cell) <= 1;
            !is_misnamed
                && self
                    .first_rows
                    .iter()
                    .take(2)
                    .any(|values| place.of(values, self.ends).is_some_and(is_near))
        })
    }

    pub fn readings(&self, readings: &mut Vec<Columns>) {
        let Self { ends, model, ignores_words, .. } = *self;
        for place in self.places() {
            let Some(sample) = Sample::new(&self.first_rows, place, ends) else { continue };
            let is_inside = |values: &&&[f64]| {
                place.of(values, ends).and_then(|cell| ends.grid.point_at(cell)).is_some()
            };
            let inside = self.spread_rows.iter().filter(is_inside).count() as f64
                / self.spread_rows.len().max(1) as f64;
            let is_labelled = place.y.is_some_and(|y| {
                self.is_named(place.x, &COLUMN_NAMES) && self.is_named(y, &ROW_NAMES)
            });
            let liking = match place.y {
                _ if is_labelled => 0.25,
                Some(y) if y == place.x + 1 => 0.002,
                Some(y) if y + 1 == place.x => 0.001,
                _ => 0.0,
            };
            let is_coordinate =
                |column| self.is_named(column, &COLUMN_NAMES) || self.is_named(column, &ROW_NAMES);
            let naming = match place.y {
                Some(y) if is_coordinate(place.x) && is_coordinate(y) => 0.5,
                Some(_) => 0.0,
                None => -0.2,
            };
            let score = sample.score + 0.2 * inside + naming - self.handicap;
            let mut add = |measure, gain: f64| {
                readings.push(Columns {
                    model,
                    ignores_words,
                    place,
                    measure,
                    is_labelled,
                    score: score + gain,
                    liking,
                });
            };
            // Among many numbers, a few lines have two that pass for a cell.
            if (place.y.is_some() && (naming > 0.0 || model.columns().len() <= 3))
                || sample.is_convincing()
            {
                add(None, 0.0);
            }
            for column in (0..model.columns().len())
                .filter(|&column| column != place.x && Some(column) != place.y)
            {
                let is_named = self.is_named(column, &DISTANCE_NAMES);
                let is_sure = self.is_named(column, &DISTANCE_NAMES[..SURE_DISTANCE_NAMES]);
                for measure in sample.measures(column) {
                    let fit = sample.fit(measure);
                    let is_plain = measure.scale == 1.0 && measure.estimate == 0.0;
                    let may_be_wrong =
                        is_plain && place.y.is_some() && !self.is_named(column, &OTHER_NAMES);
                    if (fit.is_mostly_explained && (place.y.is_some() || self.first_rows.len() > 3))
                        || (may_be_wrong && (is_sure || fit.grows_as_distances_do))
                    {
                        add(
                            Some(measure),
                            0.05 + fit.score + if is_named { 0.01 } else { 0.0 }
                                - if is_plain { 0.0 } else { 0.04 },
                        );
                    }
                }
            }
        }
    }
}

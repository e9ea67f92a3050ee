//! How a log was read, for its owner to check.

use super::columns::{Columns, Place};
use super::judged::Judged;
use crate::trace::judge::Printout;
use serde::Serialize;

/// How a log was read. A field is a number's place among those of its line, from 1.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct LogReading {
    /// The field that holds the column.
    pub x_field: usize,
    /// The field that holds the row. Without one, `x_field` is an index into the rows end to end.
    pub y_field: Option<usize>,
    /// The field that holds the distance. Without one, the log is judged by its order.
    pub distance_field: Option<usize>,
    /// Whether the row comes before the column.
    pub row_first: bool,
    /// Whether columns and rows count from 1.
    pub from_one: bool,
    /// Whether labels such as `x` and `row` agree with this reading.
    pub labelled: bool,
    /// Whether every distance includes the cost of the cell that the search sets out from.
    pub start_paid: bool,
    /// Whether that cell is not printed. It is then added as the first step.
    pub start_implied: bool,
    /// Whether the search sets out from the goal alone.
    pub from_goal: bool,
    /// Whether it sets out from both ends.
    pub bidirectional: bool,
    /// Whether the lines had to be read as printed on queueing a cell, not on taking it.
    pub on_push: bool,
    /// Whether the numbers are A*'s priorities, from which the estimate was taken away.
    pub estimate_included: bool,
    /// Whether the lines say in which direction, or along which axis, a cell was entered.
    pub with_direction: bool,
    /// Whether they say how long the straight run is.
    pub with_run: bool,
    /// What is printed for a distance of 1.
    pub scale: f64,
    /// Whether the text is a Posthoc trace. Then the counts of lines are counts of events.
    pub posthoc: bool,
    /// How many searches the text holds. The one that fits the grid is used.
    pub searches: usize,
    /// How many lines were used.
    pub used: usize,
    /// How many others are not blank.
    pub passed_over: usize,
    /// How many of those name a cell outside the grid.
    pub outside: usize,
}

impl LogReading {
    /// What is said of any log, of which `used` lines have a cell at `place`.
    pub(super) fn new(
        place: Place,
        distance: Option<usize>,
        used: usize,
        printout: &Printout,
    ) -> Self {
        Self {
            x_field: place.x + 1,
            y_field: place.y.map(|y| y + 1),
            distance_field: distance.map(|column| column + 1),
            row_first: place.y.is_some_and(|y| y < place.x),
            from_one: place.base == 1,
            scale: 1.0,
            posthoc: printout.is_posthoc,
            used,
            passed_over: printout.lines - used,
            ..Self::default()
        }
    }

    pub(super) fn of(
        Judged { columns, fronts, outside, .. }: &Judged,
        printout: &Printout,
        searches: usize,
    ) -> Self {
        let (Columns { place, measure, .. }, first) = (*columns, &fronts[0].judgement);
        let used =
            fronts.iter().map(|front| front.rows.len() - usize::from(front.implies_source)).sum();
        Self {
            labelled: columns.is_labelled,
            start_paid: first.world.source_distance != 0.0,
            start_implied: fronts[0].implies_source,
            from_goal: first.world.is_backward,
            bidirectional: fronts.len() > 1,
            on_push: first.is_on_push,
            estimate_included: measure.is_some_and(|measure| measure.estimate != 0.0),
            scale: measure.map_or(1.0, |measure| measure.scale),
            searches,
            outside: *outside,
            ..Self::new(place, measure.map(|measure| measure.column), used, printout)
        }
    }
}

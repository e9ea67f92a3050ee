//! The log of a faulty program, to try the judge on.

use super::super::work::{Work, examine};
use super::super::{DebugCause, MoveDirection};
use super::Ends;
use super::wording::rounded;
use crate::error::Result;
use crate::grid::search::graph::{Diagonals, Rules};
use crate::grid::{Grid, Options, Point};
use crate::trace::judge::Printout;
use std::fmt::Write;

/// Enough for the whole of a puzzle's first part, and little for a text box.
const MOST_LINES: usize = 12_000;

impl Grid {
    /// The log of a program with a common mistake that shows on this grid, or its first lines.
    ///
    /// ```
    /// # use pathscope::{Grid, Options};
    /// let (cave, options) = (Grid::random(20, 20, 1)?, Options::default());
    /// assert!(cave.replay(&cave.faulty_log(&options)?, &options)?.fault.is_some());
    /// # Ok::<(), pathscope::Error>(())
    /// ```
    pub fn faulty_log(&self, options: &Options) -> Result<String> {
        if self.is_ruled(options) {
            return self.faulty_log_under_rules(options, MOST_LINES);
        }
        let (ends, rules) = (Ends::new(self, options)?, self.rules(options));
        let without = |direction: MoveDirection| Rules {
            sides: Rules::ALL_SIDES & !direction.bit(),
            ..rules
        };
        let mistakes = [
            without(MoveDirection::Up),
            without(MoveDirection::Left),
            Rules { diagonals: Diagonals::None, ..rules },
            Rules { diagonals: Diagonals::Flat, ..rules },
            Rules { pays_on_exit: true, ..rules },
        ];
        for mistake in mistakes.into_iter().filter(|&mistake| mistake != rules) {
            let mut log = String::new();
            for step in Self::begin(self.query(&ends.options, mistake)?).take(MOST_LINES) {
                let Point { x, y } = step.place;
                _ = writeln!(log, "pop x={x} y={y} dist={}", rounded(step.distance));
            }
            if let Ok(Work::Replayed(replay)) = examine(&Printout::scan(&log)?, &ends, options)
                && replay.fault.as_ref().is_some_and(|fault| !fault.causes.is_empty())
            {
                return Ok(log);
            }
        }
        Err(DebugCause::NoExample.into())
    }
}

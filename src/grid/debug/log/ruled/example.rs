//! The log of a program with a slip that these rules invite.

use crate::error::Result;
use crate::grid::debug::slip::forms;
use crate::grid::debug::walker::{Until, Walker};
use crate::grid::debug::{DebugCause, FindingId::*};
use crate::grid::{Grid, Heading, Options};

impl Grid {
    pub(in crate::grid::debug::log) fn faulty_log_under_rules(
        &self,
        options: &Options,
        most_lines: usize,
    ) -> Result<String> {
        for id in [ForgetsDirection, Reverses, WrongFacing, LimitsDescent, NeverUp, NeverLeft] {
            let Some(form) = forms(id, self, options).next() else { continue };
            let walker = Walker::new(self, options, (id, form))?;
            let walked = walker.walk(Until::End);
            let line = |&state: &u32| {
                let (pose, distance) =
                    (walker.pose(state), walker.measure(walked.distances[state as usize]));
                let (at, name) =
                    (walker.point(pose.cell), Heading::ALL[pose.direction as usize].name());
                let direction =
                    if options.has_headings() { format!(" {name}") } else { String::new() };
                format!("{} {}{direction} {distance}\n", at.x, at.y)
            };
            let log: String = walked.order.iter().take(most_lines).map(line).collect();
            if self.replay(&log, options).is_ok_and(|replay| replay.fault.is_some()) {
                return Ok(log);
            }
        }
        Err(DebugCause::NoExample.into())
    }
}

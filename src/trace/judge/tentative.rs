//! Distances that are too great when a log stops, but that a right program would go on to correct.

use super::{ExactWorld, Judgement, order};

impl<W: ExactWorld> Judgement<W> {
    /// The judgement without the errors that may yet be corrected.
    pub fn forgiving(mut self) -> Self {
        let Some(first) = self.first_fault().filter(|_| self.unexplained.is_empty()) else {
            return self;
        };
        self.is_on_push = self.world.may_be_on_push() && order::is_on_push(&self);
        if self.is_on_push || self.is_cut_while_correcting(first) {
            self.forgive();
        }
        self
    }

    /// Whether these are the first lines from a queue that takes a node again when it improves.
    fn is_cut_while_correcting(&self, first_error: usize) -> bool {
        let corrects = self
            .improving
            .iter()
            .any(|&step| self.least_step(self.log[step as usize].node) != Some(step as usize));
        // A program may stop at the target without printing it.
        let (last, target) = (self.log[self.log.len() - 1].node, self.world.target());
        let mut has_ended = last == target;
        self.world.edges_to(target, |source, _| has_ended |= source == last);
        if has_ended {
            return false;
        }
        let missed = self.move_missed_by(first_error);
        // Before its first correction, only the order shows that the better offer is yet to come.
        let waits = |(from, to)| Some(order::may_still_wait(self, self.right_step(from)?, to));
        (corrects && !missed.is_some_and(|missed| self.is_unneeded(missed)))
            || (self.least_step(target).is_none() && missed.and_then(waits) == Some(true))
    }
}

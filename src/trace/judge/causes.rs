//! Why a log goes wrong. A cause is named only if it fits every line.

use super::history::History;
use super::{ExactWorld, Judgement, Taken};
use crate::search::{NEVER, Node};
use serde::Serialize;

/// A kind of mistake that fits a whole log.
#[derive(Clone, Copy, Debug, Eq, PartialEq, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum FaultCause {
    /// Some lines are unexplained, and one extra kind of move explains them all.
    IllegalMove,
    /// Some lines are unexplained, and no extra move helps.
    WrongCost,
    /// All lines are explained, and none needs a direction that the true route takes.
    MissedMove,
    /// All lines are explained, and they are in the order neither of distance nor of distance plus
    /// a sound estimate.
    OutOfOrder,
}

pub(crate) struct Causes<Extra> {
    pub list: Vec<FaultCause>,
    pub extra: Option<Extra>,
    /// The step that best shows an illegal move or a wrong cost.
    pub witness: Option<usize>,
    /// With a missed move, a bit for each direction that no line needs.
    pub unneeded: u8,
}

impl<Extra> Default for Causes<Extra> {
    fn default() -> Self {
        Self { list: Vec::new(), extra: None, witness: None, unneeded: 0 }
    }
}

impl<W: ExactWorld> Judgement<W> {
    /// What fits the log. Unexplained lines get the parents that it suggests.
    pub fn find_causes(&mut self) -> Causes<W::Extra> {
        let mut causes = Causes::default();
        let Some(fault) = self.first_fault() else { return causes };
        let Some(&first_unexplained) = self.unexplained.first() else {
            if self.has_distances
                && self.move_missed_by(fault).is_some_and(|missed| self.is_unneeded(missed))
            {
                causes.list.push(FaultCause::MissedMove);
                causes.unneeded = !self.needed;
            }
            causes.list.extend((!self.is_in_order()).then_some(FaultCause::OutOfOrder));
            return causes;
        };
        let mut witness = if self.is_explained(fault) { first_unexplained as usize } else { fault };
        let mut extras = self.world.extras().iter();
        if let Some((extra, parents)) =
            extras.find_map(|&extra| Some((extra, self.parents_by(extra)?)))
        {
            for (&step, parent) in self.unexplained.iter().zip(parents) {
                self.parents[step as usize] = parent;
            }
            causes.list.push(FaultCause::IllegalMove);
            causes.extra = Some(extra);
        } else if self.has_distances {
            self.assume_wrong_costs();
            // The source has no parent, and neither has a line that comes out of nowhere.
            if self.parent(witness).is_none() {
                witness = self
                    .unexplained
                    .iter()
                    .find(|&&step| step > 0)
                    .map_or(0, |&step| step as usize);
            }
            causes.list.extend(self.parent(witness).map(|_| FaultCause::WrongCost));
        }
        Causes { witness: Some(witness), ..causes }
    }

    /// A cheapest route to `node`. It keeps to nodes that the log has right, where there is a choice.
    pub fn true_route(&self, node: Node) -> Vec<Node> {
        let trace = self.world.truth().trace();
        let mut route = vec![node];
        loop {
            let (last, mut best) = (route[route.len() - 1], None::<(usize, Node)>);
            self.world.true_parents(last, |parent| {
                // Among free moves, only the true search's order rules out a loop.
                if trace.first_expansion(parent) < trace.first_expansion(last) {
                    let rank = (self.right_step(parent).unwrap_or(usize::MAX), parent);
                    best = Some(best.map_or(rank, |best| best.min(rank)));
                }
            });
            let Some((_, parent)) = best else { break };
            route.push(parent);
        }
        route.reverse();
        if route[0] == self.world.source() { route } else { Vec::new() }
    }

    /// The first move of `route` that leads to a node which the log never has right.
    pub fn missed_move(&self, route: &[Node]) -> Option<(Node, Node)> {
        let mut moves = route.windows(2).map(|pair| (pair[0], pair[1]));
        moves.find(|&(_, to)| self.right_step(to).is_none())
    }

    /// The move by which the true route to a step's node leaves the log.
    pub(super) fn move_missed_by(&self, step: usize) -> Option<(Node, Node)> {
        self.missed_move(&self.true_route(self.log[step].node))
    }

    /// Whether a move goes in a direction that no line needs.
    pub(super) fn is_unneeded(&self, (from, to): (Node, Node)) -> bool {
        self.world.direction(from, to) & !self.needed != 0
    }

    fn blank_history(&self) -> History {
        History::new(self.world.node_count(), self.log.len())
    }

    /// A parent for each unexplained line, if moves of this kind give them all one.
    fn parents_by(&self, extra: W::Extra) -> Option<Vec<u32>> {
        let (mut history, mut known) = (self.blank_history(), 0);
        let parents = self.unexplained.iter().map(|&step| {
            (std::mem::replace(&mut known, step)..step).for_each(|_| _ = history.push(&self.log));
            let (Taken { node, distance }, mut parent) = (self.log[step as usize], None);
            self.world.extra_edges_to(extra, node, |source, cost| {
                parent = parent.or_else(|| match self.has_distances {
                    true => history.find(&self.log, source, distance - cost, self.tolerance),
                    false => history.least(source),
                });
            });
            Some(parent? as u32)
        });
        parents.collect()
    }

    /// Whatever a node costs, its parent is the earlier neighbour from which it would cost most,
    /// since every other would have offered more.
    fn assume_wrong_costs(&mut self) {
        let mut history = self.blank_history();
        for (&Taken { node, distance }, parent) in self.log.iter().zip(&mut self.parents) {
            let mut best = (f64::NEG_INFINITY, NEVER);
            self.world.edges_to(node, |source, _| {
                if let Some((from, span)) = history.least(source).zip(self.world.span(source, node))
                {
                    let cost = (distance - self.log[from].distance) / span;
                    best = if cost > best.0 { (cost, from as u32) } else { best };
                }
            });
            *parent = best.1;
            history.push(&self.log);
        }
    }
}

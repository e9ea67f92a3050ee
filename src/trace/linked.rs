//! The linked form of a trace: each step's node, distance and parent, and nothing by node.
//!
//! It serves a search that jumps, which may be over in microseconds. The first question about a
//! label replays the steps' jumps into a [`Log`], which from then on keeps up with the search.

use super::Log;
use crate::search::{Graph, Journal, Length, Link, NEVER, Node, Query};
use std::sync::OnceLock;

pub(super) struct Linked {
    pub links: Vec<Link>,
    log: OnceLock<Log>,
}

impl Linked {
    pub fn new() -> Self {
        /// Enough that most searches of a game's map never grow their record.
        const EXPECTED_STEPS: usize = 256;
        Self { links: Vec::with_capacity(EXPECTED_STEPS), log: OnceLock::new() }
    }

    #[inline]
    pub fn parent_step(&self, step: usize) -> Option<u32> {
        Some(self.links[step].parent).filter(|&parent| parent != NEVER)
    }

    /// The jumps that a step offers.
    pub fn relaxed<G: Graph>(&self, query: &Query<G>, step: usize) -> Vec<(Node, Length)> {
        let node = self.links[step].node;
        let parent = self.parent_step(step).map(|parent| self.links[parent as usize].node);
        match (&query.jumps, query.goal) {
            (Some(jumps), Some(goal)) if node != goal => jumps(&query.graph, node, parent, goal),
            _ => Vec::new(),
        }
    }

    pub fn log<G: Graph>(&self, query: &Query<G>) -> &Log {
        self.log.get_or_init(|| self.replay(query, Log::of(query)))
    }

    /// Takes new steps into the log, if there is one yet.
    pub fn catch_up<G: Graph>(&mut self, query: &Query<G>) {
        if let Some(log) = self.log.take() {
            self.log = self.replay(query, log).into();
        }
    }

    fn replay<G: Graph>(&self, query: &Query<G>, mut log: Log) -> Log {
        for (step, &Link { node, distance, .. }) in self.links.iter().enumerate().skip(log.len()) {
            debug_assert_eq!(Journal::label(&log, node), Some((distance, true)));
            log.expand(node);
            for (next, cost) in self.relaxed(query, step) {
                if Journal::label(&log, next).is_none_or(|(known, _)| distance + cost < known) {
                    log.relax(next, distance + cost);
                }
            }
        }
        log
    }
}

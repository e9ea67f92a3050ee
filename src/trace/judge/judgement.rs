//! Which lines of a log are wrong, and which earlier line gave each its distance.

use super::history::History;
use super::{Taken, Tolerance, World};
use crate::search::{NEVER, Node};

/// What is known of one front of a search.
pub(crate) struct Judgement<W: ?Sized> {
    /// If the log has no distances, each line has the best that earlier lines offer it.
    pub log: Vec<Taken>,
    pub has_distances: bool,
    pub(super) tolerance: Tolerance,
    pub(super) history: History,
    /// By step: the step that gave its distance, or [`NEVER`].
    pub parents: Vec<u32>,
    /// By step: its distance less the true one if the line is wrong, and otherwise 0. It is minus
    /// infinity where no legal route leads.
    pub errors: Vec<f32>,
    /// The steps that no earlier line explains.
    pub(super) unexplained: Vec<u32>,
    /// The steps that lower their node's distance, or first give it one.
    pub(super) improving: Vec<u32>,
    /// A bit for each direction without which some line would be unexplained.
    pub(super) needed: u8,
    /// Whether the lines are in the order in which a right search queues nodes, not takes them.
    pub is_on_push: bool,
    /// How many nodes are too far at the log's end, but might yet have been corrected.
    pub tentative: usize,
    pub world: W,
}

impl<W: World + ?Sized> Judgement<W> {
    pub fn first_fault(&self) -> Option<usize> {
        self.errors.iter().position(|&error| error != 0.0)
    }

    pub fn wrong_lines(&self) -> usize {
        self.errors.iter().filter(|&&error| error != 0.0).count()
    }

    /// Whether every line is right, with none that had to be forgiven.
    pub fn is_flawless(&self) -> bool {
        self.first_fault().is_none() && self.tentative == 0
    }

    /// Whether some line is wrong, and none is too low.
    pub fn is_only_too_far(&self) -> bool {
        self.first_fault().is_some() && self.errors.iter().all(|&error| error >= 0.0)
    }

    /// The first step that gives `node` its least distance.
    pub fn least_step(&self, node: Node) -> Option<usize> {
        self.history.least(node)
    }

    /// That step, if its distance is the true one.
    pub fn right_step(&self, node: Node) -> Option<usize> {
        self.least_step(node).filter(|&step| self.is_true(step))
    }

    pub fn is_true(&self, step: usize) -> bool {
        let line = self.log[step];
        self.world.expected(line).is_some_and(|truth| self.tolerance.same(line.distance, truth))
    }

    pub fn is_explained(&self, step: usize) -> bool {
        self.unexplained.binary_search(&(step as u32)).is_err()
    }

    pub fn explained(&self) -> usize {
        self.log.len() - self.unexplained.len()
    }

    pub fn parent(&self, step: usize) -> Option<usize> {
        Some(self.parents[step]).filter(|&parent| parent != NEVER).map(|parent| parent as usize)
    }

    /// What the program seems to have paid to enter a step's node.
    pub fn seeming_cost(&self, step: usize) -> Option<f64> {
        let (to, from) = (self.log[step], self.log[self.parent(step)?]);
        Some((to.distance - from.distance) / self.world.span(from.node, to.node)?)
    }

    /// Takes every wrong line for one that a right program would have gone on to correct.
    pub fn forgive(&mut self) {
        self.tentative = self.wrong_lines();
        self.errors.fill(0.0);
    }
}

impl<W: World> Judgement<W> {
    /// Marks the wrong lines of a log that is not empty, and forgives none.
    pub fn new(world: W, log: Vec<Taken>, tolerance: Tolerance) -> Self {
        let mut judgement = Self {
            history: History::new(world.node_count(), log.len()),
            has_distances: !log[0].distance.is_nan(),
            parents: Vec::with_capacity(log.len()),
            errors: Vec::new(),
            unexplained: Vec::new(),
            improving: Vec::new(),
            needed: 0,
            is_on_push: false,
            tentative: 0,
            world,
            log,
            tolerance,
        };
        (0..judgement.log.len()).for_each(|step| judgement.explain(step));
        judgement.errors = (0..judgement.log.len()).map(|step| judgement.error(step)).collect();
        judgement.mark_strays();
        judgement
    }

    fn explain(&mut self, step: usize) {
        let Taken { node, mut distance } = self.log[step];
        let (world, history, log) = (&self.world, &self.history, &self.log);
        if !self.has_distances {
            distance = world.first_distance(node).unwrap_or(f64::NAN);
            world.edges_to(node, |source, cost| {
                distance = history
                    .least(source)
                    .map_or(distance, |from| distance.min(log[from].distance + cost));
            });
        }
        let (mut best, mut sources) = ((true, NEVER), 0);
        world.edges_to(node, |source, cost| {
            if let Some(from) = history.find(log, source, distance - cost, self.tolerance) {
                (best, sources) =
                    (best.min((!world.is_legal(source, node), from as u32)), sources + 1);
            }
        });
        let (_, parent) = best;
        if sources == 1 {
            self.needed |= world.direction(log[parent as usize].node, node);
        }
        if sources == 0
            && !world.first_distance(node).is_some_and(|first| self.tolerance.same(distance, first))
        {
            self.unexplained.push(step as u32);
        }
        if distance.is_nan() {
            distance =
                world.true_distance(node).unwrap_or(log[step.saturating_sub(1)].distance.max(0.0));
        }
        self.log[step].distance = distance;
        self.parents.push(parent);
        if self.history.push(&self.log) {
            self.improving.push(step as u32);
        }
    }

    fn error(&self, step: usize) -> f32 {
        let line @ Taken { node, distance } = self.log[step];
        let Some(truth) = self.world.expected(line) else { return f32::NEG_INFINITY };
        let is_last_word =
            || self.least_step(node) == Some(step) && !self.world.may_stay_too_far(node);
        let is_wrong =
            !self.tolerance.same(distance, truth) && (distance < truth || is_last_word());
        if is_wrong { (distance - truth) as f32 } else { 0.0 }
    }

    /// Without distances, a line is wrong if no legal move leads to it from an earlier one.
    fn mark_strays(&mut self) {
        if !self.has_distances {
            self.unexplained
                .iter()
                .for_each(|&step| self.errors[step as usize] = f32::NEG_INFINITY);
        }
    }
}

//! Which lines of a log are wrong, and which earlier line gave each its distance.

use super::causes::Causes;
use super::history::History;
use super::{Taken, Tolerance, World, order};
use crate::search::{Graph, NEVER, Node};

/// What is known of one front of a search.
pub(crate) struct Judgement<W: World> {
    pub world: W,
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
    pub first_fault: Option<usize>,
    pub causes: Causes<W::Extra>,
}

impl<W: World> Judgement<W> {
    /// Judges a log that is not empty.
    pub fn new(world: W, log: Vec<Taken>, tolerance: Tolerance) -> Self {
        let mut judgement = Self {
            history: History::new(world.truth().graph().node_count(), log.len()),
            has_distances: !log[0].distance.is_nan(),
            parents: Vec::with_capacity(log.len()),
            errors: Vec::new(),
            unexplained: Vec::new(),
            improving: Vec::new(),
            needed: 0,
            is_on_push: false,
            tentative: 0,
            first_fault: None,
            causes: Causes::default(),
            world,
            log,
            tolerance,
        };
        (0..judgement.log.len()).for_each(|step| judgement.explain(step));
        judgement.errors = (0..judgement.log.len()).map(|step| judgement.error(step)).collect();
        judgement.mark_strays();
        judgement.forgive_tentative();
        judgement.first_fault = judgement.errors.iter().position(|&error| error != 0.0);
        judgement.find_causes();
        judgement
    }

    /// The first step that gives `node` its least distance.
    pub fn least_step(&self, node: Node) -> Option<usize> {
        self.history.least(node)
    }

    /// That step, if its distance is the true one.
    pub fn right_step(&self, node: Node) -> Option<usize> {
        let truth = self.world.true_distance(node)?;
        self.least_step(node).filter(|&step| self.tolerance.same(self.log[step].distance, truth))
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
        Some((to.distance - from.distance) / self.world.span(from.node, to.node))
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

    fn explain(&mut self, step: usize) {
        let Taken { node, mut distance } = self.log[step];
        let (world, history, log) = (&self.world, &self.history, &self.log);
        if !self.has_distances {
            distance = if node == world.source() { world.source_distance() } else { f64::NAN };
            world.edges_to(node, |source, cost| {
                distance = history
                    .least(source)
                    .map_or(distance, |from| distance.min(log[from].distance + cost));
            });
        }
        let (mut parent, mut sources) = (NEVER, 0);
        world.edges_to(node, |source, cost| {
            if let Some(from) = history.find(log, source, distance - cost, self.tolerance) {
                (parent, sources) = (parent.min(from as u32), sources + 1);
            }
        });
        if sources == 1 {
            self.needed |= world.direction(log[parent as usize].node, node);
        }
        if sources == 0
            && !(node == world.source() && self.tolerance.same(distance, world.source_distance()))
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
        let Taken { node, distance } = self.log[step];
        let Some(truth) = self.world.true_distance(node) else { return f32::NEG_INFINITY };
        let counts = distance < truth || self.least_step(node) == Some(step);
        if counts && !self.tolerance.same(distance, truth) {
            (distance - truth) as f32
        } else {
            0.0
        }
    }

    /// Without distances, a line is wrong if no legal move leads to it from an earlier one.
    fn mark_strays(&mut self) {
        if !self.has_distances {
            self.unexplained
                .iter()
                .for_each(|&step| self.errors[step as usize] = f32::NEG_INFINITY);
        }
    }

    /// Clears the errors that a right program would have gone on to correct.
    fn forgive_tentative(&mut self) {
        let Some(first) = self.errors.iter().position(|&error| error != 0.0) else { return };
        if !self.unexplained.is_empty() {
            return;
        }
        self.is_on_push = self.world.may_be_on_push() && order::is_on_push(self);
        if self.is_on_push || self.is_cut_while_correcting(first) {
            self.tentative = self.errors.iter().filter(|&&error| error != 0.0).count();
            self.errors.fill(0.0);
        }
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

//! The one search loop.

use super::relax::Relaxer;
use super::{Cost, Graph, Node, Query, Run, Step};

/// Nodes that settle with the same key, in order.
pub(crate) struct Batch<'a> {
    pub key: Cost,
    pub nodes: &'a [Node],
    /// The last node is the goal, so it is not expanded and the search ends.
    pub ends_at_goal: bool,
}

impl<'a> Batch<'a> {
    /// The batch of `nodes`, cut short after `goal` if that is among them.
    #[inline(always)]
    pub fn until(goal: Option<Node>, key: Cost, nodes: &'a [Node]) -> Self {
        let last = goal.and_then(|goal| nodes.iter().position(|&node| node == goal));
        let nodes = last.map_or(nodes, |last| &nodes[..=last]);
        Self { key, nodes, ends_at_goal: last.is_some() }
    }
}

/// A cheapest path: its cost, and the goal or the node at which two fronts join.
#[derive(Clone, Copy)]
pub(crate) struct Found {
    pub cost: Cost,
    pub node: Node,
}

/// A queue together with a way to feed it. Working a batch at a time lets a space expand
/// without a branch per edge.
pub(crate) trait Space: Send {
    /// Takes the next batch from the queue; `None` when there is nothing left worth settling.
    fn next_batch(&mut self) -> Option<Batch<'_>>;

    /// Relaxes the edges out of the batch last taken.
    fn expand(&mut self);

    /// The best path on which two fronts have met.
    fn meeting(&self) -> Option<Found> {
        None
    }
}

/// The loop, compiled for each space so that a batch of one node costs no indirect call.
trait Drive<G: Graph>: Send {
    /// Records until `run` has `steps` steps. Returns false once the search has ended.
    fn drive(&mut self, run: &mut Run<G>, steps: usize) -> bool;
}

impl<G: Graph, S: Space> Drive<G> for S {
    fn drive(&mut self, run: &mut Run<G>, steps: usize) -> bool {
        while run.len() < steps {
            let Some(batch) = self.next_batch() else {
                run.found = self.meeting();
                return false;
            };
            run.push(&batch);
            if batch.ends_at_goal {
                return false;
            }
            self.expand();
        }
        true
    }
}

/// A search in progress: a lazy iterator that settles one node per [`Step`].
///
/// It works at most one batch of equal keys ahead of its consumer.
///
/// ```
/// # use pathscope::{Grid, Options};
/// let grid = Grid::parse("19\n11")?;
/// let distances: Vec<f64> = grid.steps(&Options::default())?.map(|step| step.distance).collect();
/// assert_eq!(distances, [0.0, 1.0, 2.0]);
/// # Ok::<(), pathscope::Error>(())
/// ```
pub struct Search<G: Graph> {
    /// `None` once the search has ended, which frees its working memory.
    space: Option<Box<dyn Drive<G>>>,
    run: Run<G>,
    yielded: usize,
}

impl<G: Graph> Search<G> {
    /// Starts a search that relaxes edge by edge. Takes O(log C) a queued node, for costs up to C.
    pub fn new(query: Query<G>) -> Self {
        // Enough that a small search never grows its record, and little beside a large one.
        let expected_steps = query.node_count().min(1 << 12);
        Self::in_space(Relaxer::new(query.clone()), query, expected_steps)
    }

    pub(crate) fn in_space(
        space: impl Space + 'static,
        query: Query<G>,
        expected_steps: usize,
    ) -> Self {
        Self { space: Some(Box::new(space)), run: Run::new(query, expected_steps), yielded: 0 }
    }

    /// Searches on until `steps` steps are recorded. Returns false if the search ended first.
    pub fn record_until(&mut self, steps: usize) -> bool {
        /// A browser optimises a function only between calls, so no call may last long.
        const STEPS_PER_CALL: usize = 1024;
        while self.run.len() < steps && self.space.is_some() {
            let steps = steps.min(self.run.len() + STEPS_PER_CALL);
            self.space.take_if(|space| !space.drive(&mut self.run, steps));
        }
        self.run.len() >= steps
    }

    /// The steps recorded so far, which include all that the iterator has yielded.
    pub fn recorded(&self) -> &Run<G> {
        &self.run
    }

    /// Runs to the end and returns every step, those already yielded included.
    pub fn finish(mut self) -> Run<G> {
        self.record_until(usize::MAX);
        self.run
    }
}

impl<G: Graph> Iterator for Search<G> {
    type Item = Step<G::Place>;

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        self.record_until(self.yielded + 1);
        let step = self.run.step(self.yielded)?;
        self.yielded += 1;
        Some(step)
    }
}

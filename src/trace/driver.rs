//! The one search loop: take from the open list, record, expand.

use super::derived::Derived;
use super::linked::Linked;
use super::run::Form;
use super::{Log, Run, STEPS_PER_CALL, Step};
use crate::error::{Cause, Error, Result};
use crate::search::{
    Algorithm, Banded, BellmanFord, BestFirst, BreadthFirst, Ending, Found, Graph, Jump, Query,
    Relaxer, Space, Walk,
};

/// The loop, compiled for each algorithm so that a step costs no indirect call.
trait Drive<G: Graph>: Send {
    /// Records until `run` has `steps` steps, or the search ends.
    fn drive(&mut self, run: &mut Run<G>, steps: usize) -> Driven;
}

type Driven = std::result::Result<Option<Ending>, Cause>;

struct InBatches<S>(S);

impl<G: Graph, S: Space<G>> Drive<G> for InBatches<S> {
    fn drive(&mut self, Run { query, form, .. }: &mut Run<G>, steps: usize) -> Driven {
        let Form::Derived(record) = form else { unreachable!("a space is paired with a record") };
        while record.len() < steps {
            let batch = match self.0.next_batch(query) {
                Ok(batch) => batch,
                Err(ending) => return Ok(Some(ending)),
            };
            record.push(query, &batch);
            if batch.ends_at_goal {
                let (node, cost) = record.expansion(query, record.len() - 1);
                return Ok(Some(Ending::Goal(Found { cost, node })));
            }
            self.0.expand(query)?;
        }
        Ok(None)
    }
}

impl<G: Graph> Drive<G> for Banded {
    fn drive(&mut self, Run { query, form, .. }: &mut Run<G>, steps: usize) -> Driven {
        let Form::Derived(record) = form else { unreachable!("bands are paired with a record") };
        while record.len() < steps {
            let ending = self.settle(query, steps - record.len(), |entries, ends_at_goal| {
                record.push_entries(query.node_count(), entries, ends_at_goal);
            })?;
            if ending.is_some() {
                return Ok(ending);
            }
        }
        Ok(None)
    }
}

struct StepByStep<W>(W);

impl<G: Graph, W: Walk<G>> Drive<G> for StepByStep<W> {
    fn drive(&mut self, Run { query, form, .. }: &mut Run<G>, steps: usize) -> Driven {
        let Form::Logged(log) = form else { unreachable!("a walk is paired with a log") };
        while log.len() < steps {
            if let Some(ending) = self.0.step(query, log)? {
                return Ok(Some(ending));
            }
        }
        Ok(None)
    }
}

struct InJumps<J>(J);

impl<G: Graph, J: Jump<G>> Drive<G> for InJumps<J> {
    fn drive(&mut self, Run { query, form, .. }: &mut Run<G>, steps: usize) -> Driven {
        let Form::Linked(linked) = form else { unreachable!("jumps are paired with links") };
        let ending = self.0.jump(query, &mut linked.links, steps);
        linked.catch_up(query);
        Ok(ending)
    }
}

/// A search in progress: a lazy iterator that settles one node per [`Step`].
///
/// It works at most one batch of equal keys ahead of its consumer. If the graph names a node that
/// it does not have, or a distance overflows, the steps end early and [`error`](Self::error) says why.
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
    algorithm: Option<Box<dyn Drive<G>>>,
    run: Run<G>,
    yielded: usize,
    error: Option<Error>,
}

impl<G: Graph> Search<G> {
    /// Starts a search that relaxes edge by edge. Takes O(log C) a queued node, for costs up to C.
    pub fn new(query: Query<G>) -> Self {
        // Enough that a small search never grows its record, and little beside a large one.
        Self::expecting(query.node_count().min(1 << 12), query)
    }

    /// The same, with room for some steps. A record that grows leaves holes as large as itself.
    pub(crate) fn expecting(steps: usize, query: Query<G>) -> Self {
        if let Err(cause) = query.check_ends().and(query.check_algorithm()) {
            return Self::refused(query, cause);
        }
        let can_derive = query.is_monotone() && (G::HAS_REVERSE_EDGES || query.is_two_way());
        match query.algorithm {
            Algorithm::Bfs => Self::walking(BreadthFirst::new(&query), query),
            Algorithm::BellmanFord => Self::walking(BellmanFord::new(&query), query),
            Algorithm::Jps => Self::refused(query, Cause::JumpsNeedGrid),
            Algorithm::Dijkstra if can_derive && query.node_count() >= Banded::FEWEST_NODES => {
                Self::deriving(Banded::new(&query), query, steps)
            }
            _ if can_derive => Self::relaxing(query, steps),
            _ => Self::walking(BestFirst::new(&query), query),
        }
    }

    fn relaxing(query: Query<G>, expected_steps: usize) -> Self {
        match Relaxer::new(&query) {
            Ok(relaxer) => Self::in_space(relaxer, query, expected_steps),
            Err(cause) => Self::refused(query, cause),
        }
    }

    pub(crate) fn in_space(
        space: impl Space<G> + 'static,
        query: Query<G>,
        expected_steps: usize,
    ) -> Self {
        Self::deriving(InBatches(space), query, expected_steps)
    }

    fn deriving(drive: impl Drive<G> + 'static, query: Query<G>, expected_steps: usize) -> Self {
        let run = Run::new(query, Form::Derived(Derived::with_capacity(expected_steps)));
        Self { algorithm: Some(Box::new(drive)), run, yielded: 0, error: None }
    }

    pub(crate) fn walking(walk: impl Walk<G> + 'static, query: Query<G>) -> Self {
        let form = Form::Logged(Log::of(&query));
        let run = Run::new(query, form);
        Self { algorithm: Some(Box::new(StepByStep(walk))), run, yielded: 0, error: None }
    }

    pub(crate) fn jumping(jump: impl Jump<G> + 'static, query: Query<G>) -> Self {
        let run = Run::new(query, Form::Linked(Linked::new()));
        Self { algorithm: Some(Box::new(InJumps(jump))), run, yielded: 0, error: None }
    }

    fn refused(query: Query<G>, cause: Cause) -> Self {
        let run = Run::new(query, Form::Logged(Log::new(0, [])));
        Self { algorithm: None, run, yielded: 0, error: Some(cause.into()) }
    }

    /// Searches on until `steps` steps are recorded. Returns false if the search ended first.
    pub fn record_until(&mut self, steps: usize) -> bool {
        while self.run.len() < steps
            && let Some(algorithm) = &mut self.algorithm
        {
            let steps = steps.min(self.run.len() + STEPS_PER_CALL);
            match algorithm.drive(&mut self.run, steps) {
                Ok(None) => continue,
                Ok(Some(ending)) => self.run.end(ending),
                Err(cause) => self.error = Some(cause.into()),
            }
            self.algorithm = None;
        }
        self.run.len() >= steps
    }

    /// The steps recorded so far, which include all that the iterator has yielded.
    pub fn recorded(&self) -> &Run<G> {
        &self.run
    }

    /// Why the steps ended early, if they did.
    pub fn error(&self) -> Option<&Error> {
        self.error.as_ref()
    }

    /// Runs to the end and returns every step, those already yielded included.
    pub fn try_finish(mut self) -> Result<Run<G>> {
        self.record_until(usize::MAX);
        self.error.map_or(Ok(self.run), Err)
    }

    /// [`try_finish`](Self::try_finish) for a graph that is known to be sound, as a grid is.
    ///
    /// # Panics
    /// If the search has an [`error`](Self::error).
    pub fn finish(self) -> Run<G> {
        self.try_finish().unwrap_or_else(|error| panic!("{error}"))
    }
}

impl<G: Graph> Query<G> {
    /// Searches to the end. A node that is not in the graph, or a distance of 2^62, is an error.
    pub fn run(self) -> Result<Run<G>> {
        Search::new(self).try_finish()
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

//! The true answer, beside that of a search that may have missed it.

use super::run::Form;
use super::{Log, Run, Trace};
use crate::error::Cause;
use crate::search::{BellmanFord, Ending, Graph, Length, Node, Query, Walk, least_cost};

/// What an exact search finds.
pub(super) enum Best {
    /// `None` if there is no path.
    Cost(Option<Length>),
    NegativeCycle(Vec<Node>),
    /// The exact search was refused.
    Unknown,
}

impl Best {
    fn of(ending: Ending, log: &Log) -> Self {
        match ending {
            Ending::NegativeCycle => Self::NegativeCycle(log.negative_cycle.clone()),
            _ => Self::Cost(ending.found().map(|found| found.cost)),
        }
    }

    fn search<G: Graph>(query: &Query<G>) -> Result<Self, Cause> {
        if !query.has_negative_edge() {
            return least_cost(query).map(Self::Cost);
        }
        let (mut walk, mut log) = (BellmanFord::new(query), Log::of(query));
        loop {
            if let Some(ending) = walk.step(query, &mut log)? {
                return Ok(Self::of(ending, &log));
            }
        }
    }
}

impl<G: Graph> Run<G> {
    fn best(&self) -> &Best {
        let Some(ending) = self.ending else { return &Best::Unknown };
        self.best.get_or_init(|| match &self.form {
            Form::Derived(_) | Form::Linked(_) => {
                Best::Cost(ending.found().map(|found| found.cost))
            }
            Form::Logged(log) if self.is_exact() => Best::of(ending, log),
            Form::Logged(_) => Best::search(&self.query).unwrap_or(Best::Unknown),
        })
    }

    /// Whether the algorithm is sure to find a cheapest path in this graph. Breadth-first and greedy
    /// search are not, nor is A* with a weight above 1 or a teacher's estimates, nor is anything but
    /// Bellman-Ford where an edge is negative.
    pub fn is_exact(&self) -> bool {
        self.query.is_exact() && self.transcript_unit().is_none()
    }

    /// The cost of a cheapest path, if there is one and it can be found. Unless the run
    /// [is exact](Self::is_exact), the first call makes a search of its own.
    ///
    /// ```
    /// # use pathscope::{Algorithm, Grid, Options};
    /// let bfs = Options { algorithm: Some(Algorithm::Bfs), ..Options::default() };
    /// let run = Grid::parse("19\n11")?.search(&bfs)?;
    /// assert_eq!((run.cost(), run.best_cost(), run.is_cheapest()), (Some(10.0), Some(2.0), false));
    /// # Ok::<(), pathscope::Error>(())
    /// ```
    pub fn best_cost(&self) -> Option<f64> {
        if let Best::Cost(cost) = self.best() { Some(self.query.measure((*cost)?)) } else { None }
    }

    /// Whether the run found a path that is proved cheapest, by its algorithm or by an exact search.
    pub fn is_cheapest(&self) -> bool {
        self.found_length()
            .is_some_and(|found| matches!(*self.best(), Best::Cost(Some(best)) if best == found))
    }

    /// The places round a cycle of negative cost, if the start reaches one. Then there is no cost.
    pub fn negative_cycle(&self) -> Option<Vec<G::Place>> {
        Some(self.cycle()?.iter().map(|&node| self.query.place(node)).collect())
    }

    fn cycle(&self) -> Option<&[Node]> {
        match self.query.has_negative_edge().then(|| self.best())? {
            Best::NegativeCycle(cycle) => Some(cycle),
            _ => None,
        }
    }

    pub(super) fn has_negative_cycle(&self) -> bool {
        self.transcript_unit().is_none() && self.cycle().is_some()
    }

    pub(super) fn found_length(&self) -> Option<Length> {
        Some(self.ending()?.found().filter(|_| !self.has_negative_cycle())?.cost)
    }
}

//! Runs a grid's searches a slice at a time, and keeps those that the last session had run already.

use super::terms::Terms;
use crate::error::{Error, Result};
use crate::grid::{GridGraph, Options, Part};
use crate::search::{Algorithm, Graph, Run, Search};
use crate::session::STEPS_PER_SLICE;
use fixedbitset::FixedBitSet;
use std::rc::Rc;

/// A part's cost, which is `None` if there is no path, or why the part is not defined.
pub(super) type PartCost = Result<Option<f64>>;

/// An algorithm, and the weight on its estimate.
pub(super) type Method = (Algorithm, Option<f64>);

/// What a search is run for.
#[derive(Clone, Copy)]
enum Purpose {
    /// Just the cost of the part at this index.
    Answer(usize),
    Pane(usize),
}

pub(super) struct Solver {
    pub terms: [Terms; 2],
    /// The part on show.
    pub part: Part,
    costs: [Option<PartCost>; 2],
    panes: Vec<(Method, Option<Rc<Run<GridGraph>>>)>,
    running: Option<(Purpose, Search<GridGraph>)>,
}

impl Solver {
    pub fn new(terms: [Terms; 2], part: Part, methods: Vec<Method>, old: Option<&Self>) -> Self {
        let kept = |index: usize| old.filter(|old| old.terms[index] == terms[index]);
        let mut costs = [0, 1].map(|index| kept(index).and_then(|old| old.costs[index].clone()));
        if costs[1].is_none() {
            costs[1] = terms[1].check().err().map(Err);
        }
        let part = if matches!(costs[1], Some(Err(_))) { Part::One } else { part };
        let old_panes = kept(part.index()).filter(|old| old.part == part).map(|old| &old.panes[..]);
        let pane = |method| {
            let same = old_panes.unwrap_or_default().iter().find(|pane| pane.0 == method);
            (method, same.and_then(|pane| pane.1.clone()))
        };
        let panes = methods.into_iter().map(pane).collect();
        Self { terms, part, costs, panes, running: None }
    }

    pub fn methods(&self) -> Vec<Method> {
        self.panes.iter().map(|&(method, _)| method).collect()
    }

    pub fn runs(&self) -> impl Iterator<Item = &Rc<Run<GridGraph>>> {
        self.panes.iter().filter_map(|(_, run)| run.as_ref())
    }

    /// Why A* stands in for the algorithm that a pane asks for, if it does.
    pub fn stand_in(&self) -> Option<Error> {
        self.panes.iter().find_map(|&((asked, _), ref run)| {
            let run = run.as_ref().filter(|run| run.trace().algorithm() != asked)?;
            let options = self.terms[self.part.index()].options;
            run.grid().steps(&Options { algorithm: Some(asked), ..options }).err()
        })
    }

    /// The cells of the part on show that lie on any cheapest path.
    pub fn cheapest_cells(&self) -> Result<FixedBitSet> {
        let terms = &self.terms[self.part.index()];
        Ok(match self.runs().find(|run| run.trace().algorithm() == Algorithm::Dijkstra) {
            Some(run) => run.cheapest_sites(),
            None => terms.searched()?.search_plainly(&terms.options)?.cheapest_sites(),
        })
    }

    /// Both are known once there is no more work.
    pub fn cost(&self, part: Part) -> PartCost {
        self.costs[part.index()].clone().unwrap_or(Ok(None))
    }

    pub fn work(&mut self) -> Result<Option<f64>> {
        let Some((purpose, mut search)) = self.running.take() else { return self.begin_next() };
        let (steps, grid) = (search.recorded().len(), search.recorded().grid());
        let layers = (search.recorded().graph().node_count() / grid.cells.layout.len) as u32;
        let share = steps as f64 / f64::from(grid.width() * grid.height() * layers);
        if search.record_until(steps + STEPS_PER_SLICE) {
            self.running = Some((purpose, search));
            return Ok(Some(share.min(1.0)));
        }
        let run = search.try_finish()?;
        match purpose {
            Purpose::Answer(index) => self.costs[index] = Some(Ok(run.cost())),
            Purpose::Pane(pane) => {
                if run.is_exact() {
                    self.costs[self.part.index()].get_or_insert(Ok(run.cost()));
                }
                self.panes[pane].1 = Some(Rc::new(run));
            }
        }
        Ok(Some(1.0))
    }

    /// The other part goes first, so that its memory is free again for the one on show. That needs
    /// a search of its own only if no pane's is sure to be right.
    fn begin_next(&mut self) -> Result<Option<f64>> {
        let (shown, other) = (self.part.index(), self.part.other().index());
        let unsolved = self.panes.iter().position(|(_, run)| run.is_none());
        let unanswered = [other].into_iter().chain(unsolved.is_none().then_some(shown));
        if let Some(index) = unanswered.into_iter().find(|&index| self.costs[index].is_none()) {
            let terms = &self.terms[index];
            match terms.searched().and_then(|grid| grid.steps(&terms.options)) {
                Ok(search) => self.running = Some((Purpose::Answer(index), search)),
                Err(refusal) => self.costs[index] = Some(Err(refusal)),
            }
        } else if let Some(pane) = unsolved {
            let (terms, (algorithm, weight)) = (&self.terms[shown], self.panes[pane].0);
            let known = self.runs().next().map(|run| Ok(run.grid().clone()));
            let grid = known.unwrap_or_else(|| terms.searched())?;
            let options = Options { algorithm: Some(algorithm), weight, ..terms.options };
            // A grid on which jumps do not apply must still get its answer.
            let search = grid.steps(&options).or_else(|refusal| match algorithm {
                Algorithm::Jps => {
                    grid.steps(&Options { algorithm: Some(Algorithm::AStar), ..options })
                }
                _ => Err(refusal),
            });
            self.running = Some((Purpose::Pane(pane), search?));
        } else {
            return Ok(None);
        }
        Ok(Some(0.0))
    }
}

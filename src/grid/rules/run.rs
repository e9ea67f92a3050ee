//! A run in terms of states, which say how each cell was entered.

use super::State;
use crate::error::Result;
use crate::grid::{GridGraph, Point};
use crate::search::{Explanation, Graph, Inspection, Length, Node, Queued, Run};
use crate::trace::Fold;

impl GridGraph {
    /// The cell that a node is on, with its heading if the rules give it one.
    pub fn state(&self, node: Node) -> State {
        let Point { x, y } = self.place(node);
        State { x, y, heading: self.states.as_ref().and_then(|states| states.heading(node)) }
    }

    /// The cells between the ends of a straight run, each with its distance from the first end.
    pub(crate) fn crossed(&self, from: Node, to: Node) -> Vec<(Node, Length)> {
        self.states.as_ref().map_or_else(Vec::new, |states| states.crossed(self, from, to))
    }
}

impl Run<GridGraph> {
    pub(crate) fn state(&self, node: Node) -> State {
        self.graph().state(self.query().original(node))
    }

    /// The state that step `index` settles.
    ///
    /// ```
    /// # use pathscope::{Direction, Grid, Heading, Options};
    /// let turns = Options { turn_cost: Some(10), facing: Some(Direction::Right), ..Options::default() };
    /// let run = Grid::parse("S\nE")?.search(&turns)?;
    /// assert_eq!(run.state_at(1).unwrap().heading, Some(Heading::Down));
    /// assert_eq!(run.explain_state(0).unwrap().offers[0].cost, 11.0);
    /// # Ok::<(), pathscope::Error>(())
    /// ```
    pub fn state_at(&self, index: usize) -> Option<State> {
        (index < self.len()).then(|| self.state(self.trace().expansion(index).0))
    }

    /// [`explain`](Self::explain), with headings.
    pub fn explain_state(&self, index: usize) -> Option<Explanation<State>> {
        self.trace().explain(index, &|node| self.state(node))
    }

    /// [`queue_head`](Self::queue_head), with headings.
    pub fn queued_states(&self, taken: usize, count: usize) -> Vec<Queued<State>> {
        let trace = self.trace();
        trace.queue_head(&trace.open_nodes(taken), taken, count, &|node| self.state(node))
    }

    /// [`inspect`](Self::inspect), once for each state of the cell that the search ever reaches.
    pub fn inspect_states(&self, point: Point, taken: usize) -> Result<Vec<Inspection<State>>> {
        let fold = Fold::new(self, self.grid().cells.layout.len);
        Ok(fold.inspect(self.grid().node(point)?, taken, &|node| self.state(node)))
    }
}

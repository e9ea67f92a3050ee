//! The judged lines of one front of a search, as cells of the grid and lines of the text.

use crate::grid::{GridGraph, Point};
use crate::search::{Graph, Node};
use crate::trace::judge::{Judgement, Row, World};

pub(super) struct JudgedFront<W: ?Sized = dyn World> {
    pub graph: GridGraph,
    /// The row of each line. A source that was not printed has that of the first line.
    pub rows: Vec<Row>,
    pub implies_source: bool,
    pub goal: Point,
    /// The line that gives the program its answer.
    pub goal_line: Option<usize>,
    /// Its nodes are in layers, each as long as the grid's array.
    pub judgement: Judgement<W>,
}

impl<W: World + ?Sized> JudgedFront<W> {
    pub fn line(&self, line: usize) -> usize {
        self.rows[line].line as usize
    }

    pub fn point(&self, line: usize) -> Point {
        self.graph.place(self.judgement.log[line].node)
    }

    /// For each state of a cell that is taken, the line that gives it its least distance.
    pub fn least_lines(&self, cell: Node) -> impl Iterator<Item = usize> {
        let nodes = cell..self.judgement.world.node_count() as Node;
        nodes
            .step_by(self.graph.grid.cells.layout.len)
            .filter_map(|node| self.judgement.least_step(node))
    }

    pub fn seeming_cost(&self, line: usize) -> Option<f64> {
        let cost = self.judgement.seeming_cost(line).filter(|_| self.judgement.has_distances)?;
        Some((cost * 100.0).round() / 100.0)
    }

    /// The cells from the source to that of `line`, with those that a whole run passes over.
    pub fn route(&self, line: usize) -> Vec<Point> {
        let lines = std::iter::successors(Some(line), |&line| self.judgement.parent(line));
        let mut cells: Vec<Node> = Vec::new();
        for cell in lines.map(|line| self.graph.cell(self.judgement.log[line].node)) {
            let crossed = cells.last().map(|&next| self.graph.crossed(cell, next));
            cells.extend(crossed.iter().flatten().rev().map(|over| over.0).chain([cell]));
        }
        // A turn on the spot may have a line of its own.
        cells.dedup();
        cells.iter().rev().map(|&cell| self.graph.place(cell)).collect()
    }
}

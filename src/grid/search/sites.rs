//! A grid's cells in an exported file.

use super::GridGraph;
use crate::grid::{Point, State};
use crate::search::{Graph, Node, Sites};
use std::fmt::Write;

impl Sites for GridGraph {
    fn columns(&self) -> &'static str {
        if self.state(self.grid.cells.layout.node(self.grid.start)).heading.is_some() {
            "x,y,heading"
        } else {
            "x,y"
        }
    }

    fn write_name(&self, text: &mut String, node: Node) {
        let State { x, y, heading } = self.state(node);
        _ = write!(text, "{x},{y}");
        text.extend(heading.into_iter().flat_map(|heading| [",", heading.name()]));
    }

    fn entry_cost(&self, node: Node) -> Option<u32> {
        Some(self.price(self.cell(node)))
    }

    fn position(&self, node: Node) -> Option<[f64; 2]> {
        let Point { x, y } = self.place(node);
        Some([x.into(), y.into()])
    }

    fn obstacles(&self) -> Vec<([f64; 2], u32)> {
        let cells = &self.grid.cells;
        let mut strips: Vec<([f64; 2], u32)> = Vec::new();
        for point in cells.layout.points().filter(|&point| cells.is_wall(cells.layout.node(point)))
        {
            let corner = [point.x, point.y].map(f64::from);
            match strips.last_mut() {
                Some(([x, y], width)) if [*x + f64::from(*width), *y] == corner => *width += 1,
                _ => strips.push((corner, 1)),
            }
        }
        strips
    }
}

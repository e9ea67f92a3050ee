//! Several starts and goals. A path may begin at any of the one, and end at any of the other.

use super::RuleCause;
use crate::error::Result;
use crate::grid::{Grid, Point};
use crate::search::Node;
use std::sync::Arc;

/// All the starts and all the goals, each in reading order, where there is more than one.
pub(crate) type EndLists = [Option<Arc<[Point]>>; 2];

impl Grid {
    /// The default starts. The first is [`start`](Self::start).
    pub fn starts(&self) -> &[Point] {
        self.end_lists[0].as_deref().unwrap_or(std::slice::from_ref(&self.start))
    }

    /// The default goals. The first is [`goal`](Self::goal).
    pub fn goals(&self) -> &[Point] {
        self.end_lists[1].as_deref().unwrap_or(std::slice::from_ref(&self.goal))
    }

    /// The same grid, on which a path may start at any of these open cells.
    ///
    /// ```
    /// # use pathscope::{Grid, Options, Point};
    /// let grid = Grid::parse("191\n911")?.with_starts(&[Point { x: 0, y: 0 }, Point { x: 2, y: 0 }])?;
    /// assert_eq!(grid.route(&Options::default())?.path[0], Point { x: 2, y: 0 });
    /// # Ok::<(), pathscope::Error>(())
    /// ```
    pub fn with_starts(&self, starts: &[Point]) -> Result<Self> {
        Ok(self.clone().with_list(0, self.open_list(starts)?))
    }

    /// The same grid, on which a path may end at any of these open cells.
    ///
    /// ```
    /// # use pathscope::{Grid, Options, Point};
    /// let grid = Grid::parse("191\n211")?.with_goals(&[Point { x: 2, y: 0 }, Point { x: 1, y: 1 }])?;
    /// assert_eq!(grid.route(&Options::default())?.cost, Some(3.0));
    /// # Ok::<(), pathscope::Error>(())
    /// ```
    pub fn with_goals(&self, goals: &[Point]) -> Result<Self> {
        Ok(self.clone().with_list(1, self.open_list(goals)?))
    }

    fn open_list(&self, points: &[Point]) -> Result<Vec<Point>> {
        points.first().ok_or(RuleCause::NoEnds)?;
        points.iter().map(|&point| self.open_node(point).map(|_| point)).collect()
    }

    /// Sets the starts (0) or the goals (1) to cells of the grid. An empty list changes nothing.
    pub(crate) fn with_list(mut self, end: usize, mut points: Vec<Point>) -> Self {
        points.sort_unstable_by_key(|point| (point.y, point.x));
        points.dedup();
        if let Some(&first) = points.first() {
            *[&mut self.start, &mut self.goal][end] = first;
            self.end_lists[end] = (points.len() > 1).then(|| points.into());
        }
        self
    }

    /// The sorted cells of one end of a search: that which is `given`, or else the grid's `own`.
    /// Those that have become walls are left out, unless all have.
    pub(crate) fn end_cells(&self, given: Option<Point>, own: &[Point]) -> Result<Vec<Node>> {
        if let Some(point) = given {
            return Ok(vec![self.open_node(point)?]);
        }
        let cells = own.iter().map(|&point| self.cells.layout.node(point));
        let mut open: Vec<Node> = cells.clone().filter(|&cell| !self.cells.is_wall(cell)).collect();
        open.sort_unstable();
        Ok(if open.is_empty() { cells.take(1).collect() } else { open })
    }
}

/// What A* aims at when there are several goals: each of a few, or else the box round them all.
pub(crate) struct Targets(Vec<[Point; 2]>);

impl Targets {
    pub fn of(goals: impl ExactSizeIterator<Item = Point>) -> Self {
        const MOST_BOXES: usize = 8;
        let (count, boxes) = (goals.len(), goals.map(|goal| [goal; 2]));
        let join = |[low, high]: [Point; 2], [goal, _]: [Point; 2]| {
            let low = Point { x: low.x.min(goal.x), y: low.y.min(goal.y) };
            [low, Point { x: high.x.max(goal.x), y: high.y.max(goal.y) }]
        };
        Self(if count <= MOST_BOXES { boxes.collect() } else { Vec::from_iter(boxes.reduce(join)) })
    }

    /// The nearest point of each box.
    pub fn nearest(&self, Point { x, y }: Point) -> impl Iterator<Item = Point> {
        let clamp = move |[low, high]: &[Point; 2]| Point {
            x: x.clamp(low.x, high.x),
            y: y.clamp(low.y, high.y),
        };
        self.0.iter().map(clamp)
    }
}

//! Jump point search (Harabor and Grastien), without cutting corners.
//!
//! On a grid of one cost most shortest paths have many twins of equal length. This is A* over only
//! the cells at which a path may have to turn round a wall, which [scans](sweep) find in a
//! [bit map](bitmap). A diagonal's own cells are never queued: its scans all belong to one step.

mod bitmap;
mod calendar;
mod cause;
mod open;
mod sweep;

pub use cause::JumpCause;
pub(crate) use sweep::Scan;

use super::{Grid, GridGraph, Moves, Point, WATER};
use crate::search::{Ending, Found, Graph, Jump, Length, Link, Node, Query, Search};
use bitmap::BitMap;
use open::OpenList;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};
use sweep::{Heading, Hit, room_for_hits};

/// What a grid keeps between its searches, each part made on first use.
#[derive(Default)]
pub(super) struct JumpCache {
    land: OnceLock<BitMap>,
    water: OnceLock<BitMap>,
    spare: Mutex<Option<OpenList>>,
    /// For the scans that a trace makes again.
    hits: Mutex<Option<Vec<Hit>>>,
}

impl std::fmt::Debug for JumpCache {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        formatter.debug_struct("JumpCache").finish_non_exhaustive()
    }
}

impl Grid {
    /// Refuses a grid, or moves, on which jumps could miss the cheapest path.
    pub(crate) fn check_jumps(&self, moves: Moves) -> Result<(), JumpCause> {
        match self.cost_range() {
            (least, greatest) if least != greatest || least == 0 && self.survey().open > 0 => {
                Err(JumpCause::JumpsNeedOneCost { least, greatest })
            }
            _ if moves != Moves::Eight => Err(JumpCause::JumpsNeedDiagonals),
            _ => Ok(()),
        }
    }

    /// The cells that a path through the open cell `node` can use.
    fn bit_map(&self, node: Node) -> &BitMap {
        let terrain = self.cells.terrain[node as usize];
        let map = if terrain == WATER { &self.jumps.water } else { &self.jumps.land };
        map.get_or_init(|| BitMap::of(&self.cells, terrain))
    }

    /// Makes the scans that expand the jump point `node`, when it is reached from `parent`: `ALL` of
    /// them, or those that find anything.
    pub(crate) fn scan<const ALL: bool>(
        &self,
        node: Node,
        parent: Option<Node>,
        goal: Node,
        visit: &mut dyn FnMut(Scan),
    ) {
        let point = |node| self.cells.layout.point(node);
        let heading = parent.map(|parent| Heading::of_jump(point(parent), point(node)));
        let mut hits = self.jumps.hits.lock().unwrap_or_else(PoisonError::into_inner);
        let hits = hits.get_or_insert_with(|| room_for_hits(self.width(), self.height()));
        self.bit_map(node).expand::<ALL>(point(node), heading, point(goal), hits, visit);
    }
}

/// The cells after `from` on a jump to `to`: along the diagonal first, and then straight.
pub(crate) fn cells_of_jump(from: Point, to: Point) -> impl Iterator<Item = Point> {
    let nearer = |at: u32, end: u32| at.wrapping_add_signed(end.cmp(&at) as i32);
    let next = move |&at: &Point| {
        (at != to).then(|| Point { x: nearer(at.x, to.x), y: nearer(at.y, to.y) })
    };
    std::iter::successors(Some(from), next).skip(1)
}

impl GridGraph {
    pub(super) fn jumps_from(
        &self,
        node: Node,
        parent: Option<Node>,
        goal: Node,
    ) -> Vec<(Node, Length)> {
        let (moves, mut jumps) = (self.octile(), Vec::new());
        self.grid.scan::<false>(node, parent, goal, &mut |scan| {
            let cost = moves.cost(scan.diagonals, scan.straights) as Length;
            let jump = (self.grid.cells.layout.node(scan.to), cost);
            // Only the scans from the jump point itself are shared by two quadrants.
            if scan.diagonals > 0 || !jumps.contains(&jump) {
                jumps.push(jump);
            }
        });
        jumps
    }

    pub(super) fn jumped_over(&self, from: Node, to: Node) -> Vec<(Node, Length)> {
        let (moves, layout) = (self.octile(), &self.grid.cells.layout);
        let (from, to) = (self.place(from), self.place(to));
        let passed = cells_of_jump(from, to).take_while(|&cell| cell != to);
        passed.map(|cell| (layout.node(cell), moves.between(from, cell) as Length)).collect()
    }
}

struct JumpPoints {
    /// Goes back to `cache` when the search ends or is dropped.
    open: Option<OpenList>,
    cache: Arc<JumpCache>,
    /// A search from a wall has none, and scans nothing.
    goal: Option<Point>,
}

/// Starts the search of a grid that has passed [`Grid::check_jumps`].
pub(super) fn begin(query: Query<GridGraph>) -> Search<GridGraph> {
    let (graph, grid) = (&query.graph, &query.graph.grid);
    let (cache, goal) = (grid.jumps.clone(), query.goal.map(|goal| graph.place(goal)));
    let spare = cache.spare.lock().ok().and_then(|mut spare| spare.take());
    let mut open = spare.unwrap_or_else(|| OpenList::new(grid.width(), grid.height()));
    let start = graph.place(query.start);
    open.restart(start, query.start_cost, goal.unwrap_or(start), graph.octile());
    Search::jumping(JumpPoints { open: Some(open), cache, goal }, query)
}

impl Jump<GridGraph> for JumpPoints {
    fn jump(
        &mut self,
        query: &Query<GridGraph>,
        links: &mut Vec<Link>,
        steps: usize,
    ) -> Option<Ending> {
        let (grid, moves, open) = (&query.graph.grid, query.graph.octile(), self.open.as_mut()?);
        let aim = self.goal.map(|goal| (goal, grid.bit_map(query.start)));
        for step in links.len()..steps {
            let Some(taken) = open.pop() else { return Some(Ending::Exhausted(None)) };
            let (node, distance) = (grid.cells.layout.node(taken.point), taken.distance as Length);
            links.push(Link { node, distance, parent: taken.parent });
            let Some((goal, map)) = aim else { continue };
            if taken.point == goal {
                return Some(Ending::Goal(Found { cost: distance, node }));
            }
            open.expand(map, taken, step as u32, goal, moves);
        }
        None
    }
}

impl Drop for JumpPoints {
    fn drop(&mut self) {
        if let Ok(mut spare) = self.cache.spare.lock() {
            *spare = self.open.take();
        }
    }
}

//! A grid as a graph: which cells join, and what a move costs.

use super::{Grid, Moves, Octile, Point, WALL};
use crate::bits::members;
use crate::grid::cells::{cost_in, joins};
use crate::grid::{States, Targets};
use crate::search::{Algorithm, BLOCK, Cost, Graph, Node};
use std::sync::Arc;

#[derive(Clone, Copy, Eq, PartialEq)]
pub(crate) enum Diagonals {
    None,
    /// √2 times the cell's cost, and no cutting corners.
    Octile,
    /// Priced like any other move.
    Flat,
}

/// The moves allowed. Each field beyond the puzzle's own rules models a common mistake.
#[derive(Clone, Copy, Eq, PartialEq)]
pub(crate) struct Rules {
    pub diagonals: Diagonals,
    /// A bit for each side that a move may go to: left, up, right and down.
    pub sides: u8,
    /// A move costs the cell left, not the cell entered.
    pub pays_on_exit: bool,
    /// The end of a row joins the start of the next.
    pub wraps_rows: bool,
}

impl Rules {
    pub const ALL_SIDES: u8 = 0b1111;

    pub fn of(moves: Moves) -> Self {
        let diagonals = if moves == Moves::Eight { Diagonals::Octile } else { Diagonals::None };
        Self { diagonals, sides: Self::ALL_SIDES, pays_on_exit: false, wraps_rows: false }
    }
}

/// A [`Grid`] with its moves, as the search sees it.
#[derive(Clone)]
pub struct GridGraph {
    pub(crate) grid: Grid,
    pub(crate) rules: Rules,
    /// Where a move depends on more than the cell that it enters.
    pub(crate) states: Option<Arc<States>>,
    /// Where there are several goals.
    pub(super) targets: Option<Arc<Targets>>,
    /// Every move to a side is allowed unless it enters a wall, and there are no others.
    pub(super) only_walls_block: bool,
    /// What a cost of 1 comes to on a straight move and on a diagonal one.
    straight: Cost,
    diagonal: Cost,
    /// The cheapest cell, by which A* scales its estimate.
    least: Cost,
}

/// The fraction closest to √2 whose numerator is at most `limit`, as (denominator, numerator).
///
/// Whole numbers never drift as they are summed. And since no fraction with a smaller
/// denominator lies between this one and √2, paths that cost less than the denominator are
/// ordered exactly as they are by their true lengths.
fn root_two(limit: Cost) -> (Cost, Cost) {
    let convergents = std::iter::successors(Some((1, 1)), |&(q, p)| Some((p + q, p + 2 * q)));
    convergents.take_while(|&(_, p)| p <= limit).last().unwrap_or((1, 1))
}

/// The set of the first four directions for which `holds`.
#[inline(always)]
pub(super) fn set_of(holds: [bool; 4]) -> u8 {
    holds.iter().rfold(0, |set, &holds| 2 * set + u8::from(holds))
}

pub(super) const fn is_diagonal(direction: usize) -> bool {
    direction >= 4
}

impl GridGraph {
    pub(crate) fn new(
        grid: &Grid,
        rules: Rules,
        algorithm: Algorithm,
        states: Option<States>,
    ) -> Self {
        /// Leaves room to add an estimate to the longest path, and to double the sum.
        const LONGEST_PATH: Cost = 1 << 60;
        let (straight, diagonal) = if rules.diagonals == Diagonals::Octile {
            let cells = Cost::from(grid.width() * grid.height());
            root_two(LONGEST_PATH / (cells * Cost::from(grid.cost_range().1.max(1))))
        } else {
            (1, 1)
        };
        let least = match algorithm.is_informed() {
            true if grid.has_heights() => 1,
            true => grid.cost_range().0.into(),
            false => 0,
        };
        let only_walls_block = Rules { pays_on_exit: false, ..rules } == Rules::of(Moves::Four)
            && !grid.has_water()
            && states.is_none();
        let (states, targets) = (states.map(Arc::new), None);
        Self {
            grid: grid.clone(),
            rules,
            states,
            targets,
            only_walls_block,
            straight,
            diagonal,
            least,
        }
    }

    /// What moves cost at the least, if the algorithm is informed. Without diagonals, a corner is two moves.
    #[inline]
    pub(crate) fn octile(&self) -> Octile {
        let turn =
            if self.rules.diagonals == Diagonals::None { 2 * self.straight } else { self.diagonal };
        Octile { straight: self.least * self.straight, diagonal: self.least * turn }
    }

    /// The cell that a state is on.
    #[inline]
    pub(crate) fn cell(&self, state: Node) -> Node {
        let sites = self.grid.cells.layout.len as Node;
        if state < sites { state } else { state % sites }
    }

    /// What a move to a side pays to enter `cell`.
    pub(crate) fn price(&self, cell: Node) -> u32 {
        if self.grid.has_heights() { 1 } else { self.grid.cells.cost(cell) }
    }

    #[inline(never)]
    fn estimate_to_nearest(&self, from: Point, targets: &Targets) -> Cost {
        targets.nearest(from).map(|to| self.estimate(from, to)).min().unwrap_or(0)
    }

    /// A*'s estimate.
    #[inline]
    fn estimate(&self, from: Point, to: Point) -> Cost {
        self.octile().between(from, to)
    }

    /// Visits the edges out of `node` or, if not `outgoing`, those into it.
    #[inline(always)]
    fn edges(&self, node: Node, outgoing: bool, mut visit: impl FnMut(Node, Cost)) {
        if let Some(states) = &self.states {
            let edges = states.edges(self, node, outgoing);
            return edges.as_slice().iter().for_each(|&(next, cost)| visit(next, cost));
        }
        let cells = &*self.grid.cells;
        let (terrain, weights) = (&cells.terrain[..], &cells.weights[..]);
        let here = terrain[node as usize];
        if here == WALL {
            return;
        }
        let pays_here = outgoing == self.rules.pays_on_exit;
        let cost =
            |other| Cost::from(cost_in(terrain, weights, if pays_here { node } else { other }));
        if self.only_walls_block {
            for &side in &cells.layout.sides(node) {
                if terrain[side as usize] != WALL {
                    visit(side, cost(side));
                }
            }
            return;
        }
        let (neighbours, open) = self.neighbours(node, outgoing);
        for direction in members(open.into()) {
            let next = neighbours.as_flattened()[direction];
            visit(next, cost(next) * self.length(direction));
        }
    }

    #[inline(always)]
    pub(crate) fn length(&self, direction: usize) -> Cost {
        if is_diagonal(direction) { self.diagonal } else { self.straight }
    }

    /// The cost of a move that pays for `cell`.
    #[inline(always)]
    pub(super) fn move_cost(&self, cell: Node, direction: usize) -> Cost {
        Cost::from(self.grid.cells.cost(cell)) * self.length(direction)
    }

    /// The four sides and then the four corners of an open cell, with a bit for each direction
    /// that the rules allow.
    #[inline(always)]
    pub(crate) fn neighbours(&self, node: Node, outgoing: bool) -> ([[Node; 4]; 2], u8) {
        let (terrain, rules) = (&self.grid.cells.terrain[..], self.rules);
        let mut sides = self.grid.cells.layout.sides(node);
        let here = terrain[node as usize];
        let open_among =
            |cells: [Node; 4]| set_of(cells.map(|cell| joins(here, terrain[cell as usize])));
        if rules.wraps_rows {
            self.wrap_rows(node, &mut sides);
        }
        let mut open = open_among(sides);
        // Corner `i` lies between side `i` and the next.
        let corners = [0, 1, 2, 3]
            .map(|side| sides[side].wrapping_add(sides[(side + 1) % 4]).wrapping_sub(node));
        open |= match rules.diagonals {
            Diagonals::None => 0,
            Diagonals::Flat => open_among(corners) << 4,
            Diagonals::Octile => (open_among(corners) & open & (open >> 1 | open << 3)) << 4,
        };
        // An edge into the cell comes from the side opposite to its direction.
        let allowed = if outgoing { rules.sides } else { rules.sides >> 2 | rules.sides << 2 };
        ([sides, corners], open & (allowed | !Rules::ALL_SIDES))
    }

    #[cold]
    fn wrap_rows(&self, node: Node, [left, _, right, _]: &mut [Node; 4]) {
        let layout = &self.grid.cells.layout;
        let Point { x, y } = layout.point(node);
        if x + 1 == layout.width && y + 1 < layout.height {
            *right = layout.node(Point { x: 0, y: y + 1 });
        }
        if x == 0 && y > 0 {
            *left = layout.node(Point { x: layout.width - 1, y: y - 1 });
        }
    }
}

impl Graph for GridGraph {
    type Place = Point;

    fn node_count(&self) -> usize {
        let layers = self.states.as_ref().map_or(1, |states| states.memory.layers());
        self.grid.cells.layout.len * layers as usize
    }

    #[inline]
    fn place(&self, node: Node) -> Point {
        self.grid.cells.layout.point(self.cell(node))
    }

    #[inline(always)]
    fn edges_from(&self, node: Node, visit: impl FnMut(Node, Cost)) {
        self.edges(node, true, visit);
    }

    #[inline(always)]
    fn edges_to(&self, node: Node, visit: impl FnMut(Node, Cost)) {
        self.edges(node, false, visit);
    }

    fn prefetch(&self, _: impl Iterator<Item = Node>) {}

    #[inline]
    fn lower_bound(&self, from: Node, to: Point) -> Cost {
        let from = self.place(from);
        match &self.targets {
            None => self.estimate(from, to),
            Some(targets) => self.estimate_to_nearest(from, targets),
        }
    }

    fn unit(&self) -> Cost {
        self.straight
    }
}

impl GridGraph {
    /// The grid's [`BlockEdges`](crate::search::BlockEdges).
    pub(super) fn greatest_at_sources(&self, values: &[u32], first: Node) -> Option<[u32; BLOCK]> {
        let cells = &*self.grid.cells;
        // Walls never settle, so they are no source even though they are looked at.
        let mut greatest =
            self.only_walls_block.then(|| cells.layout.greatest_beside(values, first))??;
        for (value, &terrain) in greatest.iter_mut().zip(&cells.terrain[first as usize..][..BLOCK])
        {
            *value = if terrain == WALL { 0 } else { *value };
        }
        Some(greatest)
    }
}

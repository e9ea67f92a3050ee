//! A grid as a graph: which cells join, and what a move costs.

use super::cells::{cost_in, joins};
use super::{Grid, Moves, Point, WALL};
use crate::search::{Algorithm, Cost, Graph, Node};

#[derive(Clone, Copy, Eq, PartialEq)]
pub(super) enum Diagonals {
    None,
    /// √2 times the cell's cost, and no cutting corners.
    Octile,
    /// Priced like any other move.
    Flat,
}

/// The moves allowed. Each field beyond the puzzle's own rules models a common mistake.
#[derive(Clone, Copy, Eq, PartialEq)]
pub(super) struct Rules {
    pub diagonals: Diagonals,
    /// Only right and down.
    pub one_way: bool,
    /// A move costs the cell left, not the cell entered.
    pub pays_on_exit: bool,
    /// The end of a row joins the start of the next.
    pub wraps_rows: bool,
}

impl Rules {
    pub fn of(moves: Moves) -> Self {
        let diagonals = if moves == Moves::Eight { Diagonals::Octile } else { Diagonals::None };
        Self { diagonals, one_way: false, pays_on_exit: false, wraps_rows: false }
    }
}

/// A [`Grid`] with its moves, as the search sees it.
#[derive(Clone)]
pub struct GridGraph {
    pub(crate) grid: Grid,
    pub(super) rules: Rules,
    /// Four-way moves, with no rule about which.
    is_plain: bool,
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

impl GridGraph {
    pub(super) fn new(grid: &Grid, rules: Rules, algorithm: Algorithm) -> Self {
        /// Leaves room to add an estimate to the longest path, and to double the sum.
        const LONGEST_PATH: Cost = 1 << 60;
        let (straight, diagonal) = if rules.diagonals == Diagonals::Octile {
            let cells = Cost::from(grid.width() * grid.height());
            root_two(LONGEST_PATH / (cells * Cost::from(grid.cost_range().1.max(1))))
        } else {
            (1, 1)
        };
        let least = if algorithm == Algorithm::AStar { grid.cost_range().0.into() } else { 0 };
        let is_plain = Rules { pays_on_exit: false, ..rules } == Rules::of(Moves::Four);
        Self { grid: grid.clone(), rules, is_plain, straight, diagonal, least }
    }

    pub(super) fn entry_cost(&self, node: Node) -> Cost {
        Cost::from(self.grid.cells.cost(node)) * self.straight
    }

    /// A*'s estimate for a goal `across` columns and `down` rows away.
    #[inline]
    pub(crate) fn estimate(&self, across: u32, down: u32) -> Cost {
        let (long, short) = (Cost::from(across.max(down)), Cost::from(across.min(down)));
        let turn =
            if self.rules.diagonals == Diagonals::None { 2 * self.straight } else { self.diagonal };
        self.least * ((long - short) * self.straight + short * turn)
    }

    /// Visits the edges out of `node` or, if not `outgoing`, those into it.
    #[inline(always)]
    fn edges(&self, node: Node, outgoing: bool, mut visit: impl FnMut(Node, Cost)) {
        let cells = &*self.grid.cells;
        let (terrain, weights) = (&cells.terrain[..], &cells.weights[..]);
        let here = terrain[node as usize];
        if here == WALL {
            return;
        }
        let sides = cells.layout.offsets(node).map(|offset| node.wrapping_add(offset));
        let pays_here = outgoing == self.rules.pays_on_exit;
        let cost =
            |other| Cost::from(cost_in(terrain, weights, if pays_here { node } else { other }));
        if self.is_plain {
            for &side in &sides {
                if joins(here, terrain[side as usize]) {
                    visit(side, cost(side));
                }
            }
            return;
        }
        let (neighbours, mut open) = self.neighbours(node, outgoing, sides);
        let lengths = [self.straight, self.diagonal];
        while open != 0 {
            let direction = open.trailing_zeros() as usize;
            open &= open - 1;
            let next = neighbours.as_flattened()[direction];
            visit(next, cost(next) * lengths[direction / 4]);
        }
    }

    /// The four sides and then the four corners, with a bit for each that the rules allow.
    #[inline(always)]
    fn neighbours(&self, node: Node, outgoing: bool, mut sides: [Node; 4]) -> ([[Node; 4]; 2], u8) {
        let (terrain, rules) = (&self.grid.cells.terrain[..], self.rules);
        let here = terrain[node as usize];
        let open_among = |cells: [Node; 4]| {
            cells
                .iter()
                .rfold(0, |open, &cell| open << 1 | u8::from(joins(here, terrain[cell as usize])))
        };
        if rules.wraps_rows {
            self.wrap_rows(node, &mut sides);
        }
        let mut open = open_among(sides);
        if rules.one_way {
            open &= if outgoing { 0b1100 } else { 0b0011 };
        }
        // Corner `i` lies between side `i` and the next.
        let corners = [0, 1, 2, 3]
            .map(|side| sides[side].wrapping_add(sides[(side + 1) % 4]).wrapping_sub(node));
        open |= match rules.diagonals {
            Diagonals::None => 0,
            Diagonals::Flat => open_among(corners) << 4,
            Diagonals::Octile => (open_among(corners) & open & (open >> 1 | open << 3)) << 4,
        };
        ([sides, corners], open)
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
        self.grid.cells.layout.len
    }

    #[inline]
    fn place(&self, node: Node) -> Point {
        self.grid.cells.layout.point(node)
    }

    #[inline(always)]
    fn edges_from(&self, node: Node, visit: impl FnMut(Node, Cost)) {
        self.edges(node, true, visit);
    }

    #[inline(always)]
    fn edges_to(&self, node: Node, visit: impl FnMut(Node, Cost)) {
        self.edges(node, false, visit);
    }

    #[inline]
    fn lower_bound(&self, from: Node, to: Point) -> Cost {
        let from = self.place(from);
        self.estimate(from.x.abs_diff(to.x), from.y.abs_diff(to.y))
    }

    fn unit(&self) -> Cost {
        self.straight
    }
}

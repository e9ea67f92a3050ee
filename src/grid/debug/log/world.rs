//! A grid as the judge of logs sees it: true distances, directions, illegal moves and estimates.

use super::super::{MoveDirection, Pair, king_moves, pair_of};
use crate::error::Result;
use crate::grid::search::graph::Rules;
use crate::grid::{Grid, GridGraph, Moves, Options, Point};
use crate::search::{Algorithm, Cost, Graph, Node, Run};
use crate::trace::judge::{ESTIMATES, ExactWorld, Tolerance, World};
use serde::Serialize;
use std::cell::OnceCell;
use std::f64::consts::SQRT_2;
use std::rc::Rc;

/// A kind of move that the rules do not allow.
#[derive(Clone, Copy, Debug, Eq, PartialEq, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum ExtraMove {
    /// A diagonal, where there are only four moves.
    Diagonal,
    /// A diagonal past the corner of a wall.
    CutCorner,
    /// From the end of one row to the start of the next, or back.
    RowWrap,
    /// Off one edge and on at the opposite one, as an index of -1 goes in Python.
    EdgeWrap,
    /// Into or out of a wall.
    Wall,
}

/// A problem, with its true distances from either end solved once, when first wanted.
pub(in crate::grid::debug) struct Ends {
    pub grid: Grid,
    pub options: Options,
    pub start: Point,
    pub goal: Point,
    pub moves: Moves,
    truths: [OnceCell<Rc<Run<GridGraph>>>; 3],
}

impl Ends {
    /// For printed `distances`. A diagonal's length is exact to no number of decimals.
    pub fn tolerance(&self, distances: impl Iterator<Item = f64>) -> Tolerance {
        Tolerance::of(distances, if self.moves == Moves::Four { 1 } else { Cost::MAX })
    }

    pub fn new(grid: &Grid, options: &Options) -> Result<Self> {
        let options =
            Options { algorithm: Some(Algorithm::Dijkstra), count_start: None, ..*options };
        grid.query(&options, grid.rules(&options))?;
        Ok(Self {
            start: options.start.unwrap_or(grid.start),
            goal: options.goal.unwrap_or(grid.goal),
            moves: options.moves.unwrap_or(grid.moves),
            grid: grid.clone(),
            options,
            truths: Default::default(),
        })
    }

    pub fn cost(&self, point: Point) -> f64 {
        self.grid.cost(point).unwrap_or(0).into()
    }

    /// How many moves a king takes from `cell` to the nearer end.
    pub fn away(&self, cell: Pair) -> u64 {
        king_moves(cell, pair_of(self.start)).min(king_moves(cell, pair_of(self.goal)))
    }

    /// The search from the start, which pays for the start too if `counts_start`.
    pub fn forward(&self, counts_start: bool) -> Front {
        self.front(false, false, counts_start)
    }

    /// The searches from the start that programs make: without its cost, and with it.
    pub fn forwards(&self) -> Vec<Front> {
        vec![self.forward(false), self.forward(true)]
    }

    /// Those from the goal: the true distances to it, or those of a walk that pays for what it enters.
    pub fn backwards(&self) -> Vec<Front> {
        let manners = [(true, false), (false, false), (true, true), (false, true)];
        manners
            .iter()
            .map(|&(pays_on_exit, counts_goal)| self.front(true, pays_on_exit, counts_goal))
            .collect()
    }

    fn front(&self, is_backward: bool, pays_on_exit: bool, counts_source: bool) -> Front {
        let (source, target) =
            if is_backward { (self.goal, self.start) } else { (self.start, self.goal) };
        let truth =
            self.truths[usize::from(is_backward) + usize::from(pays_on_exit)].get_or_init(|| {
                let rules = Rules { pays_on_exit, ..self.grid.rules(&self.options) };
                let mut query =
                    self.grid.query(&self.options, rules).expect("the ends were checked");
                (query.start, query.goal) = (self.grid.cells.layout.node(source), None);
                Rc::new(Grid::begin(query).finish())
            });
        let least = self.grid.cost_range().0.into();
        Front {
            truth: truth.clone(),
            source_distance: if counts_source { self.cost(source) } else { 0.0 },
            target,
            moves: self.moves,
            least,
            is_backward,
        }
    }
}

/// A search from one end.
#[derive(Clone)]
pub(in crate::grid::debug) struct Front {
    truth: Rc<Run<GridGraph>>,
    /// What the program gives the source.
    pub source_distance: f64,
    target: Point,
    pub moves: Moves,
    /// The cost of the cheapest cell.
    least: f64,
    pub is_backward: bool,
}

impl Front {
    pub fn grid(&self) -> &Grid {
        self.truth.grid()
    }

    pub fn point(&self, node: Node) -> Point {
        self.truth.graph().place(node)
    }

    pub fn node(&self, point: Point) -> Node {
        self.grid().cells.layout.node(point)
    }
}

/// The length of the shortest walk over open ground.
pub(super) fn open_distance(from: Pair, to: Pair, moves: Moves) -> f64 {
    let (across, down) = (from.0.abs_diff(to.0) as f64, from.1.abs_diff(to.1) as f64);
    let turn = if moves == Moves::Four { 2.0 } else { SQRT_2 };
    (across - down).abs() + turn * across.min(down)
}

/// The distance over open ground, as the crow flies, and along the longer axis.
pub(super) fn estimates(from: Point, to: Point, moves: Moves) -> [f64; ESTIMATES] {
    let (across, down) = (f64::from(from.x.abs_diff(to.x)), f64::from(from.y.abs_diff(to.y)));
    let open = open_distance(pair_of(from), pair_of(to), moves);
    [open, (across * across + down * down).sqrt(), across.max(down)]
}

impl World for Front {
    fn node_count(&self) -> usize {
        self.truth.graph().node_count()
    }

    fn first_distance(&self, node: Node) -> Option<f64> {
        (node == self.source()).then_some(self.source_distance)
    }

    #[inline]
    fn true_distance(&self, node: Node) -> Option<f64> {
        Some(self.truth.query().measure_cost(self.truth.settled_cost(node)?) + self.source_distance)
    }

    #[inline]
    fn edges_to(&self, node: Node, mut visit: impl FnMut(Node, f64)) {
        let query = self.truth.query();
        query.graph.edges_to(node, |source, cost| visit(source, query.measure_cost(cost)));
    }

    #[inline]
    fn direction(&self, from: Node, to: Node) -> u8 {
        match self.grid().cells.layout.sides(from).iter().position(|&side| side == to) {
            Some(side) => MoveDirection::ALL[side].bit(),
            None => MoveDirection::between(self.point(from), self.point(to))
                .map_or(0, MoveDirection::bit),
        }
    }

    fn span(&self, from: Node, to: Node) -> Option<f64> {
        let is_straight =
            self.moves == Moves::Four || self.grid().cells.layout.sides(from).contains(&to);
        Some(if is_straight { 1.0 } else { SQRT_2 })
    }

    fn estimates(&self, node: Node) -> [f64; ESTIMATES] {
        estimates(self.point(node), self.target, self.moves).map(|length| length * self.least)
    }
}

impl ExactWorld for Front {
    type Graph = GridGraph;
    type Extra = ExtraMove;
    const HAS_LONG_LOGS: bool = true;

    fn truth(&self) -> &Run<GridGraph> {
        &self.truth
    }

    fn target(&self) -> Node {
        self.node(self.target)
    }

    fn true_parents(&self, node: Node, mut visit: impl FnMut(Node)) {
        let Some(distance) = self.truth.settled_cost(node) else { return };
        self.truth.graph().edges_to(node, |source, cost| {
            if self.truth.settled_cost(source).is_some_and(|before| before + cost == distance) {
                visit(source);
            }
        });
    }

    fn extras(&self) -> &'static [ExtraMove] {
        use ExtraMove::{CutCorner, Diagonal, EdgeWrap, RowWrap, Wall};
        match self.moves {
            Moves::Four => &[Diagonal, RowWrap, EdgeWrap, Wall],
            Moves::Eight => &[CutCorner, RowWrap, EdgeWrap, Wall],
        }
    }

    fn extra_edges_to(&self, extra: ExtraMove, node: Node, mut visit: impl FnMut(Node, f64)) {
        let (grid, here) = (self.grid(), pair_of(self.point(node)));
        let (width, height) = (i64::from(grid.width()), i64::from(grid.height()));
        let Some(cost) = grid.cost_at(here).or((extra == ExtraMove::Wall).then_some(self.least))
        else {
            return;
        };
        let directions = match extra {
            ExtraMove::Diagonal | ExtraMove::CutCorner => &MoveDirection::ALL[4..],
            _ => MoveDirection::allowed(self.moves),
        };
        for direction in directions {
            let (x, y) = direction.from(here);
            let source = match extra {
                ExtraMove::RowWrap => (x.rem_euclid(width), y + x.div_euclid(width)),
                ExtraMove::EdgeWrap => (x.rem_euclid(width), y.rem_euclid(height)),
                _ => (x, y),
            };
            let Some(source) = grid.point_at(source).map(|point| self.node(point)) else {
                continue;
            };
            visit(source, cost * direction.span());
            if extra == ExtraMove::Diagonal {
                visit(source, cost);
            }
        }
    }

    fn positions(&self, node: Node) -> [(u32, u32); 2] {
        let Point { x, y } = self.point(node);
        [(y, x), (x, y)]
    }
}

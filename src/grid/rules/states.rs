//! The graph of states that rules make of a grid.
//!
//! States are stored in layers, each as long as the grid's array. With a turn cost a layer is the
//! direction of the last move, and an edge is a turn and a move together. With limits on straight
//! runs an edge is a whole run, after which the path must turn. Then only the run's axis matters,
//! so a cell has two states whatever the limits are.

use super::edges::Edges;
use super::{Direction, Directions, Heading, Straight};
use crate::bits::members;
use crate::grid::cells::joins;
use crate::grid::{Grid, GridGraph, Options};
use crate::search::{Cost, Graph, Length, Node};

/// What a state remembers of the way into its cell.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Memory {
    Nothing,
    Direction,
    Axis(Straight),
}

impl Memory {
    pub fn of(options: &Options) -> Self {
        match (options.straight, options.turn_cost) {
            (Some(straight), _) => Self::Axis(straight),
            (None, Some(_)) => Self::Direction,
            (None, None) => Self::Nothing,
        }
    }

    pub fn layers(self) -> u32 {
        match self {
            Self::Nothing => 1,
            Self::Direction => 4,
            Self::Axis(_) => 2,
        }
    }
}

pub(crate) struct States {
    pub memory: Memory,
    pub turn_cost: Cost,
    facing: Option<Direction>,
    /// Given on a grid of heights, and only there.
    pub climb: Option<u32>,
    /// The cells at which a path starts, sorted. A run from one follows no other run.
    starts: Vec<Node>,
    /// The length of a layer.
    sites: Node,
}

impl States {
    /// `None` if the grid's cells and moves say everything.
    pub fn of(grid: &Grid, options: &Options, starts: &[Node]) -> Option<Self> {
        (options.has_headings() || grid.has_heights()).then(|| Self {
            memory: Memory::of(options),
            turn_cost: options.turn_cost.unwrap_or(0).into(),
            facing: options.facing,
            climb: grid.climb(options.climb),
            starts: starts.to_vec(),
            sites: grid.cells.layout.len as Node,
        })
    }

    pub fn heading(&self, state: Node) -> Option<Heading> {
        let layer = self.split(state).0 as usize;
        match self.memory {
            Memory::Nothing => None,
            Memory::Direction => Some(Heading::ALL[layer]),
            Memory::Axis(_) => Some(Heading::ALL[Direction::ALL.len() + layer]),
        }
    }

    /// Whether a path may begin in this layer.
    pub fn starts_in(&self, layer: u32) -> bool {
        self.memory != Memory::Direction || self.facing.is_none_or(|facing| facing as u32 == layer)
    }

    /// The edges out of `state` or, if not `outgoing`, those into it. They come as a list, so that
    /// the loops over a plain grid's edges hold no copy of this code.
    #[inline(never)]
    pub fn edges(&self, graph: &GridGraph, state: Node, outgoing: bool) -> Edges {
        let ((layer, cell), mut edges) = (self.split(state), Edges::default());
        match self.memory {
            _ if graph.grid.cells.is_wall(cell) => {}
            Memory::Axis(straight) => {
                // A run into a state lies along its axis, and one out of it across.
                let (axis, other_layer) = (layer ^ u32::from(outgoing), (1 - layer) * self.sites);
                for direction in [Direction::ALL[axis as usize], Direction::ALL[axis as usize + 2]]
                {
                    if Directions(graph.rules.sides).contains(direction) {
                        self.each_run(graph, cell, direction, straight, outgoing, |end, cost| {
                            edges.push(end + other_layer, cost)
                        });
                    }
                }
            }
            _ => self.add_moves(graph, layer, cell, outgoing, &mut edges),
        }
        edges
    }

    /// A state's layer and cell. With so few layers, comparing is quicker than dividing.
    #[inline]
    fn split(&self, state: Node) -> (u32, Node) {
        let is_past = |layers: u32| u32::from(state >= layers * self.sites);
        let layer = is_past(1) + is_past(2) + is_past(3);
        (layer, state - layer * self.sites)
    }

    /// The edges that are one move each, with any turn before it.
    fn add_moves(
        &self,
        graph: &GridGraph,
        layer: u32,
        cell: Node,
        outgoing: bool,
        edges: &mut Edges,
    ) {
        let ((neighbours, open), own) =
            (graph.neighbours(cell, outgoing), Direction::ALL[layer as usize]);
        let turn_cost_at =
            |cell| if self.facing.is_none() && self.is_start(cell) { 0 } else { self.turn_cost };
        let turn_cost_here = turn_cost_at(cell);
        for side in members(open.into()) {
            let other = neighbours.as_flattened()[side];
            let Some(price) = self.price(graph, cell, other, outgoing) else { continue };
            let cost = price * graph.length(side);
            let mut add = |heading: Direction, turn_cost: Cost| {
                let turning = Cost::from(own.turns_to(heading)) * turn_cost;
                edges.push(other + heading as Node * self.sites, cost + turning);
            };
            if self.memory == Memory::Nothing {
                edges.push(other, cost);
            } else if outgoing {
                add(Direction::ALL[side], turn_cost_here);
            } else if Direction::ALL[side] == own.opposite() {
                let turn_cost = turn_cost_at(other);
                Direction::ALL.into_iter().for_each(|heading| add(heading, turn_cost));
            }
        }
    }

    /// Visits the far end and the cost of each run that goes in `direction` from `cell` or, if not
    /// `outgoing`, to it.
    fn each_run(
        &self,
        graph: &GridGraph,
        cell: Node,
        direction: Direction,
        straight: Straight,
        outgoing: bool,
        mut visit: impl FnMut(Node, Cost),
    ) {
        let cells = &*graph.grid.cells;
        let side = if outgoing { direction } else { direction.opposite() };
        let (mut at, mut cost, turn_here) = (cell, 0, self.turn_before(cell, direction));
        for length in 1..=straight.max {
            let next = cells.layout.sides(at)[side as usize];
            let is_open = joins(cells.terrain[at as usize], cells.terrain[next as usize]);
            let Some(price) = self.price(graph, at, next, outgoing).filter(|_| is_open) else {
                return;
            };
            (at, cost) = (next, cost + price);
            if length >= straight.min {
                visit(
                    at,
                    cost + if outgoing { turn_here } else { self.turn_before(at, direction) },
                );
            }
        }
    }

    /// The cells that the edge from one state to another passes over, with the cost up to each.
    pub fn crossed(&self, graph: &GridGraph, from: Node, to: Node) -> Vec<(Node, Length)> {
        let Memory::Axis(_) = self.memory else { return Vec::new() };
        let (first, last) = (graph.place(from), graph.place(to));
        let direction = match (first.y == last.y, first.x < last.x || first.y < last.y) {
            (true, false) => Direction::Left,
            (false, false) => Direction::Up,
            (true, true) => Direction::Right,
            (false, true) => Direction::Down,
        };
        let max = (first.x.abs_diff(last.x) + first.y.abs_diff(last.y)).saturating_sub(1);
        let (mut cells, inner) = (Vec::new(), Straight { min: 1, max });
        self.each_run(graph, self.split(from).1, direction, inner, true, |cell, cost| {
            cells.push((cell + direction.axis() * self.sites, cost as Length));
        });
        cells
    }

    fn is_start(&self, cell: Node) -> bool {
        self.starts.binary_search(&cell).is_ok()
    }

    /// What it costs to turn to `direction` for a run from `cell`. A path that comes back to a start
    /// has turned at least as often as one that sets out from it, so the two may share their edges.
    fn turn_before(&self, cell: Node, direction: Direction) -> Cost {
        if self.turn_cost == 0 || !self.is_start(cell) {
            return self.turn_cost;
        }
        self.turn_cost * Cost::from(self.facing.map_or(0, |facing| facing.turns_to(direction)))
    }

    /// The cost of the move from `cell` to `other` or, if not `outgoing`, back. `None` if too steep.
    #[inline]
    fn price(&self, graph: &GridGraph, cell: Node, other: Node, outgoing: bool) -> Option<Cost> {
        let (from, to) = if outgoing { (cell, other) } else { (other, cell) };
        let cells = &*graph.grid.cells;
        match self.climb {
            Some(climb) => (cells.cost(to).saturating_sub(cells.cost(from)) <= climb).then_some(1),
            None => Some(cells.cost(if graph.rules.pays_on_exit { from } else { to }).into()),
        }
    }
}

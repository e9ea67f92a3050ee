//! A grid under rules as the judge of logs sees it. A node is as much of a state as the lines show.
//!
//! Right programs differ in their states. Some take the middle of a run and some only its end; some
//! turn on the spot and some as they move. So a node has a least distance that any could print, and
//! a greatest that its best line may have.

use super::super::world::estimates;
use crate::grid::Direction;
use crate::grid::debug::walker::{Pose, Until, Walked, Walker};
use crate::search::{Graph, NEVER, Node};
use crate::trace::judge::{ESTIMATES, Judgement, Row, Taken, Tolerance, World};
use std::rc::Rc;

#[derive(Clone, Copy)]
pub(super) struct Line {
    pub row: Row,
    pub cell: Node,
    pub distance: f64,
    pub direction: Option<Direction>,
    pub run: Option<u32>,
}

impl Line {
    /// Whether it has paid for no more than its own cell.
    pub fn is_free(&self, walker: &Walker) -> bool {
        self.distance <= walker.graph.price(self.cell).into()
    }
}

/// How much of its state a line shows.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Detail {
    Cell,
    Axis,
    Direction,
    Run,
}

pub(super) struct Truth {
    pub walker: Walker,
    pub walked: Walked,
}

impl Truth {
    pub fn new(walker: Walker, until: Until) -> Rc<Self> {
        Rc::new(Self { walked: walker.walk(until), walker })
    }

    pub fn distance(&self, state: u32) -> Option<f64> {
        self.walker.distance(&self.walked, state)
    }

    pub fn best(&self) -> Option<f64> {
        self.distance(self.walked.end?)
    }

    /// Judges `lines`. A parent is looked for up to `reach` cells away, and for 0 not at all.
    pub fn judge(self: &Rc<Self>, lines: &[Line], detail: Detail, reach: u32) -> Judgement<Ruled> {
        let world = Ruled::new(self.clone(), detail, reach);
        let log =
            lines.iter().map(|line| Taken { node: world.node_of(line), distance: line.distance });
        let (log, distances) = (log.collect(), lines.iter().map(|line| line.distance));
        let tolerance = Tolerance::of(distances, self.walker.graph.unit());
        let mut judgement = Judgement::new(world, log, tolerance);
        // A log of what is queued, or of a queue that corrects itself, is out of order, and ends with
        // some states too far. That is no fault unless the goal is among them.
        let at_goal = lines.iter().filter(|line| self.walker.is_goal(line.cell));
        let least = at_goal.map(|line| line.distance).reduce(f64::min);
        if least.is_none_or(|least| Some(least) <= self.best())
            && judgement.is_only_too_far()
            && !judgement.is_in_order()
        {
            judgement.forgive();
        }
        judgement
    }
}

/// One way into a cell.
pub(super) struct Approach {
    pub from: Node,
    /// `None` for a turn on the spot.
    pub way: Option<Direction>,
    pub cells: u32,
    pub cost: f64,
}

/// Visits the turns on a cell, and the straight moves into it of up to `reach` cells, after any turn.
/// No other rule is kept, since a wrong program has parents too.
#[inline]
pub(super) fn approaches(
    walker: &Walker,
    cell: Node,
    reach: u32,
    is_wanted: impl Fn(Direction) -> bool,
    mut visit: impl FnMut(Approach),
) {
    let (grid, turn) = (&walker.grid().cells, f64::from(walker.options.turn_cost.unwrap_or(0)));
    let mut after_turns = |from, way, cells, cost: f64| {
        for turns in u8::from(cells == 0)..if turn > 0.0 { 3 } else { 1 } {
            visit(Approach { from, way, cells, cost: cost + f64::from(turns) * turn });
        }
    };
    after_turns(cell, None, 0, 0.0);
    for way in Direction::ALL.into_iter().filter(|&way| is_wanted(way)) {
        let (mut at, mut cost) = (cell, 0.0);
        for cells in 1..=reach {
            cost += f64::from(walker.graph.price(at));
            at = grid.layout.sides(at)[way.opposite() as usize];
            if grid.is_wall(at) {
                break;
            }
            after_turns(at, Some(way), cells, cost);
        }
    }
}

/// Its nodes are numbered as the walker's states are. One more layer has the lines that show too
/// little, and those of a start, of which programs say different things.
pub(super) struct Ruled {
    truth: Rc<Truth>,
    pub detail: Detail,
    reach: u32,
    /// By node: its nearest state, and its nearest at which a run may end.
    nearest: Vec<[u32; 2]>,
}

impl Ruled {
    fn new(truth: Rc<Truth>, detail: Detail, reach: u32) -> Self {
        let walker = &truth.walker;
        let layers = [1, 2, 4, 4 * (walker.runs.max + 1)][detail as usize];
        let nearest = vec![[NEVER; 2]; (layers * walker.sites()) as usize];
        let mut world = Self { truth: truth.clone(), detail, reach, nearest };
        for &state in truth.walked.order.iter().rev() {
            let pose = walker.pose(state);
            let node = world.node(pose) as usize;
            let [any, whole] = &mut world.nearest[node];
            *any = state;
            *whole = if detail == Detail::Run || walker.ends_run(pose) { state } else { *whole };
        }
        world
    }

    fn node(&self, Pose { cell, direction, run }: Pose) -> Node {
        let (direction, run) = match self.detail {
            Detail::Cell => return cell,
            Detail::Axis => (Direction::ALL[direction.axis() as usize], 0),
            Detail::Direction => (direction, 0),
            Detail::Run => (direction, run),
        };
        self.truth.walker.state(Pose { cell, direction, run })
    }

    fn node_of(&self, &Line { cell, direction, run, .. }: &Line) -> Node {
        let shown = direction.zip(run.or((self.detail != Detail::Run).then_some(0)));
        match shown.filter(|_| !self.truth.walker.is_start(cell)) {
            _ if self.detail == Detail::Cell => cell,
            Some((direction, run)) => self.node(Pose { cell, direction, run }),
            None => self.nearest.len() as Node + cell,
        }
    }

    /// The nodes of a cell.
    fn nodes(&self, cell: Node) -> impl Iterator<Item = Node> {
        (cell..self.node_count() as Node).step_by(self.truth.walker.sites() as usize)
    }

    /// What a node shows of its state, if that is more than its cell.
    fn pose(&self, node: Node) -> Option<Pose> {
        let is_shown = self.detail != Detail::Cell && (node as usize) < self.nearest.len();
        is_shown.then(|| self.truth.walker.pose(node))
    }

    /// The state whose distance a wrong line should have, or [`NEVER`].
    pub fn true_state(&self, node: Node, is_too_far: bool) -> u32 {
        self.nearest[node as usize][usize::from(is_too_far)]
    }
}

impl World for Ruled {
    fn node_count(&self) -> usize {
        let last_layer = if self.detail == Detail::Cell { 0 } else { self.truth.walker.sites() };
        self.nearest.len() + last_layer as usize
    }

    fn first_distance(&self, node: Node) -> Option<f64> {
        let walker = &self.truth.walker;
        let cell = Some(walker.graph.cell(node)).filter(|&cell| walker.is_start(cell))?;
        Some(walker.measure(walker.sources(cell).next()?.1))
    }

    /// The least of any state of the node's cell.
    fn true_distance(&self, node: Node) -> Option<f64> {
        let nodes = self.nodes(self.truth.walker.graph.cell(node));
        let states = nodes.filter_map(|node| self.nearest.get(node as usize));
        states.filter_map(|&[any, _]| self.truth.distance(any)).reduce(f64::min)
    }

    fn expected(&self, Taken { node, distance }: Taken) -> Option<f64> {
        let Some(states) = self.nearest.get(node as usize) else { return Some(distance) };
        let [mut least, most] = states.map(|state| self.truth.distance(state));
        if let Some((turn, pose)) = self.truth.walker.options.turn_cost.zip(self.pose(node)) {
            let turned = |direction: Direction| {
                let [before, _] = self.nearest[self.node(Pose { direction, ..pose }) as usize];
                Some(
                    self.truth.distance(before)?
                        + f64::from(turn * direction.turns_to(pose.direction)),
                )
            };
            least = Direction::ALL.into_iter().filter_map(turned).chain(least).reduce(f64::min);
        }
        Some(distance.min(most.unwrap_or(distance)).max(least?))
    }

    /// A program may stop at the goal, and so never find what is truly beyond it.
    fn may_stay_too_far(&self, node: Node) -> bool {
        let (truth, most) = (&self.truth, self.truth.distance(self.true_state(node, true)));
        truth.best().is_some_and(|best| most >= Some(best))
            && !truth.walker.is_goal(truth.walker.graph.cell(node))
    }

    fn edges_to(&self, node: Node, mut visit: impl FnMut(Node, f64)) {
        if self.reach == 0 {
            return;
        }
        let (walker, pose) = (&self.truth.walker, self.pose(node));
        let is_wanted =
            |direction| pose.is_none_or(|pose| self.node(Pose { direction, ..pose }) == node);
        approaches(
            walker,
            walker.graph.cell(node),
            self.reach,
            is_wanted,
            |Approach { from, cells, cost, .. }| {
                match pose {
                    // The move goes on with a run that has begun.
                    Some(pose) if (1..pose.run).contains(&cells) => {
                        visit(self.node(Pose { cell: from, run: pose.run - cells, ..pose }), cost);
                    }
                    _ => self.nodes(from).for_each(|source| visit(source, cost)),
                }
            },
        );
    }

    fn is_legal(&self, from: Node, to: Node) -> bool {
        let Some((from, to)) = self.pose(from).zip(self.pose(to)) else { return true };
        match from.direction.turns_to(to.direction) {
            0 => self.reach == 1 && (self.detail != Detail::Run || to.run > from.run),
            turns => turns == 1 && self.truth.walker.ends_run(from),
        }
    }

    fn estimates(&self, node: Node) -> [f64; ESTIMATES] {
        let walker = &self.truth.walker;
        let (grid, goal) = (walker.grid(), walker.point(walker.goals[0]));
        let least = if grid.has_heights() { 1 } else { grid.cost_range().0.max(1) };
        estimates(walker.point(node), goal, walker.options.moves.unwrap_or(grid.moves()))
            .map(|length| length * f64::from(least))
    }
}

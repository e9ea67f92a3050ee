//! A board as a graph over (city, tickets used).

use super::{Board, Mode, Objective, Train};
use crate::network::Adjacency;
use crate::search::{Cost, Graph, Node};
use serde::Serialize;
use std::sync::{Arc, LazyLock};

/// The cost of one turn. It makes the expected turns exact for roads of up to nine steps.
const TURN: Cost = 6_u64.pow(8);

/// A city, reached with some number of tickets.
#[derive(Clone, Copy, Debug, Eq, PartialEq, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
pub struct Stop {
    /// An index into [`Board::cities`].
    pub city: usize,
    /// The tickets used on the way.
    pub tickets: usize,
}

/// A road or train.
#[derive(Clone, Copy)]
pub(crate) struct Link {
    pub by: Mode,
    pub steps: u32,
    pub cost: Cost,
}

/// One copy of the board's roads for each number of tickets used. A train leads to the next copy.
#[derive(Clone)]
pub struct Network {
    links: Arc<Adjacency<Link>>,
    /// `None` if tickets are not counted, and trains stay in the one copy.
    tickets: Option<u32>,
    unit: Cost,
}

/// The mean number of rolls of a die that cover `steps`.
fn expected_turns(steps: u32) -> f64 {
    /// By now each further step adds one over the mean roll, to within rounding.
    const SETTLED: usize = 128;
    static TABLE: LazyLock<Vec<f64>> = LazyLock::new(|| {
        let mut table = vec![0.0];
        for steps in 1..=SETTLED {
            table.push(1.0 + table[steps.saturating_sub(6)..].iter().sum::<f64>() / 6.0);
        }
        table
    });
    let tabled = SETTLED.min(steps as usize);
    TABLE[tabled] + (steps as usize - tabled) as f64 / 3.5
}

impl Network {
    pub(super) fn ticketed(board: &Board, objective: Objective, tickets: u32) -> Self {
        let unit = if objective == Objective::Turns { TURN } else { 1 };
        Self::new(board, Some(objective), board.trains(), Some(tickets), unit)
    }

    /// `trains` are free of tickets, but routes of equal cost still prefer fewer rides.
    /// Without an objective there are no roads.
    pub(super) fn ticketless(
        board: &Board,
        objective: Option<Objective>,
        trains: &[Train],
    ) -> Self {
        Self::new(board, objective, trains, None, TURN)
    }

    fn new(
        board: &Board,
        objective: Option<Objective>,
        trains: &[Train],
        tickets: Option<u32>,
        unit: Cost,
    ) -> Self {
        let mut links = Vec::new();
        let mut join = |from: usize, to: usize, by, steps, cost| {
            links.push((from as Node, to as Node, Link { by, steps, cost }));
        };
        for road in board.roads() {
            let cost = match objective {
                Some(Objective::Steps) => Cost::from(road.steps) * unit,
                Some(Objective::Turns) => {
                    (expected_turns(road.steps) * unit as f64).round() as Cost
                }
                None => break,
            };
            join(road.from, road.to, Mode::Road, road.steps, cost);
            join(road.to, road.from, Mode::Road, road.steps, cost);
        }
        for train in trains {
            join(train.from, train.to, Mode::Train, 1, unit);
        }
        let links = Arc::new(Adjacency::new(board.cities().len(), links.iter().copied()));
        Self { links, tickets, unit }
    }

    /// The most tickets that a stop can have counted against it.
    pub(super) fn tickets(&self) -> usize {
        self.tickets.unwrap_or(0) as usize
    }

    pub(super) fn city_count(&self) -> usize {
        self.links.node_count()
    }

    pub(crate) fn node(&self, stop: Stop) -> Node {
        (stop.tickets * self.city_count() + stop.city) as Node
    }

    /// A cost in steps or turns.
    pub(super) fn measure(&self, cost: Cost) -> f64 {
        cost as f64 / self.unit as f64
    }

    /// The best way between two stops that follow each other on a route.
    pub(crate) fn link(&self, from: Stop, to: Stop) -> Link {
        self.find_link(from, to).expect("the stops are neighbours")
    }

    pub(super) fn find_link(&self, from: Stop, to: Stop) -> Option<Link> {
        let joins = |(city, link): &&(Node, Link)| {
            *city as usize == to.city && from.tickets + self.fare(link) == to.tickets
        };
        let links = self.links.outgoing(from.city as Node).iter().filter(joins);
        links.map(|&(_, link)| link).min_by_key(|link| self.weight(link))
    }

    fn fare(&self, link: &Link) -> usize {
        usize::from(link.by == Mode::Train && self.tickets.is_some())
    }

    fn weight(&self, link: &Link) -> Cost {
        link.cost + Cost::from(link.by == Mode::Train && self.tickets.is_none())
    }
}

impl Graph for Network {
    type Place = Stop;

    fn node_count(&self) -> usize {
        self.city_count() * (self.tickets() + 1)
    }

    fn place(&self, node: Node) -> Stop {
        Stop { city: node as usize % self.city_count(), tickets: node as usize / self.city_count() }
    }

    fn edges_from(&self, node: Node, mut visit: impl FnMut(Node, Cost)) {
        let from = self.place(node);
        for (city, link) in self.links.outgoing(from.city as Node) {
            let tickets = from.tickets + self.fare(link);
            if tickets <= self.tickets() {
                visit(self.node(Stop { city: *city as usize, tickets }), self.weight(link));
            }
        }
    }

    fn edges_to(&self, node: Node, mut visit: impl FnMut(Node, Cost)) {
        let to = self.place(node);
        for (city, link) in self.links.incoming(to.city as Node) {
            if let Some(tickets) = to.tickets.checked_sub(self.fare(link)) {
                visit(self.node(Stop { city: *city as usize, tickets }), self.weight(link));
            }
        }
    }

    fn unit(&self) -> Cost {
        self.unit
    }
}

//! The cheapest way between two cities for each number of tickets, searched once and kept.

use super::ordering::{Fares, LANES, UNREACHABLE};
use super::{Board, Mode, Move, Network, Stop, Waypoint};
use crate::search::{Cost, Graph, Query, Run, Search};
use crate::trace::Trace;
use std::sync::OnceLock;

/// A search from one city to everywhere.
struct LegsFrom {
    run: Run<Network>,
    fares: Vec<Fares>,
}

pub(super) struct DistanceTable {
    pub network: Network,
    by_city: Vec<OnceLock<Box<LegsFrom>>>,
}

/// The fewest tickets that give the same fare as `budget` does.
pub(super) fn tickets_spent(fares: &Fares, budget: usize) -> usize {
    fares.iter().take_while(|&&fare| fare != fares[budget]).count()
}

impl DistanceTable {
    pub fn new(network: Network) -> Self {
        Self { by_city: (0..network.city_count()).map(|_| OnceLock::new()).collect(), network }
    }

    fn legs_from(&self, from: usize) -> &LegsFrom {
        self.by_city[from].get_or_init(|| {
            let start = self.network.node(Stop { city: from, tickets: 0 });
            let run = Search::new(Query::everything(self.network.clone(), start)).finish();
            let mut fares = vec![[UNREACHABLE; LANES]; self.network.city_count()];
            for step in 0..run.len() {
                let (node, distance) = run.expansion(step);
                let Stop { city, tickets } = self.network.place(node);
                // Tickets need not all be spent.
                fares[city][tickets..]
                    .iter_mut()
                    .for_each(|fare| *fare = (distance as Cost).min(*fare));
            }
            Box::new(LegsFrom { run, fares })
        })
    }

    pub fn run(&self, from: usize) -> &Run<Network> {
        &self.legs_from(from).run
    }

    pub fn leg(&self, from: usize, to: usize) -> Fares {
        self.legs_from(from).fares[to]
    }

    /// The stops of the cheapest leg within `budget` more tickets, which must exist.
    pub fn route(&self, from: Stop, to: usize, budget: usize) -> Vec<Stop> {
        let (run, tickets) = (self.run(from.city), tickets_spent(&self.leg(from.city, to), budget));
        let route = run.trace().route(self.network.node(Stop { city: to, tickets }), run.len());
        let stops = route.into_iter().map(|node| self.network.place(node));
        stops.map(|stop| Stop { tickets: from.tickets + stop.tickets, ..stop }).collect()
    }

    /// The moves between `stops`, for a player who sets off with `tickets`.
    pub fn moves(&self, board: &Board, stops: &[Stop], tickets: u32) -> Vec<Move> {
        let (mut total, mut tickets_left): (Cost, _) = (0, tickets as i32);
        let name = |stop: Stop| board.name_of(stop.city);
        let describe = |pair: &[Stop]| {
            let link = self.network.link(pair[0], pair[1]);
            total += link.cost;
            tickets_left -= i32::from(link.by == Mode::Train);
            let (from, to, total) = (name(pair[0]), name(pair[1]), self.network.measure(total));
            Move { from, to, by: link.by, steps: link.steps, total, tickets_left }
        };
        stops.windows(2).map(describe).collect()
    }

    pub fn waypoints(&self, stops: &[Stop]) -> Vec<Waypoint> {
        let arrivals = stops.windows(2).map(|pair| Some(self.network.link(pair[0], pair[1]).by));
        let arrivals = [None].into_iter().chain(arrivals);
        stops.iter().zip(arrivals).map(|(stop, by)| Waypoint { city: stop.city, by }).collect()
    }
}

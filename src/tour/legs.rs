//! The cheapest way between two cities for each number of tickets, searched once and kept.

use super::ordering::{Fares, LANES, UNREACHABLE};
use super::{Network, Stop};
use crate::search::{Query, Run, Search};
use std::sync::OnceLock;

/// A search from one city to everywhere.
struct Spread {
    run: Run<Network>,
    fares: Vec<Fares>,
}

pub(super) struct Atlas {
    pub network: Network,
    spreads: Vec<OnceLock<Box<Spread>>>,
}

impl Atlas {
    pub fn new(network: Network) -> Self {
        Self { spreads: (0..network.city_count()).map(|_| OnceLock::new()).collect(), network }
    }

    fn spread(&self, from: usize) -> &Spread {
        self.spreads[from].get_or_init(|| {
            let start = self.network.node(Stop { city: from, tickets: 0 });
            let run = Search::new(Query::everything(self.network.clone(), start)).finish();
            let mut fares = vec![[UNREACHABLE; LANES]; self.network.city_count()];
            for step in 0..run.len() {
                let Stop { city, tickets } = run.query.place(run.node_of(step));
                // Tickets need not all be spent.
                fares[city][tickets..]
                    .iter_mut()
                    .for_each(|fare| *fare = run.distance_of(step).min(*fare));
            }
            Box::new(Spread { run, fares })
        })
    }

    pub fn run(&self, from: usize) -> &Run<Network> {
        &self.spread(from).run
    }

    pub fn leg(&self, from: usize, to: usize) -> Fares {
        self.spread(from).fares[to]
    }

    /// The stops of the cheapest leg within `tickets`, which must exist.
    pub fn route(&self, from: usize, to: usize, tickets: usize) -> Vec<Stop> {
        let (run, fares) = (self.run(from), self.leg(from, to));
        let tickets = fares.iter().take_while(|&&fare| fare != fares[tickets]).count();
        let route = run.route_to(self.network.node(Stop { city: to, tickets }), run.len());
        route.into_iter().map(|node| run.query.place(node)).collect()
    }
}

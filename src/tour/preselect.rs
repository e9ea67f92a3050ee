//! The published shortcut: choose some trains first, then treat them as roads.
//!
//! It takes every train-only route of one ride between two cards, then every route of two, and
//! so on until the rides add up to the tickets. Nothing counts the tickets that the result spends.

use super::legs::DistanceTable;
use super::ordering::UNREACHABLE;
use super::{Board, Network, Stop, Terms, Train};

pub(super) fn distance_table(board: &Board, cards: &[usize], terms: Terms) -> DistanceTable {
    let rails = DistanceTable::new(Network::ticketless(board, None, board.trains()));
    let pairs = cards.iter().flat_map(|&from| cards.iter().map(move |&to| (from, to)));
    let joined = pairs.filter(|&(from, to)| from != to && rails.leg(from, to)[0] != UNREACHABLE);
    let route = |(city, to)| rails.route(Stop { city, tickets: 0 }, to, 0);
    let routes: Vec<Vec<Stop>> = joined.map(route).collect();

    let (mut trains, mut rides) = (Vec::new(), 0);
    for length in 1..board.cities().len() {
        if rides >= terms.tickets as usize {
            break;
        }
        for ride in routes
            .iter()
            .filter(|route| route.len() == length + 1)
            .flat_map(|route| route.windows(2))
        {
            let train = Train { from: ride[0].city, to: ride[1].city };
            trains.extend((!trains.contains(&train)).then_some(train));
            rides += 1;
        }
    }
    DistanceTable::new(Network::ticketless(board, Some(terms.objective), &trains))
}

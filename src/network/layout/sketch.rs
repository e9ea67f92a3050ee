//! A large graph in linear time, by its distances from four far-apart pivots.
//!
//! Each axis is the difference between a node's distances from two opposite pivots, as in Harel and
//! Koren's high-dimensional embedding. Pieces that no edge joins stand on shelves.

use super::{EDGE_LENGTH, Position, bounds, spacing};
use crate::network::Graph;
use crate::network::hops::{Neighbours, UNREACHED};
use crate::search::Node;
use oorandom::Rand32;

pub(super) fn arrange(graph: &Graph, given: &[Option<Position>]) -> Vec<Position> {
    let mut places = vec![[0.0; 2]; graph.node_count()];
    if given.iter().any(Option::is_some) {
        around_given(graph, given, &mut places);
    } else {
        on_shelves(graph, &mut places);
    }
    places
}

fn jitter(random: &mut Rand32, at: Position, reach: f64) -> Position {
    at.map(|coordinate| coordinate + reach * (f64::from(random.rand_float()) - 0.5))
}

/// Each node that has no coordinates goes beside a neighbour that is placed, or else in a corner.
fn around_given(graph: &Graph, given: &[Option<Position>], places: &mut [Position]) {
    let (unit, mut random) = (spacing(graph, |node| given[node as usize]), Rand32::new(1));
    let (corner, mut placed) = (bounds(given.iter().flatten()).0, given.to_vec());
    let mut queue: std::collections::VecDeque<Node> =
        graph.nodes().filter(|&node| given[node as usize].is_some()).collect();
    let neighbours = Neighbours::new(graph);
    while let Some(node) = queue.pop_front() {
        for next in neighbours.of(node) {
            if placed[next as usize].is_none() {
                placed[next as usize] =
                    placed[node as usize].map(|at| jitter(&mut random, at, 2.0 * unit));
                queue.push_back(next);
            }
        }
    }
    for (place, found) in places.iter_mut().zip(placed) {
        *place = found.unwrap_or_else(|| jitter(&mut random, corner, 8.0 * unit));
    }
}

fn on_shelves(graph: &Graph, places: &mut [Position]) {
    let mut hops = [(); 5].map(|()| vec![UNREACHED; places.len()]);
    let (shelf_width, mut random) = (2.0 * (places.len() as f64).sqrt(), Rand32::new(1));
    let ([mut left, mut top], mut bottom) = ([0.0; 2], 0.0_f64);
    let [seen, west, east, north, south] = &mut hops;
    let neighbours = Neighbours::new(graph);
    for first in graph.nodes() {
        if seen[first as usize] != UNREACHED {
            continue;
        }
        let piece = neighbours.flood(first, seen);
        let last = |order: Vec<Node>| order[order.len() - 1];
        neighbours.flood(last(neighbours.flood(piece[piece.len() - 1], west)), east);
        let remoteness = |&&node: &&Node| west[node as usize].min(east[node as usize]);
        let between = piece.iter().max_by_key(remoteness).copied().unwrap_or(first);
        neighbours.flood(last(neighbours.flood(between, north)), south);
        // Where many nodes have the same distances, they need room to stand apart.
        let crowding = (piece.len() as f64).sqrt()
            / f64::from(piece.iter().map(|&node| west[node as usize]).max().unwrap_or(0) + 1);
        for node in piece.iter().map(|&node| node as usize) {
            let at = [(west[node], east[node]), (north[node], south[node])]
                .map(|(a, b)| (f64::from(a) - f64::from(b)) / 2.0);
            places[node] =
                jitter(&mut random, at, 0.7).map(|coordinate| coordinate * crowding.max(1.0));
        }
        let (low, high) = bounds(piece.iter().map(|&node| places[node as usize]));
        if left > shelf_width {
            (left, top) = (0.0, bottom);
        }
        for &node in &piece {
            let [x, y] = places[node as usize];
            places[node as usize] =
                [x - low[0] + left, y - low[1] + top].map(|coordinate| coordinate * EDGE_LENGTH);
        }
        (left, bottom) = (left + high[0] - low[0] + 1.0, bottom.max(top + high[1] - low[1] + 1.0));
    }
}

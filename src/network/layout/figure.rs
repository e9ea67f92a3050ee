//! A small graph as a textbook would draw it.
//!
//! A new graph gets the tidiest of several [stress](super::stress) layouts, turned so that it reads
//! from its start on the left. An edited one starts where it was, and is eased by stress
//! majorisation (Gansner, Koren and North) with each old node tied to its old place.

use super::{EDGE_LENGTH, Layout, Position, Spring, apart, spacing, spread_out};
use crate::network::Graph;
use crate::network::hops::{Neighbours, UNREACHED};
use crate::search::Node;
use std::f64::consts::TAU;

pub(super) const MOST_NODES: usize = 200;

/// How many neighbours' pull it takes to match a node's tie to its old place.
const TIE: f64 = 3.0;

/// The distance wanted between each pair of nodes, in edges.
fn wanted(graph: &Graph) -> Vec<Vec<f64>> {
    let neighbours = Neighbours::new(graph);
    let row = |node| {
        let mut hops = vec![UNREACHED; graph.node_count()];
        neighbours.flood(node, &mut hops);
        hops
    };
    let rows: Vec<Vec<u32>> = graph.nodes().map(row).collect();
    let widest =
        rows.iter().flatten().copied().filter(|&hops| hops != UNREACHED).max().unwrap_or(0);
    let gap = (0.5 * f64::from(widest) + 1.0).max(0.5 * (rows.len() as f64).sqrt());
    rows.iter()
        .map(|row| {
            row.iter().map(|&hops| if hops == UNREACHED { gap } else { hops.into() }).collect()
        })
        .collect()
}

pub(super) fn arrange(
    graph: &Graph,
    given: &[Option<Position>],
    previous: Option<&Layout>,
) -> Vec<Position> {
    let (wanted, mut places) = (wanted(graph), given.to_vec());
    if let Some(previous) = previous {
        let (before, neighbours) = (previous.graph(), Neighbours::new(previous.graph()));
        let old: Vec<Option<Node>> =
            graph.nodes().map(|node| before.node(&graph.name(node)).ok()).collect();
        let was_there = |from: Node, to: Node| {
            old[from as usize]
                .zip(old[to as usize])
                .map(|(from, to)| neighbours.of(from).any(|other| other == to))
        };
        let count =
            |state| graph.edges().filter(|edge| was_there(edge.from, edge.to) == state).count();
        let (kept, edges) = (count(Some(true)), graph.edges().len());
        let is_same_frame = before.is_in_degrees() == graph.is_in_degrees();
        if is_same_frame
            && (3 * kept >= 2 * edges || (kept + 1 >= edges && old.iter().any(Option::is_some)))
        {
            places.iter_mut().zip(&old).for_each(|(place, old)| {
                *place = place.or(old.map(|old| previous.positions[old as usize]))
            });
            if let Some(unchanged) =
                places.iter().copied().collect::<Option<_>>().filter(|_| kept == edges)
            {
                return unchanged;
            }
        }
    }
    if places.iter().all(Option::is_none) {
        afresh(graph, &wanted)
    } else {
        eased(graph, &wanted, given, &places)
    }
}

fn afresh(graph: &Graph, wanted: &[Vec<f64>]) -> Vec<Position> {
    let count = wanted.len();
    let springs: Vec<Spring> =
        (0..count).flat_map(|a| (0..a).map(move |b| (a, b, wanted[a][b]))).collect();
    let longest = springs.iter().map(|spring| spring.2).fold(1.0, f64::max);
    let tries = if count <= 40 && graph.edges().len() <= 200 { 24 } else { 1 };
    let scored = (0..tries).map(|seed| spread_out(count, &springs, longest, seed)).map(|places| {
        let stress: f64 = springs
            .iter()
            .map(|&(a, b, wanted)| (apart(places[a], places[b]) / wanted - 1.0).powi(2))
            .sum();
        (stress + if tries > 1 { clutter(graph, &places) } else { 0.0 }, places)
    });
    let places =
        scored.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, places)| places).unwrap_or_default();
    let mut places = upright(&places, graph.start() as usize);
    clear_edges(graph, &mut places, &vec![None; count], EDGE_LENGTH);
    places
}

/// A penalty for edges that cross, and for edges that run through other nodes.
fn clutter(graph: &Graph, places: &[Position]) -> f64 {
    let side = |[a, b]: [Position; 2], c: Position| {
        (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0])
    };
    let straddles = |line, [c, d]: [Position; 2]| side(line, c) * side(line, d) < -1e-9;
    let grazes = |[a, b]: [Position; 2], c| {
        c != a && c != b && apart(a, c) + apart(c, b) < 1.08 * apart(a, b)
    };
    let lines: Vec<[Position; 2]> =
        graph.edges().map(|edge| [edge.from, edge.to].map(|node| places[node as usize])).collect();
    let penalty = |&line: &[Position; 2]| {
        let crossings =
            lines.iter().filter(|&&other| straddles(line, other) && straddles(other, line));
        crossings.count() + 4 * places.iter().filter(|&&place| grazes(line, place)).count()
    };
    lines.iter().map(penalty).sum::<usize>() as f64 / 2.0
}

/// Turns the longest axis level, with `start` on the left and the node after it above.
fn upright(places: &[Position], start: usize) -> Vec<Position> {
    let centre =
        [0, 1].map(|axis| places.iter().map(|at| at[axis]).sum::<f64>() / places.len() as f64);
    let moment = |a: usize, b: usize| {
        places.iter().map(|at| (at[a] - centre[a]) * (at[b] - centre[b])).sum::<f64>()
    };
    let (sine, cosine) = ((2.0 * moment(0, 1)).atan2(moment(0, 0) - moment(1, 1)) / 2.0).sin_cos();
    let turned = |at: &Position| {
        let [x, y] = [0, 1].map(|axis| (at[axis] - centre[axis]) * EDGE_LENGTH);
        [x * cosine + y * sine, y * cosine - x * sine]
    };
    let flips = [turned(&places[start])[0], turned(&places[(start + 1) % places.len()])[1]]
        .map(|side| -side.signum());
    places
        .iter()
        .map(turned)
        .map(|[x, y]| [(x * flips[0]).round(), (y * flips[1]).round()])
        .collect()
}

fn eased(
    graph: &Graph,
    wanted: &[Vec<f64>],
    given: &[Option<Position>],
    old: &[Option<Position>],
) -> Vec<Position> {
    const DIRECTIONS: u32 = 16;
    const SWEEPS: usize = 30;
    let is_free = given.iter().all(Option::is_none)
        && (0.5..2.0).contains(&(spacing(graph, |node| old[node as usize]) / EDGE_LENGTH));
    let unit = if is_free { EDGE_LENGTH } else { spacing(graph, |node| old[node as usize]) };
    let mut places = old.to_vec();
    // Each new node goes beside the nearest placed one, on the side that strains the least.
    for node in (0..old.len()).filter(|&node| old[node].is_none()) {
        let placed =
            || wanted[node].iter().zip(&places).filter_map(|(&hops, &at)| Some((hops * unit, at?)));
        let Some((reach, [x, y])) = placed().min_by(|a, b| a.0.total_cmp(&b.0)) else { continue };
        let strain = |at: &Position| {
            placed().map(|(wanted, other)| (apart(*at, other) / wanted - 1.0).powi(2)).sum::<f64>()
        };
        // The sides are a little askew, or a path would stay on a line when an edge closes it.
        let angles = (0..DIRECTIONS)
            .map(|side| TAU * f64::from(side) / f64::from(DIRECTIONS) + 0.1 + 0.01 * node as f64);
        let sides = angles.map(|angle| [x + reach * angle.cos(), y + reach * angle.sin()]);
        places[node] = sides.min_by(|a, b| strain(a).total_cmp(&strain(b)));
    }
    let mut places: Vec<Position> = places.into_iter().map(Option::unwrap_or_default).collect();
    for node in (0..SWEEPS).flat_map(|_| 0..old.len()).filter(|&node| given[node].is_none()) {
        let (own, mut total) = (places[node], old[node].map_or(1e-9, |_| TIE));
        let mut sum = old[node].unwrap_or(own).map(|coordinate| coordinate * total);
        for (&hops, &other) in wanted[node].iter().zip(&places).filter(|&(&hops, _)| hops > 0.0) {
            let (pull, stretch) = (hops.powi(-2), hops * unit / apart(own, other).max(unit * 1e-9));
            sum = [0, 1]
                .map(|axis| sum[axis] + pull * (other[axis] + (own[axis] - other[axis]) * stretch));
            total += pull;
        }
        places[node] = sum.map(|coordinate| coordinate / total);
    }
    clear_edges(graph, &mut places, given, unit);
    places
}

/// Steps each node aside from any edge that runs through it.
fn clear_edges(graph: &Graph, places: &mut [Position], given: &[Option<Position>], unit: f64) {
    let clearance = 0.3 * unit;
    for edge in graph.edges().take(2 * MOST_NODES) {
        let [a, b] = [edge.from, edge.to].map(|node| places[node as usize]);
        let length = apart(a, b);
        let along = [0, 1].map(|axis| (b[axis] - a[axis]) / length);
        for (at, _) in places.iter_mut().zip(given).filter(|(_, given)| given.is_none()) {
            let [x, y] = [at[0] - a[0], at[1] - a[1]];
            let (ahead, aside) = (x * along[0] + y * along[1], y * along[0] - x * along[1]);
            if (clearance..length - clearance).contains(&ahead) && aside.abs() < clearance / 2.0 {
                let push = clearance.copysign(aside) - aside;
                *at = [at[0] - along[1] * push, at[1] + along[0] * push];
            }
        }
    }
}

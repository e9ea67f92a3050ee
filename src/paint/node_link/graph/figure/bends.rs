//! The course of each link of a figure.

use super::{Figure, Link};
use crate::network::Edge;
use crate::network::layout::apart;
use crate::paint::node_link::curve::Curve;
use crate::paint::node_link::graph::{Subject, links};
use crate::paint::{Spot, between};
use crate::search::Node;
use rustc_hash::FxHashMap;

impl Figure {
    /// Links between the same two nodes fan out, and a lone one goes round any disc in its way.
    pub(super) fn lay_links(&mut self, subject: Subject, edges: Vec<(usize, Edge)>) {
        let edges = if subject.plan.is_map { paired(edges) } else { edges };
        let (pen, rim) = (subject.pen, self.radius * subject.view.ratio);
        let pair = |edge: &Edge| (edge.from.min(edge.to), edge.from.max(edge.to));
        let mut bundles = FxHashMap::<(Node, Node), [f64; 2]>::default();
        edges.iter().for_each(|(_, edge)| bundles.entry(pair(edge)).or_default()[0] += 1.0);
        for &(index, edge) in &edges {
            let [count, laid] = bundles.entry(pair(&edge)).or_default();
            let (count, rank) = (*count, std::mem::replace(laid, *laid + 1.0));
            let (from, to) = (subject.spot(edge.from), subject.spot(edge.to));
            let curve = if edge.from == edge.to {
                let angle = away(subject, edge.from, &edges) + 1.3 * rank;
                let at =
                    |radii: f64, turn: f64| pen.towards(from, radii * self.radius, angle + turn);
                Curve([at(1.0, -0.75), at(4.6, 0.0), at(1.0, 0.75)])
            } else {
                let turn = if edge.from < edge.to { 1.0 } else { -1.0 };
                let spread = (3.2 * rim / apart(from, to)).clamp(0.2, 0.6) * (3.0 / count).min(1.0);
                let is_clear = |bend: &f64| {
                    let mut others =
                        self.discs.iter().filter(|disc| disc.spot != from && disc.spot != to);
                    let samples: Vec<Spot> =
                        Curve::new(from, to, *bend).samples(rim / 2.0).collect();
                    others.all(|disc| samples.iter().all(|&at| apart(at, disc.spot) > 1.2 * rim))
                };
                let bend = match count > 1.0 {
                    true => turn * spread * (rank - (count - 1.0) / 2.0),
                    false if subject.plan.is_map => 0.0,
                    false => {
                        [0.0, 0.16, -0.16, 0.32, -0.32].into_iter().find(is_clear).unwrap_or(0.0)
                    }
                };
                let control = Curve::new(from, to, bend).0[1];
                let on_rim = |node: Node, end| {
                    let rim =
                        self.disc_of(node).map_or(rim, |disc| disc.radius * subject.view.ratio);
                    between(end, control, (rim / apart(end, control)).min(0.9))
                };
                Curve([on_rim(edge.from, from), control, on_rim(edge.to, to)])
            };
            self.links.push(Link { index, edge, curve, label: None });
        }
    }
}

/// Makes one two-way edge of each one-way edge and its like in the other direction.
fn paired(edges: Vec<(usize, Edge)>) -> Vec<(usize, Edge)> {
    let mut streets = Vec::<(usize, Edge)>::new();
    for (index, edge) in edges {
        let is_back = |other: &&mut Edge| {
            (other.from, other.to) == (edge.to, edge.from)
                && other.directed
                && edge.directed
                && links::is_same_length(other.weight, edge.weight)
        };
        match streets.iter_mut().map(|street| &mut street.1).find(is_back) {
            Some(back) => back.directed = false,
            None => streets.push((index, edge)),
        }
    }
    streets
}

/// The angle at a node that points away from its neighbours.
fn away(subject: Subject, node: Node, edges: &[(usize, Edge)]) -> f64 {
    let (here, mut sum) = (subject.spot(node), [0.0, -0.01]);
    for (_, edge) in edges.iter().filter(|(_, edge)| (edge.from == node) != (edge.to == node)) {
        let there = subject.spot(edge.from + edge.to - node);
        sum =
            [0, 1].map(|axis| sum[axis] + (here[axis] - there[axis]) / apart(here, there).max(1.0));
    }
    sum[1].atan2(sum[0])
}

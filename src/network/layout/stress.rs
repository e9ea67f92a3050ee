//! Stress minimisation by stochastic gradient descent (Zheng, Pawar and Goodman): pairs of nodes
//! are pulled towards the distance that they have in the graph, by ever smaller amounts.

use super::{Position, apart};
use oorandom::Rand32;

/// Two nodes, and how far apart they should be.
pub(crate) type Spring = (usize, usize, f64);

/// Places `count` nodes from a random start. No spring is longer than `longest`.
pub(crate) fn spread_out(
    count: usize,
    springs: &[Spring],
    longest: f64,
    seed: u64,
) -> Vec<Position> {
    const COOLING: f64 = 0.8;
    let mut random = Rand32::new(seed);
    let mut nodes: Vec<Position> =
        (0..count).map(|_| [(); 2].map(|()| random.rand_float().into())).collect();
    let rates = std::iter::successors(Some(longest.powi(2)), |rate| Some(rate * COOLING));
    for rate in rates.take_while(|&rate| rate > 0.02) {
        for _ in 0..springs.len().max(200) * usize::from(!springs.is_empty()) {
            let (a, b, wanted) = springs[random.rand_range(0..springs.len() as u32) as usize];
            let gap = [0, 1].map(|axis| nodes[a][axis] - nodes[b][axis]);
            let actual = apart(nodes[a], nodes[b]).max(1e-9);
            let pull = (rate / (wanted * wanted)).min(1.0) * (actual - wanted) / (2.0 * actual);
            for axis in 0..2 {
                nodes[a][axis] -= pull * gap[axis];
                nodes[b][axis] += pull * gap[axis];
            }
        }
    }
    nodes
}

//! Telling apart the two fronts of a bidirectional search, by what each line fits.

use super::{ExactWorld, Taken, Tolerance};
use fixedbitset::FixedBitSet;

/// For each line, whether it belongs to the second of `fronts`.
pub(crate) fn is_backward<W: ExactWorld>(
    fronts: [&W; 2],
    log: &[Taken],
    tolerance: Tolerance,
) -> Vec<bool> {
    let mut seen = fronts.map(|world| FixedBitSet::with_capacity(world.node_count()));
    let sides = log.iter().map(|&line| {
        let [forward, backward] =
            [0, 1].map(|front| fit(fronts[front], &seen[front], line, tolerance));
        seen[usize::from(backward > forward)].insert(line.node as usize);
        backward > forward
    });
    sides.collect()
}

/// The greater, the better a line fits a front that has taken the nodes in `seen`.
fn fit<W: ExactWorld>(
    world: &W,
    seen: &FixedBitSet,
    Taken { node, distance }: Taken,
    tolerance: Tolerance,
) -> u8 {
    let (mut is_beside, mut has_parent) = (node == world.source(), node == world.source());
    world.edges_to(node, |source, _| is_beside |= seen[source as usize]);
    let Some(truth) = world.true_distance(node).filter(|_| is_beside) else { return 0 };
    world.true_parents(node, |parent| has_parent |= seen[parent as usize]);
    let is_true = has_parent && (distance.is_nan() || tolerance.same(distance, truth));
    match (is_true, seen[node as usize]) {
        (true, false) => 4,
        (true, true) => 3,
        (false, true) if distance > truth => 2,
        _ => 1,
    }
}

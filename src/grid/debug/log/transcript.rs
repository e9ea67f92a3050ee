//! The fronts of a judged log, put together again as one run.

use super::Front;
use super::front::JudgedFront;
use crate::grid::GridGraph;
use crate::search::{Algorithm, Graph, Query, Run};
use crate::trace::Log;
use crate::trace::judge::{ExactWorld, World};

/// Each step as a front and a line of it, in the order of the text.
pub(super) fn interleave(fronts: &[JudgedFront<Front>]) -> Vec<(usize, usize)> {
    let mut next = vec![0; fronts.len()];
    let take = || {
        let waiting = fronts.iter().zip(&next).enumerate();
        let (_, front) = waiting
            .filter_map(|(index, (front, &line))| Some((front.rows.get(line)?.at, index)))
            .min()?;
        next[front] += 1;
        Some((front, next[front] - 1))
    };
    std::iter::from_fn(take).collect()
}

pub(super) fn reaches_goal(fronts: &[JudgedFront<Front>]) -> bool {
    let first = &fronts[0].judgement;
    let Some(second) = fronts.get(1) else {
        return fronts[0].goal_line.is_some();
    };
    second.judgement.log.iter().any(|line| {
        let mut meets = false;
        // The cell at which they meet may be taken by neither.
        first.world.edges_to(line.node, |between, _| {
            first.world.edges_to(between, |source, _| {
                meets |= first.least_step(source).or(first.least_step(between)).is_some()
            });
        });
        meets
    })
}

pub(super) fn transcribe(
    fronts: &[JudgedFront<Front>],
    order: &[(usize, usize)],
) -> Run<GridGraph> {
    let world = &fronts[0].judgement.world;
    let (truth, is_two_way) = (world.truth().query(), fronts.len() > 1);
    let algorithm = if is_two_way { Algorithm::Bidirectional } else { Algorithm::Dijkstra };
    let mut query = Query::new(truth.graph.clone(), world.source(), world.target(), algorithm);
    query.sites = truth.sites;
    query.start_cost = world.source_distance as u64 * truth.graph.unit();

    let lines = fronts.iter().flat_map(|front| &front.judgement.log);
    let mut log = Log::transcript(query.node_count(), lines.map(|line| line.distance));
    let mut steps = vec![Vec::new(); fronts.len()];
    for (step, &(front, line)) in (0_u32..).zip(order) {
        let judgement = &fronts[front].judgement;
        let taken = judgement.log[line];
        let node = if front == 1 { query.twin(taken.node) } else { taken.node };
        let parent = judgement.parent(line).map(|parent| steps[front][parent] as usize);
        log.transcribe(node, taken.distance, parent);
        steps[front].push(step);
    }
    Run::of_transcript(query, log)
}

//! The rules as a textbook has them: a state is a cell, a direction and the length of the run.

use crate::support::*;
use pathfinding::prelude::dijkstra_all;
use pathscope::{Direction, Format, Grid, Options, Point};
use std::collections::{HashMap, HashSet};

/// The direction is an index into [`STEPS`], and is `None` at a start.
pub type Plain = (Point, Option<usize>, u32);

pub const STEPS: [(i32, i32); 4] = [(-1, 0), (0, -1), (1, 0), (0, 1)];

pub struct Textbook<'a>(pub &'a Grid, pub Options);

impl Textbook<'_> {
    fn price(&self, cell: Point) -> u64 {
        if self.0.format() == Format::Heights { 1 } else { self.0.cost(cell).unwrap().into() }
    }

    pub fn starts(&self) -> Vec<(Plain, u64)> {
        let paid = |start| if self.1.count_start == Some(true) { self.price(start) } else { 0 };
        self.0.starts().iter().map(|&start| ((start, None, 0), paid(start))).collect()
    }

    pub fn next(&self, &(from, heading, run): &Plain) -> Vec<(Plain, u64)> {
        let Self(grid, options) = self;
        let step = |(to, (dx, dy)): (usize, (i32, i32))| {
            let cell = at(from.x.checked_add_signed(dx)?, from.y.checked_add_signed(dy)?);
            let rise = grid.cost(cell)?.saturating_sub(grid.cost(from)?);
            let turns = heading.or(options.facing.map(|facing| facing as usize));
            let turns = turns.map_or(0, |from| from.abs_diff(to).min(4 - from.abs_diff(to)));
            let length = if heading == Some(to) { run + 1 } else { 1 };
            let breaks_run = options.straight.is_some_and(|limits| {
                length > limits.max
                    || heading.is_some() && (turns == 2 || turns == 1 && run < limits.min)
            });
            let is_barred = breaks_run
                || options.without.is_some_and(|without| without.contains(Direction::ALL[to]))
                || grid.format() == Format::Heights && rise > options.climb.unwrap_or(1);
            let cost = self.price(cell) + turns as u64 * u64::from(options.turn_cost.unwrap_or(0));
            (!is_barred).then_some(((cell, Some(to), options.straight.map_or(0, |_| length)), cost))
        };
        STEPS.into_iter().enumerate().filter_map(step).collect()
    }

    pub fn is_goal(&self, &(cell, heading, run): &Plain) -> bool {
        let is_whole = heading.is_none() || self.1.straight.is_none_or(|limits| run >= limits.min);
        is_whole && self.0.goals().contains(&cell)
    }

    fn distances(
        sources: Vec<(Plain, u64)>,
        next: impl Fn(&Plain) -> Vec<(Plain, u64)>,
    ) -> HashMap<Plain, u64> {
        let edges = |state: &Option<Plain>| {
            let edges = state.as_ref().map_or_else(|| sources.clone(), &next);
            edges.into_iter().map(|(state, cost)| (Some(state), cost))
        };
        dijkstra_all(&None, edges)
            .into_iter()
            .map(|(state, (_, cost))| (state.unwrap(), cost))
            .collect()
    }

    /// The least cost, and the cells on any path of that cost.
    pub fn solve(&self) -> (Option<u64>, HashSet<Point>) {
        let forward = Self::distances(self.starts(), |state| self.next(state));
        let goals: Vec<_> =
            forward.keys().filter(|state| self.is_goal(state)).map(|&goal| (goal, 0)).collect();
        let best = goals.iter().map(|(goal, _)| forward[goal]).min();
        let mut into = HashMap::<Plain, Vec<_>>::new();
        for state in forward.keys() {
            for (next, cost) in self.next(state) {
                into.entry(next).or_default().push((*state, cost));
            }
        }
        let backward = Self::distances(goals, |state| into.get(state).cloned().unwrap_or_default());
        let on_best = backward.iter().filter(|&(state, rest)| Some(forward[state] + rest) == best);
        (best, on_best.map(|(state, _)| state.0).collect())
    }

    /// What a path costs; `None` unless it is legal from a start to a goal.
    pub fn walk(&self, path: &[Point]) -> Option<u64> {
        let start = self.starts().into_iter().find(|(state, _)| state.0 == path[0])?;
        let (end, cost) = path[1..].iter().try_fold(start, |(state, total), &cell| {
            let (next, cost) = self.next(&state).into_iter().find(|(next, _)| next.0 == cell)?;
            Some((next, total + cost))
        })?;
        self.is_goal(&end).then_some(cost)
    }
}

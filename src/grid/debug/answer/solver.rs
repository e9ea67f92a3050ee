//! What a program with given mistakes prints. Each search is made once: mistakes of counting only
//! add to its cost, and a search that cannot come near the number in question is not made at all.

use super::super::{MoveDirection, Part};
use super::is_same_answer;
use super::mistakes::FindingId::{self, *};
use super::mistakes::OF_MOVES;
use super::slips::SLIPS;
use crate::grid::search::graph::{Diagonals as Corners, Rules};
use crate::grid::{Grid, Moves, Options, Point, Puzzle};
use crate::search::Algorithm;

/// A program, as the mistakes that it makes.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Program {
    pub id: FindingId,
    /// Which form of the mistake. A greedy walk goes down in form 0 when both ways cost the same.
    pub form: u8,
}

impl Program {
    pub const RIGHT: Self = Self { id: Correct, form: 0 };

    pub fn with(id: FindingId) -> impl Iterator<Item = Self> {
        (0..=u8::from(id.mistakes()[0] == GreedyWalk)).map(move |form| Self { id, form })
    }
}

/// A search, apart from how its ends are counted.
#[derive(Clone, Copy, PartialEq)]
struct Trial {
    tiles: u32,
    tiling: Option<FindingId>,
    moves: Option<FindingId>,
    ties_down: bool,
    pays_on_exit: bool,
    ends: [Option<Point>; 2],
    neighbours: Moves,
}

/// A path that is traced only if it is wanted.
type LazyPath = Box<dyn FnOnce() -> Vec<Point>>;

/// What a search costs, and what its start and goal cells do.
#[derive(Clone, Copy)]
struct Solved {
    cost: f64,
    ends: [f64; 2],
}

#[derive(Clone)]
pub(in crate::grid::debug) struct Solver {
    pub grid: Grid,
    /// The part of a puzzle, other than Chiton, of which `grid` is the input.
    pub posed: Option<(Puzzle, Part)>,
    solved: Vec<(Trial, Option<Solved>)>,
    /// What each program has printed under rules.
    printed: Vec<(RuledTrial, Option<f64>)>,
}

type RuledTrial = (Program, Option<(Puzzle, Part)>, u32, Options);

fn wrap_of(id: FindingId) -> Option<fn(u32) -> u32> {
    match id {
        WrapMod10 => Some(|raised| raised % 10),
        WrapMod9 => Some(|raised| raised % 9),
        WrapToOne => Some(|raised| if raised > 9 { 1 } else { raised }),
        NoWrap => Some(|raised| raised),
        _ => None,
    }
}

impl Solver {
    pub fn new(grid: &Grid) -> Self {
        Self { grid: grid.clone(), posed: None, solved: Vec::new(), printed: Vec::new() }
    }

    /// The same problem on another grid.
    pub(super) fn on(&self, grid: &Grid) -> Self {
        Self { posed: self.posed, ..Self::new(grid) }
    }

    /// The right answer; `None` if there is no path, or no such part.
    pub fn right(&mut self, tiles: u32, options: &Options) -> Option<f64> {
        self.answer(Program::RIGHT, tiles, options)
    }

    /// The programs whose mistakes make sense under these rules.
    pub(super) fn programs(&self, tiles: u32, options: &Options) -> Vec<Program> {
        let others = self.other_puzzles(options).filter(|_| tiles == 1);
        if self.is_ruled(Program::RIGHT, options) {
            return self.ruled_programs(options).into_iter().chain(others).collect();
        }
        let is_four_way = options.moves.unwrap_or(self.grid.moves) == Moves::Four;
        let (counts_start, is_tileable) =
            (options.count_start == Some(true), self.grid.check_tiling(Part::Two.tiles()).is_ok());
        let makes_sense = |id: &FindingId| match id {
            RightDownOnly | NeverUp | NeverLeft | GreedyWalk | Diagonals | RowWrap => is_four_way,
            NoDiagonals | FlatDiagonals => !is_four_way,
            CountsStart | ChargesExit => !counts_start,
            OmitsStart => counts_start,
            WrapMod10 | WrapMod9 | WrapToOne | NoWrap => tiles > 1,
            PartOneFromTiled => tiles == 1 && is_tileable,
            _ => SLIPS.iter().all(|slip| slip.0 != *id),
        };
        FindingId::all()
            .filter(|id| id.mistakes().iter().all(makes_sense))
            .flat_map(Program::with)
            .chain(others)
            .collect()
    }

    pub(super) fn answer(
        &mut self,
        program: Program,
        tiles: u32,
        options: &Options,
    ) -> Option<f64> {
        if self.is_ruled(program, options) {
            let trial = (program, self.posed, tiles, *options);
            let known = self.printed.iter().find(|known| known.0 == trial).map(|known| known.1);
            return known.unwrap_or_else(|| {
                let printed = self.run_ruled(program, tiles, options).map(|run| run.0);
                self.printed.push((trial, printed));
                printed
            });
        }
        self.count(self.trial(program, tiles, options), program, options)
    }

    /// Whether `program` prints `answer`.
    pub(super) fn gives(
        &mut self,
        program: Program,
        answer: f64,
        tiles: u32,
        options: &Options,
    ) -> bool {
        if self.is_ruled(program, options) {
            return self.may_print(program.id, answer, tiles, options)
                && self
                    .answer(program, tiles, options)
                    .is_some_and(|own| is_same_answer(answer, own));
        }
        let trial = self.trial(program, tiles, options);
        let mut with = |moves| {
            self.count(Trial { moves, ties_down: true, ..trial }, program, options)
                .unwrap_or(f64::INFINITY)
        };
        // Fewer moves never cost less, and more never cost more.
        let may_match = match trial.moves {
            Some(NeverUp | NeverLeft) => {
                with(None) <= answer && answer <= with(Some(RightDownOnly))
            }
            Some(RightDownOnly) => with(None) <= answer,
            Some(Diagonals | RowWrap) => answer <= with(None),
            _ => true,
        };
        may_match
            && self.count(trial, program, options).is_some_and(|cost| is_same_answer(answer, cost))
    }

    pub(super) fn path(&self, program: Program, tiles: u32, options: &Options) -> Vec<Point> {
        if self.is_ruled(program, options) {
            return self.run_ruled(program, tiles, options).map_or_else(Vec::new, |run| run.1);
        }
        self.search(self.trial(program, tiles, options)).map_or_else(Vec::new, |(_, path)| path())
    }

    fn trial(&self, Program { id, form }: Program, tiles: u32, options: &Options) -> Trial {
        let (mistakes, neighbours) = (id.mistakes(), options.moves.unwrap_or(self.grid.moves));
        let (tiles, ends) = match id {
            OtherPart => (if tiles == 1 { Part::Two } else { Part::One }.tiles(), [None, None]),
            PartOneFromTiled => (
                Part::Two.tiles(),
                [options.start.or(Some(self.grid.start)), options.goal.or(Some(self.grid.goal))],
            ),
            _ => (tiles, [options.start, options.goal]),
        };
        Trial {
            tiling: mistakes.iter().copied().find(|&id| wrap_of(id).is_some()),
            moves: mistakes.iter().copied().find(|id| OF_MOVES.contains(id)),
            // With four moves, paying on exit only swaps the goal's cost for the start's.
            pays_on_exit: neighbours == Moves::Eight && mistakes.contains(&ChargesExit),
            tiles,
            ties_down: form == 0,
            ends,
            neighbours,
        }
    }

    fn count(&mut self, trial: Trial, program: Program, options: &Options) -> Option<f64> {
        let known = self.solved.iter().find(|(solved, _)| *solved == trial).map(|known| known.1);
        let Solved { cost, ends: [start, goal] } = known.unwrap_or_else(|| {
            let solved = self.search(trial).map(|(solved, _)| solved);
            self.solved.push((trial, solved));
            solved
        })?;
        let paid = if options.count_start == Some(true) { start } else { 0.0 };
        Some(match program.id.mistakes().last()? {
            CountsStart => cost + start,
            OmitsStart => cost,
            ChargesExit if !trial.pays_on_exit => cost + start - goal,
            OmitsGoal => cost + paid - goal,
            _ => cost + paid,
        })
    }

    fn search(&self, trial: Trial) -> Option<(Solved, LazyPath)> {
        let grid = match trial.tiling.and_then(wrap_of) {
            Some(_) if trial.tiles == 1 => return None,
            Some(wrap) => self.grid.tile_with(trial.tiles, wrap).ok()?,
            None => self.grid.tiled(trial.tiles).ok()?,
        };
        let [start, goal] = trial.ends;
        let options =
            Options { algorithm: Some(Algorithm::Dijkstra), start, goal, ..Options::default() };
        let (start, goal) = (start.unwrap_or(grid.start), goal.unwrap_or(grid.goal));
        let ends = [f64::from(grid.cost(start)?), f64::from(grid.cost(goal)?)];
        if trial.moves == Some(GreedyWalk) {
            let path = greedy_walk(&grid, start, goal, trial.ties_down)?;
            let cost = path[1..].iter().filter_map(|&point| grid.cost(point)).map(f64::from).sum();
            return Some((Solved { cost, ends }, Box::new(|| path)));
        }
        let run = Grid::begin(grid.query(&options, trial.rules()).ok()?).finish();
        Some((Solved { cost: run.cost()?, ends }, Box::new(move || run.path())))
    }
}

impl Trial {
    fn rules(self) -> Rules {
        let rules = Rules { pays_on_exit: self.pays_on_exit, ..Rules::of(self.neighbours) };
        let without = |directions: u8| Rules {
            sides: Rules::ALL_SIDES & !directions,
            diagonals: Corners::None,
            ..rules
        };
        let (up, left) = (MoveDirection::Up.bit(), MoveDirection::Left.bit());
        match self.moves {
            Some(RightDownOnly) => without(up | left),
            Some(NeverUp) => without(up),
            Some(NeverLeft) => without(left),
            Some(NoDiagonals) => without(0),
            Some(RowWrap) => Rules { wraps_rows: true, ..without(0) },
            Some(Diagonals | FlatDiagonals) => Rules { diagonals: Corners::Flat, ..rules },
            _ => rules,
        }
    }
}

/// Always to the cheaper of right and down; `None` if that gets stuck.
fn greedy_walk(grid: &Grid, start: Point, goal: Point, ties_down: bool) -> Option<Vec<Point>> {
    let next = |&Point { x, y }: &Point| {
        let (right, down) = (Point { x: x + 1, y }, Point { x, y: y + 1 });
        let ways = if ties_down { [down, right] } else { [right, down] };
        let open = ways
            .into_iter()
            .filter(|way| way.x <= goal.x && way.y <= goal.y && grid.cost(*way).is_some());
        open.min_by_key(|&way| grid.cost(way))
    };
    let path: Vec<Point> = std::iter::successors(Some(start), next).collect();
    (path.last() == Some(&goal)).then_some(path)
}

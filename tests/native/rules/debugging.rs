//! Right and wrong programs under rules, written here as their owners would write them.

use super::plain::{Plain, STEPS, Textbook};
use super::runs;
use crate::support::*;
use pathscope::{
    Cause, DebugOptions, Direction, FindingId, Grid, Options, Part, Puzzle, Report, RuleCause,
    Ruling,
};
use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashSet};

type Taken = Vec<(Plain, u64)>;
type Next<'a> = &'a dyn Fn(&Plain) -> Vec<(Plain, u64)>;

/// Dijkstra with a visited set of `key`, as far as the goal.
fn search(
    book: &Textbook,
    next: Next,
    key: fn(Plain) -> Plain,
    is_goal: &dyn Fn(&Plain) -> bool,
) -> Taken {
    let entry = |((cell, way, run), cost): (Plain, u64)| Reverse((cost, cell.y, cell.x, way, run));
    let mut open: BinaryHeap<_> = book.starts().into_iter().map(entry).collect();
    let (mut seen, mut taken) = (HashSet::new(), Vec::new());
    while let Some(Reverse((cost, y, x, way, run))) = open.pop() {
        let state = (at(x, y), way, run);
        if seen.insert(key(state)) {
            taken.push((state, cost));
            if is_goal(&state) {
                break;
            }
            open.extend(next(&state).into_iter().map(|(next, more)| entry((next, cost + more))));
        }
    }
    taken
}

fn right(book: &Textbook) -> Taken {
    search(book, &|state| book.next(state), |state| state, &|state| book.is_goal(state))
}

const FORMS: [fn(Plain, u64) -> String; 7] = [
    |(at, _, _), cost| format!("{} {} {cost}", at.x, at.y),
    |(at, way, run), cost| {
        format!(
            "pop x={} y={} dir={} run={run} g={cost}",
            at.x,
            at.y,
            ["W", "N", "E", "S"][way.unwrap_or(2)]
        )
    },
    |(at, way, run), cost| {
        format!("{:?}", (cost, at.y, at.x, way.map_or((0, 0), |way| STEPS[way]), run))
    },
    |(at, way, _), cost| {
        format!("{},{},{},{cost}", at.x + 1, at.y + 1, (way.unwrap_or(2) * 3 + 1) % 4)
    },
    |(at, way, run), cost| {
        format!(
            "({}, {}) {} {} -> {cost}",
            at.y,
            at.x,
            ['<', '^', '>', 'v'][way.unwrap_or(2)],
            run.max(1) - 1
        )
    },
    |(at, way, _), cost| {
        let (dx, dy) = STEPS[way.unwrap_or(2)];
        format!("{} {} {cost}", complex(at.x.into(), at.y.into()), complex(dx.into(), dy.into()))
    },
    |(at, _, _), cost| {
        format!("pop {},{} cost {cost}{}", at.x, at.y, " via 1".repeat(at.x as usize % 3))
    },
];

/// As Python prints it.
fn complex(real: i64, imaginary: i64) -> String {
    if real == 0 { format!("{imaginary}j") } else { format!("({real}{imaginary:+}j)") }
}

fn logs(taken: &Taken) -> [String; 7] {
    FORMS.map(|form| taken.iter().map(|&(state, cost)| form(state, cost) + "\n").collect())
}

fn posed(puzzle: Puzzle) -> DebugOptions {
    DebugOptions { puzzle: Some(puzzle), ..DebugOptions::default() }
}

#[test]
fn a_right_log_answer_or_path_is_never_blamed() {
    for (puzzle, seed) in Puzzle::ALL.into_iter().skip(1).zip(1..) {
        let input = puzzle.example(15, seed).unwrap();
        for part in Part::BOTH {
            let (grid, options) = (puzzle.grid(&input, part).unwrap(), puzzle.options(part));
            let taken = right(&Textbook(&grid, options));
            for log in logs(&taken) {
                let replay = grid
                    .replay(&log, &options)
                    .unwrap_or_else(|error| panic!("{puzzle:?} {part:?} {error} {log:.200}"));
                assert!(
                    replay.fault.is_none() && replay.reaches_goal,
                    "{puzzle:?} {part:?} {replay:?}"
                );
                assert_eq!((replay.steps, replay.tentative), (taken.len(), 0));
                let report = input.debug(&log, &posed(puzzle)).unwrap();
                assert!(
                    matches!(&report, Report::Log { replay, answer: None, .. } if replay.fault.is_none()),
                    "{puzzle:?} {part:?} {report:?}"
                );
            }
            let path: Vec<_> =
                grid.route(&options).unwrap().path.iter().map(|at| (at.x, at.y)).collect();
            assert_eq!(
                grid.check(&format!("{path:?}"), &options).unwrap().ruling,
                Ruling::Right,
                "{puzzle:?}"
            );
            let answer = input.answers(puzzle).unwrap()[part.index()].unwrap();
            let Report::Answer { answers, .. } =
                input.debug(&answer.to_string(), &posed(puzzle)).unwrap()
            else {
                panic!()
            };
            assert_eq!(answers[0].findings[0].id, FindingId::Correct, "{puzzle:?} {part:?}");
        }
    }
}

#[test]
fn other_right_programs_are_not_blamed() {
    // Whole runs, by axis, with and without an estimate.
    let (city, options) = (Puzzle::Crucible.example(20, 3).unwrap(), runs(4, 10));
    for algorithm in &ALGORITHMS[..2] {
        let run = city.search(&Options { algorithm: Some(*algorithm), ..options }).unwrap();
        let line = |step| {
            format!("{:?} {}\n", run.state_at(step).unwrap(), run.step(step).unwrap().distance)
        };
        let replay = city.replay(&(0..run.len()).map(line).collect::<String>(), &options).unwrap();
        assert!(replay.fault.is_none() && replay.reading.with_direction, "{replay:?}");
    }
    // Turning on the spot.
    let (maze, options) =
        (Puzzle::Reindeer.example(21, 3).unwrap(), Puzzle::Reindeer.options(Part::One));
    let book = Textbook(&maze, options);
    let next = |&state @ (cell, way, _): &Plain| {
        let ahead = book.next(&state).into_iter().filter(|&(_, cost)| cost == 1);
        ahead
            .chain([1, 3].map(|turn| ((cell, Some((way.unwrap_or(2) + turn) % 4), 0), 1000)))
            .collect()
    };
    for log in logs(&search(&book, &next, |state| state, &|_| false)) {
        assert_eq!(maze.replay(&log, &options).unwrap().fault, None);
    }
    // Down the hill from its top.
    let hill = Puzzle::HillClimb.example(48, 1).unwrap();
    let flipped: String = hill
        .to_text()
        .bytes()
        .map(|byte| match byte {
            b'a'..=b'z' => char::from(b'a' + b'z' - byte),
            b'S' | b'E' => char::from(b'S' + b'E' - byte),
            _ => '\n',
        })
        .collect();
    let log = &logs(&right(&Textbook(&grid(&flipped), Options::default())))[0];
    let replay = hill.replay(log, &Options::default()).unwrap();
    assert!(replay.fault.is_none() && replay.reading.from_goal, "{replay:?}");
}

#[test]
fn each_slip_is_a_suspect_and_its_log_has_a_first_fault() {
    use FindingId::*;
    let reindeer = Puzzle::Reindeer.options(Part::One);
    for (id, puzzle, options) in [
        (ForgetsDirection, Puzzle::Crucible, runs(1, 3)),
        (ForgetsDirection, Puzzle::Reindeer, reindeer),
        (ForgetsRun, Puzzle::Crucible, runs(1, 3)),
        (Reverses, Puzzle::Crucible, runs(1, 3)),
        (LongRuns, Puzzle::Crucible, runs(1, 3)),
        (ShortLastRun, Puzzle::Crucible, runs(4, 10)),
        (WrongFacing, Puzzle::Reindeer, reindeer),
    ] {
        let attempt = |seed| {
            let grid = puzzle.example(17, seed).unwrap();
            let book = Textbook(&grid, options);
            let next = |&state @ (cell, way, _): &Plain| match id {
                Reverses => [state, (cell, None, 0)]
                    .iter()
                    .flat_map(|from| book.next(from))
                    .filter(|next| next.0.1 != way || next.0.2 > 1)
                    .collect(),
                LongRuns => Textbook(&grid, runs(1, 4)).next(&state),
                WrongFacing => {
                    Textbook(&grid, Options { facing: Some(Direction::Up), ..options }).next(&state)
                }
                _ => book.next(&state),
            };
            let key: fn(Plain) -> Plain = match id {
                ForgetsDirection => |state| (state.0, None, 0),
                ForgetsRun => |state| (state.0, state.1, 0),
                _ => |state| state,
            };
            let taken = search(&book, &next, key, &|state| {
                book.is_goal(state) || id == ShortLastRun && state.0 == grid.goal()
            });
            let is_wrong = taken.last().map(|last| last.1) != book.solve().0;
            is_wrong.then(|| (taken, right(&book), grid.clone()))
        };
        let (taken, truth, grid) =
            (0..300).find_map(attempt).unwrap_or_else(|| panic!("{id:?} never shows"));
        let answer = taken.last().unwrap().1 as f64;
        assert!(
            grid.diagnose(answer, 1, &options).unwrap().iter().any(|found| found.id == id),
            "{id:?}"
        );
        let probe = grid.probe(answer, 1, &options).unwrap();
        let on_probe = probe.route(&options).unwrap().cost.unwrap();
        let confirmation = grid.confirm(answer, on_probe, 1, &options).unwrap();
        assert_eq!(confirmation.right, Some(on_probe), "{id:?}");
        assert!(confirmation.causes.iter().all(|cause| !cause.id.is_mistake()), "{id:?}");

        let replay = grid.replay(&logs(&taken)[1], &options).unwrap();
        let Some(fault) = &replay.fault else {
            let check = replay.check_answer(answer);
            assert!(id == ShortLastRun && !check.is_right, "{id:?} {replay:?}");
            assert_eq!(check.equals[0].kind, pathscope::OwnNumberKind::ShortLastRun);
            assert_eq!(replay.check_goal().map(|check| check.answer), Some(answer));
            continue;
        };
        assert!(fault.suspects.iter().any(|found| found.id == id), "{id:?} {fault:?}");
        assert!(
            replay.reading.with_direction && !truth.contains(&taken[fault.step]),
            "{id:?} {replay:?}"
        );
        assert!(grid.replay(&logs(&taken)[0], &options).unwrap().fault.is_some(), "{id:?}");
    }
}

#[test]
fn what_is_right_under_other_rules_says_so() {
    let plain = Options::default();
    for (name, puzzle, id) in [
        ("crucible", Puzzle::Crucible, FindingId::CrucibleRules),
        ("reindeer", Puzzle::Reindeer, FindingId::ReindeerRules),
    ] {
        let input = super::input(name);
        for (part, answer) in Part::BOTH.into_iter().zip(input.answers(puzzle).unwrap()) {
            assert!(
                input
                    .diagnose(answer.unwrap(), 1, &plain)
                    .unwrap()
                    .iter()
                    .any(|found| found.id == id)
            );
            for log in logs(&right(&Textbook(&input, puzzle.options(part)))) {
                for part in Part::BOTH {
                    let refusal = input.debug(&log, &DebugOptions { part, ..Default::default() });
                    assert_eq!(
                        refusal.unwrap_err().cause,
                        Cause::Rule(RuleCause::OtherRules { puzzle })
                    );
                }
            }
        }
    }
}

#[test]
fn a_wrong_log_of_another_puzzle_names_it_and_a_caves_log_does_not() {
    let city = Puzzle::Crucible.example(20, 3).unwrap();
    let fault = |log: &str| city.replay(log, &Options::default()).unwrap().fault.clone().unwrap();
    let mut taken = right(&Textbook(&city, runs(1, 3)));
    taken[1500].1 = 1;
    for log in logs(&taken).into_iter().chain([city.faulty_log(&runs(1, 3)).unwrap()]) {
        assert_eq!(fault(&log).other_puzzle, Some(Puzzle::Crucible), "{log:.80}");
        assert!(fault(&log).explanation.contains("“Crucible”"));
    }
    assert_eq!(fault(&city.faulty_log(&Options::default()).unwrap()).other_puzzle, None);
}

#[test]
fn a_faults_routes_keep_the_rules_and_cost_what_it_says() {
    let mut count = 0;
    for (seed, options) in (0..8).flat_map(|seed| [(seed, runs(1, 3)), (seed, runs(4, 10))]) {
        let city = Puzzle::Crucible.example(17, seed).unwrap();
        let book = Textbook(&city, options);
        let taken =
            search(&book, &|state| book.next(state), |state| (state.0, state.1, 0), &|_| false);
        let replay = city.replay(&logs(&taken)[1], &options).unwrap();
        let Some(fault) = &replay.fault else { continue };
        let total = |route: &[pathscope::Point]| {
            let start = book.starts()[0];
            let moved = |(state, total), cell: &_| {
                let (next, cost) = book.next(&state).into_iter().find(|next| next.0.0 == *cell)?;
                Some((next, total + cost))
            };
            route[1..].iter().try_fold(start, moved).map(|end| end.1 as f64)
        };
        assert_eq!((total(&fault.route), total(&fault.true_route)), (fault.found, fault.expected));
        assert!(replay.error_at(at(fault.x, fault.y)) > Some(0.0));
        count += 1;
    }
    assert!(count > 8);
}

#[test]
fn a_direction_given_as_a_pair_is_read_by_both_numbers() {
    let mut seldom = 0;
    for seed in 0..40 {
        let city = Puzzle::Crucible.example(17, seed).unwrap();
        let book = Textbook(&city, runs(1, 3));
        let taken =
            search(&book, &|state| book.next(state), |state| (state.0, None, 0), &|_| false);
        let replay = city.replay(&logs(&taken)[2], &runs(1, 3)).unwrap();
        let Some(fault) = &replay.fault else { continue };
        let Some(heading) = fault.heading else { continue };
        assert_eq!(Some(heading as usize), taken[fault.step].0.1, "{seed}");
        seldom += usize::from((heading as usize) < 2);
    }
    assert!(seldom > 0, "no fault heads left or up");
}

#[test]
fn a_path_is_held_to_the_rules() {
    let ruling = |work| grid("11111\n99991").check(work, &runs(1, 3)).unwrap().ruling;
    assert_eq!(ruling("RRRRD"), Ruling::IllegalMove { number: 4, x: 4, y: 0 });
    assert_eq!(ruling("RRRDR"), Ruling::Right);
    assert_eq!(ruling("RRDRR"), Ruling::Detour { number: 3, cost: 21.0 });
    let city = Grid::random(20, 20, 1).unwrap();
    assert!(
        city.replay(&city.faulty_log(&runs(1, 3)).unwrap(), &runs(1, 3)).unwrap().fault.is_some()
    );
}

#[test]
fn a_cheapest_path_under_other_rules_says_so() {
    let plain = Options::default();
    let path = |grid: &Grid, options: &Options| {
        let cells: Vec<_> =
            grid.route(options).unwrap().path.iter().map(|at| (at.x, at.y)).collect();
        format!("{cells:?}")
    };
    let city = Puzzle::Crucible.example(20, 3).unwrap();
    // The stairs are shorter, and the way round has fewer turns.
    let cell = |x, y| {
        if y == 0 || x == 17 || x == y || x + 1 == y || (x, y) == (16, 15) { '.' } else { '#' }
    };
    let rows: String =
        (0..16).flat_map(|y| (0..18).map(move |x| cell(x, y)).chain(['\n'])).collect();
    let stairs = grid(&rows).with_ends(at(0, 0), at(15, 15)).unwrap();
    for (grid, puzzle, part) in [
        (&city, Puzzle::Crucible, Part::One),
        (&city, Puzzle::Crucible, Part::Two),
        (&stairs, Puzzle::Reindeer, Part::One),
    ] {
        let (work, cause) =
            (path(grid, &puzzle.options(part)), Cause::Rule(RuleCause::OtherRules { puzzle }));
        assert_eq!(grid.check(&work, &plain).unwrap_err().cause, cause);
        for part in Part::BOTH {
            let options = DebugOptions { part, ..DebugOptions::default() };
            assert_eq!(grid.debug(&work, &options).unwrap_err().cause, cause);
        }
    }
    // Cheapest under both rules, and then legal under both but cheapest under neither.
    let floor = grid(&format!("{}\n", ".".repeat(20)).repeat(20));
    let corner = "R".repeat(19) + &"D".repeat(19);
    assert_eq!(floor.check(&corner, &plain).unwrap().ruling, Ruling::Right);
    let dip = "DRU".to_owned() + &corner[1..];
    assert_eq!(floor.check(&dip, &plain).unwrap().ruling, Ruling::Detour { number: 3, cost: 40.0 });
}

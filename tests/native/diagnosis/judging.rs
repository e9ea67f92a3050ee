//! No right program is accused, and no wrong one is given a false cause.

use super::programs::{Queue::*, Visits::*, *};
use crate::support::*;
use pathscope::FaultCause::{self, *};
use pathscope::{DebugOptions, ExtraMove, Grid, MoveDirection, Moves, Options, Report};

const RIGHT: [(&str, Program); 12] = [
    ("early exit", DIJKSTRA),
    ("to the end", Program { stops_at_goal: false, queue: PositionOnTies, ..DIJKSTRA }),
    ("newest first", Program { queue: NewestOnTies, ..DIJKSTRA }),
    ("stale pops", Program { visits: PrintsStale, ..DIJKSTRA }),
    ("start paid", Program { pays_start: true, ..DIJKSTRA }),
    ("A*", Program { estimate: f64::max, queue: NewestOnTies, ..DIJKSTRA }),
    ("A* as the crow flies", Program { estimate: f64::hypot, visits: PrintsStale, ..DIJKSTRA }),
    (
        "requeueing queue",
        Program { queue: Fifo, visits: Requeues, stops_at_goal: false, ..DIJKSTRA },
    ),
    (
        "requeueing by position",
        Program { queue: Position, visits: Requeues, stops_at_goal: false, ..DIJKSTRA },
    ),
    ("on push", Program { prints_on_push: true, ..DIJKSTRA }),
    ("on push, start paid", Program { prints_on_push: true, pays_start: true, ..DIJKSTRA }),
    ("A* on push", Program { prints_on_push: true, estimate: f64::max, ..DIJKSTRA }),
];

const WRONG: [(&str, Program, FaultCause); 18] = [
    ("never up", NEVER_UP, MissedMove),
    ("A* never up", Program { estimate: f64::hypot, ..NEVER_UP }, MissedMove),
    (
        "never left",
        Program {
            step: |from, by, _| (by != (-1, 0)).then(|| moved(from, by)),
            visits: PrintsStale,
            ..DIJKSTRA
        },
        MissedMove,
    ),
    (
        "right and down",
        Program { step: |from, by, _| (by.0.min(by.1) >= 0).then(|| moved(from, by)), ..DIJKSTRA },
        MissedMove,
    ),
    ("plain queue", Program { queue: Fifo, ..DIJKSTRA }, OutOfOrder),
    ("first offer", Program { queue: Fifo, visits: FirstOffer, ..DIJKSTRA }, OutOfOrder),
    ("heap by position", Program { queue: Position, ..DIJKSTRA }, OutOfOrder),
    ("heap by own cost", Program { queue: OwnCost, ..DIJKSTRA }, OutOfOrder),
    ("sorted as text", Program { queue: Text, ..DIJKSTRA }, OutOfOrder),
    ("great estimate", Program { estimate: |x, y| 5.0 * (x + y), ..DIJKSTRA }, OutOfOrder),
    ("diagonals", Program { adds_diagonals: true, ..DIJKSTRA }, IllegalMove),
    ("cut corners", Program { cuts_corners: true, ..DIJKSTRA }, IllegalMove),
    (
        "row wrap",
        Program {
            step: |from, by, size| {
                let (x, y) = moved(from, by);
                Some((x.rem_euclid(size.0), y + x.div_euclid(size.0)))
            },
            cuts_corners: true,
            ..DIJKSTRA
        },
        IllegalMove,
    ),
    (
        "through walls",
        Program {
            cost: |rows, _, (x, y)| {
                Some(rows.get(y as usize)?.get(x as usize)?.unwrap_or(1).into())
            },
            cuts_corners: true,
            ..DIJKSTRA
        },
        IllegalMove,
    ),
    ("pays on exit", PAYS_ON_EXIT, WrongCost),
    (
        "character codes",
        Program { cost: |rows, _, to| Some(cell(rows, to)? + 48.0), ..DIJKSTRA },
        WrongCost,
    ),
    (
        "nines are zeros",
        Program { cost: |rows, _, to| Some(cell(rows, to)? % 9.0), ..DIJKSTRA },
        WrongCost,
    ),
    (
        "counts moves",
        Program { cost: |rows, _, to| cell(rows, to).map(|_| 1.0), ..DIJKSTRA },
        WrongCost,
    ),
];

/// The first fault by its definition, as an index into the log.
fn first_fault(grid: &Grid, log: &[Line]) -> Option<usize> {
    let truth = distances(&rows_of(grid), grid.start(), grid.moves());
    log.iter().position(|&(cell @ (x, y), found)| {
        let is_least = || log.iter().all(|&(other, distance)| other != cell || distance >= found);
        truth
            .get(&at(x as u32, y as u32))
            .is_none_or(|&truth| found < truth - 1e-6 || (found > truth + 1e-6 && is_least()))
    })
}

#[test]
fn no_right_program_is_accused() {
    let mut failures = Vec::new();
    for (number, grid) in grids(0..6).enumerate() {
        for (index, (name, program)) in RIGHT.iter().enumerate() {
            let (Output { log, .. }, style) = (program.run(&grid), number / 2 + index);
            let bare: String = log.iter().map(|((x, y), _)| format!("at {y},{x}\n")).collect();
            let head = 10 + number;
            let texts = [
                (printed(&log, style), log.len()),
                (printed(&log[..head], style), head),
                (bare, log.len()),
            ];
            for (kind, (text, lines)) in texts.into_iter().enumerate() {
                let outcome = grid.replay(&text, &Options::default()).map(|replay| {
                    (
                        replay.fault.clone().map(|fault| fault.explanation),
                        replay.reading.used,
                        replay.reading.distance_field.is_some(),
                    )
                });
                let is_log = matches!(grid.debug(&text, &DebugOptions::default()), Ok(Report::Log { replay, .. }) if replay.fault.is_none());
                if outcome != Ok((None, lines, kind < 2)) || (!is_log && grid.cost_range().1 > 1) {
                    failures.push(format!(
                        "{name}, grid {number}, style {}, text {kind}, {is_log}: {outcome:?}",
                        style % STYLES.len()
                    ));
                }
            }
        }
    }
    assert!(failures.is_empty(), "{} accused:\n{}", failures.len(), failures.join("\n"));
}

#[test]
fn a_program_that_takes_cells_again_is_not_accused_wherever_its_log_is_cut() {
    let mut failures = Vec::new();
    for (number, grid) in grids(6..9).enumerate().filter(|(_, grid)| grid.cost_range().1 > 1) {
        for (name, queue) in [("queue", Fifo), ("stack", Stack), ("position", Position)] {
            let program = Program { queue, visits: Requeues, stops_at_goal: false, ..DIJKSTRA };
            let (log, goal) = (program.run(&grid).log, grid.goal());
            // A log that stops at the goal is that of a program that stops there.
            let is_short = |&&((x, y), _): &&Line| x + 1 < goal.x.into() || y + 1 < goal.y.into();
            for lines in 2..=log.iter().take(120).take_while(is_short).count() {
                let replay = grid.replay(&printed(&log[..lines], 2), &Options::default()).unwrap();
                if let Some(fault) = &replay.fault {
                    failures.push(format!("{name}, grid {number}, {lines}: {}", fault.explanation));
                }
            }
        }
    }
    assert!(failures.is_empty(), "{} accused:\n{}", failures.len(), failures.join("\n"));
}

#[test]
fn a_plain_queue_is_caught_from_its_first_lines_once_it_has_passed_a_better_offer_over() {
    let cave = Grid::random(40, 40, 3).unwrap();
    let log = Program { queue: Fifo, visits: FirstOffer, ..DIJKSTRA }.run(&cave).log;
    let first = first_fault(&cave, &log).unwrap();
    let head = |lines| cave.replay(&printed(&log[..lines], 2), &Options::default()).unwrap();
    assert_eq!((head(first + 1).fault.clone(), head(first + 1).tentative), (None, 1));
    assert_eq!(head(first + 30).fault.as_ref().map(|fault| fault.step), Some(first));
}

#[test]
fn a_wrong_program_is_stopped_at_its_first_fault_with_its_cause() {
    let (mut failures, mut faulty, mut unnamed) = (Vec::new(), 0, 0);
    for (number, grid) in grids(10..16).enumerate() {
        for (index, (name, program, cause)) in WRONG.iter().enumerate() {
            // With eight moves, those that wrap a row cut corners too.
            if *name == "row wrap" && grid.moves() == Moves::Eight {
                continue;
            }
            let (Output { log, .. }, style) = (program.run(&grid), (number / 2 + index) % 7);
            // Only labels can tell which way round a count of moves is written.
            let style = if *name == "counts moves" { 2 } else { style };
            let expected = first_fault(&grid, &log);
            let fault = grid
                .replay(&printed(&log, style), &Options::default())
                .map(|replay| replay.fault.clone());
            assert!(fault.iter().flatten().all(|fault| fault.other_puzzle.is_none()), "{name}");
            let causes =
                fault.iter().flatten().flat_map(|fault| fault.causes.clone()).collect::<Vec<_>>();
            // A queue that is out of order may never need some direction, or only pass cells over.
            let fits = causes == [*cause]
                || (*cause == OutOfOrder && matches!(causes[..], [] | [MissedMove, OutOfOrder]));
            let line = fault.as_ref().map(|fault| fault.as_ref().map(|fault| fault.line - 1));
            if line != Ok(expected) || (expected.is_some() && !fits) {
                failures.push(format!(
                    "{name}, grid {number}, style {style}, {expected:?} of {}: {:?}",
                    log.len(),
                    fault.map(|fault| fault.map(|fault| fault.explanation))
                ));
            }
            faulty += usize::from(expected.is_some());
            unnamed += usize::from(expected.is_some() && causes.is_empty());
        }
    }
    println!("{faulty} faulty logs, {unnamed} with no cause");
    assert!(failures.is_empty(), "{} misjudged:\n{}", failures.len(), failures.join("\n"));
    assert!(faulty > 350 && unnamed < faulty / 16);
}

#[test]
fn a_fault_gives_both_routes_and_the_move_that_was_missed() {
    let cave = grid(&case("mistakes/never-up.txt"));
    let log = NEVER_UP.run(&cave).log;
    let replay =
        cave.replay(&format!("searching\n{}", printed(&log, 2)), &Options::default()).unwrap();
    let fault = replay.fault.as_ref().unwrap();
    let total = |route| path_cost(&cave, route);
    assert_eq!(
        (Some(total(&fault.route)), Some(total(&fault.true_route))),
        (fault.found, fault.expected)
    );
    assert_eq!(
        (fault.line, &fault.text),
        (fault.step + 2, &printed(&log[fault.step..][..1], 2).trim().into())
    );
    let missed = fault.missed_move.unwrap();
    assert_eq!(missed.direction, Some(MoveDirection::Up));
    assert_eq!(log[missed.line.unwrap() - 2].0, (missed.from.x.into(), missed.from.y.into()));
    assert!(
        fault.explanation.ends_with("No line of your log ever moves up."),
        "{}",
        fault.explanation
    );

    assert_eq!((replay.run().cost(), replay.run().len()), (Some(26.0), log.len()));
    assert_eq!(
        (replay.true_distance(cave.goal()), replay.error_at(cave.goal())),
        (Some(22.0), Some(4.0))
    );
    assert_eq!(replay.bins.iter().position(|&wrong| wrong > 0), Some(fault.step));
    assert_eq!(replay.lines()[fault.step] as usize, fault.line);
}

#[test]
fn a_wrong_cost_shows_what_the_program_thinks_each_cell_costs() {
    let cave = Grid::random(6, 6, 2).unwrap().tile(5).unwrap();
    let log =
        Program { cost: |rows, _, to| Some(cell(rows, to)? % 9.0), ..DIJKSTRA }.run(&cave).log;
    let replay = cave.replay(&printed(&log, 1), &Options::default()).unwrap();
    for point in log[1..].iter().map(|((x, y), _)| at(*x as u32, *y as u32)) {
        assert_eq!(replay.seeming_cost(point), Some(f64::from(cave.cost(point).unwrap() % 9)));
    }
    let cost = replay.fault.as_ref().unwrap().wrong_cost.unwrap();
    assert_eq!((cost.found, cost.expected), (0.0, 9.0));
}

#[test]
fn a_negative_index_is_a_move_off_the_edge() {
    let cave = Grid::random(12, 12, 4).unwrap();
    let python = Program {
        cost: |rows, _, (x, y)| {
            cell(rows, (if x < 0 { x + 12 } else { x }, if y < 0 { y + 12 } else { y }))
        },
        ..DIJKSTRA
    };
    let replay = cave.replay(&printed(&python.run(&cave).log, 0), &Options::default()).unwrap();
    assert_eq!(replay.fault.as_ref().unwrap().extra_move, Some(ExtraMove::EdgeWrap));
}

#[test]
fn a_log_without_distances_is_judged_by_its_order() {
    let cave = Grid::random(15, 15, 7).unwrap();
    for (program, cause) in [
        (Program { queue: Fifo, ..DIJKSTRA }, OutOfOrder),
        (Program { adds_diagonals: true, ..DIJKSTRA }, IllegalMove),
    ] {
        let text: String =
            program.run(&cave).log.iter().map(|((x, y), _)| format!("x={x} y={y}\n")).collect();
        assert_eq!(
            cave.replay(&text, &Options::default()).unwrap().fault.as_ref().unwrap().causes,
            [cause]
        );
    }
}

#[test]
fn the_example_log_has_a_fault_with_a_cause() {
    for grid in grids(0..3).chain([grid("111\n111")]) {
        let text =
            grid.faulty_log(&Options::default()).unwrap_or_else(|_| panic!("{}", grid.to_text()));
        let Ok(Report::Log { replay, .. }) = grid.debug(&text, &DebugOptions::default()) else {
            panic!("{text}")
        };
        assert!(!replay.fault.as_ref().unwrap().causes.is_empty());
    }
    assert!(grid("1").faulty_log(&Options::default()).is_err());
}

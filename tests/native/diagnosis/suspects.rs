//! A number's suspects, and the probe that confirms or clears them.

use super::ids;
use super::programs::{Queue::*, Visits::*, *};
use crate::support::*;
use pathscope::{DebugOptions, FindingId, Grid, Moves, Options, Part, Report};

#[test]
fn the_mistakes_that_people_make_are_suspects() {
    let cases = [
        ("plain-queue", 26.0, "right-down-only"),
        ("never-up", 26.0, "never-up"),
        ("omits-goal", 23.0, "omits-goal"),
        ("right-down-and-exit", 33.0, "right-down-only+charges-exit"),
        ("right-down-and-start", 28.0, "right-down-only+counts-start"),
        ("greedy-walk", 18.0, "greedy-walk+counts-start"),
        ("part-one-from-tiled", 19.0, "part-one-from-tiled"),
    ];
    for (file, answer, id) in cases {
        let cave = grid(&case(&format!("mistakes/{file}.txt")));
        assert!(ids(&cave, answer, 1).contains(&id.into()), "{file}: {:?}", ids(&cave, answer, 1));
        let id: FindingId = serde_json::from_value(id.into()).unwrap();
        assert!(
            id.explanation().starts_with("Your program may")
                && !cave.mistaken_path(id, 1, &Options::default()).is_empty()
        );
    }
}

#[test]
fn only_mistakes_that_the_rules_allow_are_tried() {
    let (cave, counted) =
        (Grid::random(9, 9, 3).unwrap(), Options { count_start: Some(true), ..Options::default() });
    let all = |grid: &Grid, options: &Options| -> Vec<FindingId> {
        let findings =
            (0..120).flat_map(|answer| grid.diagnose(answer.into(), 1, options).unwrap());
        findings.flat_map(|finding| finding.id.mistakes()).collect()
    };
    let eight = all(&cave.with_moves(Moves::Eight), &Options::default());
    assert!(eight.contains(&FindingId::NoDiagonals) && eight.contains(&FindingId::FlatDiagonals));
    assert!(
        [FindingId::RightDownOnly, FindingId::Diagonals, FindingId::RowWrap, FindingId::NoWrap]
            .iter()
            .all(|id| !eight.contains(id))
    );
    assert!(
        all(&cave, &counted).contains(&FindingId::OmitsStart)
            && !all(&cave, &counted).contains(&FindingId::CountsStart)
    );
}

/// What `program` gives on the cave and then on its probe, and the causes that fit both.
fn confirmed(
    cave: &Grid,
    part: Part,
    program: impl Fn(&Grid) -> Option<f64>,
) -> Option<(usize, Vec<FindingId>)> {
    let (tiles, options) = (part.tiles(), Options::default());
    let answer = program(&cave.for_part(part).unwrap())?;
    let suspects = cave.diagnose(answer, tiles, &options).unwrap();
    match suspects.first().map(|finding| finding.id) {
        Some(FindingId::Correct) => return None,
        None => return Some((0, Vec::new())),
        Some(_) => {}
    }
    let probe = cave.probe(answer, tiles, &options).unwrap();
    assert_eq!((probe.width(), probe.height()), (cave.width(), cave.height()));
    let result = program(&grid(&probe.to_text()).for_part(part).unwrap())?;
    let causes = cave.confirm(answer, result, tiles, &options).unwrap().causes;
    Some((suspects.len(), causes.iter().map(|finding| finding.id).collect()))
}

fn caves(seeds: u32) -> impl Iterator<Item = (Grid, Part)> {
    (0..seeds).map(|seed| {
        if seed % 3 == 0 {
            (Grid::random(10, 10, seed).unwrap(), Part::Two)
        } else {
            (Grid::random(40, 40, seed).unwrap(), Part::One)
        }
    })
}

#[test]
fn the_probe_confirms_the_true_mistake() {
    let programs = [
        (Program { queue: Fifo, ..DIJKSTRA }, "right-down-only"),
        (Program { queue: Position, pays_start: true, ..DIJKSTRA }, "counts-start"),
        (PAYS_ON_EXIT, "charges-exit"),
        (Program { adds_diagonals: true, ..DIJKSTRA }, "diagonals"),
        (NEVER_UP, "never-up"),
    ];
    let mut count = 0;
    for ((cave, part), (program, name)) in
        caves(9).flat_map(|cave| programs.map(|program| (cave.clone(), program)))
    {
        let Some((_, causes)) = confirmed(&cave, part, |grid| program.run(grid).answer) else {
            continue;
        };
        let names: Vec<String> = causes.into_iter().map(String::from).collect();
        let whole =
            if program.queue == Position { format!("right-down-only+{name}") } else { name.into() };
        // Tiles of 10 x 10 leave too little room to part every pair of mistakes.
        assert!(names.contains(&whole) && (names.len() == 1 || part == Part::Two), "{names:?}");
        count += 1;
    }
    assert!(count > 20);
}

#[test]
fn a_mistake_that_is_not_modelled_is_seldom_given_a_false_cause() {
    type Solve = fn(&Grid) -> Option<f64>;
    fn answer(program: Program, grid: &Grid) -> Option<f64> {
        program.run(grid).answer
    }
    let programs: [Solve; 14] = [
        |grid| answer(Program { estimate: |x, y| 3.0 * (x + y), ..DIJKSTRA }, grid),
        |grid| answer(Program { estimate: |x, y| 5.0 * x.hypot(y), ..DIJKSTRA }, grid),
        |grid| answer(Program { estimate: |x, y| x * x + y * y, ..DIJKSTRA }, grid),
        |grid| answer(Program { queue: Fifo, visits: FirstOffer, ..DIJKSTRA }, grid),
        |grid| answer(Program { queue: OwnCost, ..DIJKSTRA }, grid),
        |grid| answer(Program { queue: Text, ..DIJKSTRA }, grid),
        |grid| {
            answer(Program { estimate: |x, y| 2.0 * (x + y), visits: FirstOffer, ..DIJKSTRA }, grid)
        },
        // Never goes back into the first row or column.
        |grid| {
            answer(
                Program {
                    step: |from, by, _| {
                        Some(moved(from, by)).filter(|to| to.0 * to.1 > 0 || from == (0, 0))
                    },
                    ..DIJKSTRA
                },
                grid,
            )
        },
        |grid| {
            answer(Program { cost: |rows, _, to| Some(cell(rows, to)?.min(8.0)), ..DIJKSTRA }, grid)
        },
        |grid| {
            answer(
                Program {
                    cost: |rows, from, to| Some(cell(rows, to)?.max(cell(rows, from)?)),
                    ..DIJKSTRA
                },
                grid,
            )
        },
        // Stale entries overwrite the distances.
        |grid| {
            let log =
                Program { visits: PrintsStale, stops_at_goal: false, ..DIJKSTRA }.run(grid).log;
            log.iter()
                .rfind(|line| line.0 == (grid.goal().x.into(), grid.goal().y.into()))
                .map(|line| line.1)
        },
        |grid| {
            answer(
                DIJKSTRA,
                &grid.with_ends(grid.start(), at(grid.width() - 2, grid.height() - 2)).unwrap(),
            )
        },
        |grid| answer(DIJKSTRA, &grid.with_ends(at(1, 1), grid.goal()).unwrap()),
        |grid| Some(answer(DIJKSTRA, grid)? + 1.0),
    ];
    let (mut wrong, mut suspected, mut blamed) = (0, 0, Vec::new());
    for (cave, part) in caves(36) {
        for (index, program) in programs.iter().enumerate() {
            let Some((suspects, causes)) = confirmed(&cave, part, program) else { continue };
            (wrong, suspected) = (wrong + 1, suspected + usize::from(suspects > 0));
            blamed.extend((!causes.is_empty()).then_some((index, causes)));
        }
    }
    println!(
        "{wrong} wrong answers, {suspected} with a suspect, {} with a false cause: {blamed:?}",
        blamed.len()
    );
    assert!(wrong > 350 && suspected > 50 && 100 * blamed.len() < wrong);
}

#[test]
fn a_probe_is_the_same_each_time_and_of_the_grids_own_kind() {
    let maze = Grid::maze(10, 10, 1).unwrap();
    let answer = cost(&maze).unwrap() + 1.0;
    let [first, second] = [(); 2].map(|()| maze.probe(answer, 1, &Options::default()).unwrap());
    assert_eq!((first.to_text(), first.format()), (second.to_text(), maze.format()));
    assert!(cost(&Grid::parse(&first.to_text()).unwrap()).is_some());
}

#[test]
fn answers_are_read_as_people_write_them() {
    let cave = grid(&case("grids/cave-100.txt"));
    let read =
        |text: &str, part| match cave.debug(text, &DebugOptions { part, ..Default::default() }) {
            Ok(Report::Answer { answers, .. }) => {
                answers.iter().map(|found| (u8::from(found.part), found.answer)).collect::<Vec<_>>()
            }
            other => panic!("{text}: {other:?}"),
        };
    for part in Part::BOTH {
        for text in [
            "2800",
            " 2,800\n",
            "2 800",
            "2.800",
            "2\u{202f}800",
            "2800,0",
            "Part 2: 2800",
            "Day 15, part two = 2_800 (took 31ms)",
            "Частина 2: 2800",
            "Answer: 2800.",
        ] {
            assert_eq!(read(text, part), [(2, 2800.0)], "{text}");
        }
        for text in [
            "566 2800",
            "566\r\n2,800",
            "(566, 2800)",
            "566,2800",
            "part1=566\npart2=2 800\nElapsed: 0.5 s",
        ] {
            assert_eq!(read(text, part), [(1, 566.0), (2, 2800.0)], "{text}");
        }
        assert_eq!(
            [read("557", part), read("p2: 557", part), read("601,5", part)],
            [[(1, 557.0)], [(2, 557.0)], [(1, 601.5)]]
        );
    }
}

#[test]
fn a_report_is_about_the_answer_that_is_wrong_and_can_be_made_in_slices() {
    let (cave, options) = (Grid::random(12, 12, 2).unwrap(), Options::default());
    let program = |grid: &Grid| {
        Program { adds_diagonals: true, ..DIJKSTRA }.run(&grid.tile(5).unwrap()).answer
    };
    let answer = program(&cave).unwrap();
    let probe_result = program(&cave.probe(answer, 5, &options).unwrap());
    let text = format!("{}\n{answer}", cost(&cave).unwrap());
    let mut debugging =
        cave.debugging(&text, &DebugOptions { probe_result, ..Default::default() }).unwrap();
    let most = debugging.size_hint().1.unwrap();
    assert!((10..=most).contains(&debugging.by_ref().count()));
    let Ok(Report::Answer { part: Part::Two, answers }) = debugging.finish() else { panic!() };
    assert_eq!(answers[0].findings[0].id, FindingId::Correct);
    assert_eq!(answers[1].confirmation.as_ref().unwrap().causes, [FindingId::Diagonals.into()]);
}

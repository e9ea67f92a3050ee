//! Paths and tables from right and wrong programs, however they are printed.

use super::check_on;
use crate::diagnosis::programs::*;
use crate::support::*;
use pathscope::{DebugOptions, Grid, Moves, Options, Part, Puzzle, Report, Ruling, WorkForm};

/// The distances that a program holds at its end, in rows, with `blank` where it has none.
fn table(grid: &Grid, program: Program, blank: &str) -> Vec<Vec<String>> {
    let mut rows = vec![vec![blank.to_string(); grid.width() as usize]; grid.height() as usize];
    let log = Program { prints_on_push: true, ..program }.run(grid).log;
    for ((x, y), distance) in program.run(grid).log.into_iter().take(1).chain(log) {
        rows[y as usize][x as usize] = format!("{}", (distance * 100.0).round() / 100.0);
    }
    rows
}

fn printings(rows: &[Vec<String>]) -> [String; 7] {
    let joined = |between: &str, ends: &str| {
        rows.iter().map(|row| row.join(between)).collect::<Vec<_>>().join(ends)
    };
    let cells =
        || (0..).zip(rows).flat_map(|(y, row)| (0..).zip(row).map(move |(x, entry)| (x, y, entry)));
    let header: String = (0..rows[0].len()).map(|x| format!(",{x}")).collect();
    [
        joined(" ", "\n"),
        format!("dist = [[{}]]\nPart 1: 40", joined(", ", "], [")),
        format!("[\n [\n  {}\n ]\n]", joined(",\n  ", "\n ],\n [\n  ")),
        (0..rows[0].len())
            .map(|x| rows.iter().map(|row| format!("{}\t", row[x])).collect::<String>() + "\r\n")
            .collect(),
        rows.iter()
            .enumerate()
            .fold(header, |text, (y, row)| format!("{text}\n{y},{}", row.join(","))),
        cells().map(|(x, y, entry)| format!("({y}, {x}): {entry}, ")).collect(),
        cells().map(|(x, y, entry)| format!("{x} {y} {entry}\n")).collect(),
    ]
}

#[test]
fn no_right_table_is_ruled_wrong_and_a_wrong_one_is_caught() {
    let right = [
        DIJKSTRA,
        Program { pays_start: true, ..DIJKSTRA },
        Program { estimate: f64::max, ..DIJKSTRA },
    ];
    let wrong = Program {
        cost: |rows, _, to| Some(cell(rows, to)? + f64::from(to.0 == 5)),
        stops_at_goal: false,
        ..DIJKSTRA
    };
    for (number, grid) in grids(0..2).enumerate() {
        let blank = ["inf", "-1", "2147483647", "None", "999999"][number % 5];
        for program in right {
            for text in printings(&table(&grid, program, blank)) {
                let check = check_on(&grid, &text);
                assert_eq!(
                    (check.ruling, check.start_paid),
                    (Ruling::Right, program.pays_start),
                    "{number}\n{text}"
                );
            }
        }
        for text in printings(&table(&grid, wrong, blank)) {
            let check = check_on(&grid, &text);
            assert!(
                matches!(check.ruling, Ruling::WrongDistance { .. }),
                "{number} {check:?}\n{text}"
            );
        }
    }
}

#[test]
fn a_table_says_how_it_counts() {
    let cave = grid(&case("printouts/grid.txt"));
    let [paid, to_goal] = ["start-paid", "to-goal"]
        .map(|name| check_on(&cave, &case(&format!("printouts/table-{name}.txt"))));
    assert_eq!(
        [(paid.start_paid, paid.to_goal), (to_goal.start_paid, to_goal.to_goal)],
        [(true, false), (false, true)]
    );
    let slip =
        check_on(&cave, &case("printouts/table-to-goal.txt").replace("13 11 12", "13 10 12"));
    assert_eq!(
        (slip.at, slip.ruling),
        (at(4, 2), Ruling::WrongDistance { found: Some(10.0), expected: Some(11.0) })
    );
}

#[test]
fn a_path_goes_to_its_own_part_and_a_detour_names_the_better_move() {
    for seed in 0..8 {
        let cave = Grid::random(8, 6, seed).unwrap();
        for (part, shown) in
            Part::BOTH.into_iter().flat_map(|part| Part::BOTH.map(|shown| (part, shown)))
        {
            let grid = cave.for_part(part).unwrap();
            let best = grid.route(&Options::default()).unwrap().path;
            let edge = (0..grid.width())
                .map(|x| at(x, 0))
                .chain((1..grid.height()).map(|y| at(grid.width() - 1, y)))
                .collect();
            for (path, is_right) in [(best, true), (edge, false)] {
                let lines: String = path
                    .iter()
                    .map(|point| {
                        format!("x={} y={} cost={}\n", point.x, point.y, grid.cost(*point).unwrap())
                    })
                    .collect();
                let indexes: Vec<u32> =
                    path.iter().map(|point| point.y * grid.width() + point.x).collect();
                for text in [format!("{path:?}"), lines, format!("{indexes:?}")] {
                    let report =
                        cave.debug(&text, &DebugOptions { part: shown, ..Default::default() });
                    let Ok(Report::Path { part: found, check }) = report else {
                        panic!("{text}: {report:?}")
                    };
                    assert_eq!((found, check.ruling == Ruling::Right), (part, is_right), "{text}");
                    if let Ruling::Detour { number, .. } = check.ruling {
                        let mended = [&check.path[..number], &[check.better.unwrap()]].concat();
                        let rest = grid.with_ends(check.better.unwrap(), grid.goal()).unwrap();
                        let so_far = path_cost(&grid, &mended);
                        assert_eq!(cost(&rest).map(|rest| rest + so_far), cost(&grid));
                    }
                }
            }
        }
    }
}

#[test]
fn with_eight_moves_two_letters_are_one_diagonal() {
    let (four, eight) =
        (grid("111\n111\n111\n111"), grid("111\n111\n111\n111").with_moves(Moves::Eight));
    for text in ["SE SE S", "['DR', 'D', 'RD']", "SESES", "south-east, south, southeast"] {
        assert_eq!(
            (check_on(&eight, text).ruling, check_on(&eight, text).path.len()),
            (Ruling::Right, 4),
            "{text}"
        );
    }
    assert_eq!(
        (check_on(&four, "SE SE S").path.len(), check_on(&four, "SE SE S").form),
        (6, WorkForm::Path)
    );
}

#[test]
fn what_makes_no_sense_is_refused_by_its_look() {
    let cave = grid(&case("printouts/grid.txt"));
    let table = case("printouts/table-start-paid.txt");
    let texts = [
        (
            table.replace(" 24 31 38", " 24 38"),
            "Line 3, column 1: This looks like a table, but this row has a length of 6",
        ),
        (
            Grid::random(7, 5, 1).unwrap().to_text().replace("", " "),
            "do not grow from the start or the goal",
        ),
        ("0 5 10 11 12 15 17 19 21 25 28".into(), "the costs along a path"),
        ("(2,3) (3,3) (4,3) (4,4) (5,4)".into(), "neither begins nor ends at the start"),
        (" \n".into(), "nothing to check"),
    ];
    for (text, look) in texts {
        let error = cave.debug(&text, &DebugOptions::default()).unwrap_err().to_string();
        assert!(error.contains(look), "{text}: {error}");
    }
}

#[test]
fn no_mangled_printout_panics() {
    let mut random = oorandom::Rand32::new(13);
    let grids = [
        grid(&case("printouts/grid.txt")),
        grid("1"),
        grid("0\n0\n0"),
        Grid::parse("S#.\n..E").unwrap().with_moves(Moves::Eight),
    ];
    let pieces = [
        "\n",
        "-",
        "0",
        "1",
        " ",
        ",",
        "inf",
        "1e308",
        "-1e999",
        "0.5",
        "é",
        "{\"events\":[",
        "9999999999",
        "\r",
        "Part 2:",
        "\u{1b}[",
        "j",
        "x",
        "\u{2028}",
    ];

    let files = cases_in("printouts");
    for file in files.iter().cycle().take(60 * files.len()) {
        let mut text: Vec<char> = case(&format!("printouts/{file}")).chars().collect();
        for _ in 0..random.rand_range(1..6) {
            let from = random.rand_range(0..text.len() as u32 + 1) as usize;
            let to = text.len().min(from + [0, 1, 3, 999][random.rand_range(0..4) as usize]);
            text.splice(
                from..to,
                pieces[random.rand_range(0..pieces.len() as u32) as usize].chars(),
            );
        }
        let text = String::from_iter(text);
        for grid in &grids {
            let outcome = std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| {
                for puzzle in
                    [None, Some(Puzzle::Crucible), Some(Puzzle::Reindeer), Some(Puzzle::PathSum)]
                {
                    _ = grid.debug(
                        &text,
                        &DebugOptions { answer: Some(3.0), puzzle, ..Default::default() },
                    );
                }
                if let Ok(replay) = grid.replay(&text, &Options::default()) {
                    assert!(replay.run().explain(replay.steps - 1).is_some());
                    replay.run().export(pathscope::Export::Posthoc).for_each(drop);
                }
            }));
            assert!(outcome.is_ok(), "{text:?} on {:?}", grid.to_text());
        }
    }
}

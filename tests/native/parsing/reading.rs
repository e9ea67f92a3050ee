//! What surrounds a grid is passed over and listed, and no damaged row is dropped or shifted.

use super::refusal;
use crate::support::*;
use pathscope::{Cause, FileKind, Grid, PassedOverKind::*, ReadOptions, classify};
use proptest::prelude::*;

fn read(text: &str) -> Grid {
    Grid::parse(text).unwrap_or_else(|error| panic!("{text:?}: {error}"))
}

fn walls(values: &[i64]) -> ReadOptions {
    ReadOptions { walls: Some(values.to_vec()) }
}

#[test]
fn every_misread_case_does_what_its_name_says() {
    let clean = rows_of(&read(&case("misread/clean.txt")));
    let files = cases_in("misread");
    assert_eq!(files.len(), 24);
    for name in files {
        let outcome = Grid::parse(&case(&format!("misread/{name}")));
        match (name.split(['-', '.']).next().unwrap(), outcome) {
            ("clean" | "read" | "either", Ok(grid)) => {
                assert_eq!(rows_of(&grid), clean, "{name}");
                let is_plain = ["clean.txt", "read-wrapped-tuples.txt"].contains(&&*name);
                assert_eq!(grid.passed_over().is_empty(), is_plain, "{name}");
            }
            ("refuse" | "either", Err(error)) => assert!(error.column.is_some(), "{name}: {error}"),
            ("ask", Err(error)) => assert!(matches!(error.cause, Cause::AmbiguousWalls { .. })),
            (_, outcome) => panic!("{name}: {:?}", outcome.map(|grid| grid.to_text())),
        }
    }
}

#[test]
fn what_programs_print_gives_the_same_grid() {
    let forms = [
        "   0  1  2  3\n0  4  1  6  3\n1  1  3  8  1\n2  2  7  3  6\n\n[3 rows x 4 columns]",
        "   a  b  c  d\n2  4  1  6  3\n5  1  3  8  1\n9  2  7  3  6",
        ",0,1,2,3\r\n0,4,1,6,3\r\n1,1,3,8,1\r\n2,2,7,3,6\r\n",
        "row,0,1,2,3\n0,4,1,6,3\n1,1,3,8,1\n2,2,7,3,6",
        "Unnamed: 0,col 1,col 2,col 3,col 4\n0,4,1,6,3\n1,1,3,8,1\n2,2,7,3,6",
        "\"\",\"V1\",\"V2\",\"V3\",\"V4\"\n\"1\",4,1,6,3\n\"2\",1,3,8,1\n\"3\",2,7,3,6",
        "\"V1\" \"V2\" \"V3\" \"V4\"\n\"1\" 4 1 6 3\n\"2\" 1 3 8 1\n\"3\" 2 7 3 6",
        "> m\n     [,1] [,2] [,3] [,4]\n[1,]    4    1    6    3\n[2,]    1    3    8    1\n[3,]    2    7    3    6",
        "3×4 Matrix{Int64}:\n 4  1  6  3\n 1  3  8  1\n 2  7  3  6",
        "ans =\n\n   4   1   6   3\n   1   3   8   1\n   2   7   3   6\n",
        "In [3]: grid\nOut[3]:\narray([[4, 1, 6, 3],\n       [1, 3, 8, 1],\n       [2, 7, 3, 6]], dtype=int32)",
        ">>> print(g)\n[[4 1 6 3]\n [1 3 8 1]\n [2 7 3 6]]\n>>> ",
        "name,north,east,south,west\nrow1,4,1,6,3\nrow2,1,3,8,1\nrow3,2,7,3,6",
        "A 4 1 6 3\nB 1 3 8 1\nC 2 7 3 6",
        "north east south west\n4 1 6 3\n1 3 8 1\n2 7 3 6",
        "Costs\n\n;A;B;C;D\n1;4;1;6;3\n2;1;3;8;1\n3;2;7;3;6\n;;;;",
        "| 0 | 1 | 2 | 3 |\n| --- | --- | --- | --- |\n| 4 | 1 | 6 | 3 |\n| 1 | 3 | 8 | 1 |\n| 2 | 7 | 3 | 6 |",
        "| 4 | 1 | 6 | 3 |\n|-|-|-|-|\n| 1 | 3 | 8 | 1 |\n| 2 | 7 | 3 | 6 |",
        "+---+---+---+---+\n| 4 | 1 | 6 | 3 |\n+---+---+---+---+\n| 1 | 3 | 8 | 1 |\n+---+---+---+---+\n| 2 | 7 | 3 | 6 |\n+---+---+---+---+",
        "┌───┬───┬───┬───┐\n│ 4 │ 1 │ 6 │ 3 │\n│ 1 │ 3 │ 8 │ 1 │\n│ 2 │ 7 │ 3 │ 6 │\n└───┴───┴───┴───┘",
        "$ cat -n in\n     1\t4,1,6,3\n     2\t1,3,8,1\n     3\t2,7,3,6\n     4\t\n$",
        "9:4163\n10:1381\n11:2736",
        "me@box:~/2021$ head -n 3 15.in\n4163\n1381\n2736\nme@box:~/2021$ ",
        "PS C:\\aoc> type day15.txt\n4163\n1381\n2736",
        "1. 4163\n2. 1381\n3. 2736",
        "day15.txt\n4163\n1381\n2736",
        "# a,b,c,d\n4,1,6,3\n1,3,8,1\n2,7,3,6",
        "4x3\n4163\n1381\n2736",
        "3 4\n\n4163\n1381\n2736",
        "```text\n4163\n\n1381\n\n2736\n```",
        "int g[3][4] = {{4,1,\n6,3},\n{1,3,8,1},{2,7,\n3,6}};",
        "const G: [[u8; 4]; 3] = [[4,1,6,3],[1,3,8,1],[2,7,3,6]];",
        "(4, 1,\n 6, 3)\n(1, 3,\n 8, 1)\n(2, 7,\n 3, 6)",
        "solve(r##\"4163\n1381\n2736\"##, verbose);",
        "{\"width\": 4, \"height\": 3, \"grid\": [[4,1,6,3],[1,3,8,1],[2,7,3,6]]}",
    ];
    let clean = rows_of(&read("4163\n1381\n2736"));
    let wrong: Vec<_> = forms
        .into_iter()
        .map(|text| (text, Grid::parse(text).map(|grid| rows_of(&grid))))
        .filter(|(_, rows)| rows.as_ref() != Ok(&clean))
        .collect();
    assert!(
        wrong.is_empty(),
        "{}",
        wrong.iter().map(|wrong| format!("{wrong:?}\n")).collect::<String>()
    );
    assert_eq!(read("let maze = r#\"#S#\n#E#\"#;").to_text(), "#S#\n#E#\n");
    assert_eq!(read("1 #S.#\n2 #.E#").to_text(), "#S.#\n#.E#\n");
}

#[test]
fn what_was_passed_over_is_listed_in_order() {
    let grid = read("$ cat costs.csv\nMy costs\n,A,B\n1,5,5\n2,5,5\n3,5,5\n4,5,6\nThanks!");
    let listed: Vec<_> =
        grid.passed_over().iter().map(|part| (part.kind, part.line, &*part.text)).collect();
    let wanted = [
        (Code, 1, "$ cat costs.csv"),
        (Title, 2, "My costs"),
        (ColumnLabels, 3, ",A,B"),
        (RowLabels, 4, "1, 2, … 4"),
        (Title, 8, "Thanks!"),
    ];
    assert_eq!(listed, wanted);
    let titles: String =
        (0..99).map(|line| format!("Note {line} {}\n", "word ".repeat(99))).collect();
    let grid = read(&(titles + "1234"));
    assert_eq!((grid.passed_over().len(), grid.passed_over()[0].text.chars().count()), (5, 61));
}

#[test]
fn numbers_that_count_up_are_cells_or_labels_only_where_that_is_clear() {
    for text in [
        "1,2,3\n4,5,6",
        "0 1 2\n3 4 5",
        "1,5\n2,5\n3,5",
        "[[0,1,2],[1,2,3],[2,3,4]]",
        "a,b\n0,5\n1,5\n2,5",
    ] {
        assert_eq!(
            read(text).cost(at(0, 0)),
            text.chars().find_map(|digit| digit.to_digit(10)),
            "{text}"
        );
    }
    for text in
        ["0,1,2\n5,5,5", "0,5,5\n1,5,5\n2,5,6", "1 4163\n2 1381\n3 2736", "day,cost\n1,5\n2,5\n3,5"]
    {
        let Cause::AmbiguousLabels { width } = refusal(text).cause else { panic!("{text}") };
        assert_eq!(rows_of(&read(&format!("{text}\nwidth: {width}"))), rows_of(&grid(text)));
    }
    let header: Vec<_> = (0..30).map(|x| x.to_string()).collect();
    assert_eq!(read(&format!("{}\n{}", header.join(","), ["7"; 30].join(","))).height(), 1);
}

#[test]
fn a_slip_is_refused_at_its_place() {
    let faults = [
        ("12\n34\n\n567\n890", "Line 4, column 1: A second grid"),
        ("One:\n1234\n1234\n\nTwo:\n1234", "Line 5, column 1: A second grid"),
        ("12\n\n34\n\n\n\n56\n\n78", "Line 7, column 1: A second grid"),
        ("a = [[1,2],[3,4]]\nb = [[5,6],[7,8]]", "Line 2, column 7: A second grid"),
        ("1,2,3\n,,\n4,5,6", "Line 2, column 1: A cell is missing"),
        ("[[1,2],[],[3,4]]", "Line 1, column 8: A cell is missing"),
        ("[[1,2],[3,4],", "Line 1, column 1: This bracket is never closed"),
        ("1 000\n2 000", "Line 1, column 3: This row mixes"),
        ("id,a,b\n1,4,1\n2,1,3\nTotal,5,4", "Line 4, column 1: “Total” seems to head"),
        ("a,b,id\n4,1,1\n1,3,2", "Line 1, column 5: “id” seems to head"),
        ("id,a,b\n1,4,\n2,1,", "Line 2, column 5: This row has a length of 2"),
        ("S,1,2\nE,3,4", "Line 1, column 1: “S” is not"),
        ("x,x,x\n1,2,3", "Line 1, column 1: “x” is not"),
        ("1,2,3\na,b,c", "Line 2, column 1: “a” is not"),
        ("1 2 3\nNaN NaN NaN", "Line 2, column 1: “NaN” is not"),
        ("1,2,3\n4,5,6\n-,-,-", "Line 3, column 1: “-” is not"),
        ("S...\n....\nXXXX", "Line 3, column 1: “X” is not"),
        ("3 5\n4 1 6 3\n1 3 8 1\n2 7 3 6", "Line 1, column 4: This row has a length of 2"),
        ("1,2,3\n4,+,6\n7,8,9", "Line 2, column 3: “+” is not"),
        ("1,2,3\n4,(,6\n7,8,9", "Line 2, column 3: “(” is not"),
        ("12\n34\nstart: 5, 0", "Line 3, column 1: (5, 0) is outside"),
        ("12\n34\ngoal: 1", "Line 3, column 1: This line cannot be used"),
    ];
    for (text, message) in faults {
        assert!(refusal(text).to_string().starts_with(message), "{text:?}: {}", refusal(text));
    }
}

#[test]
fn zeros_and_one_other_value_are_read_as_told() {
    let readings = |text: &str| match refusal(text).cause {
        Cause::AmbiguousWalls { readings } => readings,
        other => panic!("{text}: {other}"),
    };
    let (ones, occupancy) =
        (case("misread/ask-zeros-and-ones.txt"), case("misread/ask-occupancy.csv"));
    assert_eq!(readings(&ones), [vec![1], vec![0], vec![]]);
    assert_eq!(readings(&occupancy), [vec![100, -1], vec![0, -1], vec![-1]]);
    assert_eq!(readings("1,0\n1,1"), [vec![0], vec![1], vec![]]);
    assert_eq!(readings("0,-1\n0,0"), [[-1]]);
    assert_eq!(readings("0,2147483647\n0,0"), [[2_147_483_647]]);
    let best = |text, values: &[i64]| cost(&Grid::parse_with(text, &walls(values)).unwrap());
    assert_eq!(
        [best(&ones, &[1]), best(&ones, &[0]), best(&ones, &[])],
        [Some(6.0), None, Some(0.0)]
    );
    assert_eq!((best(&occupancy, &[100, -1]), best("0,-1\n3,2", &[-1])), (None, Some(5.0)));
    assert_eq!(cost(&read(&format!("{ones}walls: [1]"))), Some(6.0));
    assert_eq!(Grid::parse_with(&occupancy, &walls(&[100])).unwrap_err().line, Some(3));
    assert_eq!(["00\n00", "0#\n01", "02\n10"].map(|text| read(text).width()), [2; 3]);
}

#[test]
fn arrays_are_read_like_text_and_a_bad_value_is_placed() {
    let none = ReadOptions::default();
    assert_eq!(Grid::from_rows([[1, 20], [3, 0]], &none).unwrap().to_text(), "1,20\n3,0\n");
    assert_eq!(
        Grid::from_values(&[0_i8, -1, 0, 0], 2, &walls(&[-1])).unwrap().to_text(),
        "1,#\n1,1\n"
    );
    let ambiguous = Grid::from_values(&[0_u8, 1, 0, 0], 2, &none).unwrap_err().cause;
    assert!(matches!(ambiguous, Cause::AmbiguousWalls { .. }));
    for bad in [f64::NAN, f64::INFINITY, 1.5, -2.0, 1e6 + 1.0] {
        let cause = Grid::from_values(&[1.0, 2.0, 3.0, 4.0, 5.0, bad], 3, &none).unwrap_err().cause;
        assert!(matches!(cause, Cause::BadValue { row: 1, column: 2, .. }), "{cause}");
    }
    let ragged = Cause::RaggedRow { row: 1, found: 1, expected: 2 };
    assert_eq!(Grid::from_rows([vec![1, 2], vec![3]], &none).unwrap_err().cause, ragged);
    assert_eq!(Grid::from_values(&[1, 2, 3], 2, &none).unwrap_err().cause, ragged);
    assert_eq!(Grid::from_values(&[1], 0, &none).unwrap_err().cause, Cause::BadSize);
}

#[test]
fn a_text_is_classified_by_its_opening() {
    let board = include_str!("../../../src/tour/ukraine.json");
    let kinds = [
        (board, FileKind::Board),
        ("```json\n{\"version\": 1, \"Cities\": [", FileKind::Board),
        ("\u{feff}version 1\r\n0\ta.map\t2\t2\t0\t0\t1\t1\t1.4", FileKind::Scenarios),
        ("Version 2\n123\n456", FileKind::Grid),
        ("{\"grid\": [[1, 2]]}", FileKind::Grid),
        (&"é".repeat(5000), FileKind::Grid),
    ];
    for (text, kind) in kinds {
        assert_eq!(classify(text), kind, "{text}");
    }
    assert_eq!(refusal(board).cause, Cause::BoardFile);
}

/// What opens the text, opens a row, separates cells, closes a row, separates rows and closes all.
const STYLES: [[&str; 6]; 9] = [
    ["", "", "", "", "\n", "\n"],
    ["My input:\n```\n", "", "", "", "\r\n", "\n```\nAny ideas, anyone?"],
    ["rows = [", "\"", "", "\"", ",\n", "]"],
    ["", "", ",", "", "\n", ""],
    ["", "", "\t", "", "\n", ""],
    ["", " ", " ", "", "\n\n", ""],
    ["", "| ", " | ", " |", "\n", ""],
    ["[", "[", ", ", "]", ", ", "]"],
    ["g = (", "(", ", ", ")", ",\n", ")"],
];

fn written(rows: &[Vec<String>], [open, left, between, right, seam, close]: [&str; 6]) -> String {
    let rows: Vec<_> =
        rows.iter().map(|row| format!("{left}{}{right}", row.join(between))).collect();
    format!("{open}{}{close}", rows.join(seam))
}

fn cells() -> impl Strategy<Value = Vec<Vec<String>>> {
    (4..9_usize, prop::sample::select(&["[2-9]", "[.#]"][..])).prop_flat_map(|(width, cell)| {
        prop::collection::vec(prop::collection::vec(cell, width), 3..6)
    })
}

proptest! {
    #![proptest_config(seeded(6000))]

    #[test]
    fn no_damaged_row_is_dropped_or_shifted(
        mut rows in cells(),
        style in prop::sample::select(&STYLES[..]),
        (row, damaged) in (0..6_usize, 1..256_u32),
        letter in "[a-zXOI?*_-]",
        word in prop::sample::select(&["inf", "None", "NaN", "x", "?", "-", "", "1.5", "#N/A", "N/A", "ab"][..]),
    ) {
        let (row, width) = (row % rows.len(), rows[0].len());
        prop_assert_eq!(read(&written(&rows, style)).height() as usize, rows.len());
        let columns: Vec<_> = (0..width).filter(|x| damaged >> x & 1 == 1).collect();
        // A first or last row with nothing in it is a blank line.
        if !columns.is_empty() && (columns.len() < width || !word.is_empty()) {
            for x in columns {
                rows[row][x] = if style[2].is_empty() { letter.clone() } else { word.into() };
            }
            let text = written(&rows, style);
            prop_assert!(Grid::parse(&text).is_err_and(|error| error.line.is_some()), "{}", text);
        }
    }

    #[test]
    fn a_bracket_or_plus_in_a_row_is_refused_at_its_place(
        mut rows in cells(),
        between in prop::sample::select(&["", ","][..]),
        (row, column) in (0..6_usize, 0..9_usize),
        mark in r"[\[\](){}+]",
    ) {
        let (row, column) = (row % rows.len(), column % rows[0].len());
        rows[row][column] = mark;
        let text = written(&rows, ["", "", between, "", "\n", ""]);
        let (error, place) = (refusal(&text), column * (1 + between.len()) + 1);
        prop_assert_eq!((error.line, error.column), (Some(row + 1), Some(place)), "{}\n{}", text, error);
    }
}

mod reading;
mod round_trip;

use crate::support::*;
use pathscope::{Cause, Format, Grid};
use proptest::prelude::*;

fn refusal(text: &str) -> pathscope::Error {
    Grid::parse(text).err().unwrap_or_else(|| panic!("{text:?} was accepted"))
}

#[test]
fn every_form_gives_the_same_grid() {
    let clean = rows_of(&grid(&case("forms/no-final-newline.txt")));
    let files = cases_in("forms");
    assert_eq!(files.len(), 18);
    // The page decodes UTF-16 files; the crate takes text.
    for file in files.iter().filter(|file| !file.ends_with("utf16.txt")) {
        let grid = grid(&case(&format!("forms/{file}")));
        assert_eq!(rows_of(&grid), clean, "{file:?}");
        assert_eq!((cost(&grid), cost(&grid.tile(5).unwrap())), (Some(42.0), Some(180.0)));
    }
}

#[test]
fn other_wrappings_give_the_same_grid() {
    let forms = [
        "4191\r1364\r6575",
        "4191\u{2028}1364\u{85}6575\u{1a}",
        "> 4191\n> 1364\n> 6575",
        "// 4191\n// 1364\n// 6575",
        "“4191\n1364\n6575”",
        "'4191\\r\\n1364\\r\\n6575'",
        "input15 = \"\"\"\\\n4191\n1364\n6575\n\"\"\".strip()",
        "val input = \"\"\"\n  |4191\n  |1364\n  |6575\"\"\".trimMargin()",
        "let input = r#\"4191\n1364\n6575\"#;\n",
        "const input = `4191\n1364\n6575`;",
        "\"4191\\n\" +\n\"1364\\n\" +\n\"6575\";",
        "['4191', '1364',\n '6575']",
        "String[] rows = {\"4191\",\"1364\",\"6575\"};",
        "['4', '1', '9', '1']\n['1', '3', '6', '4']\n['6', '5', '7', '5']",
        "{\"grid\": [\n [\n  4,\n  1,\n  9,\n  1\n ],\n [1,3,6,4],[6,5,7,5]]}",
        "np.array([[4., 1., 9.,\n  1.],\n [1., 3., 6., 4.],\n [6., 5., 7., 5.]])",
        "vec![vec![4, 1, 9, 1], vec![1, 3, 6, 4], vec![6, 5, 7, 5]]",
        "int[][] g = {{4,1,9,1},{1,3,6,4},{6,5,7,5}};",
        "4.000000000000000000e+00 1.0 9E+00 1\n1 0.3e+01 6 4\n6 5 7 5",
        "[4 1 9 1; 1 3 6 4; 6 5 7 5]",
        "\"4\",\"1\",\"9\",\"1\"\n\"1\",\"3\",\"6\",\"4\"\n\"6\",\"5\",\"7\",\"5\"",
        "sep=;\n;4;1;9;1;;\n;1;3;6;4;;\n;6;5;7;5;;\n;;;;;;",
        "| a | b | c | d |\n|---|---|---|---|\n| 4 | 1 | 9 | 1 |\n| 1 | 3 | 6 | 4 |\n| 6 | 5 | 7 | 5 |",
        "4\u{a0}1\u{a0}9\u{a0}1\n1  3  6  4\n6\t5\t7\t5",
        "# Day 15 (part 1)\n=====\n4191\n1364\n6575\nThanks for any help!",
        "Мої дані:\n4191\n1364\n6575",
    ];
    for text in forms {
        assert_eq!(rows_of(&grid(text)), rows_of(&grid("4191\n1364\n6575")), "{text}");
    }
}

#[test]
fn rows_too_long_to_be_costs_need_no_line_ends() {
    for text in ["4191341 1364268 6575644", "[4191341, 1364268,\n 6575644]"] {
        assert_eq!(rows_of(&grid(text)), rows_of(&grid("4191341\n1364268\n6575644")));
    }
    assert_eq!(grid("1000000 1000000").width(), 2);
}

#[test]
fn every_refused_case_names_its_line() {
    for entry in expected("refused") {
        let error = Grid::parse(&case(entry["file"].as_str().unwrap())).unwrap_err();
        assert_eq!(error.line.map(|line| line as u64), entry["line"].as_u64(), "{entry}: {error}");
    }
}

#[test]
fn a_fault_is_named_with_its_line_and_column() {
    let faults = [
        ("12x4\n1234\n1234", "Line 1, column 3: “x” is not a cell"),
        ("ab34\n1234\n1234", "Line 1, column 1: “a” is not a cell"),
        ("x23\n1234\n1234", "Line 1, column 1: “x” is not a cell"),
        ("l234\n1234", "Line 1, column 1: “l” is not a cell"),
        ("1234\n1234\nIO34", "Line 3, column 1: “I” is not a cell"),
        ("my input: 1234\n1234\n1234", "Line 1, column 1: “m” is not a cell"),
        ("[\"x234\", \"1234\"]", "Line 1, column 3: “x” is not a cell"),
        ("1234\nsome words\n1234", "Line 2, column 1: “s” is not a cell"),
        ("\u{feff}1é34\r\n1234", "Line 1, column 2: “é” is not a cell"),
        ("1234\r\n\r\n12 4\r\n1234", "Line 3, column 3: “ ” is not a cell"),
        ("1234\n12\u{200b}34\n1234", "Line 2, column 3: “U+200B” is not a cell"),
        ("1234\n12.4\n1234", "Line 2, column 3: “.” is not a cell"),
        ("123\n1234\n1234", "Line 1, column 4: This row has a length of 3, but the grid is 4 wide"),
        ("1,2\n1,2,3\n1,2", "Line 2, column 5: This row has a length of 3"),
        ("one,2,3\n4,5,6\n7,8,9", "Line 1, column 1: “one” is not a whole number"),
        ("1,2,3\n4,,6", "Line 2, column 3: A cell is missing"),
        ("1\t2\t3\n4\t\t6\t7", "Line 2, column 3: A cell is missing"),
        ("1,2,\n,5,6", "Line 2, column 1: A cell is missing"),
        ("1,2\n4,-5", "Line 2, column 3: “-5” is negative"),
        ("1,1000001", "Line 1, column 3: “1000001” is not a whole number"),
        ("1.5 2\n3 4", "Line 1, column 1: “1.5” is not a whole number"),
        ("1.000;2\n3;4", "Line 1, column 1: “1.000” is not a whole number"),
        ("1,5;2,5\n3,5;4,5", "Line 1, column 4: This row mixes separators"),
        ("\"1,000\",\"2,000\"", "Line 1, column 7: This row mixes separators"),
        ("S.S\n..E", "Line 1, column 3: The maze has a second “S”"),
        ("S.x\n..E", "Line 1, column 3: “x” is not a cell"),
    ];
    for (text, message) in faults {
        let error = refusal(text).to_string();
        assert!(error.starts_with(message), "{text:?}: {error}");
    }
}

#[test]
fn each_format_is_recognised() {
    let formats = [
        ("12\n30", Format::Digits, 2.0),
        ("1 200\n30 0", Format::Matrix, 30.0),
        ("#####\n#E.S#\n#####", Format::Maze, 2.0),
        ("#.#\n#.#", Format::Maze, 1.0),
    ];
    for (text, format, best) in formats {
        assert_eq!((grid(text).format(), cost(&grid(text))), (format, Some(best)), "{text}");
    }
    assert_eq!(
        Grid::parse("version 1\n0 a.map 2 2 0 0 1 1 2").unwrap_err().cause,
        Cause::ScenarioFile
    );
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn a_letter_in_any_row_is_refused_at_its_place(
        mut rows in prop::collection::vec("[1-9]{6}", 2..5),
        (row, column) in (0..5_usize, 0..6_usize),
        letter in "[a-zA-Z]",
    ) {
        let row = row % rows.len();
        rows[row].replace_range(column..=column, &letter);
        let error = Grid::parse(&rows.join("\n")).unwrap_err();
        prop_assert_eq!((error.line, error.column), (Some(row + 1), Some(column + 1)));
    }

    #[test]
    fn any_text_is_refused_or_read_as_a_grid_that_reads_back(text in "[0-9#.SE,; \\t\\n\\r\\[\\]()\"'=:xé\\\\n-]{0,24}") {
        if let Ok(read) = Grid::parse(&text) {
            prop_assert_eq!(rows_of(&grid(&read.to_text())), rows_of(&read));
        }
    }
}

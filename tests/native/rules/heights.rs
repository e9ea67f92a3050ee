//! Letters as heights, as people paste them.

use crate::support::*;
use pathscope::{Cause, FileKind, Format, Grid, RuleCause, classify};

const ROWS: [&str; 3] = ["Sabcnr", "abzEyx", "cdefgh"];

#[test]
fn every_form_gives_the_same_grid() {
    let clean = ROWS.join("\n") + "\n";
    let each =
        |form: &dyn Fn(usize, &str) -> String| (0..3).map(|y| form(y, ROWS[y])).collect::<String>();
    let spaced = |row: &str, gap| row.split_inclusive(|_| true).collect::<Vec<_>>().join(gap);
    for text in [
        ROWS.join("\r\n"),
        ROWS.join("\r"),
        format!("\u{feff}\n\n{}\n\n", ROWS.join("  \n")),
        format!("```text\n{clean}```"),
        format!("Day 12, my input:\n{clean}That is all of it."),
        format!("$ cat input.txt\n{clean}"),
        format!("heights = \"\"\"\n{clean}\"\"\""),
        format!("{ROWS:?}"),
        format!("let map = {ROWS:#?};"),
        format!("{clean:?}"),
        each(&|_, row| format!("> {row}\n")),
        each(&|y, row| format!("{:>4}\t{row}\n", y + 1)),
        each(&|_, row| spaced(row, " ") + "\n"),
        each(&|_, row| spaced(row, ",") + "\n"),
        format!("{:?}", ROWS.map(|row| row.chars().collect::<Vec<_>>())),
    ] {
        let grid = Grid::parse(&text).unwrap_or_else(|error| panic!("{text}: {error}"));
        assert_eq!((grid.format(), grid.to_text()), (Format::Heights, clean.clone()), "{text}");
        assert_eq!(classify(&text), FileKind::Grid, "{text}");
    }
}

#[test]
fn a_fault_has_its_place() {
    for (text, line, column) in [
        ("Sabcnr\nabzEyx\ncde", 3, 4),
        ("cnr\nSbzEyx\ncdefgh", 1, 4),
        ("Sabcnr\nabzEyx\ncdXfgh", 3, 3),
        ("Sabcnr\nab1Eyx\ncdefgh", 2, 3),
        ("Sabcnr\nabzEyé\ncdefgh", 2, 6),
        ("Sabcnr\nabzEyx\ncdSfgh", 3, 3),
        ("Sabcnr\nabzEyx\n\ncdefgh\ncdefgh", 4, 1),
    ] {
        let error = Grid::parse(text).unwrap_err();
        assert_eq!((error.line, error.column), (Some(line), Some(column)), "{text}: {error}");
    }
    let missing = Cause::Rule(RuleCause::MissingMarker { marker: 'E' });
    assert_eq!(Grid::parse("Sab\nabc").unwrap_err().cause, missing);
}

#[test]
fn words_are_no_heights() {
    for text in ["hello\nworld", "Empty", "Some words\nEnd here"] {
        assert_eq!(Grid::parse(text).unwrap_err().cause, Cause::NoGrid, "{text}");
    }
    assert_eq!(
        Grid::parse("Solution\n123456789123\n345678912345").unwrap().format(),
        Format::Digits
    );
}

#[test]
fn edits_survive_as_text() {
    let hill = Grid::parse(&ROWS.join("\n")).unwrap();
    assert!(hill.with_cost(&[at(1, 1)], Some(27)).is_err());
    let edited = hill.with_cost(&[at(1, 1)], None).unwrap().with_ends(at(2, 0), at(0, 2)).unwrap();
    assert_eq!(edited.to_text(), "aabcnr\na#zzyx\ncdefgh\nstart: 2, 0\ngoal: 0, 2\n");
    assert_eq!(Grid::parse(&edited.to_text()).unwrap().to_text(), edited.to_text());
}

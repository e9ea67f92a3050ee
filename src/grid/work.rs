//! Reads what a user's own program printed: moves, coordinates or a table of distances.

use super::parse::{Rows, decimal, words};
use crate::error::{Cause, Result, quoted};

/// A column and row, or a move. It may lie outside the grid.
pub(super) type Pair = (i64, i64);

/// An entry in a table of distances.
#[derive(Clone, Copy)]
pub(super) struct Entry {
    /// `None` where the program marks the cell as not reached.
    pub value: Option<f64>,
    /// Half a unit of the last digit printed.
    pub rounding: f64,
}

pub(super) enum Work {
    Moves(Vec<Pair>),
    /// Numbers are kept both ways when they fit both, as they can on a grid two cells wide.
    Numbers {
        pairs: Option<Vec<Pair>>,
        table: Option<Vec<Entry>>,
    },
}

const DIRECTIONS: [(&[&str], &str, Pair); 8] = [
    (&["right", "east"], "re>→", (1, 0)),
    (&["down", "south"], "dsv↓", (0, 1)),
    (&["left", "west"], "lw<←", (-1, 0)),
    (&["up", "north"], "un^↑", (0, -1)),
    (&["downright", "southeast"], "↘", (1, 1)),
    (&["downleft", "southwest"], "↙", (-1, 1)),
    (&["upleft", "northwest"], "↖", (-1, -1)),
    (&["upright", "northeast"], "↗", (1, -1)),
];

const NOT_REACHED: [&str; 12] =
    ["inf", "infinity", "∞", "none", "null", "nan", "undefined", "-", "#", ".", "?", "-1"];

pub(super) fn read(text: &str, width: u32, height: u32) -> Result<Work> {
    let wrong_shape = Cause::WorkShape { width, height };
    if !text.contains(|character: char| character.is_ascii_digit()) {
        let moves = moves(text)?;
        return if moves.is_empty() { Err(wrong_shape.into()) } else { Ok(Work::Moves(moves)) };
    }
    match (pairs(text), table(text, width as usize, height as usize)) {
        (None, None) => Err(wrong_shape.into()),
        (pairs, table) => Ok(Work::Numbers { pairs, table }),
    }
}

/// The text after a label such as `path =`.
fn unlabelled(text: &str) -> &str {
    let is_label = |label: &str| !label.contains(|character: char| "[({,\n".contains(character));
    text.split_once([':', '=']).filter(|(label, _)| is_label(label)).map_or(text, |(_, rest)| rest)
}

fn moves(text: &str) -> Result<Vec<Pair>> {
    let mut moves = Vec::new();
    let is_filler =
        |character: char| character.is_whitespace() || ",;[](){}\"'`\u{feff}".contains(character);
    for word in unlabelled(text).split(is_filler).filter(|&word| word != "->") {
        let lower = word.to_ascii_lowercase().replace(['-', '_'], "");
        if let Some((_, _, step)) =
            DIRECTIONS.iter().find(|(names, ..)| names.contains(&lower.as_str()))
        {
            moves.push(*step);
            continue;
        }
        for sign in lower.chars() {
            let direction = DIRECTIONS.iter().find(|(_, signs, _)| signs.contains(sign));
            moves.push(
                direction.ok_or_else(|| Cause::BadWork { found: quoted(word) }.at(text, word))?.2,
            );
        }
    }
    Ok(moves)
}

/// The numbers of the text in twos, whatever stands between them.
fn pairs(text: &str) -> Option<Vec<Pair>> {
    let runs = unlabelled(text)
        .split(|character: char| !(character.is_ascii_digit() || "-.".contains(character)));
    let numbers = runs.map(|run| run.trim_end_matches(['-', '.'])).filter(|run| !run.is_empty());
    let numbers: Vec<i32> = numbers.map(|number| number.parse().ok()).collect::<Option<_>>()?;
    let (pairs, []) = numbers.as_chunks() else { return None };
    (!pairs.is_empty())
        .then(|| pairs.iter().map(|&[first, second]| (first.into(), second.into())).collect())
}

fn table(text: &str, width: usize, height: usize) -> Option<Vec<Entry>> {
    let entry = |(_, word): (&str, &str)| {
        if NOT_REACHED.iter().any(|mark| word.eq_ignore_ascii_case(mark)) {
            return Some(Entry { value: None, rounding: 0.0 });
        }
        decimal(word).map(|(value, rounding)| Entry { value: Some(value), rounding })
    };
    let rows = Rows::new(text).map(|row| words(row).map(entry).collect::<Option<Vec<Entry>>>());
    let rows: Vec<Vec<Entry>> = rows.skip_while(Option::is_none).collect::<Option<_>>()?;
    let is_table = rows.len() == height && rows.iter().all(|row| row.len() == width);
    let is_flat = rows.len() == 1 && rows[0].len() == width * height;
    (is_table || is_flat).then(|| rows.concat())
}

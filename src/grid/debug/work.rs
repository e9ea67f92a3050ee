//! Reads what a user's own program printed: moves, coordinates or a table of distances.

use crate::error::{Cause, Result, quoted};
use crate::grid::parse::{Rows, decimal, words};

/// A column and row, or a move. It may lie outside the grid.
pub(super) type Pair = (i64, i64);

/// An entry in a table of distances.
#[derive(Clone, Copy, Default)]
pub(super) struct Entry {
    /// `None` where the program marks the cell as not reached.
    pub value: Option<f64>,
    /// Half a unit of the last digit printed.
    pub rounding: f64,
}

impl Entry {
    fn of(word: &str) -> Option<Self> {
        if NOT_REACHED.iter().any(|mark| word.eq_ignore_ascii_case(mark)) {
            return Some(Self::default());
        }
        decimal(word).map(|(value, rounding)| Self { value: Some(value), rounding })
    }
}

/// One way to read the work.
pub(super) enum Work {
    Moves(Vec<Pair>),
    Cells(Vec<Pair>),
    /// Row by row.
    Table(Vec<Entry>),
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

/// Every reading that fits, of which there is at least one.
pub(super) fn read(text: &str, width: u32, height: u32) -> Result<Vec<Work>> {
    let body = if width > 1 { without_totals(text) } else { text };
    let mut readings = Vec::new();
    if numbers(body).next().is_none() {
        readings
            .extend(Some(moves(text, body)?).filter(|moves| !moves.is_empty()).map(Work::Moves));
    } else {
        let bracketed = bracketed_pairs(body);
        let cells = if bracketed.is_empty() {
            pairs(unlabelled(body))
        } else {
            Some(bracketed.iter().map(|(pair, _)| *pair).collect())
        };
        readings.extend(cells.map(Work::Cells));
        readings.extend(table(body, width as usize, height as usize).map(Work::Table));
        let keyed = [false, true]
            .map(|row_first| keyed_table(&bracketed, row_first, width.into(), height.into()));
        readings.extend(keyed.into_iter().flatten().map(Work::Table));
    }
    if readings.is_empty() { Err(Cause::WorkShape { width, height }.into()) } else { Ok(readings) }
}

fn numbers(text: &str) -> impl Iterator<Item = &str> {
    let runs =
        text.split(|character: char| !(character.is_ascii_digit() || "-+.eE".contains(character)));
    let trimmed = runs.map(|run| {
        run.trim_start_matches(['+', '.', 'e', 'E'])
            .trim_end_matches(|last: char| !last.is_ascii_digit())
    });
    trimmed.filter(|run| !run.is_empty())
}

/// The text without lines such as `Part 1: 557` above or below it.
fn without_totals(text: &str) -> &str {
    let is_total = |line: &str| {
        !line.contains(['(', '[', '{', ']', ',']) && numbers(unlabelled(line)).count() == 1
    };
    let mut body = text.trim();
    while let Some((_, rest)) = body.split_once('\n').filter(|(first, _)| is_total(first)) {
        body = rest.trim_start();
    }
    while let Some((rest, _)) = body.rsplit_once('\n').filter(|(_, last)| is_total(last)) {
        body = rest.trim_end();
    }
    body
}

/// The text after a label such as `path =`.
fn unlabelled(text: &str) -> &str {
    let is_label = |label: &str| !label.contains(|character: char| "[({,\n".contains(character));
    text.split_once([':', '=']).filter(|(label, _)| is_label(label)).map_or(text, |(_, rest)| rest)
}

fn moves(text: &str, body: &str) -> Result<Vec<Pair>> {
    let mut moves = Vec::new();
    let is_filler =
        |character: char| character.is_whitespace() || ",;[](){}\"'`\u{feff}".contains(character);
    for word in unlabelled(body).split(is_filler).filter(|&word| word != "->") {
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
    let whole = |number: &str| {
        decimal(number).map(|(value, _)| value).filter(|&value| f64::from(value as i32) == value)
    };
    let numbers =
        numbers(text).map(|number| number.parse().ok().or_else(|| Some(whole(number)? as i32)));
    let numbers: Vec<i32> = numbers.collect::<Option<_>>()?;
    let (pairs, []) = numbers.as_chunks() else { return None };
    (!pairs.is_empty())
        .then(|| pairs.iter().map(|&[first, second]| (first.into(), second.into())).collect())
}

/// Each pair in brackets of its own, with the distance after it if there is one.
fn bracketed_pairs(text: &str) -> Vec<(Pair, Option<Entry>)> {
    let groups =
        text.split(['(', '[', '{']).skip(1).filter_map(|rest| rest.split_once([')', ']', '}']));
    let pair = |(inside, after): (&str, &str)| {
        let [pair] = pairs(inside)?[..] else { return None };
        Some((
            pair,
            after
                .split(|mark: char| mark.is_whitespace() || ":=,}\"'".contains(mark))
                .find_map(Entry::of),
        ))
    };
    groups.filter_map(pair).collect()
}

/// A dictionary from cell to distance. One that leaves out most cells is a path with its costs.
fn keyed_table(
    entries: &[(Pair, Option<Entry>)],
    row_first: bool,
    width: i64,
    height: i64,
) -> Option<Vec<Entry>> {
    let mut table = (2 * entries.len() as i64 > width * height)
        .then(|| vec![Entry::default(); (width * height) as usize])?;
    for &((first, second), entry) in entries {
        let (x, y) = if row_first { (second, first) } else { (first, second) };
        table[((0..width).contains(&x) && (0..height).contains(&y)).then_some(y * width + x)?
            as usize] = entry?;
    }
    Some(table)
}

fn table(text: &str, width: usize, height: usize) -> Option<Vec<Entry>> {
    let rows = Rows::new(text)
        .map(|row| words(row).map(|(_, word)| Entry::of(word)).collect::<Option<Vec<Entry>>>());
    let rows: Vec<Vec<Entry>> = rows.skip_while(Option::is_none).collect::<Option<_>>()?;
    let is_table = rows.len() == height && rows.iter().all(|row| row.len() == width);
    let is_flat = rows.len() == 1 && rows[0].len() == width * height;
    (is_table || is_flat).then(|| rows.concat())
}

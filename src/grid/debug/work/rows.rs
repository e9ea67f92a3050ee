//! A table of distances as programs print it: in rows, as one list, or as a dictionary.

use super::super::whole;
use super::body::Body;
use crate::grid::{Grid, Point};
use crate::trace::judge::{Token, Tokens};

/// A distance for each cell, row by row: infinite if it is not reached, and NaN if it is not shown.
pub(super) struct Table {
    pub distances: Vec<f64>,
    pub is_transposed: bool,
}

impl Table {
    pub fn at(&self, Point { x, y }: Point, grid: &Grid) -> f64 {
        self.distances[(y * grid.width() + x) as usize]
    }
}

/// The entries of each line that has any, or nothing if there are too many for a table of `grid`.
pub(super) fn rows<'a>(body: &Body<'a>, grid: &Grid) -> Vec<(&'a str, Vec<f64>)> {
    let (width, height) = (grid.width() as usize + 2, grid.height() as usize + 2);
    if body.numbers.len() > width * height {
        return Vec::new();
    }
    let lines = body.text.split(crate::error::LINE_ENDS).map(|line| (line, entries(line)));
    lines.filter(|(_, entries)| !entries.is_empty()).collect()
}

fn entries(line: &str) -> Vec<f64> {
    let is_gap = |beside: Option<char>| {
        beside.is_none_or(|gap| gap.is_whitespace() || ",;|[]()\"'".contains(gap))
    };
    let (mut tokens, mut entries) = (Tokens::new(line), Vec::new());
    while let Some(token) = tokens.next() {
        match token {
            Token::Number(-1.0) => entries.push(f64::INFINITY),
            Token::Number(number) => entries.push(number),
            Token::Mark('-' | '#' | '.' | '?' | '_') | Token::Word("x" | "X")
                if is_gap(line[..tokens.at - 1].chars().next_back())
                    && is_gap(line[tokens.at..].chars().next()) =>
            {
                entries.push(f64::INFINITY);
            }
            _ => {}
        }
    }
    entries
}

/// Each way to lay `rows` on the grid.
pub(super) fn tables(rows: &[(&str, Vec<f64>)], grid: &Grid) -> Vec<Table> {
    let (width, height) = (grid.width() as usize, grid.height() as usize);
    let mut tables = Vec::new();
    for (is_transposed, across, down) in [(false, width, height), (true, height, width)] {
        let Some(entries) = laid(rows, across, down) else { continue };
        let at =
            |cell: usize| if is_transposed { cell % width * height + cell / width } else { cell };
        tables.push(Table {
            distances: (0..width * height).map(|cell| entries[at(cell)]).collect(),
            is_transposed,
        });
    }
    tables
}

/// The entries without any header, row numbers or border, if they are `across` by `down`.
fn laid(rows: &[(&str, Vec<f64>)], across: usize, down: usize) -> Option<Vec<f64>> {
    let entries = || rows.iter().flat_map(|(_, entries)| entries).copied();
    let is_nested = || rows.iter().any(|(line, _)| line.contains(['[', '{']));
    if entries().count() == across * down
        && (rows.len() == 1 || [1, across].contains(&rows[0].1.len()) || is_nested())
    {
        return Some(entries().collect());
    }
    let (top, left) = (rows.len().checked_sub(down)?, rows.last()?.1.len().checked_sub(across)?);
    let counts_up =
        |values: &mut dyn Iterator<Item = f64>| values.is_sorted_by(|a, b| a + 1.0 == *b);
    let inner = rows.get(top.min(1)..top.min(1) + down)?;
    let fits = match (top, left) {
        (2, 2) => true,
        (0 | 1, 0 | 1) => {
            (top == 0 || counts_up(&mut rows[0].1.iter().copied()))
                && (left == 0 || counts_up(&mut inner.iter().map(|row| row.1[0])))
        }
        _ => false,
    };
    let is_even = inner.iter().all(|row| row.1.len() == across + left);
    (fits && is_even)
        .then(|| inner.iter().flat_map(|row| &row.1[left.min(1)..][..across]).copied().collect())
}

/// Each way to read the numbers as cells with their distances, in any order and with none twice.
pub(super) fn dictionaries(body: &Body, grid: &Grid) -> Vec<Table> {
    let (width, height) = (grid.width() as usize, grid.height() as usize);
    let records = body.numbers.as_chunks::<3>().0;
    let orders = [[0, 1, 2], [1, 0, 2], [1, 2, 0], [2, 1, 0]]
        .into_iter()
        .filter(|_| records.len() > 1 && body.has_records_of(3));
    let table = |([x, y, distance], base): ([usize; 3], i64)| {
        let point =
            |record: &[f64; 3]| grid.point_at((whole(record[x])? - base, whole(record[y])? - base));
        records.iter().try_for_each(|record| point(record).map(drop))?;
        let mut distances = vec![f64::NAN; width * height];
        for record in records {
            let cell = point(record).map(|point| point.y as usize * width + point.x as usize)?;
            let entry = if record[distance] == -1.0 { f64::INFINITY } else { record[distance] };
            std::mem::replace(&mut distances[cell], entry).is_nan().then_some(())?;
        }
        Some(Table { distances, is_transposed: y < x })
    };
    orders.flat_map(|order| [(order, 0), (order, 1)]).filter_map(table).collect()
}

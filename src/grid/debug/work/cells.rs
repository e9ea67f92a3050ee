//! A path as coordinates, among whatever other numbers each of its cells is printed with.

use super::super::{MoveDirection, Pair, king_moves, whole};
use super::Reading;
use super::body::Body;
use crate::grid::Moves;
use crate::trace::judge::Tokens;
use rustc_hash::FxHashSet;

/// The lists of pairs in `body` that look like a walk.
pub(super) fn walks(body: &Body, moves: Moves) -> Vec<Vec<Pair>> {
    const MOST_FIELDS: usize = 8;
    let walk = |pairs: Option<Vec<Pair>>| pairs.filter(|pairs| is_walk(pairs, moves));
    if let Some(pairs) = walk(complex(body.text)) {
        return vec![pairs];
    }
    let mut lists = vec![body.numbers];
    // A total may share the line of a list.
    if let [_, rest @ ..] = body.numbers
        && body.rows.len() == 1
        && body.text.contains([')', ']', '}'])
    {
        lists.extend([&body.numbers[..rest.len()], rest]);
    }
    let sizes =
        body.fields().filter(|fields| (3..=MOST_FIELDS).contains(fields)).into_iter().chain([2]);
    let shapes = sizes.flat_map(|fields| lists.iter().map(move |&numbers| (numbers, fields)));
    let walks = shapes
        .filter(|&(numbers, fields)| Body { numbers, ..*body }.has_records_of(fields))
        .map(|(numbers, fields)| {
            let pairs = |first: usize, most| {
                let records = numbers.chunks_exact(fields).take(most);
                records
                    .map(|record| Some((whole(record[first])?, whole(record[first + 1])?)))
                    .collect()
            };
            // The first cells rule out most logs, and cheaply.
            let walks = (0..fields - 1).filter_map(|first| {
                walk(pairs(first, 256)).and_then(|_| walk(pairs(first, usize::MAX)))
            });
            // Among more fields, two that merely change slowly are easily found.
            walks.filter(|cells| fields == 2 || is_steady(cells)).collect::<Vec<_>>()
        });
    walks.into_iter().find(|walks| !walks.is_empty()).unwrap_or_default()
}

/// The cells that `pairs` name, if they count from `base`.
pub(super) fn as_read(pairs: &[Pair], reading: Reading, base: i64) -> Vec<Pair> {
    let cell = |&(a, b): &Pair| {
        if reading == Reading::RowColumn { (b - base, a - base) } else { (a - base, b - base) }
    };
    pairs.iter().map(cell).collect()
}

/// Python's complex numbers, such as `0j, 1j, (1+1j)`.
fn complex(text: &str) -> Option<Vec<Pair>> {
    text.as_bytes()
        .windows(2)
        .take(200)
        .find(|pair| pair[0].is_ascii_digit() && pair[1] == b'j')?;
    let items =
        text.split([',', ' ', '\n', '\r']).filter(|item| Tokens::numbers(item).next().is_some());
    let pair = |item: &str| match Tokens::numbers(item).map(whole).collect::<Option<Vec<_>>>()?[..]
    {
        [real] => Some((real, 0)),
        [real, imaginary] => Some((real, imaginary)),
        _ => None,
    };
    items.map(pair).collect()
}

/// Whether most cells follow on from the last. A search's cells may too, but where they do not,
/// they branch from an earlier one.
pub(super) fn is_walk(cells: &[Pair], moves: Moves) -> bool {
    let mut seen = FxHashSet::default();
    let (mut touching, mut leaps, mut branches) = (0, 0, 0);
    for pair in cells.windows(2) {
        seen.insert(pair[0]);
        let sources = MoveDirection::allowed(moves).iter().map(|direction| direction.from(pair[1]));
        touching += usize::from(king_moves(pair[0], pair[1]) == 1);
        if pair[0] != pair[1] && sources.clone().all(|source| source != pair[0]) {
            leaps += 1;
            branches += usize::from(sources.clone().any(|source| seen.contains(&source)));
        }
    }
    !cells.is_empty()
        && 2 * touching >= cells.len() - usize::from(cells.len() < 4)
        && 2 * branches < leaps.max(1)
}

/// Whether no cell comes twice, and nearly all follow on from the last.
fn is_steady(cells: &[Pair]) -> bool {
    let gaps = cells.windows(2).filter(|pair| king_moves(pair[0], pair[1]) != 1).count();
    FxHashSet::from_iter(cells).len() == cells.len() && 10 * gaps <= cells.len() + 4
}

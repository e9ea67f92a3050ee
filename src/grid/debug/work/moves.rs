//! A path as moves: `RRDD`, `>>vv`, `south-east`.

use super::super::MoveDirection::{self, *};
use super::super::{Pair, pair_of};
use super::body::{Body, unlabelled};
use crate::error::{Cause, Result, quoted};
use crate::grid::{Moves, Point};
use crate::trace::judge::Printout;

/// Each direction's names, and its signs.
const WORDS: [(MoveDirection, [&str; 2], &str); 8] = [
    (Right, ["right", "east"], "re>→"),
    (Down, ["down", "south"], "dsv↓"),
    (Left, ["left", "west"], "lw<←"),
    (Up, ["up", "north"], "un^↑"),
    (DownRight, ["downright", "southeast"], "↘"),
    (DownLeft, ["downleft", "southwest"], "↙"),
    (UpLeft, ["upleft", "northwest"], "↖"),
    (UpRight, ["upright", "northeast"], "↗"),
];

/// Whether all but the totals of a printout is moves.
pub(in crate::grid::debug) fn has_moves(printout: &Printout) -> bool {
    let body = Body::of(printout, true);
    body.numbers.is_empty()
        && read(printout.text, body.text, Moves::Four)
            .is_ok_and(|ways| ways.iter().any(|moves| moves.len() > 1))
}

/// Each way to read `body`, which is a part of `text`, likeliest first.
pub(super) fn read(text: &str, body: &str, allowed: Moves) -> Result<Vec<Vec<MoveDirection>>> {
    let is_filler =
        |character: char| character.is_whitespace() || ",;[](){}\"'`\u{feff}".contains(character);
    let (mut apart, mut paired, mut is_spaced) = (Vec::new(), Vec::new(), true);
    for word in unlabelled(body).split(is_filler).filter(|&word| word != "->") {
        let lower = word.to_ascii_lowercase().replace(['-', '_'], "");
        let first = apart.len();
        if let Some(named) = WORDS.iter().find(|(_, names, _)| names.contains(&lower.as_str())) {
            apart.push(named.0);
        } else {
            for sign in lower.chars() {
                let direction = WORDS.iter().find(|(.., signs)| signs.contains(sign));
                apart.push(
                    direction
                        .ok_or_else(|| Cause::BadWork { found: quoted(word) }.at(text, word))?
                        .0,
                );
            }
        }
        let joined = join_diagonals(&apart[first..]);
        is_spaced &= joined.len() <= 1;
        paired.extend(joined);
    }
    Ok(match allowed {
        _ if apart.is_empty() => Vec::new(),
        Moves::Four => vec![apart],
        Moves::Eight if is_spaced => vec![paired],
        Moves::Eight => vec![apart, paired],
    })
}

/// The cells that `moves` enter.
pub(super) fn entered(start: Point, moves: &[MoveDirection]) -> Vec<Pair> {
    let mut at = pair_of(start);
    let step = |direction: &MoveDirection| {
        at = direction.from(at);
        at
    };
    moves.iter().map(step).collect()
}

/// With eight moves, `SE` is one.
fn join_diagonals(mut moves: &[MoveDirection]) -> Vec<MoveDirection> {
    let (mut joined, may_start_sideways) = (Vec::new(), moves.len() == 2);
    while let Some((&first, rest)) = moves.split_first() {
        let sum = rest
            .first()
            .filter(|_| may_start_sideways || matches!(first, Up | Down))
            .map(|second| second.from(first.from((0, 0))));
        let diagonal =
            MoveDirection::ALL[4..].iter().find(|diagonal| Some(diagonal.from((0, 0))) == sum);
        joined.push(*diagonal.unwrap_or(&first));
        moves = &rest[usize::from(diagonal.is_some())..];
    }
    joined
}

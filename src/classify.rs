//! What kind of file a text is, judged by its opening alone.

use crate::error::LINE_ENDS;
use crate::grid::is_map;
use crate::network::looks_like_graph;
use serde::Serialize;

/// What a text is meant to be. It may still be faulty, and then its own reader says why.
#[derive(Clone, Copy, Debug, Eq, PartialEq, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum FileKind {
    /// For [`Grid::parse`](crate::Grid::parse). So is any text that is nothing else.
    Grid,
    /// For [`Scenario::parse_all`](crate::Scenario::parse_all).
    Scenarios,
    /// For [`Board::parse`](crate::Board::parse).
    Board,
    /// For [`Graph::parse`](crate::network::Graph::parse).
    Graph,
    /// For [`Image::from_pgm`](crate::Image::from_pgm) or, decoded, for its `from_pixels`.
    Image,
}

/// How many bytes of a text are looked at.
const HEAD: usize = 4096;

type Test = fn(&str) -> bool;

/// The first test that passes decides. A map is here since its header also reads as edges.
const KINDS: [(FileKind, Test); 4] = [
    (FileKind::Image, is_image),
    (FileKind::Scenarios, is_scenarios),
    (FileKind::Board, is_board),
    (FileKind::Grid, is_map),
];

/// Says which reader a text is for. The first 4 KB of a file are enough.
///
/// ```
/// # use pathscope::{FileKind, classify};
/// assert_eq!(classify("119\n911"), FileKind::Grid);
/// assert_eq!(classify(r#"{"version": 1, "cities": ["#), FileKind::Board);
/// assert_eq!(classify("A -> B 4"), FileKind::Graph);
/// ```
pub fn classify(text: &str) -> FileKind {
    let head = head(text);
    marked_kind(head)
        .or_else(|| looks_like_graph(head).then_some(FileKind::Graph))
        .unwrap_or(FileKind::Grid)
}

/// The kind that a text's [`head`] declares. The only grid that does so is a map.
pub(crate) fn marked_kind(head: &str) -> Option<FileKind> {
    KINDS.iter().find(|(_, test)| test(head)).map(|&(kind, _)| kind)
}

pub(crate) fn head(text: &str) -> &str {
    first_bytes(unfenced(text), HEAD)
}

/// The whole characters among the first `count` bytes.
pub(crate) fn first_bytes(text: &str, count: usize) -> &str {
    (0..=count.min(text.len())).rev().find_map(|end| text.get(..end)).unwrap_or_default()
}

/// The text without a byte order mark, or a Markdown fence around it.
pub(crate) fn unfenced(text: &str) -> &str {
    let text = text.trim_start_matches('\u{feff}').trim_start();
    let Some(mark) = ['`', '~'].into_iter().find(|&mark| text.chars().take(3).eq([mark; 3])) else {
        return text;
    };
    let inside = text.trim_start_matches(mark);
    let after_name = inside.trim_start_matches(|name: char| name.is_alphanumeric() || name == ' ');
    let inside = if after_name.starts_with(['\n', '\r', '{']) { after_name } else { inside };
    inside.trim().trim_end_matches(mark)
}

/// The signature of PGM or, with its bytes replaced where they are not UTF-8, of PNG or JPEG.
fn is_image(head: &str) -> bool {
    let after_kind = head.strip_prefix("P2").or(head.strip_prefix("P5"));
    let mut words = after_kind.into_iter().flat_map(str::split_ascii_whitespace);
    let is_number = |word: &str| word.parse::<u32>().is_ok();
    let is_greymap = after_kind.is_some_and(|rest| rest.starts_with(char::is_whitespace))
        && words.next().is_some_and(|word| {
            word.starts_with('#') || is_number(word) && words.next().is_some_and(is_number)
        });
    is_greymap
        || head.trim_start_matches(['\u{89}', '\u{fffd}']).starts_with("PNG\r\n\u{1a}")
        || head.starts_with("\u{fffd}\u{fffd}\u{fffd}") && head.contains('\0')
}

/// A version line, and then a row that names a map. Numbers alone are a grid with a title.
fn is_scenarios(head: &str) -> bool {
    let Some((word, rest)) = head.split_at_checked("version".len()) else { return false };
    if !word.eq_ignore_ascii_case("version") {
        return false;
    }
    let (number, rows) = rest.split_once(LINE_ENDS).unwrap_or((rest, ""));
    let names_map = |row: &str| row.split_whitespace().skip(1).any(has_letter);
    number.trim().parse::<f64>().is_ok()
        && rows
            .trim_start()
            .split(LINE_ENDS)
            .next()
            .is_none_or(|row| row.is_empty() || names_map(row))
}

fn has_letter(word: &str) -> bool {
    word.contains(|letter: char| letter.is_alphabetic() && !"SEe".contains(letter))
}

/// A JSON object with a key that only a board has.
fn is_board(head: &str) -> bool {
    const KEYS: [&str; 6] = ["cities", "city", "roads", "road", "trains", "train"];
    let is_key = |before_colon: &str| {
        let name =
            before_colon.rsplit(|mark: char| !mark.is_alphabetic()).find(|name| !name.is_empty());
        name.is_some_and(|name| KEYS.iter().any(|key| name.eq_ignore_ascii_case(key)))
    };
    head.starts_with('{') && head.split(':').rev().skip(1).any(is_key)
}

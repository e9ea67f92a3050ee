//! Cuts a row into words. Marks that wrap or separate are filler, and all else stays in a word for
//! the caller to accept or refuse, so a typo cannot vanish here.

use std::ops::RangeInclusive;
use wide::i8x16;

pub(super) const OPENERS: [char; 3] = ['[', '(', '{'];
pub(super) const CLOSERS: [char; 3] = [']', ')', '}'];
pub(super) const BOX_DRAWING: RangeInclusive<char> = '─'..='╿';

/// The marks that stand once between two cells, so that a second one shows an empty cell.
pub(super) const DELIMITERS: [char; 4] = [',', ';', '|', '\t'];

/// Filler that belongs around a row, and never within it.
pub(super) const MARGINS: [char; 4] = ['+', '>', '/', '\\'];

pub(super) const QUOTES: [char; 7] = ['"', '\'', '`', '“', '”', '‘', '’'];

#[inline(always)]
pub(super) fn is_filler(character: char) -> bool {
    matches!(
        character,
        ',' | ';' | '|' | '>' | '+' | '/' | '\\' | '\u{feff}' | '\u{200b}' | '\u{1a}'
    ) || character.is_whitespace()
        || QUOTES.contains(&character)
        || BOX_DRAWING.contains(&character)
}

/// The marks that stand between the cells of nearly every matrix.
pub(super) const SEPARATORS: [u8; 3] = *b", \t";

/// The length of the run of digits, `#`, `.` and `others` that opens `text`: the bulk of any
/// large input.
#[inline(always)]
pub(super) fn plain_prefix<const N: usize>(text: &str, others: [u8; N]) -> usize {
    let (mut length, mut rest) = (0, text.as_bytes());
    while let Some((chunk, after)) = rest.split_first_chunk() {
        let (bytes, all) =
            (i8x16::from(chunk.map(|byte| byte as i8)), |byte| i8x16::splat(byte as i8));
        let digits = bytes.simd_gt(all(b'0' - 1)) & all(b'9' + 1).simd_gt(bytes);
        let cells = digits | bytes.simd_eq(all(b'#')) | bytes.simd_eq(all(b'.'));
        let plain = others.iter().fold(cells, |plain, &other| plain | bytes.simd_eq(all(other)));
        let run = plain.to_bitmask().trailing_ones() as usize;
        if run < chunk.len() {
            return length + run;
        }
        (length, rest) = (length + chunk.len(), after);
    }
    let is_plain = |byte: &&u8| matches!(byte, b'0'..=b'9' | b'#' | b'.') || others.contains(byte);
    length + rest.iter().take_while(is_plain).count()
}

/// The words of a row, each with the filler before it.
pub(in crate::grid) fn words(mut row: &str) -> impl Iterator<Item = (&str, &str)> + Clone {
    std::iter::from_fn(move || {
        let (gap, word);
        (gap, row) = row.split_at(row.find(|character| !is_filler(character))?);
        let plain = plain_prefix(row, []);
        let ends_plainly = row.as_bytes().get(plain).is_none_or(|byte| SEPARATORS.contains(byte));
        (word, row) = row.split_at(if ends_plainly { plain } else { word_end(row, plain) });
        Some((gap, word))
    })
}

/// The end of the word that opens `text`, which is at `from` or later.
fn word_end(text: &str, from: usize) -> usize {
    // The plus of an exponent belongs to its number.
    let is_exponent =
        |at: usize| matches!(text.as_bytes()[at - 1..], [b'e' | b'E', b'+', b'0'..=b'9', ..]);
    let mut ends = text[from..].match_indices(is_filler).map(|(end, _)| from + end);
    ends.find(|&end| !is_exponent(end)).unwrap_or(text.len())
}

pub(super) fn bare_words(row: &str) -> impl Iterator<Item = &str> + Clone {
    words(row).map(|(_, word)| word)
}

/// The first word of a row, and all that follows it.
pub(super) fn split_first(row: &str) -> (&str, &str) {
    let (gap, word) = words(row).next().unwrap_or((row, &row[row.len()..]));
    (word, &row[gap.len() + word.len()..])
}

/// What a gap holds besides spaces. A tab counts only where there is no other mark.
pub(super) fn marks(gap: &str) -> impl Iterator<Item = char> {
    let tab = (gap.contains('\t') && gap.trim().is_empty()).then_some('\t');
    gap.chars().filter(|mark| !mark.is_whitespace()).chain(tab)
}

/// Whether the first letter or digit of `text` is a letter.
pub(super) fn opens_with_letter(text: &str) -> bool {
    text.chars().find(|character| character.is_alphanumeric()).is_some_and(char::is_alphabetic)
}

pub(super) fn is_bracket(mark: char) -> bool {
    OPENERS.contains(&mark) || CLOSERS.contains(&mark)
}

pub(super) fn is_maze_floor(character: char) -> bool {
    matches!(character, '.' | 'S' | 'E')
}

/// Whether a character can be a cell: a digit, a wall, water or a maze's floor.
pub(super) fn is_cell(character: char) -> bool {
    character.is_ascii_digit() || matches!(character, '#' | 'W') || is_maze_floor(character)
}

/// Whether a character is a letter that is no cell.
pub(super) fn is_text(character: char) -> bool {
    character.is_alphabetic() && !is_cell(character)
}

/// Equality without a call to `memcmp`, which is slow for a byte or two.
pub(super) fn same(one: &str, other: &str) -> bool {
    one.bytes().eq(other.bytes())
}

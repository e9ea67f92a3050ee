//! The shape of a grid's rows, and whether a line has it.
//!
//! The first rows vote, so that a faulty first row is blamed and not all the others.

use super::decimal;
use super::words::*;

const VOTERS: usize = 9;

/// What programs and spreadsheets print where they have no number.
const NO_NUMBER: [&str; 13] = [
    "inf",
    "infinity",
    "∞",
    "nan",
    "na",
    "none",
    "null",
    "nil",
    "undefined",
    "missing",
    "true",
    "false",
    "wall",
];

/// Whether a word stands for a cell of a matrix, be it a good one or not.
pub(super) fn is_value(word: &str) -> bool {
    let bare = word.trim_matches(['-', '<', '>']);
    !word.contains(char::is_alphanumeric) && !word.contains(['=', ':'])
        || word.chars().all(is_cell) && (word.len() == 1 || !word.contains(['S', 'E']))
        || decimal(word).is_some()
        || NO_NUMBER.iter().any(|name| bare.eq_ignore_ascii_case(name))
}

/// Whether a row reads as words or as a ruled line.
pub(super) fn is_prose(row: &str) -> bool {
    let letters = || bare_words(row).flat_map(str::chars);
    if !opens_with_letter(row) {
        return letters().all(|character| "-=:_~*$%❯".contains(character));
    }
    let has_word = bare_words(row).any(|word| word.matches(is_text).nth(1).is_some());
    has_word || !letters().any(is_cell)
}

fn is_mostly_values(row: &str) -> bool {
    2 * bare_words(row).filter(|word| is_value(word)).count() > bare_words(row).count()
}

/// Whether `valid` has a stretch of `width` in which at least half are true.
fn has_stretch(valid: &[bool], width: usize) -> bool {
    let mut count = 0;
    (0..valid.len()).any(|end| {
        count += usize::from(valid[end]);
        count -= usize::from(end >= width && valid[end - width]);
        end + 1 >= width && 2 * count >= width
    })
}

#[derive(Clone, Copy)]
pub(super) struct Shape {
    pub width: usize,
    /// Each word is a cell. Otherwise a row is one word, and each character is a cell.
    pub separated: bool,
    /// What stands between cells, unless only spaces do.
    pub delimiter: Option<char>,
}

impl Shape {
    pub fn of(row: &str) -> Self {
        let Some((gap, _)) = words(row).nth(1) else {
            let width = split_first(row).0.chars().count();
            return Self { width, separated: false, delimiter: None };
        };
        let delimiter = marks(gap).find(|mark| DELIMITERS.contains(mark));
        Self { width: words(row).count(), separated: true, delimiter }
    }

    pub fn is_like(self, other: Self) -> bool {
        (self.width, self.separated) == (other.width, other.separated)
    }

    /// The commonest shape among the first rows, with a row that has it. A tie goes to the
    /// earliest row that `is_whole`.
    pub fn vote<'a>(rows: &[&'a str], is_whole: impl Fn(&str) -> bool) -> Option<(Self, &'a str)> {
        let voters = |can_vote: fn(&str) -> bool| -> Vec<_> {
            let rows = rows.iter().filter(|row| can_vote(row)).take(VOTERS);
            rows.map(|&row| (Self::of(row), row)).collect()
        };
        let mut shapes = voters(|row| !is_prose(row));
        if shapes.iter().all(|(_, row)| opens_with_letter(row)) {
            // Every row may have a name before it.
            shapes = voters(|row| {
                !is_prose(row)
                    || Self::of(row).width > 2
                        && is_mostly_values(row)
                        && row.contains(char::is_numeric)
            });
        }
        let rank = |&(shape, row): &(Self, &str)| {
            (shapes.iter().filter(|(other, _)| other.is_like(shape)).count(), is_whole(row))
        };
        shapes.iter().copied().rev().max_by_key(rank)
    }

    /// Whether a line could be a row of this shape, however damaged. Such a line is never a title.
    pub fn could_be(self, line: &str) -> bool {
        !is_prose(line)
            || if self.separated {
                self.could_be_separated(line)
            } else {
                self.could_be_packed(line)
            }
    }

    fn could_be_packed(self, line: &str) -> bool {
        if is_file_name(line) {
            return false;
        }
        let valid = |word: &str| word.chars().map(is_cell).collect::<Vec<_>>();
        let all: Vec<bool> = bare_words(line).flat_map(valid).collect();
        let cells = all.iter().filter(|&&is_cell| is_cell).count();
        let is_one_word = !Self::of(line).separated && !line.trim_end().ends_with(':');
        let slack = if cells > 0 { 1 } else { 0 };
        is_one_word && all.len().abs_diff(self.width) <= slack
            || 2 * cells >= self.width && cells * 3 > all.len() * if is_one_word { 1 } else { 2 }
            || bare_words(line).any(|word| has_stretch(&valid(word), self.width))
    }

    fn could_be_separated(self, line: &str) -> bool {
        let fields = self.fields(line);
        let is_as_wide = fields.len() == self.width;
        if !line.contains(char::is_alphanumeric) {
            // A ruled line, unless it has a mark for each cell.
            return is_as_wide && fields.iter().all(|field| field.len() < 3);
        }
        let has_values = fields.iter().any(|field| is_value(field));
        let is_delimited = self.delimiter.is_some_and(|delimiter| line.contains(delimiter));
        let is_list =
            is_delimited && fields.len() > 1 && !fields.iter().any(|field| field.contains(' '));
        let is_sentence = !has_values
            && are_distinct(fields.iter().copied())
            && fields.iter().any(|field| field.len() > 2);
        let is_spaced_row = self.delimiter.is_none() && is_as_wide && !is_sentence;
        let cells: Vec<bool> = bare_words(line).map(|word| word.chars().all(is_cell)).collect();
        (is_list && (is_as_wide || has_values) || is_spaced_row) && !line.trim_end().ends_with(':')
            || is_mostly_values(line)
            || has_stretch(&cells, self.width)
    }

    /// The parts of a line that are not empty. They may hold spaces if it has the delimiter.
    pub fn fields(self, line: &str) -> Vec<&str> {
        let delimiter = self.delimiter.filter(|&delimiter| line.contains(delimiter));
        let fields =
            line.split(|mark: char| delimiter.map_or(mark.is_whitespace(), |own| mark == own));
        fields
            .map(|field| field.trim_matches(is_filler))
            .filter(|field| !field.is_empty())
            .collect()
    }
}

fn is_file_name(line: &str) -> bool {
    let parts = line.trim_matches(is_filler).rsplit_once('.');
    parts.is_some_and(|(_, kind)| matches!(kind, "txt" | "in" | "csv" | "tsv" | "dat" | "json"))
        && !Shape::of(line).separated
}

pub(super) fn are_distinct<'a>(mut words: impl Iterator<Item = &'a str>) -> bool {
    let mut seen = rustc_hash::FxHashSet::default();
    words.all(|word| seen.insert(word))
}

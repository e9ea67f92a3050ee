//! A program's output as rows of numbers, in flat arrays.
//!
//! Each number keeps a hash of the words just before it. Rows from the same print statement have
//! the same hashes, which tells them from other output without knowing any of the words.

use super::{Token, Tokens, posthoc};
use crate::error::LINE_ENDS;
use rustc_hash::FxHashMap;
use std::ops::Range;

/// The most lines that a log may have.
pub const MAX_LOG_LINES: usize = 4_000_000;

const MAX_BYTES: usize = 1 << 28;
const MAX_NUMBERS: usize = 1 << 25;

/// Rows with more numbers are not lines of a log.
const MAX_COLUMNS: usize = 16;

/// Whether a word is of a statement that prints what is put in the queue, not what is taken from it.
pub(crate) fn speaks_of_queueing(word: &str) -> bool {
    const STEMS: [&str; 11] = [
        "push", "relax", "updat", "add", "enq", "insert", "neighb", "improv", "skip", "offer",
        "generat",
    ];
    STEMS
        .iter()
        .any(|stem| word.get(..stem.len()).is_some_and(|start| start.eq_ignore_ascii_case(stem)))
}

/// The text is past a limit.
pub(crate) struct TooLong;

/// A line that has numbers.
#[derive(Clone, Copy)]
pub(crate) struct Row {
    /// From 1.
    pub line: u32,
    /// Where it starts in the text.
    pub at: u32,
    first: u32,
    count: u32,
}

impl Row {
    pub fn columns(self) -> Range<usize> {
        self.first as usize..(self.first + self.count) as usize
    }
}

#[derive(Default)]
pub(crate) struct Printout<'a> {
    pub text: &'a str,
    pub rows: Vec<Row>,
    pub numbers: Vec<f64>,
    labels: Vec<u16>,
    /// The lines that are not blank or, in a Posthoc trace, the events.
    pub lines: usize,
    /// Then each row is an expansion's `x`, `y` and `g`.
    pub is_posthoc: bool,
}

impl<'a> Printout<'a> {
    pub fn scan(text: &'a str) -> Result<Self, TooLong> {
        if text.len() > MAX_BYTES {
            return Err(TooLong);
        }
        let mut printout = Self { text, ..Self::default() };
        if let Some(events) = posthoc::events_at(text) {
            printout.is_posthoc = true;
            posthoc::read(&mut printout, events);
        } else {
            let ends = text.bytes().map(|byte| u32::from(byte == b'\n')).sum::<u32>();
            if ends as usize > MAX_LOG_LINES {
                return Err(TooLong);
            }
            printout.rows.reserve(ends as usize + 1);
            printout.scan_lines()?;
        }
        if printout.rows.len() > MAX_LOG_LINES { Err(TooLong) } else { Ok(printout) }
    }

    fn scan_lines(&mut self) -> Result<(), TooLong> {
        let mut tokens = Tokens::new(self.text);
        for line in 1.. {
            let (at, mut label, mut is_blank) = (tokens.at, 0u16, true);
            for token in tokens.by_ref() {
                match token {
                    Token::LineEnd => break,
                    Token::Number(_) if self.numbers.len() == MAX_NUMBERS => return Err(TooLong),
                    Token::Number(number) => self.push(number, std::mem::take(&mut label)),
                    Token::Word(word) => {
                        let mix = |hash: u16, byte| hash.wrapping_mul(251) ^ u16::from(byte);
                        label = word.bytes().fold(label, mix);
                    }
                    Token::Mark(_) => {}
                }
                is_blank = false;
            }
            self.lines += usize::from(!is_blank);
            self.end_row(line, at);
            if tokens.at == self.text.len() || self.rows.len() > MAX_LOG_LINES {
                break;
            }
        }
        Ok(())
    }

    #[inline]
    pub(super) fn push(&mut self, number: f64, label: u16) {
        self.numbers.push(number);
        self.labels.push(label);
    }

    /// Makes a row of the numbers that are in none yet.
    #[inline]
    pub(super) fn end_row(&mut self, line: u32, at: usize) {
        let first = self.rows.last().map_or(0, |row| row.first + row.count);
        let count = self.numbers.len() as u32 - first;
        if count > 0 {
            self.rows.push(Row { line, at: at as u32, first, count });
        }
    }

    #[inline]
    pub fn values(&self, row: Row) -> &[f64] {
        &self.numbers[row.columns()]
    }

    /// The text of a row.
    pub fn line(&self, row: Row) -> &'a str {
        let rest = &self.text[row.at as usize..];
        if self.is_posthoc {
            rest.split_inclusive('}').next().unwrap_or(rest)
        } else {
            rest.split(LINE_ENDS).next().unwrap_or(rest)
        }
    }

    /// The first row of each of the commonest print statements.
    pub fn statements(&self, rows: &[Row]) -> Vec<Row> {
        const MOST: usize = 4;
        let mut tally = FxHashMap::<&[u16], (usize, Row)>::default();
        for &row in rows.iter().filter(|row| row.columns().len() <= MAX_COLUMNS) {
            tally.entry(&self.labels[row.columns()]).or_insert((0, row)).0 += 1;
        }
        let take_commonest = || {
            let rank = |(count, row): &(usize, Row)| (*count, !row.at);
            let (&labels, _) = tally.iter().max_by_key(|(_, tally)| rank(tally))?;
            Some(tally.remove(labels)?.1)
        };
        std::iter::from_fn(take_commonest).take(MOST).collect()
    }

    /// Whether `row` has the same words as `model` before each of its first `columns` numbers.
    /// What follows may differ, as a parent or a remark does, unless there are no words to go by.
    #[inline]
    pub fn is_like(&self, row: Row, model: Row, columns: usize) -> bool {
        let (labels, wanted) = (&self.labels[row.columns()], &self.labels[model.columns()]);
        labels.len() >= columns
            && labels.iter().zip(&wanted[..columns]).all(|(label, wanted)| label == wanted)
            && (labels.len() == wanted.len() || labels.iter().any(|&label| label != 0))
    }

    /// What each number of `row` is called, in lower case: by the word before it, or by a header.
    pub fn names(&self, row: Row) -> Vec<String> {
        if self.is_posthoc {
            return ["x", "y", "g"].map(String::from).into();
        }
        let (mut names, mut name) = (Vec::new(), "");
        for token in Tokens::new(self.line(row)) {
            match token {
                Token::Word(word) if !matches!(word, "Some" | "Reverse") => name = word,
                Token::Number(_) => names.push(std::mem::take(&mut name).to_lowercase()),
                _ => {}
            }
        }
        let mut above = self.text[..row.at as usize].rsplit(LINE_ENDS);
        let header = above.find(|line| Tokens::words(line).next().is_some()).unwrap_or_default();
        let titles: Vec<String> = Tokens::words(header).map(str::to_lowercase).collect();
        let is_header = names.iter().all(String::is_empty)
            && (names.len()..=names.len() + 1).contains(&titles.len())
            && Tokens::numbers(header).next().is_none();
        if is_header { titles } else { names }
    }
}

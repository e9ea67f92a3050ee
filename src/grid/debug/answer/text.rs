//! Answers as programs print them and people type them: `Part 2: 2,800`, `557 2800`, `41,5`.

use super::super::Part;
use crate::trace::judge::{Printout, Token, Tokens};

/// A number, and the part that its label names.
#[derive(Clone, Copy)]
pub(in crate::grid::debug) struct Answer {
    pub part: Option<Part>,
    pub number: f64,
}

const PART_WORDS: [&str; 12] = [
    "part",
    "p",
    "pt",
    "task",
    "star",
    "puzzle",
    "problem",
    "partie",
    "teil",
    "частина",
    "частини",
    "завдання",
];
const NUMERALS: [[&str; 3]; 2] = [["one", "a", "i"], ["two", "b", "ii"]];
const TITLE_WORDS: [&str; 6] = ["day", "день", "aoc", "code", "year", "d"];
const UNITS: [&str; 17] = [
    "s",
    "ms",
    "us",
    "µs",
    "μs",
    "ns",
    "sec",
    "secs",
    "seconds",
    "milliseconds",
    "мс",
    "с",
    "nodes",
    "cells",
    "kb",
    "mb",
    "x",
];
const ANSWER_WORDS: [&str; 9] =
    ["answer", "result", "total", "risk", "solution", "lowest", "best", "cost", "відповідь"];

fn is_among(word: &str, words: &[&str]) -> bool {
    words.contains(&word.to_lowercase().as_str())
}

/// A number in the text, with what joins it to the one before if only one character does.
struct Found {
    answer: Answer,
    joint: Option<char>,
    digits: usize,
    decimals: usize,
}

/// The numbers of `text` that are not a label, a date or a timing.
fn find(text: &str) -> Vec<Found> {
    let (mut tokens, mut found) = (Tokens::new(text), Vec::<Found>::new());
    let (mut part, mut word, mut last_end) = (None, "", None);
    while let Some(token) = tokens.next() {
        let names_part = is_among(word, &PART_WORDS);
        match token {
            Token::Word(next) => {
                let numeral = NUMERALS.iter().position(|names| names_part && is_among(next, names));
                (part, word) = (numeral.map(|index| Part::BOTH[index]).or(part), next);
            }
            Token::Number(number @ (1.0 | 2.0)) if names_part => {
                (part, word) = (Part::try_from(number as u8).ok(), "")
            }
            Token::Number(number) => {
                let is_timing = matches!(tokens.clone().next(), Some(Token::Word(unit)) if is_among(unit, &UNITS));
                if number.is_finite() && !is_timing && !is_among(word, &TITLE_WORDS) {
                    let before = text[..tokens.at]
                        .trim_end_matches(|last: char| last.is_ascii_digit() || last == '.');
                    let mut gap =
                        last_end.and_then(|end| before.get(end..)).unwrap_or_default().chars();
                    let (whole, decimals) = text[before.len()..tokens.at]
                        .split_once('.')
                        .unwrap_or((&text[before.len()..tokens.at], ""));
                    let (joint, answer) = (
                        gap.next().filter(|_| gap.next().is_none()),
                        Answer { part: part.take(), number },
                    );
                    found.push(Found {
                        answer,
                        joint,
                        digits: whole.len(),
                        decimals: decimals.len(),
                    });
                    last_end = Some(tokens.at);
                }
                word = "";
            }
            Token::Mark('_' | '-' | '#') => {}
            Token::Mark(_) | Token::LineEnd => word = "",
        }
    }
    found
}

/// Each way to read `text` as one answer or two, likeliest first. `40 315` is either.
pub(in crate::grid::debug) fn readings(text: &str) -> Vec<Vec<Answer>> {
    const LONGEST: usize = 1000;
    const MOST_PIECES: usize = 6;
    let found = if text.len() <= LONGEST { find(text) } else { Vec::new() };
    if found.len() > MOST_PIECES {
        return Vec::new();
    }
    let mut readings: Vec<Vec<Answer>> =
        joined(&found).into_iter().map(|answer| vec![answer]).collect();
    for split in 1..found.len() {
        for first in joined(&found[..split]) {
            let seconds = joined(&found[split..]).into_iter();
            readings.extend(
                seconds
                    .filter(|second| second.part.is_none() || second.part != first.part)
                    .map(|second| vec![first, second]),
            );
        }
    }
    readings
}

/// Each way to read `pieces` as one number, in groups of digits or with a decimal comma.
fn joined(pieces: &[Found]) -> Vec<Answer> {
    let Some((first, rest)) = pieces.split_first() else { return Vec::new() };
    let is_group = |piece: &Found| {
        piece.digits == 3
            && piece.joint.is_some_and(|joint| ", \u{a0}\u{202f}\u{2009}'’_".contains(joint))
    };
    let grouped = |rest: &[Found]| {
        let fits = rest.iter().all(is_group)
            && (rest.is_empty() || (first.digits <= 3 && first.decimals == 0));
        fits.then(|| {
            rest.iter().fold(first.answer.number, |sum, piece| sum * 1000.0 + piece.answer.number)
        })
    };
    let with_comma = rest
        .split_last()
        .filter(|(last, _)| last.joint == Some(',') && last.decimals == 0)
        .and_then(|(last, groups)| {
            Some(grouped(groups)? + last.answer.number / 10f64.powi(last.digits as i32))
        });
    let with_point = (rest.is_empty() && first.decimals == 3 && first.digits <= 3)
        .then(|| (first.answer.number * 1000.0).round());
    [grouped(rest), with_comma, with_point]
        .into_iter()
        .flatten()
        .map(|number| Answer { number, ..first.answer })
        .collect()
}

/// The answer to `part` that a program printed beside its log, whose lines are `used`.
pub(in crate::grid::debug) fn answer_in(
    printout: &Printout,
    used: &[u32],
    part: Part,
) -> Option<f64> {
    const MOST_ROWS: usize = 64;
    let last = *used.last()?;
    let after = printout.rows.partition_point(|row| row.line <= last);
    let near = printout.rows[after..]
        .iter()
        .take(MOST_ROWS)
        .chain(printout.rows[after..].iter().rev().take(MOST_ROWS));
    let before = printout.rows.iter().take(MOST_ROWS).filter(|row| row.line < used[0]);
    let mut unlabelled = None;
    for &row in near.chain(before) {
        let line = printout.line(row);
        let Some(answers) = readings(line).into_iter().next() else { continue };
        if let Some(answer) = answers.iter().find(|answer| answer.part == Some(part)) {
            return Some(answer.number);
        }
        let mut words = Tokens::words(line).peekable();
        let is_answer = words.peek().is_none() || words.any(|word| is_among(word, &ANSWER_WORDS));
        if let [Answer { part: None, number }] = answers[..]
            && is_answer
            && row.line > last
        {
            unlabelled = unlabelled.or(Some(number));
        }
    }
    unlabelled
}

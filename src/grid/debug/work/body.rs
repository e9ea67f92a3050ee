//! The part of a printout that holds the work, without the totals and labels around it.

use crate::error::{LINE_ENDS, offset};
use crate::trace::judge::{Printout, Row, Token, Tokens};

pub(super) struct Body<'a> {
    pub text: &'a str,
    pub rows: &'a [Row],
    pub numbers: &'a [f64],
}

/// The text after a label such as `path =`.
pub(super) fn unlabelled(text: &str) -> &str {
    let end = text.find(|character| ":=[({,".contains(character) || LINE_ENDS.contains(&character));
    let end = end.filter(|&end| Tokens::numbers(&text[..end]).nth(1).is_none());
    end.and_then(|end| text[end..].strip_prefix([':', '='])).unwrap_or(text)
}

impl<'a> Body<'a> {
    /// Without lines such as `Part 1: 557` above or below. A bare number is one only if `is_wide`.
    pub fn of(printout: &'a Printout, is_wide: bool) -> Self {
        let is_total = |line: &str| {
            !line.contains(['(', '[', '{', ']', ','])
                && Tokens::numbers(unlabelled(line)).take(2).count() == 1
                && (is_wide || Tokens::words(line).next().is_some())
        };
        let mut text = printout.text.trim();
        while let Some((_, rest)) = text.split_once(LINE_ENDS).filter(|(first, _)| is_total(first))
        {
            text = rest.trim_start();
        }
        while let Some((rest, _)) = text.rsplit_once(LINE_ENDS).filter(|(_, last)| is_total(last)) {
            text = rest.trim_end();
        }
        let start = offset(printout.text, text);
        let line_start =
            printout.text[..start].trim_end_matches(|last: char| !LINE_ENDS.contains(&last)).len();
        let [first, end] = [line_start, start + text.len()]
            .map(|at| printout.rows.partition_point(|row| (row.at as usize) < at));
        let rows = &printout.rows[first..end];
        // A label that each line has is a part of the line.
        let repeats = rows.len() > 1 && rows[0].columns().len() == rows[1].columns().len();
        let rest = if repeats { text } else { unlabelled(text) };
        let in_label = Tokens::numbers(&text[..text.len() - rest.len()]).count();
        let numbers = match rows {
            [] => &[],
            [first, ..] => {
                &printout.numbers
                    [first.columns().start + in_label..rows[rows.len() - 1].columns().end]
            }
        };
        Self { text: rest, rows, numbers }
    }

    /// How many numbers each record has, by its rows or by where its punctuation repeats.
    pub fn fields(&self) -> Option<usize> {
        const SAMPLED: usize = 24;
        let (mut gaps, mut gap) = (Vec::new(), Vec::new());
        for token in
            Tokens::new(self.text).skip_while(|token| !matches!(token, Token::Number(_))).skip(1)
        {
            match token {
                Token::Number(_) if gaps.len() == SAMPLED => break,
                Token::Number(_) => gaps.push(std::mem::take(&mut gap)),
                Token::Word(_) => {}
                mark => gap.push(mark),
            }
        }
        let repeats = |&period: &usize| {
            gaps.iter().zip(&gaps[period..]).all(|(first, second)| first == second)
        };
        (1..=gaps.len() / 2).find(repeats).or(self.rows.get(1).map(|row| row.columns().len()))
    }

    /// Whether the numbers can be records of this many each, with none across two rows.
    pub fn has_records_of(&self, fields: usize) -> bool {
        let mut rows = self.rows.iter().skip(1);
        self.numbers.len().is_multiple_of(fields)
            && rows.all(|row| row.columns().len().is_multiple_of(fields))
    }
}

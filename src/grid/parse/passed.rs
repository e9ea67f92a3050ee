//! The record of what stood around a grid and was not read as cells.

use crate::error::{line_ends, offset};
use serde::Serialize;

/// What a part of the text was taken for.
#[derive(Clone, Copy, Debug, Eq, PartialEq, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum PassedOverKind {
    /// Words above or below the grid.
    Title,
    /// A row of names or numbers for the columns.
    ColumnLabels,
    /// A name or number before each row.
    RowLabels,
    /// A line that gives the grid's size, rightly.
    SizeLine,
    /// A shell's prompt, or a part of a program such as `grid =`.
    Code,
}

/// A part of a grid's text that was not read as cells.
#[derive(Clone, Debug, Eq, PartialEq, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
pub struct PassedOver {
    /// What it was taken for.
    pub kind: PassedOverKind,
    /// The line on which it starts, from 1.
    pub line: usize,
    /// Its text, cut short.
    pub text: String,
}

const MOST_ENTRIES: usize = 20;
const LONGEST_TEXT: usize = 60;

/// Slices of the text that were passed over, each with the text to show for it.
#[derive(Clone, Default)]
pub(super) struct Passed<'a>(Vec<(PassedOverKind, &'a str, String)>);

impl<'a> Passed<'a> {
    pub fn add(&mut self, kind: PassedOverKind, part: &'a str) {
        self.add_as(kind, part, part.trim());
    }

    /// Each kind has its own share of the list, so that titles cannot crowd out labels.
    pub fn add_as(&mut self, kind: PassedOverKind, part: &'a str, shown: &str) {
        let alike = || self.0.iter().filter(|(other, ..)| *other == kind);
        if alike().count() < MOST_ENTRIES / 4 && alike().all(|(.., other)| other != shown) {
            let mut characters = shown.chars();
            let mut short: String = characters.by_ref().take(LONGEST_TEXT).collect();
            short.extend(characters.next().map(|_| '…'));
            self.0.push((kind, part.trim_start(), short));
        }
    }

    pub fn has(&self, kind: PassedOverKind) -> bool {
        self.0.iter().any(|(other, ..)| *other == kind)
    }

    /// The entries in the order of `text`.
    pub fn list(mut self, text: &str) -> Vec<PassedOver> {
        self.0.sort_by_key(|(_, part, _)| part.as_ptr());
        let (mut line, mut counted) = (1, 0);
        let entry = |(kind, part, shown): (_, &str, _)| {
            let at = offset(text, part);
            line += line_ends(&text[std::mem::replace(&mut counted, at)..at]);
            PassedOver { kind, line, text: shown }
        };
        self.0.into_iter().map(entry).collect()
    }
}

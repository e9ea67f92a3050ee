//! Why a session could not do what was asked, as plain data for the page.

use crate::error::{Cause, Error, LINE_ENDS};
use serde::Serialize;

pub type Attempt<T> = Result<T, Failure>;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Failure {
    /// The input is refused.
    Input {
        message: String,
        cause: Box<Cause>,
        line: Option<usize>,
        column: Option<usize>,
        /// For a text that the page does not show: what is before the place, at it and after it.
        excerpt: Option<Box<[String; 3]>>,
    },
    /// The text of this file is needed, and was not passed.
    MissingFile { id: String },
}

impl Failure {
    /// A refusal of `text`, with the stretch of its line around the place.
    pub(crate) fn within(text: &str, error: Error) -> Self {
        const CONTEXT: usize = 14;
        let around = error.line.zip(error.column).and_then(|(line, column)| {
            let mut rest = text.trim_start_matches('\u{feff}');
            for _ in 1..line {
                let end = &rest[rest.find(LINE_ENDS)?..];
                rest = end.strip_prefix("\r\n").or(end.strip_prefix(LINE_ENDS))?;
            }
            let first = (column - 1).saturating_sub(CONTEXT);
            let mut characters = rest.split(LINE_ENDS).next()?.chars().skip(first);
            let lengths = [column - 1 - first, 1, CONTEXT];
            Some(Box::new(lengths.map(|length| characters.by_ref().take(length).collect())))
        });
        let mut failure = Self::from(error);
        if let Self::Input { excerpt, .. } = &mut failure {
            *excerpt = around;
        }
        failure
    }

    pub fn cause(&self) -> Option<&Cause> {
        if let Self::Input { cause, .. } = self { Some(cause) } else { None }
    }
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        let (message, Error { cause, line, column }) = (error.to_string(), error);
        Self::Input { message, cause: Box::new(cause), line, column, excerpt: None }
    }
}

impl From<Cause> for Failure {
    fn from(cause: Cause) -> Self {
        Error::from(cause).into()
    }
}

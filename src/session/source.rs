//! Where a text comes from.

use super::{Attempt, Failure};
use crate::error::{Error, Result};
use serde::Deserialize;
use std::collections::HashMap;

/// The texts of files, by id. The page passes one only when a session says that it is missing.
pub type Files = HashMap<String, String>;

#[derive(Clone, Debug, Deserialize, PartialEq)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum Source {
    Text {
        text: String,
        #[serde(default)]
        name: Option<String>,
    },
    /// A text that is too large for a text box.
    File {
        id: String,
        #[serde(default)]
        name: Option<String>,
    },
}

impl Source {
    pub fn name(&self) -> Option<&str> {
        let (Self::Text { name, .. } | Self::File { name, .. }) = self;
        name.as_deref()
    }

    pub fn text<'a>(&'a self, files: &'a Files) -> Attempt<&'a str> {
        match self {
            Self::Text { text, .. } => Ok(text),
            Self::File { id, .. } => files
                .get(id)
                .map(String::as_str)
                .ok_or_else(|| Failure::MissingFile { id: id.clone() }),
        }
    }

    pub fn parse<T>(&self, files: &Files, parse: impl FnOnce(&str) -> Result<T>) -> Attempt<T> {
        let text = self.text(files)?;
        parse(text).map_err(|error| self.refusal(text, error))
    }

    /// Since the page cannot show a place in a file, a refusal of one quotes its `text`.
    pub(super) fn refusal(&self, text: &str, error: Error) -> Failure {
        match self {
            Self::Text { .. } => error.into(),
            Self::File { .. } => Failure::within(text, error),
        }
    }
}

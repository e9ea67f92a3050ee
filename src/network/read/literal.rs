//! The literals of Python, which take in those of JSON and JavaScript, by recursive descent.
//!
//! Every value is a slice of the text, so numbers stay exact, keys keep their order, and a fault
//! has a place.

use super::fields::{bare, is_space, skip_blanks, trim};
use super::reader::Reader;
use crate::error::{LINE_ENDS, Result};

const FORMAT: &str = "JSON / Python";
const DEEPEST: usize = 16;

pub(super) struct Literal<'a> {
    /// All of it, with its quotes or brackets.
    pub text: &'a str,
    /// Its key, if it is an entry of a dictionary.
    pub key: Option<&'a str>,
    /// What a dictionary, list, tuple or set holds. A word has none.
    pub items: Option<Vec<Literal<'a>>>,
}

impl<'a> Literal<'a> {
    pub fn items(&self) -> &[Literal<'a>] {
        self.items.as_deref().unwrap_or_default()
    }

    pub fn is_dictionary(&self) -> bool {
        self.items().first().is_some_and(|item| item.key.is_some())
    }
}

/// The code before a dictionary or list, such as `graph =`, and the text from its bracket on.
pub(super) fn start(body: &str) -> Option<(&str, &str)> {
    let body = skip_blanks(body);
    let line = body.split(LINE_ENDS).next()?;
    let assigned = line.split_once('=').map(|(name, _)| body.split_at(name.len() + 1));
    let mut choices = [body.split_at(0)]
        .into_iter()
        .chain(assigned)
        .map(|(code, rest)| (code, skip_blanks(rest)));
    choices.find(|(_, rest)| rest.starts_with(['{', '[']))
}

pub(super) fn parse<'a>(reader: &Reader, mut text: &'a str) -> Result<Literal<'a>> {
    let literal = value(reader, &mut text, 0)?;
    let rest = skip_blanks(skip_blanks(text).trim_start_matches(';'));
    if rest.is_empty() { Ok(literal) } else { Err(reader.unexpected(FORMAT, rest)) }
}

/// Moves past `mark` if that comes next.
fn eat(rest: &mut &str, mark: char) -> bool {
    *rest = skip_blanks(rest);
    rest.strip_prefix(mark).map(|after| *rest = after).is_some()
}

fn value<'a>(reader: &Reader, rest: &mut &'a str, depth: usize) -> Result<Literal<'a>> {
    let start = skip_blanks(rest);
    *rest = start;
    let brackets = [('{', '}'), ('[', ']'), ('(', ')')];
    let Some((_, close)) =
        brackets.into_iter().find(|&(open, _)| depth < DEEPEST && eat(rest, open))
    else {
        let end = bare(start).find(|&(_, mark)| is_space(mark) || ",:{}[]()".contains(mark));
        let (text, after) = start.split_at(end.map_or(start.len(), |(at, _)| at));
        *rest = after;
        let word = Literal { text, key: None, items: None };
        return if text.is_empty() { Err(reader.unexpected(FORMAT, start)) } else { Ok(word) };
    };
    let mut items: Vec<Literal> = Vec::new();
    while !eat(rest, close) {
        let mut item = value(reader, rest, depth + 1)?;
        if close == '}' && eat(rest, ':') {
            item = Literal { key: Some(item.text), ..value(reader, rest, depth + 1)? };
        }
        let is_like_first =
            items.first().is_none_or(|first| first.key.is_some() == item.key.is_some());
        if !is_like_first || !(eat(rest, ',') || rest.starts_with(close)) {
            return Err(reader.unexpected(FORMAT, rest));
        }
        items.push(item);
    }
    items.shrink_to_fit();
    Ok(Literal { text: trim(&start[..start.len() - rest.len()]), key: None, items: Some(items) })
}

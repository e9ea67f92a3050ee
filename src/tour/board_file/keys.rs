//! A board file's keys, in the spelling of its schema.
//!
//! `Trains`, `local_name` and `ticket` are read as meant. Any other key is listed as unused.

use super::schema::{BOARD, Key, Kind};
use crate::error::{Cause, Result};
use serde_json::{Map, Value};

const MOST_UNUSED: usize = 20;
const LONGEST_KEY: usize = 40;

/// The file with exactly the known keys, which are null where absent, and the paths of the others.
pub(super) fn respell(file: Value) -> Result<(Value, Vec<String>)> {
    let mut unused = Vec::new();
    let file = respell_object(file, BOARD, "", &mut unused)?;
    Ok((file, unused.into_iter().map(|(_, path)| path).collect()))
}

/// Another spelling counts only with a value of the right kind: `"city": "Lviv"` is no list of cities.
fn means(&Key { name, singular, kind, .. }: &Key, written: &str, value: &Value) -> bool {
    let letters = || written.chars().filter(|mark| !matches!(mark, '_' | '-' | ' '));
    let spells = |name: &str| {
        letters()
            .map(|letter| letter.to_ascii_lowercase())
            .eq(name.chars().map(|letter| letter.to_ascii_lowercase()))
    };
    let fits = match (kind, value) {
        (Kind::Text | Kind::Title, Value::String(text)) => !text.trim().is_empty(),
        (Kind::Whole(_) | Kind::Degrees(_), Value::Number(_)) => true,
        (Kind::List(_), Value::Array(items)) => items.iter().all(Value::is_object),
        _ => false,
    };
    fits && (spells(name) || singular.is_some_and(spells))
}

/// `unused` holds each key with its path.
fn respell_object(
    object: Value,
    keys: &[Key],
    prefix: &str,
    unused: &mut Vec<(String, String)>,
) -> Result<Value> {
    let mut object = if let Value::Object(object) = object { object } else { Map::new() };
    let mut known = Map::new();
    for key @ &Key { name, kind, .. } in keys {
        let mut found = object.remove_entry(name).filter(|(_, value)| !value.is_null());
        while let Some(written) = object
            .iter()
            .find(|(written, value)| means(key, written, value))
            .map(|(written, _)| written.clone())
        {
            if let Some((other, _)) = found {
                let (entry, other) = (format!("{prefix}{written}"), format!("{prefix}{other}"));
                return Err(Cause::RepeatedKey { entry, other }.into());
            }
            found = object.remove_entry(&written);
        }
        let (written, mut value) = found.unwrap_or_default();
        if let (Kind::List(keys), Value::Array(items)) = (kind, &mut value) {
            for (index, item) in items.iter_mut().enumerate() {
                *item = respell_object(
                    item.take(),
                    keys,
                    &format!("{prefix}{written}[{index}]."),
                    unused,
                )?;
            }
        }
        known.insert(name.into(), value);
    }
    for (key, _) in object {
        if unused.len() < MOST_UNUSED && unused.iter().all(|(other, _)| *other != key) {
            let path = prefix.chars().chain(key.chars().take(LONGEST_KEY)).collect();
            unused.push((key, path));
        }
    }
    Ok(known.into())
}

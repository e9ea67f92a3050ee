//! A board file's keys, in the spelling that its types expect.
//!
//! `Trains`, `local_name` and `ticket` are read as meant. Any other key is listed as unused.

use crate::error::{Cause, Result};
use serde_json::{Map, Value};

const MOST_UNUSED: usize = 20;
const LONGEST_KEY: usize = 40;

#[derive(Clone, Copy)]
enum Kind {
    Text,
    Number,
    /// Of objects with these keys.
    List(&'static [Key]),
}

/// A key's name, its singular if it has one, and what it holds.
type Key = (&'static str, Option<&'static str>, Kind);

const FROM: Key = ("from", None, Kind::Text);
const TO: Key = ("to", None, Kind::Text);
const NAME: Key = ("name", None, Kind::Text);

const CITY: &[Key] = &[
    NAME,
    ("localName", None, Kind::Text),
    ("region", None, Kind::Text),
    ("lat", None, Kind::Number),
    ("lon", None, Kind::Number),
];

const BOARD: &[Key] = &[
    ("version", None, Kind::Number),
    NAME,
    ("tickets", Some("ticket"), Kind::Number),
    ("cities", Some("city"), Kind::List(CITY)),
    ("roads", Some("road"), Kind::List(&[FROM, TO, ("steps", Some("step"), Kind::Number)])),
    ("trains", Some("train"), Kind::List(&[FROM, TO])),
];

/// The file with exactly the known keys, which are null where absent, and the paths of the others.
pub(super) fn respell(file: Value) -> Result<(Value, Vec<String>)> {
    let mut unused = Vec::new();
    let file = respell_object(file, BOARD, "", &mut unused)?;
    Ok((file, unused.into_iter().map(|(_, path)| path).collect()))
}

/// Another spelling counts only with a value of the right kind: `"city": "Lviv"` is no list of cities.
fn means((name, singular, kind): Key, written: &str, value: &Value) -> bool {
    let letters = || written.chars().filter(|mark| !matches!(mark, '_' | '-' | ' '));
    let spells = |name: &str| {
        letters()
            .map(|letter| letter.to_ascii_lowercase())
            .eq(name.chars().map(|letter| letter.to_ascii_lowercase()))
    };
    let fits = match (kind, value) {
        (Kind::Text, Value::String(text)) => !text.trim().is_empty(),
        (Kind::Number, Value::Number(_)) => true,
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
    for &key @ (name, _, kind) in keys {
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

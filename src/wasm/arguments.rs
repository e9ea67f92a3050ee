//! Arguments from JavaScript, which may be anything. What does not fit is thrown back by name.

use super::{JsResult, write_utf8};
use crate::Cause;
use crate::error::quoted;
use js_sys::{Array, JsString, Object, Reflect, TypeError};
use serde::de::DeserializeOwned;
use serde_aux::serde_introspection::serde_introspect;
use wasm_bindgen::prelude::*;

/// What other libraries call our options.
const SYNONYMS: [(&[&str], &str); 4] = [
    (&["end", "target", "to", "finish", "destination"], "goal"),
    (&["source", "from", "origin"], "start"),
    (&["diagonal", "diagonals", "allowdiagonal"], "moves"),
    (&["wall", "obstacles", "blocked"], "walls"),
];

pub(super) fn type_error(message: &str) -> JsValue {
    TypeError::new(message).into()
}

/// Plain data. An error gives the path from `name` to what is wrong.
pub(super) fn value<T: DeserializeOwned>(name: &str, value: impl Into<JsValue>) -> JsResult<T> {
    let deserializer = serde_wasm_bindgen::Deserializer::from(value.into());
    serde_path_to_error::deserialize(deserializer).map_err(|error| misfit(name, error))
}

// This and `check_keys` are apart from their generic callers, so that there is one copy of each.
#[inline(never)]
fn misfit(name: &str, error: serde_path_to_error::Error<serde_wasm_bindgen::Error>) -> JsValue {
    let (path, reason) = (error.path().to_string(), error.inner().to_string());
    let dot = if path.starts_with(['.', '[']) { "" } else { "." };
    let (path, reason) = (path.trim_start_matches('.'), reason.trim_start_matches("Error: "));
    type_error(&format!("{name}{dot}{path}: {reason}"))
}

/// Options that may be left out. Any but the fields of `T` and `others` is an error.
pub(super) fn options<T: DeserializeOwned + Default>(
    given: Option<impl Into<JsValue>>,
    others: &[&str],
) -> JsResult<T> {
    let Some(given) = given.map(Into::into) else { return Ok(T::default()) };
    check_keys(&given, serde_introspect::<T>(), others)?;
    value("options", given)
}

#[inline(never)]
fn check_keys(given: &JsValue, fields: &[&str], others: &[&str]) -> JsResult<()> {
    if !given.is_object() || Array::is_array(given) {
        return Err(type_error("The options must be an object."));
    }
    let known = [fields, others].concat();
    for key in Object::keys(given.unchecked_ref::<Object>()) {
        let name = key.as_string().unwrap_or_default();
        if !known.contains(&name.as_str()) && !Reflect::get(given, &key)?.is_undefined() {
            return Err(type_error(&unknown_option(&name, &known)));
        }
    }
    Ok(())
}

fn unknown_option(name: &str, known: &[&str]) -> String {
    const LEAST_LIKENESS: f64 = 0.8;
    let lower = name.to_lowercase();
    let likeness = |other: &&str| strsim::jaro_winkler(&lower, &other.to_lowercase());
    let synonym = SYNONYMS.iter().find(|(words, _)| words.contains(&lower.as_str()));
    let nearest = known.iter().copied().max_by(|a, b| likeness(a).total_cmp(&likeness(b)));
    let meant = synonym.map(|&(_, ours)| ours).filter(|ours| known.contains(ours));
    let advice = match meant.or(nearest.filter(|nearest| likeness(nearest) >= LEAST_LIKENESS)) {
        Some(meant) => format!("Did you mean {meant}?"),
        None if lower == "x" && known.contains(&"goal") => "Pass ends as { start, goal }.".into(),
        None if lower.starts_with("tile") => "Did you mean to call grid.tile(5) first?".into(),
        None => format!("The options are {}.", known.join(", ")),
    };
    format!("There is no option {}. {advice}", quoted(name))
}

/// A text that may be large.
pub(super) fn text(text: &JsValue) -> JsResult<String> {
    const ADVICE: &str = "Expected a string. Decode a file's bytes, or stringify an object, first.";
    let text = text.dyn_ref::<JsString>().ok_or_else(|| type_error(ADVICE))?;
    // A unit of UTF-16 takes one byte in most texts, and three at the most.
    let bytes = [1, 3].into_iter().find_map(|bytes_per_unit| {
        let mut bytes = vec![0; text.length() as usize * bytes_per_unit];
        let length = write_utf8(text, &mut bytes)?;
        bytes.truncate(length);
        bytes.shrink_to_fit();
        String::from_utf8(bytes).ok()
    });
    Ok(bytes.expect("TextEncoder writes UTF-8"))
}

/// Any number but NaN, which is also what a missing argument and most other types become.
pub(super) fn number(name: &str, number: f64) -> JsResult<f64> {
    if number.is_nan() { Err(type_error(&format!("{name} must be a number."))) } else { Ok(number) }
}

/// A number of steps or entries, for which anything past the end means all.
pub(super) fn amount(name: &str, amount: f64) -> JsResult<usize> {
    Ok(number(name, amount)? as usize)
}

/// A count or index. Taking `u32` would let JavaScript wrap -1 and round 2.5 in silence.
pub(super) fn whole(name: &str, number: f64) -> JsResult<u32> {
    whole_up_to(u32::MAX, name, number)
}

/// The same, with a lower limit.
pub(super) fn whole_up_to(most: u32, name: &str, number: f64) -> JsResult<u32> {
    let refusal =
        || crate::Error::from(Cause::ExpectedWhole { entry: name.into(), least: 0, most });
    let whole = number as u32;
    if f64::from(whole) == number && whole <= most { Ok(whole) } else { Err(refusal().into()) }
}

/// The index of a step. Any other number finds nothing, as it would in an array.
pub(super) fn step_index(number: f64) -> Option<usize> {
    whole("index", number).ok().map(|index| index as usize)
}

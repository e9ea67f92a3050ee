//! The keys of a board file, and what each must hold.

use crate::error::{Cause, Result};
use crate::grid::MAX_COST;
use crate::tour::MAX_TICKETS;
use serde_json::Value;

pub(super) const VERSION: u32 = 1;
pub(super) const MAX_LAT: u32 = 90;
pub(super) const MAX_LON: u32 = 180;

#[derive(Clone, Copy)]
pub(super) enum Kind {
    /// Not blank.
    Text,
    /// A text that nothing depends on, so any other value is taken as none.
    Title,
    /// From 0 up to this.
    Whole(u32),
    /// Up to this either side of 0.
    Degrees(u32),
    /// Of objects with these keys.
    List(&'static [Key]),
}

pub(super) struct Key {
    pub name: &'static str,
    pub singular: Option<&'static str>,
    pub kind: Kind,
    is_required: bool,
}

const fn required(name: &'static str, kind: Kind) -> Key {
    Key { name, singular: None, kind, is_required: true }
}

const fn optional(name: &'static str, kind: Kind) -> Key {
    Key { is_required: false, ..required(name, kind) }
}

const CITY: &[Key] = &[
    required("name", Kind::Text),
    optional("localName", Kind::Text),
    optional("region", Kind::Text),
    optional("lat", Kind::Degrees(MAX_LAT)),
    optional("lon", Kind::Degrees(MAX_LON)),
];

const FROM: Key = required("from", Kind::Text);
const TO: Key = required("to", Kind::Text);
const STEPS: Key = required("steps", Kind::Whole(MAX_COST)).or("step");

pub(super) const BOARD: &[Key] = &[
    required("version", Kind::Whole(VERSION)),
    optional("name", Kind::Title),
    optional("tickets", Kind::Whole(MAX_TICKETS)).or("ticket"),
    required("cities", Kind::List(CITY)).or("city"),
    required("roads", Kind::List(&[FROM, TO, STEPS])).or("road"),
    optional("trains", Kind::List(&[FROM, TO])).or("train"),
];

impl Key {
    const fn or(self, singular: &'static str) -> Self {
        Self { singular: Some(singular), ..self }
    }

    fn check(&self, value: &Value, prefix: &str) -> Result<()> {
        let (number, entry) = (value.as_f64(), || format!("{prefix}{}", self.name));
        let is_whole = |most: u32| {
            number.is_some_and(|n| n.fract() == 0.0 && (0.0..=most.into()).contains(&n))
        };
        let fault = match (self.kind, value) {
            (_, Value::Null) if !self.is_required => return Ok(()),
            (Kind::Title, _) => return Ok(()),
            (Kind::Text, Value::String(text)) if !text.trim().is_empty() => return Ok(()),
            (Kind::Text, _) => Cause::ExpectedText { entry: entry() },
            (Kind::Whole(most), _) if is_whole(most) => return Ok(()),
            (Kind::Whole(most), _) => Cause::ExpectedWhole { entry: entry(), least: 0, most },
            (Kind::Degrees(most), _) if number.is_some_and(|n| n.abs() <= most.into()) => {
                return Ok(());
            }
            (Kind::Degrees(most), _) => Cause::ExpectedDegrees { entry: entry(), most },
            (Kind::List(keys), Value::Array(items)) => {
                let check_item =
                    |(index, item)| check(item, keys, &format!("{}[{index}].", entry()));
                return items.iter().enumerate().try_for_each(check_item);
            }
            (Kind::List(_), _) => Cause::ExpectedList { entry: entry() },
        };
        Err(fault.into())
    }
}

/// Refuses the first entry that does not hold what it must. `object` has been respelt, and
/// `prefix` is the path to it.
pub(super) fn check(object: &Value, keys: &[Key], prefix: &str) -> Result<()> {
    for (name, value) in object.as_object().into_iter().flatten() {
        keys.iter().filter(|key| key.name == name).try_for_each(|key| key.check(value, prefix))?;
    }
    Ok(())
}

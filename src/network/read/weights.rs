//! Which of the edges' attributes, or of a table's columns, is their weight.
//!
//! It is the one that the option names, or else one with a usual name. Failing that, a lone
//! attribute that is mostly a number is the weight, and among several the user must choose.
//! Which is alone shows only at the end, so the first is taken on trust. A text is read again only
//! if that proves wrong.

use super::OmissionKind;
use super::reader::{Attribute, Reader, find, rank};
use crate::error::{Result, quoted};
use crate::network::GraphCause;
use crate::network::decimal::Decimal;

/// What an edge's weight may be called, the likeliest first.
pub(super) const WEIGHTS: [&str; 10] =
    ["weight", "cost", "length", "len", "distance", "dist", "w", "km", "вага", "відстань"];

/// Numbers that name an edge, or say how to draw it.
const NO_WEIGHTS: [&str; 17] = [
    "",
    "id",
    "key",
    "index",
    "osmid",
    "ref",
    "color",
    "fontcolor",
    "fontsize",
    "penwidth",
    "arrowsize",
    "minlen",
    "labelangle",
    "labeldistance",
    "labelfontsize",
    "headlabel",
    "taillabel",
];

const MOST_ATTRIBUTES: usize = 24;

/// An attribute without a usual name that is taken for the weight.
#[derive(Default, PartialEq)]
pub(super) enum Guess {
    #[default]
    NotYet,
    Made,
    /// An edge has since had a usual name, or a value that is no number.
    Failed,
    Forbidden,
}

fn may_weigh(name: &str) -> bool {
    rank(&NO_WEIGHTS, name).is_none()
}

#[derive(Default)]
pub(in crate::network) struct Weights {
    /// The first attribute that gave a weight.
    pub used: Option<String>,
    pub(super) guess: Guess,
    /// Each attribute, and how many more of its values are numbers than are not.
    seen: Vec<(String, i32)>,
    /// What follows the number in a label such as `10 km`.
    unit: Option<String>,
}

impl Weights {
    /// The attributes that could be the weight.
    pub fn choices(&self) -> impl Iterator<Item = &str> {
        let numeric = self.seen.iter().filter(|(_, lead)| *lead >= 0);
        numeric.map(|(name, _)| name.as_str()).filter(|name| may_weigh(name))
    }

    pub(super) fn note(&mut self, name: &str, is_number: bool) {
        let (vote, has_room) = (if is_number { 1 } else { -1 }, self.seen.len() < MOST_ATTRIBUTES);
        match self.seen.iter_mut().find(|known| known.0 == name) {
            Some((_, lead)) => *lead += vote,
            None if has_room => self.seen.push((name.into(), vote)),
            None => {}
        }
    }

    /// The attribute that is taken for the weight of an edge that has none with a usual name.
    fn guessed<'a>(
        &mut self,
        mut others: impl DoubleEndedIterator<Item = Attribute<'a>>,
    ) -> Option<Attribute<'a>> {
        let is_number = |found: &Attribute| Decimal::parse(found.1.trim()).is_some();
        match (&self.guess, &self.used) {
            (Guess::NotYet, None) => {
                let first = others.rfind(|found| may_weigh(found.0) && is_number(found))?;
                self.guess = Guess::Made;
                Some(first)
            }
            (Guess::Made, Some(name)) => {
                let found = others.rfind(|found| found.0 == name)?;
                if !is_number(&found) {
                    self.drop_guess();
                }
                Some(found).filter(is_number)
            }
            _ => None,
        }
    }

    fn drop_guess(&mut self) {
        if self.guess == Guess::Made {
            self.guess = Guess::Failed;
        }
    }

    pub(super) fn has_guessed_wrong(&self) -> bool {
        self.guess == Guess::Failed
            || (self.guess == Guess::Made && !self.choices().eq(self.used.as_deref()))
    }

    /// The attribute to read the text again with, if this reading found no weights where it should.
    pub(super) fn missed(&self, wanted: Option<&str>) -> Result<Option<String>> {
        let mut names: Vec<String> = self.choices().map(Into::into).collect();
        match wanted {
            _ if self.used.is_some() => Ok(None),
            Some("") => Ok(None),
            Some(name) => Err(GraphCause::UnknownWeight { found: quoted(name) }.into()),
            None if names.len() > 1 => Err(GraphCause::AmbiguousWeight { names }.into()),
            None => Ok(names.pop()),
        }
    }
}

/// The number that a label is, and its unit if it has one.
fn measure(label: &str) -> Option<(&str, &str)> {
    let (number, unit) = label.split_at(label.trim_end_matches(char::is_alphabetic).len());
    let is_rank = rank(&["st", "nd", "rd", "th"], unit).is_some();
    (Decimal::parse(number.trim()).is_some() && !is_rank).then_some((number, unit))
}

impl Reader<'_> {
    /// The weight among an edge's attributes. Any others but `used` are passed over.
    pub fn weight_in(
        &mut self,
        attributes: &[Attribute],
        used: &[&str],
    ) -> Result<Option<Decimal>> {
        let is_measure = |label: &Attribute| measure(label.1).is_some();
        let others = || attributes.iter().copied().filter(|found| !used.contains(&found.0));
        let usual =
            || find(attributes, &WEIGHTS).or(find(attributes, &["label"]).filter(is_measure));
        let weights = &mut self.source.weights;
        let weight = match self.options.weight.as_deref() {
            Some(wanted) => attributes.iter().rfind(|found| found.0 == wanted).copied(),
            None => usual().inspect(|_| weights.drop_guess()).or_else(|| weights.guessed(others())),
        };
        for (name, value) in others() {
            self.source.weights.note(name, Decimal::parse(value.trim()).is_some());
            if weight.is_none_or(|weight| weight.0 != name) {
                self.pass_over(OmissionKind::Attribute, name);
            }
        }
        let Some((name, value)) = weight else { return Ok(None) };
        let weights = &mut self.source.weights;
        weights.used.get_or_insert_with(|| name.into());
        // Kilometres and metres cannot be added, so every unit must be the same.
        let mut is_known = |unit: &str| weights.unit.get_or_insert_with(|| unit.into()) == unit;
        let measured = (name == "label").then(|| measure(value)).flatten();
        let number = measured.filter(|(_, unit)| unit.is_empty() || is_known(unit));
        self.number(number.map_or(value, |(number, _)| number)).map(Some)
    }
}

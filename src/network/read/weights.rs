//! Which of the edges' attributes, or of a table's columns, is their weight. All edges have the same.
//!
//! It is the one that the option names, or else one with a usual name. Failing that, a lone
//! attribute that is mostly a number is the weight, and among several the user must choose.
//! That shows only at the end, so the first edge's is taken on trust. A text is read again only if
//! that proves wrong.

use super::OmissionKind;
use super::edge::cell_weight;
use super::fields::is_numeric_cell;
use super::reader::{Attribute, Reader, find, rank};
use crate::error::{Result, quoted};
use crate::network::GraphCause;
use crate::network::decimal::Decimal;

/// What an edge's weight may be called, the likeliest first.
pub(super) const WEIGHTS: [&str; 10] =
    ["weight", "cost", "length", "len", "distance", "dist", "w", "km", "вага", "відстань"];

/// This is a usual name too, the least likely, where its value is a [`measure`].
pub(super) const LABEL: &str = "label";

/// Numbers that name an edge, or say how to draw it.
const NO_WEIGHTS: &str = " id key index osmid ref color fontcolor fontsize penwidth arrowsize minlen \
    labelangle labeldistance labelfontsize headlabel taillabel constraint decorate labelfloat \
    samehead sametail headclip tailclip";

const MOST_ATTRIBUTES: usize = 24;

/// An attribute, and how many of its values are numbers and how many are not.
struct Tally {
    name: String,
    /// Its place among the usual names.
    rank: Option<usize>,
    numbers: usize,
    others: usize,
}

impl Tally {
    fn may_weigh(&self) -> bool {
        let is_excluded = NO_WEIGHTS.split(' ').any(|name| self.name.eq_ignore_ascii_case(name));
        self.numbers >= self.others && !is_excluded
    }
}

#[derive(Default)]
pub(in crate::network) struct Weights {
    /// The attribute that gives the weights.
    pub used: Option<String>,
    tallies: Vec<Tally>,
    /// How many edges have an attribute with a usual name.
    weighted: usize,
    is_on_trust: bool,
    /// What follows the number in a label such as `10 km`.
    unit: Option<String>,
}

impl Weights {
    /// The attributes that could be the weight.
    pub fn choices(&self) -> impl Iterator<Item = &str> {
        self.tallies.iter().filter(|tally| tally.may_weigh()).map(|tally| tally.name.as_str())
    }

    /// Returns whether this is a weight under a usual name.
    pub(super) fn note(&mut self, name: &str, is_number: bool) -> bool {
        let at = self.tallies.iter().position(|tally| tally.name == name).or_else(|| {
            let rank = rank(&WEIGHTS, name).or((name == LABEL).then_some(WEIGHTS.len()));
            (rank.is_some() || self.tallies.len() < MOST_ATTRIBUTES).then(|| {
                self.tallies.push(Tally { name: name.into(), rank, numbers: 0, others: 0 });
                self.tallies.len() - 1
            })
        });
        let Some(tally) = at.map(|at| &mut self.tallies[at]) else { return false };
        *(if is_number { &mut tally.numbers } else { &mut tally.others }) += 1;
        tally.rank.is_some() && (is_number || name != LABEL)
    }

    /// The weight by the edges so far, or `None` if the user must choose.
    fn likeliest(&self) -> Option<&str> {
        let choices = || self.tallies.iter().filter(|tally| tally.may_weigh());
        let is_usual = |tally: &&Tally| match tally.name.as_str() {
            LABEL => {
                self.weighted > 0
                    && tally.may_weigh()
                    && choices().all(|other| other.numbers <= tally.numbers)
            }
            _ => tally.rank.is_some(),
        };
        let mut usual: Vec<_> = self.tallies.iter().filter(is_usual).collect();
        usual.sort_by_key(|tally| tally.rank);
        let chosen = match (&usual[..], &choices().collect::<Vec<_>>()[..]) {
            ([], []) => return Some(""),
            ([only], _) | ([], [only]) => only,
            // With any other, some edge that has a weight would cost 1.
            _ => *usual.iter().find(|tally| tally.numbers + tally.others >= self.weighted)?,
        };
        Some(&chosen.name)
    }

    /// The attribute to read the text again with, if this reading did not take it from every edge.
    pub(super) fn missed(&self, wanted: Option<&str>) -> Result<Option<String>> {
        match (wanted, self.used.as_deref()) {
            (Some(""), _) => Ok(None),
            (Some(name), None) => Err(GraphCause::UnknownWeight { found: quoted(name) }.into()),
            (_, Some(_)) if !self.is_on_trust => Ok(None),
            (_, used) => {
                let names = self.choices().map(Into::into).collect();
                let chosen = self.likeliest().ok_or(GraphCause::AmbiguousWeight { names })?;
                let has_gaps = |tally: &Tally| tally.name == chosen && tally.others > 0;
                let is_read = match used {
                    Some(used) => used == chosen && !self.tallies.iter().any(has_gaps),
                    None => chosen.is_empty(),
                };
                Ok((!is_read).then(|| chosen.into()))
            }
        }
    }
}

/// The number that a label is, and its unit if it has one.
pub(super) fn measure(label: &str) -> Option<(&str, &str)> {
    let label = label.trim();
    let (number, unit) = label.split_at(label.trim_end_matches(char::is_alphabetic).len());
    let is_rank = rank(&["st", "nd", "rd", "th"], unit).is_some();
    (is_numeric_cell(number.trim()) && !is_rank).then_some((number.trim(), unit))
}

fn is_number((name, value): Attribute) -> bool {
    if name == LABEL { measure(value).is_some() } else { Decimal::parse(value.trim()).is_some() }
}

impl Reader<'_> {
    /// The weight among an edge's attributes. Any others but `used` are passed over.
    pub fn weight_in(
        &mut self,
        attributes: &[Attribute],
        used: &[&str],
    ) -> Result<Option<Decimal>> {
        // Of several alike, the last counts.
        let counts = |&(at, &(name, value)): &(usize, &Attribute)| {
            !used.contains(&name)
                && (name, value) != (LABEL, "")
                && attributes[at + 1..].iter().all(|later| later.0 != name)
        };
        let own = || attributes.iter().enumerate().filter(counts).map(|(_, &found)| found);
        let weights = &mut self.source.weights;
        let usual = own().filter(|&found| weights.note(found.0, is_number(found))).count();
        weights.weighted += usize::from(usual > 0);
        if weights.used.is_none() {
            let guess = || {
                let numbers: Vec<_> = own().filter(|&found| is_number(found)).collect();
                let first = || {
                    numbers
                        .iter()
                        .copied()
                        .find(|found| weights.choices().any(|name| name == found.0))
                };
                find(&numbers, &WEIGHTS).or(find(&numbers, &[LABEL])).or_else(first)
            };
            let wanted = self.options.weight.as_deref();
            let first = wanted.map_or_else(guess, |wanted| own().find(|found| found.0 == wanted));
            (weights.used, weights.is_on_trust) =
                (first.map(|found| found.0.into()), wanted.is_none());
        }
        let mut weight = None;
        for found in own() {
            let weights = &self.source.weights;
            if weights.used.as_deref() != Some(found.0) {
                self.pass_over(OmissionKind::Attribute, found.0);
            } else if !weights.is_on_trust || is_number(found) {
                weight = Some(self.weight_of(found)?);
            }
        }
        Ok(weight)
    }

    fn weight_of(&mut self, (name, value): Attribute) -> Result<Decimal> {
        // Kilometres and metres cannot be added, so every unit must be the same.
        let known = &mut self.source.weights.unit;
        let mut is_known = |unit: &str| known.get_or_insert_with(|| unit.into()) == unit;
        match (name == LABEL).then(|| measure(value)).flatten() {
            Some((number, unit)) if unit.is_empty() || is_known(unit) => cell_weight(self, number),
            _ => self.number(value),
        }
    }
}

//! What every format shares: numbers, attributes, directions, and the places of faults.

use super::{GraphFormat, GraphReadOptions, Omission, OmissionKind, Source};
use crate::error::{Error, Result, quoted};
use crate::network::decimal::Decimal;
use crate::network::draft::{Draft, Way, is_on_earth, is_on_sheet};
use crate::network::search::checked_estimate;
use crate::network::{Graph, GraphCause};
use crate::search::Node;

pub(super) const SOURCES: [&str; 10] =
    ["source", "from", "src", "start", "origin", "node1", "tail", "u", "звідки", "від"];
pub(super) const TARGETS: [&str; 12] = [
    "target",
    "to",
    "dst",
    "dest",
    "end",
    "destination",
    "node2",
    "head",
    "v",
    "куди",
    "до",
    "node",
];

/// Where `word` comes among `words`, in any case.
pub(super) fn rank(words: &[&str], word: &str) -> Option<usize> {
    let lower = || word.chars().flat_map(char::to_lowercase);
    let is_same = |known: &str| known == word || lower().eq(known.chars());
    words.iter().position(|known| known.len() == word.len() && is_same(known))
}

/// A name and a value.
pub(super) type Attribute<'a> = (&'a str, &'a str);

/// The attribute whose name comes first among `names`. Of several alike, the last counts.
pub(super) fn find<'a>(attributes: &[Attribute<'a>], names: &[&str]) -> Option<Attribute<'a>> {
    let ranked = attributes.iter().rev().filter_map(|&found| Some((rank(names, found.0)?, found)));
    ranked.min_by_key(|(rank, _)| *rank).map(|(_, found)| found)
}

pub(super) struct Reader<'a> {
    pub text: &'a str,
    pub draft: Draft,
    pub source: Source,
    pub options: &'a GraphReadOptions,
    pub has_decimal_comma: bool,
    /// The refusal of a weight such as `1.500`, should another have a decimal comma.
    pub doubtful_point: Option<Error>,
}

impl<'a> Reader<'a> {
    pub fn new(text: &'a str, format: GraphFormat, options: &'a GraphReadOptions) -> Self {
        Self {
            text,
            draft: Draft::default(),
            source: Source { format, ..Source::default() },
            options,
            has_decimal_comma: false,
            doubtful_point: None,
        }
    }

    /// A refusal at `part`, if that is a slice of the text.
    #[cold]
    pub fn refuse(&self, cause: GraphCause, part: &str) -> Error {
        let is_slice = self.text.substr_range(part).is_some();
        if is_slice { cause.at(self.text, part) } else { cause.into() }
    }

    pub fn bad_edge(&self, part: &str) -> Error {
        self.refuse(GraphCause::BadEdge { found: quoted(part) }, part)
    }

    pub fn given_twice(&self, part: &str) -> Error {
        self.refuse(GraphCause::GivenTwice { found: quoted(part) }, part)
    }

    /// `rest` starts at what does not belong in `format`.
    pub fn unexpected(&self, format: &str, rest: &str) -> Error {
        let format = format.into();
        let cause = match rest.split_whitespace().next() {
            Some(word) => GraphCause::GraphSyntax { format, found: quoted(word) },
            None => GraphCause::GraphCutOff { format },
        };
        self.refuse(cause, rest)
    }

    pub fn pass_over(&mut self, kind: OmissionKind, part: &str) {
        const MOST_OF_A_KIND: usize = 24;
        const LONGEST: usize = 60;
        let alike = || self.source.omissions.iter().filter(|other| other.kind == kind);
        let text = &part[..part.char_indices().nth(LONGEST).map_or(part.len(), |(at, _)| at)];
        if alike().count() < MOST_OF_A_KIND && alike().all(|other| other.text != text) {
            let line = self.refuse(GraphCause::NoGraph, part).line;
            self.source.omissions.push(Omission { kind, line, text: text.into() });
        }
    }

    pub fn node(&mut self, name: &str) -> Result<Node> {
        if name.is_empty() {
            return Err(self.refuse(GraphCause::EmptyName, name));
        }
        self.draft.node(name)
    }

    #[inline]
    pub fn number(&self, text: &str) -> Result<Decimal> {
        Decimal::parse(text.trim())
            .ok_or_else(|| self.refuse(GraphCause::BadWeight { found: quoted(text) }, text))
    }

    /// Takes a node's position and estimate from its attributes.
    pub fn describe(&mut self, node: Node, attributes: &[Attribute]) -> Result<()> {
        let get = |names| find(attributes, names).map(|(_, value)| value);
        if let Some((key, _)) = find(attributes, &["label"]) {
            self.pass_over(OmissionKind::Attribute, key);
        }
        if let Some(estimate) = get(&["h", "estimate", "heuristic"]) {
            let checked =
                checked_estimate(&self.draft.names.name(node), Decimal::parse(estimate.trim()));
            let estimate = checked.map_err(|cause| self.refuse(cause, estimate))?;
            self.draft.estimates.set(node, Some(estimate));
        }
        let degrees = get(&["lon", "lng", "longitude"]).zip(get(&["lat", "latitude"]));
        let pos = || get(&["pos"])?.trim_matches(['(', ')', '[', ']', '!']).split_once(',');
        let Some((x, y)) = degrees.or(get(&["x"]).zip(get(&["y"]))).or_else(pos) else {
            return Ok(());
        };
        let is_first = self.draft.positions.is_empty();
        self.draft.is_in_degrees |= is_first && degrees.is_some();
        let position = [x, y].map(|number| number.trim().parse().unwrap_or(f64::NAN));
        let fits =
            if self.draft.is_in_degrees { is_on_earth(position) } else { is_on_sheet(position) };
        if !fits || (degrees.is_some() && !self.draft.is_in_degrees) {
            return Err(
                self.refuse(GraphCause::BadPosition { found: quoted(&format!("{x}, {y}")) }, x)
            );
        }
        self.draft.positions.set(node, Some(position));
        Ok(())
    }

    /// Gives a direction to each edge that has none. Returns whether there was any.
    pub fn direct(&mut self, directed: Option<bool>) -> Result<bool> {
        let mut is_needed = false;
        for link in self.draft.links.iter_mut().filter(|link| link.way == Way::Unsaid) {
            link.way = Way::of(directed.ok_or(GraphCause::AmbiguousDirection)?);
            is_needed = true;
        }
        Ok(is_needed)
    }

    /// Bytes that were not UTF-8 all become one mark, so names that had them would merge.
    fn check_names(&self) -> Result<()> {
        let names = &self.draft.names;
        let is_lost = |node| names.name(node).contains(char::REPLACEMENT_CHARACTER);
        match self.text.find("\u{fffd}") {
            Some(at) if (0..names.len() as Node).any(is_lost) => {
                Err(self.refuse(GraphCause::NamesNotUtf8, &self.text[at..]))
            }
            _ => Ok(()),
        }
    }

    pub fn finish(mut self) -> Result<Graph> {
        self.check_names()?;
        self.doubtful_point.take().filter(|_| self.has_decimal_comma).map_or(Ok(()), Err)?;
        self.source.needs_direction = self.direct(self.options.directed)?;
        Graph::new(self.draft, self.source)
    }
}

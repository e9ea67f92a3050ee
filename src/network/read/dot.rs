//! Graphviz's DOT language, by recursive descent over slices of the text, so a fault has a place.
//!
//! `graphviz-rust` does not serve: it gives no places, and refuses names outside ASCII.

use super::OmissionKind;
use super::fields::{bare, is_space, skip_blanks, unquoted};
use super::reader::{Attribute, Reader, find, rank};
use super::weights::{LABEL, measure};
use crate::error::Result;
use crate::network::decimal::Decimal;
use crate::network::draft::Way;
use crate::search::Node;
use rustc_hash::FxHashMap;

const FORMAT: &str = "DOT";
const KEYWORDS: [&str; 6] = ["strict", "graph", "digraph", "subgraph", "node", "edge"];

/// Bounds the recursion.
const DEEPEST: usize = 64;

/// Splits off the next token, after any comments.
fn next_token<'a>(rest: &mut &'a str) -> Option<&'a str> {
    *rest = skip_blanks(rest);
    while let Some((_, after)) = rest.strip_prefix("/*").and_then(|inside| inside.split_once("*/"))
    {
        *rest = skip_blanks(after);
    }
    let is_in_word = |character: char| {
        !is_space(character)
            && (!character.is_ascii()
                || character.is_ascii_alphanumeric()
                || "_.".contains(character))
    };
    let mut depth = 0;
    let closes_html = |mark| {
        depth += i32::from(mark == '<') - i32::from(mark == '>');
        depth == 0
    };
    let length = match rest.chars().next()? {
        '"' | '“' => bare(rest).next().map(|(at, _)| at),
        '<' => rest.find(closes_html).map(|at| at + 1),
        '-' if rest[1..].starts_with(['-', '>']) => Some(2),
        '-' => rest[1..].find(|character| !is_in_word(character)).map(|at| at + 1),
        first if is_in_word(first) => rest.find(|character| !is_in_word(character)),
        _ => Some(1),
    };
    let token;
    (token, *rest) = rest.split_at(length.unwrap_or(rest.len()));
    Some(token)
}

pub(super) fn opens(mut body: &str) -> bool {
    let tokens: Vec<&str> = std::iter::from_fn(|| next_token(&mut body)).take(4).collect();
    tokens.first().is_some_and(|first| rank(&KEYWORDS[..3], first).is_some())
        && tokens.contains(&"{")
        && tokens[1] != "="
}

pub(super) fn read(reader: &mut Reader, body: &str) -> Result<()> {
    let mut parser = Parser { reader, token: "", rest: body, way: Way::Two, merged: None };
    parser.advance();
    parser.merged = parser.eat("strict").then(FxHashMap::default);
    parser.way = Way::of(parser.eat("digraph"));
    if parser.way == Way::Two {
        parser.expect("graph")?;
    }
    parser.body(Vec::new(), 1)?;
    if parser.token.is_empty() { Ok(()) } else { Err(parser.unexpected()) }
}

struct Parser<'r, 'a, 't> {
    reader: &'r mut Reader<'a>,
    /// The next token, which is empty at the end.
    token: &'t str,
    rest: &'t str,
    way: Way,
    /// In a strict graph, the one edge between each pair of nodes.
    merged: Option<FxHashMap<(Node, Node), usize>>,
}

impl<'t> Parser<'_, '_, 't> {
    fn advance(&mut self) -> &'t str {
        let next = next_token(&mut self.rest).unwrap_or(self.rest);
        std::mem::replace(&mut self.token, next)
    }

    fn unexpected(&self) -> crate::Error {
        self.reader.unexpected(FORMAT, self.token)
    }

    fn is_at(&self, token: &str) -> bool {
        self.token.eq_ignore_ascii_case(token)
    }

    fn eat(&mut self, token: &str) -> bool {
        self.is_at(token).then(|| self.advance()).is_some()
    }

    fn expect(&mut self, token: &str) -> Result<()> {
        if self.eat(token) { Ok(()) } else { Err(self.unexpected()) }
    }

    fn id(&mut self) -> Result<&'t str> {
        let is_mark = match self.token.as_bytes() {
            [] | b"--" | b"->" => true,
            &[only] => !only.is_ascii_alphanumeric() && only != b'_',
            _ => KEYWORDS.iter().any(|keyword| self.is_at(keyword)),
        };
        if is_mark { Err(self.unexpected()) } else { Ok(self.advance()) }
    }

    /// The attributes of any lists that come next.
    fn attributes(&mut self) -> Result<Vec<Attribute<'t>>> {
        let mut attributes = Vec::new();
        let text = |id: &'t str| id.trim_matches(['"', '“', '”', '<', '>']);
        while self.eat("[") {
            while !self.eat("]") {
                let name = self.id()?;
                self.expect("=")?;
                attributes.push((text(name), text(self.id()?)));
                _ = self.eat(",") || self.eat(";");
            }
        }
        Ok(attributes)
    }

    /// A graph's name and statements, with the `defaults` of its edges. Returns the nodes they name.
    fn body(&mut self, mut defaults: Vec<Attribute<'t>>, depth: usize) -> Result<Vec<Node>> {
        if depth > DEEPEST {
            return Err(self.unexpected());
        } else if !self.is_at("{") {
            self.id()?;
        }
        self.expect("{")?;
        let mut named = Vec::new();
        while !self.eat("}") {
            let mut ahead = self.rest;
            if self.eat("edge") {
                let new = self.attributes()?;
                defaults.retain(|old| new.iter().all(|new| new.0 != old.0));
                defaults.extend(new);
            } else if self.eat("node") || self.eat("graph") {
                self.attributes()?;
            } else if !self.is_at("{") && next_token(&mut ahead) == Some("=") {
                self.id()?;
                self.advance();
                self.id()?;
            } else {
                named.extend(self.nodes_or_edges(&defaults, depth)?);
            }
            self.eat(";");
        }
        named.sort_unstable();
        named.dedup();
        Ok(named)
    }

    /// The nodes at one end of an edge.
    fn end(&mut self, defaults: &[Attribute<'t>], depth: usize) -> Result<Vec<Node>> {
        if self.eat("subgraph") || self.is_at("{") {
            return self.body(defaults.to_vec(), depth + 1);
        }
        let mut nodes = Vec::new();
        while nodes.is_empty() || self.eat(",") {
            let name = self.id()?;
            nodes.push(self.reader.node(&unquoted(name))?);
            // A port says only where to draw an edge.
            while self.eat(":") {
                self.id()?;
            }
        }
        Ok(nodes)
    }

    fn nodes_or_edges(&mut self, defaults: &[Attribute<'t>], depth: usize) -> Result<Vec<Node>> {
        let is_group = self.is_at("{") || self.is_at("subgraph");
        let mut ends = vec![self.end(defaults, depth)?];
        while self.eat(if self.way == Way::One { "->" } else { "--" }) {
            ends.push(self.end(defaults, depth)?);
        }
        if ends.len() > 1 {
            let own = self.attributes()?;
            // A length for all edges only spaces the drawing, beside a label of this one's.
            let is_labelled = find(&own, &[LABEL]).is_some_and(|label| measure(label.1).is_some());
            let (spacing, inherited): (Vec<Attribute>, _) = defaults.iter().partition(|found| {
                is_labelled
                    && ["len", "weight"].contains(&found.0)
                    && self.reader.options.weight.as_deref() != Some(found.0)
            });
            spacing
                .iter()
                .for_each(|found| self.reader.pass_over(OmissionKind::Attribute, found.0));
            self.link(&ends, [inherited, own].concat())?;
        } else if !is_group {
            let attributes = self.attributes()?;
            ends[0].iter().try_for_each(|&node| self.reader.describe(node, &attributes))?;
        }
        Ok(ends.concat())
    }

    /// Joins each node of each of `ends` to each of the next.
    fn link(&mut self, ends: &[Vec<Node>], mut attributes: Vec<Attribute>) -> Result<()> {
        if let Some((_, style)) =
            find(&attributes, &["style"]).filter(|style| style.1.contains("invis"))
        {
            self.reader.pass_over(OmissionKind::Invisible, style);
            return Ok(());
        }
        // Graphviz's own `weight` is how hard an edge pulls, so beside a `len` it is no length.
        let has = |name| find(&attributes, &[name]).is_some();
        if has("len") && has("weight") && self.reader.options.weight.as_deref() != Some("weight") {
            self.reader.pass_over(OmissionKind::Attribute, "weight");
            attributes.retain(|attribute| attribute.0 != "weight");
        }
        let weight = self.reader.weight_in(&attributes, &["dir"])?;
        let direction = find(&attributes, &["dir"]).map(|(_, direction)| direction);
        let way = direction
            .map_or(self.way, |direction| Way::of(["forward", "back"].contains(&direction)));
        let draft = &mut self.reader.draft;
        for [tails, heads] in ends.array_windows() {
            for (&from, &to) in tails.iter().flat_map(|from| heads.iter().map(move |to| (from, to)))
            {
                let key =
                    if self.way == Way::Two { (from.min(to), from.max(to)) } else { (from, to) };
                let count = draft.links.len();
                let index = self
                    .merged
                    .as_mut()
                    .map_or(count, |merged| *merged.entry(key).or_insert(count));
                let (from, to) = if direction == Some("back") { (to, from) } else { (from, to) };
                match draft.links.get_mut(index) {
                    Some(link) => link.weight = weight.unwrap_or(link.weight),
                    None => draft.link(from, to, weight.unwrap_or(Decimal::ONE), way)?,
                }
            }
        }
        Ok(())
    }
}

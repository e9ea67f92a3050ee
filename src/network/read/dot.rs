//! Graphviz's DOT language, parsed by `graphviz-rust`.
//!
//! That parser knows neither names outside ASCII nor `{ }` without `subgraph`, and its tree has no
//! places. So it is given the tokens one to a line, with each name replaced by its token's number.

use super::fields::{bare, is_space, unquoted};
use super::reader::{Attribute, Reader, find, rank};
use super::weights::WEIGHTS;
use crate::error::{LINE_ENDS, Result};
use crate::network::draft::Way;
use crate::search::Node;
use graphviz_rust::dot_structures::{self as dot, EdgeTy, GraphAttributes, Id, Stmt, Vertex};
use rustc_hash::FxHashMap;

const FORMAT: &str = "DOT";
const KEYWORDS: [&str; 6] = ["strict", "graph", "digraph", "subgraph", "node", "edge"];

/// The parser may try each subgraph twice, so its time doubles with each level.
const DEEPEST: usize = 8;

/// Splits off the next token, after any comments.
fn next_token<'a>(rest: &mut &'a str) -> Option<&'a str> {
    loop {
        *rest = rest.trim_start_matches(is_space);
        if rest.starts_with('#') || rest.starts_with("//") {
            *rest = rest.trim_start_matches(|character| !LINE_ENDS.contains(&character));
        } else if let Some((_, after)) =
            rest.strip_prefix("/*").and_then(|inside| inside.split_once("*/"))
        {
            *rest = after;
        } else {
            break;
        }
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

pub(super) fn read(reader: &mut Reader, mut body: &str) -> Result<()> {
    let tokens: Vec<&str> = std::iter::from_fn(|| next_token(&mut body)).collect();
    let (mut lines, mut depth) = (String::new(), 0_usize);
    for (at, &token) in tokens.iter().enumerate() {
        let follows_subgraph =
            |back| at >= back && rank(&["subgraph"], tokens[at - back]).is_some();
        let is_mark = ["--", "->", "{", "}", "[", "]", "=", ";", ",", ":"].contains(&token);
        let is_stray = token.len() == 1
            && !token.starts_with(|first: char| first.is_alphanumeric() || first == '_');
        depth = (depth + usize::from(token == "{")).saturating_sub(usize::from(token == "}"));
        match rank(&KEYWORDS, token) {
            _ if depth > DEEPEST || (is_stray && !is_mark) => {
                return Err(reader.unexpected(FORMAT, token));
            }
            Some(keyword) => lines += KEYWORDS[keyword],
            None if token == "{"
                && depth > 1
                && !(follows_subgraph(1) || (follows_subgraph(2) && tokens[at - 1] != "{")) =>
            {
                lines += "subgraph {"
            }
            None if is_mark => lines += token,
            None => lines += &at.to_string(),
        }
        lines.push('\n');
    }
    let graph = graphviz_rust::parse(&edges_first(&lines)).map_err(|message| {
        let line = message
            .split(|mark: char| !mark.is_ascii_digit())
            .find_map(|number| number.parse::<usize>().ok());
        reader.unexpected(FORMAT, line.and_then(|line| tokens.get(line - 1)).unwrap_or(&body))
    })?;
    let way = Way::of(matches!(graph, dot::Graph::DiGraph { .. }));
    let (dot::Graph::Graph { strict, stmts, .. } | dot::Graph::DiGraph { strict, stmts, .. }) =
        graph;
    if let Some(wrong) =
        tokens.iter().find(|&&token| token == if way == Way::One { "--" } else { "->" })
    {
        return Err(reader.unexpected(FORMAT, wrong));
    }
    let mut walker =
        Walker { reader, tokens: &tokens, way, merged: strict.then(FxHashMap::default) };
    walker.statements(&stmts, Vec::new()).map(drop)
}

/// The parser takes a subgraph as an edge's end only after an arrow. So one that starts an edge is
/// given an arrow from a node that stands for nothing.
fn edges_first(lines: &str) -> String {
    let (mut lines, mut opened): (Vec<String>, Vec<usize>) =
        (lines.lines().map(Into::into).collect(), Vec::new());
    let is_arrow = |line: Option<&String>| line.is_some_and(|line| line == "--" || line == "->");
    for at in 0..lines.len() {
        if lines[at].starts_with("subgraph") {
            opened.push(at);
        } else if lines[at] == "}"
            && let Some(start) = opened.pop()
            && is_arrow(lines.get(at + 1))
            && !is_arrow(lines.get(start.wrapping_sub(1)))
        {
            lines[start].insert_str(0, "nothing -> ");
        }
    }
    lines.join("\n")
}

struct Walker<'r, 'a, 't> {
    reader: &'r mut Reader<'a>,
    tokens: &'t [&'t str],
    way: Way,
    /// In a strict graph, the one edge between each pair of nodes.
    merged: Option<FxHashMap<(Node, Node), usize>>,
}

impl<'t> Walker<'_, '_, 't> {
    fn token(&self, id: &Id) -> Option<&'t str> {
        let Id::Plain(number) = id else { return None };
        self.tokens.get(number.parse::<usize>().ok()?).copied()
    }

    fn attributes(&self, list: &[dot::Attribute]) -> Vec<Attribute<'t>> {
        let text = |id| Some(self.token(id)?.trim_matches(['"', '“', '”', '<', '>']));
        list.iter().filter_map(|attribute| text(&attribute.0).zip(text(&attribute.1))).collect()
    }

    fn node(&mut self, id: &dot::NodeId) -> Result<Option<Node>> {
        self.token(&id.0).map(|name| self.reader.node(&unquoted(name))).transpose()
    }

    /// Returns the nodes that the statements name.
    fn statements(
        &mut self,
        statements: &[Stmt],
        mut defaults: Vec<Attribute<'t>>,
    ) -> Result<Vec<Node>> {
        let mut named = Vec::new();
        for statement in statements {
            match statement {
                Stmt::Node(dot::Node { id, attributes }) => {
                    let Some(node) = self.node(id)? else { continue };
                    self.reader.describe(node, &self.attributes(attributes))?;
                    named.push(node);
                }
                Stmt::Subgraph(inner) => {
                    named.extend(self.statements(&inner.stmts, defaults.clone())?)
                }
                Stmt::GAttribute(GraphAttributes::Edge(list)) => {
                    let new = self.attributes(list);
                    defaults.retain(|old| new.iter().all(|new| new.0 != old.0));
                    defaults.extend(new);
                }
                Stmt::Edge(edge) => named.extend(self.edge(edge, &defaults)?),
                _ => {}
            }
        }
        named.sort_unstable();
        named.dedup();
        Ok(named)
    }

    fn edge(&mut self, edge: &dot::Edge, defaults: &[Attribute<'t>]) -> Result<Vec<Node>> {
        let vertices = match &edge.ty {
            EdgeTy::Pair(from, to) => vec![from, to],
            EdgeTy::Chain(chain) => chain.iter().collect(),
        };
        let groups = vertices.into_iter().map(|vertex| match vertex {
            Vertex::N(id) => Ok(self.node(id)?.into_iter().collect()),
            Vertex::S(inner) => self.statements(&inner.stmts, defaults.to_vec()),
        });
        let groups = groups.collect::<Result<Vec<Vec<Node>>>>()?;
        let mut attributes = [defaults, &self.attributes(&edge.attributes)].concat();
        // Graphviz's own `weight` is how hard an edge pulls, so beside a `len` it is no length.
        let has = |name| find(&attributes, &[name]).is_some();
        if has("len") && has("weight") && self.reader.options.weight.is_none() {
            self.reader.pass_over(super::OmissionKind::Attribute, "weight");
            attributes.retain(|attribute| attribute.0 != "weight");
        }
        let (weight, has_weight) = (
            self.reader.weight_in(&attributes, &["dir"])?,
            find(&attributes, &WEIGHTS).or(find(&attributes, &["label"])).is_some(),
        );
        let direction = find(&attributes, &["dir"]).map(|(_, direction)| direction);
        let way = direction
            .map_or(self.way, |direction| Way::of(["forward", "back"].contains(&direction)));
        for pair in groups.windows(2) {
            for (from, to) in
                pair[0].iter().flat_map(|&from| pair[1].iter().map(move |&to| (from, to)))
            {
                let key =
                    if self.way == Way::Two { (from.min(to), from.max(to)) } else { (from, to) };
                let (links, (from, to)) = (
                    &mut self.reader.draft.links,
                    if direction == Some("back") { (to, from) } else { (from, to) },
                );
                let index = self
                    .merged
                    .as_mut()
                    .map_or(links.len(), |merged| *merged.entry(key).or_insert(links.len()));
                match links.get_mut(index) {
                    Some(link) => link.weight = if has_weight { weight } else { link.weight },
                    None => self.reader.draft.link(from, to, weight, way)?,
                }
            }
        }
        Ok(groups.concat())
    }
}

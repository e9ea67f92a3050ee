//! GraphML as networkx and osmnx write it, read as a stream of tokens.

use super::reader::{Attribute, Reader, find};
use crate::error::Result;
use crate::network::decimal::Decimal;
use crate::network::draft::{Way, is_on_earth};
use rustc_hash::FxHashMap;
use std::borrow::Cow;
use xmlparser::{ElementEnd, Reference, Stream, Token, Tokenizer};

const FORMAT: &str = "GraphML";

/// An element whose end has not come yet.
#[derive(Default)]
struct Element<'a> {
    name: &'a str,
    attributes: Vec<Attribute<'a>>,
    /// Its text or, for a key, its default.
    text: Option<&'a str>,
    /// Its `data` children, each under its key's name.
    data: Vec<Attribute<'a>>,
}

impl<'a> Element<'a> {
    fn get(&self, name: &str) -> Option<&'a str> {
        self.attributes.iter().find(|found| found.0 == name).map(|found| found.1)
    }
}

#[derive(Default)]
struct Document<'a> {
    open: Vec<Element<'a>>,
    /// The name of each key, by its id.
    keys: FxHashMap<&'a str, &'a str>,
    edge_defaults: Vec<Attribute<'a>>,
    edge_default: Option<&'a str>,
    has_graph: bool,
}

fn unescaped(text: &str) -> Cow<'_, str> {
    let (mut result, mut rest) = (String::new(), text);
    while let Some(at) = rest.find('&') {
        let mut stream = Stream::from(&rest[at..]);
        let Some(Reference::Char(character)) = stream.try_consume_reference() else { break };
        result.extend(rest[..at].chars().chain([character]));
        rest = &rest[at + stream.pos()..];
    }
    if result.is_empty() { text.into() } else { (result + rest).into() }
}

pub(super) fn read(reader: &mut Reader, body: &str) -> Result<()> {
    let (mut document, mut read_to) = (Document::default(), 0);
    for token in Tokenizer::from(body) {
        let token = token.map_err(|_| reader.unexpected(FORMAT, body[read_to..].trim_start()))?;
        read_to = token.span().end();
        match (token, document.open.last_mut()) {
            (Token::ElementStart { local, span, .. }, parent) => {
                let is_second_graph = local == "graph"
                    && parent.as_ref().is_some_and(|parent| parent.name == "graphml")
                    && std::mem::replace(&mut document.has_graph, true);
                if parent.is_none() != (local == "graphml")
                    || local == "hyperedge"
                    || is_second_graph
                {
                    return Err(reader.unexpected(FORMAT, span.as_str()));
                }
                document.open.push(Element { name: local.as_str(), ..Element::default() });
            }
            (Token::Attribute { local, value, .. }, Some(element)) => {
                if local == "edgedefault" {
                    document.edge_default = Some(value.as_str());
                }
                element.attributes.push((local.as_str(), value.as_str()));
            }
            (Token::Text { text } | Token::Cdata { text, .. }, Some(element))
                if !text.trim().is_empty() =>
            {
                element.text = Some(text.as_str().trim());
            }
            (Token::ElementEnd { end: ElementEnd::Close(_, name), span }, element)
                if element.as_ref().is_none_or(|element| name != element.name) =>
            {
                return Err(reader.unexpected(FORMAT, span.as_str()));
            }
            (Token::ElementEnd { end: ElementEnd::Close(..) | ElementEnd::Empty, .. }, _) => {
                document.close(reader)?
            }
            _ => {}
        }
    }
    if document.open.is_empty() {
        Ok(())
    } else {
        Err(reader.unexpected(FORMAT, &body[body.len()..]))
    }
}

impl Document<'_> {
    fn close(&mut self, reader: &mut Reader) -> Result<()> {
        let Some(element) = self.open.pop() else { return Ok(()) };
        let Some(parent) = self.open.last_mut() else { return Ok(()) };
        let node = |reader: &mut Reader, attribute| match element.get(attribute) {
            Some(name) => reader.node(&unescaped(name)),
            None => Err(reader.unexpected(FORMAT, element.name)),
        };
        match element.name {
            "default" => parent.text = element.text,
            "key" => {
                let id = element.get("id").unwrap_or_default();
                let name = element.get("attr.name").unwrap_or(id);
                self.keys.insert(id, name);
                let is_for_edges = matches!(element.get("for"), None | Some("edge" | "all"));
                self.edge_defaults.extend(
                    element
                        .text
                        .filter(|_| is_for_edges && self.keys.len() < 100)
                        .map(|value| (name, value)),
                );
            }
            "data" => {
                let id = element.get("key").unwrap_or_default();
                let name = self.keys.get(id).copied().unwrap_or(id);
                parent.data.extend(element.text.map(|value| (name, value)));
            }
            "graph" => {
                let system = find(&element.data, &["crs"]).filter(|system| is_in_degrees(system.1));
                reader.draft.is_in_degrees |=
                    system.is_some() && reader.draft.positions.values().all(is_on_earth);
            }
            "node" => {
                let node = node(reader, "id")?;
                reader.describe(node, &element.data)?;
            }
            "edge" => {
                let (from, to) = (node(reader, "source")?, node(reader, "target")?);
                let way = match element.get("directed").or(self.edge_default) {
                    Some("true" | "directed") => Way::One,
                    Some("false" | "undirected") => Way::Two,
                    _ => Way::Unsaid,
                };
                let weight =
                    reader.weight_in(&[&self.edge_defaults[..], &element.data].concat(), &[])?;
                reader.draft.link(from, to, weight.unwrap_or(Decimal::ONE), way)?;
            }
            _ => {}
        }
        Ok(())
    }
}

/// Whether a coordinate reference system is plain longitude and latitude.
fn is_in_degrees(system: &str) -> bool {
    system.to_ascii_lowercase().contains("epsg:4326") || system.contains("longlat")
}

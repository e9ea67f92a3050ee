//! A graph as a program holds it: a dictionary of each node's neighbours, a list of edges, or the
//! `nodes` and `links` of networkx and D3.

use super::OmissionKind;
use super::fields::{inside_quotes, is_number, plain, trim, unquoted};
use super::literal::{self, Literal};
use super::matrix::Matrix;
use super::reader::{Attribute, Reader, SOURCES, TARGETS, rank};
use crate::error::Result;
use crate::network::GraphCause;
use crate::network::decimal::Decimal;
use crate::network::draft::Way;
use crate::search::Node;
use rustc_hash::FxHashSet;

fn entry<'a, 'b>(dictionary: &'b Literal<'a>, keys: &[&str]) -> Option<&'b Literal<'a>> {
    let ranked =
        dictionary.items().iter().filter_map(|item| Some((rank(keys, plain(item.key?))?, item)));
    ranked.min_by_key(|(rank, _)| *rank).map(|(_, item)| item)
}

fn attributes<'a>(dictionary: &Literal<'a>) -> Vec<Attribute<'a>> {
    dictionary
        .items()
        .iter()
        .filter_map(|item| Some((plain(item.key?), plain(item.text))))
        .collect()
}

fn key<'a>(item: &Literal<'a>) -> &'a str {
    plain(item.key.unwrap_or_default())
}

pub(super) fn read(reader: &mut Reader, body: &str) -> Result<()> {
    let (code, text) = literal::start(body).unwrap_or_default();
    if !code.is_empty() {
        reader.pass_over(OmissionKind::Code, trim(code));
    }
    let whole = literal::parse(reader, text)?;
    let is_edge_list = |list: &&Literal| {
        !list.is_dictionary() && list.items().iter().all(|edge| edge.items.is_some())
    };
    if let Some(edges) = entry(&whole, &["edges", "links"]).filter(is_edge_list) {
        read_nodes_and_edges(reader, &whole, edges)
    } else if whole.is_dictionary() {
        let is_wrapper = whole.items().len() == 1;
        let wrapped = entry(&whole, &["graph", "adjacency"])
            .filter(|inner| is_wrapper && inner.items().iter().all(|item| item.items.is_some()));
        read_neighbours(reader, wrapped.unwrap_or(&whole))
    } else if let Some(matrix) = Matrix::bare(whole.items().iter().map(cells), whole.items().len())
    {
        matrix.read(reader)?;
        reader.draft.pair_up(reader.options.directed);
        Ok(())
    } else if whole.items().first().is_some_and(|row| row.items().len() > 3 && !row.is_dictionary())
        && crate::Grid::parse(body).is_ok()
    {
        Err(GraphCause::GridText.into())
    } else {
        whole.items().iter().try_for_each(|edge| read_edge(reader, edge, Way::Unsaid))
    }
}

fn cells<'a>(row: &Literal<'a>) -> Vec<&'a str> {
    row.items().iter().map(|cell| cell.text).collect()
}

fn node(reader: &mut Reader, name: &Literal) -> Result<Node> {
    if name.is_dictionary() {
        Err(reader.bad_edge(name.text))
    } else {
        reader.node(&unquoted(name.text))
    }
}

/// A number, or a dictionary of attributes.
fn weight(reader: &mut Reader, value: &Literal, used: &[&str]) -> Result<Decimal> {
    if value.text.starts_with('{') {
        Ok(reader.weight_in(&attributes(value), used)?.unwrap_or(Decimal::ONE))
    } else {
        reader.number(plain(value.text))
    }
}

fn read_edge(reader: &mut Reader, edge: &Literal, way: Way) -> Result<()> {
    let (from, to, weight) = match (entry(edge, &SOURCES).zip(entry(edge, &TARGETS)), edge.items())
    {
        (Some((from, to)), _) => (from, to, weight(reader, edge, &[key(from), key(to)])?),
        (_, [from, to]) if from.key.is_none() && from.items.is_none() => (from, to, Decimal::ONE),
        (_, [from, to, value]) if from.key.is_none() => (from, to, weight(reader, value, &[])?),
        _ => return Err(reader.bad_edge(edge.text)),
    };
    let (from, to) = (node(reader, from)?, node(reader, to)?);
    reader.draft.link(from, to, weight, way)
}

fn read_nodes_and_edges(reader: &mut Reader, whole: &Literal, edges: &Literal) -> Result<()> {
    let (nodes, directed) = (entry(whole, &["nodes", "vertices"]), entry(whole, &["directed"]));
    for item in nodes.map_or(&[][..], Literal::items) {
        let named = match item.key {
            Some(name) => reader.node(&unquoted(name))?,
            None => node(reader, entry(item, &["id", "name"]).unwrap_or(item))?,
        };
        reader.describe(named, &attributes(item))?;
    }
    let used = [Some(edges), nodes, directed].map(|item| item.map(key));
    for unused in whole.items().iter().map(key).filter(|&name| !used.contains(&Some(name))) {
        reader.pass_over(OmissionKind::Attribute, unused);
    }
    let said = directed.and_then(|directed| rank(&["false", "true"], plain(directed.text)));
    let way = said.map_or(Way::Unsaid, |said| Way::of(said == 1));
    edges.items().iter().try_for_each(|edge| read_edge(reader, edge, way))
}

/// Whether pairs are (weight, neighbour), as they are for a heap, rather than the other way round.
fn has_weights_first(dictionary: &Literal) -> bool {
    let names: FxHashSet<&str> = dictionary.items().iter().map(key).collect();
    let pairs = || {
        dictionary
            .items()
            .iter()
            .flat_map(Literal::items)
            .filter(|pair| pair.key.is_none() && pair.items().len() == 2)
    };
    let all =
        |at: usize, test: &dyn Fn(&str) -> bool| pairs().all(|pair| test(pair.items()[at].text));
    let (is_weight, is_key) = (
        |word: &str| is_number(word) && inside_quotes(word).is_none(),
        |word: &str| names.contains(plain(word)),
    );
    let mut firsts = pairs().map(|pair| pair.items()[0].text);
    all(0, &is_weight)
        && (all(1, &|word| !is_weight(word)) || (all(1, &is_key) && !firsts.any(is_key)))
}

fn read_neighbours(reader: &mut Reader, dictionary: &Literal) -> Result<()> {
    let (weights_first, mut listed) = (has_weights_first(dictionary), FxHashSet::default());
    for list in dictionary.items() {
        let name = list.key.unwrap_or_default();
        let from = reader.node(&unquoted(name))?;
        if !listed.insert(from) {
            return Err(reader.given_twice(name));
        } else if list.items.is_none() && !["None", "null"].contains(&list.text) {
            return Err(reader.bad_edge(list.text));
        }
        for item in list.items() {
            let named =
                entry(item, &TARGETS).or(entry(item, &["id", "name", "neighbor", "neighbour"]));
            let (to, weight) = match (item.key, named, item.items()) {
                (Some(to), ..) => (to, weight(reader, item, &[])?),
                (_, _, []) if item.items.is_none() => (item.text, Decimal::ONE),
                (_, Some(to), _) => (to.text, weight(reader, item, &[key(to)])?),
                (_, _, [only @ Literal { key: Some(to), .. }]) => (*to, weight(reader, only, &[])?),
                (_, _, [value, to]) if weights_first && to.key.is_none() => {
                    (to.text, weight(reader, value, &[])?)
                }
                (_, _, [to, value]) if to.key.is_none() => (to.text, weight(reader, value, &[])?),
                _ => return Err(reader.bad_edge(item.text)),
            };
            let to = reader.node(&unquoted(to))?;
            reader.draft.link(from, to, weight, Way::One)?;
        }
    }
    reader.draft.pair_up(reader.options.directed);
    Ok(())
}

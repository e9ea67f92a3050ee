//! An edge as people type it: `A B 4`, `A -> B 4`, `A -- B: 4` or `A,B,4`.

use super::fields::{
    bare, cells, delimiter, has_any, inside_quotes, is_gap, is_number, is_numeric_cell, is_space,
    plain, split, trim, unquoted, words,
};
use super::reader::{Reader, rank};
use super::weights::WEIGHTS;
use crate::error::{Result, quoted};
use crate::network::GraphCause;
use crate::network::decimal::Decimal;
use crate::network::draft::Way;
use crate::search::Node;

#[derive(Clone, Copy, Eq, PartialEq)]
pub(super) enum Arrow {
    Right,
    Left,
    Both,
}

/// An arrow comes before any that is its beginning.
const ARROWS: [(&[&str], Arrow); 4] = [
    (&["<-->", "<->", "<=>", "↔"], Arrow::Both),
    (&["-->", "->", "=>", "–>", "—>", "→", "⟶"], Arrow::Right),
    (&["<--", "<-", "←"], Arrow::Left),
    (&["---", "--"], Arrow::Both),
];

/// These may also be part of a name, or a minus.
const DASHES: [&str; 3] = ["—", "–", "- "];

/// The first arrow outside quotes, with what stands before and after it.
pub(super) fn find_arrow(line: &str, or_dash: bool) -> Option<(&str, Arrow, &str)> {
    if line.is_ascii() && !has_any(line, b"-=") {
        return None;
    }
    let marks =
        bare(line).filter(|&(_, mark)| matches!(mark, '-' | '<' | '=' | '\u{2013}'..='\u{27f6}'));
    let dashes = [(&DASHES[..], Arrow::Both)];
    let known = if or_dash { &dashes[..] } else { &ARROWS };
    marks.map(|(at, _)| line.split_at(at)).find_map(|(before, rest)| {
        known.iter().find_map(|&(texts, arrow)| {
            Some((
                trim(before),
                arrow,
                trim(texts.iter().find_map(|text| rest.strip_prefix(text))?),
            ))
        })
    })
}

/// Takes a weight off the end of a line, where a mark sets it off: `: 4`, `(4)` or `{'weight': 4}`.
fn marked_weight<'a>(reader: &mut Reader, line: &'a str) -> Result<(&'a str, Option<Decimal>)> {
    let last =
        |marks: &str| bare(line).filter(|&(_, mark)| marks.contains(mark)).last().map(|(at, _)| at);
    if line.ends_with([')', ']', '}'])
        && let Some(open) = last("([{")
    {
        let (rest, inside) = (trim(&line[..open]), trim(&line[open + 1..line.len() - 1]));
        let pairs = split(inside, |mark| mark == ',').into_iter().filter(|pair| !pair.is_empty());
        let attribute = |pair: &'a str| {
            pair.split_once([':', '=']).map(|(name, value)| (plain(trim(name)), plain(trim(value))))
        };
        if let Some(attributes) = pairs.map(attribute).collect::<Option<Vec<_>>>() {
            return Ok((rest, reader.weight_in(&attributes, &[])?.or(Some(Decimal::ONE))));
        } else if is_number(inside) {
            return Ok((rest, Some(reader.number(plain(inside))?)));
        }
    } else if has_any(line, b":=")
        && let Some(mark) = last(":=")
        && let (rest, weight) = (trim(&line[..mark]), &line[mark + 1..])
        && is_number(trim(weight))
        && (weight.starts_with(is_space) || !rest.contains(':'))
    {
        let named = rest
            .rsplit_once(is_space)
            .filter(|(_, word)| word.len() > 2 && rank(&WEIGHTS, word).is_some());
        return Ok((
            named.map_or(rest, |(rest, _)| rest),
            Some(reader.number(plain(trim(weight)))?),
        ));
    }
    Ok((line, None))
}

/// A weight in a cell of its own, where a comma may be the decimal point. `1,000` could be either.
pub(super) fn cell_weight(reader: &mut Reader, cell: &str) -> Result<Decimal> {
    let cell = plain(cell);
    let may_be_thousands = |(whole, fraction): (&str, &str)| fraction.len() == 3 && whole != "0";
    if reader.doubtful_point.is_none() && cell.split_once('.').is_some_and(may_be_thousands) {
        let cause = GraphCause::ThousandsPoint { found: quoted(cell) };
        reader.doubtful_point = Some(reader.refuse(cause, cell));
    }
    let with_point = cell
        .split_once(',')
        .filter(|&parts| !may_be_thousands(parts))
        .and_then(|_| Decimal::parse(&cell.replace(',', ".")));
    reader.has_decimal_comma |= with_point.is_some();
    with_point.map_or_else(|| reader.number(cell), Ok)
}

/// A name without quotes must not look like the remains of some other notation.
pub(super) fn node(reader: &mut Reader, name: &str, line: &str) -> Result<Node> {
    let is_odd = || {
        let words: Vec<&str> = name.split(is_space).collect();
        let is_stray = |word: &&str| word.starts_with('-') && word.len() > 1;
        let has_number = match words[..] {
            // 1. A
            [first, _, ..] if first.strip_suffix('.').is_some_and(is_number) => true,
            // B weight
            [_, .., last] if rank(&WEIGHTS, last).is_some() => true,
            // B 4 km
            [_, .., number, _] if is_numeric_cell(number) => true,
            // B(4)
            _ => name
                .split('(')
                .skip(1)
                .any(|rest| rest.starts_with(|first: char| first.is_ascii_digit())),
        };
        name.contains(['"', '[', ']', '{', '}', '<', '>', '=', '|', ';', ',', '\t'])
            || name.contains(": ")
            || name.ends_with(':')
            || name.matches('(').count() != name.matches(')').count()
            || words[1..].iter().any(is_stray)
            || has_number
    };
    let is_simple = name.bytes().all(|byte| byte.is_ascii_alphanumeric());
    if name.is_empty() || (!is_simple && inside_quotes(name).is_none() && is_odd()) {
        return Err(reader.bad_edge(line));
    }
    reader.node(&unquoted(name))
}

pub(super) fn read_edge(reader: &mut Reader, line: &str) -> Result<()> {
    let line = trim(line).trim_end_matches([',', ';']);
    let bulleted = line.strip_prefix(['-', '*', '•']).filter(|rest| rest.starts_with(' '));
    let inner = trim(bulleted.unwrap_or(line));
    let tuple = inner.strip_circumfix('(', ')');
    let (rest, weight) =
        marked_weight(reader, tuple.filter(|inside| !inside.contains('(')).unwrap_or(inner))?;
    let rest = rest.trim_end_matches(|mark| is_space(mark) || mark == ',');
    let is_dash = |&(before, _, after): &(&str, Arrow, &str)| {
        !before.is_empty()
            && delimiter(rest).is_none()
            && !(before.contains(is_space) && is_number(after))
    };
    match find_arrow(rest, false).or_else(|| find_arrow(rest, true).filter(is_dash)) {
        Some(first) => read_arrows(reader, line, first, weight),
        None => read_fields(reader, line, rest, weight),
    }
}

fn read_arrows(
    reader: &mut Reader,
    line: &str,
    first: (&str, Arrow, &str),
    mut weight: Option<Decimal>,
) -> Result<()> {
    let (before, arrow, mut rest) = first;
    let (mut names, mut arrows) = (vec![before], vec![arrow]);
    while let Some((before, arrow, after)) = find_arrow(rest, false) {
        names.push(before);
        arrows.push(arrow);
        rest = after;
    }
    let gap = bare(rest).filter(|&(at, mark)| is_gap(mark) && !is_decimal_comma(rest, at)).last();
    if let Some((at, mark)) = gap.filter(|_| weight.is_none())
        && let word = &rest[at + mark.len_utf8()..]
        && plain(word).starts_with(|first: char| first.is_ascii_digit() || "+-−–.".contains(first))
    {
        (rest, weight) = (rest[..at].trim_end_matches(is_gap), Some(cell_weight(reader, word)?));
        if words(rest).iter().skip(1).any(|word| is_number(word)) {
            return Err(reader.bad_edge(line));
        }
    }
    names.push(rest);
    // A --4--> B
    if let ([from, middle, _], [Arrow::Both, _], None) = (&names[..], &arrows[..], weight)
        && is_number(middle)
        && !is_number(from)
    {
        weight = Some(reader.number(plain(names.remove(1)))?);
        arrows.remove(0);
    }
    for ([left, right], arrow) in names.array_windows().zip(arrows) {
        let (left, right) = (node(reader, left, line)?, node(reader, right, line)?);
        let (from, to) = if arrow == Arrow::Left { (right, left) } else { (left, right) };
        reader.draft.link(
            from,
            to,
            weight.unwrap_or(Decimal::ONE),
            Way::of(arrow != Arrow::Both),
        )?;
    }
    Ok(())
}

/// Whether the character at `at` is a comma within a last word that has only digits otherwise.
fn is_decimal_comma(text: &str, at: usize) -> bool {
    let (before, after) = text.split_at(at);
    after.strip_prefix(',').is_some_and(|fraction| {
        !fraction.is_empty() && fraction.bytes().all(|byte| byte.is_ascii_digit())
    }) && before.rsplit_once(is_space).is_some_and(|(_, whole)| is_number(whole))
}

fn read_fields(
    reader: &mut Reader,
    line: &str,
    rest: &str,
    mut weight: Option<Decimal>,
) -> Result<()> {
    let mut fields = cells(rest);
    fields.truncate(fields.iter().rposition(|field| !field.is_empty()).map_or(0, |last| last + 1));
    if delimiter(rest) == Some('\t') {
        fields.retain(|field| !field.is_empty());
    }
    // "A B, 4" and "A B 4,5" are not two names.
    if let [first, second] = fields[..]
        && let mut spaced = words(first)
        && (spaced.len() > 1 && is_number(second) || spaced.len() > 2 && is_number(spaced[2]))
    {
        spaced.push(second);
        fields = if spaced.len() == 3 { spaced } else { words(rest) };
    }
    let mut way = Way::Unsaid;
    let lacks_an_end = |fields: &[&str]| match fields {
        [_] => weight.is_some(),
        [_, last] => weight.is_none() && is_number(last),
        _ => false,
    };
    // A-B 4
    if let Some((from, to)) = fields
        .first()
        .filter(|first| inside_quotes(first).is_none() && !is_number(first))
        .and_then(|first| first.split_once('-'))
        && !(from.is_empty() || to.is_empty() || to.contains('-'))
        && (fields.len() == 1 || lacks_an_end(&fields))
    {
        fields.splice(..1, [from, to]);
        way = Way::Two;
    }
    // AB 4
    if let Some(&pair) = fields.first().filter(|_| lacks_an_end(&fields))
        && let [_, (second, _)] = pair.char_indices().take(3).collect::<Vec<_>>()[..]
        && pair.chars().all(char::is_uppercase)
    {
        fields.splice(..1, [&pair[..second], &pair[second..]]);
    }
    match (&fields[..], weight) {
        (&[name], None) => return node(reader, name, line).map(drop),
        // A:B,C lists a node's neighbours.
        ([from, to], None) if bare(from).any(|(_, mark)| mark == ':') && !to.contains(':') => {
            return Err(reader.bad_edge(line));
        }
        ([_, _], _) => {}
        (&[_, _, cell], None) => weight = Some(cell_weight(reader, cell)?),
        _ => return Err(reader.bad_edge(line)),
    }
    let (from, to) = (node(reader, fields[0], line)?, node(reader, fields[1], line)?);
    reader.draft.link(from, to, weight.unwrap_or(Decimal::ONE), way)
}

//! Which lines of a printout are the log, and which of their fields are the node and the distance.
//!
//! Lines that open with the same word come from one print statement. Each statement, with each pair
//! of its fields, is tried on its first lines, and the reading that explains most of them wins.

use super::world::Roads;
use crate::error::LINE_ENDS;
use crate::network::Graph;
use crate::search::Node;
use crate::trace::judge::{
    ExactWorld, Judgement, Taken, Tolerance, World, speaks_of_queueing, stands_for_infinity,
};

/// How many lines of the text a reading is tried on, and how many of their fields and statements.
const TRIAL_LINES: usize = 300;
const MOST_FIELDS: usize = 10;
const MOST_STATEMENTS: usize = 6;

/// The most words in a name that is printed without quotes.
const NAME_WORDS: usize = 4;

#[derive(Clone, Copy)]
struct Field<'a> {
    text: &'a str,
    node: Option<Node>,
    number: Option<f64>,
}

/// Splits a line at spaces and punctuation, but not within quotes or within the name of a node.
fn fields<'a>(graph: &Graph, line: &'a str, from_zero: bool) -> Vec<Field<'a>> {
    // Where something else parts the fields, a comma between digits is a decimal mark.
    let is_decimal = |at: usize| {
        let is_digit = |at: usize| line.as_bytes().get(at).is_some_and(u8::is_ascii_digit);
        is_digit(at.wrapping_sub(1)) && is_digit(at + 1)
    };
    let has_decimal_comma =
        line.contains([';', '\t']) && line.match_indices(',').all(|(at, _)| is_decimal(at));
    let is_gap = |mark: char| {
        mark.is_whitespace() || ";:=|()[]{}<>".contains(mark) || (mark == ',' && !has_decimal_comma)
    };
    let (mut fields, mut rest) = (Vec::new(), line.trim_start_matches(is_gap));
    while !rest.is_empty() && fields.len() < MOST_FIELDS {
        let quoted =
            ['"', '\''].into_iter().find_map(|quote| rest.strip_prefix(quote)?.split_once(quote));
        let (text, after) = quoted.unwrap_or_else(|| {
            let ends = rest.match_indices(is_gap).map(|(at, _)| at).chain([rest.len()]);
            let first = ends.clone().next().unwrap_or_default();
            // Of names that begin alike, the longest is meant.
            let longer = ends.skip(1).take(if rest.starts_with(char::is_alphabetic) {
                NAME_WORDS - 1
            } else {
                0
            });
            rest.split_at(
                longer.filter(|&end| graph.find(&rest[..end]).is_some()).last().unwrap_or(first),
            )
        });
        let number = text
            .trim_end_matches('.')
            .replace(',', ".")
            .parse()
            .ok()
            .filter(|number: &f64| !number.is_nan());
        // The d of “d=4” is a label, whatever the nodes are called.
        let is_label = after.starts_with('=')
            && !fields.is_empty()
            && number.is_none()
            && text.len() == 1
            && fields.iter().any(|field: &Field| field.node.is_some());
        let next = |index: u32| graph.find(&index.checked_add(1)?.to_string());
        let node = if from_zero { text.parse().ok().and_then(next) } else { graph.find(text) };
        fields.push(Field { text, node: node.filter(|_| !is_label), number });
        rest = after.trim_start_matches(is_gap);
    }
    fields
}

/// What tells the lines of one print statement from those of another.
#[derive(Clone, Copy, PartialEq)]
struct Statement<'a> {
    /// The first word that is neither a node nor a number, unless both have come by then.
    opening: &'a str,
    /// Whether the words before its node say that this is put in the queue, not taken from it.
    is_on_push: bool,
}

fn statement<'a>(fields: &[Field<'a>]) -> Statement<'a> {
    let is_word = |field: &&Field| field.node.is_none() && field.number.is_none();
    let opening = fields.iter().take(2).find(is_word).map_or("", |field| field.text);
    let before = fields.iter().take_while(|field| field.node.is_none()).map(|field| field.text);
    Statement { opening, is_on_push: before.chain([opening]).any(speaks_of_queueing) }
}

#[derive(Clone, Copy)]
pub(super) struct Reading<'a> {
    statement: Statement<'a>,
    pub node: usize,
    pub distance: Option<usize>,
    /// Whether the log numbers the nodes from 0, where the graph does so from 1.
    pub from_zero: bool,
}

/// Greater is better.
type Merit = (bool, bool, bool, usize, usize);

/// The lines of a text that are not blank, each with its number from 1.
pub(super) fn lines(text: &str) -> impl Iterator<Item = (u32, &str)> {
    let lines = text.trim_start_matches('\u{feff}').lines().flat_map(|line| line.split(LINE_ENDS));
    (1..).zip(lines).filter(|(_, line)| !line.trim().is_empty())
}

/// A log with the line of each step. The start is added, as line 0, if the log leaves it out.
pub(super) type Lines = (Vec<u32>, Vec<Taken>);

impl<'a> Reading<'a> {
    pub fn choose(graph: &Graph, roads: &Roads, text: &'a str) -> Option<Self> {
        let named = Self::best(graph, roads, text, false);
        let starts_at_one = graph.find("1").is_some() && graph.find("0").is_none();
        let shifted = starts_at_one.then(|| Self::best(graph, roads, text, true)).flatten();
        // The last of equals wins.
        Some(shifted.into_iter().chain(named).max_by_key(|&(merit, _)| merit)?.1)
    }

    fn best(graph: &Graph, roads: &Roads, text: &'a str, from_zero: bool) -> Option<(Merit, Self)> {
        let trial: Vec<(u32, Vec<Field>)> = lines(text)
            .take(TRIAL_LINES)
            .map(|(number, line)| (number, fields(graph, line, from_zero)))
            .collect();
        let mut models: Vec<&[Field]> = Vec::new();
        for (_, line) in
            trial.iter().filter(|(_, line)| line.iter().any(|field| field.node.is_some()))
        {
            let is_like =
                |model: &&[Field]| statement(model) == statement(line) && model.len() == line.len();
            if models.len() < MOST_STATEMENTS && !models.iter().any(is_like) {
                models.push(line);
            }
        }
        let mut best: Option<(_, Self)> = None;
        for model in models {
            let statement = statement(model);
            for node in (0..model.len()).filter(|&at| model[at].node.is_some()) {
                let numbers =
                    (0..model.len()).filter(|&at| at != node && model[at].number.is_some());
                for distance in numbers.map(Some).chain([None]) {
                    let reading = Self { statement, node, distance, from_zero };
                    let log = reading.read(roads, &mut trial.iter().cloned());
                    // Only a log that opens with the start shows how it numbers the nodes.
                    if from_zero && log.0[0] == 0 {
                        continue;
                    }
                    let merit = reading.merit(roads, log);
                    if best.is_none_or(|(most, _)| merit > most) {
                        best = Some((merit, reading));
                    }
                }
            }
        }
        best
    }

    fn merit(self, roads: &Roads, (lines, log): Lines) -> Merit {
        let counts = log.len() > 3
            && log.array_windows().skip(1).all(|[last, line]| line.distance == last.distance + 1.0);
        let is_log = lines.iter().filter(|&&line| line > 0).count() > 1;
        let judgement = self.judge(roads, log);
        // A column that counts the lines is no distance, unless it is right as one.
        let has_distances =
            self.distance.is_some() && !(counts && judgement.first_fault().is_some());
        let explained =
            if self.distance.is_some() == has_distances { judgement.explained() } else { 0 };
        (
            is_log,
            !self.statement.is_on_push,
            has_distances,
            explained,
            judgement.first_fault().unwrap_or(usize::MAX),
        )
    }

    pub fn judge(self, roads: &Roads, log: Vec<Taken>) -> Judgement<Roads> {
        let unit = crate::search::Graph::unit(roads.truth().graph());
        let tolerance = Tolerance::of(log.iter().map(|line| line.distance), unit);
        let mut roads = roads.clone();
        roads.is_on_push = self.statement.is_on_push;
        Judgement::new(roads, log, tolerance).forgiving()
    }

    pub fn read_all(self, graph: &Graph, roads: &Roads, text: &str) -> Lines {
        self.read(
            roads,
            &mut lines(text).map(|(number, line)| (number, fields(graph, line, self.from_zero))),
        )
    }

    fn read(self, roads: &Roads, rows: &mut dyn Iterator<Item = (u32, Vec<Field>)>) -> Lines {
        let taken = |fields: &[Field]| {
            let distance = self.distance.map_or(Some(f64::NAN), |at| fields.get(at)?.number)?;
            let node = fields.get(self.node)?.node?;
            // A program that queues every node at the outset takes the unreachable ones too.
            let is_unreached = distance.is_infinite()
                || (stands_for_infinity(distance) && roads.true_distance(node).is_none());
            (!is_unreached).then_some(Taken { node, distance })
        };
        let rows = rows.filter(|(_, fields)| statement(fields) == self.statement);
        let (mut lines, mut log): Lines =
            rows.filter_map(|(line, fields)| Some((line, taken(&fields)?))).unzip();
        // A max-heap holds distances negated.
        let is_negated = |line: &Taken| {
            line.distance <= 0.0 && roads.true_distance(line.node).is_none_or(|truth| truth >= 0.0)
        };
        if log.iter().all(is_negated) {
            log.iter_mut().for_each(|line| line.distance = line.distance.abs());
        }
        if log.first().is_none_or(|first| first.node != roads.source()) {
            lines.insert(0, 0);
            log.insert(
                0,
                Taken { node: roads.source(), distance: self.distance.map_or(f64::NAN, |_| 0.0) },
            );
        }
        (lines, log)
    }
}

//! Which lines of a printout are the log, and which of their fields are the node and the distance.
//!
//! Lines that open with the same word come from one print statement. Each statement, with each pair
//! of its fields, is tried on its first lines, and the reading that explains most of them wins.

use super::world::Roads;
use crate::error::LINE_ENDS;
use crate::network::Graph;
use crate::search::Node;
use crate::trace::judge::{ExactWorld, Judgement, Taken, Tolerance};

/// How many lines of the text a reading is tried on, and how many of their fields and statements.
const TRIAL_LINES: usize = 300;
const MOST_FIELDS: usize = 10;
const MOST_STATEMENTS: usize = 6;

/// The most words in a name that is printed without quotes.
const NAME_WORDS: usize = 4;

/// How the statements open that print what is put in the queue, not what is taken from it.
const PUSHES: [&str; 9] =
    ["push", "relax", "updat", "add", "enq", "insert", "neighb", "improv", "skip"];

#[derive(Clone, Copy)]
struct Field<'a> {
    text: &'a str,
    node: Option<Node>,
    number: Option<f64>,
}

/// Splits a line at spaces and punctuation, but not within quotes or within the name of a node.
fn fields<'a>(graph: &Graph, line: &'a str) -> Vec<Field<'a>> {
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
        fields.push(Field { text, node: graph.find(text).filter(|_| !is_label), number });
        rest = after.trim_start_matches(is_gap);
    }
    fields
}

/// The first word that is neither a node nor a number, unless both have come by then.
fn statement<'a>(fields: &[Field<'a>]) -> &'a str {
    let is_word = |field: &&Field| field.node.is_none() && field.number.is_none();
    fields.iter().take(2).find(is_word).map_or("", |field| field.text)
}

#[derive(Clone, Copy)]
pub(super) struct Reading<'a> {
    statement: &'a str,
    pub node: usize,
    pub distance: Option<usize>,
}

/// The lines of a text that are not blank, each with its number from 1.
pub(super) fn lines(text: &str) -> impl Iterator<Item = (u32, &str)> {
    let lines = text.trim_start_matches('\u{feff}').lines().flat_map(|line| line.split(LINE_ENDS));
    (1..).zip(lines).filter(|(_, line)| !line.trim().is_empty())
}

/// A log with the line of each step. The start is added, as line 0, if the log leaves it out.
pub(super) type Lines = (Vec<u32>, Vec<Taken>);

impl<'a> Reading<'a> {
    pub fn choose(graph: &Graph, roads: &Roads, text: &'a str) -> Option<Self> {
        let trial: Vec<(u32, Vec<Field>)> = lines(text)
            .take(TRIAL_LINES)
            .map(|(number, line)| (number, fields(graph, line)))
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
                    let reading = Self { statement, node, distance };
                    let merit =
                        reading.merit(roads, reading.read(roads, &mut trial.iter().cloned()));
                    if best.is_none_or(|(most, _)| merit > most) {
                        best = Some((merit, reading));
                    }
                }
            }
        }
        Some(best?.1)
    }

    /// Greater is better.
    fn merit(self, roads: &Roads, (lines, log): Lines) -> (bool, bool, bool, usize, usize) {
        let counts = log.len() > 3
            && log.windows(2).skip(1).all(|pair| pair[1].distance == pair[0].distance + 1.0);
        let is_log = lines.iter().filter(|&&line| line > 0).count() > 1;
        let judgement = self.judge(roads, log);
        // A column that counts the lines is no distance, unless it is right as one.
        let has_distances =
            self.distance.is_some() && !(counts && judgement.first_fault().is_some());
        let explained =
            if self.distance.is_some() == has_distances { judgement.explained() } else { 0 };
        (
            is_log,
            !self.is_on_push(),
            has_distances,
            explained,
            judgement.first_fault().unwrap_or(usize::MAX),
        )
    }

    fn is_on_push(self) -> bool {
        let opening = self.statement.to_lowercase();
        PUSHES.iter().any(|push| opening.starts_with(push))
    }

    pub fn judge(self, roads: &Roads, log: Vec<Taken>) -> Judgement<Roads> {
        let are_whole = crate::search::Graph::unit(roads.truth().graph()) == 1;
        let tolerance = Tolerance::of(log.iter().map(|line| line.distance), are_whole);
        let mut roads = roads.clone();
        roads.is_on_push = self.is_on_push();
        Judgement::new(roads, log, tolerance).forgiving()
    }

    pub fn read_all(self, graph: &Graph, roads: &Roads, text: &str) -> Lines {
        self.read(roads, &mut lines(text).map(|(number, line)| (number, fields(graph, line))))
    }

    fn read(self, roads: &Roads, rows: &mut dyn Iterator<Item = (u32, Vec<Field>)>) -> Lines {
        let taken = |fields: &[Field]| {
            let distance = self.distance.map_or(Some(f64::NAN), |at| fields.get(at)?.number)?;
            // A program that queues every node at the outset takes the unreachable ones too.
            (!distance.is_infinite())
                .then_some(Taken { node: fields.get(self.node)?.node?, distance })
        };
        let rows = rows.filter(|(_, fields)| statement(fields) == self.statement);
        let (mut lines, mut log): Lines =
            rows.filter_map(|(line, fields)| Some((line, taken(&fields)?))).unzip();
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

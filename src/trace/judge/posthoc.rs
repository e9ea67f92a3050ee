//! The expansions in a Posthoc trace. Its events are read one at a time, so a file that is cut
//! short gives those that it has. Its views hold code, and are never looked at.

use super::Printout;
use rustc_hash::FxHashMap;
use serde::Deserialize;
use serde_json::Value;

#[derive(Deserialize)]
struct Event<'a> {
    #[serde(rename = "type", default)]
    kind: &'a str,
    #[serde(default)]
    id: Value,
    x: Option<f64>,
    y: Option<f64>,
    g: Option<f64>,
    /// Where traces before version 1.0.5 keep a node's place.
    #[serde(borrow)]
    variables: Option<Box<Event<'a>>>,
}

/// Where the first event starts, if the text is a trace.
pub(super) fn events_at(text: &str) -> Option<usize> {
    text.trim_start_matches(|first: char| !first.is_ascii_digit() && first != '{')
        .strip_prefix('{')?;
    let lists = text.match_indices("\"event").filter_map(|(at, key)| {
        let rest = &text[at + key.len()..];
        let value = rest.strip_prefix("s\"").or(rest.strip_prefix("List\""))?;
        Some(
            text.len()
                - value.trim_start().strip_prefix(':')?.trim_start().strip_prefix('[')?.len(),
        )
    });
    lists.into_iter().next()
}

/// Makes a row of each expansion or, in a trace that has none, of each closing.
pub(super) fn read(printout: &mut Printout, first: usize) {
    for kind in ["expan", "clos"] {
        if printout.rows.is_empty() {
            read_kind(printout, first, kind);
        }
    }
}

fn read_kind(printout: &mut Printout, mut at: usize, kind: &str) {
    let text = printout.text;
    // An event may leave out what an earlier one said of its node.
    let mut known = FxHashMap::<Value, [Option<f64>; 3]>::default();
    let (mut line, mut counted) = (1, 0);
    printout.lines = 0;
    loop {
        at = text.len() - text[at..].trim_start_matches([',', ' ', '\t', '\r', '\n']).len();
        let mut stream = serde_json::Deserializer::from_str(&text[at..]).into_iter::<Event>();
        let Some(Ok(event)) = stream.next() else { return };
        printout.lines += 1;
        let place = event.variables.as_deref().unwrap_or(&event);
        let given = [place.x, place.y, event.g];
        let fields = known.entry(event.id).or_default();
        *fields = std::array::from_fn(|field| given[field].or(fields[field]));
        if let [Some(x), Some(y), g] = *fields
            && event.kind.starts_with(kind)
        {
            line += text[counted..at].bytes().filter(|&byte| byte == b'\n').count() as u32;
            counted = at;
            [x, y].into_iter().chain(g).for_each(|number| printout.push(number, 0));
            printout.end_row(line, at);
        }
        at += stream.byte_offset();
    }
}

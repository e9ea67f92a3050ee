//! A trace in the format of Posthoc 1.4.0: a list of events, and a view that draws each.
//!
//! Posthoc follows `pId` back from an event to draw its path, and takes a parent of 0 for none. So
//! ids start at 1, and the last event's parents are the whole solution.

use super::{Trace, Verdict};
use crate::search::Node;
use std::fmt::Write;

/// Draws each event as a strip of cells, in a colour for its type.
const VIEW: &str = r##""views":{"main":[{"$":"rect","x":"${{ $.x }}","y":"${{ $.y }}","width":"${{ $.width ?? 1 }}","height":1,"fill":"${{ $.color }}"}]},
"pivot":{"x":"${{ $.x + 0.5 }}","y":"${{ $.y + 0.5 }}","scale":1},
"##;

/// An event's type and colour.
type Kind = (&'static str, &'static str);

const SOURCE: Kind = ("source", "#7df3ff");
const DESTINATION: Kind = ("destination", "#ff7043");
const EXPAND: Kind = ("expand", "#ff5c7a");
const GENERATE: Kind = ("generate", "#ffc933");
const UPDATE: Kind = ("update", "#ffc933");
const CLOSE: Kind = ("close", "#2a788e");
const SOLUTION: Kind = ("solution", "#ffffff");
const WALL: Kind = ("wall", "#3a4357");

struct Events<'a> {
    text: &'a mut String,
    trace: &'a dyn Trace,
}

/// Appends a step's events, with the file's head before the first and its tail after the last.
pub(super) fn write_step(text: &mut String, trace: &dyn Trace, index: usize) {
    let Some(explanation) = trace.explain(index, &|node| node) else { return };
    let (step, mut events) = (explanation.step, Events { text, trace });
    if index == 0 {
        events.head();
    }
    events.push(EXPAND, step.place, step.parent, Some(step.distance));
    for offer in explanation.offers {
        let kind = match offer.verdict {
            Verdict::New => GENERATE,
            Verdict::Better | Verdict::Reopened => UPDATE,
            _ => continue,
        };
        events.push(kind, offer.place, Some(step.place), Some(offer.total));
    }
    events.push(CLOSE, step.place, step.parent, Some(step.distance));
    if index + 1 == trace.len() {
        events.tail();
    }
}

impl Events<'_> {
    fn head(&mut self) {
        let (trace, [starts, goals]) = (self.trace, self.trace.all_ends());
        let view = trace.sites().position(starts[0]).map_or("", |_| VIEW);
        _ = write!(self.text, "{{\"version\":\"1.4.0\",\n{view}\"events\":[\n");
        let distance = |node| trace.label(node, 0).map(|label| trace.measure(label.distance));
        self.write(SOURCE, starts[0], None, distance(starts[0]));
        starts[1..].iter().for_each(|&start| self.push(SOURCE, start, None, distance(start)));
        goals.iter().for_each(|&goal| self.push(DESTINATION, goal, None, None));
        for twin in goals.into_iter().filter_map(|goal| trace.twin(goal)) {
            self.push(SOURCE, twin, None, distance(twin));
        }
        let (kind, color) = WALL;
        for (id, ([x, y], width)) in (trace.node_count() + 1..).zip(trace.sites().obstacles()) {
            let [x, y] = [x, y].map(|number| trace.number(number));
            _ = write!(
                self.text,
                ",\n{{\"type\":\"{kind}\",\"id\":{id},\"pId\":null,\"x\":{x},\"y\":{y},\"width\":{width},\"color\":\"{color}\"}}"
            );
        }
    }

    /// The goal or, from where two fronts meet, each node on to the goal as a child of the last.
    fn tail(&mut self) {
        let trace = self.trace;
        if let Some(found) = trace.found()
            && let Some(label) = trace.label(found.node, trace.len())
        {
            let mut parent = label.offered_by.map(|step| trace.expansion(step as usize).0);
            for (node, distance) in
                [(found.node, label.distance)].into_iter().chain(trace.beyond_meeting())
            {
                self.push(SOLUTION, node, parent.replace(node), Some(trace.measure(distance)));
            }
        }
        *self.text += "\n]}\n";
    }

    fn push(&mut self, kind: Kind, node: Node, parent: Option<Node>, distance: Option<f64>) {
        *self.text += ",\n";
        self.write(kind, node, parent, distance);
    }

    fn write(&mut self, (kind, color): Kind, node: Node, parent: Option<Node>, g: Option<f64>) {
        let (text, trace) = (&mut *self.text, self.trace);
        _ = write!(text, r#"{{"type":"{kind}","id":{},"pId":"#, node + 1);
        _ = match parent {
            Some(parent) => write!(text, "{}", parent + 1),
            None => write!(text, "null"),
        };
        if let Some(label) = trace.sites().label(trace.original(node)) {
            _ = write!(text, r#","name":{}"#, serde_json::Value::String(label));
        }
        if let Some([x, y]) = trace.sites().position(trace.original(node)) {
            _ = write!(text, r#","x":{},"y":{}"#, trace.number(x), trace.number(y));
        }
        if let Some(g) = g {
            let so_far = if trace.algorithm().counts_distance() { g } else { 0.0 };
            let f = so_far + trace.measure_key(trace.key(node, 0));
            _ = write!(text, r#","g":{},"f":{}"#, trace.number(g), trace.number(f));
        }
        _ = write!(text, r#","color":"{color}"}}"#);
    }
}

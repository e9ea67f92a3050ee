//! Times one job of `breadth.mjs` through the crate.

use pathscope::network::{Graph, GraphEdit, GraphReadOptions};
use pathscope::{Grid, Image, Point, Result, Run, search};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use std::hint::black_box;
use std::time::Instant;

#[derive(Deserialize)]
struct Job {
    task: String,
    options: Value,
    cases: Vec<Case>,
}

/// The paths of two files, and how often to run.
#[derive(Deserialize)]
struct Case {
    input: String,
    printout: String,
    rounds: usize,
}

impl Case {
    /// Each round's time in ms.
    fn time<T>(&self, work: impl Fn() -> Result<T>) -> Result<Vec<f64>> {
        let round = |_| {
            let began = Instant::now();
            black_box(work()?);
            Ok(began.elapsed().as_secs_f64() * 1e3)
        };
        (0..self.rounds).map(round).collect()
    }

    fn time_seek<G: search::Graph>(&self, run: Run<G>) -> Result<Vec<f64>> {
        let run = scrub(run);
        self.time(|| Ok(run.frontier(run.len() / 2)))
    }
}

/// Reads what the page needs before it can scrub.
fn scrub<G: search::Graph>(run: Run<G>) -> Run<G> {
    black_box((run.step(run.len() / 2), run.frontier_sizes(), run.queue_head(run.len() / 2, 8)));
    run
}

impl Job {
    fn options<T: DeserializeOwned>(&self) -> T {
        T::deserialize(&self.options).expect("the options suit the task")
    }

    fn time(&self, case: &Case) -> Result<Vec<f64>> {
        let [bytes, printout] =
            [&case.input, &case.printout].map(|path| std::fs::read(path).expect("it was written"));
        let [text, printout] = [&bytes, &printout].map(|bytes| String::from_utf8_lossy(bytes));
        match self.task.split_once(' ').expect("a task is a kind and an action") {
            (_, "image") => case.time(|| Image::from_pgm(&bytes)?.to_grid(&self.options())),
            ("graph", action) => self.time_graph(case, action, &text, &printout),
            (_, action) => self.time_grid(case, action, &Grid::parse(&text)?, &printout),
        }
    }

    fn time_graph(&self, case: &Case, action: &str, text: &str, log: &str) -> Result<Vec<f64>> {
        if action == "read" {
            return case.time(|| Graph::parse(text));
        }
        let (graph, options) = (Graph::parse(text)?, &self.options());
        match action {
            "layout" => case.time(|| Ok(graph.layout(None))),
            "search" => case.time(|| graph.search(options).map(scrub)),
            "seek" => case.time_seek(graph.search(options)?),
            "replay" => case.time(|| graph.replay(log, options)),
            "edit" => {
                let edit = GraphEdit::RemoveNode { node: graph.name(graph.start()).into() };
                let (layout, reading) = (graph.layout(None), GraphReadOptions::default());
                case.time(|| Ok(layout.edit(&edit)?.to_text_over(text, &reading)))
            }
            _ => panic!("a graph has no task {action}"),
        }
    }

    fn time_grid(&self, case: &Case, action: &str, grid: &Grid, said: &str) -> Result<Vec<f64>> {
        if action == "answers" {
            return case.time(|| grid.answers(self.options()));
        }
        let (options, answer) = (&self.options(), || said.parse().expect("it is a number"));
        let middle = [Point { x: grid.width() / 2, y: grid.height() / 2 }];
        match action {
            "search" => case.time(|| grid.search(options).map(scrub)),
            "seek" => case.time_seek(grid.search(options)?),
            "replay" => case.time(|| grid.replay(said, options)),
            "edit" => case.time(|| grid.with_cost(&middle, None)?.search(options).map(scrub)),
            "cheapest" => case.time(|| grid.cheapest_cells(options)),
            "diagnose" => case.time(|| grid.diagnose(answer(), 1, options)),
            "probe" => case.time(|| grid.probe(answer(), 1, options)),
            _ => panic!("a grid has no task {action}"),
        }
    }
}

fn main() -> Result<()> {
    let Some(job) = std::env::args().find_map(|text| serde_json::from_str::<Job>(&text).ok())
    else {
        eprintln!("This benchmark gets its inputs from `npm run bench -- breadth`.");
        return Ok(());
    };
    let times = job.cases.iter().map(|case| job.time(case)).collect::<Result<Vec<_>>>()?;
    println!("{}", json!({ "times": times }));
    Ok(())
}

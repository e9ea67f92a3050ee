//! A Moving AI scenario file, and the map that its rows are run on. It has no picture.

use super::cave::{GridInput, Input};
use super::{Attempt, Files, Frame, Session, Source};
use crate::grid::{self, Grid, Scenario};
use crate::paint::Surface;
use crate::search::Algorithm;
use serde::{Deserialize, Serialize};
use std::rc::Rc;

/// How many rows the chart of steps is drawn from.
const SAMPLED_ROWS: usize = 16;

const CHARTED: [Algorithm; 6] = [
    Algorithm::Dijkstra,
    Algorithm::Bfs,
    Algorithm::Bidirectional,
    Algorithm::AStar,
    Algorithm::Greedy,
    Algorithm::Jps,
];

#[derive(Deserialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
pub struct ScenariosProblem {
    pub file: Source,
    pub map: GridInput,
}

/// Whether the rows are for the open grid.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum MapFit {
    /// They name it.
    Named,
    /// They have its size, so it may have been renamed.
    SameSize,
    OtherMap,
}

#[derive(Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
pub struct ScenariosScene {
    /// Those that name the open map or, if none does, all.
    pub rows: Vec<Scenario>,
    pub fit: MapFit,
    /// The searches that the chart of steps is drawn from, by rising length.
    pub trials: Vec<StepsTrial>,
}

/// One row, searched by one algorithm.
#[derive(Clone, Copy, Debug, Deserialize, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
pub struct StepsTrial {
    pub row: usize,
    pub algorithm: Algorithm,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Effort {
    pub algorithm: Algorithm,
    pub is_exact: bool,
    /// Of the shortest path on the map as it is now.
    pub length: f64,
    pub steps: usize,
}

#[derive(Deserialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum ScenariosRequest {
    /// The rows to run.
    Run(Vec<usize>),
    Steps(StepsTrial),
}

#[derive(Debug, Serialize)]
#[serde(untagged)]
pub enum ScenariosReply {
    Outcomes(Vec<grid::Outcome>),
    /// `None` if there is no path, or the algorithm does not apply.
    Effort(Option<Effort>),
}

pub struct Scenarios {
    file: (Source, Rc<[Scenario]>),
    /// `None` while the input is refused.
    map: Option<Input>,
    rows: Vec<Scenario>,
}

impl Scenarios {
    fn names_map(&self, row: &Scenario) -> bool {
        let name = self.map.as_ref().and_then(Input::name);
        name.is_some_and(|name| name.to_lowercase() == row.map.to_lowercase())
    }

    fn row(&self, row: usize) -> Option<(&Scenario, &Grid)> {
        Some((self.rows.get(row)?, &self.map.as_ref()?.edited.grid))
    }

    /// Each algorithm on rows that are evenly spread from the shortest path to the longest.
    fn trials(&self) -> Vec<StepsTrial> {
        let length = |(row, scenario): (usize, &Scenario)| Some((row, scenario.length?));
        let mut rows: Vec<_> = self.rows.iter().enumerate().filter_map(length).collect();
        rows.sort_by(|one, other| one.1.total_cmp(&other.1));
        let count = rows.len().min(SAMPLED_ROWS);
        let spread = (0..count).map(|at| rows[at * (rows.len() - 1) / (count - 1).max(1)].0);
        spread.flat_map(|row| CHARTED.map(|algorithm| StepsTrial { row, algorithm })).collect()
    }

    fn effort(&self, StepsTrial { row, algorithm }: StepsTrial) -> Option<Effort> {
        let (scenario, map) = self.row(row)?;
        let length = scenario.run(map).cost?;
        let run = map.search(&scenario.options(algorithm)).ok()?;
        Some(Effort { algorithm, is_exact: run.is_exact(), length, steps: run.len() })
    }
}

impl Session for Scenarios {
    const KIND: &'static str = "scenarios";
    type Problem = ScenariosProblem;
    type Scene = ScenariosScene;
    type Look = ();
    type Facts = ();
    type Request = ScenariosRequest;
    type Reply = ScenariosReply;

    fn open(problem: ScenariosProblem, files: &Files, previous: Option<&Self>) -> Attempt<Self> {
        let all = match previous.filter(|previous| previous.file.0 == problem.file) {
            Some(previous) => previous.file.1.clone(),
            None => problem.file.parse(files, Scenario::parse_all)?.into(),
        };
        let map = match Input::open(problem.map, files, previous.and_then(|old| old.map.as_ref())) {
            Err(failure) if failure.cause().is_some() => None,
            map => Some(map?),
        };
        let mut session = Self { file: (problem.file, all.clone()), map, rows: Vec::new() };
        let named: Vec<Scenario> =
            all.iter().filter(|row| session.names_map(row)).cloned().collect();
        session.rows = if named.is_empty() { all.to_vec() } else { named };
        Ok(session)
    }

    fn scene(&self) -> ScenariosScene {
        let size = self.map.as_ref().map(|map| (map.edited.grid.width(), map.edited.grid.height()));
        let fit = match self.rows.iter().find(|row| Some((row.width, row.height)) == size) {
            Some(row) if self.names_map(row) => MapFit::Named,
            Some(_) => MapFit::SameSize,
            None => MapFit::OtherMap,
        };
        ScenariosScene { rows: self.rows.clone(), fit, trials: self.trials() }
    }

    fn paint(&mut self, _: &dyn Surface, _: &Frame, (): &()) {}

    fn ask(&self, request: ScenariosRequest) -> Attempt<ScenariosReply> {
        Ok(match request {
            ScenariosRequest::Run(rows) => {
                let run = |row| self.row(row).map(|(scenario, map)| scenario.run(map));
                ScenariosReply::Outcomes(rows.into_iter().map_while(run).collect())
            }
            ScenariosRequest::Steps(trial) => ScenariosReply::Effort(self.effort(trial)),
        })
    }
}

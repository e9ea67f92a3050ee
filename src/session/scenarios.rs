//! A Moving AI scenario file, and the map that its rows are run on. It has no picture.

use super::cave::{GridInput, Input};
use super::{Attempt, Files, Frame, Session, Source};
use crate::grid::{self, Scenario};
use crate::paint::Surface;
use serde::{Deserialize, Serialize};
use std::rc::Rc;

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
}

impl Session for Scenarios {
    const KIND: &'static str = "scenarios";
    type Problem = ScenariosProblem;
    type Scene = ScenariosScene;
    type Look = ();
    type Facts = ();
    /// The rows to run.
    type Request = Vec<usize>;
    type Reply = Vec<grid::Outcome>;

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
        ScenariosScene { rows: self.rows.clone(), fit }
    }

    fn paint(&mut self, _: &dyn Surface, _: &Frame, (): &()) {}

    fn ask(&self, rows: Vec<usize>) -> Attempt<Vec<grid::Outcome>> {
        let run = |row: usize| Some(self.rows.get(row)?.run(&self.map.as_ref()?.edited.grid));
        Ok(rows.into_iter().map_while(run).collect())
    }
}

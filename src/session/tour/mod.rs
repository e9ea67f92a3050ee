//! A board and a player's game: the best trip from here, and the story of how it is found.

mod picture;
mod requests;
mod scene;
mod table;

pub use picture::{TourFacts, TourLook};
pub use requests::{TourReply, TourRequest};
pub use scene::TourScene;

use super::{Attempt, Failure, Files, Frame, Session, ShownSearch, Source};
use crate::paint::Surface;
use crate::tour::{Game, Method, Moment, Objective, Play, Story, Tour, TourOptions, Waypoint};
use serde::Deserialize;
use std::rc::Rc;
use table::Table;

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct TourProblem {
    /// A board file; Ukraine if there is none.
    #[serde(default)]
    pub board: Option<Source>,
    /// The land to draw under a board that lies on it, as JSON: `{ land, borders }`, each a list of
    /// lines of longitude and latitude.
    #[serde(default)]
    pub outline: Option<Source>,
    pub cards: Vec<String>,
    #[serde(default)]
    pub tickets: Option<u32>,
    #[serde(default)]
    pub start: Option<String>,
    /// The moves made so far.
    #[serde(default)]
    pub played: Vec<Play>,
    pub round_trip: bool,
    pub objective: Objective,
    /// Whether to show the published shortcut beside the exact route.
    pub preselect: bool,
}

impl TourProblem {
    fn options(&self) -> TourOptions {
        TourOptions {
            tickets: self.tickets,
            start: self.start.clone(),
            round_trip: Some(self.round_trip),
            objective: Some(self.objective),
            method: None,
        }
    }
}

pub struct Hand {
    problem: TourProblem,
    table: Rc<Table>,
    /// The cards and the start that are on the board, whether or not they have a tour.
    cards: Vec<usize>,
    start: Option<usize>,
    game: Option<Game>,
    solved: Option<(Tour, Story)>,
    shortcut: Option<Attempt<(Tour, Vec<Waypoint>)>>,
    refusal: Option<Failure>,
}

impl Session for Hand {
    const KIND: &'static str = "tour";
    type Problem = TourProblem;
    type Scene = TourScene;
    type Look = TourLook;
    type Facts = TourFacts;
    type Request = TourRequest;
    type Reply = TourReply;

    fn open(problem: TourProblem, files: &Files, previous: Option<&Self>) -> Attempt<Self> {
        let has_table = |old: &&Self| {
            old.problem.board == problem.board && old.problem.outline == problem.outline
        };
        let table = match previous.filter(has_table) {
            Some(previous) => previous.table.clone(),
            None => Rc::new(Table::read(&problem, files)?),
        };
        let find = |name: &String| table.board.find(name).ok();
        let (cards, start) = (
            problem.cards.iter().filter_map(find).collect(),
            problem.start.as_ref().and_then(find),
        );
        Ok(Self {
            problem,
            table,
            cards,
            start,
            game: None,
            solved: None,
            shortcut: None,
            refusal: None,
        })
    }

    fn work(&mut self) -> Attempt<Option<f64>> {
        if !self.problem.cards.is_empty() {
            self.refusal = self.solve().err();
        }
        Ok(None)
    }

    fn scene(&self) -> TourScene {
        TourScene::of(self)
    }

    fn paint(&mut self, surface: &dyn Surface, frame: &Frame, look: &TourLook) -> TourFacts {
        self.picture(surface, frame, look)
    }

    fn search(&self, _pane: usize, taken: usize) -> Option<ShownSearch<'_>> {
        let story = self.story()?;
        let Moment::Search { source, offset, .. } = story.moment(taken) else { return None };
        Some(ShownSearch { trace: story.search_from(source).trace(), offset })
    }

    fn ask(&self, request: TourRequest) -> Attempt<TourReply> {
        self.answer(request)
    }
}

impl Hand {
    fn solve(&mut self) -> Attempt<()> {
        let Self { problem, table, .. } = self;
        let mut game = table.board.game(&problem.cards, &problem.options())?;
        problem.played.iter().try_for_each(|play| game.play(play))?;
        // A player who has no way to finish can still move on, or take a move back.
        let game = self.game.insert(game);
        let tour = game.plan()?;
        let shortcut =
            || game.plan_by(Method::Preselect).map(|tour| (tour.clone(), tour.waypoints()));
        self.shortcut = problem.preselect.then(|| Ok(shortcut()?));
        self.solved = Some((tour.clone(), Story::of(tour)));
        Ok(())
    }

    /// The published shortcut's trip, if it was asked for and has one.
    fn shortcut(&self) -> Option<&(Tour, Vec<Waypoint>)> {
        self.shortcut.as_ref()?.as_ref().ok()
    }

    fn played(&self) -> Vec<Waypoint> {
        self.game.as_ref().map(Game::waypoints).unwrap_or_default()
    }

    fn story(&self) -> Option<&Story> {
        self.solved.as_ref().map(|(_, story)| story)
    }
}

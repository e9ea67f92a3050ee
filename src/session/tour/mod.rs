//! A board and a player's game: the best trip from here, and the story of how it is found.

mod scene;
mod table;

pub use scene::TourScene;

use super::facts::Instant;
use super::{Attempt, Failure, Files, Frame, SearchFacts, Session, ShownSearch, Source};
use crate::paint::{BoardLook, NameArea, Pawn, Pen, Surface};
use crate::search::{Graph, Node};
use crate::tour::{
    Choice, Game, Method, Moment, Move, Objective, Play, Stop, Story, Tour, TourOptions, Waypoint,
};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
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

#[derive(Clone, Default, Deserialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
#[serde(default, rename_all = "camelCase")]
pub struct TourLook {
    /// A colour for each region.
    pub regions: Vec<u32>,
    /// A colour for each leg of a trip, in turn.
    pub legs: Vec<u32>,
    pub pawns: Vec<Pawn>,
    /// Whether the player is about to say where they went.
    pub is_choosing: bool,
    pub local_names: bool,
    pub decimal_comma: bool,
    pub all_trains: bool,
    pub selected: Option<usize>,
    pub hovered: Option<usize>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
pub struct TourFacts {
    pub moment: Option<Moment>,
    pub search: Option<SearchFacts<Stop>>,
    pub choice: Option<Choice>,
    pub names: Vec<NameArea>,
}

#[derive(Deserialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum TourRequest {
    /// The names of the cities in a list.
    FindCards(String),
    /// The names in a random hand, from a seed.
    Deal(u32),
    /// Each total among the hands numbered from the first to the second, with how many have it.
    CountHands(u32, u32),
    /// The ways to a city, likeliest first.
    WaysTo(String),
}

#[derive(Serialize)]
#[serde(untagged)]
pub enum TourReply {
    Cards(Vec<String>),
    Counts(Vec<(f64, u32)>),
    Ways(Vec<Vec<Move>>),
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
        let (story, city_count) = (self.story(), self.table.board.cities().len());
        let [selected, hovered] =
            [look.selected, look.hovered].map(|city| city.filter(|&city| city < city_count));
        let played = self.game.as_ref().map(Game::waypoints).unwrap_or_default();
        let offered = self.game.as_ref().filter(|_| look.is_choosing).map(Game::neighbours);
        let board_look = BoardLook {
            story,
            taken: frame.taken,
            cards: &self.cards,
            start: self.start,
            rival: self.shortcut.iter().flatten().next().map_or(&[], |(_, trip)| trip),
            played: &played,
            offered: offered.as_deref(),
            pawns: &look.pawns,
            regions: &look.regions,
            legs: &look.legs,
            decimal_comma: look.decimal_comma,
            local_names: look.local_names,
            all_trains: look.all_trains,
            tree: frame.tree,
            selected,
            hovered,
        };
        let mut painter = self.table.painter.borrow_mut();
        let paint = |&view| painter.paint(&Pen::new(surface, view), &frame.palette, &board_look);
        let names = frame.panes.iter().flat_map(paint).collect();
        let moment = story.map(|story| story.moment(frame.taken));
        let search = if let (Some(story), Some(Moment::Search { source, offset, taken })) =
            (story, &moment)
        {
            let (run, taken) = (story.search_from(*source), *taken);
            let (open, selected) =
                (&run.trace().open_nodes(taken), selected.map(|city| city as Node));
            let now = Instant { taken, open, queue: frame.queue, site_count: city_count, selected };
            let search = ShownSearch { trace: run.trace(), offset: *offset };
            Some(search.facts(&now, &|node| run.graph().place(node)))
        } else {
            None
        };
        TourFacts {
            moment,
            search,
            choice: story.and_then(|story| story.choice(frame.taken)),
            names,
        }
    }

    fn search(&self, _pane: usize, taken: usize) -> Option<ShownSearch<'_>> {
        let story = self.story()?;
        let Moment::Search { source, offset, .. } = story.moment(taken) else { return None };
        Some(ShownSearch { trace: story.search_from(source).trace(), offset })
    }

    fn ask(&self, request: TourRequest) -> Attempt<TourReply> {
        let board = &self.table.board;
        let cities = match request {
            TourRequest::FindCards(list) => board.find_all(&list)?,
            TourRequest::Deal(seed) => board.deal(seed)?,
            TourRequest::WaysTo(city) => {
                let ways = self.game.as_ref().map(|game| game.ways_to(&city)).transpose()?;
                return Ok(TourReply::Ways(ways.unwrap_or_default()));
            }
            TourRequest::CountHands(from, to) => {
                let mut counts = BTreeMap::new();
                for cost in board.hand_costs(from.into()..to.into(), &self.problem.options())? {
                    *counts.entry(cost.to_bits()).or_default() += 1;
                }
                let counts = counts.into_iter().map(|(bits, count)| (f64::from_bits(bits), count));
                return Ok(TourReply::Counts(counts.collect()));
            }
        };
        Ok(TourReply::Cards(
            cities.into_iter().map(|city| board.cities()[city].name.clone()).collect(),
        ))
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

    fn story(&self) -> Option<&Story> {
        self.solved.as_ref().map(|(_, story)| story)
    }
}

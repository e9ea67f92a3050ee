//! A board and a hand: the best trip, and the story of how it is found.

mod scene;
mod table;

pub use scene::TourScene;

use super::facts::Instant;
use super::{Attempt, Failure, Files, Frame, SearchFacts, Session, ShownSearch, Source};
use crate::paint::{BoardLook, Pen, Surface};
use crate::search::{Graph, Node};
use crate::tour::{Method, Moment, Objective, Stop, Story, Tour, TourOptions, Waypoint};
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
    pub round_trip: bool,
    pub objective: Objective,
    /// Whether to show the published shortcut beside the exact route.
    pub preselect: bool,
}

impl TourProblem {
    fn options(&self, method: Method) -> TourOptions {
        TourOptions {
            tickets: self.tickets,
            start: self.start.clone(),
            round_trip: Some(self.round_trip),
            objective: Some(self.objective),
            method: Some(method),
        }
    }
}

#[derive(Clone, Default, Deserialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
#[serde(default, rename_all = "camelCase")]
pub struct TourLook {
    /// A colour for each region.
    pub regions: Vec<u32>,
    pub local_names: bool,
    pub all_trains: bool,
    pub selected: Option<usize>,
    pub hovered: Option<usize>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
pub struct TourFacts {
    pub moment: Option<Moment>,
    pub search: Option<SearchFacts<Stop>>,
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
}

#[derive(Serialize)]
#[serde(untagged)]
pub enum TourReply {
    Cards(Vec<String>),
    Counts(Vec<(f64, u32)>),
}

pub struct Hand {
    problem: TourProblem,
    table: Rc<Table>,
    /// The cards and the start that are on the board, whether or not they have a tour.
    cards: Vec<usize>,
    start: Option<usize>,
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
        Ok(Self { problem, table, cards, start, solved: None, shortcut: None, refusal: None })
    }

    fn work(&mut self) -> Attempt<Option<f64>> {
        let Self { problem, table, .. } = self;
        let solve = |method| table.board.tour(&problem.cards, &problem.options(method));
        match (!problem.cards.is_empty()).then(|| solve(Method::Exact)) {
            Some(Ok(tour)) => {
                let shortcut =
                    || solve(Method::Preselect).map(|tour| (tour.clone(), tour.waypoints()));
                self.shortcut = problem.preselect.then(|| Ok(shortcut()?));
                self.solved = Some((tour.clone(), Story::of(tour)));
            }
            refused => self.refusal = refused.and_then(Result::err).map(Failure::from),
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
        let board_look = BoardLook {
            story,
            taken: frame.taken,
            cards: &self.cards,
            start: self.start,
            rival: self.shortcut.iter().flatten().next().map_or(&[], |(_, trip)| trip),
            regions: &look.regions,
            local_names: look.local_names,
            all_trains: look.all_trains,
            tree: frame.tree,
            selected,
            hovered,
        };
        for &view in &frame.panes {
            self.table.painter.borrow_mut().paint(
                &Pen::new(surface, view),
                &frame.palette,
                &board_look,
            );
        }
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
        TourFacts { moment, search }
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
            TourRequest::CountHands(from, to) => {
                let mut counts = BTreeMap::new();
                for cost in board
                    .hand_costs(from.into()..to.into(), &self.problem.options(Method::Exact))?
                {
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
    fn story(&self) -> Option<&Story> {
        self.solved.as_ref().map(|(_, story)| story)
    }
}

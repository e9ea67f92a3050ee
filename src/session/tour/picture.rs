//! A step of a tour's story: its picture, and all that the panels say of it.

use super::Hand;
use crate::paint::{BoardLook, NameArea, Pawn, Pen, Surface};
use crate::search::{Graph, Node};
use crate::session::facts::Instant;
use crate::session::{Frame, SearchFacts, ShownSearch};
use crate::tour::{Choice, Game, Moment, Stop};
use serde::{Deserialize, Serialize};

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

impl Hand {
    pub(super) fn picture(
        &self,
        surface: &dyn Surface,
        frame: &Frame,
        look: &TourLook,
    ) -> TourFacts {
        let (story, city_count) = (self.story(), self.table.board.cities().len());
        let [selected, hovered] =
            [look.selected, look.hovered].map(|city| city.filter(|&city| city < city_count));
        let played = self.played();
        let offered = self.game.as_ref().filter(|_| look.is_choosing).map(Game::neighbours);
        let board_look = BoardLook {
            story,
            taken: frame.taken,
            cards: &self.cards,
            start: self.start,
            rival: self.shortcut().map_or(&[], |(_, trip)| trip),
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
}

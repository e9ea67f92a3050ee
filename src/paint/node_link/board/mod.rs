//! Paints a board, and over it a moment of how its tour was found.

mod cities;
mod labels;
mod phases;
mod sheet;
mod states;
mod strokes;
mod tags;

pub use labels::NameArea;
pub use tags::Pawn;

use crate::paint::{Backdrops, Memo, Palette, Pen, Viewport};
use crate::tour::{Board, Chart, Mode, Moment, Story, Waypoint};
use labels::Labels;
use sheet::Sheet;
use strokes::Strokes;

/// What to show of a board.
pub(crate) struct BoardLook<'a> {
    pub story: Option<&'a Story>,
    pub taken: usize,
    /// The cards in hand, shown even when they have no tour.
    pub cards: &'a [usize],
    /// The city that the trip must start from.
    pub start: Option<usize>,
    /// Another trip to show beside the story's own.
    pub rival: &'a [Waypoint],
    /// The cities that the player has been through.
    pub played: &'a [Waypoint],
    /// The cities to choose from, in place of the trip.
    pub offered: Option<&'a [usize]>,
    pub pawns: &'a [Pawn],
    /// A colour for each leg of a trip, in turn.
    pub legs: &'a [u32],
    /// A colour for each region.
    pub regions: &'a [u32],
    pub local_names: bool,
    pub decimal_comma: bool,
    pub all_trains: bool,
    pub tree: bool,
    pub selected: Option<usize>,
    pub hovered: Option<usize>,
}

impl BoardLook<'_> {
    /// The story and where it has got to, unless cities are on offer in its place.
    fn moment(&self) -> Option<(&Story, Moment)> {
        self.story.filter(|_| self.offered.is_none()).map(|story| (story, story.moment(self.taken)))
    }
}

pub(crate) struct BoardPainter {
    board: Board,
    pub chart: Chart,
    /// How many of the chart's backdrop lines are rings of land; the rest are inner borders.
    land_rings: usize,
    labels: Labels,
    /// The land and the roads, which no step changes.
    grounds: Backdrops<(Viewport, Palette, bool)>,
    strokes: Strokes,
}

impl BoardPainter {
    pub fn new(board: Board, backdrop: &[Vec<[f64; 2]>], land_rings: usize) -> Self {
        let chart = Chart::of(&board, backdrop);
        Self {
            board,
            chart,
            land_rings,
            labels: Memo(None),
            grounds: Backdrops(Vec::new()),
            strokes: Memo(None),
        }
    }

    /// Returns where each name went.
    pub fn paint(&mut self, pen: &Pen, palette: &Palette, look: &BoardLook) -> Vec<NameArea> {
        let moment = look.moment();
        let focus = moment.as_ref().and_then(|(story, moment)| phases::focus(look, story, moment));
        let has_states = matches!(moment, Some((_, Moment::Search { .. })));
        let sheet = Sheet::new(pen, palette, look, &self.board, &self.chart, focus);
        let ground = (pen.view, palette.clone(), sheet.focus.is_some());
        pen.backdrop(self.grounds.id(ground), || {
            sheet.land(self.land_rings);
            sheet.roads();
        });
        let is_shown =
            |city| look.all_trains || [look.selected, look.hovered].contains(&Some(city));
        for train in self.board.trains().iter().filter(|train| is_shown(train.from)) {
            sheet.link(train.from, train.to, Mode::Train, palette.faint, 1.25);
        }
        let overlay = phases::draw(&sheet, moment, &mut self.strokes);
        cities::draw(&sheet, &overlay.marks);
        let names = labels::arrange(&sheet, &overlay.lines, has_states, &mut self.labels);
        let tags = tags::place(&sheet, &overlay, names);
        let names = labels::draw(&sheet, names, &tags);
        tags::draw(&sheet, &tags);
        names
    }
}

//! Paints a board, and over it a moment of how its tour was found.

mod labels;
mod phases;
mod sheet;

use super::pen::Pen;
use super::{Memo, Palette, Viewport};
use crate::tour::{Board, Chart, Mode, Story, Waypoint};
use labels::Labels;
use serde::Deserialize;
use sheet::Sheet;
use tsify::Tsify;
use web_sys::{OffscreenCanvas, OffscreenCanvasRenderingContext2d as Context};

/// What to show of a board.
#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct MapLook {
    taken: usize,
    /// The cards in hand, shown even when they have no tour.
    cards: Vec<usize>,
    /// A colour for each region.
    regions: Vec<u32>,
    local_names: bool,
    all_trains: bool,
    tree: bool,
    #[tsify(optional)]
    selected: Option<usize>,
    #[tsify(optional)]
    hovered: Option<usize>,
    /// The city that the trip must start from.
    #[tsify(optional)]
    start: Option<usize>,
}

pub struct MapPainter {
    board: Board,
    pub chart: Chart,
    /// How many of the chart's backdrop lines are rings of land; the rest are inner borders.
    land_rings: usize,
    pub story: Option<Story>,
    /// Another trip to show beside the story's own.
    pub rival: Vec<Waypoint>,
    labels: Labels,
    /// The land and the roads, which no step changes.
    ground: Memo<(Viewport, Palette), OffscreenCanvas>,
}

impl MapPainter {
    pub fn new(board: Board, backdrop: &[Vec<[f64; 2]>], land_rings: usize) -> Self {
        let chart = Chart::of(&board, backdrop);
        Self {
            board,
            chart,
            land_rings,
            story: None,
            rival: Vec::new(),
            labels: Memo(None),
            ground: Memo(None),
        }
    }

    pub fn paint(&mut self, context: &Context, view: Viewport, palette: &Palette, look: &MapLook) {
        let pen = Pen::new(context, view);
        let sheet = Sheet::new(&pen, palette, look, &self.board, &self.chart);
        pen.paste(self.ground.get((view, palette.clone()), || {
            Pen::layer(view, |pen| {
                let sheet = Sheet::new(pen, palette, look, &self.board, &self.chart);
                sheet.land(&self.chart, self.land_rings);
                sheet.roads();
            })
        }));
        let trains = self.board.trains().iter();
        for train in trains.filter(|train| {
            look.all_trains || [look.selected, look.hovered].contains(&Some(train.from))
        }) {
            sheet.link(train.from, train.to, Mode::Train, palette.faint, 1.25);
        }

        let marks = self
            .story
            .as_ref()
            .map(|story| phases::draw(&sheet, story, &self.rival))
            .unwrap_or_default();
        sheet.cities(&marks);
        labels::draw(&sheet, &mut self.labels);
        sheet.notes(&marks);
    }
}

//! The painters. The page's worker uses them; the package does not export them.

use super::arguments::value;
use super::canvas::Canvas;
use super::{JsBoard, JsResult, JsRun, JsTour, to_js};
use crate::paint::{BoardLook, BoardPainter, LatticeLook, LatticePainter, Palette, Pen, Viewport};
use crate::search::Queued;
use crate::trace::Trace;
use crate::{GridGraph, Network, Point, Run, Story, Waypoint};
use serde::{Deserialize, Serialize};
use std::rc::Rc;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;
use web_sys::OffscreenCanvasRenderingContext2d as Context;

#[derive(Deserialize, Tsify)]
pub struct CaveLook {
    taken: usize,
    reveal: f64,
    tiles: u32,
    tree: bool,
    queue: usize,
    #[tsify(optional)]
    selected: Option<Point>,
    #[tsify(optional)]
    hovered: Option<Point>,
}

#[derive(Serialize, Tsify)]
pub struct CaveFacts {
    settled: usize,
    frontier: usize,
    queue: Vec<Queued<Point>>,
}

#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct MapLook {
    taken: usize,
    cards: Vec<usize>,
    regions: Vec<u32>,
    local_names: bool,
    all_trains: bool,
    tree: bool,
    #[tsify(optional)]
    selected: Option<usize>,
    #[tsify(optional)]
    hovered: Option<usize>,
    #[tsify(optional)]
    start: Option<usize>,
}

#[wasm_bindgen(js_name = CavePainter)]
pub struct JsCavePainter(LatticePainter, Rc<Run<GridGraph>>, Vec<Point>);

#[wasm_bindgen(js_class = CavePainter)]
impl JsCavePainter {
    #[wasm_bindgen(constructor)]
    pub fn new(run: &JsRun) -> Self {
        Self(LatticePainter::new(run.0.trace()), run.0.clone(), Vec::new())
    }

    #[wasm_bindgen(js_name = setRival)]
    pub fn set_rival(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Point[]")] path: JsValue,
    ) -> JsResult<()> {
        self.2 = value("path", path)?;
        Ok(())
    }

    pub fn paint(
        &mut self,
        context: &Context,
        view: Ts<Viewport>,
        palette: Ts<Palette>,
        look: Ts<CaveLook>,
    ) -> JsResult<Ts<CaveFacts>> {
        let CaveLook { taken, reveal, tiles, tree, queue, selected, hovered } =
            value("look", look)?;
        let (run, canvas, taken) =
            (&*self.1, Canvas::new(context.clone()), taken.min(self.1.len()));
        let open = &run.open_nodes(taken);
        let look =
            LatticeLook { taken, open, reveal, tiles, tree, selected, hovered, rival: &self.2 };
        self.0.paint(
            &Pen::new(&canvas, value("view", view)?),
            &value("palette", palette)?,
            run.grid(),
            run,
            &look,
        );
        let queue = run.trace().queue_head(open, taken, queue, &|node| run.query().place(node));
        Ok(Ts::new_unchecked(to_js(&CaveFacts { settled: taken, frontier: open.len(), queue })))
    }
}

#[wasm_bindgen(js_name = MapPainter)]
pub struct JsMapPainter(BoardPainter, Option<Story>, Vec<Waypoint>);

#[wasm_bindgen(js_class = MapPainter)]
impl JsMapPainter {
    /// `backdrop` is lines of longitude and latitude: first the rings of land, then inner borders.
    #[wasm_bindgen(constructor)]
    pub fn new(
        board: &JsBoard,
        #[wasm_bindgen(unchecked_param_type = "number[][][]")] backdrop: JsValue,
        land_rings: usize,
    ) -> JsResult<Self> {
        Ok(Self(
            BoardPainter::new(board.0.clone(), &value::<Vec<_>>("backdrop", backdrop)?, land_rings),
            None,
            Vec::new(),
        ))
    }

    #[wasm_bindgen(getter, unchecked_return_type = "[number, number]")]
    pub fn size(&self) -> JsValue {
        to_js(&self.0.chart.size)
    }

    #[wasm_bindgen(getter, unchecked_return_type = "[number, number][]")]
    pub fn positions(&self) -> JsValue {
        to_js(&self.0.chart.cities)
    }

    /// Tells this tour's story, and returns the number of steps in each phase.
    #[wasm_bindgen(unchecked_return_type = "[number, number, number]")]
    pub fn show(&mut self, tour: &JsTour) -> JsValue {
        to_js(&self.1.insert(Story::of(tour.0.clone())).phase_lengths())
    }

    #[wasm_bindgen(js_name = showRival)]
    pub fn show_rival(&mut self, tour: &JsTour) {
        self.2 = tour.0.waypoints();
    }

    pub fn clear(&mut self) {
        (self.1, self.2) = (None, Vec::new());
    }

    pub fn paint(
        &mut self,
        context: &Context,
        view: Ts<Viewport>,
        palette: Ts<Palette>,
        look: Ts<MapLook>,
    ) -> JsResult<()> {
        let MapLook {
            taken,
            cards,
            regions,
            local_names,
            all_trains,
            tree,
            selected,
            hovered,
            start,
        } = value("look", look)?;
        let look = BoardLook {
            story: self.1.as_ref(),
            taken,
            cards: &cards,
            start,
            rival: &self.2,
            regions: &regions,
            local_names,
            all_trains,
            tree,
            selected,
            hovered,
        };
        self.0.paint(
            &Pen::new(&Canvas::new(context.clone()), value("view", view)?),
            &value("palette", palette)?,
            &look,
        );
        Ok(())
    }

    #[wasm_bindgen(unchecked_return_type = "Moment | undefined")]
    pub fn moment(&self, taken: usize) -> JsValue {
        to_js(&self.1.as_ref().map(|story| story.moment(taken)))
    }

    fn search(&self, source: usize) -> Option<&Run<Network>> {
        self.1.as_ref().map(|story| story.search_from(source))
    }

    #[wasm_bindgen(unchecked_return_type = "Explanation<Stop> | undefined")]
    pub fn explain(&self, source: usize, index: usize) -> JsValue {
        to_js(&self.search(source).and_then(|run| run.explain(index)))
    }

    #[wasm_bindgen(js_name = queueHead, unchecked_return_type = "Queued<Stop>[] | undefined")]
    pub fn queue_head(&self, source: usize, taken: usize, count: usize) -> JsValue {
        to_js(&self.search(source).map(|run| run.queue_head(taken, count)))
    }

    #[wasm_bindgen(js_name = frontierSize)]
    pub fn frontier_size(&self, source: usize, taken: usize) -> usize {
        self.search(source).map_or(0, |run| run.frontier(taken).len())
    }

    /// The frontier's size along the whole first phase.
    #[wasm_bindgen(js_name = frontierSizes, unchecked_return_type = "[number, number][] | undefined")]
    pub fn frontier_sizes(&self) -> JsValue {
        to_js(&self.1.as_ref().map(Story::frontier_sizes))
    }

    #[wasm_bindgen(unchecked_return_type = "Inspection<Stop>[] | undefined")]
    pub fn inspect(&self, source: usize, city: usize, taken: usize) -> JsValue {
        to_js(&self.search(source).map(|run| run.inspect(city, taken)))
    }

    #[wasm_bindgen(js_name = stepsToDistance)]
    pub fn steps_to_distance(&self, source: usize, distance: f64) -> Option<usize> {
        self.search(source)?.steps_to_distance(distance)
    }
}

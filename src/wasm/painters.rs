//! The painters. The page's worker uses them; the package does not export them.

use super::{JsBoard, JsResult, JsRun, JsTour, from_js, to_js};
use crate::paint::{CaveFacts, CaveLook, CavePainter, MapLook, MapPainter, Palette, Viewport};
use crate::{Network, Run, Story};
use tsify::Ts;
use wasm_bindgen::prelude::*;
use web_sys::OffscreenCanvasRenderingContext2d as Context;

#[wasm_bindgen(js_name = CavePainter)]
pub struct JsCavePainter(CavePainter);

#[wasm_bindgen(js_class = CavePainter)]
impl JsCavePainter {
    #[wasm_bindgen(constructor)]
    pub fn new(run: &JsRun) -> Self {
        Self(CavePainter::new(run.0.clone()))
    }

    #[wasm_bindgen(js_name = setRival)]
    pub fn set_rival(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Point[]")] path: JsValue,
    ) -> JsResult<()> {
        self.0.rival = from_js(path)?;
        Ok(())
    }

    pub fn paint(
        &mut self,
        context: &Context,
        view: Ts<Viewport>,
        palette: Ts<Palette>,
        look: Ts<CaveLook>,
    ) -> JsResult<Ts<CaveFacts>> {
        let facts = self.0.paint(
            context,
            from_js(view.into())?,
            &from_js(palette.into())?,
            &from_js(look.into())?,
        );
        Ok(Ts::new_unchecked(to_js(&facts)))
    }
}

#[wasm_bindgen(js_name = MapPainter)]
pub struct JsMapPainter(MapPainter);

#[wasm_bindgen(js_class = MapPainter)]
impl JsMapPainter {
    /// `backdrop` is lines of longitude and latitude: first the rings of land, then inner borders.
    #[wasm_bindgen(constructor)]
    pub fn new(
        board: &JsBoard,
        #[wasm_bindgen(unchecked_param_type = "number[][][]")] backdrop: JsValue,
        land_rings: usize,
    ) -> JsResult<Self> {
        Ok(Self(MapPainter::new(board.0.clone(), &from_js::<Vec<_>>(backdrop)?, land_rings)))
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
        to_js(&self.0.story.insert(Story::of(tour.0.clone())).phase_lengths())
    }

    #[wasm_bindgen(js_name = showRival)]
    pub fn show_rival(&mut self, tour: &JsTour) {
        self.0.rival = tour.0.waypoints();
    }

    pub fn clear(&mut self) {
        (self.0.story, self.0.rival) = (None, Vec::new());
    }

    pub fn paint(
        &mut self,
        context: &Context,
        view: Ts<Viewport>,
        palette: Ts<Palette>,
        look: Ts<MapLook>,
    ) -> JsResult<()> {
        self.0.paint(
            context,
            from_js(view.into())?,
            &from_js(palette.into())?,
            &from_js(look.into())?,
        );
        Ok(())
    }

    #[wasm_bindgen(unchecked_return_type = "Moment | undefined")]
    pub fn moment(&self, taken: usize) -> JsValue {
        to_js(&self.0.story.as_ref().map(|story| story.moment(taken)))
    }

    fn search(&self, source: usize) -> Option<&Run<Network>> {
        self.0.story.as_ref().map(|story| story.search_from(source))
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
        to_js(&self.0.story.as_ref().map(Story::frontier_sizes))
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

//! A session of any kind. The page's worker uses it; the package does not export it.

use super::arguments;
use super::canvas::Canvas;
use super::{JsResult, to_js};
use crate::Export;
use crate::paint::{Surface, Svg};
use crate::session::{Failure, Files, Frame, Session, ShownSearch, cave, graph, scenarios, tour};
use js_sys::Map;
use serde::de::DeserializeOwned;
use std::any::Any;
use tsify::Ts;
use wasm_bindgen::prelude::*;

type Open = fn(JsValue, &Files, Option<&dyn Any>) -> JsResult<Box<dyn AnySession>>;

const KINDS: &[(&str, Open)] = &[
    kind::<cave::Cave>(),
    kind::<graph::Network>(),
    kind::<scenarios::Scenarios>(),
    kind::<tour::Hand>(),
];

const fn kind<S: Session + 'static>() -> (&'static str, Open) {
    (S::KIND, |problem, files, previous| {
        let previous = previous.and_then(<dyn Any>::downcast_ref);
        Ok(Box::new(S::open(from_page(problem)?, files, previous)?))
    })
}

/// The page's messages are typed, so they go without the package's costly paths to what is wrong.
fn from_page<T: DeserializeOwned>(message: impl Into<JsValue>) -> JsResult<T> {
    Ok(serde_wasm_bindgen::from_value(message.into())?)
}

impl From<Failure> for JsValue {
    fn from(failure: Failure) -> Self {
        to_js(&failure)
    }
}

/// [`Session`], with JavaScript values for its own types.
trait AnySession: Any {
    fn work(&mut self) -> JsResult<Option<f64>>;
    fn scene(&self) -> JsValue;
    fn paint(&mut self, canvas: &dyn Surface, frame: &Frame, look: JsValue) -> JsResult<JsValue>;
    fn search(&self, pane: usize, taken: usize) -> Option<ShownSearch<'_>>;
    fn ask(&self, request: JsValue) -> JsResult<JsValue>;
}

impl<S: Session + 'static> AnySession for S {
    fn work(&mut self) -> JsResult<Option<f64>> {
        Ok(S::work(self)?)
    }

    fn scene(&self) -> JsValue {
        to_js(&S::scene(self))
    }

    fn paint(&mut self, canvas: &dyn Surface, frame: &Frame, look: JsValue) -> JsResult<JsValue> {
        Ok(to_js(&S::paint(self, canvas, frame, &from_page(look)?)))
    }

    fn search(&self, pane: usize, taken: usize) -> Option<ShownSearch<'_>> {
        S::search(self, pane, taken)
    }

    fn ask(&self, request: JsValue) -> JsResult<JsValue> {
        Ok(to_js(&S::ask(self, from_page(request)?)?))
    }
}

#[wasm_bindgen(js_name = Session)]
pub struct JsSession {
    kind: String,
    session: Box<dyn AnySession>,
}

#[wasm_bindgen(js_class = Session)]
impl JsSession {
    /// Opens a problem. `files` maps ids to texts.
    #[wasm_bindgen(constructor)]
    pub fn new(kind: String, problem: JsValue, files: &Map) -> JsResult<JsSession> {
        Self::open(kind, problem, files, None)
    }

    /// Opens another problem of this kind, with what still holds of this one.
    pub fn next(&self, problem: JsValue, files: &Map) -> JsResult<JsSession> {
        Self::open(self.kind.clone(), problem, files, Some(&*self.session))
    }

    fn open(kind: String, problem: JsValue, files: &Map, old: Option<&dyn Any>) -> JsResult<Self> {
        let (_, open) = KINDS.iter().find(|known| known.0 == kind).ok_or("no such kind")?;
        let mut texts = Files::new();
        for id in files.keys() {
            let id = id?;
            texts.insert(arguments::text(&id)?, arguments::text(&files.get(&id))?);
        }
        Ok(Self { kind, session: open(problem, &texts, old)? })
    }

    /// Works for a few milliseconds. Gives the share that is done, or nothing once all is.
    pub fn work(&mut self) -> JsResult<Option<f64>> {
        self.session.work()
    }

    pub fn scene(&self) -> JsValue {
        self.session.scene()
    }

    pub fn paint(&mut self, canvas: &Canvas, frame: Ts<Frame>, look: JsValue) -> JsResult<JsValue> {
        self.session.paint(canvas, &from_page(frame)?, look)
    }

    /// The same picture as SVG, unless it is too fine.
    pub fn svg(
        &mut self,
        width: u32,
        height: u32,
        frame: Ts<Frame>,
        look: JsValue,
    ) -> JsResult<Option<String>> {
        let svg = Svg::default();
        self.session.paint(&svg, &from_page(frame)?, look)?;
        Ok(svg.finish(width, height))
    }

    pub fn ask(&self, request: JsValue) -> JsResult<JsValue> {
        self.session.ask(request)
    }

    #[wasm_bindgen(js_name = stepAtDistance)]
    pub fn step_at_distance(&self, pane: usize, taken: usize, distance: f64) -> Option<usize> {
        self.session.search(pane, taken)?.step_at_distance(distance)
    }

    /// One piece of an export, with the share of the whole that it completes.
    #[wasm_bindgen(js_name = exportChunk, unchecked_return_type = "[string, number]")]
    pub fn export_chunk(&self, pane: usize, kind: Ts<Export>, chunk: usize) -> JsResult<JsValue> {
        let search = self.session.search(pane, 0).ok_or("no such search")?;
        Ok(to_js(&search.export(from_page(kind)?, chunk)))
    }
}

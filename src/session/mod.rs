//! What the page has open: a problem with its edits, and the traces that follow from it.
//!
//! A session never changes its problem. A keystroke, a stroke of the brush or an undo is a new
//! problem and a new session, which takes from the one before it whatever still holds. So nothing
//! can act on a problem other than the one that it was meant for.
//!
//! A kind of problem is one module here that implements [`Session`].

pub mod cave;
mod facts;
mod failure;
pub mod graph;
pub mod scenarios;
mod source;
pub mod tour;

pub use facts::{LogLine, Meeting, SearchEnd, SearchFacts, SearchTerms, ShownSearch};
pub use failure::{Attempt, Failure};
pub use source::{Files, Source};

use crate::paint::{Palette, Surface, Viewport};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

/// How far a search goes in one call of [`Session::work`].
const STEPS_PER_SLICE: usize = 1 << 16;

/// What to paint, in the terms that every kind of problem shares.
#[derive(Clone, Deserialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
pub struct Frame {
    pub panes: Vec<Viewport>,
    pub palette: Palette,
    /// The step on the timeline.
    pub taken: usize,
    /// How much of the final path has drawn itself, from 0 to 1.
    pub reveal: f64,
    pub tree: bool,
    /// How many entries of the queue to report.
    pub queue: usize,
}

/// One kind of problem.
pub trait Session: Sized {
    /// The name by which the page asks for it.
    const KIND: &'static str;

    type Problem: DeserializeOwned;
    /// What is true of the solved problem at every step.
    type Scene: Serialize;
    /// What a [`Frame`] lacks for this kind.
    type Look: DeserializeOwned;
    /// What is true of a picture.
    type Facts: Serialize;
    type Request: DeserializeOwned;
    type Reply: Serialize;

    /// Reads the problem. The caller drops `previous` before there is any [`work`](Self::work).
    fn open(problem: Self::Problem, files: &Files, previous: Option<&Self>) -> Attempt<Self>;

    /// Works for a few milliseconds. Gives the share that is done, or `None` once all is.
    fn work(&mut self) -> Attempt<Option<f64>> {
        Ok(None)
    }

    /// This and the methods below are for a session whose work is done.
    fn scene(&self) -> Self::Scene;

    fn paint(&mut self, surface: &dyn Surface, frame: &Frame, look: &Self::Look) -> Self::Facts;

    /// The search that a pane shows at a step of the timeline.
    fn search(&self, _pane: usize, _taken: usize) -> Option<ShownSearch<'_>> {
        None
    }

    fn ask(&self, request: Self::Request) -> Attempt<Self::Reply>;
}

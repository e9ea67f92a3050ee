//! Paints nodes and the links between them: a tour's [board], or any [graph].
//!
//! The two share how a label finds its [place](area), how a link [bends](curve), and how a figure
//! sits on its [badge].

mod area;
mod badge;
mod board;
mod curve;
mod graph;

pub(crate) use board::{BoardLook, BoardPainter};
pub use board::{NameArea, Pawn};
pub(crate) use graph::{GraphLook, GraphPainter, Picked, Plan, closed};

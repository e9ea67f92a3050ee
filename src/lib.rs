//! Shortest-path search as a lazy iterator, and as a record that can be replayed from any step.
//!
//! A [`Grid`] is a Chiton cave, a matrix, a maze or a Moving AI map:
//!
//! ```
//! use pathscope::{Algorithm, Grid, Options};
//!
//! let cave = Grid::parse("1163\n1381\n2136")?.tile(5)?;
//! let near: Vec<_> = cave.steps(&Options::default())?.take(10).collect();
//!
//! let run = cave.search(&Options::default())?;
//! assert_eq!(run.step(9), Some(near[9]));
//!
//! let astar = Options { algorithm: Some(Algorithm::AStar), ..Options::default() };
//! assert_eq!(cave.search(&astar)?.cost(), run.cost());
//! # Ok::<(), pathscope::Error>(())
//! ```
//!
//! A [`Board`] gives the best route for a hand of cards in a travel game. Any other graph can be
//! searched through [`search::Graph`].

mod bits;
mod classify;
mod error;
mod grid;
#[cfg(feature = "bindings")]
mod paint;
pub mod search;
mod tour;
#[cfg(feature = "bindings")]
#[doc(hidden)]
pub mod wasm;

pub use classify::{FileKind, classify};
pub use error::{Cause, Error, Result};
pub use grid::*;
pub use search::{Algorithm, Run, Search, Step};
pub use tour::*;

//! Shortest-path search as a lazy iterator, and as a record that can be replayed from any step.
//!
//! Your own graph needs one closure, which may borrow it:
//!
//! ```
//! use pathscope::search::{Export, Query, from_fn};
//!
//! let roads = [vec![(1, 4), (2, 1)], vec![(3, 1)], vec![(1, 2), (3, 7)], vec![]];
//! let graph = from_fn(roads.len(), |node| roads[node as usize].iter().copied());
//! let run = Query::everything(&graph, 0).run()?;
//! assert_eq!(run.distance_to(3)?, Some(4));
//! assert_eq!(run.route_to(3)?, [0, 2, 1, 3]);
//! assert_eq!(run.explain(1).unwrap().offers[0].previous, Some(4.0)); // 4 became 3
//! assert!(run.export(Export::Distances).collect::<String>().ends_with("4,3,4,start\n"));
//! # Ok::<(), pathscope::Error>(())
//! ```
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
//! A [`network::Graph`] has named nodes, and is read from a list of edges, DOT, GraphML, DIMACS or
//! GeoJSON.
//!
//! A [`Board`] gives the best route for a hand of cards in a travel game. The [`search`] module has
//! the rest of what graphs can do.

mod bits;
mod classify;
mod error;
mod grid;
pub mod network;
#[doc(hidden)]
pub mod paint;
pub mod search;
#[doc(hidden)]
pub mod session;
mod tour;
mod trace;
#[cfg(feature = "bindings")]
#[doc(hidden)]
pub mod wasm;

pub use classify::{FileKind, classify};
pub use error::{Cause, Error, Result};
pub use grid::*;
pub use search::{Algorithm, Export, Route, Run, Search, Step};
pub use tour::*;

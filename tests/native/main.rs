//! The crate through its public interface, one module per subject.
#![cfg(not(target_arch = "wasm32"))]

mod boards;
mod checking;
mod diagnosis;
mod exports;
mod faults;
mod graphs;
mod grid_properties;
mod grids;
mod jump_points;
mod moving_ai;
mod own_graphs;
mod parsing;
mod queue;
mod rules;
mod sessions;
mod support;
mod tour_properties;
mod tours;

//! Graphs of named nodes.

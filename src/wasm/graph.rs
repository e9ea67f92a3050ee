//! `Graph`.

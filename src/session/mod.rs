//! What the page has open.

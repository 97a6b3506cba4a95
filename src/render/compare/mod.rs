//! What `compare` found.

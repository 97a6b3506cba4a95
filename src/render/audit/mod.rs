//! What `audit` found.

//! Rows with their places, streamed, for rule cards, logs and shoe files.

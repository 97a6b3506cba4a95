//! Replays recorded rounds against a variant.

//! Vendors' rule cards: reading one, and comparing it with a variant.

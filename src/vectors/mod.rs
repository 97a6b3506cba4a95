//! Test deals that cover every rule, and the format of a round that `audit` reads back.

//! A map that forgets its oldest keys, so that memory does not grow with a log.

use std::hash::{BuildHasher, Hash};

use rustc_hash::{FxBuildHasher, FxHashMap};

/// Holds at least the last `room` keys used, and at most twice as many.
pub(super) struct Recent<V> {
    room: usize,
    young: FxHashMap<u64, V>,
    old: FxHashMap<u64, V>,
    has_forgotten: bool,
}

pub(super) fn key(of: impl Hash) -> u64 {
    FxBuildHasher.hash_one(of)
}

impl<V> Recent<V> {
    pub(super) fn new(room: usize) -> Self {
        let (young, old) = Default::default();
        Self { room, young, old, has_forgotten: false }
    }

    /// The value of `key`, which is `fresh` if the key is new or forgotten.
    pub(super) fn entry(&mut self, key: u64, fresh: impl FnOnce() -> V) -> &mut V {
        if self.young.len() >= self.room && !self.young.contains_key(&key) {
            let kept = self.old.remove(&key);
            self.has_forgotten |= !self.old.is_empty();
            std::mem::swap(&mut self.young, &mut self.old);
            self.young.clear();
            self.young.extend(kept.map(|value| (key, value)));
        }
        self.young.entry(key).or_insert_with(|| self.old.remove(&key).unwrap_or_else(fresh))
    }

    pub(super) fn has_forgotten(&self) -> bool {
        self.has_forgotten
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_keeps_the_latest_keys_and_no_more_than_twice_its_room() {
        let mut recent = Recent::new(10);
        for key in 0..1000_u64 {
            recent.entry(key, || key);
            let back = key.saturating_sub(4);
            assert_eq!(*recent.entry(back, || u64::MAX), back);
            assert!(recent.young.len() + recent.old.len() <= 20);
        }
        assert!(recent.has_forgotten());
    }
}

//! Finding the keys that serde drops in silence.
//!
//! Flattened, untagged and internally tagged types buffer their input, and then pass over the keys
//! they do not know without telling the reader. So the value is written again, and each key that
//! has not come back is tried once more with its value spoiled. If the type does not mind, it never
//! looked. An alias does not come back either, but its type does mind.

use std::collections::HashSet;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::read::{Read, Watch};
use super::{Node, Shape, Tape, ValueError, write};
use crate::reflect::{DidYouMean, closest};

/// Each try reads the whole value again, so there is a bound on them.
const MAX_TRIES: usize = 64;

impl Node<'_> {
    /// Reads a `T`, and refuses any key in it that the type does not use.
    pub(crate) fn read_strictly<T: Serialize + DeserializeOwned>(self) -> Read<T> {
        let watch = Watch::default();
        let value = watch.read::<T>(self)?;
        if watch.untyped.get() && self.keys().next().is_some() {
            let mut kept = Tape::default();
            if write(&value, &mut kept).is_ok() {
                self.refuse_strays(kept.node(0), &|watch| watch.read::<T>(self).is_ok())?;
            }
        }
        Ok(value)
    }

    fn refuse_strays(self, kept: Node<'_>, reads: &dyn Fn(&Watch) -> bool) -> Read<()> {
        let kept: HashSet<_> = kept.keys().map(|(word, ..)| word).collect();
        let mut tried = HashSet::new();
        let missing = self
            .keys()
            .filter(|&(word, ..)| !kept.contains(word) && tried.insert(word));
        for (word, key, value) in missing.take(MAX_TRIES) {
            // A value that is read by type is not spoiled, and the reader has checked its key.
            let watch = Watch {
                spoiled: Some(value.index()).into(),
                ..Watch::default()
            };
            if reads(&watch) && watch.spoiled.get().is_none() {
                let close = DidYouMean(closest(word, kept.iter().copied()));
                return Err(ValueError::new(format_args!("unknown key `{word}`{close}")).at(key));
            }
        }
        Ok(())
    }
}

impl<'t> Node<'t> {
    /// Every key at any depth that is a name or text, with its node and its value's.
    fn keys(self) -> impl Iterator<Item = (&'t str, Self, Self)> {
        let keyed = |node: &Self| matches!(node.group(), Some((Shape::Struct | Shape::Map, _)));
        let entries = self.descendants().filter(keyed).flat_map(Self::entries);
        entries.filter_map(|(key, value)| Some((key.word()?, key, value)))
    }
}

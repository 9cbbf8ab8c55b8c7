//! Remembers which file has each archetype, for the error of whoever asks for one in vain.

use std::collections::{BTreeMap, HashMap, VecDeque};
use std::sync::Arc;

/// How many names are remembered beyond those that the world's levels have. Without a bound, a game
/// that generates its levels would grow for ever.
const MAX_DEPARTED: usize = 512;

#[derive(Default)]
pub(super) struct Sightings {
    /// The file that each name was last seen in.
    files: Option<Arc<BTreeMap<Arc<str>, Arc<str>>>>,
    /// The keys of `files`, in the order in which they are forgotten.
    queue: VecDeque<Arc<str>>,
    /// How many names a survey of the content folder has found. They get room of their own.
    surveyed: usize,
}

impl Sightings {
    pub fn files(&self) -> Option<Arc<BTreeMap<Arc<str>, Arc<str>>>> {
        self.files.clone()
    }

    pub fn note(&mut self, name: &str, file: &Arc<str>) {
        let files = self.files.get_or_insert_default();
        if files.get(name) != Some(file) {
            let name = Arc::<str>::from(name);
            let known = Arc::make_mut(files).insert(Arc::clone(&name), Arc::clone(file));
            self.queue.extend(known.is_none().then_some(name));
        }
    }

    #[cfg(feature = "engine")]
    pub fn note_surveyed(&mut self, name: &str, file: &Arc<str>) {
        self.note(name, file);
        self.surveyed += 1;
    }

    /// Forgets the oldest names until the rest are within the bound. The keys of `in_use` stay.
    pub fn trim<T>(&mut self, in_use: &HashMap<Arc<str>, T>) {
        while self.queue.len() > MAX_DEPARTED + self.surveyed + in_use.len()
            && let (Some(name), Some(files)) = (self.queue.pop_front(), &mut self.files)
        {
            match in_use.contains_key(&name) {
                true => self.queue.push_back(name),
                false => _ = Arc::make_mut(files).remove(&name),
            }
        }
    }
}

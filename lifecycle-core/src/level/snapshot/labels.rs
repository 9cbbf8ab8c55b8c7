//! An actor's tags and folder, as far as they differ from those of a new actor of its class.

use std::collections::BTreeSet;
use std::sync::Arc;

use crate::stage::{Core, TagSource};
use crate::storage::Slot;

/// The part of [`Attributes`](super::Attributes) that few actors have. Each field is a key of the
/// level file, and each list is sorted.
#[derive(Clone, Default, PartialEq)]
pub(crate) struct Labels {
    /// The tags that it has beside those of its class.
    pub tags: Vec<Arc<str>>,
    /// The tags of its class that it does not have.
    pub removed_tags: Vec<Arc<str>>,
    /// The tags that it has, or lacks, only because of an `on_construction` or an `on_register`.
    pub constructed_tags: Vec<Arc<str>>,
    pub folder: Option<Arc<str>>,
}

impl Labels {
    /// `None` if the actor has just the tags of its class, and is in no folder.
    #[inline]
    pub fn capture(core: &Core, slot: Slot) -> Option<Box<Self>> {
        let has_labels = core.state.actors.has_labels(slot);
        has_labels.then(|| Self::of(core, slot).boxed()).flatten()
    }

    fn of(core: &Core, slot: Slot) -> Self {
        let actors = &core.state.actors;
        let of_class = actors.class_of(slot).tags();
        let added = (actors.tags_of(slot).iter()).filter(|tag| !of_class.contains(&&***tag));
        let removed = of_class.iter().filter(|tag| !actors.has_tag(slot, tag));
        let mut removed_tags: Vec<_> = removed.map(|&tag| tag.into()).collect();
        removed_tags.sort_unstable();
        Self {
            tags: added.cloned().collect(),
            removed_tags,
            constructed_tags: actors.constructed_tags_of(slot),
            folder: actors.folder_of(slot).cloned(),
        }
    }

    /// What an author's file holds: the labels without what `on_construction` and `on_register` have
    /// done to the tags, as every load does that again.
    #[cfg(feature = "editor")]
    pub fn authored(core: &Core, slot: Slot) -> Self {
        let mut labels = Self::of(core, slot);
        let of_class = core.state.actors.class_of(slot).tags();
        for tag in std::mem::take(&mut labels.constructed_tags) {
            let list = match of_class.contains(&&*tag) {
                true => &mut labels.removed_tags,
                false => &mut labels.tags,
            };
            match list.binary_search(&tag) {
                Ok(at) => _ = list.remove(at),
                Err(at) => list.insert(at, tag),
            }
        }
        labels
    }

    /// `None` if it says nothing.
    pub fn boxed(self) -> Option<Box<Self>> {
        (self != Self::default()).then(|| Box::new(self))
    }

    /// Gives a living actor these labels or, for `None`, just the tags of its class.
    #[inline]
    pub fn apply(labels: Option<&Self>, core: &mut Core, slot: Slot) {
        if labels.is_some() || core.state.actors.has_labels(slot) {
            Self::replace(labels, core, slot);
        }
    }

    #[inline(never)]
    fn replace(labels: Option<&Self>, core: &mut Core, slot: Slot) {
        if labels == Self::capture(core, slot).as_deref() {
            return;
        }
        let none = Self::default();
        let labels = labels.unwrap_or(&none);
        let own_construction = TagSource::Construction(core.id_of(slot));
        let actors = &mut core.state.actors;
        let of_class = actors.class_of(slot).tags().iter().map(|&tag| tag.into());
        let kept = of_class.filter(|tag| labels.removed_tags.binary_search(tag).is_err());
        let tags: BTreeSet<_> = kept.chain(labels.tags.iter().cloned()).collect();
        let tags = Vec::from_iter(tags);
        actors.replace_tags(slot, &tags, &labels.constructed_tags, own_construction);
        actors.set_folder(slot, labels.folder.clone());
    }
}

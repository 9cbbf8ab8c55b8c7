//! The edits of an actor's tags and folder.

use std::sync::Arc;

use crate::editor::{Editor, EditorError};
use crate::storage::ActorId;

impl Editor {
    /// Gives an actor a tag, and reruns its construction. If it has that tag, nothing changes.
    ///
    /// # Errors
    ///
    /// If the actor cannot be edited.
    pub fn add_tag(&mut self, actor: impl Into<ActorId>, tag: &str) -> Result<(), EditorError> {
        self.edit_actor("tag", actor.into(), |core, slot| {
            core.state.actors.set_authored_tag(slot, tag, true);
        })
    }

    /// Takes a tag from an actor, even one of its class, and reruns its construction.
    ///
    /// # Errors
    ///
    /// If the actor cannot be edited, does not have the tag, or has it only from a hook.
    pub fn remove_tag(&mut self, actor: impl Into<ActorId>, tag: &str) -> Result<(), EditorError> {
        let actor = actor.into();
        let (slot, name) = self.placed_actor(actor)?;
        let actors = &self.world().core.state.actors;
        let is_from_hook = actors
            .constructed_tags_of(slot)
            .iter()
            .any(|it| **it == *tag);
        match (actors.has_tag(slot, tag), is_from_hook) {
            (true, true) => Err(EditorError::Constructed {
                what: tag.to_owned(),
                by: name,
            }),
            (false, false) => {
                let tags = actors.tags_of(slot).iter().map(|it| it.to_string());
                Err(super::target::not_found("tag", tag, tags.collect()))
            }
            _ => self.edit_actor("untag", actor, |core, slot| {
                core.state.actors.set_authored_tag(slot, tag, false);
            }),
        }
    }

    /// Puts an actor into a [folder](crate::ActorInfo::folder) such as `props/trees` or, with an empty
    /// text, into none. This reruns its construction.
    ///
    /// # Errors
    ///
    /// If the actor cannot be edited.
    pub fn set_folder_of(
        &mut self,
        actor: impl Into<ActorId>,
        folder: &str,
    ) -> Result<(), EditorError> {
        let folder = Some(folder).filter(|it| !it.is_empty()).map(Arc::from);
        self.edit_actor("folder of", actor.into(), |core, slot| {
            core.state.actors.set_folder(slot, folder);
        })
    }
}

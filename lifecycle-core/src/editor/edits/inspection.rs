//! What the level says of an actor, object or archetype, and how far that can be changed.

use super::target::EditTarget;
use crate::editor::{Editor, EditorError};
use crate::level::{Composition, PropertyHolder};

/// A target, to show it.
pub(crate) struct Inspection {
    pub holder: PropertyHolder,
    /// An archetype's has its parent as `archetype`.
    pub composition: Composition,
    /// Why its properties cannot be set, if they cannot.
    pub refusal: Option<EditorError>,
    /// The paths of the properties that the level gives a value.
    pub overridden: Vec<String>,
    /// The names of the components that can be removed.
    pub removable: Vec<String>,
}

impl Editor {
    /// For an archetype, this runs the constructors.
    pub(crate) fn inspect(&self, target: &EditTarget) -> Result<Inspection, EditorError> {
        let found = self.look_up(target)?;
        let refusal = self.look_up_editable(target).err();
        let entry = self.session().entries.get(found.id);
        // What the entry of a root says is about its instance.
        let entry = entry.filter(|it| it.home.instance().is_none());
        let added = found.composition.added_names().map(|it| it.0);
        let removable =
            added.filter(|it| refusal.is_none() && self.check_removable(&found, it).is_ok());
        Ok(Inspection {
            holder: found.holder(&self.world().core)?,
            overridden: entry.map_or_else(Vec::new, |it| it.written_paths()),
            removable: removable.map(str::to_owned).collect(),
            refusal,
            composition: found.composition,
        })
    }
}

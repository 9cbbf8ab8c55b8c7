//! What a save or a copy says about an actor, other than its name and its values.

use std::sync::Arc;

use super::save_set::SaveSet;
use crate::level::archetype::Archetype;
use crate::level::{MAX_ADDED_COMPONENTS, SaveError};
use crate::reflect::Class;
use crate::reflect::value::ValueError;
use crate::stage::{ActorInfo, Core, Transform, seconds};
use crate::storage::Slot;

pub(crate) struct Facts<'c> {
    pub info: ActorInfo<'c>,
    pub transform: Transform,
    pub archetype: Option<&'c Archetype>,
    /// Those of the archetype come first.
    pub added: Vec<(String, &'static Class)>,
    /// `Some(None)` takes the class's life span away.
    pub life_span: Option<Option<f32>>,
    /// The slot of the actor whose construction has spawned it, if that is in the set.
    pub constructed_by: Option<Slot>,
    pub constructed_components: Vec<&'c str>,
}

impl<'c> Facts<'c> {
    #[inline]
    pub fn of(core: &'c Core, set: &SaveSet<'_>, slot: Slot) -> Result<Self, SaveError> {
        let info = ActorInfo { core, slot };
        let (class, transform) = (info.class(), core.state.actors.transform(slot));
        let (mut added, mut constructed_components) = (Vec::new(), Vec::new());
        for member in core.state.actors.added_members(slot) {
            added.push((member.name.to_owned(), member.class));
            constructed_components.extend(member.constructed.then_some(member.name));
        }
        if added.len() > MAX_ADDED_COMPONENTS {
            return Err(SaveError::TooLarge {
                limit: MAX_ADDED_COMPONENTS,
                unit: "added components on one actor",
            });
        }
        if !transform.is_finite() {
            let error = ValueError::new("it holds an infinity or a NaN");
            return Err(SaveError::value(&info.name(), "transform", error));
        }
        // A file cannot say that an archetype's component was removed, so such an actor goes without.
        let archetype = info
            .archetype()
            .filter(|_| !set.archetypes.is_empty())
            .and_then(|name| core.archetype_in(core.state.actors.level_of(slot), name))
            .filter(|it| it.class == class && added.starts_with(&it.components));
        // Whole microseconds come back from a file as they went in.
        let life_span = core
            .state
            .life_span_left(slot)
            .map(|left| left.map(|it| seconds(it.div_ceil(1000).saturating_mul(1000))));
        Ok(Self {
            info,
            transform,
            archetype: archetype.map(Arc::as_ref),
            added,
            life_span: life_span.filter(|left| left.is_some() || class.life_span().is_some()),
            constructed_by: core
                .constructor_of(slot)
                .filter(|it| set.positions.contains_key(it)),
            constructed_components,
        })
    }
}

//! Reaches the properties of an actor, an object or a specimen in one way.

use crate::level::snapshot::{Composition, Field};
use crate::reflect::{Member, PropertyValue};
use crate::stage::{ClassDefaults, Core, Instance};
use crate::storage::{ActorId, Key};

/// Where the values of one actor, object or archetype are kept.
pub(crate) enum PropertyHolder {
    Actor(ActorId),
    Object(Key),
    /// An instance that is in no world, and shows the defaults of a class or an archetype.
    Specimen {
        value: Box<dyn Instance>,
        added: Vec<Box<dyn Instance>>,
    },
}

impl PropertyHolder {
    /// Runs the constructors.
    pub fn specimen(defaults: &ClassDefaults, composition: &Composition) -> Self {
        Self::Specimen {
            value: defaults.instantiate(composition.class),
            added: composition.instantiate_added(defaults),
        }
    }

    /// `None` if the member is gone or busy.
    #[inline]
    pub fn member<'a>(&'a self, core: &'a Core, member: Member) -> Option<&'a dyn Instance> {
        match (self, member) {
            (Self::Actor(actor), _) => core.member(core.slot_of(*actor).ok()?, member).ok(),
            (Self::Object(key), _) => core.state.objects.get(*key).ok(),
            (Self::Specimen { value, .. }, Member::Itself) => Some(&**value),
            (Self::Specimen { value, .. }, Member::Declared(index)) => value.declared(index),
            (Self::Specimen { added, .. }, Member::Added(index)) => Some(&**added.get(index)?),
        }
    }

    #[inline]
    pub fn member_mut<'a>(
        &'a mut self,
        core: &'a mut Core,
        member: Member,
    ) -> Option<&'a mut dyn Instance> {
        match self {
            Self::Actor(actor) => core.member_mut(core.slot_of(*actor).ok()?, member).ok(),
            Self::Object(key) => core.state.object_mut(*key).ok(),
            Self::Specimen { .. } => self.specimen_member_mut(member),
        }
    }

    /// [`member_mut`](Self::member_mut) without a world. `None` unless this is a specimen.
    pub fn specimen_member_mut(&mut self, member: Member) -> Option<&mut dyn Instance> {
        let Self::Specimen { value, added } = self else {
            return None;
        };
        loose_member_mut(&mut **value, added, member)
    }

    pub fn value<'a>(&'a self, core: &'a Core, field: Field) -> Option<&'a dyn PropertyValue> {
        self.member(core, field.member)?.value(field.property)
    }

    pub fn value_mut<'a>(
        &'a mut self,
        core: &'a mut Core,
        field: Field,
    ) -> Option<&'a mut dyn PropertyValue> {
        self.member_mut(core, field.member)?
            .value_mut(field.property)
    }

    /// The value of each of the composition's [`fields`](Composition::fields), in that order.
    /// Members that are gone or busy are skipped.
    #[inline]
    pub fn values<'a>(
        &'a self,
        core: &'a Core,
        composition: &'a Composition,
    ) -> impl Iterator<Item = (Field, &'a dyn PropertyValue)> {
        composition
            .members()
            .filter_map(|(member, class)| Some((member, class, self.member(core, member)?)))
            .flat_map(|(member, class, instance)| {
                (0..class.properties().len()).filter_map(move |property| {
                    Some((Field { member, property }, instance.value(property)?))
                })
            })
    }

    /// Hands an object or a specimen to the collector. An actor is left to end with its level.
    pub fn condemn(self, core: &mut Core) {
        match self {
            Self::Actor(_) => {}
            Self::Object(key) => core.condemn_object(key),
            Self::Specimen { value, added } => {
                core.state.collector.condemn_loose(value);
                added
                    .into_iter()
                    .rev()
                    .for_each(|component| core.state.collector.condemn_loose(component));
            }
        }
    }
}

/// A member of an actor whose added components have not been given to a world.
pub(in crate::level) fn loose_member_mut<'a>(
    value: &'a mut dyn Instance,
    added: &'a mut [Box<dyn Instance>],
    member: Member,
) -> Option<&'a mut dyn Instance> {
    match member {
        Member::Itself => Some(value),
        Member::Declared(index) => value.declared_mut(index),
        Member::Added(index) => Some(&mut **added.get_mut(index)?),
    }
}

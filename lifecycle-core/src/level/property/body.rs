//! The values that an entry of a level stands for, wherever they are kept.

use crate::reflect::{Class, Member, PropertyValue};
use crate::stage::{ClassDefaults, Core, Instance};
use crate::storage::{ActorId, Key};

/// The added components of an entry, with their names.
pub(crate) type AddedList = [(String, &'static Class)];

pub(crate) enum Holder {
    Actor(ActorId),
    Object(Key),
    /// In no world: the instance of an archetype, or one that shows a class's defaults.
    Specimen {
        value: Box<dyn Instance>,
        added: Vec<Box<dyn Instance>>,
    },
}

impl Holder {
    /// Runs the constructors.
    pub fn specimen(defaults: &ClassDefaults, class: &Class, added: &AddedList) -> Self {
        let value = defaults.instantiate(class);
        Self::Specimen {
            value,
            added: added
                .iter()
                .map(|(_, it)| defaults.instantiate(it))
                .collect(),
        }
    }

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
            Self::Object(key) => core.state.objects.get_mut(*key).ok(),
            Self::Specimen { .. } => self.specimen_member_mut(member),
        }
    }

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

    /// Gives the collector what has no place in a level.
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

/// A member of an actor whose added components are not in a world.
pub(crate) fn loose_member_mut<'a>(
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

/// One property of one member.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Field {
    pub member: Member,
    pub property: usize,
}

impl Field {
    #[cold]
    pub fn path(self, class: &'static Class, added: &AddedList) -> String {
        let mut paths = fields(class, added).zip(class.paths(names(added)));
        paths
            .find_map(|(field, (path, _))| (field == self).then_some(path))
            .unwrap_or_default()
    }
}

/// The components of an entry, declared and then added, with their classes.
pub(crate) fn components(
    class: &Class,
    added: &AddedList,
) -> impl Iterator<Item = (Member, &'static Class)> {
    let fields = class.components().iter();
    let declared =
        fields.flat_map(|it| std::iter::repeat_n(it.class(), it.array_len().unwrap_or(1)));
    let declared = declared
        .enumerate()
        .map(|(index, class)| (Member::Declared(index), class));
    declared.chain(
        added
            .iter()
            .enumerate()
            .map(|(index, &(_, class))| (Member::Added(index), class)),
    )
}

/// An entry itself, and then its components.
pub(crate) fn members(
    class: &'static Class,
    added: &AddedList,
) -> impl Iterator<Item = (Member, &'static Class)> {
    std::iter::once((Member::Itself, class)).chain(components(class, added))
}

/// Every property of an entry, in the order of [`Class::paths`].
pub(crate) fn fields(class: &'static Class, added: &AddedList) -> impl Iterator<Item = Field> {
    members(class, added).flat_map(|(member, class)| {
        (0..class.properties().len()).map(move |property| Field { member, property })
    })
}

pub(crate) fn names(added: &AddedList) -> impl Iterator<Item = (&str, &'static Class)> {
    added.iter().map(|(name, class)| (name.as_str(), *class))
}

//! What a save compares an actor's values with.

use crate::level::SaveError;
use crate::level::archetype::Archetype;
use crate::level::property::PropertyHolder;
use crate::level::snapshot::{Composition, Field};
use crate::reflect::value::{NodeIndex, Tape};
use crate::reflect::{Class, Member, References};
use crate::stage::Core;

/// The values that a new instance of a class or archetype starts with.
pub(super) struct Baseline {
    pub tape: Tape,
    /// Each property with its path and its default. It has none, and is always written, unless
    /// every load is sure to give it that default.
    pub fields: Vec<(Field, String, Option<NodeIndex>)>,
}

impl Baseline {
    /// Without `compares` it only lists the properties, and runs no constructor.
    pub fn of(
        core: &Core,
        class: &'static Class,
        archetype: Option<&Archetype>,
        compares: bool,
        references: &mut References,
    ) -> Result<Self, SaveError> {
        let of_class = Composition::of_class(class);
        let composition = archetype.map_or(&of_class, |it| &it.composition);
        let specimen = match archetype {
            _ if !compares => None,
            Some(it) => Some(
                it.specimen(&core.state.class_defaults, references)
                    .map_err(|error| SaveError::value(&it.name, "properties", error))?,
            ),
            None => Some(PropertyHolder::specimen(
                &core.state.class_defaults,
                composition,
            )),
        };
        if compares {
            let added = composition.added.iter().map(|it| it.class);
            added
                .chain([class])
                .for_each(|it| core.sample_constructor(it));
        }
        let is_certain = |field: Field| match field.member {
            _ if archetype.is_some_and(|it| it.preset(field).is_some()) => true,
            Member::Added(index) => {
                core.default_is_certain(composition.added[index].class, Field::own(field.property))
            }
            _ => core.default_is_certain(class, field),
        };
        let mut tape = Tape::default();
        let mut fields = Vec::new();
        for (field, path, property) in composition.paths() {
            let value = specimen
                .as_ref()
                .filter(|_| !property.is_required() && !property.is_always_saved())
                .filter(|_| is_certain(field))
                .and_then(|it| it.value(core, field));
            let at = tape.end();
            let written = value.and_then(|value| references.scope(|| value.write(&mut tape)).ok());
            fields.push((field, path, written.map(|()| at)));
        }
        Ok(Self { tape, fields })
    }
}

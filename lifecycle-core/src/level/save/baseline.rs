//! What a save compares an actor's values with.

use crate::level::SaveError;
use crate::level::archetype::Archetype;
use crate::level::property::body::{self, Field, Holder};
use crate::reflect::value::Tape;
use crate::reflect::{Class, References};
use crate::stage::Core;

/// The values that a class or archetype starts with, in the order of [`body::fields`].
pub(crate) struct Baseline {
    pub tape: Tape,
    /// Each property with its path, and its value's node if it has one to compare with.
    pub fields: Vec<(Field, String, Option<u32>)>,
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
        let added = archetype.map_or(&[][..], |it| &it.components);
        let specimen = match archetype {
            _ if !compares => None,
            Some(it) => Some(
                it.specimen(&core.state.class_defaults, references)
                    .map_err(|error| SaveError::value(&it.name, "properties", error))?,
            ),
            None => Some(Holder::specimen(&core.state.class_defaults, class, added)),
        };
        let (mut tape, mut fields) = (Tape::default(), Vec::new());
        for (field, (path, property)) in
            body::fields(class, added).zip(class.paths(body::names(added)))
        {
            let value = specimen
                .as_ref()
                .filter(|_| !property.is_required())
                .and_then(|it| it.value(core, field));
            let at = tape.end();
            let written = value.and_then(|value| references.scope(|| value.write(&mut tape)).ok());
            fields.push((field, path, written.map(|()| at)));
        }
        Ok(Self { tape, fields })
    }
}

//! Writes the values of actors, objects, subsystems and archetypes, and the tables that they need.

use std::any::TypeId;
use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;

use super::MAX_NAME_BYTES;
use super::format::{ArchetypeRow, Scene, ShapeRow, Values};
use crate::level::archetype::Archetype;
use crate::level::snapshot::{Composition, Field};
use crate::level::{MAX_ADDED_COMPONENTS, SaveError};
use crate::reflect::value::{Tape, ValueError};
use crate::reflect::{Class, DirectoryMode, KeyKind, PropertyValue, References};
use crate::stage::{AddedBy, Core, Instance};
use crate::storage::{Key, Slot};

/// What tells two compositions apart.
type ShapeKey = (TypeId, Option<Arc<str>>, Vec<(String, TypeId, AddedBy)>);

pub(super) struct ValueWriter<'a> {
    core: &'a Core,
    pub references: References,
    /// Holds one value at a time, on its way to bytes.
    tape: Tape,
    shapes: Vec<ShapeRow>,
    by_composition: HashMap<ShapeKey, u32>,
    with_removed: HashMap<(u32, Vec<&'static str>), u32>,
    /// The shape of the last actor, if that had no archetype and no added component.
    last_plain: Option<(&'static Class, u32)>,
    versions: BTreeMap<&'static str, u32>,
}

impl<'a> ValueWriter<'a> {
    pub fn new(core: &'a Core) -> Self {
        let mut references = core.directory();
        references.mode = DirectoryMode::SavingGame;
        Self {
            core,
            references,
            tape: Tape::default(),
            shapes: Vec::new(),
            by_composition: HashMap::new(),
            with_removed: HashMap::new(),
            last_plain: None,
            versions: BTreeMap::new(),
        }
    }

    /// The number of a key. `None` for null.
    pub fn number_of(&mut self, kind: KeyKind, key: Key) -> Option<u32> {
        (!key.is_null()).then(|| self.references.keys.number_of(kind, key))
    }

    /// Appends the values of an actor and its components to `out`, and returns its shape.
    pub fn actor(&mut self, slot: Slot, out: &mut Vec<u8>) -> Result<u32, SaveError> {
        let core = self.core;
        let composition = Composition::capture(core, slot);
        let is_plain = composition.archetype.is_none() && composition.added.is_empty();
        let shape = match self.last_plain {
            Some((class, shape)) if is_plain && class == composition.class => shape,
            _ => self.shape_of(&composition)?,
        };
        self.last_plain = is_plain.then_some((composition.class, shape));
        let parts = core.state.actors.parts(slot);
        let parts = parts.filter(|it| !it.1.properties().is_empty());
        let values = parts
            .filter_map(|(part, _)| core.part(slot, part).ok())
            .flat_map(properties);
        self.write_all(shape, values, out, || {
            core.state.actors.name_of(slot).into_owned()
        })?;
        Ok(match core.state.actors.lineage(slot) {
            Some(it) if !it.removed_components.is_empty() => {
                self.shape_with_removed(shape, &it.removed_components)
            }
            _ => shape,
        })
    }

    /// A copy of `shape` that also lists the classes of removed components.
    fn shape_with_removed(&mut self, shape: u32, removed: &[&'static Class]) -> u32 {
        let names = Vec::from_iter(removed.iter().map(|it| it.name()));
        let known = self.with_removed.entry((shape, names));
        *known.or_insert_with_key(|(_, names)| {
            let mut row = self.shapes[shape as usize].clone();
            let entry = |&class: &&str| (String::new(), class.to_owned(), AddedBy::Registration);
            row.added.extend(names.iter().map(entry));
            self.shapes.push(row);
            self.shapes.len() as u32 - 1
        })
    }

    /// The values of an object or a subsystem. `name` is for errors.
    pub fn instance(
        &mut self,
        value: &dyn Instance,
        name: impl Fn() -> String,
    ) -> Result<Values, SaveError> {
        let shape = self.shape_of(&Composition::of_class(value.class()))?;
        let mut bytes = Vec::new();
        self.write_all(shape, properties(value), &mut bytes, name)?;
        Ok(Values { shape, bytes })
    }

    /// Runs the constructors of its classes, as a value can be written only by way of its type.
    pub fn archetype(&mut self, archetype: &Archetype) -> Result<ArchetypeRow, SaveError> {
        let core = self.core;
        let Archetype {
            name,
            composition,
            presets,
            ..
        } = archetype;
        let specimen = archetype.specimen(&core.state.class_defaults, &mut core.directory());
        let specimen = specimen.map_err(|error| SaveError::value(name, "properties", error))?;
        let paths = composition
            .paths()
            .filter(|it| archetype.preset(it.0).is_some());
        let (fields, paths): (Vec<Field>, _) = paths.map(|(field, path, _)| (field, path)).unzip();
        let shape = self.add_shape(composition, paths)?;
        let values = fields.iter().filter_map(|&it| specimen.value(core, it));
        let mut bytes = Vec::new();
        self.write_all(shape, values, &mut bytes, || name.to_string())?;
        let is_own = |field| presets.iter().any(|it| it.field == field && it.explicit);
        Ok(ArchetypeRow {
            parent: archetype.parent.as_deref().map(str::to_owned),
            values: Values { shape, bytes },
            is_own: fields.into_iter().map(is_own).collect(),
        })
    }

    /// `values` has one for each path of the shape. Each is read back, so that no save is made
    /// that would not load.
    fn write_all<'v>(
        &mut self,
        shape: u32,
        values: impl Iterator<Item = &'v dyn PropertyValue>,
        out: &mut Vec<u8>,
        name: impl Fn() -> String,
    ) -> Result<(), SaveError> {
        let tape = &mut self.tape;
        let mut write = |value: &dyn PropertyValue| -> Result<(), ValueError> {
            tape.clear();
            value.write(tape)?;
            value.check_saved(tape.root())?;
            tape.root().encode(out);
            Ok(())
        };
        let failure = (self.references).scope(|| {
            values
                .enumerate()
                .find_map(|(at, it)| Some((at, write(it).err()?)))
        });
        failure.map_or(Ok(()), |(at, error)| {
            Err(SaveError::value(
                &name(),
                &self.shapes[shape as usize].paths[at],
                error,
            ))
        })
    }

    fn shape_of(&mut self, composition: &Composition) -> Result<u32, SaveError> {
        let added = composition
            .added
            .iter()
            .map(|it| (it.name.clone(), it.class.id(), it.added_by));
        let key = (
            composition.class.id(),
            composition.archetype.clone(),
            added.collect(),
        );
        if let Some(&shape) = self.by_composition.get(&key) {
            return Ok(shape);
        }
        let shape = self.add_shape(composition, composition.paths().map(|it| it.1).collect())?;
        self.by_composition.insert(key, shape);
        Ok(shape)
    }

    fn add_shape(
        &mut self,
        composition: &Composition,
        paths: Vec<String>,
    ) -> Result<u32, SaveError> {
        if composition.added.len() > MAX_ADDED_COMPONENTS {
            return Err(SaveError::GameTooLarge {
                limit: MAX_ADDED_COMPONENTS,
                unit: "added components on one actor",
            });
        }
        let core = self.core;
        for (_, class) in composition.members().filter(|it| it.1.version() > 1) {
            self.versions
                .insert(core.savable(class)?.name(), class.version());
        }
        let name = |class| Ok::<_, SaveError>(core.savable(class)?.name().to_owned());
        let added = (composition.added.iter())
            .map(|it| Ok((it.name.clone(), name(it.class)?, it.added_by)));
        let shape = ShapeRow {
            class: name(composition.class)?,
            archetype: composition.archetype.as_deref().map(str::to_owned),
            declared: composition.class.declared().map(|it| it.0).collect(),
            added: added.collect::<Result<_, SaveError>>()?,
            paths,
        };
        if shape.has_long_name() {
            return Err(SaveError::GameTooLarge {
                limit: MAX_NAME_BYTES,
                unit: "bytes in a property path, or in the name of a component or archetype",
            });
        }
        self.shapes.push(shape);
        Ok(self.shapes.len() as u32 - 1)
    }

    /// Gives `scene` the shapes, versions and classes that the values need.
    pub fn finish(self, scene: &mut Scene) -> Result<(), SaveError> {
        scene.shapes = self.shapes;
        scene.versions = self
            .versions
            .into_iter()
            .map(|(name, it)| (name.to_owned(), it))
            .collect();
        for class_ref in &self.references.copied_classes {
            let class = class_ref
                .class()
                .map(|it| self.core.savable(it))
                .transpose()?;
            let class = class.map(|it| it.name().to_owned());
            scene
                .class_refs
                .push((class, class_ref.archetype().map(str::to_owned)));
        }
        Ok(())
    }
}

pub(super) fn properties(instance: &dyn Instance) -> impl Iterator<Item = &dyn PropertyValue> {
    (0..).map_while(|index| instance.value(index))
}

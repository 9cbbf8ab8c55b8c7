//! Sets saved values, and has `post_load` migrate those of an older version of the game.

use std::collections::HashMap;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::damaged;
use super::format::{ArchetypeRow, Scene, ShapeRow};
use crate::level::MAX_ADDED_COMPONENTS;
use crate::level::archetype::{Archetype, Preset};
use crate::level::load::{HookFailure, LoadHookKind, Versions};
use crate::level::property::PropertyHolder;
use crate::level::snapshot::{AddedComponent, Composition, Field, OnFailure};
use crate::reflect::value::{Item, Tape};
use crate::reflect::{
    Class, ClassKind, ClassRef, KeyState, LoadContext, LoadError, LoadProblem, Member, Reference,
    SavedKey, SavedValue, ScopeId,
};
use crate::stage::{Core, Hook, RecordTarget, check_member_name};

/// A [`ShapeRow`], matched with the classes of this program.
pub(super) struct Shape {
    pub composition: Composition,
    /// The classes of the components that an `on_register` added, and that have been removed.
    pub removed: Vec<&'static Class>,
    /// What the position of each part in the row stands for now.
    pub members: Vec<Option<Member>>,
    paths: Vec<SavedPath>,
    /// The required properties that it has no value for.
    missing: Vec<Field>,
    /// One of its classes is at an older version.
    is_old: bool,
    /// `post_load` may take some of its values.
    has_keys: bool,
}

struct SavedPath {
    text: String,
    member: Member,
    /// The byte at which the property's name starts.
    rest: usize,
    /// `None` if the path names no property now.
    property: Option<usize>,
    is_retired: bool,
    is_old: bool,
}

/// The values of one actor or object that its `post_load` may take.
pub(super) struct OldKeys {
    tape: Tape,
    keys: Vec<SavedKey>,
}

pub(super) struct ValueReader {
    pub shapes: Arc<[Shape]>,
    pub context: LoadContext,
    versions: Versions,
    /// Holds the values of one actor at a time.
    tape: Tape,
}

impl ValueReader {
    /// Finds the classes of a scene. Its keys have yet to be given to the context.
    pub fn new(core: &Core, scene: &Scene) -> Result<Self, LoadError> {
        scene.check_reuse()?;
        let versions = read_versions(core, scene)?;
        let shapes = scene
            .shapes
            .iter()
            .map(|row| Shape::new(core, row, &versions));
        let mut references = core.directory();
        for (class, archetype) in &scene.class_refs {
            let class = class
                .as_deref()
                .map(|it| find_class(core, it))
                .transpose()?;
            let archetype = archetype.as_deref().map(Arc::from);
            references
                .copied_classes
                .push(ClassRef::from_parts(class, archetype));
        }
        Ok(Self {
            shapes: shapes.collect::<Result<_, _>>()?,
            context: LoadContext::new(Vec::new(), references),
            versions,
            tape: Tape::default(),
        })
    }

    /// Sets the properties of `holder`, which has the shape's composition.
    pub fn set(
        &mut self,
        core: &mut Core,
        holder: &mut PropertyHolder,
        shape: &Shape,
        bytes: &[u8],
    ) -> Result<Option<Box<OldKeys>>, LoadError> {
        let tape = &mut self.tape;
        let mut keys = Vec::new();
        let mut rest = bytes;
        tape.clear();
        let mut set_one = |core: &mut Core, path: &SavedPath| {
            let key = tape.end();
            if shape.has_keys {
                tape.push_text(Item::Str, &path.text);
            }
            let value = tape.end();
            rest = tape
                .decode(rest)
                .ok_or_else(|| damaged("a value is malformed"))?;
            let field = path.property.map(|property| Field {
                member: path.member,
                property,
            });
            let read = field
                .and_then(|it| holder.value_mut(core, it))
                .map(|it| it.read(tape.node(value)));
            let state = match read {
                Some(Ok(())) if !path.is_old => return Ok(()),
                Some(Ok(())) => KeyState::Settled,
                Some(Err(error)) if path.is_old => KeyState::Unreadable(error),
                Some(Err(error)) => return Err(in_property(&path.text, error.message)),
                None if path.is_retired => KeyState::Settled,
                None => KeyState::Unknown,
            };
            keys.push(SavedKey {
                scope: ScopeId::OUTER,
                key,
                value,
                member: path.member,
                rest: path.rest,
                state,
            });
            Ok(())
        };
        let references = &mut self.context.references;
        let outcome = core.run_guarded(Some(shape.composition.class), Hook::Serde, |core| {
            references.scope(|| shape.paths.iter().try_for_each(|path| set_one(core, path)))
        });
        outcome.ok_or_else(|| LoadError::new("reading a property panicked"))??;
        Ok(shape.has_keys.then(|| {
            Box::new(OldKeys {
                tape: std::mem::take(tape),
                keys,
            })
        }))
    }

    /// Runs `post_load` on each member, and checks that it has left no value unused. Returns whether
    /// it has migrated anything.
    pub fn post_load(
        &mut self,
        core: &mut Core,
        holder: &mut PropertyHolder,
        shape: &Shape,
        old: Option<Box<OldKeys>>,
    ) -> Result<bool, LoadError> {
        if let Some(old) = old {
            self.context.tapes = vec![Arc::new(old.tape)];
            self.context.keys = old.keys;
        }
        let composition = &shape.composition;
        let required = match holder {
            PropertyHolder::Specimen { .. } if composition.archetype.is_some() => &[],
            _ => &shape.missing[..],
        };
        let before = self.saved_values(core, holder, required.iter().copied());
        let hook = LoadHookKind::PostLoad;
        match hook
            .run(
                core,
                holder,
                composition,
                &mut self.context,
                &self.versions,
                OnFailure::Stop,
            )
            .pop()
        {
            None => {}
            Some(HookFailure::Returned(error)) => return Err(error),
            Some(HookFailure::Panicked(class)) => {
                return Err(LoadError::new(format_args!(
                    "`{}` panicked in post_load",
                    class.name()
                )));
            }
        }
        let keys = std::mem::take(&mut self.context.keys);
        let took_any = keys.iter().any(|it| matches!(it.state, KeyState::Taken));
        keys.iter()
            .try_for_each(|key| self.refuse_unused(composition.class, key))?;
        // A required property counts as given if the migration changes it.
        let after = self.saved_values(core, holder, required.iter().copied());
        match before
            .iter()
            .zip(after)
            .find(|(a, b)| !took_any && a.1.is_same_as(&b.1))
        {
            Some((&(field, _), _)) => Err(in_property(
                &composition.path_of(field),
                "it is required, and the save has no value for it; raise the class's `version`, and set it in `post_load`",
            )),
            None => Ok(shape.is_old || took_any),
        }
    }

    fn refuse_unused(&self, class: &Class, key: &SavedKey) -> Result<(), LoadError> {
        let path = self.context.node_of(key).word().unwrap_or_default();
        match &key.state {
            KeyState::Settled | KeyState::Taken => Ok(()),
            KeyState::Unreadable(error) => Err(in_property(
                path,
                format_args!(
                    "{error} (the save is from an older version: `take` the value in `post_load`)"
                ),
            )),
            KeyState::Unknown => Err(LoadError::new(format_args!(
                "`{}` has no property `{path}`; give the new one an `alias`, list it in `retired(..)`, or `take` it in `post_load`",
                class.name()
            ))),
        }
    }

    /// Those that fail to serialize are left out.
    fn saved_values(
        &mut self,
        core: &mut Core,
        holder: &PropertyHolder,
        fields: impl Iterator<Item = Field>,
    ) -> Vec<(Field, SavedValue)> {
        let references = &mut self.context.references;
        let values = fields.filter_map(|field| {
            let save =
                |core: &mut Core| SavedValue::of(holder.value(core, field)?, references).ok();
            Some((field, core.run_guarded(None, Hook::Serde, save)??))
        });
        values.collect()
    }

    /// As in a level, an archetype has an instance of its own for `post_load`, and keeps what that
    /// changes only if it is a migration.
    pub fn archetype(
        &mut self,
        core: &mut Core,
        row: &ArchetypeRow,
    ) -> Result<Archetype, LoadError> {
        let shapes = Arc::clone(&self.shapes);
        let shape = shapes.get(row.values.shape as usize);
        let named = shape.and_then(|it| Some((it, it.composition.archetype.clone()?)));
        let (shape, name) = named.ok_or_else(|| damaged("an archetype has no name"))?;
        let composition = &shape.composition;
        let class = Some(composition.class);
        let specimen = core.run_recorded(RecordTarget::Nobody, class, Hook::Constructor, |core| {
            PropertyHolder::specimen(&core.state.class_defaults, composition)
        });
        let mut specimen = specimen.ok_or_else(constructor_panicked)?;
        let presets = self.presets(core, &mut specimen, shape, row);
        specimen.condemn(core);
        let presets = presets.map_err(|error| in_entry(error, "archetype", &name))?;
        let references = presets.iter().flat_map(|it| it.value.references());
        let kept_alive = references.filter_map(|reference| match reference {
            Reference::Object(key) => core.state.objects.keep_alive(*key),
            Reference::Actor(_) => None,
        });
        Ok(Archetype {
            name,
            parent: row.parent.as_deref().map(Arc::from),
            composition: composition.clone(),
            _kept_alive: kept_alive.collect(),
            presets,
        })
    }

    fn presets(
        &mut self,
        core: &mut Core,
        specimen: &mut PropertyHolder,
        shape: &Shape,
        row: &ArchetypeRow,
    ) -> Result<Vec<Preset>, LoadError> {
        let old = self.set(core, specimen, shape, &row.values.bytes)?;
        let before = self.saved_values(core, specimen, shape.composition.fields());
        let has_migrated = self.post_load(core, specimen, shape, old)?;
        let after = self.saved_values(
            core,
            specimen,
            before.iter().map(|it| it.0).filter(|_| has_migrated),
        );
        let presets = before.into_iter().filter_map(|(field, before)| {
            let after = after
                .iter()
                .find(|it| it.0 == field && !it.1.is_same_as(&before));
            let is_field =
                |it: &SavedPath| (it.member, it.property) == (field.member, Some(field.property));
            let given = shape.paths.iter().position(is_field);
            (given.is_some() || after.is_some()).then(|| Preset {
                field,
                value: after.map_or(before, |it| it.1.clone()),
                explicit: given.is_some_and(|at| row.is_own.get(at) == Some(&true)),
            })
        });
        Ok(presets.collect())
    }
}

impl Shape {
    fn new(core: &Core, row: &ShapeRow, versions: &Versions) -> Result<Self, LoadError> {
        let composition = read_composition(core, row)?;
        let class = composition.class;
        let added: HashMap<_, _> = (composition.added.iter().enumerate())
            .map(|(at, it)| (it.name.as_str(), (at, it.class)))
            .collect();
        if added.len() < composition.added.len() {
            return Err(damaged("two components have one name"));
        }
        let mut given = FxHashMap::default();
        let mut paths = Vec::with_capacity(row.paths.len());
        for path in &row.paths {
            let head = path.split_once('.').map_or("", |it| it.0);
            let component = added.get(head).copied();
            let route = class.route(component.iter().map(|it| (head, it.1)), path);
            let member = match (route.member, component) {
                (Member::Added(_), Some((at, _))) => Member::Added(at),
                (member, _) => member,
            };
            if let Some(other) = route
                .property
                .and_then(|it| given.insert((member, it), path))
            {
                return Err(LoadError::new(format_args!(
                    "`{other}` and `{path}` of `{}` are now one property; remove the `alias`",
                    class.name()
                )));
            }
            paths.push(SavedPath {
                text: path.clone(),
                member,
                rest: path.len() - route.rest.len(),
                property: route.property,
                is_retired: route.class.has_retired(route.rest) || class.has_retired(path),
                is_old: versions.is_old(route.class),
            });
        }
        let declared = row
            .declared
            .iter()
            .map(|name| Some(class.declared_named(name)?.0));
        let members = std::iter::once(Some(Member::Itself))
            .chain(declared)
            .chain((0..composition.added.len()).map(|at| Some(Member::Added(at))));
        let is_missing = |&at: &usize| {
            class.properties()[at].is_required() && !given.contains_key(&(Member::Itself, at))
        };
        let is_old = composition.members().any(|it| versions.is_old(it.1));
        Ok(Self {
            members: members.collect(),
            missing: (0..class.properties().len())
                .filter(is_missing)
                .map(Field::own)
                .collect(),
            is_old,
            has_keys: paths.iter().any(|it| it.is_old || it.property.is_none()),
            paths,
            composition,
            removed: removed_classes(core, row),
        })
    }
}

/// A class that the program no longer has is left out, as no hook can add it.
fn removed_classes(core: &Core, row: &ShapeRow) -> Vec<&'static Class> {
    let mut seen = rustc_hash::FxHashSet::default();
    let names = row.added.iter().filter(|it| it.0.is_empty());
    let classes = names.filter_map(|it| core.state.registry.find_quietly(&it.1));
    classes.filter(|it| seen.insert(it.id())).collect()
}

fn read_composition(core: &Core, row: &ShapeRow) -> Result<Composition, LoadError> {
    let class = find_class(core, &row.class)?;
    let most = if class.kind() == ClassKind::Actor {
        MAX_ADDED_COMPONENTS
    } else {
        0
    };
    let present = row.added.iter().filter(|it| !it.0.is_empty());
    if present.clone().count() > most {
        return Err(damaged("there are too many components"));
    }
    let added = present.map(|(name, component, added_by)| {
        let component = find_class(core, component)?;
        check_kind(component, ClassKind::Component)?;
        check_member_name(name).map_err(LoadError::new)?;
        if class.has_member(name) {
            return Err(LoadError::new(format_args!(
                "the save adds a component `{name}` to a `{}`, which now has a field of that name; rename the field",
                class.name()
            )));
        }
        Ok(AddedComponent {
            name: name.clone(),
            class: component,
            added_by: *added_by,
        })
    });
    Ok(Composition {
        class,
        archetype: row.archetype.as_deref().map(Arc::from),
        added: added.collect::<Result<_, _>>()?,
    })
}

/// A class that the program no longer has is passed over, as its values may be retired.
fn read_versions(core: &Core, scene: &Scene) -> Result<Versions, LoadError> {
    let mut listed = FxHashMap::default();
    for (name, version) in &scene.versions {
        let Some(class) = core.state.registry.find_quietly(name) else {
            continue;
        };
        if *version > class.version() {
            return Err(LoadError::new(format_args!(
                "the save has `{name}` at version {version}, and this program knows up to {}; update it",
                class.version()
            )));
        }
        listed.insert(class.id(), *version);
    }
    Ok(Versions::Listed(listed))
}

fn find_class(core: &Core, name: &str) -> Result<&'static Class, LoadError> {
    core.state.registry.find(name).map_err(|error| {
        LoadError::new(format_args!(
            "{error}; if the class was renamed, give it `alias = \"{name}\"`"
        ))
    })
}

pub(super) fn check_kind(class: &Class, kind: ClassKind) -> Result<(), LoadError> {
    match class.kind() {
        actual if actual == kind => Ok(()),
        actual => Err(LoadError::new(format_args!(
            "the save has `{}` as a class of the kind {kind}, but its kind is {actual}; give the new class another name",
            class.name()
        ))),
    }
}

pub(super) fn constructor_panicked() -> LoadError {
    LoadError::new("a constructor panicked")
}

fn in_property(path: &str, message: impl std::fmt::Display) -> LoadError {
    LoadProblem {
        property: Some(path.to_owned()),
        ..LoadProblem::new(message)
    }
    .into()
}

/// Names the actor, object, archetype or subsystem that `error` is about.
pub(super) fn in_entry(mut error: LoadError, kind: &'static str, name: &str) -> LoadError {
    for problem in &mut error.problems {
        problem
            .entry
            .get_or_insert_with(|| Box::new((kind, name.to_owned())));
        (problem.node, problem.scope) = (None, None);
    }
    error
}

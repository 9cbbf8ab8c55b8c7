//! What the members of a prefab's instance are like without the level's overrides.

use std::collections::HashMap;
use std::sync::Arc;

use crate::editor::text::quoted;
use crate::level::{
    ActorSnapshot, Attributes, Composition, Field, LevelFile, LoadedMember, PropertyHolder,
};
use crate::reflect::{LoadError, Reference, SavedValue};
use crate::stage::Core;
use crate::storage::ActorId;

/// One prefab as its files had it when it was read. All its instances share it.
pub(in crate::editor) struct Template {
    /// In the order in which a load describes them.
    pub members: Vec<TemplateMember>,
    /// The prefab's own file, and then those that it uses, from the content root.
    pub files: Vec<Arc<str>>,
    /// The names of the objects that its archetypes hold.
    pub(super) shared_objects: Vec<String>,
}

pub(in crate::editor) struct TemplateMember {
    /// The key of its override. `None` if it has no name.
    pub path: Option<String>,
    pub composition: Composition,
    /// `None` for an object.
    pub attributes: Option<Attributes<Target>>,
    /// Each value, with what its references stand for.
    pub(super) values: Vec<(Field, SavedValue, Vec<Target>)>,
}

/// What a reference in a template stands for in each instance.
#[derive(Clone, PartialEq)]
pub(in crate::editor) enum Target {
    Root,
    /// By its position in [`Template::members`].
    Member(usize),
    /// An object that the level has once for all instances, by its name.
    Shared(String),
    Dead(Reference),
}

impl Template {
    /// Loads one instance of the prefab at `path` into a hidden level, and throws that away.
    pub fn read(core: &mut Core, path: &str) -> Result<Arc<Self>, LoadError> {
        let text = format!(
            r#"Level(format: 2, actors: [(name: "_", prefab: {})])"#,
            quoted(path)
        );
        let file = LevelFile::from_text(text)?;
        let mut loaded = core.load_for_editing(&file)?;
        let root = loaded.entries.pop().expect("the text has one entry");
        let members = root.members.unwrap_or_default();
        let mut targets = HashMap::new();
        targets.extend(root.subject.map(|it| (it, Target::Root)));
        targets.extend(
            (0..)
                .zip(&members)
                .map(|(at, it)| (it.subject, Target::Member(at))),
        );
        let shared = &loaded.imported.objects;
        targets.extend(
            shared
                .iter()
                .map(|(name, key)| (Reference::Object(*key), Target::Shared(name.clone()))),
        );
        let target_of = |it| targets.get(&it).cloned().unwrap_or(Target::Dead(it));

        let members = members
            .into_iter()
            .map(|it| TemplateMember::capture(core, it, &target_of));
        let template = Self {
            members: members.collect(),
            files: loaded.imported.files,
            shared_objects: loaded.imported.objects.into_iter().map(|it| it.0).collect(),
        };
        core.discard_level(loaded.level);
        Ok(Arc::new(template))
    }

    /// Whether both have the same members, whatever their values.
    pub fn has_same_members(&self, other: &Self) -> bool {
        let key = |it: &TemplateMember| (it.path.clone(), it.composition.class);
        self.members
            .iter()
            .map(key)
            .eq(other.members.iter().map(key))
    }
}

impl TemplateMember {
    fn capture(
        core: &Core,
        member: LoadedMember,
        target_of: &impl Fn(Reference) -> Target,
    ) -> Self {
        let (holder, slot) = match member.subject {
            Reference::Actor(key) => (
                PropertyHolder::Actor(ActorId(key)),
                core.arena().resolve(key),
            ),
            Reference::Object(key) => (PropertyHolder::Object(key), None),
        };
        let refer = |_, actor: ActorId| Some(target_of(Reference::Actor(actor.0)));
        // A value that cannot be copied counts as that of the class.
        let values = member.composition.fields().filter_map(|field| {
            let value = holder.value(core, field)?;
            let copy = super::problem::Problem::catch(|| {
                Ok(SavedValue::of(value, &mut core.directory())?)
            })
            .ok()?;
            let targets = copy.references().iter().map(|&it| target_of(it)).collect();
            Some((field, copy, targets))
        });
        Self {
            values: values.collect(),
            attributes: slot.map(|slot| ActorSnapshot::capture(core, slot, refer).attributes),
            path: member.path,
            composition: member.composition,
        }
    }
}

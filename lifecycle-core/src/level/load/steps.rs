//! Making the entries of a level, up to the point where nothing can fail any more.
//!
//! A load goes pass by pass and entry by entry, and can stop between any two steps. Its actors stay
//! hidden throughout, so one that fails or is cancelled leaves the world as it was.

use std::any::TypeId;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::post_load::PresetDraft;
use crate::level::copy::CopyTables;
use crate::level::file::{Entry, FileView, Outline, Problems, problem};
use crate::level::property::body::Holder;
use crate::level::{LARGE, LevelFile};
use crate::reflect::{Class, LoadContext, LoadError, LoadProblem, SavedKey, Target};
use crate::stage::{Core, KeepAlive, LevelIndex};
use crate::storage::{ActorId, Slot};

#[derive(Clone, Copy, PartialEq, Eq)]
enum LoadPhase {
    /// Finds the class of each archetype, which any entry's values may name.
    Resolve,
    Allocate,
    SetValues,
    PostDuplicate,
    PostLoad,
    Done,
}

pub(crate) struct Load {
    pub file: LevelFile,
    pub level: LevelIndex,
    pub copy: Option<CopyTables>,
    phase: LoadPhase,
    cursor: usize,
    /// One for each entry; `None` if the entry could not be made.
    pub items: Vec<Option<LoadItem>>,
    pub context: LoadContext,
    pub versions: FxHashMap<TypeId, u32>,
    /// The node by which the last actor named its class, and that class.
    pub last_class: Option<(u32, &'static Class)>,
    pub problems: Problems,
    /// Keep the new objects alive until something refers to them.
    pub pins: Vec<KeepAlive>,
    /// They start when the load is over, and are listed so that its last step is short.
    pub life_spans: Vec<(ActorId, Option<f32>)>,
}

pub(crate) struct LoadItem {
    pub class: &'static Class,
    /// The entry of its archetype.
    pub parent: Option<u32>,
    pub added: Vec<(String, &'static Class)>,
    pub body: Holder,
    /// What is kept from setting its values until its `post_load`. Few entries need it.
    pub notes: Option<Box<PostLoadNotes>>,
}

#[derive(Default)]
pub(crate) struct PostLoadNotes {
    pub keys: Vec<SavedKey>,
    /// Required properties that an old file does not give, and that a migration may.
    pub missing: Vec<usize>,
    /// A problem was reported, so its values are not fit for `post_load`.
    pub faulty: bool,
    /// For an archetype: each of its properties.
    pub drafts: Vec<PresetDraft>,
}

impl Load {
    pub fn new(
        core: &mut Core,
        file: &LevelFile,
        level: LevelIndex,
        copy: Option<CopyTables>,
    ) -> Result<Self, LoadError> {
        let outline = file.outline()?;
        let mut references = core.directory();
        references.archetypes = Arc::default();
        references.index = Arc::clone(&outline.names);
        references.targets.reserve_exact(outline.entries.len());
        references.tombstones = Some(core.new_tombstones());
        let tape = Arc::clone(file.tape());
        let mut load = Self {
            file: file.clone(),
            level,
            copy,
            phase: LoadPhase::Resolve,
            cursor: 0,
            items: Vec::with_capacity(outline.entries.len()),
            context: LoadContext::new(tape, references),
            versions: FxHashMap::default(),
            last_class: None,
            problems: Problems::default(),
            pins: Vec::new(),
            life_spans: Vec::new(),
        };
        match &mut load.copy {
            Some(copy) => copy.lend_to(&mut load.context.references),
            None => load.read_versions(core, outline),
        }
        if outline.entries.len() >= LARGE {
            core.reserve_actors(level, outline.entries.len());
        }
        let keeps_names = load.copy.as_ref().is_some_and(|copy| copy.into_new_level);
        core.state.actors.reserve_names(
            level,
            if keeps_names {
                outline.entries.len()
            } else {
                outline.names.len()
            },
        );
        Ok(load)
    }

    fn read_versions(&mut self, core: &Core, outline: &Outline) {
        for &(name, version) in &outline.versions {
            let node = self.file.tape().node(name);
            let found = core.state.registry.find(node.word().unwrap_or_default());
            let Some(class) = self
                .problems
                .check(found.map_err(|error| problem(node, error)))
            else {
                continue;
            };
            let (name, newest) = (class.name(), class.version());
            if version > newest {
                let message = format!(
                    "the file has `{name}` at version {version}, and this program knows up to {newest}; update it"
                );
                self.problems.add(problem(node, message));
            } else if self.versions.insert(class.id(), version).is_some() {
                self.problems.add(problem(
                    node,
                    format_args!("`{name}` is listed twice, under two of its names"),
                ));
            }
        }
    }

    /// The version that the entries of `class` are written at.
    pub fn version_of(&self, class: &Class) -> u32 {
        if self.copy.is_some() {
            class.version()
        } else {
            self.versions.get(&class.id()).copied().unwrap_or(1)
        }
    }

    /// Whether the entry that is being worked on is a copy, and not from a file.
    pub fn is_copying(&self) -> bool {
        self.copy
            .as_ref()
            .is_some_and(|copy| !copy.from_file.contains(&self.cursor))
    }

    /// How much is done, from 0 to 1.
    pub fn progress(&self) -> f32 {
        let entries = self
            .file
            .outline()
            .map_or(0, |outline| outline.entries.len());
        (self.phase as u8 as f32 + self.cursor as f32 / (entries + 1) as f32)
            / LoadPhase::Done as u8 as f32
    }

    /// Takes up to `steps` steps, and returns whether the load is ready to [`finish`](Self::finish).
    pub fn advance(&mut self, core: &mut Core, steps: usize) -> bool {
        let file = self.file.clone();
        let Ok(outline) = file.outline() else {
            return true;
        };
        for _ in 0..steps {
            if self.problems.is_full() || core.state.dispatch.is_interrupted() {
                (self.phase, self.cursor) = (LoadPhase::Done, 0);
            }
            let (next, end) = match self.phase {
                LoadPhase::Resolve => (LoadPhase::Allocate, outline.archetypes.len()),
                LoadPhase::Allocate => (LoadPhase::SetValues, outline.entries.len()),
                LoadPhase::SetValues if self.copy.is_some() => {
                    (LoadPhase::PostDuplicate, outline.entries.len())
                }
                LoadPhase::SetValues | LoadPhase::PostDuplicate => {
                    (LoadPhase::PostLoad, outline.entries.len())
                }
                LoadPhase::PostLoad => (LoadPhase::Done, outline.entries.len()),
                LoadPhase::Done => break,
            };
            if self.cursor == end {
                if self.phase == LoadPhase::Allocate {
                    self.remap_references();
                }
                (self.phase, self.cursor) = (next, 0);
                continue;
            }
            let (entry, first_problem) = (&outline.entries[self.cursor], self.problems.len());
            self.step(core, &file, outline, entry);
            self.problems
                .name_entry(first_problem, || entry.label(file.tape()));
            self.cursor += 1;
        }
        self.is_ready()
    }

    pub fn is_ready(&self) -> bool {
        self.phase == LoadPhase::Done
    }

    fn step(&mut self, core: &mut Core, file: &LevelFile, outline: &Outline, entry: &Entry) {
        let view = FileView {
            tape: file.tape(),
            outline,
        };
        if self.phase == LoadPhase::Resolve {
            return self.resolve_archetype(core, view, entry);
        }
        if self.phase == LoadPhase::Allocate {
            let item = self.allocate(core, view, entry);
            let item = self.problems.check(item).flatten();
            self.context
                .references
                .targets
                .push(item.as_ref().and_then(LoadItem::target));
            return self.items.push(item);
        }
        // No step looks at another item, and moving the list costs less than moving one of them.
        let mut items = std::mem::take(&mut self.items);
        match (&mut items[self.cursor], self.phase) {
            (None, _) => {}
            (Some(item), LoadPhase::SetValues) => self.set_values(core, view, self.cursor, item),
            (Some(item), LoadPhase::PostDuplicate) => self.post_duplicate(core, view, entry, item),
            (Some(item), _) => self.post_load(core, view, entry, item),
        }
        self.items = items;
    }

    /// Ends a load that has [advanced](Self::advance) all the way. On failure the caller removes
    /// the actors.
    pub fn finish(&mut self, core: &mut Core) -> Result<(), LoadError> {
        let (file, mut problems) = (self.file.clone(), std::mem::take(&mut self.problems));
        if problems.len() == 0 && core.state.dispatch.is_interrupted() {
            problems.add(LoadProblem::new("a panic interrupted the load"));
        }
        if let Err(error) = problems.into_result(file.tape(), file.source()) {
            self.abandon(core);
            return Err(error);
        }
        let view = FileView {
            tape: file.tape(),
            outline: file.outline()?,
        };
        self.keep_archetypes(core, view);
        for (actor, seconds) in std::mem::take(&mut self.life_spans) {
            if let Ok(slot) = core.slot_of(actor) {
                core.state.set_life_span(slot, seconds);
            }
        }
        Ok(())
    }

    /// Gives the collector what was made outside the level.
    pub fn abandon(&mut self, core: &mut Core) {
        let outside = |it: &mut Option<LoadItem>| {
            !matches!(
                it,
                Some(LoadItem {
                    body: Holder::Actor(_),
                    ..
                })
            )
        };
        let items: Vec<_> = self.items.extract_if(.., outside).flatten().collect();
        items
            .into_iter()
            .rev()
            .for_each(|item| item.body.condemn(core));
    }

    /// The memory of a finished or abandoned load, without its hold on any object.
    pub fn into_remains(self) -> impl Send {
        (self.file, self.context, self.items)
    }

    /// The slots of the actors that it has made.
    pub fn actors(&self, core: &Core) -> Vec<Slot> {
        let bodies = self.items.iter().flatten().map(|item| &item.body);
        bodies
            .filter_map(|body| {
                if let Holder::Actor(actor) = body {
                    core.slot_of(*actor).ok()
                } else {
                    None
                }
            })
            .collect()
    }
}

impl LoadItem {
    fn target(&self) -> Option<Target> {
        match self.body {
            Holder::Actor(actor) => Some(Target {
                key: actor.0,
                class: self.class,
            }),
            Holder::Object(key) => Some(Target {
                key,
                class: self.class,
            }),
            Holder::Specimen { .. } => None,
        }
    }
}

impl Core {
    /// Loads a whole file into a new level that is still hidden.
    pub(crate) fn load_hidden(
        &mut self,
        file: &LevelFile,
        copy: Option<CopyTables>,
    ) -> Result<LevelIndex, LoadError> {
        let level = self.state.levels.create();
        let loaded = Load::new(self, file, level, copy).and_then(|mut load| {
            load.advance(self, usize::MAX);
            load.finish(self)
        });
        loaded
            .map(|()| level)
            .inspect_err(|_| self.remove_level(level))
    }

    /// Loads a file as far as anything can fail, and throws the level away.
    pub fn check_level(&mut self, file: &LevelFile) -> Result<(), LoadError> {
        let level = self.load_hidden(file, None)?;
        self.remove_level(level);
        Ok(())
    }

    /// Takes a level that is loaded through all the passes that it can go through now.
    pub(crate) fn enter_level(&mut self, level: LevelIndex) {
        self.commit_level(level);
        while self.step_level(level) {}
    }
}

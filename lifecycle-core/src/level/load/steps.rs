//! The phases of a load, up to the point where nothing can fail any more.
//!
//! A load takes every entry through one phase before it starts the next, and can stop between any
//! two entries. Its actors stay hidden throughout, so a load that fails or is cancelled leaves the
//! world as it was.

use std::num::NonZeroU32;
use std::sync::Arc;

use super::joining::Joining;
use super::presets::PresetDraft;
use super::reloading::Reloading;
use super::versions::FileVersions;
use crate::level::copy::CopyTables;
use crate::level::expansion::{Expansion, Site};
use crate::level::file::Problems;
use crate::level::property::PropertyHolder;
use crate::level::snapshot::{Composition, LifeSpan};
use crate::level::{LARGE, LevelFile};
use crate::reflect::value::NodeIndex;
use crate::reflect::{
    Class, EntryIndex, FileIndex, LoadContext, LoadError, LoadProblem, SavedKey, ScopeId, Target,
};
use crate::stage::{Core, Fault, KeepAlive, LevelIndex, Transform};
use crate::storage::{ActorId, Key, Slot};

#[derive(Clone, Copy, PartialEq, Eq)]
enum LoadPhase {
    /// Finds the class of each archetype, which any entry's values may name.
    Resolve,
    /// Runs the constructors, so that every reference has a target in the next phase.
    Allocate,
    SetValues,
    /// Only for a copy.
    PostDuplicate,
    PostLoad,
    Done,
}

/// One file or copy on its way into a level.
pub(crate) struct Load {
    pub(super) expansion: Arc<Expansion>,
    pub(super) level: LevelIndex,
    /// `None` for a file.
    pub(super) copy: Option<CopyTables>,
    /// `None` unless it adds an instance to a level that is in use.
    pub(super) joining: Option<Joining>,
    /// `None` unless it is part of a reload.
    pub(super) reloading: Option<Box<Reloading>>,
    /// Where the actors without a parent go. `None` leaves their transforms as they are, to the bit.
    pub(super) placement: Option<Transform>,
    phase: LoadPhase,
    /// How many entries are through the current phase.
    cursor: usize,
    /// One for each item of the expansion; `None` if it could not be made, or need not be.
    pub(super) items: Vec<Option<LoadItem>>,
    pub(super) context: LoadContext,
    pub(super) versions: FileVersions,
    /// The node by which the last actor named its class, and that class. The next actor often has
    /// the same, which saves a look-up.
    pub(super) last_class: Option<(FileIndex, NodeIndex, &'static Class)>,
    /// Where the name of each member of an instance is put together.
    pub(super) member_name: String,
    pub(super) problems: Problems,
    /// Keep the new objects alive until something refers to them.
    pub(super) kept_alive: Vec<KeepAlive>,
    /// The life spans to start in [`finish`](Self::finish), which so need not visit every actor.
    pub(super) life_spans: Vec<(ActorId, LifeSpan)>,
    /// Likewise the children that have an `attach_order`.
    pub(super) attach_orders: Vec<(NonZeroU32, ActorId)>,
}

/// The actor, object or archetype that a load has made for one entry.
pub(super) struct LoadItem {
    pub composition: Composition,
    pub holder: PropertyHolder,
    /// The file at whose `versions` its values are. `None` for the current versions.
    pub versions: Option<FileIndex>,
    /// Boxed, as few entries have any.
    pub notes: Option<Box<PostLoadNotes>>,
}

/// What the earlier phases have found out about an entry, for its `post_load` phase.
#[derive(Default)]
pub(super) struct PostLoadNotes {
    /// The keys that `post_load` may take.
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
        expansion: &Arc<Expansion>,
        level: LevelIndex,
        copy: Option<CopyTables>,
    ) -> Self {
        let count = expansion.len();
        if count >= LARGE {
            core.reserve_actors(level, count);
        }
        let keeps_names = copy.as_ref().is_some_and(|copy| copy.into_new_level);
        let names = if keeps_names {
            count
        } else {
            expansion.name_count()
        };
        core.state.actors.reserve_names(level, names);
        Self::without_reserving(core, expansion, level, copy)
    }

    /// For a load that makes few of its items.
    pub(super) fn without_reserving(
        core: &mut Core,
        expansion: &Arc<Expansion>,
        level: LevelIndex,
        mut copy: Option<CopyTables>,
    ) -> Self {
        let count = expansion.len();
        let mut references = core.directory();
        references.archetypes = Arc::default();
        references.index = Arc::clone(&expansion.outer().view().outline.names);
        if expansion.has_inner_files() {
            references.name_scopes = Some(Arc::<Expansion>::clone(expansion));
        }
        references.targets.reserve_exact(count);
        references.tombstones = Some(core.new_tombstones());
        let mut problems = Problems::default();
        let versions = match &mut copy {
            Some(copy) => {
                copy.move_into(&mut references);
                FileVersions::default()
            }
            None => FileVersions::read(expansion, &core.state.registry, &mut problems),
        };
        let tapes = expansion.files().map(|(_, file)| Arc::clone(file.tape()));
        Self {
            expansion: Arc::clone(expansion),
            level,
            copy,
            joining: None,
            reloading: None,
            placement: None,
            phase: LoadPhase::Resolve,
            cursor: 0,
            items: Vec::with_capacity(count),
            context: LoadContext::new(tapes.collect(), references),
            versions,
            last_class: None,
            member_name: String::new(),
            problems,
            kept_alive: Vec::new(),
            life_spans: Vec::new(),
            attach_orders: Vec::new(),
        }
    }

    /// Has it put the level at `transform`.
    pub fn placed_at(mut self, transform: Transform) -> Self {
        self.placement = Some(transform).filter(|&it| it != Transform::IDENTITY);
        self
    }

    pub fn expansion(&self) -> &Expansion {
        &self.expansion
    }

    /// Has names looked up in `scope`, and problems placed in its file, from now on.
    #[inline]
    pub(super) fn enter_scope(&mut self, scope: ScopeId) {
        self.problems.scope = scope;
        self.context.references.name_scope = scope;
    }

    /// The entry that is being worked on.
    pub(super) fn current(&self) -> EntryIndex {
        EntryIndex::new(self.cursor)
    }

    /// Whether the current entry is a copy, and not from a file.
    pub(super) fn is_copying(&self) -> bool {
        self.copy
            .as_ref()
            .is_some_and(|copy| !copy.from_file.contains(&self.current()))
    }

    /// Whether it has so many entries that a step over all of them should start a frame of its own.
    pub fn is_large(&self) -> bool {
        self.items.len() >= LARGE
    }

    /// How much is done, from 0 to 1.
    pub fn progress(&self) -> f32 {
        let entries = self.expansion.len();
        (self.phase as u8 as f32 + self.cursor as f32 / (entries + 1) as f32)
            / LoadPhase::Done as u8 as f32
    }

    /// Takes up to `steps` steps, and returns whether the load is ready to [`finish`](Self::finish).
    pub fn advance(&mut self, core: &mut Core, steps: usize) -> bool {
        let expansion = Arc::clone(&self.expansion);
        for _ in 0..steps {
            if self.problems.is_full() || core.state.dispatch.is_interrupted() {
                self.start_phase(LoadPhase::Done);
            }
            let (next, end) = match self.phase {
                LoadPhase::Resolve => (LoadPhase::Allocate, expansion.archetype_count()),
                LoadPhase::Allocate => (LoadPhase::SetValues, expansion.len()),
                LoadPhase::SetValues if self.copy.is_some() => {
                    (LoadPhase::PostDuplicate, expansion.len())
                }
                LoadPhase::SetValues | LoadPhase::PostDuplicate => {
                    (LoadPhase::PostLoad, expansion.len())
                }
                LoadPhase::PostLoad => (LoadPhase::Done, expansion.len()),
                LoadPhase::Done => break,
            };
            if self.cursor == end {
                if self.phase == LoadPhase::Allocate {
                    self.complete_targets();
                }
                self.start_phase(next);
                continue;
            }
            let site = expansion.site(self.cursor);
            let first_problem = self.problems.len();
            self.enter_scope(site.own.scope);
            self.step(core, &site);
            self.problems
                .name_entry(first_problem, || expansion.label(site.own));
            self.cursor += 1;
        }
        self.is_ready()
    }

    pub fn is_ready(&self) -> bool {
        self.phase == LoadPhase::Done
    }

    /// Tells the directory of the targets that are no items of the expansion.
    fn complete_targets(&mut self) {
        let references = &mut self.context.references;
        if let Some(copy) = &self.copy {
            copy.remap_references(references);
        }
        if let Some(joining) = &self.joining {
            references.targets.extend(&joining.outside_targets);
        }
    }

    fn start_phase(&mut self, phase: LoadPhase) {
        self.phase = phase;
        self.cursor = 0;
    }

    /// Takes the current entry through the current phase.
    fn step(&mut self, core: &mut Core, site: &Site<'_>) {
        if self.phase == LoadPhase::Resolve {
            return self.resolve_archetype(core, site);
        }
        if self.phase == LoadPhase::Allocate && self.reloading.is_some() {
            return self.allocate_for_reload(core, site);
        }
        if self.phase == LoadPhase::Allocate && self.joining.is_some() && self.reuse(core, site) {
            return self.items.push(None);
        }
        if self.phase == LoadPhase::Allocate {
            let item = self.allocate(core, site);
            let item = self.problems.check(item).flatten();
            self.context
                .references
                .targets
                .push(item.as_ref().and_then(LoadItem::target));
            return self.items.push(item);
        }
        // The list is taken out so that one item can be borrowed beside `self`. No step looks at
        // another item, and moving the list costs less than moving the item.
        let mut items = std::mem::take(&mut self.items);
        match (&mut items[self.cursor], self.phase) {
            (None, _) => {}
            (Some(item), LoadPhase::SetValues) => self.set_values(core, site, item),
            (Some(item), LoadPhase::PostDuplicate) => self.post_duplicate(core, site, item),
            (Some(item), _) => self.post_load(core, site, item),
        }
        self.items = items;
    }

    /// The problems of a load that has [advanced](Self::advance) all the way. Each is returned once.
    pub fn take_problems(&mut self, core: &Core) -> Result<(), LoadError> {
        let mut problems = std::mem::take(&mut self.problems);
        if problems.len() == 0 && core.state.dispatch.is_interrupted() {
            problems.add(LoadProblem::new("a panic interrupted the load"));
        }
        self.expansion.check(problems)
    }

    /// Ends a load that has [advanced](Self::advance) all the way. On failure the caller removes
    /// the actors.
    pub fn finish(&mut self, core: &mut Core) -> Result<(), LoadError> {
        self.take_problems(core)
            .inspect_err(|_| self.abandon(core))?;
        self.complete(core);
        if self.copy.is_none() && self.joining.is_none() {
            core.keep_baseline(self.level, self);
        }
        Ok(())
    }

    /// The part of [`finish`](Self::finish) that follows once there is no problem.
    pub fn complete(&mut self, core: &mut Core) {
        let expansion = Arc::clone(&self.expansion);
        self.keep_archetypes(core, &expansion);
        self.share_objects(core, &expansion);
        for (actor, life_span) in std::mem::take(&mut self.life_spans) {
            if let Ok(slot) = core.slot_of(actor) {
                life_span.start(core, slot);
            }
        }
        self.attach_orders.sort_by_key(|&(order, _)| order);
        for (_, child) in std::mem::take(&mut self.attach_orders) {
            if let Ok(child) = core.slot_of(child) {
                core.state.actors.move_behind_siblings(child);
            }
        }
    }

    /// Hands the objects and archetypes that it has made to the collector. Actors end with their level.
    pub fn abandon(&mut self, core: &mut Core) {
        let outside = |it: &mut Option<LoadItem>| {
            !matches!(
                it,
                Some(LoadItem {
                    holder: PropertyHolder::Actor(_),
                    ..
                })
            )
        };
        let items: Vec<_> = self.items.extract_if(.., outside).flatten().collect();
        items
            .into_iter()
            .rev()
            .for_each(|item| item.holder.condemn(core));
    }

    /// Releases the objects of a finished or abandoned load, and returns its large buffers, so that
    /// another thread can free them.
    pub fn into_remains(self) -> impl Send {
        (self.expansion, self.context, self.items)
    }

    /// Whether `object` is one of the objects that it has made.
    pub fn has_made(&self, object: Key) -> bool {
        let mut holders = self.items.iter().flatten().map(|item| &item.holder);
        holders.any(|holder| matches!(holder, PropertyHolder::Object(key) if *key == object))
    }

    /// The slots of the actors that it has made.
    pub fn actors(&self, core: &Core) -> Vec<Slot> {
        let holders = self.items.iter().flatten().map(|item| &item.holder);
        holders
            .filter_map(|holder| {
                if let PropertyHolder::Actor(actor) = holder {
                    core.slot_of(*actor).ok()
                } else {
                    None
                }
            })
            .collect()
    }
}

impl LoadItem {
    pub fn target(&self) -> Option<Target> {
        match self.holder {
            PropertyHolder::Actor(actor) => Some(Target {
                key: actor.0,
                class: self.composition.class,
            }),
            PropertyHolder::Object(key) => Some(Target {
                key,
                class: self.composition.class,
            }),
            PropertyHolder::Specimen { .. } => None,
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
        let is_copy = copy.is_some();
        let expansion = self.expand(file)?;
        let level = self.load_without_warnings(&expansion, copy)?;
        if !is_copy {
            self.report_warnings(&expansion);
        }
        Ok(level)
    }

    /// Raises a fault for what is doubtful in files that have loaded.
    pub(in crate::level) fn report_warnings(&mut self, expansion: &Expansion) {
        if let Some(warnings) = expansion.warnings() {
            self.state.fault(Fault::LoadWarning { warnings });
        }
    }

    /// [`load_hidden`](Self::load_hidden), for files whose warnings have been reported.
    pub(in crate::level) fn load_without_warnings(
        &mut self,
        expansion: &Arc<Expansion>,
        copy: Option<CopyTables>,
    ) -> Result<LevelIndex, LoadError> {
        let level = self.state.levels.create();
        let mut load = Load::new(self, expansion, level, copy);
        load.advance(self, usize::MAX);
        let loaded = load.finish(self);
        drop(load);
        loaded
            .map(|()| level)
            .inspect_err(|_| self.remove_level(level))
    }

    /// Loads a file as far as anything can fail, and throws the level away.
    pub fn check_level(&mut self, file: &LevelFile) -> Result<(), LoadError> {
        let level = self.load_hidden(file, None)?;
        self.check_volumes(level, file);
        self.discard_level(level);
        Ok(())
    }

    /// Throws away a level that has been loaded, and is still hidden.
    pub(crate) fn discard_level(&mut self, level: LevelIndex) {
        self.forget_archetypes(self.state.levels.id(level));
        self.forget_baselines(self.state.levels.id(level));
        self.remove_level(level);
    }

    /// Shows a hidden level, and takes it as far towards playing as the world is.
    pub(in crate::level) fn enter_level(&mut self, level: LevelIndex) {
        self.commit_level(level);
        while self.step_level(level) {}
    }
}

//! Spawning: the way in that starts from a builder.

use super::builder::{SpawnOptions, Spawned};
use super::way_in::{CREATE, WHOLE_SPAWN};
use crate::reflect::Class;
use crate::stage::actor::{ActorFlags, ActorRecord, Origin};
use crate::stage::class::{ClassLayout, Hook};
use crate::stage::diagnostics::{Fault, RecordTarget};
use crate::stage::dispatch::Callback;
use crate::stage::levels::LevelIndex;
use crate::stage::{Core, SpawnError, State};
use crate::storage::{ActorId, Slot};

impl Core {
    /// A spawn from a typed builder.
    pub(super) fn start_spawn(
        &mut self,
        class: &'static Class,
        options: &SpawnOptions,
        values: Callback<'_>,
    ) -> Spawned {
        // The usual spawn gets code of its own, from which the compiler drops all tests for these.
        if options.extras.is_none() && options.parent.is_none() && self.state.resume.is_none() {
            self.run_spawn::<true>(class, options, values)
        } else {
            self.run_spawn_with_extras(class, options, values)
        }
    }

    #[inline(never)]
    fn run_spawn_with_extras(
        &mut self,
        class: &'static Class,
        options: &SpawnOptions,
        values: Callback<'_>,
    ) -> Spawned {
        match self.claim_remade_actor(class, options, Some(values)) {
            Some(saved) => Ok(saved),
            None => self.run_spawn::<false>(class, options, values),
        }
    }

    /// `USUAL` is for a spawn without a name, tags or a parent, while no saved game is resumed.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn run_spawn<const USUAL: bool>(
        &mut self,
        class: &'static Class,
        options: &SpawnOptions,
        values: Callback<'_>,
    ) -> Spawned {
        let level = self.admit_spawn(options)?;
        let has_begun = self.state.levels.has_begun(level);
        let slot = match USUAL {
            true => self
                .allocate_anywhere(class, level, options, None, Origin::Spawned)
                .inspect(|&slot| self.tie_to_maker(slot))?,
            false => self.allocate_admitted(class, level, options)?,
        };
        if has_begun && !options.deferred {
            self.run_way_in(slot, WHOLE_SPAWN, Some(values));
        } else if self.create_actor(slot, values).is_ok() && !options.deferred {
            self.complete_way_in(slot);
        }
        if self.state.actors.is_ending(slot) {
            self.survivor(slot)?;
        }
        Ok(slot)
    }

    /// The steps of a spawn that run no hook.
    pub fn allocate_spawn(
        &mut self,
        class: &'static Class,
        options: &SpawnOptions,
    ) -> Result<Slot, SpawnError> {
        let level = self.admit_spawn(options)?;
        self.allocate_admitted(class, level, options)
    }

    /// Checks that a spawn may start, and returns its level.
    #[inline(always)]
    fn admit_spawn(&mut self, options: &SpawnOptions) -> Result<LevelIndex, SpawnError> {
        if !self.state.may_nest() {
            return Err(SpawnError::TooDeep);
        }
        let is_foreign = |id: ActorId| !id.is_null() && id.0.world != self.arena().world();
        if is_foreign(options.owner) || is_foreign(options.instigator) {
            return Err(SpawnError::OtherWorld);
        }
        let level = self.intended_level(options)?;
        self.state.admit_to(level).map(|()| level)
    }

    /// The level that a spawn with these options goes into.
    #[inline(always)]
    pub fn intended_level(&self, options: &SpawnOptions) -> Result<LevelIndex, SpawnError> {
        let parent = options.parent.map(|it| self.admit_child_of(it.actor));
        let parent = parent.transpose()?;
        Ok(match options.level {
            Some(level) => self
                .state
                .levels
                .resolve(level)
                .ok_or(SpawnError::NoSuchLevel)?,
            None if let Some(parent) = parent => self.state.actors.level_of(parent),
            None if options.owner.is_null() => self.state.levels.persistent(),
            // An owner that is on its way out still has its level.
            None => match self
                .arena()
                .locate(options.owner.0)
                .map(|owner| self.state.actors.record(owner))
            {
                Some(owner) if !owner.has(ActorFlags::WAY_OUT_DONE) => owner.level(),
                _ => self.state.levels.persistent(),
            },
        })
    }

    fn allocate_admitted(
        &mut self,
        class: &'static Class,
        level: LevelIndex,
        options: &SpawnOptions,
    ) -> Result<Slot, SpawnError> {
        let name = options.extras.as_ref().and_then(|it| it.name.as_deref());
        if let Some(name) = name {
            self.state.level(level).check_free_name(name)?;
        }
        let slot = self.allocate(class, level, options, name, Origin::Spawned)?;
        if let Some(parent) = &options.parent {
            self.attach_spawned(slot, parent);
        }
        self.tie_to_maker(slot);
        Ok(slot)
    }

    /// Ties a new actor to the `on_construction` or `on_register` that is running, if one is.
    #[inline(always)]
    pub fn tie_to_maker(&mut self, slot: Slot) {
        if let Some(parent) = self.state.construction.running {
            self.note_construction_spawn(slot, parent);
        } else if let Some(parent) = self.state.construction.registering {
            self.note_registration_spawn(slot, parent);
        }
    }

    /// Runs the constructor, and gives the value its place: level, name, tags, transform and owners.
    /// The name has been checked.
    #[inline(always)]
    pub fn allocate(
        &mut self,
        class: &'static Class,
        level: LevelIndex,
        options: &SpawnOptions,
        name: Option<&str>,
        origin: Origin,
    ) -> Result<Slot, SpawnError> {
        match self.state.resume {
            None => self.allocate_anywhere(class, level, options, name, origin),
            Some(_) => self.allocate_resuming(class, level, options, name, origin),
        }
    }

    /// [`allocate`](Self::allocate), in the slot that the arena hands out next.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn allocate_anywhere(
        &mut self,
        class: &'static Class,
        level: LevelIndex,
        options: &SpawnOptions,
        name: Option<&str>,
        origin: Origin,
    ) -> Result<Slot, SpawnError> {
        let pool = self.pool_for(class);
        let ClassLayout {
            construct,
            first_flags,
            ..
        } = **self.state.classes.layout(pool);
        let open_record =
            self.state
                .open_record(RecordTarget::Nobody, Some(class), Hook::Constructor);
        let Some(slot) =
            self.run_guarded(Some(class), Hook::Constructor, |core| construct(core, pool))
        else {
            return Err(SpawnError::Panicked);
        };
        if slot.index() >= self.state.actors.capacity() {
            self.grow_tables();
        }
        let serial = self.state.actors.take_serial();
        self.state.levels.add_arrival(level, serial, slot);
        let mut record = ActorRecord::new(serial, level, origin);
        record.set_owners(options.owner, options.instigator, self.arena().world());
        record.set(ActorFlags::TRANSIENT, options.transient);
        record.set(first_flags, true);
        self.state.actors.insert(slot, record, &options.transform);
        self.note_actor_change(slot);
        if first_flags.contains(ActorFlags::HAS_LABELS) {
            self.state.actors.give_class_tags(slot);
        }
        if let Some(name) = name {
            self.state.actors.give_name(slot, name);
        }
        if let Some(extras) = &options.extras {
            for tag in &extras.tags {
                self.state.actors.set_authored_tag(slot, tag, true);
            }
        }
        if let Some(open_record) = open_record {
            open_record.name_actor(&self.state.actors.name_of(slot));
        }
        Ok(slot)
    }

    /// The hooks of a spawn up to where a deferred one pauses.
    #[inline(never)]
    pub fn create_actor(
        &mut self,
        slot: Slot,
        values: Callback<'_>,
    ) -> Result<ActorId, SpawnError> {
        self.run_way_in(slot, CREATE, Some(values));
        self.survivor(slot)
    }

    /// The second half of a spawn, now or when the actor is no longer busy.
    pub fn complete_spawn(&mut self, actor: ActorId) -> Result<ActorId, SpawnError> {
        let slot = self.arena().resolve(actor.0).ok_or(SpawnError::Destroyed)?;
        self.note_actor_change(slot);
        if self.is_any_part_busy(slot) {
            self.state
                .actors
                .record_mut(slot)
                .set(ActorFlags::FINISH_WANTED, true);
            self.state.dispatch.set_pending();
        } else {
            self.complete_way_in(slot);
        }
        self.survivor(slot)
    }

    /// The actor's id, or why its spawn has failed if it is ending.
    #[inline]
    pub fn survivor(&self, slot: Slot) -> Result<ActorId, SpawnError> {
        match self.state.actors.record(slot) {
            record if record.end_reason().is_none() => Ok(self.id_of(slot)),
            record if record.has(ActorFlags::PANICKED) => Err(SpawnError::Panicked),
            _ => Err(SpawnError::Destroyed),
        }
    }
}

impl State {
    /// Raises the fault of a `spawn` that returns a null handle.
    #[cold]
    pub(in crate::stage) fn spawn_failed(&mut self, class: &str, error: SpawnError) {
        let class = self.short_class_name(class);
        self.fault(Fault::SpawnFailed { class, error });
    }

    /// Turns the type name from `Spawn::__class_name` into the class's name, or strips its path.
    pub fn short_class_name(&self, class: &str) -> String {
        let known = self.registry.iter().find(|it| it.type_name() == class);
        let path = class.split('<').next().unwrap_or(class);
        let short = &class[path.rfind("::").map_or(0, |at| at + 2)..];
        known.map_or(short, |it| it.name()).to_owned()
    }
}

//! The change from one map to the next.

use super::table::LevelIndex;
use crate::reflect::SubsystemScope;
use crate::stage::actor::ActorFlags;
use crate::stage::class::EndPlayReason;
use crate::stage::diagnostics::Fault;
use crate::stage::{Core, State};
use crate::storage::Slot;

impl Core {
    /// Ends the map, and makes `level`, which is loaded but not committed, the next one. In a
    /// seamless change the actors that asked to be kept move over.
    pub fn change_map(&mut self, level: LevelIndex, seamless: bool) {
        let old: Vec<_> = self
            .state
            .levels
            .all()
            .filter(|&other| other != level)
            .collect();
        self.state.levels.closing = true;
        // The subsystems of a new world have been waiting for its first map, unless they may have
        // put something into the empty one that goes now.
        let is_empty =
            matches!(old[..], [only] if self.state.level(only).actors().next().is_none());
        let levels = &mut self.state.levels;
        let restart = std::mem::replace(&mut levels.has_map, true) || levels.started || !is_empty;
        if seamless {
            self.move_travellers(&old, level);
        }
        self.end_levels(&old, EndPlayReason::LevelTransition);
        if restart {
            self.stop_subsystems(SubsystemScope::World);
        }
        old.into_iter()
            .rev()
            .for_each(|old| self.state.forget_level(old));
        let levels = &mut self.state.levels;
        levels.persistent = level;
        levels.playing = false;
        levels.closing = false;
        self.mark_objects();
        self.collect_pass();
        if restart {
            self.start_subsystems(SubsystemScope::World);
        }
    }

    /// The finished actors of some levels that have called `keep_on_travel`, or are attached below
    /// one that has.
    pub fn travellers(&self, from: &[LevelIndex]) -> Vec<Slot> {
        let travellers = from
            .iter()
            .flat_map(|&level| self.state.level(level).actors())
            .filter(|&slot| {
                let actors = &self.state.actors;
                std::iter::once(slot)
                    .chain(actors.links().ancestors_of(slot))
                    .take_while(|&it| actors.is_finished(it))
                    .any(|it| actors.record(it).has(ActorFlags::KEEP_ON_TRAVEL))
            });
        travellers.collect()
    }

    /// Moves the [`travellers`](Self::travellers) into the level `to`.
    fn move_travellers(&mut self, from: &[LevelIndex], to: LevelIndex) {
        let travellers = self.travellers(from);
        let mut names: Vec<_> = travellers
            .iter()
            .map(|&slot| (slot, self.state.actors.name_of(slot).into_owned()))
            .collect();
        // Travellers from two levels can share a name. `to` does not find one by a generated name
        // until all have arrived, so those go last, when they find the others.
        names.sort_by_key(|&(slot, _)| !self.state.actors.record(slot).has(ActorFlags::NAMED));
        for (slot, name) in names {
            self.state.actors.release_name(slot);
            self.state.make_room_for_name(to, slot, &name);
            self.state.actors.record_mut(slot).set_level(to);
            self.state
                .actors
                .record_mut(slot)
                .set(ActorFlags::TRAVELLED, true);
            if self.state.actors.record(slot).has(ActorFlags::NAMED) {
                self.state.actors.give_name(slot, &name);
            }
        }
        for slot in travellers {
            let parent = self.state.actors.links().parent_of(slot);
            if parent.is_some_and(|it| self.state.actors.level_of(it) != to) {
                self.unlink(slot);
            }
            self.add_to_passes(slot);
        }
        self.state
            .levels
            .transfer_arrivals(from, to, &self.state.actors);
    }
}

impl State {
    /// A traveller keeps its name, so whoever has it in `level` gets a generated one.
    fn make_room_for_name(&mut self, level: LevelIndex, traveller: Slot, name: &str) {
        let Some(other) = self.level(level).find(name) else {
            return;
        };
        self.actors.release_name(other);
        let mut names = (2..).map(|number| format!("{name}.{number}"));
        let renamed = names
            .find(|name| self.level(level).find(name).is_none())
            .unwrap_or_default();
        self.actors.give_name(other, &renamed);
        if self.actors.record(traveller).has(ActorFlags::NAMED) {
            self.fault(Fault::NameClash {
                name: name.to_owned(),
                renamed,
            });
        }
    }
}

//! Levels coming and going, and the change from one map to the next.

use super::levels::Level;
use super::passes::Pass;
use super::record::Flag;
use super::{Core, EndPlayReason, Fault};
use crate::reflect::SubsystemScope;

impl Core {
    /// A level for a load to fill. Its actors stay hidden until [`commit_level`](Self::commit_level).
    pub fn create_level(&mut self) -> u32 {
        let levels = &mut self.state.levels;
        levels.last_rank += 1;
        let level = Level::new(levels.last_rank, Pass::Loading);
        let level = levels.table.insert(level).slot;
        levels.order.insert(levels.last_rank, level);
        level
    }

    pub fn levels(&self) -> impl Iterator<Item = u32> {
        self.state.levels.order.values().copied()
    }

    /// A number by which levels sort as [`levels`](Self::levels) has them.
    pub fn rank_of(&self, level: u32) -> u64 {
        self.state.levels.table[level].rank
    }

    pub fn persistent(&self) -> u32 {
        self.state.levels.persistent
    }

    /// Ends the actors of a level other than the persistent one, and forgets it.
    pub fn remove_level(&mut self, level: u32) {
        self.end_levels(&[level], EndPlayReason::RemovedFromWorld);
        self.forget_level(level);
    }

    fn forget_level(&mut self, level: u32) {
        let rank = self.rank_of(level);
        self.state.levels.order.remove(&rank);
        self.state.levels.table.remove(level);
        self.forget_names_in(level);
    }

    /// Ends the map, and makes `level`, which is loaded but not committed, the next one. In a
    /// seamless change the actors that asked to be kept move over.
    pub fn change_map(&mut self, level: u32, seamless: bool) {
        let old: Vec<_> = self.levels().filter(|&other| other != level).collect();
        self.state.levels.closing = true;
        // The subsystems of a new world have been waiting for its first map, unless they may have
        // put something into the empty one that goes now.
        let is_empty = matches!(old[..], [only] if self.actors_in(only).next().is_none());
        let levels = &mut self.state.levels;
        let restart = std::mem::replace(&mut levels.has_map, true) || levels.started || !is_empty;
        if seamless {
            self.move_travellers(&old, level);
        }
        self.end_levels(&old, EndPlayReason::LevelTransition);
        if restart {
            self.stop_subsystems(SubsystemScope::World);
        }
        old.into_iter().rev().for_each(|old| self.forget_level(old));
        let levels = &mut self.state.levels;
        (levels.persistent, levels.playing, levels.closing) = (level, false, false);
        self.mark_objects();
        self.collect_pass();
        if restart {
            self.start_subsystems(SubsystemScope::World);
        }
    }

    fn move_travellers(&mut self, from: &[u32], to: u32) {
        let travellers = from
            .iter()
            .flat_map(|&level| self.actors_in(level))
            .filter(|&slot| self.record(slot).has(Flag::KeepOnTravel) && self.is_finished(slot));
        let travellers: Vec<_> = travellers.collect();
        let names: Vec<_> = travellers
            .iter()
            .map(|&slot| self.name_of(slot).into_owned())
            .collect();
        for (&slot, name) in travellers.iter().zip(names) {
            self.release_name(slot);
            self.make_room_for_name(to, slot, &name);
            self.record_mut(slot).level = to;
            self.record_mut(slot).set(Flag::Travelled, true);
            if self.record(slot).has(Flag::Named) {
                self.give_name(slot, &name);
            }
            self.enlist(slot);
        }
        self.transfer_arrivals(from, to);
    }

    /// A traveller keeps its name, so whoever has it in `level` gets a generated one.
    fn make_room_for_name(&mut self, level: u32, traveller: u32, name: &str) {
        let Some(other) = self.named_in(level, name) else {
            return;
        };
        self.release_name(other);
        let mut names = (2..).map(|number| format!("{name}.{number}"));
        let renamed = names
            .find(|name| self.named_in(level, name).is_none())
            .unwrap_or_default();
        self.give_name(other, &renamed);
        if self.record(traveller).has(Flag::Named) {
            self.fault(Fault::NameClash {
                name: name.to_owned(),
                renamed,
            });
        }
    }
}

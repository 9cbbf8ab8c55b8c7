//! When subsystems start and stop, and their part in a level's passes.

use super::counts::Case;
use super::value::Progress;
use super::{Model, Verdict};
use crate::log::{Action, Hook, Outcome, Type, Who};

/// What the subsystems have been through during the host's current call.
#[derive(Default)]
pub struct Rounds {
    /// The classes that have been constructed, in order.
    made: Vec<Type>,
    /// The subsystem that is starting, and the hook that it must have next.
    starting: Option<(Who, Hook)>,
    stopped_any: bool,
    /// Whether a change of the map has ended any actor.
    pub ended_actors: bool,
    /// The passes that have begun.
    passes: Vec<Hook>,
    /// Those who have yet to get the last of `passes`.
    awaiting: Vec<Who>,
    has_new_map: bool,
}

impl Model {
    pub fn subsystem_made(&mut self, who: Who) -> Verdict {
        let class = self.values[who].of_type;
        let is_first_start = matches!(self.actions[0].action, Action::Build(_));
        let rounds = &mut self.step.rounds;
        let next = Type::SUBSYSTEMS.get(rounds.made.len() + usize::from(!is_first_start));
        rule!(
            next == Some(&class) && rounds.starting.is_none(),
            "subsystems start one at a time, by after(..) and then by name, so {next:?} is next"
        );
        rule!(
            self.subsystems
                .iter()
                .all(|&it| self.values[it].of_type < class),
            "the old map's subsystems stop before any starts anew"
        );
        rounds.made.push(class);
        rounds.starting = Some((who, Hook::ShouldCreate));
        Ok(())
    }

    pub fn declined(&mut self, who: Who) {
        self.step.rounds.starting = Some((who, Hook::Drop));
        self.cases.push(Case::SubsystemDeclined);
    }

    pub fn subsystem_life(&mut self, who: Who, hook: Hook) -> Verdict {
        if hook == Hook::Stop {
            return self.stop_subsystem(who);
        }
        let starting = self.step.rounds.starting.take();
        rule!(
            starting == Some((who, hook)),
            "should_create decides on initialize, so {starting:?} is next"
        );
        match hook {
            Hook::ShouldCreate => self.step.rounds.starting = Some((who, Hook::Start)),
            _ => self.subsystems.push(who),
        }
        Ok(())
    }

    fn stop_subsystem(&mut self, who: Who) -> Verdict {
        let last = self.subsystems.pop();
        rule!(
            last == Some(who),
            "subsystems stop in reverse, so {last:?} is next"
        );
        let world_ends = self.actions[0].action == Action::ShutDown;
        rule!(
            world_ends || self.values[who].of_type != Type::Account,
            "a subsystem of the game instance outlasts the map"
        );
        let stays = |&it: &Who| !world_ends && self.step.moved.contains(&it);
        rule!(
            self.living.iter().all(stays),
            "subsystems stop after the actors have ended"
        );
        self.values[who].removed = true;
        self.step.rounds.stopped_any = true;
        Ok(())
    }

    pub fn subsystem_dropped(&mut self, who: Who) -> Verdict {
        let declined = self.step.rounds.starting.take() == Some((who, Hook::Drop));
        let value = &mut self.values[who];
        rule!(
            declined || value.removed,
            "deinitialize runs if initialize did"
        );
        (value.removed, value.last_rite) = (true, Some(Hook::Drop));
        Ok(())
    }

    pub fn call_subsystem(&mut self, class: Type) -> Outcome {
        let is_it = |who: Who| self.values[who].of_type == class;
        if self.hooks.iter().any(|&(who, _)| is_it(who)) {
            self.cases.push(Case::SubsystemBusy);
            Outcome::Busy
        } else if self.subsystems.iter().any(|&who| is_it(who)) {
            Outcome::Ok
        } else {
            Outcome::Refused
        }
    }

    pub fn subsystem_pass(&mut self, who: Who, hook: Hook) -> Verdict {
        rule!(
            self.playing && self.hooks.is_empty(),
            "{hook:?} is a pass of a level that begins play"
        );
        let rounds = &mut self.step.rounds;
        if rounds.awaiting.is_empty() {
            rounds.passes.push(hook);
            rounds.awaiting = self.subsystems.iter().rev().copied().collect();
        }
        let next = (rounds.awaiting.pop(), rounds.passes.last());
        rule!(
            next == (Some(who), Some(&hook)),
            "a pass takes the subsystems in their order, so {next:?} is next"
        );
        let map = self.census.as_ref().map(|it| it.map);
        let is_new_map = self.actions[0].action != Action::BeginPlay;
        for &actor in &self.living {
            let value = &mut self.values[actor];
            value.announced |= hook == Hook::ActorsForPlay;
            let due = match hook {
                Hook::BeforeBeginPlay => Progress::Initialized,
                Hook::AfterBeginPlay => Progress::Playing,
                _ => continue,
            };
            let is_of_map = value.loaded && !value.moved && (is_new_map || value.level == map);
            rule!(
                !is_of_map || value.progress == due,
                "in {hook:?} the map's actors are {due:?}, but {actor} is not"
            );
        }
        Ok(())
    }

    pub fn subsystems_saw_new_map(&mut self) -> Verdict {
        let rounds = &mut self.step.rounds;
        rounds.has_new_map = true;
        let restarts = self.has_map || self.playing || rounds.ended_actors;
        let expected = if restarts {
            &Type::SUBSYSTEMS[1..]
        } else {
            &[]
        };
        // The log does not show all that makes a world not empty, such as a level without actors.
        let may_restart = self.is_used;
        rule!(
            rounds.made == expected || (may_restart && rounds.made == Type::SUBSYSTEMS[1..]),
            "with this map {expected:?} start anew"
        );
        self.cases.push(match rounds.made.is_empty() {
            true => Case::SubsystemsKept,
            false => Case::SubsystemsRestarted,
        });
        Ok(())
    }

    /// Checks that the host's call has given the subsystems all that it owes them, and no more.
    pub fn settle_subsystems(&self, action: Action, outcome: Outcome) -> Verdict {
        use Hook::{ActorsForPlay, AfterBeginPlay, BeforeBeginPlay};
        let rounds = &self.step.rounds;
        rule!(
            rounds.starting.is_none() && rounds.awaiting.is_empty(),
            "no subsystem is left out of a start or a pass"
        );
        let is_as_due = match action {
            Action::Build(_) => rounds.made == Type::SUBSYSTEMS,
            Action::ShutDown => rounds.made.is_empty() && self.subsystems.is_empty(),
            _ => rounds.has_new_map || (rounds.made.is_empty() && !rounds.stopped_any),
        };
        rule!(
            is_as_due,
            "subsystems start and stop with their world or map"
        );
        let map_begins = self.playing && (rounds.has_new_map || !self.step.was_playing);
        let of_map = [ActorsForPlay, BeforeBeginPlay, AfterBeginPlay];
        let of_levels = rounds
            .passes
            .strip_prefix(if map_begins { &of_map[..] } else { &[] });
        let of_levels = of_levels.filter(|rest| rest.iter().all(|&it| it == ActorsForPlay));
        let levels = match action {
            Action::AddLevel | Action::DuplicateLevel(_) => match outcome {
                Outcome::Ok => Some(usize::from(self.playing)),
                _ => None,
            },
            // Levels may wait for play, or stream in.
            Action::BeginPlay | Action::Tick(_) => None,
            _ => Some(0),
        };
        rule!(
            of_levels.is_some_and(|rest| levels.is_none_or(|it| it == rest.len())),
            "each level that begins play has its passes once, the map first, but they were {:?}",
            rounds.passes
        );
        Ok(())
    }
}

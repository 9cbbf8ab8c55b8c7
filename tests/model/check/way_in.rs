//! The order of spawning and loading.

use super::value::Progress;
use super::{Model, Verdict};
use crate::log::{Action, Class, Hook, Level, Notice, Who};

impl Model {
    pub fn declared(&mut self, actor: Who, parts: &[Who]) {
        for &part in parts {
            (self.values[part].owner, self.values[part].declared) = (Some(actor), true);
        }
        self.values[actor].parts = parts.to_vec();
        self.last_declared = Some(actor);
        if let Some(open) = self.actions.last_mut() {
            open.made = Some(actor);
            self.values[actor].unfinished = open.action == Action::SpawnDeferred;
            if let Some(tie) = open.tie {
                self.tie(actor, tie, None);
            }
        }
    }

    /// A load constructs an actor's added components right after the actor.
    pub fn blank(&mut self, part: Who) {
        let Some(actor) = self.last_declared else {
            return;
        };
        let value = &mut self.values[actor];
        if !value.adopted && value.last_rite.is_none() && value.parts.last() == Some(&(part - 1)) {
            value.parts.push(part);
            self.values[part].owner = Some(actor);
        }
    }

    pub fn placed(&mut self, actor: Who, level: Level) -> Verdict {
        let value = &mut self.values[actor];
        value.adopted = true;
        if value.level.replace(level).is_none() {
            let spawn = self.actions.last().filter(|it| it.made == Some(actor));
            rule!(
                spawn.and_then(|it| it.level).is_none_or(|it| it == level),
                "{actor} goes into its parent's level"
            );
            if !self.is_marked(actor) {
                self.living.insert(actor);
            }
        } else {
            (value.moved, value.awaits_arrival) = (true, true);
            if self.step.moved.is_empty() {
                self.step.set_out = self.set_out();
            }
            rule!(
                self.step.set_out.contains(&actor),
                "neither {actor} nor an actor above it asked to travel"
            );
            self.step.moved.push(actor);
        }
        Ok(())
    }

    pub fn post_load(&mut self, who: Who) -> Verdict {
        let value = &self.values[who];
        rule!(
            !value.loaded && value.tier == 0 && value.progress == Progress::New,
            "post_load runs once, and first"
        );
        rule!(
            value.parts.iter().all(|&part| self.values[part].loaded),
            "components have post_load before their actor"
        );
        rule!(
            value.duplicated == self.is_copying(),
            "a copy, and nothing else, has post_duplicate before post_load"
        );
        let value = &mut self.values[who];
        (value.loaded, value.adopted, value.progress) = (true, true, Progress::Created);
        Ok(())
    }

    pub fn way_in(&mut self, who: Who, hook: Hook) -> Verdict {
        let early = matches!(hook, Hook::Register | Hook::Created | Hook::Construction);
        rule!(
            early || self.playing,
            "nothing goes past on_construction before the world plays"
        );
        if hook == Hook::Construction {
            self.construct(who)?;
        }
        if hook == Hook::BeginPlay {
            self.values[who].began = Some(self.frame);
        }
        match self.values[who].class {
            Class::Actor => self.actor_in(who, hook),
            _ => self.component_in(who, hook),
        }
    }

    fn actor_in(&mut self, actor: Who, hook: Hook) -> Verdict {
        use Progress::*;
        let (from, to, tier) = match hook {
            Hook::Created => (New, Created, 1),
            Hook::Construction => (Created, Constructed, 1),
            Hook::PreInitialize => (Constructed, PreInitialized, 1),
            Hook::PostInitialize => (PreInitialized, Initialized, 2),
            _ => (Initialized, Playing, 3),
        };
        let value = &self.values[actor];
        rule!(
            value.progress == from,
            "{hook:?} needs {from:?}, not {:?}",
            value.progress
        );
        rule!(
            to == Created || !value.unfinished || value.finishing,
            "{actor} waits for finish_spawning"
        );
        for &part in value.parts.iter().filter(|&&part| self.is_present(part)) {
            rule!(
                self.values[part].tier == tier,
                "{part} is out of step with its actor's {hook:?}"
            );
        }
        let announced = value.loaded || value.notices.contains(&Notice::Spawned);
        rule!(
            to != Playing || announced || self.step.deep,
            "ActorSpawned precedes begin_play"
        );
        rule!(
            to != PreInitialized
                || value.announced
                || !value.loaded
                || value.beside_original
                || self.subsystems.is_empty(),
            "initialize_actors_for_play comes before {actor} is initialized"
        );
        for &other in &self.living {
            let peer = &self.values[other];
            if other == actor || peer.level != value.level || peer.moved || value.moved {
                continue;
            }
            let together = peer.loaded && value.loaded && peer.restored_in == value.restored_in;
            if together {
                let expected = if other < actor { to } else { from };
                rule!(
                    peer.progress == expected,
                    "a level goes through in passes, but {other} is {:?}",
                    peer.progress
                );
            }
            rule!(
                to != Playing
                    || !peer.loaded
                    || peer.beside_original
                    || peer.progress >= Initialized,
                "in begin_play {other} is initialized"
            );
        }
        self.values[actor].progress = to;
        Ok(())
    }

    fn component_in(&mut self, part: Who, hook: Hook) -> Verdict {
        let (tier, needs) = match hook {
            Hook::Register => (1, Progress::New),
            Hook::Initialize => (2, Progress::PreInitialized),
            _ => (3, Progress::Initialized),
        };
        let actor = self.actor_of(part).expect("it is present");
        rule!(
            self.values[part].tier == tier - 1,
            "{part} has {hook:?} once, and in its turn"
        );
        rule!(
            self.values[actor].progress >= needs,
            "{hook:?} needs an actor that is {needs:?}"
        );
        if self.values[part].declared {
            for &earlier in self.values[actor]
                .parts
                .iter()
                .take_while(|&&it| it != part)
            {
                rule!(
                    self.values[earlier].tier == tier,
                    "components go in field order"
                );
            }
        } else if tier == 1 && !self.values[part].loaded {
            self.does_not_double(actor, part)?;
            self.values[actor].parts.push(part);
        }
        (self.values[part].tier, self.values[part].adopted) = (tier, true);
        Ok(())
    }

    pub fn travelled(&mut self, actor: Who) -> Verdict {
        let awaited = std::mem::take(&mut self.values[actor].awaits_arrival);
        rule!(awaited, "post_seamless_travel runs once for a journey");
        Ok(())
    }

    pub fn notice(&mut self, actor: Who, notice: Notice) -> Verdict {
        let value = &mut self.values[actor];
        let to_come = |hook| {
            value
                .exit
                .iter()
                .flatten()
                .any(|&step| step == (actor, hook))
        };
        let is_due = match notice {
            Notice::Spawned => !value.loaded && value.progress >= Progress::Constructed,
            Notice::EndedPlay => value.exit.is_some() && value.began.is_some(),
            Notice::Destroyed => value.exit.is_some() && !to_come(Hook::Destroyed),
        };
        rule!(
            is_due && !value.notices.contains(&notice),
            "{notice:?} comes once, after its hook"
        );
        value.notices.push(notice);
        Ok(())
    }
}

//! The frame, travel, and what holds whenever a call of the host has returned.

use std::mem::take;

use super::frame::{Clock, Phase, Place};
use super::links::Broken;
use super::snapshots::Restore;
use super::subsystems::Rounds;
use super::value::Progress;
use super::{Model, Verdict};
use crate::log::{Action, Census, Level, Millis, Notice, Outcome, Purpose, Reason, Who};

/// What has happened during the host's current call.
#[derive(Default)]
pub struct Step {
    pub phase: Phase,
    /// The pause and dilation with which it began.
    pub clock: Clock,
    /// The dilated length of the frame, if it is a frame of play.
    pub dt: Option<Millis>,
    pub last_tick: Option<(Place, Who)>,
    pub rounds: Rounds,
    /// The save or copy that it takes or brings in.
    pub restore: Option<Restore>,
    pub panics: usize,
    pub was_playing: bool,
    /// Whether hooks have nested so far that work may be queued.
    pub deep: bool,
    pub was_too_deep: bool,
    pub finished_any: bool,
    /// Whether a save has returned a panic as its error.
    pub save_panicked: bool,
    /// The actors that were marked and the components that were removed.
    pub leaving: Vec<Who>,
    pub moved: Vec<Who>,
    /// Those who have to move, as of the moment when the first did.
    pub set_out: Vec<Who>,
    /// How many actors have ended children with them.
    pub generations: usize,
    /// The links that reruns have broken, until they are mended.
    pub broken: Vec<Broken>,
    /// These may have asked too late, when the old map was already going down.
    pub asked_to_travel: Vec<Who>,
    /// Those who had asked to travel when the old map began to go down.
    travellers: Option<Vec<Who>>,
    /// Whether it was a frame of play that no panic cut short.
    pub whole_frame: bool,
}

impl Model {
    pub fn now(&self) -> Millis {
        self.census.as_ref().map_or(0, |census| census.now)
    }

    pub fn start_step(&mut self, action: Action) {
        self.step.was_playing = self.playing;
        self.step.clock = self.clock;
        self.playing |= action == Action::BeginPlay && self.purpose != Purpose::Editor;
        if let Action::Tick(dt) = action {
            self.frame += 1;
            self.step.dt = self.playing.then_some(dt * self.clock.dilation / 100);
        }
    }

    /// Forgets what belonged to the world that has shut down.
    pub fn build(&mut self, purpose: Purpose) {
        *self = Self {
            isolate: self.isolate,
            max_depth: self.max_depth,
            slow_stream_out: self.slow_stream_out,
            has_destroyed: take(&mut self.has_destroyed),
            values: take(&mut self.values),
            frame: self.frame,
            steps: self.steps + 1,
            purpose,
            older_saves: self.saves.len(),
            saves: take(&mut self.saves),
            cases: take(&mut self.cases),
            ..Self::default()
        };
    }

    pub fn note_transition(&mut self) {
        if self.step.travellers.is_none() {
            let travels = |&it: &Who| {
                self.values[it].keeps && self.values[it].progress >= Progress::Constructed
            };
            self.step.travellers = Some(self.living.iter().copied().filter(travels).collect());
        }
    }

    pub fn map_loaded(&mut self, level: Level, seamless: bool) -> Verdict {
        let moved = take(&mut self.step.moved);
        rule!(
            seamless || moved.is_empty(),
            "only seamless travel keeps actors"
        );
        let left = self.step.set_out.iter().find(|it| !moved.contains(it));
        rule!(left.is_none(), "children travel too, but {left:?} has not");
        for actor in self.step.travellers.take().into_iter().flatten() {
            let ended = self.values[actor].mark == Some(Reason::LevelTransition);
            let late = self.step.asked_to_travel.contains(&actor);
            rule!(!seamless || !ended || late, "{actor} asked to travel");
        }
        let old_levels = self.census.iter().flat_map(|it| &it.levels);
        for &old in old_levels.filter(|&&it| it != level) {
            self.level_is_empty(old)?;
        }
        self.subsystems_saw_new_map()?;
        self.has_map = true;
        Ok(())
    }

    fn level_is_empty(&self, level: Level) -> Verdict {
        let left = self
            .living
            .iter()
            .find(|&&it| self.values[it].level == Some(level));
        rule!(left.is_none(), "{left:?} outlives its level");
        Ok(())
    }

    pub fn finish_step(&mut self, action: Action, outcome: Outcome) -> Verdict {
        let unwound = outcome == Outcome::Unwound;
        rule!(
            self.isolate || unwound == (self.step.panics > 0),
            "under Propagate a panic reaches the host"
        );
        rule!(
            self.step.travellers.is_none() && self.step.moved.is_empty(),
            "actors left a map that stays"
        );
        for &who in &self.step.leaving {
            let value = &self.values[who];
            let with_actor =
                value.exit.is_none() && value.owner.is_some_and(|it| self.is_marked(it));
            rule!(
                value.has_left() || with_actor,
                "{who} never finished its way out: {:?}",
                value.exit
            );
            let has = |notice| value.notices.contains(&notice);
            if value.mark.is_some() {
                rule!(
                    has(Notice::EndedPlay) == value.began.is_some(),
                    "EndedPlay of {who} goes with end_play"
                );
                rule!(
                    has(Notice::Destroyed) == (value.mark == Some(Reason::Destroyed)),
                    "ActorDestroyed of {who} goes with destroyed"
                );
            }
        }
        self.settle_mail()?;
        self.settle_subsystems(action, outcome)?;
        self.settle_restore(action, outcome)?;
        self.mend_links();
        self.step.whole_frame = matches!(action, Action::Tick(_)) && !unwound && self.playing;
        match action {
            Action::Collect => self.no_garbage_is_left(),
            Action::RemoveLevel(level) if outcome == Outcome::Ok => self.level_is_empty(level),
            Action::ShutDown => self.all_is_dropped(),
            _ => Ok(()),
        }
    }

    pub fn take_census(&mut self, census: &Census) -> Verdict {
        let mut actors = census.actors.clone();
        actors.sort_unstable();
        rule!(
            actors.iter().eq(&self.living),
            "the handles that resolve are those of {:?}",
            self.living
        );
        let objects: std::collections::BTreeSet<_> = census.objects.iter().copied().collect();
        rule!(
            objects.len() == census.objects.len(),
            "a dead Gc resolves to another object"
        );
        rule!(
            objects.is_superset(&self.reachable()),
            "no reachable object is freed: {:?}",
            self.reachable()
        );
        for &object in &objects {
            rule!(
                self.objects.contains(&object) && self.values[object].last_rite.is_none(),
                "the dead object {object} resolves"
            );
        }
        self.objects = objects;
        // Under Propagate, one panic goes to the host in place of a fault.
        let returned = !self.isolate || self.step.save_panicked;
        let faults = self.step.panics.saturating_sub(usize::from(returned));
        rule!(
            census.panic_faults == faults,
            "no panic is lost: there are {faults} faults to report"
        );
        for &actor in &self.living {
            self.is_up_to_date(actor, census)?;
        }
        self.follow_replaced(census);
        self.portraits_agree(census)?;
        self.end_frame(census.now)?;
        if self.step.whole_frame {
            self.nothing_is_overdue(census.now)?;
        }
        self.steps += 1;
        (self.census, self.step) = (Some(census.clone()), Step::default());
        Ok(())
    }

    fn is_up_to_date(&self, actor: Who, census: &Census) -> Verdict {
        let value = &self.values[actor];
        let is_in = value.level.is_some_and(|it| census.levels.contains(&it));
        if is_in && (!value.unfinished || value.finishing) {
            let due = if self.playing {
                Progress::Playing
            } else {
                Progress::Constructed
            };
            rule!(
                value.progress == due,
                "{actor} is stuck at {:?}",
                value.progress
            );
            rule!(
                value.loaded != value.notices.contains(&Notice::Spawned),
                "{actor} had no ActorSpawned"
            );
            rule!(
                !self.playing || !value.awaits_arrival,
                "{actor} had no post_seamless_travel"
            );
        }
        if self.step.whole_frame {
            let expired = value
                .expires
                .is_some_and(|(due, set)| due <= census.now && set < self.frame);
            rule!(
                !expired || self.step.clock.paused,
                "{actor} outlives its life span"
            );
            rule!(
                value.abandoned.is_none_or(|it| it == self.frame),
                "{actor} outlives its Deferred"
            );
        }
        Ok(())
    }
}

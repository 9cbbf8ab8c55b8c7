//! What each action does to the model, and what it may return.

use super::value::Progress;
use super::{Model, Open, Verdict};
use crate::log::{Action, Outcome, Reason, Who};

fn yes_if(condition: bool) -> Option<Outcome> {
    Some(if condition {
        Outcome::Ok
    } else {
        Outcome::Refused
    })
}

impl Model {
    pub fn start(&mut self, action: Action) {
        if let Action::Build(purpose) = action {
            self.build(purpose);
        }
        if self.actions.is_empty() {
            self.start_step(action);
        }
        self.is_used |= matches!(
            action,
            Action::Spawn
                | Action::SpawnDeferred
                | Action::StreamIn
                | Action::AddLevel
                | Action::DuplicateLevel(_)
        );
        let expected = self.apply(action);
        self.actions.push(Open {
            action,
            expected,
            made: None,
            tie: None,
            level: None,
        });
    }

    fn apply(&mut self, action: Action) -> Option<Outcome> {
        match action {
            Action::Destroy(actor) => {
                let was_alive = !self.is_marked(actor);
                self.mark(actor, Reason::Destroyed);
                return yes_if(was_alive);
            }
            Action::DestroySelf(actor) => self.mark(actor, Reason::Destroyed),
            Action::Probe(actor) => return yes_if(!self.is_marked(actor)),
            Action::Call(actor) | Action::CallComponent(actor) | Action::FinishSpawning(actor)
                if self.is_marked(actor) =>
            {
                return Some(Outcome::Gone);
            }
            Action::Call(actor) => {
                let lends = |&part: &Who| self.values[part].declared && self.is_running(part);
                let busy = self.is_running(actor) || self.values[actor].parts.iter().any(lends);
                return Some(if busy { Outcome::Busy } else { Outcome::Ok });
            }
            Action::CallComponent(actor) => {
                let busy = self.is_running(actor) || self.is_running(self.values[actor].parts[0]);
                return Some(if busy { Outcome::Busy } else { Outcome::Ok });
            }
            Action::FinishSpawning(actor) => {
                self.values[actor].finishing = true;
                self.step.was_too_deep |= self.may_be_too_deep();
            }
            Action::DropDeferred(actor) => self.values[actor].abandoned = Some(self.frame),
            Action::SetLifeSpan(actor, _) if self.saved_life_wins(actor) => {}
            Action::SetLifeSpan(actor, due) => self.values[actor].expires = Some((due, self.frame)),
            Action::KeepOnTravel(actor) if !self.values[actor].keeps => {
                self.values[actor].keeps = true;
                self.step.asked_to_travel.push(actor);
            }
            Action::AddComponent { actor, component } => {
                self.values[component].owner = Some(actor);
                self.values[component].constructed = self.is_constructing(actor);
                self.values[component].added_in_register = self.registering().is_some();
                if self.is_marked(actor) || !self.may_be_too_deep() {
                    return yes_if(!self.is_marked(actor));
                }
            }
            Action::RemoveComponent(part) => {
                let removable = self.is_present(part) && !self.values[part].declared;
                if removable {
                    self.values[part].removed = true;
                    self.step.leaving.push(part);
                }
                return yes_if(removable);
            }
            Action::NewObject(object) => {
                self.values[object].adopted = true;
                self.objects.insert(object);
            }
            Action::Link { from, to } => self.values[from].holds = to,
            Action::Point { from, to } => self.values[from].peer = Some(to),
            Action::Attach(child, tie) => return Some(self.attach(child, tie)),
            Action::Detach(child) => return yes_if(self.detach(child)),
            Action::Move {
                actor,
                to,
                is_relative,
            } => return Some(self.move_actor(actor, to, is_relative)),
            Action::MoveSelf(actor, to) => self.move_in_world(actor, to),
            Action::SetTickEnabled(who, enabled) => self.switch_tick(who, enabled),
            Action::SetPaused(paused) => self.clock.paused = paused,
            Action::SetDilation(percent) => self.clock.dilation = percent,
            Action::CallSubsystem(class) => return Some(self.call_subsystem(class)),
            Action::Save(level) => return self.expect_save(level),
            Action::DuplicateLevel(level) => return self.expect_level_copy(level),
            Action::Duplicate(actor) => return self.expect_copy(actor),
            Action::Root(object) => {
                self.roots.push(object);
                return yes_if(true);
            }
            Action::Unroot(_) => _ = self.roots.pop(),
            Action::StreamOut(level) => _ = self.streaming_out.insert(level),
            _ => return self.apply_to_mail(action).and_then(yes_if),
        }
        None
    }

    pub fn finish(&mut self, outcome: Outcome) -> Verdict {
        let Open {
            action,
            expected,
            made,
            ..
        } = self.actions.pop().expect("the log is balanced");
        match outcome {
            Outcome::Unwound => {
                rule!(
                    !self.isolate && self.step.panics > 0,
                    "only Propagate passes a panic on"
                );
            }
            Outcome::TooDeep => {
                rule!(self.may_be_too_deep(), "{action:?} is not too deep");
            }
            Outcome::Panicked => {
                rule!(self.step.panics > 0, "nothing has panicked");
            }
            _ => {
                rule!(
                    expected.is_none_or(|it| it == outcome),
                    "{action:?} gives {expected:?}"
                );
            }
        }
        match (action, made) {
            // The `Deferred` is lost on the way to the caller.
            (Action::SpawnDeferred, Some(actor)) if outcome == Outcome::Unwound => {
                self.values[actor].abandoned = Some(self.frame);
            }
            (Action::FinishSpawning(actor), _) if outcome == Outcome::TearingDown => {
                self.values[actor].finishing = false;
            }
            (Action::FinishSpawning(actor), _) if outcome == Outcome::TooDeep => {
                self.mark(actor, Reason::Destroyed)
            }
            (Action::FinishSpawning(actor), _)
            | (Action::Spawn | Action::SpawnDeferred, Some(actor)) => {
                self.spawned(action, actor, outcome)?;
            }
            (Action::AddComponent { actor, component }, _)
                if outcome == Outcome::Ok && self.values[component].tier == 0 =>
            {
                self.gave_way_to_listed(actor, component)?
            }
            (Action::AddComponent { actor, component }, _)
                if outcome == Outcome::Ok && self.is_present(component) =>
            {
                let reached = self.values[self.values[actor].parts[0]].tier;
                rule!(
                    self.values[component].tier == reached,
                    "{component} catches up inside the call"
                );
            }
            (Action::Destroy(actor), _) if expected == Some(Outcome::Ok) && !self.step.deep => {
                let waits = self.is_cluster_busy(actor);
                rule!(
                    waits || self.values[actor].has_left(),
                    "{actor} goes out inside the call"
                );
            }
            _ => {}
        }
        if self.actions.is_empty() {
            self.finish_step(action, outcome)?;
        }
        Ok(())
    }

    fn spawned(&self, action: Action, actor: Who, outcome: Outcome) -> Verdict {
        let value = &self.values[actor];
        if outcome == Outcome::Gone {
            rule!(
                self.is_marked(actor),
                "the spawn of {actor} fails only if it is destroyed"
            );
        }
        // Queued work runs before the outermost call returns, and may destroy what that made.
        if outcome != Outcome::Ok || (self.step.deep && self.is_marked(actor)) {
            return Ok(());
        }
        rule!(
            !self.is_marked(actor),
            "a spawn reports that its actor is destroyed"
        );
        let is_in = |level| {
            self.census
                .as_ref()
                .is_some_and(|it| it.levels.contains(&level))
        };
        let least = match action {
            Action::SpawnDeferred => Progress::Created,
            _ if self.is_cluster_busy(actor) => Progress::Created,
            _ if self.step.was_playing && value.level.is_some_and(is_in) => Progress::Playing,
            _ => Progress::Constructed,
        };
        rule!(
            value.progress >= least,
            "{actor} is {least:?} inside the call"
        );
        Ok(())
    }
}

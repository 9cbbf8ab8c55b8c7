//! The mark, its causes, and the hooks that follow it.

use std::collections::VecDeque;

use super::value::Progress;
use super::{Model, Verdict};
use crate::log::{Action, Hook, Reason, Who};

impl Model {
    pub fn mark(&mut self, actor: Who, reason: Reason) {
        if !self.is_marked(actor) {
            self.values[actor].mark = Some(reason);
            self.living.remove(&actor);
            self.step.leaving.push(actor);
        }
    }

    pub fn way_out(&mut self, who: Who, hook: Hook) -> Verdict {
        let actor = self.actor_of(who).ok_or("only what came in goes out")?;
        if hook == Hook::Unregister {
            self.may_leave_for_rerun(who, actor);
        }
        let value = &self.values[who];
        let alone = value.removed && (value.exit.is_some() || !self.is_marked(actor));
        let leaver = if alone { who } else { actor };
        if self.values[leaver].exit.is_none() {
            let exit = if alone {
                self.values[actor].parts.retain(|&part| part != who);
                self.exit_of(&[who], None, Reason::Destroyed)
            } else {
                rule!(
                    !self.is_cluster_busy(actor),
                    "{actor} is busy, and goes out when it returns"
                );
                self.ends_in_its_turn(actor)?;
                let reason = match self.values[actor].mark {
                    Some(reason) => reason,
                    None => self.cause_of_end(actor, hook)?,
                };
                self.mark(actor, reason);
                self.exit_of(&self.values[actor].parts, Some(actor), reason)
            };
            self.values[leaver].exit = Some(exit);
        }
        let next = self.values[leaver]
            .exit
            .as_mut()
            .and_then(VecDeque::pop_front);
        rule!(
            next == Some((who, hook)),
            "hooks pair up in reverse, so the next on the way out is {next:?}"
        );
        Ok(())
    }

    /// The whole way out that answers the way in so far.
    fn exit_of(&self, parts: &[Who], actor: Option<Who>, reason: Reason) -> VecDeque<(Who, Hook)> {
        let each = |tier, hook| {
            let reached = move |part: &&Who| self.values[**part].tier >= tier;
            parts
                .iter()
                .rev()
                .filter(reached)
                .map(move |&part| (part, hook))
        };
        let played = actor.filter(|&actor| self.values[actor].began.is_some());
        let destroyed = actor.filter(|_| reason == Reason::Destroyed);
        (played
            .map(|actor| (actor, Hook::EndPlay(reason)))
            .into_iter())
        .chain(each(3, Hook::EndPlay(reason)))
        .chain(each(2, Hook::Uninitialize))
        .chain(destroyed.map(|actor| (actor, Hook::Destroyed)))
        .chain(each(1, Hook::Unregister))
        .collect()
    }

    /// Whether a `finish_spawning` that was too deep may have destroyed the actor.
    pub fn may_have_failed_to_finish(&self, actor: Who) -> bool {
        let value = &self.values[actor];
        value.finishing && value.progress < Progress::Constructed && self.step.was_too_deep
    }

    /// Finds what allows the end of an actor that nobody destroyed, from its first hook out.
    fn cause_of_end(&mut self, actor: Who, hook: Hook) -> Result<Reason, String> {
        if self.may_have_failed_to_finish(actor) {
            return Ok(Reason::Destroyed);
        }
        rule!(self.hooks.is_empty(), "nothing has marked {actor}");
        if self.leaves_for_rerun(actor) {
            return Ok(Reason::RemovedFromWorld);
        }
        let value = &self.values[actor];
        let level = value.level.ok_or("it never came in")?;
        let (host, now) = (self.actions[0].action, self.time_after_step());
        // An actor that never began play tells its reason only by having `destroyed` or not.
        let told = match hook {
            Hook::EndPlay(reason) => Some(reason),
            _ if self.has_destroyed.contains(&actor) => Some(Reason::Destroyed),
            _ => None,
        };
        let is_in = self
            .census
            .as_ref()
            .is_some_and(|it| it.levels.contains(&level));
        let may_be_half_out = self.slow_stream_out && self.streaming_out.contains(&level) && !is_in;
        let reason = match host {
            Action::ShutDown if value.abandoned.is_some() && told == Some(Reason::Destroyed) => {
                Reason::Destroyed
            }
            // The rest of a level that is half out goes first, and for its own reason.
            Action::ShutDown | Action::LoadMap if may_be_half_out && told.is_none() => {
                return Ok(Reason::RemovedFromWorld);
            }
            Action::ShutDown | Action::LoadMap
                if may_be_half_out && told == Some(Reason::RemovedFromWorld) =>
            {
                Reason::RemovedFromWorld
            }
            Action::ShutDown => Reason::Quit,
            Action::LoadMap => Reason::LevelTransition,
            Action::RemoveLevel(removed) if removed == level => Reason::RemovedFromWorld,
            Action::Tick(_) => match told {
                Some(Reason::Destroyed) => {
                    let expired =
                        value.expires.is_some_and(|(due, _)| due <= now) && !self.step.clock.paused;
                    rule!(
                        expired || value.abandoned.is_some(),
                        "nothing has destroyed {actor}"
                    );
                    Reason::Destroyed
                }
                Some(Reason::RemovedFromWorld) => {
                    rule!(
                        self.streaming_out.contains(&level) || !is_in,
                        "the level of {actor} stays"
                    );
                    Reason::RemovedFromWorld
                }
                Some(_) => Reason::LevelTransition,
                // Both causes give the same hooks, and a level that is not in may fail to load.
                None if self.streaming_out.contains(&level) || !is_in => {
                    return Ok(Reason::RemovedFromWorld);
                }
                None => Reason::LevelTransition,
            },
            _ => return Err(format!("nothing has marked {actor}")),
        };
        for &newer in self.living.range(actor + 1..) {
            let goes_along = match reason {
                Reason::Destroyed => false,
                Reason::RemovedFromWorld => self.values[newer].level == Some(level),
                Reason::LevelTransition => {
                    !self.values[newer].keeps && !self.step.moved.contains(&newer)
                }
                Reason::Quit => true,
            };
            rule!(
                !goes_along,
                "levels go down newest first, but {newer} is still there"
            );
        }
        if reason == Reason::LevelTransition {
            self.note_transition();
            self.step.rounds.ended_actors = true;
        }
        Ok(reason)
    }
}

//! Messages, events, timers and deferred closures: each arrives once, in order, or ends with its
//! recipient.

use std::collections::{BTreeMap, VecDeque};

use super::counts::Case;
use super::frame::Phase;
use super::{Model, Verdict};
use crate::log::{Action, Class, Millis, Who};

#[derive(Default)]
pub struct Mail {
    /// Recipient and message, in order of sending.
    messages: Vec<(Who, Who)>,
    /// Listener and emitter, in order of subscription.
    subscriptions: BTreeMap<Who, (Who, Option<Who>)>,
    deliveries: Vec<Delivery>,
    timers: BTreeMap<Who, Timer>,
    /// Each closure, with the frame in which it was given.
    deferred: VecDeque<(Who, u64)>,
}

struct Delivery {
    listener: Who,
    subscription: Who,
    event: Who,
    /// Whether nothing could make it wait when the event was emitted.
    prompt: bool,
}

struct Timer {
    on: Who,
    due: Millis,
    period: Option<Millis>,
    frame: u64,
    set_by_timer: bool,
}

impl Model {
    /// Returns whether the action succeeds, where the rules tell.
    pub fn apply_to_mail(&mut self, action: Action) -> Option<bool> {
        match action {
            Action::Send { to, message } => self.mail.messages.push((to, message)),
            Action::Defer(closure) => {
                self.values[closure].deferred_by = self.rerunnable_constructions();
                self.mail.deferred.push_back((closure, self.frame));
            }
            Action::Emit { from, event } => self.emit(from, event),
            Action::Subscribe {
                listener,
                subscription,
                to,
            } => {
                let accepted = self.is_present(listener) && to.is_none_or(|it| self.is_present(it));
                if accepted {
                    self.mail.subscriptions.insert(subscription, (listener, to));
                }
                return Some(accepted);
            }
            Action::Unsubscribe(subscription) => {
                return match self.mail.subscriptions.remove(&subscription) {
                    // It ends at some point of its emitter's way out.
                    Some((_, Some(emitter))) if self.is_marked(emitter) => None,
                    known => Some(known.is_some_and(|(listener, _)| self.is_present(listener))),
                };
            }
            Action::SetTimer {
                on,
                timer,
                due,
                period,
            } => {
                let (frame, set_by_timer) = (self.frame, self.step.phase == Phase::Timers);
                self.mail.timers.insert(
                    timer,
                    Timer {
                        on,
                        due,
                        period,
                        frame,
                        set_by_timer,
                    },
                );
                return Some(self.is_present(on));
            }
            Action::ClearTimer(timer) => {
                let known = self.mail.timers.remove(&timer);
                return Some(known.is_some_and(|timer| self.is_present(timer.on)));
            }
            _ => {}
        }
        None
    }

    fn emit(&mut self, from: Option<Who>, event: Who) {
        let mut deliveries = Vec::new();
        for (&subscription, &(listener, to)) in &self.mail.subscriptions {
            if self.is_present(listener) && (to.is_none() || to == from) {
                let waits = self
                    .actor_of(listener)
                    .is_some_and(|it| self.is_cluster_busy(it))
                    || self.is_running(listener)
                    || self.mail.messages.iter().any(|&(to, _)| to == listener)
                    || self
                        .mail
                        .deliveries
                        .iter()
                        .any(|it| it.listener == listener);
                let prompt = !waits && !self.step.deep;
                deliveries.push(Delivery {
                    listener,
                    subscription,
                    event,
                    prompt,
                });
            }
        }
        self.mail.deliveries.extend(deliveries);
    }

    pub fn message(&mut self, actor: Who, message: Who) -> Verdict {
        let first = self.mail.messages.iter().position(|&(to, _)| to == actor);
        let first = first.map(|at| self.mail.messages.remove(at).1);
        rule!(
            first == Some(message),
            "messages arrive first in, first out, so {first:?} is next"
        );
        Ok(())
    }

    pub fn heard(&mut self, who: Who, subscription: Who, event: Who) -> Verdict {
        let is_it =
            |it: &Delivery| (it.listener, it.subscription, it.event) == (who, subscription, event);
        let at = self.mail.deliveries.iter().position(is_it);
        let at = at.ok_or("an event reaches those who listened when it was emitted, once each")?;
        let prompt = self.mail.deliveries.remove(at).prompt;
        let is_passed_over =
            |it: &Delivery| it.event == event && it.prompt && self.is_present(it.listener);
        rule!(
            !prompt || !self.mail.deliveries[..at].iter().any(is_passed_over),
            "recipients are served in order of subscription"
        );
        Ok(())
    }

    pub fn timer(&mut self, who: Who, id: Who, now: Millis) -> Verdict {
        self.enter_phase(Phase::Timers)?;
        rule!(!self.step.clock.paused, "pausing stops timers");
        rule!(
            now == self.time_after_step(),
            "a timer sees the frame's time"
        );
        if self.values[who].class == Class::Subsystem {
            self.cases.push(Case::SubsystemTimer);
        }
        let set = self
            .mail
            .timers
            .iter()
            .filter(|(_, it)| self.is_present(it.on));
        let first = set.map(|(&id, it)| (it.due, id)).min();
        rule!(
            first.is_some_and(|(due, first)| first == id && due <= now),
            "timers fire when due and in order, so {first:?} is next"
        );
        let mut timer = self.mail.timers.remove(&id).expect("it is the first");
        rule!(timer.on == who, "a timer fires on whoever set it");
        rule!(
            !timer.set_by_timer || timer.frame < self.frame,
            "a timer set by a timer waits for the next frame"
        );
        if let Some(period) = timer.period {
            timer.due += period;
            self.mail.timers.insert(id, timer);
        }
        Ok(())
    }

    pub fn deferred(&mut self, closure: Who) -> Verdict {
        rule!(
            self.hooks.is_empty() && self.step.phase == Phase::Start,
            "deferred closures start the frame"
        );
        let first = self.mail.deferred.pop_front().map(|(first, _)| first);
        rule!(
            first == Some(closure),
            "deferred closures run in order, so {first:?} is next"
        );
        Ok(())
    }

    /// A closure that is dropped unrun stays due, unless its construction's actor is gone.
    pub fn closure_dropped(&mut self, closure: Who) {
        let makers = &self.values[closure].deferred_by;
        if makers.iter().any(|&it| self.is_marked(it)) {
            self.mail.deferred.retain(|&(it, _)| it != closure);
        }
    }

    /// Nothing is left waiting once the host's call has returned.
    pub fn settle_mail(&mut self) -> Verdict {
        for (to, message) in std::mem::take(&mut self.mail.messages) {
            rule!(!self.is_present(to), "{to} never got message {message}");
        }
        for Delivery {
            listener, event, ..
        } in std::mem::take(&mut self.mail.deliveries)
        {
            rule!(
                !self.is_present(listener),
                "{listener} never heard event {event}"
            );
        }
        Ok(())
    }

    pub fn nothing_is_overdue(&self, now: Millis) -> Verdict {
        for (id, timer) in &self.mail.timers {
            let overdue = timer.due <= now && timer.frame < self.frame && !self.step.clock.paused;
            rule!(!overdue || !self.is_present(timer.on), "timer {id} was due");
        }
        for &(closure, frame) in &self.mail.deferred {
            rule!(frame == self.frame, "deferred closure {closure} never ran");
        }
        Ok(())
    }
}

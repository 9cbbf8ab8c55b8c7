//! Firing the timers that are due.

use std::cmp::Reverse;

use super::timers::{TimerAction, TimerIndex};
use crate::reflect::Class;
use crate::stage::Core;
use crate::stage::class::{EndPlayReason, Hook};
use crate::stage::diagnostics::Fault;
use crate::stage::dispatch::Participant;
use crate::stage::tick::Frame;

impl Core {
    /// Fires what is due, in order of due time and then of setting.
    pub fn fire_timers(&mut self, frame: Frame) {
        let now = self.state.clock.now();
        let serial_limit = self.state.timers.next_serial;
        while !frame.is_paused()
            && !self.state.dispatch.is_interrupted()
            && let Some(index) = self.state.timers.pop_due(now, serial_limit)
        {
            if self.state.timers.entries[index].period.is_some() {
                self.fire_looping(index);
                continue;
            }
            let callee = self.state.timers.entries[index].callee;
            match (self.state.timers.remove(index), callee.participant) {
                (Some(TimerAction::Run(Some(mut handler))), _) => {
                    _ = self.enter_with(callee, Hook::Timer, &mut *handler);
                    self.discard(handler);
                    self.run_waiting_work(callee.participant);
                }
                (Some(TimerAction::EndLifeSpan), Participant::Actor(actor)) => {
                    self.end_actor(actor, EndPlayReason::Destroyed);
                }
                _ => {}
            }
        }
    }

    /// Queues a looping timer's next firing, and then runs its handler.
    fn fire_looping(&mut self, index: TimerIndex) {
        let now = self.state.clock.now();
        let frame = self.state.clock.frame_number();
        let timers = &mut self.state.timers;
        let key = timers.entries.key(index);
        let entry = &mut timers.entries[index];
        let (Some(period), TimerAction::Run(handler)) = (entry.period, &mut entry.action) else {
            return;
        };
        let (callee, Some(mut handler)) = (entry.callee, handler.take()) else {
            return;
        };
        entry.fired = (
            frame,
            if entry.fired.0 == frame {
                entry.fired.1 + 1
            } else {
                1
            },
        );
        let at_limit = entry.fired.1 >= self.state.limits.timer_catch_up;
        let skipped = if at_limit {
            (now - entry.due) / period
        } else {
            0
        };
        entry.due = entry
            .due
            .saturating_add(skipped * period)
            .saturating_add(period);
        timers.queue.push(Reverse((entry.due, entry.serial, index)));

        _ = self.enter_with(callee, Hook::Timer, &mut *handler);
        match self.state.timers.entries.get_mut(key) {
            Some(entry) => {
                entry.action = TimerAction::Run(Some(handler));
                if skipped > 0 {
                    let class = self.state.class_of_callee(callee).map(Class::name);
                    let actor = self.state.actor_name_of(callee);
                    self.state.fault(Fault::TimerFellBehind {
                        class,
                        actor,
                        skipped,
                    });
                }
            }
            None => self.discard(handler),
        }
        self.run_waiting_work(callee.participant);
    }
}

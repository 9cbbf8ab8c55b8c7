//! The order of a frame, who ticks in it and with what `dt`, and how game time moves.

use super::counts::Case;
use super::{Model, Verdict};
use crate::log::{Action, Class, Millis, Type, Who};

#[derive(Clone, Copy, Debug, Default, PartialEq, PartialOrd)]
pub enum Phase {
    #[default]
    Start,
    PrePhysics,
    DuringPhysics,
    PostPhysics,
    Timers,
    Subsystems,
    PostUpdateWork,
}

/// A class's place in the frame: its phase, and its turn in that.
pub type Place = (Phase, usize);

#[derive(Clone, Copy)]
pub struct Clock {
    pub paused: bool,
    /// In percent.
    pub dilation: u64,
}

impl Default for Clock {
    fn default() -> Self {
        Self {
            paused: false,
            dilation: 100,
        }
    }
}

fn interval(of_type: Type) -> Option<Millis> {
    match of_type {
        Type::Valve => Some(500),
        Type::Gauge => Some(375),
        _ => None,
    }
}

fn ticks_when_paused(of_type: Type) -> bool {
    matches!(of_type, Type::Beacon | Type::Sensor | Type::Account)
}

impl Model {
    /// The game time once the host's current call has moved the clock.
    pub fn time_after_step(&self) -> Millis {
        let passed = self.step.dt.filter(|_| !self.step.clock.paused);
        self.now() + passed.unwrap_or(0)
    }

    pub fn enter_phase(&mut self, phase: Phase) -> Verdict {
        let in_frame =
            matches!(self.actions[..], [ref only] if matches!(only.action, Action::Tick(_)));
        rule!(
            in_frame && self.playing && self.step.phase <= phase,
            "{phase:?} has its place in a frame, which is not after {:?}",
            self.step.phase
        );
        rule!(
            self.isolate || self.step.panics == 0,
            "a panic skips the frame's remaining ticks and timers"
        );
        self.step.phase = phase;
        Ok(())
    }

    pub fn switch_tick(&mut self, who: Who, enabled: bool) {
        let value = &mut self.values[who];
        if value.tick_is_off == enabled {
            (value.tick_is_off, value.switched) = (!enabled, Some(self.frame));
        }
    }

    fn place_of(&self, who: Who) -> Place {
        let value = &self.values[who];
        let of_actor = || self.place_of(value.owner.expect("a component that ticks has an actor"));
        match value.of_type {
            Type::Rig => (Phase::PrePhysics, 0),
            Type::Lamp => (Phase::PrePhysics, 1),
            Type::Valve => (Phase::PrePhysics, 2),
            Type::Gauge => (Phase::DuringPhysics, 0),
            Type::Anchor => (Phase::PostPhysics, 0),
            Type::Beacon => (Phase::PostUpdateWork, 0),
            Type::Part => of_actor(),
            Type::Sensor => (of_actor().0, usize::MAX),
            subsystem => (Phase::Subsystems, subsystem as usize),
        }
    }

    pub fn tick(&mut self, who: Who, dt: Millis) -> Verdict {
        let place = self.place_of(who);
        self.enter_phase(place.0)?;
        self.is_next_to_tick(who, place)?;
        let value = &self.values[who];
        let Clock { paused, dilation } = self.step.clock;
        rule!(
            value.class == Class::Subsystem || value.began.is_some_and(|it| it < self.frame),
            "{who} ticks from the frame after begin_play"
        );
        rule!(value.ticked < self.frame, "{who} ticks once in a frame");
        rule!(!value.tick_is_off, "the tick of {who} is switched off");
        rule!(
            !paused || ticks_when_paused(value.of_type),
            "pausing stops the tick of {who}"
        );
        let frame = self.step.dt.expect("it is a frame of play");
        let (least, most) = (value.waited.0 + frame, value.waited.1 + frame);
        rule!(
            (least..=most).contains(&dt),
            "the dt of {who} is the dilated time that it has waited, {least} to {most}"
        );
        rule!(
            interval(value.of_type).is_none_or(|it| dt >= it),
            "{who} waits for its interval"
        );
        let cases = [
            (Case::TickDuringPhysics, place.0 == Phase::DuringPhysics),
            (Case::TickPostPhysics, place.0 == Phase::PostPhysics),
            (Case::TickPostUpdateWork, place.0 == Phase::PostUpdateWork),
            (Case::SubsystemTick, place.0 == Phase::Subsystems),
            (Case::TickAfterInterval, dt > frame),
            (Case::TickWhilePaused, paused),
            (Case::TickDilated, dilation != 100 && dt > 0),
        ];
        let arisen = cases.into_iter().filter(|it| it.1);
        self.cases.extend(arisen.map(|it| it.0));
        let value = &mut self.values[who];
        (value.ticked, value.waited) = (self.frame, (0, 0));
        Ok(())
    }

    fn is_next_to_tick(&mut self, who: Who, place: Place) -> Verdict {
        let Some((last_place, last)) = self.step.last_tick.replace((place, who)) else {
            return Ok(());
        };
        rule!(
            last_place <= place,
            "classes tick in the order of tick_after and then of name, so {who} precedes {last}"
        );
        let value = &self.values[who];
        if value.of_type == Type::Lamp && last_place == (Phase::PrePhysics, 0) {
            self.cases.push(Case::TickAfter);
        }
        let follows = value.class == Class::Actor || value.of_type == Type::Part;
        if let Some(actor) = self.actor_of(who).filter(|_| follows) {
            let turn = |who| self.values[actor].parts.iter().position(|&it| it == who);
            let goes_on = self.actor_of(last) == Some(actor) && last_place == place;
            let has_ticked =
                |&it: &Who| self.values[it].ticked == self.frame && self.place_of(it) == place;
            let starts = !self.values[actor]
                .parts
                .iter()
                .chain([&actor])
                .any(has_ticked);
            rule!(
                if goes_on {
                    turn(last) < turn(who)
                } else {
                    starts
                },
                "components tick right after their actor, in order"
            );
        }
        Ok(())
    }

    /// Checks the clock, and accounts for everybody who has not ticked.
    pub fn end_frame(&mut self, now: Millis) -> Verdict {
        rule!(
            now == self.time_after_step(),
            "game time moves by the dilated dt of each frame that is not paused, so it is {}",
            self.time_after_step()
        );
        let Some(dt) = self.step.dt else {
            return Ok(());
        };
        let parts = self.living.iter().flat_map(|&it| &self.values[it].parts);
        let mut due: Vec<Who> = parts.chain(&self.living).copied().collect();
        due.retain(|&it| self.values[it].began.is_some_and(|it| it < self.frame));
        due.extend(&self.subsystems);
        for who in due {
            let value = &mut self.values[who];
            // A switch in the middle of the frame may have come before its turn or after.
            let switched = value.switched == Some(self.frame);
            let is_sure = self.step.whole_frame && !switched;
            if value.ticked == self.frame {
                continue;
            } else if self.step.clock.paused && !ticks_when_paused(value.of_type) {
                self.cases.push(Case::TickStoppedByPause);
            } else if value.tick_is_off && !switched {
                self.cases.push(Case::TickSwitchedOff);
            } else if let Some(interval) = interval(value.of_type) {
                value.waited.0 += if is_sure { dt } else { 0 };
                value.waited.1 += dt;
                rule!(value.waited.0 < interval, "{who} has waited its interval");
            } else {
                rule!(!is_sure, "{who} missed its tick");
            }
        }
        Ok(())
    }
}

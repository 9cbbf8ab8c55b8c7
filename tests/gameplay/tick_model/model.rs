//! The frame as the manual describes it: one plain list of parts, each looked at by itself.

use std::collections::HashMap;

use fastrand::Rng;
use lifecycle_core::prelude::TickGroup::{PostPhysics, PrePhysics};
use lifecycle_core::prelude::*;

use super::classes::{ACTORS, COMPONENTS, Options};
use super::{Action, Class, Serial};

/// An actor or a component.
struct Part {
    class: Class,
    actor: Serial,
    /// For an actor, the declared components and then the added ones.
    components: Vec<Serial>,
    is_added: bool,
    is_alive: bool,
    is_enabled: bool,
    first_frame: u32,
    waited: f32,
}

/// What a frame is given, and what must come of it.
#[derive(Default)]
pub struct Expected {
    pub dt: f32,
    pub script: HashMap<Serial, Action>,
    pub ticks: Vec<(Serial, f32)>,
    pub panics: usize,
}

pub struct Model {
    rng: Rng,
    policy: PanicPolicy,
    /// One tick in this many does something.
    calm: u32,
    /// By serial.
    parts: Vec<Part>,
    /// The actor classes, in order of first spawn.
    used: Vec<usize>,
    frame: u32,
    paused: bool,
    dilation: f32,
}

fn options(class: Class) -> Options {
    match class {
        Class::Actor(class) => ACTORS[class].options,
        Class::Component(class) => COMPONENTS[class].options,
    }
}

impl Model {
    pub fn new(seed: u64, policy: PanicPolicy) -> Self {
        let mut rng = Rng::with_seed(seed);
        Self {
            calm: [3, 20, 200][rng.usize(..3)],
            rng,
            policy,
            parts: Vec::new(),
            used: Vec::new(),
            frame: 0,
            paused: false,
            dilation: 1.0,
        }
    }

    /// Picks and applies what the host does before the next frame.
    pub fn between_frames(&mut self) -> Vec<Action> {
        let mut actions = Vec::new();
        if self.frame == 0 {
            // Some games have a crowd of one small class, which fills whole blocks of storage.
            let crowd = Action::Spawn(self.rng.usize(..8));
            actions = vec![crowd; [0, 0, 70, 200][self.rng.usize(..4)]];
            actions.extend((0..8).map(|_| Action::Spawn(self.rng.usize(..ACTORS.len()))));
            actions.iter().for_each(|&action| self.apply(action, None));
        }
        for _ in 0..self.rng.usize(..4) {
            if let Some(action) = self.pick(None) {
                self.apply(action, None);
                actions.push(action);
            }
        }
        actions
    }

    /// Plays a frame. `stored` has the actors of each class, in the order in which they tick.
    pub fn frame(&mut self, stored: &[Vec<Serial>]) -> Expected {
        self.frame += 1;
        let mut expected = Expected {
            dt: f32::from(self.rng.u8(..4)) / 8.0,
            ..Expected::default()
        };
        let (dt, paused) = (expected.dt * self.dilation, self.paused);
        for serial in self.order(stored) {
            let Some(dt) = self.due(serial, dt, paused) else {
                continue;
            };
            expected.ticks.push((serial, dt));
            if self.rng.u32(..self.calm) == 0
                && let Some(action) = self.pick(Some(serial))
            {
                expected.script.insert(serial, action);
                self.apply(action, Some(serial));
                expected.panics += usize::from(matches!(action, Action::Panic));
            }
            if expected.panics > 0 && self.policy == PanicPolicy::Propagate {
                break;
            }
        }
        expected
    }

    fn due(&mut self, serial: Serial, dt: f32, paused: bool) -> Option<f32> {
        let is_present = self.is_present(serial);
        let part = &mut self.parts[serial];
        let options = options(part.class);
        let ticks = options.ticks && is_present && part.is_enabled;
        if !ticks || self.frame < part.first_frame || paused && !options.when_paused {
            return None;
        }
        part.waited += dt;
        (part.waited >= options.interval.unwrap_or(0.0)).then(|| std::mem::take(&mut part.waited))
    }

    fn is_present(&self, serial: Serial) -> bool {
        let part = &self.parts[serial];
        part.is_alive && self.parts[part.actor].is_alive
    }

    fn group_of(&self, serial: Serial) -> TickGroup {
        let part = &self.parts[serial];
        let actors = options(self.parts[part.actor].class).group;
        options(part.class).group.or(actors).unwrap_or(PrePhysics)
    }

    fn follows_its_actor(&self, serial: Serial) -> bool {
        let part = &self.parts[serial];
        self.group_of(serial) == self.group_of(part.actor) && !options(part.class).has_after
    }

    /// Every part that exists at the start of a frame, in the order of their turns.
    fn order(&self, stored: &[Vec<Serial>]) -> Vec<Serial> {
        let actors = (0..ACTORS.len()).map(Class::Actor);
        let components = (0..COMPONENTS.len()).map(Class::Component);
        let mut classes: Vec<_> = actors.chain(components).collect();
        classes.sort_by_key(|&class| (options(class).has_after, options(class).name));

        let (mut declared, mut added) = (Vec::new(), Vec::new());
        for &actor in self.used.iter().flat_map(|&class| &stored[class]) {
            for &serial in &self.parts[actor].components {
                match (self.follows_its_actor(serial), self.parts[serial].is_added) {
                    (true, _) => {}
                    (false, false) => declared.push(serial),
                    (false, true) => added.push(serial),
                }
            }
        }
        added.sort_unstable();
        let apart = [declared, added].concat();

        let mut order = Vec::new();
        for class in classes {
            let Class::Actor(index) = class else {
                order.extend(apart.iter().filter(|&&it| self.parts[it].class == class));
                continue;
            };
            for &actor in &stored[index] {
                let components = self.parts[actor].components.iter();
                order.push(actor);
                order.extend(components.filter(|&&it| self.follows_its_actor(it)));
            }
        }
        order.sort_by_key(|&serial| self.group_of(serial) == PostPhysics);
        order
    }

    /// Something that the tick of `by`, or else the host, can do now.
    fn pick(&mut self, by: Option<Serial>) -> Option<Action> {
        let own = by.map(|by| self.parts[by].actor);
        // Its own actor and its neighbours are where a loop that is running is most at risk.
        let near = by.filter(|_| self.rng.bool());
        let range = near.map_or(0..self.parts.len(), |by| {
            by.saturating_sub(4)..self.parts.len().min(by + 8)
        });
        let target = Some(self.rng.usize(range)).filter(|&it| self.is_present(it))?;
        let Part { actor, class, .. } = self.parts[target];
        Some(match self.rng.u32(..32) {
            0..3 => Action::Spawn(self.rng.usize(..ACTORS.len())),
            3..6 => Action::Destroy(actor),
            6..14 => {
                let class = self.rng.usize(..COMPONENTS.len());
                Action::Add { actor, class }
            }
            14..18 => {
                let components = self.parts[actor].components.iter().copied();
                let added = components.filter(|&it| self.parts[it].is_added && self.is_present(it));
                Action::Remove(self.rng.choice(added.collect::<Vec<_>>())?)
            }
            18..20 => by.map(|_| Action::SwitchOffOwnTick)?,
            // The parts of its own actor may be busy.
            20..28 if own != Some(actor) => {
                let on = self.rng.u8(..3) > 0 && !self.parts[target].is_enabled;
                Action::Switch { actor, class, on }
            }
            28 => Action::SetPaused(!self.paused),
            29 => Action::SetPaused(false),
            30 => Action::SetDilation([0.5, 1.0, 2.0][self.rng.usize(..3)]),
            31 => by.map(|_| Action::Panic)?,
            _ => return None,
        })
    }

    fn apply(&mut self, action: Action, by: Option<Serial>) {
        match action {
            Action::Spawn(class) => {
                let fields = ACTORS[class].fields;
                let first = self.parts.len();
                let actor = first + fields.iter().map(|&(_, count)| count).sum::<usize>();
                for &(component, count) in fields {
                    (0..count).for_each(|_| self.push(Class::Component(component), actor, false));
                }
                self.push(Class::Actor(class), actor, false);
                self.parts[actor].components.extend(first..actor);
                if !self.used.contains(&class) {
                    self.used.push(class);
                }
            }
            Action::Add { actor, class } => {
                let serial = self.parts.len();
                self.push(Class::Component(class), actor, true);
                self.parts[actor].components.push(serial);
            }
            Action::Destroy(part) | Action::Remove(part) => self.parts[part].is_alive = false,
            Action::SwitchOffOwnTick => self.parts[by.unwrap()].is_enabled = false,
            Action::Switch { actor, class, on } => {
                let mut parts = self.parts[actor].components.iter().copied().chain([actor]);
                let first = parts.find(|&it| self.parts[it].class == class && self.is_present(it));
                self.parts[first.unwrap()].is_enabled = on;
            }
            Action::SetPaused(paused) => self.paused = paused,
            Action::SetDilation(factor) => self.dilation = factor,
            Action::Panic if self.policy == PanicPolicy::Isolate => {
                let actor = self.parts[by.unwrap()].actor;
                self.parts[actor].is_alive = false;
            }
            Action::Panic => {}
        }
    }

    fn push(&mut self, class: Class, actor: Serial, is_added: bool) {
        self.parts.push(Part {
            class,
            actor,
            components: Vec::new(),
            is_added,
            is_alive: true,
            is_enabled: true,
            first_frame: self.frame + 1,
            waited: 0.0,
        });
    }
}

//! What the host sees of a world between two of its steps.

use lifecycle_core::prelude::*;

use super::classes::{Anchor, Beacon, Gauge, Lamp, Node, Part, Puppet, Rig, Sensor, Valve};
use super::links::look_at_all;
use super::shared::millis;
use super::state::{State, log, state};
use crate::log::{Census, Entry, Portrait, Who};

pub fn panic_faults(faults: Vec<Fault>) -> usize {
    let mut count = 0;
    for fault in faults {
        match &fault {
            Fault::Panicked { message, .. } if message.contains("not text") => count += 1,
            Fault::Panicked { .. }
            | Fault::Runaway { .. }
            | Fault::NeverReady { .. }
            | Fault::TraceFailed { .. } => {
                log(Entry::Wrong(fault.to_string()));
            }
            _ => {}
        }
    }
    count
}

pub fn place_all(stage: &Stage) {
    for (who, id) in state(|it| it.targets.clone()) {
        if let Ok(info) = stage.info(id) {
            state(|it| it.place(who, info));
        }
    }
}

/// Tries every handle that the program has ever had in this world, and reads every reference.
pub fn take_census(world: &mut World) {
    place_all(world);
    let panic_faults = panic_faults(world.take_faults());
    let census = state(|it| {
        let mut dead = 0;
        it.targets.reverse();
        it.targets.retain(|&(_, id)| {
            dead += usize::from(!world.is_alive(id));
            world.is_alive(id) || dead <= 2
        });
        it.targets.reverse();
        let map = it.level(world.persistent_level());
        world.levels().for_each(|level| _ = it.level(level));
        let portraits = Survey::of(world, it);
        let actors = it.actors.iter().filter_map(|&(_, id)| resolve(world, id));
        let objects = it
            .objects
            .iter()
            .filter_map(|&(_, object)| world.object(object).ok());
        let is_in = |&level: &usize| world.stream_progress(it.levels[level]) == Some(1.0);
        Census {
            now: millis(world),
            actors: actors.collect(),
            objects: objects.map(|node| node.tag.who()).collect(),
            levels: (0..it.levels.len()).filter(is_in).collect(),
            map,
            portraits,
            panic_faults,
        }
    });
    look_at_all(world);
    log(Entry::Census(census));
}

pub fn resolve(world: &Stage, id: ActorId) -> Option<Who> {
    fn of<T: Actor + Puppet>(world: &Stage, id: ActorId) -> Option<Who> {
        world.get::<T>(world.cast(id)).map(T::who).ok()
    }
    let classes = [
        of::<Rig>,
        of::<Lamp>,
        of::<Valve>,
        of::<Anchor>,
        of::<Beacon>,
    ];
    classes.into_iter().find_map(|of| of(world, id))
}

/// Collects the portraits, and tells the program of the objects that loads and copies have made.
struct Survey<'a> {
    world: &'a World,
    state: &'a mut State,
    portraits: Vec<Portrait>,
}

impl<'a> Survey<'a> {
    fn of(world: &'a World, state: &'a mut State) -> Vec<Portrait> {
        let mut survey = Self {
            world,
            state,
            portraits: Vec::new(),
        };
        survey.actors::<Rig>();
        survey.actors::<Lamp>();
        survey.actors::<Valve>();
        survey.actors::<Anchor>();
        survey.actors::<Beacon>();
        survey.components::<Part>();
        survey.components::<Gauge>();
        survey.components::<Sensor>();
        let mut at = 0;
        while let Some(&(who, object)) = survey.state.objects.get(at) {
            if let Ok(node) = world.object(object) {
                let next = node.next.first().copied().unwrap_or_default();
                survey.add(who, ActorId::default(), (node.peer, next));
            }
            at += 1;
        }
        survey.portraits.sort_by_key(|it| it.who);
        survey.portraits
    }

    /// An actor of a level that is still streaming in may have had no hook yet.
    fn counts(&self, actor: ActorId) -> bool {
        let is_in = |level| self.world.stream_progress(level) == Some(1.0);
        self.state.placed.contains_key(&actor)
            || self.world.info(actor).is_ok_and(|it| is_in(it.level()))
    }

    fn actors<T: Actor + Puppet>(&mut self) {
        for (handle, actor) in self.world.iter::<T>() {
            if self.counts(handle.id()) {
                let owner = self.world.info(handle).map(|it| it.owner());
                self.add(actor.who(), owner.unwrap_or_default(), actor.references());
            }
        }
    }

    fn components<C: Component + Puppet>(&mut self) {
        for (actor, component) in self.world.iter_components::<C>() {
            if self.counts(actor) {
                self.add(component.who(), actor, component.references());
            }
        }
    }

    fn add(&mut self, who: Who, owner: ActorId, (peer, held): (ActorId, Gc<Node>)) {
        let holds = self.world.object(held).ok().map(|node| node.tag.who());
        if let Some(object) = holds
            && !self.state.objects.contains(&(object, held))
        {
            self.state.objects.push((object, held));
        }
        self.portraits.push(Portrait {
            who,
            owner: resolve(self.world, owner),
            peer: resolve(self.world, peer),
            holds,
        });
    }
}

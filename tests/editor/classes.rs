//! A probe, and classes that make an editor's life hard.

use std::collections::{HashMap, HashSet};

use lifecycle_core::prelude::*;

use crate::support::log;

/// Logs each hook as `who:hook`.
#[derive(Actor, Default)]
pub struct Probe {
    #[expose_on_spawn]
    pub who: String,
    #[property]
    pub value: i32,
    #[property]
    pub target: ActorId,
    #[property]
    pub note: Gc<Note>,
    /// No save holds it.
    pub scratch: i32,
}

impl Probe {
    fn log(&self, hook: &str) {
        log(format!("{}:{hook}", self.who));
    }
}

impl ActorHooks for Probe {
    fn post_duplicate(&mut self, _: &mut DuplicateContext) {
        self.log("duplicate");
    }

    fn post_load(&mut self, _: &mut LoadContext) -> Result<(), LoadError> {
        self.log("load");
        Ok(())
    }

    fn on_construction(&mut self, _: &mut ActorContext<Self>) {
        self.log("construct");
    }

    fn begin_play(&mut self, _: &mut ActorContext<Self>) {
        self.log("begin");
    }

    fn tick(&mut self, _: &mut ActorContext<Self>, _: f32) {
        self.value += 100;
        self.log("tick");
    }

    fn end_play(&mut self, _: &mut ActorContext<Self>, reason: EndPlayReason) {
        self.log(&format!("{reason:?}"));
    }

    fn destroyed(&mut self, _: &mut ActorContext<Self>) {
        self.log("destroyed");
    }
}

#[derive(Object, Default)]
pub struct Note {
    #[property]
    pub count: u32,
    #[property]
    pub about: ActorId,
}

impl ObjectHooks for Note {}

#[derive(Component, Default)]
pub struct Window {
    #[property]
    pub panes: u32,
    #[property]
    pub faces: ActorId,
}

impl ComponentHooks for Window {}

pub struct Knock;

/// Its construction builds `size` rooms and windows, and waits for a knock and a timer.
#[derive(Actor, Default)]
pub struct House {
    #[expose_on_spawn]
    pub size: u32,
    #[property]
    pub target: ActorId,
    #[property]
    pub rooms: Vec<Handle<Room>>,
    #[component]
    pub door: Window,
    pub timers: Vec<TimerId>,
}

impl ActorHooks for House {
    fn on_construction(&mut self, ctx: &mut ActorContext<Self>) {
        self.rooms.clear();
        for panes in 0..self.size {
            let room = ctx.spawn(Room::builder().owned_by(ctx.id()));
            self.rooms.push(room);
            let faces = room.into();
            ctx.add_component(Window { panes, faces });
        }
        if self.size == 2 {
            ctx.set_life_span(50.0);
        }
        let timer = ctx.set_timer(Timer::every(1.0), |_, _| log("house:timer".into()));
        self.timers.push(timer);
        ctx.subscribe_all(|_, _, _: &Event<Knock>| log("house:knock".into()));
        log("house:construct".into());
    }
}

#[derive(Actor, Default)]
pub struct Room;

impl ActorHooks for Room {
    fn on_construction(&mut self, ctx: &mut ActorContext<Self>) {
        ctx.spawn(Links::builder().owned_by(ctx.id()));
    }
}

/// No two runs of its construction do the same, and each changes its target and its note.
#[derive(Actor, Default)]
pub struct Meddler {
    #[property]
    pub size: u32,
    #[property]
    pub runs: u32,
    #[property]
    pub target: ActorId,
    #[property]
    pub note: Gc<Note>,
    #[property]
    pub made: Gc<Note>,
}

impl ActorHooks for Meddler {
    fn on_construction(&mut self, ctx: &mut ActorContext<Self>) {
        self.runs += 1;
        let (count, about) = (self.runs, self.target);
        self.made = ctx.new_object(Note { count, about });
        if let Ok(note) = ctx.object_mut(self.note) {
            note.count += 1;
        }
        if self.runs.is_multiple_of(2) {
            ctx.spawn(Room::builder().owned_by(ctx.id()));
            ctx.add_component(Window::default());
        } else {
            ctx.spawn(Links::builder());
            ctx.set_life_span(self.runs as f32);
        }
        if let Ok(mut transform) = ctx.transform_of(self.target) {
            transform.translation.y += 1.0;
            _ = ctx.set_transform_of(self.target, transform);
        }
        if self.size == 3 && self.target != ctx.id() {
            ctx.destroy(self.target);
        }
    }
}

/// Leaves debris, and takes its target with it.
#[derive(Actor, Default)]
pub struct Barrel {
    #[property]
    pub size: u32,
    #[property]
    pub target: ActorId,
}

impl ActorHooks for Barrel {
    fn destroyed(&mut self, ctx: &mut ActorContext<Self>) {
        ctx.spawn(House::builder().size(self.size));
        ctx.destroy(self.target);
    }
}

/// Holds references in every way.
#[derive(Actor, Default)]
pub struct Links {
    #[property]
    pub size: u32,
    #[property]
    pub target: ActorId,
    #[property]
    pub set: HashSet<ActorId>,
    #[property]
    pub map: HashMap<ActorId, ActorId>,
    #[property]
    pub note: Gc<Note>,
}

impl ActorHooks for Links {}

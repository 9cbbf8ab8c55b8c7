//! Spawning and destroying: an actor with one component and every hook written, through to the
//! collector, beside an entity whose two components have add and remove hooks.

use std::hint::black_box;

use bevy_ecs::lifecycle::HookContext;
use bevy_ecs::prelude as bevy;
use bevy_ecs::world::DeferredWorld;
use lifecycle_core::prelude::*;

use crate::contest::{Entrant, playing, velocity};
use crate::ecs::Placement;

/// Hooks that count themselves, in a way that the compiler cannot leave out.
macro_rules! counting {
    ($($hook:ident($($argument:ty),*))*) => {$(
        fn $hook(&mut self, $(_: $argument),*) {
            self.hooks = black_box(self.hooks + 1);
        }
    )*};
}

#[derive(Component, Default)]
struct Health {
    hooks: u32,
}

impl ComponentHooks for Health {
    counting! {
        on_register(&mut ComponentContext<Self>) initialize_component(&mut ComponentContext<Self>)
        begin_play(&mut ComponentContext<Self>) tick(&mut ComponentContext<Self>, f32)
        end_play(&mut ComponentContext<Self>, EndPlayReason) uninitialize_component(&mut ComponentContext<Self>)
        on_unregister(&mut ComponentContext<Self>) begin_destroy(&mut DestroyContext) finish_destroy(&mut DestroyContext)
    }

    fn is_ready_for_finish_destroy(&mut self, _: &mut DestroyContext) -> bool {
        black_box(self.hooks) > 0
    }
}

#[derive(Actor, Default)]
struct Soldier {
    hooks: u32,
    #[component]
    health: Health,
}

impl ActorHooks for Soldier {
    counting! {
        post_actor_created(&mut ActorContext<Self>) on_construction(&mut ActorContext<Self>)
        pre_initialize_components(&mut ActorContext<Self>) post_initialize_components(&mut ActorContext<Self>)
        begin_play(&mut ActorContext<Self>) tick(&mut ActorContext<Self>, f32)
        end_play(&mut ActorContext<Self>, EndPlayReason) destroyed(&mut ActorContext<Self>)
        begin_destroy(&mut DestroyContext) finish_destroy(&mut DestroyContext)
    }

    fn is_ready_for_finish_destroy(&mut self, _: &mut DestroyContext) -> bool {
        black_box(self.hooks) > 0
    }
}

#[derive(bevy::Component)]
#[component(on_add = notice, on_remove = notice)]
struct Hooked<const WHICH: usize>(#[expect(dead_code, reason = "only its size matters")] u32);

fn notice(_: DeferredWorld, context: HookContext) {
    black_box(context.entity);
}

/// The result of each is how many it has destroyed.
pub fn spawn_and_destroy(size: usize) -> Vec<Entrant> {
    let mut handles = Vec::new();
    vec![
        Entrant::new(
            "lifecycle",
            (playing(), 0),
            move |(world, destroyed)| {
                handles.extend(
                    (0..size).map(|index| world.spawn(Soldier::builder().at(velocity(index)))),
                );
                *destroyed += handles
                    .drain(..)
                    .filter(|&handle| world.destroy(handle))
                    .count();
                world.collect_garbage();
            },
            |state| state.1 as u64,
        ),
        in_bevy("Bevy", move |world, entities| {
            entities.extend((0..size).map(|index| world.spawn(row(index)).id()))
        }),
        in_bevy("Bevy batch", move |world, entities| {
            entities.extend(world.spawn_batch((0..size).map(row)))
        }),
    ]
}

fn row(index: usize) -> (Placement, Hooked<0>, Hooked<1>) {
    (Placement(velocity(index).into()), Hooked(0), Hooked(0))
}

fn in_bevy(
    name: &'static str,
    spawn: impl Fn(&mut bevy::World, &mut Vec<bevy::Entity>) + 'static,
) -> Entrant {
    let mut entities = Vec::new();
    let round = move |(world, destroyed): &mut (bevy::World, usize)| {
        spawn(world, &mut entities);
        *destroyed += entities
            .drain(..)
            .filter(|&entity| world.despawn(entity))
            .count();
    };
    Entrant::new(name, (bevy::World::new(), 0), round, |state| state.1 as u64)
}

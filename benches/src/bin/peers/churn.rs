//! Spawning and destroying: an actor with one component and every hook written, through to the
//! collector, beside an entity whose two components have add and remove hooks.

use std::hint::black_box;

use bevy_ecs::lifecycle::HookContext;
use bevy_ecs::prelude as bevy;
use bevy_ecs::world::DeferredWorld;
use lifecycle_core::prelude::*;

use crate::contest::{Entrant, playing, velocity};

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

#[derive(bevy::Component)]
struct Placement(#[expect(dead_code, reason = "only its size matters")] Transform);

fn notice(_: DeferredWorld, context: HookContext) {
    black_box(context.entity);
}

/// The result of both is how many they have destroyed.
pub fn spawn_and_destroy(size: usize) -> Vec<Entrant> {
    let (mut handles, mut entities) = (Vec::new(), Vec::new());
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
        Entrant::new(
            "Bevy",
            (bevy::World::new(), 0),
            move |(world, destroyed)| {
                let row = |index| {
                    (
                        Placement(velocity(index).into()),
                        Hooked::<0>(0),
                        Hooked::<1>(0),
                    )
                };
                entities.extend((0..size).map(|index| world.spawn(row(index)).id()));
                *destroyed += entities
                    .drain(..)
                    .filter(|&entity| world.despawn(entity))
                    .count();
            },
            |state| state.1 as u64,
        ),
    ]
}

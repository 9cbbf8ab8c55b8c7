//! Spawning, destroying and collecting actors that have every hook written, as do their components.

use std::hint::black_box;

use lifecycle_core::prelude::*;

use super::{Row, velocity};
use crate::{Entrant, Game};

pub const ONE_COMPONENT: Row =
    Row::new("spawn to collect: one component, 19 hooks", soldiers).target(1_600);
pub const FOUR_COMPONENTS: Row =
    Row::new("spawn to collect: four components, 46 hooks", knights).target(2_800);

/// How many hooks an actor runs from its spawn to its collection, and how many a component does.
pub const ACTOR_HOOKS: usize = 10;
pub const COMPONENT_HOOKS: usize = 9;

/// Hooks that count themselves, in a way that the compiler cannot leave out.
macro_rules! counting {
    ($($hook:ident($($argument:ty),*))*) => {
        $(fn $hook(&mut self, $(_: $argument),*) {
            self.hooks = black_box(self.hooks + 1);
        })*

        fn is_ready_for_finish_destroy(&mut self, _: &mut DestroyContext) -> bool {
            black_box(self.hooks) > 0
        }
    };
}

macro_rules! components_with_every_hook {
    ($($class:ident),*) => {$(
        #[derive(Component, Default)]
        struct $class {
            hooks: u32,
        }

        impl ComponentHooks for $class {
            counting! {
                on_register(&mut ComponentContext<Self>)
                initialize_component(&mut ComponentContext<Self>)
                begin_play(&mut ComponentContext<Self>)
                tick(&mut ComponentContext<Self>, f32)
                end_play(&mut ComponentContext<Self>, EndPlayReason)
                uninitialize_component(&mut ComponentContext<Self>)
                on_unregister(&mut ComponentContext<Self>)
                begin_destroy(&mut DestroyContext)
                finish_destroy(&mut DestroyContext)
            }
        }
    )*};
}

macro_rules! every_actor_hook {
    ($($class:ident),*) => {$(
        impl ActorHooks for $class {
            counting! {
                post_actor_created(&mut ActorContext<Self>)
                on_construction(&mut ActorContext<Self>)
                pre_initialize_components(&mut ActorContext<Self>)
                post_initialize_components(&mut ActorContext<Self>)
                begin_play(&mut ActorContext<Self>)
                tick(&mut ActorContext<Self>, f32)
                end_play(&mut ActorContext<Self>, EndPlayReason)
                destroyed(&mut ActorContext<Self>)
                begin_destroy(&mut DestroyContext)
                finish_destroy(&mut DestroyContext)
            }
        }
    )*};
}

components_with_every_hook!(Vitality, Sword, Helmet, Horse);
every_actor_hook!(Soldier, Knight);

#[derive(Actor, Default)]
struct Soldier {
    hooks: u32,
    #[component]
    vitality: Vitality,
}

#[derive(Actor, Default)]
struct Knight {
    hooks: u32,
    #[component]
    vitality: Vitality,
    #[component]
    sword: Sword,
    #[component]
    helmet: Helmet,
    #[component]
    horse: Horse,
}

fn soldiers(game: Game, size: usize) -> Entrant {
    spawn_to_collect(game, size, |at| Soldier::builder().at(at))
}

fn knights(game: Game, size: usize) -> Entrant {
    spawn_to_collect(game, size, |at| Knight::builder().at(at))
}

/// The result is how many actors it has destroyed.
fn spawn_to_collect<S: Spawn + 'static>(
    game: Game,
    size: usize,
    builder: impl Fn(Vec3) -> S + 'static,
) -> Entrant {
    let mut handles = Vec::new();
    let round = move |(game, destroyed): &mut (Game, usize)| {
        let world = game.world();
        handles.extend((0..size).map(|index| world.spawn(builder(velocity(index)))));
        *destroyed += handles.drain(..).filter(|&it| world.destroy(it)).count();
        world.collect_garbage();
    };
    Entrant::new(game.name(), (game, 0), round, |state| state.1 as u64)
}

//! The peers of spawning and destroying: entities that hold the same data as our actors.
//!
//! Bevy does it in three ways. In two, each component has an add and a remove hook, which is what a
//! game would write. In the third, Bevy runs as many hooks as we do. A component has at most five,
//! so components of no size carry the rest.

use std::cell::Cell;

use bevy_ecs::bundle::NoBundleEffect;
use bevy_ecs::lifecycle::{ComponentHook, ComponentHooks, HookContext};
use bevy_ecs::prelude as bevy;
use bevy_ecs::world::DeferredWorld;
use lifecycle_benches::Entrant;
use lifecycle_benches::rows::churn::{ACTOR_HOOKS, COMPONENT_HOOKS};
use lifecycle_benches::rows::velocity;

use crate::ecs::Placement;

/// The fields of our actor, or of one of its components.
#[derive(bevy::Component, Default)]
struct Data<const WHICH: usize>(#[expect(dead_code, reason = "only its size matters")] u32);

/// It is there only to have hooks.
#[derive(bevy::Component, Default)]
struct Empty<const WHICH: usize>;

type SoldierData = (Data<0>, Data<1>);
type KnightData = (Data<0>, Data<1>, Data<2>, Data<3>, Data<4>);

pub fn one_component(size: usize) -> Vec<Entrant> {
    entrants::<SoldierData, (Empty<0>, Empty<1>)>(size, 1)
}

pub fn four_components(size: usize) -> Vec<Entrant> {
    entrants::<KnightData, (Empty<0>, Empty<1>, Empty<2>, Empty<3>, Empty<4>)>(size, 4)
}

/// Components that an entity can be spawned with.
trait Parts: bevy::Bundle<Effect: NoBundleEffect> + Default {}

impl<B: bevy::Bundle<Effect: NoBundleEffect> + Default> Parts for B {}

fn entrants<D: Parts, E: Parts>(size: usize, components: usize) -> Vec<Entrant> {
    let usual_hooks = 2 * (1 + components);
    let our_hooks = ACTOR_HOOKS + components * COMPONENT_HOOKS;
    vec![
        entrant("Bevy", hooked::<D>(usual_hooks), size, one_by_one::<D>),
        entrant(
            "Bevy batch",
            hooked::<D>(usual_hooks),
            size,
            in_a_batch::<D>,
        ),
        entrant(
            "Bevy batch, as many hooks",
            hooked::<(D, E)>(our_hooks),
            size,
            in_a_batch::<(D, E)>,
        ),
    ]
}

thread_local! {
    static HOOKS_RUN: Cell<usize> = const { Cell::new(0) };
}

/// Like each of our hooks, it adds one to a counter.
fn count(_: DeferredWorld, _: HookContext) {
    HOOKS_RUN.set(HOOKS_RUN.get() + 1);
}

type AddHook = fn(&mut ComponentHooks, ComponentHook) -> &mut ComponentHooks;

const HOOK_KINDS: [AddHook; 5] = [
    ComponentHooks::on_add,
    ComponentHooks::on_remove,
    ComponentHooks::on_insert,
    ComponentHooks::on_discard,
    ComponentHooks::on_despawn,
];

/// A world in which spawning and despawning a `B` runs that many hooks, dealt evenly to its
/// components.
fn hooked<B: Parts>(hooks: usize) -> bevy::World {
    let mut world = bevy::World::new();
    let components: Vec<_> = B::component_ids(&mut world.components_registrator()).collect();
    for index in 0..hooks {
        let component = world.register_component_hooks_by_id(components[index % components.len()]);
        HOOK_KINDS[index / components.len()](component.expect("it is registered"), count);
    }
    HOOKS_RUN.set(0);
    world.spawn(B::default()).despawn();
    assert_eq!(HOOKS_RUN.get(), hooks, "every hook runs once");
    world
}

fn entity<B: Parts>(index: usize) -> (Placement, B) {
    (Placement(velocity(index).into()), B::default())
}

fn one_by_one<B: Parts>(world: &mut bevy::World, size: usize, entities: &mut Vec<bevy::Entity>) {
    entities.extend((0..size).map(|index| world.spawn(entity::<B>(index)).id()));
}

fn in_a_batch<B: Parts>(world: &mut bevy::World, size: usize, entities: &mut Vec<bevy::Entity>) {
    entities.extend(world.spawn_batch((0..size).map(entity::<B>)));
}

/// The result is how many entities it has despawned.
fn entrant(
    name: &'static str,
    world: bevy::World,
    size: usize,
    spawn: fn(&mut bevy::World, usize, &mut Vec<bevy::Entity>),
) -> Entrant {
    let mut entities = Vec::new();
    let round = move |(world, despawned): &mut (bevy::World, usize)| {
        spawn(world, size, &mut entities);
        *despawned += entities.drain(..).filter(|&it| world.despawn(it)).count();
    };
    Entrant::new(name, (world, 0), round, |state| state.1 as u64)
}

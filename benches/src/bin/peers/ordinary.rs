//! The peer of an ordinary actor: the guard's four ticks as four systems, with the same rules.

use std::hint::black_box;

use bevy_ecs::prelude as bevy;
use lifecycle_benches::rows::another;
use lifecycle_benches::rows::components::Armour;
use lifecycle_benches::rows::ordinary::{self, Countdown, Patrol, Stamina, Wounds};
use lifecycle_benches::{DT, Entrant};

use crate::ecs::{Placement, Same, bevy_digest, system, systems};

#[derive(bevy::Component)]
struct Watch {
    look: Countdown,
    alarm: f32,
}

#[derive(bevy::Component)]
struct Reload(Countdown);

#[derive(bevy::Component)]
struct Target(bevy::Entity);

#[derive(bevy::Event)]
struct Fired;

#[derive(bevy::Resource)]
struct ShotsHeard(u64);

fn look(mut guards: bevy::Query<(&mut Watch, &Target)>, armours: bevy::Query<&Same<Armour>>) {
    let dt = black_box(DT);
    guards.iter_mut().for_each(|(mut watch, target)| {
        if watch.look.is_due(dt)
            && let Ok(armour) = armours.get(target.0)
        {
            watch.alarm += armour.0.rating;
        }
    });
}

fn walk(mut guards: bevy::Query<(&mut Same<Patrol>, &mut Placement)>) {
    let dt = black_box(DT);
    guards
        .iter_mut()
        .for_each(|(mut patrol, mut placement)| placement.0.translation += patrol.0.walk(dt));
}

fn recover(mut staminas: bevy::Query<&mut Same<Stamina>>) {
    let dt = black_box(DT);
    staminas.iter_mut().for_each(|mut it| it.0.recover(dt));
}

fn shoot(
    mut guards: bevy::Query<(&mut Reload, &mut Same<Stamina>, &Target)>,
    mut wounds: bevy::Query<&mut Same<Wounds>>,
    mut commands: bevy::Commands,
) {
    let dt = black_box(DT);
    guards
        .iter_mut()
        .for_each(|(mut reload, mut stamina, target)| {
            if reload.0.is_due(dt) {
                stamina.0.spend();
                if let Ok(mut wounds) = wounds.get_mut(target.0) {
                    wounds.0.count += 1;
                }
                commands.trigger(Fired);
            }
        });
}

fn result(world: &mut bevy::World) -> u64 {
    let mut guards = world.query::<(&Watch, &Same<Stamina>, &Same<Wounds>)>();
    let states = guards
        .iter(world)
        .map(|(watch, stamina, wounds)| ordinary::guard_digest(watch.alarm, &stamina.0, &wounds.0));
    states.sum::<u64>() + world.resource::<ShotsHeard>().0 + bevy_digest::<Placement>(world)
}

fn guard(index: usize) -> impl bevy::Bundle {
    let watch = Watch {
        look: ordinary::look_countdown(index),
        alarm: 0.0,
    };
    (
        watch,
        Placement::default(),
        Same(Patrol::new(index)),
        Same(Armour::default()),
        Same(Stamina::default()),
        Same(Wounds::default()),
        Reload(ordinary::reload_countdown(index)),
    )
}

pub fn guards(size: usize) -> Vec<Entrant> {
    let mut world = bevy::World::new();
    world.insert_resource(ShotsHeard(0));
    world.add_observer(|_: bevy::On<Fired>, mut heard: bevy::ResMut<ShotsHeard>| heard.0 += 1);
    let spawn = |index| world.spawn(guard(index)).id();
    let entities: Vec<_> = (0..ordinary::spawned(size)).map(spawn).collect();
    for (index, &entity) in entities.iter().enumerate() {
        let target = entities[another(index, entities.len())];
        world.entity_mut(entity).insert(Target(target));
    }
    for index in ordinary::fallen(size) {
        world.despawn(entities[index]);
    }
    let frame = vec![system(look), system(walk), system(recover), system(shoot)];
    vec![systems(world, frame, result)]
}

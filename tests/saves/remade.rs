//! What hooks make again while their actor resumes.

use lifecycle_core::prelude::*;
use lifecycle_core::{Attach, WorldBuilder};

use crate::support::*;

#[derive(Component, Default)]
struct Collider {
    #[property]
    radius: u32,
    body: u32,
}
impl ComponentHooks for Collider {}

#[derive(Object, Default)]
struct Stats {
    #[property]
    hits: u32,
}
impl ObjectHooks for Stats {}

#[derive(Actor, Default)]
struct Drone {
    #[expose_on_spawn]
    fuel: u32,
    is_linked: bool,
}
impl ActorHooks for Drone {}

#[derive(Component, Default)]
struct Hangar {
    #[property]
    drones: [Handle<Drone>; 2],
    #[property]
    stats: Gc<Stats>,
}
impl ComponentHooks for Hangar {
    fn on_register(&mut self, ctx: &mut ComponentContext<Self>) {
        ctx.add_component(Collider {
            radius: 1,
            body: 42,
        });
        self.stats = ctx.new_object(Stats::default());
        self.drones =
            [(); 2].map(|()| ctx.spawn(Drone::builder().fuel(100).with(|it| it.is_linked = true)));
        ctx.attach(self.drones[1], ctx.id(), Attach::at(Vec3::Z))
            .unwrap();
    }
}

#[derive(Actor, Default)]
struct Carrier {
    #[component]
    hangar: Hangar,
    #[property]
    begun: u32,
}
impl ActorHooks for Carrier {
    fn on_construction(&mut self, ctx: &mut ActorContext<Self>) {
        ctx.spawn(Drone::builder().named("escort"));
    }

    fn begin_play(&mut self, _: &mut ActorContext<Self>) {
        self.begun += 1;
    }
}

#[derive(Actor, Default)]
struct Lantern;
impl ActorHooks for Lantern {
    fn on_construction(&mut self, ctx: &mut ActorContext<Self>) {
        ctx.spawn(Drone::builder().named("glow").transient());
    }
}

fn builder() -> WorldBuilder {
    builder_of!(Carrier, Drone, Stats, Collider, Lantern)
}

fn carrier(world: &World) -> (Handle<Carrier>, &Carrier) {
    world.iter::<Carrier>().next().unwrap()
}

fn played() -> World {
    let mut world = playing(builder());
    let handle = world.spawn(Carrier::builder());
    let Hangar { drones, stats } = carrier(&world).1.hangar;
    world.get_mut(drones[0]).unwrap().fuel = 10;
    world.get_mut(drones[1]).unwrap().fuel = 20;
    world.set_relative_transform_of(drones[1], Vec3::X).unwrap();
    world.object_mut(stats).unwrap().hits = 3;
    world.component_mut::<Collider>(handle).unwrap().radius = 5;
    world
}

fn assert_is_as_played(world: &mut World) {
    world.collect_garbage();
    let (handle, Carrier { hangar, .. }) = carrier(world);
    let drones = hangar
        .drones
        .map(|it| world.get(it).map(|it| (it.fuel, it.is_linked)));
    assert_eq!(drones, [Ok((10, true)), Ok((20, true))]);
    assert_eq!(
        world.transform_of(hangar.drones[1]).unwrap().translation,
        Vec3::X
    );
    assert_eq!(
        (world.iter::<Drone>().count(), world.object_count()),
        (3, 1)
    );
    assert_eq!(world.object(hangar.stats).unwrap().hits, 3);
    let collider = world.component::<Collider>(handle).unwrap();
    assert_eq!(
        (
            collider.radius,
            collider.body,
            world.info(handle).unwrap().components().count()
        ),
        (5, 42, 2)
    );
}

#[test]
fn what_on_register_makes_again_takes_its_saved_values() {
    let mut world = played();
    for _ in 0..3 {
        world = resumed(&world, builder());
        assert_is_as_played(&mut world);
    }
    assert_eq!(carrier(&world).1.begun, 4);
}

#[test]
fn the_same_holds_in_a_level_that_keeps_its_state() {
    let mut world = playing(builder());
    let sublevel = || lifecycle_core::Sublevel::from(level("")).keep_state("bay");
    let mut bay = world.stream_in_with(sublevel());
    world.tick(0.1);
    world.spawn(Carrier::builder().in_level(bay));
    let stats = carrier(&world).1.hangar.stats;
    world.object_mut(stats).unwrap().hits = 3;
    for _ in 0..2 {
        world.stream_out(bay);
        bay = world.stream_in_with(sublevel());
        world.tick(0.1);
    }
    let (handle, Carrier { hangar, .. }) = carrier(&world);
    assert_eq!(
        (hangar.stats, world.object(stats).unwrap().hits),
        (stats, 3)
    );
    assert_eq!(world.info(handle).unwrap().components().count(), 2);
    // Its drones were spawned into the map, where they have stayed.
    assert_eq!(world.iter::<Drone>().count(), 3);
}

#[test]
fn an_actor_from_on_register_that_was_destroyed_stays_gone() {
    let mut world = played();
    world.destroy(carrier(&world).1.hangar.drones[0]);
    let world = resumed(&world, builder());
    let found = goes_on_alike(world, builder(), |world| {
        let drones = carrier(world)
            .1
            .hangar
            .drones
            .map(|it| world.get(it).ok().map(|it| it.fuel));
        let next = world.spawn(Drone::builder());
        (drones, name_of(world, next), world.iter::<Drone>().count())
    });
    assert_eq!(found, ([None, Some(20)], "Drone_5".to_owned(), 3));
}

#[test]
fn a_transient_actor_from_construction_is_warned_of() {
    let mut world = playing(builder());
    world.spawn(Lantern::builder().named("lantern"));
    assert_eq!(
        world.save_game().unwrap().warnings()[0].to_string(),
        "`glow` is transient, and a resume does not construct `lantern` again; spawn it in `begin_play`, or let it be saved"
    );
}

#[test]
fn a_component_from_on_register_that_was_removed_stays_gone() {
    let mut world = played();
    let handle = carrier(&world).0;
    let collider = world.find_component::<Collider>(handle);
    let removed = world.call(handle, |_, ctx| ctx.remove_component(collider.unwrap()));
    assert_eq!(removed, Ok(true));
    for _ in 0..2 {
        world = resumed(&world, builder());
        assert_eq!(world.iter_components::<Collider>().count(), 0);
    }
}

/// The fuel of each hangar's drones, and the hits of its stats.
fn hangars(world: &World) -> Vec<([Option<u32>; 2], u32)> {
    let fuel = |drone| Some(world.get::<Drone>(drone).ok()?.fuel);
    let hits = |it: &Hangar| world.object(it.stats).unwrap().hits;
    let hangars = world.iter_components::<Hangar>();
    Vec::from_iter(hangars.map(|(_, it)| (it.drones.map(fuel), hits(it))))
}

#[test]
fn what_a_removed_component_has_made_goes_to_no_other() {
    let mut world = playing(builder_of!(Drone, Hangar, Stats, Collider));
    let drone = world.spawn(Drone::builder());
    let add = |world: &mut World| world.call(drone, |_, ctx| ctx.add_component(Hangar::default()));
    let first = add(&mut world).unwrap();
    world.for_each::<Drone>(|it, _| it.fuel = 1);
    let stats = world.component::<Hangar>(drone).unwrap().stats;
    world.object_mut(stats).unwrap().hits = 1;
    add(&mut world).unwrap();
    world
        .call(drone, |_, ctx| ctx.remove_component(first))
        .unwrap();
    let found = goes_on_alike(world, builder(), |world| hangars(world));
    assert_eq!(found, [([Some(100); 2], 0)]);
}

/// Spawns a drone when play begins.
#[derive(Actor, Default)]
struct Scout;
impl ActorHooks for Scout {
    fn begin_play(&mut self, ctx: &mut ActorContext<Self>) {
        if !ctx.is_resuming() {
            ctx.spawn(Drone::builder().fuel(1));
        }
    }
}

/// The same as a component.
#[derive(Component, Default)]
struct Radar;
impl ComponentHooks for Radar {
    fn begin_play(&mut self, ctx: &mut ComponentContext<Self>) {
        if !ctx.is_resuming() {
            ctx.spawn(Drone::builder().fuel(1));
        }
    }
}

#[derive(Component, Default)]
struct Launcher {
    #[property]
    drone: Handle<Drone>,
}
impl ComponentHooks for Launcher {
    fn on_register(&mut self, ctx: &mut ComponentContext<Self>) {
        ctx.spawn(Scout::builder());
        ctx.add_component(Radar);
        self.drone = ctx.spawn(Drone::builder().fuel(2));
    }
}

#[test]
fn on_register_does_not_get_what_the_hooks_of_its_spawns_have_made() {
    let builder = || builder_of!(Drone, Scout, Radar, Launcher);
    let mut world = playing(builder());
    let owner = world.spawn(Drone::builder());
    world
        .call(owner, |_, ctx| ctx.add_component(Launcher::default()))
        .unwrap();
    let fuel = goes_on_alike(world, builder(), |world| {
        let launcher = world.iter_components::<Launcher>().next().unwrap().1;
        world.get(launcher.drone).unwrap().fuel
    });
    assert_eq!(fuel, 2);
}

#[derive(Actor, Default)]
struct Dock;
impl ActorHooks for Dock {
    fn on_construction(&mut self, ctx: &mut ActorContext<Self>) {
        ctx.spawn(Carrier::builder());
    }
}

#[test]
fn a_destroyed_actor_stays_gone_if_its_maker_came_from_a_construction() {
    let builder = || builder_of!(Dock, Carrier, Drone, Stats, Collider);
    let mut world = playing(builder());
    world.spawn(Dock::builder());
    world.destroy(carrier(&world).1.hangar.drones[0]);
    let found = goes_on_alike(world, builder(), |world| hangars(world));
    assert_eq!(found, [([None, Some(100)], 0)]);
}

#[test]
fn an_actor_still_tells_that_a_dead_one_has_constructed_it() {
    let mut world = played();
    world.destroy(carrier(&world).0);
    let found = goes_on_alike(world, builder(), |world| {
        let maker = world.info(world.find("escort")).unwrap().constructed_by();
        (maker.is_null(), world.is_alive(maker))
    });
    assert_eq!(found, (false, false));
}

//! After a resume, actors tick, are iterated and get their slots in the same order.

use lifecycle_core::WorldBuilder;
use lifecycle_core::prelude::*;

use crate::support::*;

/// Notes each tick with its `dt`.
macro_rules! noting {
    ($class:ident: $hooks:ident, $context:ident) => {
        impl $hooks for $class {
            fn tick(&mut self, ctx: &mut $context<Self>, dt: f32) {
                let line = format!(
                    "{} {} {} {dt}",
                    ctx.frame(),
                    name_of(ctx, ctx.id()),
                    stringify!($class)
                );
                note(ctx, line);
            }
        }
    };
}

#[derive(Actor, Default)]
struct Ant;
noting!(Ant: ActorHooks, ActorContext);

#[derive(Actor, Default)]
#[actor(tick_interval = 0.5)]
struct Snail {
    #[component]
    eye: Eye,
}
noting!(Snail: ActorHooks, ActorContext);

#[derive(Component, Default)]
#[component(tick_interval = 0.3, tick_group = PostPhysics)]
struct Eye;
noting!(Eye: ComponentHooks, ComponentContext);

#[derive(Actor, Default)]
#[actor(transient, tick_interval = 0.4)]
struct Flame;
noting!(Flame: ActorHooks, ActorContext);

#[derive(Actor, Default)]
struct Torch {
    #[property]
    flame: Handle<Flame>,
}
impl ActorHooks for Torch {
    fn begin_play(&mut self, ctx: &mut ActorContext<Self>) {
        assert!(!ctx.is_alive(self.flame));
        self.flame = ctx.spawn(Flame::builder().owned_by(ctx.id()));
    }
}

/// Switches its tick off in `begin_play`.
#[derive(Actor, Default)]
struct Sleeper;
impl ActorHooks for Sleeper {
    fn begin_play(&mut self, ctx: &mut ActorContext<Self>) {
        ctx.set_tick_enabled(false);
    }

    fn tick(&mut self, ctx: &mut ActorContext<Self>, _: f32) {
        let name = name_of(ctx, ctx.id());
        note(ctx, name);
    }
}

fn builder() -> WorldBuilder {
    builder_of!(Ant, Snail, Flame, Torch, Sleeper)
}

fn log_of_frames(world: &mut World) -> Vec<String> {
    take_log(world);
    run(world, 12, 0.1);
    take_log(world)
}

#[test]
fn later_spawns_take_the_same_slots_while_garbage_is_still_queued() {
    let mut world = playing(builder());
    let ants = Vec::from_iter((0..4000).map(|_| world.spawn(Ant::builder())));
    for step in [7, 3, 2] {
        ants.iter()
            .rev()
            .step_by(step)
            .for_each(|&it| _ = world.destroy(it));
        world.tick(0.1);
    }
    goes_on_alike(world, builder(), |world| {
        for _ in 0..20 {
            (0..150).for_each(|_| _ = world.spawn(Ant::builder()));
            world.spawn(Snail::builder());
            world.tick(0.1);
        }
        take_log(world);
        world.tick(0.1);
        let mut handles = Vec::from_iter(
            world
                .iter::<Ant>()
                .map(|it| it.0.id())
                .chain(world.iter::<Snail>().map(|it| it.0.id())),
        );
        handles.sort();
        (
            take_log(world),
            Vec::from_iter(handles.into_iter().map(|it| name_of(world, it))),
        )
    });
}

#[test]
fn intervals_keep_their_phases_and_added_components_their_order() {
    let mut world = playing(builder());
    let mut ants = Vec::new();
    for _ in 0..3 {
        world.spawn(Snail::builder());
        ants.push(world.spawn(Ant::builder()));
        world.tick(0.1);
    }
    for ant in ants.into_iter().rev() {
        world.call(ant, |_, ctx| ctx.add_component(Eye)).unwrap();
    }
    world.tick(0.1);
    assert!(goes_on_alike(world, builder(), log_of_frames).len() > 60);
}

#[test]
fn saved_tick_switches_replace_those_of_begin_play() {
    let mut world = playing(builder());
    world.spawn(Sleeper::builder().named("asleep"));
    let woken = world.spawn(Sleeper::builder().named("woken"));
    world
        .call(woken, |_, ctx| ctx.set_tick_enabled(true))
        .unwrap();
    let ant = world.spawn(Ant::builder());
    world
        .call(ant, |_, ctx| ctx.set_tick_enabled(false))
        .unwrap();
    assert_eq!(
        goes_on_alike(world, builder(), log_of_frames),
        ["woken"; 12]
    );
}

#[test]
fn a_transient_actor_that_is_spawned_again_keeps_its_place() {
    let mut world = playing(builder());
    let spacers = [(); 3].map(|()| world.spawn(Flame::builder()));
    for spacer in spacers.into_iter().rev() {
        world.destroy(spacer);
        world.tick(0.1);
        world.spawn(Torch::builder());
    }
    world.tick(0.1);
    let log = goes_on_alike(world, builder(), |world| {
        world.spawn(Torch::builder());
        log_of_frames(world)
    });
    assert_eq!(log.len(), 12);
}

#[test]
fn a_save_and_a_load_from_hooks_lose_no_frame_and_double_none() {
    let (sender, receiver) = std::sync::mpsc::channel();
    let mut world = playing(builder());
    world.spawn(Snail::builder());
    run(&mut world, 3, 0.1);
    world.defer(move |world| {
        let ant = world.spawn(Ant::builder());
        let snail = world.single::<Snail>().unwrap();
        world.call(snail, |_, ctx| ctx.add_component(Eye)).unwrap();
        world.call(ant, |_, ctx| ctx.set_life_span(0.5)).unwrap();
        sender.send(save_of(world)).unwrap();
    });
    let expected = log_of_frames(&mut world);
    let save = receiver.recv().unwrap();

    let mut between_frames = builder().build();
    between_frames.load_game(&save).unwrap();
    assert_eq!(log_of_frames(&mut between_frames), expected);

    let time = world.time();
    world.defer(move |world| world.load_game(&save).unwrap());
    assert_eq!(log_of_frames(&mut world), expected);
    assert_eq!((world.time(), world.frame()), (time, 15));
}

#[test]
fn a_transient_actor_from_a_closure_before_the_save_skips_that_frame() {
    let (sender, receiver) = std::sync::mpsc::channel();
    let mut world = playing(builder());
    world.defer(move |world| {
        world.spawn(Torch::builder());
        sender.send(save_of(world)).unwrap();
    });
    let expected = log_of_frames(&mut world);
    let mut copy = builder().build();
    copy.load_game(&receiver.recv().unwrap()).unwrap();
    assert_eq!((expected.len(), log_of_frames(&mut copy)), (2, expected));
}

#[test]
fn a_transient_actor_from_begin_play_inside_a_construction_keeps_its_name() {
    #[derive(Actor, Default)]
    struct Porch;
    impl ActorHooks for Porch {
        fn on_construction(&mut self, ctx: &mut ActorContext<Self>) {
            ctx.spawn(Torch::builder());
        }
    }

    let builder = || builder_of!(Porch, Torch, Flame);
    let mut world = playing(builder());
    world.spawn(Porch::builder().named("porch"));
    assert_eq!(save_of(&world).warnings(), []);
    let name = goes_on_alike(world, builder(), |world| {
        name_of(world, world.single::<Flame>())
    });
    assert_eq!(name, "porch/Flame.2");
}

//! `par_for_each`.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Mutex;

use lifecycle_core::prelude::*;

#[derive(Actor, Default)]
struct Ant {
    #[expose_on_spawn]
    number: u32,
    steps: u32,
}

impl ActorHooks for Ant {}

#[derive(Actor, Default)]
struct Pebble;

impl ActorHooks for Pebble {}

/// Ants in several blocks, with blocks of another class between them.
fn colony(world: &mut World) -> Vec<Handle<Ant>> {
    let spawn = |number| {
        world.spawn(Pebble::builder());
        world.spawn(Ant::builder().number(number))
    };
    (0..300).map(spawn).collect()
}

fn walk(ant: &mut Ant, transform: &mut Transform) {
    ant.steps += 1;
    transform.translation.x += ant.number as f32;
}

#[test]
fn each_actor_gets_itself_and_its_own_transform_on_any_number_of_the_engines_threads() {
    for threads in ["1", "2", "7"] {
        let mut engine = Engine::builder("ants")
            .unlinked()
            .args(["--threads", threads])
            .boot()
            .unwrap();
        let (world, names) = (engine.world_mut(), Mutex::new(Vec::new()));
        let ants = colony(world);
        world.par_for_each(|ant, transform| {
            walk(ant, transform);
            names
                .lock()
                .unwrap()
                .push(std::thread::current().name().map(str::to_owned));
        });

        let state = |&ant| {
            (
                world.get::<Ant>(ant).unwrap().steps,
                world.transform_of(ant).unwrap().translation.x,
            )
        };
        assert!(
            ants.iter()
                .map(state)
                .eq((0..300).map(|number| (1, number as f32)))
        );
        assert!(
            world
                .iter::<Pebble>()
                .all(|(it, _)| world.transform_of(it) == Ok(Transform::IDENTITY))
        );
        assert!(
            names
                .into_inner()
                .unwrap()
                .iter()
                .all(|name| name.as_ref().unwrap().starts_with("lifecycle-task"))
        );
    }
}

#[test]
fn busy_unfinished_and_destroyed_actors_are_passed_over() {
    #[derive(Actor, Default)]
    struct Queen {
        visits: u32,
    }
    impl ActorHooks for Queen {
        fn tick(&mut self, ctx: &mut ActorContext<Self>, _: f32) {
            ctx.par_for_each(|other: &mut Self, _| other.visits += 1);
        }
    }

    let mut world = World::builder().registry(ClassRegistry::new()).build();
    world.begin_play();
    let queens = [(); 3].map(|()| world.spawn(Queen::builder()));
    world.tick(0.1);
    assert_eq!(queens.map(|queen| world.get(queen).unwrap().visits), [2; 3]);

    let unfinished = world.spawn_deferred(Queen::builder()).unwrap();
    world.destroy(queens[2]);
    let seen = Mutex::new(0);
    world
        .call(queens[0], |_, ctx| {
            ctx.par_for_each(|_: &mut Queen, _| *seen.lock().unwrap() += 1)
        })
        .unwrap();
    assert_eq!(seen.into_inner().unwrap(), 1);
    world.finish_spawning(unfinished).unwrap();
}

fn stumble(ant: &mut Ant, transform: &mut Transform) {
    assert!(ant.number % 100 != 7, "ant {}", ant.number);
    walk(ant, transform);
}

#[test]
fn an_isolated_panic_destroys_only_its_actor() {
    let builder = World::builder().registry(ClassRegistry::new());
    let mut world = builder.panic_policy(PanicPolicy::Isolate).build();
    colony(&mut world);
    world.par_for_each(stumble);

    assert_eq!(
        world
            .iter::<Ant>()
            .map(|(_, ant)| ant.steps)
            .collect::<Vec<_>>(),
        [1; 297]
    );
    let messages = world.take_faults().into_iter().map(|fault| match fault {
        Fault::Panicked { message, .. } => message,
        other => other.to_string(),
    });
    assert_eq!(
        messages.collect::<Vec<_>>(),
        ["ant 7", "ant 107", "ant 207"]
    );
}

#[test]
fn the_first_actors_panic_is_the_one_that_propagates() {
    let mut world = World::builder().registry(ClassRegistry::new()).build();
    colony(&mut world);
    let panic = catch_unwind(AssertUnwindSafe(|| world.par_for_each(stumble))).unwrap_err();

    assert_eq!(panic.downcast_ref::<String>().unwrap(), "ant 7");
    assert_eq!(
        world.iter::<Ant>().map(|(_, ant)| ant.steps).sum::<u32>(),
        297
    );
}

#[test]
fn a_child_that_the_work_changes_keeps_that_world_transform_and_the_others_follow() {
    let mut world = World::new();
    // Children come before their parents in the pool, and the last ant is the root.
    let ants = [0, 5, 0, 20, 100].map(|number| world.spawn(Ant::builder().number(number)));
    let on_top = lifecycle_core::Attach::at(Vec3::Z);
    for pair in ants.windows(2) {
        world.attach(pair[0], pair[1], on_top).unwrap();
    }
    let pebble = world.spawn(Pebble::builder().attached_to(ants[0], on_top));
    world.par_for_each(|ant: &mut Ant, transform| {
        walk(ant, transform);
        ant.steps = transform.translation.z as u32;
    });
    let x = |world: &World, actor: ActorId| world.transform_of(actor).unwrap().translation.x;
    assert_eq!(ants.map(|it| world.get(it).unwrap().steps), [4, 3, 2, 1, 0]);
    assert_eq!(
        ants.map(|it| x(&world, it.id())),
        [5.0, 5.0, 20.0, 20.0, 100.0]
    );

    world.set_transform_of(ants[4], Vec3::X * 101.0).unwrap();
    assert_eq!(x(&world, pebble.id()), 6.0);
}

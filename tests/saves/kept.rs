//! Levels that keep their state while they are out.

use std::time::Duration;

use lifecycle_core::prelude::*;
use lifecycle_core::{Sublevel, WorldBuilder};

use crate::support::*;

#[derive(Object, Default)]
struct Bag {
    #[property]
    carrier: Handle<Guard>,
}
impl ObjectHooks for Bag {}

#[derive(Actor, Default)]
#[actor(tick_interval = 3.0, saved_timers(yawn))]
struct Guard {
    #[property]
    wounds: u32,
    #[property]
    friend: Handle<Guard>,
    #[property]
    bag: Gc<Bag>,
    #[property]
    post: LevelId,
    #[property]
    yawning: TimerId,
}

impl Guard {
    fn yawn(&mut self, ctx: &mut ActorContext<Self>) {
        note(ctx, "yawn");
    }
}

impl ActorHooks for Guard {
    fn begin_play(&mut self, ctx: &mut ActorContext<Self>) {
        if !ctx.is_resuming() {
            self.post = ctx.info(ctx.id()).unwrap().level();
            self.yawning = ctx.set_timer(Timer::every(4.0), Self::yawn);
        }
    }

    fn tick(&mut self, ctx: &mut ActorContext<Self>, _: f32) {
        note(ctx, "tick");
    }
}

fn builder() -> WorldBuilder {
    builder_of!(Guard, Bag)
}

fn bunker(actors: &str) -> Sublevel {
    Sublevel::from(level(actors)).keep_state("bunker")
}

const PAIR: &str = r#"(name: "ann", class: "Guard", properties: { "friend": "bob" }), (name: "bob", class: "Guard"), (name: "cy", class: "Guard")"#;
const ANN: &str = r#"(name: "ann", class: "Guard")"#;

fn bring(world: &mut World, sublevel: Sublevel) -> LevelId {
    let level = world.stream_in_with(sublevel);
    world.tick(1.0);
    assert_eq!(world.take_faults(), []);
    level
}

fn guard(world: &World, name: &str) -> Handle<Guard> {
    world.find_as(name).unwrap()
}

#[test]
fn it_remembers_what_happened_also_through_a_saved_game() {
    let mut world = playing(builder());
    let hero = world.spawn(Guard::builder().named("hero"));
    let level = bring(&mut world, bunker(PAIR));
    let [ann, bob, cy] = ["ann", "bob", "cy"].map(|it| guard(&world, it));
    let bag = world.new_object(Bag { carrier: ann });
    world.get_mut(ann).unwrap().bag = bag;
    world.get_mut(ann).unwrap().wounds = 2;
    world.get_mut(bob).unwrap().friend = hero;
    world.destroy(cy);
    let recruit = world.spawn(Guard::builder().in_level(level));
    let recruit = name_of(&world, recruit);
    world.stream_out(level);
    world.tick(1.0);
    world.collect_garbage();
    assert_eq!(Vec::from_iter(world.kept_states()), ["bunker"]);

    goes_on_alike(world, builder(), |world| {
        world.collect_garbage();
        let level = bring(world, bunker(PAIR));
        let [ann, bob, hero] = ["ann", "bob", "hero"].map(|it| guard(world, it));
        let it = world.get(ann).unwrap();
        assert_eq!((it.wounds, it.friend, it.post), (2, bob, level));
        assert_eq!(world.object(it.bag).unwrap().carrier, ann);
        assert_eq!(world.get(bob).unwrap().friend, hero);
        assert_eq!(
            (world.find("cy").is_some(), world.find(&recruit).is_some()),
            (false, true)
        );
        assert_eq!(world.kept_states().count(), 0);
        world.save_game().unwrap().to_text()
    });
}

#[test]
fn its_timers_and_intervals_stand_still_while_time_goes_on() {
    let mut world = playing(builder());
    let level = bring(&mut world, bunker(ANN));
    run(&mut world, 2, 1.0);
    world.stream_out(level);
    run(&mut world, 10, 1.0);
    let roll = world.random().range(0..u64::MAX);
    bring(&mut world, bunker(ANN));
    assert_eq!(
        (world.time().as_secs(), take_log(&mut world).len()),
        (14, 0)
    );
    assert_ne!(world.random().range(0..u64::MAX), roll);
    let yawning = world.get(guard(&world, "ann")).unwrap().yawning;
    assert_eq!(world.timer_remaining(yawning), Some(Duration::from_secs(2)));
    let frames = [(); 4].map(|()| {
        world.tick(1.0);
        take_log(&mut world).concat()
    });
    assert_eq!(frames, ["tick", "yawn", "", "tick"]);
}

#[test]
fn it_can_come_back_at_another_place() {
    let mut world = playing(builder());
    let level = bring(&mut world, bunker(ANN).at(Vec3::X));
    world
        .set_location_of(guard(&world, "ann"), Vec3::X + Vec3::Z)
        .unwrap();
    world.remove_level(level);
    bring(&mut world, bunker(ANN).at(Vec3::Y));
    assert_eq!(
        world
            .transform_of(guard(&world, "ann"))
            .unwrap()
            .translation,
        Vec3::Y + Vec3::Z
    );
}

#[test]
fn a_budget_for_streaming_out_loses_nobody() {
    let mut world = playing(
        builder()
            .streaming(Streaming::default())
            .stream_out_budget(Duration::ZERO),
    );
    for round in 1..=2 {
        let level = world.stream_in_with(bunker(PAIR));
        while world.stream_progress(level) != Some(1.0) {
            world.tick(0.0);
        }
        world.for_each::<Guard>(|it, _| it.wounds += 1);
        assert_eq!(
            Vec::from_iter(world.iter::<Guard>().map(|it| it.1.wounds)),
            [round; 3]
        );
        world.stream_out(level);
    }
}

#[test]
fn it_outlasts_a_travel_without_its_travellers_until_it_is_forgotten() {
    let content = tempfile::tempdir().unwrap();
    level("").write(content.path().join("next.ron")).unwrap();
    let mut world = playing(builder().content_dir(content.path()));
    bring(&mut world, bunker(PAIR));
    world
        .call(guard(&world, "bob"), |_, ctx| ctx.keep_on_travel())
        .unwrap();
    world.destroy(guard(&world, "cy"));
    world.travel("next", Travel::Seamless);
    world.tick(1.0);

    let level = bring(&mut world, bunker(PAIR));
    assert_eq!(world.iter::<Guard>().count(), 2);
    assert_eq!(
        world.get(guard(&world, "ann")).unwrap().friend,
        guard(&world, "bob")
    );
    world.remove_level(level);
    assert_eq!(
        [(); 2].map(|()| world.forget_kept_state("bunker")),
        [true, false]
    );
    bring(&mut world, bunker(PAIR));
    assert_eq!(world.iter::<Guard>().count(), 4);
}

#[test]
fn a_load_replaces_what_is_kept() {
    let mut world = playing(builder());
    let save = save_of(&world);
    let level = bring(&mut world, bunker(ANN));
    world.remove_level(level);
    world.load_game(&save).unwrap();
    assert_eq!(world.kept_states().count(), 0);
}

#[test]
fn a_state_that_cannot_be_kept_is_a_fault() {
    #[derive(Actor, Default)]
    struct Stranger;
    impl ActorHooks for Stranger {}

    let mut world = playing(builder());
    let level = bring(&mut world, bunker(ANN));
    world.spawn(Stranger::builder().in_level(level));
    world.remove_level(level);
    assert!(
        matches!(&world.take_faults()[..], [Fault::StateNotKept { key, .. }] if key == "bunker")
    );
}

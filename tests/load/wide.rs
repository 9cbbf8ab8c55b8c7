//! One actor with very many parts, and one world with very many levels, behave as small ones do.

use lifecycle_core::prelude::*;

use crate::{playing, size};

#[derive(Default)]
struct Log(Vec<usize>);

fn log(stage: &mut Stage, number: usize) {
    stage.resource_mut::<Log>().unwrap().0.push(number);
}

fn logged(world: &mut World) -> Vec<usize> {
    std::mem::take(&mut world.resource_mut::<Log>().unwrap().0)
}

fn logging() -> World {
    let mut world = playing();
    world.insert_resource(Log::default());
    world
}

struct Roll;
struct Hush(bool);

#[derive(Component, Default)]
struct Bead {
    number: usize,
}

impl ComponentHooks for Bead {
    fn begin_play(&mut self, ctx: &mut ComponentContext<Self>) {
        ctx.set_timer(Timer::after(10.0), |bead, ctx| log(ctx, bead.number));
        ctx.subscribe_all(|bead, ctx, _: &Event<Roll>| log(ctx, bead.number));
        ctx.subscribe_all(|_, ctx, hush: &Event<Hush>| ctx.set_tick_enabled(!hush.0));
    }
    fn tick(&mut self, ctx: &mut ComponentContext<Self>, _: f32) {
        log(ctx, self.number);
    }
    fn end_play(&mut self, ctx: &mut ComponentContext<Self>, _: EndPlayReason) {
        log(ctx, self.number);
    }
}

#[derive(Actor, Default)]
struct Cord {
    #[expose_on_spawn]
    number: usize,
}

impl ActorHooks for Cord {
    fn end_play(&mut self, ctx: &mut ActorContext<Self>, _: EndPlayReason) {
        log(ctx, self.number);
    }
}

/// Broadcasts from so deep in a chain of calls that every recipient has to wait.
fn roll_from_afar(stage: &mut Stage, relays: &[Handle<Cord>]) {
    match relays {
        [] => stage.broadcast(Roll),
        [next, rest @ ..] => stage.call(*next, |_, it| roll_from_afar(it, rest)).unwrap(),
    }
}

#[test]
fn components_keep_their_order_while_most_are_replaced() {
    let (count, mut world) = (size(600, 100_000), logging());
    let cord = world.spawn(Cord::builder());
    let replace = |_: &mut Cord, ctx: &mut ActorContext<Cord>| {
        let beads: Vec<_> = (0..count)
            .map(|it| ctx.add_component(Bead { number: it }))
            .collect();
        for number in (0..count).filter(|it| it % 4 != 0) {
            assert!(ctx.remove_component(beads[number]));
            assert!(!ctx.remove_component(beads[number]));
            ctx.add_component(Bead {
                number: count + number,
            });
        }
    };
    world.call(cord, replace).unwrap();
    let (kept, removed): (Vec<_>, Vec<_>) = (0..count).partition(|it| it % 4 == 0);
    assert_eq!(logged(&mut world), removed);
    let all = [kept, removed.iter().map(|it| count + it).collect()].concat();

    world.tick(1.0);
    assert_eq!(logged(&mut world), all, "ticks");
    let relays = [(); 100].map(|()| world.spawn(Cord::builder()));
    roll_from_afar(&mut world, &relays);
    assert_eq!(logged(&mut world), all, "events");
    world.broadcast(Hush(true));
    world.tick(10.0);
    assert_eq!(logged(&mut world), all, "timers, and no ticks");
    world.broadcast(Hush(false));
    world.tick(1.0);
    assert_eq!(logged(&mut world), all, "ticks again");
    world.destroy(cord);
    let backwards = [0].into_iter().chain(all.into_iter().rev());
    assert_eq!(logged(&mut world), backwards.collect::<Vec<_>>());
    assert_eq!(world.take_faults(), []);
}

#[test]
fn a_new_life_span_replaces_the_old_one_among_many_timers() {
    let (count, mut world) = (size(600, 100_000), logging());
    let cord = world.spawn(Cord::builder().number(count));
    let set = |_: &mut Cord, ctx: &mut ActorContext<Cord>| {
        for number in 0..count {
            ctx.set_life_span(0.5);
            ctx.set_timer(Timer::after(1.0), move |_, ctx| log(ctx, number));
        }
        ctx.set_life_span(2.0);
    };
    world.call(cord, set).unwrap();
    world.tick(2.0);
    assert_eq!(logged(&mut world), (0..=count).collect::<Vec<_>>());
}

#[test]
fn the_actors_of_many_levels_end_in_reverse_order_of_arrival() {
    let (count, mut world) = (size(200, 20_000), logging());
    let empty = LevelFile::from_text("(format: 1, actors: [])").unwrap();
    let levels: Vec<_> = (0..count)
        .map(|_| world.add_level(&empty).unwrap())
        .collect();
    let cords: Vec<_> = (0..3 * count)
        .map(|it| world.spawn(Cord::builder().number(it).in_level(levels[it * 7 % count])))
        .collect();
    // Every third takes the one before it along, so the last of another level keeps changing.
    for pair in cords.chunks(3).map(|it| (it[1], it[2])) {
        let follow = |_: &mut Cord, ctx: &mut ActorContext<Cord>| {
            ctx.subscribe(pair.1, |_, ctx, _: &Event<EndedPlay>| ctx.destroy_self());
        };
        world.call(pair.0, follow).unwrap();
    }
    world.load_map(&empty).unwrap();
    assert_eq!(logged(&mut world), (0..3 * count).rev().collect::<Vec<_>>());
    assert_eq!(world.levels().count(), 1);
}

#[test]
fn an_archetypes_name_passes_to_the_next_level_that_has_it() {
    #[derive(Actor, Default)]
    struct Loom {
        #[property]
        makes: ClassRef,
    }
    impl ActorHooks for Loom {}

    let mut world = logging();
    let loom = world.spawn(Loom::builder());
    let text = r#"(format: 1, actors: [], archetypes: {"Fine": (class: "Cord")})"#;
    let file = LevelFile::from_text(text).unwrap();
    for level in [(); 3].map(|()| world.add_level(&file).unwrap()) {
        world.set_property(loom, "makes", r#""Fine""#).unwrap();
        world.remove_level(level);
    }
    assert!(world.set_property(loom, "makes", r#""Fine""#).is_err());
}

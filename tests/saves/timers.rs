//! Saved timers and life spans.

use lifecycle_core::WorldBuilder;
use lifecycle_core::prelude::*;

use crate::support::*;

#[derive(Actor, Default)]
#[actor(saved_timers(erupt, cool))]
struct Geyser {
    #[property]
    cooling: TimerId,
    #[component]
    valve: Valve,
    erupting: TimerId,
}

impl Geyser {
    fn erupt(&mut self, ctx: &mut ActorContext<Self>) {
        let line = format!("{} erupts at {:?}", name_of(ctx, ctx.id()), ctx.time());
        note(ctx, line);
    }

    fn cool(&mut self, ctx: &mut ActorContext<Self>) {
        let line = format!("cool at {:?}", ctx.time());
        note(ctx, line);
    }
}

impl ActorHooks for Geyser {
    fn begin_play(&mut self, ctx: &mut ActorContext<Self>) {
        self.erupting = ctx.set_timer(Timer::every(4.0), Self::erupt);
        ctx.clear_timer(self.cooling);
    }
}

#[derive(Component, Default)]
#[component(saved_timers(hiss))]
struct Valve;
impl Valve {
    fn hiss(&mut self, ctx: &mut ComponentContext<Self>) {
        let line = format!("hiss at {:?}", ctx.time());
        note(ctx, line);
    }
}
impl ComponentHooks for Valve {}

#[derive(Actor, Default)]
#[actor(life_span = 3.0)]
struct Shot;
impl ActorHooks for Shot {}

#[derive(Actor, Default)]
struct Flare;
impl ActorHooks for Flare {
    fn begin_play(&mut self, ctx: &mut ActorContext<Self>) {
        ctx.set_life_span(5.0);
    }
}

fn builder() -> WorldBuilder {
    builder_of!(Geyser, Shot, Flare)
}

fn six_seconds(world: &mut World) -> Vec<String> {
    run(world, 6, 1.0);
    take_log(world)
}

#[test]
fn timers_go_on_whoever_has_set_them() {
    let mut world = playing(builder());
    let geyser = world.spawn(Geyser::builder().named("old"));
    world.tick(3.0);
    world
        .call(geyser, |it, ctx| {
            it.cooling = ctx.set_timer(Timer::after(2.0), Geyser::cool)
        })
        .unwrap();
    world
        .call_component::<Valve, _>(geyser, |_, ctx| {
            ctx.set_timer(Timer::after(3.0), Valve::hiss)
        })
        .unwrap();
    assert_eq!(world.save_game().unwrap().warnings(), []);
    assert_eq!(
        goes_on_alike(world, builder(), six_seconds),
        [
            "old erupts at 4s",
            "cool at 5s",
            "hiss at 6s",
            "old erupts at 8s"
        ]
    );
}

#[test]
fn timers_that_are_due_together_keep_their_order() {
    let mut world = playing(builder());
    let [first, _] = ["first", "second"].map(|it| world.spawn(Geyser::builder().named(it)));
    world
        .call(first, |it, ctx| {
            ctx.clear_timer(it.erupting);
            ctx.set_timer(Timer::every(4.0), Geyser::erupt);
        })
        .unwrap();
    assert_eq!(
        goes_on_alike(world, builder(), six_seconds),
        ["second erupts at 4s", "first erupts at 4s"]
    );
}

#[test]
fn the_ids_in_properties_and_from_hooks_are_valid() {
    let mut world = playing(builder());
    let geyser = world.spawn(Geyser::builder());
    world.tick(3.0);
    world
        .call(geyser, |it, ctx| {
            it.cooling = ctx.set_timer(Timer::after(2.0), Geyser::cool)
        })
        .unwrap();
    let (left, log) = goes_on_alike(world, builder(), |world| {
        let geyser = world.get(world.single::<Geyser>().unwrap()).unwrap();
        let ids = [geyser.erupting, geyser.cooling];
        let left = ids.map(|it| world.timer_remaining(it).map(|it| it.as_secs()));
        assert_eq!(ids.map(|it| world.clear_timer(it)), [true; 2]);
        (left, six_seconds(world))
    });
    assert_eq!((left, log.len()), ([Some(1), Some(2)], 0));
}

#[test]
fn a_timer_that_was_cleared_is_not_set_again() {
    let mut world = playing(builder());
    let geyser = world.spawn(Geyser::builder());
    world.clear_timer(world.get(geyser).unwrap().erupting);
    assert_eq!(goes_on_alike(world, builder(), six_seconds), [""; 0]);
}

#[test]
fn life_spans_go_on_and_one_that_was_taken_away_stays_so() {
    let mut world = playing(builder());
    world.spawn(Shot::builder().named("shot"));
    world.spawn(Flare::builder().named("flare"));
    let shot = world.spawn(Shot::builder().named("lasting shot"));
    let flare = world.spawn(Flare::builder().named("lasting flare"));
    world.call(shot, |_, ctx| ctx.set_life_span(None)).unwrap();
    world.call(flare, |_, ctx| ctx.set_life_span(None)).unwrap();
    world.tick(2.0);
    let counts = goes_on_alike(world, builder(), |world| {
        [(); 6].map(|()| {
            world.tick(1.0);
            world.iter::<Shot>().count() + world.iter::<Flare>().count()
        })
    });
    assert_eq!(counts, [3, 3, 2, 2, 2, 2]);
}

//! Many actors that hooks make again while a game resumes.
//!
//! `LIFECYCLE_CROWD=200000` and `--nocapture` show how the time of a load grows with their number.

use lifecycle_core::WorldBuilder;
use lifecycle_core::prelude::*;

use crate::support::*;

fn crowd() -> usize {
    std::env::var("LIFECYCLE_CROWD").map_or(300, |it| it.parse().unwrap())
}

#[derive(Actor, Default)]
#[actor(transient)]
struct Shadow;
impl ActorHooks for Shadow {}

#[derive(Actor, Default)]
struct Walker {
    #[property]
    is_in_the_dark: bool,
}
impl ActorHooks for Walker {
    fn begin_play(&mut self, ctx: &mut ActorContext<Self>) {
        if !self.is_in_the_dark {
            ctx.spawn(Shadow::builder().owned_by(ctx.id()));
        }
    }
}

#[derive(Actor, Default)]
struct Coin;
impl ActorHooks for Coin {}

#[derive(Component, Default)]
struct Scatter;
impl ComponentHooks for Scatter {
    fn on_register(&mut self, ctx: &mut ComponentContext<Self>) {
        for number in 0..crowd() {
            ctx.spawn(Coin::builder().named(format!("coin {number}")));
        }
    }
}

#[derive(Actor, Default)]
struct Field {
    #[component]
    scatter: Scatter,
}
impl ActorHooks for Field {}

fn builder() -> WorldBuilder {
    builder_of!(Walker, Shadow, Field, Coin)
}

fn names(world: &World) -> Vec<String> {
    Vec::from_iter(world.actors().map(|it| name_of(world, it)))
}

fn resumed_names(world: &World) -> Vec<String> {
    let start = cpu_time::ThreadTime::now();
    let mut copy = resumed(world, builder());
    println!("saved and loaded in {:?}", start.elapsed());
    let names = names(&copy);
    for name in &names {
        assert_eq!(&name_of(&copy, copy.find(name).unwrap()), name);
    }
    copy.load_map(&level("")).unwrap();
    assert_eq!(copy.actors().count(), 0);
    names
}

#[test]
fn transient_ones_come_back_in_their_places_or_not_at_all() {
    let mut world = playing(builder());
    let walkers = Vec::from_iter((0..crowd()).map(|_| world.spawn(Walker::builder())));
    assert_eq!(resumed_names(&world), names(&world));

    let mut expected = names(&world);
    world.get_mut(walkers[1]).unwrap().is_in_the_dark = true;
    expected.retain(|it| it != "Shadow_4");
    assert_eq!(resumed_names(&world), expected);
}

#[test]
fn named_ones_that_were_destroyed_stay_gone() {
    let mut world = playing(builder());
    world.spawn(Field::builder());
    for number in (0..crowd()).step_by(2) {
        world.destroy(world.find(&format!("coin {number}")).unwrap());
    }
    assert_eq!(resumed_names(&world), names(&world));
}

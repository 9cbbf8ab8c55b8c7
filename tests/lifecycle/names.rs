//! Actors' names.

use lifecycle_core::NameError;
use lifecycle_core::prelude::*;

use crate::probe::*;

#[derive(Actor, Default)]
struct Sheep;

impl ActorHooks for Sheep {}

fn name_of(world: &World, actor: Handle<Sheep>) -> String {
    world.info(actor).unwrap().name().into_owned()
}

#[test]
fn a_name_is_taken_from_the_spawn_until_the_mark() {
    let mut world = playing();
    let first = world.spawn_deferred(bare("a")).unwrap();
    take();
    let taken = Err(NameError::Taken("a".into()).into());
    assert_eq!(world.try_spawn(bare("a")), taken);
    expect("");
    on("a:destroyed", |ctx| _ = ctx.try_spawn(bare("a")).unwrap());
    world.destroy(first.handle());
    expect(&format!("a:destroyed {}", bare_in("a")));
    world.collect_garbage();
    assert_eq!(world.find("a"), world.actors().next());
    assert_eq!(world.try_spawn(bare("a")), taken);
}

#[test]
fn an_invalid_name_is_refused_before_the_constructor() {
    let mut world = playing();
    for name in ["", "#1", "two\nlines"] {
        let invalid = Err(NameError::Invalid(name.into()).into());
        assert_eq!(world.try_spawn(bare(name)), invalid);
    }
    expect("");
}

#[test]
fn a_generated_name_is_found_is_taken_and_is_never_reused() {
    let mut world = playing();
    let first = world.spawn(Sheep::builder());
    assert_eq!(world.find("Sheep_1"), Some(first.id()));
    assert_eq!((world.find("Sheep_01"), world.find("Goat_1")), (None, None));
    let taken = Err(NameError::Taken("Sheep_1".into()).into());
    assert_eq!(world.try_spawn(Sheep::builder().named("Sheep_1")), taken);
    world.destroy(first);
    world.collect_garbage();
    let second = world.spawn(Sheep::builder());
    assert_eq!(name_of(&world, second), "Sheep_2");
    assert_eq!(world.find("Sheep_1"), None);
}

#[test]
fn generated_names_stay_unique_whatever_numbers_the_given_ones_end_in() {
    let powers = (2..64).map(|bits| 1_u64 << bits);
    for number in powers.chain([u64::MAX - 3]) {
        let mut world = playing();
        let mut flock = Vec::new();
        for number in [number + 3, number + 2, number - 1] {
            flock.push(world.spawn(Sheep::builder().named(format!("Sheep_{number}"))));
        }
        flock.extend((0..6).map(|_| world.spawn(Sheep::builder())));
        for sheep in flock {
            let name = name_of(&world, sheep);
            assert_eq!(world.find(&name), Some(sheep.id()), "{name}");
        }
    }
}

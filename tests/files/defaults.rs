//! A save leaves a value out only if every load is sure to get it back.

use std::cell::Cell;

use lifecycle_core::ClassDocs;
use lifecycle_core::prelude::*;

use crate::support::*;

thread_local! {
    static ROLLS: Cell<u64> = const { Cell::new(0) };
    static DAY: Cell<u32> = const { Cell::new(0) };
}

/// A die whose rolls are scrambled, but the same in every run.
fn roll(sides: u64) -> u64 {
    let count = ROLLS.replace(ROLLS.get() + 1);
    let mixed = count.wrapping_mul(0x9e37_79b9_7f4a_7c15);
    ((mixed ^ mixed >> 29).wrapping_mul(0xbf58_476d_1ce4_e5b9) >> 32) % sides
}

#[derive(Component)]
struct Bark {
    #[property]
    #[init(roll(2))]
    side: u64,
}
impl ComponentHooks for Bark {}

#[derive(Object)]
struct Acorn {
    #[property]
    #[init(roll(2))]
    side: u64,
}
impl ObjectHooks for Acorn {}

#[derive(Actor)]
struct Oak {
    #[property]
    #[init(roll(4))]
    look: u64,
    #[property]
    height: u32,
    #[property]
    acorn: Gc<Acorn>,
    #[component]
    barks: [Bark; 2],
}
impl ActorHooks for Oak {}

#[derive(Actor)]
struct Diary {
    #[property(always_save)]
    #[init(DAY.get())]
    opened: u32,
    #[expose_on_spawn(always_save)]
    pages: u32,
    #[property]
    #[init(DAY.get())]
    read: u32,
}
impl ActorHooks for Diary {}

#[test]
fn a_default_that_varies_comes_back_as_it_was() {
    let mut world = load(
        r#"Level(format: 1, actors: [],
        archetypes: {"OldOak": (class: "Oak", components: {"moss": "Bark"})})"#,
    );
    for class in ["Oak", "OldOak"].repeat(100) {
        let oak = world.spawn(ClassBuilder::new(class));
        let oak = world.cast::<Oak>(oak).unwrap();
        world.get_mut(oak).unwrap().acorn = world.new_object(Acorn::default());
        if class == "Oak" {
            let added = world.call(oak, |_, ctx| {
                ctx.add_named_component("moss", Bark::default())
            });
            added.unwrap().unwrap();
        }
    }
    let rolls = |world: &World| -> Vec<_> {
        let of = |id: ActorId| {
            let oak = world.get(world.cast::<Oak>(id).unwrap()).unwrap();
            let paths = ["look", "barks[0].side", "barks[1].side", "moss.side"];
            (
                paths.map(|path| world.property(id, path).unwrap()),
                world.object(oak.acorn).unwrap().side,
            )
        };
        world.actors().map(of).collect()
    };
    assert_eq!(rolls(&reload(&world)), rolls(&world));
    assert!(!save(&world).contains("height"));
}

#[test]
fn an_archetype_s_value_is_left_out_though_the_constructor_s_varies() {
    let world = load(
        r#"Level(format: 1,
        archetypes: {"Plain": (class: "Oak", properties: {"look": 9})},
        actors: [(class: "Plain")])"#,
    );
    assert_eq!(save(&world).matches("look").count(), 1);
}

#[test]
fn only_the_first_save_of_a_world_samples_a_constructor() {
    let world = load(&level(r#"(class: "Oak")"#));
    save(&world);
    ROLLS.set(0);
    save(&world);
    assert_eq!(ROLLS.get(), 2 * 3, "two oaks, of three rolls each");
}

#[test]
fn a_slow_clock_is_written_with_always_save_or_once_it_has_moved() {
    let mut world = load(&level(r#"(name: "a", class: "Diary")"#));
    let values = |world: &World| -> Vec<String> {
        let text = save(world);
        let lines = text.lines().map(str::trim).filter(|it| it.starts_with('"'));
        lines.map(str::to_owned).collect()
    };
    assert_eq!(values(&world), [r#""opened": 0,"#, r#""pages": 0,"#]);
    DAY.set(1);
    world.destroy(world.find("a").unwrap());
    world.spawn(Diary::builder());
    assert_eq!(
        values(&world),
        [r#""opened": 1,"#, r#""pages": 0,"#, r#""read": 1,"#]
    );
}

#[test]
fn the_class_reference_says_what_is_always_saved() {
    let docs = ClassDocs::new("game", ClassRegistry::new().add::<Diary>()).to_markdown();
    assert!(docs.contains("| `pages` | `u32` | `0` | exposed, always saved |"));
}

//! The game from which the sample saves are made.

use std::path::Path;
use std::time::Duration;

use lifecycle_core::prelude::*;
use lifecycle_core::{Attach, SaveGame, Sublevel};

use super::sample::*;
use crate::support::{level, run, save_of};

const FLEET: &str = r#"Level(format: 2,
    objects: { "hoard": (class: "Chest", properties: { "gold": 30 }) },
    archetypes: {
        "Boat": (class: "Ship", components: { "top": "Sail" }, properties: { "loot": "hoard" }),
        "Sloop": (class: "Boat", properties: { "top.wear": 0.5 }),
    },
    actors: [],
)"#;

const SEA: &str = r#"Level(format: 2, imports: ["fleet.ron"], actors: [
    (name: "ada", class: "Sloop", folder: "north", transform: (translation: (1, 2, 3), scale: (2, 2, 2)),
        properties: { "launches": "Sloop" }),
])"#;

/// A folder with the game's levels.
pub fn content() -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    let reef = level(r#"(name: "reef", class: "Buoy")"#).to_text();
    let far = level(&r#"(class: "Gull"),"#.repeat(500)).to_text();
    for (name, text) in [
        ("fleet.ron", FLEET),
        ("sea.ron", SEA),
        ("reef.ron", &reef),
        ("far.ron", &far),
    ] {
        std::fs::write(folder.path().join(name), text).unwrap();
    }
    folder
}

fn stream_in_wholly(world: &mut World, sublevel: Sublevel) -> LevelId {
    let level = world.stream_in_with(sublevel);
    while world.stream_progress(level) != Some(1.0) {
        world.tick(0.0);
    }
    level
}

/// With `is_full`, it has also what takes many bytes.
fn played(content: &Path, is_full: bool) -> SaveGame {
    let mut world = builder()
        .content_dir(content)
        .seed(7)
        .streaming(Streaming::background(Duration::ZERO))
        .build();
    world.begin_play();
    // An object that has outlived a load.
    let vault = world.new_object(Chest::default());
    let _root = world.root(vault).unwrap();
    world.load_game(&save_of(&world)).unwrap();
    world.subsystem_mut::<Bank>().unwrap().vault = vault;

    let sea = LevelFile::read(content.join("sea.ron")).unwrap();
    world.load_map(&sea).unwrap();
    let ada = world.find_as::<Ship>("ada").unwrap();
    let cove = Sublevel::from(level(r#"(name: "bea", class: "Ship")"#));
    let cove = stream_in_wholly(&mut world, cove.at(Vec3::X).keep_state("cove"));
    let bea = world.find_as::<Ship>("bea").unwrap();
    world.get_mut(bea).unwrap().seen = [(ada.id(), "friend".into())].into();
    world.get_mut(bea).unwrap().port = cove;
    run(&mut world, 3, 1.0);
    world.remove_level(cove);
    let reef = stream_in_wholly(&mut world, Sublevel::new("reef").keep_state("reef"));

    let tender = world.spawn(
        Buoy::builder()
            .named("tender")
            .owned_by(ada)
            .instigated_by(ada),
    );
    let copy = world.duplicate(tender).unwrap();
    let link = Attach::at(Vec3::Y).destroy_with_parent();
    world.attach(tender, ada, link).unwrap();
    world.remove_tag(tender, "afloat");
    world.add_tag(tender, "towed");
    let sunk = world.spawn(Buoy::builder());
    world.destroy(sunk);
    world
        .call(tender, |_, ctx| {
            ctx.keep_on_travel();
            ctx.set_life_span(9.0);
            ctx.set_life_span(None);
            ctx.set_tick_enabled(false);
        })
        .unwrap();
    let copy = world.cast::<Buoy>(copy).unwrap();
    world.call(copy, |_, ctx| ctx.set_life_span(2.0)).unwrap();
    world
        .call_component::<Sail, _>(ada, |_, ctx| ctx.set_timer(Timer::after(1.0), Sail::flap))
        .unwrap();
    let lost = world.new_object(Chest::default());
    world.collect_garbage();
    let loot = world.get(ada).unwrap().loot;
    *world.object_mut(loot).unwrap() = Chest {
        gold: 31,
        next: lost,
        keeper: ada.id(),
    };
    let ship = world.get_mut(ada).unwrap();
    ship.port = reef;
    ship.seen = [(tender.id(), "é".into()), (sunk.id(), String::new())].into();
    ship.cargo = Cargo::Stack(vec![
        Cargo::Empty,
        Cargo::Weight(0.1),
        Cargo::Pair(-3, 'ß'),
        Cargo::Crate {
            serial: u128::MAX,
            is_open: true,
            seal: c"wax".into(),
        },
    ]);
    world.set_time_dilation(0.5);
    world.tick(0.5);
    if is_full {
        add_the_rest(&mut world, ada);
    }
    world.new_object(Chest::default());
    let wreck = world.spawn(Buoy::builder());
    world.destroy(wreck);
    world.stream_out(reef);
    world.stream_in("reef");
    world.stream_in_with(Sublevel::from(level(r#"(name: "late", class: "Buoy")"#)).at(Vec3::Z));
    if !is_full {
        return save_of(&world);
    }
    let visited = world.add_level(&level("")).unwrap();
    world.remove_level(visited);
    let _unfinished =
        ["hull", "keel"].map(|it| world.spawn_deferred(Buoy::builder().named(it)).unwrap());
    world.set_paused(true);
    let saved = std::sync::Arc::new(std::sync::OnceLock::new());
    // Saved while a frame opens, just after a spawn, with another closure waiting.
    let place = std::sync::Arc::clone(&saved);
    world.defer(move |world| {
        world.spawn(Buoy::builder().named("newcomer"));
        world.defer(|_| {});
        place.set(save_of(world)).unwrap();
    });
    world.tick(0.0);
    saved.get().unwrap().clone().with_note("Day 3, at the reef")
}

/// A level and a map that are partly in, a collector that is in the middle of a pass, and too many warnings.
fn add_the_rest(world: &mut World, ada: Handle<Ship>) {
    world.spawn(Yard::builder().named("yard"));
    let mut other = builder().build();
    let stranger = other.spawn(Buoy::builder()).id();
    let cy = world.spawn(Ship::builder().named("cy"));
    world.clear_timer(world.get(cy).unwrap().gun);
    world.set_property(cy, "launches", "Buoy").unwrap();
    world.get_mut(cy).unwrap().port = other.persistent_level();
    world.get_mut(cy).unwrap().seen = [(stranger, "stranger".into())].into();
    let shoal = world.stream_in_with(level(&r#"(class: "Gull"),"#.repeat(40)).into());
    while world.stream_progress(shoal) < Some(0.2) {
        world.tick(0.0);
    }
    world.travel_in_background("far.ron", Travel::Hard);
    while world.stream_progress(shoal) <= Some(0.5) {
        world.tick(0.0);
        // The workers must have read their files before the level is in.
        std::thread::sleep(Duration::from_millis(200));
    }
    assert!(world.travel_progress() > Some(0.0));
    for _ in 0..3 {
        world.new_object(Chest::default());
    }
    world.collect_garbage();
    for number in 0..400 {
        let gull = world.spawn(Gull::builder());
        if number % 399 == 0 {
            let remove = |_: &mut Gull, ctx: &mut ActorContext<Gull>| {
                let sail = ctx.add_component(Sail::default());
                ctx.remove_component(sail)
            };
            _ = world.call(gull, remove).unwrap();
        }
        world.destroy(gull);
    }
    world.tick(0.5);
    for _ in 0..96 {
        world
            .call(ada, |_, ctx| ctx.set_timer(Timer::after(60.0), |_, _| {}))
            .unwrap();
    }
}

/// A new format gets a new frozen file from this, and the fuzzer a new seed. Old ones stay.
#[test]
#[ignore = "it writes the samples to target/tmp"]
fn write_the_samples() {
    let content = content();
    for (name, is_full) in [("seed.save", false), ("frozen.save", true)] {
        let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
        let save = played(content.path(), is_full);
        save.write(&path).unwrap();
        std::fs::write(path.with_extension("txt"), save.to_text()).unwrap();
    }
}

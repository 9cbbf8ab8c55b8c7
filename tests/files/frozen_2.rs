//! Files of format 2 that use every key, which every release must load alike.

use std::path::Path;

use lifecycle_core::prelude::*;

use crate::support::*;

#[derive(Actor, Default)]
#[actor(tags("cloth", "bright"))]
struct Banner;
impl ActorHooks for Banner {}

fn load_frozen() -> World {
    let content = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/files/format_2");
    let file = LevelFile::read(content.join("level.ron")).unwrap();
    let mut world = World::builder().content_dir(content).build();
    world.load_map(&file).unwrap();
    world
}

fn check(mut world: World) {
    let id = |name| world.find(name).unwrap();
    let info = |name| world.info(id(name)).unwrap();
    let value = |name, path| world.property(id(name), path).unwrap();
    let transform = |name| world.transform_of(id(name)).unwrap();
    let tagged = |tag| Vec::from_iter(world.with_tag(tag).map(|it| world.info(it).unwrap().name()));
    let rolls = |loot| world.object::<Loot>(loot).unwrap().rolls;
    assert_eq!(world.actors().count(), 14);

    let [tank, captain, guard] =
        ["tank", "north/inner/guard", "south/guard"].map(|it| named::<Turret>(&world, it));
    assert_eq!((tank.range, tank.team), (20.0, Team::Blue));
    assert_eq!(tank.target, handle(&world, "north/inner/guard"));
    assert_eq!(info("tank").folder(), Some("vehicles/heavy"));
    assert_eq!(world.parent_of(id("banner")), Some(id("tank")));
    assert_eq!(transform("banner").translation, Vec3::new(0.0, 10.0, 2.0));
    assert_eq!(info("fort_gun").constructed_by(), id("fort"));
    let on_fort = Vec::from_iter(world.children_of(id("fort")));
    assert_eq!(on_fort, [id("fort_flag"), id("fort_gun")]);
    assert_eq!(
        ["player", "cloth", "built", "captain", "asleep"].map(tagged),
        [
            ["tank"],
            ["saved/flag"],
            ["fort"],
            ["north/inner/guard"],
            ["south/guard"]
        ]
    );

    assert_eq!((captain.range, guard.range), (30.0, 20.0));
    assert_eq!(
        (captain.target, guard.target),
        (tank.target, handle(&world, "south/guard"))
    );
    assert_eq!(value("north/inner/guard", "spare.max"), "5");
    let placed = transform("north/inner/guard");
    assert_eq!(
        (placed.translation, placed.scale),
        (Vec3::new(39.0, -3.0, 0.0), Vec3::splat(2.0))
    );
    let captain_info = info("north/inner/guard");
    assert_eq!(
        (captain_info.owner(), captain_info.instigator()),
        (id("tank"), id("banner"))
    );
    assert_eq!(captain_info.folder(), Some("guards"));

    let loot = [tank.loot, captain.loot, guard.loot];
    assert_eq!(loot.map(rolls), [3, 8, 1]);
    let common = loot.map(|it| world.object(it).unwrap().next);
    assert_eq!((common, rolls(common[0])), ([common[0]; 3], 16));

    let towers = ["north/inner/tower", "south/tower"].map(|it| named::<Tower>(&world, it));
    assert_eq!(towers.map(|it| (it.inches, it.floors)), [(7, 5), (120, 2)]);

    let doomed = [id("tank"), id("saved")];
    world.begin_play();
    let left = [1.0, 2.0, 2.0].map(|dt| {
        world.tick(dt);
        world.actors().count()
    });
    assert_eq!(left, [14, 13, 10]);
    assert_eq!(doomed.map(|it| world.destroy(it)), [true; 2]);
    assert_eq!((world.actors().count(), world.take_faults()), (6, vec![]));
}

#[test]
fn the_frozen_files_load() {
    check(load_frozen());
}

#[test]
fn the_frozen_files_lose_nothing_in_a_save() {
    check(reload(&load_frozen()));
}

#[test]
fn the_frozen_files_keep_who_made_a_link() {
    let world = load_frozen();
    let saved = world.save_level(world.persistent_level()).unwrap();
    assert_eq!(saved.to_text().matches(r#"attached_by: "fort""#).count(), 1);
}

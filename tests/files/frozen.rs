//! A file of format 1 that uses every feature, which every release must load alike.

use lifecycle_core::prelude::*;

use crate::support::*;

pub const FORMAT_1: &str = include_str!("format_1.ron");

fn check(mut world: World) {
    let id = |name| world.find(name).unwrap();
    let info = |name| world.info(id(name)).unwrap();
    let value = |name, path| world.property(id(name), path).unwrap();
    let (gate, small) = (
        named::<Turret>(&world, "north_gate"),
        named::<Turret>(&world, "Türmchen 塔"),
    );
    assert_eq!(world.actors().count(), 8);

    assert_eq!(info("north_gate").archetype(), Some("Elite"));
    assert_eq!(
        (gate.range, gate.team, gate.health.max),
        (20.0, Team::Blue, 250)
    );
    assert_eq!(value("north_gate", "shield.strength"), "7");
    assert_eq!(value("north_gate", "spare.max"), "5");
    assert_eq!(gate.motto.as_deref(), Some("Halt!\n\"Wer da?\" 🛡"));
    assert_eq!(gate.ally.name(), "in_another_level");
    assert_eq!(gate.fires.archetype(), Some("Heavy"));
    let transform = Transform {
        translation: Vec3::new(0.5, 4.0, -100.0),
        rotation: Quat::from_xyzw(0.0, 0.0, 1.0, 0.0),
        scale: Vec3::splat(2.0),
    };
    assert_eq!(world.transform_of(id("north_gate")).unwrap(), transform);
    let mut grudges: Vec<_> = gate
        .grudges
        .iter()
        .map(|(&who, &size)| (size, world.is_alive(who)))
        .collect();
    grudges.sort();
    assert_eq!(grudges, [(-2, true), (1, false), (1000, false)]);

    assert_eq!(gate.target, handle(&world, "Türmchen 塔"));
    assert_eq!(small.target, handle(&world, "north_gate"));
    assert_eq!((small.range, small.team), (8.0, Team::Red));
    assert_eq!(small.motto.as_deref(), Some(r#"C:\"raw""#));
    assert_eq!(small.fires, ClassRef::of::<Flare>());
    assert_eq!(info("Türmchen 塔").owner(), id("north_gate"));
    assert_eq!(info("Türmchen 塔").instigator(), id("door"));

    let rare = world.object(gate.loot).unwrap();
    let common = world.object(rare.next).unwrap();
    assert_eq!((rare.rolls, common.rolls), (3, 16));
    assert_eq!([small.loot, common.next], [gate.loot; 2]);

    let tower = named::<Tower>(&world, "tower");
    assert_eq!((tower.inches, tower.floors), (480, 4));
    assert_eq!(value("fort", "walls[1].strength"), "2");
    assert_eq!(value("fort", "dome.strength"), "1");
    assert_eq!(info("fort_gun").constructed_by(), id("fort"));
    assert!(named::<Turret>(&world, "fort_gun").target.is_null());

    world.begin_play();
    let left = [1.25, 0.25, 1.5].map(|dt| {
        world.tick(dt);
        world.actors().count()
    });
    assert_eq!(left, [8, 7, 6]);
    assert!(world.find("beacon").is_some());
}

#[test]
fn the_frozen_file_loads() {
    check(load(FORMAT_1));
}

#[test]
fn the_frozen_file_loses_nothing_in_a_save() {
    check(reload(&load(FORMAT_1)));
}

//! `set_location`, `set_location_of` and `set_owner_of`.

use lifecycle_core::{Attach, prelude::*};

use crate::support::*;

#[test]
fn a_new_location_keeps_the_rotation_and_the_scale() {
    let mut start = Transform::from(Vec3::X);
    start.rotation = Quat::from_rotation_z(1.0);
    start.scale = Vec3::splat(2.0);
    let moved_to = |translation| Transform {
        translation,
        ..start
    };
    let mut world = playing();
    let puppet = world.spawn(Puppet::builder().at(start));

    world.set_location_of(puppet, Vec3::Y).unwrap();
    assert_eq!(world.transform_of(puppet), Ok(moved_to(Vec3::Y)));
    act(&mut world, puppet, |ctx| {
        ctx.set_location(ctx.location() + Vec3::Z);
        assert_eq!(ctx.transform(), moved_to(Vec3::Y + Vec3::Z));
        ctx.set_location_of(ctx.id(), Vec3::ZERO).unwrap();
    });
    assert_eq!(world.transform_of(puppet), Ok(moved_to(Vec3::ZERO)));

    world.destroy(puppet);
    assert_eq!(
        world.set_location_of(puppet, Vec3::X),
        Err(AccessError::Gone)
    );
}

#[test]
fn a_location_is_in_world_space_for_a_child_too_and_takes_children_along() {
    let mut world = playing();
    let [parent, child] = puppets(&mut world, ["parent", "child"]);
    world.attach(child, parent, Attach::at(Vec3::Z)).unwrap();
    let places = |world: &World| {
        [
            world.transform_of(child),
            world.relative_transform_of(child),
        ]
        .map(|it| it.unwrap().translation)
    };
    world.set_location_of(parent, Vec3::X).unwrap();
    assert_eq!(places(&world), [Vec3::X + Vec3::Z, Vec3::Z]);
    world.set_location_of(child, Vec3::Y).unwrap();
    assert_eq!(places(&world), [Vec3::Y, Vec3::Y - Vec3::X]);
    act(&mut world, child, |ctx| ctx.set_location(Vec3::ZERO));
    assert_eq!(places(&world), [Vec3::ZERO, -Vec3::X]);
}

#[test]
fn a_new_owner_changes_neither_the_level_nor_the_instigator() {
    let mut world = playing();
    let file = LevelFile::from_text("Level(format: 1, actors: [])").unwrap();
    let level = world.add_level(&file).unwrap();
    let [smith, thief] = puppets(&mut world, ["smith", "thief"]);
    let sword = Puppet::builder().owned_by(smith).instigated_by(smith);
    let sword = world.spawn(sword.in_level(level));

    act(&mut world, thief, |ctx| ctx.set_owner_of(sword, ctx.id())).unwrap();
    let info = world.info(sword).unwrap();
    assert_eq!(
        (info.owner(), info.instigator(), info.level()),
        (thief.id(), smith.id(), level)
    );
    let dropped = act(&mut world, sword, |ctx| {
        ctx.set_owner_of(ctx.id(), ActorId::NULL).unwrap();
        ctx.owner()
    });
    assert!(dropped.is_null());
}

#[test]
fn an_owner_that_is_gone_or_of_another_world_is_refused() {
    let mut world = playing();
    let [smith, sword, dead] = puppets(&mut world, ["smith", "sword", "dead"]);
    let [stranger] = puppets(&mut playing(), ["stranger"]);
    world.set_owner_of(sword, smith).unwrap();
    world.destroy(dead);
    assert_eq!(
        [(sword, dead), (sword, stranger), (dead, smith)]
            .map(|(actor, owner)| world.set_owner_of(actor, owner)),
        [Err(AccessError::Gone); 3]
    );
    assert_eq!(world.info(sword).unwrap().owner(), smith);
}

#[test]
fn actors_that_own_each_other_are_saved_copied_and_destroyed() {
    let mut world = start(World::builder().registry(ClassRegistry::new().add::<Puppet>().clone()));
    let [a, b] = puppets(&mut world, ["a", "b"]);
    world.set_owner_of(a, b).unwrap();
    world.set_owner_of(b, a).unwrap();
    let copy = world.duplicate(a).unwrap();
    assert_eq!(world.info(copy).unwrap().owner(), b);

    let file = world.save_level(world.persistent_level()).unwrap();
    world.load_map(&file).unwrap();
    let [a, b] = ["a", "b"].map(|name| world.find(name).unwrap());
    assert_eq!([a, b].map(|it| world.info(it).unwrap().owner()), [b, a]);
    world.destroy(a);
    assert!(world.is_alive(b));
}

//! Links in `duplicate` and `duplicate_level`.

use super::*;

/// `base` with `tank`, whose children were attached in another order than they were spawned in.
fn yard() -> World {
    let mut world = playing();
    world.spawn(bare("base").at(Vec3::X * 100.0));
    let flag = world.spawn(bare("flag"));
    let tank = child(&mut world, "tank", "base", bound(10.0));
    child(&mut world, "gun", "tank", bound(1.0));
    child(&mut world, "sight", "gun", at(4.0));
    world.attach(flag, tank, at(3.0)).unwrap();
    world
}

const TANK: &str = "tank@110(gun@111(sight@115) flag@113)";

#[test]
fn a_duplicate_has_copies_of_the_children_and_the_parent_of_its_original() {
    let mut world = yard();
    let copy = world.duplicate(id(&world, "tank")).unwrap();
    assert_eq!(forest(&world), format!("base@100({TANK} {TANK})"));
    world.destroy(copy);
    assert_eq!(
        forest(&world),
        format!("base@100({TANK}) flag@113 sight@115")
    );
}

#[test]
fn handles_inside_a_duplicated_tree_lead_to_the_copies() {
    let mut world = yard();
    let [tank, gun] = ["tank", "gun"].map(|name| handle(&world, name));
    world.get_mut(tank).unwrap().friend = gun;
    world.get_mut(gun).unwrap().friend = tank;
    let copy = world.duplicate(tank).unwrap();
    let friend = |actor| world.get::<Bare>(world.cast(actor)).unwrap().friend.id();
    assert_eq!(world.children_of(copy).next(), Some(friend(copy)));
    assert_eq!(friend(friend(copy)), copy);
}

#[test]
fn a_duplicate_leaves_out_the_children_that_a_save_would_and_gathers_those_of_other_levels() {
    let mut world = playing();
    let tank = world.spawn(bare("tank"));
    world.spawn(bare("smoke").attached_to(tank, at(1.0)).transient());
    let unfinished = world.spawn_deferred(bare("shell").attached_to(tank, at(2.0)));
    world.add_level(&level("far")).unwrap();
    world.attach(id(&world, "far"), tank, at(3.0)).unwrap();

    let copy = world.duplicate(tank).unwrap();
    world.finish_spawning(unfinished.unwrap()).unwrap();
    assert_eq!(tree(&world, copy), "tank@0(far@3)");
    let far = world.children_of(copy).next().unwrap();
    assert_eq!(world.info(far).unwrap().level(), world.persistent_level());
}

#[test]
fn a_failed_duplicate_leaves_the_links_as_they_were() {
    let mut world = yard();
    fail_at("sight:post_load");
    assert!(world.duplicate(id(&world, "tank")).is_err());
    assert_eq!(forest(&world), format!("base@100({TANK})"));
}

#[test]
fn a_copied_level_has_its_own_links_and_none_to_other_levels() {
    let mut world = yard();
    let map = world.persistent_level();
    world.add_level(&level("far,guest")).unwrap();
    world
        .attach(id(&world, "base"), id(&world, "far"), bound(100.0))
        .unwrap();
    world
        .attach(id(&world, "guest"), id(&world, "base"), at(1.0))
        .unwrap();
    world.duplicate_level(map).unwrap();
    assert_eq!(
        forest(&world),
        format!("far@0(base@100({TANK} guest@101)) base@100({TANK})")
    );
}

//! When `on_construction` runs on load, and what a rerun removes.

use lifecycle_core::prelude::*;

use crate::probe::*;

fn world_of(kind: WorldKind) -> World {
    builder().kind(kind).build()
}

fn build_parts(ctx: &mut AnyContext) {
    ctx.add_named_component("p", part("p")).unwrap();
    ctx.spawn(Bare::builder().who("child").owned_by(ctx.id()));
}

/// A level with `a`, whose construction has added a component and an actor.
fn constructed() -> LevelFile {
    let mut world = world_of(WorldKind::Editor);
    on("a:construct", build_parts);
    world.spawn(bare("a"));
    world.save_level(world.persistent_level()).unwrap()
}

#[test]
fn only_a_game_world_trusts_a_file_that_says_constructed() {
    let level = file(
        r#"actors: [
            (class: "Bare", constructed: true, properties: {"who": "a"}),
            (class: "Bare", properties: {"who": "b"}),
        ]"#,
    );
    for (kind, constructed) in [
        (WorldKind::Game, "b"),
        (WorldKind::Editor, "a,b"),
        (WorldKind::PlayInEditor, "a,b"),
    ] {
        let mut world = world_of(kind);
        world.load_map(&level).unwrap();
        expect_live(&format!("a,b:post_load {constructed}:construct"));
    }
}

#[test]
fn a_game_world_loads_what_construction_added() {
    let level = constructed();
    let mut world = playing();
    world.add_level(&level).unwrap();

    expect_live(
        "p,a,child:post_load p:register a,child:pre_init p:init a,child:post_init
        p,a,child:begin_play",
    );
    let child = world.info(world.find("a/Bare.1")).unwrap();
    assert_eq!(Some(child.constructed_by()), world.find("a"));
}

#[test]
fn a_rerun_first_removes_what_the_last_run_added() {
    let level = constructed();
    let mut world = world_of(WorldKind::Editor);
    on("a:construct", build_parts);
    world.load_map(&level).unwrap();

    expect_live(
        "p,a,child:post_load p:register,unregister a:construct p:register ?:created child:construct",
    );
    assert_eq!(names(&world), ["a", "a/Bare.1"]);
    let saved = world.save_level(world.persistent_level()).unwrap();
    assert_eq!(saved.to_text(), level.to_text());
}

#[test]
fn a_copy_in_an_editor_world_has_one_set_of_constructed_parts() {
    let level = constructed();
    let mut world = world_of(WorldKind::Editor);
    on("a:construct", build_parts);
    world.load_map(&level).unwrap();
    on("a:construct", build_parts);
    let copy = world.duplicate(world.find("a")).unwrap();

    let info = world.info(copy).unwrap();
    let name = info.name();
    assert_eq!(info.components().count(), 1);
    assert_eq!(
        names(&world),
        [&name, &*format!("{name}/Bare.1"), "a", "a/Bare.1"]
    );
}

#[test]
fn a_copied_handle_to_a_constructed_child_leads_to_the_new_child() {
    let mut world = playing();
    world.add_level(&constructed()).unwrap();
    let (original, child) = (handle(&world, "a"), handle(&world, "a/Bare.1"));
    world.get_mut(original).unwrap().friend = child;
    on("a:construct", build_parts);
    let copy = world.duplicate(original).unwrap();

    let name = world.info(copy).unwrap().name().into_owned();
    let new_child = handle(&world, &format!("{name}/Bare.1"));
    assert_eq!(actor(&world, &name).friend, new_child);
}

#[test]
fn a_copy_of_a_constructed_actor_outlives_reruns_of_the_parent() {
    let level = constructed();
    let mut world = playing();
    let level = world.add_level(&level).unwrap();
    let copy = world.duplicate(world.find("a/Bare.1")).unwrap();
    let name = world.info(copy).unwrap().name().into_owned();
    let saved = world.save_level(level).unwrap();

    let mut editor = world_of(WorldKind::Editor);
    editor.load_map(&saved).unwrap();
    assert_eq!(names(&editor), [&name, "a"]);
}

#[test]
fn a_rerun_keeps_a_component_that_was_added_later() {
    let mut world = world_of(WorldKind::Editor);
    on("a:construct", build_parts);
    let a = world.spawn(bare("a"));
    world
        .call(a, |_, ctx| ctx.add_named_component("late", part("late")))
        .unwrap()
        .unwrap();
    let level = world.save_level(world.persistent_level()).unwrap();
    world.load_map(&level).unwrap();

    let components = world.info(world.find("a")).unwrap().components();
    assert_eq!(
        components.map(|(name, _)| name).collect::<Vec<_>>(),
        ["late"]
    );
    assert_eq!(names(&world), ["a"]);
}

//! What a level gets by placing a prefab.

use lifecycle_core::prelude::*;

use super::*;
use crate::support::{Loot, Team, Turret, handle, named, reload};

const TWO_CAMPS: (&str, &str) = (
    "map.ron",
    r#"actors: [
        (name: "spy", class: "Turret", properties: {"target": "south/cook", "loot": "north/chest"}),
        (name: "north", prefab: "prefabs/camp.ron", transform: (translation: (40, 0, 0))),
        (name: "south", prefab: "prefabs/camp", transform: (translation: (0, 9, 0), scale: (2, 2, 2))),
    ]"#,
);

#[test]
fn members_are_named_after_their_root_and_placed_relative_to_it() {
    let world = Content::of(&[CAMP, TWO_CAMPS]).load();
    assert_eq!(
        names(&world).join(" "),
        "north north/cook north/flag north/guard south south/cook south/flag south/guard spy"
    );
    assert_eq!(location(&world, "north/flag"), [41.0, 0.0, 2.0]);
    assert_eq!(location(&world, "south/flag"), [2.0, 9.0, 4.0]);
    let children = Vec::from_iter(world.children_of(id(&world, "north")));
    assert_eq!(
        children,
        ["north/guard", "north/cook"].map(|it| id(&world, it))
    );
}

#[test]
fn handles_and_objects_are_each_instances_own_and_the_level_may_name_them() {
    let loaded = Content::of(&[CAMP, TWO_CAMPS]).load();
    for world in [&loaded, &reload(&loaded)] {
        let turret = |name: &str| named::<Turret>(world, name);
        for camp in ["north", "south"] {
            let [guard, cook] = ["guard", "cook"].map(|it| format!("{camp}/{it}"));
            assert_eq!(turret(&guard).target, handle(world, &cook));
            assert_eq!(turret(&guard).loot, turret(&cook).loot);
            assert_eq!(turret(&guard).ally.name(), "cook");
            assert_eq!(
                world.info(id(world, &cook)).unwrap().owner(),
                id(world, &guard)
            );
        }
        assert_ne!(turret("north/guard").loot, turret("south/guard").loot);
        assert_eq!(turret("spy").loot, turret("north/guard").loot);
        assert_eq!(turret("spy").target, handle(world, "south/cook"));
    }
}

#[test]
fn the_root_takes_along_every_member_that_is_still_below_it_and_nothing_else() {
    let mut loaded = Content::of(&[CAMP, TWO_CAMPS]).load();
    let on_top = lifecycle_core::Attach::keep_world();
    loaded
        .attach(id(&loaded, "spy"), id(&loaded, "north/guard"), on_top)
        .unwrap();
    for mut world in [reload(&loaded), loaded] {
        world.begin_play();
        world.destroy(id(&world, "north"));
        assert_eq!(
            names(&world).join(" "),
            "south south/cook south/flag south/guard spy"
        );
        world.destroy(id(&world, "south/guard"));
        world.destroy(id(&world, "south"));
        assert_eq!(names(&world), ["south/flag", "spy"]);
    }
}

#[test]
fn an_override_changes_only_what_it_gives_and_the_outermost_wins() {
    let world = Content::of(&[
        CAMP,
        (
            "fort.ron",
            r#"actors: [(name: "inner", prefab: "prefabs/camp.ron", overrides: {
                "guard": (properties: {"reach": 10, "motto": "hold"}, tags: ["fort"], folder: "a"),
                "cook": (life_span: 1),
            })]"#,
        ),
        (
            "map.ron",
            r#"actors: [
                (name: "king", class: "Turret"),
                (name: "plain", prefab: "fort.ron"),
                (name: "west", prefab: "fort.ron", overrides: {
                    "inner": (transform: (translation: (0, 5, 0))),
                    "inner/guard": (
                        transform: (scale: (2, 2, 2)), components: {"shield": "Shield"},
                        removed_tags: ["awake"], instigator: "king",
                        properties: {"range": 20, "target": "king", "shield.strength": 4},
                    ),
                    "inner/cook": (owner: None, life_span: None),
                    "inner/chest": (properties: {"rolls": 7}),
                }),
            ]"#,
        ),
    ]);
    let mut world = world.load();
    let guard = named::<Turret>(&world, "west/inner/guard");
    assert_eq!(
        (guard.range, guard.motto.as_deref(), guard.team),
        (20.0, Some("hold"), Team::Red)
    );
    assert_eq!(guard.target, handle(&world, "king"));
    assert_eq!(world.object::<Loot>(guard.loot).unwrap().rolls, 7);
    assert_eq!(value(&world, "west/inner/guard", "shield.strength"), "4");
    assert_eq!(location(&world, "west/inner/flag"), [1.0, 5.0, 4.0]);
    let info = |name| world.info(id(&world, name)).unwrap();
    assert_eq!(info("west/inner/guard").instigator(), id(&world, "king"));
    assert!(info("west/inner/cook").owner().is_null());
    assert_eq!(world.with_tag("fort").count(), 2);
    assert_eq!(
        Vec::from_iter(world.with_tag("awake")),
        [id(&world, "plain/inner/guard")]
    );

    let plain = named::<Turret>(&world, "plain/inner/guard");
    assert_eq!(
        (plain.range, world.object(plain.loot).unwrap().rolls),
        (10.0, 2)
    );
    world.begin_play();
    world.tick(2.0);
    let cooks = ["plain/inner/cook", "west/inner/cook"].map(|it| world.find(it).is_some());
    assert_eq!(cooks, [false, true]);
}

#[test]
fn instances_and_members_need_no_names() {
    let content = Content::of(&[
        (
            "pair.ron",
            r#"actors: [(class: "Turret"), (name: "b", class: "Turret", properties: {"target": "b"})]"#,
        ),
        (
            "map.ron",
            r#"actors: [(prefab: "pair.ron"), (prefab: "pair.ron")]"#,
        ),
    ]);
    let world = reload(&content.load());
    let named_members = names(&world).into_iter().filter(|it| it.ends_with("/b"));
    assert_eq!((world.actors().count(), named_members.count()), (6, 2));
    for (turret, values) in world.iter::<Turret>() {
        assert!(values.target.is_null() || values.target == turret);
    }
}

#[test]
fn the_archetypes_of_a_prefab_refer_to_each_instances_own_actors() {
    let world = Content::of(&[
        (
            "squad.ron",
            r#"archetypes: {"Follower": (class: "Turret", properties: {"target": "leader"})},
               actors: [(name: "leader", class: "Turret"), (name: "one", class: "Follower")]"#,
        ),
        (
            "map.ron",
            r#"actors: [(name: "a", prefab: "squad.ron"), (name: "b", prefab: "squad.ron")]"#,
        ),
    ])
    .load();
    for world in [&world, &reload(&world)] {
        assert_eq!(value(world, "a/one", "target"), r#""a/leader""#);
        assert_eq!(value(world, "b/one", "target"), r#""b/leader""#);
    }
}

#[test]
fn what_a_member_constructs_is_made_once_whether_the_prefab_is_authored_or_saved() {
    let content = Content::of(&[
        ("authored.ron", r#"actors: [(name: "fort", class: "Fort")]"#),
        (
            "map.ron",
            r#"actors: [(name: "a", prefab: "authored.ron"), (name: "b", prefab: "saved.ron")]"#,
        ),
    ]);
    let mut author = World::new();
    let level = author
        .load_map(&content.read("authored.ron").unwrap())
        .unwrap();
    let saved = author.save_level(level).unwrap();
    saved.write(content.0.path().join("saved.ron")).unwrap();
    for kind in [WorldKind::Game, WorldKind::Editor] {
        let mut world = content.builder().kind(kind).build();
        world.load_map(&content.read("map.ron").unwrap()).unwrap();
        assert_eq!(
            names(&world).join(" "),
            "a a/fort a/fort/Turret.1 b b/fort b/fort/Turret.1"
        );
        let gun = world.info(id(&world, "b/fort/Turret.1")).unwrap();
        assert_eq!(gun.constructed_by(), id(&world, "b/fort"));
    }
}

#[test]
fn a_duplicate_of_the_root_is_a_whole_instance() {
    let mut world = Content::of(&[CAMP, TWO_CAMPS]).load();
    let before = names(&world);
    let copy = world.duplicate(id(&world, "north")).unwrap();
    let name = world.info(copy).unwrap().name().into_owned();
    assert_eq!(
        value(&world, &format!("{name}/guard"), "target"),
        format!("\"{name}/cook\"")
    );
    world.destroy(copy);
    assert_eq!(names(&world), before);
}

#[test]
fn the_class_of_roots_is_in_every_registry_and_listed_in_none() {
    let world = Content::of(&[CAMP, TWO_CAMPS]).load();
    let class = world.info(id(&world, "north")).unwrap().class();
    for registry in [ClassRegistry::new(), ClassRegistry::linked()] {
        assert_eq!(registry.find("@Prefab"), Ok(class));
        assert!(registry.iter().all(|it| it != class));
    }
}

#[test]
fn a_streamed_level_has_its_prefabs_read_by_the_worker() {
    let content = Content::of(&[CAMP, TWO_CAMPS]);
    let streaming = Streaming::background(std::time::Duration::ZERO);
    let mut world = content.builder().streaming(streaming).build();
    world.begin_play();
    let level = world.stream_in("map");
    while world.stream_progress(level) == Some(0.0) {
        world.tick(0.0);
    }
    // Only the worker's step can have read the files by now.
    let done = content.load();
    drop(content);
    while world.stream_progress(level).unwrap() < 1.0 {
        world.tick(0.0);
    }
    assert_eq!(names(&world), names(&done));
    world.stream_out(level);
    world.tick(0.0);
    assert_eq!((world.actors().count(), world.take_faults()), (0, vec![]));
}

#[test]
fn an_instance_travels_whole_with_the_traveller_that_it_is_attached_to() {
    let map = r#"actors: [(name: "ship", class: "Turret"), (name: "crew", prefab: "prefabs/camp", parent: "ship")]"#;
    let content = Content::of(&[CAMP, ("map.ron", map), ("next.ron", "actors: []")]);
    let mut world = content.load();
    world.begin_play();
    let before = names(&world);
    let ship = handle::<Turret>(&world, "ship");
    world.call(ship, |_, ctx| ctx.keep_on_travel()).unwrap();
    world.travel("next", Travel::Seamless);
    world.tick(0.0);
    assert_eq!(names(&reload(&world)), before);
    world.destroy(id(&world, "crew"));
    assert_eq!(names(&world), ["ship"]);
}

#[test]
fn what_a_saved_prefab_has_constructed_is_made_anew_and_cannot_be_overridden() {
    let saved = r#"actors: [
        (name: "fort", class: "Fort", constructed: true),
        (name: "fort/Turret.1", class: "Turret", constructed: true, constructed_by: "fort"),
    ]"#;
    let map = r#"actors: [(name: "a", prefab: "saved.ron")]"#;
    let content = Content::of(&[("saved.ron", saved), ("map.ron", map)]);
    assert_eq!(value(&content.load(), "a/fort", "dome.strength"), "9");
    let overrides = r#", overrides: {"fort/Turret.1": (tags: ["big"])})"#;
    content.write("map.ron", &map.replace(')', overrides));
    let problems = content.problems().concat();
    assert!(
        problems.contains("is made anew by a construction on each load"),
        "{problems}"
    );
}

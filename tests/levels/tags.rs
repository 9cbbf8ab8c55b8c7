//! Tags and folders: in code, in files, in copies, and under a rerun of construction.

use std::sync::mpsc;
use std::time::Duration;

use lifecycle_core::prelude::*;

use crate::probe::*;

#[derive(Actor, Default)]
#[actor(tags("enemy", "armed"))]
struct Grunt;

impl ActorHooks for Grunt {
    fn post_actor_created(&mut self, ctx: &mut ActorContext<Self>) {
        log(Vec::from_iter(ctx.tags_of(ctx.id())).join("+"));
    }
}

fn world_of(kind: WorldKind) -> World {
    builder_with::<Grunt>().kind(kind).build()
}

fn holders(stage: &Stage, tag: &str) -> String {
    let name = |actor| stage.info(actor).unwrap().name();
    Vec::from_iter(stage.with_tag(tag).map(name)).join(" ")
}

fn tags(world: &World, name: &str) -> String {
    Vec::from_iter(world.tags_of(world.find(name).unwrap())).join(" ")
}

fn saved(world: &World) -> LevelFile {
    world.save_level(world.persistent_level()).unwrap()
}

fn format_2(actors: &str) -> Result<LevelFile, LoadError> {
    LevelFile::from_text(format!("Level(format: 2, actors: [{actors}])"))
}

fn messages(file: Result<LevelFile, LoadError>) -> Vec<String> {
    let error = file.unwrap_err();
    Vec::from_iter(error.problems().iter().map(|it| it.message().to_owned()))
}

#[test]
fn the_first_hook_sees_the_tags_of_the_class_and_the_builder() {
    let mut world = world_of(WorldKind::Game);
    world.spawn(Grunt::builder().tagged("boss").tagged("enemy"));
    world.spawn(ClassBuilder::new("Grunt").tagged("zealot"));
    assert_eq!(take(), ["armed+boss+enemy", "armed+enemy+zealot"]);
}

#[test]
fn adding_and_removing_say_whether_they_changed_anything() {
    let mut world = world_of(WorldKind::Game);
    let grunt = world.spawn(Grunt::builder());
    let added = ["enemy", "Enemy", "Enemy"].map(|tag| world.add_tag(grunt, tag));
    let removed = ["enemy", "enemy", "other"].map(|tag| world.remove_tag(grunt, tag));
    assert_eq!(
        (added, removed),
        ([false, true, false], [true, false, false])
    );
    assert_eq!(Vec::from_iter(world.tags_of(grunt)), ["Enemy", "armed"]);

    world.destroy(grunt);
    assert!(!world.add_tag(grunt, "late") && !world.remove_tag(grunt, "armed"));
    assert_eq!(world.tags_of(grunt).count(), 0);
}

#[test]
fn with_tag_gives_the_visible_holders_in_order_of_arrival() {
    let mut world = world_of(WorldKind::Game);
    let gone = world.spawn(Grunt::builder());
    let a = world.spawn(bare("a"));
    world.spawn(Grunt::builder().named("b"));
    world.destroy(gone);
    world.collect_garbage();
    world.spawn(Grunt::builder().named("c"));
    let unfinished = world.spawn_deferred(Grunt::builder().named("d"));
    world.add_tag(a, "enemy");
    assert_eq!(holders(&world, "enemy"), "a b c");

    world.finish_spawning(unfinished.unwrap()).unwrap();
    let while_busy = world.call(a, |_, ctx| holders(ctx, "enemy"));
    assert_eq!(while_busy.unwrap(), "a b c d");
}

#[test]
fn the_next_actor_in_a_slot_inherits_no_tag() {
    let mut world = world_of(WorldKind::Game);
    let first = world.spawn(Bare::builder().tagged("old"));
    world.destroy(first);
    world.collect_garbage();
    world.spawn(bare("second").tagged("new"));
    assert_eq!(
        [tags(&world, "second"), holders(&world, "old")],
        ["new", ""]
    );
}

#[test]
fn an_ending_actor_keeps_its_tags_but_is_not_found_by_them() {
    let mut world = world_of(WorldKind::Game);
    let (sender, seen) = mpsc::channel();
    world.observe(move |event: &Event<ActorDestroyed>, stage| {
        let has_it = stage.has_tag(event.actor, "enemy");
        sender.send((has_it, holders(stage, "enemy"))).unwrap();
    });
    let grunt = world.spawn(Grunt::builder());
    world.destroy(grunt);
    assert_eq!(seen.try_recv(), Ok((true, String::new())));
    assert!(!world.has_tag(grunt, "enemy"));
}

#[test]
fn a_save_holds_what_differs_from_the_class_and_is_format_2_only_then() {
    let mut world = world_of(WorldKind::Game);
    world.spawn(Grunt::builder().named("plain"));
    assert!(
        saved(&world)
            .to_text()
            .starts_with("Level(\n    format: 1,")
    );

    let entry = r#"(name: "g", class: "Grunt", tags: ["z", "boss", "armed"],
        removed_tags: ["enemy", "unheard of"], folder: "camp/north")"#;
    world.load_map(&format_2(entry).unwrap()).unwrap();
    assert_eq!(tags(&world, "g"), "armed boss z");
    let text = r#"Level(
    format: 2,
    actors: [
        (
            name: "g",
            class: "Grunt",
            tags: ["boss", "z"],
            removed_tags: ["enemy"],
            folder: "camp/north",
            constructed: true,
        ),
    ],
)
"#;
    assert_eq!(saved(&world).to_text(), text);
    world.load_map(&saved(&world)).unwrap();
    assert_eq!(saved(&world).to_text(), text);
}

#[test]
fn bad_keys_are_refused_with_their_remedy() {
    let old = r#"Level(format: 1, actors: [(class: "Grunt", tags: [], folder: "a")])"#;
    assert_eq!(
        messages(LevelFile::from_text(old)),
        [
            "`tags` is a key of format 2; write `format: 2`",
            "`folder` is a key of format 2; write `format: 2`",
        ]
    );
    let bad = r#"(class: "Grunt", tags: "a"), (class: "Grunt", folder: 3),
        (class: "Grunt", tags: ["a", "a"], removed_tags: ["a"])"#;
    assert_eq!(
        messages(format_2(bad)),
        [
            r#"expected a list of tags such as `["enemy"]`, found `"a"`"#,
            "expected a name in double quotes, found `3`",
            "the tag `a` is listed twice; remove one",
            "`a` is in `tags` too; keep it in one of the lists",
        ]
    );
}

#[test]
fn a_copy_has_the_tags_and_the_folder() {
    let mut world = world_of(WorldKind::Game);
    let entry =
        r#"(name: "g", class: "Grunt", tags: ["boss"], removed_tags: ["armed"], folder: "f")"#;
    world.load_map(&format_2(entry).unwrap()).unwrap();
    let original = world.find("g").unwrap();
    let copy = world.duplicate(original).unwrap();
    assert_eq!(Vec::from_iter(world.tags_of(copy)), ["boss", "enemy"]);
    assert_eq!(world.info(copy).unwrap().folder(), Some("f"));
    assert_eq!(Vec::from_iter(world.with_tag("boss")), [original, copy]);
    assert_eq!(holders(&world, "armed"), "");
}

#[test]
fn a_traveller_keeps_its_tags() {
    let mut world = playing();
    publish("tags-next.ron", &level("native"));
    let traveller = world.spawn(bare("traveller").tagged("x"));
    world.spawn(bare("left").tagged("x"));
    world
        .call(traveller, |_, ctx| ctx.keep_on_travel())
        .unwrap();
    world.travel("tags-next.ron", Travel::Seamless);
    while world.find("native").is_none() {
        world.tick(0.1);
    }
    assert_eq!(holders(&world, "x"), "traveller");
}

#[test]
fn a_rerun_on_a_copy_or_a_load_takes_back_what_construction_did_to_the_tags() {
    let mut world = world_of(WorldKind::Game);
    on("a:construct", |ctx| {
        ctx.add_tag(ctx.id(), "made");
        ctx.add_tag(ctx.id(), "both");
        ctx.remove_tag(ctx.id(), "hidden");
    });
    let a = world.spawn(bare("a").tagged("both").tagged("hidden"));
    assert_eq!(tags(&world, "a"), "both made");
    let file = saved(&world);
    assert_says(file.to_text(), r#"constructed_tags: ["hidden", "made"],"#);

    // The script runs once, so each rerun leaves the tags alone.
    let copy = world.duplicate(a).unwrap();
    assert_eq!(Vec::from_iter(world.tags_of(copy)), ["both", "hidden"]);
    for (kind, expected) in [
        (WorldKind::Game, "both made"),
        (WorldKind::Editor, "both hidden"),
    ] {
        let mut world = world_of(kind);
        world.load_map(&file).unwrap();
        assert_eq!(tags(&world, "a"), expected);
    }
}

#[test]
fn a_busy_actor_can_be_tagged_and_asked() {
    let mut world = world_of(WorldKind::Game);
    let outer = world.spawn(Grunt::builder().named("outer"));
    let inner = world.spawn(bare("inner"));
    let seen = world.call(outer, |_, ctx| {
        ctx.call(inner, |_, ctx| {
            let changed = [ctx.add_tag(outer, "seen"), ctx.remove_tag(outer, "armed")];
            (changed, ctx.has_tag(outer, "seen"), holders(ctx, "seen"))
        })
    });
    assert_eq!(seen, Ok(Ok(([true; 2], true, "outer".to_owned()))));
    assert_eq!(tags(&world, "outer"), "enemy seen");
}

#[test]
fn an_actor_of_an_archetype_has_the_tags_of_its_class_and_its_builder() {
    let mut world = world_of(WorldKind::Game);
    let archetypes =
        r#"archetypes: {"Elite": (class: "Grunt")}, actors: [(name: "a", class: "Elite")]"#;
    world.load_map(&file(archetypes)).unwrap();
    world.spawn(ClassBuilder::new("Elite").named("b").tagged("boss"));
    assert_eq!(
        ["a", "b"].map(|it| tags(&world, it)),
        ["armed enemy", "armed boss enemy"]
    );
}

#[test]
fn a_level_brings_its_holders_and_takes_them_away_again() {
    let mut world = world_of(WorldKind::Game);
    let entries =
        r#"(name: "b", class: "Grunt", tags: ["x"]), (name: "a", class: "Bare", tags: ["x"])"#;
    let level = world.add_level(&format_2(entries).unwrap()).unwrap();
    world.spawn(bare("native").tagged("x"));
    let copy = world.duplicate_level(level).unwrap();
    assert_eq!(holders(&world, "x"), "b a native b a");
    world.remove_level(level);
    assert_eq!(
        [holders(&world, "x"), holders(&world, "enemy")],
        ["native b a", "b"]
    );
    world.remove_level(copy);
    assert_eq!(
        [holders(&world, "x"), holders(&world, "enemy")],
        ["native", ""]
    );
}

#[test]
fn no_search_sees_more_of_a_streaming_level_than_find_does() {
    let slowly = Streaming::background(Duration::ZERO);
    let mut world = play(builder_with::<Grunt>().streaming(slowly));
    let entry = |number| format!(r#"(name: "g{number}", class: "Grunt"),"#);
    let entries: String = (0..40).map(entry).collect();
    publish("camp.ron", &format_2(&entries).unwrap());
    let step = |world: &mut World| {
        world.tick(0.0);
        let found = Vec::from_iter((0..40).filter_map(|it| world.find(&format!("g{it}"))));
        assert_eq!(Vec::from_iter(world.with_tag("enemy")), found);
        assert_eq!(Vec::from_iter(world.actors_within(Vec3::ZERO, 1.0)), found);
        found.len()
    };
    let level = world.stream_in("camp.ron");
    while world.stream_progress(level) != Some(1.0) {
        step(&mut world);
    }
    assert_eq!(step(&mut world), 40);
    world.stream_out(level);
    while step(&mut world) > 0 {}
}

#[test]
fn a_rerun_takes_back_many_changes_among_authored_tags() {
    let numbers = |keep: fn(&u32) -> bool| {
        Vec::from_iter((1_000..3_000).filter(keep).map(|it| it.to_string()))
    };
    // Construction has added the multiples of 4, and removed the other even numbers.
    let entry = format!(
        r#"(name: "a", class: "Bare", constructed: true, tags: {:?}, constructed_tags: {:?})"#,
        numbers(|it| it % 4 != 2),
        numbers(|it| it % 2 == 0),
    );
    let mut world = world_of(WorldKind::Editor);
    world.load_map(&format_2(&entry).unwrap()).unwrap();
    assert_eq!(tags(&world, "a"), numbers(|it| it % 4 != 0).join(" "));
    assert_eq!(
        ["1000", "1001", "1002"].map(|it| holders(&world, it)),
        ["", "a", "a"]
    );
}

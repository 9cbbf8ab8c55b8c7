//! The load path, and its passes.

use lifecycle_core::prelude::*;

use crate::probe::*;

const RIGS: &str = r#"actors: [
    (name: "a", class: "Rig", components: {"y": "Part"},
        properties: {"who": "a", "x.who": "a.x", "y.who": "a.y"}),
    (name: "b", class: "Rig", properties: {"who": "b", "x.who": "b.x"}),
]"#;
const RIGS_CONSTRUCTED: &str = "Rig:new,new a.x,a.y,a,b.x,b:post_load
    a.x,a.y:register a:construct b.x:register b:construct";
const RIGS_INITIALIZED: &str =
    "Rules:for_play a,b:pre_init a.x,a.y:init a:post_init b.x:init b:post_init";
const RIGS_BEGUN: &str = "a.x,a.y,a,b.x,b:begin_play";

#[test]
fn a_level_goes_through_each_pass_in_file_order() {
    let mut world = play(builder_with::<Rules>());
    let level = world.add_level(&file(RIGS)).unwrap();

    expect(&format!(
        "{RIGS_CONSTRUCTED} {RIGS_INITIALIZED} {RIGS_BEGUN}"
    ));
    let info = world.info(world.find("b")).unwrap();
    assert_eq!((info.origin(), info.level()), (Origin::Loaded, level));
}

#[test]
fn a_map_waits_constructed_until_the_world_begins_play() {
    let mut world = builder_with::<Rules>().build();
    world.load_map(&file(RIGS)).unwrap();
    expect(&format!("Rules:start {RIGS_CONSTRUCTED}"));

    world.begin_play();
    expect(&format!(
        "{RIGS_INITIALIZED} Rules:before {RIGS_BEGUN} Rules:after"
    ));
}

#[test]
fn in_an_editor_world_no_level_goes_past_construction() {
    let mut world = builder().kind(WorldKind::Editor).build();
    publish("c.ron", &level("c"));
    world.load_map(&level("a")).unwrap();
    world.add_level(&level("b")).unwrap();
    let streamed = world.stream_in("c.ron");
    world.tick(0.1);

    expect_live("a,b,c:post_load,construct");
    assert_eq!(world.stream_progress(streamed), Some(1.0));
}

#[test]
fn post_load_runs_once_on_archetypes_then_objects_then_actors() {
    let mut world = playing();
    let level = file(
        r#"actors: [(class: "Kind", properties: {"who": "a", "items": ["i"]})],
        objects: {"i": (class: "Item", properties: {"who": "i"})},
        archetypes: {"Kind": (class: "Bare", properties: {"who": "kind"})}"#,
    );
    world.add_level(&level).unwrap();
    expect(&format!("Bare:new,new kind,i,a:post_load {}", passes("a")));

    world.collect_garbage();
    expect("kind:begin_destroy,finish_destroy");
}

#[test]
fn in_begin_play_every_actor_of_the_level_is_initialized_and_linked() {
    let mut world = playing();
    on("a:begin_play", |ctx| {
        let b = ctx.cast::<Bare>(ctx.find("b")).unwrap();
        assert!(ctx.id() == ctx.get(b).unwrap().friend);
        log(format!("b:{:?}", ctx.info(b).unwrap().state()));
    });
    let actors = entry("a", r#""friend": "b""#) + &entry("b", r#""friend": "a""#);
    world
        .add_level(&file(&format!("actors: [{actors}]")))
        .unwrap();

    expect_live(
        "a,b:post_load a,b:construct a,b:pre_init a,b:post_init a:begin_play b:Initialized,begin_play",
    );
}

#[test]
fn an_actor_destroyed_during_the_passes_gets_no_more_of_them() {
    let mut world = playing();
    on("a:construct", |ctx| _ = ctx.destroy(ctx.find("b")));
    on("a:begin_play", |ctx| _ = ctx.destroy(ctx.find("c")));
    world.add_level(&level("a,b,c")).unwrap();

    expect_live(
        "a,b,c:post_load a:construct b:destroyed c:construct a,c:pre_init a,c:post_init
        a:begin_play c:destroyed",
    );
}

#[test]
fn a_failed_load_is_never_seen_and_what_it_made_is_collected() {
    let mut world = playing();
    fail_at("b:post_load");
    let error = world.add_level(&level("a,b")).unwrap_err();

    assert_says(error, "b:post_load says no");
    assert_eq!((world.find("a"), world.actors().count()), (None, 0));
    world.collect_garbage();
    expect("Bare:new,new a,b:post_load b,a:begin_destroy b,a:finish_destroy");
}

#[test]
fn a_level_file_crosses_threads_and_caught_panics() {
    let file = LevelFile::from_text("Level(format: 1, actors: [])").unwrap();
    let text = std::thread::spawn(move || std::panic::catch_unwind(|| file.to_text()));
    assert_eq!(
        text.join().unwrap().unwrap(),
        "Level(format: 1, actors: [])"
    );
}

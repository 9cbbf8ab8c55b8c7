//! Attachment, tags and folders in the editor: what is written, undone and played.

use lifecycle_core::Attach;
use lifecycle_core::prelude::*;

use crate::support::*;

#[derive(Actor, Default)]
#[actor(tags("solid"))]
struct Girder {
    #[property]
    load: u32,
}

impl ActorHooks for Girder {}

/// Spawns a boom on itself, and an unattached marker where it stands.
#[derive(Actor, Default)]
struct Derrick {
    #[property]
    height: f32,
}

impl ActorHooks for Derrick {
    fn on_construction(&mut self, ctx: &mut ActorContext<Self>) {
        let on_top = Attach::at(Vec3::Z * self.height);
        ctx.spawn(Girder::builder().attached_to(ctx.id(), on_top));
        ctx.spawn(Girder::builder().at(ctx.transform()));
        ctx.add_tag(ctx.id(), "tall");
    }
}

/// Attaches itself to its host.
#[derive(Actor, Default)]
struct Limpet {
    #[property]
    host: ActorId,
}

impl ActorHooks for Limpet {
    fn on_construction(&mut self, ctx: &mut ActorContext<Self>) {
        _ = ctx.attach(ctx.id(), self.host, Attach::keep_world());
    }
}

const YARD: &str = r#"Level(format: 1, actors: [
    (name: "a", class: "Girder", transform: (translation: (1, 0, 0))), // first
    (name: "b", class: "Girder", transform: (translation: (3, 0, 0))),
    (name: "c", class: "Girder"),
    (name: "crane", class: "Derrick", properties: { "height": 5 }),
])"#;

/// Each actor with its children in order, its tags and its folder.
fn arrangement(world: &World) -> Vec<String> {
    let name = |actor| world.info(actor).unwrap().name().into_owned();
    let mut lines = Vec::from_iter(world.actors().map(|actor| {
        let children = Vec::from_iter(world.children_of(actor).map(name));
        let tags = Vec::from_iter(world.tags_of(actor));
        let folder = world.info(actor).unwrap().folder();
        format!("{} {children:?} {tags:?} {folder:?}", name(actor))
    }));
    lines.sort();
    lines
}

#[track_caller]
fn walk(text: &str, steps: &[&str]) -> String {
    let mut bench = Bench::with_text(text);
    assert_eq!(bench.saved(), text);
    walk_from(&mut bench, steps)
}

/// Runs each step, and checks that a game would see what the editor shows. Then it undoes and redoes
/// them all, and returns the last text.
#[track_caller]
pub fn walk_from(bench: &mut Bench, steps: &[&str]) -> String {
    let state = |bench: &mut Bench| {
        bench.expect_agreement();
        let saved = bench.saved();
        let mut game = World::builder().content_dir(bench.file("")).build();
        game.load_map(&LevelFile::from_text(saved.clone()).unwrap())
            .unwrap();
        assert_eq!(arrangement(&game), arrangement(bench.world()), "{saved}");
        (saved, arrangement(&game))
    };
    let mut states = vec![state(bench)];

    for step in steps {
        bench.run(step);
        states.push(state(bench));
    }
    for expected in states.iter().rev().skip(1) {
        bench.run("undo");
        assert_eq!(state(bench), *expected);
    }
    for expected in &states[1..] {
        bench.run("redo");
        assert_eq!(state(bench), *expected);
    }
    bench.saved()
}

#[test]
fn attaching_writes_the_parent_a_relative_transform_and_format_2() {
    let expected = YARD.replace("format: 1", "format: 2").replace(
        "transform: (translation: (3, 0, 0))",
        r#"parent: "a", destroy_with_parent: true, transform: (translation: (2, 0, 0))"#,
    );
    assert_eq!(walk(YARD, &["attach b a destroy_with_parent"]), expected);
}

#[test]
fn moving_a_parent_changes_no_line_of_its_children() {
    let attached = walk(YARD, &["attach b a", "attach crane b"]);
    let moved = walk(&attached, &["move a 8 0 0"]);
    assert_eq!(moved, attached.replace("(1, 0, 0)", "(8, 0, 0)"));
}

#[test]
fn children_are_in_the_order_of_the_file_whatever_the_order_of_edits() {
    let steps = [
        "attach c crane",
        "attach a crane",
        "attach b crane",
        "detach a",
        "destroy b",
        "set crane height 2",
    ];
    walk(YARD, &steps);
}

#[test]
fn links_follow_renames_copies_and_destruction() {
    let steps = [
        "attach b a",
        "attach crane b destroy_with_parent",
        "set crane height 0",
        "rename b beam",
        "move beam relative 0 0 4",
        "duplicate a",
        "destroy a",
        "destroy beam",
    ];
    let text = walk(YARD, &steps);
    assert_eq!(text.matches(r#""height": 0"#).count(), 1, "{text}");
    assert!(!text.contains(r#"name: "crane""#), "{text}");
}

#[test]
fn a_child_of_a_constructed_actor_outlives_the_reruns() {
    let steps = [
        "attach b crane/Girder.1 destroy_with_parent",
        "set crane height 9",
        "move crane 0 2 0",
        "rename crane hoist",
        "destroy hoist",
    ];
    let text = walk(YARD, &steps);
    assert!(
        text.contains(r#"name: "b""#) && !text.contains("parent"),
        "{text}"
    );
}

#[test]
fn a_link_that_construction_makes_is_not_written_and_cannot_be_edited() {
    let steps = [
        "spawn Limpet named=shell host=a at=(2,0,0)",
        "move shell 4 0 0",
        "move a 6 0 0",
        "set shell host b",
    ];
    let text = walk(YARD, &steps);
    assert!(
        text.contains("format: 1") && !text.contains("parent"),
        "{text}"
    );

    let mut bench = Bench::with_text(&text);
    assert_eq!(
        bench
            .world()
            .transform_of(bench.id("shell"))
            .unwrap()
            .translation
            .x,
        4.0
    );
    for line in ["detach shell", "attach shell c"] {
        bench.refuses(
            line,
            "the construction of `shell` decides what `shell` is attached to",
        );
    }
}

#[test]
fn a_link_that_cannot_be_made_is_refused() {
    let mut bench = Bench::with_text(YARD);
    bench.run("attach b a");
    bench.refuses("attach a b", "is attached below it");
    bench.refuses("attach a a", "the parent is the child itself");
    bench.refuses("attach c a always", "expected `destroy_with_parent`");
    bench.refuses("attach crane/Girder.1 a", "edit `crane` instead");
    bench.refuses("detach c", "`c` is not attached to anything");
    assert_eq!(bench.run("undo"), "undid attach b");
}

#[test]
fn tags_and_folders_are_written_without_those_of_construction() {
    let steps = [
        "tag c enemy",
        "tag c boss",
        "untag c solid",
        "folder c props/iron",
        "tag crane old",
    ];
    let expected = YARD
        .replace("format: 1", "format: 2")
        .replace(r#""c", class: "Girder""#, r#""c", class: "Girder", tags: ["enemy", "boss"], removed_tags: ["solid"], folder: "props/iron""#)
        .replace(r#""Derrick","#, r#""Derrick", tags: ["old"],"#);
    let text = walk(YARD, &steps);
    assert_eq!(text, expected);

    let steps = [
        "untag c enemy",
        "untag c boss",
        "tag c solid",
        "folder c",
        "untag crane old",
    ];
    assert_eq!(walk(&text, &steps), YARD.replace("format: 1", "format: 2"));
}

#[test]
fn a_tag_that_is_missing_or_from_construction_is_not_removed() {
    let mut bench = Bench::with_text(YARD);
    bench.refuses(
        "untag c solit",
        "there is no tag `solit`; did you mean `solid`?",
    );
    bench.refuses("untag crane tall", "edit `crane` instead");
}

#[test]
fn inspect_shows_the_parent_the_folder_and_the_tags() {
    let mut bench = Bench::with_text(YARD);
    let shown = bench.run("attach c a; folder c iron; inspect c");
    assert!(
        shown.contains("parent a\n  folder iron\n  tag solid"),
        "{shown}"
    );
}

/// Hangs one named girder on its host for each of `hooks`, in that order.
#[derive(Actor, Default)]
struct Hoist {
    #[property]
    host: ActorId,
    #[property]
    hooks: Vec<String>,
}

impl ActorHooks for Hoist {
    fn on_construction(&mut self, ctx: &mut ActorContext<Self>) {
        for name in &self.hooks {
            let girder = Girder::builder().named(name);
            ctx.spawn(girder.attached_to(self.host, Attach::keep_world()));
        }
    }
}

#[test]
fn constructed_children_have_the_order_of_a_load_whatever_earlier_runs_made() {
    let text = r#"Level(format: 2, actors: [
        (name: "beam", class: "Girder"),
        (name: "first", class: "Hoist", properties: { "host": "beam" }),
        (name: "second", class: "Hoist", properties: { "host": "beam", "hooks": ["x", "z"] }),
        (name: "placed", class: "Girder", parent: "beam"),
    ])"#;
    let steps = [
        r#"set second hooks ["x", "y", "z"]"#,
        r#"set second hooks ["z", "x", "y"]"#,
        r#"set first hooks ["a"]"#,
        r#"set first hooks ["b", "a", "c"]"#,
    ];
    walk(text, &steps);
}

//! What `--run check` warns of, in levels that load.

use std::fmt::Debug;
use std::fs;
use std::sync::{Arc, Mutex};

use lifecycle_core::prelude::*;
use tracing::{Level, Metadata, field, span};

use crate::classes::run;

#[derive(Object, Default)]
struct Plan {
    #[property]
    posts: u32,
}
impl ObjectHooks for Plan {}

#[derive(Component, Default)]
struct Latch;
impl ComponentHooks for Latch {}

#[derive(Actor, Default)]
struct Post;
impl ActorHooks for Post {}

/// What its `on_register` makes is made in a game too, and so is no difference.
#[derive(Component, Default)]
struct Footing {
    #[property]
    anchor: Handle<Post>,
}
impl ComponentHooks for Footing {
    fn on_register(&mut self, ctx: &mut ComponentContext<Self>) {
        self.anchor = ctx.spawn(Post::builder());
        ctx.add_named_component("bolt", Latch).unwrap();
    }
}

#[derive(Actor, Default)]
struct Fence {
    #[component]
    footing: Footing,
    #[expose_on_spawn]
    length: u32,
    #[expose_on_spawn]
    gap: f32,
    #[expose_on_spawn]
    locked: bool,
    #[property]
    first: Handle<Post>,
    #[property]
    plan: Gc<Plan>,
}
impl ActorHooks for Fence {
    fn on_construction(&mut self, ctx: &mut ActorContext<Self>) {
        for at in (1..=self.length).rev() {
            self.first = ctx.spawn(Post::builder().at(Vec3::X * self.gap * at as f32));
        }
        self.plan = ctx.new_object(Plan { posts: self.length });
        if self.locked {
            ctx.add_named_component("latch", Latch).unwrap();
        }
    }
}

/// Collects the message of each warning.
#[derive(Clone, Default)]
struct Warnings(Arc<Mutex<Vec<String>>>);

impl tracing::Subscriber for Warnings {
    fn enabled(&self, metadata: &Metadata<'_>) -> bool {
        metadata.is_event() && *metadata.level() <= Level::WARN
    }

    fn event(&self, event: &tracing::Event<'_>) {
        event.record(&mut |_: &field::Field, message: &dyn Debug| {
            self.0.lock().unwrap().push(format!("{message:?}"));
        });
    }

    fn new_span(&self, _: &span::Attributes<'_>) -> span::Id {
        span::Id::from_u64(1)
    }

    fn record(&self, _: &span::Id, _: &span::Record<'_>) {}
    fn record_follows_from(&self, _: &span::Id, _: &span::Id) {}
    fn enter(&self, _: &span::Id) {}
    fn exit(&self, _: &span::Id) {}
}

/// Checks a level, which must pass, and returns the warnings without the project's folder.
fn warnings_of(text: &str) -> Vec<String> {
    let project = tempfile::tempdir().unwrap();
    let content = project.path().join("content");
    fs::create_dir(&content).unwrap();
    fs::write(content.join("yard.ron"), text).unwrap();
    let builder = Engine::builder("fences").unlinked();
    let builder = builder
        .class::<Fence>()
        .class::<Post>()
        .class::<Plan>()
        .class::<Latch>();
    let builder = builder
        .project_dir(project.path())
        .args(["--run", "check", "yard"]);
    let warnings = Warnings::default();
    let outcome = tracing::subscriber::with_default(warnings.clone(), || run(builder));
    assert_eq!(outcome, Ok(()));
    let folder = format!("{}{}", content.display(), std::path::MAIN_SEPARATOR);
    let warnings = warnings.0.lock().unwrap();
    warnings.iter().map(|it| it.replace(&folder, "")).collect()
}

/// The save of a world with two fences, of which only `north` has values that are not the default.
fn saved_fences() -> String {
    let mut world = World::new();
    world.spawn(
        Fence::builder()
            .length(2)
            .gap(1.5)
            .locked(true)
            .named("north"),
    );
    world.spawn(Fence::builder().named("south"));
    let file = world.save_level(world.persistent_level()).unwrap();
    file.to_text()
}

#[test]
fn a_file_that_holds_what_a_rerun_gives_gets_no_warning() {
    assert_eq!(warnings_of(&saved_fences()), [""; 0]);
}

#[test]
fn a_rerun_that_gives_something_else_is_named_with_its_first_difference() {
    for (old, new, difference) in [
        (
            r#""length": 2"#,
            r#""length": 3"#,
            r#"`first` of `north` is `"north/Post.2"` in the file, but `"north/Post.3"` after a rerun"#,
        ),
        (
            r#""gap": 1.5"#,
            r#""gap": 2"#,
            "the translation of `north/Post.1` is [3, 0, 0] in the file, but [4, 0, 0] after a rerun",
        ),
        (
            r#""locked": true"#,
            r#""locked": false"#,
            "the file holds the component `latch` of `north`, but a rerun does not make it",
        ),
        (
            r#""posts": 2"#,
            r#""posts": 5"#,
            "`posts` of its object 1 is `5` in the file, but `2` after a rerun",
        ),
    ] {
        let expected = format!(
            "yard.ron: a game loads `north` as the file holds it, and the editor constructs it again: \
             {difference}; to make them agree, `convert` the level in the editor, and save it"
        );
        assert_eq!(warnings_of(&saved_fences().replace(old, new)), [expected]);
    }
}

#[test]
fn only_an_entry_that_says_it_is_constructed_is_compared() {
    let level = |constructed| {
        format!(
            r#"Level(format: 1, objects: {{"p": (class: "Plan")}}, actors: [
                (name: "gate", class: "Fence", constructed: {constructed},
                 properties: {{"locked": true, "plan": "p"}}),
            ])"#
        )
    };
    assert_eq!(warnings_of(&level(false)), [""; 0]);
    assert_eq!(
        warnings_of(&level(true)),
        [
            "yard.ron: a game loads `gate` as the file holds it, and the editor constructs it again: \
          a rerun makes the component `latch` of `gate`, but the file does not hold it; \
          to make them agree, `convert` the level in the editor, and save it"
        ]
    );
}

#[test]
fn a_rotation_that_is_far_from_unit_length_is_warned_of_once() {
    let warnings = warnings_of(
        r#"Level(format: 1, actors: [
            (name: "post", class: "Post", constructed: true, transform: (rotation: (0, 90, 0, 1))),
        ])"#,
    );
    let starts: Vec<_> = warnings
        .iter()
        .map(|it| it.split(", but must").next().unwrap())
        .collect();
    assert_eq!(
        starts,
        [
            "the level loads, but check this:\nyard.ron:2:74: actor `post`: the rotation has the length 90.01"
        ]
    );
}

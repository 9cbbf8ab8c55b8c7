//! Tags under undo, and under reruns of construction.

use lifecycle_core::prelude::*;

use crate::support::*;

/// Tags itself and its target with `tag`, unless that is empty.
#[derive(Actor, Default)]
struct Tagger {
    #[property]
    tag: String,
    #[property]
    target: ActorId,
}

impl ActorHooks for Tagger {
    fn on_construction(&mut self, ctx: &mut ActorContext<Self>) {
        if !self.tag.is_empty() {
            ctx.add_tag(ctx.id(), &self.tag);
            ctx.add_tag(self.target, &self.tag);
        }
    }
}

fn taggers() -> Bench {
    Bench::new(
        r#"(name: "a", class: "Tagger", properties: {"tag": "x", "target": "c"}),
        (name: "b", class: "Tagger", properties: {"tag": "x", "target": "c"}),
        (name: "c", class: "Tagger")"#,
    )
}

fn holders(bench: &Bench, tag: &str) -> String {
    let world = bench.world();
    let name = |actor| world.info(actor).unwrap().name();
    Vec::from_iter(world.with_tag(tag).map(name)).join(" ")
}

#[test]
fn a_tag_stays_for_as_long_as_any_construction_gives_it() {
    let mut bench = taggers();
    let steps = [
        r#"set a tag "y""#,
        r#"set b tag """#,
        "undo",
        "undo",
        "redo",
        r#"set b tag "y""#,
    ];
    let seen = steps.map(|step| {
        bench.run(step);
        format!("{} | {}", holders(&bench, "x"), holders(&bench, "y"))
    });
    let expected = [
        "b c | a c",
        " | a c",
        "b c | a c",
        "a b c | ",
        "b c | a c",
        " | a b c",
    ];
    assert_eq!(seen, expected);
}

#[test]
fn an_authored_tag_outlives_reruns_and_is_undone_and_restored() {
    let mut bench = taggers();
    let a = bench.id("a");
    let add = |world: &mut World| Ok(world.add_tag(a, "x"));
    bench.editor_mut().edit("tag", add).unwrap();
    let steps = [
        r#"set a tag """#,
        "destroy a",
        "undo",
        "undo",
        "undo",
        r#"set a tag """#,
    ];
    let seen = steps.map(|step| {
        bench.run(step);
        holders(&bench, "x")
    });
    assert_eq!(seen, ["a b c", "b c", "a b c", "a b c", "a b c", "b c"]);
}

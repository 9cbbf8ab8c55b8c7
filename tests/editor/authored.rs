//! The file holds what was authored, and hooks make the rest on every load.

use std::fs;
use std::sync::atomic::{AtomicU32, Ordering};

use lifecycle_core::prelude::*;

use crate::support::*;

#[derive(Actor, Default)]
struct Post {
    #[expose_on_spawn(required)]
    number: u32,
}

impl ActorHooks for Post {}

#[derive(Component, Default)]
struct Collider {
    #[property]
    radius: u32,
}

impl ComponentHooks for Collider {}

/// Its construction spawns `length` posts and a transient one, and adds a collider.
#[derive(Actor, Default)]
struct Fence {
    #[property]
    length: u32,
    #[property]
    posts: Vec<Handle<Post>>,
}

impl ActorHooks for Fence {
    fn on_construction(&mut self, ctx: &mut ActorContext<Self>) {
        self.posts = (0..self.length)
            .map(|number| ctx.spawn(Post::builder().number(number)))
            .collect();
        ctx.add_component(Collider {
            radius: self.length,
        });
    }
}

#[derive(Actor, Default)]
struct Arrow {
    #[property]
    target: ActorId,
}

impl ActorHooks for Arrow {}

#[test]
fn a_value_changed_by_hand_shows_everywhere() {
    let mut bench = Bench::new("");
    bench.run("spawn Fence named=f length=2");
    let text = bench.saved();
    assert_eq!(
        String::from_iter(text.split_whitespace()),
        r#"Level(format:1,actors:[(name:"f",class:"Fence",properties:{"length":2,},),])"#
    );
    fs::write(bench.file("map.ron"), text.replace('2', "9")).unwrap();
    bench.run("open map");
    assert_eq!(bench.world().iter::<Post>().count(), 9);
    bench.expect_agreement();
}

#[derive(Actor, Default)]
struct Lamp;

impl ActorHooks for Lamp {
    fn on_construction(&mut self, ctx: &mut ActorContext<Self>) {
        ctx.spawn(Arrow::builder().transient());
    }
}

#[test]
fn a_transient_child_of_construction_is_in_the_game() {
    let mut bench = Bench::new("");
    bench.run("spawn Lamp named=l");
    assert_eq!(bench.names(), "l l/Arrow.1");
    bench.expect_agreement();
}

#[derive(Component, Default)]
struct Body {
    #[property]
    shadows: u32,
}

impl ComponentHooks for Body {
    fn on_register(&mut self, ctx: &mut ComponentContext<Self>) {
        ctx.add_component(Collider::default());
        for number in 0..self.shadows {
            ctx.spawn(Arrow::builder().named(format!("shadow{number}")));
        }
    }
}

#[derive(Actor, Default)]
struct Crate {
    #[component]
    body: Body,
}

impl ActorHooks for Crate {}

#[test]
fn what_on_register_makes_is_there_once_however_often_the_level_is_saved() {
    let mut bench = Bench::new(r#"(name: "s", class: "Arrow")"#);
    bench.run("spawn Crate named=c body.shadows=1");
    for step in 1..=4 {
        bench.run(&format!("move c {step} 0 0; save; open map"));
        assert_eq!(
            bench
                .world()
                .info(bench.id("c"))
                .unwrap()
                .components()
                .count(),
            2
        );
        assert_eq!(bench.names(), "c s shadow0");
    }
    bench.run("set c body.shadows 2; destroy c; undo");
    assert_eq!(bench.names(), "c s shadow0 shadow1");
    bench.expect_agreement();
    bench.refuses("move shadow0 1 2 3", "edit `c` instead");
    bench.refuses("set s target shadow0", "no file can name `shadow0`");
    bench.refuses("set c Collider_1.radius 1", "edit `c` instead");
}

fn next_number() -> u32 {
    static NEXT: AtomicU32 = AtomicU32::new(1);
    NEXT.fetch_add(1, Ordering::Relaxed)
}

#[derive(Actor)]
struct Tree {
    #[property]
    seed: u32,
    #[property]
    #[init(next_number())]
    look: u32,
}

impl ActorHooks for Tree {
    fn on_construction(&mut self, _: &mut ActorContext<Self>) {
        if self.seed == 0 {
            self.seed = next_number();
        }
    }
}

#[test]
fn a_seed_that_construction_picks_and_a_default_that_varies_are_written() {
    let mut bench = Bench::new(r#"(name: "old", class: "Tree")"#);
    bench.run("spawn Tree named=new; move old 1 0 0");
    bench.expect_agreement();
}

#[test]
fn a_constructed_actor_has_a_stub_only_while_something_names_it() {
    let text = r#"Level(format: 1, actors: [
        (name: "s", class: "Arrow"),
        (name: "f", class: "Fence", properties: {"length": 2}),
    ])"#;
    let mut bench = Bench::with_text(text);
    bench.run("set s target f/Post.2");
    let stub =
        r#"(name: "f/Post.2", class: "Post", constructed_by: "f", properties: { "number": 1 }),"#;
    let named = text.replace(
        "\"Arrow\"",
        r#""Arrow", properties: { "target": "f/Post.2" }"#,
    );
    let named = named.replace("2}),", &format!("2}}),\n        {stub}"));
    assert_eq!(bench.saved(), named);
    bench.expect_agreement();

    bench.run("open map; rename f g");
    assert_eq!(bench.saved(), named.replace("\"f", "\"g"));
    bench.expect_agreement();
    bench.run("set g length 1; set g length 2");
    bench.expect_agreement();
    bench.run("undo; undo; undo; reset s target");
    assert_eq!(bench.saved(), text);
}

/// A level as the first release's editor wrote it, with `length` changed by hand.
fn snapshot_with_length(length: u32) -> String {
    let mut world = World::new();
    world.spawn(ClassBuilder::new("Fence").named("f").set("length", "2"));
    world.spawn(
        ClassBuilder::new("Arrow")
            .named("s")
            .set("target", "f/Post.1"),
    );
    text_of(&world).replace("\"length\": 2", &format!("\"length\": {length}"))
}

#[test]
fn an_entry_that_says_constructed_stays_until_it_is_edited_or_converted() {
    let old = snapshot_with_length(3);
    for (script, sign) in [("convert", ""), ("move f 0 0 0", "constructed:true,")] {
        let mut bench = Bench::with_text(&old);
        assert_eq!(bench.saved(), old);
        bench.run(script);
        assert_eq!(
            String::from_iter(bench.saved().split_whitespace()),
            format!(
                "{}{}{sign}{}",
                r#"Level(format:1,actors:[(name:"f",class:"Fence",properties:{"length":3,},),"#,
                r#"(name:"f/Post.1",class:"Post",constructed_by:"f",properties:{"number":0,},),(name:"s",class:"Arrow","#,
                r#"properties:{"target":"f/Post.1",},),],)"#
            )
        );
        bench.expect_agreement();
        bench.run("undo");
        assert_eq!(bench.saved(), old);
    }
}

#[test]
fn a_child_that_outlives_its_maker_becomes_a_placed_actor() {
    let mut bench = Bench::new(
        r#"(name: "s", class: "Arrow"), (name: "f", class: "Fence", properties: {"length": 2})"#,
    );
    bench.run("set s target f/Post.2");
    let fence = bench.id("f");
    bench
        .editor_mut()
        .edit("destroy", |world| Ok(world.destroy(fence)))
        .unwrap();
    assert_eq!(bench.names(), "f/Post.1 f/Post.2 s");
    bench.expect_agreement();
}

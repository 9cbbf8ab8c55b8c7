//! The editor can do all that a file can say.

use lifecycle_core::prelude::*;

use crate::support::*;

#[derive(Object, Default)]
struct Recipe {
    #[property]
    loaves: u32,
}

impl ObjectHooks for Recipe {}

#[derive(Component, Default)]
struct Oven {
    #[property]
    heat: u32,
}

impl ComponentHooks for Oven {}

#[derive(Actor, Default)]
struct Loaf;

impl ActorHooks for Loaf {}

/// Its construction bakes as many loaves as it has `trays`, and as its recipe says.
#[derive(Actor, Default)]
struct Bakery {
    #[property]
    trays: u32,
    #[property]
    recipe: Gc<Recipe>,
    #[property]
    sells: ClassRef,
    #[property]
    sign: String,
    #[component]
    stove: Oven,
}

impl ActorHooks for Bakery {
    fn post_property_changed(&mut self, _: &mut ActorContext<Self>, path: &str) {
        self.trays = self.trays.min(3);
        log(format!("{path}:changed"));
    }

    fn on_construction(&mut self, ctx: &mut ActorContext<Self>) {
        log(format!("{}:construct", self.trays));
        let loaves = self.trays + ctx.object(self.recipe).map_or(0, |it| it.loaves);
        (0..loaves).for_each(|_| _ = ctx.spawn(Loaf::builder()));
    }
}

#[derive(Actor, Default)]
struct Stall {
    #[expose_on_spawn(required)]
    rent: u32,
}

impl ActorHooks for Stall {}

/// Runs each line, and checks after each that the editor, play and the game agree, and that undo and
/// redo give the same file and world. Returns the file without its spaces.
#[track_caller]
fn build(bench: &mut Bench, script: &str) -> String {
    for line in script.split(';') {
        let before = (bench.saved(), describe(bench.world()));
        bench.run(line);
        bench.expect_agreement();
        let after = (bench.saved(), describe(bench.world()));
        for (step, wanted) in [("undo", &before), ("redo", &after)] {
            bench.run(step);
            assert_eq!(
                &(bench.saved(), describe(bench.world())),
                wanted,
                "{line}; {step}"
            );
        }
    }
    String::from_iter(bench.saved().split_whitespace())
        .replace(",)", ")")
        .replace(",}", "}")
        .replace(",]", "]")
}

#[test]
fn components_are_added_and_removed() {
    let mut bench = Bench::new(r#"(name: "b", class: "Bakery")"#);
    let script = "add_component b one Oven; add_component b two Oven; set b one.heat 1; set b two.heat 2; remove_component b one";
    assert_eq!(
        build(&mut bench, script),
        r#"Level(format:1,actors:[(name:"b",class:"Bakery",components:{"two":"Oven"},properties:{"two.heat":2})])"#
    );
    bench.refuses("add_component b two Oven", "`two` is taken");
    bench.refuses("add_component b trays Oven", "`trays` is taken");
    bench.refuses("add_component b a.b Oven", "cannot be a name");
    bench.refuses("add_component b three Loaf", "the kind component is needed");
    bench.refuses("add_component b three Ovn", "did you mean `Oven`");
    bench.refuses("remove_component b stove", "comes from `Bakery`");
    bench.refuses("remove_component b twoo", "did you mean `two`");
}

#[test]
fn an_edit_of_an_object_constructs_the_actors_that_hold_it() {
    let mut bench = Bench::new(r#"(name: "b", class: "Bakery")"#);
    let script = "add_object rye Recipe; add_object spare Recipe; set b recipe rye; set rye loaves 2; set spare loaves 0";
    assert_eq!(
        build(&mut bench, script),
        concat!(
            r#"Level(format:1,objects:{"rye":(class:"Recipe",properties:{"loaves":2}),"spare":(class:"Recipe",properties:{"loaves":0})},"#,
            r#"actors:[(name:"b",class:"Bakery",properties:{"recipe":"rye"})])"#
        )
    );
    assert_eq!(bench.names(), "b b/Loaf.1 b/Loaf.2");
    assert_eq!(bench.run("objects"), "rye\nspare");
    assert_eq!(bench.run("inspect rye"), "rye: Recipe\n  loaves: u32 = 2");
    bench.refuses("remove rye", "`rye` is used by `b`");
    bench.refuses("add_object b Recipe", "`b` is taken");
    bench.refuses("add_component rye oven Oven", "the kind actor is needed");

    build(
        &mut bench,
        "reset rye loaves; set b sign spare; remove spare; spawn Loaf named=rye",
    );
    bench.refuses("set b recipe spare", "no object `spare`");
    assert_eq!(bench.value("b", "recipe"), r#""rye.2""#);
}

#[test]
fn an_edit_of_an_archetype_reaches_all_that_has_no_value_of_its_own() {
    let mut bench = Bench::new("");
    let script = "add_archetype Shop Bakery; add_archetype Chain Shop; spawn Shop named=a; spawn Chain named=b; \
        spawn Chain named=c trays=1; add_component c own Oven; set c own.heat 7; set Shop trays 2; \
        add_component Chain late Oven; set Chain late.heat 5; add_component Shop early Oven; set Shop early.heat 4";
    build(&mut bench, script);
    let values = |bench: &Bench, path| ["a", "b", "c"].map(|it| bench.value(it, path));
    assert_eq!(values(&bench, "trays"), ["2", "2", "1"]);
    assert_eq!(
        ["early", "late", "own"].map(|it| bench.value("c", &format!("{it}.heat"))),
        ["4", "5", "7"]
    );
    bench.refuses("remove_component b early", "comes from `Chain`");
    bench.refuses("add_component Shop own Oven", "`own` is taken");
    bench.refuses("remove Shop", "`Shop` is used by");

    build(
        &mut bench,
        "set Chain trays 3; reset Shop trays; reset c trays",
    );
    assert_eq!(values(&bench, "trays"), ["0", "3", "3"]);
    let script = "set b early.heat 1; remove_component Shop early; destroy b; destroy c; set a sign Chain; remove Chain";
    assert_eq!(
        build(&mut bench, script),
        r#"Level(format:1,archetypes:{"Shop":(class:"Bakery")},actors:[(name:"a",class:"Shop",properties:{"sign":"Chain"})])"#
    );
    bench.run("add_archetype Kiosk Loaf; set a sells Kiosk");
    bench.refuses("remove Kiosk", "`Kiosk` is used by `a`");
    bench.refuses("add_archetype Loaf Bakery", "`Loaf` is taken");
}

#[test]
fn an_object_follows_its_archetype() {
    let mut bench = Bench::new(r#"(name: "b", class: "Bakery")"#);
    build(
        &mut bench,
        "add_archetype Big Recipe; set Big loaves 1; add_object rye Big; set b recipe rye; set Big loaves 2",
    );
    assert_eq!(bench.names(), "b b/Loaf.1 b/Loaf.2");
    assert_eq!(bench.saved().matches("loaves").count(), 1);
}

#[test]
fn owners_and_life_spans_are_set_and_taken_away() {
    let mut bench = Bench::new(r#"(name: "a", class: "Loaf"), (name: "b", class: "Loaf")"#);
    let original = bench.saved();
    assert_eq!(
        build(
            &mut bench,
            "owner a b; instigator a a; life_span a 2.5; life_span b None"
        ),
        r#"Level(format:1,actors:[(name:"a",class:"Loaf",owner:"b",instigator:"a",life_span:2.5),(name:"b",class:"Loaf",life_span:None)])"#
    );
    bench.refuses("life_span a -1", "not negative");
    bench.run("owner a; instigator a; life_span a; life_span b");
    assert_eq!(bench.saved(), original);
}

#[test]
fn a_required_value_is_reset_only_to_that_of_an_archetype() {
    let mut bench = Bench::new("");
    build(
        &mut bench,
        "spawn Stall named=a rent=0; add_archetype Cheap Stall; set Cheap rent 1; spawn Cheap named=b rent=2; reset b rent",
    );
    assert_eq!(bench.value("b", "rent"), "1");
    bench.refuses("reset a rent", "`a` needs a value for `rent`");
    bench.refuses("reset Cheap rent", "`b` needs a value for `rent`");
}

#[test]
fn a_class_reacts_to_an_edit_before_it_is_constructed_and_not_to_undo() {
    let mut bench = Bench::new(r#"(name: "b", class: "Bakery")"#);
    for (line, hooks) in [
        ("set b trays 9", "trays:changed 3:construct"),
        ("undo", "0:construct"),
        ("redo", "3:construct"),
        ("reset b trays", "trays:changed 0:construct"),
    ] {
        bench.run(line);
        assert_eq!(taken(), hooks, "{line}");
    }
}

#[test]
fn a_streaming_volume_is_placed_and_saved_and_streams_only_in_play() {
    let mut bench = Bench::new("");
    std::fs::write(bench.file("cellar.ron"), "Level(format: 1, actors: [])").unwrap();
    bench.run(r#"spawn StreamingVolume named=stairs level="cellar.ron" tag="player""#);
    bench.run("tag stairs player; set stairs margin 5; undo; redo");
    assert!(bench.saved().contains(r#"class: "@StreamingVolume""#));

    let mut bench = bench.restart();
    assert_eq!(bench.value("stairs", "margin"), "5.0");
    let key = bench.start(lifecycle_core::Play::InEditor);
    (0..3).for_each(|_| _ = bench.tick());
    let in_play = bench.with_world(key, |world| world.levels().count());
    assert_eq!((in_play.unwrap(), bench.world().levels().count()), (2, 1));
}

#[test]
fn an_archetype_takes_the_name_of_the_streaming_volume_unless_the_level_has_one() {
    let mut bench = Bench::new(
        r#"(name: "stairs", class: "StreamingVolume", properties: {"level": "a", "tag": "b"})"#,
    );
    bench.refuses("add_archetype StreamingVolume Recipe", "StreamingVolume");
    bench.run("destroy stairs; add_archetype StreamingVolume Recipe");
    assert!(bench.saved().contains(r#""StreamingVolume": "#));
}

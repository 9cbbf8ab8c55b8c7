//! Properties by path, and classes by name.

use lifecycle_core::prelude::*;
use lifecycle_core::register;
use serde::{Deserialize, Serialize};

use crate::probe::*;

#[derive(Debug, Default, PartialEq, Serialize, Deserialize)]
enum Team {
    #[default]
    Red,
    Blue,
}

#[derive(Component)]
struct Wheel {
    #[property]
    #[init(0.5)]
    radius: f32,
}
impl ComponentHooks for Wheel {}

#[derive(Actor, Default)]
struct Cart {
    #[expose_on_spawn(required)]
    team: Team,
    #[property(alias = "label")]
    title: Option<String>,
    #[property]
    cargo: ClassRef,
    #[component]
    wheels: [Wheel; 2],
}
impl ActorHooks for Cart {}

#[derive(Actor, Default)]
struct Stack<T> {
    #[expose_on_spawn]
    top: T,
}
impl<T: Send + 'static> ActorHooks for Stack<T> {}

register!(Stack<u8> as "ByteStack");
register!(Stack<String> as "WordStack");

fn kinds(who: &str) -> LevelFile {
    file(&format!(
        r#"archetypes: {{
            "Kind": (class: "Bare", components: {{"p": "Part"}},
                properties: {{"who": "{who}", "p.who": "p", "items": ["i"]}}),
            "BlueCart": (class: "Cart", properties: {{"team": Blue, "cargo": "Kind"}}),
        }},
        objects: {{"i": (class: "Item", properties: {{"who": "i"}})}},
        actors: []"#
    ))
}

fn with_cart() -> (World, Handle<Cart>) {
    let mut world = play(builder_with::<Cart>());
    let cart = world.spawn(Cart::builder().team(Team::Red).named("cart"));
    (world, cart)
}

#[test]
fn every_listed_path_can_be_read_and_set_again() {
    let (mut world, cart) = with_cart();
    world
        .call(cart, |_, ctx| {
            ctx.add_named_component("spare", Wheel { radius: 2.0 })
        })
        .unwrap()
        .unwrap();

    let mut lines = Vec::new();
    for (path, _) in world.properties(cart).unwrap() {
        let text = world.property(cart, &path).unwrap();
        world.set_property(cart, &path, &text).unwrap();
        assert_eq!(world.property(cart, &path).unwrap(), text);
        lines.push(format!("{path}={text}"));
    }
    assert_eq!(
        lines.join(" "),
        r##"team=Red title=None cargo="#null" wheels[0].radius=0.5 wheels[1].radius=0.5 spare.radius=2.0"##
    );
}

#[test]
fn values_are_set_as_people_type_them() {
    let (mut world, cart) = with_cart();
    for (path, text) in [
        ("team", "Blue"),
        ("label", "Hay, 2 bales"),
        ("cargo", "Rig"),
        ("wheels[1].radius", "3"),
    ] {
        world.set_property(cart, path, text).unwrap();
    }

    let cart = world.get(cart).unwrap();
    assert_eq!(
        (&cart.team, cart.title.as_deref()),
        (&Team::Blue, Some("Hay, 2 bales"))
    );
    assert_eq!(
        (&cart.cargo, cart.wheels[1].radius),
        (&ClassRef::of::<Rig>(), 3.0)
    );
}

#[test]
fn a_wrong_path_or_value_says_what_is_wrong_and_changes_nothing() {
    let (mut world, cart) = with_cart();
    for (path, text, says) in [
        (
            "taem",
            "Blue",
            "`Cart` has no property `taem`; did you mean `team`?",
        ),
        (
            "wheels[2].radius",
            "1",
            "has no property `wheels[2].radius`",
        ),
        ("team", "Bleu", "did you mean `Blue`?"),
        ("team", "", "`team`: "),
        ("wheels[0].radius", "wide", "`wheels[0].radius`: "),
        ("cargo", "Rigg", "did you mean `Rig`?"),
    ] {
        let before = world.property(cart, path);
        assert_says(world.set_property(cart, path, text).unwrap_err(), says);
        assert_eq!(world.property(cart, path), before);
    }
    let busy = world.call(cart, |_, ctx| ctx.property(ctx.id(), "team"));
    assert_eq!(busy, Ok(Err(AccessError::Busy.into())));
}

#[test]
fn what_a_wrong_value_says_does_not_change_which_error_is_shown() {
    let (mut world, cart) = with_cart();
    let errors = [r#"["plain"]"#, r#"["double quotes"]"#].map(|text| {
        let error = world.set_property(cart, "wheels[0].radius", text);
        error.unwrap_err().to_string()
    });
    assert_eq!(
        errors,
        [
            r#"`wheels[0].radius`: expected a number, found `["plain"]`"#,
            r#"`wheels[0].radius`: expected a number, found `["double quotes"]`"#,
        ]
    );
}

#[test]
fn a_reference_is_read_and_set_by_name_its_own_level_first() {
    let (mut world, _) = with_cart();
    world.spawn(bare("b"));
    let level = world.add_level(&level("a,b")).unwrap();
    let (a, i) = (handle(&world, "a"), item(&mut world, "i"));
    world.get_mut(a).unwrap().items.push(i);
    world.set_property(a, "friend", "b").unwrap();

    assert_eq!(
        world.info(actor(&world, "a").friend).unwrap().level(),
        level
    );
    assert_eq!(world.property(a, "friend").unwrap(), r#""b""#);
    assert_says(
        world.set_property(a, "friend", "cart").unwrap_err(),
        "`Cart`",
    );
    assert_says(
        world.set_property(a, "friend", "nobody").unwrap_err(),
        "nobody",
    );
    let items = world.property(a, "items").unwrap();
    world
        .set_property(world.find("b"), "items", &items)
        .unwrap();
    assert_eq!(actor(&world, "b").items, [i]);
}

#[test]
fn a_spawn_by_name_goes_the_way_of_a_typed_one() {
    let mut world = playing();
    world.spawn(ClassBuilder::new("Bare").set("who", "a"));
    expect(&format!("Bare:new ?:created {}", passes("a")));
}

#[test]
fn a_spawn_by_name_checks_what_the_compiler_would() {
    let (mut world, _) = with_cart();
    for (builder, says) in [
        (ClassBuilder::new("cart"), "did you mean `Cart`?"),
        (
            ClassBuilder::new("Cart"),
            "`Cart` needs `team` before it can spawn",
        ),
        (
            ClassBuilder::new("Bare").set("woh", "a"),
            "did you mean `who`?",
        ),
        (ClassBuilder::new("Bare").set("fuse", "300"), "`fuse`: "),
        (ClassBuilder::new("Item"), "the object `Item`"),
        (ClassBuilder::of(&ClassRef::default()), "this is null"),
    ] {
        assert_says(world.try_spawn(builder).unwrap_err(), says);
    }
    expect_live("");
    assert_eq!(world.actors().count(), 1);
}

#[test]
fn an_archetype_gives_its_values_components_and_objects_without_post_load() {
    let (mut world, _) = with_cart();
    world.add_level(&kinds("kind")).unwrap();
    world.collect_garbage();
    take();
    let spawned = world.spawn(ClassBuilder::new("Kind").set("p.who", "q").named("a"));

    expect(
        "Bare:new ?:created q:register kind:construct,pre_init q:init kind:post_init
        q,kind:begin_play",
    );
    assert_eq!(world.info(spawned).unwrap().archetype(), Some("Kind"));
    assert_eq!(world.object(actor(&world, "a").items[0]).unwrap().who, "i");
    let cart = world.try_spawn(ClassBuilder::new("BlueCart")).unwrap();
    assert_eq!(world.property(cart, "team").unwrap(), "Blue");
}

#[test]
fn archetypes_come_and_go_with_their_levels_and_the_actors_own_is_preferred() {
    let (mut world, cart) = with_cart();
    let levels = ["first", "second"].map(|who| world.add_level(&kinds(who)).unwrap());
    world.set_property(cart, "cargo", "Kind").unwrap();
    let cargo = ClassBuilder::of(&world.get(cart).unwrap().cargo);
    world.spawn(cargo.clone().named("a"));
    world.spawn(cargo.clone().named("b").in_level(levels[1]));
    assert_eq!(
        ["a", "b"].map(|it| &*actor(&world, it).who),
        ["first", "second"]
    );

    levels
        .into_iter()
        .for_each(|level| _ = world.remove_level(level));
    assert_says(
        world.try_spawn(cargo).unwrap_err(),
        "there is no class `Kind`",
    );
    world.destroy(world.find("a"));
    world.collect_garbage();
    assert_eq!(world.object_count(), 0);
}

#[test]
fn a_class_ref_is_copied_even_if_its_name_leads_nowhere_by_now() {
    let (mut world, cart) = with_cart();
    let level = world.add_level(&kinds("kind")).unwrap();
    world.set_property(cart, "cargo", "Kind").unwrap();
    world.remove_level(level);
    let copy = world.duplicate(cart).unwrap();

    let copy = world.get(world.cast::<Cart>(copy)).unwrap();
    assert_eq!(copy.cargo, world.get(cart).unwrap().cargo);
}

#[test]
fn a_copied_level_has_the_archetypes_of_its_original() {
    let (mut world, _) = with_cart();
    let original = world.add_level(&kinds("kind")).unwrap();
    let copy = world.duplicate_level(original).unwrap();
    world.remove_level(original);

    let cart = world
        .try_spawn(ClassBuilder::new("BlueCart").in_level(copy))
        .unwrap();
    assert_eq!(world.property(cart, "cargo").unwrap(), r#""Kind""#);
    world.collect_garbage();
    world.spawn(ClassBuilder::new("Kind").named("a"));
    let held = world.object(actor(&world, "a").items[0]).unwrap();
    assert_eq!((&*held.who, world.object_count()), ("i", 1));
}

#[test]
fn a_class_ref_in_a_file_is_checked_on_load() {
    let (mut world, _) = with_cart();
    let level = |cargo: &str| {
        let properties = format!(r#"{{"team": Red, "cargo": "{cargo}"}}"#);
        file(&format!(
            r#"actors: [(class: "Cart", properties: {properties})]"#
        ))
    };
    assert_says(
        world.add_level(&level("Bar")).unwrap_err(),
        "did you mean `Bare`?",
    );
    let loaded = world.add_level(&level("Bare")).unwrap();
    assert_says(
        world.save_level(loaded).unwrap().to_text(),
        r#""cargo": "Bare""#,
    );
}

#[test]
fn a_registered_instance_of_a_generic_class_has_its_name_everywhere() {
    let mut world = World::new();
    let bytes = world.spawn(Stack::<u8>::builder().top(7));
    world.spawn(
        ClassBuilder::new("WordStack")
            .set("top", "ace")
            .named("words"),
    );
    let name = world.info(bytes).unwrap().name().into_owned();
    assert!(name.starts_with("ByteStack_"), "{name}");

    let saved = world.save_level(world.persistent_level()).unwrap();
    world.load_map(&saved).unwrap();
    let tops = [&*name, "words"].map(|it| world.property(world.find(it), "top").unwrap());
    assert_eq!(tops, ["7", r#""ace""#]);

    world.spawn(Stack::<bool>::builder());
    assert_says(
        world.save_level(world.persistent_level()).unwrap_err(),
        "register!",
    );
}

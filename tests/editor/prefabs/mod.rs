//! Editing instances of prefabs: placing, overriding, reverting, applying, and making a prefab.

mod constructed;
mod making;
mod unnamed;
mod versions;

use std::fs;

use lifecycle_core::prelude::*;
use lifecycle_core::{Attach, EditorError};

use crate::links::walk_from;
use crate::support::*;

#[derive(Object, Default)]
struct Orders {
    #[property]
    text: String,
}

impl ObjectHooks for Orders {}

#[derive(Component, Default)]
struct Helmet {
    #[property]
    size: u32,
}

impl ComponentHooks for Helmet {}

/// Constructs a pennant for each of its ranks.
#[derive(Actor, Default)]
#[actor(tags("alive"))]
struct Picket {
    #[property]
    range: u32,
    #[property]
    ranks: u32,
    #[property]
    watches: ActorId,
    #[property]
    orders: Gc<Orders>,
}

impl ActorHooks for Picket {
    fn on_construction(&mut self, ctx: &mut ActorContext<Self>) {
        for _ in 0..self.ranks {
            ctx.spawn(Picket::builder().at(ctx.transform()));
        }
    }
}

const TENT: &str = r#"Level(format: 1, actors: [
    (name: "pole", class: "Picket", properties: { "range": 1 }),
])"#;

const CAMP: &str = r#"Level(
    format: 2,
    archetypes: { "Veteran": (class: "Picket", properties: { "ranks": 1 }) },
    objects: { "plan": (class: "Orders", properties: { "text": "hold" }) },
    actors: [
        // At the gate.
        (name: "guard", class: "Veteran", transform: (translation: (0, 2, 0), scale: (2, 2, 2)), tags: ["armed"],
         components: { "hat": "Helmet" }, properties: { "range": 5, "watches": "cook", "orders": "plan" }),
        (name: "cook", class: "Picket", parent: "guard", owner: "guard", life_span: 9),
        (name: "tent", prefab: "tent.ron", transform: (translation: (4, 0, 0))),
    ],
)
"#;

const MAP: &str = r#"Level(
    format: 2,
    actors: [
        (name: "north", prefab: "camp.ron", transform: (translation: (40, 0, 0))),
        (name: "south", prefab: "camp.ron", overrides: { "guard": (properties: { "range": 7 }) }),
        (name: "scout", class: "Picket", properties: { "watches": "north/guard" }),
    ],
)
"#;

fn opened(map: &str) -> Bench {
    let mut bench = opened_with(&[("tent.ron", TENT), ("camp.ron", CAMP), ("map.ron", map)]);
    assert_eq!(bench.saved(), map);
    bench
}

/// Writes the files, and opens `map.ron`.
fn opened_with(files: &[(&str, &str)]) -> Bench {
    let mut bench = Bench::new("");
    for (name, text) in files {
        fs::write(bench.file(name), text).unwrap();
    }
    bench.run("open map");
    bench
}

fn on_disk(bench: &Bench, name: &str) -> String {
    fs::read_to_string(bench.file(name)).unwrap()
}

#[track_caller]
fn walk(map: &str, steps: &[&str]) -> String {
    walk_from(&mut opened(map), steps)
}

fn with_north_overrides(overrides: &str) -> String {
    MAP.replace(
        "(40, 0, 0))",
        &format!("(40, 0, 0)), overrides: {{ {overrides} }}"),
    )
}

#[test]
fn an_edit_of_a_member_is_written_as_an_override_of_what_it_touches() {
    let cases = [
        (
            "set north/guard range 6",
            r#""guard": (properties: { "range": 6 })"#,
        ),
        (
            "set north/guard range 5",
            r#""guard": (properties: { "range": 5 })"#,
        ),
        (
            "set north/guard hat.size 3",
            r#""guard": (properties: { "hat.size": 3 })"#,
        ),
        (
            "set north/tent/pole watches south/cook",
            r#""tent/pole": (properties: { "watches": "south/cook" })"#,
        ),
        (
            r#"set north/plan text "run""#,
            r#""plan": (properties: { "text": "run" })"#,
        ),
        (
            "move north/guard relative 0 0 0",
            r#""guard": (transform: (translation: (0.0, 0.0, 0.0)))"#,
        ),
        (
            "move north/guard relative (translation: (0, 2, 0))",
            r#""guard": (transform: (scale: (1.0, 1.0, 1.0)))"#,
        ),
        (
            "add_component north/guard spare Helmet",
            r#""guard": (components: { "spare": "Helmet" })"#,
        ),
        ("owner north/cook", r#""cook": (owner: None)"#),
        (
            "instigator north/cook scout",
            r#""cook": (instigator: "scout")"#,
        ),
        ("life_span north/cook None", r#""cook": (life_span: None)"#),
        ("tag north/guard boss", r#""guard": (tags: ["boss"])"#),
        (
            "untag north/guard armed",
            r#""guard": (removed_tags: ["armed"])"#,
        ),
        ("folder north/guard gate", r#""guard": (folder: "gate")"#),
    ];
    for (edit, written) in cases {
        let overridden = walk(MAP, &[edit]);
        assert_eq!(overridden, with_north_overrides(written), "{edit}");
        assert_eq!(walk(&overridden, &["revert north"]), MAP, "{edit}");
    }
}

#[test]
fn a_reset_gives_the_value_of_the_prefab_and_takes_the_override_out() {
    let mut bench = opened(MAP);
    let steps = [
        "set south/guard watches scout",
        "reset south/guard watches",
        "reset south/guard range",
        "life_span south/cook 5",
        "life_span south/cook",
    ];
    let text = walk_from(&mut bench, &steps);
    assert_eq!(
        text,
        MAP.replace(
            r#", overrides: { "guard": (properties: { "range": 7 }) }"#,
            ""
        )
    );
    assert_eq!(
        [
            bench.value("south/guard", "range"),
            bench.value("south/guard", "watches")
        ],
        ["5", r#""south/cook""#]
    );
}

#[test]
fn a_change_to_the_prefab_reaches_an_edited_level() {
    let mut bench = opened(MAP);
    bench.run("set north/guard ranks 2; move north 1 2 3; save");
    fs::write(
        bench.file("camp.ron"),
        CAMP.replace(r#""range": 5"#, r#""range": 8"#),
    )
    .unwrap();
    bench.run("open map");
    assert_eq!(
        [
            bench.value("north/guard", "range"),
            bench.value("south/guard", "range")
        ],
        ["8", "7"]
    );
}

#[test]
fn a_member_is_not_removed_renamed_or_reattached() {
    let mut bench = opened(MAP);
    for line in [
        "destroy north/guard",
        "rename north/guard x",
        "attach north/guard scout",
        "detach north/cook",
        "remove north/plan",
        "make_prefab x north/guard",
    ] {
        bench.refuses(line, "comes from `camp.ron`, and no override can");
    }
    bench.refuses(
        "remove_component north/guard hat",
        "`hat` comes from `camp.ron`",
    );
    bench.refuses(
        "set Veteran range 1",
        "`Veteran` comes from `camp.ron`; open that file",
    );
    bench.refuses("add_component north x Helmet", "is the root of an instance");
    bench.refuses("rename north a/b", "cannot be the name of an instance");
    bench.refuses("revert north", "`north` has no override");
    bench.refuses("apply scout", "`scout` is no part of an instance");

    let shown = describe(bench.world());
    let changes: [fn(&mut World); 3] = [
        |world| _ = world.destroy(world.find("north/cook")),
        |world| _ = world.detach(world.find("north/guard")),
        |world| {
            world
                .attach(
                    world.find("north/tent"),
                    world.find("scout"),
                    Attach::keep_world(),
                )
                .unwrap()
        },
    ];
    for change in changes {
        let outcome = bench.editor_mut().edit("change", |world| {
            change(world);
            Ok(())
        });
        assert!(
            matches!(outcome, Err(EditorError::Member { .. })),
            "{outcome:?}"
        );
        assert_eq!(
            (describe(bench.world()), bench.saved()),
            (shown.clone(), MAP.to_owned())
        );
    }
}

#[test]
fn an_instance_is_placed_renamed_copied_and_destroyed_as_a_whole() {
    let steps = [
        "place camp at=(1,2,3)",
        "place tent.ron named=spare",
        "attach spare north/guard",
        "set north/cook watches north/tent/pole",
        "rename north west",
        "duplicate west",
        "set scout watches west_2/cook",
        "destroy south",
        "destroy west",
    ];
    let expected = r#"Level(
    format: 2,
    actors: [
        (name: "scout", class: "Picket", properties: { "watches": "west_2/cook" }),
        (name: "camp", prefab: "camp", transform: (translation: (1.0, 2.0, 3.0))),
        (name: "spare", prefab: "tent.ron"),
        (name: "west_2", prefab: "camp.ron", transform: (translation: (40, 0, 0)), overrides: { "cook": (properties: { "watches": "west_2/tent/pole" }) }),
        (name: "spare_2", prefab: "tent.ron", parent: "west_2/guard", transform: (translation: (-20.0, -1.0, 0.0), scale: (0.5, 0.5, 0.5))),
    ],
)
"#;
    assert_eq!(walk(MAP, &steps), expected);
}

#[test]
fn the_level_can_name_what_a_member_constructs() {
    let steps = [
        "set scout watches north/guard/Picket.1",
        "set north/guard range 2",
        "rename north west",
        "destroy west",
    ];
    walk(MAP, &steps);
}

#[test]
fn a_handle_to_what_a_member_constructs_outlives_a_revert_and_an_apply() {
    for step in ["revert south", "apply south"] {
        let text = walk(MAP, &["set scout watches south/guard/Picket.1", step]);
        assert!(
            text.contains(r#""watches": "south/guard/Picket.1""#),
            "{text}"
        );
    }
}

#[test]
fn a_handle_to_what_an_actor_constructs_outlives_a_change_to_its_archetype() {
    let steps = [
        "set far watches a/Picket.1",
        "add_component archetype:Tall cap Helmet",
        "set archetype:Tall cap.size 2",
        "remove_component archetype:Tall cap",
    ];
    let text = walk(POST, &steps);
    assert!(text.contains(r#""watches": "a/Picket.1""#), "{text}");
}

#[test]
fn what_the_level_uses_of_a_prefab_outlives_its_last_instance() {
    let steps = [
        "spawn Veteran named=old",
        "set scout orders north/plan",
        "destroy north",
        "destroy south",
    ];
    let text = walk(MAP, &steps);
    assert!(
        text.contains(r#"imports: ["camp.ron"]"#) && text.contains("hold"),
        "{text}"
    );
}

#[test]
fn an_import_brings_archetypes_and_is_undone() {
    let empty = "Level(format: 1, actors: [])";
    let text = walk(empty, &["import camp", "spawn Veteran named=old"]);
    assert!(
        text.starts_with(r#"Level(format: 2, imports: ["camp"], actors: ["#),
        "{text}"
    );

    let mut bench = opened(empty);
    bench.refuses("import tent", "has no archetypes to import");
    bench.refuses("import nothing", "is not a file in the content folder");
    bench.refuses("place map", "would make `map.ron` use itself");
    bench.run("add_archetype Veteran Picket");
    for line in ["import camp", "place camp"] {
        bench.refuses(
            line,
            "`camp.ron` has an archetype `Veteran`, and the level has another",
        );
    }
    assert_eq!(bench.run("undo; archetypes"), "no archetypes");
    assert_eq!(
        (bench.names(), bench.saved()),
        (String::new(), empty.to_owned())
    );
}

#[test]
fn applying_changes_one_value_of_the_prefab_and_every_instance_follows() {
    let mut bench = opened(MAP);
    let camp = |bench: &Bench| fs::read_to_string(bench.file("camp.ron")).unwrap();
    let text = walk_from(
        &mut bench,
        &["set south/guard ranks 3", "apply south/guard range"],
    );
    assert_eq!(text, MAP.replace(r#""range": 7"#, r#""ranks": 3"#));
    assert_eq!(camp(&bench), CAMP.replace(r#""range": 5"#, r#""range": 7"#));
    assert_eq!(bench.value("north/guard", "range"), "7");

    bench.run("undo");
    assert_eq!(
        (camp(&bench), bench.value("north/guard", "range")),
        (CAMP.to_owned(), "5".to_owned())
    );
}

#[test]
fn every_kind_of_override_can_be_applied() {
    let edits = "begin; set north/guard watches north/tent/pole; add_component north/cook cap Helmet; set north/cook cap.size 4; \
        move north/guard relative 1 1 1; untag north/guard armed; untag north/guard alive; tag north/cook busy; folder north/cook kitchen; \
        owner north/cook north/tent; life_span north/cook 3; set north/tent/pole range 2; set north/plan text \"run\"; end";
    let mut bench = opened(MAP);
    assert_eq!(walk_from(&mut bench, &[edits, "apply north"]), MAP);
    let expected = r#"Level(
    format: 2,
    archetypes: { "Veteran": (class: "Picket", properties: { "ranks": 1 }) },
    objects: { "plan": (class: "Orders", properties: { "text": "run" }) },
    actors: [
        // At the gate.
        (name: "guard", class: "Veteran", transform: (translation: (1.0, 1.0, 1.0), scale: (2, 2, 2)), removed_tags: ["alive"],
         components: { "hat": "Helmet" }, properties: { "range": 5, "watches": "tent/pole", "orders": "plan" }),
        (name: "cook", class: "Picket", parent: "guard", tags: ["busy"], folder: "kitchen", components: { "cap": "Helmet" }, owner: "tent", life_span: 3.0, properties: { "cap.size": 4 }),
        (name: "tent", prefab: "tent.ron", transform: (translation: (4, 0, 0)), overrides: { "pole": (properties: { "range": 2 }) }),
    ],
)
"#;
    assert_eq!(
        fs::read_to_string(bench.file("camp.ron")).unwrap(),
        expected
    );
    assert_eq!(bench.value("south/cook", "cap.size"), "4");
}

#[test]
fn applying_loses_nobodys_work() {
    let mut bench = opened(MAP);
    bench.run("set north/guard watches scout");
    bench.refuses("apply north", "the override of `north/guard` needs `scout`");
    bench.refuses(
        "apply north/guard range",
        "`north/guard.range` has no override",
    );

    let camp = bench.file("camp.ron");
    let with_more = CAMP.replace("// At the gate.", r#"(name: "new", class: "Picket"),"#);
    fs::write(&camp, &with_more).unwrap();
    bench.refuses("apply south", "`camp.ron` has changed on disk");
    assert_eq!(fs::read_to_string(&camp).unwrap(), with_more);

    fs::write(&camp, CAMP).unwrap();
    bench.run("apply south");
    fs::write(&camp, &with_more).unwrap();
    bench.refuses("undo", "has changed on disk");
    assert_eq!(fs::read_to_string(&camp).unwrap(), with_more);
}

const POST: &str = r#"Level(
    format: 2,
    archetypes: { "Tall": (class: "Picket", components: { "hat": "Helmet" }, properties: { "range": 9, "ranks": 1 }) },
    objects: {
        "own": (class: "Orders", properties: { "text": "mine" }),
        "shared": (class: "Orders"),
    },
    actors: [
        // The leader.
        (name: "a", class: "Tall", transform: (translation: (10, 0, 0)), properties: { "watches": "b", "orders": "own" }),
        (name: "b", class: "Picket", transform: (translation: (12, 0, 0)), owner: "far", properties: { "watches": "far", "orders": "shared" }),
        (name: "tent", prefab: "tent.ron", parent: "b", overrides: { "pole": (properties: { "range": 3, "watches": "far" }) }),
        (name: "far", class: "Picket", owner: "tent/pole", properties: { "watches": "a", "orders": "shared" }),
    ],
)
"#;

/// The editor holds its `depth` to 5, and a load does not.
#[derive(Actor, Default)]
struct Trench {
    #[property]
    depth: u32,
}

impl ActorHooks for Trench {
    fn post_property_changed(&mut self, _: &mut ActorContext<Self>, _: &str) {
        self.depth = self.depth.min(5);
    }
}

#[test]
fn what_a_hook_makes_of_a_reverted_value_stays_as_an_override() {
    let dig =
        r#"Level(format: 1, actors: [(name: "t", class: "Trench", properties: { "depth": 9 })])"#;
    let map = r#"Level(format: 2, actors: [(name: "a", prefab: "dig", overrides: { "t": (properties: { "depth": 3 }) })])"#;
    let mut bench = opened_with(&[("dig.ron", dig), ("map.ron", map)]);
    assert_eq!(walk_from(&mut bench, &["revert a"]), map.replace('3', "5"));
}

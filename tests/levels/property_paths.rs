//! Paths that lead into a property's value.

use std::collections::{BTreeMap, HashMap, HashSet};

use lifecycle_core::prelude::*;
use serde::{Deserialize, Serialize};

use crate::probe::*;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
struct Span {
    min: f32,
    max: f32,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
struct Spans(Vec<Span>);

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
struct Meters(f32);

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
enum Shape {
    #[default]
    Point,
    Ball(f32),
    Plate(f32, f32),
    Ring {
        inner: f32,
        outer: f32,
    },
    Band(Span),
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
struct Flat {
    #[serde(flatten)]
    span: Span,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    step: Option<u8>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
struct Stats {
    range: Spans,
    pair: (u8, String),
    grid: [[u8; 2]; 2],
    prices: HashMap<String, u32>,
    floors: BTreeMap<i32, String>,
    reach: Meters,
    bonus: Option<Span>,
    malus: Option<Span>,
    shapes: Vec<Shape>,
    aim: Vec3,
    turn: Quat,
    flat: Flat,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    rare: Option<u8>,
}

fn stats() -> Stats {
    Stats {
        range: Spans(vec![Span::default(); 3]),
        prices: [("iron ore".into(), 1), ("a].b".into(), 2)].into(),
        floors: [(-1, "cellar".into()), (3, "attic".into())].into(),
        bonus: Some(Span::default()),
        shapes: vec![
            Shape::Ball(1.0),
            Shape::Plate(1.0, 2.0),
            Shape::Ring {
                inner: 1.0,
                outer: 2.0,
            },
            Shape::Band(Span::default()),
            Shape::Point,
        ],
        ..Stats::default()
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
struct Crew {
    size: u8,
    members: Vec<ActorId>,
    threat: HashMap<Handle<Bare>, u8>,
    seen: HashSet<ActorId>,
    loot: Gc<Item>,
    hires: ClassRef,
}

#[derive(Component, Default)]
struct Sight {
    #[property]
    cone: Span,
}
impl ComponentHooks for Sight {}

#[derive(Actor)]
struct Ship {
    #[property]
    #[init(stats())]
    stats: Stats,
    #[property]
    crew: Crew,
    #[component]
    sights: [Sight; 2],
}
impl ActorHooks for Ship {
    fn post_actor_created(&mut self, _: &mut ActorContext<Self>) {
        self.crew.size = 7;
    }
}

fn with_ship() -> (World, Handle<Ship>) {
    let mut world = play(builder_with::<Ship>());
    let ship = world.spawn(Ship::builder().named("ship"));
    (world, ship)
}

#[test]
fn a_path_reads_and_sets_one_part_of_a_value_and_leaves_the_rest() {
    type Change = fn(&mut Stats);
    let cases: &[(&str, &str, Change)] = &[
        ("range[2].max", "9.5", |it| it.range.0[2].max = 9.5),
        ("range[0].min", "1.0", |it| it.range.0[0].min = 1.0),
        ("range.0", "[]", |it| it.range.0.clear()),
        ("pair.0", "4", |it| it.pair.0 = 4),
        ("pair[1]", r#""x y""#, |it| it.pair.1 = "x y".into()),
        ("grid[1][0]", "8", |it| it.grid[1][0] = 8),
        (r#"prices["iron ore"]"#, "5", |it| {
            _ = it.prices.insert("iron ore".into(), 5)
        }),
        ("prices[iron ore]", "6", |it| {
            _ = it.prices.insert("iron ore".into(), 6)
        }),
        (r#"prices["a].b"]"#, "7", |it| {
            _ = it.prices.insert("a].b".into(), 7)
        }),
        ("floors[3]", r#""loft""#, |it| {
            _ = it.floors.insert(3, "loft".into())
        }),
        ("floors[-1]", r#""pit""#, |it| {
            _ = it.floors.insert(-1, "pit".into())
        }),
        ("reach.0", "2.5", |it| it.reach.0 = 2.5),
        ("bonus.max", "3.0", |it| {
            it.bonus = Some(Span { min: 0.0, max: 3.0 })
        }),
        ("bonus", "None", |it| it.bonus = None),
        ("shapes[0].0", "4.0", |it| it.shapes[0] = Shape::Ball(4.0)),
        ("shapes[1].1", "4.0", |it| {
            it.shapes[1] = Shape::Plate(1.0, 4.0)
        }),
        ("shapes[2].outer", "4.0", |it| {
            it.shapes[2] = Shape::Ring {
                inner: 1.0,
                outer: 4.0,
            }
        }),
        ("shapes[3].min", "4.0", |it| {
            it.shapes[3] = Shape::Band(Span { min: 4.0, max: 0.0 })
        }),
        ("shapes[4]", "Ball(2.0)", |it| {
            it.shapes[4] = Shape::Ball(2.0)
        }),
        ("aim.y", "-2.0", |it| it.aim.y = -2.0),
        ("turn.w", "-1.0", |it| it.turn.w = -1.0),
        ("flat.max", "6.0", |it| it.flat.span.max = 6.0),
        ("flat.step", "2", |it| it.flat.step = Some(2)),
        ("rare", "2", |it| it.rare = Some(2)),
    ];
    for (path, text, change) in cases {
        let (mut world, ship) = with_ship();
        let path = format!("stats.{path}");
        assert_eq!(world.set_property(ship, &path, text), Ok(()));
        let mut expected = stats();
        change(&mut expected);
        assert_eq!(world.get(ship).unwrap().stats, expected, "{path}");
        assert_eq!(world.property(ship, &path).as_deref(), Ok(*text), "{path}");
    }
}

#[test]
fn a_path_leads_through_a_component_and_takes_text_without_quotes() {
    let (mut world, ship) = with_ship();
    world
        .set_property(ship, "sights[1].cone.max", "30")
        .unwrap();
    world
        .set_property(ship, "stats.pair.1", "two words")
        .unwrap();
    let ship = world.get(ship).unwrap();
    assert_eq!(ship.sights.each_ref().map(|it| it.cone.max), [0.0, 30.0]);
    assert_eq!(ship.stats.pair, (0, "two words".into()));
}

#[test]
fn a_wrong_step_is_named_with_what_is_there_and_changes_nothing() {
    let (mut world, ship) = with_ship();
    for (path, says) in [
        ("stast.aim.x", "; did you mean `stats.aim.x`?"),
        (
            "stats.range[1].mxa",
            ": `stats.range[1]` has `.min`, `.max`; did you mean `stats.range[1].max`?",
        ),
        (
            "stats.rnage[1].max",
            ": `stats` has `.range`, `.pair`, `.grid`, `.prices`, `.floors`, `.reach`, `.bonus`, `.malus` and 4 more; did you mean `stats.range[1].max`?",
        ),
        ("stats.range[3].max", ": `stats.range` has 3 elements"),
        (
            r#"stats.prices["iron oer"]"#,
            r#": `stats.prices` has `["a].b"]`, `["iron ore"]`; did you mean `stats.prices["iron ore"]`?"#,
        ),
        (
            "stats.prices.gold",
            r#": `stats.prices` has `["a].b"]`, `["iron ore"]`"#,
        ),
        ("stats.floors[2]", ": `stats.floors` has `[-1]`, `[3]`"),
        (
            "stats.flat.mix",
            r#": `stats.flat` has `["max"]`, `["min"]`; did you mean `stats.flat["max"]`?"#,
        ),
        (
            "stats.malus.max",
            ": `stats.malus` is `None`, so set it as a whole",
        ),
        (
            "stats.shapes[2].radius",
            ": `stats.shapes[2]` is a `Ring`, which has `.inner`, `.outer`",
        ),
        ("stats.aim.w", ": `stats.aim` has `.x`, `.y`, `.z`"),
        ("stats.aim.x.y", ": `stats.aim.x` has no fields or elements"),
        ("stats.range[1", ": a `[` is not closed"),
        ("stats.range[1]max", ": a `.` or a `[` must follow each `]`"),
        ("stats..aim", ": the name of a field must follow each `.`"),
    ] {
        let error = world.set_property(ship, path, "1").unwrap_err();
        assert_eq!(
            error.to_string(),
            format!("`Ship` has no property `{path}`{says}")
        );
        assert_eq!(world.property(ship, path), Err(error));
    }
    for path in ["stats.grid[0][0]", "stats.rare"] {
        assert_eq!(
            world
                .set_property(ship, path, "256")
                .unwrap_err()
                .to_string(),
            format!("`{path}`: `256` is out of range: `u8` holds 0 to 255")
        );
    }
    assert_eq!(world.get(ship).unwrap().stats, stats());
}

#[test]
fn the_references_beside_a_part_that_is_set_keep_their_targets() {
    let (mut world, ship) = with_ship();
    let [near, dead, amy] = ["twin", "dead", "amy"].map(|name| world.spawn(bare(name)));
    let other_level = world.add_level(&level("twin")).unwrap();
    let mut twins = world.iter::<Bare>().map(|(it, _)| it);
    let far = twins
        .find(|&it| world.info(it).unwrap().level() == other_level)
        .unwrap();
    drop(twins);
    world.destroy(dead);
    let mut crew = Crew {
        size: 1,
        members: vec![far.id(), dead.id(), near.id(), ActorId::default()],
        threat: [(far, 1), (dead, 2), (amy, 3)].into(),
        seen: [near.id(), amy.id()].into(),
        loot: item(&mut world, "gold"),
        hires: ClassRef::of::<Rig>(),
    };
    world.get_mut(ship).unwrap().crew = crew.clone();

    assert_eq!(world.property(ship, "crew.seen[0]").unwrap(), r#""amy""#);
    for (path, text) in [
        ("crew.size", "2"),
        ("crew.members[3]", "amy"),
        (r#"crew.threat["twin"]"#, "8"),
        (r##"crew.threat["#dead1"]"##, "9"),
        ("crew.seen[0]", "ship"),
    ] {
        world.set_property(ship, path, text).unwrap();
    }
    crew.size = 2;
    crew.members[3] = amy.id();
    crew.threat.extend([(far, 8), (dead, 9)]);
    crew.seen = [near.id(), ship.id()].into();
    assert_eq!(world.get(ship).unwrap().crew, crew);
}

#[test]
fn a_class_builder_sets_a_part_of_what_the_archetype_the_hooks_and_earlier_calls_leave() {
    let mut world = play(builder_with::<Ship>());
    let archetypes = r##"archetypes: {"Pair": (class: "Ship", properties: {
        "crew": (size: 1, members: ["a", "a"], threat: {}, seen: [], loot: "#null", hires: "Pair"),
    })}, actors: [(name: "a", class: "Bare"), (name: "b", class: "Bare")]"##;
    world.load_map(&file(archetypes)).unwrap();
    let spawn = |world: &mut World, builder: ClassBuilder| {
        let ship = world.try_spawn(builder).unwrap();
        world.cast::<Ship>(ship).unwrap()
    };

    let pair = spawn(
        &mut world,
        ClassBuilder::new("Pair").set("crew.members[1]", "b"),
    );
    assert_eq!(
        world.property(pair, "crew.members").unwrap(),
        r#"["a", "b"]"#
    );
    assert_eq!(world.property(pair, "crew.hires").unwrap(), r#""Pair""#);

    let builder = ClassBuilder::new("Ship").set("crew.members", r#"["a"]"#);
    let plain = spawn(&mut world, builder.set("crew.members[0]", "b"));
    let expected = Crew {
        size: 7,
        members: vec![world.find("b").unwrap()],
        ..Crew::default()
    };
    assert_eq!(world.get(plain).unwrap().crew, expected);

    let recorder = world.record();
    let error = world.try_spawn(ClassBuilder::new("Pair").set("crew.members[2]", "b"));
    assert_eq!(
        error.unwrap_err().to_string(),
        "`Ship` has no property `crew.members[2]`: `crew.members` has 2 elements"
    );
    let hooks = recorder
        .take()
        .only([lifecycle_core::Hook::PostActorCreated]);
    assert_eq!(hooks.lines(), [""; 0]);
}

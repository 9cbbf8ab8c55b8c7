//! Where play has changed nothing, a reload gives what a load of the new files would.

use std::collections::BTreeMap;

use fastrand::Rng;
use lifecycle_core::Prefab;
use lifecycle_core::prelude::*;

use crate::support::*;

const NAMES: [&str; 5] = ["a", "b", "c", "d", "e"];

/// The seed of each part of the files, so that an edit can change some parts and leave the others.
struct Seeds([u64; 11]);

fn maybe(rng: &mut Rng, text: impl FnOnce(&mut Rng) -> String) -> String {
    if rng.u8(..3) == 0 {
        text(rng)
    } else {
        String::new()
    }
}

fn name(rng: &mut Rng) -> &'static str {
    NAMES[rng.usize(..NAMES.len())]
}

fn turret_keys(rng: &mut Rng) -> String {
    let components = maybe(rng, |_| r#""s": "Shield""#.into());
    let properties = [
        maybe(rng, |it| format!(r#""range": {},"#, it.u8(..3))),
        maybe(rng, |it| format!(r#""stats": (max: {}),"#, it.u8(..3))),
        maybe(rng, |it| format!(r#""target": "{}","#, name(it))),
        maybe(rng, |it| format!(r#""s.power": {},"#, it.u8(..3))).repeat(components.len().min(1)),
    ];
    format!(
        "components: {{ {components} }}, properties: {{ {} }},",
        properties.concat()
    )
}

fn entry(own: &str, seed: u64, may_place: bool) -> String {
    let rng = &mut Rng::with_seed(seed);
    let what = match rng.u8(..20) {
        0 => return String::new(),
        1..5 => r#"class: "Rock","#.to_owned(),
        5..10 if may_place => {
            let overrides = maybe(rng, |it| {
                format!(
                    r#""{}": (tags: ["o"], transform: (translation: (0, 0, 1)))"#,
                    name(it)
                )
            });
            format!(r#"prefab: "camp", overrides: {{ {overrides} }},"#)
        }
        5..14 => format!(r#"class: "Archer", {}"#, turret_keys(rng)),
        _ => format!(r#"class: "Turret", {}"#, turret_keys(rng)),
    };
    let keys = [
        maybe(rng, |it| {
            format!("transform: (translation: ({}, 0, 0)),", it.u8(..9))
        }),
        maybe(rng, |it| match name(it) {
            parent if parent == own => String::new(),
            parent => format!(r#"parent: "{parent}", destroy_with_parent: {},"#, it.bool()),
        }),
        maybe(rng, |it| format!(r#"owner: "{}","#, name(it))),
        maybe(rng, |it| format!(r#"tags: ["{}"],"#, name(it))),
    ];
    format!("(name: \"{own}\", {what} {}),\n", keys.concat())
}

impl Seeds {
    /// Writes the import and the prefab, and returns the level.
    fn write(&self, project: &Project) -> String {
        let rng = &mut Rng::with_seed(self.0[10]);
        let range = maybe(rng, |it| format!(r#""range": {}"#, it.u8(..9)));
        let shield = maybe(rng, |_| r#""t": "Shield""#.into());
        project.write("content/kinds.ron", format!(
            r#"Level(format: 2, archetypes: {{ "Archer": (class: "Turret", components: {{ {shield} }}, properties: {{ {range} }}) }}, actors: [])"#
        ));
        let file = |seeds: &[u64], may_place| {
            let entries = NAMES
                .iter()
                .zip(seeds)
                .map(|(name, &seed)| entry(name, seed, may_place));
            format!(
                r#"Level(format: 2, imports: ["kinds"], actors: [{}])"#,
                entries.collect::<String>()
            )
        };
        project.write("content/camp.ron", file(&self.0[5..], false));
        file(&self.0, true)
    }
}

/// `None` if the files have a mistake.
fn load(project: &Project, text: &str) -> Option<World> {
    let mut world = World::builder()
        .content_dir(project.path("content"))
        .build();
    world.load_map(&LevelFile::from_text(text).unwrap()).ok()?;
    world.begin_play();
    world
        .spawn_prefab(Prefab::new("camp").named("spawned"))
        .ok()?;
    Some(world)
}

fn describe(world: &World) -> BTreeMap<String, String> {
    let name = |actor: ActorId| world.info(actor).map(|it| it.name().to_string()).ok();
    let described = world.actors().map(|actor| {
        let info = world.info(actor).unwrap();
        let paths = world.properties(actor).unwrap().into_iter().map(|it| it.0);
        let values = paths.filter(|it| it != "seed").map(|path| {
            let value = world.property(actor, &path).unwrap();
            // A root lists some of its members, in no particular order.
            let mut parts = Vec::from_iter(
                value
                    .trim_matches(['[', ']'])
                    .split(", ")
                    .map(str::to_owned),
            );
            parts.sort();
            (path, parts)
        });
        let facts = (
            (info.class().name(), info.archetype(), info.state()),
            (world.parent_of(actor).and_then(name), name(info.owner())),
            world.transform_of(actor).unwrap(),
            Vec::from_iter(world.tags_of(actor)),
            BTreeMap::from_iter(values),
        );
        (info.name().to_string(), format!("{facts:?}"))
    });
    described.collect()
}

#[test]
fn a_reload_agrees_with_a_fresh_load() {
    let project = Project::new();
    let mut rng = Rng::with_seed(1);
    let mut counts = [0; 2];
    while counts.iter().any(|&it| it < 60) {
        let mut seeds = Seeds(std::array::from_fn(|_| rng.u64(..)));
        let Some(mut world) = load(&project, &seeds.write(&project)) else {
            continue;
        };
        for _ in 0..8 {
            (0..3).for_each(|_| seeds.0[rng.usize(..11)] = rng.u64(..));
            let text = seeds.write(&project);
            let before = describe(&world);
            let reloaded = world.reload_level(
                world.persistent_level(),
                &LevelFile::from_text(&*text).unwrap(),
            );
            let fresh = load(&project, &text);
            assert_eq!(reloaded.is_ok(), fresh.is_some(), "{reloaded:?} for {text}");
            let expected = fresh.as_ref().map_or(before, describe);
            let actual = describe(&world);
            assert!(
                actual.keys().eq(expected.keys()),
                "{:?} for {text}",
                actual.keys()
            );
            for (actual, expected) in actual.iter().zip(&expected) {
                assert_eq!(actual, expected, "for {text}");
            }
            assert_eq!(world.take_faults(), []);
            counts[usize::from(reloaded.is_ok())] += 1;
        }
    }
}

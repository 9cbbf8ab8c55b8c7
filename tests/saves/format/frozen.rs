//! A file of format 1, which every later release must resume just so. Never change it.
//!
//! `voyage.rs` tells how it came about. It has every field and variant of the format.

use std::fmt::Write;

use lifecycle_core::SaveGame;
use lifecycle_core::prelude::*;

use super::sample::*;
use super::voyage::content;
use crate::support::name_of;

pub const FROZEN: &[u8] = include_bytes!("format_1.save");

fn clock_and_subsystems(world: &World) -> String {
    let bank = world.subsystem::<Bank>().unwrap();
    format!(
        "frame {} at {:?}, paused: {}, dilation {}, tide {}, gold {}, vault {}, {} objects\n",
        world.frame(),
        world.time(),
        world.is_paused(),
        world.time_dilation(),
        world.subsystem::<Tide>().unwrap().turns,
        bank.gold,
        chest(world, bank.vault),
        world.object_count(),
    )
}

fn actor_or_state(world: &World, actor: ActorId) -> String {
    match world.info(actor) {
        Ok(info) => info.name().into_owned(),
        Err(_) if actor.is_null() => "null".into(),
        Err(_) => "gone".into(),
    }
}

fn chest(world: &World, chest: Gc<Chest>) -> String {
    match world.object(chest) {
        Ok(it) => {
            let keeper = actor_or_state(world, it.keeper);
            format!("({}, {}, {keeper})", it.gold, self::chest(world, it.next))
        }
        Err(_) if chest.is_null() => "null".into(),
        Err(_) => "gone".into(),
    }
}

fn ship(world: &World, ship: &Ship) -> String {
    let seen = ship.seen.iter();
    format!(
        "    cargo {:?}\n    seen {:?}, loot {}, deck {}\n    launches {:?}, port {:?}, gun {:?}, rolls {:?}\n",
        ship.cargo,
        Vec::from_iter(seen.map(|(&it, text)| (actor_or_state(world, it), text))),
        chest(world, ship.loot),
        chest(world, ship.deck.chest),
        (
            ship.launches.class().map(|it| it.name()),
            ship.launches.archetype()
        ),
        world.levels().position(|it| it == ship.port),
        world.timer_remaining(ship.gun),
        ship.rolls,
    )
}

/// All that the public methods tell, by a way that shares no code with saving. Gulls get one line.
fn state(world: &World) -> String {
    let mut out = clock_and_subsystems(world);
    let paths = Vec::from_iter(world.levels().map(|it| world.level_path(it)));
    let kept = Vec::from_iter(world.kept_states());
    writeln!(out, "levels {paths:?}, kept {kept:?}").unwrap();
    for actor in world
        .actors()
        .filter(|&it| world.cast::<Gull>(it).is_none())
    {
        let info = world.info(actor).unwrap();
        let transform = world.transform_of(actor).unwrap();
        let level = world.levels().position(|it| it == info.level()).unwrap();
        let class = info.archetype().unwrap_or(info.class().name());
        let relations = [
            world.parent_of(actor).unwrap_or_default(),
            info.owner(),
            info.instigator(),
        ];
        write!(
            out,
            "{}: {class}, {:?} in {level} at {} x{}, {}, {:?}",
            info.name(),
            info.origin(),
            transform.translation,
            transform.scale.x,
            relations.map(|it| actor_or_state(world, it)).join("/"),
            Vec::from_iter(world.tags_of(actor)),
        )
        .unwrap();
        for (path, _) in world.properties(actor).unwrap() {
            if path == "ticks" || path.ends_with("wear") {
                write!(out, ", {path} {}", world.property(actor, &path).unwrap()).unwrap();
            }
        }
        out.push('\n');
        if let Some(handle) = world.cast::<Ship>(actor) {
            out += &ship(world, world.get(handle).unwrap());
        }
    }
    let gulls = Vec::from_iter(world.iter::<Gull>());
    let first = gulls.iter().take(4);
    let first = Vec::from_iter(first.map(|it| (name_of(world, it.0), it.1.cries)));
    writeln!(out, "{} gulls, first {first:?}", gulls.len()).unwrap();
    out
}

#[test]
fn its_note_and_warnings_are_read() {
    let save = SaveGame::from_bytes(FROZEN).unwrap();
    let mut warnings = Vec::from_iter(save.warnings().iter().map(|it| format!("{it:?}")));
    assert_eq!((save.note(), warnings.len()), ("Day 3, at the reef", 101));
    warnings.dedup();
    assert_eq!(
        warnings,
        [
            "DeferredClosures { count: 1 }",
            r#"Travel { path: "far.ron" }"#,
            r#"Timer { owner: "ada", class: "Ship" }"#,
            r#"ConstructedTransient { actor: "perched", constructed_by: "yard" }"#,
            r#"Unfinished { actor: "hull" }"#,
            "More { count: 1 }",
        ]
    );
}

#[test]
fn it_resumes_and_plays_on() {
    let content = content();
    let mut world = builder().content_dir(content.path()).build();
    world
        .load_game(&SaveGame::from_bytes(FROZEN).unwrap())
        .unwrap();
    let mut story = state(&world);

    world.set_paused(false);
    for frame in 0..8 {
        if frame == 2 {
            world.stream_in_with(kept("cove"));
        }
        world.tick(1.0);
        story += &clock_and_subsystems(&world);
    }
    world.spawn(ClassBuilder::new("Sloop"));
    story += &state(&world);

    world.destroy(world.find("yard").unwrap());
    world.travel("reef.ron", Travel::Seamless);
    world.tick(1.0);
    story += &state(&world);
    assert_eq!(world.take_faults(), []);
    let expected = include_str!("format_1.txt");
    for (line, expected) in story.lines().zip(expected.lines()) {
        assert_eq!(line, expected);
    }
    assert_eq!(story, expected);
}

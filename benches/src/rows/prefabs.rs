//! A level of instances of a prefab with 100 actors, beside levels that have those actors written out.
//!
//! Each round reads the files from the disk, and loads them into a new world that is playing.

use std::fs;
use std::path::Path;

use lifecycle_core::prelude::*;

use super::{Row, digest};
use crate::{Entrant, Game};

pub const INSTANCES: Row = row("prefabs: load instances", |game, size| {
    load(&game, size, instance)
});
pub const WRITTEN_OUT: Row = row("prefabs: load the same written out", |game, size| {
    load(&game, size, written_out)
});
/// Less than the others: no roots, and no links.
pub const UNATTACHED: Row = row(
    "prefabs: load only the members written out",
    |game, size| load(&game, size, unattached),
);

const fn row(name: &'static str, ours: fn(Game, usize) -> Entrant) -> Row {
    Row::new(name, ours).without_warming_up().without_engine()
}

const MEMBERS: usize = 100;

#[derive(Actor, Default)]
struct Sentry {
    #[property]
    range: f32,
    #[property]
    label: String,
    #[property]
    partner: Handle<Sentry>,
}

impl ActorHooks for Sentry {}

/// The entries of one camp's sentries. Each name starts with `prefix`, and each entry has `keys`. The
/// first sentry has `first_range`, which an instance has to override.
fn sentries(prefix: &str, keys: &str, x: usize, first_range: usize) -> String {
    let entry = |index: usize| {
        let range = if index == 0 { first_range } else { index };
        let partner = (index + 1) % MEMBERS;
        format!(
            r#"(name: "{prefix}s{index}", class: "Sentry", {keys}transform: (translation: ({x}, {index}, 0)),
                properties: {{"range": {range}, "label": "post {index}", "partner": "{prefix}s{partner}"}}),"#
        )
    };
    (0..MEMBERS).map(entry).collect()
}

fn instance(camp: usize) -> String {
    format!(
        r#"(name: "c{camp}", prefab: "camp.ron", transform: (translation: ({camp}, 0, 0)),
            overrides: {{"s0": (properties: {{"range": {camp}}})}}),"#
    )
}

fn written_out(camp: usize) -> String {
    let root = format!(
        r#"(name: "c{camp}", class: "@Prefab", transform: (translation: ({camp}, 0, 0))),"#
    );
    let link = format!(r#"parent: "c{camp}", destroy_with_parent: true, "#);
    root + &sentries(&format!("c{camp}/"), &link, 0, camp)
}

fn unattached(camp: usize) -> String {
    sentries(&format!("c{camp}/"), "", camp, camp)
}

fn from_disk(content: &Path) -> World {
    let mut world = World::builder().content_dir(content).build();
    world.begin_play();
    let file = LevelFile::read(content.join("map.ron")).expect("the text parses");
    world.load_map(&file).expect("the level loads");
    world
}

/// It includes where each partner is, so that a handle into another instance shows.
fn sentries_digest(world: &World) -> u64 {
    let digests = world.iter::<Sentry>().map(|(handle, sentry)| {
        let [own, partners] = [handle, sentry.partner]
            .map(|it| world.transform_of(it).expect("it is alive").translation);
        let name = world.info(handle).expect("it is alive").name();
        let texts = name.bytes().chain(sentry.label.bytes());
        digest([own.x, own.y, own.distance(partners), sentry.range])
            + texts.map(u64::from).sum::<u64>()
    });
    digests.sum()
}

/// `camp` gives the entries for the camp with a number. Dropping the world is not measured.
fn load(game: &Game, size: usize, camp: fn(usize) -> String) -> Entrant {
    let content = tempfile::tempdir().expect("there is a temporary folder");
    let camps = (0..size / MEMBERS).map(camp).collect();
    for (name, actors) in [("camp.ron", sentries("", "", 0, 1)), ("map.ron", camps)] {
        let text = format!("Level(format: 2, actors: [{actors}])");
        fs::write(content.path().join(name), text).expect("the file can be written");
    }
    Entrant::partly_measured(
        game.name(),
        content,
        |content, meter| drop(meter.measure(|| from_disk(content.path()))),
        |content| sentries_digest(&from_disk(content.path())),
    )
}

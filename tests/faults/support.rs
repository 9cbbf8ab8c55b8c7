//! A level of notes.

use std::time::Duration;

use lifecycle_core::prelude::*;

/// Only a test that is failing waits this long.
pub const PATIENCE: Duration = Duration::from_secs(120);

#[derive(Actor, Default)]
pub struct Note {
    #[property]
    pub text: String,
}
impl ActorHooks for Note {}

pub fn level(notes: &[(&str, &str)]) -> String {
    let entries = notes.iter().map(|(name, text)| {
        format!(r#"(name: "{name}", class: "Note", properties: {{"text": "{text}"}}),"#)
    });
    format!("Level(format: 1, actors: [{}])", String::from_iter(entries))
}

/// Each note as `name=text`.
pub fn notes(world: &World) -> Vec<String> {
    let describe = |actor| {
        let note = world.get(world.cast::<Note>(actor).unwrap()).unwrap();
        format!("{}={}", world.info(actor).unwrap().name(), note.text)
    };
    world.actors().map(describe).collect()
}

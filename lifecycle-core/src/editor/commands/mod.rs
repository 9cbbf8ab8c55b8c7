//! The editor's console commands. Their doc comments are their help.
//!
//! `spawn`, `set` and `destroy` follow the console's focus, so during play they act on the play
//! world, and say so. The other edits are always the level's.

mod arrangement;
mod edits;
mod files;
mod parts;
mod play;
mod prefabs;

use std::error::Error;

use super::{EditTarget, Editor};
use crate::engine::Engine;
use crate::reflect::{DidYouMean, closest};
use crate::stage::AccessOps;
use crate::storage::ActorId;

type Outcome<T = String> = Result<T, Box<dyn Error>>;

fn editor(engine: &mut Engine) -> Outcome<&mut Editor> {
    engine
        .editor_mut()
        .ok_or_else(|| "this mode is called `editor`, but is not the built-in one".into())
}

/// An actor of the level, whichever world has the focus.
fn actor_in_level(editor: &Editor, name: &str) -> Outcome<ActorId> {
    let found = editor.world().find(name);
    found.ok_or_else(|| unknown(editor, "actor", name, Vec::new()))
}

/// An actor, object or archetype of the level. `archetype:NAME` means an archetype even if an actor or
/// object has its name.
fn target_in_level(editor: &Editor, name: &str) -> Outcome<EditTarget> {
    let archetype = || {
        Some(EditTarget::Archetype(
            name.strip_prefix("archetype:")?.to_owned(),
        ))
    };
    editor.find_target(name).or_else(archetype).ok_or_else(|| {
        let others = [editor.object_names(), editor.archetype_names()].concat();
        unknown(editor, "actor, object or archetype", name, others)
    })
}

/// `others` are suggested beside the names of the actors.
fn unknown(editor: &Editor, kind: &str, name: &str, mut others: Vec<String>) -> Box<dyn Error> {
    let world = editor.world();
    others.extend(
        world
            .actors()
            .filter_map(|it| Some(world.info(it).ok()?.name().into_owned())),
    );
    let hint = DidYouMean(closest(name, others.iter().map(String::as_str)));
    format!("the level has no {kind} `{name}`{hint}").into()
}

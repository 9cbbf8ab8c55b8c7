//! Attached actors as they end, travel, are saved or copied, and are constructed again.

mod copies;
mod ending;
mod files;
mod reruns;

use lifecycle_core::Attach;
use lifecycle_core::prelude::*;

use crate::probe::*;

/// A link that puts the child `x` along from its parent.
fn at(x: f32) -> Attach {
    Attach::at(Vec3::X * x)
}

/// As [`at`], for a child that is destroyed with its parent.
fn bound(x: f32) -> Attach {
    at(x).destroy_with_parent()
}

#[track_caller]
fn id(stage: &Stage, name: &str) -> ActorId {
    stage.find(name).unwrap()
}

#[track_caller]
fn child(stage: &mut Stage, name: &str, parent: &str, how: Attach) -> ActorId {
    let parent = id(stage, parent);
    let child = stage.try_spawn(bare(name).attached_to(parent, how));
    child.unwrap().id()
}

/// An actor with its X in the world, and then its children: `tank@1(gun@3 flag@2)`. A [`Bare`] goes by
/// its `who`, which a copy keeps.
fn tree(stage: &Stage, actor: ActorId) -> String {
    let name = match stage.get::<Bare>(stage.cast(actor)) {
        Ok(bare) if bare.who != "?" => bare.who.clone(),
        _ => stage.info(actor).unwrap().name().into_owned(),
    };
    let x = stage.transform_of(actor).unwrap().translation.x;
    let children = Vec::from_iter(stage.children_of(actor).map(|it| tree(stage, it)));
    match children.is_empty() {
        true => format!("{name}@{x}"),
        false => format!("{name}@{x}({})", children.join(" ")),
    }
}

/// The [`tree`] of each actor that has no parent.
fn forest(stage: &Stage) -> String {
    let roots = stage.actors().filter(|&it| stage.parent_of(it).is_none());
    Vec::from_iter(roots.map(|it| tree(stage, it))).join(" ")
}

fn saved(world: &World) -> LevelFile {
    world.save_level(world.persistent_level()).unwrap()
}

fn format_2(actors: &str) -> Result<LevelFile, LoadError> {
    LevelFile::from_text(format!("Level(format: 2, actors: [\n{actors}])"))
}

//! Makes up what a person does next in the editor, and does it.

use fastrand::Rng;
use lifecycle_core::prelude::*;
use lifecycle_core::{EditTarget, Editor, EditorError};

use super::harbour::{Cargo, Code, Panics, Ship, Winch};
use super::level::{ACTOR_CLASSES, ARCHETYPES, COMPONENTS};
use super::values::{INNER_PATHS, NAMES, Names, paths_of, pick, transform};

/// A console line, or one that starts with `code_` and stands for a closure given to `Editor::edit`.
#[derive(Clone, Debug)]
pub struct Step {
    pub line: String,
    pub panics: Option<Panics>,
}

impl Step {
    pub fn plain(line: &str) -> Self {
        Self {
            line: line.to_owned(),
            panics: None,
        }
    }

    /// The word at this position of the line, or an empty one.
    pub fn word(&self, at: usize) -> &str {
        self.line.split(' ').nth(at).unwrap_or_default()
    }
}

/// What steps start with. One that is listed more often comes more often.
pub const VERBS: &str = "set set set set set set set set reset reset spawn spawn move move rename rename \
    duplicate destroy destroy remove owner instigator life_span add_component add_component remove_component \
    attach attach detach tag untag folder \
    add_object add_archetype convert undo undo undo undo redo redo begin end end save open play collect_garbage \
    code_set code_spawn code_destroy code_rank code_load code_winch code_fail";

pub fn random_step(editor: &mut Editor, may_panic: bool, rng: &mut Rng) -> Step {
    let line = random_line(editor, rng);
    let is_edit = !["save", "open", "play", "collect_garbage"]
        .iter()
        .any(|it| line.starts_with(it));
    let panics = (may_panic && is_edit && rng.u8(..4) == 0).then(|| {
        let code = if rng.u8(..3) == 0 {
            Code::Serde
        } else {
            Code::Hook
        };
        let first = rng.u32(..5);
        Panics(code, first..first + [1, 1, 2, 1_000][rng.usize(..4)])
    });
    Step { line, panics }
}

fn random_line(editor: &Editor, rng: &mut Rng) -> String {
    let world = editor.world();
    let actors_where = |is_wanted: &dyn Fn(ActorId) -> bool| {
        let actors = world.actors().filter(|&it| is_wanted(it));
        Vec::from_iter(actors.map(|it| world.info(it).unwrap().name().into_owned()))
    };
    let names = Names {
        actors: actors_where(&|_| true),
        ships: actors_where(&|it| world.cast::<Ship>(it).is_some()),
        objects: editor.object_names(),
        archetypes: editor.archetype_names(),
    };
    let actor = pick(
        rng,
        &actors_where(&|it| !world.is_alive(world.info(it).unwrap().constructed_by())),
    );
    let other = pick(rng, &names.actors);
    let ship = pick(rng, &names.ships);
    let target = match rng.u8(..5) {
        0 if !names.objects.is_empty() => pick(rng, &names.objects),
        1 | 2 if !names.archetypes.is_empty() => {
            format!("archetype:{}", pick(rng, &names.archetypes))
        }
        _ => actor.clone(),
    };
    let base = match rng.bool() {
        true if !names.archetypes.is_empty() => pick(rng, &names.archetypes),
        _ => pick(rng, &ACTOR_CLASSES),
    };
    let name = pick(rng, &NAMES);
    let part = format!("part{}", rng.u8(..3));
    let verb = pick(rng, &Vec::from_iter(VERBS.split_whitespace()));
    let rest = match &*verb {
        "set" => {
            let path = random_path(editor, &target, rng);
            format!("{target} {path} {}", names.value_for(&path, rng))
        }
        "reset" => format!("{target} {}", random_path(editor, &target, rng)),
        "spawn" => {
            let required = if base == "Pile" { " number=1" } else { "" };
            let setting = if base == "Crane" {
                "rigging.gulls=2".to_owned()
            } else {
                format!("target={other:?}")
            };
            let settings = [
                format!(" named={name}"),
                format!(" {setting}"),
                " at=(0, 3, 0)".to_owned(),
            ];
            format!(
                "{base}{required}{}",
                String::from_iter(settings.into_iter().filter(|_| rng.bool()))
            )
        }
        "move" if rng.bool() => format!("{actor} {} 0 1", rng.u8(..3)),
        "move" => format!(
            "{actor} {}{}",
            pick(rng, &["", "relative "]),
            transform(rng)
        ),
        "attach" => format!(
            "{actor} {other} {}",
            pick(rng, &["", "destroy_with_parent"])
        ),
        "tag" | "untag" => format!("{actor} {}", pick(rng, &["afloat", "long", "ada"])),
        "folder" => format!("{actor} {}", pick(rng, &["", "ada", "north/east"])),
        "rename" => format!("{actor} {name}"),
        "duplicate" | "destroy" | "detach" => actor,
        // No file can hold a change to an actor that a hook has made.
        "code_destroy" if actor.starts_with("Gull") => ship,
        "code_destroy" => actor,
        "remove" => target,
        "owner" | "instigator" => format!("{actor} {}", pick(rng, &[&other, &other, ""])),
        "life_span" => format!("{actor} {}", pick(rng, &["", "None", "90", "500"])),
        "add_component" => format!("{target} {part} {}", pick(rng, &COMPONENTS)),
        "remove_component" => {
            let archetypes = names.archetypes.iter().map(|it| format!("archetype:{it}"));
            let mut holders = Vec::from_iter(archetypes.chain(names.actors.clone()));
            holders.retain(|it| {
                ["part0.pull", "part0.gulls"]
                    .iter()
                    .any(|path| has_path(editor, it, path))
            });
            format!(
                "{} {}",
                pick(rng, &holders),
                pick(rng, &["part0", "part0", "part1"])
            )
        }
        "add_object" => format!("{name} {}", pick(rng, &["Cargo", &base])),
        "add_archetype" => format!(
            "{} {}",
            pick(rng, &[ARCHETYPES[0], ARCHETYPES[3], "New"]),
            pick(rng, &["Cargo", &base, &base])
        ),
        "code_set" => {
            let path = pick(rng, paths_of("Ship"));
            format!("{ship} {path} {}", names.value_for(&path, rng))
        }
        "code_spawn" | "code_rank" | "code_load" | "code_winch" | "code_fail" => {
            format!("{ship} {other}")
        }
        _ => String::new(),
    };
    format!("{verb} {rest}").trim_end().to_owned()
}

fn has_path(editor: &Editor, target: &str, path: &str) -> bool {
    let archetype = target
        .strip_prefix("archetype:")
        .map(|it| EditTarget::Archetype(it.to_owned()));
    let target = archetype.or_else(|| editor.find_target(target));
    target.is_some_and(|it| editor.property_of(it, path).is_ok())
}

fn random_path(editor: &Editor, target: &str, rng: &mut Rng) -> String {
    let classes = ["Ship", "Pier", "Pile", "Crane", "Buoy", "Cargo"];
    let own = classes.into_iter().flat_map(paths_of).chain(&INNER_PATHS);
    let added = &[
        "part0.pull",
        "part0.target",
        "part0.gulls",
        "part1.pull",
        "part1.target",
    ];
    let mut paths = Vec::from_iter(own.chain(added));
    rng.shuffle(&mut paths);
    let has = |path: &&&str| has_path(editor, target, path);
    paths.into_iter().find(has).unwrap_or(&"target").to_string()
}

/// Returns the error as text, which is all that the console gives.
pub fn perform(editor: &mut Editor, step: &Step) -> Result<(), String> {
    if step.line == "collect_garbage" {
        editor.world_mut().collect_garbage();
        Ok(())
    } else if step.line.starts_with("code_") {
        editor
            .edit("code", |world| run_code(world, step))
            .map_err(|it| it.to_string())
    } else {
        editor
            .exec(&step.line)
            .map(drop)
            .map_err(|it| it.to_string())
    }
}

/// A closure reruns no construction, so these change nothing that one reads.
fn run_code(world: &mut World, step: &Step) -> Result<(), EditorError> {
    let [actor, other] = [1, 2].map(|at| world.find(step.word(at)).unwrap_or_default());
    let ship = world.cast::<Ship>(actor).unwrap_or_default();
    match step.word(0) {
        "code_set" => world.set_property(
            actor,
            step.word(2),
            step.line.splitn(4, ' ').last().unwrap(),
        )?,
        "code_spawn" => _ = world.try_spawn(Ship::builder().target(other).owned_by(actor))?,
        "code_destroy" => _ = world.destroy(actor),
        "code_rank" => *world.get_mut(ship)?.ranks.entry(other).or_default() += 1,
        "code_load" => {
            let cargo = world.get(ship)?.cargo;
            world.get_mut(ship)?.cargo = world.new_object(Cargo {
                crates: 1,
                target: other,
                cargo,
            });
        }
        "code_winch" => {
            _ = world.call(ship, |_, ctx| {
                ctx.add_component(Winch {
                    pull: 1,
                    target: other,
                })
            })?
        }
        _ => {
            world.get_mut(ship)?.ranks.clear();
            world.destroy(other);
            return Err(EditorError::NotFinite);
        }
    }
    Ok(())
}

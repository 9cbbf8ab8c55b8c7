//! How a play world differs from the edited level, and taking chosen differences into the level.
//!
//! An actor in play stands for the level's actor of the same name and class.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use crate::editor::Editor;
use crate::engine::WorldKey;
use crate::level::{ClassBuilder, Composition, PrefabRoot, PropertyHolder};
use crate::reflect::{Member, Reflect};
use crate::remote::context::{Context, WorldNumber};
use crate::remote::ids::{WireId, WorldView};
use crate::remote::rpc::RpcError;
use crate::stage::{ActorInfo, AddedBy, SpawnBuilder, Transform};
use crate::storage::{ActorId, Slot};

#[derive(Deserialize)]
pub(in crate::remote) struct Params {
    world: WorldNumber,
    actors: Option<BTreeSet<WireId>>,
}

#[derive(Serialize)]
pub(in crate::remote) struct PlayChange {
    actor: WireId,
    name: String,
    path: Changed,
    before: String,
    after: String,
}

#[derive(Deserialize)]
pub(super) struct Chosen {
    actor: WireId,
    path: Changed,
}

#[derive(Serialize, Deserialize)]
enum Changed {
    #[serde(rename = "#transform")]
    Transform,
    #[serde(rename = "#spawned")]
    Spawned,
    #[serde(rename = "#destroyed")]
    Destroyed,
    #[serde(untagged)]
    Property(String),
}

#[derive(Clone, Copy)]
struct Worlds<'a> {
    level: WorldView<'a>,
    play: WorldView<'a>,
}

impl<'a> Worlds<'a> {
    fn of(cx: &'a Context<'_>, play: WorldNumber) -> Result<Self, RpcError> {
        let (level, play) = (WorldView::of(cx.engine, WorldKey::MAIN), cx.view(play)?);
        match level.editor.is_some() && play.editor.is_none() {
            true => Ok(Self { level, play }),
            false => Err(RpcError::refused("this needs a play world of the editor")),
        }
    }

    /// `None` if play has left the actor where it was on its parent.
    fn moves(self, before: Slot, after: Slot) -> Option<[Transform; 2]> {
        let both = [(self.level, before), (self.play, after)];
        let [old, new] = both.map(|(view, slot)| {
            let actors = &view.core.state.actors;
            (
                actors.links().parent_of(slot).map(|it| actors.name_of(it)),
                actors.relative_transform(slot),
            )
        });
        let transforms = both.map(|(view, slot)| view.core.state.actors.transform(slot));
        (old != new && transforms[0] != transforms[1]).then_some(transforms)
    }
}

/// The actors of the map that a level file would have an entry for.
fn placed_in(view: WorldView<'_>) -> impl Iterator<Item = Slot> {
    let core = view.core;
    let actors = core.state.level(core.state.levels.persistent()).actors();
    actors.filter(move |&slot| {
        core.state.actors.is_visible(slot)
            && view.maker_of(slot).is_none()
            && !(ActorInfo { core, slot }).is_transient()
    })
}

/// The actor of `other` that stands for one of `view`.
fn twin(view: WorldView<'_>, slot: Slot, other: WorldView<'_>) -> Option<Slot> {
    let (actors, state) = (&view.core.state.actors, &other.core.state);
    let found = state
        .level(state.levels.persistent())
        .find(&actors.name_of(slot));
    found.filter(|&it| {
        state.actors.is_visible(it) && state.actors.class_of(it) == actors.class_of(slot)
    })
}

/// One property, with its value as text.
struct Written {
    path: String,
    text: String,
    is_required: bool,
}

/// Leaves out the components that hooks add, and values that are `read_only` or fail to serialize.
fn values_of(view: WorldView<'_>, slot: Slot) -> Vec<Written> {
    let core = view.core;
    let composition = Composition::capture(core, slot);
    let holder = PropertyHolder::Actor(core.id_of(slot));
    let written = composition.paths().filter_map(|(field, path, property)| {
        if property.is_read_only() || matches!(field.member, Member::Added(it) if composition.added[it].added_by != AddedBy::Author) {
            return None;
        }
        Some(Written {
            path,
            text: core.text_of(holder.value(core, field)?).ok()?,
            is_required: field.member == Member::Itself && property.is_required(),
        })
    });
    written.collect()
}

pub(in crate::remote) fn play_changes(
    cx: &mut Context<'_>,
    params: Params,
) -> Result<Vec<PlayChange>, RpcError> {
    let worlds @ Worlds { level, play } = Worlds::of(cx, params.world)?;
    let mut changes = Vec::new();
    let mut add = |view: WorldView<'_>, slot, path, [before, after]: [String; 2]| {
        let name = view.core.state.actors.name_of(slot).into_owned();
        changes.push(PlayChange {
            actor: view.id_of(slot),
            name,
            path,
            before,
            after,
        });
    };
    let is_asked = |&slot: &Slot| {
        params
            .actors
            .as_ref()
            .is_none_or(|it| it.contains(&play.id_of(slot)))
    };
    for slot in placed_in(play).filter(is_asked) {
        let Some(old) = twin(play, slot, level) else {
            if play.core.state.actors.class_of(slot) != PrefabRoot::CLASS {
                add(
                    play,
                    slot,
                    Changed::Spawned,
                    [String::new(), play.class_name_of(slot).to_owned()],
                );
            }
            continue;
        };
        if let Some(moves) = worlds.moves(old, slot) {
            add(
                play,
                slot,
                Changed::Transform,
                moves.map(|it| play.core.text_of(&it).unwrap_or_default()),
            );
        }
        let after = values_of(play, slot);
        for before in values_of(level, old) {
            if let Some(after) = after
                .iter()
                .find(|it| it.path == before.path && it.text != before.text)
            {
                add(
                    play,
                    slot,
                    Changed::Property(before.path),
                    [before.text, after.text.clone()],
                );
            }
        }
    }
    for slot in
        placed_in(level).filter(|&it| params.actors.is_none() && twin(level, it, play).is_none())
    {
        add(
            level,
            slot,
            Changed::Destroyed,
            [level.class_name_of(slot).to_owned(), String::new()],
        );
    }
    Ok(changes)
}

/// What a new actor of the level takes from one in play.
struct Spawned {
    builder: ClassBuilder,
    components: Vec<(String, &'static str)>,
    tags: Vec<String>,
    values: Vec<Written>,
}

/// Returns the actors that it has placed. They come first, so that other values can name them.
pub(super) fn keep(
    cx: &mut Context<'_>,
    world: WorldNumber,
    chosen: Vec<Chosen>,
) -> Result<Vec<ActorId>, RpcError> {
    let Worlds { level, play } = Worlds::of(cx, world)?;
    let (mut spawns, mut moves, mut values, mut destroyed) =
        (Vec::new(), Vec::new(), Vec::new(), Vec::new());
    for Chosen { actor, path } in chosen {
        let in_play = || {
            play.slot_of(actor).ok_or_else(|| {
                RpcError::gone("a chosen actor has ended; pause play, and choose again")
            })
        };
        let in_level = |slot| {
            let found = twin(play, slot, level).map(|it| level.core.id_of(it));
            found.ok_or_else(|| {
                RpcError::gone("a chosen actor is not in the level; keep it as a whole")
            })
        };
        match path {
            Changed::Destroyed => destroyed.push(level.actor(actor)?),
            Changed::Spawned => spawns.push(Spawned::of(play, in_play()?)),
            Changed::Transform => moves.push((
                in_level(in_play()?)?,
                play.core.state.actors.transform(in_play()?),
            )),
            Changed::Property(path) => {
                let value = values_of(play, in_play()?)
                    .into_iter()
                    .find(|it| it.path == path);
                let unknown = || {
                    RpcError::refused(format_args!("the actor has no property `{path}` to keep"))
                };
                values.push((in_level(in_play()?)?, value.ok_or_else(unknown)?));
            }
        }
    }
    // A parent that moved after its child would take the child along.
    let links = level.core.state.actors.links();
    moves.sort_by_cached_key(|it| {
        std::iter::successors(level.core.slot_of(it.0).ok(), |&it| links.parent_of(it)).count()
    });
    let editor = cx.editor()?;
    let mut placed = Vec::new();
    for spawned in &spawns {
        placed.push(ActorId::from(editor.spawn(spawned.builder.clone())?));
    }
    for (spawned, &actor) in spawns.iter().zip(&placed) {
        spawned.fill(editor, actor)?;
    }
    for (actor, transform) in moves {
        editor.set_transform_of(actor, transform)?;
    }
    for (actor, value) in values {
        editor.set_property(actor, &value.path, &value.text)?;
    }
    for actor in destroyed {
        // It may have ended with its parent.
        if editor.world().core.slot_of(actor).is_ok() {
            editor.destroy(actor)?;
        }
    }
    Ok(placed)
}

impl Spawned {
    fn of(play: WorldView<'_>, slot: Slot) -> Self {
        let actors = &play.core.state.actors;
        let builder = ClassBuilder::new(play.class_name_of(slot))
            .named(actors.name_of(slot))
            .at(actors.transform(slot));
        let values = values_of(play, slot);
        let required = values.iter().filter(|it| it.is_required);
        let added = actors
            .added_members(slot)
            .filter(|it| it.added_by == AddedBy::Author);
        Self {
            builder: required.fold(builder, |builder, it| builder.set(&it.path, &it.text)),
            components: added
                .map(|it| (it.name.to_owned(), it.class.name()))
                .collect(),
            tags: actors
                .tags_of(slot)
                .iter()
                .map(|it| it.to_string())
                .collect(),
            values,
        }
    }

    /// Gives the new actor what its class, archetype and construction have not given it.
    fn fill(&self, editor: &mut Editor, actor: ActorId) -> Result<(), RpcError> {
        let slot = editor.world().core.slot_of(actor).map_err(RpcError::gone)?;
        for (name, class) in &self.components {
            if editor
                .world()
                .core
                .state
                .actors
                .added_members(slot)
                .all(|it| it.name != name)
            {
                editor.add_component(actor, name, class)?;
            }
        }
        for tag in &self.tags {
            if !editor.world().core.state.actors.has_tag(slot, tag) {
                editor.add_tag(actor, tag)?;
            }
        }
        for Written { path, text, .. } in &self.values {
            if editor.property_of(actor, path)? != *text
                && let Err(error) = editor.set_property(actor, path, text)
            {
                tracing::warn!("a kept actor has its default for `{path}`: {error}");
            }
        }
        Ok(())
    }
}

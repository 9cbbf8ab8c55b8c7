//! `scene`: where the actors are and what they look like, as changes since the client last asked.

use std::hash::BuildHasher;
use std::time::{Duration, Instant};

use rustc_hash::FxBuildHasher;
use serde::ser::SerializeSeq;
use serde::{Deserialize, Serialize, Serializer};

use super::shapes::{Drawing, Drawings};
use crate::remote::context::{Context, WorldNumber};
use crate::remote::ids::{WireId, WireTransform, WorldView};
use crate::remote::rpc::RpcError;
use crate::remote::status::edits_of;
use crate::stage::Transform;
use crate::storage::{ActorId, BlockIndex, LANES, TableIndex, WorldId};

/// How long one request may take in a world that is running, and where no game is slowed or the
/// client still has nothing to show. The rest of the world waits for the next request.
const SLICE_WHILE_RUNNING: Duration = Duration::from_micros(500);
const SLICE: Duration = Duration::from_millis(12);

#[derive(Deserialize)]
pub(super) struct Params {
    world: WorldNumber,
}

#[derive(Default, Serialize)]
pub(super) struct SceneChanges {
    reset: bool,
    more: bool,
    drawings: Vec<Drawing>,
    actors: Vec<SceneActor>,
    #[serde(serialize_with = "in_a_row")]
    moved: Vec<(WireId, WireTransform)>,
    removed: Vec<WireId>,
}

#[derive(Serialize)]
struct SceneActor {
    id: WireId,
    name: String,
    class: String,
    transform: WireTransform,
    #[serde(skip_serializing_if = "Option::is_none")]
    parent: Option<WireId>,
    #[serde(skip_serializing_if = "Option::is_none")]
    maker: Option<WireId>,
    #[serde(skip_serializing_if = "Option::is_none")]
    drawing: Option<u32>,
}

fn in_a_row<S: Serializer>(
    moved: &[(WireId, WireTransform)],
    serializer: S,
) -> Result<S::Ok, S::Error> {
    let mut numbers = serializer.serialize_seq(Some(moved.len() * 11))?;
    for (id, transform) in moved {
        numbers.serialize_element(id)?;
        transform
            .0
            .iter()
            .try_for_each(|it| numbers.serialize_element(it))?;
    }
    numbers.end()
}

/// What one client has been told of one world.
#[derive(Default)]
pub(in crate::remote) struct SceneMirror {
    /// `None` until it has been told anything.
    world: Option<WorldId>,
    /// By slot.
    told: Vec<Option<Told>>,
    drawings: Drawings,
    /// The actors that have left their slots, but live on in others under the same id.
    relocated: Vec<WireId>,
    /// The block at which the current pass goes on.
    next_block: usize,
    /// The world's edits as of the start of that pass, and its frame.
    pass_start: (u64, u64),
    has_had_a_pass: bool,
    /// The world's frame at the last request.
    last_frame: Option<u64>,
}

#[derive(Clone, Copy)]
struct Told {
    actor: ActorId,
    id: WireId,
    transform: Transform,
    /// A hash of all else.
    traits: u64,
}

pub(super) fn scene(
    cx: &mut Context<'_>,
    Params { world }: Params,
) -> Result<SceneChanges, RpcError> {
    let key = cx.world_key(world)?;
    let view = WorldView::of(cx.engine, key);
    cx.connection
        .scenes
        .retain(|&key, _| cx.engine.world_at(key).is_some());
    let mirror = cx.connection.scenes.entry(key).or_default();
    Ok(mirror.update(view, edits_of(view, cx.inspector)))
}

impl SceneMirror {
    fn update(&mut self, view: WorldView<'_>, edits: u64) -> SceneChanges {
        let start = Instant::now();
        let state = &view.core.state;
        let capacity = state.actors.capacity();
        let world = Some(view.core.arena().world());
        let mut changes = SceneChanges {
            reset: self.world != world || self.drawings.is_cluttered(capacity),
            ..SceneChanges::default()
        };
        if changes.reset {
            *self = Self {
                world,
                ..Self::default()
            };
        }
        let frame = if view.editor.is_some() {
            0
        } else {
            state.clock.frame_number()
        };
        let is_running = self.last_frame.replace(frame).is_some_and(|it| it != frame);
        let slice = if is_running && self.has_had_a_pass {
            SLICE_WHILE_RUNNING
        } else {
            SLICE
        };
        if self.next_block == 0 {
            self.pass_start = (edits, frame);
        }
        self.told.resize(capacity, None);
        while self.next_block < capacity / LANES {
            self.update_block(
                view,
                BlockIndex::from_number(self.next_block as u32),
                &mut changes,
            );
            self.next_block += 1;
            if start.elapsed() >= slice && self.next_block < capacity / LANES {
                changes.more = true;
                return changes;
            }
        }
        self.next_block = 0;
        self.has_had_a_pass = true;
        // What has changed behind the pass needs another. A running world gets that anyway.
        let is_current = self.pass_start == (edits, frame);
        changes.more = !is_current && !is_running;
        changes.removed.extend(
            self.relocated
                .iter()
                .filter(|&&it| view.slot_of(it).is_none()),
        );
        self.relocated
            .retain(|&it| !is_current && view.slot_of(it).is_some());
        changes
    }

    fn update_block(&mut self, view: WorldView<'_>, block: BlockIndex, changes: &mut SceneChanges) {
        let core = view.core;
        let actors = &core.state.actors;
        let visible = actors.visible_in(block);
        let is_silent = block
            .slots(visible)
            .next()
            .is_none_or(|it| self.drawings.is_class_silent(core, it));
        for slot in block.slots(u64::MAX) {
            let actor = (visible & slot.bit() != 0).then(|| core.id_of(slot));
            if let Some(old) = self.told[slot.index()].take_if(|it| Some(it.actor) != actor) {
                match view.slot_of(old.id) {
                    Some(_) => self.relocated.push(old.id),
                    None => changes.removed.push(old.id),
                }
            }
            if let Some(actor) = actor {
                let may_draw = !is_silent || !actors.added_of(slot).is_empty();
                let drawing =
                    may_draw.then(|| self.drawings.draw(core, slot, &mut changes.drawings));
                self.update_actor(view, actor, drawing.flatten(), changes);
            }
        }
    }

    fn update_actor(
        &mut self,
        view: WorldView<'_>,
        actor: ActorId,
        drawing: Option<u32>,
        changes: &mut SceneChanges,
    ) {
        let slot = actor.slot();
        let actors = &view.core.state.actors;
        let transform = actors.transform(slot);
        let parent = actors.links().parent_of(slot).map(|it| view.id_of(it));
        let maker = view
            .editor
            .and_then(|_| view.maker_of(slot))
            .map(|it| view.id_of(it));
        let archetype = actors.lineage(slot).and_then(|it| it.archetype.as_deref());
        let traits =
            FxBuildHasher.hash_one((actors.given_name(slot), archetype, parent, maker, drawing));
        match &mut self.told[slot.index()] {
            Some(told) if told.traits == traits => {
                if !told.transform.is_same_as(&transform) {
                    told.transform = transform;
                    changes.moved.push((told.id, transform.into()));
                }
            }
            told => {
                let id = view.id_of(slot);
                *told = Some(Told {
                    actor,
                    id,
                    transform,
                    traits,
                });
                changes.actors.push(SceneActor {
                    id,
                    name: actors.name_of(slot).into_owned(),
                    class: view.class_name_of(slot).to_owned(),
                    transform: transform.into(),
                    parent,
                    maker,
                    drawing,
                });
            }
        }
    }
}

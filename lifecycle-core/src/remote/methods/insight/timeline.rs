//! `timeline`: the hooks that have run in a world, and its faults.

use std::cell::Cell;
use std::rc::Rc;

use serde::{Deserialize, Serialize};

use crate::engine::{Engine, WorldKey};
use crate::remote::context::{Context, WorldNumber};
use crate::remote::ids::WireId;
use crate::remote::rpc::RpcError;
use crate::stage::{AccessOps, Core, Hook, HookRecord, Stage};
use crate::storage::Slot;

const MAX_HOOKS: usize = 1_000;

#[derive(Deserialize)]
pub(in crate::remote) struct TimelineQuery {
    world: WorldNumber,
    actor: Option<String>,
    before: Option<u64>,
    limit: usize,
}

#[derive(Serialize)]
pub(in crate::remote) struct Timeline {
    hooks: Vec<HookEntry>,
    more: bool,
    faults: Vec<FaultEntry>,
}

#[derive(Serialize)]
struct HookEntry {
    number: u64,
    frame: u64,
    depth: u32,
    hook: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    actor: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    component: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    class: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<String>,
    micros: f64,
}

#[derive(Serialize)]
struct FaultEntry {
    frame: u64,
    message: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    actor: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    id: Option<WireId>,
}

/// The actor whose ticks a client has last asked for.
pub(in crate::remote) struct Followed {
    world: WorldKey,
    name: String,
}

/// Has every world record its hooks while a client is connected.
pub(in crate::remote) struct Histories {
    /// Shared with the callback that prepares new worlds.
    is_recording: Rc<Cell<bool>>,
}

impl Histories {
    pub fn new(engine: &mut Engine) -> Self {
        let is_recording = Rc::new(Cell::new(false));
        let shared = Rc::clone(&is_recording);
        engine.on_new_world(move |world| {
            world.core.state.update_latest_faults();
            if shared.get() {
                world.core.continue_history(&[]);
            }
        });
        Self { is_recording }
    }

    /// Records what runs from now until the end of the next frame.
    pub fn record(&self, engine: &mut Engine, followed: &[&Followed]) {
        self.is_recording.set(true);
        for key in engine.worlds().collect::<Vec<_>>() {
            engine.with_world(key, |world| {
                let here = followed.iter().filter(|it| it.world == key);
                let slots: Vec<_> = here.filter_map(|it| find(&world.core, &it.name)).collect();
                world.core.continue_history(&slots);
                world.core.state.update_latest_faults();
            });
        }
    }

    pub fn stop(&self, engine: &mut Engine) {
        self.is_recording.set(false);
        engine.for_each_world(|world| world.core.stop_history());
    }
}

fn find(core: &Core, name: &str) -> Option<Slot> {
    core.slot_of(Stage::of(core).find(name)?).ok()
}

pub(in crate::remote) fn timeline(
    cx: &mut Context<'_>,
    query: TimelineQuery,
) -> Result<Timeline, RpcError> {
    let world = cx.world_key(query.world)?;
    if query.limit > MAX_HOOKS {
        return Err(RpcError::refused(format_args!(
            "`limit` can be at most {MAX_HOOKS}; ask for older hooks with `before`"
        )));
    }
    cx.connection.followed = query.actor.clone().map(|name| Followed { world, name });

    let view = cx.view(query.world)?;
    let state = &view.core.state;
    let is_listed = |record: &HookRecord| match &query.actor {
        Some(_) => record.actor == query.actor,
        None => !matches!(record.hook, Hook::Tick | Hook::Call),
    };
    let before = query.before.unwrap_or(u64::MAX);
    let history = state.recorders.history();
    let found = history.newest(query.limit + 1, before, is_listed);
    let more = found.len() > query.limit;
    let hooks = found.into_iter().skip(more.into());
    let faults = state.faults.latest().map(|noted| {
        let slot = noted.actor.as_ref().and_then(|it| find(view.core, it));
        FaultEntry {
            frame: noted.frame,
            message: noted.fault.to_string(),
            actor: noted.actor.clone(),
            id: slot.map(|slot| view.id_of(slot)),
        }
    });
    Ok(Timeline {
        hooks: hooks.map(HookEntry::from).collect(),
        more,
        faults: faults.collect(),
    })
}

impl From<(u64, HookRecord)> for HookEntry {
    fn from((number, record): (u64, HookRecord)) -> Self {
        Self {
            number,
            frame: record.frame,
            depth: record.depth,
            hook: record.hook.to_string(),
            actor: record.actor,
            component: record.component,
            class: record.class.map(|it| it.name()),
            reason: record.reason.map(|it| format!("{it:?}")),
            micros: record.duration.as_nanos() as f64 / 1e3,
        }
    }
}

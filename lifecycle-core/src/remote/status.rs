//! The one notification, which tells clients when to ask again.

use std::hash::BuildHasher;
use std::sync::Arc;
use std::time::{Duration, Instant};

use rustc_hash::FxBuildHasher;
use serde::Serialize;

use super::context::{Inspector, WorldNumber};
use super::ids::WorldView;
use crate::engine::Engine;
use crate::stage::WorldKind;

/// A status is sent at most this often, and at least that often, so that its absence tells a client
/// that the game is not answering.
const LEAST_GAP: Duration = Duration::from_millis(30);
const MOST_GAP: Duration = Duration::from_millis(400);

#[derive(PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Status {
    worlds: Vec<WorldStatus>,
    log_end: u64,
}

#[derive(PartialEq, Serialize)]
struct WorldStatus {
    key: WorldNumber,
    kind: Kind,
    frame: u64,
    seconds: f64,
    paused: bool,
    actors: usize,
    revision: u32,
}

#[derive(PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
enum Kind {
    Game,
    Editor,
    Play,
}

#[derive(Default)]
pub(super) struct StatusSender {
    /// The last that was sent, and when. `None` if the next is not to wait.
    sent: Option<(Arc<Status>, Instant)>,
    checked: Option<Instant>,
}

impl StatusSender {
    pub fn send_soon(&mut self) {
        *self = Self::default();
    }

    /// The status to send in this frame, if any.
    pub fn next(&mut self, engine: &mut Engine, inspector: &mut Inspector) -> Option<Arc<Status>> {
        let now = Instant::now();
        if self.checked.is_some_and(|it| now - it < LEAST_GAP) {
            return None;
        }
        self.checked = Some(now);
        let status = Status::of(engine, inspector);
        if self
            .sent
            .as_ref()
            .is_some_and(|(sent, at)| **sent == status && now - *at < MOST_GAP)
        {
            return None;
        }
        Some(Arc::clone(&self.sent.insert((Arc::new(status), now)).0))
    }
}

impl Status {
    fn of(engine: &mut Engine, inspector: &mut Inspector) -> Self {
        let worlds = engine.worlds().map(|key| {
            let view = WorldView::of(engine, key);
            let state = &view.core.state;
            let kind = match state.kind {
                WorldKind::Editor => Kind::Editor,
                _ if engine.as_editor().is_some() => Kind::Play,
                _ => Kind::Game,
            };
            let is_held = engine.as_editor().is_some_and(|it| it.is_paused()) && kind == Kind::Play;
            WorldStatus {
                key: key.number(),
                frame: frame_of(view),
                seconds: Duration::from_nanos(state.clock.now()).as_secs_f64(),
                paused: is_held,
                actors: state
                    .levels
                    .listed()
                    .map(|it| state.level(it).count_actors())
                    .sum(),
                revision: FxBuildHasher.hash_one((edits_of(view, inspector), frame_of(view)))
                    as u32,
                kind,
            }
        });
        Self {
            worlds: worlds.collect(),
            log_end: 0,
        }
    }
}

/// Nothing happens in the frames of an editor world, so they do not count.
fn frame_of(view: WorldView<'_>) -> u64 {
    match view.core.state.kind {
        WorldKind::Editor => 0,
        _ => view.core.state.clock.frame_number(),
    }
}

/// Differs after each change to a world that does not come from its own frames.
pub(super) fn edits_of(view: WorldView<'_>, inspector: &Inspector) -> u64 {
    let in_editor = view.editor.map(|it| {
        (
            it.edit_count(),
            view.core.state.actors.next_serial(),
            it.path(),
        )
    });
    FxBuildHasher.hash_one((inspector.changes, view.core.arena().world(), in_editor))
}

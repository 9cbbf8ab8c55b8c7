//! The one notification, which tells clients when to ask again.

use std::hash::BuildHasher;
use std::path::Path;
use std::sync::Arc;
use std::time::{Duration, Instant, SystemTime};

use rustc_hash::FxBuildHasher;
use serde::Serialize;

use super::context::{Inspector, WorldNumber};
use super::ids::WorldView;
use crate::editor::Editor;
use crate::engine::Engine;
use crate::stage::WorldKind;

/// A status is sent at most this often, and at least that often, so that its absence tells a client
/// that the game is not answering.
const LEAST_GAP: Duration = Duration::from_millis(30);
const MOST_GAP: Duration = Duration::from_millis(400);
/// How often the disk is asked about the edited level.
const DISK_GAP: Duration = Duration::from_millis(500);

#[derive(PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Status {
    worlds: Vec<WorldStatus>,
    #[serde(skip_serializing_if = "Option::is_none")]
    editor: Option<EditorStatus>,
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

#[derive(PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
struct EditorStatus {
    #[serde(skip_serializing_if = "Option::is_none")]
    path: Option<String>,
    unsaved: bool,
    changed_on_disk: bool,
    has_autosave: bool,
    undo: Vec<String>,
    redo: Vec<String>,
}

/// What the disk had for the edited level at the last look.
#[derive(Default)]
pub(super) struct DiskState {
    looked: Option<Instant>,
    /// The file is read only when this differs.
    compared: Option<(Option<Stamp>, u64)>,
    has_changed: bool,
    has_autosave: bool,
}

/// A file's time of change and its length.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Stamp(SystemTime, u64);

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
        let editor = (engine.editor_mut()).map(|it| EditorStatus::of(it, &mut inspector.disk));
        let is_game_held = engine.frames_before_hold().is_some();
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
                paused: is_held || is_game_held,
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
            editor,
            log_end: engine.log_history.next_number(),
        }
    }
}

impl EditorStatus {
    fn of(editor: &mut Editor, disk: &mut DiskState) -> Self {
        disk.update(editor);
        Self {
            unsaved: editor.has_unsaved_changes(),
            path: editor
                .path()
                .map(|it| path_in(&editor.paths().content(), it)),
            changed_on_disk: disk.has_changed,
            has_autosave: disk.has_autosave,
            undo: editor.undo_labels().map(str::to_owned).collect(),
            redo: editor.redo_labels().map(str::to_owned).collect(),
        }
    }
}

impl DiskState {
    pub fn look_again(&mut self) {
        self.looked = None;
    }

    fn update(&mut self, editor: &Editor) {
        if self.looked.is_some_and(|it| it.elapsed() < DISK_GAP) {
            return;
        }
        self.looked = Some(Instant::now());
        self.has_autosave = !editor.autosaves().is_empty();
        let stamp = editor.path().and_then(Stamp::of);
        let compared = (stamp, FxBuildHasher.hash_one(editor.known_file()));
        if self.compared.replace(compared) != Some(compared) {
            self.has_changed = editor.has_changed_on_disk();
        }
    }
}

impl Stamp {
    pub fn of(path: &Path) -> Option<Self> {
        let metadata = path.metadata().ok()?;
        Some(Self(metadata.modified().ok()?, metadata.len()))
    }
}

/// `path` from `folder` on, with `/` between its parts. One outside of it stays whole.
pub(super) fn path_in(folder: &Path, path: &Path) -> String {
    let [folder, path] =
        [folder, path].map(|it| std::path::absolute(it).unwrap_or_else(|_| it.to_owned()));
    let path = path.strip_prefix(folder).unwrap_or(&path);
    path.to_string_lossy()
        .replace(std::path::MAIN_SEPARATOR, "/")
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

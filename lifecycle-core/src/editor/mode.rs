//! The editor as a mode of the engine.

use super::document::Autosave;
use super::edits::History;
use super::entries::Entries;
use super::{Editor, Force, Session};
use crate::engine::{BootError, Engine, EngineMode, ModeEntry, WorldKey};
use crate::stage::{PanicPolicy, WorldKind};

const SECTION: &str = "Editor";

inventory::submit! {
    ModeEntry::of::<EditorMode>("editor")
}

#[derive(Default)]
struct EditorMode;

impl EngineMode for EditorMode {
    const WORLD_KIND: WorldKind = WorldKind::Editor;
    const PANIC_POLICY: PanicPolicy = PanicPolicy::Isolate;
    const FLAG_HELP: Option<&str> = Some("Edit levels from the console, with play-in-editor");

    fn start(&mut self, engine: &mut Engine) -> Result<(), BootError> {
        let config = engine.config_mut();
        config.warn_unknown_keys(SECTION, &["UndoLimit", "AutosaveSeconds"]);
        let history = History::new(config.get(SECTION, "UndoLimit")?.unwrap_or(256));
        let interval = config
            .get::<f32>(SECTION, "AutosaveSeconds")?
            .unwrap_or(30.0);
        if !(interval.is_finite() && interval >= 0.0) {
            return Err(config
                .invalid(
                    SECTION,
                    "AutosaveSeconds",
                    "expected a number of seconds that is not negative",
                )
                .into());
        }
        let (tracker, document, plays) = Default::default();
        engine.mode_state = Some(Box::new(Session {
            tracker,
            entries: Entries::empty(),
            history,
            document,
            autosave: Autosave::new(interval),
            following: Default::default(),
            plays,
        }));
        let editor = Editor::of(engine);
        let opened = match editor.default_map() {
            Some(map) => editor.open(map, Force::Yes),
            None => editor.new_level(Force::Yes),
        };
        opened.map_err(BootError::new)?;
        if let Some(offer) = editor.autosave_offer() {
            tracing::warn!("{offer}");
        }
        Ok(())
    }

    fn tick(&mut self, engine: &mut Engine, dt: f32) {
        let editor = Editor::of(engine);
        editor.tick_world(WorldKey::MAIN, dt);
        editor.follow_files();
        editor.start_queued_plays();
        editor.tick_plays(dt);
        editor.end_finished_plays();
        editor.autosave_if_due(dt);
        if editor.has_console_input_ended() && editor.ui_address().is_none() {
            editor.request_exit();
        }
    }

    fn exit(&mut self, engine: &mut Engine) {
        let editor = Editor::of(engine);
        // The autosave comes first, so that a play world that fails while stopping cannot prevent it.
        editor.autosave_on_exit();
        _ = editor.stop();
    }
}

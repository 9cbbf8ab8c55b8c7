//! The editor mode: a level that is edited and never plays, its history, and worlds that do play.

mod actor_edits;
mod commands;
mod document;
mod edits;
mod entries;
mod error;
mod mode;
#[cfg(feature = "ui")]
mod page;
mod play;
mod text;
mod tracker;

use std::fmt;
use std::ops::{Deref, DerefMut};

use ref_cast::{RefCastCustom, ref_cast_custom};

pub use document::Force;
pub use edits::EditTarget;
pub use error::EditorError;
pub use play::Play;

use crate::engine::Engine;
use crate::stage::Core;
use crate::world::World;

/// An engine in the editor mode, as a front end drives it. It derefs to the [`Engine`], whose main
/// world is the one that is edited: its actors are constructed, and never play.
///
/// `--editor` starts any program in this mode, with console commands on top of these methods.
///
/// ```
/// use lifecycle_core::{Play, prelude::*};
///
/// #[derive(Actor, Default)]
/// struct Windmill {
///     #[property]
///     sails: u32,
/// }
/// impl ActorHooks for Windmill {}
///
/// # let project = std::env::temp_dir();
/// let mut engine = Engine::builder("farm").project_dir(project).args(["--editor"]).boot()?;
/// let editor = engine.editor_mut().expect("the mode is the editor");
/// let mill = editor.spawn(Windmill::builder().named("mill"))?;
/// editor.set_property(mill, "sails", "4")?;
/// editor.undo()?;
/// assert_eq!(editor.world().get(mill)?.sails, 0);
///
/// editor.play(Play::InEditor);
/// editor.tick();
/// assert_eq!(editor.play_worlds().len(), 1);
/// # editor.quit(lifecycle_core::Force::Yes)?;
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(RefCastCustom)]
#[repr(transparent)]
#[doc(alias = "UEditorEngine", alias = "GEditor")]
pub struct Editor(Engine);

/// The editor's state. The engine keeps it, outside every world.
struct Session {
    tracker: tracker::Tracker,
    entries: entries::Entries,
    history: edits::History,
    document: document::Document,
    autosave: document::Autosave,
    following: document::Following,
    plays: play::Plays,
}

impl Engine {
    /// This engine as the [`Editor`], if that is its mode and the mode has started.
    ///
    /// The editor derefs to the engine. Its methods panic if that is replaced by one in another mode.
    pub fn editor_mut(&mut self) -> Option<&mut Editor> {
        self.mode_state
            .as_ref()
            .is_some_and(|state| state.is::<Session>())
            .then(|| Editor::of(self))
    }
}

impl Editor {
    #[ref_cast_custom]
    fn of(engine: &mut Engine) -> &mut Self;

    #[cfg(feature = "ui")]
    #[ref_cast_custom]
    fn of_ref(engine: &Engine) -> &Self;

    fn session(&self) -> &Session {
        self.0
            .mode_state
            .as_ref()
            .and_then(|state| state.downcast_ref())
            .expect("`editor_mut` has checked the mode")
    }

    fn session_mut(&mut self) -> &mut Session {
        self.session_and_core().0
    }

    /// The session and the edited world at once.
    fn session_and_core(&mut self) -> (&mut Session, &mut Core) {
        let (session, world) = self.session_and_world();
        (session, &mut world.core)
    }

    fn session_and_world(&mut self) -> (&mut Session, &mut World) {
        let (state, world) = self.0.mode_state_and_world();
        (
            state
                .and_then(|state| state.downcast_mut())
                .expect("`editor_mut` has checked the mode"),
            world,
        )
    }
}

impl Deref for Editor {
    type Target = Engine;

    fn deref(&self) -> &Engine {
        &self.0
    }
}

impl DerefMut for Editor {
    fn deref_mut(&mut self) -> &mut Engine {
        &mut self.0
    }
}

impl fmt::Debug for Editor {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Editor")
            .field("path", &self.path())
            .finish_non_exhaustive()
    }
}

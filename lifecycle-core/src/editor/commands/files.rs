//! The commands that open, save and leave a level.

use std::error::Error;
use std::path::PathBuf;

use lifecycle_macros::console_command;

use super::{Outcome, editor};
use crate::editor::{Editor, EditorError, Force};
use crate::engine::Engine;
use crate::stage::AccessOps;

/// The word `force` after a command, which makes it go ahead where work would be lost.
#[derive(serde::Deserialize)]
enum ForceWord {
    #[serde(rename = "force", alias = "--force")]
    Force,
}

fn force_from(word: Option<ForceWord>) -> Force {
    word.map_or(Force::No, |_| Force::Yes)
}

/// The error as the console shows it, where the remedy is a command or the word `force`.
fn console_error(error: EditorError) -> Box<dyn Error> {
    let message = match error {
        EditorError::UnsavedChanges => {
            "the level has unsaved changes; `save` them, or add `force` to drop them".to_owned()
        }
        EditorError::NoFile => "the level has no file yet; use `save NAME`".to_owned(),
        EditorError::ChangedOnDisk(path) => format!(
            "{} has changed on disk; save under another name, or add `force` to overwrite it",
            path.display()
        ),
        EditorError::FileExists(path) => format!(
            "{} exists; choose another name, or add `force` to overwrite it",
            path.display()
        ),
        EditorError::Incomplete(fault) => format!(
            "the level did not load whole: {fault}; fix that and open it again, or add `force` to save what is left, with the text of the lost actor"
        ),
        other => return other.into(),
    };
    message.into()
}

impl Editor {
    /// The message that offers an earlier run's autosave of this level, if there is one.
    pub(in crate::editor) fn autosave_offer(&self) -> Option<String> {
        let newest = self.autosaves().into_iter().next()?;
        Some(format!(
            "an earlier run left unsaved work in {}; `restore` or `discard` it",
            newest.display()
        ))
    }

    /// The reply to a command that has replaced the level.
    fn opened(&self, what: &str) -> String {
        let line = format!("{what}: {} actors", self.world().actors().count());
        self.autosave_offer()
            .map_or(line.clone(), |offer| format!("{line}\n{offer}"))
    }
}

/// Starts an empty level.
#[console_command(mode = "editor", built_in)]
fn new(engine: &mut Engine, force: Option<ForceWord>) -> Outcome {
    let editor = editor(engine)?;
    editor.new_level(force_from(force)).map_err(console_error)?;
    Ok(editor.opened("new level"))
}

/// Opens a level: a file in the content folder, or a path.
#[console_command(mode = "editor", built_in)]
fn open(engine: &mut Engine, level: PathBuf, force: Option<ForceWord>) -> Outcome {
    let editor = editor(engine)?;
    editor
        .open(editor.paths().level(&level), force_from(force))
        .map_err(console_error)?;
    Ok(editor.opened(&format!("opened {}", level.display())))
}

/// Saves the level: to its file, or under a new name.
///
/// `force` overwrites a file that is another level's, or has changed on disk.
#[console_command(mode = "editor", built_in)]
fn save(engine: &mut Engine, level: Option<PathBuf>, force: Option<ForceWord>) -> Outcome {
    let editor = editor(engine)?;
    let saved = match level {
        Some(word) if force.is_none() && matches!(word.to_str(), Some("force" | "--force")) => {
            editor.save(Force::Yes)
        }
        Some(level) => editor.save_as(editor.paths().level(level), force_from(force)),
        None => editor.save(Force::No),
    };
    saved.map_err(console_error)?;
    Ok(format!(
        "saved {}",
        editor.path().ok_or(EditorError::NoFile)?.display()
    ))
}

/// Loads the unsaved work that an earlier run has left for this level.
#[console_command(mode = "editor", built_in)]
fn restore(engine: &mut Engine, force: Option<ForceWord>) -> Outcome {
    let editor = editor(engine)?;
    editor.restore(force_from(force)).map_err(console_error)?;
    Ok(editor.opened("restored, and not yet saved"))
}

/// Deletes the unsaved work that earlier runs have left for this level.
#[console_command(mode = "editor", built_in)]
fn discard(engine: &mut Engine) -> Outcome {
    Ok(format!(
        "autosaves deleted: {}",
        editor(engine)?.discard_autosaves()?
    ))
}

/// Ends the editor, unless there are unsaved changes.
#[console_command(mode = "editor", built_in)]
fn quit(engine: &mut Engine, force: Option<ForceWord>) -> Outcome<()> {
    editor(engine)?
        .quit(force_from(force))
        .map_err(console_error)
}

/// Rewrites the entries that say `constructed: true`, so that a game constructs their actors too.
#[console_command(mode = "editor", built_in)]
fn convert(engine: &mut Engine) -> Outcome {
    Ok(format!("actors converted: {}", editor(engine)?.convert()?))
}

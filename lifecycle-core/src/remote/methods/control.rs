//! `control`: the level's file, its history, and play.

use std::path::PathBuf;

use serde::Deserialize;

use crate::editor::{Force, Play};
use crate::remote::context::Context;
use crate::remote::rpc::RpcError;

#[derive(Deserialize)]
#[serde(tag = "action", rename_all = "snake_case")]
pub(super) enum Control {
    Undo {
        steps: Option<usize>,
    },
    Redo {
        steps: Option<usize>,
    },
    New {
        #[serde(default)]
        force: bool,
    },
    Restore {
        #[serde(default)]
        force: bool,
    },
    Open {
        path: PathBuf,
        #[serde(default)]
        force: bool,
    },
    Save {
        path: Option<PathBuf>,
        #[serde(default)]
        force: bool,
    },
    Play {
        #[serde(default)]
        standalone: bool,
    },
    Discard,
    Pause,
    Resume,
    Step,
    Stop,
}

pub(super) fn control(cx: &mut Context<'_>, control: Control) -> Result<(), RpcError> {
    let forced = |force| if force { Force::Yes } else { Force::No };
    let is_game = cx.engine.as_editor().is_none();
    match control {
        Control::Pause if is_game => *cx.engine.frames_before_hold() = Some(0),
        Control::Resume if is_game => *cx.engine.frames_before_hold() = None,
        Control::Step if is_game => {
            let frames = cx.engine.frames_before_hold().get_or_insert(0);
            *frames = frames.saturating_add(1);
        }
        Control::Pause => cx.editor()?.set_paused(true)?,
        Control::Resume => cx.editor()?.set_paused(false)?,
        Control::Step => cx.editor()?.step()?,
        Control::Stop => cx.editor()?.stop()?,
        Control::Play { standalone: false } => cx.editor()?.play(Play::InEditor),
        Control::Play { standalone: true } => cx.editor()?.play(Play::Standalone),
        Control::Undo { steps } => {
            for _ in 0..steps.unwrap_or(1) {
                cx.editor()?.undo()?;
            }
        }
        Control::Redo { steps } => {
            for _ in 0..steps.unwrap_or(1) {
                cx.editor()?.redo()?;
            }
        }
        Control::New { force } => cx.editor()?.new_level(forced(force))?,
        Control::Restore { force } => cx.editor()?.restore(forced(force))?,
        Control::Discard => _ = cx.editor()?.discard_autosaves()?,
        Control::Open { path, force } => {
            let path = level_path(cx, path)?;
            cx.editor()?.open(path, forced(force))?;
        }
        Control::Save { path: None, force } => cx.editor()?.save(forced(force))?,
        Control::Save {
            path: Some(path),
            force,
        } => {
            let path = level_path(cx, path)?;
            cx.editor()?.save_as(path, forced(force))?;
        }
    }
    cx.inspector.disk.look_again();
    Ok(())
}

/// The file that a client means. Unlike at the console, the current directory plays no part.
fn level_path(cx: &Context<'_>, name: PathBuf) -> Result<PathBuf, RpcError> {
    if name.file_name().is_none() {
        return Err(RpcError::refused(
            "a level needs the name of a file, such as `cave`",
        ));
    }
    let paths = cx.engine.paths();
    let path =
        paths.level(std::path::absolute(paths.content().join(name)).map_err(RpcError::refused)?);
    cx.check_inside_project(&path).map(|()| path)
}

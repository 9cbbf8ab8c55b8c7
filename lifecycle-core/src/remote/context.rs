//! What a method can reach.

use std::collections::BTreeMap;
use std::io;
use std::path::{Component, Path, PathBuf};

use super::ids::WorldView;
use super::methods::SceneMirror;
use super::rpc::RpcError;
use crate::editor::Editor;
use crate::engine::{Engine, WorldKey};

/// A world as the protocol names it.
pub(super) type WorldNumber = u64;

pub(super) struct Context<'a> {
    pub engine: &'a mut Engine,
    pub connection: &'a mut Connection,
    pub inspector: &'a mut Inspector,
}

/// What is kept for one client.
#[derive(Default)]
pub(super) struct Connection {
    /// What it has been told of each world.
    pub scenes: BTreeMap<WorldKey, SceneMirror>,
}

/// What all clients share.
#[derive(Default)]
pub(super) struct Inspector {
    /// How many requests have run that may have changed something.
    pub changes: u64,
}

impl Context<'_> {
    pub fn world_key(&self, number: WorldNumber) -> Result<WorldKey, RpcError> {
        let key = self.engine.worlds().find(|it| it.number() == number);
        key.ok_or_else(|| {
            RpcError::gone(format_args!(
                "there is no world {number}; it may have ended"
            ))
        })
    }

    pub fn view(&self, number: WorldNumber) -> Result<WorldView<'_>, RpcError> {
        Ok(WorldView::of(self.engine, self.world_key(number)?))
    }

    pub fn editor(&mut self) -> Result<&mut Editor, RpcError> {
        (self.engine.editor_mut()).ok_or_else(|| {
            RpcError::refused("this needs the editor; start the program with `--editor --ui`")
        })
    }

    /// Refuses a path that leads out of the project, also by way of a link. It need not exist.
    pub fn check_inside_project(&self, path: &Path) -> Result<(), RpcError> {
        let project = Path::new(".").join(self.engine.paths().project());
        match project
            .canonicalize()
            .and_then(|project| Ok(resolve(path)?.starts_with(project)))
        {
            Ok(true) => Ok(()),
            Ok(false) | Err(_) => Err(RpcError::refused(format_args!(
                "`{}` is outside the project; choose a path inside it",
                path.display()
            ))),
        }
    }
}

/// Where a file at `path` is, or would be made. A link that leads nowhere is an error.
fn resolve(path: &Path) -> io::Result<PathBuf> {
    let mut resolved = PathBuf::new();
    for component in std::path::absolute(path)?.components() {
        match component {
            Component::ParentDir => _ = resolved.pop(),
            other => resolved.push(other),
        }
        if resolved.symlink_metadata().is_ok() {
            resolved = resolved.canonicalize()?;
        }
    }
    Ok(resolved)
}

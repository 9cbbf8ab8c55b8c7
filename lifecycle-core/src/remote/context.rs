//! What a method can reach.

use std::collections::BTreeMap;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::Path;

use super::ids::WorldView;
use super::methods::{Followed, KnownFiles, Profiler, SceneMirror};
use super::rpc::RpcError;
use super::status::DiskState;
use crate::editor::Editor;
use crate::engine::{Engine, WorldKey};
use crate::stage::panic_message;
use crate::world::World;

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
    pub followed: Option<Followed>,
}

/// What all clients share.
#[derive(Default)]
pub(super) struct Inspector {
    /// How many requests have run that may have changed something.
    pub changes: u64,
    pub files: KnownFiles,
    pub disk: DiskState,
    pub profiler: Profiler,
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

    pub fn change_world<R>(
        &mut self,
        number: WorldNumber,
        change: impl FnOnce(&mut World) -> R,
    ) -> Result<R, RpcError> {
        let key = self.world_key(number)?;
        (self.engine.with_world(key, change)).ok_or_else(|| RpcError::gone("the world has ended"))
    }

    /// Makes an error of a panic. The world has put itself in order before one gets here.
    pub fn catching_panics<R>(
        &mut self,
        code: impl FnOnce(&mut Self) -> Result<R, RpcError>,
    ) -> Result<R, RpcError> {
        catch_unwind(AssertUnwindSafe(|| code(self))).unwrap_or_else(|payload| {
            Err(RpcError::refused(format_args!(
                "the program has panicked: {}",
                panic_message(payload)
            )))
        })
    }

    /// Refuses a path that leads out of the project, also by way of a link. It need not exist.
    pub fn check_inside_project(&self, path: &Path) -> Result<(), RpcError> {
        match self.engine.paths().contains(path) {
            true => Ok(()),
            false => Err(RpcError::refused(format_args!(
                "`{}` is outside the project; choose a path inside it",
                path.display()
            ))),
        }
    }
}

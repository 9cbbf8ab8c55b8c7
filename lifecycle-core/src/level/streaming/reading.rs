//! Reading a level's files, on a worker thread if the world streams in the background.

use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, TryRecvError};
use std::thread;
use std::time::Duration;

use super::sublevel::SublevelFile;
use crate::level::Streaming;
use crate::level::expansion::{ContentRoot, Expansion};
use crate::reflect::LoadError;
use crate::stage::Core;

/// A file that is being read, with its imports and prefabs.
pub(super) struct Reading {
    /// Without a worker, the file is read when it is asked for.
    worker: Option<Receiver<Result<Arc<Expansion>, LoadError>>>,
}

impl Reading {
    pub fn start(core: &mut Core, file: &SublevelFile) -> Self {
        if core.streams().mode == Streaming::Blocking {
            return Self { worker: None };
        }
        let content = core.content_root();
        let file = file.clone();
        let (sender, receiver) = mpsc::channel();
        let has_worker = on_worker(move || _ = sender.send(read(&file, &content)));
        Self {
            worker: has_worker.then_some(receiver),
        }
    }

    /// The result for `file`, with which it was started. `None` while the worker is busy, unless the
    /// call may block.
    pub fn poll(
        &self,
        core: &Core,
        file: &SublevelFile,
        may_block: bool,
    ) -> Result<Option<Arc<Expansion>>, LoadError> {
        let received = self.worker.as_ref().map(|it| match may_block {
            true => it.recv().map_err(Into::into),
            false => it.try_recv(),
        });
        match received {
            Some(Ok(expansion)) => expansion.map(Some),
            Some(Err(TryRecvError::Empty)) => Ok(None),
            Some(Err(TryRecvError::Disconnected)) | None => {
                read(file, &core.content_root()).map(Some)
            }
        }
    }
}

fn read(file: &SublevelFile, content: &ContentRoot) -> Result<Arc<Expansion>, LoadError> {
    match file {
        SublevelFile::AtPath(path) => content.read_level(path),
        SublevelFile::InMemory(file) => Expansion::read(file, content),
    }
}

/// Runs `work` on a thread of its own. Returns false if no thread can be started.
pub(super) fn on_worker(work: impl FnOnce() + Send + 'static) -> bool {
    thread::Builder::new()
        .name("lifecycle-streaming".into())
        .spawn(|| {
            // Linux may start a thread on its parent's core, and so stall the frame for a time
            // slice. On waking, it moves to an idle one.
            thread::sleep(Duration::from_micros(100));
            work();
        })
        .is_ok()
}

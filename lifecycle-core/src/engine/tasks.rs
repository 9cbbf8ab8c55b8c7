//! The pool of worker threads.

use std::convert::Infallible;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::Duration;

use super::boot::arguments;
use super::parallel::Workers;
use super::{BootError, Engine};
use crate::stage::panic_message;

/// How long the exit waits for tasks, so that an endless one cannot keep the program alive.
const MAX_WAIT: Duration = Duration::from_secs(5);

pub(super) struct Tasks {
    pool: Arc<rayon::ThreadPool>,
    /// Each task holds a clone, so the channel closes when the last has ended.
    unfinished: Sender<Infallible>,
    finished: Receiver<Infallible>,
}

impl Tasks {
    /// The resource that gives a world these threads.
    pub fn workers(&self) -> Workers {
        Workers(Arc::clone(&self.pool))
    }
}

impl Engine {
    /// Runs `task` on one of the engine's worker threads. A panic in it is logged.
    ///
    /// The exit waits up to five seconds for unfinished tasks, after the modules have stopped.
    pub fn spawn_task(&self, task: impl FnOnce() + Send + 'static) {
        let tasks = self.tasks.as_ref().expect("`Boot` checks the phase");
        let unfinished = tasks.unfinished.clone();
        tasks.pool.spawn(move || {
            let _until_the_end = unfinished;
            task();
        });
    }

    pub(super) fn start_tasks(&mut self) -> Result<(), BootError> {
        let threads = self.matches.get_one::<u16>(arguments::THREADS);
        let pool = rayon::ThreadPoolBuilder::new()
            .num_threads(threads.map_or(0, |&it| it.into()))
            .thread_name(|index| format!("lifecycle-task-{index}"))
            .panic_handler(|payload| tracing::error!("a task panicked: {}", panic_message(payload)))
            .build()
            .map_err(BootError::new)?;
        let (unfinished, finished) = mpsc::channel();
        self.tasks = Some(Tasks {
            pool: Arc::new(pool),
            unfinished,
            finished,
        });
        Ok(())
    }

    pub(super) fn finish_tasks(&mut self) {
        let Some(tasks) = self.tasks.take() else {
            return;
        };
        drop(tasks.unfinished);
        if tasks.finished.recv_timeout(MAX_WAIT) == Err(RecvTimeoutError::Timeout) {
            tracing::warn!(
                "a task is still running {MAX_WAIT:?} after the exit; have a module's `shutdown` end it"
            );
        }
    }
}

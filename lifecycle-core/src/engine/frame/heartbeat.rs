//! A thread that notices when a frame takes too long, and reports it before the frame ends.

use std::fmt;
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use super::FrameStep;
use crate::engine::Engine;
use crate::stage::{Hook, RunningHook};

/// A frame that has been running for longer than `HitchSeconds`, or than `HangSeconds`.
///
/// The heartbeat thread logs it at once, even if the frame never ends. The next frame emits it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Hitch {
    /// The frame's number.
    pub frame: u64,
    /// How long it had been running.
    pub duration: Duration,
    /// Whether that was past `HangSeconds`.
    pub is_hang: bool,
    /// The step of the frame that was running.
    pub step: FrameStep,
    /// The class whose hook was running, if any was: the outermost, where hooks nest. The tick of a
    /// declared component may be reported under the class of its actor.
    pub class: Option<&'static str>,
    /// That hook.
    pub hook: Option<Hook>,
}

impl fmt::Display for Hitch {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self {
            frame,
            duration,
            is_hang,
            step,
            class,
            hook,
        } = self;
        let kind = if *is_hang { "hang" } else { "hitch" };
        write!(
            f,
            "{kind}: frame {frame} has been running for {duration:.0?}, now in {step:?}"
        )?;
        class.zip(*hook).map_or(Ok(()), |(class, hook)| {
            write!(f, ", in {hook} of `{class}`")
        })
    }
}

/// The game thread's handle to the heartbeat thread. Dropping it stops that thread.
pub(in crate::engine) struct Heartbeat {
    shared: Arc<Shared>,
    reports: Receiver<Hitch>,
    thread: Option<JoinHandle<()>>,
}

/// What the game thread and the heartbeat thread share.
struct Shared {
    watch: Mutex<WatchState>,
    changed: Condvar,
    running_hook: Arc<RunningHook>,
}

#[derive(Default)]
struct WatchState {
    /// `None` between frames, and while a frame waits for the rate limit.
    frame: Option<RunningFrame>,
    /// For a hitch and for a hang. `None` until the config is read.
    thresholds: Option<[Duration; 2]>,
    stopping: bool,
}

struct RunningFrame {
    frame: u64,
    since: Instant,
    step: FrameStep,
    /// Whether it has been reported as a hitch, and as a hang.
    reported: [bool; 2],
}

impl Shared {
    fn watch(&self) -> MutexGuard<'_, WatchState> {
        self.watch.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Sleeps until a threshold could next be passed, so that a frame never has to wake the thread.
    fn run(&self, reports: &Sender<Hitch>) {
        let mut watch = self.watch();
        while !watch.stopping {
            let now = Instant::now();
            let thresholds = watch.thresholds.unwrap_or([Duration::from_secs(3600); 2]);
            let mut sleep = thresholds[0]
                .min(thresholds[1])
                .max(Duration::from_millis(1));
            let mut found = Vec::new();
            if let Some(RunningFrame {
                frame,
                since,
                step,
                reported,
            }) = &mut watch.frame
            {
                let (class, hook) = self.running_hook.get().unzip();
                let frame = *frame;
                let duration = now - *since;
                let step = *step;
                for kind in [0, 1] {
                    match thresholds[kind].checked_sub(duration) {
                        Some(left) => sleep = sleep.min(left),
                        None if std::mem::replace(&mut reported[kind], true) => {}
                        None => found.push(Hitch {
                            frame,
                            duration,
                            is_hang: kind == 1,
                            step,
                            class,
                            hook,
                        }),
                    }
                }
            }
            if found.is_empty() {
                watch = self
                    .changed
                    .wait_timeout(watch, sleep)
                    .unwrap_or_else(PoisonError::into_inner)
                    .0;
                continue;
            }
            // Send while the lock is held, so that the next frame finds the report. Log after
            // releasing it, so that a slow logger does not delay the frame.
            found
                .iter()
                .for_each(|hitch| _ = reports.send(hitch.clone()));
            drop(watch);
            for hitch in found {
                if hitch.is_hang {
                    tracing::error!("{hitch}")
                } else {
                    tracing::warn!("{hitch}")
                }
            }
            watch = self.watch();
        }
    }
}

impl Heartbeat {
    pub fn start() -> std::io::Result<Self> {
        let shared = Arc::new(Shared {
            watch: Mutex::default(),
            changed: Condvar::new(),
            running_hook: Arc::default(),
        });
        let (sender, reports) = mpsc::channel();
        let watched = Arc::clone(&shared);
        let thread = thread::Builder::new()
            .name("lifecycle-heartbeat".into())
            .spawn(move || watched.run(&sender))?;
        Ok(Self {
            shared,
            reports,
            thread: Some(thread),
        })
    }

    pub fn set_thresholds(&self, hitch: Duration, hang: Duration) {
        self.shared.watch().thresholds = Some([hitch, hang]);
        self.shared.changed.notify_one();
    }

    /// Where worlds say which class is running.
    pub fn running_hook(&self) -> Arc<RunningHook> {
        Arc::clone(&self.shared.running_hook)
    }

    pub fn next_report(&self) -> Option<Hitch> {
        self.reports.try_recv().ok()
    }
}

impl Drop for Heartbeat {
    fn drop(&mut self) {
        self.shared.watch().stopping = true;
        self.shared.changed.notify_one();
        _ = self.thread.take().map(JoinHandle::join);
    }
}

impl Engine {
    /// Tells the heartbeat which step of the frame starts. If it is paused, it starts timing anew.
    pub(super) fn enter_frame_step(&self, step: FrameStep) {
        let Some(heartbeat) = &self.heartbeat else {
            return;
        };
        let start = || RunningFrame {
            frame: self.stats().frames,
            since: Instant::now(),
            step,
            reported: [false; 2],
        };
        heartbeat
            .shared
            .watch()
            .frame
            .get_or_insert_with(start)
            .step = step;
    }

    /// Stops timing the frame until its next step, so that a deliberate wait is not reported.
    pub(in crate::engine) fn pause_heartbeat(&self) {
        if let Some(heartbeat) = &self.heartbeat {
            heartbeat.shared.watch().frame = None;
        }
    }
}

#[cfg(test)]
mod tests {
    use std::sync::{Arc, LazyLock, Mutex};

    use crate::prelude::*;
    use crate::stage::{Hook, RunningHook};

    static RUNNING: LazyLock<Arc<RunningHook>> = LazyLock::new(Arc::default);
    static SEEN: Mutex<Vec<Option<(&str, Hook)>>> = Mutex::new(Vec::new());

    fn look() {
        SEEN.lock().unwrap().push(RUNNING.get());
    }

    #[derive(Component, Default)]
    #[component(crate = crate)]
    struct Wick;

    impl ComponentHooks for Wick {
        fn begin_destroy(&mut self, _: &mut DestroyContext) {
            look();
        }
    }

    #[derive(Actor, Default)]
    #[actor(crate = crate)]
    struct Candle {
        #[component]
        wick: Wick,
    }

    impl ActorHooks for Candle {
        fn begin_play(&mut self, _: &mut ActorContext<Self>) {
            look();
        }
    }

    #[test]
    fn the_watch_shows_each_outermost_hook() {
        let mut world = World::new();
        world.core.state.watch = crate::stage::HookWatch::new(Some(Arc::clone(&RUNNING)));
        world.begin_play();
        let candle = world.spawn(Candle::builder());
        world.send(candle, |_, ctx| _ = ctx.spawn(Candle::builder()));
        world.destroy(candle);
        world.collect_garbage();
        look();
        let expected = [
            Some(("Candle", Hook::BeginPlay)),
            Some(("Candle", Hook::Call)),
            Some(("Wick", Hook::BeginDestroy)),
            None,
        ];
        assert_eq!(*SEEN.lock().unwrap(), expected);
    }
}

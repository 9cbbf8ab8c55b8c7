//! What a saved game cannot hold.

/// Something in a world that will not be there when its saved game is resumed.
/// [`SaveGame::warnings`](crate::SaveGame::warnings) lists them.
// The variants are part of the format of saved games, so a new one goes last.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error, serde::Serialize, serde::Deserialize)]
#[non_exhaustive]
pub enum SaveWarning {
    /// A timer runs a closure, a `fn` pointer, or a method that `saved_timers(..)` does not list.
    #[error(
        "a timer of `{owner}` is not saved; make its handler a method of `{class}`, and list that in `saved_timers(..)`"
    )]
    #[non_exhaustive]
    Timer {
        /// The actor, as in `door`, its component, as in `door.hinge`, or the subsystem.
        owner: String,
        /// The class that the handler is for.
        class: String,
    },
    /// An actor waits for `finish_spawning`.
    #[error(
        "`{actor}` is unfinished, and so is not saved; pass its `Deferred` to `finish_spawning` first"
    )]
    #[non_exhaustive]
    Unfinished {
        /// Its name.
        actor: String,
    },
    /// An `on_construction` has spawned a transient actor. That hook does not run on a resume.
    #[error(
        "`{actor}` is transient, and a resume does not construct `{constructed_by}` again; spawn it in `begin_play`, or let it be saved"
    )]
    #[non_exhaustive]
    ConstructedTransient {
        /// The transient actor.
        actor: String,
        /// The actor whose hook has spawned it.
        constructed_by: String,
    },
    /// Closures that were given to `defer` have yet to run.
    #[error(
        "deferred closures are not saved, and the queue holds {count}; defer the save after them"
    )]
    #[non_exhaustive]
    DeferredClosures {
        /// How many.
        count: usize,
    },
    /// A travel has been asked for, or is loading in the background.
    #[error("the travel to `{path}` is not saved; save before asking for it, or after `MapLoaded`")]
    #[non_exhaustive]
    Travel {
        /// The map that it leads to.
        path: String,
    },
    /// A save lists at most a hundred warnings about actors. This one counts the rest.
    #[error("there are {count} more warnings")]
    #[non_exhaustive]
    More {
        /// How many.
        count: usize,
    },
}

/// Collects warnings, up to the limit.
#[derive(Default)]
pub(super) struct Warnings {
    list: Vec<SaveWarning>,
    more: usize,
}

impl Warnings {
    const MOST: usize = 100;

    pub fn add(&mut self, warning: impl FnOnce() -> SaveWarning) {
        match self.list.len() {
            ..Self::MOST => self.list.push(warning()),
            _ => self.more += 1,
        }
    }

    pub fn into_list(mut self) -> Vec<SaveWarning> {
        let count = self.more;
        self.list
            .extend((count > 0).then_some(SaveWarning::More { count }));
        self.list
    }
}

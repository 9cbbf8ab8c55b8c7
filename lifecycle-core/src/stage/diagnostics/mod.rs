//! Telling the host what ran and what went wrong: faults, the recorder, and the running hook.
//!
//! It owns [`FaultLog`], [`Recorders`] , [`HookWatch`] and [`ChangeNotes`]. It may read any table for names and
//! classes, changes none of them, and runs no user code.
//!
//! `history`, `latest_faults` and `usage` serve the editor's page. The history alone changes a table: it
//! takes the actors that it follows out of their tick loops.

mod change_notes;
mod fault;
mod fault_log;
#[cfg(feature = "ui")]
mod history;
#[cfg(feature = "ui")]
mod latest_faults;
mod recorder;
mod recording;
mod running_hook;
#[cfg(feature = "ui")]
mod usage;

pub(crate) use change_notes::ChangeNotes;
#[cfg(feature = "editor")]
pub(crate) use change_notes::Noted;
pub use fault::Fault;
pub(crate) use fault_log::{FaultInbox, FaultLog};
pub use recorder::Recorder;
pub(crate) use recorder::{RecordTarget, Recorders};
pub use recording::{HookRecord, Recording};
pub(crate) use running_hook::HookWatch;
#[cfg(feature = "engine")]
pub(crate) use running_hook::RunningHook;
#[cfg(feature = "ui")]
pub(crate) use usage::TickTimes;

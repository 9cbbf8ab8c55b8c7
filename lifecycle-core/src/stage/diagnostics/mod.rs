//! Telling the host what ran and what went wrong: faults, the recorder, and the running hook.
//!
//! It owns [`FaultLog`], [`Recorders`] , [`HookWatch`] and [`ChangeNotes`]. It may read any table for names and
//! classes, changes none of them, and runs no user code.

mod change_notes;
mod fault;
mod fault_log;
mod recorder;
mod recording;
mod running_hook;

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

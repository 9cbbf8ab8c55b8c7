//! What is kept for each actor: its record, name, transform, link, tags, lineage and added
//! components.
//!
//! It owns [`Actors`]. It may read the arena, the classes and the levels, and has the arena, the
//! levels and the schedule make room for more actors. It also hands out references to actors'
//! values. Nothing here runs a hook.

mod added;
mod info;
mod lineage;
mod links;
mod names;
mod part;
mod record;
mod soft;
mod table;
mod tags;
mod transform;
mod transforms;
mod values;
mod watch;

pub(crate) use added::{AddedBy, AddedComponent};
pub use info::ActorInfo;
pub(crate) use links::{Link, MAX_DEPTH};
pub(crate) use names::{check_member_name, check_name, serial_in};
pub use part::ComponentId;
pub(crate) use part::{Part, PartKind};
pub(crate) use record::{ActorFlags, ActorRecord, HookPair};
pub use record::{ActorState, Origin};
pub use soft::SoftHandle;
pub(crate) use table::Actors;
pub(crate) use tags::TagSource;
pub use transform::Transform;
#[cfg(feature = "engine")]
pub(crate) use transforms::Expanded;
pub use watch::{TransformChange, TransformWatch};

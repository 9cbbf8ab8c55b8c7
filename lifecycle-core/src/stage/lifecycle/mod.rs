//! The order of hooks: spawning, a level's passes, construction, and destroying.
//!
//! It owns [`Construction`] and [`Abandoned`], and the fields of an actor's record that say how far it
//! has come. It coordinates the other folders, so it may call the methods of every table.
//!
//! Start at the lists of steps in `way_in.rs` and `way_out.rs`. `sequence.rs` says how they are run.

mod attachment;
mod builder;
mod components;
mod construction;
mod deferred;
mod passes;
mod rebind;
mod remade;
mod rerun_links;
mod resume;
mod sequence;
mod side_effects;
mod spawn;
mod straight_line;
mod take_over;
mod to_remake;
mod transient_slots;
mod way_in;
mod way_out;

pub use attachment::Attach;
pub use builder::{Setup, Spawn, SpawnBuilder, SpawnOptions, Spawned, Then, start_spawn};
pub(crate) use construction::Construction;
pub(crate) use deferred::Abandoned;
pub use deferred::Deferred;
pub(crate) use resume::Resume;
pub(crate) use sequence::{Run, Sequence, Step, StepSet, Stop};
pub(crate) use side_effects::{DeferredBy, SideEffect};
pub(crate) use straight_line::straight_line;
pub(crate) use take_over::copy_properties;
pub(crate) use transient_slots::TransientSlot;
pub(crate) use way_in::WayIn;
pub(crate) use way_out::WayOut;

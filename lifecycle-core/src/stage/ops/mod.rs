//! The public `..Ops` traits, through which worlds and contexts get their methods.
//!
//! It owns no table. A method here turns handles into slots, calls `Core` or a table, and ends with
//! `finish_operation` if user code may have run.

mod access;
mod attach;
mod calls;
mod components;
mod events;
mod find;
mod handlers;
mod interfaces;
mod objects;
mod own;
mod random;
mod resources;
mod resume;
mod spawn;
mod subsystems;
mod tags;
mod time;
mod update;
mod world;

pub use access::AccessOps;
pub use attach::AttachOps;
pub use calls::CallOps;
pub use components::ComponentOps;
pub use events::EventOps;
pub use find::FindOps;
pub use handlers::HandlerOps;
pub use interfaces::InterfaceOps;
pub use objects::ObjectOps;
pub use own::ActorOps;
pub use random::RandomOps;
pub use resources::ResourceOps;
pub use resume::ResumeOps;
pub use spawn::SpawnOps;
pub use subsystems::SubsystemOps;
pub use tags::TagOps;
pub use time::TimeOps;
pub use update::{MoveOps, UpdateOps};
pub use world::WorldOps;

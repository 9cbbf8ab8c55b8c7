//! Levels and maps that come and go while the world runs.
//!
//! This folder owns [`Streams`], the requests that are waiting or under way. It drives `load` and
//! the stage's level passes at the start of a frame, and reads files on worker threads.

mod stream_in;
mod stream_out;
mod travel;

pub(crate) use stream_in::Streams;
pub use stream_in::{LevelOps, LevelStreamFailed, LevelStreamedIn, Streaming};
pub use travel::{MapLoaded, Travel, TravelFailed};

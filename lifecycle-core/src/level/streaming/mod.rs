//! Levels and maps that come and go while the world runs.
//!
//! This folder owns [`Streams`]: the requests that are waiting or under way, and what each level was
//! made from. It drives `load` and the stage's level passes at the start of a frame, and reads files
//! on worker threads.

mod next_map;
mod ops;
mod reading;
mod saved;
mod sources;
mod stream_in;
mod stream_out;
mod streams;
mod sublevel;
mod travel;
mod volume;

pub use ops::{LevelOps, StreamOps};
pub(crate) use saved::SavedStreams;
pub(in crate::level) use saved::StreamsToResume;
pub use stream_in::{LevelStreamFailed, LevelStreamedIn};
pub use streams::Streaming;
pub(crate) use streams::Streams;
pub use sublevel::Sublevel;
pub use travel::{MapLoaded, Travel, TravelFailed};
pub use volume::StreamingVolume;

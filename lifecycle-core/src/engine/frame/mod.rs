//! Running frames. `tick` lists the steps of one frame in order; read it first.
//!
//! This folder owns the frame statistics and pacing ([`Frames`]), the core tickers ([`Tickers`]),
//! the thread that reports slow frames ([`Heartbeat`]) and the render thread ([`RenderThread`]). It
//! reads the engine's settings. It reaches the mode, the worlds, the console and the observers
//! through their methods alone.

mod heartbeat;
mod pacer;
mod render;
mod tick;
mod ticker;

pub(super) use heartbeat::Heartbeat;
pub use heartbeat::Hitch;
pub(super) use render::RenderThread;
pub use render::{RenderContext, RenderFence, RenderOps};
pub(super) use tick::Frames;
pub use tick::{FrameStats, FrameStep};
pub use ticker::TickerId;
pub(super) use ticker::Tickers;

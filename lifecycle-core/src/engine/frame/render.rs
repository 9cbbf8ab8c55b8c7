//! The render thread, and the queue that feeds it.

use std::any::Any;
use std::fmt;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, OnceLock};
use std::thread::{self, JoinHandle};

use crate::engine::Engine;
use crate::stage::{Core, CoreOf, DestroyContext, HasStage, panic_message};

/// Sending work to the render thread.
///
/// Commands run in the order in which they were queued, and the thread is never more than one frame
/// behind the game. A server and a bare [`World`](crate::World) have no render thread: there,
/// commands are dropped and fences are complete at once, so that gameplay code is the same.
///
/// ```
/// use lifecycle_core::{RenderFence, prelude::*};
///
/// /// Lives on the render thread.
/// struct Scene {
///     sprites: Vec<ActorId>,
/// }
///
/// #[derive(Actor, Default)]
/// struct Sprite {
///     released: RenderFence,
/// }
///
/// impl ActorHooks for Sprite {
///     fn end_play(&mut self, ctx: &mut ActorContext<Self>, _: EndPlayReason) {
///         let id = ctx.id();
///         ctx.render(move |render| {
///             if let Some(scene) = render.resource_mut::<Scene>() {
///                 scene.sprites.retain(|&sprite| sprite != id);
///             }
///         });
///         self.released = ctx.render_fence();
///     }
///
///     fn is_ready_for_finish_destroy(&mut self, _: &mut DestroyContext) -> bool {
///         self.released.is_complete()
///     }
/// }
/// ```
pub trait RenderOps: HasRenderQueue {
    /// Queues a command, and returns whether there is a render thread to run it.
    #[doc(alias = "ENQUEUE_RENDER_COMMAND")]
    fn render(&self, command: impl FnOnce(&mut RenderContext) + Send + 'static) -> bool {
        self.queue()
            .is_some_and(|queue| queue.0.send(Message::Run(Box::new(command))).is_ok())
    }

    /// A fence behind all the commands that are queued now.
    fn render_fence(&self) -> RenderFence {
        self.queue().map(RenderQueue::fence).unwrap_or_default()
    }
}

impl<T: HasRenderQueue + ?Sized> RenderOps for T {}

/// Seals [`RenderOps`]: whatever holds a stage, a [`DestroyContext`], and the [`Engine`].
pub trait HasRenderQueue {
    #[doc(hidden)]
    fn queue(&self) -> Option<&RenderQueue>;
}

fn queue_of(core: &Core) -> Option<&RenderQueue> {
    core.state.resources.get()
}

impl<T: HasStage + ?Sized> HasRenderQueue for T {
    fn queue(&self) -> Option<&RenderQueue> {
        queue_of(self.core())
    }
}

impl HasRenderQueue for DestroyContext {
    fn queue(&self) -> Option<&RenderQueue> {
        queue_of(&self.0.0)
    }
}

impl HasRenderQueue for Engine {
    fn queue(&self) -> Option<&RenderQueue> {
        self.render.as_ref().map(|render| &render.queue)
    }
}

/// A point in the render queue. The default is complete.
#[derive(Clone, Debug, Default)]
#[doc(alias = "FRenderCommandFence")]
pub struct RenderFence(Option<Arc<OnceLock<()>>>);

impl RenderFence {
    /// Whether every command before it has run, or never will because the thread has ended.
    pub fn is_complete(&self) -> bool {
        self.0.as_ref().is_none_or(|passed| passed.get().is_some())
    }

    /// Blocks until it is complete. A render command must not wait for a fence behind itself.
    #[doc(alias = "FlushRenderingCommands")]
    pub fn wait(&self) {
        self.0.iter().for_each(|passed| *passed.wait());
    }
}

/// Completes a fence when it is dropped. So a fence also completes if the thread ends first.
struct FenceSignal(Arc<OnceLock<()>>);

impl Drop for FenceSignal {
    fn drop(&mut self) {
        _ = self.0.set(());
    }
}

/// What render commands share. It never leaves the render thread, so its resources need not be
/// `Send`. They are dropped there in the reverse of their insertion, however the program ends.
#[derive(Default)]
pub struct RenderContext {
    frame: u64,
    resources: Vec<Box<dyn Any>>,
}

impl RenderContext {
    /// The number of the engine's frame in which the running command was queued.
    pub fn frame(&self) -> u64 {
        self.frame
    }

    /// The resource of type `R`.
    pub fn resource_mut<R: 'static>(&mut self) -> Option<&mut R> {
        self.resources
            .iter_mut()
            .find_map(|resource| resource.downcast_mut())
    }

    /// Sets the resource of type `R`, and returns the one that it replaces.
    pub fn insert_resource<R: 'static>(&mut self, resource: R) -> Option<R> {
        let old = self.remove_resource();
        self.resources.push(Box::new(resource));
        old
    }

    /// Takes the resource of type `R` out.
    pub fn remove_resource<R: 'static>(&mut self) -> Option<R> {
        let at = self
            .resources
            .iter()
            .position(|resource| resource.is::<R>())?;
        self.resources
            .remove(at)
            .downcast()
            .ok()
            .map(|resource| *resource)
    }
}

impl fmt::Debug for RenderContext {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("RenderContext")
            .field("frame", &self.frame)
            .finish_non_exhaustive()
    }
}

enum Message {
    Run(Box<dyn FnOnce(&mut RenderContext) + Send>),
    Fence(FenceSignal),
    BeginFrame(u64),
    Stop,
}

/// The sending end of the render queue.
#[derive(Clone)]
pub struct RenderQueue(Sender<Message>);

impl RenderQueue {
    fn fence(&self) -> RenderFence {
        let passed = Arc::default();
        _ = self
            .0
            .send(Message::Fence(FenceSignal(Arc::clone(&passed))));
        RenderFence(Some(passed))
    }
}

/// The game thread's handle to the render thread.
pub(in crate::engine) struct RenderThread {
    queue: RenderQueue,
    /// The message of the panic that has ended it.
    panic: Arc<OnceLock<String>>,
    /// Complete once the commands of the last finished frame have run.
    last_frame: RenderFence,
    thread: JoinHandle<()>,
}

impl RenderThread {
    pub fn start() -> std::io::Result<Self> {
        let (sender, receiver) = mpsc::channel();
        let panic = Arc::default();
        let thread_panic = Arc::clone(&panic);
        let thread = thread::Builder::new()
            .name("lifecycle-render".into())
            .spawn(move || run(receiver, &thread_panic))?;
        Ok(Self {
            queue: RenderQueue(sender),
            panic,
            last_frame: RenderFence::default(),
            thread,
        })
    }

    pub fn queue(&self) -> RenderQueue {
        self.queue.clone()
    }

    pub fn begin_frame(&self, frame: u64) {
        _ = self.queue.0.send(Message::BeginFrame(frame));
    }

    /// Waits until the thread has finished this frame or, with `lag`, the one before.
    pub fn end_frame(&mut self, lag: bool) -> Result<(), String> {
        let previous = std::mem::replace(&mut self.last_frame, self.queue.fence());
        if lag { &previous } else { &self.last_frame }.wait();
        self.panic.get().cloned().map_or(Ok(()), Err)
    }

    /// Runs what is queued, and ends the thread.
    pub fn stop(self) -> Result<(), String> {
        _ = self.queue.0.send(Message::Stop);
        _ = self.thread.join();
        self.panic.get().cloned().map_or(Ok(()), Err)
    }
}

fn run(messages: Receiver<Message>, panic: &OnceLock<String>) {
    let run_caught = |code: &mut dyn FnMut()| {
        _ = catch_unwind(AssertUnwindSafe(code))
            .map_err(|payload| panic.set(panic_message(payload)));
    };
    let mut context = RenderContext::default();
    // After a panic the queue is still emptied, which completes each fence in it.
    for message in messages
        .iter()
        .take_while(|message| !matches!(message, Message::Stop))
    {
        let mut message = Some(message);
        run_caught(&mut || match message.take() {
            Some(Message::Run(command)) if panic.get().is_none() => command(&mut context),
            Some(Message::BeginFrame(frame)) => context.frame = frame,
            Some(Message::Fence(signal)) => drop(signal),
            _ => {}
        });
    }
    while !context.resources.is_empty() {
        run_caught(&mut || drop(context.resources.pop()));
    }
}

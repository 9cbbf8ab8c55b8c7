//! The methods of the protocol, each with the types of its parameters and its result.
//!
//! `ui/src/client/protocol.ts` has the same types for the page, and docs/protocol.md describes them.

mod classes;
mod content;
mod control;
mod insight;
mod inspect;
mod outline;
mod scene;
mod shapes;

pub(super) use content::KnownFiles;
pub(super) use insight::profile::Profiler;
pub(super) use insight::timeline::{Followed, Histories};
pub(super) use scene::SceneMirror;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::context::Context;
use super::rpc::{self, ErrorKind, Output, Request, RpcError};

/// A request whose parameters have been read, for the game thread to run.
pub(super) struct Job {
    pub run: Run,
    pub may_change: bool,
}

type Run = Box<dyn FnOnce(&mut Context<'_>) -> Result<Output, RpcError> + Send>;
type Method<P, R> = fn(&mut Context<'_>, P) -> Result<R, RpcError>;

/// Runs on the server's thread, so that a bad request costs the game nothing.
pub(super) fn job_for(request: &Request<'_>, is_read_only: bool) -> Result<Job, RpcError> {
    let job = match &*request.method {
        "classes" => reading(request, classes::classes),
        "inspect" => reading(request, inspect::inspect),
        "content" => reading(request, content::content),
        "control" => changing(request, control::control),
        "edit" => changing(request, super::edits::edit),
        "copy" => reading(request, super::edits::copy),
        "play_changes" => reading(request, super::edits::play_changes),
        "outline" => reading(request, outline::outline),
        "scene" => reading(request, scene::scene),
        "timeline" => reading(request, insight::timeline::timeline),
        "profile" => reading(request, insight::profile::profile),
        "exec" => changing(request, insight::console::exec),
        "complete" => reading(request, insight::complete::complete),
        "variables" => reading(request, insight::console::variables),
        "log" => reading(request, insight::log::log),
        unknown => Err(RpcError::unknown_method(unknown)),
    }?;
    match job.may_change && is_read_only {
        true => Err(RpcError::new(
            ErrorKind::ReadOnly,
            "the program was started with `--ui-read-only`, so nothing can be changed from here",
        )),
        false => Ok(job),
    }
}

/// For a method that changes nothing of the game.
fn reading<P, R>(request: &Request<'_>, method: Method<P, R>) -> Result<Job, RpcError>
where
    P: DeserializeOwned + Send + 'static,
    R: Serialize + Send + 'static,
{
    let params = request.params()?;
    Ok(Job {
        run: Box::new(move |cx| method(cx, params).map(rpc::output)),
        may_change: false,
    })
}

/// For a method that `--ui-read-only` refuses.
fn changing<P, R>(request: &Request<'_>, method: Method<P, R>) -> Result<Job, RpcError>
where
    P: DeserializeOwned + Send + 'static,
    R: Serialize + Send + 'static,
{
    reading(request, method).map(|job| Job {
        may_change: true,
        ..job
    })
}

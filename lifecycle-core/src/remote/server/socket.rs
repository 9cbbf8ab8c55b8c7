//! One WebSocket: its token, its requests on their way to the game thread, and their answers.

use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::Duration;

use axum::extract::State;
use axum::extract::ws::{Message, WebSocket, WebSocketUpgrade};
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use tokio::sync::{OwnedSemaphorePermit, mpsc};
use tokio::time::timeout;

use super::{Shared, guard};
use crate::remote::methods::{self, Job};
use crate::remote::rpc::{self, Output, Request, RpcError};

pub(super) const MOST_STRANGERS: usize = 16;
pub(super) const MOST_CLIENTS: usize = 16;
const MOST_MESSAGE_BYTES: usize = 8 << 20;
/// With so many requests unanswered, a client's next one is not read.
const MOST_OPEN_REQUESTS: usize = 32;
/// How long a client may take to send the token, and to take one message.
const TOKEN_TIME: Duration = Duration::from_secs(5);
const SEND_TIME: Duration = Duration::from_secs(30);

/// Tells the clients of one server apart.
pub(in crate::remote) type ConnectionId = u64;

/// What the game thread gets. Only a client that has sent the token causes any.
pub(in crate::remote) enum Event {
    Opened(ConnectionId),
    Request(ConnectionId, Job, Reply),
    Closed(ConnectionId),
}

/// The way back for the answer to one request.
pub(in crate::remote) struct Reply {
    id: Option<Box<RawValue>>,
    to: mpsc::UnboundedSender<Answer>,
}

type Answer = (Option<Box<RawValue>>, Result<Output, RpcError>);

impl Reply {
    /// It does nothing if the client has gone.
    pub fn send(self, outcome: Result<Output, RpcError>) {
        _ = self.to.send((self.id, outcome));
    }
}

#[derive(Deserialize)]
struct Greeting {
    token: String,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Hello {
    protocol: u32,
    program: String,
    read_only: bool,
}

pub(super) async fn upgrade(
    State(shared): State<Arc<Shared>>,
    upgrade: WebSocketUpgrade,
) -> Response {
    let Ok(place) = Arc::clone(&shared.strangers).try_acquire_owned() else {
        return (
            StatusCode::SERVICE_UNAVAILABLE,
            "Too many sockets are connecting. Try again.",
        )
            .into_response();
    };
    let upgrade = upgrade
        .max_message_size(MOST_MESSAGE_BYTES)
        .max_frame_size(MOST_MESSAGE_BYTES);
    upgrade.on_upgrade(async move |mut socket| {
        let admitted = timeout(TOKEN_TIME, admit(&mut socket, &shared)).await;
        drop(place);
        if let Ok(Some(_place)) = admitted {
            let id = shared.connections_made.fetch_add(1, Ordering::Relaxed);
            _ = shared.events.send(Event::Opened(id));
            converse(&mut socket, &shared, id).await;
            _ = shared.events.send(Event::Closed(id));
        }
    })
}

/// Answers the first message. If that is a `hello` with the token, returns the client's place.
async fn admit(socket: &mut WebSocket, shared: &Shared) -> Option<OwnedSemaphorePermit> {
    let message = socket.recv().await?.ok()?;
    let request = Request::parse(message.to_text().ok()?).ok();
    let greeting = request
        .as_ref()
        .filter(|it| it.method == "hello")
        .and_then(|it| it.params::<Greeting>().ok());
    let place = match greeting {
        Some(Greeting { token }) if guard::is_token(&token, &shared.token) => {
            Arc::clone(&shared.clients)
                .try_acquire_owned()
                .map_err(|_| {
                    RpcError::refused(format_args!(
                        "{MOST_CLIENTS} clients are connected already; close one"
                    ))
                })
        }
        _ => Err(RpcError::refused(
            "the first request must be `hello` with this run's token; open the address that the program has printed",
        )),
    };
    let hello = rpc::output(Hello {
        protocol: 1,
        program: shared.program.clone(),
        read_only: shared.is_read_only,
    });
    let (place, outcome) = match place {
        Ok(place) => (Some(place), Ok(hello)),
        Err(error) => (None, Err(error)),
    };
    let id = request.and_then(|it| it.id);
    socket
        .send(Message::text(rpc::response(id.as_deref(), outcome)))
        .await
        .ok()?;
    place
}

/// Returns once the client has gone, has broken a limit, or has stopped reading.
async fn converse(socket: &mut WebSocket, shared: &Shared, connection: ConnectionId) -> Option<()> {
    let (to, mut answers) = mpsc::unbounded_channel::<Answer>();
    let mut status = shared.status.clone();
    status.mark_unchanged();
    let mut open = 0;
    loop {
        let text = tokio::select! {
            // The status goes first, as it is never older than an answer that waits.
            biased;
            changed = status.changed() => {
                changed.ok()?;
                let latest = status.borrow_and_update().clone();
                latest.map(|it| rpc::notification("status", &*it))
            }
            answer = answers.recv() => {
                open -= 1;
                let (id, outcome) = answer?;
                id.map(|id| rpc::response(Some(&id), outcome))
            }
            message = socket.recv(), if open < MOST_OPEN_REQUESTS => match message?.ok()? {
                Message::Close(_) => return None,
                Message::Ping(_) | Message::Pong(_) => None,
                message => match Request::parse(message.to_text().unwrap_or_default()) {
                    Err(error) => Some(rpc::response(None, Err(error))),
                    Ok(request) => {
                        let job = methods::job_for(&request, shared.is_read_only);
                        let reply = Reply { id: request.id, to: to.clone() };
                        open += 1;
                        match job {
                            Ok(job) => shared.events.send(Event::Request(connection, job, reply)).ok()?,
                            Err(error) => reply.send(Err(error)),
                        }
                        None
                    }
                },
            },
        };
        if let Some(text) = text {
            timeout(SEND_TIME, socket.send(Message::text(text)))
                .await
                .ok()?
                .ok()?;
        }
    }
}

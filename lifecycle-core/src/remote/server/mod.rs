//! The thread that serves the page and its WebSocket. It never touches a world.

mod guard;
mod page;
mod socket;

use std::io;
use std::net::{Ipv4Addr, TcpListener};
use std::sync::atomic::AtomicU64;
use std::sync::{Arc, mpsc};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use axum::Router;
use axum::routing::get;
use hyper::server::conn::http1;
use hyper_util::rt::TokioIo;
use hyper_util::service::TowerToHyperService;
use tokio::sync::{Semaphore, oneshot, watch};

use super::status::Status;
pub(super) use socket::{ConnectionId, Event};

/// How many HTTP requests may be under way. Further connections are closed at once.
const MOST_REQUESTS: usize = 64;
/// How long a client may take for one HTTP request and its answer.
const REQUEST_TIME: Duration = Duration::from_secs(10);
const MOST_HEADER_BYTES: usize = 64 << 10;

/// The game thread's end of the server. Dropping it closes all connections.
pub(super) struct Server {
    /// With the token in its fragment, which a browser sends to no server.
    pub address: String,
    pub events: mpsc::Receiver<Event>,
    pub status: watch::Sender<Option<Arc<Status>>>,
    stop: Option<oneshot::Sender<()>>,
    thread: Option<JoinHandle<()>>,
}

/// What all connections share.
struct Shared {
    token: String,
    program: String,
    is_read_only: bool,
    events: mpsc::Sender<Event>,
    status: watch::Receiver<Option<Arc<Status>>>,
    /// The places for sockets that have yet to send the token, and for those that have. They are
    /// apart, so that strangers cannot crowd out a page that is connected.
    strangers: Arc<Semaphore>,
    clients: Arc<Semaphore>,
    connections_made: AtomicU64,
}

impl Server {
    pub fn start(port: u16, program: &str, is_read_only: bool) -> io::Result<Self> {
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, port))?;
        listener.set_nonblocking(true)?;
        let token = guard::new_token()?;
        let address = format!("http://{}/#token={token}", listener.local_addr()?);
        let (event_sender, events) = mpsc::channel();
        let (status, status_receiver) = watch::channel(None);
        let shared = Arc::new(Shared {
            token,
            program: program.to_owned(),
            is_read_only,
            events: event_sender,
            status: status_receiver,
            strangers: Arc::new(Semaphore::new(socket::MOST_STRANGERS)),
            clients: Arc::new(Semaphore::new(socket::MOST_CLIENTS)),
            connections_made: AtomicU64::new(0),
        });

        let runtime = tokio::runtime::Builder::new_current_thread()
            .enable_io()
            .enable_time()
            .build()?;
        let listener = runtime.block_on(async { tokio::net::TcpListener::from_std(listener) })?;
        runtime.spawn(serve(listener, shared));
        let (stop, stopped) = oneshot::channel();
        let thread = thread::Builder::new().name("lifecycle-ui".into());
        Ok(Self {
            address,
            events,
            status,
            stop: Some(stop),
            thread: Some(thread.spawn(move || _ = runtime.block_on(stopped))?),
        })
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        drop(self.stop.take());
        if let Some(thread) = self.thread.take() {
            _ = thread.join();
        }
    }
}

/// Accepts connections itself, as `axum::serve` bounds neither their number nor their time.
async fn serve(listener: tokio::net::TcpListener, shared: Arc<Shared>) {
    let router = Router::new()
        .route("/rpc", get(socket::upgrade))
        .merge(page::routes())
        .layer(axum::middleware::from_fn(guard::check))
        .with_state(shared);
    let places = Arc::new(Semaphore::new(MOST_REQUESTS));
    loop {
        let Ok((stream, _)) = listener.accept().await else {
            // The process may be out of file handles, which takes time to change.
            tokio::time::sleep(Duration::from_millis(100)).await;
            continue;
        };
        let Ok(place) = Arc::clone(&places).try_acquire_owned() else {
            continue;
        };
        _ = stream.set_nodelay(true);
        let connection = http1::Builder::new()
            .max_buf_size(MOST_HEADER_BYTES)
            .serve_connection(
                TokioIo::new(stream),
                TowerToHyperService::new(router.clone()),
            )
            .with_upgrades();
        tokio::spawn(async move {
            _ = tokio::time::timeout(REQUEST_TIME, connection).await;
            drop(place);
        });
    }
}

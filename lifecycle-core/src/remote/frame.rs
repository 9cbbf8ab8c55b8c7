//! The game thread's side: answers requests at the end of each frame.

use std::collections::BTreeMap;
use std::io::IsTerminal;
use std::time::{Duration, Instant};

use super::context::{Connection, Context, Inspector};
use super::methods::Histories;
use super::server::{ConnectionId, Event, Server};
use super::status::StatusSender;
use crate::engine::{BootError, EndFrame, Engine, InitComplete, print};

/// Once requests have taken this long, the others wait for the next frame.
const REQUEST_TIME: Duration = Duration::from_millis(8);

struct Remote {
    server: Server,
    connections: BTreeMap<ConnectionId, Connection>,
    inspector: Inspector,
    status: StatusSender,
    histories: Histories,
}

pub(super) fn start(engine: &mut Engine, port: u16, is_read_only: bool) -> Result<(), BootError> {
    let server = Server::start(port, engine.name(), is_read_only).map_err(|error| {
        BootError::new(format!(
            "the page cannot be served on port {port}: {error}; give `--ui` another port, or none for any free one"
        ))
    })?;
    engine.ui_address = Some(server.address.clone());
    engine.log_history.start();
    let mut remote = Remote {
        server,
        connections: BTreeMap::new(),
        inspector: Inspector::default(),
        status: StatusSender::default(),
        histories: Histories::new(engine),
    };
    engine.observe(|_: &InitComplete, engine| announce(engine));
    engine.observe(move |_: &EndFrame, engine| remote.end_frame(engine));
    Ok(())
}

/// Prints the address. If a person has started the editor on a desktop, it opens their browser too.
fn announce(engine: &Engine) {
    let address = engine.ui_address().unwrap_or_default();
    let what = if engine.as_editor().is_some() {
        "editor"
    } else {
        "inspector"
    };
    print(&format!("The {what} is at {address}\n"));
    let has_desktop = cfg!(any(windows, target_os = "macos"))
        || ["DISPLAY", "WAYLAND_DISPLAY"]
            .iter()
            .any(|it| std::env::var_os(it).is_some());
    if engine.as_editor().is_some()
        && has_desktop
        && std::io::stdout().is_terminal()
        && let Err(error) = open::that_detached(address)
    {
        tracing::warn!("no browser could be started, so open the address yourself: {error}");
    }
}

impl Remote {
    fn update_histories(&self, engine: &mut Engine) {
        if self.connections.is_empty() {
            return self.histories.stop(engine);
        }
        let followed = self.connections.values().flat_map(|it| &it.followed);
        self.histories.record(engine, &followed.collect::<Vec<_>>());
    }

    fn end_frame(&mut self, engine: &mut Engine) {
        let mut start = None;
        let mut replies = Vec::new();
        while start.is_none_or(|it: Instant| it.elapsed() < REQUEST_TIME)
            && let Ok(event) = self.server.events.try_recv()
        {
            start.get_or_insert_with(Instant::now);
            match event {
                Event::Opened(id) => {
                    self.connections.insert(id, Connection::default());
                    self.update_histories(engine);
                    self.status.send_soon();
                }
                Event::Closed(id) => {
                    self.connections.remove(&id);
                    self.update_histories(engine);
                }
                Event::Request(id, job, reply) => {
                    let mut cx = Context {
                        engine,
                        connection: self.connections.entry(id).or_default(),
                        inspector: &mut self.inspector,
                    };
                    replies.push((reply, cx.catching_panics(job.run)));
                    if job.may_change {
                        self.inspector.changes += 1;
                        self.status.send_soon();
                    }
                }
            }
        }
        if !self.connections.is_empty() {
            self.update_histories(engine);
        }
        self.inspector.profiler.end_frame(engine);
        if !self.connections.is_empty()
            && let Some(status) = self.status.next(engine, &mut self.inspector)
        {
            self.server.status.send_replace(Some(status));
        }
        // A client then knows what its change has led to by the time that it gets the answer.
        replies
            .into_iter()
            .for_each(|(reply, outcome)| reply.send(outcome));
    }
}

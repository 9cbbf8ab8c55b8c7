//! An engine that serves its page, and a client of it on the same thread.

use std::io::ErrorKind;
use std::net::TcpStream;
use std::time::{Duration, Instant};

use lifecycle_core::prelude::*;
use serde_json::{Value, json};
use tempfile::TempDir;
use tungstenite::{Message, WebSocket};

/// Only so that a test which hangs ends.
pub const PATIENCE: Duration = Duration::from_secs(60);

/// An engine with `--ui` and a project of its own.
pub struct Served {
    pub engine: Engine,
    pub project: TempDir,
    /// As in `127.0.0.1:1234`.
    pub host: String,
    pub token: String,
}

pub struct Client {
    pub socket: WebSocket<TcpStream>,
    /// The latest that has come.
    pub status: Value,
    requests: u64,
}

impl Served {
    /// `files` are paths in the content folder, each with its text.
    pub fn start(args: &[&str], files: &[(&str, &str)]) -> Self {
        let project = tempfile::tempdir().unwrap();
        for (path, text) in files {
            let path = project.path().join("content").join(path);
            std::fs::create_dir_all(path.parent().unwrap()).unwrap();
            std::fs::write(path, text).unwrap();
        }
        let args = ["--fixed-step", "--ui"].iter().chain(args).copied();
        let engine = Engine::builder("test")
            .project_dir(project.path())
            .args(args)
            .boot()
            .unwrap();
        let address = engine
            .ui_address()
            .unwrap()
            .strip_prefix("http://")
            .unwrap();
        let (host, token) = address.split_once("/#token=").unwrap();
        Self {
            host: host.to_owned(),
            token: token.to_owned(),
            engine,
            project,
        }
    }

    /// The editor with a level of these actors in `map.ron`, and a client that has sent the token.
    pub fn editor(actors: &str) -> (Self, Client) {
        Self::with_map(&["--editor"], actors)
    }

    /// The same for a game.
    pub fn game(actors: &str) -> (Self, Client) {
        Self::with_map(&[], actors)
    }

    pub fn with_map(args: &[&str], actors: &str) -> (Self, Client) {
        let map = format!("Level(format: 2, actors: [{actors}])");
        let mut served = Self::start(&[args, &["--map", "map"]].concat(), &[("map.ron", &map)]);
        let client = served.client();
        (served, client)
    }

    /// A socket that has sent nothing yet.
    pub fn stranger(&self) -> Client {
        let stream = TcpStream::connect(&self.host).unwrap();
        stream.set_nodelay(true).unwrap();
        let (socket, _) = tungstenite::client(format!("ws://{}/rpc", self.host), stream).unwrap();
        socket
            .get_ref()
            .set_read_timeout(Some(Duration::from_millis(2)))
            .unwrap();
        Client {
            socket,
            status: Value::Null,
            requests: 0,
        }
    }

    pub fn client(&mut self) -> Client {
        let mut client = self.stranger();
        let hello = json!({ "token": self.token });
        self.ok(&mut client, "hello", hello);
        client
    }

    /// Runs frames until the answer has come. The error is JSON-RPC's object.
    pub fn call(
        &mut self,
        client: &mut Client,
        method: &str,
        params: Value,
    ) -> Result<Value, Value> {
        client.requests += 1;
        let request =
            json!({ "jsonrpc": "2.0", "id": client.requests, "method": method, "params": params });
        client
            .socket
            .send(Message::text(request.to_string()))
            .unwrap();
        let mut answer = self.answer(client).expect("the socket has closed");
        assert_eq!(answer["id"], client.requests);
        match answer.get_mut("error") {
            Some(error) => Err(error.take()),
            None => Ok(answer["result"].take()),
        }
    }

    #[track_caller]
    pub fn ok(&mut self, client: &mut Client, method: &str, params: Value) -> Value {
        self.call(client, method, params).unwrap()
    }

    /// The next message that is no status. `None` if the server closes the socket first.
    pub fn answer(&mut self, client: &mut Client) -> Option<Value> {
        let start = Instant::now();
        loop {
            assert!(start.elapsed() < PATIENCE, "no answer has come");
            if let Some(answer) = self.poll(client)? {
                return Some(answer);
            }
        }
    }

    /// Runs frames until a status passes `test`.
    pub fn status(&mut self, client: &mut Client, test: impl Fn(&Value) -> bool) -> Value {
        let start = Instant::now();
        while client.status.is_null() || !test(&client.status) {
            assert!(
                start.elapsed() < PATIENCE,
                "the status stays {}",
                client.status
            );
            assert_eq!(self.poll(client), Some(None));
        }
        client.status.clone()
    }

    /// Takes one message or, if none has come, runs one frame.
    fn poll(&mut self, client: &mut Client) -> Option<Option<Value>> {
        match client.socket.read() {
            Ok(Message::Text(text)) => {
                let mut message: Value = serde_json::from_str(&text).unwrap();
                if message["method"] != "status" {
                    return Some(Some(message));
                }
                client.status = message["params"].take();
            }
            Err(tungstenite::Error::Io(error))
                if matches!(error.kind(), ErrorKind::WouldBlock | ErrorKind::TimedOut) =>
            {
                assert!(self.engine.tick());
            }
            Ok(_) | Err(_) => return None,
        }
        Some(None)
    }

    /// The id of the actor with this name.
    #[track_caller]
    pub fn id_of(&mut self, client: &mut Client, world: u64, name: &str) -> Value {
        let outline = self.ok(
            client,
            "outline",
            json!({ "world": world, "search": name, "offset": 0, "limit": 1000 }),
        );
        let row = outline["rows"]
            .as_array()
            .unwrap()
            .iter()
            .find(|it| it["name"] == name);
        row.expect("no actor has the name")["actor"]["id"].clone()
    }
}

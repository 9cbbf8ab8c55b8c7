//! The log. A logger belongs to a process, so the game that logs is this test program, run again.

use std::io::{BufRead, BufReader};
use std::net::TcpStream;
use std::process::{Command, Stdio};

use lifecycle_core::prelude::*;
use serde_json::{Value, json};
use tungstenite::{Message, WebSocket};

use crate::client::{PATIENCE, Served};

const AS_GAME: &str = "LIFECYCLE_TEST_AS_GAME";

#[console_command]
fn grumble(times: u32) {
    tracing::debug!("below the level");
    (0..times).for_each(|time| tracing::warn!(time, "out of tea"));
}

/// Returns the result, and the last status that came before it.
fn call(socket: &mut WebSocket<TcpStream>, method: &str, params: Value) -> (Value, Value) {
    let request = json!({ "jsonrpc": "2.0", "id": 1, "method": method, "params": params });
    socket.send(Message::text(request.to_string())).unwrap();
    let mut status = Value::Null;
    loop {
        let message = socket.read().unwrap();
        let mut message: Value = serde_json::from_str(message.to_text().unwrap()).unwrap();
        match message["method"] == "status" {
            true => status = message["params"].take(),
            false => return (message["result"].take(), status),
        }
    }
}

#[test]
fn the_page_gets_the_latest_entries_and_standard_error_gets_all() {
    if std::env::var_os(AS_GAME).is_some() {
        // The frame limit ends a game whose test has failed.
        let args = ["--ui", "--max-fps", "100", "--frames", "6000"];
        Engine::builder("test")
            .args(args)
            .console_input(false)
            .run();
        return;
    }
    let project = tempfile::tempdir().unwrap();
    let errors = project.path().join("errors");
    let mut game = Command::new(std::env::current_exe().unwrap())
        .args(["log::the_page_gets_the_latest_entries", "--nocapture"])
        .env(AS_GAME, "1")
        .current_dir(project.path())
        .stdout(Stdio::piped())
        .stderr(std::fs::File::create(&errors).unwrap())
        .spawn()
        .unwrap();
    let mut output = BufReader::new(game.stdout.take().unwrap()).lines();
    let address = output.find_map(|line| Some(line.ok()?.split_once("http://")?.1.to_owned()));
    let (host, token) = address.as_ref().unwrap().split_once("/#token=").unwrap();
    let stream = TcpStream::connect(host).unwrap();
    stream.set_read_timeout(Some(PATIENCE)).unwrap();
    let (mut socket, _) = tungstenite::client(format!("ws://{host}/rpc"), stream).unwrap();
    call(&mut socket, "hello", json!({ "token": token }));

    call(
        &mut socket,
        "exec",
        json!({ "world": 0, "line": "grumble 2500" }),
    );
    let (_, status) = call(&mut socket, "exec", json!({ "world": 0, "line": "" }));
    let (oldest, _) = call(&mut socket, "log", json!({ "from": 0 }));
    let first = oldest[0]["number"].as_u64().unwrap();
    let (newest, _) = call(&mut socket, "log", json!({ "from": first + 1000 }));
    game.kill().unwrap();
    game.wait().unwrap();

    // A busy machine may add a warning of a hitch.
    let kept = [oldest, newest]
        .map(|it| it.as_array().unwrap().clone())
        .concat();
    assert_eq!(kept.len(), 2000);
    let last = kept
        .iter()
        .find(|it| it["text"] == "out of tea time=2499")
        .unwrap();
    assert_eq!(last["level"], "warn");
    assert!(
        status["logEnd"].as_u64() > last["number"].as_u64(),
        "{status}"
    );
    assert!(kept.iter().all(|it| it["level"] != "debug"));
    assert_eq!(
        std::fs::read_to_string(errors)
            .unwrap()
            .matches("out of tea")
            .count(),
        2500
    );
}

#[test]
fn a_program_that_does_its_own_logging_says_so() {
    let (mut served, mut client) = Served::game("");
    served.engine.exec("grumble 3").unwrap();
    assert_eq!(served.status(&mut client, |_| true)["logEnd"], 1);
    let text = "the log is not shown here, as the program does its own logging; to see it, start the engine with `run` and set no `tracing` subscriber";
    assert_eq!(
        served.ok(&mut client, "log", json!({ "from": 0 })),
        json!([{ "number": 0, "level": "info", "text": text }])
    );
    assert_eq!(
        served.ok(&mut client, "log", json!({ "from": 1 })),
        json!([])
    );
}

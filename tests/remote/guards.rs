//! Bad input neither changes nor stops the game.

use std::io::{Read, Write};
use std::net::TcpStream;
use std::time::Instant;

use lifecycle_core::prelude::*;
use serde_json::{Value, json};
use tungstenite::Message;

use crate::client::{Client, PATIENCE, Served};

/// The whole answer to a request with these header lines. The game runs no frame meanwhile.
fn get(served: &Served, path: &str, headers: &str) -> String {
    let mut stream = TcpStream::connect(&served.host).unwrap();
    write!(stream, "GET {path} HTTP/1.1\r\n{headers}\r\n").unwrap();
    let mut answer = Vec::new();
    _ = stream.read_to_end(&mut answer);
    String::from_utf8_lossy(&answer).into_owned()
}

fn code_of(answer: &str) -> &str {
    answer.split(' ').nth(1).unwrap_or_default()
}

fn assert_answers(served: &mut Served, client: &mut Client) {
    let outline = served.ok(
        client,
        "outline",
        json!({ "world": 0, "offset": 0, "limit": 1 }),
    );
    assert_eq!(outline["total"], 1);
}

#[test]
fn without_the_flag_there_is_no_server() {
    assert_eq!(Engine::builder("test").boot().unwrap().ui_address(), None);
}

#[test]
fn a_port_that_is_taken_fails_the_boot() {
    let served = Served::start(&[], &[]);
    let port = served.host.strip_prefix("127.0.0.1:").unwrap();
    let error = Engine::builder("test")
        .args(["--ui", port])
        .boot()
        .unwrap_err();
    assert!(
        error.to_string().contains("give `--ui` another port"),
        "{error}"
    );
}

#[test]
fn each_run_has_its_own_token_and_ends_its_server() {
    let [first, second] = [(); 2].map(|()| Served::start(&[], &[]));
    assert!(first.token.len() == 32 && first.token != second.token);
    let mut client = first.stranger();
    drop(first);
    assert_eq!({ second }.answer(&mut client), None);
}

#[test]
fn the_page_comes_with_a_strict_policy_and_without_the_token() {
    let served = Served::start(&[], &[]);
    for path in ["/", "/page.js", "/page.css"] {
        let answer = get(&served, path, &format!("Host: {}\r\n", served.host));
        let headers = answer.split("\r\n\r\n").next().unwrap();
        assert_eq!(code_of(headers), "200");
        assert!(
            headers.contains("content-security-policy: default-src 'none'; script-src 'self';"),
            "{headers}"
        );
        assert!(!headers.contains("access-control") && !headers.contains("set-cookie"));
        assert!(!answer.contains(&served.token));
    }
    for path in ["/../Cargo.toml", "/content/map.ron", "/%2e%2e/page.js"] {
        assert_eq!(code_of(&get(&served, path, "Host: localhost\r\n")), "404");
    }
}

#[test]
fn a_foreign_host_or_origin_is_refused() {
    let served = Served::start(&[], &[]);
    let upgrade = "Connection: Upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n";
    for headers in [
        "",
        "Host: example.com\r\n",
        "Host: localhost.example.com\r\n",
        "Host: 127.0.0.1.example.com:80\r\n",
        "Host: example.com@localhost\r\n",
        "Host: localhost\r\nHost: example.com\r\n",
        "Host: localhost:1\r\nOrigin: http://example.com\r\n",
        "Host: localhost:1\r\nOrigin: http://localhost:2\r\n",
        "Host: localhost:1\r\nOrigin: null\r\n",
    ] {
        assert_eq!(code_of(&get(&served, "/", headers)), "403", "{headers}");
        assert_eq!(
            code_of(&get(&served, "/rpc", &format!("{headers}{upgrade}"))),
            "403",
            "{headers}"
        );
    }
    for host in ["localhost:1", "LOCALHOST", "[::1]:2", "127.0.0.1:3"] {
        assert_eq!(
            code_of(&get(
                &served,
                "/",
                &format!("Host: {host}\r\nOrigin: http://{host}\r\n")
            )),
            "200"
        );
    }
}

#[test]
fn nothing_is_answered_before_the_right_token() {
    let mut served = Served::start(&[], &[]);
    let almost = served.token[1..].to_owned();
    for (method, params) in [
        ("hello", json!({ "token": almost })),
        ("hello", json!({ "token": "" })),
        ("hello", json!({})),
        (
            "outline",
            json!({ "token": served.token, "world": 0, "offset": 0, "limit": 1 }),
        ),
    ] {
        let mut client = served.stranger();
        let error = served.call(&mut client, method, params).unwrap_err();
        assert!(
            error["message"]
                .as_str()
                .unwrap()
                .starts_with("the first request must be `hello`")
        );
        assert_eq!(
            (served.answer(&mut client), client.status),
            (None, Value::Null)
        );
    }
}

#[test]
fn a_malformed_message_gets_its_error_and_the_socket_stays() {
    let (mut served, mut client) = Served::game("");
    let request = |rest: &str| Message::text(format!(r#"{{"jsonrpc":"2.0","id":"a",{rest}}}"#));
    for (message, code) in [
        (Message::text("{"), -32700),
        (Message::text("[".repeat(100_000)), -32600),
        (Message::binary(vec![0xFF; 4]), -32700),
        (
            Message::text(r#"{"jsonrpc":"1.0","id":1,"method":"scene"}"#),
            -32600,
        ),
        (request(r#""method":"fly""#), -32601),
        (request(r#""method":"scene","params":{"world":-1}"#), -32602),
        (request(r#""method":"scene","params":{"world":9}"#), 1),
    ] {
        client.socket.send(message).unwrap();
        assert_eq!(served.answer(&mut client).unwrap()["error"]["code"], code);
    }
    assert_answers(&mut served, &mut client);
}

#[test]
fn an_oversized_message_closes_only_its_socket() {
    let (mut served, mut client) = Served::game("");
    let mut greedy = served.client();
    _ = greedy.socket.send(Message::text(" ".repeat(9 << 20)));
    assert_eq!(served.answer(&mut greedy), None);
    assert_answers(&mut served, &mut client);
}

#[test]
fn clients_that_stall_or_vanish_hold_nobody_up() {
    let (mut served, mut client) = Served::game("");
    let mut silent = served.stranger();
    let mut half = TcpStream::connect(&served.host).unwrap();
    half.write_all(b"GET / HT").unwrap();
    let [mut deaf, mut vanishing] = [(); 2].map(|()| served.client());
    let request = r#"{"jsonrpc":"2.0","id":1,"method":"scene","params":{"world":0}}"#;
    for _ in 0..200 {
        deaf.socket.send(Message::text(request)).unwrap();
        vanishing.socket.send(Message::text(request)).unwrap();
    }
    drop(vanishing);
    assert_answers(&mut served, &mut client);
    assert_eq!(served.answer(&mut silent), None);
    assert_answers(&mut served, &mut client);
}

#[test]
fn one_client_too_many_is_told_so_until_another_leaves() {
    let (mut served, first) = Served::game("");
    let _others = [(); 15].map(|()| served.client());
    let hello = |served: &mut Served| {
        served.call(
            &mut served.stranger(),
            "hello",
            json!({ "token": served.token }),
        )
    };
    assert_eq!(
        hello(&mut served).unwrap_err()["message"],
        "16 clients are connected already; close one"
    );
    drop(first);
    let start = Instant::now();
    while hello(&mut served).is_err() {
        assert!(start.elapsed() < PATIENCE);
    }
}

#[test]
fn the_editor_goes_on_telling_its_status() {
    let (mut served, mut client) = Served::editor("");
    let first = served.status(&mut client, |_| true);
    client.status = Value::Null;
    assert_eq!(
        served.status(&mut client, |_| true)["worlds"],
        first["worlds"]
    );
    served
        .engine
        .exec("spawn StreamingVolume level=a tag=b")
        .unwrap();
    let next = served.status(&mut client, |it| it["worlds"][0]["actors"] == 1);
    assert_ne!(
        next["worlds"][0]["revision"],
        first["worlds"][0]["revision"]
    );
}

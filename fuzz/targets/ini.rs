//! The input is a config file or, if it starts with `--ini=`, that flag.
//!
//! The engine writes no ini files, so the way back is to write each value as a person would.

#![no_main]

use std::fmt::Write;

use lifecycle_core::prelude::*;
use lifecycle_fuzz::classes::Shape;
use lifecycle_fuzz::project::Project;
use lifecycle_fuzz::round_trip::properties;

const MAP: &str = r#"Level(format: 1, actors: [(name: "cart", class: "Cart")])"#;

fn boot(ini: &[u8], flags: &[&str]) -> Result<Engine, BootError> {
    let project = Project::default();
    project.write("config/DefaultGame.ini", ini);
    project.boot("--server", MAP, flags)
}

/// The properties that are not one text with an escape in it, which an ini file does not have.
fn settings(engine: &Engine) -> Vec<(String, String)> {
    let mut all = properties(engine.world(), engine.world().find("cart").unwrap());
    all.retain(|(_, text)| !(text.starts_with(['"', '\'']) && text.contains('\\')));
    all
}

/// The keys of `[Any]` whose value is text of one line.
fn texts(engine: &Engine) -> Vec<String> {
    let config = engine.config();
    let text = |key| {
        _ = config
            .get::<Vec<Shape>>("Any", key)
            .map_err(|it| it.to_string());
        _ = config
            .get::<Option<i64>>("Any", key)
            .map_err(|it| it.to_string());
        config.get::<String>("Any", key).ok()?
    };
    let texts = config.keys("Any").into_iter().filter_map(text);
    texts.filter(|it| !it.contains(['\n', '\r'])).collect()
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let booted = match str::from_utf8(bytes) {
        Ok(flag) if flag.starts_with("--ini=") => boot(b"", &[flag]),
        _ => boot(bytes, &[]),
    };
    let read = match booted {
        Ok(engine) => (settings(&engine), texts(&engine)),
        Err(error) => return assert!(!error.to_string().is_empty()),
    };
    let mut ini = String::from("[Cart]\n");
    for (path, text) in &read.0 {
        writeln!(ini, "{path}={text}").unwrap();
    }
    ini.push_str("[Any]\n");
    for (key, text) in read.1.iter().enumerate() {
        writeln!(ini, "{key}=\"{}\"", text.replace('"', "\\\"")).unwrap();
    }
    let again = boot(ini.as_bytes(), &[]).unwrap_or_else(|error| panic!("{error}\nin\n{ini}"));
    let mut kept = settings(&again);
    kept.retain(|(path, _)| read.0.iter().any(|it| it.0 == *path));
    assert_eq!((kept, texts(&again)), read, "in\n{ini}");
});

//! Each line of the input is a console line: for the editor if the first is `#editor`, and
//! otherwise for a server.

#![no_main]

use std::sync::LazyLock;

use lifecycle_core::ConsoleCommand;
use lifecycle_core::prelude::*;
use lifecycle_fuzz::classes::{LIST, NUMBER, SHAPE, SWITCH, TEXT};
use lifecycle_fuzz::project::{MAP, Project};
use lifecycle_fuzz::round_trip::{self, data, properties};

/// The commands that take a path, by which an input could leave the temporary project.
static FILE_COMMANDS: LazyLock<Vec<String>> = LazyLock::new(|| {
    let names: Vec<_> = ConsoleCommand::linked()
        .into_iter()
        .filter(|it| {
            it.parameters()
                .iter()
                .any(|it| it.type_name().contains("Path"))
        })
        .map(|it| it.name().to_lowercase())
        .collect();
    assert!(
        ["open", "save"]
            .iter()
            .all(|it| names.iter().any(|name| name == it))
    );
    names
});

/// Looks at the whole line, so that it holds however the console finds the command's name.
fn may_name_a_file(line: &str) -> bool {
    let line = line.to_lowercase();
    FILE_COMMANDS.iter().any(|name| line.contains(name))
}

fn variables(it: &Engine) -> String {
    let texts = (it.cvar(&TEXT), it.cvar(&LIST));
    format!(
        "{:?}",
        (it.cvar(&NUMBER), it.cvar(&SWITCH), it.cvar(&SHAPE), texts)
    )
}

/// What the console shows can be typed back in.
fn retype(engine: &mut Engine) {
    let before = variables(engine);
    for name in ["v.number", "v.switch", "v.text", "v.list", "v.shape"] {
        let shown = engine.exec(name).unwrap();
        engine.exec(shown.rsplit_once(" (").unwrap().0).unwrap();
    }
    assert_eq!(variables(engine), before);

    let Some(cart) = engine.world().find("cart") else {
        return;
    };
    let before = data(engine.world(), cart);
    for (path, text) in properties(engine.world(), cart) {
        engine.exec(&format!("set cart {path} {text}")).unwrap();
    }
    assert_eq!(data(engine.world(), cart), before);
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    let in_editor = text.starts_with("#editor\n");
    let project = Project::default();
    let mode = if in_editor { "--editor" } else { "--server" };
    let mut engine = project.boot(mode, MAP, &[]).unwrap();
    for line in text.split('\n').filter(|it| !may_name_a_file(it)).take(16) {
        if let Err(error) = engine.exec(line) {
            assert!(!error.to_string().is_empty());
        }
        if line.is_empty() && !engine.tick() {
            return;
        }
    }
    if in_editor {
        _ = engine.exec("stop");
    }
    retype(&mut engine);
    round_trip::level(engine.world());
});

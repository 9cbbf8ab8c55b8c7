//! `--ui` and `--ui-read-only`.

use crate::engine::{BootError, Engine, Extension, option};

const UI: &str = "engine.ui";
const READ_ONLY: &str = "engine.ui-read-only";

inventory::submit! { Extension { flag: ui_flag, start } }
inventory::submit! { Extension { flag: read_only_flag, start: |_| Ok(()) } }

fn ui_flag() -> clap::Arg {
    let help = "Serve a page that inspects the game or, with --editor, edits levels [default: any free port]";
    option(UI, "PORT", help)
        .num_args(0..=1)
        .default_missing_value("0")
        .value_parser(clap::value_parser!(u16))
}

fn read_only_flag() -> clap::Arg {
    option(
        READ_ONLY,
        "",
        "As --ui, but refuse every change from the page",
    )
}

fn start(engine: &mut Engine) -> Result<(), BootError> {
    let is_read_only = engine.matches().get_flag(READ_ONLY);
    let port = engine.matches().get_one::<u16>(UI).copied();
    match port.or(is_read_only.then_some(0)) {
        None => Ok(()),
        #[cfg(feature = "ui")]
        Some(port) => super::frame::start(engine, port, is_read_only),
        #[cfg(not(feature = "ui"))]
        Some(_) => Err(BootError::new(
            "this program was built without the page; add `features = [\"ui\"]` to its dependency on lifecycle-core",
        )),
    }
}

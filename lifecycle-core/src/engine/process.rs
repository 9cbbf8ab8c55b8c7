//! What an engine does to the process that it owns. An embedded one does none of it.

use std::io::{IsTerminal, Write};
use std::process::ExitCode;

use tracing::level_filters::LevelFilter;

use super::boot::arguments;
use super::exit::ExitRequest;
use super::{BootError, Engine, ExitError};

/// What shells report for a process that Ctrl-C has killed.
const INTERRUPTED: i32 = 130;

/// Writes to standard output. Unlike `print!`, it does not panic if the reader has gone.
pub(crate) fn print(text: &str) {
    let mut output = std::io::stdout().lock();
    _ = output
        .write_all(text.as_bytes())
        .and_then(|()| output.flush());
}

/// Does nothing if the host has set a subscriber of its own.
pub(super) fn install_logger(engine: &Engine) {
    let log = engine.log.clone();
    let level = engine
        .matches
        .get_one::<String>(arguments::LOG)
        .and_then(|level| level.parse().ok());
    let logger = tracing_subscriber::fmt()
        .with_writer(move || log.clone())
        .with_max_level(level.unwrap_or(LevelFilter::INFO))
        .with_timer(tracing_subscriber::fmt::time::uptime())
        .with_target(false)
        .with_ansi(std::io::stderr().is_terminal())
        .finish();
    #[cfg(feature = "ui")]
    let logger = tracing_subscriber::layer::SubscriberExt::with(logger, engine.log_history.clone());
    if tracing::subscriber::set_global_default(logger).is_ok() {
        #[cfg(feature = "ui")]
        engine.log_history.note_installed();
    }
}

/// The first signal asks for an exit in order. The second is for a frame that never ends.
pub(super) fn install_signal_handler(request: ExitRequest) {
    let mut asked = false;
    let installed = ctrlc::set_handler(move || {
        if std::mem::replace(&mut asked, true) {
            std::process::exit(INTERRUPTED);
        }
        request.set(0);
    });
    if let Err(error) = installed {
        tracing::warn!("Ctrl-C will not end the engine in order: {error}");
    }
}

/// Says why the program failed, once the exit has given the terminal back.
pub(super) fn report(booted: Result<(), BootError>, ended: Result<(), ExitError>) -> ExitCode {
    let complain =
        |error: &dyn std::error::Error| _ = writeln!(std::io::stderr(), "error: {error}");
    ExitCode::from(match (booted, ended) {
        (Err(BootError::CommandLine(error)), _) => {
            _ = error.print();
            error.exit_code().try_into().unwrap_or(2)
        }
        (Err(error), _) => {
            complain(&error);
            1
        }
        (_, Err(ExitError::Code(code))) => code,
        (_, Err(error)) => {
            complain(&error);
            error.code()
        }
        (Ok(()), Ok(())) => 0,
    })
}

//! Where the engine's logger writes.

use std::io::{self, Write};
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::Engine;

/// Standard error, unless the log is captured. The logger writes each entry in one call.
#[derive(Clone, Default)]
pub(super) struct Log(Arc<Mutex<Option<Sender<String>>>>);

impl Log {
    fn capture(&self) -> MutexGuard<'_, Option<Sender<String>>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Write for Log {
    fn write(&mut self, entry: &[u8]) -> io::Result<usize> {
        let captured =
            (self.capture().as_ref()).is_some_and(|to| to.send(without_colours(entry)).is_ok());
        if !captured {
            io::stderr().write_all(entry)?;
        }
        Ok(entry.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        io::stderr().flush()
    }
}

/// An entry without the logger's colours, each of which runs from an escape to an `m`.
fn without_colours(entry: &[u8]) -> String {
    let entry = String::from_utf8_lossy(entry);
    let mut pieces = entry.split('\x1b');
    let first = pieces.next();
    let rest = pieces.map(|piece| piece.split_once('m').map_or(piece, |(_, text)| text));
    let text: String = first.into_iter().chain(rest).collect();
    text.trim().to_owned()
}

impl Engine {
    /// Takes the log off standard error, for a program that fills the terminal or shows the log
    /// itself. Each entry, from any thread, goes to the receiver as plain text, until that is
    /// dropped or this is called again.
    ///
    /// This is the logger that [`run`](super::EngineBuilder::run) installs. With a `tracing`
    /// subscriber of the host's own, and in an embedded engine, nothing arrives.
    #[doc(alias = "FOutputDevice")]
    #[must_use = "the log returns to standard error when the receiver is dropped"]
    pub fn capture_log(&mut self) -> Receiver<String> {
        let (sender, receiver) = mpsc::channel();
        *self.log.capture() = Some(sender);
        receiver
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_captured_entry_has_no_colours() {
        let entry = b"\x1b[2m  0.5s\x1b[0m \x1b[33m WARN\x1b[0m no more ammo\n";
        assert_eq!(super::without_colours(entry), "0.5s  WARN no more ammo");
    }
}

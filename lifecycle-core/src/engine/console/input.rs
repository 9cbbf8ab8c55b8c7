//! Standard input, read on a thread so that no frame waits for it.

use std::io::{self, BufRead, Read};
use std::sync::mpsc::{Receiver, TryRecvError, sync_channel};
use std::thread;

use super::ConsoleError;

const MAX_LINE_BYTES: u64 = 1 << 20;
/// The reading thread blocks once this many lines are queued, so endless input takes bounded
/// memory.
pub(super) const MAX_WAITING: usize = 256;

type InputLine = Result<String, ConsoleError>;

#[derive(Default)]
pub(super) enum Input {
    #[default]
    Unused,
    Open(Receiver<InputLine>),
    Ended,
}

impl Input {
    /// The thread is never joined: a read from a terminal cannot be interrupted portably.
    pub fn stdin() -> io::Result<Self> {
        let (sender, receiver) = sync_channel(MAX_WAITING);
        thread::Builder::new()
            .name("console input".to_owned())
            .spawn(move || {
                while let Some(line) = read_line(&mut io::stdin().lock()) {
                    if sender.send(line).is_err() {
                        break;
                    }
                }
            })?;
        Ok(Self::Open(receiver))
    }

    pub fn next(&mut self) -> Option<InputLine> {
        let Self::Open(receiver) = self else {
            return None;
        };
        let line = receiver.try_recv();
        if line == Err(TryRecvError::Disconnected) {
            *self = Self::Ended;
        }
        line.ok()
    }
}

fn read_line(input: &mut impl BufRead) -> Option<InputLine> {
    let mut bytes = Vec::new();
    let refuse = |why: &str| {
        Some(Err(ConsoleError::Failed {
            message: why.to_owned(),
        }))
    };
    match input.take(MAX_LINE_BYTES).read_until(b'\n', &mut bytes) {
        Ok(0) => None,
        Ok(size) if size as u64 == MAX_LINE_BYTES && !bytes.ends_with(b"\n") => {
            input.skip_until(b'\n').ok()?;
            refuse("a line of input is longer than the limit of 1 MiB")
        }
        Ok(_) => match String::from_utf8(bytes) {
            Ok(line) if !line.contains('\0') => Some(Ok(line)),
            _ => refuse("a line of input is not UTF-8 text; save the script as UTF-8"),
        },
        Err(error) => {
            tracing::warn!("the console stops reading standard input: {error}");
            None
        }
    }
}

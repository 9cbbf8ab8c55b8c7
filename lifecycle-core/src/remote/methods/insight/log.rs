//! `log`: what the program has logged.

use serde::{Deserialize, Serialize};
use tracing::Level;

use crate::remote::context::Context;
use crate::remote::rpc::RpcError;

const MAX_ENTRIES: usize = 1_000;

#[derive(Deserialize)]
pub(in crate::remote) struct LogQuery {
    from: u64,
}

#[derive(Serialize)]
pub(in crate::remote) struct LogEntry {
    number: u64,
    level: &'static str,
    text: String,
}

pub(in crate::remote) fn log(
    cx: &mut Context<'_>,
    query: LogQuery,
) -> Result<Vec<LogEntry>, RpcError> {
    let entries = cx.engine.log_history.entries_from(query.from, MAX_ENTRIES);
    let entries = entries.into_iter().map(|(number, level, text)| LogEntry {
        number,
        level: match level {
            Level::ERROR => "error",
            Level::WARN => "warn",
            Level::INFO => "info",
            _ => "debug",
        },
        text,
    });
    Ok(entries.collect())
}

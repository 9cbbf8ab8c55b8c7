//! JSON-RPC 2.0: requests, results and errors as text.

use std::fmt::Display;

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use crate::editor::EditorError;

/// A request, whose parameters are read once its method is known.
#[derive(Deserialize)]
pub(super) struct Request<'a> {
    jsonrpc: String,
    /// Without one it is a notification, and gets no answer.
    pub id: Option<Box<RawValue>>,
    pub method: String,
    #[serde(borrow)]
    params: Option<&'a RawValue>,
}

/// A method's result. It becomes JSON on the server's thread, so that the game does not wait for that.
pub(super) type Output = Box<dyn FnOnce() -> serde_json::Result<Box<RawValue>> + Send>;

/// Why a request has failed.
#[derive(Debug, Serialize)]
pub(super) struct RpcError {
    code: i32,
    pub message: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    data: Option<ErrorData>,
}

#[derive(Debug, Serialize)]
struct ErrorData {
    kind: ErrorKind,
    #[serde(skip_serializing_if = "Option::is_none")]
    edit: Option<usize>,
}

/// What a client can branch on.
#[derive(Clone, Copy, Debug, Serialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum ErrorKind {
    Unsaved,
    ChangedOnDisk,
    Overwrite,
    ReadOnly,
    Gone,
    Refused,
}

impl<'a> Request<'a> {
    pub fn parse(text: &'a str) -> Result<Self, RpcError> {
        match serde_json::from_str::<Self>(text) {
            Ok(request) if request.jsonrpc == "2.0" => Ok(request),
            Ok(_) => Err(RpcError::of_protocol(-32600, "`jsonrpc` must be \"2.0\"")),
            Err(error) if error.is_data() => Err(RpcError::of_protocol(
                -32600,
                format_args!("this is not one request: {error}"),
            )),
            Err(error) => Err(RpcError::of_protocol(
                -32700,
                format_args!("this is not JSON: {error}"),
            )),
        }
    }

    pub fn params<P: Deserialize<'a>>(&self) -> Result<P, RpcError> {
        serde_json::from_str(self.params.map_or("{}", RawValue::get)).map_err(|error| {
            RpcError::of_protocol(
                -32602,
                format_args!("the parameters of `{}` are wrong: {error}", self.method),
            )
        })
    }
}

impl RpcError {
    pub fn new(kind: ErrorKind, message: impl Display) -> Self {
        Self {
            data: Some(ErrorData { kind, edit: None }),
            ..Self::of_protocol(1, message)
        }
    }

    /// The request is well formed, but cannot be carried out.
    pub fn refused(message: impl Display) -> Self {
        Self::new(ErrorKind::Refused, message)
    }

    /// What it is about is no longer there.
    pub fn gone(message: impl Display) -> Self {
        Self::new(ErrorKind::Gone, message)
    }

    pub fn unknown_method(name: &str) -> Self {
        Self::of_protocol(-32601, format_args!("there is no method `{name}`"))
    }

    fn of_protocol(code: i32, message: impl Display) -> Self {
        Self {
            code,
            message: message.to_string(),
            data: None,
        }
    }

    /// Notes which of a request's edits has failed.
    pub fn in_edit(mut self, position: usize) -> Self {
        if let Some(data) = &mut self.data {
            data.edit = Some(position);
        }
        self
    }
}

impl From<EditorError> for RpcError {
    fn from(error: EditorError) -> Self {
        let kind = match error {
            EditorError::UnsavedChanges => ErrorKind::Unsaved,
            EditorError::ChangedOnDisk(_) => ErrorKind::ChangedOnDisk,
            EditorError::FileExists(_) | EditorError::Incomplete(_) => ErrorKind::Overwrite,
            _ => ErrorKind::Refused,
        };
        Self::new(kind, error)
    }
}

pub(super) fn output(result: impl Serialize + Send + 'static) -> Output {
    Box::new(move || serde_json::value::to_raw_value(&result))
}

/// The answer to the request with this id, or to one whose id could not be read.
pub(super) fn response(id: Option<&RawValue>, outcome: Result<Output, RpcError>) -> String {
    let id = id.map_or("null", RawValue::get);
    let result =
        outcome.and_then(|output| output().map_err(|error| RpcError::of_protocol(-32603, error)));
    match result {
        Ok(result) => format!(r#"{{"jsonrpc":"2.0","id":{id},"result":{result}}}"#),
        Err(error) => format!(
            r#"{{"jsonrpc":"2.0","id":{id},"error":{}}}"#,
            serde_json::json!(error)
        ),
    }
}

pub(super) fn notification(method: &str, params: &impl Serialize) -> String {
    serde_json::json!({ "jsonrpc": "2.0", "method": method, "params": params }).to_string()
}

//! Keeps other web pages and other users of the machine out.

use std::io;

use axum::extract::Request;
use axum::http::uri::Authority;
use axum::http::{HeaderMap, HeaderName, HeaderValue, StatusCode, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};

const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; \
    connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

pub(super) fn new_token() -> io::Result<String> {
    let mut bytes = [0; 16];
    getrandom::fill(&mut bytes).map_err(|error| io::Error::other(error.to_string()))?;
    Ok(format!("{:032x}", u128::from_le_bytes(bytes)))
}

pub(super) fn is_token(given: &str, token: &str) -> bool {
    constant_time_eq::constant_time_eq(given.as_bytes(), token.as_bytes())
}

/// Refuses a request that another site has caused, and gives every answer its protective headers.
pub(super) async fn check(request: Request, next: Next) -> Response {
    let mut response = match refusal(request.headers()) {
        Some(reason) => (StatusCode::FORBIDDEN, reason).into_response(),
        None => next.run(request).await,
    };
    let is_upgrade = response.status() == StatusCode::SWITCHING_PROTOCOLS;
    let headers = response.headers_mut();
    for (name, value) in [
        (header::CONTENT_SECURITY_POLICY, POLICY),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::REFERRER_POLICY, "no-referrer"),
        (header::CACHE_CONTROL, "no-store"),
    ] {
        headers.insert(name, HeaderValue::from_static(value));
    }
    if !is_upgrade {
        // An idle connection would hold one of the few places.
        headers.insert(header::CONNECTION, HeaderValue::from_static("close"));
    }
    response
}

/// The port is not checked, so that the page works through a forwarded one.
fn refusal(headers: &HeaderMap) -> Option<&'static str> {
    let all = |name: HeaderName| {
        headers
            .get_all(name)
            .into_iter()
            .map(|it| it.to_str().unwrap_or_default())
    };
    let hosts = Vec::from_iter(all(header::HOST));
    let is_loopback = |host: &str| {
        let name = host
            .parse::<Authority>()
            .map(|it| it.host().to_ascii_lowercase());
        !host.contains('@') && matches!(name.as_deref(), Ok("127.0.0.1" | "localhost" | "[::1]"))
    };
    match hosts[..] {
        [host] if is_loopback(host) => {
            let is_own = |origin: &str| origin.eq_ignore_ascii_case(&format!("http://{host}"));
            (!all(header::ORIGIN).all(is_own)).then_some("Another site may not use this server. Open the address that the program has printed.")
        }
        _ => Some(
            "This server answers only as 127.0.0.1 or localhost. Open the address that the program has printed.",
        ),
    }
}

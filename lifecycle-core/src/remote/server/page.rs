//! The files of the page, which are built in `ui/` and embedded.

use std::borrow::Cow;
use std::path::Path;

use axum::Router;
use axum::http::header;
use axum::routing::get;

/// In a debug build, a folder to serve the files from, so that work on the page needs no rebuild.
const FOLDER_VARIABLE: &str = "LIFECYCLE_UI_DIR";

macro_rules! embedded {
    ($route:literal, $name:literal, $kind:literal) => {
        (
            $route,
            $name,
            concat!($kind, "; charset=utf-8"),
            include_bytes!(concat!("../../../ui/dist/", $name)),
        )
    };
}

/// Each with its route, its name, its type and its bytes.
const FILES: [(&str, &str, &str, &[u8]); 3] = [
    embedded!("/", "index.html", "text/html"),
    embedded!("/page.js", "page.js", "text/javascript"),
    embedded!("/page.css", "page.css", "text/css"),
];

pub(super) fn routes<S: Clone + Send + Sync + 'static>() -> Router<S> {
    FILES
        .into_iter()
        .fold(Router::new(), |router, (route, name, kind, embedded)| {
            let file = async move || {
                (
                    [(header::CONTENT_TYPE, kind)],
                    from_folder(name).map_or(Cow::Borrowed(embedded), Cow::Owned),
                )
            };
            router.route(route, get(file))
        })
}

fn from_folder(name: &str) -> Option<Vec<u8>> {
    let folder = std::env::var_os(FOLDER_VARIABLE).filter(|_| cfg!(debug_assertions))?;
    std::fs::read(Path::new(&folder).join(name)).ok()
}

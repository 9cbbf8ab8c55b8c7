//! `content`: the project's level files, and the archetypes and objects of the map.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use serde::{Deserialize, Serialize, Serializer};

use super::classes::required_of;
use crate::engine::WorldKey;
use crate::level::{LevelFile, with_level_extension};
use crate::reflect::ClassKind;
use crate::reflect::value::Node;
use crate::remote::context::Context;
use crate::remote::forms::PropertyInfo;
use crate::remote::ids::WorldView;
use crate::remote::rpc::RpcError;
use crate::remote::status::{Stamp, path_in};

#[derive(Deserialize)]
pub(super) struct Params {}

#[derive(Serialize)]
pub(super) struct Content {
    files: FilesIn,
    archetypes: Vec<ArchetypeInfo>,
    objects: Vec<ObjectInfo>,
}

#[derive(Serialize)]
struct ArchetypeInfo {
    name: String,
    class: &'static str,
    kind: ArchetypeKind,
    required: Vec<PropertyInfo>,
}

#[derive(Serialize)]
#[serde(rename_all = "snake_case")]
enum ArchetypeKind {
    Actor,
    Object,
}

#[derive(Serialize)]
struct ObjectInfo {
    name: String,
    class: &'static str,
}

#[derive(Default, Serialize)]
struct ContentFile {
    path: String,
    actors: usize,
    imports: BTreeSet<String>,
    prefabs: BTreeSet<String>,
    streams: BTreeSet<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<String>,
}

/// What has been read of each file, so that only a changed one is read again.
#[derive(Clone, Default)]
pub(in crate::remote) struct KnownFiles(Arc<Mutex<BTreeMap<PathBuf, KnownFile>>>);

type KnownFile = (Option<Stamp>, ContentFile);

/// The level files of a folder. They are read when this is serialized, which is not on the game's
/// thread.
struct FilesIn(PathBuf, KnownFiles);

pub(super) fn content(cx: &mut Context<'_>, _: Params) -> Result<Content, RpcError> {
    let view = WorldView::of(cx.engine, WorldKey::MAIN);
    let state = &view.core.state;
    let archetypes = view.core.archetypes_of(state.levels.persistent()).iter();
    let archetypes = archetypes.map(|it| ArchetypeInfo {
        name: it.name.to_string(),
        class: it.composition.class.name(),
        kind: match it.composition.class.kind() {
            ClassKind::Actor => ArchetypeKind::Actor,
            _ => ArchetypeKind::Object,
        },
        required: required_of(view, &it.composition),
    });
    // A name with `#` is generated. A game may have a great many such objects.
    let objects = state.objects.keys().filter_map(|key| {
        let (class, _, name) = state.objects.describe(key)?;
        let is_listed = view
            .editor
            .map_or(!name.contains('#'), |it| it.names_object(key));
        is_listed.then(|| ObjectInfo {
            name,
            class: class.name(),
        })
    });
    Ok(Content {
        files: FilesIn(cx.engine.paths().content(), cx.inspector.files.clone()),
        archetypes: archetypes.collect(),
        objects: objects.collect(),
    })
}

impl Serialize for FilesIn {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self(folder, KnownFiles(known)) = self;
        let mut known = known.lock().unwrap_or_else(PoisonError::into_inner);
        let mut before = std::mem::take(&mut *known);
        // Links are not followed, as they may lead out of the project.
        for entry in walkdir::WalkDir::new(folder).into_iter().flatten() {
            let path = entry.path();
            if entry.file_type().is_file()
                && path
                    .extension()
                    .is_some_and(|it| it.eq_ignore_ascii_case("ron"))
            {
                let stamp = Stamp::of(path);
                let kept = before.remove(path).filter(|it| it.0 == stamp);
                let file = kept.unwrap_or_else(|| (stamp, ContentFile::read(folder, path)));
                known.insert(path.to_owned(), file);
            }
        }
        serializer.collect_seq(known.values().map(|it| &it.1))
    }
}

impl ContentFile {
    fn read(folder: &Path, path: &Path) -> Self {
        let mut file = Self {
            path: path_in(folder, path),
            ..Self::default()
        };
        match LevelFile::read(path) {
            Ok(level) => file.note_uses(level.tape().root()),
            Err(error) => file.error = Some(error.to_string()),
        }
        file
    }

    fn note_uses(&mut self, level: Node<'_>) {
        let listed = |key| field(level, key).into_iter().flat_map(Node::children);
        self.imports
            .extend(listed("imports").filter_map(file_named));
        for actor in listed("actors") {
            self.actors += 1;
            self.prefabs
                .extend(field(actor, "prefab").and_then(file_named));
            let class = field(actor, "class").and_then(Node::word);
            if class.is_some_and(|it| it.trim_start_matches('@') == "StreamingVolume") {
                let streamed = field(actor, "properties").and_then(|it| field(it, "level"));
                self.streams.extend(streamed.and_then(file_named));
            }
        }
    }
}

fn field<'t>(node: Node<'t>, key: &str) -> Option<Node<'t>> {
    let found = node
        .untagged()
        .entries()
        .find(|it| it.0.word() == Some(key));
    found?.1.optional()
}

/// The path that the list of files has for the one that `node` names.
fn file_named(node: Node<'_>) -> Option<String> {
    let path = node.word()?.replace('\\', "/");
    let path = with_level_extension(Path::new(path.trim_start_matches("./")));
    Some(path.to_string_lossy().into_owned())
}

//! `outline`: a page of the tree of levels, folders and actors, or of a search.

use std::collections::{BTreeMap, BTreeSet};

use rustc_hash::{FxHashMap, FxHashSet};
use serde::{Deserialize, Serialize};

use crate::remote::context::{Context, WorldNumber};
use crate::remote::ids::{ActorSummary, WireId, WorldView};
use crate::remote::rpc::RpcError;
use crate::stage::LevelIndex;
use crate::storage::Slot;

const MOST_ROWS: usize = 1000;
const MOST_WORDS: usize = 16;
/// Folders that are nested deeper are shown as one, with the rest of their path as its name.
const MOST_FOLDER_DEPTH: usize = 32;

#[derive(Deserialize)]
pub(super) struct Query {
    world: WorldNumber,
    #[serde(default)]
    search: String,
    #[serde(default)]
    toggled: BTreeSet<String>,
    reveal: Option<WireId>,
    offset: usize,
    limit: usize,
}

#[derive(Serialize)]
pub(super) struct Outline {
    total: usize,
    offset: usize,
    rows: Vec<Row>,
    toggled: BTreeSet<String>,
}

#[derive(Serialize)]
struct Row {
    key: String,
    kind: RowKind,
    depth: u32,
    name: String,
    children: usize,
    open: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    folder: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    actor: Option<ActorSummary>,
}

#[derive(Serialize)]
#[serde(rename_all = "snake_case")]
enum RowKind {
    Level,
    Folder,
    Actor,
}

/// What a row stands for.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Node {
    /// A position in [`Tree::groups`].
    Group(u32),
    Actor(Slot),
}

/// A level or a folder.
struct Group<'a> {
    level: LevelIndex,
    /// Empty for a level.
    path: &'a str,
    name: &'a str,
    /// By name.
    folders: BTreeMap<&'a str, u32>,
    actors: Vec<Slot>,
}

struct Tree<'a> {
    view: WorldView<'a>,
    groups: Vec<Group<'a>>,
    /// The positions of the levels among the groups.
    levels: Vec<u32>,
    /// The actors that are shown below each actor.
    children: FxHashMap<Slot, Vec<Slot>>,
}

pub(super) fn outline(cx: &mut Context<'_>, query: Query) -> Result<Outline, RpcError> {
    let Query {
        world,
        search,
        mut toggled,
        reveal,
        mut offset,
        limit,
    } = query;
    let limit = limit.min(MOST_ROWS);
    let view = cx.view(world)?;
    let reveal = reveal.and_then(|it| view.slot_of(it));
    let mut tree = Tree::empty(view);
    let nodes = match search.trim() {
        "" => {
            tree.fill();
            reveal.inspect(|&it| tree.open_above(it, &mut toggled));
            tree.open_nodes(&toggled)
        }
        search => Vec::from_iter(matching(view, search)?.map(|it| (Node::Actor(it), 0))),
    };
    let position = reveal.and_then(|slot| nodes.iter().position(|it| it.0 == Node::Actor(slot)));
    if let Some(position) =
        position.filter(|it| !(offset..offset.saturating_add(limit)).contains(it))
    {
        offset = position.saturating_sub(limit / 2);
    }
    let offset = offset.min(nodes.len());
    let rows = nodes[offset..].iter().take(limit);
    Ok(Outline {
        total: nodes.len(),
        offset,
        rows: rows
            .map(|&(node, depth)| tree.row(node, depth, &toggled))
            .collect(),
        toggled,
    })
}

fn actors_of(view: WorldView<'_>, level: LevelIndex) -> impl Iterator<Item = Slot> {
    let state = &view.core.state;
    state
        .level(level)
        .actors()
        .filter(|&it| state.actors.is_visible(it))
}

/// The actors that every word of `search` matches, whatever its case.
fn matching(view: WorldView<'_>, search: &str) -> Result<impl Iterator<Item = Slot>, RpcError> {
    let words = Vec::from_iter(
        search
            .split_whitespace()
            .take(MOST_WORDS + 1)
            .map(str::to_lowercase),
    );
    if words.len() > MOST_WORDS {
        return Err(RpcError::refused(format_args!(
            "a search has at most {MOST_WORDS} words"
        )));
    }
    let actors = &view.core.state.actors;
    let mut name = String::new();
    let all = view
        .core
        .state
        .levels
        .listed()
        .flat_map(move |it| actors_of(view, it));
    Ok(all.filter(move |&slot| {
        let in_class = |word| {
            contains(view.class_name_of(slot), word) || contains(actors.class_of(slot).name(), word)
        };
        let in_tags = |word| actors.tags_of(slot).iter().any(|it| contains(it, word));
        words.iter().all(|word| match word.split_once(':') {
            Some(("class", word)) => in_class(word),
            Some(("tag", word)) => in_tags(word),
            _ => {
                name.clear();
                actors.write_name(slot, &mut name);
                contains(&name, word) || in_class(word) || in_tags(word)
            }
        })
    }))
}

/// `word` is in lower case.
fn contains(text: &str, word: &str) -> bool {
    match text.is_ascii() && !word.is_empty() {
        true => text
            .as_bytes()
            .windows(word.len())
            .any(|it| it.eq_ignore_ascii_case(word.as_bytes())),
        false => text.to_lowercase().contains(word),
    }
}

impl<'a> Tree<'a> {
    fn empty(view: WorldView<'a>) -> Self {
        Self {
            view,
            groups: Vec::new(),
            levels: Vec::new(),
            children: FxHashMap::default(),
        }
    }

    fn fill(&mut self) {
        let view = self.view;
        for level in view.core.state.levels.listed() {
            let root = self.add_group(level, "", "");
            self.levels.push(root);
            for slot in actors_of(view, level) {
                match self.above(slot) {
                    Some(above) => self.children.entry(above).or_default().push(slot),
                    None => {
                        let group = self.folders_of(slot, root).last().unwrap_or(root);
                        self.groups[group as usize].actors.push(slot);
                    }
                }
            }
        }
    }

    fn add_group(&mut self, level: LevelIndex, path: &'a str, name: &'a str) -> u32 {
        self.groups.push(Group {
            level,
            path,
            name,
            folders: BTreeMap::new(),
            actors: Vec::new(),
        });
        self.groups.len() as u32 - 1
    }

    /// The folders from the level `root` down to an actor. Those that are missing are made.
    fn folders_of(&mut self, slot: Slot, root: u32) -> impl Iterator<Item = u32> {
        let path = self.view.core.state.actors.folder_of(slot);
        let names = path.into_iter().flat_map(|path| {
            path.splitn(MOST_FOLDER_DEPTH, '/')
                .scan(0, move |end, name| {
                    *end += name.len() + 1;
                    Some((&path[..*end - 1], name))
                })
        });
        names.scan(root, |group, (path, name)| {
            let above = *group as usize;
            *group = match self.groups[above].folders.get(name) {
                Some(&known) => known,
                None => self.add_group(self.groups[above].level, path, name),
            };
            self.groups[above].folders.insert(name, *group);
            Some(*group)
        })
    }

    /// The actor below which this one is shown: its parent, or else the one that has made it.
    fn above(&self, slot: Slot) -> Option<Slot> {
        let actors = &self.view.core.state.actors;
        let links = actors.links();
        // A maker may itself be attached below what it has made, which must not close a circle.
        let is_safe = |&maker: &Slot| {
            links.children_of(slot).next().is_none()
                || links.parent_of(maker).is_none() && self.view.maker_of(maker).is_none()
        };
        let above = links
            .parent_of(slot)
            .or_else(|| self.view.maker_of(slot).filter(is_safe));
        above.filter(|&it| actors.is_visible(it))
    }

    fn key_of(&self, node: Node) -> String {
        match node {
            Node::Actor(slot) => format!("actor:{}", self.view.id_of(slot).0),
            Node::Group(at) => {
                let Group { level, path, .. } = self.groups[at as usize];
                let level = self.view.core.state.levels.rank_of(level);
                match self.levels.binary_search(&at) {
                    Ok(_) => format!("level:{level}"),
                    Err(_) => format!("folder:{level}:{path}"),
                }
            }
        }
    }

    fn open_above(&mut self, slot: Slot, toggled: &mut BTreeSet<String>) {
        let mut top = slot;
        while let Some(above) = self.above(top) {
            toggled.insert(self.key_of(Node::Actor(above)));
            top = above;
        }
        let level = self.view.core.state.actors.level_of(top);
        if let Some(&root) = self
            .levels
            .iter()
            .find(|&&it| self.groups[it as usize].level == level)
        {
            for group in Vec::from_iter(self.folders_of(top, root).chain([root])) {
                toggled.remove(&self.key_of(Node::Group(group)));
            }
        }
    }

    /// The rows that no closed row hides, in order, each with its depth.
    fn open_nodes(&self, toggled: &BTreeSet<String>) -> Vec<(Node, u32)> {
        let ids = toggled
            .iter()
            .filter_map(|it| it.strip_prefix("actor:")?.parse().ok());
        let open_actors = FxHashSet::from_iter(ids.filter_map(|it| self.view.slot_of(WireId(it))));
        let mut nodes = Vec::new();
        let mut next = Vec::from_iter(self.levels.iter().rev().map(|&it| (Node::Group(it), 0)));
        while let Some((node, depth)) = next.pop() {
            nodes.push((node, depth));
            let actor = |&slot: &Slot| (Node::Actor(slot), depth + 1);
            match node {
                Node::Group(at) if !toggled.contains(&self.key_of(node)) => {
                    let group = &self.groups[at as usize];
                    next.extend(group.actors.iter().rev().map(actor));
                    next.extend(
                        group
                            .folders
                            .values()
                            .rev()
                            .map(|&it| (Node::Group(it), depth + 1)),
                    );
                }
                Node::Actor(slot) if open_actors.contains(&slot) => {
                    next.extend(
                        self.children
                            .get(&slot)
                            .into_iter()
                            .flatten()
                            .rev()
                            .map(actor),
                    );
                }
                _ => {}
            }
        }
        nodes
    }

    fn row(&self, node: Node, depth: u32, toggled: &BTreeSet<String>) -> Row {
        let key = self.key_of(node);
        let is_toggled = toggled.contains(&key);
        match node {
            Node::Actor(slot) => {
                let children = self.children.get(&slot).map_or(0, Vec::len);
                Row {
                    key,
                    kind: RowKind::Actor,
                    depth,
                    name: self.view.core.state.actors.name_of(slot).into_owned(),
                    children,
                    open: is_toggled && children > 0,
                    folder: None,
                    actor: Some(self.view.summary_of(slot)),
                }
            }
            Node::Group(at) => {
                let group = &self.groups[at as usize];
                let is_level = depth == 0;
                Row {
                    key,
                    kind: if is_level {
                        RowKind::Level
                    } else {
                        RowKind::Folder
                    },
                    depth,
                    name: if is_level {
                        self.level_name(group.level)
                    } else {
                        group.name.to_owned()
                    },
                    children: group.folders.len() + group.actors.len(),
                    open: !is_toggled,
                    folder: (!is_level).then(|| group.path.to_owned()),
                    actor: None,
                }
            }
        }
    }

    /// The name of its file.
    fn level_name(&self, level: LevelIndex) -> String {
        let core = self.view.core;
        let is_map = level == core.state.levels.persistent();
        let path = match self.view.editor {
            Some(editor) if is_map => editor.path(),
            _ => core
                .source_of(core.state.levels.id(level))
                .and_then(|it| it.path.as_deref()),
        };
        let unnamed = if is_map { "Map" } else { "Level" };
        path.and_then(|it| it.file_name())
            .map_or(unnamed.into(), |it| it.to_string_lossy().into_owned())
    }
}

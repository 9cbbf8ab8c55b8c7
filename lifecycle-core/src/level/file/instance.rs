//! The keys by which a level uses other files: `imports`, `prefab` and `overrides`.

use super::entry::{Entry, EntryKind, EntryRole};
use super::outline::OutlineReader;
use super::problems::problem;
use crate::reflect::EntryIndex;
use crate::reflect::value::{GroupKind, Node, NodeIndex, ValueError};

/// The keys of an actor that say what it is and where it belongs, which only its own file decides.
const NOT_OVERRIDDEN: [&str; 12] = [
    "name",
    "class",
    "prefab",
    "overrides",
    "parent",
    "destroy_with_parent",
    "attach_order",
    "attached_by",
    "constructed",
    "constructed_by",
    "constructed_components",
    "constructed_tags",
];

/// What an entry with `prefab` has beside the keys of its root actor.
pub(crate) struct InstanceEntry {
    pub entry: EntryIndex,
    /// The path of the prefab's file.
    pub path: NodeIndex,
    /// The `name` of each is the path of a member, and it has no class.
    pub overrides: Vec<Entry>,
}

impl OutlineReader<'_> {
    pub(super) fn imports(&mut self, field: Option<Node<'_>>) {
        let Some(list) = field.and_then(Node::optional) else {
            return;
        };
        if !matches!(list.group(), Some((GroupKind::List, _))) {
            let expected = "a list of files, such as `[\"enemies.ron\"]`";
            return self.problems.add(ValueError::expected(expected, list));
        }
        for path in list.children() {
            let path = self.word(Some(path));
            self.outline.imports.extend(path);
        }
    }

    /// Records that the entry which is about to be added is an instance, and returns the path of its
    /// prefab. The other arguments are the values of its keys.
    pub(super) fn instance<'t>(
        &mut self,
        name: Option<Node<'_>>,
        class: Option<Node<'t>>,
        prefab: Option<Node<'t>>,
        overrides: Option<Node<'_>>,
    ) -> Option<Node<'t>> {
        let Some(path) = prefab else {
            let message =
                "`overrides` needs `prefab: \"..\"`; an actor's own values go in `properties`";
            self.problems.add(problem(overrides?, message));
            return class;
        };
        if let Some(class) = class {
            let message = "an actor has either `class` or `prefab`; remove one";
            self.problems.add(problem(class, message));
        }
        if let Some(name) = name.filter(|it| it.word().is_some_and(|word| word.contains('/'))) {
            self.problems.add(problem(
                name,
                "the name of an instance must not contain `/`, which starts the names of its members",
            ));
        }
        let overrides = self.map(overrides).filter_map(|(member, node)| {
            self.read_entry(EntryKind::Actor, EntryRole::Override, Some(member), node)
        });
        let overrides = overrides.collect();
        self.outline.instances.push(InstanceEntry {
            entry: EntryIndex::new(self.outline.entries.len()),
            path: path.index(),
            overrides,
        });
        Some(path)
    }

    /// Reports the keys of an actor that the override at `node` has, but may not have.
    pub(super) fn check_override_keys(&mut self, node: Node<'_>) {
        for (key, _) in node.untagged().entries() {
            match key.word() {
                Some("overrides") => self.problems.add(problem(
                    key,
                    "overrides do not nest; give the member's whole path, as in `\"inner/tent\"`",
                )),
                Some(word) if NOT_OVERRIDDEN.contains(&word) => self.problems.add(problem(
                    key,
                    format_args!("an override cannot have `{word}`; change that in the prefab"),
                )),
                _ => {}
            }
        }
    }
}

//! What the name of an actor or object means in each scope.

use std::sync::Arc;

use super::files::descend;
use super::layers::Layer;
use super::order::Expansion;
use crate::level::file::EntryKind;
use crate::reflect::{EntryIndex, FileIndex, Lookup, NameScopes, ScopeId};

impl NameScopes for Expansion {
    fn look_up(&self, scope: ScopeId, name: &str) -> Lookup {
        let is_shared = self.is_shared(scope);
        let names = &self.file(scope.file).view().outline.names;
        if !is_shared && let Some(&entry) = names.get(name) {
            return Lookup::Found(EntryIndex::new(self.item_of(scope, entry)));
        }
        let (file, offset, rest) = descend(&self.files, scope.file, name);
        let outline = self.file(file).view().outline;
        let Some(&entry) = outline.names.get(rest) else {
            return self.look_up_shared(scope, name).unwrap_or(Lookup::Unknown {
                known: name.len() - rest.len(),
                names: Arc::clone(&outline.names),
            });
        };
        if !is_shared {
            let index = scope.index + offset;
            return Lookup::Found(EntryIndex::new(
                self.item_of(ScopeId { index, file }, entry),
            ));
        }
        let homes = self.shared_objects.get(name).into_iter().flatten();
        match homes.into_iter().find(|it| it.0 == scope.file) {
            Some(&(_, item)) => Lookup::Found(item),
            None if self.file(scope.file).is_imported => Lookup::Refused(format!(
                "`{name}` does not come along when this file is imported, as an import brings no actors{}; use a `SoftHandle`, or set the value on the actors of the archetype",
                match outline.entry(entry).kind {
                    EntryKind::Actor => "",
                    _ => " or instances",
                }
            )),
            // Each instance has its own, and the level's copy of the archetype belongs to none.
            None => Lookup::Null,
        }
    }

    fn member_called(&self, scope: ScopeId, name: &str) -> Option<String> {
        let file = self.file(scope.file);
        // This only helps an error along, so it need not search a large level.
        file.placements.iter().take(1000).find_map(|placement| {
            let instance = file.view().outline.entry(placement.entry).name?;
            let (inner, _, rest) = descend(&self.files, placement.prefab, name);
            let is_member = self.file(inner).view().outline.names.contains_key(rest);
            is_member.then(|| format!("{}/{name}", file.view().word(instance)))
        })
    }
}

impl Expansion {
    /// The actor or object that `name` stands for in `scope`.
    pub fn item_named(&self, scope: ScopeId, name: &str) -> Option<EntryIndex> {
        match self.look_up(scope, name) {
            Lookup::Found(item) => Some(item),
            _ => None,
        }
    }

    /// An object that is held by the archetypes of a file that `scope` uses.
    fn look_up_shared(&self, scope: ScopeId, name: &str) -> Option<Lookup> {
        let uses = &self.file(scope.file).uses;
        let homes = self.shared_objects.get(name)?.iter();
        let mut homes = homes.filter(|it| uses.contains(it.0));
        let &(first, item) = homes.next()?;
        Some(match homes.next() {
            None => Lookup::Found(item),
            Some(&(second, _)) => Lookup::Refused(format!(
                "both `{}` and `{}` have an object `{name}`; rename one",
                self.path_of(first),
                self.path_of(second)
            )),
        })
    }

    /// The path of an entry from the outer file, as in `north/inner/tent`. `None` if it has no name,
    /// or is in an instance that has none. `root_name` stands in for that of an outermost instance.
    pub fn path_to(&self, layer: Layer<'_>, root_name: Option<&str>) -> Option<String> {
        let mut parts = vec![layer.name()?];
        let mut scope = layer.scope;
        while let Some(root) = self.root_of(scope) {
            let root = self.layer_of(root);
            scope = root.scope;
            parts.push(
                root.name()
                    .or(root_name.filter(|_| scope == ScopeId::OUTER))?,
            );
        }
        parts.reverse();
        Some(parts.join("/"))
    }

    /// What a message calls an entry.
    pub fn label(&self, layer: Layer<'_>) -> (&'static str, String) {
        let (kind, own) = layer.entry.label(layer.tape);
        (kind, self.path_to(layer, None).unwrap_or(own))
    }

    /// What a message calls a file.
    pub fn describe_file(&self, file: FileIndex) -> Arc<str> {
        let used = self.file(file);
        match used.file.path() {
            _ if !used.path.is_empty() => Arc::clone(&used.path),
            Some(path) => path.to_string_lossy().into(),
            None => "<text>".into(),
        }
    }
}

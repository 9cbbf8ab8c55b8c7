//! The entries that have a say about one item: its overrides, its own entry and its archetypes.

use super::files::Address;
use super::order::Expansion;
use crate::level::MAX_ARCHETYPE_DEPTH;
use crate::level::file::{Entry, EntryKind, problem};
use crate::reflect::value::{Node, NodeIndex, Tape};
use crate::reflect::{EntryIndex, FileIndex, LoadProblem, ScopeId};

/// An entry or an override, with the scope in which its names are looked up.
#[derive(Clone, Copy)]
pub(crate) struct Layer<'f> {
    pub scope: ScopeId,
    pub tape: &'f Tape,
    pub entry: &'f Entry,
}

impl<'f> Layer<'f> {
    #[inline]
    pub fn node(self, at: NodeIndex) -> Node<'f> {
        self.tape.node(at)
    }

    /// The node at which a problem with the entry as a whole is reported.
    #[inline]
    pub fn place(self) -> Node<'f> {
        self.node(self.entry.place())
    }

    #[inline]
    pub fn name(self) -> Option<&'f str> {
        self.node(self.entry.name?).word()
    }

    /// The value of one of its keys.
    pub fn value_of(self, key: &str) -> Option<Node<'f>> {
        let mut keys = self.node(self.entry.keyed()?.node).untagged().entries();
        keys.find_map(|(other, value)| (other.word() == Some(key)).then_some(value))
    }

    /// Whether the entry is the root of an instance.
    #[inline]
    pub fn is_instance(self) -> bool {
        self.entry.keyed().is_some_and(|it| it.is_instance)
    }
}

/// One item of an expansion, with all that the files say about it.
pub(crate) struct Site<'f> {
    pub expansion: &'f Expansion,
    pub own: Layer<'f>,
    /// That of the outermost file first.
    pub overrides: Vec<Layer<'f>>,
}

impl<'f> Site<'f> {
    /// Its overrides, its own entry and its archetypes. Each wins over those after it.
    #[inline]
    pub fn layers(&self) -> impl Iterator<Item = Layer<'f>> {
        let overrides = self.overrides.iter().copied();
        overrides.chain(self.expansion.archetype_chain(self.own))
    }
}

impl Expansion {
    #[inline]
    fn layer(&self, scope: ScopeId, entry: EntryIndex) -> Layer<'_> {
        let view = self.file(scope.file).view();
        Layer {
            scope,
            tape: view.tape,
            entry: view.outline.entry(entry),
        }
    }

    /// The own entry of an item.
    #[inline]
    pub fn layer_of(&self, item: usize) -> Layer<'_> {
        let (scope, entry) = self.item(item);
        self.layer(scope, entry)
    }

    #[inline]
    pub fn site(&self, item: usize) -> Site<'_> {
        let (scope, entry) = self.item(item);
        Site {
            expansion: self,
            own: self.layer(scope, entry),
            overrides: match self.scope(scope).has_overrides {
                true => self.overrides_of(scope, entry),
                false => Vec::new(),
            },
        }
    }

    fn overrides_of(&self, scope: ScopeId, entry: EntryIndex) -> Vec<Layer<'_>> {
        let mut layers = Vec::new();
        let mut instance = scope;
        while let Some((outer, position)) = self.scope(instance).placed_by {
            let file = self.file(outer.file);
            let overrides = &file.placements[position as usize].overrides;
            let address = Address {
                scope: scope.index - instance.index,
                entry,
            };
            if let Ok(found) = overrides.binary_search_by_key(&address, |it| it.0) {
                let view = file.view();
                layers.push(Layer {
                    scope: outer,
                    tape: view.tape,
                    entry: &view.outline.instances[position as usize].overrides[overrides[found].1],
                });
            }
            instance = outer;
        }
        layers.reverse();
        layers
    }

    /// The file and entry of the archetype with this name, in any file of the load.
    #[inline]
    pub fn find_archetype(&self, name: &str) -> Option<(FileIndex, EntryIndex)> {
        if self.has_inner_files() {
            return self.archetypes.get(name).copied();
        }
        let outline = self.file(FileIndex::OUTER).view().outline;
        Some((FileIndex::OUTER, *outline.archetypes.get(name)?))
    }

    /// The archetype that an entry names in place of a class. A file sees its own archetypes, and
    /// those of the files that it uses.
    #[inline]
    pub fn archetype_of(&self, layer: Layer<'_>) -> Option<Layer<'_>> {
        let keyed = layer.entry.keyed().filter(|it| !it.is_instance)?;
        let (file, entry) = self.find_archetype(layer.node(keyed.class).word()?)?;
        if file == layer.scope.file {
            return Some(self.layer(layer.scope, entry));
        }
        let is_used = self.file(layer.scope.file).uses.contains(file);
        is_used.then(|| self.layer(self.shared_scope(file), entry))
    }

    /// The item of the archetype with this name.
    pub fn archetype_item(&self, name: &str) -> Option<usize> {
        let (file, entry) = self.find_archetype(name)?;
        Some(self.archetype_items(file).start + entry.position())
    }

    /// An entry and its archetypes, nearest first, as far as the limit.
    #[inline]
    pub fn archetype_chain<'f>(&'f self, layer: Layer<'f>) -> impl Iterator<Item = Layer<'f>> {
        let itself = usize::from(layer.entry.kind != EntryKind::Archetype);
        std::iter::successors(Some(layer), |&it| self.archetype_of(it))
            .take(MAX_ARCHETYPE_DEPTH + itself)
    }

    /// The problem of an archetype whose chain is a circle, or is past the limit.
    pub fn endless_chain(&self, layer: Layer<'_>) -> LoadProblem {
        let mut chain = Vec::new();
        for name in self.archetype_chain(layer).filter_map(Layer::name) {
            let repeated = chain.contains(&name);
            chain.push(name);
            if repeated {
                let message = format_args!(
                    "archetypes go round in a circle: {}; one must name a class",
                    chain.join(" -> ")
                );
                return problem(layer.place(), message);
            }
        }
        let message =
            format_args!("archetypes are chained deeper than the limit of {MAX_ARCHETYPE_DEPTH}");
        problem(layer.place(), message)
    }
}

//! What names and references mean while one value is read or written.
//!
//! A handle can sit at any depth of a user's type, behind any serde attribute, so only its own
//! serde impl can find it. That impl asks the [`Directory`] which is in a thread-local for the
//! length of the one call.

use std::any::TypeId;

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::hash::{BuildHasher, BuildHasherDefault, Hash, Hasher};
use std::ops::{Deref, DerefMut};
use std::sync::Arc;

use rustc_hash::FxBuildHasher;

use super::{Class, ClassKind, ClassRegistry, DidYouMean, Lookup, NameScopes, ScopeId, closest};
use super::{KeyKind, KeyTable};
use crate::storage::Key;

pub(super) const NULL: &str = "#null";
/// Starts a tombstone: the name of a reference whose target is gone. A number follows, so that two
/// different dead references stay different.
const DEAD: &str = "#dead";
/// Starts a numbered reference, which no file holds. A position in [`Directory::unnamed`] follows
/// and, for a typed reference, `CLASS_SEPARATOR` and a digest of its class. The digest lets an
/// untagged enum find the right variant.
const UNNAMED: &str = "#ref";
const CLASS_SEPARATOR: char = '@';

/// How many names one load may compare in search of "did you mean".
const SUGGESTION_BUDGET: usize = 1_000_000;

/// A handle or `Gc` that is not null.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Reference {
    Actor(Key),
    Object(Key),
}

impl Hash for Reference {
    fn hash<H: Hasher>(&self, state: &mut H) {
        let (Self::Actor(key) | Self::Object(key)) = self;
        state.write_u64(u64::from(key.generation.get()) << 32 | u64::from(key.slot));
    }
}

/// Puts the [`Reference`]s to neighbouring slots into neighbouring buckets. A save visits slots in
/// order, and would otherwise miss the cache for each.
#[derive(Default)]
pub(crate) struct SlotOrderHasher(u64);

impl Hasher for SlotOrderHasher {
    fn write(&mut self, bytes: &[u8]) {
        self.0 = bytes
            .iter()
            .rev()
            .fold(self.0, |all, &byte| all << 8 | u64::from(byte));
    }

    fn write_u64(&mut self, value: u64) {
        self.0 = value;
    }

    /// A table chooses the bucket by the low bits, and tells entries apart by the high ones.
    fn finish(&self) -> u64 {
        let neighbour = self.0 % 16;
        FxBuildHasher
            .hash_one(self.0 / 16)
            .wrapping_add(neighbour << 60 | neighbour)
    }
}

/// What a name stands for.
#[derive(Clone, Copy)]
pub(crate) struct Target {
    pub key: Key,
    pub class: &'static Class,
}

/// The position of an entry in one level file or copy: archetypes first, then objects, then actors.
/// It is also the position of the entry's [`Target`] in the directory of a load.
///
/// A file never changes, so the index is valid for as long as that file is kept. It means nothing
/// in any other file, including a later save of the same level. A directory that serves no load
/// numbers its own targets.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct EntryIndex(u32);

impl EntryIndex {
    /// The limits on a level's entries keep `position` within 32 bits.
    #[inline]
    pub fn new(position: usize) -> Self {
        Self(position as u32)
    }

    #[inline]
    pub fn position(self) -> usize {
        self.0 as usize
    }
}

pub(crate) type NameIndex = HashMap<Box<str>, EntryIndex>;

/// What a [`Directory`] is used for, which decides how references and classes are spelled.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum DirectoryMode {
    /// Values are read and written with the names that the directory has.
    #[default]
    Names,
    /// A level is being saved. Each value is read back only to check that it can be read, so any
    /// name from a file reads as null.
    Saving,
    /// A copy is being written, so a `ClassRef` goes into `copied_classes` and needs no name.
    Copying,
    /// A saved game is being written. References go into `keys`, and a `ClassRef` goes into
    /// `copied_classes`.
    SavingGame,
    /// Nothing is being written. References are only collected, in `unnamed`.
    Tracing,
}

/// What the type of a reference lets it refer to. A class is given with the name of its Rust type.
#[cfg(feature = "ui")]
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Demand {
    Actor(Option<(TypeId, &'static str)>),
    Object(Option<(TypeId, &'static str)>),
    Class,
    LevelOrTimer,
}

/// The names of actors, objects and classes for one save, load, copy or search for references.
#[derive(Default)]
pub(crate) struct Directory {
    pub mode: DirectoryMode,
    pub registry: Option<Arc<ClassRegistry>>,
    /// The class of each archetype that a `ClassRef` may name.
    pub archetypes: Arc<HashMap<String, &'static Class>>,
    /// For errors: the file of each archetype that the world has, or has lately had.
    pub archetype_files: Option<Arc<BTreeMap<Arc<str>, Arc<str>>>>,
    /// For reading: each name's position in `targets`.
    pub index: Arc<NameIndex>,
    /// For a load of several files: what finds a name, in place of `index`.
    pub name_scopes: Option<Arc<dyn NameScopes>>,
    /// The scope of the value that is being read.
    pub name_scope: ScopeId,
    /// `None` for a name whose own entry is faulty, and has been reported.
    pub targets: Vec<Option<Target>>,
    /// For reading: a key that was never alive. A tombstone reads as this key, with the tombstone's
    /// number as its generation.
    pub tombstones: Option<Key>,
    /// For writing: what each reference is called.
    pub names: HashMap<Reference, String, BuildHasherDefault<SlotOrderHasher>>,
    /// The references that were written without a name, in order.
    pub unnamed: Vec<Reference>,
    /// The references and ids of a saved game, or the ids of a copy.
    pub keys: KeyTable,
    /// What the `ClassRef`s of a copy or a saved game stand for.
    pub copied_classes: Vec<super::ClassRef>,
    /// If it is `Some`, each `ClassRef` that is written or traced adds the name of its archetype.
    pub named_archetypes: Option<BTreeSet<Arc<str>>>,
    /// That of the last reference that was read as null.
    #[cfg(feature = "ui")]
    pub demand: Option<Demand>,
    /// How much of the budget for "did you mean" is used.
    compared: usize,
}

impl Directory {
    /// What a file calls the default value of a reference.
    #[cfg(feature = "editor")]
    pub const NULL_NAME: &str = NULL;

    pub fn tombstone_name(number: usize) -> String {
        format!("{DEAD}{number}")
    }

    /// The number in `name`, if that is a tombstone.
    pub fn tombstone_number(name: &str) -> Option<std::num::NonZeroU32> {
        name.strip_prefix(DEAD)?.parse().ok()
    }

    /// What stands for the reference at this position of [`unnamed`](Self::unnamed).
    pub fn unnamed_name(position: usize) -> String {
        let mut name = String::with_capacity(40);
        name.push_str(UNNAMED);
        name.push_str(itoa::Buffer::new().format(position));
        name
    }

    /// The position in [`unnamed`](Self::unnamed) that `name` stands for, if it is such a name.
    pub fn unnamed_position(name: &str) -> Option<usize> {
        let rest = name.strip_prefix(UNNAMED)?;
        rest.split(CLASS_SEPARATOR).next()?.parse().ok()
    }

    /// As [`unnamed_name`](Self::unnamed_name), but all such names have one length.
    pub fn ordered_name(position: usize) -> String {
        format!("{UNNAMED}{position:010}")
    }

    /// Adds `references` to [`unnamed`](Self::unnamed), so that they sort in this order as text.
    pub fn number_in_order(&mut self, references: impl Iterator<Item = Reference>) {
        for reference in references {
            let name = Self::ordered_name(self.unnamed.len());
            self.names.insert(reference, name);
            self.unnamed.push(reference);
        }
    }

    /// Whether the values that are written keep their level ids, timer ids and classes by number.
    pub fn keeps_numbers(&self) -> bool {
        matches!(
            self.mode,
            DirectoryMode::Copying | DirectoryMode::SavingGame
        )
    }

    /// Whether `name` is an [`unnamed_name`](Self::unnamed_name), or that of a null reference.
    pub fn is_numbered_or_null(name: &str) -> bool {
        name == NULL || name.starts_with(UNNAMED)
    }

    /// `class` is the one that the reference's type demands.
    pub fn name_of(&mut self, reference: Reference, class: Option<TypeId>) -> String {
        let (Reference::Actor(key) | Reference::Object(key)) = reference;
        if key.is_null() {
            return NULL.into();
        }
        if self.mode == DirectoryMode::SavingGame {
            let kind = match reference {
                Reference::Actor(_) => KeyKind::Actor,
                Reference::Object(_) => KeyKind::Object,
            };
            return self.keys.name_of(kind, key);
        }
        let mut name = match self.names.get(&reference) {
            Some(name) => name.clone(),
            None => {
                self.unnamed.push(reference);
                if self.mode == DirectoryMode::Tracing {
                    return String::new();
                }
                Self::unnamed_name(self.unnamed.len() - 1)
            }
        };
        if let Some(class) = class.filter(|_| name.starts_with(UNNAMED)) {
            name.push(CLASS_SEPARATOR);
            name.push_str(itoa::Buffer::new().format(digest(class)));
        }
        name
    }

    /// The key that `name` stands for, which must be of `kind` and, if one is given, of `class`.
    pub fn resolve(
        &mut self,
        name: &str,
        kind: ClassKind,
        class: Option<(TypeId, &'static str)>,
    ) -> Result<Key, String> {
        if name == NULL {
            #[cfg(feature = "ui")]
            self.demand.replace(match kind {
                ClassKind::Object => Demand::Object(class),
                _ => Demand::Actor(class),
            });
            return Ok(Key::NULL);
        }
        let key_kind = match kind {
            ClassKind::Object => KeyKind::Object,
            _ => KeyKind::Actor,
        };
        if let Some(found) = self.keys.resolve(name, key_kind, class) {
            return found;
        }
        if let Some((key, written_as)) = self.resolve_unnamed(name, kind) {
            return match class {
                Some((id, wanted)) if written_as != Some(digest(id)) => Err(format!(
                    "a reference to a `{wanted}` is read here, but another type was written; make `Serialize` and `Deserialize` agree"
                )),
                _ => Ok(key),
            };
        }
        if self.mode == DirectoryMode::Saving {
            return Ok(Key::NULL);
        }
        let at = match &self.name_scopes {
            None if !name.starts_with('#')
                && let Some(&at) = self.index.get(name) =>
            {
                at
            }
            None => return self.resolve_unlisted(name, kind, 0, &Arc::clone(&self.index)),
            Some(scopes) => match scopes.look_up(self.name_scope, name) {
                Lookup::Found(at) => at,
                Lookup::Null => return Ok(Key::NULL),
                Lookup::Refused(reason) => return Err(reason),
                Lookup::Unknown { known, names } => {
                    return self.resolve_unlisted(name, kind, known, &names);
                }
            },
        };
        let Some(&Some(target)) = self.targets.get(at.position()) else {
            return Ok(Key::NULL);
        };
        let actual = target.class.name();
        match class {
            _ if target.class.kind() != kind => Err(format!(
                "`{name}` is an {}, a `{actual}`, but an {kind} is needed here",
                target.class.kind()
            )),
            Some((id, wanted)) if id != target.class.id() => {
                let known = self
                    .registry
                    .iter()
                    .flat_map(|it| it.iter())
                    .find(|it| it.id() == id);
                Err(format!(
                    "`{name}` is a `{actual}`, but a `{}` is needed here",
                    known.map_or(wanted, Class::name)
                ))
            }
            _ => Ok(target.key),
        }
    }

    /// A reference in a copy or a [`SavedValue`](super::SavedValue), with the digest of its class.
    fn resolve_unnamed(&self, name: &str, kind: ClassKind) -> Option<(Key, Option<u64>)> {
        let rest = name.strip_prefix(UNNAMED)?;
        let (position, class) = rest.split_once(CLASS_SEPARATOR).unwrap_or((rest, ""));
        let position: usize = position.parse().ok()?;
        match (*self.unnamed.get(position)?, kind) {
            (Reference::Actor(key), ClassKind::Actor)
            | (Reference::Object(key), ClassKind::Object) => Some((key, class.parse().ok())),
            _ => None,
        }
    }

    /// The first `known` bytes of `name` lead to a file, whose `names` do not have the rest.
    fn resolve_unlisted(
        &mut self,
        name: &str,
        kind: ClassKind,
        known: usize,
        names: &NameIndex,
    ) -> Result<Key, String> {
        let tombstone = Self::tombstone_number(name);
        if let (Some(generation), Some(key)) = (tombstone, self.tombstones) {
            return Ok(Key { generation, ..key });
        }

        self.compared += names.len();
        let names = names.keys().take(if self.compared > SUGGESTION_BUDGET {
            0
        } else {
            usize::MAX
        });
        let scopes = (self.name_scopes.as_ref()).filter(|_| self.compared <= SUGGESTION_BUDGET);
        if let Some(member) = scopes.and_then(|it| it.member_called(self.name_scope, name)) {
            return Err(format!(
                "there is no {kind} `{name}`; a member of an instance is named in full, as in `{member}`"
            ));
        }
        let (instance, rest) = name.split_at(known);
        let hint = match closest(rest, names.map(|it| &**it)) {
            None if let Some(other) = self.kind_of_class_named(name) => {
                format!(", only the {other} of that name")
            }
            close => DidYouMean(close.map(|it| format!("{instance}{it}"))).to_string(),
        };
        Err(format!("there is no {kind} `{name}`{hint}"))
    }

    fn kind_of_class_named(&self, name: &str) -> Option<String> {
        if self.archetypes.contains_key(name) {
            return Some("archetype".to_owned());
        }
        let class = self
            .registry
            .as_ref()?
            .iter()
            .find(|it| it.name() == name)?;
        Some(format!("{} class", class.kind()))
    }
}

fn digest(class: TypeId) -> u64 {
    FxBuildHasher.hash_one(class)
}

thread_local! {
    static CURRENT: RefCell<Option<Box<Directory>>> = const { RefCell::new(None) };
}

/// Owns a [`Directory`], and lends it to the thread-local for the length of a [`scope`](Self::scope).
pub(crate) struct References(Option<Box<Directory>>);

impl References {
    pub fn new(directory: Directory) -> Self {
        Self(Some(Box::new(directory)))
    }

    /// Collects references in `unnamed`, and gives them no names.
    pub fn tracing() -> Self {
        Self::new(Directory {
            mode: DirectoryMode::Tracing,
            ..Directory::default()
        })
    }

    /// For values that are read again by this program, and so need no names.
    pub fn copying() -> Self {
        Self::new(Directory {
            mode: DirectoryMode::Copying,
            ..Directory::default()
        })
    }

    /// Runs serde code, whose handles then use this directory.
    #[inline]
    pub fn scope<R>(&mut self, code: impl FnOnce() -> R) -> R {
        struct Swapped<'a>(&'a mut References);
        impl Drop for Swapped<'_> {
            fn drop(&mut self) {
                self.0.swap();
            }
        }
        self.swap();
        let _swapped = Swapped(self);
        code()
    }

    #[inline]
    fn swap(&mut self) {
        // While a thread is being torn down there is no directory, and handles report that.
        _ = CURRENT.try_with(|current| std::mem::swap(&mut *current.borrow_mut(), &mut self.0));
    }

    /// Runs `code` on the directory of the innermost scope, if there is one. `code` must not run user
    /// code, as the thread-local is borrowed meanwhile.
    #[inline]
    pub(super) fn current<R>(code: impl FnOnce(&mut Directory) -> R) -> Option<R> {
        CURRENT
            .try_with(|current| current.borrow_mut().as_deref_mut().map(code))
            .ok()
            .flatten()
    }
}

impl Deref for References {
    type Target = Directory;

    fn deref(&self) -> &Directory {
        self.0
            .as_deref()
            .expect("the directory is lent only inside `scope`")
    }
}

impl DerefMut for References {
    fn deref_mut(&mut self) -> &mut Directory {
        self.0
            .as_deref_mut()
            .expect("the directory is lent only inside `scope`")
    }
}

//! The context of `post_load`.

use std::fmt;
use std::sync::Arc;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::value::{Node, NodeIndex, Tape, ValueError};
use super::{LoadError, Member, References, ScopeId};

/// What `post_load` can reach: the version that the file was written at, and its raw values.
///
/// ```
/// use lifecycle_core::prelude::*;
///
/// #[derive(Actor, Default)]
/// #[actor(version = 2)]
/// struct Tower {
///     /// Version 1 had `feet` instead.
///     #[property]
///     meters: f32,
/// }
///
/// impl ActorHooks for Tower {
///     fn post_load(&mut self, load: &mut LoadContext) -> Result<(), LoadError> {
///         if load.version() < 2 {
///             self.meters = load.take::<f32>("feet")?.unwrap_or(0.0) * 0.3048;
///         }
///         Ok(())
///     }
/// }
///
/// let old = r#"Level(format: 1, actors: [(class: "Tower", properties: {"feet": 100})])"#;
/// let mut world = World::new();
/// world.load_map(&LevelFile::from_text(old)?)?;
/// assert_eq!(world.iter::<Tower>().next().unwrap().1.meters.round(), 30.0);
/// # Ok::<(), LoadError>(())
/// ```
pub struct LoadContext {
    /// That of each file of the load.
    pub(crate) tapes: Vec<Arc<Tape>>,
    pub(crate) references: References,
    /// The keys of the whole actor or object, its archetypes' included.
    pub(crate) keys: Vec<SavedKey>,
    pub(crate) member: Member,
    pub(crate) version: u32,
}

/// One entry of a `properties` map that `post_load` may take.
pub(crate) struct SavedKey {
    /// Its nodes are in this scope's file.
    pub scope: ScopeId,
    pub key: NodeIndex,
    pub value: NodeIndex,
    pub member: Member,
    /// The byte of the key at which the property's name starts, after any component's name.
    pub rest: usize,
    pub state: KeyState,
}

/// Whether a [`SavedKey`] fails the load if `post_load` does not take it.
pub(crate) enum KeyState {
    /// It has been read into a property, or names a retired one. It need not be taken.
    Settled,
    /// It names no property, and is an error unless it is taken.
    Unknown,
    /// It is from an older version and no longer parses, and is an error unless it is taken.
    Unreadable(ValueError),
    Taken,
}

impl LoadContext {
    pub(crate) fn new(tapes: Vec<Arc<Tape>>, references: References) -> Self {
        Self {
            tapes,
            references,
            keys: Vec::new(),
            member: Member::Itself,
            version: 1,
        }
    }

    /// The version of this class that the file was written at. A copy reports the current one.
    pub fn version(&self) -> u32 {
        self.version
    }

    /// Takes the value that the file, or the actor's archetype, gives under `name`. `None` if
    /// there is none, or it has been taken.
    ///
    /// This reaches every key that is not a property now and, in a file of an older version, every
    /// key at all. An actor can also take what its components have left, as `"health.max"`. A key
    /// that is neither a property, nor retired, nor taken fails the load.
    ///
    /// # Errors
    ///
    /// If the value is not a `T`. It is then still there, to be taken as another type.
    pub fn take<T: Serialize + DeserializeOwned>(
        &mut self,
        name: &str,
    ) -> Result<Option<T>, LoadError> {
        let Some(at) = self.position(name) else {
            return Ok(None);
        };
        let SavedKey { scope, value, .. } = self.keys[at];
        let node = self.tapes[scope.file.position()].node(value);
        self.references.name_scope = scope;
        let value = self.references.scope(|| node.read_strictly());
        let value = value.map_err(|error| LoadError::in_property(name, scope, error))?;
        self.keys[at].state = KeyState::Taken;
        Ok(Some(value))
    }

    /// The node that holds the path of `key`.
    pub(crate) fn node_of(&self, key: &SavedKey) -> Node<'_> {
        self.tapes[key.scope.file.position()].node(key.key)
    }

    fn position(&self, name: &str) -> Option<usize> {
        self.keys.iter().position(|key| {
            let path = self.node_of(key).word().unwrap_or_default();
            let matches = match self.member {
                Member::Itself => path == name,
                member => member == key.member && path[key.rest..] == *name,
            };
            matches && !matches!(key.state, KeyState::Taken)
        })
    }
}

impl fmt::Debug for LoadContext {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("LoadContext")
            .field("version", &self.version)
            .finish_non_exhaustive()
    }
}

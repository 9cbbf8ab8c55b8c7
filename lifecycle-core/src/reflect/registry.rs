//! Finding classes by name.

use std::any::TypeId;
use std::fmt;

use rustc_hash::FxHashMap;

use super::{Class, DidYouMean, Reflect, SourceLocation, closest};

/// What a derive submits to the linker.
pub struct Registration(&'static Class);

impl Registration {
    /// The submission of `class`.
    pub const fn new(class: &'static Class) -> Self {
        Self(class)
    }
}

inventory::collect!(Registration);

/// A class of the framework's own. Every registry finds it, and none lists it.
///
/// Its name starts with `@`, so that saves never mean a user's class by it. An alias is for people to
/// write, and gives way to a user's class or archetype.
pub(crate) struct BuiltInClass(pub &'static Class);

inventory::collect!(BuiltInClass);

fn built_in_classes() -> impl Iterator<Item = &'static Class> {
    inventory::iter::<BuiltInClass>().map(|entry| entry.0)
}

impl Class {
    /// Whether it is a [`BuiltInClass`].
    pub(crate) fn is_built_in(&self) -> bool {
        built_in_classes().any(|it| it.id() == self.id())
    }
}

/// Names one instance of a generic class, so that files and the console can use it.
///
/// ```
/// use lifecycle_core::{prelude::*, register};
///
/// #[derive(Actor, Default)]
/// struct Spawner<T> {
///     prototype: T,
/// }
/// impl<T: Send + 'static> ActorHooks for Spawner<T> {}
///
/// #[derive(Default)]
/// struct Goblin;
///
/// register!(Spawner<Goblin> as "GoblinSpawner");
///
/// assert!(ClassRegistry::linked().find("GoblinSpawner")?.is::<Spawner<Goblin>>());
/// # Ok::<(), lifecycle_core::ClassError>(())
/// ```
#[macro_export]
macro_rules! register {
    ($class:ty as $name:literal) => {
        $crate::__private::inventory::submit! {
            $crate::__private::Registration::new(
                const { &<$class as $crate::__private::Reflect>::CLASS.__renamed($name) },
            )
        }
    };
}

/// A set of classes, sorted by name.
///
/// A world uses its registry to create subsystems and to resolve class names. An actor that is
/// spawned through its typed builder need not be in it.
///
/// ```
/// use lifecycle_core::{ClassRegistry, prelude::*};
///
/// #[derive(Actor, Default)]
/// struct Drawbridge;
/// impl ActorHooks for Drawbridge {}
///
/// let registry = ClassRegistry::linked();
/// assert!(registry.find("Drawbridge")?.is::<Drawbridge>());
/// # Ok::<(), lifecycle_core::ClassError>(())
/// ```
#[derive(Clone, Default)]
pub struct ClassRegistry {
    classes: Vec<&'static Class>,
    by_type: FxHashMap<TypeId, &'static Class>,
    /// Names and aliases.
    by_name: FxHashMap<&'static str, Vec<&'static Class>>,
}

impl ClassRegistry {
    /// A registry without classes.
    pub fn new() -> Self {
        Self::default()
    }

    /// Every class that is linked into the program, except generic ones that
    /// [`register!`](crate::register) has not named.
    ///
    /// The linker drops a crate that the program never names. Write `use my_plugin as _;` to keep
    /// its classes.
    #[doc(alias = "ProcessNewlyLoadedUObjects")]
    pub fn linked() -> Self {
        let mut classes: Vec<_> = inventory::iter::<Registration>()
            .map(|entry| entry.0)
            .filter(|class| !class.is_built_in())
            .collect();
        classes.sort_by_key(|class| class.sort_key());
        let mut registry = Self::new();
        classes.iter().for_each(|class| registry.insert(class));
        registry
    }

    /// Adds `T` and the classes of its declared components. Adding a class again changes nothing,
    /// nor does adding one of the framework's own, which every registry finds.
    pub fn add<T: Reflect>(&mut self) -> &mut Self {
        let components = T::CLASS.components().iter().map(|field| field.class());
        for class in components.chain([T::CLASS]) {
            if !self.by_type.contains_key(&class.id()) && !class.is_built_in() {
                self.insert(class);
            }
        }
        self
    }

    /// Adds the classes of `other` that this one lacks.
    #[cfg(feature = "engine")]
    pub(crate) fn merge(&mut self, other: &Self) {
        for class in other.iter() {
            if !self.by_type.contains_key(&class.id()) {
                self.insert(class);
            }
        }
    }

    fn insert(&mut self, class: &'static Class) {
        let known = *self.by_type.entry(class.id()).or_insert_with(|| {
            let at = self
                .classes
                .partition_point(|other| other.sort_key() <= class.sort_key());
            self.classes.insert(at, class);
            class
        });
        for &name in class.aliases().iter().chain([&class.name()]) {
            let classes = self.by_name.entry(name).or_default();
            if !classes.contains(&known) {
                classes.push(known);
                classes.sort_by_key(|class| class.sort_key());
            }
        }
    }

    /// The class with this name or alias.
    ///
    /// # Errors
    ///
    /// If there is none, or more than one. Two classes may share a name as long as nobody asks
    /// for it.
    pub fn find(&self, name: &str) -> Result<&'static Class, ClassError> {
        let has_name = |it: &&Class| it.name() == name || it.aliases().contains(&name);
        match self.by_name.get(name).map(Vec::as_slice) {
            Some([class]) => Ok(class),
            Some([first, second, ..]) => Err(ClassError::Ambiguous {
                name: name.to_owned(),
                first: first.source(),
                second: second.source(),
            }),
            _ if let Some(class) = built_in_classes().find(has_name) => Ok(class),
            _ => Err(ClassError::Unknown {
                archetype_file: None,
                name: name.to_owned(),
                suggestion: closest(name, self.names_to_suggest()).map(str::to_owned),
            }),
        }
    }

    fn names_to_suggest(&self) -> impl Iterator<Item = &'static str> {
        let built_in = built_in_classes().flat_map(|it| it.aliases().iter().copied());
        self.iter().map(Class::name).chain(built_in)
    }

    /// As [`find`](Self::find), without the search for a similar name that its error costs.
    pub(crate) fn find_quietly(&self, name: &str) -> Option<&'static Class> {
        let is_known =
            self.by_name.contains_key(name) || built_in_classes().any(|it| it.name() == name);
        is_known.then(|| self.find(name).ok()).flatten()
    }

    /// The class of `T`, if it is in this registry.
    pub fn get<T: Reflect>(&self) -> Option<&'static Class> {
        self.by_type.get(&TypeId::of::<T>()).copied()
    }

    /// Every class, sorted by name.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = &'static Class> {
        self.classes.iter().copied()
    }

    /// `class` under the name that this registry has for it.
    pub(crate) fn canonical(&self, class: &'static Class) -> &'static Class {
        self.by_type.get(&class.id()).copied().unwrap_or(class)
    }
}

impl fmt::Debug for ClassRegistry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list()
            .entries(self.iter().map(Class::name))
            .finish()
    }
}

/// Why a name does not give a class.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ClassError {
    /// No class has the name.
    #[error("there is no class `{name}`{}", remedy(suggestion.as_deref(), archetype_file.as_deref()))]
    #[non_exhaustive]
    Unknown {
        /// The name that was asked for.
        name: String,
        /// A name that is close to it.
        suggestion: Option<String>,
        /// A level file that has an archetype of this name, which is out of reach here.
        archetype_file: Option<Box<str>>,
    },
    /// Several classes have the name.
    #[error(
        "two classes are called `{name}`, at {first} and {second}; give one another with `name = \"..\"`"
    )]
    #[non_exhaustive]
    Ambiguous {
        /// The name that was asked for.
        name: String,
        /// Where one of them is declared.
        first: SourceLocation,
        /// Where another is declared.
        second: SourceLocation,
    },
}

/// What to do about a name that gives no class.
fn remedy(suggestion: Option<&str>, archetype_file: Option<&str>) -> String {
    match archetype_file {
        Some(file) => format!(
            ", but `{file}` has an archetype of that name; to share it, keep it in a file that each user lists in `imports`"
        ),
        None => format!(
            "{} (a crate that the program never names is not linked: add `use that_crate as _;`)",
            DidYouMean(suggestion)
        ),
    }
}

//! Values that replace what a class's constructor gives.

use std::any::TypeId;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::instance::Instance;
use crate::reflect::value::Tape;
use crate::reflect::{Class, ClassRegistry, Directory, Member, References};

/// The property values from the config that replace those of a class's constructor. Cheap to clone,
/// so that worlds share one.
#[derive(Clone, Default)]
pub(crate) struct ClassDefaults {
    /// Resolves the names of classes in the values.
    registry: Option<Arc<ClassRegistry>>,
    by_class: Arc<FxHashMap<TypeId, Vec<Replacement>>>,
    /// The properties whose default is not the same for every person and platform.
    local: Arc<FxHashMap<TypeId, Vec<(Member, usize)>>>,
}

/// A value for one property of a class, or of one of its declared components.
#[derive(Clone)]
struct Replacement {
    member: Member,
    property: usize,
    value: Tape,
}

impl ClassDefaults {
    #[cfg(feature = "engine")]
    pub fn new(registry: &Arc<ClassRegistry>) -> Self {
        Self {
            registry: Some(Arc::clone(registry)),
            ..Self::default()
        }
    }

    /// Adds a default for one property. The property must have accepted `value`, under
    /// [`references`](Self::references).
    #[cfg(feature = "engine")]
    pub fn insert(&mut self, class: &Class, member: Member, property: usize, value: Tape) {
        let replacements = Arc::make_mut(&mut self.by_class)
            .entry(class.id())
            .or_default();
        replacements.push(Replacement {
            member,
            property,
            value,
        });
    }

    /// Notes that this run or some platform gives a property another default than the project does.
    #[cfg(feature = "engine")]
    pub fn insert_local(&mut self, class: &Class, member: Member, property: usize) {
        let local = Arc::make_mut(&mut self.local).entry(class.id());
        local.or_default().push((member, property));
    }

    /// Whether the default that `class` itself gives a property depends on who runs the program, or
    /// where. The class of a declared component has to be asked too.
    pub fn is_local(&self, class: &Class, member: Member, property: usize) -> bool {
        let local = self.local.get(&class.id());
        local.is_some_and(|it| it.contains(&(member, property)))
    }

    /// Whether the section of `class` itself sets a property. The class of a declared component has
    /// to be asked too.
    #[cfg(feature = "engine")]
    pub fn replaces(&self, class: &Class, member: Member, property: usize) -> bool {
        let mut replacements = self.by_class.get(&class.id()).into_iter().flatten();
        replacements.any(|it| it.member == member && it.property == property)
    }

    /// The scope in which defaults are read. It resolves classes, but no actors or objects.
    pub fn references(&self) -> References {
        let mut references = References::new(Directory::default());
        references.registry.clone_from(&self.registry);
        references
    }

    /// Whether there is a value for the class, or for one of its declared components.
    pub fn covers(&self, class: &Class) -> bool {
        self.by_class.contains_key(&class.id())
            || class
                .components()
                .iter()
                .any(|field| self.covers(field.class()))
    }

    /// Writes the defaults into a new value and its declared components. What an actor's class says
    /// of a component wins over what the component's class says.
    pub fn apply(&self, instance: &mut dyn Instance) {
        if self.by_class.is_empty() {
            return;
        }
        instance.split(&mut |component| self.apply(component));
        let Some(replacements) = self.by_class.get(&instance.class().id()) else {
            return;
        };
        let class = instance.class().name();
        let mut references = self.references();
        for Replacement {
            member,
            property,
            value,
        } in replacements
        {
            let property = instance
                .own_member_mut(*member)
                .and_then(|it| it.value_mut(*property));
            if let Some(Err(error)) = property.map(|it| references.scope(|| it.read(value.root())))
            {
                tracing::error!("`{class}` now refuses a value from the config: {error}");
            }
        }
    }

    /// A new value of any class, outside every world.
    pub fn instantiate(&self, class: &Class) -> Box<dyn Instance> {
        let mut instance = <dyn Instance>::of_class(class);
        self.apply(&mut *instance);
        instance
    }
}

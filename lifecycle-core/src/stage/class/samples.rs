//! What each class's constructor has been seen to give.

use std::any::TypeId;
use std::cell::RefCell;

use rustc_hash::FxHashMap;

use crate::reflect::Class;
use crate::reflect::value::Tape;

/// One value for each property of a class and of its declared components, in the order of
/// [`Class::paths`]. `None` stands for a value that varies, or that fails to serialize.
pub(crate) type Sample = Vec<Option<Tape>>;

/// For each class, the values that were the same in all samples of its constructor. It fills while a
/// world is only borrowed, as a save does not change the world.
#[derive(Default)]
pub(crate) struct ConstructorSamples(RefCell<FxHashMap<TypeId, Sample>>);

impl ConstructorSamples {
    pub fn contains(&self, class: &Class) -> bool {
        self.0.borrow().contains_key(&class.id())
    }

    /// Adds a sample. A value that differs from an earlier one varies from then on.
    pub fn add(&self, class: &Class, sample: Sample) {
        self.add_by_id(class.id(), sample);
    }

    fn add_by_id(&self, class: TypeId, sample: Sample) {
        let mut by_class = self.0.borrow_mut();
        let Some(constant) = by_class.get_mut(&class) else {
            by_class.insert(class, sample);
            return;
        };
        for (constant, new) in constant.iter_mut().zip(sample) {
            constant.take_if(|old| !new.is_some_and(|new| new.root().is_same_as(old.root())));
        }
    }

    /// Adds all that `other` has seen.
    pub fn merge(&self, other: Self) {
        for (class, sample) in other.0.into_inner() {
            self.add_by_id(class, sample);
        }
    }

    /// Whether the value at `position` was the same in all samples, of which there was at least one.
    pub fn is_constant(&self, class: &Class, position: usize) -> bool {
        let by_class = self.0.borrow();
        let value = by_class.get(&class.id()).and_then(|it| it.get(position));
        value.is_some_and(Option::is_some)
    }
}

//! Traits through which a class can be reached without naming it.

use std::any::Any;
use std::fmt;

use super::Class;

/// Generated for each trait in `implements(..)`.
pub trait Implements<I: ?Sized>: 'static {
    /// `self` as the trait object.
    fn view(&self) -> &I;
    /// `self` as the mutable trait object.
    fn view_mut(&mut self) -> &mut I;
}

/// A trait that a [`Class`] lists in `implements(..)`.
#[doc(alias = "UINTERFACE")]
pub struct Interface {
    name: &'static str,
    /// A `Cast<I>`, whose type is what identifies the trait.
    cast: &'static (dyn Any + Sync),
}

impl Interface {
    /// The trait's name, as it is written in the attribute.
    pub fn name(&self) -> &'static str {
        self.name
    }
}

impl fmt::Debug for Interface {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Interface({})", self.name)
    }
}

/// Turns a value of one class into the trait object `I`.
pub(crate) struct Cast<I: ?Sized> {
    pub view: fn(&dyn Any) -> Option<&I>,
    pub view_mut: fn(&mut dyn Any) -> Option<&mut I>,
}

/// The table entry which says that `T` implements `I`.
pub const fn interface<T: Implements<I>, I: ?Sized + 'static>(name: &'static str) -> Interface {
    let cast: &Cast<I> = const {
        &Cast {
            view: |value| value.downcast_ref().map(T::view),
            view_mut: |value| value.downcast_mut().map(T::view_mut),
        }
    };
    Interface { name, cast }
}

impl Class {
    /// Whether it lists the trait of `I`, such as `dyn Damageable`, in `implements(..)`.
    pub fn implements<I: ?Sized + 'static>(&self) -> bool {
        self.cast::<I>().is_some()
    }

    pub(crate) fn cast<I: ?Sized + 'static>(&self) -> Option<&'static Cast<I>> {
        self.interfaces
            .iter()
            .find_map(|interface| (interface.cast as &dyn Any).downcast_ref())
    }
}

//! What is known about a class at run time, and the registry that finds classes by name.

mod class;
mod interface;
mod order;
mod property;
mod reference;
mod registry;
mod spec;
mod suggest;

pub use class::{
    Class, ClassKind, DeclaredComponent, Reflect, SourceLocation, SubsystemScope, TickGroup,
};
pub use interface::{Implements, Interface, interface};
pub(crate) use order::{Ordered, by_dependency};
pub use property::{Properties, Property, PropertyValue};
pub use registry::{ClassError, ClassRegistry, Registration};
pub use spec::{ClassSpec, PropertyField, PropertySpec};
pub(crate) use suggest::{DidYouMean, closest};

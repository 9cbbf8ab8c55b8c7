//! What is known about a class at run time, and the registry that finds classes by name.

mod bundle;
mod class;
mod class_ref;
mod directory;
mod interface;
mod key_table;
mod load_context;
mod load_error;
mod order;
mod path;
mod property;
mod reference;
mod registry;
mod saved;
mod saved_timer;
mod scope;
mod spec;
mod suggest;
mod text_file;
pub(crate) mod value;

pub use bundle::{
    DeclaredBundle, Flattened, MemberSpec, Members, clash_of_bundles, clash_with_name,
};
pub use class::{
    Class, ClassKind, DeclaredComponent, Reflect, SourceLocation, SubsystemScope, TickGroup,
};
pub use class_ref::{AnyActor, ClassRef};
#[cfg(feature = "ui")]
pub(crate) use directory::Demand;
pub(crate) use directory::{
    Directory, DirectoryMode, EntryIndex, NameIndex, Reference, References, Target,
};
pub use interface::{Implements, Interface, interface};
pub(crate) use key_table::{KeyKind, KeyTable, NumberedKey};
pub use load_context::LoadContext;
pub(crate) use load_context::{KeyState, SavedKey};
pub(crate) use load_error::{Chain, FileUse, UseKind};
pub use load_error::{LoadError, LoadProblem};
pub(crate) use order::{Ordered, by_dependency};
pub(crate) use path::{Member, Route};
pub use property::{Properties, Property, PropertyValue};
pub(crate) use reference::id_as_property;
pub(crate) use registry::BuiltInClass;
pub use registry::{ClassError, ClassRegistry, Registration};
pub(crate) use saved::SavedValue;
pub use saved_timer::SavedTimer;
pub(crate) use scope::{FileIndex, Lookup, NameScopes, ScopeId};
pub use spec::{ClassSpec, PropertyField, PropertySpec};
pub(crate) use suggest::{DidYouMean, closest};
pub(crate) use text_file::{NOT_TEXT, ReadTextError, TextEncoding, read_text};

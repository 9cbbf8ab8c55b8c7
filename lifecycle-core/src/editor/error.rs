//! Why the editor refused something.

use std::path::PathBuf;

use crate::level::{DuplicateError, SaveError};
use crate::reflect::{ClassError, ClassKind, DidYouMean, LoadError};
use crate::stage::{
    AccessError, AttachError, ComponentError, Fault, NameError, PropertyError, SpawnError,
};

/// Why the editor refused something. The level and its file are as they were.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum EditorError {
    /// The level has changes that would be lost.
    #[error("the level has unsaved changes; save them, or force this to drop them")]
    UnsavedChanges,
    /// The level has never been saved.
    #[error("the level has no file yet; save it under a name")]
    NoFile,
    /// The file is not the one that was opened or last saved.
    #[error("{} has changed on disk; save under another name, or force this to overwrite it", .0.display())]
    ChangedOnDisk(PathBuf),
    /// A panic cost the level an actor when it was loaded, so the editor may not show all of it.
    #[error(
        "the level did not load whole: {0}; fix that and open it again, or force this to save what is left, with the text of the lost actor"
    )]
    Incomplete(Fault),
    /// Another file has the name.
    #[error("{} exists; choose another name, or force this to overwrite it", .0.display())]
    FileExists(PathBuf),
    /// There is no autosave from an earlier run.
    #[error("there is no autosave to restore")]
    NoAutosave,
    /// There is nothing to undo.
    #[error("there is nothing to undo")]
    NothingToUndo,
    /// There is nothing to redo.
    #[error("there is nothing to redo")]
    NothingToRedo,
    /// A group with this label is open.
    #[error("the group `{0}` is open; end it first")]
    GroupOpen(String),
    /// No group is open.
    #[error("no group is open")]
    NoGroup,
    /// Nothing is playing, or waiting to.
    #[error("nothing is playing; start with `play`")]
    NotPlaying,
    /// The edit is of something that an `on_construction` makes, and would be lost when that runs.
    #[error(
        "`{what}` is made by the construction of `{by}`, which would undo this; edit `{by}` instead"
    )]
    #[non_exhaustive]
    Constructed {
        /// The actor or component.
        what: String,
        /// The actor whose construction makes it.
        by: String,
    },
    /// The actor is not in the level that is being edited.
    #[error("the actor is not in the level that is being edited")]
    OtherLevel,
    /// A transform holds an infinity or a NaN.
    #[error("a transform holds only finite numbers")]
    NotFinite,
    /// User code panicked during the edit, which has been taken back.
    #[error("{0}")]
    Panicked(Fault),
    /// The actor is gone.
    #[error(transparent)]
    Access(#[from] AccessError),
    /// The name cannot be used.
    #[error(transparent)]
    Name(#[from] NameError),
    /// The path or value is wrong.
    #[error(transparent)]
    Property(#[from] PropertyError),
    /// The actor was not spawned.
    #[error(transparent)]
    Spawn(#[from] SpawnError),
    /// The actor was not copied.
    #[error(transparent)]
    Duplicate(#[from] DuplicateError),
    /// The file did not load.
    #[error(transparent)]
    Load(#[from] LoadError),
    /// The level was not saved.
    #[error(transparent)]
    Save(#[from] SaveError),
    /// Some actors could not be made as they should be. The level's text keeps them, so a save loses
    /// nothing.
    #[error(
        "{}`{}` could not be rebuilt; the level's text is kept as it should be, so save and open it again",
        cause.as_ref().map(|it| format!("{it}; while that was taken back, ")).unwrap_or_default(),
        actors.join("`, `")
    )]
    #[non_exhaustive]
    NotRebuilt {
        /// Their names.
        actors: Vec<String>,
        /// Why the edit failed that was being taken back. `None` for an undo or a redo.
        cause: Option<Box<EditorError>>,
    },
    /// Code has put another world in place of the edited one. The level has been loaded into it.
    #[error(
        "the edited world was replaced, so the level was loaded again without its history; use `Editor::open` to change the level"
    )]
    WorldReplaced,
    /// A value would refer to an actor that a component's `on_register` spawns.
    #[error(
        "no file can name `{what}`, as an `on_register` of `{by}` spawns it; refer to `{by}`, or spawn it in `on_construction`"
    )]
    #[non_exhaustive]
    Unnameable {
        /// The spawned actor.
        what: String,
        /// The placed actor that it comes from.
        by: String,
    },
    /// The level has no such object or archetype, or the target has no such component.
    #[error("there is no {kind} `{name}`{}", DidYouMean(suggestion.as_ref()))]
    #[non_exhaustive]
    NotFound {
        /// What was looked for, in a word.
        kind: &'static str,
        /// The name that was given.
        name: String,
        /// A similar name that exists.
        suggestion: Option<String>,
    },
    /// The class is of another kind than the edit needs.
    #[error("`{class}` is of the kind {kind}, but the kind {wanted} is needed here")]
    #[non_exhaustive]
    WrongKind {
        /// The class or archetype.
        class: String,
        /// Its kind.
        kind: ClassKind,
        /// A kind that would do.
        wanted: ClassKind,
    },
    /// The component comes from the target's class or archetype.
    #[error("`{what}` comes from `{from}`, and can be removed only there")]
    #[non_exhaustive]
    Inherited {
        /// The component.
        what: String,
        /// The class or archetype.
        from: String,
    },
    /// The object or archetype cannot be removed, as another entry needs it.
    #[error("`{what}` is used by `{by}`; change or remove that first")]
    #[non_exhaustive]
    InUse {
        /// The object or archetype.
        what: String,
        /// One actor, object or archetype that uses it.
        by: String,
    },
    /// A reset would leave a required property without a value.
    #[error("`{what}` needs a value for `{path}`, which has no default; set another value instead")]
    #[non_exhaustive]
    Required {
        /// The actor or object.
        what: String,
        /// The property.
        path: String,
    },
    /// A life span is negative, an infinity or a NaN.
    #[error("a life span is a finite number of seconds that is not negative")]
    BadLifeSpan,
    /// No class has the name, or two have.
    #[error(transparent)]
    Class(#[from] ClassError),
    /// The component was not added.
    #[error(transparent)]
    Component(#[from] ComponentError),
    /// The link was not made.
    #[error(transparent)]
    Attach(#[from] AttachError),
    /// The actor with this name has no parent to be detached from.
    #[error("`{0}` is not attached to anything")]
    NotAttached(String),
    /// An `on_construction` attaches or detaches the actor, and would undo the edit.
    #[error("the construction of `{by}` decides what `{what}` is attached to; edit `{by}` instead")]
    #[non_exhaustive]
    ConstructedLink {
        /// The child.
        what: String,
        /// The actor whose construction it is.
        by: String,
    },
    /// The edit needs an actor that the file holds, and the one with this name is transient.
    #[error("`{0}` is transient, so the file could not name it; choose another actor")]
    Transient(String),
    /// The edit is one that only the member's prefab can hold.
    #[error(
        "`{what}` comes from `{prefab}`, and no override can remove, rename or reattach it; open that file to do so"
    )]
    #[non_exhaustive]
    Member {
        /// The actor or object.
        what: String,
        /// The path of the prefab.
        prefab: String,
    },
    /// The level's file cannot name this member, and so can neither override it nor refer to it.
    #[error(
        "the level cannot name `{0}`; give it a name in its prefab, and likewise each inner instance around it"
    )]
    NamelessMember(String),
    /// The actor with this name is the root of an instance, which has no properties or components.
    #[error(
        "`{0}` is the root of an instance, and has no properties or components; edit a member, such as `{0}/NAME`"
    )]
    Root(String),
    /// The archetype or object belongs to another file.
    #[error("`{what}` comes from `{file}`; open that file to change it")]
    #[non_exhaustive]
    Imported {
        /// The archetype or object.
        what: String,
        /// The path of its file.
        file: String,
    },
    /// A prefab or import has an archetype whose name is taken.
    #[error(
        "`{file}` has an archetype `{name}`, and the level has another of that name; rename one"
    )]
    #[non_exhaustive]
    ArchetypeClash {
        /// The name.
        name: String,
        /// The path of the file.
        file: String,
    },
    /// The prefab or import is the edited level, whose path this is, or uses it.
    #[error("that would make `{0}` use itself; choose another file")]
    UsesItself(String),
    /// The file with this path has no archetype.
    #[error("`{0}` has no archetypes to import; to get its actors, place it as a prefab")]
    NothingToImport(String),
    /// This name has a `/`, and so cannot be that of an instance.
    #[error("`{0}` cannot be the name of an instance, as `/` starts the names of its members")]
    InstanceName(String),
    /// A prefab was to be made of no actors.
    #[error("a prefab needs actors; choose at least one")]
    NoActors,
    /// The topmost actors of a new prefab are not attached to the same actor.
    #[error(
        "the actors have different parents, but an instance has one; detach them, or choose their parents too"
    )]
    DifferentParents,
    /// A new prefab would overwrite this file.
    #[error("{} exists; choose another name for the prefab", .0.display())]
    PrefabExists(PathBuf),
    /// The actor with this name is neither the root nor a member of an instance.
    #[error("`{0}` is no part of an instance of a prefab")]
    NotInInstance(String),
    /// The actor or property with this name is as its prefab has it.
    #[error("`{0}` has no override")]
    NotOverridden(String),
    /// An override cannot move into its prefab, as it needs something that only the level has.
    #[error(
        "the override of `{what}` needs `{other}`, which the prefab does not have; apply its other values one by one"
    )]
    #[non_exhaustive]
    NotInPrefab {
        /// The member.
        what: String,
        /// The actor, object or component.
        other: String,
    },
    /// The prefab at this path is no longer as the editor knows it.
    #[error("`{0}` has changed on disk; save the level and open it again")]
    PrefabChanged(String),
    /// The member's entry in the prefab at this path says `constructed: true`.
    #[error("`{0}` holds what construction has made; open it, `convert` it and save it first")]
    PrefabNotConverted(String),
    /// The file gives this object to an actor that says `constructed: true`, and whose construction has
    /// since replaced it.
    #[error(
        "`{what}` is left from an earlier construction of `{by}`; `convert` the level first, or use another object"
    )]
    #[non_exhaustive]
    ReplacedObject {
        /// The object's name.
        what: String,
        /// The actor's name.
        by: String,
    },
    /// An autosave could not be deleted.
    #[error("{} cannot be deleted: {error}", path.display())]
    #[non_exhaustive]
    Io {
        /// The file.
        path: PathBuf,
        /// What the system said.
        error: std::io::Error,
    },
}

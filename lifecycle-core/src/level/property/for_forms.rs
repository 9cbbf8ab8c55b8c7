//! A property's value for a form: written with numbers for its references, so that an edit of one
//! part leaves all the others exactly as they are.

use super::place::steps_towards;
use super::text::ParsedValue;
use crate::level::MAX_ENTRIES;
use crate::reflect::value::form::{Change, Forms};
use crate::reflect::value::{Node, Tape, ValueError, parse};
use crate::reflect::{ClassRef, Directory, KeyTable, PropertyValue, Reference, References};
use crate::stage::{Core, LevelIndex};
use crate::storage::Key;

/// What the numbers in a [`WrittenValue`] stand for.
pub(crate) struct Names {
    pub references: Vec<(Reference, String)>,
    classes: Vec<String>,
    /// How many ids of levels and timers there are, which have no names.
    ids: usize,
}

impl Names {
    /// The handle or `Gc` that `word` stands for, and its name. `None` for a null one.
    pub fn reference(&self, word: &str) -> Option<&(Reference, String)> {
        let position = Directory::unnamed_position(word)?;
        // A string of the user's may start like a number, but hardly has all of its zeros.
        let is_number = word.starts_with(&Directory::ordered_name(position));
        self.references.get(position).filter(|_| is_number)
    }

    /// What a level file has for `word`, if that is a number.
    pub fn name(&self, word: &str) -> Option<&str> {
        let class = || Some(&**self.classes.get(ClassRef::number_in(word)?)?);
        let id = || (KeyTable::number_in(word)? < self.ids).then_some(Directory::NULL_NAME);
        let reference = self.reference(word).map(|it| &*it.1);
        reference.or_else(class).or_else(id)
    }

    /// A value as a level file spells it.
    pub fn text(&self, value: Node<'_>) -> String {
        let renamed = value.renamed(|word| self.name(word).map(str::to_owned));
        renamed.root().to_text()
    }
}

/// The value of one property on a tape.
pub(crate) struct WrittenValue {
    tape: Tape,
    references: References,
    names: Names,
}

/// The value that a property is to get.
pub(crate) struct ChangedValue {
    /// The narrowest path to what has changed, from the property on: `.limits[2]`.
    pub steps: String,
    /// What is to be at that path, with names.
    pub text: String,
    whole: ParsedValue,
}

impl WrittenValue {
    pub fn of(core: &Core, value: &dyn PropertyValue) -> Result<Self, ValueError> {
        let mut references = core.directory();
        let (tape, named) = core.write_numbered(value, &mut references)?;
        let class_name = |it: &ClassRef| {
            let class = it
                .class()
                .map(|it| core.state.registry.canonical(it).name());
            let name = it.archetype().or(class);
            name.unwrap_or(Directory::NULL_NAME).to_owned()
        };
        let names = Names {
            references: named,
            classes: references.copied_classes.iter().map(class_name).collect(),
            ids: references.keys.entries.len(),
        };
        Ok(Self {
            tape,
            references,
            names,
        })
    }

    /// Reads a value as a level file spells it.
    pub fn parse(text: &str) -> Result<Tape, ValueError> {
        parse(text, MAX_ENTRIES, 1).map_err(|errors| ValueError::of_syntax(&errors[0]))
    }

    /// Runs `code` with the forms of `value`, which is what has been written.
    pub fn with_forms<R>(
        &mut self,
        value: &dyn PropertyValue,
        code: impl FnOnce(&mut Forms<'_>, Node<'_>, &Names) -> R,
    ) -> R {
        let root = self.tape.root();
        (self.references).scope(|| code(&mut Forms::new(value, root), root, &self.names))
    }

    /// What `value` would be after `change` at the place `at`.
    pub fn changed(
        mut self,
        value: &dyn PropertyValue,
        at: &[usize],
        change: Change<'_>,
    ) -> Result<ChangedValue, ValueError> {
        let root = self.tape.root();
        let names = &self.names;
        let part = (self.references)
            .scope(|| Forms::new(value, root).change(at, change, &|it| names.text(it)))?;
        let name_of = |word: &str| Some(&*names.reference(word)?.1);
        let (steps, reached) = steps_towards(root, part.old, &name_of);
        Ok(ChangedValue {
            steps,
            text: names.text(reached.replacing(part.old, part.new.root()).root()),
            whole: ParsedValue {
                tape: root.replacing(part.old, part.new.root()),
                references: self.references,
            },
        })
    }

    /// `new` in place of all of a value, which for that need not be written.
    pub fn replaced(core: &Core, new: Node<'_>) -> ChangedValue {
        ChangedValue {
            steps: String::new(),
            text: new.to_text(),
            whole: ParsedValue {
                tape: new.to_tape(),
                references: core.directory(),
            },
        }
    }
}

impl ChangedValue {
    /// Finds the targets of the names that a person has given, and checks that the value is one of
    /// the type of `like`. An actor of `level` is preferred to others of its name.
    pub fn resolve(
        &mut self,
        core: &Core,
        level: LevelIndex,
        tombstones: Key,
        like: &dyn PropertyValue,
    ) -> Result<(), ValueError> {
        let ParsedValue { tape, references } = &mut self.whole;
        references.tombstones = Some(tombstones);
        core.check_with_names(level, tape.root(), references, || like.check(tape.root()))
    }

    /// Only after [`resolve`](Self::resolve).
    pub fn apply(&mut self, value: &mut dyn PropertyValue) -> Result<(), ValueError> {
        self.whole.apply(value)
    }
}

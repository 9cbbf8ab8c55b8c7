//! Edits a written value at a place that is given by the positions of its [`View`]s.

use super::template::{group, some, with_fields};
use super::view::{Source, written_fields};
use super::{FormId, Forms, View, ViewKind};
use crate::reflect::value::{GroupKind, Node, Tape, ValueError};

/// What is to happen at a place.
#[derive(Clone, Copy)]
pub(crate) enum Change<'c> {
    Set(Node<'c>),
    /// For a list or a map. All count children, so in a map keys and values in turn.
    Splice {
        index: usize,
        remove: usize,
        insert: &'c [Node<'c>],
    },
}

/// A part of a value, and what takes its place.
pub(crate) struct Replacement<'t> {
    pub old: Node<'t>,
    pub new: Tape,
}

/// Gives a value's text as a person would write it, which is the same for equal values.
type Spell<'a> = &'a dyn Fn(Node<'_>) -> String;

impl<'v> Forms<'v> {
    /// The smallest part of the value that `change` replaces. Whether the type accepts the new
    /// value is left to the caller.
    pub fn change(
        &mut self,
        at: &[usize],
        change: Change<'_>,
        spell: Spell<'_>,
    ) -> Result<Replacement<'v>, ValueError> {
        self.change_in(Some(Self::ROOT), self.written, at, change, spell)
    }

    fn change_in<'t>(
        &mut self,
        form: Option<FormId>,
        node: Node<'t>,
        at: &[usize],
        change: Change<'_>,
        spell: Spell<'_>,
    ) -> Result<Replacement<'t>, ValueError> {
        let limit = at.first().map_or(0, |it| it.saturating_add(1));
        let view = self.view(form, node, limit);
        let Some((&position, rest)) = at.split_first() else {
            let new = changed(&view, change, spell)?;
            return Ok(Replacement {
                old: view.node,
                new,
            });
        };
        if view.kind == ViewKind::Opaque {
            return Err(ValueError::new(
                "serde does not tell the form of this value; set it as a whole",
            ));
        }
        let child = view.children.get(position).ok_or_else(|| {
            let value = view.node.describe();
            ValueError::new(format_args!(
                "{value} has no part at position {position}; it may have changed, so look at it again"
            ))
        })?;
        let written = match (&child.source, change) {
            (Source::Written(written), _) => *written,
            (Source::LeftOut(_), Change::Set(value)) if rest.is_empty() => {
                return Ok(with_field(view.node, &child.name, value));
            }
            (Source::LeftOut(Some(value)), _) => {
                let inner = self.change_in(child.form, value.root(), rest, change, spell)?;
                let value = value.root().replacing(inner.old, inner.new.root());
                return Ok(with_field(view.node, &child.name, value.root()));
            }
            (Source::LeftOut(None), _) => {
                return Err(ValueError::new(format_args!(
                    "the type does not write `{}`; set that field as a whole",
                    child.name
                )));
            }
        };
        let mut inner = self.change_in(child.form, written, rest, change, spell)?;
        if view.kind == ViewKind::Option && inner.old.index() == view.node.index() {
            inner.new = some(inner.new.root());
        }
        if view.is_set() || view.kind == ViewKind::Map && position % 2 == 0 {
            let new = view.node.replacing(inner.old, inner.new.root());
            check_unique(&view, new.root(), spell)?;
        }
        Ok(inner)
    }
}

/// `parent` with one more field.
fn with_field<'t>(parent: Node<'t>, name: &str, value: Node<'_>) -> Replacement<'t> {
    let mut fields = written_fields(parent).unwrap_or_default();
    fields.push((name, value));
    Replacement {
        old: parent,
        new: with_fields(parent.tag(), &fields),
    }
}

fn changed(view: &View<'_>, change: Change<'_>, spell: Spell<'_>) -> Result<Tape, ValueError> {
    let (index, remove, insert) = match change {
        Change::Set(value) => return Ok(value.to_tape()),
        Change::Splice {
            index,
            remove,
            insert,
        } => (index, remove, insert),
    };
    let kind = match view.kind {
        ViewKind::List => GroupKind::List,
        ViewKind::Map if [index, remove, insert.len()].iter().all(|it| it % 2 == 0) => {
            GroupKind::Map
        }
        ViewKind::Map => {
            return Err(ValueError::new(
                "a map's keys and values each count as a child, so splice it by even numbers",
            ));
        }
        _ => return Err(ValueError::expected("a list or a map to splice", view.node)),
    };
    let old = view.node.children();
    let end = index.saturating_add(remove);
    if end > old.len() {
        return Err(ValueError::new(format_args!(
            "the splice ends at {end}, and the value at {}; it may have changed, so look at it again",
            old.len()
        )));
    }
    let before = old.clone().take(index);
    let new = group(
        None,
        kind,
        before.chain(insert.iter().copied()).chain(old.skip(end)),
    );
    check_unique(view, new.root(), spell)?;
    Ok(new)
}

/// Refuses a set or map that would merge two of its elements when it is read. `new` is to replace `view`.
fn check_unique(view: &View<'_>, new: Node<'_>, spell: Spell<'_>) -> Result<(), ValueError> {
    let (stride, what) = match view.kind {
        ViewKind::Map => (2, "the map already has the key"),
        _ if view.is_set() => (1, "the set already has"),
        _ => return Ok(()),
    };
    let mut seen = std::collections::HashSet::new();
    // A key that a person has typed lacks the parentheses of its newtypes.
    let bare = |key| std::iter::successors(Some(key), |it: &Node<'_>| it.only_child()).last();
    let mut keys = new.children().step_by(stride).filter_map(bare).map(spell);
    match keys.find(|it| !seen.insert(it.clone())) {
        Some(key) => Err(ValueError::new(format_args!(
            "{what} `{key}`; choose another"
        ))),
        None => Ok(()),
    }
}

impl Node<'_> {
    /// A copy of it on a tape of its own.
    pub(crate) fn to_tape(self) -> Tape {
        let mut tape = Tape::default();
        tape.append(self);
        tape
    }

    /// Whether `other`, of the same tape, is this value or a part of it.
    pub(crate) fn contains(self, other: Node<'_>) -> bool {
        (self.at..self.end()).contains(&other.at)
    }

    /// A copy of it with `new` in place of its part `old`.
    pub(crate) fn replacing(self, old: Node<'_>, new: Node<'_>) -> Tape {
        if self.at == old.at {
            return new.to_tape();
        }
        let inside = self.untagged();
        let changed = inside.children().find(|it| it.contains(old));
        let (Some((kind, _)), Some(changed)) = (inside.group(), changed) else {
            return self.to_tape();
        };
        let part = changed.replacing(old, new);
        let children = inside.children().map(|child| match child.at == changed.at {
            true => part.root(),
            false => child,
        });
        group(self.tag(), kind, children)
    }
}

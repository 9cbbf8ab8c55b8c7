//! Changes only those fields of a struct that differ between two files.

use crate::reflect::value::{GroupKind, Item, Node, Tape, ValueError};
use crate::reflect::{PropertyValue, References, SavedValue};

/// `living`, with the fields in which `new` differs from `old`, at any depth of structs. Any other value
/// is replaced as a whole. `classes` must know no reference.
///
/// # Errors
///
/// If the type refuses that mixture.
pub(super) fn merge_fields(
    living: &dyn PropertyValue,
    old: &SavedValue,
    new: &SavedValue,
    mut classes: References,
) -> Result<SavedValue, ValueError> {
    let old = old.to_value(living, &mut classes)?;
    let new = new.to_value(living, &mut classes)?;
    let values = [living, &*old, &*new];
    // A reference has to be written alike in all three.
    let mut found = References::tracing();
    found.scope(|| values.iter().try_for_each(|it| it.trace()))?;
    found.unnamed.sort_unstable();
    found.unnamed.dedup();
    classes.number_in_order(found.unnamed.iter().copied());
    let merged = classes.scope(|| {
        let mut tapes: [Tape; 3] = Default::default();
        (values.iter().zip(&mut tapes)).try_for_each(|(value, tape)| value.write(tape))?;
        let mut merged = Tape::default();
        merge(tapes.each_ref().map(Tape::root), &mut merged);
        living.read_another(merged.root())
    })?;
    SavedValue::of(&*merged, &mut classes)
}

fn merge([living, old, new]: [Node<'_>; 3], merged: &mut Tape) {
    if old.is_same_as(new) {
        return merged.append(living);
    }
    let fields = |node| Node::untagged(node).entries();
    let has_same_fields = |other: Node<'_>| {
        matches!(new.untagged().group(), Some((GroupKind::Struct, _)))
            && other.tag() == new.tag()
            && other.untagged().group() == new.untagged().group()
            && (other.untagged().entries().zip(fields(new))).all(|(a, b)| a.0.is_same_as(b.0))
    };
    if !has_same_fields(living) || !has_same_fields(old) {
        return merged.append(new);
    }
    if let Some(variant) = new.tag() {
        merged.push_text(Item::Tag, variant);
    }
    let group = merged.open(GroupKind::Struct);
    for ((key, living), (old, new)) in fields(living).zip(fields(old).zip(fields(new))) {
        merged.append(key);
        merge([living, old.1, new.1], merged);
    }
    merged.close(group);
}

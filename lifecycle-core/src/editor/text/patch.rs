//! Changes the text of a value as little as possible.

use std::collections::{HashMap, HashSet};

use super::group::Group;
use super::{parse_piece, quoted};
use crate::reflect::value::{GroupKind, Item, Node};

/// `text`, which spells the value `old`, changed to spell `new`. The parts in which the two agree
/// keep their spelling and their comments.
///
/// Text can spell a value in another shape than its type writes, as with a set in another order. So
/// the caller has to read the result back, and fall back on `new.to_text()`.
pub(in crate::editor) fn patch(text: &str, old: Node<'_>, new: Node<'_>) -> String {
    if old.is_same_as(new) {
        return text.to_owned();
    }
    let Some(mut group) = Group::parse(text) else {
        return in_style_of(text, new);
    };
    if group.has_tag("Some")
        && old.tag() != Some("Some")
        && !new.is_name("None")
        && let [only] = &mut group.members[..]
    {
        only.value = patch(&only.value, old, new);
        return group.to_string();
    }
    // The text may leave out the brackets of a newtype.
    let is_newtype = |it: Node<'_>| {
        matches!(
            it.untagged().group(),
            Some((GroupKind::Newtype | GroupKind::Tuple, 1))
        )
    };
    if is_newtype(old)
        && is_newtype(new)
        && old.tag() == new.tag()
        && parse_piece(text).is_some_and(|it| !is_newtype(it.root()))
        && let [Some(old), Some(new)] = [old, new].map(|it| it.untagged().children().next())
    {
        return patch(text, old, new);
    }
    let kinds = [old, new].map(|it| it.untagged().group().map(|(kind, _)| kind));
    match kinds {
        _ if old.tag() != new.tag() => return new.to_text(),
        [
            Some(GroupKind::Struct | GroupKind::Map),
            Some(GroupKind::Struct | GroupKind::Map),
        ] => {
            patch_keyed(&mut group, old.untagged(), new.untagged());
        }
        [Some(kind), Some(other)]
            if kind == other && group.members.len() == old.untagged().children().len() =>
        {
            patch_elements(&mut group, old.untagged(), new.untagged());
        }
        _ => return new.to_text(),
    }
    group.to_string()
}

/// A whole number stays without a decimal point where the text had none.
fn in_style_of(text: &str, new: Node<'_>) -> String {
    let mut written = new.to_text();
    let is_float = matches!(new.item(), Item::Single(_) | Item::Float { .. });
    if is_float && text.parse::<i64>().is_ok() && written != "-0.0" && written.ends_with(".0") {
        written.truncate(written.len() - 2);
    }
    written
}

/// A form of a key in which its spellings are equal.
fn plain_key(key: Node<'_>) -> String {
    key.word().map_or_else(|| key.to_text(), quoted)
}

fn patch_keyed(group: &mut Group, old: Node<'_>, new: Node<'_>) {
    let [olds, news] = [old, new].map(|it| {
        let entries = it.entries().map(|(key, value)| (plain_key(key), value));
        entries.collect::<HashMap<_, _>>()
    });
    let mut spelled = HashSet::new();
    for at in (0..group.members.len()).rev() {
        let member = &mut group.members[at];
        let Some(key) = parse_piece(member.key()).map(|it| plain_key(it.root())) else {
            continue;
        };
        match (olds.get(&key), news.get(&key)) {
            (Some(&old), Some(&new)) => member.value = patch(&member.value, old, new),
            // The type leaves the field out when it has this value, but the text spells it.
            (None, Some(&new)) => {
                let spelled = parse_piece(&member.value).unwrap_or_default();
                member.value = patch(&member.value, spelled.root(), new);
            }
            (Some(_), None) => group.remove(at),
            (None, None) => {}
        }
        spelled.insert(key);
    }
    for (key, value) in new.entries() {
        let plain = plain_key(key);
        // A field that the text leaves out has its default, and can stay out while it does.
        let is_as_before = olds.get(&plain).is_some_and(|old| old.is_same_as(value));
        if !spelled.contains(&plain) && !is_as_before {
            let key = match key.word() {
                Some(_)
                    if group.is_map() && matches!(new.group(), Some((GroupKind::Struct, _))) =>
                {
                    plain
                }
                _ => key.to_text(),
            };
            group.push(&key, value.to_text());
        }
    }
}

fn patch_elements(group: &mut Group, old: Node<'_>, new: Node<'_>) {
    let [olds, news] = [old, new].map(|it| it.children().collect::<Vec<_>>());
    let is_same = |(old, new): &(&Node<'_>, &Node<'_>)| old.is_same_as(**new);
    let start = olds.iter().zip(&news).take_while(is_same).count();
    let from_end = olds[start..].iter().rev().zip(news[start..].iter().rev());
    let end = from_end.take_while(is_same).count();
    let (olds, news) = (
        &olds[start..olds.len() - end],
        &news[start..news.len() - end],
    );

    for (member, (&old, &new)) in group.members[start..].iter_mut().zip(olds.iter().zip(news)) {
        member.value = patch(&member.value, old, new);
    }
    for at in (news.len()..olds.len()).rev() {
        group.remove(start + at);
    }
    for (at, new) in news.iter().enumerate().skip(olds.len()) {
        group.insert(start + at, "", new.to_text());
    }
}

/// `text`, with each string or name that `replace` has another word for replaced. That goes for
/// keys too, as a map may be written like a struct. So the caller has to read the result back.
pub(in crate::editor) fn replace_words(
    text: &str,
    replace: &impl Fn(&str) -> Option<String>,
) -> String {
    let Some(mut group) = Group::parse(text) else {
        let word = parse_piece(text).and_then(|it| replace(it.root().word()?));
        return word.map_or_else(|| text.to_owned(), |it| quoted(&it));
    };
    for member in &mut group.members {
        member.value = replace_words(&member.value, replace);
        member.set_key(replace_words(member.key(), replace));
    }
    group.to_string()
}

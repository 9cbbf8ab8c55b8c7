//! Finds the names that a bundle shares with its struct, or with another bundle there.
//!
//! This runs while the user's crate compiles, and generated code raises the message as a compile
//! error. A `const fn` has no iterators and no `format!`, hence the loops and the fixed buffer.

use super::{MemberSpec, Members};

/// The name of a `#[bundle]` field, and what its bundle declares.
type Named = (&'static str, Members);

/// What a bundle uses a name for.
#[derive(Clone, Copy)]
enum Use {
    Property,
    Component,
    AliasOf(&'static str),
    Retired,
}

/// The message for one of a struct's own names, if one of its `bundles` has that name too.
pub const fn clash_with_name(name: &str, mut bundles: &[Named], remedy: &str) -> Option<Message> {
    while let [(field, members), later @ ..] = bundles {
        if let Some(used) = use_of(name, *members) {
            let mut message = Message::EMPTY;
            message.push(&["`", name, "` is already "]);
            match used {
                Use::Property => message.push(&["the name of a property"]),
                Use::Component => message.push(&["the name of a component"]),
                Use::AliasOf(property) => message.push(&["an alias of `", property, "`"]),
                Use::Retired => message.push(&["a retired name"]),
            }
            message.push(&[" in the bundle `", field, "`; ", remedy]);
            return Some(message);
        }
        bundles = later;
    }
    None
}

/// The message for two bundles of one struct, if they have any name in common.
pub const fn clash_of_bundles(first: Named, second: Named) -> Option<Message> {
    let mut names = Message::EMPTY;
    list_shared(second.1, first.1, &mut names);
    if names.len == 0 {
        return None;
    }
    let mut message = Message::EMPTY;
    message.push(&["the bundles `", first.0, "` and `", second.0, "` both use "]);
    message.push(&[names.as_str()]);
    message.push(&[
        "; a bundle's names get no prefix, so change them in one of the two, or leave one out",
    ]);
    Some(message)
}

/// Adds each name of `members` that `other` has too to a list.
const fn list_shared(members: Members, other: Members, list: &mut Message) {
    let mut rest = members.0;
    while let [member, later @ ..] = rest {
        match member {
            MemberSpec::Property(property) => {
                list_if_shared(property.name, Use::Property, other, list);
                let mut aliases = property.aliases;
                while let [alias, later @ ..] = aliases {
                    list_if_shared(alias, Use::AliasOf(property.name), other, list);
                    aliases = later;
                }
            }
            MemberSpec::Component(it) => list_if_shared(it.name, Use::Component, other, list),
            MemberSpec::Retired(name) => list_if_shared(name, Use::Retired, other, list),
            MemberSpec::Bundle(bundle) => list_shared(bundle.members, other, list),
        }
        rest = later;
    }
}

const fn list_if_shared(name: &str, used: Use, other: Members, list: &mut Message) {
    const MORE: &str = " and more";
    let Some(other_use) = use_of(name, other) else {
        return;
    };
    // The other half is for the rest of the message.
    if list.len > Message::CAPACITY / 2 {
        if !list.ends_with(MORE) {
            list.push(&[MORE]);
        }
        return;
    }
    list.push(&[if list.len == 0 { "`" } else { ", `" }, name, "`"]);
    match (used, other_use) {
        (Use::AliasOf(property), _) | (_, Use::AliasOf(property)) => {
            list.push(&[" (an alias of `", property, "`)"]);
        }
        (Use::Retired, _) | (_, Use::Retired) => list.push(&[" (a retired name)"]),
        _ => {}
    }
}

const fn use_of(name: &str, members: Members) -> Option<Use> {
    let mut rest = members.0;
    while let [member, later @ ..] = rest {
        let found = match member {
            MemberSpec::Property(it) if is_same(it.name, name) => Some(Use::Property),
            MemberSpec::Property(it) if contains(it.aliases, name) => Some(Use::AliasOf(it.name)),
            MemberSpec::Component(it) if is_same(it.name, name) => Some(Use::Component),
            MemberSpec::Retired(retired) if is_same(retired, name) => Some(Use::Retired),
            MemberSpec::Bundle(bundle) => use_of(name, bundle.members),
            _ => None,
        };
        if found.is_some() {
            return found;
        }
        rest = later;
    }
    None
}

const fn contains(mut names: &[&str], name: &str) -> bool {
    while let [first, later @ ..] = names {
        if is_same(first, name) {
            return true;
        }
        names = later;
    }
    false
}

const fn is_same(a: &str, b: &str) -> bool {
    has_same_bytes(a.as_bytes(), b.as_bytes())
}

const fn has_same_bytes(mut a: &[u8], mut b: &[u8]) -> bool {
    loop {
        match (a, b) {
            ([x, a_rest @ ..], [y, b_rest @ ..]) if *x == *y => (a, b) = (a_rest, b_rest),
            ([], []) => return true,
            _ => return false,
        }
    }
}

/// The text of a compile error.
pub struct Message {
    bytes: [u8; Self::CAPACITY],
    len: usize,
}

impl Message {
    const CAPACITY: usize = 1024;
    const EMPTY: Self = Self {
        bytes: [0; Self::CAPACITY],
        len: 0,
    };

    /// Appends each piece that still fits.
    const fn push(&mut self, mut pieces: &[&str]) {
        while let [piece, later @ ..] = pieces {
            let (_, free) = self.bytes.split_at_mut(self.len);
            if let Some((place, _)) = free.split_at_mut_checked(piece.len()) {
                place.copy_from_slice(piece.as_bytes());
                self.len += piece.len();
            }
            pieces = later;
        }
    }

    const fn ends_with(&self, end: &str) -> bool {
        let text = self.as_str().as_bytes();
        let (_, last) = text.split_at(text.len().saturating_sub(end.len()));
        has_same_bytes(last, end.as_bytes())
    }

    pub const fn as_str(&self) -> &str {
        match str::from_utf8(self.bytes.split_at(self.len).0) {
            Ok(text) => text,
            Err(_) => panic!("only whole strings are pushed"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn retiring(names: impl IntoIterator<Item = String>) -> Members {
        let names = names.into_iter().map(|it| MemberSpec::Retired(it.leak()));
        Members(Vec::from_iter(names).leak())
    }

    #[test]
    fn a_long_list_of_names_is_cut_short_and_leaves_room_for_the_remedy() {
        let members = retiring((0..500).map(|it| format!("größe_{it}")));
        let message = clash_of_bundles(("a", members), ("b", members)).unwrap();
        let (names, remedy) = message.as_str().split_once("; ").unwrap();
        assert!(names.starts_with("the bundles `a` and `b` both use `größe_0` (a retired name), "));
        assert!(names.ends_with("(a retired name) and more"));
        assert!(remedy.ends_with("or leave one out"));
    }

    #[test]
    fn a_name_that_only_starts_like_another_is_no_clash() {
        let bundles = [("a", retiring(["speed".to_owned()]))];
        let clashes = ["spee", "speed", "speeds", "Speed"]
            .map(|name| clash_with_name(name, &bundles, "").is_some());
        assert_eq!(clashes, [false, true, false, false]);
    }
}

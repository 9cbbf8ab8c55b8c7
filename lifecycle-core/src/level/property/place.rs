//! Follows a path through a value on a tape, and replaces what it leads to.

use super::path::PropertyPath;
use super::steps::Step;
use crate::reflect::closest;
use crate::reflect::value::{GroupKind, Item, Node, Tape};
use crate::stage::PropertyError;

/// The fields of a vector or a quaternion, which serde presents as a tuple.
const AXES: [&str; 4] = ["x", "y", "z", "w"];
/// How many of a value's fields or keys an error lists.
const MAX_LISTED: usize = 8;

/// Gives the name by which people know a word of the tape, if that word stands for a reference.
pub(super) type NameOf<'a> = &'a dyn Fn(&str) -> Option<&'a str>;

/// Where a path ends inside a value.
pub(super) enum Place<'t> {
    Present(Node<'t>),
    /// The last step names a field that `parent` was written without. Either the path is wrong, or
    /// the type leaves the field out, as with `skip_serializing_if`.
    Absent {
        parent: Node<'t>,
        field: &'t str,
        /// What to report if the path turns out to be wrong.
        error: PropertyError,
    },
}

impl<'t> Place<'t> {
    /// Takes the [inner](PropertyPath::inner) steps of `path` from `root`, the property's value.
    pub fn find(
        root: Node<'t>,
        path: &PropertyPath<'t>,
        name_of: NameOf<'_>,
    ) -> Result<Self, PropertyError> {
        let mut node = root;
        let mut steps = path.inner;
        while !steps.is_empty() {
            let (step, rest) =
                Step::split(steps).map_err(|reason| path.unknown("", reason.to_owned(), None))?;
            let parent = unwrap_for(node, &step);
            let Some(child) = child_at(parent, &step, name_of) else {
                let walked = path.before(steps);
                let reason = format!("`{walked}` {}", describe_contents(parent, name_of));
                let close = closest_step(parent, &step, name_of).map(|it| format!("{walked}{it}"));
                let error = path.unknown(rest, reason, close);
                return match step {
                    Step::Field(field) if rest.is_empty() && is_keyed(parent) => Ok(Self::Absent {
                        parent: parent.untagged(),
                        field,
                        error,
                    }),
                    _ => Err(error),
                };
            };
            node = child;
            steps = rest;
        }
        Ok(Self::Present(node))
    }

    /// A copy of `root` with `value` in this place.
    pub fn filled(&self, root: Node<'_>, value: Node<'_>) -> Tape {
        let mut tape = Tape::default();
        self.copy(root, value, &mut tape);
        tape
    }

    fn copy(&self, node: Node<'_>, value: Node<'_>, tape: &mut Tape) {
        if matches!(self, Self::Present(old) if old.index() == node.index()) {
            return tape.append(value);
        }
        let group = node.untagged();
        let Some((kind, _)) = group.group() else {
            return tape.append(node);
        };
        if let Some(tag) = node.tag() {
            tape.push_text(Item::Tag, tag);
        }
        let start = tape.open(kind);
        for child in group.children() {
            self.copy(child, value, tape);
        }
        if let Self::Absent { parent, field, .. } = self
            && parent.index() == group.index()
        {
            tape.push_text(Item::Str, field);
            tape.append(value);
        }
        tape.close(start);
    }
}

/// The steps that come closest to `target` from `root`, and the value that they lead to. That is
/// `target` or holds it, since no step leads to the key of a map, or ends inside a wrapper.
#[cfg(feature = "ui")]
pub(super) fn steps_towards<'t>(
    root: Node<'t>,
    target: Node<'_>,
    name_of: NameOf<'_>,
) -> (String, Node<'t>) {
    let mut steps = String::new();
    let mut reached = root;
    loop {
        let parent = std::iter::successors(Some(reached), |it| wrapped(*it)).last();
        let parent = parent.unwrap_or(reached);
        let mut children = parent.untagged().children().enumerate();
        let Some((position, child)) = children.find(|it| it.1.contains(target)) else {
            return (steps, reached);
        };
        let named = match is_keyed(parent) {
            true => named_steps(parent, name_of).into_iter().nth(position / 2),
            false => named_steps(parent, name_of).into_iter().nth(position),
        };
        let as_field = (kind_of(parent) == Some(GroupKind::Tuple)).then(|| format!(".{position}"));
        let spellings = [
            named.map(|it| it.1),
            as_field,
            Some(format!("[{position}]")),
        ];
        let leads_there = |spelling: &String| {
            let found = Step::split(spelling).ok().filter(|it| it.1.is_empty());
            let found = found.and_then(|(it, _)| child_at(unwrap_for(reached, &it), &it, name_of));
            found.is_some_and(|it| it.index() == child.index())
        };
        let Some(step) = spellings.into_iter().flatten().find(leads_there) else {
            return (steps, reached);
        };
        steps.push_str(&step);
        reached = child;
    }
}

fn kind_of(node: Node<'_>) -> Option<GroupKind> {
    node.untagged().group().map(|(kind, _)| kind)
}

fn is_keyed(node: Node<'_>) -> bool {
    matches!(kind_of(node), Some(GroupKind::Struct | GroupKind::Map))
}

/// What a newtype, a variant with one value or a `Some` holds.
fn wrapped(node: Node<'_>) -> Option<Node<'_>> {
    let is_wrapper = kind_of(node) == Some(GroupKind::Newtype);
    node.untagged().children().next().filter(|_| is_wrapper)
}

/// The value that `step` is taken from. A step passes through wrappers, but `.0` means what a
/// newtype holds, as it does in Rust. So does `[0]`, if that has no elements of its own.
fn unwrap_for<'t>(mut node: Node<'t>, step: &Step<'_>) -> Node<'t> {
    while let Some(inner) = wrapped(node) {
        let means_inner =
            step.text() == "0" && (matches!(step, Step::Field(_)) || kind_of(inner).is_none());
        if means_inner && node.tag() != Some("Some") {
            break;
        }
        node = inner;
    }
    node
}

/// The names of its elements, if it has the shape of a vector or a quaternion.
fn axes_of(node: Node<'_>) -> &'static [&'static str] {
    let is_number = |it: Node<'_>| {
        matches!(
            it.item(),
            Item::Int(_) | Item::BigInt(_) | Item::Float { .. } | Item::Single(_)
        )
    };
    match node.group() {
        Some((GroupKind::Tuple, len @ 2..=4)) if node.children().all(is_number) => &AXES[..len],
        _ => &[],
    }
}

fn child_at<'t>(parent: Node<'t>, step: &Step<'_>, name_of: NameOf<'_>) -> Option<Node<'t>> {
    let group = parent.untagged();
    if is_keyed(parent) {
        let entry = group.entries().find(|it| is_key(it.0, step, name_of));
        return entry.map(|(_, value)| value);
    }
    let axis = || axes_of(parent).iter().position(|&it| it == step.text());
    let position = step.text().parse().ok().or_else(axis)?;
    group.children().nth(position)
}

/// Whether `step` names this key of a struct or a map.
fn is_key(key: Node<'_>, step: &Step<'_>, name_of: NameOf<'_>) -> bool {
    let word = key.word().map(|word| name_of(word).unwrap_or(word));
    let is_named = word == Some(step.text())
        || matches!(step, Step::Key { value, .. } if {
            key.compare(value.root()).is_eq() || word.is_some() && word == value.root().word()
        });
    is_named || wrapped(key).is_some_and(|it| key.tag().is_none() && is_key(it, step, name_of))
}

/// Each field or key of `parent`: its name, and the step that leads to it.
fn named_steps(parent: Node<'_>, name_of: NameOf<'_>) -> Vec<(String, String)> {
    let field = |name: &str| (name.to_owned(), format!(".{name}"));
    if !is_keyed(parent) {
        return axes_of(parent).iter().copied().map(field).collect();
    }
    let steps = parent
        .untagged()
        .entries()
        .map(|(key, _)| match key.word() {
            Some(word) if kind_of(parent) == Some(GroupKind::Struct) => field(word),
            Some(word) if let Some(name) = name_of(word) => {
                (name.to_owned(), format!("[{name:?}]"))
            }
            word => (
                word.unwrap_or_default().to_owned(),
                format!("[{}]", key.to_text()),
            ),
        });
    steps.collect()
}

/// The step from `parent` that `wrong` was probably meant to be.
fn closest_step(parent: Node<'_>, wrong: &Step<'_>, name_of: NameOf<'_>) -> Option<String> {
    let wrong = match wrong {
        Step::Field(name) => name,
        Step::Key { value, .. } => value.root().word()?,
    };
    let steps = named_steps(parent, name_of);
    // Any one letter is a single edit away from any other, which makes it no likelier.
    let names = steps.iter().map(|(name, _)| name.as_str());
    let names = names.filter(|name| name.len() > 1 || name.eq_ignore_ascii_case(wrong));
    let close = closest(wrong, names)?;
    let (_, step) = steps.iter().find(|(name, _)| name == close)?;
    Some(step.clone())
}

/// Says which steps `parent` has, as the end of a sentence about it.
fn describe_contents(parent: Node<'_>, name_of: NameOf<'_>) -> String {
    let steps = named_steps(parent, name_of);
    let listed: Vec<_> = steps.iter().take(MAX_LISTED).map(|it| &*it.1).collect();
    let contents = match parent.untagged().group() {
        None if parent.is_name("None") => return "is `None`, so set it as a whole".to_owned(),
        None => return "has no fields or elements".to_owned(),
        Some((_, 0)) => return "is empty".to_owned(),
        Some((_, 1)) => "has 1 element".to_owned(),
        Some((_, len)) if steps.is_empty() => format!("has {len} elements"),
        Some(_) if steps.len() > MAX_LISTED => {
            let more = steps.len() - MAX_LISTED;
            format!("has `{}` and {more} more", listed.join("`, `"))
        }
        Some(_) => format!("has `{}`", listed.join("`, `")),
    };
    match parent.tag() {
        Some(variant) => format!("is a `{variant}`, which {contents}"),
        None => contents,
    }
}

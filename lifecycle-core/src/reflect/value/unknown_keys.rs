//! Finds the unknown keys that serde ignores without an error. A key is known if its type reads it,
//! or writes it, as it does a field with `skip_deserializing`.
//!
//! A struct tells the reader its fields. Flattened, untagged and internally tagged types buffer their
//! input instead, and then skip the keys that they do not know. To find those, the value that was
//! read is written again, and each key that is missing from the output is read once more with an
//! invalid value. If deserializing still succeeds, the key was ignored. An alias is missing from the
//! output too, but its invalid value causes an error.

use std::cell::OnceCell;
use std::collections::{HashMap, HashSet};

use super::doubt::{Doubt, NameHash, Output};
use super::read::{Read, ReadState};
use super::{Node, NodeIndex, ValueError, ValueErrorKind};
use crate::reflect::closest;

/// Each try reads the whole value again, so there is a bound on them.
const MAX_TRIES: usize = 64;

/// Which keys must be known.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Keys {
    /// Those that a person may have written. A copy passes on whatever a type has written itself.
    FromText,
    All,
}

impl Keys {
    /// Whether `node` is a struct or map whose keys must be known.
    pub fn covers(self, node: Node<'_>) -> bool {
        node.is_keyed() && (self == Self::All || !node.is_serialized())
    }
}

/// A key of a struct that is none of the fields which the struct reads.
pub(super) struct ExtraKey {
    pub key: NodeIndex,
    pub group: NodeIndex,
    /// The name of the struct or variant.
    pub owner: NameHash,
    pub known: &'static [&'static str],
}

impl ExtraKey {
    fn word<'t>(&self, value: Node<'t>) -> &'t str {
        value.tape.node(self.key).word().unwrap_or_default()
    }

    fn error(&self, value: Node<'_>) -> ValueError {
        ValueError::unknown("key", self.word(value), self.known).at(value.tape.node(self.key))
    }
}

/// What to report when reading `value` has failed with `error`: that, or an unknown key before it.
pub(super) fn likeliest_cause(value: Node<'_>, state: &ReadState, error: ValueError) -> ValueError {
    let extra_keys = state.extra_keys.borrow();
    let from_text = || {
        extra_keys
            .iter()
            .filter(|it| !value.tape.node(it.group).is_serialized())
    };
    let is_misspelt = |it: &&ExtraKey| closest(it.word(value), it.known.iter().copied()).is_some();
    let is_in_its_place = |it: &&ExtraKey| {
        error.kind == ValueErrorKind::MissingKey
            && error
                .node
                .is_some_and(|at| value.tape.node(at).unwrapped().index() == it.group)
    };
    let cause = from_text().take(MAX_TRIES).find(is_misspelt);
    match cause.or_else(|| from_text().find(is_in_its_place)) {
        Some(key) => key.error(value),
        None => error,
    }
}

/// Whether the type makes no use of `value`. `output` is what it gives with `guess`.
pub(super) fn is_ignored(
    value: Node<'_>,
    guess: &[Doubt],
    output: &Output,
    reread: &dyn Fn(&ReadState) -> Option<Output>,
) -> bool {
    let state = ReadState {
        guess: guess.to_vec(),
        invalid: Some(value.index()),
        ..ReadState::default()
    };
    // An untagged enum that does use the value may still succeed, as another variant. That shows as
    // an output of another length.
    reread(&state).is_some_and(|again| again.tape.end() == output.tape.end())
}

/// Whether the type has taken the tag of `node` for a key, and makes no use of what follows it.
pub(super) fn is_tag_ignored(
    node: Node<'_>,
    state: &ReadState,
    output: &Output,
    reread: &dyn Fn(&ReadState) -> Option<Output>,
) -> bool {
    let payload = node.untagged();
    let is_ignored = |value| is_ignored(value, &state.guess, output, reread);
    payload.children().len() > 0
        && is_ignored(payload.only_child().unwrap_or(payload))
        && !is_ignored(node)
}

/// Refuses the first unknown key in `input`, which has been read with `state` and gives `output`.
pub(super) fn refuse(
    input: Node<'_>,
    state: &ReadState,
    keys: Keys,
    output: Option<&Output>,
    reread: &dyn Fn(&ReadState) -> Option<Output>,
) -> Read<()> {
    let extra_keys = state.extra_keys.borrow();
    let mut extra = extra_keys
        .iter()
        .filter(|it| keys.covers(input.tape.node(it.group)));
    let Some(output) = output else {
        return extra.next().map_or(Ok(()), |key| Err(key.error(input)));
    };
    let mut untyped = state.untyped.take();
    untyped.sort_unstable();
    let mut search = Search {
        keys,
        output,
        by_keys: OnceCell::new(),
        untyped,
        extra: extra_keys.iter().map(|it| (it.key, false)).collect(),
        parents: Vec::new(),
        seen: HashSet::new(),
        suspects: Vec::new(),
    };
    if input.descendants().any(|it| keys.covers(it)) {
        search.compare(input, Some(output.tape.root()));
    }
    let is_written = |extra: &ExtraKey| {
        let mut fields = output.notes.fields.iter();
        search.extra[&extra.key]
            || fields
                .any(|&(owner, key)| key == extra.word(input) && NameHash::of(owner) == extra.owner)
    };
    let ignored = |error| ValueError {
        kind: ValueErrorKind::Ignored,
        ..error
    };
    if let Some(key) = extra.find(|it| !is_written(it)) {
        return Err(ignored(key.error(input)));
    }
    let is_ignored = |value| is_ignored(value, &state.guess, output, reread);
    for suspect in search.suspects {
        // All that is inside a field with `skip_deserializing` is ignored with it.
        if is_ignored(suspect.value) && !suspect.parents.into_iter().any(is_ignored) {
            let error = ValueError::unknown("key", suspect.word, &suspect.siblings);
            return Err(ignored(error.at(suspect.key)));
        }
    }
    Ok(())
}

impl Node<'_> {
    /// The value without any `Some(..)`, tag or single parentheses, as the input may lack those.
    fn unwrapped(self) -> Self {
        let group = self.untagged();
        group.only_child().map_or(group, Self::unwrapped)
    }
}

/// A key of the input that is missing from the output.
struct Suspect<'t> {
    word: &'t str,
    key: Node<'t>,
    value: Node<'t>,
    /// The keys that the output has in the same struct or map.
    siblings: Vec<&'t str>,
    /// [`Search::parents`] at the key.
    parents: Vec<Node<'t>>,
}

struct Search<'t> {
    keys: Keys,
    output: &'t Output,
    /// The output's structs and maps, by a digest of their keys.
    by_keys: OnceCell<HashMap<u64, Node<'t>>>,
    /// The values that were read through `deserialize_any`, sorted. The reader has noted the unknown
    /// keys of all others.
    untyped: Vec<NodeIndex>,
    /// Those keys, each with whether the output has it in the same place.
    extra: HashMap<NodeIndex, bool>,
    /// The untyped values around the current one whose keys the output has too.
    parents: Vec<Node<'t>>,
    /// Keys with the same name and the same siblings are tried only once.
    seen: HashSet<(&'t str, Vec<&'t str>)>,
    suspects: Vec<Suspect<'t>>,
}

impl<'t> Search<'t> {
    /// Walks the input and the output side by side, and collects the suspects.
    fn compare(&mut self, input: Node<'t>, output: Option<Node<'t>>) {
        let input = input.unwrapped();
        let output = output.map(Node::unwrapped);
        if !input.is_keyed() {
            let mut output = output.into_iter().flat_map(Node::children);
            return input
                .children()
                .for_each(|child| self.compare(child, output.next()));
        }
        let output = output
            .filter(|it| it.is_keyed())
            .or_else(|| self.lookalike(input));
        let entries = || output.into_iter().flat_map(Node::entries);
        let by_key: HashMap<_, _> = entries()
            .map(|(key, value)| (key.unwrapped().digest(), value))
            .collect();
        let words = entries().filter_map(|(key, _)| key.word()).take(MAX_TRIES);
        let siblings: Vec<_> = words.collect();
        for (key, value) in input.entries() {
            let partner = by_key.get(&key.unwrapped().digest()).copied();
            let is_untyped = self.untyped.binary_search(&value.index()).is_ok();
            if let Some(is_written) = self.extra.get_mut(&key.index()) {
                *is_written = partner.is_some();
                continue;
            }
            if let (Some(word), None) = (key.word(), partner)
                && is_untyped
                && self.keys.covers(input)
                && self.suspects.len() < MAX_TRIES
                && !self.is_field_beside(word, input, output.map(|_| &*siblings))
                && self.seen.insert((word, siblings.clone()))
            {
                self.suspects.push(Suspect {
                    word,
                    key,
                    value,
                    siblings: siblings.clone(),
                    parents: self.parents.clone(),
                });
            }
            let depth = self.parents.len();
            self.parents
                .extend(partner.filter(|_| is_untyped).map(|_| value));
            self.compare(value, partner);
            self.parents.truncate(depth);
        }
    }

    /// A struct or map of the output with just the keys of `input`. It stands in where the output has
    /// another order or other keys further up, as it has in a set, and in a map of handles.
    fn lookalike(&self, input: Node<'t>) -> Option<Node<'t>> {
        let keys = |node: Node<'_>| {
            node.entries()
                .map(|(key, _)| key.digest())
                .fold(0, u64::wrapping_add)
        };
        let groups = self
            .output
            .tape
            .root()
            .descendants()
            .filter(|it| it.is_keyed());
        let by_keys = self
            .by_keys
            .get_or_init(|| groups.map(|it| (keys(it), it)).collect());
        by_keys.get(&keys(input)).copied()
    }

    /// Whether `word` is a field that the struct with these `siblings` has skipped. Where `input` has
    /// no counterpart in the output, any struct will do that has all its keys.
    fn is_field_beside(&self, word: &str, input: Node<'_>, siblings: Option<&[&str]>) -> bool {
        let fields = &self.output.notes.fields;
        let keys = || input.entries().filter_map(|(key, _)| key.word());
        let has = |owner: &str, key: &str| fields.iter().any(|&it| it == (owner, key));
        let mut owners = fields.iter().filter(|it| it.1 == word).map(|it| it.0);
        owners.any(|owner| match siblings {
            None => keys().all(|key| has(owner, key)),
            Some(siblings) => {
                self.output
                    .notes
                    .skipped
                    .iter()
                    .any(|&it| it == (owner, word))
                    && siblings.iter().all(|key| has(owner, key))
            }
        })
    }
}

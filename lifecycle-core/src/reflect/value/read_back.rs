//! Reading a value back, to learn whether a load would give the same.

use rustc_hash::FxHashMap;
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::doubt::Output;
use super::guess::{output_of, read_uncertain};
use super::read::{Read, ReadState};
use super::unknown_keys::{Keys, is_ignored};
use super::{Item, Node, NodeIndex, Tracer, ValueError};
use crate::reflect::{Directory, References};

/// A directory in which each reference in `value` reads back as itself, and always has the same name.
pub(super) fn own_directory<T: Serialize>(value: &T) -> References {
    let mut references = References::copying();
    // A value that fails here fails again when it is written.
    _ = references.scope(|| value.serialize(Tracer));
    let numbered = references.unnamed.iter().enumerate();
    let names = numbered.map(|(at, &reference)| (reference, Directory::unnamed_name(at)));
    references.names = names.collect();
    references
}

/// Refuses a value that a load would refuse, or in which it would give a number another type.
pub(in crate::reflect) fn check_saved<T: Serialize + DeserializeOwned>(
    value: &T,
    written: Node<'_>,
) -> Read<()> {
    let state = ReadState::default();
    let first = state.read::<T>(written);
    if state.untyped.borrow().is_empty() && state.extra_keys.borrow().is_empty() && first.is_ok() {
        return Ok(());
    }
    read_uncertain(written, state, first, Keys::FromText, output_of)?;
    // The directory of a save reads every name as null, which would merge the keys of a map.
    own_directory(value).scope(|| {
        let Some(saved) = output_of(value) else {
            return Ok(());
        };
        let node = saved.tape.root();
        let state = ReadState::default();
        let first = state.read::<T>(node);
        let (loaded, guess) = read_uncertain(node, state, first, Keys::All, output_of)?;
        let Some(loaded) = output_of(&loaded) else {
            return Ok(());
        };
        let reread = |state: &ReadState| output_of(&state.read::<T>(node).ok()?);
        refuse_changed_numbers(&saved, &loaded, &|number| {
            is_ignored(number, &guess, &loaded, &reread)
        })
    })
}

/// An untagged enum loads as its first variant that fits, which may hold another type of number.
fn refuse_changed_numbers(
    saved: &Output,
    loaded: &Output,
    is_ignored: &dyn Fn(Node<'_>) -> bool,
) -> Read<()> {
    let saved_types = number_types(saved);
    let loaded_types = number_types(loaded);
    let mut outcome = Ok(());
    saved.tape.root().pair_with(loaded.tape.root(), &mut |before, after| {
        if outcome.is_ok()
            && let Some(from) = saved_types.get(&before.index())
            && let Some(to) = loaded_types.get(&after.index())
            && from != to
            && !is_ignored(before)
        {
            outcome = Err(ValueError::new(format_args!(
                "the `{from}` {} would come back as the `{to}` {}; reorder the variants of its untagged enum, or give the enum a tag",
                before.describe(),
                after.describe()
            )));
        }
    });
    outcome
}

fn number_types(output: &Output) -> FxHashMap<NodeIndex, &'static str> {
    let nodes = output.tape.root().descendants();
    let numbers = nodes.filter(|it| it.is_number() && !matches!(it.item(), Item::Name(_)));
    numbers
        .map(Node::index)
        .zip(output.notes.numbers.iter().copied())
        .collect()
}

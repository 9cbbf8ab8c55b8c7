//! Reads a value whose text raises [`Doubt`]s, by trying their meanings until the type accepts it.

use std::collections::VecDeque;

use rustc_hash::FxHashSet;
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::doubt::{COMMON_DOUBTS, Doubt, MAX_DOUBTS, NameHash, Output};
use super::read::{Read, ReadState};
use super::unknown_keys::{self, Keys};
use super::write::write_with_notes;
use super::{GroupKind, Item, Node, ValueError, ValueErrorKind};

/// The tries at one value read at most this many items together, unless that allows too few tries.
const ITEM_BUDGET: usize = 1 << 19;
const MIN_TRIES: usize = 16;
const MAX_TRIES: usize = 1024;

/// Reads a `T`. See [`Node::read_strictly`] for types that serde lets drop
/// unknown keys.
pub(crate) fn read<T: DeserializeOwned>(node: Node<'_>) -> Read<T> {
    let state = ReadState::default();
    match state.read(node) {
        value if state.is_certain() => value,
        value => read_uncertain(node, state, value, Keys::All, |_| None).map(|it| it.0),
    }
}

impl Node<'_> {
    /// Reads a `T`, and refuses any key from a text that the type neither reads nor writes.
    pub(crate) fn read_strictly<T: Serialize + DeserializeOwned>(self) -> Read<T> {
        let state = ReadState::default();
        match state.read(self) {
            value if state.is_certain() => value,
            value => read_uncertain(self, state, value, Keys::FromText, output_of).map(|it| it.0),
        }
    }
}

pub(super) fn output_of<T: Serialize>(value: &T) -> Option<Output> {
    write_with_notes(value).map(|(tape, notes)| Output { tape, notes })
}

/// Goes on from a first try, which has given `state` and `first`. Returns the value and its guess.
pub(super) fn read_uncertain<T: DeserializeOwned>(
    node: Node<'_>,
    mut state: ReadState,
    first: Read<T>,
    keys: Keys,
    output_of: fn(&T) -> Option<Output>,
) -> Read<(T, Vec<Doubt>)> {
    let mut first = Some(first);
    let mut latest = None;
    let mut search = Search::new(node, keys);
    loop {
        let value = first.take().unwrap_or_else(|| state.read(node));
        let reread = |state: &ReadState| output_of(&state.read(node).ok()?);
        let outcome = value.as_ref().map(|value| move || output_of(value));
        let outcome = outcome.as_ref().map(|it| it as &dyn Fn() -> _);
        if search.judge(&state, outcome.map_err(|error| *error), &reread) {
            latest = value.ok().map(|value| (value, state.guess));
        }
        match search.next_guess() {
            Some(guess) => {
                state = ReadState {
                    guess,
                    ..ReadState::default()
                }
            }
            None => return latest.ok_or_else(|| search.into_error()),
        }
    }
}

/// A set of the doubts in [`Search::doubts`], with a bit for each.
type Guess = u64;

/// The signs that another guess was meant, although the type has accepted this one.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Flaws {
    lost_names: usize,
    distance: usize,
}

impl Flaws {
    const NONE: Self = Self {
        lost_names: 0,
        distance: 0,
    };
}

/// Chooses the guesses to try. Each differs in one doubt from an earlier one. A guess that has led to
/// a new error has probably got further, so its neighbours come first.
struct Search<'t> {
    node: Node<'t>,
    keys: Keys,
    doubts: Vec<Doubt>,
    current: Guess,
    tried: FxHashSet<Guess>,
    /// The guesses to try before any others, from the back.
    first_guesses: Vec<Guess>,
    /// The guesses whose neighbours are yet to be tried, each with the doubts left to change in it.
    waiting: VecDeque<(Guess, Guess)>,
    /// The guess whose neighbours are being tried, in the same form.
    base: (Guess, Guess),
    messages: FxHashSet<String>,
    error: Option<ValueError>,
    /// Those of the best value so far. One without any ends the search.
    flaws: Option<Flaws>,
    /// Once there is a value, the doubts that may be behind a flaw. Only those are changed then.
    suspects: Guess,
}

impl<'t> Search<'t> {
    fn new(node: Node<'t>, keys: Keys) -> Self {
        Self {
            node,
            keys,
            doubts: Vec::new(),
            current: 0,
            tried: FxHashSet::default(),
            first_guesses: Vec::new(),
            waiting: VecDeque::new(),
            base: (0, 0),
            messages: FxHashSet::default(),
            error: None,
            flaws: None,
            suspects: 0,
        }
    }

    fn set_of(&mut self, doubts: &[Doubt]) -> Guess {
        let mut set = 0;
        for doubt in doubts {
            if !self.doubts.contains(doubt) && self.doubts.len() < MAX_DOUBTS {
                self.doubts.push(*doubt);
            }
            set |= self
                .doubts
                .iter()
                .position(|it| it == doubt)
                .map_or(0, |at| 1 << at);
        }
        set
    }

    /// Takes the outcome of the current guess, and returns whether its value is the best so far.
    fn judge(
        &mut self,
        state: &ReadState,
        outcome: Result<&dyn Fn() -> Option<Output>, &ValueError>,
        reread: &dyn Fn(&ReadState) -> Option<Output>,
    ) -> bool {
        let checked = match outcome {
            Ok(output) => self.check(state, output, reread),
            Err(error) => Err(unknown_keys::likeliest_cause(
                self.node,
                state,
                error.clone(),
            )),
        };
        match checked {
            Ok((Flaws::NONE, _)) => {
                self.flaws = Some(Flaws::NONE);
                true
            }
            Ok((flaws, suspects)) => {
                self.suspects |= self.set_of(&suspects);
                self.waiting.push_front((self.current, self.suspects));
                let is_best = self.flaws.is_none_or(|best| flaws < best);
                if is_best {
                    self.flaws = Some(flaws);
                }
                is_best
            }
            Err(error) => {
                let doubts = state.doubts.borrow();
                if self.tried.is_empty() && doubts.iter().any(|it| COMMON_DOUBTS.contains(it)) {
                    let common = self.set_of(&COMMON_DOUBTS);
                    self.first_guesses.extend((1..=common).rev());
                }
                let raised = self.set_of(&doubts);
                if self.messages.insert(error.message.clone()) {
                    self.waiting.push_front((self.current, raised));
                } else {
                    self.waiting.push_back((self.current, raised));
                }
                // An unknown key in a value that has been read says more than a wrong guess does.
                if self.error.is_none()
                    || error.kind == ValueErrorKind::Ignored
                        && self.error.as_ref().is_some_and(|it| it.kind != error.kind)
                {
                    self.error = Some(error);
                }
                false
            }
        }
    }

    /// Checks a value that has been read. Returns its flaws, and the doubts that may be behind them.
    fn check(
        &self,
        state: &ReadState,
        output: &dyn Fn() -> Option<Output>,
        reread: &dyn Fn(&ReadState) -> Option<Output>,
    ) -> Read<(Flaws, Vec<Doubt>)> {
        let doubts = state.doubts.borrow();
        let misleading = doubts.iter().copied().filter(|it| it.can_mislead());
        let mut suspects: Vec<_> = misleading.collect();
        let has_names = doubts.iter().any(|it| matches!(it, Doubt::StructName(..)));
        let has_untyped = !state.untyped.borrow().is_empty();
        let is_notable = |node: Node<'_>| self.keys.covers(node) || overflows_single(node);
        if state.guess.is_empty()
            && state.extra_keys.borrow().is_empty()
            && !(has_untyped && (has_names || self.node.descendants().any(is_notable)))
            && (suspects.is_empty()
                || !has_untyped && !self.node.descendants().any(is_bare_newtype))
        {
            return Ok((Flaws::NONE, Vec::new()));
        }
        let output = output();
        let is_confirmed = |guess: Doubt| match &output {
            Some(output) => output.confirms(guess),
            None => !guess.needs_output(),
        };
        if let Some(&guess) = state.guess.iter().find(|&&it| !is_confirmed(it)) {
            return Err(self.unconfirmed(guess, output.as_ref()));
        }
        unknown_keys::refuse(self.node, state, self.keys, output.as_ref(), reread)?;
        let Some(output) = output else {
            return Ok((Flaws::NONE, Vec::new()));
        };
        refuse_overflow(self.node, output.tape.root())?;
        // In a type that holds itself, `Wrap(Wrap(a))` fits as two variants and as a variant's struct.
        if has_names && self.node.descendants().any(Node::wraps_its_namesake) {
            let names = doubts
                .iter()
                .filter(|it| matches!(it, Doubt::StructName(..)));
            suspects.extend(names.filter(|&&it| output.confirms(it)));
        }
        let distance = match suspects.is_empty() {
            true => 0,
            false => output.distance_from(self.node, &doubts),
        };
        if distance == 0 {
            suspects.clear();
        }
        let lost = output.lost_names(&doubts, &state.guess);
        // A struct whose fields all have defaults takes its own name for a key, and ignores it.
        let is_lost = |node: &Node<'_>| {
            let name = node.tag().map(NameHash::of);
            lost.iter()
                .any(|it| matches!(it, Doubt::StructName(lost, _) if name == Some(*lost)))
        };
        let mut tags = self.node.descendants().filter(is_lost).take(MIN_TRIES);
        if let Some(node) =
            tags.find(|&it| unknown_keys::is_tag_ignored(it, state, &output, reread))
        {
            return Err(output.unknown_name(node));
        }
        let flaws = Flaws {
            lost_names: lost.len(),
            distance,
        };
        suspects.extend(lost);
        Ok((flaws, suspects))
    }

    /// The error for a guess that fits the type, but is not how the type writes itself.
    fn unconfirmed(&self, guess: Doubt, output: Option<&Output>) -> ValueError {
        let is_guessed = |node: &Node<'_>| {
            let name = node.tag().map(NameHash::of);
            matches!(guess, Doubt::StructName(guessed, _) if name == Some(guessed))
        };
        match self.node.descendants().find(is_guessed).zip(output) {
            Some((node, output)) => output.unknown_name(node),
            None => ValueError::new("the value does not fit its type").at(self.node),
        }
    }

    fn next_guess(&mut self) -> Option<Vec<Doubt>> {
        if self.flaws == Some(Flaws::NONE) {
            return None;
        }
        self.tried.insert(self.current);
        if self.tried.len() >= (ITEM_BUDGET / self.node.item_count()).clamp(MIN_TRIES, MAX_TRIES) {
            return None;
        }
        let allowed = if self.flaws.is_some() {
            self.suspects
        } else {
            Guess::MAX
        };
        if self.flaws.is_none() {
            self.current = self.first_guesses.pop().unwrap_or(self.current);
        }
        while self.tried.contains(&self.current) {
            let (base, left) = (self.base.0, self.base.1 & allowed);
            if left == 0 {
                self.base = self.waiting.pop_front()?;
            } else {
                let doubt = 1 << left.trailing_zeros();
                self.base.1 = left ^ doubt;
                self.current = base ^ doubt;
            }
        }
        let doubts = self.doubts.iter().enumerate();
        let guessed = doubts.filter(|(at, _)| self.current >> at & 1 == 1);
        Some(guessed.map(|(_, &doubt)| doubt).collect())
    }

    fn into_error(self) -> ValueError {
        self.error
            .expect("a try that gives no value gives an error")
    }
}

/// Whether it is `(a)`, without a tag before it.
fn is_bare_newtype(node: Node<'_>) -> bool {
    node.group() == Some((GroupKind::Newtype, 1)) && node.tag_before().is_none()
}

fn overflows_single(node: Node<'_>) -> bool {
    matches!(node.item(), Item::Float { wide, narrow } if wide.is_finite() && narrow.is_infinite())
}

/// Refuses a number that has become infinite, as serde's buffer narrows an `f64` without a check.
fn refuse_overflow(input: Node<'_>, output: Node<'_>) -> Read<()> {
    let Some(large) = input.descendants().find(|&it| overflows_single(it)) else {
        return Ok(());
    };
    let count = |node: Node<'_>, test: fn(Node<'_>) -> bool| {
        node.descendants().filter(|&it| test(it)).count()
    };
    let is_infinite: fn(Node<'_>) -> bool = |node| match node.item() {
        Item::Float { wide, .. } => wide.is_infinite(),
        Item::Single(value) => value.is_infinite(),
        _ => false,
    };
    if count(output, overflows_single) < count(input, overflows_single)
        && count(output, is_infinite) > count(input, is_infinite)
    {
        return read::<f32>(large).map(drop);
    }
    Ok(())
}

//! From all the lines of one key to its value.

use std::collections::{HashMap, HashSet};

use super::ConfigError;
use super::ini::{Line, Operator};
use super::scalar::{Accepts, MatchKey, Scalar};
use crate::reflect::PropertyValue;
use crate::reflect::value::{GroupKind, Node, Tape};

/// Applies the lines of one key in order, and returns the value in a form that `accepts` takes. A
/// list starts as `initial`. `None` if there is no line, or `!` has cleared a value that is not a
/// list.
pub(super) fn resolve(
    lines: &[&Line],
    initial: Vec<Scalar>,
    accepts: &mut Accepts<'_>,
) -> Result<Option<Tape>, ConfigError> {
    let Some(&last) = lines.last() else {
        return Ok(None);
    };
    let takes_lists = accepts(list_of(&[]).root()).is_ok();
    match last.operator {
        Operator::Set => match last.value.choose(accepts) {
            Ok(value) => return Ok(Some(value)),
            Err(why) if !takes_lists => return Err(last.error(why)),
            // A lone value is a list of one.
            Err(_) => {}
        },
        Operator::Clear if !takes_lists => return Ok(None),
        _ if !takes_lists => {
            let key = &last.key;
            return Err(last.error(format_args!("this is not a list; write `{key}=`")));
        }
        _ => {}
    }
    let mut values = Vec::new();
    for (element, line) in elements(lines, initial) {
        let value = element.choose(&mut |node| accepts(list_of(&[node]).root()));
        values.push(value.map_err(|why| line.error(why))?);
    }
    let list = list_of(&values.iter().map(|it| it.root()).collect::<Vec<_>>());
    accepts(list.root()).map_err(|why| last.error(why))?;
    Ok(Some(list))
}

/// [`resolve`] for a value of the type of `current`. A list starts with the elements of `current`.
pub(super) fn resolve_for(
    lines: &[&Line],
    current: &dyn PropertyValue,
) -> Result<Option<Tape>, ConfigError> {
    let mut tape = Tape::default();
    let list = current
        .write(&mut tape)
        .ok()
        .and_then(|()| tape.root().optional());
    let list = list.filter(|it| matches!(it.group(), Some((GroupKind::List, _))));
    let initial = list.map_or_else(Vec::new, |list| list.children().map(Scalar::of).collect());
    resolve(lines, initial, &mut |value| current.check(value))
}

/// The elements of a list, with an index so that `+` and `-` lines need no search.
#[derive(Default)]
struct List<'a> {
    /// `None` where one has been removed.
    elements: Vec<Option<(Scalar, &'a Line)>>,
    positions: HashMap<MatchKey, HashSet<usize>>,
}

impl<'a> List<'a> {
    fn of(values: Vec<Scalar>, line: &'a Line) -> Self {
        let mut list = Self::default();
        values.into_iter().for_each(|value| list.add(value, line));
        list
    }

    fn add(&mut self, value: Scalar, line: &'a Line) {
        for key in value.index_keys() {
            self.positions
                .entry(key)
                .or_default()
                .insert(self.elements.len());
        }
        self.elements.push(Some((value, line)));
    }

    fn has(&self, value: &Scalar) -> bool {
        value
            .lookup_keys()
            .any(|key| self.positions.get(&key).is_some_and(|it| !it.is_empty()))
    }

    fn remove(&mut self, value: &Scalar) {
        for key in value.lookup_keys() {
            for at in self.positions.remove(&key).unwrap_or_default() {
                for key in self.elements[at]
                    .take()
                    .iter()
                    .flat_map(|it| it.0.index_keys())
                {
                    self.positions
                        .entry(key)
                        .and_modify(|it| _ = it.remove(&at));
                }
            }
        }
    }
}

/// Each element with the line that gave it.
fn elements<'a>(lines: &[&'a Line], initial: Vec<Scalar>) -> Vec<(Scalar, &'a Line)> {
    let mut list = List::of(initial, lines[0]);
    for &line in lines {
        let value = &line.value;
        match line.operator {
            Operator::Set if !value.is_blank() => {
                list = List::of(
                    value.elements().unwrap_or_else(|| vec![value.clone()]),
                    line,
                );
            }
            Operator::Set | Operator::Clear => list = List::default(),
            Operator::AddIfAbsent if list.has(value) => {}
            Operator::AddIfAbsent | Operator::Add => list.add(value.clone(), line),
            Operator::Remove => list.remove(value),
        }
    }
    list.elements.into_iter().flatten().collect()
}

fn list_of(elements: &[Node<'_>]) -> Tape {
    let mut tape = Tape::default();
    let list = tape.open(GroupKind::List);
    elements.iter().for_each(|&element| tape.append(element));
    tape.close(list);
    tape
}

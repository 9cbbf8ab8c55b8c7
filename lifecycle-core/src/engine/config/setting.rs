//! From all the lines of one key to its value.

use super::ConfigError;
use super::ini::{Line, Operator};
use super::scalar::{Accepts, Scalar};
use crate::reflect::PropertyValue;
use crate::reflect::value::{Node, Shape, Tape};

/// The value that `lines` leave, as `accepts` takes it. A list starts as `initial`. `None` if there
/// is no line, or `!` has cleared what is not a list.
pub(super) fn resolve(
    lines: &[&Line],
    initial: Vec<Scalar>,
    accepts: &mut Accepts<'_>,
) -> Result<Option<Tape>, ConfigError> {
    let Some(&last) = lines.last() else {
        return Ok(None);
    };
    let takes_lists = accepts(list_of(&[]).node(0)).is_ok();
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
        let value = element.choose(&mut |node| accepts(list_of(&[node]).node(0)));
        values.push(value.map_err(|why| line.error(why))?);
    }
    let list = list_of(&values.iter().map(|it| it.node(0)).collect::<Vec<_>>());
    accepts(list.node(0)).map_err(|why| last.error(why))?;
    Ok(Some(list))
}

/// The value that `lines` make of `current`.
pub(super) fn resolve_for(
    lines: &[&Line],
    current: &dyn PropertyValue,
) -> Result<Option<Tape>, ConfigError> {
    let mut tape = Tape::default();
    let list = current
        .write(&mut tape)
        .ok()
        .and_then(|()| tape.node(0).optional());
    let list = list.filter(|it| matches!(it.group(), Some((Shape::List, _))));
    let initial = list.map_or_else(Vec::new, |list| list.children().map(Scalar::of).collect());
    resolve(lines, initial, &mut |value| current.check(value))
}

/// Each element with the line that gave it.
fn elements<'a>(lines: &[&'a Line], initial: Vec<Scalar>) -> Vec<(Scalar, &'a Line)> {
    let mut list: Vec<_> = initial.into_iter().map(|it| (it, lines[0])).collect();
    for &line in lines {
        let value = &line.value;
        match line.operator {
            Operator::Set if !value.is_blank() => {
                let given = value.elements().unwrap_or_else(|| vec![value.clone()]);
                list = given.into_iter().map(|it| (it, line)).collect();
            }
            Operator::Set | Operator::Clear => list.clear(),
            Operator::AddIfAbsent if list.iter().any(|it| it.0.is_same_as(value)) => {}
            Operator::AddIfAbsent | Operator::Add => list.push((value.clone(), line)),
            Operator::Remove => list.retain(|it| !it.0.is_same_as(value)),
        }
    }
    list
}

fn list_of(elements: &[Node<'_>]) -> Tape {
    let mut tape = Tape::default();
    let list = tape.open(Shape::List);
    elements.iter().for_each(|&element| tape.append(element));
    tape.close(list);
    tape
}

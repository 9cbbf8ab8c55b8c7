//! The edits `set` and `splice`, which change a part of a property's value.

use serde::Deserialize;

use crate::level::{ChangedValue, Field, WrittenValue};
use crate::reflect::value::form::Change;
use crate::reflect::value::{Tape, ValueError};
use crate::remote::context::{Context, WorldNumber};
use crate::remote::forms::{Subject, caught};
use crate::remote::ids::Target;
use crate::remote::rpc::{ErrorKind, RpcError};
use crate::stage::{AccessError, Core};

/// A place in a property.
#[derive(Deserialize)]
pub(super) struct Place {
    pub target: Target,
    pub path: String,
    /// The position among the children at each level down.
    #[serde(default)]
    pub at: Vec<usize>,
}

impl Place {
    fn error(&self, error: ValueError) -> RpcError {
        RpcError::refused(format_args!("`{}`: {error}", self.path))
    }
}

pub(super) fn set(
    cx: &mut Context<'_>,
    world: WorldNumber,
    place: &Place,
    text: &str,
) -> Result<(), RpcError> {
    let value = WrittenValue::parse(text).map_err(|it| place.error(it))?;
    change(cx, world, place, Change::Set(value.root()))
}

/// `index` and `remove` count children, so in a map keys and values in turn.
pub(super) fn splice(
    cx: &mut Context<'_>,
    world: WorldNumber,
    place: &Place,
    index: usize,
    remove: usize,
    insert: &[String],
) -> Result<(), RpcError> {
    let values: Result<Vec<_>, _> = insert.iter().map(|it| WrittenValue::parse(it)).collect();
    let values = values.map_err(|it| place.error(it))?;
    let insert: Vec<_> = values.iter().map(Tape::root).collect();
    let splice = Change::Splice {
        index,
        remove,
        insert: &insert,
    };
    change(cx, world, place, splice)
}

fn change(
    cx: &mut Context<'_>,
    world: WorldNumber,
    place: &Place,
    change: Change<'_>,
) -> Result<(), RpcError> {
    let view = cx.view(world)?;
    let home = Subject::home(cx.engine, view, &place.target);
    let subject = Subject::find(home, &place.target)?;
    let field = field_to_change(&subject, &place.path)?;
    let changed = caught(|| {
        if let ([], Change::Set(value)) = (&place.at[..], change) {
            return Ok(WrittenValue::replaced(view.core, value));
        }
        let value = subject.value(home.core, field).ok_or_else(busy)?;
        WrittenValue::of(view.core, value)?.changed(value, &place.at, change)
    });
    let changed = changed.map_err(|it| place.error(it))?;
    let path = subject.composition.path_of(field) + &changed.steps;
    if let Some(target) = subject.in_level {
        return Ok(cx.editor()?.set_property_of(target, &path, &changed.text)?);
    }
    let key = cx.world_key(world)?;
    let outcome = cx.engine.with_world(key, |world| {
        set_in_world(&mut world.core, subject, field, &path, changed)
    });
    let outcome = outcome.ok_or_else(|| RpcError::gone("the world has ended"))?;
    outcome.map_err(|it| place.error(it))
}

fn field_to_change(subject: &Subject, path: &str) -> Result<Field, RpcError> {
    if let Some(reason) = &subject.locked {
        return Err(RpcError::refused(reason));
    }
    let composition = &subject.composition;
    let (field, inner) = composition.split_path(path).map_err(RpcError::refused)?;
    if !inner.is_empty() {
        return Err(RpcError::refused(format_args!(
            "`{path}` leads into a value; give the property as `path`, and the rest as `at`"
        )));
    }
    if composition
        .paths()
        .any(|it| it.0 == field && it.2.is_read_only())
    {
        return Err(RpcError::new(
            ErrorKind::ReadOnly,
            format_args!("`{path}` is declared `read_only`, so it cannot be changed from here"),
        ));
    }
    Ok(field)
}

/// As `set_property`, but for any subject, and it keeps what has no name, such as the id of a timer.
fn set_in_world(
    core: &mut Core,
    mut subject: Subject,
    field: Field,
    path: &str,
    mut changed: ChangedValue,
) -> Result<(), ValueError> {
    let slot = subject.slot(core);
    let level = slot.map_or(core.state.levels.persistent(), |it| {
        core.state.actors.level_of(it)
    });
    let tombstones = core.new_tombstones();
    caught(|| {
        let current = subject.value(core, field).ok_or_else(busy)?;
        changed.resolve(core, level, tombstones, current)?;
        changed.apply(subject.value_mut(core, field).ok_or_else(busy)?)
    })?;
    if let Some(slot) = slot {
        core.property_changed(slot, field, path);
    }
    core.finish_operation();
    Ok(())
}

fn busy() -> ValueError {
    ValueError::new(AccessError::Busy)
}

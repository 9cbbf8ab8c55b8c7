//! `classes`: the program's classes, and the values that placing one asks for.

use serde::{Deserialize, Serialize};

use crate::engine::WorldKey;
use crate::level::{Composition, Field};
use crate::reflect::value::ValueError;
use crate::remote::context::Context;
use crate::remote::forms::{Describer, PropertyInfo, caught};
use crate::remote::ids::WorldView;
use crate::remote::rpc::RpcError;
use crate::stage::AccessError;

#[derive(Deserialize)]
pub(super) struct Params {}

#[derive(Serialize)]
pub(super) struct ClassInfo {
    name: &'static str,
    kind: String,
    docs: &'static str,
    required: Vec<PropertyInfo>,
}

pub(super) fn classes(cx: &mut Context<'_>, _: Params) -> Result<Vec<ClassInfo>, RpcError> {
    let view = WorldView::of(cx.engine, WorldKey::MAIN);
    let classes = view.core.state.registry.iter().map(|class| ClassInfo {
        name: class.name(),
        kind: class.kind().to_string(),
        docs: class.docs(),
        required: required_of(view, &Composition::of_class(class)),
    });
    Ok(classes.collect())
}

/// The properties that a spawn must give, each with the constructor's value. `composition` is that
/// of a class, or of an archetype of the world's map. If there are any, this runs the constructors.
pub(super) fn required_of(view: WorldView<'_>, composition: &Composition) -> Vec<PropertyInfo> {
    let core = view.core;
    let level = core.state.levels.persistent();
    let archetype = core.archetype_named_by(level, composition);
    let is_preset =
        |position| archetype.is_some_and(|it| it.preset(Field::own(position)).is_some());
    let properties = composition.class.properties().iter().enumerate();
    let required = properties.filter(|(position, it)| it.is_required() && !is_preset(*position));
    let specimen = std::cell::LazyCell::new(|| caught(|| core.specimen_of(level, composition)));
    let mut describer = Describer::new(view);
    let required = required.map(|(position, property)| {
        let value = specimen.as_ref().map_err(Clone::clone).and_then(|it| {
            let value = it.value(core, Field::own(position));
            value.ok_or_else(|| ValueError::new(AccessError::Busy))
        });
        describer.property(property.name().to_owned(), property, value)
    });
    required.collect()
}

//! `exec` and `variables`.

use serde::{Deserialize, Serialize};

use crate::engine::console::{ConsoleItem, summary};
use crate::remote::context::{Context, WorldNumber};
use crate::remote::rpc::RpcError;

#[derive(Deserialize)]
pub(in crate::remote) struct Line {
    pub(super) world: WorldNumber,
    pub(super) line: String,
}

#[derive(Deserialize)]
pub(in crate::remote) struct VariablesQuery {}

#[derive(Serialize)]
pub(in crate::remote) struct Variable {
    name: &'static str,
    value: String,
    source: String,
    help: String,
}

pub(in crate::remote) fn exec(cx: &mut Context<'_>, params: Line) -> Result<String, RpcError> {
    let world = cx.world_key(params.world)?;
    let focus = cx.engine.focused_world();
    let had_group = cx.engine.as_editor().is_some_and(|it| it.has_open_group());
    cx.engine.set_focused_world(world);
    let outcome = cx.engine.exec_confined(|it| it.exec(&params.line));
    cx.engine.set_focused_world(focus);
    // A tab that closes must not leave a group open, which would block every undo.
    if let Some(editor) = cx
        .engine
        .editor_mut()
        .filter(|it| !had_group && it.has_open_group())
    {
        while editor.end_group().is_ok() {}
        return Err(RpcError::refused(
            "a group cannot stay open from here; select several actors to edit them in one step",
        ));
    }
    outcome.map_err(RpcError::refused)
}

pub(in crate::remote) fn variables(
    cx: &mut Context<'_>,
    _: VariablesQuery,
) -> Result<Vec<Variable>, RpcError> {
    let console = &cx.engine.console;
    let variables = console.items().filter_map(|item| {
        let ConsoleItem::Variable(variable) = item else {
            return None;
        };
        let (value, source) = console.value_of(variable);
        Some(Variable {
            name: variable.name(),
            value,
            source: source.to_string(),
            help: summary(variable.docs()),
        })
    });
    Ok(variables.collect())
}

//! `--set` and `--exec`.

use clap::{Arg, ArgAction, ArgMatches};

use super::{Console, ConsoleError, ConsoleVariableInfo, VariableSource};
use crate::engine::boot::arguments::{RUN, option};
use crate::reflect::{DidYouMean, closest};

const SET: &str = "engine.set";
const EXEC: &str = "engine.exec";

/// One `--set`: the variable, and text that is known to parse as its value.
#[derive(Clone)]
struct SetFlag(&'static ConsoleVariableInfo, String);

pub(crate) fn flags() -> [Arg; 2] {
    let set = option(SET, "NAME=VALUE", "Set a console variable").value_parser(parse_set_flag);
    let exec = option(
        EXEC,
        "LINE",
        "Run a console line in the first frame, and exit if it fails",
    );
    [set, exec.conflicts_with(RUN)].map(|flag| flag.action(ArgAction::Append))
}

fn parse_set_flag(argument: &str) -> Result<SetFlag, String> {
    let (name, text) = argument.split_once('=').ok_or("expected `name=value`")?;
    let variables = ConsoleVariableInfo::linked();
    let name = name.trim();
    let text = text.trim();
    let lower = name.to_lowercase();
    let Some(variable) = variables
        .iter()
        .find(|it| it.name().to_lowercase() == lower)
    else {
        let close = DidYouMean(closest(name, variables.iter().map(|it| it.name())));
        return Err(format!("there is no console variable `{name}`{close}"));
    };
    variable.parse(text).map_err(|error| error.to_string())?;
    Ok(SetFlag(variable, text.to_owned()))
}

impl Console {
    pub(super) fn read_flags(&mut self, flags: &ArgMatches) -> Result<(), ConsoleError> {
        for SetFlag(variable, text) in flags.get_many(SET).into_iter().flatten() {
            self.link
                .set(variable, variable.parse(text)?, VariableSource::CommandLine);
        }
        self.add_script(flags.get_many(EXEC).into_iter().flatten().cloned());
        Ok(())
    }
}

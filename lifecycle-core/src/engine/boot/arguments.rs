//! The command line.

use std::ffi::OsString;
use std::path::PathBuf;

use clap::error::ErrorKind;
use clap::{Arg, ArgAction, ArgMatches, Command, value_parser};

use crate::engine::{BootError, Engine, config, console, extension};

// The ids have a prefix, so that none of the program's own can be mistaken for one.
pub(in crate::engine) const MAP: &str = "engine.map";
pub(in crate::engine) const MODE: &str = "engine.mode";
pub(in crate::engine) const RUN: &str = "engine.run";
pub(in crate::engine) const FRAMES: &str = "engine.frames";
pub(in crate::engine) const FIXED_STEP: &str = "engine.fixed-step";
pub(in crate::engine) const MAX_FPS: &str = "engine.max-fps";
pub(in crate::engine) const SEED: &str = "engine.seed";
pub(super) const INI: &str = "engine.ini";
pub(super) const PROJECT: &str = "engine.project";
pub(in crate::engine) const THREADS: &str = "engine.threads";
pub(in crate::engine) const LOG: &str = "engine.log";
pub(super) const BOOT_TIMING: &str = "engine.boot-timing";

/// One of the engine's flags. Its long name is `id` without the prefix. `value` names its value in
/// `--help`, and is empty for a flag that takes none.
pub(crate) fn option(id: &'static str, value: &'static str, help: &'static str) -> Arg {
    let arg = Arg::new(id)
        .long(id.trim_start_matches("engine."))
        .help(help)
        .help_heading("Engine");
    if value.is_empty() {
        arg.action(ArgAction::SetTrue)
    } else {
        arg.value_name(value)
    }
}

/// The id of the flag that chooses a mode, such as `--server`.
pub(in crate::engine) fn mode_flag(mode: &str) -> String {
    format!("engine.mode.{mode}")
}

fn options() -> Vec<Arg> {
    vec![
        option(
            MAP,
            "FILE",
            "The map to start in, in place of the config's DefaultMap",
        )
        .value_parser(value_parser!(PathBuf)),
        option(
            MODE,
            "NAME",
            "The mode to run, in place of the config's Mode",
        ),
        option(
            RUN,
            "COMMANDLET",
            "Run a commandlet with all the arguments that follow, and exit",
        )
        .num_args(1..)
        .allow_hyphen_values(true),
        option(FRAMES, "N", "Exit after N frames").value_parser(value_parser!(u64)),
        option(
            FIXED_STEP,
            "SECONDS",
            "Give every frame the same dt, so that runs repeat exactly [default: 1/60]",
        )
        .num_args(0..=1)
        .default_missing_value("1/60")
        .value_parser(parse_step),
        option(
            MAX_FPS,
            "N",
            "The most frames in a second, or 0 for no limit",
        )
        .value_parser(parse_rate),
        option(
            SEED,
            "N",
            "The seed of each world's random numbers [default: 0]",
        )
        .value_parser(value_parser!(u64)),
        option(INI, "SECTION.KEY=VALUE", "Override a line of the config").action(ArgAction::Append),
        option(
            PROJECT,
            "DIR",
            "The folder that holds config, content and saved",
        )
        .value_parser(value_parser!(PathBuf)),
        option(
            THREADS,
            "N",
            "How many worker threads to start [default: one for each core]",
        )
        .value_parser(value_parser!(u16).range(1..=1024)),
        option(LOG, "LEVEL", "The least level that is logged")
            .value_parser(["off", "error", "warn", "info", "debug", "trace"])
            .default_value("info")
            .ignore_case(true),
        option(
            BOOT_TIMING,
            "",
            "Print what each phase and module of the boot took",
        ),
    ]
}

pub(in crate::engine) fn parse_step(text: &str) -> Result<f64, &'static str> {
    let (numerator, denominator) = text.split_once('/').unwrap_or((text, "1"));
    let seconds = numerator
        .parse::<f64>()
        .ok()
        .zip(denominator.parse::<f64>().ok())
        .map(|(a, b)| a / b);
    seconds
        .filter(|it| config::SECONDS_RANGE.contains(it))
        .ok_or("expected seconds from 0.000001 to 3600, such as 0.02 or 1/50")
}

fn parse_rate(text: &str) -> Result<f64, &'static str> {
    text.parse()
        .ok()
        .filter(|&it| config::is_rate(it))
        .ok_or("expected 0, or a number from 0.001 to 1000000")
}

impl Engine {
    pub(super) fn parse_arguments(
        &self,
        mut command: Command,
        args: Vec<OsString>,
    ) -> Result<ArgMatches, BootError> {
        let flags: Vec<_> = self
            .modes
            .flags()
            .map(|(name, help)| {
                Arg::new(mode_flag(name))
                    .long(name)
                    .help(help)
                    .help_heading("Engine")
                    .action(ArgAction::SetTrue)
            })
            .collect();
        let modes: Vec<_> = flags
            .iter()
            .map(|flag| flag.get_id().clone())
            .chain([MODE.into(), RUN.into()])
            .collect();
        for mut arg in flags
            .into_iter()
            .chain(options())
            .chain(console::flags())
            .chain(extension::flags())
        {
            // The last mode flag wins, so the command line overrides the environment variable.
            if modes.contains(arg.get_id()) {
                arg = arg.overrides_with_all(&modes);
            }
            // A flag that the program replaces is hidden and not removed, so that the engine can
            // still read its default.
            let is_replaced = command.get_arguments().any(|own| {
                let aliases = own.get_all_aliases().into_iter().flatten();
                let mut names = aliases.chain(own.get_long());
                names.any(|name| Some(name) == arg.get_long())
            });
            let hidden = || format!("engine-{}", arg.get_long().unwrap_or_default());
            command = command.arg(if is_replaced {
                arg.clone().long(hidden()).hide(true)
            } else {
                arg
            });
        }
        let commandlets: String = self
            .commandlets
            .iter()
            .map(|it| format!("  {:<13} {}\n", it.name, it.about))
            .collect();
        let heading = if commandlets.is_empty() {
            ""
        } else {
            "Commandlets:\n"
        };
        let gap = if commandlets.is_empty() { "" } else { "\n" };
        let more = format!(
            "{heading}{commandlets}{gap}Arguments in the variable {} go before those given here.",
            variable_name(&self.name)
        );
        let command = command
            .after_help(more)
            .args_override_self(true)
            .no_binary_name(true)
            .bin_name(&self.name);
        Ok(command.try_get_matches_from(args)?)
    }
}

/// The environment variable that holds extra arguments: `ARENA_ARGS` for `arena`.
fn variable_name(name: &str) -> String {
    name.chars()
        .map(|c| {
            if c.is_ascii_alphanumeric() {
                c.to_ascii_uppercase()
            } else {
                '_'
            }
        })
        .collect::<String>()
        + "_ARGS"
}

/// The arguments in the environment variable, followed by those of the process, which so win.
pub(super) fn of_process(name: &str) -> Result<Vec<OsString>, BootError> {
    let variable = variable_name(name);
    let extra = match std::env::var(&variable) {
        Ok(text) => split(&text),
        Err(std::env::VarError::NotPresent) => Some(Vec::new()),
        Err(std::env::VarError::NotUnicode(_)) => None,
    };
    let wrong = || {
        clap::Error::raw(
            ErrorKind::InvalidValue,
            format!("{variable} has a quote that is not closed, or is not Unicode\n"),
        )
    };
    Ok(extra
        .ok_or_else(wrong)?
        .into_iter()
        .map(OsString::from)
        .chain(std::env::args_os().skip(1))
        .collect())
}

/// Splits at spaces outside quotes. A backslash is an ordinary character, as Windows paths need.
fn split(text: &str) -> Option<Vec<String>> {
    let mut words = Vec::new();
    let mut word = None::<String>;
    let mut quote = None;
    for c in text.chars() {
        match (quote, c) {
            (Some(open), _) if c == open => quote = None,
            (None, '"' | '\'') => {
                quote = Some(c);
                // Empty quotes are a word too.
                word.get_or_insert_default();
            }
            (None, _) if c.is_whitespace() => words.extend(word.take()),
            _ => word.get_or_insert_default().push(c),
        }
    }
    words.extend(word);
    quote.is_none().then_some(words)
}

#[cfg(test)]
mod tests {
    use super::split;

    #[test]
    fn extra_arguments_split_at_spaces_outside_quotes() {
        let words = split(r#" --map "C:\new maps\a.ron" --exec='say "hi"' '' "#).unwrap();
        assert_eq!(
            words,
            ["--map", r"C:\new maps\a.ron", r#"--exec=say "hi""#, ""]
        );
        assert_eq!(split("--map \"a"), None);
    }
}

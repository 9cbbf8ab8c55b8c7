//! The engine's own settings: the config's `[Engine]`, overridden by flags.

use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::time::Duration;

use clap::ArgMatches;

use super::{Config, ConfigError};
use crate::engine::boot::arguments;

const SECTION: &str = "Engine";
const KEYS: [&str; 8] = [
    "Mode",
    "DefaultMap",
    "MaxFps",
    "IdleFps",
    "FixedStep",
    "MaxDelta",
    "HitchSeconds",
    "HangSeconds",
];

/// The seconds that a step or threshold may have.
pub(in crate::engine) const SECONDS_RANGE: RangeInclusive<f64> = 1e-6..=3600.0;

pub(in crate::engine) fn is_rate(rate: f64) -> bool {
    rate == 0.0 || (1e-3..=1e6).contains(&rate)
}

/// The checked values of `[Engine]` and of the flags that override it.
#[derive(Default)]
pub(in crate::engine) struct Settings {
    pub mode: Option<String>,
    pub map: Option<PathBuf>,
    pub frames: Option<u64>,
    pub seed: u64,
    pub fixed_step: Option<f32>,
    /// The least time from one frame to the next.
    pub period: Duration,
    pub idle_period: Duration,
    pub max_delta: Duration,
    pub hitch: Duration,
    pub hang: Duration,
}

impl Settings {
    pub fn read(
        config: &mut Config,
        flags: &ArgMatches,
        standalone: bool,
    ) -> Result<Self, ConfigError> {
        config.warn_unknown_keys(SECTION, &KEYS);
        let number = |key, valid: fn(f64) -> bool, rule| match config.get::<f64>(SECTION, key)? {
            Some(value) if !valid(value) => Err(config.invalid(SECTION, key, rule)),
            value => Ok(value),
        };
        let seconds = |key| {
            number(
                key,
                |it| SECONDS_RANGE.contains(&it),
                "expected seconds from 0.000001 to 3600",
            )
        };
        let rate = |key| {
            number(
                key,
                is_rate,
                "expected 0, or a number from 0.001 to 1000000",
            )
        };
        let period = |rate: f64| {
            if rate == 0.0 {
                Duration::ZERO
            } else {
                Duration::from_secs_f64(rate.recip())
            }
        };

        let step = number(
            "FixedStep",
            |it| it == 0.0 || SECONDS_RANGE.contains(&it),
            "expected 0, or seconds from 0.000001 to 3600",
        )?;
        let step = flags
            .get_one(arguments::FIXED_STEP)
            .copied()
            .or(step.filter(|&it| it > 0.0));
        // An embedded engine has no default limit, as the host paces its own loop.
        let own_rate = if standalone {
            step.map_or(60.0, f64::recip)
        } else {
            0.0
        };
        let max_fps = flags
            .get_one(arguments::MAX_FPS)
            .copied()
            .or(rate("MaxFps")?);
        let map = config
            .get::<PathBuf>(SECTION, "DefaultMap")?
            .filter(|map| !map.as_os_str().is_empty());
        Ok(Self {
            mode: config.get(SECTION, "Mode")?,
            map: flags.get_one(arguments::MAP).cloned().or(map),
            frames: flags.get_one(arguments::FRAMES).copied(),
            seed: flags.get_one(arguments::SEED).copied().unwrap_or(0),
            fixed_step: step.map(|it| it as f32),
            period: period(max_fps.unwrap_or(own_rate)),
            idle_period: period(rate("IdleFps")?.unwrap_or(10.0)),
            max_delta: Duration::from_secs_f64(seconds("MaxDelta")?.unwrap_or(0.25)),
            hitch: Duration::from_secs_f64(seconds("HitchSeconds")?.unwrap_or(0.25)),
            hang: Duration::from_secs_f64(seconds("HangSeconds")?.unwrap_or(10.0)),
        })
    }
}

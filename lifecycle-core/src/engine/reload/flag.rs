//! The flag `--watch`, which every engine has, also without the feature.

use crate::engine::{BootError, Engine, Extension, option};

const WATCH: &str = "engine.watch";

inventory::submit! { Extension { flag, start } }

fn flag() -> clap::Arg {
    let help = match cfg!(feature = "watch") {
        true => "Reload levels, prefabs and ini files when they change",
        false => "Reload files when they change (needs the feature `watch`)",
    };
    option(WATCH, "", help)
}

fn start(engine: &mut Engine) -> Result<(), BootError> {
    engine.reloads.is_watching = engine.matches().get_flag(WATCH);
    match engine.reloads.is_watching {
        false => Ok(()),
        #[cfg(feature = "watch")]
        true => super::watch::start(engine),
        #[cfg(not(feature = "watch"))]
        true => Err(BootError::new(
            "`--watch` needs the feature `watch`; run `cargo add lifecycle-core --features watch`, and build again",
        )),
    }
}

#[cfg(all(test, not(feature = "watch")))]
mod tests {
    #[test]
    fn without_its_feature_the_flag_says_how_to_get_it() {
        let builder = crate::engine::Engine::builder("game").args(["--watch"]);
        let error = builder.boot().unwrap_err().to_string();
        assert!(error.contains("--features watch"), "{error}");
    }
}

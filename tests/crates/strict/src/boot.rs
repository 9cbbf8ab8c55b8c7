//! Modules and boot callbacks: public, private and deprecated.

use lifecycle_core::prelude::*;

/// Plays sound.
#[derive(Module, Debug, Default)]
#[module(name = "StrictAudio", phase = PostDefault, after(Device))]
pub struct Audio;

impl ModuleHooks for Audio {}

#[derive(Module, Default)]
struct Device;

impl ModuleHooks for Device {}

/// An old module that programs still start.
#[derive(Module, Debug, Default)]
#[deprecated = "use `Audio`"]
pub struct Beeper {}

#[expect(deprecated, reason = "the module still needs its hooks")]
impl ModuleHooks for Beeper {}

#[on_phase(IniSystemReady)]
fn r#try(boot: &mut Boot) -> Result<(), BootError> {
    boot.config().map(drop)
}

/// Checks that there is a world.
///
/// # Errors
///
/// If there is none.
#[on_phase(BootPhase::EndOfEngineInit)]
#[deprecated = "there always is"]
pub fn check_world(boot: &mut Boot) -> Result<(), BootError> {
    boot.world_mut().map(drop)
}

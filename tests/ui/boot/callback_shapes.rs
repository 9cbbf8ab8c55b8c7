use lifecycle_core::prelude::*;

#[on_phase(IniSystemReady)]
fn no_result(_: &mut Boot) {}

#[on_phase(IniSystemReady)]
async fn waits(_: &mut Boot) -> Result<(), BootError> {
    Ok(())
}

#[on_phase(IniSystemReady)]
struct Settings;

#[on_phase(IniSystemReady)]
fn wrong_context(_: &mut Engine) -> Result<(), BootError> {
    Ok(())
}

fn main() {}

use lifecycle_core::prelude::*;

#[on_phase]
fn none(_: &mut Boot) -> Result<(), BootError> {
    Ok(())
}

#[on_phase(ObjectSytemReady)]
fn misspelt(_: &mut Boot) -> Result<(), BootError> {
    Ok(())
}

#[on_phase(PreDefault)]
fn loading(_: &mut Boot) -> Result<(), BootError> {
    Ok(())
}

fn main() {}

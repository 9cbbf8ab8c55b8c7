use lifecycle_core::prelude::*;

#[console_command]
fn stage_second(count: u32, stage: &mut Stage) {
    stage.set_paused(count > 0);
}

#[console_command]
fn optional_first(_at: Option<Vec3>, _count: u32) {}

#[console_command]
fn rest_first(#[rest] _text: &str, _count: u32) {}

#[console_command]
async fn slow() {}

#[console_command(name = "two words", mod = "editor")]
fn options() {}

fn main() {}

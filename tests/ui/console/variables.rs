use lifecycle_core::prelude::*;

#[console_variable(default = 9.8)]
static NAMELESS: ConsoleVariable<f32>;

#[console_variable("valued")]
static VALUED: ConsoleVariable<f32> = 9.8;

#[console_variable("bare")]
static BARE: f32;

#[console_variable("misspelled", defualt = 9.8)]
static MISSPELLED: ConsoleVariable<f32>;

#[console_variable("mistyped", default = true)]
static MISTYPED: ConsoleVariable<f32>;

fn main() {}

use lifecycle_core::prelude::*;

#[derive(Module, Default)]
struct Pool<T>(Vec<T>);

#[derive(Module, Default)]
enum Backend {
    #[default]
    Null,
}
impl ModuleHooks for Backend {}

fn main() {}

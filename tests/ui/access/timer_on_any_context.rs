use lifecycle_core::prelude::*;

fn flash(ctx: &mut AnyContext) {
    ctx.set_timer(Timer::after(1.0), |_, _| {});
}

fn main() {}

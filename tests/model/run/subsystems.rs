//! Subsystems whose every hook logs itself and then does what the tape says.

use lifecycle_core::prelude::*;

use super::classes::tick;
use super::handlers::{set_timer, subscribe};
use super::shared;
use super::state::{Tag, attempt, in_hook, is_defined, log, maybe_panic, next_is, next_op};
use crate::log::{Action, Entry, Hook, Type, Who};
use crate::program::{Kind, Op};

trait Service: Subsystem {
    fn who(&self) -> Who;
}

fn hook<S: Service>(this: &mut S, ctx: &mut SubsystemContext<S>, running: Hook) {
    super::links::notice_travel(ctx);
    in_hook(this.who(), running, || {
        while let Some(op) = next_op() {
            match op.kind {
                kind if !is_defined(kind) => {}
                Kind::SetTimer => set_timer(this.who(), ctx, op, hook),
                Kind::Subscribe => subscribe(this.who(), ctx, op, hook),
                _ => shared::perform(ctx, op),
            }
        }
    });
}

fn should_create(who: Who) -> bool {
    in_hook(who, Hook::ShouldCreate, || {
        maybe_panic();
        let declines = next_is(|kind| matches!(kind, Kind::Destroy | Kind::Point));
        if declines {
            log(Entry::Declined(who));
        }
        !declines
    })
}

macro_rules! subsystem {
    ($(#[$($attribute:tt)*])* $class:ident) => {
        subsystem!($(#[$($attribute)*])* $class:
            initialize => Start,
            initialize_actors_for_play => ActorsForPlay,
            before_begin_play => BeforeBeginPlay,
            after_begin_play => AfterBeginPlay,
            deinitialize => Stop
        );
    };
    ($(#[$($attribute:tt)*])* $class:ident: $($method:ident => $hook:ident),*) => {
        #[derive(Subsystem)]
        $(#[$($attribute)*])*
        struct $class {
            #[init(Tag::new(Type::$class))]
            tag: Tag,
        }

        impl Service for $class {
            fn who(&self) -> Who {
                self.tag.who()
            }
        }

        impl SubsystemHooks for $class {
            fn should_create(&mut self, _: &mut SubsystemContext<Self>) -> bool {
                should_create(self.who())
            }

            fn tick(&mut self, ctx: &mut SubsystemContext<Self>, dt: f32) {
                hook(self, ctx, tick(dt));
            }

            $(fn $method(&mut self, ctx: &mut SubsystemContext<Self>) {
                hook(self, ctx, Hook::$hook);
            })*
        }
    };
}

subsystem! {
    /// It outlasts the maps.
    #[subsystem(scope = GameInstance, tick_when_paused)]
    Account
}

subsystem! {
    /// By name it would start before `Ledger`.
    #[subsystem(after(Ledger))]
    Atlas
}

subsystem!(Ledger);
subsystem!(Weather);

pub fn call(stage: &mut Stage, op: Op) {
    fn on<S: Service>(stage: &mut Stage, class: Type) {
        _ = attempt(Action::CallSubsystem(class), || {
            stage.call_subsystem(|this: &mut S, ctx| hook(this, ctx, Hook::Call))
        });
    }
    match op.target % 4 {
        0 => on::<Account>(stage, Type::Account),
        1 => on::<Atlas>(stage, Type::Atlas),
        2 => on::<Ledger>(stage, Type::Ledger),
        _ => on::<Weather>(stage, Type::Weather),
    }
}

//! Runs `post_duplicate` or `post_load` on an actor or object and its components.

use super::versions::Versions;
use crate::level::property::PropertyHolder;
use crate::level::snapshot::{Composition, OnFailure};
use crate::reflect::{Class, LoadContext, LoadError, Member};
use crate::stage::{Core, DuplicateContext, Hook, LoadHook, RecordTarget};

/// The hooks that run once values have been set, and before the actor is registered.
#[derive(Clone, Copy)]
pub(crate) enum LoadHookKind {
    PostDuplicate,
    PostLoad,
}

/// Why the hook of one member did not succeed.
pub(crate) enum HookFailure {
    Returned(LoadError),
    /// The hook of this class panicked, and the panic has been reported.
    Panicked(&'static Class),
}

impl LoadHookKind {
    pub(super) fn as_hook(self) -> Hook {
        match self {
            Self::PostDuplicate => Hook::PostDuplicate,
            Self::PostLoad => Hook::PostLoad,
        }
    }

    /// Runs the hook on each component, and then on the actor or object itself. Returns the failures.
    pub fn run(
        self,
        core: &mut Core,
        holder: &mut PropertyHolder,
        composition: &Composition,
        context: &mut LoadContext,
        versions: &Versions,
        on_failure: OnFailure,
    ) -> Vec<HookFailure> {
        let mut duplicate = DuplicateContext {
            world_kind: core.state.kind,
        };
        let mut failures = Vec::new();
        for (member, class) in composition
            .components()
            .chain([(Member::Itself, composition.class)])
        {
            context.member = member;
            context.version = versions.of(class);
            let step = match self {
                Self::PostDuplicate => LoadHook::PostDuplicate(&mut duplicate),
                Self::PostLoad => LoadHook::PostLoad(context),
            };
            let target = match *holder {
                PropertyHolder::Actor(actor) if let Ok(slot) = core.slot_of(actor) => {
                    RecordTarget::Member(slot, member)
                }
                _ => RecordTarget::Nobody,
            };
            let outcome = core.run_recorded(target, Some(class), self.as_hook(), |core| {
                holder
                    .member_mut(core, member)
                    .map_or(Ok(()), |value| value.run_load(step))
            });
            match outcome {
                Some(Ok(())) => continue,
                Some(Err(error)) => failures.push(HookFailure::Returned(error)),
                None => failures.push(HookFailure::Panicked(class)),
            }
            if on_failure == OnFailure::Stop {
                break;
            }
        }
        failures
    }
}

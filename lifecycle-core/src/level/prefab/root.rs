//! The actor that the members of an instance are attached to.

use crate::reflect::{BuiltInClass, Reflect};
use crate::stage::{ActorContext, ActorHooks, ActorOps, AttachOps, SpawnOps};
use crate::storage::ActorId;

/// The root of an instance of a prefab.
#[derive(lifecycle_macros::Actor, Default)]
#[actor(crate = crate, name = "@Prefab")]
pub(crate) struct PrefabRoot {
    /// The members that outlive their own parents, and so would not end through their links.
    #[property]
    pub loose_members: Vec<ActorId>,
}

inventory::submit! { BuiltInClass(PrefabRoot::CLASS) }

impl ActorHooks for PrefabRoot {
    fn destroyed(&mut self, ctx: &mut ActorContext<Self>) {
        let root = ctx.id();
        let mut attached = self.loose_members.clone();
        attached.retain(|&member| {
            std::iter::successors(Some(member), |&it| ctx.parent_of(it)).any(|it| it == root)
        });
        for member in attached.into_iter().rev() {
            ctx.destroy(member);
        }
    }
}

//! Each edit of the edited level, as a call of the [`Editor`](crate::Editor).

use super::values;
use super::wire::{Edit, LifeSpan, checked, link};
use crate::editor::EditTarget;
use crate::remote::context::{Context, WorldNumber};
use crate::remote::ids::{Target, WireId};
use crate::remote::rpc::RpcError;
use crate::storage::ActorId;

pub(super) struct Level<'c, 'a> {
    pub cx: &'c mut Context<'a>,
    pub world: WorldNumber,
}

impl Level<'_, '_> {
    fn actor(&self, id: WireId) -> Result<ActorId, RpcError> {
        self.cx.view(self.world)?.actor(id)
    }

    fn actor_or_null(&self, id: Option<WireId>) -> Result<ActorId, RpcError> {
        id.map_or(Ok(ActorId::NULL), |it| self.actor(it))
    }

    fn target(&self, target: Target) -> Result<EditTarget, RpcError> {
        match target {
            Target::Actor(id) => self.actor(id).map(EditTarget::Actor),
            Target::Object(name) => Ok(EditTarget::Object(name)),
            Target::Archetype(name) => Ok(EditTarget::Archetype(name)),
            Target::Subsystem(name) => Err(RpcError::refused(format_args!(
                "`{name}` is a subsystem, and no part of the level's file"
            ))),
        }
    }

    fn made(&self, actors: &[ActorId]) -> Result<Vec<Target>, RpcError> {
        let view = self.cx.view(self.world)?;
        Ok(actors.iter().filter_map(|&it| view.target_of(it)).collect())
    }

    /// Returns what the edit has made.
    pub fn apply(&mut self, edit: Edit) -> Result<Vec<Target>, RpcError> {
        let changed = match edit {
            Edit::Set { place, text } => Ok(values::set(self.cx, self.world, &place, &text)?),
            Edit::Splice {
                place,
                index,
                remove,
                insert,
            } => Ok(values::splice(
                self.cx, self.world, &place, index, remove, &insert,
            )?),
            Edit::Move {
                actor,
                transform,
                relative,
            } => {
                let (actor, transform) = (self.actor(actor)?, checked(transform)?);
                match relative {
                    true => self
                        .cx
                        .editor()?
                        .set_relative_transform_of(actor, transform),
                    false => self.cx.editor()?.set_transform_of(actor, transform),
                }
            }
            Edit::Destroy { actor } => match self.actor(actor) {
                Ok(actor) => self.cx.editor()?.destroy(actor),
                Err(_) => Ok(()),
            },
            Edit::Attach {
                actor,
                parent,
                destroy_with_parent,
            } => {
                let (actor, parent) = (self.actor(actor)?, self.actor_or_null(parent)?);
                match parent.is_null() {
                    true => self.cx.editor()?.detach(actor),
                    false => self
                        .cx
                        .editor()?
                        .attach(actor, parent, link(destroy_with_parent)),
                }
            }
            Edit::Tag { actor, tag, on } => {
                let actor = self.actor(actor)?;
                match on {
                    true => self.cx.editor()?.add_tag(actor, &tag),
                    false => self.cx.editor()?.remove_tag(actor, &tag),
                }
            }
            Edit::Owner { actor, to } => {
                let (actor, to) = (self.actor(actor)?, self.actor_or_null(to)?);
                self.cx.editor()?.set_owner_of(actor, to)
            }
            Edit::Instigator { actor, to } => {
                let (actor, to) = (self.actor(actor)?, self.actor_or_null(to)?);
                self.cx.editor()?.set_instigator_of(actor, to)
            }
            Edit::Reset { target, path } => {
                let target = self.target(target)?;
                self.cx.editor()?.reset_property_of(target, &path)
            }
            Edit::Rename { actor, name } => {
                let actor = self.actor(actor)?;
                self.cx.editor()?.rename(actor, &name)
            }
            Edit::Folder { actor, folder } => {
                let actor = self.actor(actor)?;
                self.cx.editor()?.set_folder_of(actor, &folder)
            }
            Edit::LifeSpan { actor, seconds } => {
                let actor = self.actor(actor)?;
                let editor = self.cx.editor()?;
                match seconds {
                    Some(LifeSpan::Seconds(seconds)) => editor.set_life_span_of(actor, seconds),
                    Some(LifeSpan::Unlimited) => editor.set_life_span_of(actor, None),
                    None => editor.reset_life_span_of(actor),
                }
            }
            Edit::AddComponent {
                target,
                name,
                class,
            } => {
                let target = self.target(target)?;
                self.cx.editor()?.add_component(target, &name, &class)
            }
            Edit::RemoveComponent { target, name } => {
                let target = self.target(target)?;
                self.cx.editor()?.remove_component(target, &name)
            }
            Edit::Remove { target } => {
                let target = self.target(target)?;
                self.cx.editor()?.remove(target)
            }
            Edit::Import { path } => self.cx.editor()?.import(&path),
            Edit::Revert { actor } => {
                let actor = self.actor(actor)?;
                self.cx.editor()?.revert_overrides(actor)
            }
            Edit::Apply { actor, path } => {
                let actor = self.actor(actor)?;
                self.cx.editor()?.apply_to_prefab(actor, path.as_deref())
            }
            Edit::Convert => self.cx.editor()?.convert().map(drop),
            Edit::Spawn(new) => {
                let actor = self.cx.editor()?.spawn(new.builder()?)?;
                return self.made(&[actor.into()]);
            }
            Edit::Place {
                prefab,
                transform,
                name,
            } => {
                let root = self.cx.editor()?.place_prefab(
                    &prefab,
                    name.as_deref(),
                    checked(transform)?,
                )?;
                return self.made(&[root]);
            }
            Edit::Duplicate { actor } => {
                let actor = self.actor(actor)?;
                let copy = self.cx.editor()?.duplicate(actor)?;
                return self.made(&[copy]);
            }
            Edit::MakePrefab { actors, path } => {
                let actors: Result<Vec<_>, _> =
                    actors.into_iter().map(|it| self.actor(it)).collect();
                self.cx
                    .check_inside_project(&self.cx.engine.paths().content().join(&path))?;
                let root = self.cx.editor()?.make_prefab(&actors?, &path, None)?;
                return self.made(&[root]);
            }
            Edit::Paste { text } => {
                let pasted = self.cx.editor()?.paste(&text)?;
                return self.made(&pasted);
            }
            Edit::Keep { world, changes } => {
                let placed = super::keep::keep(self.cx, world, changes)?;
                return self.made(&placed);
            }
            Edit::AddObject { name, class } => {
                self.cx.editor()?.add_object(&name, &class)?;
                return Ok(vec![Target::Object(name)]);
            }
            Edit::AddArchetype { name, class } => {
                self.cx.editor()?.add_archetype(&name, &class)?;
                return Ok(vec![Target::Archetype(name)]);
            }
        };
        Ok(changed.map(|()| Vec::new())?)
    }
}

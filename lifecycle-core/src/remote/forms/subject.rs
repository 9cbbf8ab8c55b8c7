//! Finds the actor, object, archetype or subsystem that a target names.

use super::caught;
use crate::editor::{EditTarget, EditorError};
use crate::engine::Engine;
use crate::level::{Composition, Field, PropertyHolder};
use crate::reflect::value::ValueError;
use crate::reflect::{Member, PropertyValue, SubsystemScope};
use crate::remote::ids::{Target, WorldView};
use crate::remote::rpc::RpcError;
use crate::stage::{AddedBy, Core};
use crate::storage::Slot;

/// A target that has been found. It is valid until user code runs.
pub(in crate::remote) struct Subject {
    pub name: String,
    /// An archetype's has its parent as `archetype`.
    pub composition: Composition,
    /// What the editor calls it, if it is in the edited level.
    pub in_level: Option<EditTarget>,
    /// Why nothing of it can be changed.
    pub locked: Option<String>,
    /// The paths of the properties that the edited level gives a value.
    pub overridden: Vec<String>,
    /// The names of the components that can be removed.
    pub removable: Vec<String>,
    /// It is the root of an instance, which can be moved, but has no values of its own.
    is_root: bool,
    /// `None` for a subsystem.
    holder: Option<PropertyHolder>,
}

impl Subject {
    /// The world to look for `target` in. Between frames, the main one has the engine's subsystems.
    pub fn home<'a>(engine: &'a Engine, view: WorldView<'a>, target: &Target) -> WorldView<'a> {
        let is_shared = matches!(target, Target::Subsystem(name) if {
            let class = view.core.state.registry.find(name);
            class.is_ok_and(|it| it.scope() == Some(SubsystemScope::Engine))
        });
        match is_shared {
            true => WorldView {
                core: &engine.world().core,
                ..view
            },
            false => view,
        }
    }

    pub fn find(view: WorldView<'_>, target: &Target) -> Result<Self, RpcError> {
        let (name, in_level) = match target {
            Target::Actor(id) => {
                let actor = view.actor(*id)?;
                let slot = view.core.slot_of(actor).map_err(RpcError::gone)?;
                let name = view.core.state.actors.name_of(slot).into_owned();
                (name, Some(EditTarget::Actor(actor)))
            }
            Target::Object(name) => (name.clone(), Some(EditTarget::Object(name.clone()))),
            Target::Archetype(name) => (name.clone(), Some(EditTarget::Archetype(name.clone()))),
            Target::Subsystem(name) => (name.clone(), None),
        };
        let Some(editor) = view.editor else {
            return Self::in_world(view, target, name);
        };
        let inspected = in_level
            .as_ref()
            .map(|it| caught(|| Ok(editor.inspect(it))));
        let found = match inspected.transpose().map_err(RpcError::refused)? {
            None | Some(Err(EditorError::NotFound { .. })) => {
                return Ok(Self {
                    locked: Some(format!(
                        "`{name}` is no part of the level's file; change it while playing"
                    )),
                    ..Self::in_world(view, target, name)?
                });
            }
            Some(found) => found?,
        };
        let is_root = matches!(found.refusal, Some(EditorError::Root(_)));
        Ok(Self {
            in_level,
            locked: found.refusal.filter(|_| !is_root).map(|it| it.to_string()),
            overridden: found.overridden,
            removable: found.removable,
            is_root,
            ..Self::new(name, found.composition, Some(found.holder))
        })
    }

    fn new(name: String, composition: Composition, holder: Option<PropertyHolder>) -> Self {
        Self {
            name,
            composition,
            in_level: None,
            locked: None,
            overridden: Vec::new(),
            removable: Vec::new(),
            is_root: false,
            holder,
        }
    }

    /// Without regard to the editor.
    fn in_world(view: WorldView<'_>, target: &Target, name: String) -> Result<Self, RpcError> {
        let core = view.core;
        let state = &core.state;
        let gone = |kind| RpcError::gone(format_args!("there is no {kind} `{name}`"));
        match target {
            Target::Actor(id) => {
                let slot = view.slot_of(*id).ok_or_else(|| gone("actor"))?;
                let holder = PropertyHolder::Actor(core.id_of(slot));
                Ok(Self::new(
                    name,
                    Composition::capture(core, slot),
                    Some(holder),
                ))
            }
            Target::Object(_) => {
                let key = state.objects.named(&name).ok_or_else(|| gone("object"))?;
                let class = state.objects.get(key).map_err(RpcError::gone)?.class();
                let holder = PropertyHolder::Object(key);
                Ok(Self::new(name, Composition::of_class(class), Some(holder)))
            }
            Target::Archetype(_) => {
                let mut levels = state.levels.all();
                let found = levels.find_map(|it| Some((it, core.archetype_in(it, &name)?)));
                let (level, archetype) = found.ok_or_else(|| gone("archetype"))?;
                let specimen: Result<_, ValueError> =
                    caught(|| core.specimen_of(level, &archetype.composition));
                let composition = Composition {
                    archetype: archetype.parent.clone(),
                    ..archetype.composition.clone()
                };
                Ok(Self {
                    locked: Some(format!(
                        "the archetype `{name}` comes from a level's file; change it there"
                    )),
                    ..Self::new(
                        name,
                        composition,
                        Some(specimen.map_err(RpcError::refused)?),
                    )
                })
            }
            Target::Subsystem(_) => {
                let mut classes = state.subsystems.values().map(|it| it.class());
                let class = classes.find(|it| state.registry.canonical(it).name() == name);
                let class = class.ok_or_else(|| gone("subsystem"))?;
                Ok(Self::new(name, Composition::of_class(class), None))
            }
        }
    }

    /// `None` unless it is an actor.
    pub fn slot(&self, core: &Core) -> Option<Slot> {
        match self.holder {
            Some(PropertyHolder::Actor(actor)) => core.slot_of(actor).ok(),
            _ => None,
        }
    }

    pub fn value<'a>(&'a self, core: &'a Core, field: Field) -> Option<&'a dyn PropertyValue> {
        let Some(holder) = &self.holder else {
            let mut subsystems = core.state.subsystems.values();
            let found = subsystems.find(|it| it.class() == self.composition.class)?;
            return found.value(field.property);
        };
        holder.value(core, field)
    }

    pub fn value_mut<'a>(
        &'a mut self,
        core: &'a mut Core,
        field: Field,
    ) -> Option<&'a mut dyn PropertyValue> {
        let Some(holder) = &mut self.holder else {
            let found = core.state.subsystems.value_mut(self.composition.class)?;
            return found.value_mut(field.property);
        };
        holder.value_mut(core, field)
    }

    /// Whether the edited level has no say about the values of a member, though it has about the actor.
    pub fn is_out_of_reach(&self, member: Member) -> bool {
        let is_made = |at: usize| self.composition.added[at].added_by != AddedBy::Author;
        self.is_root
            || self.in_level.is_some() && matches!(member, Member::Added(at) if is_made(at))
    }
}

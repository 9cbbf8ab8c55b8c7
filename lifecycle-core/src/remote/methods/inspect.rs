//! `inspect`: all that the details panel shows of actors, objects, archetypes and subsystems.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use crate::level::PrefabRoot;
use crate::level::{Field, LifeSpan};
use crate::reflect::Reflect;
use crate::reflect::value::ValueError;
use crate::remote::context::{Context, WorldNumber};
use crate::remote::forms::{ActorLink, Describer, PropertyInfo, Subject};
use crate::remote::ids::{ActorSummary, Target, WireId, WireTransform, WorldView};
use crate::remote::rpc::RpcError;
use crate::stage::{AccessError, ActorInfo, seconds};
use crate::storage::Slot;

const MAX_TARGETS: usize = 64;

#[derive(Deserialize)]
pub(super) struct Params {
    world: WorldNumber,
    targets: Vec<Target>,
}

#[derive(Serialize)]
pub(super) struct Details {
    target: Target,
    name: String,
    class: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    archetype: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    locked: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    actor: Option<ActorDetails>,
    parts: Vec<PartDetails>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct ActorDetails {
    #[serde(flatten)]
    summary: ActorSummary,
    transform: WireTransform,
    relative: WireTransform,
    #[serde(skip_serializing_if = "Option::is_none")]
    parent: Option<ActorLink>,
    destroy_with_parent: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    owner: Option<ActorLink>,
    #[serde(skip_serializing_if = "Option::is_none")]
    instigator: Option<ActorLink>,
    #[serde(skip_serializing_if = "Option::is_none")]
    instance: Option<ActorLink>,
    folder: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    life_span: Option<TimeLeft>,
    references: BTreeSet<WireId>,
}

#[derive(Serialize)]
#[serde(rename_all = "snake_case")]
enum TimeLeft {
    Unlimited,
    #[serde(untagged)]
    Seconds(f32),
}

#[derive(Serialize)]
struct PartDetails {
    #[serde(skip_serializing_if = "Option::is_none")]
    component: Option<String>,
    class: &'static str,
    docs: &'static str,
    removable: bool,
    properties: Vec<PropertyInfo>,
}

pub(super) fn inspect(cx: &mut Context<'_>, params: Params) -> Result<Vec<Details>, RpcError> {
    let view = cx.view(params.world)?;
    let mut describer = Describer::new(view);
    let targets = params.targets.into_iter().take(MAX_TARGETS);
    let details = targets.filter_map(|target| {
        let home = Subject::home(cx.engine, view, &target);
        let subject = Subject::find(home, &target).ok()?;
        let parts = parts(home, &subject, &mut describer);
        let references = std::mem::take(&mut describer.references);
        let slot = subject.slot(view.core);
        Some(Details {
            target,
            name: subject.name,
            class: parts[0].class,
            archetype: subject.composition.archetype.as_deref().map(str::to_owned),
            locked: subject.locked,
            actor: slot.map(|slot| actor(view, slot, references)),
            parts,
        })
    });
    Ok(details.collect())
}

fn parts(
    view: WorldView<'_>,
    subject: &Subject,
    describer: &mut Describer<'_>,
) -> Vec<PartDetails> {
    let composition = &subject.composition;
    let declared = composition.class.declared().map(|it| it.0);
    let added = composition.added_names().map(|it| it.0.to_owned());
    let names = std::iter::once(None).chain(declared.chain(added).map(Some));
    let parts = composition
        .members()
        .zip(names)
        .map(|((member, class), component)| {
            let properties = class
                .properties()
                .iter()
                // What the root of an instance keeps is the framework's own.
                .filter(|_| class != PrefabRoot::CLASS)
                .enumerate()
                .map(|(position, property)| {
                    let path = match &component {
                        Some(component) => format!("{component}.{}", property.name()),
                        None => property.name().to_owned(),
                    };
                    let overridden = subject.overridden.contains(&path);
                    let field = Field {
                        member,
                        property: position,
                    };
                    let value = subject.value(view.core, field);
                    let value = value.ok_or_else(|| ValueError::new(AccessError::Busy));
                    let mut info = describer.property(path, property, value);
                    info.read_only |= subject.is_out_of_reach(member);
                    info.overridden = overridden;
                    info
                });
            PartDetails {
                properties: properties.collect(),
                class: view.core.state.registry.canonical(class).name(),
                docs: class.docs(),
                removable: (component.as_ref()).is_some_and(|it| subject.removable.contains(it)),
                component,
            }
        });
    parts.collect()
}

fn actor(view: WorldView<'_>, slot: Slot, references: BTreeSet<WireId>) -> ActorDetails {
    let core = view.core;
    let actors = &core.state.actors;
    let info = ActorInfo { core, slot };
    let link = actors.links().link_of(slot);
    let instance = view.editor.and_then(|it| it.instance_of(info.id()));
    ActorDetails {
        summary: view.summary_of(slot),
        transform: actors.transform(slot).into(),
        relative: actors.relative_transform(slot).into(),
        parent: link.and_then(|it| ActorLink::to(view, core.id_of(it.parent))),
        destroy_with_parent: link.is_some_and(|it| it.destroy_with_parent),
        owner: ActorLink::to(view, info.owner()),
        instigator: ActorLink::to(view, info.instigator()),
        instance: instance.and_then(|it| ActorLink::to(view, it)),
        folder: info.folder().unwrap_or_default().to_owned(),
        life_span: match LifeSpan::capture(core, slot) {
            LifeSpan::OfClass => None,
            LifeSpan::Unlimited => Some(TimeLeft::Unlimited),
            LifeSpan::Nanoseconds(left) => Some(TimeLeft::Seconds(seconds(left))),
        },
        references,
    }
}

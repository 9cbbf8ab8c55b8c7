//! Describes properties and their values in the types of the protocol.

use std::any::TypeId;
use std::collections::BTreeSet;

use serde::Serialize;

use super::caught;
use crate::level::{Names, WrittenValue};
use crate::reflect::value::form::{Child, FormId, Forms, View, ViewKind};
use crate::reflect::value::{Node, ValueError};
use crate::reflect::{Demand, Directory, Property, PropertyValue, Reference};
use crate::remote::ids::{WireId, WorldView};
use crate::storage::ActorId;

/// How many elements of a list, or entries of a map, are described.
const MAX_ITEMS: usize = 200;
/// How many of the actors that one property refers to are listed.
const MAX_REFERENCES: usize = 1000;
/// What lies deeper is only text.
const MAX_DEPTH: usize = 32;
/// About how many bytes describe one property, and all those of one request. Once they are used up,
/// lists and maps end early.
const PROPERTY_BYTES: usize = 512 << 10;
const REQUEST_BYTES: usize = 4 << 20;
/// What a property may take even then.
const MIN_PROPERTY_BYTES: usize = 2 << 10;
/// What a value takes without its texts and children.
const VALUE_BYTES: usize = 64;

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(in crate::remote) struct PropertyInfo {
    path: String,
    name: &'static str,
    #[serde(rename = "type")]
    type_name: &'static str,
    docs: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    category: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    range: Option<(f64, f64)>,
    pub read_only: bool,
    pub overridden: bool,
    value: Value,
}

#[derive(Serialize)]
pub(in crate::remote) struct ActorLink {
    id: WireId,
    name: String,
}

impl ActorLink {
    /// `None` if the actor is gone.
    pub fn to(view: WorldView<'_>, actor: ActorId) -> Option<Self> {
        let slot = view.core.slot_of(actor).ok()?;
        Some(Self {
            id: view.id_of(slot),
            name: view.core.state.actors.name_of(slot).into_owned(),
        })
    }
}

#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
enum Value {
    Bool {
        text: String,
    },
    Int {
        text: String,
        min: String,
        max: String,
    },
    Float {
        text: String,
    },
    String {
        value: String,
    },
    Char {
        value: char,
    },
    Vector {
        items: Vec<Value>,
    },
    Rotation {
        value: [f64; 4],
    },
    Option {
        #[serde(skip_serializing_if = "Option::is_none")]
        some: Option<Box<Value>>,
        #[serde(skip_serializing_if = "Option::is_none")]
        template: Option<String>,
    },
    Enum {
        variant: String,
        variants: Vec<Variant>,
        fields: Vec<Field>,
    },
    Struct {
        fields: Vec<Field>,
    },
    List {
        length: usize,
        items: Vec<Value>,
        #[serde(skip_serializing_if = "Option::is_none")]
        template: Option<String>,
    },
    Map {
        length: usize,
        entries: Vec<[Value; 2]>,
        #[serde(skip_serializing_if = "Option::is_none")]
        template: Option<[String; 2]>,
    },
    Actor(Link<ActorLink>),
    Object(Link<String>),
    Class {
        #[serde(skip_serializing_if = "Option::is_none")]
        target: Option<String>,
    },
    Opaque {
        text: String,
        fields: Vec<Field>,
    },
}

#[derive(Serialize)]
struct Link<T> {
    #[serde(skip_serializing_if = "Option::is_none")]
    class: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    target: Option<T>,
    dead: bool,
}

#[derive(Serialize)]
struct Field {
    name: String,
    value: Value,
}

#[derive(Serialize)]
struct Variant {
    name: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    template: Option<String>,
}

impl Value {
    /// One that cannot be shown. Its text is a comment, so sending it back sets nothing.
    fn missing(reason: &str) -> Self {
        Self::Opaque {
            text: format!("// {}", reason.replace(['\n', '\r'], " ")),
            fields: Vec::new(),
        }
    }
}

/// Describes the properties of one request.
pub(in crate::remote) struct Describer<'a> {
    view: WorldView<'a>,
    bytes_left: usize,
    /// The living actors that the values have referred to, since this was last taken.
    pub references: BTreeSet<WireId>,
}

impl<'a> Describer<'a> {
    pub fn new(view: WorldView<'a>) -> Self {
        Self {
            view,
            bytes_left: REQUEST_BYTES,
            references: BTreeSet::new(),
        }
    }

    /// A value that is missing, or whose serde impls fail, is described by the reason.
    pub fn property(
        &mut self,
        path: String,
        property: &'static Property,
        value: Result<&dyn PropertyValue, ValueError>,
    ) -> PropertyInfo {
        let value = caught(|| self.value(value?));
        PropertyInfo {
            path,
            name: property.name(),
            type_name: property.type_name(),
            docs: property.docs(),
            category: property.category(),
            range: property.range().map(|it| it.into_inner()),
            read_only: property.is_read_only(),
            overridden: false,
            value: value.unwrap_or_else(|error| Value::missing(&error.message)),
        }
    }

    fn value(&mut self, value: &dyn PropertyValue) -> Result<Value, ValueError> {
        let view = self.view;
        let allowance = self.bytes_left.clamp(MIN_PROPERTY_BYTES, PROPERTY_BYTES);
        let mut written = WrittenValue::of(view.core, value)?;
        Ok(written.with_forms(value, |forms, root, names| {
            let actors = names.references.iter().filter_map(|it| match it.0 {
                Reference::Actor(key) => view.core.slot_of(ActorId(key)).ok(),
                Reference::Object(_) => None,
            });
            let actors = actors.take(MAX_REFERENCES);
            self.references.extend(actors.map(|it| view.id_of(it)));
            let mut walk = Walk {
                world: view,
                forms,
                names,
                bytes_left: allowance,
            };
            let value = walk.value(Some(Forms::ROOT), root, 0);
            self.bytes_left = self.bytes_left.saturating_sub(allowance - walk.bytes_left);
            value
        }))
    }
}

/// Describes the parts of one value.
struct Walk<'a, 'v> {
    world: WorldView<'a>,
    forms: &'a mut Forms<'v>,
    names: &'a Names,
    bytes_left: usize,
}

impl Walk<'_, '_> {
    fn spend(&mut self, bytes: usize) {
        self.bytes_left = self.bytes_left.saturating_sub(bytes);
    }

    /// Whether a text of this length may be sent. A short one may always.
    fn has_room_for(&self, bytes: usize) -> bool {
        bytes <= self.bytes_left.max(MIN_PROPERTY_BYTES)
    }

    fn text(&mut self, node: Node<'_>) -> String {
        let text = self.names.text(node);
        self.spend(text.len());
        text
    }

    fn value(&mut self, form: Option<FormId>, node: Node<'_>, depth: usize) -> Value {
        const TOO_LARGE: &str = "too large to show here; use the console";
        self.spend(VALUE_BYTES);
        let view = match depth < MAX_DEPTH {
            true => self.forms.view(form, node, MAX_ITEMS),
            false => self.forms.view(None, node, 0),
        };
        // A tree without lists, or a long array, cannot end early.
        let has_fixed_children = !matches!(view.kind, ViewKind::List | ViewKind::Map);
        if has_fixed_children && self.bytes_left == 0 && view.is_large()
            || view.kind == ViewKind::Struct && !self.has_room_for(view.children.len() * 8)
        {
            return Value::missing(TOO_LARGE);
        }
        let node = view.node;
        match view.kind {
            ViewKind::Bool => Value::Bool {
                text: self.text(node),
            },
            ViewKind::Int { min, max } => Value::Int {
                text: self.text(node),
                min: min.to_string(),
                max: max.to_string(),
            },
            ViewKind::Float => Value::Float {
                text: self.text(node),
            },
            ViewKind::Char(value) => Value::Char { value },
            ViewKind::String(value) if !self.has_room_for(value.len()) => Value::missing(TOO_LARGE),
            ViewKind::String(value) => {
                self.spend(value.len());
                Value::String {
                    value: value.to_owned(),
                }
            }
            ViewKind::Reference(demand, word) => self.reference(demand, word, node),
            ViewKind::Vector => Value::Vector {
                items: Vec::from_iter(view.children.iter().map(|it| self.child(it, depth))),
            },
            ViewKind::Rotation(value) => Value::Rotation { value },
            ViewKind::Option => Value::Option {
                template: self.addition(&view).map(|[it]| it),
                some: (view.children.first()).map(|it| Box::new(self.child(it, depth))),
            },
            ViewKind::Enum(variant) => Value::Enum {
                variant: variant.to_owned(),
                variants: self.variants(&view),
                fields: self.fields(&view, depth),
            },
            ViewKind::Struct => Value::Struct {
                fields: self.fields(&view, depth),
            },
            ViewKind::List => Value::List {
                length: node.children().len(),
                template: self.addition(&view).map(|[it]| it),
                items: Vec::from_iter(self.items(&view, depth).into_iter().map(|[it]| it)),
            },
            ViewKind::Map => Value::Map {
                length: node.children().len() / 2,
                template: self.addition(&view),
                entries: self.items(&view, depth),
            },
            ViewKind::Opaque => {
                let text = self.names.text(node);
                if !self.has_room_for(text.len()) {
                    return Value::missing(TOO_LARGE);
                }
                self.spend(text.len());
                let fields = self.fields(&view, depth);
                Value::Opaque { text, fields }
            }
        }
    }

    fn child(&mut self, child: &Child<'_>, depth: usize) -> Value {
        match child.node() {
            Some(node) => self.value(child.form, node, depth + 1),
            None => Value::missing("its type has not written it"),
        }
    }

    fn fields(&mut self, view: &View<'_>, depth: usize) -> Vec<Field> {
        let fields = view.children.iter().map(|child| {
            let name = self.names.name(&child.name).unwrap_or(&child.name);
            self.spend(name.len());
            Field {
                name: name.to_owned(),
                value: self.child(child, depth),
            }
        });
        fields.collect()
    }

    /// The children in groups of `N`, for as long as there is room.
    fn items<const N: usize>(&mut self, view: &View<'_>, depth: usize) -> Vec<[Value; N]> {
        let (groups, _) = view.children.as_chunks::<N>();
        let items = groups.iter().map_while(|group| {
            (self.bytes_left > 0).then(|| group.each_ref().map(|it| self.child(it, depth)))
        });
        items.collect()
    }

    fn addition<const N: usize>(&mut self, view: &View<'_>) -> Option<[String; N]> {
        let parts = self.forms.addition(view);
        let texts: Vec<_> = parts.iter().map(|it| self.text(it.root())).collect();
        texts.try_into().ok()
    }

    fn variants(&mut self, view: &View<'_>) -> Vec<Variant> {
        let variants = self
            .forms
            .variants(view)
            .into_iter()
            .map(|(name, template)| {
                self.spend(VALUE_BYTES / 2);
                let template = template.map(|it| self.text(it.root()));
                Variant { name, template }
            });
        variants.collect()
    }

    fn reference(&mut self, demand: Demand, word: &str, node: Node<'_>) -> Value {
        let found = self.names.reference(word);
        match demand {
            Demand::Actor(class) => {
                let target = found.and_then(|it| match it.0 {
                    Reference::Actor(key) => ActorLink::to(self.world, ActorId(key)),
                    Reference::Object(_) => None,
                });
                Value::Actor(self.link(class, found.is_some(), target))
            }
            Demand::Object(class) => {
                let name = found.map(|it| it.1.clone());
                let target = name.filter(|it| Directory::tombstone_number(it).is_none());
                Value::Object(self.link(class, found.is_some(), target))
            }
            Demand::Class => {
                let name = self.names.name(word);
                let name = name.filter(|it| *it != Directory::NULL_NAME);
                Value::Class {
                    target: name.map(str::to_owned),
                }
            }
            Demand::LevelOrTimer => Value::Opaque {
                text: self.text(node),
                fields: Vec::new(),
            },
        }
    }

    fn link<T>(
        &self,
        class: Option<(TypeId, &'static str)>,
        is_set: bool,
        target: Option<T>,
    ) -> Link<T> {
        let class = class.map(|(id, type_name)| {
            let known = self
                .world
                .core
                .state
                .registry
                .iter()
                .find(|it| it.id() == id);
            known.map_or(type_name, |it| it.name())
        });
        Link {
            class,
            dead: is_set && target.is_none(),
            target,
        }
    }
}

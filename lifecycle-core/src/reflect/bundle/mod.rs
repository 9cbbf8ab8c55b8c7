//! The members of a bundle, and how they become those of an actor's class.
//!
//! All but the queries at the end runs while the user's crate compiles. So a class with bundles has
//! the same flat tables as any other, and no code that reads those needs to know about bundles.

#![allow(missing_docs, reason = "reached only through `__private`")]

mod name_clash;

pub use name_clash::{clash_of_bundles, clash_with_name};

use super::{DeclaredComponent, Property, PropertySpec};

/// What a bundle, or an actor that has bundles, declares: its fields in order, and its retired names.
#[derive(Clone, Copy)]
pub struct Members(pub &'static [MemberSpec]);

pub enum MemberSpec {
    Property(Property),
    Component(DeclaredComponent),
    Bundle(DeclaredBundle),
    Retired(&'static str),
}

/// A `#[bundle]` field.
pub struct DeclaredBundle {
    pub name: &'static str,
    /// The field's type, as it is written in the struct.
    pub type_name: &'static str,
    /// The field's doc comment or, without one, the bundle's.
    pub docs: &'static str,
    pub members: Members,
}

/// How many members there are of each sort.
pub(crate) struct MemberCounts {
    pub properties: usize,
    /// An array counts once.
    pub components: usize,
    pub retired: usize,
}

impl MemberCounts {
    const NONE: Self = Self {
        properties: 0,
        components: 0,
        retired: 0,
    };
}

/// The tables of an actor that has bundles, with each bundle's members in the place of its field.
pub struct Flattened<const PROPERTIES: usize, const COMPONENTS: usize, const RETIRED: usize> {
    pub(super) members: Members,
    pub(super) properties: [Property; PROPERTIES],
    pub(super) components: [DeclaredComponent; COMPONENTS],
    pub(super) retired: [&'static str; RETIRED],
}

impl<const PROPERTIES: usize, const COMPONENTS: usize, const RETIRED: usize>
    Flattened<PROPERTIES, COMPONENTS, RETIRED>
{
    pub const fn new(members: Members) -> Self {
        const NO_COMPONENT: DeclaredComponent = DeclaredComponent {
            name: "",
            docs: "",
            class: || unreachable!("`fill` replaces every entry"),
            array_len: None,
        };
        let mut tables = Self {
            members,
            properties: [const { PropertySpec::new("", "").build() }; PROPERTIES],
            components: [NO_COMPONENT; COMPONENTS],
            retired: [""; RETIRED],
        };
        let filled = tables.fill(members, MemberCounts::NONE);
        assert!(
            filled.properties == PROPERTIES
                && filled.components == COMPONENTS
                && filled.retired == RETIRED,
            "a bundle's counts match its members"
        );
        tables
    }

    /// Writes `members` behind the entries that are `filled`, and returns how many are filled then.
    const fn fill(&mut self, members: Members, mut filled: MemberCounts) -> MemberCounts {
        let mut rest = members.0;
        while let [member, later @ ..] = rest {
            match member {
                MemberSpec::Property(property) => {
                    self.properties[filled.properties] = Property { ..*property };
                    filled.properties += 1;
                }
                MemberSpec::Component(component) => {
                    self.components[filled.components] = DeclaredComponent { ..*component };
                    filled.components += 1;
                }
                MemberSpec::Retired(name) => {
                    self.retired[filled.retired] = name;
                    filled.retired += 1;
                }
                MemberSpec::Bundle(bundle) => filled = self.fill(bundle.members, filled),
            }
            rest = later;
        }
        filled
    }
}

impl Members {
    /// Counts the members, those of nested bundles included.
    pub(crate) const fn counts(self) -> MemberCounts {
        self.added_to(MemberCounts::NONE)
    }

    const fn added_to(self, mut counts: MemberCounts) -> MemberCounts {
        let mut rest = self.0;
        while let [member, later @ ..] = rest {
            match member {
                MemberSpec::Property(_) => counts.properties += 1,
                MemberSpec::Component(_) => counts.components += 1,
                MemberSpec::Retired(_) => counts.retired += 1,
                MemberSpec::Bundle(bundle) => counts = bundle.members.added_to(counts),
            }
            rest = later;
        }
        counts
    }

    /// The `#[bundle]` fields, without those nested in them.
    pub(crate) fn bundles(self) -> impl Iterator<Item = &'static DeclaredBundle> {
        self.0.iter().filter_map(|member| match member {
            MemberSpec::Bundle(bundle) => Some(bundle),
            _ => None,
        })
    }

    /// The names of the properties and components, without those of nested bundles.
    pub(crate) fn names(self) -> impl Iterator<Item = &'static str> {
        self.0.iter().filter_map(|member| match member {
            MemberSpec::Property(property) => Some(property.name),
            MemberSpec::Component(component) => Some(component.name),
            _ => None,
        })
    }

    /// `path` without the names of `#[bundle]` fields at its start: `bounty`, for `enemy.bounty`.
    pub(crate) fn without_bundle_fields(self, path: &str) -> &str {
        let inner = path.split_once('.').and_then(|(head, rest)| {
            let bundle = self.bundles().find(|bundle| bundle.name == head)?;
            Some(bundle.members.without_bundle_fields(rest))
        });
        inner.unwrap_or(path)
    }
}

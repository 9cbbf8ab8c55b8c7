//! `#[actor(..)]`, and its like for the other kinds.

use super::named;
use crate::class::{ClassOptions, Kind};
use crate::errors::Errors;
use crate::options::{Key, Options};
use syn::Attribute;

const NAME: Key = Key::once(r#"name = "Turret""#);
const ALIAS: Key = Key::repeated(r#"alias = "OldName""#);
const VERSION: Key = Key::once("version = 2");
const RETIRED: Key = Key::once(r#"retired("old_property")"#);
const TRANSIENT: Key = Key::once("transient");
const TAGS: Key = Key::once(r#"tags("enemy", "flying")"#);
const TICK_GROUP: Key = Key::once("tick_group = PostPhysics");
const TICK_INTERVAL: Key = Key::once("tick_interval = 0.5");
const TICK_AFTER: Key = Key::once("tick_after(Player, Camera)");
const TICK_WHEN_PAUSED: Key = Key::once("tick_when_paused");
const LIFE_SPAN: Key = Key::once("life_span = 3.0");
const SAVED_TIMERS: Key = Key::once("saved_timers(reload, explode)");
const IMPLEMENTS: Key = Key::once("implements(Damageable, Usable)");
const SCOPE: Key = Key::once("scope = World");
const AFTER: Key = Key::once("after(Navigation, Weather)");
const CRATE: Key = Key::once("crate = my_engine::lifecycle");

const TICK_GROUPS: [&str; 4] = [
    "PrePhysics",
    "DuringPhysics",
    "PostPhysics",
    "PostUpdateWork",
];
const SCOPES: [&str; 3] = ["World", "GameInstance", "Engine"];

fn keys(kind: Kind) -> &'static [Key] {
    match kind {
        Kind::Actor => &[
            NAME,
            ALIAS,
            VERSION,
            RETIRED,
            TRANSIENT,
            TAGS,
            TICK_GROUP,
            TICK_INTERVAL,
            TICK_AFTER,
            TICK_WHEN_PAUSED,
            LIFE_SPAN,
            SAVED_TIMERS,
            IMPLEMENTS,
            CRATE,
        ],
        Kind::Component => &[
            NAME,
            ALIAS,
            VERSION,
            RETIRED,
            TICK_GROUP,
            TICK_INTERVAL,
            TICK_AFTER,
            TICK_WHEN_PAUSED,
            SAVED_TIMERS,
            IMPLEMENTS,
            CRATE,
        ],
        Kind::Subsystem => &[
            NAME,
            ALIAS,
            VERSION,
            RETIRED,
            SCOPE,
            AFTER,
            TICK_GROUP,
            TICK_WHEN_PAUSED,
            SAVED_TIMERS,
            CRATE,
        ],
        Kind::Object => &[NAME, ALIAS, VERSION, RETIRED, CRATE],
        Kind::Bundle => &[RETIRED, CRATE],
    }
}

pub(super) fn parse(attrs: &[Attribute], kind: Kind, errors: &mut Errors) -> ClassOptions {
    let lists: Vec<_> = named(attrs, kind.attribute())
        .map(|attr| Options::tokens_of(attr, errors))
        .collect();
    let options = Options::parse(
        kind.attribute(),
        lists,
        keys(kind),
        |name| of_another_kind(name, kind),
        errors,
    );
    let (after, classes) = match kind {
        Kind::Subsystem => (AFTER, "subsystems"),
        _ => (TICK_AFTER, "actor classes"),
    };
    ClassOptions {
        name: options.get(NAME).and_then(|entry| entry.string(errors)),
        aliases: options
            .all(ALIAS)
            .filter_map(|entry| entry.string(errors))
            .collect(),
        version: options
            .get(VERSION)
            .and_then(|entry| entry.positive(errors)),
        retired: options.list(RETIRED, "strings", errors),
        transient: options.flag(TRANSIENT, errors).is_some(),
        tags: options.list(TAGS, "strings", errors),
        tick_group: options
            .get(TICK_GROUP)
            .and_then(|entry| entry.choice(&TICK_GROUPS, errors)),
        tick_interval: options
            .get(TICK_INTERVAL)
            .and_then(|entry| entry.seconds(errors)),
        tick_when_paused: options.flag(TICK_WHEN_PAUSED, errors).is_some(),
        life_span: options
            .get(LIFE_SPAN)
            .and_then(|entry| entry.seconds(errors)),
        after: options.list(after, classes, errors),
        implements: options.list(IMPLEMENTS, "trait names", errors),
        saved_timers: options.list(SAVED_TIMERS, "bare method names", errors),
        scope: options
            .get(SCOPE)
            .and_then(|entry| entry.choice(&SCOPES, errors)),
        crate_path: options.get(CRATE).and_then(|entry| entry.path(errors)),
    }
}

fn of_another_kind(name: &str, kind: Kind) -> Option<String> {
    let takes = |kind: Kind, name: &str| keys(kind).iter().any(|key| key.name() == name);
    let owner = Kind::ALL.into_iter().find(|&other| takes(other, name))?;
    let remedy = match name {
        "after" if takes(kind, "tick_after") => "did you mean `tick_after`?",
        "tick_after" if takes(kind, "after") => "did you mean `after`?",
        "life_span" | "transient" | "tags" if kind == Kind::Component => {
            "put it on the actor that has this component"
        }
        "saved_timers" if kind == Kind::Object => "remove it, as an object has no timers",
        "name" | "alias" if kind == Kind::Bundle => "remove it, as no file names a bundle",
        _ if kind == Kind::Bundle && owner == Kind::Actor => {
            "put it on each actor that has this bundle"
        }
        _ => "remove it",
    };
    Some(format!(
        "`{name}` is an option of {}, not of {}; {remedy}",
        owner.with_article(),
        kind.with_article()
    ))
}

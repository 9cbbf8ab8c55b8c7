use lifecycle_core::ConsoleCommand;
use lifecycle_core::prelude::*;

use crate::support::{Project, converse, engine};

/// Marks a place.
#[derive(Actor, Default)]
struct Signpost {
    #[expose_on_spawn(required)]
    label: String,
    #[property]
    next: Option<Handle<Signpost>>,
}
impl ActorHooks for Signpost {}

#[derive(Object, Default)]
struct Litter;
impl ObjectHooks for Litter {}

#[test]
fn help_lists_every_built_in_command_with_a_summary() {
    let help = engine().exec("help").unwrap();
    let all = ConsoleCommand::linked()
        .into_iter()
        .filter(|it| it.is_built_in() && it.mode().is_none());
    let listed = all.filter(|it| {
        help.lines()
            .any(|line| line.starts_with(&it.usage()) && line.ends_with('.'))
    });
    assert_eq!(
        listed
            .map(ConsoleCommand::name)
            .collect::<Vec<_>>()
            .join(" "),
        "actors classes destroy gc get help load_game open pause quit save_game schedule set slomo spawn stat wait"
    );
}

#[test]
fn actors_can_be_spawned_inspected_changed_and_destroyed() {
    converse(
        &mut engine(),
        &[
            ("classes signp", "Signpost  actor  Marks a place."),
            ("actors", "no actors"),
            (
                "spawn Signpost",
                "error: `Signpost` needs `label` before it can spawn",
            ),
            (
                "spawn Signpost label",
                "error: expected `property=value`, found `label`",
            ),
            (
                r#"spawn Signpost label="To town" at=(1, 2.5, 0) named=a"#,
                "a",
            ),
            ("spawn Signpost label=Back next=a named=second", "second"),
            (
                "actors",
                "a       Signpost  (1, 2.5, 0)\nsecond  Signpost  (0, 0, 0)",
            ),
            ("set a label Far  away", r#"label = "Far  away""#),
            ("get second", "label = \"Back\"\nnext = \"a\""),
            (
                "get a lable",
                "error: `Signpost` has no property `lable`; did you mean `label`?",
            ),
            ("destroy a", "destroyed a"),
            ("actors sign", "second  Signpost  (0, 0, 0)"),
        ],
    );
}

#[derive(Actor)]
struct Market {
    #[property]
    #[init([("iron ore".into(), (1, 2)), ("a=b".into(), (3, 4))].into())]
    prices: std::collections::BTreeMap<String, (u8, u8)>,
    #[property]
    closed: bool,
}
impl ActorHooks for Market {
    fn post_property_changed(&mut self, ctx: &mut ActorContext<Self>, _: &str) {
        if self.closed {
            ctx.destroy_self();
        }
    }
}

#[test]
fn paths_lead_into_values() {
    let gone = format!(
        "closed was set, but cannot be read back: {}",
        AccessError::Gone
    );
    converse(
        &mut engine(),
        &[
            (r#"spawn Market prices["a=b"].0=5 named=m"#, "m"),
            (
                r#"set m prices["iron ore"].1 9"#,
                r#"prices["iron ore"].1 = 9"#,
            ),
            (r#"get m prices["a=b"]"#, "(5, 4)"),
            ("get m prices", r#"{"a=b": (5, 4), "iron ore": (1, 9)}"#),
            ("set m closed true", &gone),
        ],
    );
}

#[test]
fn time_and_the_collector_obey() {
    let mut engine = engine();
    engine.world_mut().new_object(Litter);
    converse(
        &mut engine,
        &[
            ("gc", "objects: 1 before, 0 after"),
            ("pause", "paused"),
            ("pause on", "paused"),
            ("pause", "running"),
            ("slomo 0.5", "time runs at 0.5x"),
            (
                "slomo -1",
                "error: the factor must be finite and 0 or more, not -1",
            ),
            ("slomo", "time runs at 0.5x"),
        ],
    );
}

#[test]
fn open_replaces_the_map_unless_the_file_is_bad() {
    let level =
        r#"Level(format: 1, actors: [(name: "a", class: "Signpost", properties: {"label": ""})])"#;
    let project = Project::new().file("content/old town.ron", level);
    let mut engine = project.boot(&[]);
    converse(&mut engine, &[("open old town.ron", "opened old town.ron")]);
    let error = project.relative(engine.exec("open nowhere.ron").unwrap_err());
    assert!(
        error.contains("content/nowhere.ron") && error.contains("cannot be read"),
        "{error}"
    );
    converse(&mut engine, &[("actors", "a  Signpost  (0, 0, 0)")]);
}

#[test]
fn stat_counts_frames_and_actors() {
    let mut engine = engine();
    engine.exec("spawn Signpost label=x").unwrap();
    engine.tick();
    engine.tick();
    let stat = engine.exec("stat").unwrap();
    let value = |name| {
        stat.lines()
            .find_map(|line| line.strip_prefix(name))
            .map(str::trim)
    };
    assert_eq!(
        [value("frames"), value("actors")],
        [Some("2"), Some("1")],
        "{stat}"
    );
}

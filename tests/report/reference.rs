use std::collections::BTreeMap;

use lifecycle_core::prelude::*;
use lifecycle_core::{Bundle, ClassDocs, ClassError, SnippetError, register};
use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};

use crate::classes::{Armor, Referee, Shell, Tank, engine, run};

trait Target {}

#[derive(Object, Default)]
#[object(version = 2)]
struct Ammo {
    #[property]
    rounds: BTreeMap<String, u8>,
}
impl ObjectHooks for Ammo {}

/// Guards a *gate*, as [`Tank`] does.
#[derive(Actor)]
#[actor(version = 2, alias = "Gun", implements(Target), tick_group = PostPhysics, tick_interval = 0.5)]
#[actor(saved_timers(fire, cool))]
struct Turret {
    /// Whom it guards.
    #[expose_on_spawn(required)]
    ward: Handle<Tank>,
    #[expose_on_spawn(required)]
    team: u8,
    #[property]
    ammo: Gc<Ammo>,
    #[property]
    #[init(ClassRef::of::<Shell>())]
    fires: ClassRef,
    #[property(config)]
    #[init(1.5)]
    reload: f32,
    /// Front and back.
    #[component]
    armor: [Armor; 2],
}
impl ActorHooks for Turret {}
impl Target for Turret {}
impl Turret {
    fn fire(&mut self, _: &mut ActorContext<Self>) {}
    fn cool(&mut self, _: &mut ActorContext<Self>) {}
}

#[derive(Actor, Default)]
struct Depot<T> {
    _stock: T,
}
impl<T: Send + 'static> ActorHooks for Depot<T> {}
register!(Depot<u8> as "Byte \"Depot\"");

/// <script>alert(1)</script>
///
/// A | b, <b>c</b> and [a link](javascript:alert(2)).
///
/// ```text
/// </pre><script>
#[derive(Actor)]
struct Sign {
    /// Left | right <img src=x>
    ///
    /// and `a|b`
    #[property]
    #[init("</script>|`\\|\n".to_owned())]
    words: String,
}
impl ActorHooks for Sign {}

/// Never gets made.
#[derive(Actor)]
struct Dud {
    #[property]
    #[init(fail())]
    fuse: u8,
}
impl ActorHooks for Dud {}

fn fail() -> u8 {
    panic!("no powder")
}

mod other {
    use lifecycle_core::prelude::*;

    /// From the beach.
    #[derive(Actor, Default)]
    pub struct Shell;
    impl ActorHooks for Shell {}
}

fn registry() -> ClassRegistry {
    let mut registry = ClassRegistry::new();
    registry.add::<Turret>().add::<Tank>().add::<Shell>();
    registry.add::<Ammo>().add::<Sign>().add::<Referee>();
    registry
}

/// The Markdown from the entry's heading to the next.
fn entry(reference: &ClassDocs, anchor: &str) -> String {
    let markdown = reference.to_markdown();
    let (_, rest) = markdown
        .split_once(&format!("<a id=\"{anchor}\"></a>"))
        .unwrap();
    let end = ["\n### ", "\n## "]
        .iter()
        .filter_map(|it| rest.find(it))
        .min();
    rest[..end.unwrap_or(rest.len())].to_owned()
}

#[test]
fn an_entry_says_all_that_is_known_of_its_class() {
    let reference = ClassDocs::new("tanks", &registry());
    let expected = r##"Turret

Guards a *gate*, as `Tank` does.

- Source: `report::reference::Turret` at `SOURCE`
- Version: 2
- Earlier names: `Gun`
- Implements: `Target`
- Tick, if it has one: in PostPhysics, every 0.5 s
- Saved timers: `fire`, `cool`

#### Properties

| Name | Type | Default | Flags | Description |
|---|---|---|---|---|
| `ward` | `Handle<Tank>` |  | exposed, required | Whom it guards. |
| `team` | `u8` |  | exposed, required |  |
| `ammo` | `Gc<Ammo>` | `"#null"` |  |  |
| `fires` | `ClassRef` | `"Shell"` |  |  |
| `reload` | `f32` | `1.5` | config |  |
| `armor[0].plates` | `u32` | `5` |  | How many it takes. |
| `armor[1].plates` | `u32` | `5` |  | How many it takes. |

#### Components

| Name | Class | Description |
|---|---|---|
| `armor` | [Armor](#component-armor) × 2 | Front and back. |

#### In a level

```ron
Level(
    format: 1,
    versions: { "Armor": 3, "Turret": 2 },
    actors: [
        (
            name: "turret",
            class: "Turret",
            properties: {
                "ward": "#null",
                "team": 0,
                "ammo": "#null",
                "fires": "Shell",
                "armor[0].plates": 5,
                "armor[1].plates": 5,
            },
        ),
    ],
)
```
"##;
    assert_eq!(
        entry(&reference, "actor-turret"),
        expected.replace("SOURCE", &Turret::CLASS.source().to_string())
    );
    assert_eq!(reference.warnings(), [""; 0]);
}

#[test]
fn every_snippet_loads_and_plays() {
    for (registry, least) in [(registry(), 6), (ClassRegistry::linked(), 10)] {
        let (reference, mut loaded) = (ClassDocs::new("tanks", &registry), Vec::new());
        for class in registry.iter() {
            let Ok(snippet) = reference.snippet(class) else {
                continue;
            };
            let mut world = World::builder().registry(registry.clone()).build();
            world.begin_play();
            world
                .load_map(&LevelFile::from_text(snippet).unwrap())
                .unwrap();
            assert!(
                snippet.contains(&format!("{:?}", class.name())),
                "{snippet}"
            );
            assert_eq!(world.shut_down(), []);
            loaded.push(class);
        }
        assert!(loaded.len() >= least, "{loaded:?}");
        for class in [Turret::CLASS, Armor::CLASS, Ammo::CLASS, Sign::CLASS] {
            assert!(loaded.contains(&class), "{class:?}");
        }
        assert_eq!(loaded.contains(&Depot::<u8>::CLASS), least == 10);
        assert_eq!(
            reference.snippet(Referee::CLASS),
            Err(SnippetError::Subsystem)
        );
    }
}

#[test]
fn a_faulty_class_costs_no_other_its_entry() {
    let mut registry = registry();
    registry.add::<Dud>().add::<other::Shell>();
    let reference = ClassDocs::new("tanks", &registry);
    assert!(matches!(
        reference.snippet(Shell::CLASS),
        Err(SnippetError::Name(ClassError::Ambiguous { .. }))
    ));
    assert!(entry(&reference, "actor-shell-2").contains("From the beach."));
    let dud = entry(&reference, "actor-dud");
    assert!(
        dud.contains("Never gets made.") && dud.contains("| `fuse` | `u8` |"),
        "{dud}"
    );
    assert!(dud.contains("making one panicked: no powder"), "{dud}");
    let about = reference
        .warnings()
        .iter()
        .map(|it| it.split('`').nth(1).unwrap());
    assert_eq!(about.collect::<Vec<_>>(), ["Dud", "Dud", "Shell", "Shell"]);

    // Its default names the ambiguous class, so its snippet makes do with what is required.
    let turret = reference.snippet(Turret::CLASS).unwrap();
    assert!(
        turret.contains("\"team\": 0") && !turret.contains("fires"),
        "{turret}"
    );
    assert!(reference.snippet(Armor::CLASS).is_ok());
}

#[test]
fn a_users_text_stays_text_in_markdown() {
    let markdown = entry(&ClassDocs::new("tanks", &registry()), "actor-sign");
    let (mut blocks, mut text) = (Vec::new(), String::new());
    for event in Parser::new_ext(&markdown, Options::ENABLE_TABLES) {
        match event {
            Event::Html(_) | Event::InlineHtml(_) | Event::Start(Tag::Link { .. }) => {
                panic!("{event:?}")
            }
            Event::Text(it) | Event::Code(it) => text.push_str(&it),
            Event::End(TagEnd::Paragraph | TagEnd::TableCell | TagEnd::CodeBlock) => {
                blocks.push(std::mem::take(&mut text))
            }
            Event::End(_) => text.clear(),
            _ => {}
        }
    }
    assert_eq!(
        blocks[..12],
        [
            "Sign",
            "<script>alert(1)</script>",
            "A | b, <b>c</b> and a link.",
            "</pre><script>\n",
            "Name",
            "Type",
            "Default",
            "Description",
            "words",
            "String",
            r#""</script>|`\\|\n""#,
            "Left | right <img src=x> and a|b",
        ]
    );
}

#[test]
fn a_users_text_stays_text_in_html() {
    let html = ClassDocs::new("</title><script>", &registry()).to_html();
    for (markup, count) in [
        ("<script", 1),
        ("</script", 1),
        ("</title", 1),
        ("<img", 0),
        ("<b>", 0),
        ("javascript:", 0),
        ("://", 0),
    ] {
        assert_eq!(html.matches(markup).count(), count, "{markup}");
    }
    assert!(html.contains("<p>&lt;script&gt;alert(1)&lt;/script&gt;"));
    for link in html.split("href=\"#").skip(1) {
        let anchor = link.split('"').next().unwrap();
        assert_eq!(
            html.matches(&format!("id=\"{anchor}\"")).count(),
            1,
            "{anchor}"
        );
    }
}

#[test]
fn a_doc_comment_keeps_its_structure() {
    /// # Use
    ///
    /// 1. **Read** [the rules](https://example.org/rules).
    ///    - twice
    /// 2. Index `a`, as in b[0].
    ///
    /// | Key | Does |
    /// |---|---|
    /// | `w` | Drives |
    ///
    /// ```
    /// # hidden();
    /// shown();
    /// ```
    #[derive(Object, Default)]
    struct Manual;
    impl ObjectHooks for Manual {}

    let reference = ClassDocs::new("tanks", ClassRegistry::new().add::<Manual>());
    let markdown = entry(&reference, "object-manual");
    assert_eq!(
        markdown.split("\n\n").skip(1).take(4).collect::<Vec<_>>(),
        [
            "#### Use",
            "1. **Read** the rules (https://example.org/rules).\n    - twice\n2. Index `a`, as in b\\[0\\].",
            "| Key | Does |\n|---|---|\n| `w` | Drives |",
            "```rust\nshown();\n```",
        ]
    );
}

/// Talks to headquarters.
#[derive(Module, Default)]
#[module(phase = PreDefault)]
struct Radio;
impl ModuleHooks for Radio {}

/// How hard it blows.
#[console_variable("wind.speed", default = 2.5)]
static WIND: ConsoleVariable<f32>;

/// Calls for help.
#[console_command]
fn reinforce(count: u32, from: Option<&str>) -> String {
    format!("{count} from {from:?}")
}

#[test]
fn the_commandlet_writes_classes_modules_variables_and_commands() {
    let folder = tempfile::tempdir().unwrap();
    let out = folder.path().join("new/docs");
    let docs = |out: &std::path::Path| {
        run(engine(&["--run", "docs", "--out", out.to_str().unwrap()]).module::<Radio>())
    };
    assert_eq!(docs(&out), Ok(()));
    let read = |name| std::fs::read_to_string(out.join(name)).unwrap();
    let (markdown, html) = (read("reference.md"), read("reference.html"));
    for part in [
        "- Actors: [Shell](#actor-shell), [Tank](#actor-tank)\n",
        "PreDefault\n\n| Module | Description | Source |\n|---|---|---|\n| `Radio` | Talks to headquarters. |",
        "wind.speed\n\nHow hard it blows.\n\n- Type: `f32`\n- Default: `2.5`\n",
        "reinforce\n\nCalls for help.\n\n- Usage: `reinforce <count> [from]`\n",
    ] {
        assert!(markdown.contains(part), "no {part:?} in {markdown}");
    }
    assert!(html.contains("<article id=\"command-schedule\">"));

    let (code, message) = docs(&out.join("reference.md")).unwrap_err();
    assert_eq!(
        (code, message.contains("cannot write")),
        (1, true),
        "{message}"
    );
    assert_eq!(run(engine(&["--run", "docs", "--ouch"])).unwrap_err().0, 2);
}

#[test]
fn an_entry_says_which_bundle_brings_which_fields() {
    /// Takes hits.
    #[derive(Bundle, Default)]
    struct Plated {
        #[component]
        armor: Armor,
    }

    /// Not shown, as the field has a comment of its own.
    #[derive(Bundle, Default)]
    struct Hostile {
        /// What a kill is worth.
        #[property]
        bounty: u32,
        #[bundle]
        plated: Plated,
        #[property]
        rank: u8,
    }

    #[derive(Actor, Default)]
    struct Raider {
        /// What *every* enemy has.
        #[bundle]
        enemy: Hostile,
    }
    impl ActorHooks for Raider {}

    let reference = ClassDocs::new("tanks", ClassRegistry::new().add::<Raider>());
    let expected = "#### Properties

| Name | Type | Default | Description |
|---|---|---|---|
| `bounty` | `u32` | `0` | What a kill is worth. |
| `rank` | `u8` | `0` |  |
| `armor.plates` | `u32` | `5` | How many it takes. |

#### Components

| Name | Class |
|---|---|
| `armor` | [Armor](#component-armor) |

#### Bundles

| Rust field | Type | Brings | Description |
|---|---|---|---|
| `enemy` | `Hostile` | `bounty`, `rank` | What *every* enemy has. |
| `enemy.plated` | `Plated` | `armor` | Takes hits. |

#### In a level";
    let raider = entry(&reference, "actor-raider");
    assert!(raider.contains(expected), "{raider}");
    assert!(entry(&reference, "component-armor").contains("- Part of: [Raider](#actor-raider)"));
    assert_eq!(reference.warnings(), [""; 0]);
}

#[test]
fn a_subsystems_entry_names_its_tick_group() {
    #[derive(Subsystem, Default)]
    #[subsystem(tick_group = DuringPhysics)]
    struct Ballistics;
    impl SubsystemHooks for Ballistics {
        fn should_create(&mut self, _: &mut SubsystemContext<Self>) -> bool {
            false
        }
    }

    let reference = ClassDocs::new("tanks", ClassRegistry::new().add::<Ballistics>());
    let entry = entry(&reference, "subsystem-ballistics");
    assert!(
        entry.contains("- Tick, if it has one: in DuringPhysics, every frame"),
        "{entry}"
    );
}

//! Instances and members that have no name in their file.

use super::*;

const PAIR: &str = r#"Level(format: 1, actors: [
    (name: "guard", class: "Picket", properties: { "ranks": 1 }),
    (name: "cook", class: "Picket"),
])"#;

const UNNAMED: &str = r#"Level(format: 2, actors: [
    (prefab: "pair.ron", overrides: { "guard": (properties: { "range": 7 }) }),
    (name: "scout", class: "Picket"),
])"#;

/// `$` stands for the generated name of the root, in the steps and in the result.
#[track_caller]
fn walk_unnamed(steps: &[&str]) -> String {
    let mut bench = opened_with(&[("pair.ron", PAIR), ("map.ron", UNNAMED)]);
    assert_eq!(bench.saved(), UNNAMED);
    let steps = Vec::from_iter(steps.iter().map(|it| it.replace('$', "@Prefab_1")));
    let steps = Vec::from_iter(steps.iter().map(String::as_str));
    walk_from(&mut bench, &steps).replace("@Prefab_1", "$")
}

#[test]
fn an_instance_needs_no_name_to_be_overridden_reverted_or_applied() {
    assert_eq!(
        walk_unnamed(&["set $/guard range 2"]),
        UNNAMED.replace('7', "2")
    );
    let plain = UNNAMED.replace(
        r#", overrides: { "guard": (properties: { "range": 7 }) }"#,
        "",
    );
    for step in ["revert $", "apply $"] {
        assert_eq!(walk_unnamed(&[step]), plain, "{step}");
    }
}

#[test]
fn an_instance_gets_a_name_once_something_refers_to_it_or_to_a_member() {
    for step in [
        "set scout watches $",
        "set scout watches $/guard",
        "set scout watches $/guard/Picket.1",
        "set $/cook watches $/guard",
        "attach scout $/cook",
        "owner scout $/cook",
    ] {
        let text = walk_unnamed(&[step, "instigator scout $/guard"]);
        assert!(text.contains(r#"(name: "$", prefab: "pair.ron""#), "{text}");
        assert!(text.contains(r#"instigator: "$/guard""#), "{text}");
    }
}

#[test]
fn an_instance_gets_a_name_once_something_refers_to_one_of_its_objects() {
    let mut bench = opened(&UNNAMED.replace("pair", "camp"));
    let plan = bench.value("@Prefab_1/guard", "orders");
    bench.run(&format!("set scout orders {plan}"));
    bench.expect_agreement();
    assert!(bench.saved().contains(r#""orders": "@Prefab_1/plan""#));
    bench.run("undo");
    assert_eq!(bench.saved(), UNNAMED.replace("pair", "camp"));
}

#[test]
fn an_instance_without_a_name_is_renamed_copied_wrapped_and_destroyed() {
    let renamed = walk_unnamed(&["rename $ n", "set scout watches n/cook"]);
    assert!(renamed.contains(r#"(name: "n", prefab:"#), "{renamed}");
    let copied = walk_unnamed(&["duplicate $"]);
    assert_eq!(copied.matches(r#""range": 7"#).count(), 2, "{copied}");
    for step in ["make_prefab outer $", "destroy $"] {
        assert!(!walk_unnamed(&[step]).contains("pair.ron"), "{step}");
    }
}

#[test]
fn a_member_without_a_name_is_kept_but_cannot_be_overridden() {
    let mut bench = opened(MAP);
    fs::write(
        bench.file("rock.ron"),
        r#"Level(format: 1, actors: [(class: "Picket")])"#,
    )
    .unwrap();
    bench.run("place rock");
    let member = bench.world().children_of(bench.id("rock")).next().unwrap();
    let root = bench.id("rock");
    assert_eq!(bench.editor_mut().instance_of(member), Some(root));
    let refused = refusal(bench.editor_mut().set_transform_of(member, Vec3::X));
    assert!(
        refused.contains("give it a name in its prefab"),
        "{refused}"
    );
    assert!(bench.saved().contains(r#"(name: "rock", prefab: "rock"),"#));
}

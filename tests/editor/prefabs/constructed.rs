//! Prefabs whose files hold work of a construction: stubs, or entries that say `constructed: true`.

use super::*;

const WITH_STUB: &str = r#"Level(format: 1, actors: [
    (name: "guard", class: "Picket", properties: { "ranks": 1 }),
    (name: "spy", class: "Picket", properties: { "watches": "guard/Picket.1" }),
    (name: "guard/Picket.1", class: "Picket", constructed_by: "guard"),
])"#;

const SAVED: &str = r#"Level(format: 1, actors: [
    (name: "guard", class: "Picket", constructed: true, properties: { "ranks": 1 }),
    (name: "spy", class: "Picket", constructed: true, properties: { "watches": "guard/Picket.1" }),
    (name: "guard/Picket.1", class: "Picket", constructed: true, constructed_by: "guard"),
])"#;

const TWO_POSTS: &str = r#"Level(format: 2, actors: [
    (name: "a", prefab: "post.ron"),
    (name: "b", prefab: "post.ron"),
    (name: "scout", class: "Picket"),
])"#;

fn with_posts(post: &str) -> Bench {
    let mut bench = opened_with(&[("post.ron", post), ("map.ron", TWO_POSTS)]);
    assert_eq!(bench.saved(), TWO_POSTS);
    assert_eq!(bench.value("a/spy", "watches"), r#""a/guard/Picket.1""#);
    bench
}

/// Each of the two files must behave as the other. Returns the level's text after the steps.
#[track_caller]
fn walk_both(steps: &[&str]) -> String {
    let [with_stub, saved] = [WITH_STUB, SAVED].map(|post| {
        let mut bench = with_posts(post);
        let text = walk_from(&mut bench, steps);
        assert_eq!(on_disk(&bench, "post.ron"), post);
        text
    });
    assert_eq!(with_stub, saved);
    saved
}

#[test]
fn a_member_is_constructed_with_its_override_in_the_game_too() {
    let text = walk_both(&["set a/guard ranks 2", "move a/guard 1 2 3"]);
    let overrides =
        r#""guard": (transform: (translation: (1.0, 2.0, 3.0)), properties: { "ranks": 2 })"#;
    let expected = format!(r#""post.ron", overrides: {{ {overrides} }}"#);
    assert_eq!(text, TWO_POSTS.replacen(r#""post.ron""#, &expected, 1));
}

#[test]
fn handles_find_a_constructed_member_again_when_it_comes_back() {
    for back in ["set c/guard ranks 1", "revert c"] {
        let steps = [
            "set scout watches a/guard/Picket.1",
            "set a/guard range 1",
            "set a/guard ranks 0",
            "set a/spy range 1",
            "rename a c",
            back,
        ];
        let text = walk_both(&steps);
        assert!(text.contains(r#""watches": "c/guard/Picket.1""#), "{text}");
    }
}

#[test]
fn such_an_instance_is_placed_named_copied_and_destroyed_like_any_other() {
    let steps = [
        "place post named=c at=(1,2,3)",
        "attach scout c/guard/Picket.1",
        "set c/guard ranks 2",
        "set c/spy watches c/guard/Picket.2",
        "duplicate c",
        "make_prefab outer c",
        "destroy a",
    ];
    for post in [WITH_STUB, SAVED] {
        let mut bench = with_posts(post);
        walk_from(&mut bench, &steps);
        assert_eq!(
            ["c_2/spy", "outer/c/spy"].map(|it| bench.value(it, "watches")),
            [r#""c_2/guard/Picket.2""#, r#""outer/c/guard/Picket.2""#]
        );
    }
}

#[test]
fn an_override_is_applied_beside_a_stub_but_not_to_a_saved_entry() {
    let edit = "begin; set a/guard ranks 2; set a/guard watches a/guard/Picket.1; end";
    let mut bench = with_posts(WITH_STUB);
    assert_eq!(walk_from(&mut bench, &[edit, "apply a"]), TWO_POSTS);
    let applied = r#""ranks": 2, "watches": "guard/Picket.1""#;
    assert_eq!(
        on_disk(&bench, "post.ron"),
        WITH_STUB.replace(r#""ranks": 1"#, applied)
    );
    bench.run("set a/spy watches a/guard/Picket.2");
    bench.refuses(
        "apply a",
        "needs `a/guard/Picket.2`, which the prefab does not have",
    );

    let mut bench = with_posts(SAVED);
    bench.run(edit);
    bench.refuses("apply a", "open it, `convert` it and save it first");
    assert_eq!(on_disk(&bench, "post.ron"), SAVED);
}

#[test]
fn a_new_prefab_gets_the_stubs_and_nothing_else_that_was_constructed() {
    for map in [WITH_STUB, SAVED] {
        for (actors, spy) in [("guard spy", "post/spy"), ("guard", "spy")] {
            let mut bench = opened_with(&[("map.ron", map)]);
            walk_from(&mut bench, &[&format!("make_prefab post {actors}")]);
            assert_eq!(bench.value(spy, "watches"), r#""post/guard/Picket.1""#);
            let post = on_disk(&bench, "post.ron");
            assert!(!post.contains("constructed: true"), "{post}");
        }
    }
}

//! Making a prefab of a level's actors.

use super::*;

#[test]
fn making_a_prefab_moves_the_actors_and_keeps_every_reference() {
    let mut bench = opened(POST);
    let text = walk_from(&mut bench, &["make_prefab parts/post a b"]);
    let level = r#"Level(
    format: 2,
    archetypes: { "Tall": (class: "Picket", components: { "hat": "Helmet" }, properties: { "range": 9, "ranks": 1 }) },
    objects: {
        "shared": (class: "Orders"),
    },
    actors: [
        (name: "far", class: "Picket", owner: "post/tent/pole", properties: { "watches": "post/a", "orders": "shared" }),
        (name: "post", prefab: "parts/post.ron", transform: (translation: (10.0, 0.0, 0.0)), overrides: { "b": (owner: "far", properties: { "watches": "far", "orders": "shared" }), "tent/pole": (properties: { "watches": "far" }) }),
    ],
)
"#;
    let prefab = r#"Level(
    format: 2,
    objects: {
        "own": (class: "Orders", properties: { "text": "mine" }),
    },
    actors: [
        // The leader.
        (name: "a", class: "Picket", components: { "hat": "Helmet" }, properties: { "watches": "b", "orders": "own", "range": 9, "ranks": 1 }),
        (name: "b", class: "Picket", transform: (translation: (2, 0, 0))),
        (name: "tent", prefab: "tent.ron", parent: "b", overrides: { "pole": (properties: { "range": 3 }) }),
    ],
)
"#;
    assert_eq!(text, level);
    assert_eq!(
        fs::read_to_string(bench.file("parts/post.ron")).unwrap(),
        prefab
    );
}

#[test]
fn a_prefab_that_cannot_be_made_leaves_no_file() {
    let mut bench = opened(POST);
    bench.refuses("make_prefab camp a", "camp.ron exists");
    bench.refuses("make_prefab ../out a", "leaves the content folder");
    bench.refuses(
        "make_prefab new a tent",
        "the actors have different parents",
    );
    bench.refuses("make_prefab new", "choose at least one");
    assert_eq!(
        (bench.files(), bench.saved()),
        ("camp.ron map.ron tent.ron".to_owned(), POST.to_owned())
    );
}

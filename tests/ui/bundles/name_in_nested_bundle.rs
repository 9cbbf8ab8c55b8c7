use lifecycle_core::Bundle;

#[derive(Bundle, Default)]
struct Enemy {
    #[property]
    bounty: u32,
}

// No actor has this bundle.
#[derive(Bundle, Default)]
struct Boss {
    #[bundle]
    enemy: Enemy,
    #[property]
    bounty: u32,
    #[property(alias = "title")]
    title: u32,
}

fn main() {}

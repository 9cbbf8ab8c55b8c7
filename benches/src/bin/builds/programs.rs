//! The programs whose builds are timed. Each prints how many of its classes are registered.

/// The source of a program with that many classes.
pub type Program = fn(usize) -> String;

const FIELDS: [&str; 8] = [
    "speed: f32",
    "range: f32",
    "ammo: u32",
    "armed: bool",
    "label: String",
    "tags: Vec<String>",
    "limit: Option<u32>",
    "offset: [f32; 3]",
];

/// The components that every class with hooks has.
const PARTS: usize = 3;

fn fields(attribute: &str) -> String {
    FIELDS.map(|field| format!("{attribute} {field},")).concat()
}

/// The text for each number below `count`, joined.
fn each(count: usize, text: impl Fn(usize) -> String) -> String {
    (0..count).map(|n| text(n) + "\n").collect()
}

fn our_program(items: &str, statements: &str) -> String {
    format!(
        r#"use lifecycle_core::prelude::*;
        {items}
        fn main() {{
            {statements}
            let registry = ClassRegistry::linked();
            print!("{{}}", registry.iter().filter(|it| it.name().starts_with("Kind")).count());
        }}"#
    )
}

/// Classes with eight properties and nothing else.
pub fn our_plain(classes: usize) -> String {
    let fields = fields("#[property]");
    let items = each(classes, |n| {
        format!(
            "#[derive(Actor, Default)] struct Kind{n} {{ {fields} }} impl ActorHooks for Kind{n} {{}}"
        )
    });
    our_program(&items, "")
}

/// Each class also has three components that tick and three hooks of its own, and is spawned.
pub fn our_hooked(classes: usize) -> String {
    let parts = each(PARTS, |n| {
        format!(
            "#[derive(Component, Default)] struct Part{n} {{ #[property] value: f32 }}
            impl ComponentHooks for Part{n} {{
                fn tick(&mut self, _: &mut ComponentContext<Self>, dt: f32) {{ self.value += dt; }}
            }}"
        )
    });
    let fields =
        fields("#[property]") + &each(PARTS, |n| format!("#[component] part{n}: Part{n},"));
    let items = each(classes, |n| {
        format!(
            "#[derive(Actor, Default)] struct Kind{n} {{ {fields} }}
            impl ActorHooks for Kind{n} {{
                fn begin_play(&mut self, _: &mut ActorContext<Self>) {{ self.ammo = {n}; }}
                fn tick(&mut self, _: &mut ActorContext<Self>, dt: f32) {{ self.range += self.part0.value * dt + {n}.0; }}
                fn end_play(&mut self, _: &mut ActorContext<Self>, _: EndPlayReason) {{ self.limit = Some({n}); }}
            }}"
        )
    });
    let spawns = each(classes, |n| format!("world.spawn(Kind{n}::builder());"));
    let statements =
        format!("let mut world = World::new(); world.begin_play(); {spawns} world.tick(0.1);");
    our_program(&(parts + &items), &statements)
}

fn bevy_program(classes: usize, items: &str, statements: &str) -> String {
    let registrations = each(classes, |n| format!("registry.register::<Kind{n}>();"));
    format!(
        r#"use bevy_ecs::prelude::*; use bevy_reflect::Reflect;
        {items}
        fn main() {{
            {statements}
            let mut registry = bevy_reflect::TypeRegistry::new();
            {registrations}
            print!("{{}}", registry.iter().filter(|it| it.type_info().type_path().contains("::Kind")).count());
        }}"#
    )
}

const BEVY_DERIVES: &str = "#[derive(Component, Reflect, Default)] #[reflect(Component)]";

/// Reflected components with eight fields.
pub fn bevy_plain(classes: usize) -> String {
    let fields = fields("");
    let items = each(classes, |n| {
        format!("{BEVY_DERIVES} struct Kind{n} {{ {fields} }}")
    });
    bevy_program(classes, &items, "")
}

/// Each component also has an add hook, a remove hook and a system, and is spawned with three
/// others, which have a system each.
pub fn bevy_hooked(classes: usize) -> String {
    let parts = each(PARTS, |n| {
        format!(
            "{BEVY_DERIVES} struct Part{n} {{ value: f32 }}
            fn tick_part{n}(mut all: Query<&mut Part{n}>) {{ for mut it in &mut all {{ it.value += 0.1; }} }}"
        )
    });
    let fields = fields("");
    let hook =
        "(mut world: bevy_ecs::world::DeferredWorld, hook: bevy_ecs::lifecycle::HookContext)";
    let items = each(classes, |n| {
        format!(
            "{BEVY_DERIVES} #[component(on_add = begin{n}, on_remove = end{n})] struct Kind{n} {{ {fields} }}
            fn begin{n}{hook} {{ world.get_mut::<Kind{n}>(hook.entity).unwrap().ammo = {n}; }}
            fn tick{n}(mut all: Query<(&mut Kind{n}, &Part0)>) {{
                for (mut it, part) in &mut all {{ it.range += part.value * 0.1 + {n}.0; }}
            }}
            fn end{n}{hook} {{ world.get_mut::<Kind{n}>(hook.entity).unwrap().limit = Some({n}); }}"
        )
    });
    let part_values = each(PARTS, |n| format!("Part{n}::default(),"));
    let part_systems = each(PARTS, |n| format!("frame.add_systems(tick_part{n});"));
    let spawns = each(classes, |n| {
        format!("world.spawn((Kind{n}::default(), {part_values})); frame.add_systems(tick{n});")
    });
    let statements = format!(
        "let mut world = World::new(); let mut frame = Schedule::default();
        {part_systems} {spawns} frame.run(&mut world);"
    );
    bevy_program(classes, &(parts + &items), &statements)
}

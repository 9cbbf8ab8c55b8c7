use lifecycle_core::prelude::*;

#[derive(Actor, Default)]
struct Crate {
    #[expose_on_spawn(required)]
    width: u8,
    #[expose_on_spawn(required)]
    height: u8,
    #[expose_on_spawn]
    name: String,
    #[expose_on_spawn]
    owner: Option<f32>,
    log: Vec<String>,
}

impl Crate {
    fn note(&mut self, step: &str) {
        self.log
            .push(format!("{step} {}x{}", self.width, self.height));
    }
}

impl ActorHooks for Crate {
    fn post_actor_created(&mut self, _: &mut ActorContext<Self>) {
        self.note("created");
    }

    fn on_construction(&mut self, _: &mut ActorContext<Self>) {
        self.note("constructed");
    }
}

#[test]
fn required_values_go_in_any_order_and_the_last_of_each_wins() {
    let mut world = World::new();
    let handle = world.spawn(Crate::builder().height(1).width(2).height(3));
    let spawned = world.get(handle).unwrap();
    assert_eq!((spawned.width, spawned.height), (2, 3));
}

#[test]
fn closures_run_in_order_after_every_setter() {
    let mut world = World::new();
    let builder = Crate::builder()
        .with(|it| it.note("first"))
        .width(2)
        .with(|it| it.note("second"));
    let handle = world.spawn(builder.height(3));
    assert_eq!(
        world.get(handle).unwrap().log,
        ["created 0x0", "first 2x3", "second 2x3", "constructed 2x3"]
    );
}

#[test]
fn a_closure_may_borrow_from_the_caller() {
    let mut world = World::new();
    let mut area = 0;
    world.spawn(
        Crate::builder()
            .width(2)
            .height(3)
            .with(|it| area = it.width * it.height),
    );
    assert_eq!(area, 6);
}

#[test]
fn string_and_option_setters_convert() {
    let mut world = World::new();
    let sized = || Crate::builder().width(1).height(1);
    let builders = [
        sized().name("a").owner(1.5),
        sized().name(String::from("b")).owner(None),
    ];
    let values = builders.map(|builder| {
        let handle = world.spawn(builder);
        let spawned = world.get(handle).unwrap();
        (spawned.name.clone(), spawned.owner)
    });
    assert_eq!(
        values,
        [("a".to_owned(), Some(1.5)), ("b".to_owned(), None)]
    );
}

#[test]
fn spawn_options_survive_every_change_of_state() {
    let mut world = World::new();
    let handle = world.spawn(
        Crate::builder()
            .named("box")
            .width(1)
            .with(|_| ())
            .height(1),
    );
    assert_eq!(world.find("box"), Some(handle.into()));
}

#[test]
fn a_builder_can_be_named_in_each_state() {
    let empty: CrateBuilder = Crate::builder();
    let wide: CrateBuilder<true> = empty.width(4);
    let whole: CrateBuilder<true, true> = wide.height(5);
    let mut world = World::new();
    let handle = world.spawn(whole);
    assert_eq!(world.get(handle).unwrap().width, 4);
}

#[test]
fn the_setter_of_a_field_wins_over_a_newer_method_of_every_builder() {
    #[derive(Actor, Default)]
    struct Sheep {
        #[expose_on_spawn]
        tagged: bool,
    }
    impl ActorHooks for Sheep {}

    let mut world = World::new();
    let sheep = world.spawn(SpawnBuilder::tagged(Sheep::builder().tagged(true), "flock"));
    assert!(world.get(sheep).unwrap().tagged && world.has_tag(sheep, "flock"));
}

#[test]
fn fields_may_have_the_names_of_the_builders_own_parts() {
    #[derive(Actor, Default)]
    struct Clash {
        #[expose_on_spawn(required)]
        options: u8,
        #[expose_on_spawn]
        value: u8,
        #[expose_on_spawn]
        setup: u8,
        #[expose_on_spawn]
        start: u8,
        #[expose_on_spawn]
        spawn_options: u8,
    }
    impl ActorHooks for Clash {}

    let mut world = World::new();
    let handle = world.spawn(
        Clash::builder()
            .options(1)
            .value(2)
            .setup(3)
            .start(4)
            .spawn_options(5)
            .named("clash"),
    );
    let it = world.get(handle).unwrap();
    assert_eq!(
        [it.options, it.value, it.setup, it.start, it.spawn_options],
        [1, 2, 3, 4, 5]
    );
}

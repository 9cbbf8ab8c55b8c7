use lifecycle_core::prelude::*;

/// Each name that generated code might lean on means something else.
#[allow(dead_code, non_camel_case_types, unused_macros)]
mod hostile {
    struct Option;
    struct Some;
    struct None;
    struct Result;
    struct Ok;
    struct Default;
    struct Into;
    struct FnOnce;
    struct Send;
    struct Sized;
    struct PhantomData;
    struct usize;
    struct bool;
    struct str;
    mod core {}
    mod std {}
    mod diagnostic {}
    mod inventory {}
    mod lifecycle_core {}
    macro_rules! file {
        () => {};
    }
    macro_rules! line {
        () => {};
    }
    macro_rules! concat {
        () => {};
    }

    pub trait Marked {}

    #[derive(::lifecycle_core::Component)]
    pub struct Part {
        #[property]
        #[init(3)]
        pub size: u8,
    }

    impl ::lifecycle_core::ComponentHooks for Part {}

    #[derive(::lifecycle_core::Actor)]
    #[actor(implements(Marked), tick_group = PostPhysics)]
    pub struct Shadow {
        #[expose_on_spawn(required)]
        #[init(1)]
        pub depth: u8,
        #[doc = ::core::stringify!(documented)]
        #[expose_on_spawn]
        pub text: ::std::string::String,
        #[component]
        pub part: Part,
    }

    impl ::lifecycle_core::ActorHooks for Shadow {}

    impl Marked for Shadow {}
}

#[test]
fn generated_code_leans_on_nothing_in_the_users_scope() {
    let mut world = World::new();
    let handle = world.spawn(hostile::Shadow::builder().depth(2).text("dark"));
    let shadow = world.get(handle).unwrap();
    assert_eq!(
        (shadow.depth, shadow.text.as_str(), shadow.part.size),
        (2, "dark", 3)
    );
}

//! Finding classes by name.

use lifecycle_core::prelude::*;
use lifecycle_core::{Class, ClassError};

ticking_component!(Winch);
ticking_actor!(
    #[actor(name = "Portcullis", alias = "OldGate", version = 3)]
    Gate { winch: Winch }
);

mod north {
    use lifecycle_core::prelude::*;
    ticking_actor!(Twin {});
}

mod south {
    use lifecycle_core::prelude::*;
    ticking_actor!(Twin {});
}

#[test]
fn the_linked_registry_has_each_derived_class_sorted_by_name() {
    let registry = ClassRegistry::linked();
    assert!(registry.iter().map(Class::name).is_sorted());
    assert!(registry.find("Winch").unwrap().is::<Winch>());
    for name in ["Portcullis", "OldGate"] {
        let class = registry.find(name).unwrap();
        assert_eq!(
            (class.is::<Gate>(), class.name(), class.version()),
            (true, "Portcullis", 3)
        );
    }
    assert!(registry.find("Gate").is_err());
}

#[test]
fn add_takes_a_class_and_its_components_once() {
    let mut registry = ClassRegistry::new();
    assert_eq!(registry.get::<Gate>(), None);
    registry.add::<Gate>().add::<Winch>().add::<Gate>();
    assert_eq!(
        registry.iter().map(Class::name).collect::<Vec<_>>(),
        ["Portcullis", "Winch"]
    );
    assert_eq!(registry.get::<Gate>(), registry.find("OldGate").ok());
}

#[test]
fn an_unknown_name_gets_a_suggestion_and_the_hint_about_linking() {
    let message = ClassRegistry::linked()
        .find("Portculis")
        .unwrap_err()
        .to_string();
    assert!(message.contains("did you mean `Portcullis`"), "{message}");
    assert!(message.contains("as _;"), "{message}");
}

#[test]
fn a_shared_name_is_an_error_that_gives_both_locations() {
    let Err(ClassError::Ambiguous { first, second, .. }) = ClassRegistry::linked().find("Twin")
    else {
        panic!("`Twin` is declared twice");
    };
    let places = [first, second].map(|place| place.to_string());
    assert_ne!(places[0], places[1]);
    assert!(
        places.iter().all(|place| place.contains("registry.rs")),
        "{places:?}"
    );
}

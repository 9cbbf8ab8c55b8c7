//! Which peers do each row's work.

use lifecycle_benches::rows::own_fields::{Cannon, Counter, Door, LARGE_REST, SMALL_REST};
use lifecycle_benches::rows::{self, Row};
use lifecycle_benches::{Entrant, Game};

use crate::{
    attachment, churn, components, levels, lookup, ordinary, own_fields, saved_games, scheduling,
    tags, threads, transforms,
};

pub const ALL: &[Case] = &[
    case(rows::ordinary::GUARDS, ordinary::guards),
    case(rows::own_fields::POSITION, own_fields::movers::<SMALL_REST>),
    case(rows::own_fields::COOLDOWN, own_fields::whole::<Cannon>),
    case(rows::own_fields::COUNTER, own_fields::whole::<Counter>),
    case(rows::own_fields::EASING, own_fields::whole::<Door>),
    case(rows::own_fields::LARGE, own_fields::movers::<LARGE_REST>),
    case(rows::transforms::FROM_ACTOR, transforms::one_class),
    case(
        rows::transforms::WITH_IDLE_COMPONENTS,
        transforms::one_class,
    ),
    case(rows::transforms::MANY_CLASSES, transforms::many_classes),
    case(rows::components::ALONE, transforms::one_class),
    case(rows::components::BESIDE_IDLE, transforms::one_class),
    case(rows::components::FOUR, components::four),
    case(rows::components::ADDED, transforms::one_class),
    case(rows::scheduling::INTERVAL, scheduling::at_interval),
    case(rows::scheduling::OWN_GROUP, scheduling::in_own_group),
    case(rows::lookup::READ_ANOTHER, lookup::read_another),
    case(rows::attachment::BESIDE_A_LINK, transforms::one_class),
    case(rows::attachment::FAMILIES, attachment::families),
    case(rows::tags::SEARCH, tags::search),
    case(rows::churn::ONE_COMPONENT, churn::one_component),
    case(rows::churn::FOUR_COMPONENTS, churn::four_components),
    case(rows::levels::LOAD, levels::load),
    case(rows::levels::SAVE, levels::save),
    case(rows::levels::DUPLICATE, levels::duplicate),
    case(rows::levels::STREAM_OUT, levels::stream_out),
    case(rows::saved_games::SAVE, saved_games::save),
    case(rows::saved_games::LOAD, saved_games::load),
    case(threads::HEAVY, threads::others),
];

pub struct Case {
    pub row: Row,
    /// Makes the entrants that the row does not have itself, for that many actors.
    others: fn(usize) -> Vec<Entrant>,
}

const fn case(row: Row, others: fn(usize) -> Vec<Entrant>) -> Case {
    Case { row, others }
}

impl Case {
    /// The first is ours in a plain world, with which the others are compared.
    pub fn entrants(&self, size: usize) -> Vec<Entrant> {
        let mut entrants = vec![(self.row.ours)(Game::plain(), size)];
        if self.row.runs_in_engine {
            entrants.push((self.row.ours)(Game::in_engine(), size));
        }
        entrants.extend(self.row.vec.map(|vec| vec(size)));
        entrants.extend((self.others)(size));
        entrants
    }
}

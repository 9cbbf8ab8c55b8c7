//! Addresses of the things that run user code.

/// What has a mailbox, and owns timers and subscriptions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Home {
    /// An actor with its components, by slot.
    Actor(u32),
    /// By its serial number.
    Subsystem(u32),
    /// By the slot of its subscription.
    Observer(u32),
}

/// An actor itself or one of its components. Parts sort in the order of the way in: the actor,
/// its declared components, then the added ones, whose numbers a world never uses twice.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Part(u64);

pub(crate) enum Role {
    Actor,
    Declared(usize),
    Added,
}

impl Part {
    pub const ACTOR: Self = Self(0);
    /// Sorts behind every part that exists.
    pub const LAST: Self = Self(u64::MAX);
    const FIRST_ADDED: u64 = 1 << 16;

    #[inline]
    pub fn declared(index: usize) -> Self {
        Self(index as u64 + 1)
    }

    pub fn added(serial: u64) -> Self {
        Self(Self::FIRST_ADDED + serial)
    }

    #[inline]
    pub fn is_added(self) -> bool {
        self.0 >= Self::FIRST_ADDED
    }

    #[inline]
    pub fn role(self) -> Role {
        match self.0 {
            0 => Role::Actor,
            number @ ..Self::FIRST_ADDED => Role::Declared(number as usize - 1),
            _ => Role::Added,
        }
    }
}

/// One thing that can be busy.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Unit {
    pub home: Home,
    pub part: Part,
}

impl Unit {
    #[inline]
    pub fn actor(slot: u32) -> Self {
        Home::Actor(slot).into()
    }

    #[inline]
    pub fn part(slot: u32, part: Part) -> Self {
        Self {
            home: Home::Actor(slot),
            part,
        }
    }
}

impl From<Home> for Unit {
    #[inline]
    fn from(home: Home) -> Self {
        Self {
            home,
            part: Part::ACTOR,
        }
    }
}

//! A copy of a world's latest faults, for the editor's page. Taking the faults leaves it alone.

use std::collections::VecDeque;

use super::fault::Fault;

const KEPT: usize = 100;

#[derive(Default)]
pub(super) struct LatestFaults {
    pub list: VecDeque<NotedFault>,
    /// The last frame that is known to have started.
    pub frame: u64,
}

pub(crate) struct NotedFault {
    pub frame: u64,
    pub fault: Fault,
    /// The actor that it names or, failing that, the one whose hook was running.
    pub actor: Option<String>,
}

impl LatestFaults {
    pub fn note(&mut self, fault: &Fault, running: Option<&str>) {
        if self.list.len() == KEPT {
            self.list.pop_front();
        }
        self.list.push_back(NotedFault {
            frame: self.frame,
            fault: fault.clone(),
            actor: actor_named_by(fault).or(running).map(str::to_owned),
        });
    }
}

fn actor_named_by(fault: &Fault) -> Option<&str> {
    match fault {
        Fault::Panicked { actor, .. }
        | Fault::Ending { actor, .. }
        | Fault::TimerFellBehind { actor, .. }
        | Fault::NeverReady { actor, .. } => actor.as_deref(),
        Fault::DeferredDropped { actor }
        | Fault::ComponentNotAdded { actor, .. }
        | Fault::DeclaredComponentKept { actor, .. }
        | Fault::BadVolume { volume: actor, .. }
        | Fault::NameClash { name: actor, .. } => Some(actor),
        _ => None,
    }
}

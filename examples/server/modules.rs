//! The server's own services, which start before the map and stop after it.

use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};

use lifecycle_core::prelude::*;

use crate::actors::Delivered;

/// Knows what the server is called.
#[derive(Module, Default)]
#[module(phase = PreDefault)]
struct Listing {
    name: String,
}

impl ModuleHooks for Listing {
    fn startup(&mut self, boot: &mut Boot) -> Result<(), BootError> {
        self.name = boot.config()?.get("Listing", "Name")?.unwrap_or_default();
        println!("{} is open", self.name);
        Ok(())
    }

    fn shutdown(&mut self, _: &mut Boot) {
        println!("{} is closed", self.name);
    }
}

/// Adds up all the ore that is delivered, whatever the map.
#[derive(Module, Default)]
#[module(phase = PostEngineInit, after(Listing))]
struct Ledger {
    ore: Arc<AtomicU32>,
}

impl ModuleHooks for Ledger {
    fn startup(&mut self, boot: &mut Boot) -> Result<(), BootError> {
        let ore = Arc::clone(&self.ore);
        boot.world_mut()?
            .observe(move |delivered: &Event<Delivered>, _| {
                ore.fetch_add(delivered.ore, Ordering::Relaxed);
            });
        Ok(())
    }

    fn shutdown(&mut self, _: &mut Boot) {
        println!("{} ore delivered", self.ore.load(Ordering::Relaxed));
    }
}

//! Items that are private and that no code uses: only their registration keeps them in a program.

use lifecycle_core::prelude::*;

mod actors {
    use lifecycle_core::prelude::*;

    #[derive(Actor, Default)]
    struct PluginActor;

    impl ActorHooks for PluginActor {}
}

mod components {
    use lifecycle_core::prelude::*;

    #[derive(Component, Default)]
    struct PluginComponent;

    impl ComponentHooks for PluginComponent {}
}

#[derive(Subsystem, Default)]
struct PluginSubsystem;

impl SubsystemHooks for PluginSubsystem {
    fn initialize(&mut self, ctx: &mut SubsystemContext<Self>) {
        ctx.insert_resource("the plugin has started");
    }
}

mod boot {
    use lifecycle_core::prelude::*;

    #[derive(Module, Default)]
    struct PluginModule;

    impl ModuleHooks for PluginModule {}

    #[on_phase(ObjectSystemReady)]
    fn plugin_callback(_: &mut Boot) -> Result<(), BootError> {
        Ok(())
    }
}

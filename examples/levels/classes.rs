//! The classes that the levels in `content` name.

use lifecycle_core::prelude::*;

/// Lives for as long as somebody holds it, whatever the map.
#[derive(Object, Default)]
pub struct Purse {
    #[property]
    gold: u32,
}

impl ObjectHooks for Purse {}

/// Goes along on every seamless travel.
#[derive(Actor, Default)]
pub struct Hero {
    #[property]
    name: String,
    #[property]
    purse: Gc<Purse>,
}

impl Hero {
    pub fn pocket(&self, gold: u32, stage: &mut Stage) -> Result<(), AccessError> {
        stage.object_mut(self.purse)?.gold += gold;
        println!("{} takes {gold} gold", self.name);
        Ok(())
    }

    fn gold(&self, stage: &Stage) -> u32 {
        stage.object(self.purse).map_or(0, |purse| purse.gold)
    }
}

impl ActorHooks for Hero {
    fn begin_play(&mut self, ctx: &mut ActorContext<Self>) {
        ctx.keep_on_travel();
        println!("{} arrives with {} gold", self.name, self.gold(ctx));
    }

    fn post_seamless_travel(&mut self, ctx: &mut ActorContext<Self>) {
        println!("{} has travelled with {} gold", self.name, self.gold(ctx));
    }
}

/// Version 1 counted `silver`, at ten to the gold piece.
#[derive(Actor, Default)]
#[actor(version = 2)]
pub struct Chest {
    #[property]
    gold: u32,
}

impl Chest {
    pub fn empty(&mut self) -> u32 {
        std::mem::take(&mut self.gold)
    }
}

impl ActorHooks for Chest {
    fn post_load(&mut self, load: &mut LoadContext) -> Result<(), LoadError> {
        if load.version() < 2 {
            self.gold = load.take::<u32>("silver")?.unwrap_or(0) / 10;
        }
        Ok(())
    }

    fn begin_play(&mut self, ctx: &mut ActorContext<Self>) {
        println!("{} is here, with {} gold", ctx.own_info().name(), self.gold);
    }

    fn end_play(&mut self, ctx: &mut ActorContext<Self>, reason: EndPlayReason) {
        println!("{} leaves ({reason:?})", ctx.own_info().name());
    }
}

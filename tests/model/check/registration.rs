//! What an `on_register` makes is there once, although each load and copy runs the hook again.

use super::counts::Case;
use super::{Model, Verdict};
use crate::log::{Hook, Who};

impl Model {
    /// The actor of the innermost `on_register`.
    pub fn registering(&self) -> Option<Who> {
        let &(part, _) = self.hooks.iter().rfind(|it| it.1 == Hook::Register)?;
        self.values[part].owner
    }

    /// The living actor that spawns this one again when it is loaded or copied.
    pub fn respawner_of(&self, actor: Who) -> Option<Who> {
        let respawner = self.values[actor].respawned_by;
        respawner.filter(|it| self.living.contains(it))
    }

    fn is_being_restored(&self, actor: Who) -> bool {
        self.values[actor].restored_in == Some(self.steps) && self.registering().is_some()
    }

    pub fn saved_life_wins(&self, actor: Who) -> bool {
        let registers = |&(part, hook): &(Who, Hook)| {
            hook == Hook::Register && self.values[part].owner == Some(actor)
        };
        self.values[actor].has_saved_life && self.hooks.first().is_some_and(registers)
    }

    /// Whether `part` can stand for `listed`, which a load or a copy has brought.
    fn is_twin(&self, part: Who, listed: Who) -> bool {
        let (part, listed) = (&self.values[part], &self.values[listed]);
        listed.loaded
            && !listed.declared
            && (listed.owner, listed.of_type) == (part.owner, part.of_type)
    }

    pub fn took_over(&mut self, part: Who, listed: Who) -> Verdict {
        let actor = self.values[part].owner.ok_or("it was never added")?;
        rule!(
            self.is_being_restored(actor)
                && self.is_twin(part, listed)
                && self.values[listed].tier == 0,
            "only an on_register that runs again replaces a listed component, and one of its class"
        );
        let old = &mut self.values[listed];
        old.owner = None;
        let kept = (old.peer, old.holds, old.constructed);
        let new = &mut self.values[part];
        (new.peer, new.holds, new.constructed) = kept;
        new.loaded = true;
        let place = self.values[actor]
            .parts
            .iter_mut()
            .find(|it| **it == listed);
        *place.ok_or("a listed component is replaced once")? = part;
        self.cases.push(Case::ComponentTakenOver);
        Ok(())
    }

    /// `add_component` has succeeded without a hook, so the listed component must have stayed.
    pub fn gave_way_to_listed(&mut self, actor: Who, part: Who) -> Verdict {
        let has_twin = self.values[actor]
            .parts
            .iter()
            .any(|&it| self.is_twin(part, it));
        rule!(
            self.is_being_restored(actor) && has_twin,
            "{part} catches up inside the call"
        );
        (self.values[part].owner, self.values[part].adopted) = (None, true);
        Ok(())
    }

    pub fn does_not_double(&self, actor: Who, part: Who) -> Verdict {
        let waits = |&&it: &&Who| {
            let listed = &self.values[it];
            self.is_twin(part, it) && listed.added_in_register && listed.tier == 0
        };
        let twin = self.values[actor].parts.iter().find(waits);
        rule!(
            self.registering() != Some(actor) || twin.is_none(),
            "{part} replaces {twin:?}, which an on_register had added"
        );
        Ok(())
    }
}

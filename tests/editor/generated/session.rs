//! Takes an editor through steps, and checks its promises after each.

use std::collections::HashMap;
use std::fs;

use lifecycle_core::Play;
use lifecycle_core::prelude::*;

use super::facts::{differences, facts};
use super::harbour::with_panics;
use super::layout::Encoding;
use super::steps::{Step, perform};
use super::syntax::File;
use super::untouched;
use crate::support::Bench;

/// The promise that is broken, a colon, and the details.
pub type Verdict = Result<(), String>;

fn require(holds: bool, broken: impl FnOnce() -> String) -> Verdict {
    if holds { Ok(()) } else { Err(broken()) }
}

pub fn load_game(text: &str) -> Result<World, String> {
    let mut game = World::new();
    let loaded = LevelFile::from_text(text).and_then(|file| game.load_map(&file));
    loaded
        .map(|_| game)
        .map_err(|error| format!("the text loads: {error}\n{text}"))
}

pub struct Session {
    pub bench: Bench,
    encoding: Encoding,
    /// What the editor would save now.
    text: String,
    /// The same for each point of the history. `None` where a serde impl has kept it from being written.
    history: Vec<Option<String>>,
    /// What a game makes of each text so far.
    games: HashMap<String, Vec<String>>,
    open_groups: usize,
    /// The editor has said that it could not rebuild an actor, so only its text can be trusted.
    is_damaged: bool,
    has_panicked: bool,
    /// What has happened that a test may want to have seen.
    pub seen: Vec<String>,
}

impl Session {
    pub fn open(text: &str, encoding: Encoding) -> Result<Self, String> {
        let mut session = Self {
            bench: Bench::with_bytes(&encoding.encode(text), "AutosaveSeconds=100000"),
            encoding,
            text: text.to_owned(),
            history: Vec::new(),
            games: HashMap::new(),
            open_groups: 0,
            is_damaged: false,
            has_panicked: false,
            seen: Vec::new(),
        };
        let opened = session.current_text()?;
        if untouched::has_old_entries(&File::read(text)) {
            untouched::check(&Step::plain("open"), text, &opened)?;
            session.seen.push("an old version".to_owned());
        } else {
            require(opened == text, || {
                format!("opening changes nothing:\n{opened}")
            })?;
        }
        session.seen.extend(
            text.contains("constructed_by")
                .then(|| "a snapshot".to_owned()),
        );
        session.history.push(Some(opened.clone()));
        session.text = opened;
        session
            .check_game()
            .map_err(|it| format!("once opened, {it}"))?;
        Ok(session)
    }

    fn current_text(&mut self) -> Result<String, String> {
        let text = self.bench.editor_mut().to_text();
        text.map_err(|error| format!("the level can be saved: {error}"))
    }

    pub fn take(&mut self, step: &Step) -> Verdict {
        let verb = step.word(0);
        self.seen.extend(
            ["save", "open", "play"]
                .contains(&verb)
                .then(|| verb.to_owned()),
        );
        match verb {
            "save" => self.save(),
            "open" => self.reopen(),
            "play" => self.check_plays(),
            _ => self.edit(step),
        }
    }

    fn edit(&mut self, step: &Step) -> Verdict {
        let verb = step.word(0);
        let editor = self.bench.editor_mut();
        let earlier_steps = editor.undo_labels().count();
        let (outcome, has_panicked) = with_panics(step.panics.clone(), || perform(editor, step));
        let is_lost = outcome
            .as_ref()
            .is_err_and(|it| it.contains("could not be rebuilt"));
        self.is_damaged |= is_lost;
        self.has_panicked |= has_panicked;
        require(!is_lost || self.has_panicked, || {
            format!("only a panic loses an actor: {outcome:?}")
        })?;
        require(
            has_panicked || !outcome.as_ref().is_err_and(|it| it.contains("panicked")),
            || format!("the editor does not panic: {outcome:?}"),
        )?;
        match verb {
            "begin" => self.open_groups += 1,
            "end" => self.open_groups = self.open_groups.saturating_sub(1),
            _ => {}
        }
        self.seen.extend(outcome.is_ok().then(|| verb.to_owned()));
        self.seen.extend(has_panicked.then(|| "a panic".to_owned()));
        self.seen.extend(is_lost.then(|| "a lost actor".to_owned()));

        let own_steps = self.bench.editor_mut().undo_labels().count();
        let text = self.current_text()?;
        // A value that could not be read during the step is found now, as one of the "other changes".
        let steps = self.bench.editor_mut().undo_labels().count();
        let is_in_history = ["undo", "redo"].contains(&verb);
        let is_edit = !is_in_history && outcome.is_ok();
        if is_edit && steps > earlier_steps || steps > own_steps && self.has_panicked {
            self.history
                .truncate(if is_edit { earlier_steps } else { own_steps } + 1);
            self.history.resize(steps, None);
            self.history.push(Some(text.clone()));
        }
        if self.open_groups == 0 {
            require(
                self.history
                    .get(steps)
                    .is_some_and(|it| it.as_ref().is_none_or(|it| *it == text)),
                || format!("each point of the history has one text: {outcome:?}\n{text}"),
            )?;
        }
        let before = std::mem::replace(&mut self.text, text);
        self.check_game()?;
        if is_edit {
            untouched::check(step, &before, &self.text)
                .map_err(|it| format!("{it}\n{}", self.text))?;
        } else if !is_in_history {
            require(before == self.text, || {
                format!("a refused edit changes nothing: {outcome:?}\n{}", self.text)
            })?;
        }
        Ok(())
    }

    fn check_same(&self, what: &str, other: &[String]) -> Verdict {
        let found = differences(&facts(self.bench.world(), &self.text), other);
        match found.filter(|_| !self.is_damaged) {
            Some(found) => Err(format!(
                "the editor agrees with {what}: {found}\n{}",
                self.text
            )),
            None => Ok(()),
        }
    }

    fn check_game(&mut self) -> Verdict {
        if !self.games.contains_key(&self.text) {
            let game = facts(&load_game(&self.text)?, &self.text);
            self.games.insert(self.text.clone(), game);
        }
        self.check_same("the game", &self.games[&self.text])
    }

    fn check_plays(&mut self) -> Verdict {
        for how in [Play::InEditor, Play::Standalone]
            .into_iter()
            .filter(|_| !self.is_damaged)
        {
            let editor = self.bench.editor_mut();
            editor.play(how);
            editor.set_paused(true).unwrap();
            editor.tick();
            let errors = editor.take_play_errors();
            require(errors.is_empty(), || {
                format!("play starts: {how:?} {errors:?}")
            })?;
            let key = editor.play_worlds()[0];
            let found = editor.with_world(key, |world| facts(world, &self.text));
            editor.stop().unwrap();
            self.check_same(&format!("play {how:?}"), &found.unwrap())?;
        }
        Ok(())
    }

    pub fn save(&mut self) -> Verdict {
        let saved = self.bench.exec("save");
        require(saved.is_ok(), || format!("the level is saved: {saved:?}"))?;
        let bytes = fs::read(self.bench.file("map.ron")).unwrap();
        require(bytes == self.encoding.encode(&self.text), || {
            "a save keeps the text and the encoding:".to_owned()
        })
    }

    fn reopen(&mut self) -> Verdict {
        self.save()?;
        self.bench.run("open map");
        let text = self.current_text()?;
        require(text == self.text, || {
            format!("a saved level opens as it is:\n{text}")
        })?;
        self.history = vec![Some(text)];
        self.open_groups = 0;
        self.is_damaged = false;
        self.check_game()
    }

    /// Plays and saves the level, and then undoes and redoes all of its history.
    pub fn finish(&mut self) -> Verdict {
        while self.open_groups > 0 {
            self.take(&Step::plain("end"))?;
        }
        self.check_plays()?;
        self.save()?;
        for _ in 0..self.bench.editor_mut().undo_labels().count() {
            self.take(&Step::plain("undo"))?;
        }
        require(Some(&self.text) == self.history[0].as_ref(), || {
            format!("undoing everything gives the first text:\n{}", self.text)
        })?;
        self.save()?;
        for _ in 0..self.bench.editor_mut().redo_labels().count() {
            self.take(&Step::plain("redo"))?;
        }
        Ok(())
    }
}

//! Makes a failed case as small as it gets while it breaks the same promise.

use std::fmt;
use std::ops::Range;

use super::layout::Encoding;
use super::session::{Session, Verdict, load_game};
use super::steps::Step;
use super::syntax::File;
use super::without_panic;

#[derive(Clone)]
pub struct Case {
    pub text: String,
    pub encoding: Encoding,
    pub steps: Vec<Step>,
    /// Whether it gets as far as [`Session::finish`].
    pub finishes: bool,
}

impl Case {
    fn run(&self) -> Verdict {
        without_panic(|| {
            let mut session = Session::open(&self.text, self.encoding)?;
            self.steps.iter().try_for_each(|it| session.take(it))?;
            if self.finishes {
                session.finish()
            } else {
                Ok(())
            }
        })
    }

    /// Returns the smallest case with what it breaks.
    pub fn shrink(mut self, mut broken: String, mut tries: u64) -> (Self, String) {
        let promise = broken.split(':').next().unwrap().to_owned();
        // One simplification can allow an earlier one.
        for _ in 0..2 {
            let mut tried = 0;
            while tries > 0
                && let Some(case) = { self.simpler().nth(tried) }
            {
                tries -= 1;
                match load_game(&case.text).map(|_| case.run()) {
                    Ok(Err(found)) if found.starts_with(&promise) => (self, broken) = (case, found),
                    _ => tried += 1,
                }
            }
        }
        (self, broken)
    }

    /// The cases that are one change simpler, the largest changes first.
    fn simpler(&self) -> impl Iterator<Item = Self> {
        let with_steps = |change: &dyn Fn(&mut Vec<Step>)| {
            let mut case = self.clone();
            change(&mut case.steps);
            case
        };
        let shorter = [8, 3, 1].into_iter().flat_map(move |count| {
            let starts = (0..(self.steps.len() + 1).saturating_sub(count)).step_by(count);
            starts
                .rev()
                .map(move |at| with_steps(&|it| _ = it.drain(at..at + count)))
        });
        let panicking = (0..self.steps.len()).filter(|&at| self.steps[at].panics.is_some());
        let calmer = panicking.map(move |at| with_steps(&|it| it[at].panics = None));

        let file = File::read(&self.text);
        let members = file
            .level
            .descendants()
            .into_iter()
            .map(|it| it.span().start..it.surroundings.end);
        let cuts: Vec<Range<usize>> = members.chain(file.comments.clone()).collect();
        let texts = cuts
            .into_iter()
            .map(|it| [&self.text[..it.start], &self.text[it.end..]].concat());
        let mut plain = self.text.clone();
        file.comments
            .iter()
            .rev()
            .for_each(|it| plain.replace_range(it.clone(), " "));
        let one_line = Vec::from_iter(plain.split_whitespace()).join(" ");
        let texts = (one_line != self.text)
            .then_some(one_line)
            .into_iter()
            .chain(texts);
        shorter.chain(calmer).chain(texts.map(|text| Self {
            text,
            ..self.clone()
        }))
    }
}

impl fmt::Display for Case {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{:?}:\n{}", self.encoding, self.text)?;
        self.steps.iter().try_for_each(|step| match &step.panics {
            Some(panics) => writeln!(f, "> {}    with {panics:?}", step.line),
            None => writeln!(f, "> {}", step.line),
        })
    }
}

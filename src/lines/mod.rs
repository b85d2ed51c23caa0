//! Playing a line at a time, with no screen: `--text` for people and `--json` for programs.
//!
//! Both read the same commands and play through the same [`Session`](crate::session::Session) as
//! the terminal does. They differ only in how a reply is written.

mod actions;

mod input;
mod json;
mod numbers;
mod order;
mod queries;
mod rewording;
mod sentences;
mod surroundings;

use std::io::{BufRead, Write};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

use actions::OrderContext;
use input::{Received, read_line};
use numbers::Numbers;
use order::{GameAction, InfoQuery, Order};
use sentences::Narrator;

use crate::present::{compass, sentence};
use crate::protocol::{Command, Ending, Setup};
use crate::session::{Intent, Outcome, RefusalReason};
use crate::store::{Run, Saves};
use crate::support::problem::{Problem, Result};
use crate::support::rng::TypedSeed;
use crate::support::text;

/// After this long without a line, the run's snapshot is brought up to date.
const PAUSE: Duration = Duration::from_millis(350);

/// How replies are written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReplyFormat {
    /// Sentences, for screen readers and dumb terminals.
    Text,
    /// One line of JSON for each line that is read.
    Json,
}

/// What there is to tell after one line.
#[derive(Default)]
struct Reply {
    /// The game has changed, or is being shown for the first time.
    has_moved: bool,
    /// The player asked to hear the last reply again.
    is_repeat: bool,
    messages: Vec<String>,
    /// What the line asked to be told.
    answer: Vec<String>,
    question: Option<String>,
    refused: Option<String>,
}

/// A run that is being played by lines.
pub struct Conversation {
    run: Run,
    format: ReplyFormat,
    /// Where a solved puzzle is noted. With none, nothing at all is written.
    saves: Option<Saves>,
    narrator: Narrator,
    numbers: Numbers,
    /// The last reply in sentences, for `repeat`.
    last_said: Vec<String>,
    /// The words of the question that is waiting for an answer.
    question: Option<String>,
    /// The last message that was told, with how many times it had been repeated by then.
    last_told: Option<(String, u32)>,
    /// The moves of a run that has no journal, for its review.
    unsaved_moves: Vec<Command>,
    has_had_hint: bool,
    is_saving_failing: bool,
}

impl Conversation {
    pub fn new(run: Run, format: ReplyFormat, saves: Option<Saves>) -> Self {
        Self {
            run,
            format,
            saves,
            narrator: Narrator::default(),
            numbers: Numbers::default(),
            last_said: Vec::new(),
            question: None,
            last_told: None,
            unsaved_moves: Vec::new(),
            has_had_hint: false,
            is_saving_failing: false,
        }
    }

    /// Shows the run with one question about it, and says whether the next line was yes.
    pub fn confirm(
        mut self,
        question: String,
        input: &mut dyn BufRead,
        output: &mut dyn Write,
    ) -> bool {
        let reply = Reply { question: Some(question), ..Reply::default() };
        self.write(reply, output).is_ok()
            && read_line(input).is_some_and(|line| {
                line.is_ok_and(|it| Order::parse(&it) == Ok(Order::Do(GameAction::Yes)))
            })
    }

    /// Plays until `quit`, the end of the input or a closed output, and then saves.
    pub fn play(
        mut self,
        mut input: impl BufRead + Send + 'static,
        output: &mut dyn Write,
    ) -> Result<()> {
        if self.run.id().is_none() {
            self.converse(&mut |_| read_line(&mut input), output);
            return Ok(());
        }
        // A saved run has work to do in a pause, so another thread waits for the lines.
        let (sender, lines) = mpsc::sync_channel(1);
        std::thread::spawn(move || {
            std::iter::from_fn(|| read_line(&mut input)).try_for_each(|line| sender.send(line))
        });
        let mut next_line = |run: &mut Run| {
            while run.wants_snapshot() {
                match lines.recv_timeout(PAUSE) {
                    Err(RecvTimeoutError::Timeout) => run.snapshot_soon(),
                    line => return line.ok(),
                }
            }
            lines.recv().ok()
        };
        self.converse(&mut next_line, output);
        self.run.save().map_err(|problem| match Saves::rescue(&self.run) {
            Some(folder) => {
                Problem::new(format!("{problem}; a copy of the run is in {}", folder.display()))
            }
            None => problem,
        })
    }

    fn converse(
        &mut self,
        next_line: &mut dyn FnMut(&mut Run) -> Option<Received>,
        output: &mut dyn Write,
    ) {
        let mut reply = self.opening();
        let mut is_last = false;
        while self.write(reply, output).is_ok()
            && !is_last
            && let Some(line) = next_line(&mut self.run)
        {
            let order = line.map_err(String::from).and_then(|line| Order::parse(&line));
            is_last = order == Ok(Order::Quit);
            reply = order
                .and_then(|order| self.obey(order))
                .unwrap_or_else(|why| Reply { refused: Some(why), ..Reply::default() });
            reply.question.clone_from(&self.question);
        }
    }

    /// The first reply of a run.
    fn opening(&mut self) -> Reply {
        let mut reply = Reply {
            has_moved: true,
            messages: self.new_messages(&self.superfluous_messages()),
            ..Reply::default()
        };
        if self.format == ReplyFormat::Text {
            // A puzzle's ground is the puzzle, so it is described in full.
            if self.run.session().puzzle_floor().is_some() {
                reply.has_moved = false;
                reply.answer = self.answer(InfoQuery::Look).unwrap_or_default();
            }
            reply.answer.push(format!(
                "Floor {}. Type help for the commands.",
                self.run.view().stage.depth
            ));
        }
        reply
    }

    /// Replaces the run with one like it on another seed. That spares a bot the cost of starting
    /// the program for every game.
    fn begin_another(&mut self, TypedSeed { seed, word }: TypedSeed) -> Result<Reply, String> {
        if self.saves.is_some() {
            return Err("Only a game that was started with --unsaved can begin another.".into());
        }
        let setup = Setup { seed, word, ..self.run.setup().clone() };
        let run = Run::unsaved(setup, self.run.content().clone()).map_err(|it| it.to_string())?;
        *self = Self::new(run.leaving_no_trace(), self.format, None);
        Ok(self.opening())
    }

    fn obey(&mut self, order: Order) -> Result<Reply, String> {
        if order == Order::Repeat {
            return Ok(Reply { is_repeat: true, ..Reply::default() });
        }
        let was_asked = self.question.take().is_some();
        if was_asked && order != Order::Do(GameAction::Yes) {
            self.run.act(Intent::Cancel);
        }
        let answer = match order {
            Order::Do(GameAction::No) if !was_asked => {
                return Err("There is no question to answer.".into());
            }
            Order::Do(deed) => return self.carry_out(deed),
            Order::Ask(inquiry) => self.answer(inquiry)?,
            Order::Repeat => Vec::new(),
            Order::New(seed) => return self.begin_another(seed),
            Order::Quit => match self.run.id() {
                Some(id) if !self.run.is_over() => {
                    vec![format!("Goodbye. This is run {id}, and resume takes it up again.")]
                }
                _ => vec!["Goodbye.".into()],
            },
        };
        Ok(Reply { answer, ..Reply::default() })
    }

    /// Acts on an order, and follows any trip that it begins to its end.
    fn carry_out(&mut self, deed: GameAction) -> Result<Reply, String> {
        let (view, content) = (self.run.view(), self.run.content());
        let mut intent =
            OrderContext { view: &view, content, numbers: &self.numbers }.intent(deed)?;
        if self.format == ReplyFormat::Json {
            self.run.note_played_by_program();
        }
        let (floor, names_steps) =
            (self.run.view().stage, intent == Intent::Fight && self.format == ReplyFormat::Text);
        let (mut has_moved, mut step, mut superfluous) = (false, None, Vec::new());
        loop {
            let is_undo = matches!(intent, Intent::Undo(_));
            match self.run.act(intent) {
                Outcome::Done(command) => {
                    has_moved = true;
                    if let Command::Step(dir) = command
                        && names_steps
                    {
                        step = Some(format!("You step {}.", compass(dir)));
                    }
                    superfluous.extend(self.superfluous_messages());
                    if self.run.id().is_none() {
                        self.unsaved_moves.push(command);
                    }
                }
                Outcome::Ask(question) => {
                    self.question = Some(format!("{} Go ahead?", question.words.text));
                }
                Outcome::Refused(why) if !has_moved => return Err(self.refusal(why, is_undo)),
                Outcome::NoMove if is_undo => {
                    self.run.mark_read();
                    self.narrator = Narrator::default();
                    let turn = self.run.view().turn;
                    return Ok(Reply {
                        has_moved: true,
                        messages: vec![format!("Back to turn {turn}.")],
                        ..Reply::default()
                    });
                }
                Outcome::Refused(_) | Outcome::NoMove => {}
            }
            if self.run.session().trip().is_none() {
                break;
            }
            intent = Intent::Continue;
        }
        if self.run.view().stage != floor {
            (self.numbers, self.narrator) = Default::default();
        }
        let mut messages = Vec::from_iter(step);
        messages.extend(self.new_messages(&superfluous));
        let answer = if has_moved { self.aftermath() } else { Vec::new() };
        Ok(Reply { has_moved, messages, answer, ..Reply::default() })
    }

    fn refusal(&mut self, why: RefusalReason, is_undo: bool) -> String {
        let usual = match why {
            RefusalReason::NothingPending if is_undo => "Only a puzzle's moves can be taken back.",
            RefusalReason::NothingPending => "There is no question to answer.",
            RefusalReason::Rule(_) | RefusalReason::Stop(_) => "You are there already.",
        };
        self.new_messages(&[]).pop().unwrap_or_else(|| usual.into())
    }

    /// What follows from a move outside the game: a puzzle noted as solved, a review, or trouble in saving.
    fn aftermath(&mut self) -> Vec<String> {
        let mut lines = Vec::new();
        let trouble = self.run.trouble();
        if let Some(problem) = trouble
            && !self.is_saving_failing
        {
            lines.push(format!("Warning: the run cannot be saved. {}", sentence(problem)));
        }
        self.is_saving_failing = trouble.is_some();
        match (self.format, self.run.session().ending(), &self.saves) {
            (ReplyFormat::Text, Some(Ending::Won), Some(saves)) => {
                lines.extend(saves.note_solved(&self.run).err().as_ref().map(sentence));
            }
            (ReplyFormat::Text, Some(Ending::Died(_)), _) => lines.extend(self.review().ok()),
            _ => {}
        }
        lines
    }

    /// The words of the last command's events that a listener has no need of.
    fn superfluous_messages(&self) -> Vec<String> {
        if self.format == ReplyFormat::Json {
            return Vec::new();
        }
        let view = self.run.view();
        let events = self.run.events().iter().filter(|it| sentences::is_superfluous(it));
        events.filter_map(|it| Some(self.run.words(&view).event(it)?.0)).collect()
    }

    /// The messages that have not been told yet, apart from some.
    fn new_messages(&mut self, superfluous: &[String]) -> Vec<String> {
        let mut messages = Vec::new();
        let log = self.run.log();
        for (message, _) in
            log.messages().filter(|&(it, is_fresh)| is_fresh && !superfluous.contains(&it.text))
        {
            // The log folds a repeat into the message before it, which may have been told already.
            let told = self.last_told.take().filter(|(text, _)| *text == message.text);
            let times = message.times.saturating_sub(told.map_or(0, |(_, times)| times)).max(1);
            let text = rewording::reworded(message);
            messages.push(if times > 1 { format!("{text} ({times} times)") } else { text });
        }
        self.run.mark_read();
        self.last_told =
            self.run.log().messages().next_back().map(|(last, _)| (last.text.clone(), last.times));
        messages
    }

    fn write(&mut self, reply: Reply, output: &mut dyn Write) -> std::io::Result<()> {
        let mut written = match self.format {
            ReplyFormat::Json => json::line(reply, &self.run),
            ReplyFormat::Text => {
                if !reply.is_repeat {
                    self.last_said = self.narrator.tell(reply, &self.run, &mut self.numbers);
                }
                self.last_said.iter().map(|line| text::plain(line)).collect::<Vec<_>>().join("\n")
            }
        };
        written.push('\n');
        output.write_all(written.as_bytes())?;
        output.flush()
    }
}

//! The message log of a run.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::{Lesson, RunStats, Words};
use crate::content::Content;
use crate::protocol::{Event, Notice, Subject, View};

/// How many messages the log keeps.
const LONGEST: usize = 120;
/// The log grows past [`LONGEST`], up to this many, to keep messages that the player has not yet
/// seen.
const MOST_UNSEEN: usize = 2000;

/// A run's recent messages, the hints that it has shown, and its statistics.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Log {
    messages: VecDeque<Message>,
    taught: Vec<Lesson>,
    /// What the run has met and achieved so far.
    #[serde(default, rename = "memoir")]
    pub stats: RunStats,
    /// How many of the last messages came since the player's last key.
    #[serde(skip)]
    fresh: usize,
}

/// One line of the log. `times` counts how often it was repeated in a row.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Message {
    pub turn: u32,
    pub tone: Tone,
    pub times: u32,
    pub text: String,
    /// The message is removed at the player's next key, and is left out of the run's history.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_passing: bool,
}

/// The kind of news that a message brings, which decides its colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Tone {
    Plain,
    Good,
    Bad,
    Warning,
    Story,
    /// A hint for new players. Its text names keys by their actions, as in `{explore}`, for the
    /// interface to fill in.
    Hint,
}

impl Message {
    /// The text, with a count such as "(x3)" if it was repeated.
    pub fn folded(&self) -> String {
        if self.times > 1 { format!("{} (x{})", self.text, self.times) } else { self.text.clone() }
    }
}

impl Log {
    /// Every message, oldest first, each with whether it has come since the player's last key.
    pub fn messages(
        &self,
    ) -> impl DoubleEndedIterator<Item = (&Message, bool)> + ExactSizeIterator {
        let stale = self.messages.len() - self.fresh;
        self.messages.iter().enumerate().map(move |(index, message)| (message, index >= stale))
    }

    /// The messages that make up the run's history, oldest first: all but hints and passing
    /// remarks.
    pub fn story(&self) -> impl Iterator<Item = &Message> {
        self.messages.iter().filter(|message| message.tone != Tone::Hint && !message.is_passing)
    }

    /// Whether the latest message is a hint that the player has not yet read. Automatic walking
    /// stops for one.
    pub fn has_fresh_hint(&self) -> bool {
        self.messages()
            .next_back()
            .is_some_and(|(message, fresh)| fresh && message.tone == Tone::Hint)
    }

    pub fn mark_read(&mut self) {
        self.fresh = 0;
        self.messages.retain(|message| !message.is_passing);
    }

    pub fn say(&mut self, turn: u32, text: String, tone: Tone) {
        self.add(turn, text, tone, false);
    }

    /// Says something that is not worth keeping, such as why a key did nothing.
    pub fn remark(&mut self, turn: u32, text: String, tone: Tone) {
        self.add(turn, text, tone, true);
    }

    /// Appends a message or, if it repeats the last one, raises that one's count.
    fn add(&mut self, turn: u32, text: String, tone: Tone, is_passing: bool) {
        if let Some(message) = self.messages.back_mut().filter(|last| last.text == text) {
            message.turn = turn;
            message.times = message.times.saturating_add(1);
            self.fresh = self.fresh.max(1);
            return;
        }
        self.messages.push_back(Message { turn, tone, times: 1, text, is_passing });
        self.fresh = MOST_UNSEEN.min(self.fresh + 1);
        while self.messages.len() > LONGEST.max(self.fresh) {
            self.messages.pop_front();
        }
    }

    /// Adds the messages for the events of one command.
    pub fn narrate(&mut self, events: &[Event], view: &View, words: Words) {
        // "You see a rat" comes at the end of a turn, and is left out if an earlier message has
        // named the rat.
        let is_news = |event: &&Event| match **event {
            Event::Spotted(who) => !events.iter().any(|deed| introduced(deed) == Some(who)),
            _ => true,
        };
        for event in events.iter().filter(is_news) {
            if let Some((text, tone)) = words.event(event) {
                self.add(view.turn, text, tone, is_routine(event));
            }
        }
    }

    /// Gives the most pressing hint that applies and has not been given.
    pub fn teach(&mut self, view: &View, content: &Content) {
        let is_due =
            |lesson: &Lesson| !self.taught.contains(lesson) && lesson.applies(view, content);
        if view.ending.is_none()
            && let Some(lesson) = Lesson::VARIANTS.iter().copied().find(is_due)
        {
            self.taught.push(lesson);
            self.say(view.turn, lesson.text().into(), Tone::Hint);
        }
    }
}

/// Whether an event is one that a living floor repeats every few turns.
fn is_routine(event: &Event) -> bool {
    matches!(event, Event::Notice(Notice::SectorDoomed | Notice::SectorFilled | Notice::Grinding))
}

/// The monster that an event names for the first time, which makes a separate "You see..." message
/// needless.
fn introduced(event: &Event) -> Option<Subject> {
    match *event {
        Event::Acted(who, _) | Event::Woke(who) | Event::Unmasked(who) | Event::Rose(who) => {
            Some(who)
        }
        _ => None,
    }
}

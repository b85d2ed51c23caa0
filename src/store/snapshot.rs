//! The snapshot: a sealed label on the first line, and then the whole state as readable RON.

use serde::{Deserialize, Serialize};

use super::journal::{Edition, Mark};
use super::{FORMAT, Run, seal};
use crate::game::State;
use crate::input::{self, Result};
use crate::present::Log;
use crate::protocol::Ending;
use crate::rng::Seed;

/// All that a list of runs needs, so that it never has to read further.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Label {
    pub format: u32,
    pub summary: Summary,
    pub edition: Edition,
    pub journal: Mark,
    pub body_crc: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Summary {
    pub dungeon: String,
    pub seed: Seed,
    pub floor: u16,
    pub turn: u32,
    pub fate: Fate,
    /// How it ended, in words.
    pub cause: Option<String>,
    pub score: Option<u32>,
    /// Peaceful, begun below the first floor, or played with other assets.
    pub practice: bool,
    /// When it was last played, in milliseconds since 1970.
    pub played: i64,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Fate {
    #[default]
    Saved,
    Won,
    Dead,
    Abandoned,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Body {
    pub state: State,
    pub log: Log,
}

impl Summary {
    pub(super) fn of(run: &Run) -> Self {
        let (game, setup) = (run.game(), run.setup());
        Self {
            dungeon: setup.course.name().to_owned(),
            seed: setup.seed,
            floor: run.floor(),
            turn: game.turn(),
            fate: match game.ending() {
                None => Fate::Saved,
                Some(Ending::Won) => Fate::Won,
                Some(Ending::Died(_)) => Fate::Dead,
                Some(Ending::Abandoned) => Fate::Abandoned,
            },
            cause: game.ending().map(|ending| run.words(&run.view()).ending(ending)),
            score: game.score(),
            practice: setup.is_practice() || game.content().folder.is_some(),
            played: jiff::Timestamp::now().as_millisecond(),
        }
    }

    /// The UTC date on which it was last played.
    pub fn date(&self) -> String {
        jiff::Timestamp::from_millisecond(self.played)
            .unwrap_or_default()
            .strftime("%Y-%m-%d")
            .to_string()
    }
}

/// A copy of a run, to be turned into text away from the player's keys.
pub(super) struct Snapshot {
    summary: Summary,
    edition: Edition,
    journal: Mark,
    body: Body,
}

impl Snapshot {
    pub fn of(run: &Run, journal: Mark) -> Self {
        let body = Body { state: run.game().state().clone(), log: run.log().clone() };
        Self { summary: Summary::of(run), edition: Edition::of(run.content()), journal, body }
    }

    pub fn into_text(self) -> String {
        let Self { summary, edition, journal, body } = self;
        let body = input::to_pretty_ron(&body, 5);
        let label = Label {
            format: FORMAT,
            summary,
            edition,
            journal,
            body_crc: crc32fast::hash(body.as_bytes()),
        };
        seal::seal(&label, 0) + &body
    }
}

/// The label and the body's text, if neither has been damaged.
pub(super) fn open(bytes: &[u8]) -> Option<(Label, &str)> {
    let (first, body) = bytes.split_at(seal::first_line(bytes).len());
    let label: Label = seal::unseal(first, 0)?;
    (label.body_crc == crc32fast::hash(body)).then_some(())?;
    Some((label, str::from_utf8(body).ok()?))
}

pub(super) fn read_body(text: &str) -> Result<Body> {
    input::from_ron(text)
}

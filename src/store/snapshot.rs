//! A run's snapshot file: one checksummed line that sums the run up, and then the whole game state
//! as readable RON.

use serde::{Deserialize, Serialize};

use super::format::{self, SaveFormat};
use super::journal::{Edition, JournalMark};
use super::{FORMAT, RankStatus, Run, checked_line};
use crate::game::{Game, State};
use crate::present::Log;
use crate::support::clock::Moment;
use crate::support::notation;
use crate::support::problem::Result;
use crate::support::rng::Seed;

/// The first line of a snapshot. It has all that the list of runs needs, so that listing reads no
/// further.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct SnapshotLabel {
    pub format: u32,
    pub summary: Summary,
    pub edition: Edition,
    /// How far the journal had got when the snapshot was taken.
    pub journal: JournalMark,
    pub body_crc: u32,
}

/// The facts about a run that the list of runs shows.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Summary {
    pub dungeon: String,
    pub seed: Seed,
    /// The word that the player typed as the seed, if it was not a number.
    pub word: Option<String>,
    pub floor: u16,
    pub turn: u32,
    pub fate: Fate,
    /// How the run ended, in words, if it has.
    pub cause: Option<String>,
    pub score: Option<u32>,
    pub standing: RankStatus,
    /// When the run was last played.
    pub played: Moment,
}

/// Whether a run is still going (`Saved`), or how it ended.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Fate {
    #[default]
    Saved,
    Won,
    Dead,
    Abandoned,
}

impl Fate {
    /// The word for this state in JSON output: `saved`, `won`, `dead` or `abandoned`.
    pub fn word(self) -> &'static str {
        self.into()
    }
}

/// All of a snapshot after its first line: the game state and the message log.
#[derive(Serialize, Deserialize)]
pub(super) struct SnapshotBody<S = State> {
    pub state: S,
    pub log: Log,
}

impl SnapshotLabel {
    pub fn format(&self) -> SaveFormat {
        SaveFormat::numbered(self.format).unwrap_or(SaveFormat::Current)
    }
}

impl Summary {
    pub(super) fn of(run: &Run) -> Self {
        let (game, setup) = (run.game(), run.setup());
        Self {
            dungeon: setup.course.name().to_owned(),
            seed: setup.seed,
            word: setup.word.clone(),
            floor: run.floor(),
            turn: game.turn(),
            fate: run.fate(),
            cause: game.ending().map(|ending| run.words(&run.view()).ending(ending)),
            score: game.score(),
            standing: run.standing(),
            played: Moment::now(),
        }
    }

    pub fn seed_name(&self) -> String {
        self.seed.spelt(self.word.as_deref())
    }
}

/// A copy of a run, taken so that another thread can serialise it while play goes on.
pub(super) struct Snapshot {
    summary: Summary,
    edition: Edition,
    journal: JournalMark,
    game: Game,
    log: Log,
}

impl Snapshot {
    pub fn of(run: &Run, journal: JournalMark) -> Self {
        let (game, log) = (run.game().clone(), run.log().clone());
        Self { summary: Summary::of(run), edition: Edition::of(run.content()), journal, game, log }
    }

    pub fn summary(&self) -> &Summary {
        &self.summary
    }

    /// The text of the snapshot file. It fails if the game state is invalid, so that a good
    /// snapshot is never replaced by one that could not be loaded.
    pub fn into_text(self) -> Result<String> {
        let Self { summary, edition, journal, game, log } = self;
        game.check_state()?;
        let body = notation::to_pretty_ron(&SnapshotBody { state: game.state(), log }, 5);
        let label = SnapshotLabel {
            format: FORMAT,
            summary,
            edition,
            journal,
            body_crc: crc32fast::hash(body.as_bytes()),
        };
        Ok(checked_line::encode(&label, 0) + &body)
    }
}

/// Splits a snapshot file into its parsed first line and the text of its body, unless either is
/// damaged.
pub(super) fn open(bytes: &[u8]) -> Option<(SnapshotLabel, &str)> {
    let (first, body) = bytes.split_at(checked_line::first_line(bytes).len());
    let label =
        format::read_label(first).filter(|label| label.body_crc == crc32fast::hash(body))?;
    Some((label, str::from_utf8(body).ok()?))
}

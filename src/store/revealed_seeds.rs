//! Recording the dungeon seeds whose floors have been shown outside a run, as by `gen` or a replay.
//! No run on such a seed is ranked, since the player may know what is ahead.

use super::played_seeds::SeedFile;
use super::{Fate, RankStatus, Record, Replay, Saves};
use crate::content::{Course, DungeonId};
use crate::protocol::Setup;
use crate::support::files;
use crate::support::rng::Seed;

/// A range of consecutive seeds of one dungeon.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SeedRange {
    pub dungeon: DungeonId,
    pub first: Seed,
    pub count: u64,
}

impl SeedRange {
    /// The range that holds just a run's seed, or `None` if the run is not in a dungeon.
    pub fn of(setup: &Setup) -> Option<Self> {
        let Course::Dungeon(dungeon) = setup.course else { return None };
        Some(Self { dungeon, first: setup.seed, count: 1 })
    }
}

impl Saves {
    /// Notes that floors of these seeds, or runs on them, have been shown.
    pub fn note_revealed(&self, seeds: SeedRange) {
        SeedFile::of(self.folder(), seeds.dungeon.name(), seeds.first).reveal(seeds.count);
    }

    /// Notes that a seed has been played outside any run, as in the lab.
    pub fn note_rehearsal(&self, setup: &Setup) {
        if let Some(seeds) = SeedRange::of(setup) {
            self.note_revealed(seeds);
        }
    }

    /// Records that a replay's seed has been shown, unless the replay is of the ranked run on that
    /// seed, and so shows nothing new.
    pub fn note_watched(&self, replay: &Replay) {
        let Ok((game, _)) = replay.header.game(replay.content.clone()) else { return };
        let setup = game.setup();
        let is_ranked_on_seed = |Record { summary, .. }: &Record| {
            (&*summary.dungeon, summary.seed, summary.standing)
                == (setup.course.name(), setup.seed, RankStatus::Ranked)
        };
        // If someone else's finished run was copied in beside the player's unfinished one, it is
        // the unfinished one whose rank is at stake.
        let ranked = self.list().into_iter().filter(is_ranked_on_seed);
        let at_stake = ranked.min_by_key(|record| record.summary.fate != Fate::Saved);
        let is_its_own = at_stake.is_some_and(|record| {
            let journal = files::peek(&self.journal_of(&record.id), files::SAVE_LIMIT);
            journal.is_ok_and(|journal| replay.is_start_of(&journal))
        });
        if !is_its_own {
            self.note_rehearsal(setup);
        }
    }
}

//! Saving runs to disk and reading them back, with their replays, scores and rankings.
//!
//! Each run has a folder. Its *journal* gains a line for every move, and a *snapshot* of the whole
//! game is written now and then. Resuming loads the newest sound snapshot, and plays the journal's
//! later moves on it. See `docs/saves.md`.

mod autosave;
mod checked_line;
mod disk;
mod format;
mod journal;
mod listing;
mod lock;
mod notebook;
mod playback;
mod played_seeds;
mod rank_status;
mod record;
mod recover;
mod replay;
mod revealed_seeds;
mod run;
mod run_id;
mod saves;
mod snapshot;
mod snapshot_write;
mod solved_puzzles;

pub use disk::{Disk, RealDisk};
pub use notebook::Notebook;
pub use playback::Playback;
pub use rank_status::RankStatus;
pub use record::Record;
pub use replay::{Divergence, Recorder, Replay};
pub use revealed_seeds::SeedRange;
pub use run::Run;
pub use run_id::RunId;
pub use saves::{Opened, Saves};
pub use snapshot::{Fate, Summary};

/// The version number of the file format that saves and replays are written in.
const FORMAT: u32 = 2;

/// The file in a run's folder that lists every move.
const JOURNAL: &str = "journal.ron";
/// The file in a run's folder that holds its newest snapshot.
const SNAPSHOT: &str = "snapshot.ron";
/// The file that holds a run's second-newest snapshot, in case the newest is damaged.
const PREVIOUS: &str = "previous.ron";
/// The file that holds the readable report of a finished run.
const REPORT: &str = "report.txt";

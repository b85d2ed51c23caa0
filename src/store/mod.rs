//! Keeping runs: snapshots, journals, replays and the list of them all. See `docs/saves.md`.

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
mod standing;

pub use disk::{Disk, RealDisk};
pub use notebook::Notebook;
pub use playback::Playback;
pub use record::Record;
pub use replay::{Divergence, Recorder, Replay};
pub use revealed_seeds::SeedRange;
pub use run::Run;
pub use run_id::RunId;
pub use saves::{Opened, Saves};
pub use snapshot::{Fate, Summary};
pub use standing::Standing;

/// The format that saves and replays are written in.
pub const FORMAT: u32 = 2;

const JOURNAL: &str = "journal.ron";
const SNAPSHOT: &str = "snapshot.ron";
const PREVIOUS: &str = "previous.ron";
const REPORT: &str = "report.txt";

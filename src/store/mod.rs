//! Keeping runs: snapshots, journals, replays and the list of them all. See `docs/saves.md`.

mod disk;
mod job;
mod journal;
mod keeper;
mod playback;
mod record;
mod recover;
mod replay;
mod run;
mod run_id;
mod saves;
mod seal;
mod snapshot;

pub use disk::{Disk, RealDisk};
pub use playback::Playback;
pub use record::{Record, Standing};
pub use replay::{Divergence, Recorder, Replay};
pub use run::Run;
pub use run_id::RunId;
pub use saves::Saves;
pub use snapshot::{Fate, Summary};

/// The format that saves and replays are written in.
pub const FORMAT: u32 = 1;

const JOURNAL: &str = "journal.ron";
const SNAPSHOT: &str = "snapshot.ron";
const PREVIOUS: &str = "previous.ron";
const REPORT: &str = "report.txt";

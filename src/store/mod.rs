//! Keeping runs: snapshots, journals, replays and the list of them all. See `docs/saves.md`.

mod commit;
mod disk;
mod format;
mod journal;
mod keeper;
mod ledger;
mod listing;
mod lock;
mod notebook;
mod playback;
mod record;
mod recover;
mod replay;
mod revealed;
mod run;
mod run_id;
mod saves;
mod seal;
mod snapshot;
mod solved;

pub use disk::{Disk, RealDisk};
pub use notebook::Notebook;
pub use playback::Playback;
pub use record::{Record, Standing};
pub use replay::{Divergence, Recorder, Replay};
pub use revealed::SeedRange;
pub use run::Run;
pub use run_id::RunId;
pub use saves::{Opened, Saves};
pub use snapshot::{Fate, Summary};

/// The format that saves and replays are written in.
pub const FORMAT: u32 = 2;

const JOURNAL: &str = "journal.ron";
const SNAPSHOT: &str = "snapshot.ron";
const PREVIOUS: &str = "previous.ron";
const REPORT: &str = "report.txt";

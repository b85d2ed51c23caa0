//! Whether a run's score counts among the best scores, and if it does not, why.

use serde::{Deserialize, Serialize};

/// Whether a run is ranked among the best scores, or else the reason that it is not.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum RankStatus {
    #[default]
    Ranked,
    /// It was not a normal game: for example, it began on a deeper floor or had no monsters.
    Practice,
    /// It was played with a mod.
    Modded,
    /// Its seed had been played or shown before it began.
    Repeat,
    /// Its seed was played or shown elsewhere after it began.
    Rehearsed,
    /// Its folder is a copy of another run's.
    Copy,
    /// Its files were restored from an earlier turn than it had reached.
    Rewound,
    /// A program made some of its moves.
    Program,
}

impl RankStatus {
    /// For an unranked run, a one-word label for lists and a phrase that gives the reason.
    pub fn mark(self) -> Option<(&'static str, &'static str)> {
        Some(match self {
            Self::Ranked => return None,
            Self::Practice => ("practice", "a practice run"),
            Self::Modded => ("modded", "played with a mod"),
            Self::Repeat => ("repeat", "a repeated seed"),
            Self::Rehearsed => ("rehearsed", "its seed was rehearsed meanwhile"),
            Self::Copy => ("copy", "a copy of another run"),
            Self::Rewound => ("rewound", "taken up again from an earlier turn"),
            Self::Program => ("program", "played by a program"),
        })
    }

    /// A sentence that says why the run is not ranked. It is empty for a ranked run.
    pub fn explained(self) -> String {
        self.mark().map_or(String::new(), |(_, why)| format!("Not ranked: {why}."))
    }

    pub fn is_practice(self) -> bool {
        matches!(self, Self::Practice | Self::Modded)
    }
}

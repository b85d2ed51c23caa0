//! Whether a run's score counts among the best scores, and if it does not, why.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Standing {
    #[default]
    Ranked,
    Practice,
    Modded,
    Repeat,
    Rehearsed,
    Copy,
    Rewound,
    /// A program made some of its moves.
    Program,
}

impl Standing {
    /// A word for a list, and the reason.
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

    pub fn explained(self) -> String {
        self.mark().map_or(String::new(), |(_, why)| format!("Not ranked: {why}."))
    }

    pub fn is_practice(self) -> bool {
        matches!(self, Self::Practice | Self::Modded)
    }
}

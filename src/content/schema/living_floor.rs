//! What a floor does of its own accord.

use serde::{Deserialize, Serialize};

use crate::content::{Content, MonsterId};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum LivingKind {
    #[default]
    Still,
    /// It is dug round the hero.
    Waking,
    /// Its stairs and treasure are known, and in time this monster comes.
    Hunted(MonsterId),
    /// Parts of its maze fill in and are drilled afresh, until any guard is dead.
    Shifting,
    /// It fills in towards the way on.
    Closing,
}

impl LivingKind {
    pub fn name(self) -> &'static str {
        match self {
            Self::Still => "still",
            Self::Waking => "waking",
            Self::Hunted(_) => "hunted",
            Self::Shifting => "shifting",
            Self::Closing => "closing",
        }
    }

    pub fn hunter(self) -> Option<MonsterId> {
        if let Self::Hunted(id) = self { Some(id) } else { None }
    }
}

impl Content {
    /// Every kind that moves, with the first hunter that a dungeon has.
    pub fn lives(&self) -> Vec<LivingKind> {
        let mut used = self.dungeons.iter().flat_map(|(_, dungeon)| dungeon.lives());
        let hunted = used.find(|life| life.hunter().is_some());
        [LivingKind::Waking]
            .into_iter()
            .chain(hunted)
            .chain([LivingKind::Shifting, LivingKind::Closing])
            .collect()
    }
}

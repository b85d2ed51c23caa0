//! The kinds of living floor: ways in which a floor changes while the hero is on it.

use serde::{Deserialize, Serialize};

use crate::content::{Content, MonsterId};

/// How a floor changes during play, if it does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum LivingKind {
    /// The floor does not change.
    #[default]
    Still,
    /// The floor starts as solid rock, and is dug out round the hero turn by turn.
    Waking,
    /// The stairs and treasure are shown from the start, and after a while this monster comes to
    /// hunt the hero.
    Hunted(MonsterId),
    /// Parts of the maze fill in and are drilled afresh, until any monster that guards the stairs
    /// is dead.
    Shifting,
    /// The floor fills with rock, from where the hero began towards the exit.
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
    /// One of each kind of living floor but `Still`. `Hunted` has the first hunter that any dungeon
    /// names, and is left out if there is none.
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

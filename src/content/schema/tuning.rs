//! The balance numbers of the rules, such as hunger rates and hit chances. `assets/tuning.ron`
//! explains each one.

use serde::Deserialize;

use crate::content::{Class, ItemId, MonsterId, PaletteId};
use crate::support::notation;
use crate::support::problem::Result;

/// Declares `Tuning` and, from the same fields, the all-optional form in which a file overrides
/// some of them.
macro_rules! tuning {
    ($(pub $field:ident: $kind:ty,)*) => {
        /// The balance numbers of the rules, from `tuning.ron`, which explains each field.
        #[derive(Debug, Default)]
        pub struct Tuning {
            $(pub $field: $kind,)*
        }

        #[derive(Deserialize)]
        #[serde(deny_unknown_fields, rename = "Tuning")]
        struct TuningChanges {
            $($field: Option<$kind>,)*
        }

        impl Tuning {
            pub(in crate::content) fn changed_by(self, text: &str) -> Result<Self> {
                let changes: TuningChanges = notation::from_ron(text)?;
                Ok(Self { $($field: changes.$field.unwrap_or(self.$field),)* })
            }
        }
    };
}

tuning! {
    pub levels: Vec<ExperienceLevel>,
    pub strength: u8,
    pub hits: (u8, u8),
    pub rank_bonus: u8,
    pub backstab: u8,
    pub collision: u16,
    pub fire_harm: u8,
    pub lava_harm: u8,
    pub fall_harm: u8,
    pub stranded_turns: u8,
    pub regeneration_turns: u16,

    pub belly: u16,
    pub turns_per_belly: u16,
    pub hungry_at: u16,
    pub starving_at: u16,
    pub starvation_damage: u16,
    pub maze_hunger: u16,
    pub feast_turns: u8,

    pub lantern: u8,
    pub pack_size: u8,
    pub throw_range: u8,
    pub lob_range: u8,
    pub cursed: u8,
    pub enchanted: u8,
    pub gold: ItemId,

    pub sleepers: u8,
    pub wake_chance: u8,
    pub loot_chance: u8,
    pub spawn_every: u16,
    pub traps_noticed: u8,
    pub house_monsters: (u16, u16),
    pub house_items: (u16, u16),
    pub house_arrivals: u8,
    pub house_themes: u8,
    pub markup: u8,
    pub shop_guard: MonsterId,
    pub guards_every: u16,
    pub throw_force: u8,
    pub ring_turns: u16,
    pub tremors: (u16, u16),

    pub hoards: (u16, u16),
    pub hunter_wakes: (u16, u16),
    pub shift_rest: u16,
    pub closing_grace: u16,
    pub closing_pace: u16,
    pub fill_warning: u8,
    pub crush_harm: u8,
    pub boss_statuses: u8,
    pub score_per_floor: u16,
    pub practice_palette: PaletteId,
    pub herb_looks: Vec<String>,
    pub scroll_looks: Vec<String>,
    pub wand_looks: Vec<String>,
    pub ring_looks: Vec<String>,
    pub pot_looks: Vec<String>,
}

/// One of the hero's experience levels: the experience that it takes, its base attack, and the
/// health gained on reaching it.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(from = "(u32, u16, u16)")]
pub struct ExperienceLevel {
    pub exp: u32,
    pub attack: u16,
    pub hp: u16,
}

impl From<(u32, u16, u16)> for ExperienceLevel {
    fn from((exp, attack, hp): (u32, u16, u16)) -> Self {
        Self { exp, attack, hp }
    }
}

impl Tuning {
    /// The hero's level with this much experience, counted from 1.
    pub fn level(&self, exp: u32) -> usize {
        self.levels.partition_point(|level| level.exp <= exp).max(1)
    }

    /// A monster's base health or attack, raised by the bonus for its rank.
    pub fn ranked(&self, value: u16, rank: u8) -> u16 {
        let percent = 100 + u32::from(self.rank_bonus) * u32::from(rank);
        (u32::from(value) * percent / 100).min(u16::MAX.into()) as u16
    }

    /// The adjective that describes an unidentified kind of item, such as "speckled". When the list
    /// runs out, adjectives are used in pairs.
    pub fn look(&self, class: Class, index: u16) -> String {
        let (looks, index) = (self.looks(class), usize::from(index));
        match index.checked_div(looks.len()) {
            Some(0) => looks[index].clone(),
            Some(round) if round < looks.len() => {
                format!("{}, {}", looks[index % looks.len()], looks[(index + round) % looks.len()])
            }
            _ => format!("odd no. {}", index + 1),
        }
    }

    pub fn looks(&self, class: Class) -> &[String] {
        match class {
            Class::Herb => &self.herb_looks,
            Class::Scroll => &self.scroll_looks,
            Class::Wand => &self.wand_looks,
            Class::Ring => &self.ring_looks,
            Class::Pot => &self.pot_looks,
            _ => &[],
        }
    }
}

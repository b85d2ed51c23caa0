//! Dungeons: which floors lie at which depth, and what is on them.

use ron::value::RawValue;
use serde::{Deserialize, Deserializer, de};

use crate::content::{Class, Content, Finds, Id, ItemId, LivingKind, MonsterId, PaletteId};
use crate::floor::{Heading, Plan, Recipe, Stage};
use crate::support::notation;

pub type DungeonId = Id<Dungeon>;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Dungeon {
    pub title: String,
    pub about: String,
    pub prize: String,
    /// Floors climbed by each up stair. With none, taking the prize wins at once.
    #[serde(default)]
    pub climb: u16,
    /// The least danger of any floor on the way up.
    #[serde(default)]
    pub pursuit: u8,
    #[serde(default)]
    pub hints: bool,
    /// Kinds that are identified from the start.
    #[serde(default)]
    pub known: Vec<ItemId>,
    /// The starting pack: kinds and how many of each.
    #[serde(default)]
    pub kit: Vec<(ItemId, u16)>,
    /// Classes of item that are never found in it, nor brought.
    #[serde(default)]
    pub without: Vec<Class>,
    /// Items that are sure to lie on certain floors.
    #[serde(default)]
    pub gifts: Vec<(u16, ItemId)>,
    /// Floors that stand in for their bands' on the way down, and hold only what is drawn on them.
    #[serde(default)]
    pub lairs: Vec<(u16, Id<Plan>)>,
    /// What every floor does once the prize has been taken.
    #[serde(default)]
    pub escape: LivingKind,
    pub bands: Vec<Band>,
}

/// A stretch of floors. Each band begins where the one before it ends.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Band {
    /// Its deepest floor.
    pub to: u16,
    /// Used in turn, starting again when they run out.
    pub plans: Vec<PlanSource>,
    /// What its floors do on the way down, used in turn like the plans.
    #[serde(default)]
    pub lives: Vec<LivingKind>,
    pub palette: PaletteId,
    /// On its first floor and on its last.
    pub danger: (u8, u8),
    /// The rank that its monsters start with.
    #[serde(default)]
    pub rank: u8,
    pub monsters: (u16, u16),
    pub items: (u16, u16),
    pub traps: (u16, u16),
    /// The percentage of its floors that have a monster house.
    #[serde(default)]
    pub houses: u8,
    /// Shown on arriving.
    #[serde(default)]
    pub name: String,
    /// The percentage of its floors that are dealt a vault.
    #[serde(default)]
    pub vaults: u8,
    /// The percentage that are dealt a shop instead.
    #[serde(default)]
    pub shops: u8,
    /// Its own monsters with their weights, in place of those that suit its danger.
    #[serde(default)]
    pub residents: Vec<(MonsterId, u16)>,
    /// The percentage that are the usual ones all the same.
    #[serde(default)]
    pub strangers: u8,
}

#[derive(Debug)]
pub enum PlanSource {
    /// A file in `recipes/` or `layouts/`.
    Named(Id<Plan>),
    Written(Recipe),
}

impl<'de> Deserialize<'de> for PlanSource {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let text = <&RawValue>::deserialize(deserializer)?.get_ron();
        let source = match notation::opening(text) {
            // Files are known by their names in lower case.
            ("Named", name) => notation::from_ron(name)
                .map(|(name,): (String,)| Self::Named(Id::named(&name.to_lowercase()))),
            _ => Recipe::parse(text).map(Self::Written),
        };
        source.map_err(|problem| de::Error::custom(problem.message))
    }
}

impl PlanSource {
    pub fn resolve(&self, content: &Content) -> Plan {
        match *self {
            Self::Named(id) => content.plans[id].clone(),
            Self::Written(recipe) => Plan::Recipe(recipe),
        }
    }
}

impl Content {
    /// The dungeon that is played when none is named: `deep`, or the first if there is no such one.
    pub fn main_dungeon(&self) -> DungeonId {
        let first = || self.dungeons.iter().next().expect("validated content has a dungeon").0;
        self.dungeons.find("deep").unwrap_or_else(first)
    }
}

impl Dungeon {
    pub fn depth(&self) -> u16 {
        self.bands.last().map_or(0, |band| band.to)
    }

    /// The band that holds a depth, and the first depth of that band.
    pub fn band(&self, depth: u16) -> (&Band, u16) {
        let index = self.bands.partition_point(|band| band.to < depth).min(self.bands.len() - 1);
        (&self.bands[index], index.checked_sub(1).map_or(1, |before| self.bands[before].to + 1))
    }

    pub fn plan(&self, stage: Stage, content: &Content) -> Plan {
        let (band, first) = self.band(stage.depth);
        match self.lair(stage) {
            Some(lair) => content.plans[lair].clone(),
            None => {
                band.plans[usize::from(stage.depth - first) % band.plans.len()].resolve(content)
            }
        }
    }

    /// The climb begins in the last floor's lair, and meets no other.
    pub fn lair(&self, stage: Stage) -> Option<Id<Plan>> {
        let is_met = stage.heading == Heading::Down || stage.depth == self.depth();
        self.lairs.iter().find(|&&(depth, _)| depth == stage.depth && is_met).map(|it| it.1)
    }

    pub fn life(&self, stage: Stage) -> LivingKind {
        let (band, first) = self.band(stage.depth);
        match stage.heading {
            Heading::Up => self.escape,
            Heading::Down => band
                .lives
                .iter()
                .copied()
                .cycle()
                .nth((stage.depth - first).into())
                .unwrap_or_default(),
        }
    }

    pub(in crate::content) fn lives(&self) -> impl Iterator<Item = LivingKind> {
        self.bands.iter().flat_map(|band| &band.lives).copied().chain([self.escape])
    }

    pub fn finds<'a>(&'a self, stage: Stage, content: &'a Content) -> Finds<'a> {
        Finds { content, danger: self.danger(stage), without: &self.without }
    }

    pub fn danger(&self, stage: Stage) -> u8 {
        let (band, first) = self.band(stage.depth);
        let (least, most) = band.danger;
        let gained = u32::from(most - least) * u32::from(stage.depth - first)
            / u32::from(band.to - first).max(1);
        let danger = least + gained as u8;
        if stage.heading == Heading::Up { danger.max(self.pursuit) } else { danger }
    }
}

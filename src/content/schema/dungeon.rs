//! Dungeons: which floors lie at which depth, and what is on them.

use ron::value::RawValue;
use serde::{Deserialize, Deserializer, de};

use crate::content::{Class, Content, Id, ItemId, LivingKind, LootTable, MonsterId, PaletteId};
use crate::floor::{Heading, Plan, Recipe, Stage};
use crate::support::notation;

/// The id of a dungeon, such as `"deep"`.
pub type DungeonId = Id<Dungeon>;

/// A dungeon as `dungeons.ron` defines it: its floors from top to bottom, and the prize on the
/// last.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Dungeon {
    pub title: String,
    pub about: String,
    /// The name of the treasure that the hero has to fetch from the last floor.
    pub prize: String,
    /// How many floors each staircase climbs on the way back with the prize. With 0, taking the
    /// prize wins at once.
    #[serde(default)]
    pub climb: u16,
    /// The lowest danger level of any floor on the way back up.
    #[serde(default)]
    pub pursuit: u8,
    /// Whether beginners' hints are shown.
    #[serde(default)]
    pub hints: bool,
    /// The kinds of item that are identified from the start.
    #[serde(default)]
    pub known: Vec<ItemId>,
    /// The starting pack: kinds and how many of each.
    #[serde(default)]
    pub kit: Vec<(ItemId, u16)>,
    /// Classes of item that are never found in this dungeon, nor brought into it.
    #[serde(default)]
    pub without: Vec<Class>,
    /// Items that are sure to be found, each with the depth of its floor.
    #[serde(default)]
    pub gifts: Vec<(u16, ItemId)>,
    /// Drawn floors, such as a boss's, that replace the usual floor at a depth on the way down.
    /// They hold only what is drawn on them.
    #[serde(default)]
    pub lairs: Vec<(u16, Id<Plan>)>,
    /// How every floor changes during play once the prize has been taken.
    #[serde(default)]
    pub escape: LivingKind,
    pub bands: Vec<Band>,
}

/// A range of depths in a dungeon that share their plans, colours and population. Each band begins
/// where the one before it ends.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Band {
    /// The depth of the band's last floor.
    pub to: u16,
    /// The recipes or layouts of its floors, which are used in turn and then repeated.
    pub plans: Vec<PlanSource>,
    /// How its floors change during play on the way down. The entries are used in turn and then
    /// repeated.
    #[serde(default)]
    pub lives: Vec<LivingKind>,
    pub palette: PaletteId,
    /// The danger level of its first floor and of its last. Danger decides which monsters, items
    /// and traps appear.
    pub danger: (u8, u8),
    /// The rank that its monsters start with.
    #[serde(default)]
    pub rank: u8,
    pub monsters: (u16, u16),
    pub items: (u16, u16),
    pub traps: (u16, u16),
    /// The percentage of its floors that have a monster house: a room that is packed with monsters
    /// and items.
    #[serde(default)]
    pub houses: u8,
    /// The name of this part of the dungeon, which is shown on arriving.
    #[serde(default)]
    pub name: String,
    /// The percentage of its floors that are given a vault, which is a hand-drawn room.
    #[serde(default)]
    pub vaults: u8,
    /// The percentage of its floors that are given a shop.
    #[serde(default)]
    pub shops: u8,
    /// Monsters with their spawn weights, which appear in place of the usual ones for the danger
    /// level.
    #[serde(default)]
    pub residents: Vec<(MonsterId, u16)>,
    /// The percentage of monsters that are the usual ones for the danger level, even though there
    /// are `residents`.
    #[serde(default)]
    pub strangers: u8,
}

/// How a band gives one of its plans: by the name of a file, or as a recipe written in place.
#[derive(Debug)]
pub enum PlanSource {
    /// The plan in the file of this name, in `recipes/` or `layouts/`.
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
        let first = if index == 0 { 1 } else { self.bands[index - 1].to + 1 };
        (&self.bands[index], first)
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

    /// The drawn floor that replaces the usual one at a stage, if any. On the way back up, only the
    /// last floor keeps its lair.
    pub fn lair(&self, stage: Stage) -> Option<Id<Plan>> {
        let is_met = stage.heading == Heading::Down || stage.depth == self.depth();
        self.lairs.iter().find(|&&(depth, _)| depth == stage.depth && is_met).map(|it| it.1)
    }

    /// How the floor at a stage changes during play.
    pub fn living_kind(&self, stage: Stage) -> LivingKind {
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

    /// The items that can be found on the floor at a stage.
    pub fn finds<'a>(&'a self, stage: Stage, content: &'a Content) -> LootTable<'a> {
        LootTable { content, danger: self.danger(stage), without: &self.without }
    }

    /// The danger level of the floor at a stage, which rises evenly through its band.
    pub fn danger(&self, stage: Stage) -> u8 {
        let (band, first) = self.band(stage.depth);
        let (least, most) = band.danger;
        let gained = u32::from(most - least) * u32::from(stage.depth - first)
            / u32::from(band.to - first).max(1);
        let danger = least + gained as u8;
        if stage.heading == Heading::Up { danger.max(self.pursuit) } else { danger }
    }
}

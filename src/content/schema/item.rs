//! Kinds of item.

use serde::{Deserialize, Serialize};

use super::{defaults, weight_at};
use crate::content::{Area, Clause, Content, Effect, Id, Trait};

pub type ItemId = Id<ItemKind>;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ItemKind {
    pub name: String,
    pub class: Class,
    pub worth: u16,
    #[serde(default = "defaults::weight")]
    pub weight: u16,
    #[serde(default = "defaults::any_danger")]
    pub danger: (u8, u8),
    /// The attack of a weapon or missile, or the defence of a shield.
    #[serde(default)]
    pub power: u8,
    /// How many missiles, or how much gold, is found together.
    #[serde(default = "defaults::one")]
    pub stack: (u16, u16),
    #[serde(default)]
    pub charges: Option<(u16, u16)>,
    /// Thrown over walls and monsters at a tile, instead of along a line.
    #[serde(default)]
    pub lobbed: bool,
    #[serde(default)]
    pub toasts_into: Option<ItemId>,
    #[serde(default)]
    pub traits: Vec<Trait>,
    #[serde(default)]
    pub on_use: Vec<Clause>,
    /// Left out, a thrown item does what using it does.
    #[serde(default)]
    on_throw: Option<Vec<Clause>>,
    #[serde(default)]
    pub on_hit: Vec<Clause>,
    #[serde(default)]
    pub each_turn: Vec<Clause>,
    #[serde(default)]
    pub tip: String,
    /// How many runes a weapon or shield has room for.
    #[serde(default = "defaults::runes")]
    pub runes: u8,
    /// For a herb or ring: the gear to which melding gives its `traits` and `on_hit`.
    #[serde(default)]
    pub melds_into: Option<Class>,
    /// For a pot: it gives back what it holds without being smashed.
    #[serde(default)]
    pub opens: bool,
}

/// In the order of the pack.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(test, derive(Default))]
pub enum Class {
    #[cfg_attr(test, default)]
    Weapon,
    Shield,
    Ring,
    Missile,
    Wand,
    Tool,
    /// Its `charges` are how much it holds, and its `on_use` works on what is put in.
    Pot,
    Scroll,
    Herb,
    Food,
    /// Opens one locked door.
    Key,
    Gold,
}

impl Class {
    /// The classes whose kinds look different each run.
    pub const DISGUISED: [Self; 5] = [Self::Herb, Self::Scroll, Self::Wand, Self::Ring, Self::Pot];

    pub fn is_worn(self) -> bool {
        matches!(self, Self::Weapon | Self::Shield | Self::Ring)
    }

    pub fn is_enchantable(self) -> bool {
        matches!(self, Self::Weapon | Self::Shield)
    }

    /// Found, sold and stolen by the heap, and good only for throwing.
    pub fn is_heaped(self) -> bool {
        matches!(self, Self::Missile | Self::Gold)
    }

    /// Like ones share a slot.
    pub fn stacks(self) -> bool {
        self.is_heaped() || matches!(self, Self::Herb | Self::Scroll | Self::Food)
    }
}

impl ItemKind {
    /// A blank kind for each class that can be unidentified. A blank wand's bolt flies `range` tiles.
    pub(in crate::content) fn blanks(range: u8) -> Vec<(ItemId, Self)> {
        let blank = |class| {
            let nothing = |area| vec![Clause { area, effects: Vec::new(), chance: 100 }];
            let kind = Self {
                name: String::new(),
                class,
                worth: 0,
                weight: 0,
                danger: (0, 0),
                power: 0,
                stack: (1, 1),
                charges: matches!(class, Class::Wand | Class::Pot).then_some((1, 1)),
                lobbed: false,
                toasts_into: None,
                traits: Vec::new(),
                on_use: match class {
                    Class::Wand => nothing(Area::First(range)),
                    Class::Ring => Vec::new(),
                    _ => nothing(Area::Target),
                },
                on_throw: None,
                on_hit: Vec::new(),
                each_turn: Vec::new(),
                tip: String::new(),
                runes: 0,
                melds_into: None,
                opens: false,
            };
            (Id::named(&format!("unknown {class:?}")), kind)
        };
        Class::DISGUISED.map(blank).into()
    }

    pub fn on_throw(&self) -> &[Clause] {
        match &self.on_throw {
            Some(clauses) => clauses,
            None if matches!(self.class, Class::Tool | Class::Pot) => &[],
            None => &self.on_use,
        }
    }

    /// Its worth with so many charges left, if they are known. A wand or tool with fewer than it is
    /// ever found with is worth less in proportion, counting one use for throwing it.
    pub fn worth_with(&self, charges: Option<u8>) -> u16 {
        let (Class::Wand | Class::Tool, Some(left), Some((fewest, _))) =
            (self.class, charges, self.charges)
        else {
            return self.worth;
        };
        let left = u32::from(fewest.min(left.into()));
        (u32::from(self.worth) * (left + 1) / (u32::from(fewest) + 1)) as u16
    }

    pub fn needs_direction(&self) -> bool {
        self.class == Class::Wand || self.on_use.iter().any(|clause| clause.area.needs_direction())
    }

    pub fn needs_item(&self) -> bool {
        self.class == Class::Pot
            || Clause::flatten(&self.on_use).any(|(_, effect)| effect.needs_item())
    }

    pub fn does(&self, wanted: Effect) -> bool {
        Clause::flatten(&self.on_use).any(|(_, effect)| effect == wanted)
    }

    /// Whether it has anything to give as a rune.
    pub fn has_rune(&self) -> bool {
        !self.traits.is_empty() || !self.on_hit.is_empty()
    }

    /// A ring that shows what it is as soon as it is worn, since the screen would.
    pub fn is_evident(&self) -> bool {
        self.class != Class::Ring || !self.traits.iter().all(|each| each.is_subtle())
    }
}

/// What is found on a floor.
#[derive(Clone, Copy)]
pub struct Finds<'a> {
    pub content: &'a Content,
    pub danger: u8,
    /// The classes that its dungeon goes without.
    pub without: &'a [Class],
}

impl<'a> Finds<'a> {
    pub fn allows(self, id: ItemId) -> bool {
        !self.without.contains(&self.content.items[id].class)
    }

    /// The kinds, with their weights.
    pub fn table(self) -> impl Iterator<Item = (ItemId, u16)> + Clone + use<'a> {
        let kinds = self.content.items.iter().filter(move |&(id, _)| self.allows(id));
        kinds.map(move |(id, kind)| (id, weight_at(self.danger, kind.danger, kind.weight)))
    }

    /// The same without gold, for what is put down on purpose.
    pub fn goods(self) -> impl Iterator<Item = (ItemId, u16)> + Clone + use<'a> {
        self.table().filter(move |&(id, _)| self.content.items[id].class != Class::Gold)
    }
}

impl Content {
    /// The kind that stands in for an unidentified item of a class in a forecast. It does nothing.
    pub fn blank_item(&self, class: Class) -> ItemId {
        let blank = self.items.unlisted().iter().find(|(_, kind)| kind.class == class);
        blank.expect("every class that can be unidentified has a blank").0
    }
}

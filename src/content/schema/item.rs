//! Kinds of item as `items.ron` defines them, and which of them can be found on a floor.

use serde::{Deserialize, Serialize};

use super::{defaults, weight_at};
use crate::content::{Area, Clause, Content, Effect, Id, Trait};

/// The id of a kind of item, such as `"loaf"`.
pub type ItemId = Id<ItemKind>;

/// A kind of item as `items.ron` defines it: what every item of that kind has in common.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ItemKind {
    pub name: String,
    pub class: Class,
    /// The gold that a shopkeeper pays for it.
    pub worth: u16,
    /// How often it is found, relative to other kinds.
    #[serde(default = "defaults::weight")]
    pub weight: u16,
    /// The lowest and highest danger levels of the floors on which it is found.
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
    /// Whether it is thrown over walls and monsters at a chosen tile, instead of along a line.
    #[serde(default)]
    pub lobbed: bool,
    /// The kind that fire turns it into.
    #[serde(default)]
    pub toasts_into: Option<ItemId>,
    #[serde(default)]
    pub traits: Vec<Trait>,
    #[serde(default)]
    pub on_use: Vec<Clause>,
    /// What it does when thrown. If this is left out, it does what using it does.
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
    /// For a herb or ring, the class of gear that gains its `traits` and `on_hit` when the two are
    /// melded in a pot.
    #[serde(default)]
    pub melds_into: Option<Class>,
    /// For a pot, whether its contents can be taken out without smashing it.
    #[serde(default)]
    pub opens: bool,
}

/// The broad category of an item, which decides how it is used. The pack is sorted in this order.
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
    /// A container. Its `charges` are how many items it holds, and its `on_use` works on each that
    /// is put in.
    Pot,
    Scroll,
    Herb,
    Food,
    /// A key, which opens one locked door.
    Key,
    Gold,
}

impl Class {
    /// The classes whose items are unidentified when first found, with appearances that are
    /// shuffled for each run.
    pub const DISGUISED: [Self; 5] = [Self::Herb, Self::Scroll, Self::Wand, Self::Ring, Self::Pot];

    pub fn is_worn(self) -> bool {
        matches!(self, Self::Weapon | Self::Shield | Self::Ring)
    }

    pub fn is_enchantable(self) -> bool {
        matches!(self, Self::Weapon | Self::Shield)
    }

    /// Whether items of this class, which are missiles and gold, are found, sold and stolen as a
    /// whole heap.
    pub fn is_heaped(self) -> bool {
        matches!(self, Self::Missile | Self::Gold)
    }

    /// Whether identical items of this class share one slot of the pack.
    pub fn stacks(self) -> bool {
        self.is_heaped() || matches!(self, Self::Herb | Self::Scroll | Self::Food)
    }
}

impl ItemKind {
    /// A placeholder kind that does nothing, for each class that can be unidentified. The wand's
    /// bolt flies `range` tiles.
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

    /// The item's effects on being used, on being thrown, on a hit, and each turn.
    pub(in crate::content) fn clause_lists(&self) -> [&[Clause]; 4] {
        [&self.on_use, self.on_throw(), &self.on_hit, &self.each_turn]
    }

    pub fn on_throw(&self) -> &[Clause] {
        match &self.on_throw {
            Some(clauses) => clauses,
            None if matches!(self.class, Class::Tool | Class::Pot) => &[],
            None => &self.on_use,
        }
    }

    /// The item's worth with so many charges left, if that is known. A wand or tool with fewer than
    /// it is ever found with is worth less in proportion, counting one use for throwing it.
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

    /// Whether this kind has any trait or on-hit effect that melding could pass to a weapon or
    /// shield.
    pub fn has_rune(&self) -> bool {
        !self.traits.is_empty() || !self.on_hit.is_empty()
    }

    /// Whether wearing this kind gives away what it is. Only a ring whose traits are all subtle
    /// stays unidentified.
    pub fn is_evident(&self) -> bool {
        self.class != Class::Ring || !self.traits.iter().all(|each| each.is_subtle())
    }
}

/// The items that can be found on one floor, given its danger level and its dungeon.
#[derive(Clone, Copy)]
pub struct LootTable<'a> {
    pub content: &'a Content,
    pub danger: u8,
    /// The classes of item that never appear in the floor's dungeon.
    pub without: &'a [Class],
}

impl<'a> LootTable<'a> {
    pub fn allows(self, id: ItemId) -> bool {
        !self.without.contains(&self.content.items[id].class)
    }

    /// Every allowed kind of item, with its spawn weight on this floor.
    pub fn table(self) -> impl Iterator<Item = (ItemId, u16)> + Clone + use<'a> {
        let kinds = self.content.items.iter().filter(move |&(id, _)| self.allows(id));
        kinds.map(move |(id, kind)| (id, weight_at(self.danger, kind.danger, kind.weight)))
    }

    /// Every allowed kind of item but gold, with its spawn weight on this floor.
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

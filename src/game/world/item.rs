//! Items as they really are, including what the hero does not yet know of them.

use serde::{Deserialize, Serialize};

use crate::content::{Class, Content, ItemId, ItemKind, LootTable, Trait};
use crate::protocol::{ActorId, Letter};
use crate::support::rng::{Dice, Rng, Seed, hash};

/// A number that identifies one item wherever it goes and whatever it is turned into. The player
/// never sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Serial(u32);

/// Hashes nothing, so that puzzle positions that differ only in which of two identical items is
/// which count as one.
impl std::hash::Hash for Serial {
    fn hash<H: std::hash::Hasher>(&self, _: &mut H) {}
}

/// The counter from which a run's item serial numbers and creature ids are issued.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Serials(u32);

impl Serials {
    fn next(&mut self) -> u32 {
        self.0 = self.0.wrapping_add(1);
        self.0
    }

    pub fn item(&mut self) -> Serial {
        Serial(self.next())
    }

    /// A new creature id. It is scrambled, so that it does not hint at how many unseen things the
    /// floor has.
    pub fn actor(&mut self, seed: Seed) -> ActorId {
        let key = hash([seed.0]) as u32;
        // Each step can be undone, so no two counts give one id.
        let scramble = |bits: u32| {
            let spread = (bits ^ key).wrapping_mul(0x9e37_79b1);
            spread ^ spread >> 15
        };
        let id = ActorId(scramble(scramble(self.next())));
        if id == ActorId::HERO { self.actor(seed) } else { id }
    }

    pub fn has_issued(&self, serial: Serial) -> bool {
        serial.0 <= self.0
    }
}

/// One item, or one stack of identical items.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Item {
    pub serial: Serial,
    /// Its letter in the hero's pack, or the last that it had there.
    pub letter: Option<Letter>,
    pub kind: ItemId,
    pub count: u16,
    pub plus: i8,
    pub charges: u8,
    pub cursed: bool,
    pub rustproof: bool,
    /// Whether the hero knows its enchantment and curse.
    pub appraised: bool,
    pub worn: bool,
    /// The kinds whose traits have been melded into it.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub runes: Vec<ItemId>,
    /// What a pot holds.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub contents: Vec<Item>,
    /// Its price, while it belongs to a shop. Until it is paid for it can be carried but not used.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub unpaid: Option<u32>,
}

impl Item {
    /// An item that is unenchanted, uncursed and fully charged.
    pub fn plain(serial: Serial, kind: ItemId, count: u16, content: &Content) -> Self {
        let charges = content.items[kind].charges.map_or(0, |(_, most)| most as u8);
        Self {
            serial,
            letter: None,
            kind,
            count,
            plus: 0,
            charges,
            cursed: false,
            rustproof: false,
            appraised: true,
            worn: false,
            runes: Vec::new(),
            contents: Vec::new(),
            unpaid: None,
        }
    }

    /// A plain item in the largest stack that its kind is ever found in.
    pub fn full_stack(serial: Serial, kind: ItemId, content: &Content) -> Self {
        Self::plain(serial, kind, content.items[kind].stack.1, content)
    }

    /// An item as it is generated on a floor, with a random count, charges, enchantment and curse.
    pub fn found(serial: Serial, id: ItemId, danger: u8, content: &Content, rng: &mut Rng) -> Self {
        let (kind, tuning) = (&content.items[id], &content.tuning);
        let mut item = Self::plain(serial, id, rng.between(kind.stack), content);
        item.charges = kind.charges.map_or(0, |charges| rng.between(charges) as u8);
        if kind.class == Class::Gold {
            item.count = item.count.saturating_mul(1 + u16::from(danger) / 3);
        }
        if kind.class.is_worn() {
            item.appraised = false;
            item.cursed = rng.percent(tuning.cursed);
        }
        if kind.class.is_enchantable() && (item.cursed || rng.percent(tuning.enchanted)) {
            item.plus = if item.cursed { -1 } else { rng.between((1, 3)) as i8 };
        }
        item
    }

    /// A random item from a floor's table of finds, unless the table is empty.
    pub fn random(serial: Serial, finds: LootTable, rng: &mut Rng) -> Option<Self> {
        let kind = rng.weighted(finds.table())?;
        Some(Self::found(serial, kind, finds.danger, finds.content, rng))
    }

    /// The kinds whose traits the item has: its own, and each that has been melded into it as a
    /// rune.
    pub fn kinds_with_runes<'a>(
        &'a self,
        content: &'a Content,
    ) -> impl Iterator<Item = &'a ItemKind> {
        [&self.kind].into_iter().chain(&self.runes).map(|&id| &content.items[id])
    }

    pub fn has(&self, wanted: Trait, content: &Content) -> bool {
        self.kinds_with_runes(content).any(|kind| kind.traits.contains(&wanted))
    }

    /// The item followed by its contents, if it is a pot.
    pub fn with_contents(&self) -> impl Iterator<Item = &Self> {
        [self].into_iter().chain(&self.contents)
    }

    /// Takes up to `most` off a stack. The caller must remove the stack if that leaves it empty.
    pub fn split(&mut self, most: u16, serials: &mut Serials) -> Self {
        let mut taken = Self { count: self.count.min(most), worn: false, ..self.clone() };
        self.count -= taken.count;
        if self.count > 0 {
            taken.serial = serials.item();
        }
        taken
    }

    /// A plain item of another kind that keeps this one's serial number and pack letter.
    pub fn turned_into(&self, kind: ItemId, content: &Content) -> Self {
        Self { letter: self.letter, ..Self::plain(self.serial, kind, 1, content) }
    }

    pub fn class(&self, content: &Content) -> Class {
        content.items[self.kind].class
    }

    pub fn power(&self, content: &Content) -> i16 {
        i16::from(content.items[self.kind].power) + i16::from(self.plus)
    }

    pub fn stacks_with(&self, other: &Self, content: &Content) -> bool {
        self.kind == other.kind
            && self.class(content).stacks()
            && self.unpaid.or(other.unpaid).is_none()
    }
}

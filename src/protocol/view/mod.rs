//! What the player knows of a game. Hidden facts are left out altogether, so that nothing built on
//! a view can reveal them.

mod living;
mod shop;

pub use living::{Entombed, LivingState, LivingView};
pub use shop::{ShopView, bill, lot};

use serde::{Deserialize, Serialize};

use super::{Clue, Ending, Hunger, ItemRef, Letter, Ruleset, Subject};
use crate::content::{
    Class, Content, DungeonId, ItemId, ItemKind, MOST_RUNES, MonsterId, PaletteId, Side, Speed,
    Status, Trait, TrapId,
};
use crate::floor::{Stage, Style, Terrain, Tiles};
use crate::grid::{Dir, Pos, Rect, Shared, Sight};
use crate::mechanics::{Body, Fighter, Gait, has_room};

/// Everything that the player knows at one moment. The screen, the bots and the forecast see a game
/// only through this.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct View<'a> {
    pub rules: Ruleset,
    /// The dungeon that is being played, or `None` in practice on a recipe or layout.
    pub dungeon: Option<DungeonId>,
    pub turn: u32,
    /// Half of the turn has gone, as it can for a hasted hero.
    pub is_mid_turn: bool,
    pub turns_on_floor: u32,
    pub stage: Stage,
    pub style: Style,
    pub palette: PaletteId,
    pub goal: Goal,
    /// Where the goal is, once it has been seen.
    pub goal_at: Option<Pos>,
    /// The terrain as the hero remembers it; void is unknown.
    pub chart: &'a Shared<Tiles>,
    /// The rooms that the hero has stood in and found lit.
    pub lit_rooms: &'a [Rect],
    pub sight: &'a Sight,
    pub hero: HeroView<'a>,
    /// The monsters that are seen or heard, with the nearest threat first.
    pub monsters: Vec<MonsterView<'a>>,
    /// The items on the floor that are seen or remembered, in reading order.
    pub loot: Vec<LootView>,
    /// The known traps, in reading order.
    pub traps: &'a [(Pos, TrapId)],
    /// Bones in sight that will rise again.
    pub remains: Vec<RemainsView>,
    /// Walls that the hero has seen raised, with the turns until each crumbles.
    pub crumbling: Vec<(Pos, u8)>,
    /// The tiles where an announced attack will land, or where fire is or is about to be.
    pub marked: Vec<Pos>,
    pub fires: Vec<Pos>,
    pub living: LivingView<'a>,
    /// If the hero is cut off from the exit, the turns until they are moved back across.
    pub stranded: Option<u8>,
    /// The tile that the hero has marked to return to.
    pub chalk: Option<Pos>,
    /// The first step towards the goal, for a hero whose gear senses it.
    pub draught: Option<Dir>,
    pub pack: Vec<ItemView>,
    pub unidentified: &'a [ItemId],
    pub nicknames: &'a [(Look, String)],
    pub clues: &'a [(Look, Clue)],
    /// The contents of each pot in the pack or underfoot, with the pot that holds them.
    pub potted: Vec<(ItemRef, ItemView)>,
    pub shop: Option<ShopView>,
    /// The kind of missile that was thrown last.
    pub quiver: Option<ItemId>,
    pub ending: Option<Ending>,
}

/// What the hero is looking for on this floor.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Goal {
    StairsDown,
    Prize,
    StairsUp,
}

/// The hero's position and figures.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HeroView<'a> {
    pub pos: Pos,
    pub facing: Dir,
    pub hp: u16,
    pub max_hp: u16,
    pub level: u8,
    pub exp: u32,
    pub max_strength: u8,
    pub belly: u16,
    pub hunger: Hunger,
    pub gold: u32,
    pub gait: Gait,
    pub fighter: Fighter,
    /// Each status that the hero has, with the turns that are left of it.
    pub statuses: &'a [(Status, u8)],
}

/// Identifies one creature for as long as it lives. The number itself means nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct ActorId(pub u32);

impl ActorId {
    pub const HERO: Self = Self(0);
}

/// A monster that the hero sees or hears.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MonsterView<'a> {
    pub id: ActorId,
    pub side: Side,
    /// The index of the ability that it has announced, if any.
    pub winding_up: Option<u8>,
    /// The tile and direction at which its announced ability is aimed.
    pub aims_at: Option<(Pos, Dir)>,
    /// The fewest moves that the hero has before its announced ability lands.
    pub lands_in: u8,
    pub pos: Pos,
    /// The way that it last moved or struck.
    pub facing: Dir,
    pub kind: MonsterId,
    pub rank: u8,
    pub hp: u16,
    pub max_hp: u16,
    pub speed: Speed,
    pub demeanour: Demeanour,
    /// It is asleep or in disguise of its own accord, as opposed to being under a status.
    pub is_dozing: bool,
    pub fighter: Fighter,
    pub statuses: &'a [(Status, u8)],
    /// It is a guard: the floor's exit is sealed while it lives, and the hero always senses where
    /// it is.
    pub guards: bool,
    /// The hero sees it. If this is false, it is only heard or sensed.
    pub in_sight: bool,
}

/// What a monster appears to be doing, from the most threatening to the least.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Demeanour {
    WindingUp,
    Hunting,
    Fleeing,
    Wandering,
    /// Under a status that stops it acting.
    Disabled,
    Asleep,
}

/// An item on the floor that the hero sees or remembers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LootView {
    pub pos: Pos,
    pub item: ItemView,
    /// The hero put it down, so exploring leaves it.
    pub discarded: bool,
    pub terms: Terms,
}

/// The bones of a slain monster, which will rise again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RemainsView {
    pub pos: Pos,
    pub kind: MonsterId,
    pub rank: u8,
}

/// What the hero must give to take an item from the floor.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Terms {
    Free,
    /// This much gold is paid on picking it up.
    Price(u32),
    /// It is one of a choice: taking it removes the other items with this group number.
    OneOf(u8),
    /// It is a shop's: it can be picked up, and this much gold is then owed.
    Ware(u32),
}

impl Terms {
    pub fn are_met_by(self, gold: u32) -> bool {
        !matches!(self, Self::Price(price) if price > gold)
    }
}

/// An item as the hero knows it. A field that is `None` is unknown or does not apply.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ItemView {
    pub class: Class,
    pub identity: Identity,
    pub count: u16,
    pub plus: Option<i8>,
    pub charges: Option<u8>,
    /// Whether it is cursed. That is unknown until it has been worn or identified.
    pub cursed: Option<bool>,
    pub rustproof: bool,
    pub worn: bool,
    /// Its letter, while it is in the pack.
    pub letter: Option<Letter>,
    /// The trap that a trap kit holds.
    pub holds: Option<TrapId>,
    pub runes: [Option<ItemId>; MOST_RUNES],
    /// How many things a pot holds, and can hold.
    pub fill: Option<(u8, u8)>,
    /// Its price, while it belongs to a shop.
    pub unpaid: Option<u32>,
}

/// What an item is known as: its true kind once identified, and until then only its appearance.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Identity {
    Known(ItemId),
    Unknown(Look),
}

/// How an unidentified kind looks this run: its class, and a place in that class's list of looks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Look(pub Class, pub u16);

impl ItemView {
    pub fn kind<'a>(&self, content: &'a Content) -> Option<&'a ItemKind> {
        match self.identity {
            Identity::Known(id) => Some(&content.items[id]),
            Identity::Unknown(_) => None,
        }
    }

    /// Whether it is a pot with something in it.
    pub fn is_filled(&self) -> bool {
        self.fill.is_some_and(|(held, _)| held > 0)
    }

    /// The kinds whose traits the item has: its own if that is known, and each that has been melded
    /// into it as a rune.
    pub fn natures<'a>(
        &self,
        content: &'a Content,
    ) -> impl Iterator<Item = &'a ItemKind> + use<'a> {
        self.kind(content)
            .into_iter()
            .chain(self.runes.into_iter().flatten().map(|id| &content.items[id]))
    }
}

impl<'a> HeroView<'a> {
    pub fn body(&self) -> Body<'a> {
        Body { kind: None, statuses: self.statuses }
    }

    pub fn is(&self, status: Status) -> bool {
        self.body().is(status)
    }

    /// Whether the hero can walk normally, being neither confused nor rooted.
    pub fn is_steady(&self) -> bool {
        !self.is(Status::Confused) && !self.is(Status::Rooted)
    }

    /// Whether the hero has a third of their health or less, at which auto-fight refuses to act.
    pub fn is_in_peril(&self) -> bool {
        3 * u32::from(self.hp) <= u32::from(self.max_hp)
    }
}

impl<'a> MonsterView<'a> {
    pub fn body(&self, content: &'a Content) -> Body<'a> {
        Body { kind: Some(content.monsters[self.kind].at_rank(self.rank)), statuses: self.statuses }
    }

    pub fn is(&self, status: Status) -> bool {
        Body { kind: None, statuses: self.statuses }.is(status)
    }

    pub fn is_hostile(&self) -> bool {
        self.side.is_hostile_to(Side::Hero)
    }

    /// Whether the monster is in sight, hostile and able to act.
    pub fn is_threat(&self) -> bool {
        self.in_sight && self.is_hostile() && self.demeanour < Demeanour::Disabled
    }

    pub fn subject(&self) -> Subject {
        Subject::Monster { id: self.id, kind: self.kind, rank: self.rank }
    }
}

impl<'a> View<'a> {
    pub fn monster_at(&self, pos: Pos) -> Option<&MonsterView<'a>> {
        self.monsters.iter().find(|monster| monster.pos == pos)
    }

    #[inline]
    pub fn can_enter(&self, pos: Pos) -> bool {
        self.hero.gait.enters(self.chart.at(pos))
    }

    pub fn loot_at(&self, pos: Pos) -> Option<&LootView> {
        self.loot.iter().find(|loot| loot.pos == pos)
    }

    pub fn trap_at(&self, pos: Pos) -> Option<TrapId> {
        self.traps.iter().find(|&&(at, _)| at == pos).map(|&(_, kind)| kind)
    }

    /// Every tile with something on it other than terrain, the hero's last.
    pub fn occupied(&self) -> impl Iterator<Item = Pos> {
        let prize = if self.goal == Goal::Prize { self.goal_at } else { None };
        let things =
            self.loot.iter().map(|loot| loot.pos).chain(self.traps.iter().map(|&(pos, _)| pos));
        let bones = self.remains.iter().map(|bones| bones.pos);
        let monsters = self.monsters.iter().map(|monster| monster.pos);
        things
            .chain(self.living.entombed.iter().map(|&(pos, _)| pos))
            .chain(bones)
            .chain(prize)
            .chain(self.chalk)
            .chain(monsters)
            .chain([self.hero.pos])
    }

    /// The nearest awake enemy in sight.
    pub fn threat(&self) -> Option<&MonsterView<'a>> {
        self.monsters.iter().find(|monster| monster.is_threat())
    }

    /// The monster that seals the floor's exit while it lives, if there is one.
    pub fn guard(&self) -> Option<&MonsterView<'a>> {
        self.monsters.iter().find(|monster| monster.guards)
    }

    pub fn has_key(&self) -> bool {
        self.pack.iter().any(|item| item.class == Class::Key)
    }

    /// The direction of a locked door next to a tile, if the hero has a key to open it.
    pub fn lock_beside(&self, pos: Pos) -> Option<Dir> {
        let side =
            Dir::SIDES.into_iter().find(|&dir| self.chart.at(pos + dir) == Terrain::LockedDoor)?;
        if self.has_key() { Some(side) } else { None }
    }

    /// The items that a command can refer to: those in the pack, and the one underfoot if the hero
    /// can afford it.
    pub fn items(&self) -> impl Iterator<Item = (ItemRef, ItemView)> + Clone {
        let carried =
            self.pack.iter().filter_map(|&item| Some((ItemRef::Pack(item.letter?), item)));
        carried.chain(
            self.loot_at(self.hero.pos)
                .filter(|loot| loot.terms.are_met_by(self.hero.gold))
                .map(|loot| (ItemRef::Underfoot, loot.item)),
        )
    }

    /// The missiles in the pack or underfoot, apart from a shop's unpaid goods.
    pub fn missiles(&self) -> impl Iterator<Item = (ItemRef, ItemView)> {
        self.items().filter(|(_, item)| item.class == Class::Missile && item.unpaid.is_none())
    }

    pub fn contents(&self, pot: ItemRef) -> impl Iterator<Item = ItemView> + Clone {
        self.potted.iter().filter(move |it| it.0 == pot).map(|it| it.1)
    }

    pub fn item(&self, wanted: ItemRef) -> Option<ItemView> {
        self.items().find(|&(place, _)| place == wanted).map(|(_, item)| item)
    }

    pub fn worn(&self, class: Class) -> Option<ItemView> {
        self.pack.iter().copied().find(|item| item.worn && item.class == class)
    }

    /// Whether the hero's gear gives this trait.
    pub fn wears(&self, wanted: Trait, content: &Content) -> bool {
        let worn = self.pack.iter().filter(|item| item.worn);
        worn.flat_map(|item| item.natures(content)).any(|kind| kind.traits.contains(&wanted))
    }

    /// Whether the pack has no free slot. It can still take gold, and items that join a stack.
    pub fn is_pack_full(&self, content: &Content) -> bool {
        !has_room(self.pack.len(), Class::Tool, || false, &content.tuning)
    }

    pub fn has_room_for(&self, item: &ItemView, content: &Content) -> bool {
        let holds_the_like = || {
            item.unpaid.is_none()
                && self
                    .pack
                    .iter()
                    .any(|held| held.identity == item.identity && held.unpaid.is_none())
        };
        has_room(self.pack.len(), item.class, holds_the_like, &content.tuning)
    }

    /// The tiles that a throw or bolt would cross, as far as the hero can tell.
    pub fn line_of_fire(&self, dir: Dir, range: u8) -> Vec<Pos> {
        let mut line: Vec<Pos> = self.chart.flight(self.hero.pos, dir, range).collect();
        if let Some(hit) = line.iter().position(|&pos| self.monster_at(pos).is_some()) {
            line.truncate(hit + 1);
        }
        line
    }
}

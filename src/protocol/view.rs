//! All that the player knows. Hidden facts are absent, not flagged.

use serde::{Deserialize, Serialize};

use super::{Clue, Ending, Hunger, ItemRef, Letter, LivingView, Ruleset, ShopView, Subject};
use crate::content::{
    Class, Content, DungeonId, ItemId, ItemKind, MOST_RUNES, MonsterId, PaletteId, Side, Speed,
    Status, Trait, TrapId,
};
use crate::floor::{Stage, Style, Terrain, Tiles};
use crate::grid::{Dir, Pos, Rect, Shared, Sight};
use crate::mechanics::{Body, Fighter, Gait, has_room};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct View<'a> {
    pub rules: Ruleset,
    /// There is none in practice on a recipe or a layout.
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
    /// Nearest threat first.
    pub monsters: Vec<MonsterView<'a>>,
    /// Seen or remembered, in reading order, as are the traps.
    pub loot: Vec<LootView>,
    pub traps: &'a [(Pos, TrapId)],
    /// Bones in sight that will rise again.
    pub remains: Vec<RemainsView>,
    /// Walls that the hero has seen raised, with the turns until each crumbles.
    pub crumbling: Vec<(Pos, u8)>,
    /// Where announced attacks will land, and fire is or is about to be.
    pub marked: Vec<Pos>,
    pub fires: Vec<Pos>,
    pub living: LivingView<'a>,
    /// The turns until a hero who is cut off from the way on gets back to it.
    pub stranded: Option<u8>,
    pub chalk: Option<Pos>,
    /// The way to the goal, for a hero who can feel it.
    pub draught: Option<Dir>,
    pub pack: Vec<ItemView>,
    pub unidentified: &'a [ItemId],
    pub nicknames: &'a [(Look, String)],
    pub clues: &'a [(Look, Clue)],
    /// What the pots to hand hold, in order.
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
    /// With the turns left of each.
    pub statuses: &'a [(Status, u8)],
}

/// Names one creature for as long as it lives. The number itself means nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct ActorId(pub u32);

impl ActorId {
    pub const HERO: Self = Self(0);
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MonsterView<'a> {
    pub id: ActorId,
    pub side: Side,
    /// Which of its abilities it has announced.
    pub winding_up: Option<u8>,
    /// The tile and the direction at which it has aimed that.
    pub aims_at: Option<(Pos, Dir)>,
    /// The fewest moves that the hero has before that lands.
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
    /// It has not woken since the floor began, whatever has been done to it meanwhile.
    pub is_dozing: bool,
    pub fighter: Fighter,
    pub statuses: &'a [(Status, u8)],
    /// The way on is sealed while it lives, and the hero always senses where it is.
    pub guards: bool,
    /// Otherwise it is only heard.
    pub in_sight: bool,
}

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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LootView {
    pub pos: Pos,
    pub item: ItemView,
    /// The hero put it down, so exploring leaves it.
    pub discarded: bool,
    pub terms: Terms,
}

/// A slain monster that will rise again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RemainsView {
    pub pos: Pos,
    pub kind: MonsterId,
    pub rank: u8,
}

/// What it takes to have something that lies on the floor.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Terms {
    Free,
    /// So much gold.
    Price(u32),
    /// Giving up the others of a group.
    OneOf(u8),
    /// Owing a shop so much.
    Ware(u32),
}

impl Terms {
    pub fn are_met_by(self, gold: u32) -> bool {
        !matches!(self, Self::Price(price) if price > gold)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ItemView {
    pub class: Class,
    pub identity: Identity,
    pub count: u16,
    pub plus: Option<i8>,
    pub charges: Option<u8>,
    /// Nothing until the item has been worn or appraised.
    pub cursed: Option<bool>,
    pub rustproof: bool,
    pub worn: bool,
    /// Only while it is in the pack.
    pub letter: Option<Letter>,
    /// The trap that a trap kit holds.
    pub holds: Option<TrapId>,
    pub runes: [Option<ItemId>; MOST_RUNES],
    /// How many things a pot holds, and can hold.
    pub fill: Option<(u8, u8)>,
    /// Its price, while it is a shop's.
    pub unpaid: Option<u32>,
}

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

    /// Its kind, if that is known, and those of its runes.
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

    /// Whether steps will go where they are meant to.
    pub fn is_steady(&self) -> bool {
        !self.is(Status::Confused) && !self.is(Status::Rooted)
    }

    /// So low that the interface stops acting on the player's behalf.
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

    pub fn guard(&self) -> Option<&MonsterView<'a>> {
        self.monsters.iter().find(|monster| monster.guards)
    }

    pub fn has_key(&self) -> bool {
        self.pack.iter().any(|item| item.class == Class::Key)
    }

    /// The side of a tile on which there is a locked door, if the hero has a key.
    pub fn lock_beside(&self, pos: Pos) -> Option<Dir> {
        let side =
            Dir::SIDES.into_iter().find(|&dir| self.chart.at(pos + dir) == Terrain::LockedDoor)?;
        if self.has_key() { Some(side) } else { None }
    }

    /// The pack, and then what lies underfoot if it can be had.
    pub fn items(&self) -> impl Iterator<Item = (ItemRef, ItemView)> + Clone {
        let carried =
            self.pack.iter().filter_map(|&item| Some((ItemRef::Pack(item.letter?), item)));
        carried.chain(
            self.loot_at(self.hero.pos)
                .filter(|loot| loot.terms.are_met_by(self.hero.gold))
                .map(|loot| (ItemRef::Underfoot, loot.item)),
        )
    }

    /// The missiles to hand that are not a shop's.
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

    /// Whether there is room only for what joins a stack.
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

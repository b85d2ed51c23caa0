//! A creature, whether the hero or a monster: its health, statuses, traits and pack.

use serde::{Deserialize, Serialize};

use super::Item;
use super::mind::{Acquaintance, Mind, Mood, Windup};
use crate::content::{
    Ability, Class, Clause, Content, MonsterId, MonsterKind, Side, Speed, Status, Trait,
};
use crate::grid::{Dir, Pos};
use crate::mechanics::{Body, Mobility};
use crate::protocol::{ActorId, Cause, Subject};

/// The index of a creature in [`State::actors`](super::State::actors). It holds until the end of
/// the present command, when the dead are removed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Who(pub usize);

impl Who {
    pub const HERO: Self = Self(0);
}

/// One creature: the hero or a monster.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Actor {
    pub id: ActorId,
    pub side: Side,
    /// The kind of monster that it is, or `None` for the hero.
    pub kind: Option<MonsterId>,
    pub rank: u8,
    pub pos: Pos,
    pub facing: Dir,
    pub hp: u16,
    pub max_hp: u16,
    pub strength: u8,
    pub max_strength: u8,
    pub gold: u32,
    /// Each status that it has, with the turns that are left of it.
    pub statuses: Vec<(Status, u8)>,
    pub mind: Mind,
    pub pack: Vec<Item>,
}

impl Actor {
    pub fn new(kind: Option<MonsterId>, pos: Pos, hp: u16, content: &Content) -> Self {
        let strength = content.tuning.strength;
        Self {
            id: ActorId::default(),
            side: kind.map_or(Side::Hero, |kind| content.monsters[kind].side),
            kind,
            rank: 0,
            pos,
            facing: Dir::S,
            hp,
            max_hp: hp,
            strength,
            max_strength: strength,
            gold: 0,
            statuses: Vec::new(),
            mind: Mind { wait: Speed::Normal.ticks(), ..Mind::default() },
            pack: Vec::new(),
        }
    }

    pub fn monster(kind: MonsterId, rank: u8, pos: Pos, content: &Content) -> Self {
        // A boss never has a rank, however deep it is met.
        let rank = if content.monsters[kind].is_boss() { 0 } else { rank };
        let hp = content.tuning.ranked(content.monsters[kind].hp, rank);
        Self { rank, ..Self::new(Some(kind), pos, hp, content) }
    }

    #[inline]
    pub fn species<'a>(&self, content: &'a Content) -> Option<&'a MonsterKind> {
        self.kind.map(|kind| content.monsters[kind].at_rank(self.rank))
    }

    #[inline]
    pub fn body<'a>(&'a self, content: &'a Content) -> Body<'a> {
        Body { kind: self.species(content), statuses: &self.statuses }
    }

    /// The monster's kind, or `None` while the `Sealed` status suppresses its abilities and
    /// triggers.
    pub fn unsealed<'a>(&self, content: &'a Content) -> Option<&'a MonsterKind> {
        if self.is(Status::Sealed) { None } else { self.species(content) }
    }

    pub fn abilities<'a>(
        &self,
        content: &'a Content,
    ) -> impl Iterator<Item = &'a Ability> + use<'a> {
        self.unsealed(content).into_iter().flat_map(MonsterKind::abilities)
    }

    /// The ability that the monster is winding up, if any.
    pub fn pending<'a>(&self, content: &'a Content) -> Option<(Windup, &'a Ability)> {
        let windup = self.mind.windup?;
        Some((windup, self.abilities(content).nth(windup.ability.into())?))
    }

    pub fn keeps_shop(&self, content: &Content) -> bool {
        self.species(content).is_some_and(MonsterKind::keeps_shop)
    }

    pub fn is_boss(&self, content: &Content) -> bool {
        self.species(content).is_some_and(MonsterKind::is_boss)
    }

    pub fn is_hostile_to(&self, other: &Self) -> bool {
        self.side.is_hostile_to(other.side)
    }

    /// The effects that the monster sets off on some occasion, which `which` picks from its kind,
    /// such as `on_hurt`.
    pub fn trigger<'a>(
        &self,
        content: &'a Content,
        which: fn(&MonsterKind) -> &Vec<Clause>,
    ) -> &'a [Clause] {
        match self.unsealed(content) {
            Some(kind) => which(kind),
            None => &[],
        }
    }

    #[inline]
    pub fn is(&self, status: Status) -> bool {
        Body { kind: None, statuses: &self.statuses }.is(status)
    }

    pub fn is_disabled(&self) -> bool {
        self.statuses.iter().any(|(status, _)| status.disables())
    }

    pub fn disguise(&self) -> Option<&Item> {
        match &self.mind.mood {
            Mood::Lurking(item) => Some(item),
            _ => None,
        }
    }

    pub fn is_dormant(&self) -> bool {
        matches!(self.mind.mood, Mood::Dozing | Mood::Lurking(_))
    }

    /// The index in the pack of the worn item of a class.
    pub fn worn(&self, class: Class, content: &Content) -> Option<usize> {
        self.pack.iter().position(|item| item.worn && item.class(content) == class)
    }

    pub fn traits<'a>(&'a self, content: &'a Content) -> impl Iterator<Item = Trait> + 'a {
        let worn = self.pack.iter().filter(|item| item.worn);
        let lent =
            worn.flat_map(|item| item.kinds_with_runes(content)).flat_map(|kind| &kind.traits);
        self.body(content).traits().chain(lent.copied())
    }

    pub fn gait(&self, content: &Content) -> Mobility {
        // Asked for every step that a monster weighs, and few of them carry anything.
        if self.pack.is_empty() {
            return Mobility::of(self.body(content).traits());
        }
        Mobility::of(self.traits(content))
    }

    /// The index in the pack of a key, if the creature carries one.
    pub fn key(&self, content: &Content) -> Option<usize> {
        self.pack.iter().position(|item| item.class(content) == Class::Key)
    }

    pub fn has(&self, wanted: Trait, content: &Content) -> bool {
        let lends_it = |item: &Item| item.worn && item.has(wanted, content);
        self.body(content).has(wanted) || self.pack.iter().any(lends_it)
    }

    /// A rate such as hunger or healing, in percent of normal: the product of the percentages that
    /// `percent` finds in the creature's traits.
    pub fn rate(&self, content: &Content, percent: fn(Trait) -> Option<u16>) -> u32 {
        let scale = |rate: u32, percent: u16| (rate * u32::from(percent) / 100).min(10_000);
        self.traits(content).filter_map(percent).fold(100, scale)
    }

    pub fn speed(&self, content: &Content) -> Speed {
        self.body(content).speed()
    }

    pub fn toughen(&mut self, by: u16) {
        self.max_hp = self.max_hp.saturating_add(by);
        self.hp = self.hp.saturating_add(by);
    }

    /// Whether the monster may attack the hero at once. It must have been on screen when the player
    /// last chose a move.
    pub fn may_strike_unannounced(&self) -> bool {
        self.mind.acquaintance == Acquaintance::Watched
    }

    /// How an event names this creature when the hero can see it.
    pub fn subject(&self) -> Subject {
        match self.kind {
            Some(kind) => Subject::Monster { id: self.id, kind, rank: self.rank },
            None => Subject::Hero,
        }
    }

    /// The cause of death to record if this creature kills the hero.
    pub fn as_cause(&self) -> Cause {
        self.kind.map_or(Cause::Mishap, |kind| Cause::Monster(kind, self.rank))
    }
}

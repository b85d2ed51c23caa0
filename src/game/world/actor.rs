//! The one body that the hero and monsters share.

use serde::{Deserialize, Serialize};

use super::Item;
use crate::content::{
    Ability, Class, Clause, Content, Effect, MonsterId, MonsterKind, Side, Speed, Status, Trait,
};
use crate::grid::{Dir, Pos};
use crate::mechanics::{Body, Gait};
use crate::protocol::{ActorId, Cause, Subject};

/// A place in the list of actors. The dead keep theirs until the command is over.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Who(pub usize);

impl Who {
    pub const HERO: Self = Self(0);
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Actor {
    pub id: ActorId,
    pub side: Side,
    /// The hero has none.
    pub kind: Option<MonsterId>,
    pub rank: u8,
    pub pos: Pos,
    pub facing: Dir,
    pub hp: u16,
    pub max_hp: u16,
    pub strength: u8,
    pub max_strength: u8,
    pub gold: u32,
    /// With the turns left of each.
    pub statuses: Vec<(Status, u8)>,
    pub mind: Mind,
    pub pack: Vec<Item>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Mind {
    pub mood: Mood,
    /// Where it last perceived its quarry, or the door that it is wandering to.
    pub goal: Option<Pos>,
    /// Half turns until it acts.
    pub wait: u8,
    /// For each of its abilities.
    pub cooldowns: [u8; Ability::MOST],
    pub windup: Option<Windup>,
    /// Turns for which its guard is down, or it has spent its one blow.
    pub swung: u8,
    pub acquaintance: Acquaintance,
    /// It has been killed once already, and is worth nothing more.
    pub risen: bool,
    /// The way on is sealed while it lives.
    pub guards: bool,
    /// It is of a monster house, and goes round by another door if one is blocked.
    #[serde(default)]
    pub flanks: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Mood {
    Dozing,
    /// Passing for this item.
    Lurking(Item),
    #[default]
    Wandering,
    Hunting,
    /// Making for the stairs with what it stole.
    Escaping,
}

/// What the player has been shown of a monster.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Acquaintance {
    #[default]
    Stranger,
    Met,
    /// It was on screen when the player last chose. Only then may it attack without warning.
    Watched,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Windup {
    /// Which of its abilities.
    pub ability: u8,
    pub left: u8,
    pub at: Pos,
    pub dir: Dir,
    /// It counts down only once the player has had a chance to answer it.
    pub shown: bool,
}

impl Mind {
    pub fn hunt(&mut self, quarry: Pos) {
        self.mood = Mood::Hunting;
        self.goal = Some(quarry);
    }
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
        // A boss is as it was written, however deep it is met.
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

    /// Its kind, unless it has been sealed off from its abilities.
    pub fn unsealed<'a>(&self, content: &'a Content) -> Option<&'a MonsterKind> {
        if self.is(Status::Sealed) { None } else { self.species(content) }
    }

    pub fn abilities<'a>(
        &self,
        content: &'a Content,
    ) -> impl Iterator<Item = &'a Ability> + use<'a> {
        self.unsealed(content).into_iter().flat_map(MonsterKind::abilities)
    }

    /// The attack that it has announced.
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

    /// One of its kind's triggers, such as `on_hurt`.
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

    /// The slot of the worn item of a class.
    pub fn worn(&self, class: Class, content: &Content) -> Option<usize> {
        self.pack.iter().position(|item| item.worn && item.class(content) == class)
    }

    pub fn traits<'a>(&'a self, content: &'a Content) -> impl Iterator<Item = Trait> + 'a {
        let worn = self.pack.iter().filter(|item| item.worn);
        let lent = worn.flat_map(|item| item.natures(content)).flat_map(|kind| &kind.traits);
        self.body(content).traits().chain(lent.copied())
    }

    pub fn gait(&self, content: &Content) -> Gait {
        // Asked for every step that a monster weighs, and few of them carry anything.
        if self.pack.is_empty() {
            return Gait::of(self.body(content).traits());
        }
        Gait::of(self.traits(content))
    }

    /// Its first key.
    pub fn key(&self, content: &Content) -> Option<usize> {
        self.pack.iter().position(|item| item.class(content) == Class::Key)
    }

    pub fn has(&self, wanted: Trait, content: &Content) -> bool {
        let lends_it = |item: &Item| item.worn && item.has(wanted, content);
        self.body(content).has(wanted) || self.pack.iter().any(lends_it)
    }

    /// The health that an effect would take from it.
    pub fn harm_from(&self, effect: Effect, content: &Content) -> u16 {
        effect.harm((self.hp, self.max_hp), &|it| self.has(it, content))
    }

    /// The product of the percentages that its traits give for something.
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

    /// Nothing attacks the hero from out of sight without a warning a turn ahead.
    pub fn may_strike_unannounced(&self) -> bool {
        self.mind.acquaintance == Acquaintance::Watched
    }

    /// How an event names it, once it is known that the hero can tell who it is.
    pub fn subject(&self) -> Subject {
        match self.kind {
            Some(kind) => Subject::Monster { id: self.id, kind, rank: self.rank },
            None => Subject::Hero,
        }
    }

    /// What the death screen blames for this actor's deeds.
    pub fn as_cause(&self) -> Cause {
        self.kind.map_or(Cause::Mishap, |kind| Cause::Monster(kind, self.rank))
    }
}

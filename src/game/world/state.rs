//! The whole state of a run, which is what a save holds.

use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

use super::senses::Senses;
use super::{Actor, Item, ItemKnowledge, Level, Serials, Who};
use crate::content::Side;
use crate::content::{Content, Dungeon, ItemId, Trait, TrapId, Tuning};
use crate::floor::{Heading, Terrain};
use crate::grid::Pos;
use crate::protocol::{Ending, Goal, Hunger, Ruleset, Setup, bill};
use crate::support::rng::Rng;

/// The belly is stored in fractions of a point, this many to the point, so that any rate of hunger
/// drains it evenly.
pub const BELLY_POINT: u32 = 10_000;
/// Added to the score of a win. A loss is capped below it, so every win outranks every loss.
const VICTORY_BONUS: u32 = 1_000_000;

/// Everything about a run in progress, including what is hidden from the player.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct State {
    pub setup: Setup,
    /// The rules in force. They follow from the setup, so they are not saved.
    #[serde(skip)]
    pub rules: Ruleset,
    pub turn: u32,
    /// Whether half of the turn has gone, as it can for a hasted hero.
    pub mid_turn: bool,
    pub rng: Rng,
    pub ending: Option<Ending>,
    /// The final score. It is fixed as the run ends, so that no later change of content can alter
    /// it.
    pub score: Option<u32>,
    pub serials: Serials,
    pub deepest: u16,
    pub exp: u32,

    pub belly: u32,
    /// The fraction of a point of health that natural healing has built up.
    pub mending: u32,
    /// The trap that the hero has picked up with a trap kit, and can set elsewhere.
    pub lifted_trap: Option<TrapId>,
    /// The kind of missile that was thrown last.
    #[serde(default)]
    pub quiver: Option<ItemId>,
    pub lore: ItemKnowledge,
    /// Every creature on the floor, with the hero first.
    pub actors: Vec<Actor>,
    pub level: Level,
    #[serde(skip)]
    pub senses: Senses,
}

impl State {
    pub fn hero(&self) -> &Actor {
        &self.actors[0]
    }

    /// The dungeon that is being played, or `None` in practice on a recipe or layout.
    pub fn dungeon<'a>(&self, content: &'a Content) -> Option<&'a Dungeon> {
        self.setup.course.dungeon(content)
    }

    /// Every living creature, with the hero first.
    pub fn everyone(&self) -> impl Iterator<Item = (Who, &Actor)> + Clone {
        self.actors
            .iter()
            .enumerate()
            .filter(|(_, actor)| actor.hp > 0)
            .map(|(index, actor)| (Who(index), actor))
    }

    pub fn monsters(&self) -> impl Iterator<Item = (Who, &Actor)> + Clone {
        self.everyone().filter(|&(who, _)| who != Who::HERO)
    }

    /// Whether a creature is the hero or an ally of the hero.
    pub fn is_on_heros_side(&self, who: Who) -> bool {
        self[who].side == Side::Hero
    }

    pub fn occupant(&self, pos: Pos) -> Option<Who> {
        self.actors.iter().position(|actor| actor.pos == pos && actor.hp > 0).map(Who)
    }

    pub fn is_vacant(&self, pos: Pos) -> bool {
        self.level.tiles.is_walkable(pos) && self.occupant(pos).is_none()
    }

    /// Whether a tile is walkable and has no creature or trap, hidden or not.
    pub fn is_clear(&self, pos: Pos) -> bool {
        self.is_vacant(pos) && self.level.trap_at(pos).is_none()
    }

    /// Whether the hero can see a creature, and it is not in disguise.
    pub fn shows(&self, who: Who) -> bool {
        who == Who::HERO
            || self.senses.sight().sees(self[who].pos) && self[who].disguise().is_none()
    }

    pub fn is_invulnerable(&self, who: Who, content: &Content) -> bool {
        self[who].has(Trait::Invulnerable, content) || who == Who::HERO && !self.rules.harm
    }

    /// Whether the hero is in a shop that is open.
    pub fn is_shopping(&self) -> bool {
        self.level.shop.is_some_and(|shop| shop.front().serves(self.hero().pos))
    }

    pub fn owed(&self) -> u32 {
        bill(self.hero().pack.iter().map(|item| item.unpaid))
    }

    pub fn carries_unpaid(&self) -> bool {
        self.hero().pack.iter().any(|item| item.unpaid.is_some())
    }

    /// Whether a guard is alive, and so seals the floor's exit.
    pub fn is_guarded(&self) -> bool {
        self.monsters().any(|(_, actor)| actor.mind.guards)
    }

    /// Whether the hero can fall to another floor.
    pub fn has_way_down(&self) -> bool {
        self.level.goal == Goal::StairsDown && !self.is_guarded()
    }

    pub fn belly_points(&self) -> u16 {
        self.belly.div_ceil(BELLY_POINT) as u16
    }

    pub fn hunger(&self, tuning: &Tuning) -> Hunger {
        match self.belly_points() {
            // The prize sustains whoever carries it.
            _ if self.level.stage.heading == Heading::Up => Hunger::Fed,
            0 => Hunger::Starving,
            points if points <= tuning.starving_at => Hunger::Famished,
            points if points <= tuning.hungry_at => Hunger::Hungry,
            _ => Hunger::Fed,
        }
    }

    pub fn final_score(&self, content: &Content) -> u32 {
        let own = self
            .hero()
            .pack
            .iter()
            .filter(|item| item.unpaid.is_none())
            .flat_map(Item::with_contents);
        let pack: u64 = own.map(|item| u64::from(self.worth(item, content))).sum();
        let earned = u64::from(self.deepest) * u64::from(content.tuning.score_per_floor)
            + u64::from(self.hero().gold)
            + pack;
        let bonus = if self.ending == Some(Ending::Won) { VICTORY_BONUS } else { 0 };
        earned.min(u64::from(VICTORY_BONUS) - 1) as u32 + bonus
    }

    /// The kind of stairs that lead on from this floor: down on the descent, and up on the climb.
    pub fn exit(&self) -> Terrain {
        self.level.stage.heading.stairs()
    }
}

impl Index<Who> for State {
    type Output = Actor;

    fn index(&self, who: Who) -> &Actor {
        &self.actors[who.0]
    }
}

impl IndexMut<Who> for State {
    fn index_mut(&mut self, who: Who) -> &mut Actor {
        &mut self.actors[who.0]
    }
}

//! Hints for new players: one line each, shown the first time that its situation comes up.

use serde::{Deserialize, Serialize};

use crate::content::{Class, Clause, Content, Effect, ItemKind, Speed};
use crate::floor::Style;
use crate::protocol::{Demeanour, Goal, Hunger, Identity, LivingState, MonsterView, View};

/// A hint that is shown once in a run. When several apply, the one listed first is given.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::VariantArray)]
pub enum Lesson {
    Walking,
    Dodging,
    Peril,
    Waking,
    Bosses,
    Fighting,
    Outpacing,
    Doorways,
    Shooting,
    Climbing,
    Keepers,
    Shops,
    Paying,
    Sleepers,
    Eating,
    Pots,
    Gear,
    Identifying,
    Traps,
    Resting,
    Stairs,
    Mazes,
}

use Lesson::*;

impl Lesson {
    pub(super) fn applies(self, view: &View, content: &Content) -> bool {
        let threats = view.monsters.iter().filter(|monster| monster.is_threat());
        let is_calm = view.threat().is_none()
            && view.monsters.iter().all(|it| !it.in_sight || it.demeanour != Demeanour::Disabled);
        let carries = |class: Class| view.pack.iter().any(|item| item.class == class);
        match self {
            Walking => true,
            Dodging => !view.marked.is_empty(),
            Peril => view.hero.is_in_peril(),
            Fighting => !is_calm,
            Outpacing => {
                threats.into_iter().any(|it| it.speed == Speed::Slow && !it.fighter.armoured)
            }
            Keepers => {
                let is_keeper =
                    |it: &MonsterView| it.in_sight && content.monsters[it.kind].keeps_shop();
                is_calm && view.shop.is_none() && view.monsters.iter().any(is_keeper)
            }
            Waking => *view.living.activity == LivingState::Waking,
            Bosses => threats.into_iter().any(|it| content.monsters[it.kind].is_boss()),
            Doorways => {
                threats.count() > 1
                    && view.chart.exits(view.hero.pos).count() > 2
                    && view.sight.lit_room().is_some()
            }
            Shooting => {
                let is_lined_up =
                    |pos| view.hero.pos.line_to(pos).is_some() && view.hero.pos.distance(pos) > 2;
                carries(Class::Missile)
                    && threats.into_iter().any(|monster| is_lined_up(monster.pos))
            }
            Sleepers => {
                is_calm
                    && view.monsters.iter().any(|monster| monster.demeanour == Demeanour::Asleep)
            }
            Shops => is_calm && view.is_shopping(),
            Paying => view.owed() > 0,
            Pots => is_calm && carries(Class::Pot),
            Eating => view.hero.hunger > Hunger::Fed,
            Gear => {
                is_calm
                    && [Class::Weapon, Class::Shield]
                        .iter()
                        .any(|&it| carries(it) && view.worn(it).is_none())
            }
            Identifying => {
                is_calm
                    && view.pack.iter().any(|item| matches!(item.identity, Identity::Unknown(_)))
            }
            Traps => is_calm && !view.traps.is_empty(),
            Resting => {
                is_calm
                    && view.living.turns_until_buried().is_none()
                    && view.hero.hp <= view.hero.max_hp - view.hero.max_hp / 3
            }
            Stairs => is_calm && view.goal_at.is_some() && view.goal == Goal::StairsDown,
            Mazes => {
                let digs = |kind: &ItemKind| {
                    Clause::flatten(&kind.on_use).any(|(_, effect)| effect == Effect::Dig)
                };
                let has_digger = view.pack.iter().any(|it| {
                    it.class == Class::Wand
                        && it.charges != Some(0)
                        && it.kind(content).is_some_and(digs)
                });
                is_calm && view.style == Style::Maze && !view.living.is_drilling && has_digger
            }
            Climbing => view.goal == Goal::StairsUp,
        }
    }

    /// The hint's words. Keys are named by their actions, as in `{explore}`, for the interface to
    /// fill in.
    pub fn text(self) -> &'static str {
        match self {
            Walking => "You are @. Step with the arrows, or press {explore} to explore.",
            Dodging => "An attack is about to land on the marked tiles. Step off them.",
            Waking => {
                "The ** are drillers. Follow them, or watch ({explore}). What they reach is freed."
            }
            Outpacing => "This one is slow. Strike, step back, and it never lands a blow.",
            Keepers => "A shop. Step inside to look: you owe nothing until you pick something up.",
            Bosses => "Dodge its great blows, and strike while it reels. {look} tells more.",
            Peril => "You are badly hurt. Look in your pack ({pack}) before the next blow.",
            Fighting => "Walk into a monster to hit it, or press {fight}. {look} shows the odds.",
            Doorways => "Back into a corridor, and they can reach you only one at a time.",
            Shooting => "It is in line with you. Press {fire} to throw a dart.",
            Sleepers => "The z beside it means that it is asleep. Strike first, or leave it be.",
            Eating => "Press {use} and eat something.",
            Shops => {
                "$ marks goods. Stand on one for its price; {pick_up} takes it. Sell from the pack."
            }
            Paying => {
                "Press {pay} to pay, or put it back ({drop}). Leave without paying, and you must run."
            }
            Pots => "A pot holds several things in one slot. Choose it ({use}), then what goes in.",
            Gear => "Gear helps only when worn. Choose it in your pack ({pack}).",
            Identifying => {
                "Using an unknown item tells what it is, at a risk. {discoveries} lists what it could be."
            }
            Traps => "^ is a trap. Monsters can be lured or pushed onto it.",
            Resting => "Press {rest} to rest. It costs only a little food.",
            Stairs => "Press {down} to walk to the stairs, and again to go down.",
            Mazes => "A wand that breaks walls makes shortcuts. Zap it from your pack ({pack}).",
            Climbing => "Now climb out. {up} walks to the stairs up, once you know where they are.",
        }
    }
}

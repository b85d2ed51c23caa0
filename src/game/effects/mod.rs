//! The one interpreter of effects, for items, traps and monsters.

mod area;
mod belongings;
mod body;
mod motion;

pub(super) use area::reach;

use super::actor::Who;
use super::item::Item;
use super::{State, Turn, combat, missiles, pack, populate, status, terrain, traps};
use crate::content::{Clause, Effect};
use crate::grid::{Dir, Pos};
use crate::protocol::{Cause, Event, ItemRef, Omen};
use crate::rng::Dice;

/// The circumstances in which some clauses take effect.
#[derive(Clone, Copy)]
pub(super) struct Cast {
    pub user: Option<Who>,
    pub cause: Cause,
    /// The source: where lines start.
    pub from: Pos,
    /// The target tile.
    pub at: Pos,
    pub dir: Dir,
    /// The item was thrown, so a bolt has nowhere left to fly.
    pub landed: bool,
    pub chosen: Option<ItemRef>,
}

impl Cast {
    pub fn at(pos: Pos, dir: Dir, cause: Cause) -> Self {
        Self { user: None, cause, from: pos, at: pos, dir, landed: false, chosen: None }
    }

    /// By a creature, on itself.
    pub fn by(state: &State, who: Who) -> Self {
        let actor = &state[who];
        Self { user: Some(who), ..Self::at(actor.pos, actor.facing, actor.as_cause()) }
    }
}

pub(super) fn run(turn: &mut Turn, clauses: &[Clause], cast: Cast) {
    for clause in clauses {
        if turn.is_over() || !turn.spend_fuel() || !turn.state.rng.percent(clause.chance) {
            continue;
        }
        let (tiles, cast) = area::strike(turn, clause, cast);
        // Victims are settled first: one that is pushed along a line is not hit twice.
        let mut victims: Vec<Who> =
            tiles.iter().filter_map(|&pos| turn.state.occupant(pos)).collect();
        for &effect in &clause.effects {
            if turn.is_over() {
                return;
            }
            on_ground(turn, effect, &tiles, cast);
            if effect == Effect::Rush {
                victims.retain(|&victim| motion::has_caught(turn, victim, cast));
            }
            for &victim in &victims {
                if turn.state[victim].hp > 0 && !turn.is_over() {
                    on_creature(turn, effect, victim, cast);
                }
            }
        }
    }
}

/// Runs clauses, and says whether the hero saw them do anything.
pub(super) fn run_and_watch(turn: &mut Turn, clauses: &[Clause], cast: Cast) -> bool {
    let before = turn.events.len();
    run(turn, clauses, cast);
    turn.events[before..].iter().any(|event| !matches!(event, Event::Flew(..)))
}

/// The part of an effect that needs nobody to be there.
fn on_ground(turn: &mut Turn, effect: Effect, tiles: &[Pos], cast: Cast) {
    let content = turn.content;
    match effect {
        Effect::Burn(_) => tiles.iter().for_each(|&pos| belongings::scorch(turn, pos)),
        Effect::Shoot(kind) => missiles::launch(turn, Item::plain(kind, 1, content), cast),
        Effect::Rush => motion::rush(turn, tiles, cast),
        Effect::Wake if cast.user.is_none_or(|who| who == Who::HERO) && turn.sees(cast.from) => {
            turn.omen(Omen::Clamour);
        }
        Effect::Summon(count) => populate::summon(turn, cast.at, count, cast.user),
        Effect::Leave(kind) => pack::let_fall(turn, cast.at, Item::plain(kind, 1, content)),
        Effect::Identify | Effect::Transmute(_) | Effect::Recharge(_) => {
            belongings::on_chosen(turn, effect, cast)
        }
        Effect::Map if cast.user == Some(Who::HERO) => terrain::map(turn),
        Effect::Dig => _ = terrain::dig(turn, cast.from, tiles),
        Effect::RaiseWall(turns) => {
            tiles.iter().for_each(|&pos| terrain::raise_wall(turn, pos, turns))
        }
        Effect::Darken => tiles.iter().for_each(|&pos| terrain::darken(turn, pos)),
        Effect::LayTrap => tiles.iter().for_each(|&pos| traps::lay_any(turn, pos)),
        Effect::MoveTrap => tiles.iter().for_each(|&pos| traps::lift_or_set(turn, pos)),
        _ => {}
    }
}

fn on_creature(turn: &mut Turn, effect: Effect, who: Who, cast: Cast) {
    match effect {
        Effect::Damage(amount) => body::harm(turn, who, amount, cast),
        Effect::Burn(amount) => body::burn(turn, who, amount, cast),
        Effect::Blast(amount) => body::blast(turn, who, amount, cast),
        Effect::HalveHealth => body::blast(turn, who, turn.state[who].hp / 2, cast),
        Effect::Strike(percent) => body::strike(turn, who, percent, cast),
        Effect::Dig => body::chip(turn, who, cast),

        Effect::Heal(amount) => body::heal(turn, who, amount, cast),
        Effect::Feed(points) => body::feed(turn, who, points),
        Effect::Strength(change) => body::change_strength(turn, who, change),
        Effect::Restore => body::restore(turn, who, cast),
        Effect::Inflict(kind, turns) => status::inflict(turn, who, kind, turns),
        Effect::Cure => status::lift(turn, who, |status| !status.is_boon()),
        Effect::Dispel => status::lift(turn, who, |status| status.is_boon()),

        Effect::Push(tiles) => motion::push(turn, who, tiles, cast),
        Effect::Pull => motion::pull(turn, who, cast),
        Effect::Swap => motion::swap(turn, who, cast),
        Effect::Warp => motion::warp(turn, who),
        Effect::Fall => motion::fall(turn, who),
        Effect::Recall => motion::recall(turn, who),

        Effect::Wake => body::alert(turn, who, cast),
        Effect::Split => body::split(turn, who),
        Effect::Morph => body::morph(turn, who),
        Effect::Promote => combat::promote(turn, who),
        Effect::Perish => combat::kill(turn, who, combat::Harm::new(0, cast.user, cast.cause)),
        Effect::Reveal if who == Who::HERO => terrain::reveal(turn),

        Effect::StealGold => belongings::steal_gold(turn, who, cast),
        Effect::StealItem => belongings::steal_item(turn, who, cast),
        Effect::Devour => belongings::devour(turn, who, cast),
        Effect::Scatter(count) => belongings::scatter(turn, who, count),
        Effect::Enchant(class, change) => belongings::enchant(turn, who, class, change),
        Effect::Rustproof => belongings::rustproof(turn, who),
        Effect::Curse => belongings::curse(turn, who),
        Effect::Uncurse => belongings::uncurse(turn, who),
        _ => {}
    }
}

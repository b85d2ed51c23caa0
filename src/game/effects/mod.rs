//! Carries out the effects that content files describe, for items, traps and monsters alike.

mod area;
mod belongings;
mod body;
mod chosen_item;
mod motion;
mod shapes;

pub(super) use area::reach;
pub(super) use belongings::scorch;
pub(super) use shapes::conducted;

use crate::content::{Clause, Effect};
use crate::game::Turn;
use crate::game::rules::creatures::{experience, hunger, status};
use crate::game::rules::floors::{difficulty, spawning};
use crate::game::rules::ground::{fire, terrain, traps};
use crate::game::rules::items::{falling, missiles};
use crate::game::world::{Item, Serial, State, Who};
use crate::grid::{Dir, Pos};
use crate::protocol::{Cause, Event, Notice};

/// One use of some effects: who or what set them off, from where, and at what.
#[derive(Clone, Copy)]
pub(super) struct Cast {
    /// The creature that used the effects. A trap has none.
    pub user: Option<Who>,
    /// What is blamed if the effects kill the hero.
    pub cause: Cause,
    /// The tile from which lines and bolts start.
    pub from: Pos,
    /// The target tile.
    pub at: Pos,
    pub dir: Dir,
    /// The effects are those of a thrown item that has landed, so a bolt strikes only that tile.
    pub landed: bool,
    /// The item that the player chose for the effects to work on.
    pub chosen: Option<Serial>,
    /// The pot that the chosen item has been put into.
    pub pot: Option<Serial>,
}

impl Cast {
    pub fn at(pos: Pos, dir: Dir, cause: Cause) -> Self {
        Self { user: None, cause, from: pos, at: pos, dir, landed: false, chosen: None, pot: None }
    }

    /// A cast by a creature, aimed at its own tile.
    pub fn by(state: &State, who: Who) -> Self {
        let actor = &state[who];
        Self { user: Some(who), ..Self::at(actor.pos, actor.facing, actor.as_cause()) }
    }
}

/// Carries out each clause in turn: rolls its chance, finds its area, and applies its effects.
pub(super) fn run(turn: &mut Turn, clauses: &[Clause], cast: Cast) {
    for clause in clauses {
        if turn.is_over() || !turn.spend_fuel() || !turn.happens(clause.chance) {
            continue;
        }
        let (tiles, cast) = area::strike(turn, clause, cast);
        turn.note_struck(&tiles);
        // Victims are settled first: one that is pushed along a line is not hit twice.
        let mut victims: Vec<Who> =
            tiles.iter().filter_map(|&pos| turn.state.occupant(pos)).collect();
        if let Some(rehearsal) = &mut turn.rehearsal
            && matches!(cast.cause, Cause::Monster(..))
        {
            rehearsal.was_answered |= victims.contains(&Who::HERO);
        }
        for &effect in &clause.effects {
            if turn.is_over() {
                return;
            }
            apply(turn, effect, &tiles, &mut victims, cast);
        }
    }
}

/// Runs clauses, and says whether the hero saw them do anything.
pub(super) fn run_and_watch(turn: &mut Turn, clauses: &[Clause], cast: Cast) -> bool {
    let before = turn.events.len();
    run(turn, clauses, cast);
    turn.events[before..].iter().any(|event| !matches!(event, Event::Flew(..)))
}

/// Carries out one effect on some tiles and the creatures there. The match has no wildcard, so the
/// compiler asks for each new effect.
fn apply(turn: &mut Turn, effect: Effect, tiles: &[Pos], victims: &mut Vec<Who>, cast: Cast) {
    let content = turn.content;
    let ground = |turn: &mut Turn, deed: &dyn Fn(&mut Turn, Pos)| {
        tiles.iter().for_each(|&pos| deed(turn, pos))
    };
    let each = |turn: &mut Turn, deed: &dyn Fn(&mut Turn, Who)| {
        for &who in victims.iter() {
            if turn.state[who].hp > 0 && !turn.is_over() {
                deed(turn, who);
            }
        }
    };
    let suffer = |turn: &mut Turn, who| body::suffer(turn, who, effect, cast);
    let conjure = |turn: &mut Turn, kind| Item::plain(turn.state.serials.item(), kind, 1, content);
    match effect {
        Effect::Damage(_) | Effect::Shock(_) | Effect::HalveHealth => each(turn, &suffer),
        Effect::Blast(_) => {
            ground(turn, &fire::kindle);
            each(turn, &suffer);
        }
        Effect::Burn(_) => {
            ground(turn, &fire::kindle);
            ground(turn, &belongings::scorch);
            each(turn, &suffer);
        }
        Effect::Dig => {
            terrain::dig(turn, cast.from, tiles);
            each(turn, &suffer);
        }
        Effect::Strike(percent) => each(turn, &|turn, who| body::strike(turn, who, percent, cast)),
        Effect::Shoot(kind) => {
            let missile = conjure(turn, kind);
            missiles::launch(turn, missile, cast);
        }
        Effect::Heal(amount) => each(turn, &|turn, who| body::heal(turn, who, amount, cast)),
        Effect::Feed(points) => each(turn, &|turn, who| body::feed(turn, who, points)),
        Effect::Strength(by) => each(turn, &|turn, who| body::change_strength(turn, who, by)),
        Effect::Restore => each(turn, &|turn, who| body::restore(turn, who, cast)),
        Effect::Inflict(it, turns) => {
            each(turn, &|turn, who| status::inflict(turn, who, it, turns))
        }
        Effect::Cure => each(turn, &|turn, who| status::lift(turn, who, |it| !it.is_boon())),
        Effect::Dispel => each(turn, &|turn, who| status::lift(turn, who, |it| it.is_boon())),
        Effect::Push(far) => each(turn, &|turn, who| motion::push(turn, who, far, cast)),
        Effect::Pull => each(turn, &|turn, who| motion::pull(turn, who, cast)),
        Effect::Rush => {
            motion::rush(turn, tiles, cast);
            victims.retain(|&victim| motion::has_caught(turn, victim, cast));
        }
        Effect::Swap => each(turn, &|turn, who| motion::swap(turn, who, cast)),
        Effect::Warp => each(turn, &motion::warp),
        Effect::Fall => each(turn, &motion::fall),
        Effect::Recall => each(turn, &motion::recall),
        Effect::Wake => {
            if cast.user.is_none_or(|who| who == Who::HERO) && turn.sees(cast.from) {
                turn.notice(Notice::Clamour);
            }
            each(turn, &|turn, who| body::alert(turn, who, cast));
        }
        Effect::Summon(count) => spawning::summon(turn, cast.at, count, None, cast.user),
        Effect::Call(kind, count) => spawning::summon(turn, cast.from, count, Some(kind), None),
        Effect::Become(kind) => each(turn, &|turn, who| body::transform(turn, who, kind)),
        Effect::Split => each(turn, &body::split),
        Effect::Morph => each(turn, &body::morph),
        Effect::Promote => each(turn, &experience::promote),
        Effect::Perish => each(turn, &|turn, who| body::perish(turn, who, cast)),
        Effect::StealGold => each(turn, &|turn, who| belongings::steal_gold(turn, who, cast)),
        Effect::StealItem => each(turn, &|turn, who| belongings::steal_item(turn, who, cast)),
        Effect::Devour => each(turn, &|turn, who| belongings::devour(turn, who, cast)),
        Effect::Scatter(count) => each(turn, &|turn, who| belongings::scatter(turn, who, count)),
        Effect::Leave(kind) if !difficulty::finds(turn.state, content).allows(kind) => {}
        Effect::Leave(kind) => {
            let item = conjure(turn, kind);
            falling::let_fall_on_ground(turn, cast.at, item);
        }
        Effect::Enchant(class, by) => {
            each(turn, &|turn, who| belongings::enchant(turn, who, class, by))
        }
        Effect::Rustproof => each(turn, &belongings::rustproof),
        Effect::Curse => each(turn, &belongings::curse),
        Effect::Uncurse => each(turn, &belongings::uncurse),
        Effect::Identify
        | Effect::Transmute(_)
        | Effect::Recharge(_)
        | Effect::Meld
        | Effect::Exchange
        | Effect::Vanish => chosen_item::apply(turn, effect, cast),
        Effect::Disarm(class) => {
            each(turn, &|turn, who| belongings::disarm(turn, who, class, cast))
        }
        Effect::Smash => each(turn, &belongings::smash),
        Effect::Drain => each(turn, &belongings::drain),
        Effect::Famish(points) if victims.contains(&Who::HERO) => hunger::famish(turn, points),
        Effect::Famish(_) => {}
        Effect::Lay(kind) => ground(turn, &|turn, pos| terrain::lay(turn, pos, kind.terrain())),
        Effect::Map if cast.user.is_some_and(|user| turn.state.is_on_heros_side(user)) => {
            terrain::map(turn)
        }
        Effect::Reveal if victims.contains(&Who::HERO) => terrain::reveal(turn),
        Effect::Map | Effect::Reveal => {}
        Effect::RaiseWall(turns) => {
            ground(turn, &|turn, pos| terrain::raise_wall(turn, pos, turns))
        }
        Effect::Darken => ground(turn, &terrain::darken),
        Effect::LayTrap => ground(turn, &traps::lay_any),
        Effect::MoveTrap => ground(turn, &traps::lift_or_set),
    }
}

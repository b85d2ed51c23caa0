//! Monsters' special abilities: deciding to use one, warning the player, and carrying it out.

use crate::content::{Ability, Area, Clause, Content, Cue, Effect, Status, Trait};
use crate::game::Turn;
use crate::game::effects::{self, Cast, conducted};
use crate::game::world::{Actor, State, Who, Windup};
use crate::grid::{Pos, route};
use crate::protocol::Event;

/// The most turns that are added to an ability's warning to give the hero time to get clear.
const PATIENCE: u8 = 2;

/// The farthest distance at which a monster can use any ability on its target, or 1 if it has none.
pub(super) fn range(actor: &Actor, content: &Content) -> i32 {
    actor.abilities(content).filter_map(|ability| ability.when.range()).max().unwrap_or(1).into()
}

fn is_cued(state: &State, content: &Content, who: Who, cue: Cue, prey: Pos) -> bool {
    let actor = &state[who];
    let within =
        |least: u8, most: u8| (least.into()..=most.into()).contains(&actor.pos.distance(prey));
    match cue {
        Cue::Lined(least, most) => {
            let first = |dir| {
                state
                    .level
                    .tiles
                    .flight(actor.pos, dir, most)
                    .find(|&pos| state.occupant(pos).is_some())
            };
            within(least, most)
                && !actor.is(Status::Blind)
                && actor.pos.line_to(prey).and_then(first) == Some(prey)
        }
        Cue::Within(least, most) => within(least, most) && (least == 1 || !actor.is(Status::Blind)),
        Cue::Wounded => actor.hp <= actor.max_hp / 2,
        Cue::AllyWounded => {
            let allies = effects::reach(state, content, Area::Allies, Cast::by(state, who));
            allies
                .into_iter()
                .filter_map(|pos| state.occupant(pos))
                .map(|ally| &state[ally])
                .any(|ally| ally.hp < ally.max_hp && !ally.has(Trait::Undead, content))
        }
    }
}

/// Uses, or starts winding up, the first of a monster's abilities whose conditions are met. Says
/// whether there was one.
pub(super) fn try_on(turn: &mut Turn, who: Who, prey: Who) -> bool {
    let mut abilities = turn.state[who].abilities(turn.content).zip(0..);
    abilities.any(|(ability, index)| try_one(turn, who, prey, ability, index))
}

fn try_one(turn: &mut Turn, who: Who, prey: Who, ability: &Ability, index: u8) -> bool {
    let (actor, at) = (&turn.state[who], turn.state[prey].pos);
    let is_fair = ability.windup > 0 || prey != Who::HERO || actor.may_strike_unannounced();
    let is_ready = actor.mind.cooldowns[usize::from(index)] == 0 && !actor.is(Status::Confused);
    let dir = actor.pos.toward(at).unwrap_or(actor.facing);
    let is_due = is_fair && is_ready && is_cued(turn.state, turn.content, who, ability.when, at);
    let windup = Windup { ability: index, left: ability.windup, at, dir, shown: false };
    if !is_due || !has_run_up(turn.state, turn.content, who, ability, windup) {
        return false;
    }
    let Some(left) = fair_warning(turn.state, turn.content, who, ability, windup) else {
        return false;
    };
    if !turn.happens(ability.chance) || ability.cooldown > 0 && turn.supposes_unready() {
        return false;
    }
    let windup = Windup { left, ..windup };
    turn.state[who].facing = dir;
    turn.state[who].mind.cooldowns[usize::from(index)] = ability.cooldown.saturating_add(left);
    turn.tell(who, |subject| Event::Acted(subject, index));
    if ability.windup == 0 {
        effects::run(turn, &ability.does, cast(turn.state, who, windup));
    } else {
        turn.state[who].mind.windup = Some(windup);
        if marks(turn.state, turn.content, who).next().is_some() {
            turn.emit(Event::Threatened);
        }
    }
    true
}

/// Whether a charging ability has clear ground up to its target, with no corner or gulf on the way.
/// Other abilities always pass.
fn has_run_up(
    state: &State,
    content: &Content,
    who: Who,
    ability: &Ability,
    windup: Windup,
) -> bool {
    let (from, gait, tiles) = (state[who].pos, state[who].gait(content), &state.level.tiles);
    let is_clear =
        |pos: Pos| gait.bears(tiles.at(pos)) && tiles.clears_corners(pos, windup.dir.opposite());
    !ability.does.iter().any(Clause::rushes)
        || from.ray(windup.dir).take(from.distance(windup.at) as usize).all(is_clear)
}

/// The turns of warning to give so that the hero can walk clear of an ability. It is `None` if
/// there is no escape in time, and then the ability is not used.
fn fair_warning(
    state: &State,
    content: &Content,
    who: Who,
    ability: &Ability,
    windup: Windup,
) -> Option<u8> {
    if ability.windup == 0 {
        return Some(0);
    }
    let (struck, hero) = (at_risk(state, content, who, ability, windup), state.hero().pos);
    let longest = ability.windup.saturating_add(PATIENCE);
    let is_free = |pos: Pos| {
        pos.distance(hero) <= longest.into()
            && state.occupant(pos).is_none()
            && state.level.chart.traps.iter().all(|it| it.0 != pos)
    };
    let steps = route(&state.level.tiles, hero, is_free, |pos| !struck.contains(&pos))?.len();
    if steps > longest.into() {
        return None;
    }
    Some(ability.windup.max(steps as u8))
}

/// Counts down a monster's announced ability, and carries it out when the count ends.
pub(super) fn wind_down(turn: &mut Turn, who: Who) {
    let Some(windup) = turn.state[who].mind.windup.filter(|windup| windup.shown) else { return };
    let left = windup.left.saturating_sub(1);
    if left > 0 {
        turn.state[who].mind.windup = Some(Windup { left, shown: false, ..windup });
        return;
    }
    let pending = turn.state[who].pending(turn.content);
    turn.state[who].mind.windup = None;
    if let Some((_, ability)) = pending {
        turn.tell(who, |subject| Event::Released(subject, windup.ability));
        effects::run(turn, &ability.does, cast(turn.state, who, windup));
    }
}

fn cast(state: &State, who: Who, windup: Windup) -> Cast {
    Cast { at: windup.at, dir: windup.dir, ..Cast::by(state, who) }
}

/// The open tiles in the hero's sight on which one monster's announced attack will land.
fn marks(state: &State, content: &Content, who: Who) -> impl Iterator<Item = Pos> {
    let tiles = state[who]
        .pending(content)
        .map(|(windup, ability)| at_risk(state, content, who, ability, windup));
    tiles.into_iter().flatten().filter(|&pos| {
        state.senses.sight().sees(pos) && !state.level.tiles.at(pos).properties().solid
    })
}

fn at_risk(
    state: &State,
    content: &Content,
    who: Who,
    ability: &Ability,
    windup: Windup,
) -> Vec<Pos> {
    let mut all = Vec::new();
    for (clause, area) in
        ability.does.iter().filter_map(|it| Some((it, threatened_area(it, content)?)))
    {
        let tiles = effects::reach(state, content, area, cast(state, who, windup));
        if clause.shocks() {
            let crossed = if area.needs_direction() { &tiles[..] } else { &[] };
            all.extend(conducted(&state.level.tiles, state[who].pos, crossed, &tiles));
        }
        all.extend(tiles);
    }
    all
}

fn threatened_area(clause: &Clause, content: &Content) -> Option<Area> {
    if clause.effects.iter().any(|effect| matches!(effect, Effect::Shoot(_))) {
        return Some(Area::First(content.tuning.throw_range));
    }
    match clause.area {
        Area::User | Area::Allies => None,
        area => Some(area),
    }
}

/// The tiles in the hero's sight on which any monster's announced attack will land.
pub fn marked_tiles(state: &State, content: &Content) -> Vec<Pos> {
    let winding = state.monsters().filter(|(_, actor)| actor.mind.windup.is_some());
    winding.flat_map(|(who, _)| marks(state, content, who)).collect()
}

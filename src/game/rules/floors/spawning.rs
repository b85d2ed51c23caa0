//! Adding monsters to a floor: choosing a kind and a place, for late arrivals and summons as well
//! as for a new floor.

use super::difficulty::{band, danger, finds, is_lair, rank};
use crate::content::{Content, MonsterId, MonsterKind, Trait};
use crate::game::Turn;
use crate::game::rules::creatures::movement::random_spot;
use crate::game::world::{Actor, ExitAccess, Item, Level, Mood, State, Who};
use crate::grid::Pos;
use crate::support::rng::{Dice, Rng};

const MOST_ACTORS: usize = 64;
/// Wandering monsters stop arriving once a floor has this many creatures.
const CROWDED: usize = 20;

/// Adds a monster to the floor, unless its tile is taken or the floor has too many.
pub fn add_monster(state: &mut State, monster: Actor) -> Option<Who> {
    let is_free = !state.level.tiles.at(monster.pos).properties().solid
        && state.occupant(monster.pos).is_none();
    if !is_free || state.actors.len() >= MOST_ACTORS {
        return None;
    }
    state.actors.push(Actor { id: state.serials.actor(state.setup.seed), ..monster });
    Some(Who(state.actors.len() - 1))
}

/// A random kind of monster, never a boss, among those that live on this floor and for which
/// `suits` is true.
pub fn draw_kind(
    state: &State,
    content: &Content,
    rng: &mut Rng,
    suits: &dyn Fn(&MonsterKind) -> bool,
) -> Option<MonsterId> {
    let suits = |&(id, _): &(MonsterId, u16)| {
        suits(&content.monsters[id]) && !content.monsters[id].is_boss()
    };
    let usual = |rng: &mut Rng| {
        rng.weighted(content.monster_table(danger(state, content), state.level.style).filter(suits))
    };
    match band(state, content).filter(|band| !band.residents.is_empty()) {
        Some(band) if !rng.percent(band.strangers) => {
            let resident = rng.weighted(band.residents.iter().copied().filter(suits));
            if resident.is_some() {
                return resident;
            }
            // It is drawn even where it is not allowed, since each seed's floors depend on the draw.
            let stranger = usual(rng);
            if band.strangers > 0 { stranger } else { None }
        }
        _ => usual(rng),
    }
}

pub fn lives_in_water(kind: &MonsterKind) -> bool {
    kind.traits.contains(&Trait::Aquatic)
}

/// Sets up a monster that a floor starts with: whether it sleeps, what it carries, and any
/// disguise.
pub fn outfit(
    monster: &mut Actor,
    dozes: bool,
    state: &mut State,
    content: &Content,
    rng: &mut Rng,
) {
    let finds = finds(state, content);
    let mut find = |rng: &mut Rng| Item::random(state.serials.item(), finds, rng);
    let hoard = if monster.has(Trait::Hoards, content) { find(rng) } else { None };
    let disguise = if monster.has(Trait::Disguised, content) { find(rng) } else { None };
    let dozes = dozes && !monster.has(Trait::Gobbles, content)
        || monster.species(content).is_some_and(stays_put);
    monster.mind.mood = match disguise {
        Some(item) => Mood::Lurking(item),
        None if dozes => Mood::Dozing,
        None => Mood::Wandering,
    };
    if hoard.is_some() || rng.percent(content.tuning.loot_chance) {
        monster.pack.extend(hoard.or_else(|| find(rng)));
    }
}

pub fn stays_put(kind: &MonsterKind) -> bool {
    let stays =
        |each: &Trait| matches!(each, Trait::Stationary | Trait::Disguised | Trait::DeepSleeper);
    kind.traits.iter().any(stays)
}

/// Whether a trap or a stationary monster could go on a tile without blocking a route. No two may
/// touch, so that a row of them cannot either.
pub fn leaves_a_way_round(state: &State, content: &Content, pos: Pos) -> bool {
    let is_fixture = |actor: &Actor| actor.species(content).is_some_and(stays_put);
    state.level.is_out_of_the_way(pos)
        && !state.monsters().any(|(_, actor)| actor.pos.distance(pos) <= 1 && is_fixture(actor))
}

pub fn is_far_from_hero(state: &State, content: &Content, pos: Pos) -> bool {
    !state.senses.exposure.sees(pos)
        && state.hero().pos.distance(pos) > content.tuning.lantern.into()
}

/// A random kind of monster that lives on this floor and can walk to the hero.
pub fn roaming_kind(turn: &mut Turn, except: Option<MonsterId>) -> Option<MonsterId> {
    let (content, mut rng) = (turn.content, turn.state.rng.clone());
    let is_excepted =
        |kind: &MonsterKind| except.is_some_and(|id| std::ptr::eq(kind, &content.monsters[id]));
    let roams =
        |kind: &MonsterKind| !is_excepted(kind) && !stays_put(kind) && !lives_in_water(kind);
    let kind = draw_kind(turn.state, content, &mut rng, &roams);
    turn.state.rng = rng;
    kind
}

/// Adds a monster at `pos`: of the given kind, or else of a random one that lives on this floor.
fn roamer(turn: &mut Turn, pos: Pos, kind: Option<MonsterId>) -> Option<Who> {
    let rank = rank(turn.state, turn.content);
    let kind = match kind {
        Some(kind) => kind,
        None if band(turn.state, turn.content).is_some() => roaming_kind(turn, None)?,
        None => return None,
    };
    add_monster(turn.state, Actor::monster(kind, rank, pos, turn.content))
}

/// Adds a wandering monster out of the hero's sight, as happens from time to time on most floors.
pub fn newcomer(turn: &mut Turn) {
    let is_inhabited = band(turn.state, turn.content).is_some_and(|band| band.monsters.1 > 0);
    if is_inhabited
        && !is_lair(turn.state, turn.content)
        && turn.state.actors.len() < CROWDED
        && let Some(pos) = free_spot(turn, is_far_from_hero)
    {
        roamer(turn, pos, None);
    }
}

/// A random vacant tile outside any shop, with no trap, from which the exit can be reached, and for
/// which `suits` is true.
pub fn free_spot(turn: &mut Turn, suits: impl Fn(&State, &Content, Pos) -> bool) -> Option<Pos> {
    let (state, mut rng) = (&*turn.state, turn.state.rng.clone());
    let level = &state.level;
    let has_no_way = level.way == ExitAccess::NoRescue || !level.tiles.is_walkable(level.exit);
    let is_mainland = level.mainland(if has_no_way { state.hero().pos } else { level.exit });
    let is_free = |pos| {
        state.is_vacant(pos)
            && is_mainland(pos)
            && !state.level.is_in_shop(pos)
            && state.level.trap_at(pos).is_none()
            && suits(state, turn.content, pos)
    };
    let spot = random_spot(&state.level.tiles, &mut rng, is_free);
    turn.state.rng = rng;
    spot
}

/// Adds `count` monsters round `at`. Those summoned by the hero's side carry an item each, as a
/// reward for the risk.
pub fn summon(turn: &mut Turn, at: Pos, count: u8, kind: Option<MonsterId>, caller: Option<Who>) {
    for _ in 0..count {
        let state = &*turn.state;
        let spot = state.level.nearest_spot(at, Level::NEARBY, |pos| state.is_clear(pos));
        let Some(who) = spot.and_then(|pos| roamer(turn, pos, kind)) else { return };
        if caller.is_some_and(|caller| turn.state.is_on_heros_side(caller)) {
            let (serial, finds) = (turn.state.serials.item(), finds(turn.state, turn.content));
            let loot = Item::random(serial, finds, &mut turn.state.rng);
            turn.state[who].pack.extend(loot);
        }
    }
}

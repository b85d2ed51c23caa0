//! Monster houses: rooms full of loot and sleeping monsters, which all wake when the hero comes in.

use super::{difficulty, spawning};
use crate::content::{Content, MonsterKind};
use crate::game::Turn;
use crate::game::rules::creatures::status;
use crate::game::rules::ground::way_on;
use crate::game::world::{Actor, Item, Loot, State, Who};
use crate::grid::{Pos, Rect};
use crate::protocol::Event;
use crate::support::rng::{Dice, Rng};

/// A monster house needs a room of at least this many tiles.
const SMALLEST: usize = 25;

/// A hero who arrives inside a monster house is at least this many tiles from its monsters.
const ARRIVAL_GAP: i32 = 3;

/// A room with several doors is this many times likelier to be a monster house, since the hero
/// cannot hold it at one doorway.
const MANY_DOORS: u16 = 20;

/// Turns one of the floor's rooms into a monster house, if any is suitable.
pub fn build(
    state: &mut State,
    content: &Content,
    rng: &mut Rng,
    is_mainland: &dyn Fn(Pos) -> bool,
) {
    let (level, hero, tuning) = (&state.level, state.hero().pos, &content.tuning);
    let is_here = rng.percent(tuning.house_arrivals);
    let rooms = level.rooms.iter().map(|room| room.bounds).filter(|room| room.area() >= SMALLEST);
    let suits =
        |room: &Rect| if is_here { room.contains(hero) } else { !room.grown(1).contains(hero) };
    let doors = |room: Rect| room.rim().filter(|&pos| level.tiles.is_walkable(pos)).count();
    let is_private = |room: &Rect| !level.shop.is_some_and(|shop| shop.carpet.overlaps(*room));
    let house = rng.weighted(
        rooms
            .filter(suits)
            .filter(is_private)
            .map(|room| (room, if doors(room) > 1 { MANY_DOORS } else { 1 })),
    );
    let Some(house) = house else { return };
    state.level.house = Some(house);

    let spot = |state: &State, rng: &mut Rng, berth: i32| {
        let is_free = |&pos: &Pos| {
            state.is_vacant(pos)
                && state.level.is_bare(pos)
                && is_mainland(pos)
                && pos.distance(hero) >= berth
                && (is_here || !state.senses.exposure.sees(pos))
        };
        rng.weighted(house.positions().filter(is_free).map(|pos| (pos, 1)))
    };
    let roams = |kind: &MonsterKind| !spawning::stays_put(kind) && !spawning::lives_in_water(kind);
    let finds = difficulty::finds(state, content);
    let is_themed = rng.percent(tuning.house_themes);
    // A theme is drawn whether or not it is used, so that the draws after it are the same.
    let breed = spawning::draw_kind(state, content, rng, &roams);
    let stock = rng.weighted(finds.table()).map(|id| content.items[id].class);
    let (breed, stock) = if is_themed { (breed, stock) } else { (None, None) };
    for _ in 0..rng.between(tuning.house_monsters) {
        if let Some((kind, pos)) = breed
            .or_else(|| spawning::draw_kind(state, content, rng, &roams))
            .zip(spot(state, rng, ARRIVAL_GAP))
        {
            let mut monster = Actor::monster(kind, difficulty::rank(state, content), pos, content);
            spawning::outfit(&mut monster, true, state, content, rng);
            monster.mind.flanks = true;
            spawning::add_monster(state, monster);
        }
    }
    for _ in 0..rng.between(tuning.house_items) {
        let kind = rng.weighted(
            finds.table().filter(|&(id, _)| stock.is_none_or(|it| it == content.items[id].class)),
        );
        let Some(kind) = kind else { return };
        let Some(pos) = spot(state, rng, 1) else { return };
        let item = Item::found(state.serials.item(), kind, finds.danger, content, rng);
        state.level.loot.push(Loot::at(pos, item));
    }
}

/// If the hero has just come into the monster house, wakes its monsters and gives the list of them.
pub fn enter(turn: &mut Turn) -> Vec<Who> {
    let hero = turn.state.hero().pos;
    let Some(house) = turn.state.level.house.take_if(|house| house.grown(1).contains(hero)) else {
        return Vec::new();
    };
    let inside =
        turn.state.monsters().filter(|(_, it)| house.contains(it.pos) && it.disguise().is_none());
    let mut kinds = inside.clone().filter(|(_, it)| it.mind.flanks).map(|(_, it)| it.kind);
    let breed = kinds.next().flatten().filter(|&first| kinds.all(|kind| kind == Some(first)));
    drop(kinds);
    let sleepers: Vec<Who> = inside.map(|it| it.0).collect();
    turn.emit(Event::EnteredHouse(breed));
    sleepers.iter().for_each(|&who| status::wake(turn, who));
    sleepers
}

/// Wakes the monster house if the hero has arrived on the floor inside it, but gives the hero one
/// free turn.
pub fn arrive(turn: &mut Turn) {
    let woken = enter(turn);
    for &who in &woken {
        turn.state[who].mind.wait = turn.state[who].mind.wait.saturating_add(2);
    }
    // What a monster does on waking can change the ground, and so cut the hero off.
    if !woken.is_empty() {
        way_on::review(turn);
    }
}

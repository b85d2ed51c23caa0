//! Digging a living floor's scheduled tunnels, and freeing the monsters and items that they reach.
//! The hero's map shows every new tile.

use crate::floor::Cut;
use crate::game::Turn;
use crate::game::rules::floors::spawning;
use crate::game::rules::items::falling;
use crate::game::rules::sight;
use crate::game::world::{Actor, Level, Loot, Mood};
use crate::protocol::Event;

pub fn advance(turn: &mut Turn) {
    let (now, living) = (turn.state.turn, &mut turn.state.level.living);
    let due = living.cuts.split_off(living.cuts.partition_point(|cut| cut.turn > now));
    living.drillers = due.iter().map(|cut| cut.pos).collect();
    open(turn, &due);
}

/// Takes tiles that the hero or a monster has already dug off the schedule, and frees whatever was
/// entombed in them.
pub fn open_tiles_dug_early(turn: &mut Turn) {
    let Level { tiles, living, .. } = &mut turn.state.level;
    let dug: Vec<Cut> = living.cuts.extract_if(.., |cut| !tiles[cut.pos].is_rock()).collect();
    open(turn, &dug);
}

fn open(turn: &mut Turn, cuts: &[Cut]) {
    if cuts.is_empty() {
        return;
    }
    for cut in cuts {
        turn.state.level.reshape(cut.pos, cut.terrain);
    }

    sight::chart(turn, cuts.iter().map(|cut| cut.pos));
    sight::look_around(turn);

    let Level { tiles, living, traps, .. } = &mut turn.state.level;
    let is_open = |pos| !tiles[pos].is_rock();
    traps.extend(living.tombs.traps.extract_if(.., |trap| is_open(trap.pos)));
    let loot: Vec<Loot> = living.tombs.loot.extract_if(.., |loot| is_open(loot.pos)).collect();
    let monsters: Vec<Actor> = living.tombs.monsters.extract_if(.., |it| is_open(it.pos)).collect();
    for loot in loot {
        if let Some(pos) = falling::set_down(turn, loot) {
            let level = &mut turn.state.level;
            level.chart.loot.retain(|seen| seen.pos != pos);
            level.chart.loot.extend(level.loot_at(pos).map(|index| level.loot[index].clone()));
        }
    }
    monsters.into_iter().for_each(|monster| free(turn, monster));
}

/// Puts an entombed monster into play. If it is awake and hostile, it heads for the hero.
fn free(turn: &mut Turn, mut monster: Actor) {
    let state = &mut *turn.state;
    if state.occupant(monster.pos).is_some() {
        let aside =
            state.level.nearest_spot(monster.pos, Level::NEARBY, |pos| state.is_vacant(pos));
        monster.pos = aside.unwrap_or(monster.pos);
    }
    if monster.mind.mood == Mood::Wandering && monster.is_hostile_to(state.hero()) {
        monster.mind.hunt(state.hero().pos);
    }
    let Some(who) = spawning::add_monster(state, monster) else { return };
    let monster = &state.actors[who.0];
    match monster.disguise() {
        Some(item) => state.level.chart.loot.push(Loot::at(monster.pos, item.clone())),
        None => turn.events.push(Event::Freed(monster.subject())),
    }
}

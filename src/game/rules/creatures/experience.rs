//! Experience: the hero gains levels, and monsters gain ranks.

use crate::content::HIGHEST_RANK;
use crate::game::Turn;
use crate::game::world::Who;
use crate::protocol::Event;

pub fn gain(turn: &mut Turn, exp: u32) {
    let tuning = &turn.content.tuning;
    if turn.state.ending.is_some() {
        return;
    }
    let before = tuning.level(turn.state.exp);
    turn.state.exp = turn.state.exp.saturating_add(exp);
    for level in before..tuning.level(turn.state.exp) {
        turn.state[Who::HERO].toughen(tuning.levels[level].hp);
        turn.emit(Event::LevelledUp(level as u8 + 1));
    }
}

/// Raises a monster a rank, or the hero a level.
pub fn promote(turn: &mut Turn, who: Who) {
    let (actor, content) = (&turn.state[who], turn.content);
    let tuning = &content.tuning;
    let Some(kind) = actor.species(content) else {
        let next = tuning.levels.get(tuning.level(turn.state.exp));
        return gain(turn, next.map_or(0, |level| level.exp - turn.state.exp));
    };
    if actor.rank < HIGHEST_RANK && !kind.is_boss() {
        let gain = tuning.ranked(kind.hp, actor.rank + 1) - tuning.ranked(kind.hp, actor.rank);
        turn.tell(who, Event::Promoted);
        turn.state[who].rank += 1;
        turn.state[who].toughen(gain);
    }
}

//! Monsters that eat items off the floor. Killing one gives back the last few that it ate.

use super::pathfinding;
use crate::content::{Class, Status, Trait};
use crate::game::Turn;
use crate::game::rules::action::CreatureAction;
use crate::game::rules::creatures::status;
use crate::game::rules::losses;
use crate::game::world::{Loot, Who};
use crate::grid::route;
use crate::protocol::{Event, Loss, Payment};

/// A monster keeps this many swallowed items. Older ones are digested and gone for good.
const MOST_SWALLOWED: usize = 3;

/// For a monster that eats items: swallows the one underfoot, or steps towards the nearest.
pub(super) fn gobble(turn: &mut Turn, who: Who) -> Option<CreatureAction> {
    let (state, content) = (&*turn.state, turn.content);
    let (actor, level) = (&state[who], &state.level);
    if !actor.has(Trait::Gobbles, content) {
        return None;
    }
    let is_tasty =
        |loot: &Loot| loot.terms == Payment::Free && loot.item.class(content) != Class::Key;
    let meals: Vec<_> =
        level.loot.iter().filter(|loot| is_tasty(loot)).map(|loot| loot.pos).collect();
    if meals.is_empty() {
        return None;
    }
    let way = route(
        &level.tiles,
        actor.pos,
        |pos| pos.distance(actor.pos) <= pathfinding::PLANNING_RANGE,
        |pos| meals.contains(&pos),
    )?;
    if let Some(&meal) = way.first() {
        return pathfinding::toward(state, content, who, meal);
    }
    let (eater, index) = (actor.subject(), level.loot_at(actor.pos)?);
    let Loot { pos, item, .. } = turn.state.level.loot.remove(index);
    let chart = &mut turn.state.level.chart.loot;
    if chart.extract_if(.., |seen| seen.pos == pos).count() > 0 {
        turn.emit(Event::Gobbled(eater, turn.seen(&item)));
    }
    let belly = &mut turn.state[who].pack;
    belly.push(item);
    if belly.len() > MOST_SWALLOWED
        && let Some(oldest) = belly.iter().position(|it| it.class(content) != Class::Key)
    {
        let digested = belly.remove(oldest);
        losses::lose_item(turn, pos, &digested, Loss::Digested);
    }
    status::inflict(turn, who, Status::Feasting, content.tuning.feast_turns);
    Some(CreatureAction::Idle)
}

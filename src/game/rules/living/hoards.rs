//! Hoards: treasure on a living floor that is shown to the hero on arriving, and takes a detour to
//! fetch.

use std::ops::RangeInclusive;

use crate::content::Content;
use crate::game::rules::floors::difficulty;
use crate::game::world::{Item, Loot, State};
use crate::grid::{Distances, Pos};
use crate::support::rng::{Dice, Purpose, Rng};

/// A hoard's item is the most valuable of this many random finds, and its gold is this many
/// ordinary piles.
const RICHNESS: u16 = 3;
const LEAST_APART: i32 = 6;

/// Places hoards where fetching one lengthens the walk to the exit by a number of steps within
/// `detour`, and gives their positions.
pub fn hide(state: &mut State, content: &Content, detour: RangeInclusive<u32>) -> Vec<Pos> {
    let rng = &mut state.level.stage.stream(state.setup.seed, Purpose::Hoards);
    let (level, hero) = (&state.level, state.hero().pos);
    let [out, back] = [hero, level.exit].map(|from| Distances::eight_ways(&level.tiles, from));
    let merit = |pos: Pos| {
        let extra = out.to(pos)? + back.to(pos)? - back.to(hero)?;
        let is_fit = level.is_bare(pos)
            && !level.is_in_shop(pos)
            && state.is_vacant(pos)
            && pos.distance(hero) > 3
            && detour.contains(&extra);
        let weight = if level.tiles.is_dead_end(pos) { u16::MAX } else { 1 };
        if is_fit { Some((pos, weight)) } else { None }
    };
    let mut places: Vec<(Pos, u16)> = out.reached().iter().filter_map(|&pos| merit(pos)).collect();
    let mut hoards = Vec::new();
    for _ in 0..rng.between(content.tuning.hoards) {
        let Some(pos) = rng.weighted(places.iter().copied()) else { break };
        places.retain(|it| it.0.distance(pos) >= LEAST_APART);
        let door = back.trail(&state.level.tiles, pos).get(1).copied();
        let (prize, gold) = (prize(state, content, rng), gold(state, content, rng));
        for (pos, item) in prize.map(|it| (pos, it)).into_iter().chain(door.map(|pos| (pos, gold)))
        {
            let level = &mut state.level;
            if level.is_bare(pos) {
                level.chart.tiles[pos] = level.tiles[pos];
                level.chart.loot.push(Loot::at(pos, item.clone()));
                level.loot.push(Loot::at(pos, item));
            }
        }
        hoards.push(pos);
    }
    hoards
}

fn prize(state: &mut State, content: &Content, rng: &mut Rng) -> Option<Item> {
    // Weapons and shields are left out: one of each is enough, so consumables tempt a player more.
    let finds = difficulty::finds(state, content)
        .goods()
        .filter(|&(id, _)| !content.items[id].class.is_enchantable());
    let drawn = (0..RICHNESS).filter_map(|_| rng.weighted(finds.clone()));
    let kind = drawn.max_by_key(|&id| content.items[id].worth)?;
    Some(Item::full_stack(state.serials.item(), kind, content))
}

fn gold(state: &mut State, content: &Content, rng: &mut Rng) -> Item {
    let danger = difficulty::danger(state, content);
    let pile = Item::found(state.serials.item(), content.tuning.gold, danger, content, rng);
    Item { count: pile.count.saturating_mul(RICHNESS), ..pile }
}

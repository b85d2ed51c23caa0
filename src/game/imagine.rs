//! A world that the hero could not tell from the real one, with all that is hidden made up afresh.
//!
//! Whatever is worked out from such worlds cannot depend on a secret.

use super::observe;
use super::world::{Chart, Cover, Item, Level, Living, Loot, Mood, State, Trap, Way, Who};
use crate::content::{Class, Content, ItemId};
use crate::floor::Terrain;
use crate::grid::Pos;
use crate::protocol::{Identity, Look, Pulse, View};
use crate::rng::{Dice, Purpose, Rng, Seed};

pub(super) fn world(real: &State, content: &Content, seed: Seed) -> State {
    let view = observe::view(real, content);
    let mut state = real.clone();
    (state.setup.seed, state.rng) = (seed, seed.stream(Purpose::Play, 0));
    state.level = level(&real.level, &view);
    state
        .actors
        .retain(|it| it.kind.is_none() || view.monsters.iter().any(|seen| seen.id == it.id));
    state.actors[1..].sort_by_key(|it| it.pos);
    for monster in &mut state.actors[1..] {
        (monster.pack, monster.gold) = (Vec::new(), 0);
        monster.mind.goal = (monster.mind.mood == Mood::Hunting).then_some(view.hero.pos);
    }
    guess_items(&mut state, &view, content, &mut seed.stream(Purpose::Looks, 0));
    state.level.chart.loot.clone_from(&state.level.loot);
    state.level.recount();
    state.focus(content);
    state
}

/// What has not been charted is taken for rock, so no advice leans on it.
fn level(real: &Level, view: &View) -> Level {
    let Chart { tiles, loot, traps } = &real.chart;
    let is_charted = |pos: Pos| tiles.at(pos) != Terrain::Void;
    let pulse = match &real.living.pulse {
        // What they would dig next is a secret.
        Pulse::Waking | Pulse::Shifting { .. } => Pulse::Still,
        pulse => pulse.clone(),
    };
    let mut level = real.clone();
    level.tiles.clone_from(tiles);
    level.exit = view.goal_at.unwrap_or_default();
    level.rooms.retain(|room| room.bounds.positions().all(is_charted));
    level.loot = loot.iter().map(|it| Loot { discarded: true, ..it.clone() }).collect();
    level.traps =
        traps.iter().map(|&(pos, kind)| Trap { pos, kind, cover: Cover::Plain }).collect();
    level.remains.retain(|bones| view.sight.sees(bones.pos));
    level.raised.retain(|wall| tiles[wall.pos] == Terrain::Wall);
    level.fires.retain(|fire| view.fires.contains(&fire.pos));
    level.shop.take_if(|shop| !shop.is_known);
    (level.house, level.way) = (None, Way::Riddle);
    level.living = Living { pulse, doomed: view.living.doomed.clone(), ..Living::default() };
    level
}

/// Each unknown look becomes a kind that fits what has been seen of it.
fn guess_items(state: &mut State, view: &View, content: &Content, rng: &mut Rng) {
    let seen = view
        .pack
        .iter()
        .chain(view.potted.iter().map(|it| &it.1))
        .chain(view.loot.iter().map(|it| &it.item));
    let mut looks: Vec<Look> = Vec::new();
    for item in seen {
        if let Identity::Unknown(look) = item.identity
            && !looks.contains(&look)
        {
            looks.push(look);
        }
    }
    // The narrowest first, or a vaguer one might take its only candidate.
    looks.sort_by_key(|&look| view.candidates(look, content).len());
    let mut guesses: Vec<(Look, ItemId)> = Vec::new();
    for look in looks {
        let is_free = |id: &ItemId| {
            content.items[*id].class == look.0 && guesses.iter().all(|it| it.1 != *id)
        };
        let fitting: Vec<_> = view.candidates(look, content).into_iter().filter(is_free).collect();
        let guess =
            rng.weighted(fitting.into_iter().map(|id| (id, content.items[id].weight.max(1))));
        guesses.extend(
            guess.or_else(|| view.unidentified.iter().copied().find(is_free)).map(|id| (look, id)),
        );
    }
    let lore = state.lore.clone();
    let recast = |item: &mut Item| {
        let look = lore.look(item.kind, item.class(content));
        if let Some(&(_, kind)) = guesses.iter().find(|it| Some(it.0) == look) {
            item.kind = kind;
            if item.class(content) != Class::Pot {
                item.charges = content.items[kind].charges.map_or(0, |(least, _)| least as u8);
            }
        }
        if !item.appraised {
            (item.plus, item.cursed) = (0, false);
        }
    };
    let lying = state.level.loot.iter_mut().map(|loot| &mut loot.item);
    for item in state.actors[Who::HERO.0].pack.iter_mut().chain(lying) {
        recast(item);
        item.contents.iter_mut().for_each(recast);
    }
    // The kinds that are nowhere to be seen get looks that no seen one has.
    let spare = guesses.iter().map(|it| it.0.1 + 1).max().unwrap_or(0);
    let look_of = |(id, place): (&ItemId, u16)| {
        guesses.iter().find(|it| it.1 == *id).map_or(spare + place, |it| it.0.1)
    };
    state.lore.looks = lore.unidentified.iter().zip(0..).map(look_of).collect();
}

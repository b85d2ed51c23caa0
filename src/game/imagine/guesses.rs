//! Guessing what a view hides, so that a game can be played on from it: what the unidentified items
//! are, and which of the monsters' abilities are ready.

use super::from_view;
use crate::content::{Content, ItemId};
use crate::game::world::{ItemKnowledge, Mood, State};
use crate::protocol::{Identity, Look, View};
use crate::support::rng::{Dice, Purpose, Rng, Seed};

/// A whole game state that fits a view, with dice from `seed` and a guess at what each unidentified
/// item is.
pub fn guessed(view: &View, content: &Content, seed: Seed) -> State {
    let guesses = &guess_kinds(view, content, &mut seed.stream(Purpose::Looks, 0));
    let mut state = from_view::state(view, content, guesses, seed);
    // The kinds that are nowhere to be seen get looks that no seen one has.
    let unused = guesses.iter().map(|(look, _)| look.1 + 1).max().unwrap_or(0);
    let look_of = |(kind, place): (&ItemId, u16)| {
        guesses.iter().find(|it| it.1 == *kind).map_or(unused + place, |(look, _)| look.1)
    };
    state.lore = ItemKnowledge {
        unidentified: view.unidentified.to_vec(),
        looks: view.unidentified.iter().zip(0..).map(look_of).collect(),
        nicknames: view.nicknames.to_vec(),
        clues: view.clues.to_vec(),
        ..ItemKnowledge::default()
    };
    guess_cooldowns(&mut state, content);
    state
}

/// Puts each ability of a monster that is already fighting at a random point of its cooldown. Were
/// all ready, a boss would always announce its next attack, and never simply strike.
fn guess_cooldowns(state: &mut State, content: &Content) {
    for monster in &mut state.actors[1..] {
        if monster.mind.mood != Mood::Hunting {
            continue;
        }
        let longest: Vec<u8> = monster.abilities(content).map(|it| it.cooldown).collect();
        for (left, longest) in monster.mind.cooldowns.iter_mut().zip(longest) {
            *left = state.rng.below(usize::from(longest) + 1) as u8;
        }
    }
}

/// Guesses a kind for each unidentified item in view, consistently with the clues that the hero
/// has.
fn guess_kinds(view: &View, content: &Content, rng: &mut Rng) -> Vec<(Look, ItemId)> {
    let potted = view.potted.iter().map(|(_, item)| item);
    let mut looks: Vec<Look> = Vec::new();
    for item in view.pack.iter().chain(potted).chain(view.loot.iter().map(|it| &it.item)) {
        if let Identity::Unknown(look) = item.identity
            && !looks.contains(&look)
        {
            looks.push(look);
        }
    }
    // Items with the fewest candidates go first, or another might take the only kind that fits one.
    looks.sort_by_key(|&look| view.candidates(look, content).len());
    let mut guesses: Vec<(Look, ItemId)> = Vec::new();
    for look in looks {
        let is_free = |id: &ItemId| {
            content.items[*id].class == look.0 && guesses.iter().all(|it| it.1 != *id)
        };
        let fitting: Vec<_> = view.candidates(look, content).into_iter().filter(is_free).collect();
        let guess =
            rng.weighted(fitting.into_iter().map(|id| (id, content.items[id].weight.max(1))));
        if let Some(kind) = guess.or_else(|| view.unidentified.iter().copied().find(is_free)) {
            guesses.push((look, kind));
        }
    }
    guesses
}

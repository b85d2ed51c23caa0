//! The review of a death gives the same advice whatever was hidden from the hero.

use rand::SeedableRng;

use super::scene::{Scene, frozen_content};
use crate::bot::BotStyle;
use crate::content::Id;
use crate::floor::Terrain;
use crate::game::Game;
use crate::game::world::{Actor, Cover, Mood, Trap};
use crate::protocol::{Command, Ending, Setup};
use crate::sim::play;
use crate::support::rng::{Rng, Seed};
use crate::teach::review;

/// The same run, with other dice, other unseen monsters, traps and rock, and the unknown items changed round.
fn with_other_secrets(game: &Game) -> Game {
    let (mut other, content) = (game.clone(), game.content());
    let state = &mut other.state;
    (state.rng, state.setup.seed) = (Rng::seed_from_u64(99), Seed(99));
    let seen: Vec<_> = game.view().monsters.iter().map(|it| it.id).collect();
    state.actors.retain(|it| it.kind.is_none() || seen.contains(&it.id) || it.disguise().is_some());
    let is_hidden = |&pos: &crate::grid::Pos| {
        !game.view().sight.sees(pos) && game.state.is_vacant(pos) && game.state.level.is_bare(pos)
    };
    for pos in game.state.level.tiles.all_where(Terrain::is_walkable).filter(is_hidden).step_by(40)
    {
        let id = state.serials.actor(state.setup.seed);
        if *game.view().living.activity == crate::protocol::LivingState::Still
            && game.view().hero.statuses.is_empty()
        {
            state
                .actors
                .push(Actor { id, ..Actor::monster(Id::named("kiln_wyrm"), 0, pos, content) });
        }
        state.level.traps.push(Trap { pos, kind: Id::named("jaw"), cover: Cover::Perfect });
    }
    for pos in game.state.level.chart.tiles.all_where(|tile| tile == Terrain::Void) {
        state.level.tiles[pos] = Terrain::Room;
    }
    // Two herbs that nothing is known of trade looks, and so do the items that have them.
    let is_plain = |&(place, id): &(usize, crate::content::ItemId)| {
        let look = crate::protocol::Look(crate::content::Class::Herb, state.lore.looks[place]);
        content.items[id].class == look.0 && game.view().clues_to(look).next().is_none()
    };
    let mut herbs: Vec<_> =
        state.lore.unidentified.iter().copied().enumerate().filter(is_plain).collect();
    herbs.sort_by_key(|&(_, id)| state.hero().pack.iter().all(|item| item.kind != id));
    if let [(first, a), .., (last, b)] = herbs[..] {
        state.lore.looks.swap(first, last);
        let lying =
            state.level.loot.iter_mut().chain(&mut state.level.chart.loot).map(|it| &mut it.item);
        for item in state.actors[0].pack.iter_mut().chain(lying) {
            item.kind = if item.kind == a {
                b
            } else if item.kind == b {
                a
            } else {
                item.kind
            };
        }
    }
    other
}

#[test]
fn other_secrets_give_the_same_advice() {
    let mut advised = 0;
    for seed in 0..5 {
        let setup = Setup::dungeon(Id::named("deep"), Seed(seed));
        let mut session = crate::session::Session::new(setup, frozen_content()).unwrap();
        let (mut moments, mut before) = (std::collections::VecDeque::new(), session.game().clone());
        play(&mut session, BotStyle::Plain, |after, command, _| {
            moments.push_back((std::mem::replace(&mut before, after.clone()), command.clone()));
            moments.drain(..moments.len().saturating_sub(6));
        });
        assert!(matches!(session.ending(), Some(Ending::Died(_))));
        let others: Vec<_> = moments
            .iter()
            .map(|(game, command)| (with_other_secrets(game), command.clone()))
            .collect();
        assert!(
            moments
                .iter()
                .zip(&others)
                .all(|(real, other)| real.0.view() == other.0.view()
                    && real.0.state != other.0.state)
        );
        let advice = review::advise(moments.make_contiguous());
        assert_eq!(advice, review::advise(&others), "seed {seed}");
        advised += usize::from(advice.is_some());
    }
    assert!(advised >= 2);
}

#[test]
fn the_review_does_not_count_on_a_foe_announcing_its_attack() {
    // The gnome announces a great blow if that is ready, and otherwise simply strikes.
    let map = "
        #####
        #@g.#
        #...#
        #...#
        #####";
    let mut scene = Scene::new(map).with('g', "mallet_gnome").with_health(1);
    scene.game.state.actors[1].mind.mood = Mood::Hunting;
    let is_fatal = |seed: &u64| {
        let mut world = scene.game.imagined(Seed(*seed));
        world.apply(&Command::Wait).unwrap();
        world.ending().is_some()
    };
    let deaths = (0..60).filter(is_fatal).count();
    assert!((10..50).contains(&deaths), "{deaths}");
}

//! Starting a run: the first floor, and the hero with a starting kit.

use super::descent::{announce_place, fresh_level, inhabit};
use super::{deep_start, difficulty, monster_houses};
use crate::content::{Content, Course};
use crate::floor::Blueprint;
use crate::game::Turn;
use crate::game::rules::creatures::hunger;
use crate::game::rules::sight;
use crate::game::world::{Actor, Item, ItemKnowledge, Serials, State};
use crate::protocol::{Arrival, Event, Setup};
use crate::support::problem::Result;
use crate::support::rng::Purpose;

/// The state of a new run, on its first floor.
pub fn begin(mut setup: Setup, content: &Content) -> Result<State> {
    let (stage, tuning) = (setup.start, &content.tuning);
    setup.course.check(stage.depth, content)?;
    if let Some(kit) = setup.kit {
        content.kits.require(kit, "kit")?;
    }
    let layout = match (setup.opening.take(), &setup.course) {
        (Some(layout), _) => Blueprint::clone(&layout).playable()?,
        // If a practice recipe cannot make a floor, the player is told. A dungeon falls back on
        // another.
        (None, Course::Practice { .. }) => setup
            .course
            .plan(stage, content)
            .make(setup.seed, stage, &content.supply())?
            .playable()?,
        (None, course) => course.layout(setup.seed, stage, content),
    };
    let hp = tuning.levels[0].hp;
    content.check_things(&layout)?;
    let own_kit = layout.notes.kit.clone();
    let (level, arrival, things) = fresh_level(layout, stage, &setup, content);
    let mut lore = ItemKnowledge::default();
    let rules = setup.ruleset();
    if rules.fog {
        lore.deal(&setup, content);
    }
    let mut state = State {
        turn: 0,
        mid_turn: false,
        rng: stage.stream(setup.seed, Purpose::Play),
        ending: None,
        score: None,
        serials: Serials::default(),
        deepest: stage.depth,
        exp: 0,
        belly: hunger::full(tuning),
        mending: 0,
        lifted_trap: None,
        quiver: None,
        lore,
        actors: vec![Actor::new(None, arrival, hp, content)],
        level,
        senses: Default::default(),
        rules,
        setup,
    };
    if state.rules.inhabitants {
        let packs_its_own = own_kit.is_some();
        pack_kit(&mut state, content, own_kit);
        deep_start::earn_levels(&mut state, content);
        if !packs_its_own {
            deep_start::gather_gear(&mut state, content);
        }
    }
    inhabit(&mut state, content, &things);
    Ok(state)
}

/// Gives the hero the starting items: the layout's own kit, or else the one that the player chose,
/// or else the dungeon's. The first two come identified.
fn pack_kit(state: &mut State, content: &Content, own: Option<Vec<String>>) {
    let drawn = own.map(|names| {
        names.iter().filter_map(|name| Some((content.items.find(name)?, 1))).collect()
    });
    let chosen = state.setup.kit.and_then(|kit| content.kits[kit].pack.clone());
    let wears_it = drawn.is_none() && chosen.is_some();
    let special = drawn.or(chosen);
    for &(kind, _) in special.iter().flatten() {
        state.lore.identify(kind, content.items[kind].class);
    }
    let usual = || state.dungeon(content).map(|dungeon| dungeon.kit.clone());
    let finds = difficulty::finds(state, content);
    for (kind, count) in
        special.or_else(usual).into_iter().flatten().filter(|it| finds.allows(it.0))
    {
        for _ in 0..count {
            let (item, class) =
                (Item::plain(state.serials.item(), kind, 1, content), content.items[kind].class);
            let worn = wears_it && class.is_worn() && state.hero().worn(class, content).is_none();
            if state.has_room_for(&item, content) {
                state.stow(Item { worn, ..item }, content);
            }
        }
    }
}

pub fn announce_start(turn: &mut Turn) {
    turn.emit(Event::Arrived(turn.state.level.stage, Arrival::Began));
    announce_place(turn, None);
    sight::look_around(turn);
    monster_houses::arrive(turn);
}

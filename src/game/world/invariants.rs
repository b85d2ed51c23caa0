//! What is true of every state that play can reach. A save that fails it is refused.

use rand::Rng as _;

use super::{Actor, BELLY_POINT, Item, LivingFloor, Mood, State, is_fit_nickname};
use crate::content::{Class, Content, Course, HIGHEST_RANK, MOST_RUNES, Trait};
use crate::floor::{Heading, Plan};
use crate::grid::{Pos, Rect};
use crate::protocol::{Cause, Ending, Goal, Letter, LivingState, Look};
use crate::support::problem::{Problem, Result};

/// The highest turn that a save may be on. It leaves room to play on without overflow.
const LAST_TURN: u32 = u32::MAX / 2;

fn require(holds: bool, what: &str) -> Result<()> {
    if holds { Ok(()) } else { Err(Problem::new(what)) }
}

/// Fails, with the reason, if a state is one that play could not have reached.
pub fn check(state: &State, content: &Content) -> Result<()> {
    let level = &state.level;
    require(state.actors.first().is_some_and(|hero| hero.kind.is_none()), "there is no hero")?;
    require(state.hero().mind.mood == Mood::default(), "the hero has a monster's mind")?;
    state.setup.course.check(level.stage.depth, content)?;
    if let Course::Practice { plans, .. } = &state.setup.course {
        plans.iter().filter_map(Plan::recipe).try_for_each(|recipe| recipe.validate())?;
    }
    let mut rng = state.rng.clone();
    require(rng.next_u64() | rng.next_u64() | rng.next_u64() != 0, "the dice are stuck")?;
    require(level.arrived <= state.turn && state.turn <= LAST_TURN, "the turn is impossible")?;
    require(state.belly <= 9999 * BELLY_POINT, "the belly is impossibly full")?;
    require(
        (state.hero().hp == 0) == matches!(state.ending, Some(Ending::Died(_))),
        "the hero's health is impossible",
    )?;
    match state.ending {
        Some(Ending::Died(Cause::Monster(id, _))) => {
            content.monsters.require(id, "monster")?;
        }
        Some(Ending::Died(Cause::Item(id))) => {
            content.items.require(id, "item")?;
        }
        Some(Ending::Died(Cause::Trap(id))) => {
            content.traps.require(id, "trap")?;
        }
        _ => {}
    }
    require(state.ending.is_some() == state.score.is_some(), "the score is impossible")?;
    check_identities(state)?;
    check_level(state, content)?;
    check_living(state, content)?;
    require(
        state.owed() == 0 || state.is_shopping() || state.ending.is_some(),
        "something unpaid has left its shop",
    )?;
    check_lore(state)?;
    require(state.actors.len() <= 256, "there are too many monsters")?;
    for (index, actor) in state.actors.iter().enumerate() {
        require(
            index == 0 || actor.kind.is_some() && actor.hp > 0,
            "a monster is nameless or dead",
        )?;
        let shares_tile =
            state.actors[..index].iter().any(|other| other.pos == actor.pos && other.hp > 0);
        require(!shares_tile, "two creatures share a tile")?;
        check_actor(actor, state, content)?;
        let tiles = &level.tiles;
        let may_be_in_wall = actor.kind.is_some() && actor.has(Trait::Phasing, content);
        require(
            !tiles.at(actor.pos).properties().solid || may_be_in_wall,
            "a creature is in a wall",
        )?;
    }
    Ok(())
}

fn check_identities(state: &State) -> Result<()> {
    let tombs = &state.level.living.tombs;
    let carried = state.actors.iter().chain(&tombs.monsters).flat_map(|actor| &actor.pack);
    let items = carried.chain(state.level.loot.iter().chain(&tombs.loot).map(|loot| &loot.item));
    let mut serials: Vec<_> = items.flat_map(Item::with_contents).map(|item| item.serial).collect();
    serials.sort_unstable();
    let is_issued = serials.last().is_none_or(|&last| state.serials.has_issued(last));
    require(is_issued && serials.is_sorted_by(|a, b| a < b), "an item is in two places")?;
    let pack = &state.hero().pack;
    let is_lettered = |(slot, item): (usize, &Item)| {
        Letter::all().any(|letter| item.letter == Some(letter))
            && pack[..slot].iter().all(|it| it.letter != item.letter)
    };
    require(pack.iter().enumerate().all(is_lettered), "an item has no letter of its own")
}

fn check_actor(actor: &Actor, state: &State, content: &Content) -> Result<()> {
    let tiles = &state.level.tiles;
    if let Some(kind) = actor.kind {
        content.monsters.require(kind, "monster")?;
    }
    actor.pack.iter().chain(actor.disguise()).try_for_each(|item| check_item(item, content))?;
    require(actor.pack.len() <= 64, "a pack holds too much")?;
    require(
        actor.hp <= actor.max_hp && actor.max_hp > 0 && actor.rank <= HIGHEST_RANK,
        "a creature's health is impossible",
    )?;
    require(
        (1..=actor.max_strength).contains(&actor.strength),
        "a creature's strength is impossible",
    )?;
    require(tiles.contains(actor.pos), "a creature is off the floor")?;
    let mut aims = actor.mind.goal.into_iter().chain(actor.mind.windup.map(|windup| windup.at));
    require(aims.all(|pos| tiles.contains(pos)), "a monster is heading off the floor")?;
    let worn: Vec<Class> =
        actor.pack.iter().filter(|item| item.worn).map(|item| item.class(content)).collect();
    let is_wearable =
        |(index, class): (usize, &Class)| class.is_worn() && !worn[..index].contains(class);
    require(worn.iter().enumerate().all(is_wearable), "something is worn that cannot be")
}

fn check_item(item: &Item, content: &Content) -> Result<()> {
    let kind = content.items.require(item.kind, "item")?;
    item.runes.iter().try_for_each(|&rune| content.items.require(rune, "item").map(drop))?;
    item.contents.iter().try_for_each(|held| check_item(held, content))?;
    let is_flat = item
        .contents
        .iter()
        .all(|held| held.contents.is_empty() && !held.worn && held.unpaid.is_none());
    require(
        item.runes.len() <= MOST_RUNES && item.contents.len() <= 99 && is_flat,
        "an item holds too much",
    )?;
    require(!(item.worn && item.unpaid.is_some()), "something is worn that is not paid for")?;
    require(
        item.count == 1 || item.count > 1 && kind.class.stacks(),
        "an item's count is impossible",
    )
}

fn check_level(state: &State, content: &Content) -> Result<()> {
    let (level, chart) = (&state.level, &state.level.chart);
    let tiles = &level.tiles;
    require(chart.tiles.bounds() == tiles.bounds(), "the map and the floor differ in size")?;
    let undug = level.living.cuts.iter().find(|cut| cut.pos == level.exit).map(|cut| cut.terrain);
    require(
        undug.unwrap_or(tiles.at(level.exit)) == state.exit(),
        "the stairs are not where they should be",
    )?;
    let is_climbing = level.stage.heading == Heading::Up;
    require(is_climbing == (level.goal == Goal::StairsUp), "the goal is impossible")?;
    let is_inside = |rect: Rect| {
        rect.width() > 0
            && rect.height() > 0
            && tiles.contains(rect.min)
            && tiles.contains(rect.max)
    };
    require(
        level
            .rooms
            .iter()
            .map(|room| room.bounds)
            .chain(level.house)
            .chain(level.shop.map(|shop| shop.carpet))
            .all(is_inside),
        "a room is off the floor",
    )?;

    let standing =
        level.loot.iter().map(|loot| loot.pos).chain(level.traps.iter().map(|trap| trap.pos));
    require(
        standing.chain(level.remains.iter().map(|it| it.pos)).all(|pos| tiles.is_walkable(pos)),
        "something lies in a wall",
    )?;
    let noted =
        chart.loot.iter().map(|loot| loot.pos).chain(chart.traps.iter().map(|&(pos, _)| pos));
    let mut noted = noted
        .chain(level.fires.iter().map(|fire| fire.pos))
        .chain(level.chalk)
        .chain(level.shop.into_iter().flat_map(|shop| [shop.door, shop.post]))
        .chain(level.raised.iter().map(|wall| wall.pos));
    require(noted.all(|pos: Pos| tiles.contains(pos)), "something lies off the floor")?;
    require(
        level.raised.iter().all(|wall| wall.over.is_walkable()),
        "a raised wall stands on nothing",
    )?;

    level.loot.iter().chain(&chart.loot).try_for_each(|loot| check_item(&loot.item, content))?;
    let traps =
        level.traps.iter().map(|trap| trap.kind).chain(chart.traps.iter().map(|&(_, kind)| kind));
    traps
        .chain(state.lifted_trap)
        .try_for_each(|kind| content.traps.require(kind, "trap").map(drop))?;
    level.remains.iter().try_for_each(|bones| {
        require(bones.rank <= HIGHEST_RANK, "a rank is impossible")?;
        content.monsters.require(bones.kind, "monster").map(drop)
    })
}

fn check_living(state: &State, content: &Content) -> Result<()> {
    let (level, LivingFloor { activity, cuts, drillers, doomed, tombs }) =
        (&state.level, &state.level.living);
    let mut places: Vec<Pos> =
        cuts.iter().map(|cut| cut.pos).chain(doomed.iter().map(|it| it.0)).collect();
    places.extend(
        drillers
            .iter()
            .copied()
            .chain(tombs.loot.iter().map(|it| it.pos))
            .chain(tombs.traps.iter().map(|it| it.pos)),
    );
    match activity {
        LivingState::Hunted { hunter, .. } => {
            content.monsters.require(*hunter, "monster")?;
        }
        LivingState::Shifting { sector, .. } => {
            places.extend(sector.iter().flat_map(|it| [it.min, it.max]))
        }
        LivingState::Closing { trail, .. } => places.extend(trail),
        LivingState::Still | LivingState::Waking => {}
    }
    require(
        places.into_iter().all(|pos| level.tiles.contains(pos)),
        "the floor is moving beyond its edge",
    )?;
    require(
        doomed.is_sorted_by(|a, b| a.0 < b.0) && !level.living.is_doomed(level.exit),
        "the wrong tiles are marked to fill",
    )?;
    require(cuts.iter().all(|cut| !cut.terrain.is_rock()), "a driller is digging rock")?;
    require(
        tombs.monsters.iter().all(|it| it.kind.is_some() && it.hp > 0),
        "a monster is nameless or dead",
    )?;
    tombs.monsters.iter().try_for_each(|monster| check_actor(monster, state, content))?;
    tombs.loot.iter().try_for_each(|loot| check_item(&loot.item, content))?;
    tombs.traps.iter().try_for_each(|trap| content.traps.require(trap.kind, "trap").map(drop))
}

fn check_lore(state: &State) -> Result<()> {
    let lore = &state.lore;
    require(lore.looks.len() == lore.unidentified.len(), "an unidentified item has no look")?;
    let is_sound = |(_, name): &(Look, String)| is_fit_nickname(name);
    require(lore.nicknames.iter().all(is_sound), "a nickname is impossible")
}

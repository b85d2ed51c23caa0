//! Whether a command can be carried out, judged without changing anything.

use super::items::falling;
use crate::content::{Class, Content, Status};
use crate::floor::{Heading, Terrain};
use crate::game::world::{Item, State, is_fit_nickname};
use crate::grid::Dir;
use crate::protocol::{Aim, Command, Goal, ItemRef, Refusal};

type CheckResult<T = ()> = Result<T, Refusal>;

/// Refuses with `refusal` if `wrong` is true.
fn unless(wrong: bool, refusal: Refusal) -> CheckResult {
    if wrong { Err(refusal) } else { Ok(()) }
}

pub fn command(state: &State, content: &Content, command: &Command) -> CheckResult {
    unless(state.ending.is_some(), Refusal::RunOver)?;
    if command.claims_loot()
        && let Some(index) = state.level.loot_at(state.hero().pos)
    {
        unless(!state.level.loot[index].terms.are_met_by(state.hero().gold), Refusal::TooDear)?;
    }
    let (used, on) = match *command {
        Command::Wear(it) | Command::Throw(it, _) | Command::TakeOut(it, _) | Command::Sell(it) => {
            (Some(it), None)
        }
        Command::Use { item, on, .. } => (Some(item), on),
        _ => (None, None),
    };
    unless(
        used.into_iter().chain(on).filter_map(|it| state.item(it)).any(|it| it.unpaid.is_some()),
        Refusal::Unpaid,
    )?;
    match *command {
        Command::Pay => {
            unless(!state.carries_unpaid(), Refusal::NothingOwed)?;
            unless(state.owed() > state.hero().gold, Refusal::TooDear)
        }
        Command::Sell(ItemRef::Underfoot) => Err(Refusal::NoSuchItem),
        Command::Sell(place) => {
            unless(!state.is_shopping(), Refusal::NoShop)?;
            unless(!item(state, place)?.contents.is_empty(), Refusal::NotEmpty)
                .and(removable(item(state, place)?))
        }
        Command::TakeOut(place, index) => {
            let pot = item(state, place)?;
            let held = pot.contents.get(usize::from(index)).ok_or(Refusal::NoSuchItem)?;
            unless(
                state.lore.knows(pot.kind) && !content.items[pot.kind].opens,
                Refusal::Stoppered,
            )?;
            room_for(state, content, held)
        }
        Command::Wait | Command::Strike(_) | Command::Abandon => Ok(()),
        Command::Step(dir) => step(state, content, dir),
        Command::Jump(dir) => jump(state, dir),
        Command::Stairs(heading) => stairs(state, heading),
        Command::PickUp => room_for(state, content, item(state, ItemRef::Underfoot)?),
        Command::Drop(ItemRef::Underfoot) | Command::Swap(ItemRef::Underfoot) => {
            Err(Refusal::NoSuchItem)
        }
        Command::Drop(place) => {
            let item = item(state, place)?;
            let place = falling::resting_place(state, content, state.hero().pos, item);
            removable(item).and(unless(place.is_none(), Refusal::FloorFull))
        }
        Command::Swap(place) => {
            item(state, ItemRef::Underfoot).and(item(state, place)).and_then(removable)
        }
        Command::Wear(place) => wear(state, content, place),
        Command::TakeOff(place) => {
            let item = item(state, place)?;
            unless(!item.worn, Refusal::NotWorn).and(removable(item))
        }
        Command::Use { item, on, .. } => usage(state, content, item, on),
        Command::Throw(place, aim) => throw(state, content, item(state, place)?, aim),
        Command::Nickname(place, ref name) => {
            unless(state.lore.knows(item(state, place)?.kind), Refusal::AlreadyKnown)?;
            unless(!is_fit_nickname(name), Refusal::BadNickname)
        }
    }
}

fn item(state: &State, place: ItemRef) -> CheckResult<&Item> {
    state.item(place).ok_or(if place == ItemRef::Underfoot {
        Refusal::NothingHere
    } else {
        Refusal::NoSuchItem
    })
}

/// Checks a step. It may read the true terrain, since the hero always knows the eight adjacent
/// tiles.
fn step(state: &State, content: &Content, dir: Dir) -> CheckResult {
    let (hero, tiles) = (state.hero(), &state.level.tiles);
    if hero.is(Status::Confused) {
        return Ok(());
    }
    if let Some(who) = state.occupant(hero.pos + dir)
        && state.shows(who)
        && tiles.clears_corners(hero.pos, dir)
    {
        return unless(!hero.is_hostile_to(&state[who]), Refusal::Bystander);
    }
    let ahead = tiles.at(hero.pos + dir);
    unless(!tiles.clears_corners(hero.pos, dir), Refusal::Blocked(Terrain::Wall))?;
    if ahead == Terrain::LockedDoor && hero.key(content).is_some() {
        return Ok(());
    }
    unless(!hero.gait(content).enters(ahead), Refusal::Blocked(ahead))?;
    unless(hero.is(Status::Rooted), Refusal::Rooted)
}

fn jump(state: &State, dir: Dir) -> CheckResult {
    let (hero, tiles) = (state.hero(), &state.level.tiles);
    let is_open = tiles.clears_corners(hero.pos, dir) && state.occupant(hero.pos + dir).is_none();
    unless(tiles.at(hero.pos + dir) != Terrain::Chasm || !is_open, Refusal::NoChasm)?;
    unless(state.level.goal != Goal::StairsDown, Refusal::NothingBelow)?;
    unless(state.is_guarded(), Refusal::Guarded)?;
    unless(hero.is(Status::Rooted), Refusal::Rooted)
}

fn stairs(state: &State, heading: Heading) -> CheckResult {
    let wanted = heading.stairs();
    unless(state.level.tiles[state.hero().pos] != wanted, Refusal::NoStairs)?;
    unless(wanted != state.exit() || state.level.goal == Goal::Prize, Refusal::Sealed(heading))?;
    unless(state.is_guarded(), Refusal::Guarded)?;
    unless(state.hero().is(Status::Rooted), Refusal::Rooted)
}

fn room_for(state: &State, content: &Content, item: &Item) -> CheckResult {
    unless(!state.has_room_for(item, content), Refusal::PackFull)
}

/// Refuses to part with an item that is worn and cursed.
fn removable(item: &Item) -> CheckResult {
    unless(item.worn && item.cursed, Refusal::Cursed)
}

fn wear(state: &State, content: &Content, place: ItemRef) -> CheckResult {
    let (item, hero) = (item(state, place)?, state.hero());
    unless(item.worn || !item.class(content).is_worn(), Refusal::NotWearable)?;
    if let Some(slot) = hero.worn(item.class(content), content) {
        removable(&hero.pack[slot])?;
    }
    if place == ItemRef::Underfoot { room_for(state, content, item) } else { Ok(()) }
}

fn usage(state: &State, content: &Content, place: ItemRef, on: Option<ItemRef>) -> CheckResult {
    let used = item(state, place)?;
    let kind = &content.items[used.kind];
    unless(kind.on_use.is_empty() && kind.class != Class::Pot, Refusal::NotUsable)?;
    if let Some(chosen) = on {
        unless(
            chosen == place || item(state, chosen)?.class(content) == Class::Gold,
            Refusal::NoSuchItem,
        )?;
    }
    if kind.class == Class::Pot {
        let put = item(state, on.ok_or(Refusal::NeedsItem)?)?;
        unless(put.class(content) == Class::Pot, Refusal::NoSuchItem)?;
        return unless(used.contents.len() >= used.charges.into(), Refusal::PotFull)
            .and(removable(put));
    }
    let known = state.lore.knows(used.kind);
    unless(known && kind.charges.is_some() && used.charges == 0, Refusal::NoCharges)?;
    unless(known && kind.needs_item() && on.is_none(), Refusal::NeedsItem)
}

fn throw(state: &State, content: &Content, item: &Item, aim: Aim) -> CheckResult {
    removable(item)?;
    let Aim::At(pos) = aim else { return Ok(()) };
    let lobbed = state.lore.knows(item.kind) && content.items[item.kind].lobbed;
    let in_range =
        || (1..=content.tuning.lob_range.into()).contains(&state.hero().pos.distance(pos));
    unless(!(lobbed && state.level.tiles.contains(pos) && in_range()), Refusal::BadAim)
}

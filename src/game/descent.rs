//! From floor to floor: the start, the stairs, the prize and the end.

use super::actor::{Actor, Who};
use super::item::Item;
use super::knowledge::Lore;
use super::level::Level;
use super::{State, Turn, hunger, populate, sight};
use crate::content::{Content, Course, Status};
use crate::floor::Layout;
use crate::grid::{Pos, Tile};
use crate::input::Result;
use crate::protocol::{Arrival, Ending, Event, Setup};
use crate::rng::{Heading, Purpose, Stage};

/// More than any loss can score.
const VICTORY_BONUS: u32 = 1_000_000;

pub(super) fn begin(mut setup: Setup, content: &Content) -> Result<State> {
    let (stage, tuning) = (setup.start, &content.tuning);
    setup.course.check(stage.depth, content)?;
    let layout = match (setup.opening.take(), &setup.course) {
        (Some(layout), _) => Layout::clone(&layout).playable()?,
        // A recipe that cannot be met is the player's to hear of, not to be worked round.
        (None, Course::Practice { .. }) => {
            setup.course.plan(stage.depth, content).make(setup.seed, stage)?.playable()?
        }
        (None, course) => course.layout(setup.seed, stage, content),
    };
    // Practice on a deep floor starts with the experience of having got there.
    let levels = &tuning.levels
        [..tuning.levels.len().min(if setup.peaceful { 1 } else { stage.depth.into() })];
    let hp = levels.iter().fold(0u16, |hp, level| hp.saturating_add(level.hp));
    let (level, arrival) = fresh_level(layout, stage, &setup, content);
    let mut state = State {
        turn: 0,
        mid_turn: false,
        rng: setup.seed.stream(Purpose::Play, stage),
        ending: None,
        deepest: stage.depth,
        exp: levels.last().map_or(0, |level| level.exp),
        belly: hunger::full(tuning),
        mending: 0,
        lifted_trap: None,
        lore: Lore::new(&setup, content),
        actors: vec![Actor::new(None, arrival, hp, content)],
        level,
        senses: Default::default(),
        setup,
    };
    let kit = state
        .setup
        .course
        .dungeon(content)
        .filter(|_| !state.setup.peaceful)
        .map(|dungeon| &dungeon.kit);
    for &(kind, count) in kit.into_iter().flatten() {
        for item in std::iter::repeat_n(Item::plain(kind, 1, content), count.into()) {
            if state.has_room_for(item, content) {
                state.stow(item, content);
            }
        }
    }
    inhabit(&mut state, content);
    Ok(state)
}

pub(super) fn announce_start(turn: &mut Turn) {
    turn.emit(Event::Arrived(turn.state.level.stage, Arrival::Began));
    sight::look_around(turn);
}

/// The level for a playable layout, and where the hero comes in.
fn fresh_level(layout: Layout, stage: Stage, setup: &Setup, content: &Content) -> (Level, Pos) {
    let (up, down) = layout.stairs().expect("a playable layout has both stairs");
    let (arrival, exit) = if stage.heading == Heading::Down { (up, down) } else { (down, up) };
    let is_maze = setup.course.plan(stage.depth, content).is_maze();
    (Level { is_maze, ..Level::new(layout, stage, exit) }, arrival)
}

fn inhabit(state: &mut State, content: &Content) {
    sight::focus(state, content);
    if !state.setup.peaceful {
        populate::stock(state, content);
    }
}

/// Leaves this floor for the next, or for daylight.
pub(super) fn go_on(turn: &mut Turn, how: Arrival) {
    let (state, content) = (&mut *turn.state, turn.content);
    let Stage { depth, heading } = state.level.stage;
    let climb = state.setup.course.dungeon(content).map_or(1, |dungeon| dungeon.climb.max(1));
    let depth = if heading == Heading::Down { depth + 1 } else { depth.saturating_sub(climb) };
    state.turn += u32::from(how == Arrival::Walked);
    if depth == 0 {
        return end(turn, Ending::Won);
    }
    let stage = Stage { depth, heading };
    let layout = state.setup.course.layout(state.setup.seed, stage, content);
    let (level, arrival) = fresh_level(layout, stage, &state.setup, content);
    state.level = Level { arrived: state.turn, ..level };
    state.mid_turn = false;
    state.deepest = state.deepest.max(depth);
    state.actors.truncate(1);
    state[Who::HERO].pos = arrival;
    state[Who::HERO]
        .statuses
        .retain(|&(status, _)| !matches!(status, Status::Listening | Status::Rooted));
    inhabit(state, content);

    let is_first_maze = state.level.is_maze
        && heading == Heading::Down
        && (1..depth).all(|above| !state.setup.course.plan(above, content).is_maze());
    turn.falling = false;
    turn.emit(Event::Arrived(stage, how));
    if is_first_maze {
        turn.emit(Event::EnteredMazes);
    }
    sight::look_around(turn);
}

pub(super) fn take_prize(turn: &mut Turn) {
    turn.emit(Event::TookPrize);
    if turn.state.setup.course.dungeon(turn.content).is_none_or(|dungeon| dungeon.climb == 0) {
        return end(turn, Ending::Won);
    }
    let level = &mut turn.state.level;
    let in_room = level.rooms.iter().any(|room| room.bounds.contains(level.exit));
    level.tiles[level.exit] = if in_room { Tile::Room } else { Tile::Corridor };
    level.stage.heading = Heading::Up;
    level.exit = level.tiles.find(Tile::Up).unwrap_or(level.exit);
    sight::look_around(turn);
}

/// Ends the run, and with it the pack's secrets.
pub(super) fn end(turn: &mut Turn, ending: Ending) {
    if turn.state.ending.is_none() {
        turn.state.ending = Some(ending);
        turn.state.lore = Lore::default();
        turn.state[Who::HERO].pack.iter_mut().for_each(|item| item.appraised = true);
        turn.emit(Event::Ended(ending));
    }
}

pub(super) fn score(state: &State, content: &Content) -> u32 {
    let worth = |item: &Item| u64::from(content.items[item.kind].worth) * u64::from(item.count);
    let pack: u64 = state.hero().pack.iter().map(worth).sum();
    let earned = u64::from(state.deepest) * u64::from(content.tuning.score_per_floor)
        + u64::from(state.hero().gold)
        + pack;
    let bonus = if state.ending == Some(Ending::Won) { VICTORY_BONUS } else { 0 };
    earned.min(u64::from(VICTORY_BONUS) - 1) as u32 + bonus
}

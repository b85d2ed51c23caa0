//! Going from floor to floor: taking the stairs, taking the prize, and ending the run.

use super::{drawn_things, monster_houses, stocking};
use crate::content::{Content, Course, LivingKind, Status};
use crate::floor::{Blueprint, Heading, Stage, Style, Terrain, Thing};
use crate::game::Turn;
use crate::game::rules::ground::way_on;
use crate::game::rules::{living, sight};
use crate::game::world::{ItemKnowledge, Level, State, Who};
use crate::grid::Pos;
use crate::protocol::{Arrival, Ending, Event, Goal, LivingState, Setup};

/// Tells the player of a new floor's region, if it differs from that of the depth just `left`, and
/// of any guard or living floor.
pub(super) fn announce_place(turn: &mut Turn, left: Option<u16>) {
    let (state, depth) = (&*turn.state, turn.state.level.stage.depth);
    if let Course::Dungeon(id) = state.setup.course {
        let dungeon = &turn.content.dungeons[id];
        let name = &dungeon.band(depth).0.name;
        if !name.is_empty() && left.is_none_or(|left| dungeon.band(left).0.name != *name) {
            turn.events.push(Event::Entered(id, depth));
        }
    }
    let guard = state.monsters().find(|(_, it)| it.mind.guards).map(|(_, it)| it.subject());
    turn.events.extend(guard.map(Event::Guarded));
    living::announce(turn);
}

/// Turns a blueprint into a level. It also gives where the hero arrives, and the drawn things that
/// are still to be placed.
pub(super) fn fresh_level(
    mut layout: Blueprint,
    stage: Stage,
    setup: &Setup,
    content: &Content,
) -> (Level, Pos, Vec<Thing>) {
    let (up, down) = layout.stairs().expect("a playable layout has both stairs");
    let (arrival, exit) = if stage.heading == Heading::Down { (up, down) } else { (down, up) };
    let goal = match stage.heading {
        Heading::Up => Goal::StairsUp,
        Heading::Down if stage.depth < setup.course.depth(content) => Goal::StairsDown,
        Heading::Down => Goal::Prize,
    };
    let things = std::mem::take(&mut layout.things);
    (Level::new(layout, stage, goal, exit), arrival, things)
}

/// Fills a new level with its monsters, items and traps, and starts it moving if it is a living
/// floor.
pub(super) fn inhabit(state: &mut State, content: &Content, things: &[Thing]) {
    let mut drilling = None;
    if living::living_kind(state, content) == LivingKind::Waking {
        let dug = living::drilling(state, content);
        state[Who::HERO].pos = dug.start;
        drilling = Some(dug);
    }
    state.update_senses(content);
    if state.rules.inhabitants {
        drawn_things::furnish(state, content, things);
        stocking::stock(state, content);
    }
    way_on::assess_on_arrival(state, content);
    living::begin(state, content, drilling);
}

/// Takes the hero to the next floor, or wins the run if the climb has reached the surface.
pub fn go_on(turn: &mut Turn, how: Arrival) {
    if !turn.state.rules.more_floors {
        return end(turn, if how == Arrival::Walked { Ending::Won } else { Ending::Abandoned });
    }
    let (state, content) = (&mut *turn.state, turn.content);
    let Stage { depth, heading } = state.level.stage;
    let left = Some(depth);
    let climb = state.dungeon(content).map_or(1, |dungeon| dungeon.climb.max(1));
    let depth = if heading == Heading::Down { depth + 1 } else { depth.saturating_sub(climb) };
    state.turn += u32::from(how == Arrival::Walked);
    if depth == 0 {
        return end(turn, Ending::Won);
    }
    let stage = Stage { depth, heading };
    let layout = state.setup.course.layout(state.setup.seed, stage, content);
    let (level, arrival, things) = fresh_level(layout, stage, &state.setup, content);
    state.level = Level { arrived: state.turn, ..level };
    state.mid_turn = false;
    state.deepest = state.deepest.max(depth);
    state.actors.truncate(1);
    state[Who::HERO].pos = arrival;
    state[Who::HERO]
        .statuses
        .retain(|&(status, _)| !matches!(status, Status::Listening | Status::Rooted));
    inhabit(state, content, &things);
    let is_first_maze = state.level.style == Style::Maze
        && heading == Heading::Down
        && (1..depth).all(|above| {
            state.setup.course.plan(Stage::down(above), content).style() != Style::Maze
        });
    turn.falling = false;
    turn.emit(Event::Arrived(stage, how));
    announce_place(turn, left);
    if is_first_maze && turn.state.level.living.activity == LivingState::Still {
        turn.emit(Event::EnteredMazes);
    }
    sight::look_around(turn);
    monster_houses::arrive(turn);
}

/// Gives the hero the dungeon's prize, if the hero stands on it and no guard is alive. That wins
/// the run or begins the climb out.
pub fn take_prize(turn: &mut Turn) {
    let state = &*turn.state;
    if state.level.goal != Goal::Prize
        || state.hero().pos != state.level.exit
        || state.is_guarded()
        || turn.is_over()
    {
        return;
    }
    turn.is_unsettled = true;
    turn.emit(Event::TookPrize);
    if turn.state.dungeon(turn.content).is_none_or(|dungeon| dungeon.climb == 0) {
        return end(turn, Ending::Won);
    }
    let level = &mut turn.state.level;
    let in_room = level.rooms.iter().any(|room| room.bounds.contains(level.exit));
    level.reshape(level.exit, if in_room { Terrain::Room } else { Terrain::Corridor });
    level.stage.heading = Heading::Up;
    level.goal = Goal::StairsUp;
    let undug = level.living.cuts.iter().find(|cut| cut.terrain == Terrain::Up).map(|cut| cut.pos);
    level.exit = level.tiles.find(Terrain::Up).or(undug).unwrap_or(level.exit);
    level.recount();
    level.living.doomed.clear();
    if level.tiles[level.exit] != Terrain::Up && undug.is_none() {
        // A closing floor has buried the stairs, so the way up opens here.
        level.reshape(level.exit, Terrain::Up);
    }
    living::begin(turn.state, turn.content, None);
    living::announce(turn);
    sight::look_around(turn);
}

/// Ends the run, and identifies everything that the hero carries.
pub fn end(turn: &mut Turn, ending: Ending) {
    if turn.state.ending.is_none() {
        turn.state.ending = Some(ending);
        turn.state.lore = ItemKnowledge::default();
        turn.state[Who::HERO].pack.iter_mut().for_each(|item| item.appraised = true);
        turn.emit(Event::Ended(ending));
    }
}

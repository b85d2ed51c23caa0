//! Going from floor to floor: taking the stairs, taking the prize, and ending the run.

use super::{deep_start, drawn_things, monster_houses, spawning};
use crate::content::{Content, Course, LivingKind, Status};
use crate::floor::{Blueprint, Heading, Stage, Style, Terrain, Thing};
use crate::game::Turn;
use crate::game::rules::creatures::hunger;
use crate::game::rules::ground::way_on;
use crate::game::rules::{living, sight};
use crate::game::world::{Actor, Item, Level, Lore, Serials, State, Who};
use crate::grid::Pos;
use crate::protocol::{Arrival, Ending, Event, Goal, LivingState, Setup};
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
        // A recipe that cannot be met is the player's to hear of, not to be worked round.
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
    let mut lore = Lore::default();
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
    let finds = spawning::finds(state, content);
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

/// Tells the player of a new floor's region, if it differs from that of the depth just `left`, and
/// of any guard or living floor.
fn announce_place(turn: &mut Turn, left: Option<u16>) {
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

pub fn announce_start(turn: &mut Turn) {
    turn.emit(Event::Arrived(turn.state.level.stage, Arrival::Began));
    announce_place(turn, None);
    sight::look_around(turn);
    monster_houses::arrive(turn);
}

/// Turns a blueprint into a level. It also gives where the hero arrives, and the drawn things that
/// are still to be placed.
fn fresh_level(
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
fn inhabit(state: &mut State, content: &Content, things: &[Thing]) {
    let mut drilling = None;
    if living::life(state, content) == LivingKind::Waking {
        let dug = living::drilling(state, content);
        state[Who::HERO].pos = dug.start;
        drilling = Some(dug);
    }
    state.focus(content);
    if state.rules.inhabitants {
        drawn_things::furnish(state, content, things);
        spawning::stock(state, content);
    }
    way_on::judge(state, content);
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
    if is_first_maze && turn.state.level.living.pulse == LivingState::Still {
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
        turn.state.lore = Lore::default();
        turn.state[Who::HERO].pack.iter_mut().for_each(|item| item.appraised = true);
        turn.emit(Event::Ended(ending));
    }
}

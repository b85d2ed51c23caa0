//! What a floor starts with, and the monsters that come later.

use super::monster_houses;
use crate::content::{Band, Content, Finds, MonsterId, MonsterKind, Trait};
use crate::floor::{Heading, Style, Terrain};
use crate::game::Turn;
use crate::game::rules::creatures::movement::random_spot;
use crate::game::world::{Actor, Cover, Item, Level, Loot, Mood, State, Trap, Way, Who};
use crate::grid::Pos;
use crate::protocol::Goal;
use crate::support::rng::{Dice, Purpose, Rng};

const MOST_ACTORS: usize = 64;
/// Wandering monsters stop arriving once a floor has this many creatures.
const CROWDED: usize = 20;
/// In practice outside any dungeon, a floor's danger equals its depth, up to this.
const PRACTICE_DANGER: u16 = 20;

/// The danger of the hero's floor, which decides the monsters, items and traps that can appear on
/// it.
pub fn danger(state: &State, content: &Content) -> u8 {
    let stage = state.level.stage;
    state
        .dungeon(content)
        .map_or(stage.depth.min(PRACTICE_DANGER) as u8, |dungeon| dungeon.danger(stage))
}

/// The table of the items that can be found on the hero's floor.
pub fn finds<'a>(state: &State, content: &'a Content) -> Finds<'a> {
    let without = state.dungeon(content).map_or(&[][..], |dungeon| &dungeon.without);
    Finds { content, danger: danger(state, content), without }
}

/// The rank that monsters start with on the hero's floor.
pub fn rank(state: &State, content: &Content) -> u8 {
    band(state, content).map_or(0, |band| band.rank)
}

fn band<'a>(state: &State, content: &'a Content) -> Option<&'a Band> {
    Some(state.dungeon(content)?.band(state.level.stage.depth).0)
}

fn is_lair(state: &State, content: &Content) -> bool {
    state.dungeon(content).is_some_and(|dungeon| dungeon.lair(state.level.stage).is_some())
}

/// Adds a monster to the floor, unless its tile is taken or the floor has too many.
pub fn admit(state: &mut State, monster: Actor) -> Option<Who> {
    let is_free = !state.level.tiles.at(monster.pos).properties().solid
        && state.occupant(monster.pos).is_none();
    if !is_free || state.actors.len() >= MOST_ACTORS {
        return None;
    }
    state.actors.push(Actor { id: state.serials.actor(state.setup.seed), ..monster });
    Some(Who(state.actors.len() - 1))
}

/// A random kind of monster, never a boss, among those that live on this floor and for which
/// `suits` is true.
pub fn draw_kind(
    state: &State,
    content: &Content,
    rng: &mut Rng,
    suits: &dyn Fn(&MonsterKind) -> bool,
) -> Option<MonsterId> {
    let suits = |&(id, _): &(MonsterId, u16)| {
        suits(&content.monsters[id]) && !content.monsters[id].is_boss()
    };
    let usual = |rng: &mut Rng| {
        rng.weighted(content.monster_table(danger(state, content), state.level.style).filter(suits))
    };
    match band(state, content).filter(|band| !band.residents.is_empty()) {
        Some(band) if !rng.percent(band.strangers) => {
            let resident = rng.weighted(band.residents.iter().copied().filter(suits));
            if resident.is_some() {
                return resident;
            }
            // It is drawn even where it is not allowed, since each seed's floors depend on the draw.
            let stranger = usual(rng);
            if band.strangers > 0 { stranger } else { None }
        }
        _ => usual(rng),
    }
}

pub fn lives_in_water(kind: &MonsterKind) -> bool {
    kind.traits.contains(&Trait::Aquatic)
}

/// Sets up a monster that a floor starts with: whether it sleeps, what it carries, and any
/// disguise.
pub fn outfit(
    monster: &mut Actor,
    dozes: bool,
    state: &mut State,
    content: &Content,
    rng: &mut Rng,
) {
    let finds = finds(state, content);
    let mut find = |rng: &mut Rng| Item::random(state.serials.item(), finds, rng);
    let hoard = if monster.has(Trait::Hoards, content) { find(rng) } else { None };
    let disguise = if monster.has(Trait::Disguised, content) { find(rng) } else { None };
    let dozes = dozes && !monster.has(Trait::Gobbles, content)
        || monster.species(content).is_some_and(stays_put);
    monster.mind.mood = match disguise {
        Some(item) => Mood::Lurking(item),
        None if dozes => Mood::Dozing,
        None => Mood::Wandering,
    };
    if hoard.is_some() || rng.percent(content.tuning.loot_chance) {
        monster.pack.extend(hoard.or_else(|| find(rng)));
    }
}

/// Places a new floor's random items, traps and monsters. It uses the floor's own random stream, so
/// how the run was played makes no difference.
pub fn stock(state: &mut State, content: &Content) {
    let (Some(band), Some(dungeon)) = (band(state, content), state.dungeon(content)) else {
        return;
    };
    let stage = state.level.stage;
    let rng = stage.stream(state.setup.seed, Purpose::Inhabitants);
    if is_lair(state, content) {
        return;
    }
    let is_mainland = &state.level.mainland(state.hero().pos);
    let mut stocker =
        Stocker { is_mainland, danger: danger(state, content), state, content, band, rng };
    let gifts = dungeon
        .gifts
        .iter()
        .filter(|&&(depth, _)| depth == stage.depth && stage.heading == Heading::Down);
    for &(_, kind) in gifts {
        let gift = Item::full_stack(stocker.state.serials.item(), kind, content);
        stocker.loot(gift);
    }
    for _ in 0..stocker.rng.between(band.items) {
        stocker.random_loot();
    }
    for _ in 0..stocker.rng.between(band.traps) {
        stocker.trap();
    }
    let wanted = usize::from(stocker.rng.between(band.monsters));
    for _ in 0..wanted {
        if stocker.state.actors.len() <= wanted {
            stocker.group();
        }
    }
    if stocker.rng.percent(band.houses) {
        monster_houses::build(stocker.state, content, &mut stocker.rng, is_mainland);
    }
}

/// Places the random contents of one new floor.
struct Stocker<'a> {
    state: &'a mut State,
    content: &'a Content,
    band: &'a Band,
    is_mainland: &'a dyn Fn(Pos) -> bool,
    danger: u8,
    rng: Rng,
}

impl Stocker<'_> {
    /// A random bare, vacant tile outside any shop, that the hero can walk to and for which `suits`
    /// is true.
    fn spot(&mut self, suits: impl Fn(&State, Pos) -> bool) -> Option<Pos> {
        let state = &*self.state;
        let is_mainland = self.is_mainland;
        let suits = |pos| {
            state.is_vacant(pos)
                && state.level.is_bare(pos)
                && !state.level.is_in_shop(pos)
                && is_mainland(pos)
                && suits(state, pos)
        };
        random_spot(&state.level.tiles, &mut self.rng, suits)
    }

    /// Places an item, in a room or at a maze's dead end if it can.
    fn loot(&mut self, item: Item) {
        let is_nook = |state: &State, pos| {
            state.level.is_open_ground(pos) || state.level.tiles.is_dead_end(pos)
        };
        if let Some(pos) = self.spot(is_nook).or_else(|| self.spot(|_, _| true)) {
            self.state.level.loot.push(Loot::at(pos, item));
        }
    }

    fn find(&mut self) -> Option<Item> {
        Item::random(self.state.serials.item(), finds(self.state, self.content), &mut self.rng)
    }

    fn random_loot(&mut self) {
        if let Some(item) = self.find() {
            self.loot(item);
        }
    }

    fn trap(&mut self) {
        let way_down = self.state.level.goal == Goal::StairsDown;
        let table = self.content.trap_table(self.danger, way_down);
        let Some(kind) = self.rng.weighted(table) else { return };
        let pos = self.spot(|state, pos| {
            state.level.is_out_of_the_way(pos) && state.hero().pos.distance(pos) > 1
        });
        let Some(pos) = pos else { return };
        let cover = if self.rng.percent(self.content.tuning.traps_noticed) {
            Cover::Slight
        } else {
            Cover::Perfect
        };
        self.state.level.traps.push(Trap { pos, kind, cover });
    }

    /// Places one monster, or several of a kind that goes in groups, out of the hero's sight.
    fn group(&mut self) {
        let content = self.content;
        let has_water = self.state.level.tiles.cells().contains(&Terrain::Water);
        let id = draw_kind(self.state, content, &mut self.rng, &|kind| {
            has_water || !lives_in_water(kind)
        });
        let Some(id) = id else { return };
        let kind = &content.monsters[id];
        if lives_in_water(kind) {
            return self.swimmer(id);
        }
        let stays_put = stays_put(kind);
        let is_apart = |state: &State, pos| {
            let level = &state.level;
            let has_home =
                level.style == Style::Maze || level.rooms.is_empty() || level.is_open_ground(pos);
            has_home
                && is_far_from_hero(state, content, pos)
                && (!stays_put || leaves_a_way_round(state, content, pos))
        };
        let Some(first) = self.spot(is_apart) else { return };
        let dozes = stays_put || self.rng.percent(content.tuning.sleepers);
        for _ in 0..self.rng.between(kind.group) {
            let state = &*self.state;
            let suits =
                |pos| state.is_vacant(pos) && state.level.is_bare(pos) && is_apart(state, pos);
            let Some(pos) = state.level.nearest_spot(first, Level::NEARBY, suits) else { return };
            let mut monster = Actor::monster(id, self.band.rank, pos, content);
            outfit(&mut monster, dozes, self.state, content, &mut self.rng);
            if admit(self.state, monster).is_none() {
                return;
            }
        }
    }

    fn swimmer(&mut self, id: MonsterId) {
        let (state, content) = (&*self.state, self.content);
        let water = state.level.tiles.all_where(|tile| tile == Terrain::Water);
        let places: Vec<Pos> = water.filter(|&pos| is_far_from_hero(state, content, pos)).collect();
        if let Some(pos) = self.rng.pick(&places) {
            admit(self.state, Actor::monster(id, self.band.rank, pos, content));
        }
    }
}

pub fn stays_put(kind: &MonsterKind) -> bool {
    let stays =
        |each: &Trait| matches!(each, Trait::Stationary | Trait::Disguised | Trait::DeepSleeper);
    kind.traits.iter().any(stays)
}

/// Whether a trap or a stationary monster could go on a tile without blocking a route. No two may
/// touch, so that a row of them cannot either.
pub fn leaves_a_way_round(state: &State, content: &Content, pos: Pos) -> bool {
    let is_fixture = |actor: &Actor| actor.species(content).is_some_and(stays_put);
    state.level.is_out_of_the_way(pos)
        && !state.monsters().any(|(_, actor)| actor.pos.distance(pos) <= 1 && is_fixture(actor))
}

pub fn is_far_from_hero(state: &State, content: &Content, pos: Pos) -> bool {
    !state.senses.exposure.sees(pos)
        && state.hero().pos.distance(pos) > content.tuning.lantern.into()
}

/// A random kind of monster that lives on this floor and can walk to the hero.
pub fn roaming_kind(turn: &mut Turn, except: Option<MonsterId>) -> Option<MonsterId> {
    let (content, mut rng) = (turn.content, turn.state.rng.clone());
    let is_excepted =
        |kind: &MonsterKind| except.is_some_and(|id| std::ptr::eq(kind, &content.monsters[id]));
    let roams =
        |kind: &MonsterKind| !is_excepted(kind) && !stays_put(kind) && !lives_in_water(kind);
    let kind = draw_kind(turn.state, content, &mut rng, &roams);
    turn.state.rng = rng;
    kind
}

/// Adds a monster at `pos`: of the given kind, or else of a random one that lives on this floor.
fn roamer(turn: &mut Turn, pos: Pos, kind: Option<MonsterId>) -> Option<Who> {
    let rank = rank(turn.state, turn.content);
    let kind = match kind {
        Some(kind) => kind,
        None if band(turn.state, turn.content).is_some() => roaming_kind(turn, None)?,
        None => return None,
    };
    admit(turn.state, Actor::monster(kind, rank, pos, turn.content))
}

/// Adds a wandering monster out of the hero's sight, as happens from time to time on most floors.
pub fn newcomer(turn: &mut Turn) {
    let is_inhabited = band(turn.state, turn.content).is_some_and(|band| band.monsters.1 > 0);
    if is_inhabited
        && !is_lair(turn.state, turn.content)
        && turn.state.actors.len() < CROWDED
        && let Some(pos) = free_spot(turn, is_far_from_hero)
    {
        roamer(turn, pos, None);
    }
}

/// A random vacant tile outside any shop, with no trap, from which the exit can be reached, and for
/// which `suits` is true.
pub fn free_spot(turn: &mut Turn, suits: impl Fn(&State, &Content, Pos) -> bool) -> Option<Pos> {
    let (state, mut rng) = (&*turn.state, turn.state.rng.clone());
    let level = &state.level;
    let has_no_way = level.way == Way::Riddle || !level.tiles.is_walkable(level.exit);
    let is_mainland = level.mainland(if has_no_way { state.hero().pos } else { level.exit });
    let is_free = |pos| {
        state.is_vacant(pos)
            && is_mainland(pos)
            && !state.level.is_in_shop(pos)
            && state.level.trap_at(pos).is_none()
            && suits(state, turn.content, pos)
    };
    let spot = random_spot(&state.level.tiles, &mut rng, is_free);
    turn.state.rng = rng;
    spot
}

/// Adds `count` monsters round `at`. Those summoned by the hero's side carry an item each, as a
/// reward for the risk.
pub fn summon(turn: &mut Turn, at: Pos, count: u8, kind: Option<MonsterId>, caller: Option<Who>) {
    for _ in 0..count {
        let state = &*turn.state;
        let spot = state.level.nearest_spot(at, Level::NEARBY, |pos| state.is_clear(pos));
        let Some(who) = spot.and_then(|pos| roamer(turn, pos, kind)) else { return };
        if caller == Some(Who::HERO) {
            let (serial, finds) = (turn.state.serials.item(), finds(turn.state, turn.content));
            let loot = Item::random(serial, finds, &mut turn.state.rng);
            turn.state[who].pack.extend(loot);
        }
    }
}

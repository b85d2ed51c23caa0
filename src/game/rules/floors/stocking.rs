//! Placing the random items, traps and monsters that a new floor starts with.

use super::difficulty::{band, danger, finds, is_lair};
use super::monster_houses;
use super::spawning::{
    add_monster, draw_kind, is_far_from_hero, leaves_a_way_round, lives_in_water, outfit, stays_put,
};
use crate::content::{Band, Content, MonsterId};
use crate::floor::{Heading, Style, Terrain};
use crate::game::rules::creatures::movement::random_spot;
use crate::game::world::{Actor, Cover, Item, Level, Loot, State, Trap};
use crate::grid::Pos;
use crate::protocol::Goal;
use crate::support::rng::{Dice, Purpose, Rng};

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
            if add_monster(self.state, monster).is_none() {
                return;
            }
        }
    }

    fn swimmer(&mut self, id: MonsterId) {
        let (state, content) = (&*self.state, self.content);
        let water = state.level.tiles.all_where(|tile| tile == Terrain::Water);
        let places: Vec<Pos> = water.filter(|&pos| is_far_from_hero(state, content, pos)).collect();
        if let Some(pos) = self.rng.pick(&places) {
            add_monster(self.state, Actor::monster(id, self.band.rank, pos, content));
        }
    }
}

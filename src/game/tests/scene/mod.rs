//! Scenes: small games built from a map drawn as text, in which tests arrange a situation and play
//! it out.

mod content;
mod queries;

use content::Edition;
pub(super) use content::{content_with, frozen_content};

use crate::content::{Clause, Content, Id, Tuning};
use crate::floor::{Blueprint, Stage, Terrain};
use crate::game::effects::{self, Cast};
use crate::game::rules::items::{identify, shop};
use crate::game::rules::{living, sight};
use crate::game::world::{
    Actor, Cover, Item, Level, Loot, Mind, Mood, State, Trap, Who, invariants,
};
use crate::game::{Game, Turn};
use crate::grid::{Dir, Grid, Pos};
use crate::protocol::{Aim, Command, Event, Goal, Refusal, Setup};
use crate::support::notation;
use crate::support::rng::Seed;

/// The hero's health in a scene: enough to outlast any monster while a test watches it.
const HEALTH: u16 = 900;
/// The most turns that [`Scene::eventually`] waits.
const PATIENCE: usize = 200;

/// A game on a map drawn as text, with the events that it has had.
///
/// `#` is wall, `.` lit room, `,` dark corridor, `+` a door, `<` and `>` stairs and `@` the hero.
/// Other terrain is as in a layout file. Any other character marks a spot, and has the nearest `.`
/// or `,` under it.
#[derive(Clone)]
pub(crate) struct Scene {
    pub game: Game,
    /// Every event since the scene was last arranged.
    pub log: Vec<Event>,
    drawing: Grid<char>,
    edition: Edition,
}

fn terrain(drawing: &Grid<char>, pos: Pos) -> Terrain {
    match drawing[pos] {
        ' ' => Terrain::Void,
        '#' => Terrain::Wall,
        '+' => Terrain::Door,
        '<' => Terrain::Up,
        '>' => Terrain::Down,
        ',' => Terrain::Corridor,
        '.' => Terrain::Room,
        mark if "~:&\"=|X".contains(mark) => Terrain::from_symbol(mark).unwrap(),
        _ => {
            let ground = drawing.all_where(|mark| ".,".contains(mark));
            let nearest = ground.min_by_key(|near| near.manhattan(pos));
            nearest.map_or(Terrain::Room, |near| terrain(drawing, near))
        }
    }
}

/// Arranging a scene.
impl Scene {
    /// A scene for testing a rule. It has the frozen content of 0.2.0, so it may assert figures.
    pub fn new(map: &str) -> Self {
        Self::of(map, Edition::Frozen)
    }

    /// A scene for testing one of today's monsters, items or traps. Any figures must be read from
    /// [`Scene::content`], so that the test survives retuning.
    pub fn live(map: &str) -> Self {
        Self::of(map, Edition::Live)
    }

    fn of(map: &str, edition: Edition) -> Self {
        let content = edition.for_scenes();
        let mut rows: Vec<Vec<char>> =
            textwrap::dedent(map).lines().skip(1).map(|row| row.chars().collect()).collect();
        if !map.contains('>') {
            // Every floor has a way on, so a map without one gets it in a cell of its own.
            rows.extend(["###", "#>#", "###"].map(|row| row.chars().collect()));
        }
        let drawing = Grid::from_rows(&rows, ' ');
        let mut tiles = drawing.blank(Terrain::Void);
        drawing.bounds().positions().for_each(|pos| tiles[pos] = terrain(&drawing, pos));

        let setup = Setup::dungeon(Id::named("deep"), Seed(1));
        let game = Game::new(setup, content.clone()).unwrap().0;
        let mut scene = Self { game, log: Vec::new(), drawing, edition };
        let (hero, exit) = (scene.spot('@'), scene.spot('>'));
        scene.game.state.level =
            Level::new(Blueprint::from(tiles), Stage::FIRST, Goal::StairsDown, exit);
        scene.game.state.actors = vec![Actor::new(None, hero, HEALTH, content)];
        scene.staged()
    }

    /// Puts a monster, an item or a hidden trap on every spot with a mark.
    pub fn with(mut self, mark: char, name: &str) -> Self {
        let content = self.content();
        let state = &mut self.game.state;
        for pos in self.drawing.all_where(|drawn| drawn == mark) {
            if let Some(kind) = content.monsters.find(name) {
                let id = state.serials.actor(state.setup.seed);
                state.actors.push(Actor { id, ..Actor::monster(kind, 0, pos, content) });
            } else if let Some(kind) = content.traps.find(name) {
                state.level.traps.push(Trap { pos, kind, cover: Cover::Perfect });
            } else {
                let item = plain_item(state, name, content);
                state.level.loot.push(Loot::at(pos, item));
            }
        }
        self.staged()
    }

    pub fn with_sleeper(self, mark: char, name: &str) -> Self {
        let mut scene = self.with(mark, name);
        let marked = |actor: &&mut Actor| scene.drawing[actor.pos] == mark;
        let sleepers = scene.game.state.actors.iter_mut().filter(marked);
        sleepers.for_each(|actor| actor.mind.mood = Mood::Dozing);
        scene.staged()
    }

    /// Puts a monster on a mark, disguised as a bread roll.
    pub fn with_lurker(self, mark: char, name: &str) -> Self {
        let mut scene = self.with(mark, name);
        let mood = Mood::Lurking(scene.new_item("roll"));
        scene.the_mut(name).mind = Mind { mood, ..Mind::default() };
        scene.staged()
    }

    /// Changes the terrain under a mark.
    pub fn on(mut self, mark: char, terrain: Terrain) -> Self {
        let pos = self.spot(mark);
        self.game.state.level.reshape(pos, terrain);
        self.staged()
    }

    /// Has the tiles with a mark fill with rock in so many turns.
    pub fn filling(mut self, mark: char, turns: u8) -> Self {
        for pos in self.drawing.all_where(|drawn| drawn == mark) {
            self.game.state.level.living.doom(pos, turns);
        }
        self.staged()
    }

    /// Identifies all that the hero carries.
    pub fn knowing_all(mut self) -> Self {
        self.game.state.lore = Default::default();
        self
    }

    /// Makes the floor a living one of some kind, and starts it as on arriving.
    pub fn living(mut self, life: crate::content::LivingKind) -> Self {
        let state = &mut self.game.state;
        state.setup.life = Some(life);
        let drilling = living::drilling(state, &self.game.content);
        living::begin(state, &self.game.content, Some(drilling));
        self.staged()
    }

    /// Puts all that lies in the keeper's room on sale.
    pub fn in_business(mut self, gold: u32) -> Self {
        self.state()
            .level
            .loot
            .iter_mut()
            .for_each(|loot| loot.terms = crate::protocol::Payment::Price(0));
        shop::open(&mut self.game.state, &self.game.content);
        assert!(self.game.state.level.shop.is_some(), "the map has no keeper in a room");
        self.hero_mut().gold = gold;
        self.staged()
    }

    pub fn on_last_floor(mut self) -> Self {
        self.game.state.level.stage = Stage::down(self.game.setup().course.depth(self.content()));
        self.game.state.level.goal = Goal::Prize;
        self.staged()
    }

    pub fn with_plain_trap(self, mark: char, name: &str) -> Self {
        let mut scene = self.with(mark, name);
        scene.game.state.level.traps.iter_mut().for_each(|trap| trap.cover = Cover::Plain);
        scene.staged()
    }

    pub fn carrying(mut self, name: &str) -> Self {
        let item = self.new_item(name);
        self.game.state.stow(item, &self.game.content);
        self
    }

    pub fn wearing(mut self, name: &str) -> Self {
        let item = Item { worn: true, ..self.new_item(name) };
        self.game.state.stow(item, &self.game.content);
        self.instantly_learn(name);
        self.staged()
    }

    pub fn retuned(mut self, retune: impl FnOnce(&mut Tuning)) -> Self {
        self.game.content = self.edition.retuned(retune);
        self
    }

    pub fn with_health(mut self, hp: u16) -> Self {
        self.hero_mut().hp = hp;
        self
    }

    pub fn with_most_health(mut self, hp: u16) -> Self {
        self.hero_mut().max_hp = hp;
        self.with_health(hp)
    }

    pub fn starving(mut self) -> Self {
        self.game.state.belly = 0;
        self
    }

    /// Has the hero look at what has been arranged, and clears the events that this gives.
    pub(super) fn staged(mut self) -> Self {
        self.instantly(sight::look_around);
        self.log.clear();
        self
    }

    /// A plain item of a kind, which is not yet anywhere.
    pub(in crate::game) fn new_item(&mut self, name: &str) -> Item {
        plain_item(&mut self.game.state, name, &self.game.content)
    }

    pub fn instantly_learn(&mut self, name: &str) {
        let item = self.held(name).clone();
        self.instantly(|turn| identify::learn(turn, &item));
    }

    /// Runs some of the rules directly, without any time passing.
    pub(in crate::game) fn instantly(&mut self, deed: impl FnOnce(&mut Turn)) {
        let mut turn = Turn::new(&mut self.game.state, &self.game.content);
        deed(&mut turn);
        self.log.extend(turn.finish());
        invariants::check(&self.game.state, &self.game.content).unwrap();
    }
}

/// Playing a scene.
impl Scene {
    pub fn apply(&mut self, command: Command) -> Result<(), Refusal> {
        self.log.extend(self.game.apply(&command)?);
        invariants::check(&self.game.state, &self.game.content).unwrap();
        Ok(())
    }

    pub fn step(&mut self, dir: Dir) {
        self.apply(Command::Step(dir)).unwrap();
    }

    pub fn walk(&mut self, dir: Dir, steps: usize) {
        (0..steps).for_each(|_| self.step(dir));
    }

    pub fn strike(&mut self, dir: Dir) {
        self.apply(Command::Strike(dir)).unwrap();
    }

    pub fn wait(&mut self, turns: usize) {
        (0..turns).for_each(|_| self.apply(Command::Wait).unwrap());
    }

    /// Waits turn after turn, and says whether a condition came to hold.
    pub fn eventually(&mut self, holds: impl Fn(&Self) -> bool) -> bool {
        (0..PATIENCE).any(|_| {
            self.wait(1);
            holds(self)
        })
    }

    pub fn use_item(&mut self, name: &str, dir: Dir) {
        self.apply(Command::Use { item: self.slot(name), aim: Some(dir), on: None }).unwrap();
    }

    pub fn use_on(&mut self, name: &str, chosen: &str) {
        let (item, on) = (self.slot(name), Some(self.slot(chosen)));
        self.apply(Command::Use { item, aim: None, on }).unwrap();
    }

    pub fn throw(&mut self, name: &str, dir: Dir) {
        self.apply(Command::Throw(self.slot(name), Aim::Along(dir))).unwrap();
    }

    /// Has the hero use some effects, written as in a content file, towards the east. No time
    /// passes.
    pub fn cast(&mut self, area: &str, effects: &str) {
        let clause = format!("(area: {area}, effects: [{effects}])");
        let clause: Clause = notation::from_ron(&clause).unwrap();
        let cast = Cast { dir: Dir::E, ..Cast::by(&self.game.state, Who::HERO) };
        self.instantly(|turn| effects::run(turn, &[clause], cast));
    }
}

fn plain_item(state: &mut State, name: &str, content: &Content) -> Item {
    let kind = content.items.find(name).expect("no such monster, trap or item");
    Item::plain(state.serials.item(), kind, 1, content)
}

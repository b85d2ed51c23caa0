//! A random player for property tests. It tries every kind of command, and is given the health and
//! items to keep going.

use std::sync::Arc;

use rand::SeedableRng;

use crate::content::Content;
use crate::floor::{Heading, Stage};
use crate::game::Game;
use crate::game::rules::creatures::hunger;
use crate::game::world::{Item, Who};
use crate::grid::{Dir, route};
use crate::protocol::{Aim, Command, ItemRef, Letter, Setup};
use crate::support::rng::{Dice, Rng, Seed};

const HEALTH: u16 = 2000;

/// Chooses random commands, and random runs to play them in.
pub(crate) struct Monkey {
    pub rng: Rng,
}

impl Monkey {
    pub fn new(seed: u64) -> Self {
        Self { rng: Rng::seed_from_u64(seed) }
    }

    /// A run that starts on any floor of any dungeon.
    pub fn start(&mut self, content: &Arc<Content>) -> Game {
        let (id, dungeon) = self.rng.weighted(content.dungeons.iter().map(|it| (it, 1))).unwrap();
        let start = Stage::down(self.rng.between((1, dungeon.depth())));
        let kit = self.rng.weighted(content.kits.iter().map(|(id, _)| (id, 1)));
        let setup =
            Setup { start, kit, ..Setup::dungeon(id, Seed(self.rng.below(1 << 30) as u64)) };
        let mut game = Game::new(setup, content.clone()).unwrap().0;
        game.state[Who::HERO].toughen(HEALTH);
        self.supply(&mut game);
        game
    }

    /// Fills the belly, and the pack with finds of every kind alike.
    pub fn supply(&mut self, game: &mut Game) {
        let (state, content) = (&mut game.state, &*game.content);
        state.belly = hunger::full(&content.tuning);
        for _ in 0..content.tuning.pack_size {
            let kind = self.rng.weighted(content.items.iter().map(|(id, _)| (id, 1))).unwrap();
            let item = Item::found(state.serials.item(), kind, 10, content, &mut self.rng);
            if state.has_room_for(&item, content) {
                state.stow(item, content);
            }
        }
    }

    pub fn item(&mut self, game: &Game) -> ItemRef {
        match self.rng.below(8) {
            0 => ItemRef::Underfoot,
            _ => {
                let pack = &game.state.hero().pack;
                let letter = pack.get(self.rng.below(pack.len() + 1)).and_then(|item| item.letter);
                ItemRef::Pack(letter.unwrap_or(Letter('?')))
            }
        }
    }

    /// A random direction, most often that of the nearest monster so that attacks hit.
    fn dir(&mut self, game: &Game) -> Dir {
        let view = game.view();
        let at_foe = view.monsters.first().and_then(|foe| view.hero.pos.toward(foe.pos));
        match at_foe {
            Some(dir) if self.rng.percent(70) => dir,
            _ => Dir::ALL[self.rng.below(8)],
        }
    }

    pub fn command(&mut self, game: &Game) -> Command {
        let (item, dir) = (self.item(game), self.dir(game));
        match self.rng.below(40) {
            0 if self.rng.percent(50) => Command::Jump(dir),
            0 => Command::Wait,
            1 => Command::Strike(dir),
            2 => Command::Stairs(if self.rng.percent(50) { Heading::Up } else { Heading::Down }),
            3 => Command::PickUp,
            28 if self.rng.percent(50) => Command::TakeOut(item, self.rng.below(3) as u8),
            28 if self.rng.percent(50) => Command::Sell(item),
            28 => Command::Pay,
            4 if self.rng.percent(30) => Command::Swap(item),
            4 => Command::Drop(item),
            5 | 6 => Command::Wear(item),
            7 => Command::TakeOff(item),
            8 => Command::Nickname(
                item,
                self.rng.pick(&["", " odd ", "\"é\\", "\u{1b}"]).unwrap().into(),
            ),
            9..=12 => {
                let other = self.item(game);
                let on = if self.rng.percent(50) { Some(other) } else { None };
                let aim = if self.rng.percent(90) { Some(dir) } else { None };
                Command::Use { item, aim, on }
            }
            13 | 14 => Command::Throw(item, Aim::Along(dir)),
            15 => {
                let [dx, dy] = [(); 2].map(|()| self.rng.below(13) as i32 - 6);
                Command::Throw(item, Aim::At(game.state.hero().pos.shifted(dx, dy)))
            }
            16..=27 => Command::Step(dir),
            _ => onward(game),
        }
    }
}

/// The next command on the true way to the stairs, fighting whatever stands in it.
pub(super) fn onward(game: &Game) -> Command {
    let (level, here) = (&game.state.level, game.state.hero().pos);
    match route(&level.tiles, here, |_| true, |pos| pos == level.exit).map(|mut way| way.pop()) {
        Some(Some(next)) => Command::Step(here.toward(next).unwrap()),
        Some(None) => Command::Stairs(level.stage.heading),
        None => Command::Wait,
    }
}

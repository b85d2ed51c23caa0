//! Times the forecast of the next turn's danger, in the crowded fights where it has most to do.

use std::sync::Arc;

use undermaze::bot::BotStyle;
use undermaze::content::{Content, Id};
use undermaze::forecast::danger;
use undermaze::grid::Dir;
use undermaze::protocol::{Command, Setup};
use undermaze::session::Session;
use undermaze::sim::play;
use undermaze::support::rng::Seed;

use crate::report;
use crate::support::time;

/// A fight is crowded if this many threats are within two tiles of the hero.
const CROWD: usize = 3;

/// Has a bot play the `houses` dungeon, and times the forecast in every crowded position.
pub fn crowded_fights(content: &Arc<Content>) {
    let (mut waiting, mut stepping) = (Vec::new(), Vec::new());
    for seed in 0..20 {
        let setup = Setup::dungeon(Id::named("houses"), Seed(seed));
        let mut session = Session::new(setup, content.clone()).unwrap();
        play(&mut session, BotStyle::Reckless, |game, _, _| {
            let view = game.view();
            let near = view.monsters.iter().filter(|it| it.pos.distance(view.hero.pos) <= 2);
            if view.ending.is_none() && near.filter(|it| it.is_threat()).count() >= CROWD {
                waiting.push(time(|| danger(&view, &Command::Wait, content)));
                stepping
                    .push(time(|| Dir::ALL.map(|dir| danger(&view, &Command::Step(dir), content))));
            }
        });
    }
    report("forecast of waiting, in a crowded fight", &waiting);
    report("forecast of all 8 steps, in a crowded fight", &stepping);
}

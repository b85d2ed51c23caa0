//! Trips over small drawn maps and over whole floors.

mod auto_fight;
mod dash;
mod explore;
mod living;
mod safety_check;

use super::{AutoFight, Stop, Trip, TripKind, is_clear};
use crate::content::Content;
use crate::game::Game;
use crate::game::tests::Scene;
use crate::grid::Dir::*;
use crate::protocol::{Command, Event, View};

const ROOM: &str = "
    ########
    #......#
    #@ab.e.#
    #......#
    ########";

/// Far more steps than any floor needs.
const ENDLESS: usize = 5000;

/// Runs an errand to its end, and checks that no step is an attack or onto a known trap.
fn go(game: &mut Game, trip_kind: TripKind) -> Stop {
    let (mut trip, mut events) = (Trip::new(trip_kind), Vec::<Event>::new());
    for _ in 0..ENDLESS {
        let view = game.view();
        let command = match trip.next(&view, &events, game.content()) {
            Ok(command) => command,
            Err(stop) => return stop,
        };
        if let Command::Step(dir) = command {
            assert!(is_clear(&view, view.hero.pos + dir), "{trip_kind:?} in {:?}", game.setup());
        }
        // A refusal ends a trip too.
        let Ok(news) = game.apply(&command) else { return Stop::Event };
        events = news;
    }
    panic!("{trip_kind:?} did not end in {:?}", game.setup());
}

fn fight(view: &View, content: &Content) -> Result<Command, Stop> {
    AutoFight::default().next(view, content)
}

//! Having a bot play a single floor, to compare layouts or to map where it walks and dies.

use std::sync::Arc;

use super::play::{PlayUntil, play_until};
use crate::bot::BotStyle;
use crate::content::Content;
use crate::game::Game;
use crate::grid::Pos;
use crate::protocol::{Ending, Setup};
use crate::session::Session;
use crate::support::problem::Result;

/// What happened when a bot played one floor.
#[derive(Default)]
pub struct FloorOutcome {
    pub has_left: bool,
    /// Whether the bot got stuck and was stopped, so that it neither left nor died.
    pub has_stalled: bool,
    pub died_at: Option<Pos>,
    pub turns: u32,
    /// The total health lost, not counting any that was regained.
    pub harm: u32,
    /// Each tile that was stepped on, in order.
    pub trail: Vec<Pos>,
}

/// Has a bot play until it leaves its first floor, dies or is stuck.
pub fn play_floor(setup: Setup, style: BotStyle, content: &Arc<Content>) -> Result<FloorOutcome> {
    let mut session = Session::silent(Game::new(setup, content.clone())?.0);
    let hero = session.view().hero;
    let (mut hp, mut outcome) =
        (hero.hp, FloorOutcome { trail: vec![hero.pos], ..FloorOutcome::default() });
    let stall = play_until(PlayUntil::FloorIsLeft, &mut session, style, &mut |game, _, events| {
        let hero = game.view().hero;
        outcome.harm += u32::from(std::mem::replace(&mut hp, hero.hp).saturating_sub(hero.hp));
        outcome.has_left = PlayUntil::FloorIsLeft.is_won(events);
        if !outcome.has_left && outcome.trail.last() != Some(&hero.pos) {
            outcome.trail.push(hero.pos);
        }
    });
    let game = session.game();
    let has_died = !outcome.has_left && matches!(game.ending(), Some(Ending::Died(_)));
    Ok(FloorOutcome {
        died_at: if has_died { outcome.trail.last().copied() } else { None },
        has_stalled: stall.is_some(),
        turns: game.turn(),
        ..outcome
    })
}

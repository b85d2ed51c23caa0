//! One floor, played by a bot.

use std::sync::Arc;

use super::play::{Span, play_for};
use crate::bot::BotStyle;
use crate::content::Content;
use crate::game::Game;
use crate::grid::Pos;
use crate::protocol::{Ending, Setup};
use crate::session::Session;
use crate::support::problem::Result;

#[derive(Default)]
pub struct Visit {
    pub has_left: bool,
    /// The bot got nowhere and was stopped, so it neither left nor died.
    pub has_stalled: bool,
    pub died_at: Option<Pos>,
    pub turns: u32,
    /// Health lost, whatever was regained.
    pub harm: u32,
    /// Each tile that was stepped on, in order.
    pub trail: Vec<Pos>,
}

pub fn visit(setup: Setup, style: BotStyle, content: &Arc<Content>) -> Result<Visit> {
    let mut session = Session::silent(Game::new(setup, content.clone())?.0);
    let hero = session.view().hero;
    let (mut hp, mut visit) = (hero.hp, Visit { trail: vec![hero.pos], ..Visit::default() });
    let stall = play_for(Span::Floor, &mut session, style, &mut |game, _, events| {
        let hero = game.view().hero;
        visit.harm += u32::from(std::mem::replace(&mut hp, hero.hp).saturating_sub(hero.hp));
        visit.has_left = Span::Floor.is_won(events);
        if !visit.has_left && visit.trail.last() != Some(&hero.pos) {
            visit.trail.push(hero.pos);
        }
    });
    let game = session.game();
    let has_died = !visit.has_left && matches!(game.ending(), Some(Ending::Died(_)));
    Ok(Visit {
        died_at: visit.trail.last().copied().filter(|_| has_died),
        has_stalled: stall.is_some(),
        turns: game.turn(),
        ..visit
    })
}

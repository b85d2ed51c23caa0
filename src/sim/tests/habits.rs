//! Tests of how the bots behave in real runs: dodging, resting, eating and using items.

use super::{content, start};
use crate::bot::BotStyle;
use crate::floor::Terrain;
use crate::grid::Dir;
use crate::protocol::{Change, Command, Event, Hunger, View};
use crate::session::Session;
use crate::sim::play;

/// Plays a few runs, and counts the positions in which `is_occasion` held, and how many of the
/// moves made from those met `is_answer`.
fn observe(
    style: BotStyle,
    is_occasion: impl Fn(&View) -> bool,
    is_answer: impl Fn(&View, &Command, &[Event]) -> bool,
) -> (u32, u32) {
    let (content, mut occasions, mut answers) = (content(), 0, 0);
    for seed in 0..if style == BotStyle::Skilled { 3 } else { 12 } {
        let mut has_arisen = false;
        play(
            &mut Session::silent(start("deep", seed, &content)),
            style,
            |game, command, events| {
                let view = game.view();
                occasions += u32::from(has_arisen);
                answers += u32::from(has_arisen && is_answer(&view, command, events));
                has_arisen = is_occasion(&view);
            },
        );
    }
    assert!(occasions > 0, "the occasion never arose");
    (occasions, answers)
}

fn count(style: BotStyle, is_wanted: impl Fn(&Event) -> bool) -> u32 {
    observe(style, |_| true, |_, _, events| events.iter().any(&is_wanted)).1
}

#[test]
fn the_skilled_bot_meets_a_crowd_in_a_doorway_or_passage() {
    let is_crowded = |view: &View| {
        let near = view.monsters.iter().filter(|it| it.pos.distance(view.hero.pos) <= 3);
        near.filter(|it| it.is_threat()).count() > 1
    };
    let strikes_from = |is_narrow: bool| {
        observe(BotStyle::Skilled, is_crowded, |view, command, _| {
            let is_in_the_open = view.chart[view.hero.pos] == Terrain::Room;
            matches!(command, Command::Strike(_)) && is_in_the_open != is_narrow
        })
    };
    let ((_, narrow), (_, open)) = (strikes_from(true), strikes_from(false));
    assert!(narrow > 2 * open, "{narrow} blows from narrow places, {open} in the open");
}

#[test]
fn the_skilled_bot_steps_off_marked_tiles() {
    let can_dodge = |view: &View| {
        let here = view.hero.pos;
        let is_way_out = |&dir: &Dir| {
            let is_taken =
                view.marked.contains(&(here + dir)) || view.monster_at(here + dir).is_some();
            view.chart.can_step(here, dir) && !is_taken
        };
        view.marked.contains(&here) && Dir::ALL.iter().any(is_way_out)
    };
    let steps = |_: &View, command: &Command, _: &[Event]| matches!(command, Command::Step(_));
    let (threats, dodges) = observe(BotStyle::Skilled, can_dodge, steps);
    assert!(4 * dodges >= 3 * threats, "{dodges} of {threats}");
}

#[test]
fn the_skilled_bot_rests_when_hurt_and_alone() {
    let is_hurt = |view: &View| {
        2 * view.hero.hp < view.hero.max_hp
            && view.monsters.is_empty()
            && view.living.turns_until_buried().is_none()
    };
    let (turns, rests) =
        observe(BotStyle::Skilled, is_hurt, |_, command, _| *command == Command::Wait);
    assert!(2 * rests > turns, "{rests} of {turns}");
}

#[test]
fn both_bots_eat_and_only_when_hungry() {
    for style in [BotStyle::Skilled, BotStyle::Reckless] {
        let eats = |_: &View, _: &Command, events: &[Event]| events.contains(&Event::Fed);
        assert!(observe(style, |view| view.hero.hunger > Hunger::Fed, eats).1 > 0);
        // In a fight, food that heals may be eaten for that.
        let is_content = |view: &View| view.hero.belly > 50 && view.threat().is_none();
        assert_eq!(observe(style, is_content, eats).1, 0);
    }
}

#[test]
fn only_the_skilled_bot_equips_and_identifies() {
    let wears = |event: &Event| matches!(event, Event::Wore(_));
    let learns = |event: &Event| matches!(event, Event::Changed(_, Change::Identified));
    assert!(count(BotStyle::Skilled, wears) >= 6);
    assert!(count(BotStyle::Skilled, learns) >= 20);
    assert_eq!(count(BotStyle::Reckless, |event| wears(event) || learns(event)), 0);
}

//! The top line.

use ratatui::layout::Rect;

use crate::present::{Ink, arrow, hunger_name, status_name};
use crate::protocol::{Goal, Hunger, Pulse, View};
use crate::store::Run;
use crate::ui::canvas::{Canvas, Line, line_width};

pub(super) fn health_ink(hp: u16, max_hp: u16) -> Ink {
    match 3 * u32::from(hp) {
        thirds if thirds <= u32::from(max_hp) => Ink::Bad,
        thirds if thirds <= 2 * u32::from(max_hp) => Ink::Warning,
        _ => Ink::Good,
    }
}

pub(super) fn draw(canvas: &mut Canvas, area: Rect, run: &Run, view: &View) {
    let mut parts = parts(canvas, run, view);
    // When the line is full, the least urgent figures make way.
    while parts.iter().map(|(_, part)| line_width(part)).sum::<u16>() > area.width {
        let least_urgent = (0..parts.len())
            .max_by_key(|&index| parts[index].0)
            .filter(|&index| parts[index].0 > 0);
        let Some(index) = least_urgent else { break };
        parts.remove(index);
    }
    canvas.line(area, &parts.into_iter().flat_map(|(_, part)| part).collect::<Line>());
}

/// Each with its rank in the order of being dropped; 0 always stays.
fn parts(canvas: &Canvas, run: &Run, view: &View) -> Vec<(u8, Line)> {
    let hero = &view.hero;
    let figure =
        |label: &str, value: String, ink| vec![canvas.ink(label, Ink::Dim), canvas.ink(value, ink)];
    let word = |text: &str, ink| vec![canvas.ink(format!("  {text}"), ink).bold()];
    let mut parts = vec![
        (0, vec![canvas.ink(format!("Floor {}", view.stage.depth), Ink::Accent).bold()]),
        (0, figure("  Turn ", view.turn.to_string(), Ink::Text)),
    ];
    if run.setup().peaceful {
        parts.push((7, figure("  Peaceful ", run.setup().course.name().into(), Ink::Dim)));
        parts.push((8, figure("  Seed ", run.setup().seed_name(), Ink::Dim)));
    } else {
        let health = health_ink(hero.hp, hero.max_hp);
        let belly = if hero.hunger == Hunger::Fed { Ink::Text } else { Ink::Warning };
        let strength =
            if hero.fighter.strength < hero.max_strength { Ink::Warning } else { Ink::Text };
        let bar = canvas.bar(hero.hp.into(), hero.max_hp.into(), 8, health);
        parts.extend([
            (6, figure("  Lv ", hero.level.to_string(), Ink::Text)),
            (
                0,
                figure(
                    "  HP ",
                    format!("{}/{}", hero.hp, hero.max_hp),
                    if health == Ink::Good { Ink::Text } else { health },
                ),
            ),
            (5, [canvas.ink(" ", Ink::Text)].into_iter().chain(bar).collect()),
            (4, figure("  Belly ", hero.belly.to_string(), belly)),
            (
                7,
                figure(
                    "  Str ",
                    format!("{}/{}", hero.fighter.strength, hero.max_strength),
                    strength,
                ),
            ),
            (
                if view.is_shopping() { 1 } else { 9 },
                figure("  $", hero.gold.to_string(), Ink::Text),
            ),
        ]);
    }
    parts.extend(
        (view.owed() > 0).then(|| (1, word(&format!("owe {}", view.owed()), Ink::Warning))),
    );
    parts.extend(view.is_thief().then(|| (1, word("thief", Ink::Bad))));
    parts.extend(hunger_name(hero.hunger).map(|name| (1, word(name, Ink::Bad))));
    parts.extend(hero.statuses.iter().map(|&(status, _)| match status.is_boon() {
        true => (3, word(status_name(status), Ink::Good)),
        false => (2, word(status_name(status), Ink::Warning)),
    }));
    if let Some(floor) = run.setup().drawing().filter(|_| run.setup().is_puzzle) {
        // Nothing that is dropped this early matters in a puzzle.
        parts.retain(|(rank, _)| *rank != 4 && *rank < 6);
        parts.push((6, figure("  ", floor.name().unwrap_or_default().into(), Ink::Dim)));
    }
    let band =
        run.setup().course.dungeon(run.content()).map(|it| &it.band(view.stage.depth).0.name);
    parts.extend(
        band.map(|name| (10, figure("  ", name.trim_start_matches("the ").into(), Ink::Dim))),
    );
    parts.extend(countdown(view, run).map(|(text, ink)| (1, word(&text, ink))));
    parts.extend(view.stranded.map(|left| (2, word(&format!("cut off {left}"), Ink::Warning))));
    parts.extend(view.draught.map(|dir| (3, word(&format!("draught {}", arrow(dir)), Ink::Info))));
    parts.extend((view.goal == Goal::StairsUp).then(|| (8, word("* climbing", Ink::Accent))));
    parts
}

/// The clock of a living floor.
fn countdown(view: &View, run: &Run) -> Option<(String, Ink)> {
    let ink = |left: u32| if left <= 10 { Ink::Bad } else { Ink::Warning };
    match *view.living.pulse {
        Pulse::Hunted { woken: 1.., .. } => Some(("hunted".into(), Ink::Bad)),
        Pulse::Hunted { hunter, wakes_in, .. } => Some((
            format!("{} in {wakes_in}", run.content().monsters[hunter].name),
            ink(wakes_in.into()),
        )),
        Pulse::Closing { spare, .. } => Some((format!("rock in {spare}"), ink(spare))),
        Pulse::Still | Pulse::Waking | Pulse::Shifting { .. } => None,
    }
}

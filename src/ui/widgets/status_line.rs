//! The status line at the top of a run's screen: floor, turn, health, hunger and conditions.

use ratatui::layout::Rect;
use ratatui::macros::line;
use ratatui::style::Stylize;
use ratatui::text::Line;

use crate::present::{Ink, arrow, hunger_name, status_name};
use crate::protocol::{Goal, Hunger, LivingState, View};
use crate::store::Run;
use crate::ui::canvas::Canvas;

/// The colour for health: bad up to a third of the maximum, and a warning up to two thirds.
fn health_ink(hp: u16, max_hp: u16) -> Ink {
    match 3 * u32::from(hp) {
        thirds if thirds <= u32::from(max_hp) => Ink::Bad,
        thirds if thirds <= 2 * u32::from(max_hp) => Ink::Warning,
        _ => Ink::Good,
    }
}

/// A space and then a bar of health, to go within a line of text.
///
/// Unlike ratatui's gauges it rounds up, so that whoever is alive never has an empty bar.
pub(super) fn health_bar(canvas: &Canvas, hp: u16, max_hp: u16, columns: usize) -> Line<'static> {
    let full = (usize::from(hp) * columns).div_ceil(max_hp.max(1).into()).min(columns);
    line![
        canvas.ink(format!(" {}", "━".repeat(full)), health_ink(hp, max_hp)),
        canvas.ink("─".repeat(columns - full), Ink::Faint)
    ]
}

/// How important a part of the status line is. When the line is full, later variants are dropped first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Priority {
    Fixed,
    Alarm,
    Ailment,
    Boon,
    Belly,
    Gauge,
    Strength,
    Gold,
    Level,
    Remark,
}

impl Priority {
    /// Whether a part that does not fit on the status line is important enough to be shown below
    /// the map.
    fn needs_another_place(self) -> bool {
        !matches!(self, Self::Gauge | Self::Remark)
    }
}

/// Draws the status line, and returns the parts that did not fit, to be shown elsewhere.
pub(super) fn draw(canvas: &mut Canvas, area: Rect, run: &Run, view: &View) -> Line<'static> {
    let mut parts = parts(canvas, run, view);
    let mut crowded_out = Line::default();
    while parts.iter().map(|(_, part)| part.width()).sum::<usize>() > area.width.into() {
        let Some(weakest) = (0..parts.len()).max_by_key(|&index| parts[index].0) else { break };
        if parts[weakest].0 == Priority::Fixed {
            break;
        }
        let (priority, part) = parts.remove(weakest);
        if priority.needs_another_place() {
            crowded_out.spans.splice(..0, part);
        }
    }
    canvas.line(area, Line::from_iter(parts.into_iter().flat_map(|(_, part)| part)));
    crowded_out
}

fn figure(canvas: &Canvas, label: &str, value: impl ToString, ink: Ink) -> Line<'static> {
    line![canvas.ink(format!("  {label}"), Ink::Dim), canvas.ink(value.to_string(), ink)]
}

fn parts(canvas: &Canvas, run: &Run, view: &View) -> Vec<(Priority, Line<'static>)> {
    let (setup, depth) = (run.setup(), view.stage.depth);
    let remark = |label, text: &str| (Priority::Remark, figure(canvas, label, text, Ink::Dim));
    let mut parts = vec![
        (Priority::Fixed, line![canvas.ink(format!("Floor {depth}"), Ink::Accent).bold()]),
        (Priority::Fixed, figure(canvas, "Turn ", view.turn, Ink::Text)),
    ];
    if !setup.ruleset().inhabitants {
        parts.extend([
            remark("Peaceful ", setup.course.name()),
            remark("Seed ", &setup.seed_name()),
        ]);
    } else {
        let matters = |(priority, _): &(Priority, Line<'static>)| {
            setup.ruleset().hunger
                || matches!(priority, Priority::Fixed | Priority::Gauge | Priority::Alarm)
        };
        parts.extend(figures(canvas, view).into_iter().filter(matters));
    }
    for (priority, text, ink) in notices(view, run) {
        parts.push((priority, line![canvas.ink(format!("  {text}"), ink).bold()]));
    }
    let place = match setup.course.dungeon(run.content()) {
        Some(dungeon) => Some(dungeon.band(depth).0.name.trim_start_matches("the ")),
        None => run.session().puzzle_floor().and_then(|floor| floor.name()),
    };
    parts.extend(place.map(|name| remark("", name)));
    parts
}

fn figures(canvas: &Canvas, view: &View) -> [(Priority, Line<'static>); 6] {
    let hero = &view.hero;
    let warning = |is_due| if is_due { Ink::Warning } else { Ink::Text };
    let health = health_ink(hero.hp, hero.max_hp);
    let gauge = health_bar(canvas, hero.hp, hero.max_hp, 8);
    let hp = format!("{}/{}", hero.hp, hero.max_hp);
    let strength = format!("{}/{}", hero.fighter.strength, hero.max_strength);
    let gold = if view.is_shopping() { Priority::Alarm } else { Priority::Gold };
    [
        (Priority::Level, figure(canvas, "Lv ", hero.level, Ink::Text)),
        (
            Priority::Fixed,
            figure(canvas, "HP ", hp, if health == Ink::Good { Ink::Text } else { health }),
        ),
        (Priority::Gauge, gauge),
        (
            Priority::Belly,
            figure(canvas, "Belly ", hero.belly, warning(hero.hunger != Hunger::Fed)),
        ),
        (
            Priority::Strength,
            figure(canvas, "Str ", strength, warning(hero.fighter.strength < hero.max_strength)),
        ),
        (gold, figure(canvas, "$", hero.gold, Ink::Text)),
    ]
}

/// The hero's passing conditions, such as a debt, hunger or blindness, in a word or two each.
fn notices(view: &View, run: &Run) -> Vec<(Priority, String, Ink)> {
    let mut all = Vec::new();
    if view.owed() > 0 {
        all.push((Priority::Alarm, format!("owe {}", view.owed()), Ink::Warning));
    }
    if view.is_thief() {
        all.push((Priority::Alarm, "thief".into(), Ink::Bad));
    }
    all.extend(hunger_name(view.hero.hunger).map(|name| (Priority::Alarm, name.into(), Ink::Bad)));
    for &(status, _) in view.hero.statuses.iter() {
        let (priority, ink) = if status.is_boon() {
            (Priority::Boon, Ink::Good)
        } else {
            (Priority::Ailment, Ink::Warning)
        };
        all.push((priority, status_name(status).into(), ink));
    }
    all.extend(countdown(view, run).map(|(text, ink)| (Priority::Alarm, text, ink)));
    all.extend(
        view.stranded.map(|left| (Priority::Ailment, format!("cut off {left}"), Ink::Warning)),
    );
    all.extend(
        view.draught.map(|dir| (Priority::Boon, format!("draught {}", arrow(dir)), Ink::Info)),
    );
    if view.goal == Goal::StairsUp {
        all.push((Priority::Remark, "* climbing".into(), Ink::Accent));
    }
    all
}

/// How near the danger is on a floor with a time limit: a hunter about to wake, or rock closing in.
fn countdown(view: &View, run: &Run) -> Option<(String, Ink)> {
    let ink = |left: u32| if left <= 10 { Ink::Bad } else { Ink::Warning };
    match *view.living.activity {
        LivingState::Hunted { woken: 1.., .. } => Some(("hunted".into(), Ink::Bad)),
        LivingState::Hunted { hunter, wakes_in, .. } => Some((
            format!("{} in {wakes_in}", run.content().monsters[hunter].name),
            ink(wakes_in.into()),
        )),
        LivingState::Closing { spare, .. } => Some((format!("rock {spare} behind"), ink(spare))),
        LivingState::Still | LivingState::Waking | LivingState::Shifting { .. } => None,
    }
}

//! The main screen of a run: the map, and what each key and click does on it.

mod menus;

use super::aim::{AimScreen, Shot};
use super::floor_map::FloorMapScreen;
use super::look::LookScreen;
use super::pack::{PackPurpose, PackScreen};
use super::{discoveries, help, message_history, puzzles};
use crate::session::Intent;

use crate::floor::Heading;
use crate::grid::{Dir, Pos};
use crate::protocol::{Command, Goal, Identity, ItemRef, View};
use crate::store::Run;
use crate::travel::TripKind;
use crate::ui::Key;
use crate::ui::canvas::{Canvas, Hint, hint};
use crate::ui::keys::{KeyAction, KeyBindings};
use crate::ui::screen::{Context, Gesture, Input, LeaveTarget, Request, Screen};
use crate::ui::widgets::{Hud, MapView};

/// Shows the current run, and turns keys and clicks into moves or opens other screens.
#[derive(Default)]
pub struct PlayScreen {
    map_view: Option<MapView>,
    hovered: Option<Pos>,
}

impl Screen for PlayScreen {
    fn draw(&mut self, canvas: &mut Canvas, context: &Context) {
        let (Some(run), keys) = (&context.run, &context.config.keys) else { return };
        let hud = Hud::draw(canvas, run, keys, &context.camera, None);
        for &(pos, spark) in context.animator.sparks() {
            hud.map_view.spark(canvas, pos, spark);
        }
        hud.footer(canvas, &hints(run, &hud.view, keys));
        if let Some(pos) = self.hovered.filter(|&pos| hud.view.occupied().any(|at| at == pos)) {
            hud.card(canvas, pos);
        }
        self.map_view = Some(hud.map_view);
    }

    fn input(&mut self, input: Input, context: &Context) -> Request {
        let (Some(run), keys) = (&context.run, &context.config.keys) else {
            return Request::Nothing;
        };
        self.hovered = None;
        match input {
            Input::Key(key @ Key::Char(c))
                if c.is_alphabetic() && !c.is_ascii() && keys.action(key).is_none() =>
            {
                Request::Say(
                    "That key does nothing. Switch to a Latin layout, or bind it in the config file.",
                )
            }
            Input::Key(key) => match keys.action(key) {
                Some(action) => act(action, run, keys),
                None if run.setup().is_puzzle => puzzles::key(key, run),
                None => Request::Nothing,
            },
            Input::Wheel(..0) => Request::open(message_history::page()),
            Input::Pointer(gesture, at, _) => {
                match (gesture, self.map_view.and_then(|map_view| map_view.tile(at))) {
                    (Gesture::Click, Some(pos)) => click(pos, run, keys),
                    (_, pos) => {
                        self.hovered = pos;
                        Request::Nothing
                    }
                }
            }
            _ => Request::Nothing,
        }
    }
}

/// Whether the hero's goal lies up or down the stairs.
fn onward(view: &View) -> Heading {
    if view.goal == Goal::StairsUp { Heading::Up } else { Heading::Down }
}

fn hints(run: &Run, view: &View, keys: &KeyBindings) -> Vec<Hint> {
    let stairs = match view.goal {
        Goal::Prize => "prize",
        _ if view.goal_at != Some(view.hero.pos) => "stairs",
        Goal::StairsDown => "descend",
        Goal::StairsUp => "climb",
    };
    if run.setup().is_puzzle {
        let usual = [
            (KeyAction::Pack, "pack"),
            (KeyAction::Look, "look"),
            (KeyAction::Stairs(onward(view)), stairs),
        ];
        let last = [(KeyAction::Help, "help"), (KeyAction::Menu, "back")];
        let hint = |(action, does)| hint(keys.key(action), does);
        return usual.map(hint).into_iter().chain(puzzles::hints()).chain(last.map(hint)).collect();
    }
    let middle: &[_] = if !run.session().rules().inhabitants {
        &[(KeyAction::Map, "map"), (KeyAction::Look, "look")]
    } else if view.owed() > 0 {
        &[(KeyAction::Pay, "pay"), (KeyAction::Drop, "put back"), (KeyAction::Pack, "pack")]
    } else if view.is_shopping() {
        &[(KeyAction::PickUp, "take"), (KeyAction::Pack, "sell"), (KeyAction::Look, "look")]
    } else {
        &[(KeyAction::Fight, "fight"), (KeyAction::Pack, "pack"), (KeyAction::Look, "look")]
    };
    let leave = if run.id().is_some() {
        (KeyAction::Quit, "save and quit")
    } else {
        (KeyAction::Menu, "leave")
    };
    let last = [(KeyAction::Stairs(onward(view)), stairs), (KeyAction::Help, "help"), leave];
    let all =
        [(KeyAction::Explore, "explore")].into_iter().chain(middle.iter().copied()).chain(last);
    all.map(|(action, does)| hint(keys.key(action), does)).collect()
}

fn act(action: KeyAction, run: &Run, keys: &KeyBindings) -> Request {
    let view = run.view();
    match action {
        KeyAction::Step(dir) => step(dir, run),
        KeyAction::Dash(dir) => Request::trip(TripKind::Dash(dir)),
        KeyAction::Wait => Request::command(Command::Wait),
        KeyAction::Rest => Request::trip(TripKind::Rest),
        KeyAction::Explore => Request::trip(TripKind::Explore),
        KeyAction::Fight => Request::Act(Intent::Fight),
        KeyAction::Strike => Request::open(AimScreen::new(Shot::Strike, run)),
        KeyAction::Stairs(heading) => Request::Act(Intent::Stairs(heading)),
        KeyAction::PickUp => Request::command(Command::PickUp),
        KeyAction::Drop => PackScreen::open(PackPurpose::Drop, run),
        KeyAction::Pack => PackScreen::open(PackPurpose::Browse, run),
        KeyAction::Throw => PackScreen::open(PackPurpose::Throw, run),
        KeyAction::Use => PackScreen::open(PackPurpose::Use, run),
        KeyAction::Pay => Request::command(Command::Pay),
        KeyAction::Fire => match default_missile(&view) {
            Some(place) => Request::open(AimScreen::new(Shot::Throw(place), run)),
            None => Request::Say("You have no missiles, though anything can be thrown."),
        },
        KeyAction::Look => Request::open(LookScreen::new(&view)),
        KeyAction::Map => Request::open(FloorMapScreen::default()),
        KeyAction::Messages => Request::open(message_history::page()),
        KeyAction::Discoveries => Request::open(discoveries::page()),
        KeyAction::Help => Request::open(help::page()),
        KeyAction::Here => Request::open(menus::here(run, &view, keys)),
        KeyAction::Menu | KeyAction::Quit if run.id().is_none() => Request::Leave(LeaveTarget::Run),
        KeyAction::Menu => Request::open(menus::game(run, keys)),
        KeyAction::Quit => Request::Leave(LeaveTarget::Program),
    }
}

/// The missile that was thrown last or, failing that, the first.
fn default_missile(view: &View) -> Option<ItemRef> {
    view.missiles()
        .min_by_key(|(_, item)| Some(item.identity) != view.quiver.map(Identity::Known))
        .map(|it| it.0)
}

/// Steps in a direction, or shows the bill if the step is into a shopkeeper who is owed money.
fn step(dir: Dir, run: &Run) -> Request {
    let (view, content) = (run.view(), run.content());
    let ahead = view.monster_at(view.hero.pos + dir);
    if view.owed() > 0 && ahead.is_some_and(|it| content.monsters[it.kind].keeps_shop()) {
        return Request::open(menus::bill(&view));
    }
    Request::Act(Intent::Step(dir))
}

fn click(pos: Pos, run: &Run, keys: &KeyBindings) -> Request {
    let view = run.view();
    match view.hero.pos.toward(pos) {
        None => Request::open(menus::here(run, &view, keys)),
        Some(dir)
            if view.hero.pos + dir == pos && view.chart.clears_corners(view.hero.pos, dir) =>
        {
            step(dir, run)
        }
        Some(_) if view.monster_at(pos).is_some() => Request::open(LookScreen::at(pos)),
        Some(_) if view.can_enter(pos) => Request::trip(TripKind::To(pos)),
        Some(_) => Request::Nothing,
    }
}

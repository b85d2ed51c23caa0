//! The map, and what each key does on it.

mod menus;

use super::aim::{Aim, Shot};
use super::look::Look;
use super::overview::Overview;
use super::pack::{Pack, Purpose};
use super::{discoveries, pages, puzzles};
use crate::session::Intent;

use crate::floor::Heading;
use crate::grid::{Dir, Pos};
use crate::protocol::{Command, Goal, Identity, ItemRef, View};
use crate::store::Run;
use crate::travel::Errand;
use crate::ui::Key;
use crate::ui::canvas::{Canvas, Hint, hint};
use crate::ui::keys::{Action, Bindings};
use crate::ui::screen::{Context, Exit, Gesture, Input, Request, Screen};
use crate::ui::widgets::{Board, Hud};

#[derive(Default)]
pub struct Play {
    board: Option<Board>,
    hovered: Option<Pos>,
}

impl Screen for Play {
    fn draw(&mut self, canvas: &mut Canvas, context: &Context) {
        let (Some(run), keys) = (&context.run, &context.config.keys) else { return };
        let hud = Hud::draw(canvas, run, keys, &context.camera, None);
        for &(pos, spark) in context.animator.sparks() {
            hud.board.spark(canvas, pos, spark);
        }
        hud.footer(canvas, &hints(run, &hud.view, keys));
        if let Some(pos) = self.hovered.filter(|&pos| hud.view.occupied().any(|at| at == pos)) {
            hud.card(canvas, pos);
        }
        self.board = Some(hud.board);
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
            Input::Wheel(..0) => Request::open(pages::messages()),
            Input::Pointer(gesture, at, _) => {
                match (gesture, self.board.and_then(|board| board.tile(at))) {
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

/// The way that leads on from this floor.
fn onward(view: &View) -> Heading {
    if view.goal == Goal::StairsUp { Heading::Up } else { Heading::Down }
}

fn hints(run: &Run, view: &View, keys: &Bindings) -> Vec<Hint> {
    let stairs = match view.goal {
        Goal::Prize => "prize",
        _ if view.goal_at != Some(view.hero.pos) => "stairs",
        Goal::StairsDown => "descend",
        Goal::StairsUp => "climb",
    };
    if run.setup().is_puzzle {
        let usual = [
            (Action::Pack, "pack"),
            (Action::Look, "look"),
            (Action::Stairs(onward(view)), stairs),
        ];
        let last = [(Action::Help, "help"), (Action::Menu, "back")];
        let hint = |(action, does)| hint(keys.key(action), does);
        return usual.map(hint).into_iter().chain(puzzles::hints()).chain(last.map(hint)).collect();
    }
    let middle: &[_] = if !run.session().rules().inhabitants {
        &[(Action::Map, "map"), (Action::Look, "look")]
    } else if view.owed() > 0 {
        &[(Action::Pay, "pay"), (Action::Drop, "put back"), (Action::Pack, "pack")]
    } else if view.is_shopping() {
        &[(Action::PickUp, "take"), (Action::Pack, "sell"), (Action::Look, "look")]
    } else {
        &[(Action::Fight, "fight"), (Action::Pack, "pack"), (Action::Look, "look")]
    };
    let leave =
        if run.id().is_some() { (Action::Quit, "save and quit") } else { (Action::Menu, "leave") };
    let last = [(Action::Stairs(onward(view)), stairs), (Action::Help, "help"), leave];
    let all = [(Action::Explore, "explore")].into_iter().chain(middle.iter().copied()).chain(last);
    all.map(|(action, does)| hint(keys.key(action), does)).collect()
}

fn act(action: Action, run: &Run, keys: &Bindings) -> Request {
    let view = run.view();
    match action {
        Action::Step(dir) => step(dir, run),
        Action::Dash(dir) => Request::trip(Errand::Dash(dir)),
        Action::Wait => Request::command(Command::Wait),
        Action::Rest => Request::trip(Errand::Rest),
        Action::Explore => Request::trip(Errand::Explore),
        Action::Fight => Request::Act(Intent::Fight),
        Action::Strike => Request::open(Aim::new(Shot::Strike, run)),
        Action::Stairs(heading) => Request::Act(Intent::Stairs(heading)),
        Action::PickUp => Request::command(Command::PickUp),
        Action::Drop => Pack::open(Purpose::Drop, run),
        Action::Pack => Pack::open(Purpose::Browse, run),
        Action::Throw => Pack::open(Purpose::Throw, run),
        Action::Use => Pack::open(Purpose::Use, run),
        Action::Pay => Request::command(Command::Pay),
        Action::Fire => match quiver(&view) {
            Some(place) => Request::open(Aim::new(Shot::Throw(place), run)),
            None => Request::Say("You have no missiles, though anything can be thrown."),
        },
        Action::Look => Request::open(Look::new(&view)),
        Action::Map => Request::open(Overview::default()),
        Action::Messages => Request::open(pages::messages()),
        Action::Discoveries => Request::open(discoveries::page()),
        Action::Help => Request::open(pages::help()),
        Action::Here => Request::open(menus::here(run, &view, keys)),
        Action::Menu | Action::Quit if run.id().is_none() => Request::Leave(Exit::Run),
        Action::Menu => Request::open(menus::game(run, keys)),
        Action::Quit => Request::Leave(Exit::Program),
    }
}

/// The missile that was thrown last or, failing that, the first.
fn quiver(view: &View) -> Option<ItemRef> {
    view.missiles()
        .min_by_key(|(_, item)| Some(item.identity) != view.quiver.map(Identity::Known))
        .map(|it| it.0)
}

/// A step into a keeper who is owed brings the bill.
fn step(dir: Dir, run: &Run) -> Request {
    let (view, content) = (run.view(), run.content());
    let ahead = view.monster_at(view.hero.pos + dir);
    if view.owed() > 0 && ahead.is_some_and(|it| content.monsters[it.kind].keeps_shop()) {
        return Request::open(menus::bill(&view));
    }
    Request::Act(Intent::Step(dir))
}

fn click(pos: Pos, run: &Run, keys: &Bindings) -> Request {
    let view = run.view();
    match view.hero.pos.toward(pos) {
        None => Request::open(menus::here(run, &view, keys)),
        Some(dir)
            if view.hero.pos + dir == pos && view.chart.clears_corners(view.hero.pos, dir) =>
        {
            step(dir, run)
        }
        Some(_) if view.monster_at(pos).is_some() => Request::open(Look::at(pos)),
        Some(_) if view.can_enter(pos) => Request::trip(Errand::To(pos)),
        Some(_) => Request::Nothing,
    }
}

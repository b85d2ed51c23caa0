//! The screen for aiming a throw, a wand or a blow, with a preview of what it would hit.

use super::look::cycle;
use crate::content::{Class, Status};
use crate::forecast::{self, OwnEffect};
use crate::grid::{Dir, Pos, Rect};
use crate::present::{Ink, capitalised, compass, span, use_verb, warning};
use crate::protocol::{self, Command, ItemRef, ItemView, MonsterView, View};
use crate::store::Run;
use crate::ui::Key;
use crate::ui::canvas::{Canvas, hint, hint_for};
use crate::ui::keys::KeyAction;
use crate::ui::screen::{Context, Gesture, Input, Request, Screen};
use crate::ui::widgets::{Hud, MapView};

/// What is being aimed: a blow, an item to throw, or an item to use in a direction.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Shot {
    Strike,
    Throw(ItemRef),
    Use(ItemRef),
}

/// Lets the player pick a direction or a target on the map, and then makes the shot.
pub struct AimScreen {
    shot: Shot,
    /// A tile in the direction of the shot or, for an item that is lobbed, the tile where it should land.
    target: Pos,
    map_view: Option<MapView>,
}

impl Shot {
    fn item(self, view: &View) -> Option<ItemView> {
        match self {
            Self::Strike => None,
            Self::Throw(place) | Self::Use(place) => view.item(place),
        }
    }

    /// Whether the item is thrown in an arc to a chosen tile, and not along a straight line.
    fn is_lobbed(self, view: &View, run: &Run) -> bool {
        matches!(self, Self::Throw(_))
            && self
                .item(view)
                .and_then(|item| item.kind(run.content()))
                .is_some_and(|kind| kind.lobbed)
    }

    /// The command that makes this shot at a tile, or `None` for the hero's own tile.
    fn command(self, target: Pos, view: &View, run: &Run) -> Option<Command> {
        let dir = view.hero.pos.toward(target)?;
        Some(match self {
            Self::Strike => Command::Strike(dir),
            Self::Throw(place) if self.is_lobbed(view, run) => {
                Command::Throw(place, protocol::Aim::At(target))
            }
            Self::Throw(place) => Command::Throw(place, protocol::Aim::Along(dir)),
            Self::Use(item) => Command::Use { item, aim: Some(dir), on: None },
        })
    }

    fn forecast(self, target: Pos, view: &View, run: &Run) -> Option<OwnEffect> {
        forecast::own_effect(view, &self.command(target, view, run)?, run.content())
    }

    /// The positions of the monsters that this shot could hit, nearest threat first.
    fn targets(self, view: &View, run: &Run) -> Vec<Pos> {
        let is_aimable =
            |&pos: &Pos| self.is_lobbed(view, run) || view.hero.pos.line_to(pos).is_some();
        let is_struck =
            |pos: &Pos| self.forecast(*pos, view, run).is_some_and(|it| it.struck.contains(pos));
        view.monsters
            .iter()
            .map(|monster| monster.pos)
            .filter(is_aimable)
            .filter(is_struck)
            .collect()
    }
}

/// A sentence on what a shot would do: its gravest risk, or else the damage to its victim.
fn outlook(effect: &OwnEffect, victim: Option<&MonsterView>, view: &View) -> String {
    if let Some(gravest) = effect.warnings.first() {
        return format!(" {}", warning(gravest, view));
    }
    if view.hero.is(Status::Confused) {
        return " It may go any way.".into();
    }
    match victim.map(|it| effect.harm_to(it.id)) {
        Some(harm) if *harm.end() > 0 && effect.is_exact() => format!(" Damage {}.", span(&harm)),
        _ => String::new(),
    }
}

impl AimScreen {
    pub fn new(shot: Shot, run: &Run) -> Self {
        let view = run.view();
        let nearest = shot.targets(&view, run).first().copied();
        Self { shot, target: nearest.unwrap_or(view.hero.pos + view.hero.facing), map_view: None }
    }

    /// Makes the shot and closes the screen.
    fn release(&self, view: &View, run: &Run) -> Request {
        match self.shot.command(self.target, view, run) {
            Some(command) => Request::command(command).after_closing(),
            None => Request::Nothing,
        }
    }

    /// Aims at a tile, or along the line that comes nearest to it.
    fn point_at(&mut self, pos: Pos, view: &View, run: &Run) {
        let hero = view.hero.pos;
        self.target = if self.shot.is_lobbed(view, run) {
            Rect::at(hero).grown(run.content().tuning.lob_range.into()).clamp(pos)
        } else {
            let along = |dir: Dir| {
                hero.ray(dir).take(hero.distance(pos).max(1) as usize).last().unwrap_or(hero)
            };
            Dir::ALL
                .map(along)
                .into_iter()
                .min_by_key(|end| end.distance_squared(pos))
                .unwrap_or(pos)
        };
    }

    /// Moves on to the next kind of missile in the pack.
    fn next_missile(&mut self, view: &View, run: &Run) {
        let missiles: Vec<ItemRef> = view.missiles().map(|(place, _)| place).collect();
        if let Some(index) = missiles.iter().position(|&place| self.shot == Shot::Throw(place)) {
            *self = Self::new(Shot::Throw(missiles[(index + 1) % missiles.len()]), run);
        }
    }
}

impl Screen for AimScreen {
    fn draw(&mut self, canvas: &mut Canvas, context: &Context) {
        let (Some(run), keys) = (&context.run, &context.config.keys) else { return };
        let hud = Hud::draw(canvas, run, keys, &context.camera, None);
        let (view, words) = (&hud.view, run.words(&hud.view));
        let line = hud.last_line();
        self.map_view = Some(hud.map_view);
        let Some(item) = self.shot.item(view) else {
            canvas.text(line, "Strike in which direction?", Ink::Accent);
            return canvas.hints(&[hint_for("←↑↓→", "strike"), hint(Key::Esc, "back")]);
        };
        let effect = self.shot.forecast(self.target, view, run);
        let (path, struck): (&[Pos], &[Pos]) = match &effect {
            Some(effect) => (&effect.path, &effect.struck),
            None => (&[], &[]),
        };
        hud.map_view.trace(canvas, view, path);
        if struck.iter().any(|pos| !path.contains(pos)) {
            hud.map_view.cover(canvas, view, struck);
        }
        let verb = if matches!(self.shot, Shot::Use(_)) { use_verb(item.class) } else { "throw" };
        let victim = path
            .iter()
            .chain(struck)
            .filter(|pos| struck.contains(pos))
            .find_map(|&pos| view.monster_at(pos));
        let outlook = effect.as_ref().map_or(String::new(), |it| outlook(it, victim, view));
        let at = match (victim, view.hero.pos.toward(self.target)) {
            (Some(monster), _) => format!("at {}", words.the(monster.subject())),
            (None, dir) => compass(dir.unwrap_or(view.hero.facing)).into(),
        };
        let what = words.an_item(&ItemView {
            count: if item.class == Class::Gold { item.count } else { 1 },
            ..item
        });
        let left = if item.class == Class::Missile {
            format!(" You have {}.", item.count)
        } else {
            String::new()
        };
        canvas.text(
            line,
            format!("{} {what} {at}?{outlook}{left}", capitalised(verb)),
            Ink::Accent,
        );
        let mut hints = vec![
            hint(Key::Enter, verb),
            hint_for("←↑↓→", "aim"),
            hint(Key::Tab, "next target"),
            hint(Key::Esc, "back"),
        ];
        if item.class == Class::Missile && view.missiles().count() > 1 {
            hints.insert(3, hint(' ', "other missile"));
        }
        canvas.hints(&hints);
    }

    fn input(&mut self, input: Input, context: &Context) -> Request {
        let (Some(run), keys) = (&context.run, &context.config.keys) else {
            return Request::close();
        };
        let view = run.view();
        match input {
            Input::Key(Key::Esc) => return Request::close(),
            Input::Key(key @ (Key::Tab | Key::BackTab)) => {
                let next =
                    cycle(&self.shot.targets(&view, run), Some(self.target), key == Key::BackTab);
                self.target = next.unwrap_or(self.target);
            }
            Input::Key(Key::Char(' ')) => self.next_missile(&view, run),
            Input::Key(key) => match keys.movement(key) {
                Some((dir, _)) => {
                    let from =
                        if self.shot.is_lobbed(&view, run) { self.target } else { view.hero.pos };
                    self.point_at(from + dir, &view, run);
                    if self.shot == Shot::Strike {
                        return self.release(&view, run);
                    }
                }
                None if key == Key::Enter
                    || matches!(keys.action(key), Some(KeyAction::Fire | KeyAction::Throw)) =>
                {
                    return self.release(&view, run);
                }
                None => {}
            },
            Input::Pointer(gesture, at, _) => {
                if let Some(pos) = self.map_view.and_then(|map_view| map_view.tile(at)) {
                    self.point_at(pos, &view, run);
                    if gesture == Gesture::Click {
                        return self.release(&view, run);
                    }
                }
            }
            _ => {}
        }
        Request::Nothing
    }
}

//! What a throw or a use of a known item would cover, and asking first if that includes the hero.

use super::Menu;
use crate::content::{Area, Class, Clause, Content, Effect, Trait};
use crate::grid::{Pos, Sight};
use crate::protocol::{Aim, Command, Source, View, conducted};
use crate::store::Run;
use crate::ui::screen::Request;

/// Each clause that would take effect, with the tiles that it would strike, as far as the player can tell.
pub fn forecast<'a>(
    command: &Command,
    view: &View,
    content: &'a Content,
) -> Vec<(&'a Clause, Vec<Pos>)> {
    let hero = view.hero.pos;
    let kind = |place| view.item(place).and_then(|item| item.kind(content));
    let own = |dir| Source { user: Some(hero), from: hero, at: hero, dir, landed: false };
    let mut casts: Vec<(&[Clause], Source)> = Vec::new();
    match *command {
        Command::Use { item, aim, .. } => {
            casts.extend(
                kind(item).map(|it| (&it.on_use[..], own(aim.unwrap_or(view.hero.facing)))),
            );
        }
        Command::Throw(item, aim) => {
            let (dir, at) = match aim {
                Aim::Along(dir) => (
                    dir,
                    *view.line_of_fire(dir, content.tuning.throw_range).last().unwrap_or(&hero),
                ),
                Aim::At(at) => (hero.toward(at).unwrap_or(view.hero.facing), at),
            };
            let landing = Source { from: at, at, landed: true, ..own(dir) };
            let hits = view.monster_at(at).is_some();
            let works =
                kind(item).filter(|it| hits || matches!(it.class, Class::Scroll | Class::Pot));
            casts.extend(works.map(|it| (it.on_throw(), landing)));
            let trap = view.trap_at(at).filter(|_| !hits && at != hero);
            casts.extend(
                trap.map(|id| (&content.traps[id].on_spring[..], Source { user: None, ..landing })),
            );
        }
        _ => {}
    }
    let struck = |clause: &'a Clause, source: Source| {
        let seen = || {
            let lit = view
                .sight
                .lit_room()
                .filter(|room| room.contains(source.from))
                .map(|room| room.grown(-1));
            Sight::new(view.chart, source.from, content.tuning.lantern, lit).tiles().collect()
        };
        let mut tiles = source.reach(clause.area, view.chart, seen);
        let mut crossed = Vec::new();
        if matches!(clause.area, Area::First(_) | Area::Bolt(_)) && !source.landed {
            let first = tiles.iter().find_map(|&pos| view.monster_at(pos));
            crossed =
                tiles.iter().copied().take_while(|&pos| view.monster_at(pos).is_none()).collect();
            let end =
                first.map(|it| it.pos).or(crossed.last().copied().filter(|_| clause.shocks()));
            let is_turned = matches!(clause.area, Area::Bolt(_))
                && first.is_some_and(|it| it.body(content).has(Trait::Reflects));
            tiles = if is_turned { vec![hero] } else { end.into_iter().collect() };
        }
        if clause.shocks() {
            tiles.extend(conducted(view.chart, source.from, &crossed, &tiles));
        }
        (clause, tiles)
    };
    casts
        .into_iter()
        .flat_map(|(clauses, source)| clauses.iter().map(move |clause| struck(clause, source)))
        .collect()
}

/// The request for a command, or a question first. `wrap` is applied to whatever finally gives it.
pub fn guarded(command: Command, run: &Run, wrap: fn(Request) -> Request) -> Request {
    let (view, content) = (run.view(), &**run.content());
    let hero = &view.hero;
    // Whoever eats a herb means to bear what it does, short of being wounded.
    let is_aimed = !matches!(command, Command::Use { aim: None, .. });
    let harms = |&effect: &Effect| match effect {
        Effect::Inflict(status, _) => is_aimed && !status.is_boon(),
        Effect::Lay(ground) => ground.terrain().is_gulf(),
        _ => effect.harm((hero.hp, hero.max_hp), &|it| view.wears(it, content)) > 0,
    };
    let is_caught = |(clause, tiles): &(&Clause, Vec<Pos>)| {
        tiles.contains(&hero.pos) && clause.effects.iter().any(harms)
    };
    let is_harmful = forecast(&command, &view, content).iter().any(is_caught);
    let request = wrap(Request::Command(command));
    if !is_harmful {
        return request;
    }
    let (title, text) = ("It would harm you too", "You would be caught in it.");
    Request::open(Menu::confirm(title, text, "Do it anyway", request))
}

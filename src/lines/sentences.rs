//! `--text`: each reply as plain sentences, with danger first and only what is new.

use super::Reply;
use super::numbers::{Numbered, Numbers};
use super::surroundings::{
    changes_of_ground, directions, loot_label, mention, monster_label, open_steps,
};
use crate::floor::Tiles;
use crate::forecast;
use crate::grid::{Dir, Pos, Shared};
use crate::present::{Words, capitalised, compass, counted};
use crate::protocol::{ActorId, Command, Ending, Event, LootView, Loss, View};
use crate::session::Session;
use crate::store::Run;
use crate::travel::Route;

/// On a closing floor, the turns left are said at every move once they are as few as this.
const FEW_TURNS: u32 = 12;

/// Of the items that come into sight at once, only so many of the nearest are named.
const MOST_ITEMS: usize = 4;

/// Remembers what the player has been told of one floor, so as not to say it again.
#[derive(Default)]
pub(super) struct Narrator {
    health: Option<u16>,
    hero: Pos,
    /// What was last said of each monster, and where it stood.
    monsters: Vec<(ActorId, String, Pos)>,
    loot: Vec<Pos>,
    traps: Vec<Pos>,
    goal: Option<Pos>,
    chart: Option<Shared<Tiles>>,
    /// The last warning of steps that are not safe.
    caution: Option<String>,
    has_told_ending: bool,
}

/// Whether what an event says is said better by the lines on danger and on what is in sight, or is not worth hearing.
pub(super) fn is_superfluous(event: &Event) -> bool {
    matches!(
        event,
        Event::Spotted(_)
            | Event::Sighted(_)
            | Event::Threatened
            | Event::ItemLost(_, Loss::Buried)
    )
}

impl Narrator {
    pub(super) fn tell(&mut self, reply: Reply, run: &Run, numbers: &mut Numbers) -> Vec<String> {
        let view = run.view();
        let (words, mut lines) = (run.words(&view), Vec::new());
        let is_going_on = reply.has_moved && !run.is_over();
        // A refusal leaves the hero in whatever danger there was, so that is said again.
        if is_going_on || reply.refused.is_some() && !run.is_over() {
            lines.extend(dangers(&view, run.session()));
        }
        if is_going_on && lines.is_empty() {
            let caution = caution(&view);
            if caution != self.caution {
                lines.extend(caution.clone());
            }
            self.caution = caution;
        }
        lines.extend(reply.refused);
        lines.extend(reply.messages);
        if is_going_on {
            self.tell_changes(&view, words, numbers, &mut lines);
        }
        if let Some(ending) = view.ending
            && !self.has_told_ending
        {
            lines.extend(epilogue(ending, run, words));
        }
        self.has_told_ending = run.is_over();
        lines.extend(reply.answer);
        if let Some(question) = reply.question {
            lines.push(format!("{question} Type yes or no."));
        }
        // Silence would leave a listener waiting.
        if lines.is_empty() {
            lines.push("Done.".into());
        }
        lines
    }

    fn tell_changes(
        &mut self,
        view: &View,
        words: Words,
        numbers: &mut Numbers,
        lines: &mut Vec<String>,
    ) {
        let hero = &view.hero;
        // Healing a point at a time is news only when it is complete, or has gone a long way.
        let is_news =
            |hp: u16| hero.hp < hp || hero.hp > hp && (hero.hp == hero.max_hp || hero.hp - hp > 2);
        if self.health.replace(hero.hp).is_none_or(is_news) {
            lines.push(format!("Health {} of {}.", hero.hp, hero.max_hp));
        }
        let has_walked = std::mem::replace(&mut self.hero, hero.pos) != hero.pos;
        let mut say =
            |thing, label: &str, pos| lines.push(mention(numbers.of(thing), label, hero.pos, pos));
        let mut monsters = Vec::new();
        for monster in view.monsters.iter().filter(|it| it.in_sight) {
            let entry = (monster.id, monster_label(monster, words), monster.pos);
            // A threat is placed afresh whenever the hero has moved, and any other monster only when it has changed.
            if !self.monsters.contains(&entry)
                || has_walked && (monster.is_threat() || monster.guards)
            {
                say(Numbered::Monster(monster.id), &entry.1, monster.pos);
            }
            monsters.push(entry);
        }
        self.monsters = monsters;
        if let Some(goal) = view.goal_at
            && self.goal.replace(goal) != Some(goal)
        {
            say(Numbered::Tile(goal), &words.terrain(goal, view), goal);
        }
        for &(pos, kind) in view.traps.iter().filter(|it| !self.traps.contains(&it.0)) {
            say(Numbered::Tile(pos), &format!("trap, {}", words.content.traps[kind].name), pos);
        }
        self.traps = view.traps.iter().map(|it| it.0).collect();
        let is_new = |it: &&LootView| !self.loot.contains(&it.pos) && it.pos != hero.pos;
        let mut loot: Vec<&LootView> = view.loot.iter().filter(is_new).collect();
        loot.sort_by_key(|it| it.pos.distance_squared(hero.pos));
        for new in loot.iter().take(MOST_ITEMS) {
            say(Numbered::Tile(new.pos), &loot_label(new, words), new.pos);
        }
        if loot.len() > MOST_ITEMS {
            lines.push(format!("And {} more. Type look to list them.", loot.len() - MOST_ITEMS));
        }
        self.loot = view.loot.iter().map(|it| it.pos).collect();
        if let Some(before) = self.chart.replace(view.chart.clone()) {
            lines.extend(
                changes_of_ground(&before, view, hero.pos)
                    .iter()
                    .map(|it| format!("There is now {it}.")),
            );
        }
    }
}

/// The steps that would lead onto a threatened tile, for a hero who is not on one.
fn caution(view: &View) -> Option<String> {
    let ways =
        directions(open_steps(view).filter(|&dir| is_threatened(view, view.hero.pos + dir)))?;
    Some(format!("Your tile is safe, but not a step {ways}."))
}

/// What is about to happen to the hero, and the way out of it.
fn dangers(view: &View, session: &Session) -> Vec<String> {
    let (here, mut lines) = (view.hero.pos, Vec::new());
    let could_die = session.could_die_waiting();
    let is_survived = |dir| {
        !could_die || forecast::danger(view, &Command::Step(dir), session.content()).is_none()
    };
    let mut threats = Vec::new();
    if could_die {
        threats.push("you could die this turn".to_owned());
    }
    if view.marked.contains(&here) {
        let winding_up = view.monsters.iter().filter(|it| it.winding_up.is_some());
        threats.push(match winding_up.map(|it| it.lands_in).min() {
            Some(moves @ 2..) => format!("your tile will be struck in {moves} moves"),
            _ => "your tile is about to be struck".into(),
        });
    }
    if let Some(turns) = view.living.fills_in(here) {
        threats.push(format!("your tile fills with rock in {}", counted(turns.into(), "turn")));
    }
    if !threats.is_empty() {
        lines.push(format!("Danger: {}. {}", threats.join(", and "), way_out(view, is_survived)));
    }
    if let Some(turns) = view.living.turns_until_buried()
        && turns <= FEW_TURNS
        && !view.living.is_doomed(here)
    {
        lines.push(format!("The rock reaches you in {}.", counted(turns.into(), "turn")));
    }
    lines
}

fn is_threatened(view: &View, pos: Pos) -> bool {
    view.marked.contains(&pos) || view.living.is_doomed(pos)
}

/// The steps that lead out of danger or, if none does, the start of the shortest way that would.
fn way_out(view: &View, is_survived: impl Fn(Dir) -> bool) -> String {
    let (here, is_clear) =
        (view.hero.pos, |pos| view.monster_at(pos).is_none() && view.trap_at(pos).is_none());
    let is_safe =
        |&dir: &Dir| is_clear(here + dir) && !is_threatened(view, here + dir) && is_survived(dir);
    if let Some(ways) = directions(open_steps(view).filter(is_safe)) {
        return format!("Safe steps: {ways}.");
    }
    let route =
        Route::shortest(view, is_clear, |pos| !is_threatened(view, pos)).unwrap_or_default();
    match route.next_tile().and_then(|next| here.toward(next)) {
        Some(first) if route.steps() > 1 => {
            format!("Safety is {} steps away, starting {}.", route.steps(), compass(first))
        }
        _ => "No step is sure to save you.".into(),
    }
}

fn epilogue(ending: Ending, run: &Run, words: Words) -> Vec<String> {
    if run.session().rules().undo {
        let line = if ending == Ending::Won {
            "Solved."
        } else {
            "That is not the way. Type undo or restart."
        };
        return vec![line.into()];
    }
    let headline = if ending == Ending::Won { "Victory! " } else { "" };
    let mut lines = vec![format!(
        "{headline}{}, on turn {}.",
        capitalised(&words.ending(ending)),
        run.view().turn
    )];
    lines.extend(run.score().map(|score| {
        format!("Score {score}. {}", run.standing().explained()).trim_end().to_owned()
    }));
    lines
}

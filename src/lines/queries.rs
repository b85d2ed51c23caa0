//! The answers to the orders that only ask for something: look, pack, status and the rest.

use super::Conversation;
use super::actions::OrderContext;
use super::order::{FIRST_HELP, HELP, InfoQuery};
use super::surroundings::{self, bearing, item_label};
use crate::forecast;
use crate::grid::Pos;
use crate::present::{Words, capitalised, counted, glyph_at, hunger_name, sentence, span, warning};
use crate::protocol::{Command, Ending, Identity, ItemRef, Look, View};
use crate::store::{Playback, Recorder, Replay};
use crate::teach::DeathReview;
use crate::teach::solver::{self, Limits, Solution};

impl Conversation {
    pub(super) fn answer(&mut self, inquiry: InfoQuery) -> Result<Vec<String>, String> {
        let (view, content) = (self.run.view(), &**self.run.content());
        let words = self.run.words(&view);
        let referents = OrderContext { view: &view, content, numbers: &self.numbers };
        Ok(match inquiry {
            InfoQuery::Look => surroundings::look(&view, words, &mut self.numbers),
            InfoQuery::LookAt(place) => {
                let pos = referents.tile(place)?;
                let (heading, card) = match view.loot_at(pos) {
                    // The hero's own card is under `status`.
                    Some(loot) if pos == view.hero.pos => (
                        capitalised(&surroundings::loot_label(loot, words)),
                        words.describe_item(&loot.item, &view),
                    ),
                    _ => words.describe_at(pos, &view),
                };
                [vec![format!("{heading}: {}.", bearing(view.hero.pos, pos))], card].concat()
            }
            InfoQuery::LookAtItem(place) => {
                let (_, item) = referents.item(place)?;
                [vec![capitalised(&words.item(&item)) + "."], words.describe_item(&item, &view)]
                    .concat()
            }
            InfoQuery::LookToward(dir) => vec![surroundings::look_toward(dir, &view, words)],
            InfoQuery::Aim(item_use) => self.aim(&referents.command(item_use)?, &view, words)?,
            InfoQuery::Pack => pack(&view, words),
            InfoQuery::Status => status(&view, words),
            InfoQuery::Map => map(&view, words),
            InfoQuery::Discoveries => discoveries(&view, words),
            InfoQuery::Hint => {
                let hint = self.hint(&view, words)?;
                self.has_had_hint = true;
                vec![hint]
            }
            InfoQuery::Review => vec![self.review()?],
            InfoQuery::Help(topic) => help(topic.as_deref())?,
        })
    }

    /// What the forecast says of a throw or a use, without making it.
    fn aim(&self, command: &Command, view: &View, words: Words) -> Result<Vec<String>, String> {
        if let Command::Use { item, on: Some(on), .. } = *command {
            let potting_preview =
                view.item(on).and_then(|it| words.potting_preview(item, &it, view));
            return Ok(potting_preview.map_or_else(
                || view.item(item).map_or(Vec::new(), |it| words.describe_item(&it, view)),
                |it| vec![it],
            ));
        }
        let effect =
            forecast::own_effect(view, command, words.content).ok_or("That cannot be done.")?;
        let mut lines: Vec<String> = effect.warnings.iter().map(|it| warning(it, view)).collect();
        let struck = view.monsters.iter().filter(|it| effect.struck.contains(&it.pos));
        for monster in struck.clone() {
            let (name, harm) = (words.the(monster.subject()), effect.harm_to(monster.id));
            let damage =
                if *harm.end() > 0 { format!(", for {}", span(&harm)) } else { String::new() };
            lines.push(format!(
                "It would strike {name}, {}{damage}.",
                bearing(view.hero.pos, monster.pos)
            ));
        }
        if struck.count() == 0 {
            lines.push("It would strike no monster that you can see.".into());
        }
        if let Some(aftermath) = forecast::aftermath(view, command, words.content) {
            let changes =
                surroundings::changes_of_ground(view.chart, &aftermath.view(), view.hero.pos);
            lines.extend(changes.into_iter().map(|change| format!("There would be {change}.")));
        }
        if let Some(&end) = effect.path.last() {
            lines.push(format!("It would go as far as {}.", bearing(view.hero.pos, end)));
        }

        Ok(lines)
    }

    /// A puzzle's own hint at first, and after that the solver's next move.
    fn hint(&self, view: &View, words: Words) -> Result<String, String> {
        let floor = self.run.session().puzzle_floor().ok_or("Only puzzles have hints.")?;
        if !self.has_had_hint
            && let Some(hint) = &floor.notes.hint
        {
            return Ok(format!("{hint} Type hint again for the next move."));
        }
        Ok(match solver::solve_from(self.run.session(), Limits::default(), &|_, _| true) {
            Solution::Found(way) if !way.is_empty() => {
                format!("Try {}.", words.command_phrase(&way[0], view))
            }
            other => other.to_string(),
        })
    }

    /// What would have saved a hero who has died.
    pub(super) fn review(&self) -> Result<String, String> {
        let session = self.run.session();
        if !matches!(session.ending(), Some(Ending::Died(_))) || session.rules().undo {
            return Err("There is no death to review.".into());
        }
        let assets = session.content().folder.as_deref();
        let replay = match self.run.id().zip(self.saves.as_ref()) {
            Some((id, saves)) => Replay::load(&saves.journal_of(id), assets),
            None => Recorder::of(session.setup(), &self.unsaved_moves, session.content()).and_then(
                |recorder| Replay::parse(&String::from_utf8_lossy(recorder.text()), assets),
            ),
        };
        let review = replay.and_then(Playback::new).and_then(DeathReview::of);
        review.map(|it| it.words).map_err(|problem| sentence(&problem))
    }
}

fn help(topic: Option<&str>) -> Result<Vec<String>, String> {
    let Some(topic) = topic else { return Ok(FIRST_HELP.map(String::from).into()) };
    let is_wanted =
        |line: &&str| topic == "all" || line.split([' ', ',', '.', ':']).any(|word| word == topic);
    let lines: Vec<String> = HELP.into_iter().filter(is_wanted).map(String::from).collect();
    if lines.is_empty() {
        Err("There is no such command. Type help all to list them.".into())
    } else {
        Ok(lines)
    }
}

fn pack(view: &View, words: Words) -> Vec<String> {
    let mut lines = Vec::new();
    let mut items: Vec<_> = view.items().collect();
    items.sort_by_key(|(place, _)| (place.key().is_uppercase(), place.key()));
    for (place, item) in items {
        let mut line = format!("{}: {}", place.key(), item_label(&item, words));
        if place == ItemRef::Underfoot {
            line += ", underfoot";
        } else if item.worn {
            line += ", worn";
        }
        if let Some(price) = item.unpaid {
            line += &format!(", unpaid, {price} gold");
        } else if let Some(offer) = words.offer(&item, view).filter(|_| !item.is_filled()) {
            line += &format!(", fetches {offer}{}", if item.count > 1 { " each" } else { "" });
        }
        lines.push(line + ".");
        for (held, number) in view.contents(place).zip(1..) {
            lines.push(format!(
                "In {}, number {number}: {}.",
                place.key(),
                item_label(&held, words)
            ));
        }
    }
    if lines.is_empty() {
        lines.push("Your pack is empty.".into());
    }
    lines
}

pub(super) fn status(view: &View, words: Words) -> Vec<String> {
    let hero = &view.hero;
    let hunger = hunger_name(hero.hunger).map_or(String::new(), |it| format!(", {it}"));
    let mut lines = vec![
        format!(
            "Health {} of {}. Belly {}{hunger}. Strength {}. {} gold.",
            hero.hp, hero.max_hp, hero.belly, hero.fighter.strength, hero.gold
        ),
        words.describe_hero(view),
        format!(
            "Floor {}, turn {}. You are at {} {}.",
            view.stage.depth, view.turn, hero.pos.x, hero.pos.y
        ),
    ];
    if view.owed() > 0 {
        lines.push(format!("You owe {} gold.", view.owed()));
    }
    if let Some(turns) = view.living.turns_until_buried() {
        lines.push(format!("The rock reaches this tile in {}.", counted(turns.into(), "turn")));
    }
    lines
}

/// The charted part of the floor near the hero, a character to a tile, for a braille display.
fn map(view: &View, words: Words) -> Vec<String> {
    const REACH: (i32, i32) = (19, 10);
    let (here, floor) = (view.hero.pos, view.chart.bounds());
    let [min, max] = [-1, 1].map(|way| floor.clamp(here.shifted(way * REACH.0, way * REACH.1)));
    let glyph =
        |pos| glyph_at(pos, view, words.content).map_or(view.chart[pos].symbol().into(), |it| it.0);
    let rows =
        (min.y..=max.y).map(|y| (min.x..=max.x).map(|x| glyph(Pos::new(x, y))).collect::<String>());
    rows.map(|row| row.trim_end().to_owned()).filter(|row| !row.is_empty()).collect()
}

/// What each unidentified item to hand could be.
fn discoveries(view: &View, words: Words) -> Vec<String> {
    let mut looks: Vec<Look> = Vec::new();
    for (_, item) in view.items() {
        if let Identity::Unknown(look) = item.identity
            && !looks.contains(&look)
        {
            looks.push(look);
        }
    }
    if looks.is_empty() {
        return vec!["You know what everything that you carry is.".into()];
    }
    looks
        .into_iter()
        .map(|look| format!("{}: {}", capitalised(&words.look(look)), words.guess(look, view)))
        .collect()
}

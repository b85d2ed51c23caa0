//! Counting the wins, deaths, items used and other events in bot runs.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::{Simulation, StalledRun, play_until};
use crate::content::Content;
use crate::floor::{Heading, Style};
use crate::game::Game;
use crate::protocol::{Cause, Change, Ending, Event, Identity, ItemView, Notice, Subject};
use crate::session::Session;

/// A death within this many turns of reaching a floor is counted as sudden: it left the player no
/// real choice.
pub const SUDDEN_DEATH_TURNS: u32 = 5;

/// How many times each key has come up.
pub type CountsBy<K> = BTreeMap<K, u64>;

/// Raw counts from one or more bot runs, from which a [`Report`](super::Report) is made.
#[derive(Default)]
pub struct Totals {
    pub wins: u64,
    /// Runs whose floor could not be made.
    pub impossible: u64,
    pub turns: u64,
    pub sudden_deaths: u64,
    pub deaths_climbing: u64,
    pub deaths_by_floor: CountsBy<u16>,
    pub deaths_by_cause: CountsBy<&'static str>,
    /// For each number of turns, how many floors of rooms took that long to leave alive.
    pub room_stays: CountsBy<u32>,
    pub maze_stays: CountsBy<u32>,
    pub items_used: CountsBy<&'static str>,
    /// The kinds of item that were found, counting only those that the hero had identified.
    pub items_met: CountsBy<&'static str>,
    pub monsters_met: CountsBy<&'static str>,
    pub deeds: CountsBy<NotableEvent>,
    pub stalled: Vec<StalledRun>,
}

/// An uncommon event that the report counts, to show whether bots use that part of the game.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    serde::Serialize,
    strum::VariantArray,
    strum::IntoStaticStr,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum NotableEvent {
    Bought,
    Sold,
    Stole,
    Melded,
    DoorsUnlocked,
    BossesSlain,
}

impl NotableEvent {
    fn of(event: &Event, content: &Content) -> Option<Self> {
        match *event {
            Event::Paid(_) => Some(Self::Bought),
            Event::Sold(..) => Some(Self::Sold),
            Event::Robbed(_) => Some(Self::Stole),
            Event::Changed(_, Change::Melded) => Some(Self::Melded),
            Event::Notice(Notice::Unlocked) => Some(Self::DoorsUnlocked),
            Event::Killed { whom: Subject::Monster { kind, .. }, .. }
                if content.monsters[kind].is_boss() =>
            {
                Some(Self::BossesSlain)
            }
            _ => None,
        }
    }
}

fn count<K: Ord>(counts: &mut CountsBy<K>, key: K) {
    *counts.entry(key).or_default() += 1;
}

fn add<K: Ord>(counts: &mut CountsBy<K>, more: CountsBy<K>) {
    more.into_iter().for_each(|(key, count)| *counts.entry(key).or_default() += count);
}

fn name(item: &ItemView) -> Option<&'static str> {
    match item.identity {
        Identity::Known(id) => Some(id.name()),
        Identity::Unknown(_) => None,
    }
}

impl Totals {
    /// Plays the run that comes `offset` runs after the simulation's first, and counts what
    /// happens.
    pub fn of_run(simulation: &Simulation, offset: u64, content: &Arc<Content>) -> Self {
        let Ok((game, _)) =
            simulation.setup(offset).and_then(|setup| Game::new(setup, content.clone()))
        else {
            return Self { impossible: 1, ..Self::default() };
        };
        let (mut totals, seed) = (Self::default(), simulation.seed.plus(offset));
        let (mut arrived, mut style) = (0, game.view().style);
        let mut session = Session::silent(game);
        let stall = play_until(
            simulation.until(),
            &mut session,
            simulation.style,
            &mut |game, _, events| {
                totals.wins += u64::from(simulation.until().is_won(events));
                totals.note_kinds(events);
                for deed in events.iter().filter_map(|event| NotableEvent::of(event, content)) {
                    count(&mut totals.deeds, deed);
                }
                let has_left =
                    |it: &Event| matches!(it, Event::Arrived(..) | Event::Ended(Ending::Won));
                if events.iter().any(has_left) {
                    let stays = match style {
                        Style::Maze => &mut totals.maze_stays,
                        Style::Rooms => &mut totals.room_stays,
                    };
                    count(stays, game.turn() - arrived);
                    arrived = game.turn();
                    style = game.view().style;
                }
            },
        );
        let game = session.game();
        let (stage, turn) = (game.stage(), game.turn());
        totals.turns = turn.into();

        totals.stalled.extend(stall.map(|why| StalledRun { seed, floor: stage.depth, turn, why }));
        if let Some(Ending::Died(cause)) = game.ending()
            && totals.wins == 0
        {
            totals.sudden_deaths = (turn - arrived <= SUDDEN_DEATH_TURNS).into();
            totals.deaths_climbing = (stage.heading == Heading::Up).into();
            count(&mut totals.deaths_by_floor, stage.depth);
            count(&mut totals.deaths_by_cause, cause_name(cause));
        }
        totals
    }

    fn note_kinds(&mut self, events: &[Event]) {
        // Something unknown is counted under the name that using it revealed.
        let revealed = || {
            events.iter().find_map(|event| match event {
                Event::Changed(item, Change::Identified) => name(item),
                _ => None,
            })
        };
        for event in events {
            match event {
                Event::Spotted(Subject::Monster { kind, .. })
                | Event::Acted(Subject::Monster { kind, .. }, _) => {
                    count(&mut self.monsters_met, kind.name());
                }
                Event::Used(item) | Event::Threw(item) | Event::Wore(item) => {
                    if let Some(name) = name(item).or_else(revealed) {
                        count(&mut self.items_used, name);
                    }
                }
                Event::PickedUp(item) | Event::PassedOver(item, _) | Event::Changed(item, _) => {
                    if let Some(name) = name(item) {
                        count(&mut self.items_met, name);
                    }
                }
                _ => {}
            }
        }
    }

    /// Adds two sets of totals. `later` must be from later seeds, so that stalled runs stay in
    /// order.
    pub fn merged(mut self, later: Self) -> Self {
        self.wins += later.wins;
        self.impossible += later.impossible;
        self.turns += later.turns;
        self.sudden_deaths += later.sudden_deaths;
        self.deaths_climbing += later.deaths_climbing;
        add(&mut self.deaths_by_floor, later.deaths_by_floor);
        add(&mut self.deaths_by_cause, later.deaths_by_cause);
        add(&mut self.room_stays, later.room_stays);
        add(&mut self.maze_stays, later.maze_stays);
        add(&mut self.items_used, later.items_used);
        add(&mut self.items_met, later.items_met);
        add(&mut self.monsters_met, later.monsters_met);
        add(&mut self.deeds, later.deeds);
        self.stalled.extend(later.stalled);
        self
    }
}

fn cause_name(cause: Cause) -> &'static str {
    match cause {
        Cause::Monster(id, _) => id.name(),
        Cause::Trap(id) => id.name(),
        Cause::Item(id) => id.name(),
        Cause::Starvation => "starvation",
        Cause::Fire => "fire",
        Cause::Lava => "lava",
        Cause::Rock => "rock",
        Cause::Mishap => "mishap",
    }
}

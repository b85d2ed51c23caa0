//! One command in progress: the state, the content, and the events so far.

use crate::content::Content;
use crate::game::Rehearsal;
use crate::game::rules::sight;
use crate::game::world::{Item, Serial, State, Who};
use crate::grid::Pos;
use crate::protocol::{Change, Event, ItemView, Missile, Notice, Subject};

/// How many clauses of effects one action may set off in a chain. The limit stops content from
/// looping.
const FUEL: u8 = 48;
/// How many clauses of effects a whole command may set off, however many monsters act and however
/// long the hero sleeps.
const RESERVE: u16 = 1000;

/// The context that the rules work in while one command is carried out. It collects the events that
/// the hero perceives.
pub(super) struct Turn<'a> {
    pub state: &'a mut State,
    pub content: &'a Content,
    pub events: Vec<Event>,
    /// The hero drops a floor as soon as the present action is over.
    pub falling: bool,
    /// Something has happened that may have cut the hero off from the exit, so the route must be
    /// checked.
    pub is_unsettled: bool,
    /// The items that the hero has thrown during this command, with the contents of any pot.
    pub thrown: Vec<Serial>,
    /// Set when the command is only being tried, in an imagined world.
    pub rehearsal: Option<Rehearsal>,
    fuel: u8,
    reserve: u16,
}

impl<'a> Turn<'a> {
    pub fn new(state: &'a mut State, content: &'a Content) -> Self {
        Self {
            state,
            content,
            events: Vec::new(),
            falling: false,
            is_unsettled: false,
            thrown: Vec::new(),
            rehearsal: None,
            fuel: FUEL,
            reserve: RESERVE,
        }
    }

    /// Ends the command, and gives the events that the hero perceived.
    pub fn finish(mut self) -> Vec<Event> {
        sight::note_what_is_seen(&mut self);
        if self.state.ending.is_some() {
            self.state.score = Some(self.state.final_score(self.content));
        }
        // The hero perceives nothing after the end.
        if let Some(end) = self.events.iter().position(|event| matches!(event, Event::Ended(_))) {
            self.events.truncate(end + 1);
        }
        self.events
    }

    pub fn refuel(&mut self) {
        self.fuel = FUEL;
    }

    /// Counts one clause of effects against the limits, and says whether it may still run.
    pub fn spend_fuel(&mut self) -> bool {
        self.fuel = self.fuel.saturating_sub(1);
        self.reserve = self.reserve.saturating_sub(1);
        self.fuel > 0 && !self.is_spent()
    }

    /// Whether the command has set off as many effects as it may.
    pub fn is_spent(&self) -> bool {
        self.reserve == 0
    }

    /// Whether the run has ended or the hero is falling, so that nothing more should happen on this
    /// floor.
    pub fn is_over(&self) -> bool {
        self.falling || self.state.ending.is_some()
    }

    pub fn emit(&mut self, event: Event) {
        self.events.push(event);
    }

    /// Reports a notice, at most once in a command.
    pub fn notice(&mut self, notice: Notice) {
        if !self.events.contains(&Event::Notice(notice)) {
            self.emit(Event::Notice(notice));
        }
    }

    /// How an event names a creature: as itself if the hero can see it, and otherwise as something
    /// unseen.
    pub fn subject(&self, who: Who) -> Subject {
        if self.state.shows(who) { self.state[who].subject() } else { Subject::Unseen }
    }

    /// Reports something about a creature, if the hero can see it.
    pub fn tell(&mut self, who: Who, event: impl FnOnce(Subject) -> Event) {
        if self.state.shows(who) {
            self.emit(event(self.subject(who)));
        }
    }

    /// Reports a change to an item, if it is the hero's.
    pub fn tell_change(&mut self, owner: Who, item: &Item, change: Change) {
        if owner == Who::HERO {
            self.emit(Event::Changed(self.seen(item), change));
        }
    }

    /// Notes, for a rehearsal, the tiles that something has struck.
    pub fn note_struck(&mut self, tiles: &[Pos]) {
        if let Some(rehearsal) = &mut self.rehearsal {
            rehearsal.struck.extend(tiles);
        }
    }

    /// Reports the tiles that the hero sees a missile, bolt or burst cross.
    pub fn tell_flight(&mut self, missile: Missile, tiles: &[Pos]) {
        if let Some(rehearsal) = &mut self.rehearsal
            && missile != Missile::Burst
        {
            rehearsal.path.extend(tiles);
        }
        let seen: Vec<Pos> = tiles.iter().copied().filter(|&pos| self.sees(pos)).collect();
        if !seen.is_empty() {
            self.emit(Event::Flew(missile, seen));
        }
    }

    pub fn sees(&self, pos: Pos) -> bool {
        self.state.senses.sight().sees(pos)
    }

    /// An item as the hero knows it.
    pub fn seen(&self, item: &Item) -> ItemView {
        self.state.perceive(item, self.content)
    }
}

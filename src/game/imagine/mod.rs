//! Games built from a [`View`] and nothing else, in which commands can be tried without revealing
//! anything.
//!
//! A new secret stays hidden by default, since only what is in the view is copied. Tiles that the
//! hero has not charted are taken to be rock.

mod from_view;
mod guesses;
mod rehearsal;

pub(super) use guesses::guessed;
pub use rehearsal::{Attempt, Rehearsal, Wound};

use super::world::{Cover, Item, State, Trap};
use super::{ai, observe};
use crate::content::{Content, ItemId, TrapId};
use crate::grid::Pos;
use crate::protocol::{ActorId, ItemRef, Letter, LivingState, Ruleset, View};
use crate::support::rng::Seed;

/// A copy of the game built only from what the hero knows, in which the forecast tries commands.
/// Unidentified items do nothing in it.
#[derive(Clone)]
pub struct Imagined<'a> {
    pub(super) state: State,
    pub(super) content: &'a Content,
}

impl<'a> Imagined<'a> {
    pub fn new(view: &View, content: &'a Content) -> Self {
        let mut state = from_view::state(view, content, &[], Seed(0));
        // A rehearsal looks one turn ahead at most, so nothing beyond that is simulated.
        state.rules = Ruleset { more_floors: false, time_pressure: false, ..state.rules };
        state.level.living.activity = LivingState::Still;
        Self { state, content }
    }

    pub fn view(&self) -> View<'_> {
        observe::view(&self.state, self.content)
    }

    pub fn is_hero_dead(&self) -> bool {
        self.state.hero().hp == 0
    }

    pub fn hero_pos(&self) -> Pos {
        self.state.hero().pos
    }

    /// The tiles that are marked by the announced attacks of the monsters in this world.
    pub fn marked_tiles(&self) -> Vec<Pos> {
        ai::marked_tiles(&self.state, self.content)
    }

    /// Turns chance on or off. With it off, the likeliest outcome always happens.
    pub fn set_luck(&mut self, has_luck: bool) {
        self.state.rules.luck = has_luck;
    }

    /// Keeps some monsters from acting, to spare the work of moving them.
    pub fn hold_still(&mut self, is_held: impl Fn(ActorId) -> bool) {
        for monster in self.state.actors[1..].iter_mut().filter(|it| is_held(it.id)) {
            monster.mind.wait = u8::MAX;
        }
    }

    /// Has the monsters act in the opposite order. The hero cannot tell which goes first.
    pub fn with_monsters_reversed(mut self) -> Self {
        self.state.actors[1..].reverse();
        self
    }

    /// Supposes that there is a trap on a tile, if one could be there.
    pub fn with_hidden_trap(mut self, pos: Pos, kind: TrapId) -> Self {
        if self.state.level.is_bare(pos) {
            self.state.level.traps.push(Trap { pos, kind, cover: Cover::Perfect });
        }
        self
    }

    /// Replaces all that the hero is not wearing with one item of a kind, and says how a command
    /// refers to it.
    pub fn hand_over(&mut self, kind: ItemId) -> ItemRef {
        let item = Item::plain(self.state.serials.item(), kind, 1, self.content);
        self.state.actors[0].pack.retain(|item| item.worn);
        let slot = self.state.stow(item, self.content);
        let letter = slot.and_then(|slot| self.state.hero().pack[slot].letter);
        ItemRef::Pack(letter.unwrap_or(Letter('z')))
    }
}

//! The automatic keys: dash, explore, rest, travel and fight. Each turns a view into the next command.

mod caution;
mod dash;
mod fight;
mod menace;
mod planning;
mod route;
#[cfg(test)]
mod tests;
mod trip;

pub use fight::AutoFight;
pub use menace::can_get_at_hero;
use planning::is_clear;
pub use planning::is_frontier;
pub use route::Route;
pub use trip::{Errand, Trip};

use crate::floor::Heading;
use crate::forecast::Danger;
use crate::protocol::Subject;

/// Why an automatic key did nothing, or a trip ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stop {
    Arrived,
    /// A dash has met a junction, a door or something else of note.
    Landmark,
    /// Something happened, and its own message says what.
    Event,
    /// A trip would not begin with this monster in sight.
    Enemy(Subject),
    /// A trip has moved, and goes no further with this monster in sight.
    Wary(Subject),
    InTheWay(Subject),
    Explored,
    NoWay,
    Trapped,
    StairsUnknown(Heading),
    /// The stairs that were asked for lead the wrong way, and cannot be taken.
    Sealed(Heading),
    Rested,
    Starving,
    Confused,
    TooHurt,
    NoEnemy,
    /// The next turn could be the last.
    Deadly(Danger),
    /// An attack has been announced somewhere in sight.
    Marked,
    /// An announced attack, or a fire, is about to reach the tile that the hero stands on.
    UnderAttack,
    /// The hero's tile, or the next, is about to fill.
    Doomed,
    /// The next step would be theft.
    Owing,
    /// The floor leaves no time to explore.
    Closing,
    /// All that is left to explore for is loot.
    PackFull,
    /// A sleeper that would probably win.
    Outmatched(Subject),
    OutOfReach(Subject),
    /// A fleeing monster that chasing has brought no nearer.
    Outrun(Subject),
}

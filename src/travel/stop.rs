//! The reasons for which automatic walking, resting or fighting stops.

use crate::floor::Heading;
use crate::forecast::Danger;
use crate::protocol::Subject;

/// Why automatic walking, resting or fighting ended, or would not begin.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stop {
    Arrived,
    /// A dash has met a junction, a door or something else of note.
    Landmark,
    /// Something happened, and its own message says what.
    Event,
    /// The trip did not begin, because this monster is in sight.
    Enemy(Subject),
    /// The trip has moved, but goes no farther while this monster is in sight.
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
    /// The hero could die on the next turn.
    Deadly(Danger),
    /// An attack has been announced somewhere in sight.
    Marked,
    /// An announced attack, or a fire, is about to reach the tile that the hero stands on.
    UnderAttack,
    /// The hero's tile, or the next one, is about to fill with rock.
    Doomed,
    /// The next step would be theft.
    Owing,
    /// The floor is filling with rock, which leaves no time to explore.
    Closing,
    /// Nothing is left to explore but loot, and the pack has no room for it.
    PackFull,
    /// Auto-fight will not start on this monster, which would probably win.
    Outmatched(Subject),
    OutOfReach(Subject),
    /// This monster is fleeing, and chasing it has brought it no nearer.
    Outrun(Subject),
}

//! What a player can ask of a session, and what it answers.

use crate::floor::Heading;
use crate::forecast::Warning;
use crate::grid::Dir;
use crate::present::Query;
use crate::protocol::{Command, Refusal};
use crate::travel::{Stop, TripKind};

/// One thing that a player means to do. Each leads to one command at the most.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Intent {
    /// A command, which is asked about first if the forecast warns of it.
    Do(Command),
    /// A command, with any question about it answered yes.
    Insist(Command),
    /// A step, a blow at what is in the way, or a jump if that is a chasm.
    Step(Dir),
    /// Takes the stairs, or sets out for them.
    Stairs(Heading),
    /// One move against the nearest monster.
    Fight,
    /// Begins a trip, and makes its first move.
    Travel(TripKind),
    /// The next move of the trip.
    Continue,
    /// Ends the trip, or says no to the question.
    Cancel,
    /// Says yes to the question.
    Confirm,
    /// Ends the run, after asking.
    Abandon,
    /// Takes back so many moves, where the rules allow that.
    Undo(usize),
}

/// What came of an intent.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// This command was carried out. [`Session::events`](super::Session::events) says what it led to.
    Done(Command),
    /// Nothing has happened yet. [`Intent::Confirm`] goes ahead, and any other intent does not.
    Ask(Question),
    /// Nothing happened, and the latest message says why.
    Refused(RefusalReason),
    /// The intent was met without a move, as cancelling and undoing are.
    NoMove,
}

/// A command that waits for the player's consent.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Question {
    pub command: Command,
    pub warnings: Vec<Warning>,
    pub words: Query,
}

/// Why an intent was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RefusalReason {
    Rule(Refusal),
    Stop(Stop),
    /// There is no question to answer, trip to continue or move to take back.
    NothingPending,
}

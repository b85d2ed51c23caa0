//! What a screen can ask the app to do, such as opening another screen or playing a move.

use std::sync::Arc;

use super::{DialogReply, Input, Screen};
use crate::content::Content;
use crate::protocol::{Command, Setup};
use crate::session::Intent;
use crate::store::{Run, RunId};
use crate::travel::TripKind;
use crate::ui::{Key, Settings};

/// What a screen asks the app to do in answer to an input.
#[derive(Default)]
pub enum Request {
    #[default]
    Nothing,
    Open(Box<dyn Screen>),
    /// Closes the top screen, and then carries out the request inside.
    Close(Box<Request>),
    /// Gives input to the screen on top.
    Tell(Input),

    /// Plays a move or starts a trip in the current run.
    Act(Intent),
    /// Shows a remark among the run's messages, without taking a turn.
    Say(&'static str),

    /// Starts a new run that is saved.
    Start(Setup),
    /// Starts a run that is not saved, over the open screens, to which leaving it returns.
    Walk(Setup, Arc<Content>),
    /// Plays on from a position of an earlier run, without saving.
    Practise(Box<Run>),
    /// Leaves the current run, and then carries out the request inside.
    Instead(Box<Request>),

    Resume(RunId),
    Abandon(RunId),
    Configure(Settings),
    Leave(LeaveTarget),
    /// Carries out a request that loses something, without asking, since the player has confirmed it.
    Anyway(Box<Request>),
}

/// What the player is leaving: only the current run, or the whole program.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LeaveTarget {
    /// Returns to the screen that the run was started from, or to the title.
    Run,
    Program,
}

impl Request {
    pub fn open(screen: impl Screen + 'static) -> Self {
        Self::Open(Box::new(screen))
    }

    pub fn command(command: Command) -> Self {
        Self::Act(Intent::Do(command))
    }

    pub fn trip(trip_kind: TripKind) -> Self {
        Self::Act(Intent::Travel(trip_kind))
    }

    pub fn anyway(self) -> Self {
        Self::Anyway(Box::new(self))
    }

    pub fn close() -> Self {
        Self::Nothing.after_closing()
    }

    /// Makes this request close the top screen first.
    pub fn after_closing(self) -> Self {
        Self::Close(Box::new(self))
    }

    pub fn reply(reply: DialogReply) -> Self {
        Self::Tell(Input::Reply(reply))
    }

    /// Acts as if a key had been pressed on the top screen.
    pub fn press(key: impl Into<Key>) -> Self {
        Self::Tell(Input::Key(key.into()))
    }
}

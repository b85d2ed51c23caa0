//! x

use std::sync::Arc;

use super::{Input, Reply, Screen};
use crate::content::Content;
use crate::protocol::{Command, Setup};
use crate::session::Intent;
use crate::store::{Run, RunId};
use crate::travel::Errand;
use crate::ui::{Key, Settings};

#[derive(Default)]
pub enum Request {
    #[default]
    Nothing,
    Open(Box<dyn Screen>),
    /// Closes the screen, and then asks for something more.
    Close(Box<Request>),
    /// Gives input to the screen on top.
    Tell(Input),

    /// Plays the run.
    Act(Intent),
    Say(&'static str),

    Start(Setup),
    /// Plays without saving, over the screens that are open.
    Walk(Setup, Arc<Content>),
    /// The same, from a position.
    Practise(Box<Run>),
    /// Leaves the run, and then asks for something more.
    Instead(Box<Request>),

    Resume(RunId),
    Abandon(RunId),
    Configure(Settings),
    Leave(LeaveTarget),
    /// Goes ahead although something will be lost, as the player has said to.
    Anyway(Box<Request>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LeaveTarget {
    /// Back to wherever the run was begun from.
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

    pub fn trip(errand: Errand) -> Self {
        Self::Act(Intent::Travel(errand))
    }

    pub fn anyway(self) -> Self {
        Self::Anyway(Box::new(self))
    }

    pub fn close() -> Self {
        Self::Nothing.after_closing()
    }

    pub fn after_closing(self) -> Self {
        Self::Close(Box::new(self))
    }

    pub fn reply(reply: Reply) -> Self {
        Self::Tell(Input::Reply(reply))
    }

    pub fn press(key: impl Into<Key>) -> Self {
        Self::Tell(Input::Key(key.into()))
    }
}

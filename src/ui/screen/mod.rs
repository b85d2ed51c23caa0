//! What a screen is: it owns its state, draws it, and turns input into a request.

use std::cell::Cell;
use std::sync::Arc;
use std::time::Duration;

use ratatui::layout::Position;

use super::animation::Animator;
use super::canvas::Canvas;
use super::widgets::Camera;
use super::{Config, Key, Settings};
use crate::content::Content;
use crate::lab::export::Format;
use crate::lab::{Origin, Specimen};
use crate::protocol::{Command, Setup};
use crate::session::Intent;
use crate::store::{Run, RunId, Saves, SeedRange};
use crate::support::rng::Seed;
use crate::travel::Errand;

pub trait Screen {
    fn draw(&mut self, canvas: &mut Canvas, context: &Context);

    fn input(&mut self, input: Input, context: &Context) -> Request;

    /// Whether the screen below shows round it.
    fn is_overlay(&self) -> bool {
        false
    }

    /// How often it wants `Input::Tick`, if at all.
    fn pace(&self) -> Option<Duration> {
        None
    }

    /// What would be lost by quitting now.
    fn unsaved(&self) -> Option<&'static str> {
        None
    }

    /// The seeds whose floors it shows. No run on one of them can be ranked afterwards.
    fn reveals(&self) -> Vec<SeedRange> {
        Vec::new()
    }

    /// Keeps what would be lost when there is nobody left to ask, and says where.
    fn rescue(&self, _: &Context) -> Option<String> {
        None
    }

    /// Finishes any work in hand, and gives lines to print once the terminal has been given back.
    fn farewell(&mut self) -> Vec<String> {
        Vec::new()
    }

    /// Whether letters are text to it, and not keys.
    fn takes_text(&self) -> bool {
        false
    }
}

/// What every screen may look at. Only the app changes it, the camera apart.
pub struct Context {
    pub content: Arc<Content>,
    pub saves: Saves,
    pub config: Config,
    pub run: Option<Run>,
    pub animator: Animator,
    /// Shared by the screens that show the map, so that it holds still between them.
    pub camera: Cell<Camera>,
}

pub enum Input {
    Key(Key),
    Paste(String),
    /// With the row of a list that is under it, if one is.
    Pointer(Gesture, Position, Option<usize>),
    Wheel(i32),
    Tick,
    /// The answer of a screen that this one opened.
    Reply(Reply),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gesture {
    Hover,
    Click,
    Drag,
}

pub enum Reply {
    /// What the lab is to open, or else a file that is still to be named.
    Source(Option<Origin>),
    Export(Format),
    /// Leave to write over a file.
    Replace,
    Text(String),
    Seed(Seed),
    Floor(Box<Specimen>),
    /// The saved runs are no longer as they were listed.
    SavesChanged,
}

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

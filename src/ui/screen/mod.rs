//! What a screen is: it owns its state, draws it, and turns input into a request.

mod input;
mod request;

use std::cell::Cell;
use std::sync::Arc;
use std::time::Duration;

pub use input::{Gesture, Input, Reply};
pub use request::{LeaveTarget, Request};

use super::Config;
use super::animation::Animator;
use super::canvas::Canvas;
use super::widgets::Camera;
use crate::content::Content;
use crate::store::{Run, Saves, SeedRange};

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

//! The `Screen` trait that every screen and dialog implements, with the input it gets and the requests it
//! returns.

mod input;
mod request;

use std::cell::Cell;
use std::sync::Arc;
use std::time::Duration;

pub use input::{DialogReply, Gesture, Input};
pub use request::{LeaveTarget, Request};

use super::Config;
use super::animation::Animator;
use super::canvas::Canvas;
use super::widgets::Camera;
use crate::content::Content;
use crate::store::{Run, Saves, SeedRange};

/// One screen or dialog of the interface. It draws itself and answers input with a request, which the app
/// carries out.
pub trait Screen {
    fn draw(&mut self, canvas: &mut Canvas, context: &Context);

    fn input(&mut self, input: Input, context: &Context) -> Request;

    /// Whether it is a box drawn over the screen below, which then stays visible around it.
    fn is_overlay(&self) -> bool {
        false
    }

    /// How often it wants [`Input::Tick`], or `None` while it has nothing to animate or wait for.
    fn pace(&self) -> Option<Duration> {
        None
    }

    /// A warning to show before quitting, if the screen holds edits that have not been saved.
    fn unsaved(&self) -> Option<&'static str> {
        None
    }

    /// The seeds whose floors it shows. No run on one of them can be ranked afterwards.
    fn reveals(&self) -> Vec<SeedRange> {
        Vec::new()
    }

    /// Writes unsaved edits to a file when the program is being killed, and returns a line that says where.
    fn rescue(&self, _: &Context) -> Option<String> {
        None
    }

    /// Called as the screen closes. Finishes any work, and returns lines to print when the program exits.
    fn farewell(&mut self) -> Vec<String> {
        Vec::new()
    }

    /// Whether it has a text field, so that letters of other keyboard layouts must reach it as typed.
    fn takes_text(&self) -> bool {
        false
    }
}

/// What all screens share: the content, the saves, the config and the current run. Screens change only its
/// camera.
pub struct Context {
    pub content: Arc<Content>,
    pub saves: Saves,
    pub config: Config,
    pub run: Option<Run>,
    pub animator: Animator,
    /// Shared by the screens that show the map, so that it holds still between them.
    pub camera: Cell<Camera>,
}

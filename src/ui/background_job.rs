//! Runs slow work on another thread, so that the screen keeps answering keys.

use std::thread::{self, JoinHandle};
use std::time::Duration;

/// How often a screen checks whether its background work has finished.
pub const POLL: Duration = Duration::from_millis(30);

/// Work running on another thread that will give a `T`. The default has no work.
pub struct Job<T>(Option<JoinHandle<T>>);

impl<T> Default for Job<T> {
    fn default() -> Self {
        Self(None)
    }
}

impl<T: Send + 'static> Job<T> {
    pub fn start(work: impl FnOnce() -> T + Send + 'static) -> Self {
        Self(Some(thread::spawn(work)))
    }

    /// Whether work has been started and its result has not been taken yet.
    pub fn is_running(&self) -> bool {
        self.0.is_some()
    }

    /// Blocks until the work is done, and takes its result.
    pub fn wait(&mut self) -> Option<T> {
        self.0.take()?.join().ok()
    }

    /// Takes the result if the work has finished, without waiting.
    pub fn collect(&mut self) -> Option<T> {
        self.0.take_if(|handle| handle.is_finished())?.join().ok()
    }
}

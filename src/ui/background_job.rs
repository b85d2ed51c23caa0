//! Work that is too slow to keep a key waiting for.

use std::thread::{self, JoinHandle};
use std::time::Duration;

/// How often a screen that is waiting for work looks for it.
pub const POLL: Duration = Duration::from_millis(30);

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

    pub fn is_running(&self) -> bool {
        self.0.is_some()
    }

    pub fn wait(&mut self) -> Option<T> {
        self.0.take()?.join().ok()
    }

    /// The result, once and as soon as there is one.
    pub fn collect(&mut self) -> Option<T> {
        self.0.take_if(|handle| handle.is_finished())?.join().ok()
    }
}

//! A bar on standard error for long batches.
//!
//! The usual crate for it links the maths library, which play would then carry in memory.

use std::io::{IsTerminal, Write, stderr};
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Instant;

const WIDTH: u64 = 40;
const MILLISECONDS_A_FRAME: u64 = 100;

/// It shows only on a terminal, and clears itself when dropped.
pub struct Progress {
    length: u64,
    glyphs: [&'static str; 2],
    began: Option<Instant>,
    done: AtomicU64,
    frame: AtomicU64,
}

impl Progress {
    pub fn new(length: u64, glyphs: [&'static str; 2]) -> Self {
        let began = stderr().is_terminal().then(Instant::now);
        Self { length: length.max(1), glyphs, began, done: 0.into(), frame: 0.into() }
    }

    pub fn advance(&self) {
        self.reach(self.done.fetch_add(1, Ordering::Relaxed) + 1);
    }

    pub fn reach(&self, done: u64) {
        let Some(began) = self.began else { return };
        let done = done.clamp(1, self.length);
        let taken = began.elapsed();
        let frame = taken.as_millis() as u64 / MILLISECONDS_A_FRAME;
        if self.frame.fetch_max(frame, Ordering::Relaxed) < frame {
            let full = done.saturating_mul(WIDTH) / self.length;
            let bar = self.glyphs[0].repeat(full as usize)
                + &self.glyphs[1].repeat((WIDTH - full) as usize);
            let left = taken.as_secs_f64() * (self.length - done) as f64 / done as f64;
            _ = write!(stderr().lock(), "\r{bar} {done}/{}, {left:.0}s left\x1b[K", self.length);
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        if *self.frame.get_mut() > 0 {
            _ = write!(stderr(), "\r\x1b[K");
        }
    }
}

//! Seeking backwards and forwards through a replay, for watching or reviewing it.

use super::{Replay, Run};
use crate::protocol::{Command, Event};
use crate::support::problem::Result;

/// A copy of the run is kept after every so many commands, so that seeking replays only a few.
const KEYFRAME_GAP: usize = 200;
/// A large floor is costly to copy, so the gap between copies is at least its tile count divided by
/// this.
const TILES_PER_COMMAND: usize = 20;

/// A replay with a current position, which can be moved to any point in the run.
pub struct Playback {
    commands: Vec<Command>,
    /// Copies of the run to seek from, each with the number of commands played before it.
    keyframes: Vec<(usize, Run)>,
    /// The number of commands after which each floor begins.
    floors: Vec<usize>,
    run: Run,
    /// How many commands have been played to reach the current position.
    time: usize,
    caveat: Option<String>,
}

impl Playback {
    /// Plays the replay through once, stopping early at any move that no longer has its recorded
    /// result, and then rewinds to the start.
    pub fn new(replay: Replay) -> Result<Self> {
        let game = replay
            .header
            .game(replay.content.clone())
            .map_err(|problem| replay.explain(problem))?;
        let first = Run::begun(game);
        let (mut keyframes, mut floors) = (vec![(0, first.fork())], vec![0]);
        let (mut run, mut commands) = (first.fork(), Vec::new());
        let gap = KEYFRAME_GAP.max(run.view().chart.cells().len() / TILES_PER_COMMAND);
        for (entry, _) in &replay.entries {
            let command = entry.command(run.game());
            run.mark_read();
            if run.apply(&command).is_err() || !entry.led_to(run.game()) {
                break;
            }
            commands.push(command);
            if run.events().iter().any(|event| matches!(event, Event::Arrived(..))) {
                floors.push(commands.len());
            }
            if commands.len() % gap == 0 {
                keyframes.push((commands.len(), run.fork()));
            }
        }
        let mut caveat = replay.caveat();
        if caveat.is_none() && !replay.is_whole(commands.len()) {
            caveat = Some(format!("this replay holds only up to turn {}", run.game().turn()));
        }
        Ok(Self { commands, keyframes, floors, run: first, time: 0, caveat })
    }

    pub fn run(&self) -> &Run {
        &self.run
    }

    pub fn commands(&self) -> &[Command] {
        &self.commands
    }

    pub fn time(&self) -> usize {
        self.time
    }

    pub fn length(&self) -> usize {
        self.commands.len()
    }

    /// A warning for the viewer, if the replay was made under other rules or content, or stops
    /// early.
    pub fn caveat(&self) -> Option<&str> {
        self.caveat.as_deref()
    }

    pub fn seek(&mut self, time: usize) {
        let time = time.min(self.length());
        let (start, keyframe) =
            &self.keyframes[self.keyframes.partition_point(|&(at, _)| at <= time) - 1];
        if !(*start..=time).contains(&self.time) {
            self.time = *start;
            self.run = keyframe.fork();
        }
        for command in &self.commands[self.time..time] {
            self.run.mark_read();
            _ = self.run.apply(command);
        }
        self.time = time;
    }

    pub fn next_floor(&mut self) {
        self.seek(
            self.floors.iter().copied().find(|&start| start > self.time).unwrap_or(usize::MAX),
        );
    }

    pub fn previous_floor(&mut self) {
        self.seek(self.floors.iter().copied().rfind(|&start| start < self.time).unwrap_or(0));
    }
}

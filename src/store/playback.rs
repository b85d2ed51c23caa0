//! Moving back and forth through a replay.

use super::{Replay, Run};
use crate::protocol::{Command, Event};
use crate::support::problem::Result;

/// Copies of the run are kept this many commands apart, or further on floors too large to copy often.
const KEYFRAME_GAP: usize = 200;
const TILES_PER_COMMAND: usize = 20;

pub struct Playback {
    commands: Vec<Command>,
    /// Each with the number of commands that led to it.
    keyframes: Vec<(usize, Run)>,
    /// The number of commands after which each floor begins.
    floors: Vec<usize>,
    run: Run,
    time: usize,
    caveat: Option<String>,
}

impl Playback {
    /// Plays the replay through once, as far as it holds.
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

//! Reviewing a finished run for the player: a sentence on what would have saved the hero, and the
//! position to try again from.

use super::review::{self, MOMENTS};
use crate::game::Game;
use crate::protocol::{Command, Ending};
use crate::store::{Playback, Run};
use crate::support::problem::{Problem, Result};

/// The review of a run that ended in death.
pub struct DeathReview {
    /// A sentence on the move that would have saved the hero or, if none would, a general lesson.
    pub words: String,
    pub turning: Option<LastChance>,
}

/// The last position before a death in which another move would probably have saved the hero.
pub struct LastChance {
    /// An unsaved copy of the run, in that position.
    pub run: Run,
    /// The move that would have been better.
    pub command: Command,
    /// The estimated chance, from 0 to 1, of surviving after that move.
    pub survival: f64,
}

impl DeathReview {
    /// Reviews the run in a replay. It fails if the run has not ended.
    pub fn of(mut playback: Playback) -> Result<Self> {
        let length = playback.length();
        playback.seek(length);
        match (playback.run().game().ending(), playback.caveat()) {
            (Some(Ending::Died(_)), _) if length > 0 => {}
            (None, Some(caveat)) => {
                return Err(Problem::new(format!("{caveat}, so its end cannot be played again")));
            }
            (None, None) => return Err(Problem::new("this run has not ended")),
            _ => {
                return Ok(Self {
                    words: "The hero did not die, so there is nothing to review.".into(),
                    turning: None,
                });
            }
        }
        let first = length.saturating_sub(MOMENTS);
        let moment = |time| {
            playback.seek(time);
            (playback.run().game().clone(), playback.commands()[time].clone())
        };
        let moments: Vec<(Game, Command)> = (first..length).map(moment).collect();
        let Some(advice) = review::advise(&moments) else {
            let (run, earlier) = (playback.run(), moments[0].0.view());
            let lesson = run.words(&run.view()).lesson_of_a_death(&earlier, &run.view());
            return Ok(Self {
                words: format!("No one choice in your last moves would have saved you. {lesson}"),
                turning: None,
            });
        };
        playback.seek(first + advice.moment);
        let run = playback.run().fork();
        let view = run.view();
        let (deed, odds) = (
            run.words(&view).command_phrase(&advice.command, &view),
            (20.0 * advice.survival) as u32,
        );
        let words = format!(
            "On turn {}, {deed} saves you {odds} times in 20, if you then play well.",
            view.turn
        );
        Ok(Self {
            words,
            turning: Some(LastChance { run, command: advice.command, survival: advice.survival }),
        })
    }
}

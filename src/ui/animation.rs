//! Short animations of throws, bolts and blows. They are drawn over the map after the turn has been played.

use std::collections::VecDeque;
use std::time::Duration;

use super::Animation;
use crate::content::Hue;
use crate::grid::Pos;
use crate::present::class_glyph;
use crate::protocol::{Event, Missile, Subject};

/// The longest animation, in frames, so that a room full of attackers does not hold the player up.
const MOST_FRAMES: usize = 20;
/// For how many frames a creature that was hit is marked.
const FLASH_FRAMES: usize = 3;

/// What an animation draws on one tile for one frame.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spark {
    /// A glyph in place of the tile's own, such as a missile in flight.
    Glyph(char, Hue),
    /// A `*` beside the tile's own glyph, to mark a hit.
    Flash(Hue),
}

/// The frames of the current animation that are still to be shown.
#[derive(Default)]
pub struct Animator {
    frames: VecDeque<Vec<(Pos, Spark)>>,
}

impl Animator {
    /// Makes the animation for the events of one move. There is none if the hero has changed floors.
    pub fn new(events: &[Event], speed: Animation) -> Self {
        if speed == Animation::Off || events.iter().any(|event| matches!(event, Event::Arrived(..)))
        {
            return Self::default();
        }
        let (mut frames, mut flashes) = (VecDeque::new(), Vec::new());
        for event in events {
            match *event {
                Event::Flew(missile, ref tiles) => frames.extend(flight(missile, tiles)),
                Event::Hit { whom, at, .. } | Event::Hurt { whom, at, .. } => {
                    flashes.push((
                        at,
                        Spark::Flash(if whom == Subject::Hero { Hue::Red } else { Hue::White }),
                    ));
                }
                _ => {}
            }
        }
        frames.truncate(MOST_FRAMES - FLASH_FRAMES);
        if !flashes.is_empty() {
            frames.extend(std::iter::repeat_n(flashes, FLASH_FRAMES));
        }
        Self { frames }
    }

    /// How long each frame is shown, or `None` once the animation is over.
    pub fn pace(&self, speed: Animation) -> Option<Duration> {
        if self.frames.is_empty() {
            return None;
        }
        Some(Duration::from_millis(if speed == Animation::Fast { 10 } else { 24 }))
    }

    pub fn advance(&mut self) {
        self.frames.pop_front();
    }

    /// What to draw in the current frame.
    pub fn sparks(&self) -> &[(Pos, Spark)] {
        self.frames.front().map_or(&[], Vec::as_slice)
    }
}

/// The frames that show a missile crossing the given tiles.
fn flight(missile: Missile, tiles: &[Pos]) -> Vec<Vec<(Pos, Spark)>> {
    let lit = |tiles: &[Pos], (glyph, hue)| {
        tiles.iter().map(|&pos| (pos, Spark::Glyph(glyph, hue))).collect::<Vec<_>>()
    };
    match missile {
        Missile::Item(class) => tiles.chunks(1).map(|tile| lit(tile, class_glyph(class))).collect(),
        Missile::Bolt => tiles.chunks(1).map(|tile| lit(tile, ('*', Hue::Violet))).collect(),
        Missile::Flame => {
            (1..=tiles.len()).map(|length| lit(&tiles[..length], ('*', Hue::Orange))).collect()
        }
        Missile::Burst => vec![lit(tiles, ('*', Hue::Yellow)); FLASH_FRAMES],
    }
}

//! Short animations of throws, bolts and blows, drawn over the map as it already stands.

use std::collections::VecDeque;
use std::time::Duration;

use super::Animation;
use crate::content::Hue;
use crate::grid::Pos;
use crate::present::class_glyph;
use crate::protocol::{Event, Missile, Subject};

/// A monster house's worth of blows must not hold the player up.
const MOST_FRAMES: usize = 20;
const FLASH_FRAMES: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spark {
    Glyph(char, Hue),
    /// The tile as it is, lit up.
    Flash(Hue),
}

#[derive(Default)]
pub struct Animator {
    frames: VecDeque<Vec<(Pos, Spark)>>,
}

impl Animator {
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
        frames.extend(std::iter::repeat_n(flashes, FLASH_FRAMES).filter(|frame| !frame.is_empty()));
        Self { frames }
    }

    pub fn pace(&self, speed: Animation) -> Option<Duration> {
        self.frames
            .front()
            .map(|_| Duration::from_millis(if speed == Animation::Fast { 10 } else { 24 }))
    }

    pub fn advance(&mut self) {
        self.frames.pop_front();
    }

    pub fn sparks(&self) -> &[(Pos, Spark)] {
        self.frames.front().map_or(&[], Vec::as_slice)
    }
}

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

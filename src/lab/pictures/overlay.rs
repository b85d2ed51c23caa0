//! Overlays, which mark a floor's map with distances, dead ends, bots' paths and the like, in the
//! lab or in a PNG.

use std::sync::Arc;

use rayon::prelude::*;

use crate::bot::BotStyle;
use crate::content::{Content, Hue, Rgb};
use crate::floor::{Blueprint, Terrain, Thing, ThingKind, choke_points};
use crate::grid::{Distances, Grid, Pos};
use crate::lab::FloorSpec;
use crate::present::{Theme, class_glyph, counted};
use crate::sim::play_floor;

/// The glyph and colour that an overlay gives one tile, or `None` if it leaves the tile as it is.
pub type Paint = Option<(char, Rgb)>;

/// How many runs each of the two bots plays to make the heat map of their steps.
const RUNS_PER_BOT: u64 = 20;

/// A kind of information that can be drawn over a floor's map.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::VariantArray, clap::ValueEnum)]
#[value(rename_all = "snake_case")]
pub enum Overlay {
    #[default]
    None,
    Distance,
    Route,
    #[value(alias = "dead-ends")]
    DeadEnds,
    #[value(aliases = ["choke_points", "choke-points"])]
    Chokes,
    Rooms,
    Bots,
    Inhabitants,
}

/// What an overlay draws on one particular floor.
#[derive(Default)]
pub struct OverlayMarks {
    /// A sentence that explains the marks to the user.
    pub legend: String,
    /// Short labels and glyphs, each with its position and colour.
    pub pins: Vec<(Pos, String, Hue)>,
    /// A heat map: for each tile a value from 1 to 100, or 0 to leave the tile uncoloured.
    heat: Option<Grid<u8>>,
    /// Which tiles are highlighted, with the glyph and colour that they all get.
    tiles: Option<(Grid<bool>, char, Hue)>,
}

impl Overlay {
    /// The next overlay in the cycle, or the previous one if `backwards`.
    pub fn turned(self, backwards: bool) -> Self {
        let all = <Self as strum::VariantArray>::VARIANTS;
        all[(self as usize + if backwards { all.len() - 1 } else { 1 }) % all.len()]
    }

    /// Whether working the overlay out means starting a run on the floor.
    pub fn is_played(self) -> bool {
        matches!(self, Self::Bots | Self::Inhabitants)
    }

    pub fn marks(self, layout: &Arc<Blueprint>, spec: &FloorSpec) -> OverlayMarks {
        let mut marks = self.own_marks(layout, spec);
        if !self.is_played() {
            marks.pins.splice(..0, layout.things.iter().map(|it| pin_for(it, &spec.content)));
        }
        marks
    }

    fn own_marks(self, layout: &Arc<Blueprint>, spec: &FloorSpec) -> OverlayMarks {
        let tiles = &layout.tiles;
        let marking = |places: Vec<Pos>, glyph, hue, legend: fn(String) -> String, noun| {
            let mut marked = tiles.blank(false);
            places.iter().for_each(|&pos| marked[pos] = true);
            OverlayMarks {
                legend: legend(counted(places.len() as u64, noun)),
                tiles: Some((marked, glyph, hue)),
                ..OverlayMarks::default()
            }
        };
        match self {
            Self::None => OverlayMarks::default(),
            Self::Bots => traffic(layout, spec),
            Self::Distance => {
                let start = tiles
                    .find(Terrain::Up)
                    .or_else(|| tiles.all_where(Terrain::is_walkable).next());
                let distances = start.map(|start| Distances::from(tiles, start));
                let farthest = distances.as_ref().map_or(0, |distances| distances.farthest().1);
                let legend = format!(
                    "Walking distance from the start, in tenths of the farthest: {farthest} steps."
                );
                let mut heat = tiles.blank(0);
                for (pos, steps) in distances
                    .iter()
                    .flat_map(|all| all.reached().iter().map(|&it| (it, all.to(it))))
                {
                    heat[pos] = 1 + (100 * steps.unwrap_or(0) / (farthest + 1)) as u8;
                }
                OverlayMarks { legend, heat: Some(heat), ..OverlayMarks::default() }
            }
            Self::Route => marking(
                layout.route().unwrap_or_default(),
                '•',
                Hue::Green,
                |n| format!("The route between the stairs: {n}."),
                "step",
            ),
            Self::DeadEnds => {
                let ends =
                    tiles.all_where(Terrain::is_walkable).filter(|&pos| tiles.is_dead_end(pos));
                marking(
                    ends.collect(),
                    'o',
                    Hue::Pink,
                    |n| format!("Dead ends: {n} with one way out."),
                    "tile",
                )
            }
            Self::Chokes => marking(
                choke_points(tiles),
                '!',
                Hue::Orange,
                |n| format!("Choke points: {n} with no way round."),
                "tile",
            ),
            Self::Rooms => {
                let pins = layout.rooms().zip(1..).flat_map(|(room, number)| {
                    let size = (
                        Pos::new(room.min.x, room.min.y + 2),
                        format!("{}x{}", room.width(), room.height()),
                        Hue::Cyan,
                    );
                    [size, (room.min, format!("#{number}"), Hue::White)]
                });
                OverlayMarks {
                    legend: "Room numbers and sizes.".into(),
                    pins: pins.collect(),
                    ..OverlayMarks::default()
                }
            }
            Self::Inhabitants => inhabitants(layout, spec),
        }
    }
}

/// Has bots play the floor, and marks where they walked and where they died.
fn traffic(layout: &Arc<Blueprint>, spec: &FloorSpec) -> OverlayMarks {
    let borrowed_floor = spec.borrowed_floor(spec.chosen_depth());
    let play = |offset| {
        let style = if offset < RUNS_PER_BOT { BotStyle::Skilled } else { BotStyle::Plain };
        play_floor(spec.bot_setup_on(layout, offset, borrowed_floor)?, style, &spec.content)
    };
    let outcomes: Vec<_> = match (0..2 * RUNS_PER_BOT).into_par_iter().map(play).collect() {
        Ok(outcomes) => outcomes,
        Err(problem) => return OverlayMarks::saying(crate::present::sentence(&problem)),
    };
    let mut steps = layout.tiles.blank(0u32);
    outcomes.iter().flat_map(|outcome| &outcome.trail).for_each(|&pos| steps[pos] += 1);
    let most = steps.cells().iter().copied().max().unwrap_or(0).max(1);
    // The square root keeps a few busy doorways from making every other tile look unvisited.
    let heat = steps.map(|count| (10_000 * count).div_ceil(most).isqrt() as u8);
    let deaths = outcomes.iter().filter_map(|outcome| outcome.died_at);
    let pins: Vec<_> = deaths.map(|pos| (pos, "†".into(), Hue::White)).collect();
    let legend = format!(
        "Steps of {} bots, as on {borrowed_floor}: 9 is most. † {} died.",
        outcomes.len(),
        pins.len()
    );
    OverlayMarks { legend, pins, heat: Some(heat), ..OverlayMarks::default() }
}

/// The position, glyph and colour that show a monster, item or trap on the map.
pub fn pin_for(thing: &Thing, content: &Content) -> (Pos, String, Hue) {
    let id = thing.id.as_deref().unwrap_or_default();
    let (glyph, hue) = match thing.kind {
        ThingKind::Monster => match content.monsters.find(id) {
            Some(id) => (content.monsters[id].glyph, content.monsters[id].hue),
            None => ('M', Hue::White),
        },
        ThingKind::Item => match content.items.find(id) {
            Some(id) => class_glyph(content.items[id].class),
            None => ('*', Hue::White),
        },
        ThingKind::Trap => {
            ('^', content.traps.find(id).map_or(Hue::White, |id| content.traps[id].hue))
        }
    };
    (thing.pos, glyph.to_string(), hue)
}

fn inhabitants(layout: &Arc<Blueprint>, spec: &FloorSpec) -> OverlayMarks {
    let setup = spec.setup(layout, true);
    let things = spec.inhabitants(layout).unwrap_or_default();
    let pins = things.iter().map(|it| pin_for(it, &spec.content)).collect();
    let legend = format!(
        "What it starts with as floor {} of {}. W walks it with them.",
        setup.start.depth,
        setup.course.name()
    );
    OverlayMarks { legend, pins, ..OverlayMarks::default() }
}

impl OverlayMarks {
    /// Marks that draw nothing, and only show a message.
    pub fn saying(legend: impl Into<String>) -> Self {
        Self { legend: legend.into(), ..Self::default() }
    }

    pub fn has_paint(&self) -> bool {
        self.heat.is_some() || self.tiles.is_some()
    }

    pub fn paint(&self, pos: Pos, theme: Theme) -> Paint {
        if let Some((marked, glyph, hue)) = &self.tiles {
            return if marked[pos] { Some((*glyph, theme.hue(*hue))) } else { None };
        }
        // The heat is rounded to steps of 5, as an indexed PNG has at most 256 colours.
        let percent = u16::from(self.heat.as_ref()?[pos].checked_sub(1)?) / 5 * 5;
        let [near, middle, far] = [Hue::Cyan, Hue::Yellow, Hue::Red].map(|hue| theme.hue(hue));
        let colour = if percent < 50 {
            near.mixed(middle, 2 * percent)
        } else {
            middle.mixed(far, 2 * percent - 100)
        };
        Some((char::from(b'0' + (percent / 10) as u8), colour))
    }
}

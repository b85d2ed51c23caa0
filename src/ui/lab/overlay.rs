//! What can be laid over a floor in the lab.

use std::sync::Arc;

use crate::content::{Content, Hue};
use crate::floor::{Blueprint, Terrain, Thing, ThingKind, choke_points};
use crate::grid::{Distances, Grid, Pos};
use crate::present::{Theme, class_glyph, counted};
use crate::study::Specimen;
use crate::ui::widgets::Paint;

#[derive(Clone, Copy, PartialEq, Eq, strum::VariantArray)]
pub enum Overlay {
    None,
    Distance,
    Route,
    DeadEnds,
    Chokes,
    Rooms,
    Inhabitants,
}

/// An overlay, worked out for one floor.
#[derive(Default)]
pub struct Marks {
    pub legend: String,
    pub pins: Vec<(Pos, String, Hue)>,
    distances: Option<Distances>,
    tiles: Option<(Grid<bool>, char, Hue)>,
}

impl Overlay {
    pub fn turned(self, backwards: bool) -> Self {
        let all = <Self as strum::VariantArray>::VARIANTS;
        all[(self as usize + if backwards { all.len() - 1 } else { 1 }) % all.len()]
    }

    pub fn marks(self, layout: &Arc<Blueprint>, specimen: &Specimen) -> Marks {
        let tiles = &layout.tiles;
        let marking = |places: Vec<Pos>, glyph, hue, legend: fn(String) -> String, noun| {
            let mut marked = tiles.blank(false);
            places.iter().for_each(|&pos| marked[pos] = true);
            Marks {
                legend: legend(counted(places.len() as u64, noun)),
                tiles: Some((marked, glyph, hue)),
                ..Marks::default()
            }
        };
        match self {
            Self::None => Marks {
                pins: layout.things.iter().map(|it| pin_for(it, &specimen.content)).collect(),
                ..Marks::default()
            },
            Self::Distance => {
                let start = tiles
                    .find(Terrain::Up)
                    .or_else(|| tiles.all_where(Terrain::is_walkable).next());
                let distances = start.map(|start| Distances::from(tiles, start));
                let farthest = distances.as_ref().map_or(0, |distances| distances.farthest().1);
                let legend = format!(
                    "Walking distance from the start, in tenths of the farthest: {farthest} steps."
                );
                Marks { legend, distances, ..Marks::default() }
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
                Marks {
                    legend: "Room numbers and sizes.".into(),
                    pins: pins.collect(),
                    ..Marks::default()
                }
            }
            Self::Inhabitants => inhabitants(layout, specimen),
        }
    }
}

fn pin_for(thing: &Thing, content: &Content) -> (Pos, String, Hue) {
    let id = thing.id.as_deref().unwrap_or_default();
    let (glyph, hue) = match thing.kind {
        ThingKind::Monster => content
            .monsters
            .find(id)
            .map_or(('M', Hue::White), |id| (content.monsters[id].glyph, content.monsters[id].hue)),
        ThingKind::Item => content
            .items
            .find(id)
            .map_or(('*', Hue::White), |id| class_glyph(content.items[id].class)),
        ThingKind::Trap => {
            ('^', content.traps.find(id).map_or(Hue::White, |id| content.traps[id].hue))
        }
    };
    (thing.pos, glyph.to_string(), hue)
}

fn inhabitants(layout: &Arc<Blueprint>, specimen: &Specimen) -> Marks {
    let setup = specimen.setup(layout, true);
    let things = specimen.inhabitants(layout).unwrap_or_default();
    let pins = things.iter().map(|it| pin_for(it, &specimen.content)).collect();
    let legend = format!(
        "What it starts with as floor {} of {}. W walks it with them.",
        setup.start.depth,
        setup.course.name()
    );
    Marks { legend, pins, ..Marks::default() }
}

impl Marks {
    pub fn paint(&self, pos: Pos, theme: Theme) -> Paint {
        if let Some((marked, glyph, hue)) = &self.tiles {
            return marked[pos].then(|| (*glyph, theme.hue(*hue)));
        }
        let distances = self.distances.as_ref()?;
        let percent =
            (100 * u64::from(distances.to(pos)?) / u64::from(distances.farthest().1 + 1)) as u16;
        let [near, middle, far] = [Hue::Cyan, Hue::Yellow, Hue::Red].map(|hue| theme.hue(hue));
        let colour = if percent < 50 {
            near.mixed(middle, 2 * percent)
        } else {
            middle.mixed(far, 2 * percent - 100)
        };
        Some((char::from(b'0' + (percent / 10) as u8), colour))
    }
}

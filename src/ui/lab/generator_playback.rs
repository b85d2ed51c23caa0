//! The lab's screen that replays, step by step, how a generator made a floor.

use std::time::Duration;

use ratatui::layout::Rect;
use ratatui::macros::line;
use ratatui::style::{Modifier, Stylize};
use ratatui::text::Line;

use super::map_player::MapPlayer;
use super::screen_layout::{LabAreas, heading};
use crate::floor::{DrillerReport, Growth, Highlight, Recipe, Step};
use crate::grid::{Dir, Grid, Pos};
use crate::lab::FloorSpec;
use crate::present::{Ink, arrow, counted, highlight_glyph};
use crate::support::problem::Result;
use crate::ui::Key;
use crate::ui::canvas::{Canvas, coloured, hint_for};
use crate::ui::screen::{Context, Input, Request, Screen};
use crate::ui::widgets::SelectionList;

/// Playback starts at the speed that shows every step in about this many seconds.
const SECONDS: usize = 10;

/// Plays back the making of a floor, beside counts of its rooms or a list of the drillers that dig its maze.
pub struct GeneratorPlayback {
    spec: FloorSpec,
    growth: Growth,
    player: MapPlayer,
    drillers: SelectionList,
}

impl GeneratorPlayback {
    pub fn new(spec: &FloorSpec, recipe: &Recipe) -> Result<Self> {
        let growth = Growth::record(recipe, spec.seed, spec.stage, &spec.supply(spec.seed))?;
        let player = MapPlayer::playing(growth.steps().len() / SECONDS);
        Ok(Self { spec: spec.clone(), growth, player, drillers: SelectionList::default() })
    }

    fn draw_panel(&mut self, canvas: &mut Canvas, panel: Rect) {
        use Highlight::*;
        let key = |highlight, name: &str| {
            let (glyph, hue) = highlight_glyph(highlight);
            line![
                coloured(format!("  {glyph} "), canvas.theme.hue(hue)).bold(),
                canvas.ink(name, Ink::Dim),
            ]
        };
        if self.spec.plan.style() == crate::floor::Style::Rooms
            && self.growth.frame().drillers.is_empty()
        {
            let count = |name: &str, wanted: fn(&Step) -> bool| -> Line<'static> {
                let count = self.growth.past().iter().filter(|step| wanted(step)).count();
                line![
                    canvas.ink(format!("  {name:<14}"), Ink::Dim),
                    canvas.ink(format!("{count:>7}"), Ink::Text),
                ]
            };
            let lines = [
                key(Rejected, "rejected room"),
                key(Searched, "A* has looked here"),
                key(Path, "the path it found"),
                Line::default(),
                count("rooms placed", |step| matches!(step, Step::RoomPlaced(_))),
                count("rejected", |step| matches!(step, Step::RoomRejected(_))),
                count("doors", |step| matches!(step, Step::DoorOpened(_))),
                count("cells searched", |step| matches!(step, Step::Searched(_))),
                count("tiles laid", |step| matches!(step, Step::Laid(..))),
            ];
            canvas.lines(panel, &lines);
            return;
        }
        let drillers = &self.growth.frame().drillers;
        let lines = [
            key(Head, "head").into_iter().chain(key(Split, "split")).collect(),
            key(Warp, "warp"),
            line![
                canvas.ink(format!("  {}", counted(drillers.len() as u64, "driller")), Ink::Text)
            ],
            line![canvas.ink("  at       way turn spl", Ink::Dim)],
        ];
        let rest = canvas.lines(panel, &lines);
        self.drillers.draw(canvas, rest, drillers.len(), |canvas, index| {
            let DrillerReport { pos, facing, turn_in, split_in, .. } = drillers[index];
            line![canvas.ink(
                format!("{:<9} {} {turn_in:>5}{split_in:>4}", place(pos), arrow(facing)),
                Ink::Text,
            )]
        });
    }
}

fn place(pos: Pos) -> String {
    format!("{},{}", pos.x, pos.y)
}

/// A sentence on what the generator did in a step.
fn describe(step: Option<&Step>) -> String {
    let size = |room: &crate::grid::Rect| {
        format!("room of {}x{} at {}", room.width(), room.height(), place(room.min))
    };
    let driller = |it: &DrillerReport, did: &str| {
        format!("Driller {} {did} {}.", it.number + 1, place(it.pos))
    };
    match step {
        None => "Nothing has been dug yet.".into(),
        Some(Step::Restarted) => "The rooms would not all fit, so it starts afresh.".into(),
        Some(Step::RoomRejected(room)) => {
            format!("A {} is rejected.", size(room))
        }
        Some(Step::RoomPlaced(room)) => format!("A {} is accepted.", size(room)),
        Some(Step::DoorOpened(pos)) => format!("A door opens at {}.", place(*pos)),
        Some(Step::Searched(pos)) => format!("A* looks at {}.", place(*pos)),
        Some(Step::Dug(pos)) => format!("A passage is dug at {}.", place(*pos)),
        Some(Step::Laid(pos, terrain)) => {
            format!("The tile at {} becomes {}.", place(*pos), terrain.properties().name)
        }
        Some(Step::Began(pass)) => format!("The pass `{}` begins.", pass.key()),
        Some(Step::Walled) => "Walls go up round it all.".into(),
        Some(Step::Filled(_)) => "It begins as solid rock.".into(),
        Some(Step::Started(it)) => driller(it, "starts at"),
        Some(Step::Drilled(it)) => driller(it, "digs to"),
        Some(Step::Split(it)) => driller(it, "splits off at"),
        Some(Step::Warped(it)) => driller(it, "is boxed in, and warps to"),
        Some(Step::Stairs { .. }) => "The stairs go in, and the floor is done.".into(),
    }
}

impl Screen for GeneratorPlayback {
    fn draw(&mut self, canvas: &mut Canvas, _: &Context) {
        let (page, theme) = (canvas.page(), canvas.theme);
        let LabAreas { map, panel, note, .. } = LabAreas::of(page);
        let (frame, length) = (self.growth.frame(), self.growth.steps().len());
        // Bytes, as a grid of zeroes costs nothing until it is written to.
        let mut lit: Grid<u8> = frame.tiles.blank(0);
        for (pos, highlight) in self.growth.highlights(self.player.controls.steps_a_frame()) {
            lit[pos] = highlight as u8 + 1;
        }
        self.player.floor_view.draw(canvas, map, &frame.tiles, &self.spec.palette(), |pos| {
            let (glyph, hue) = highlight_glyph(
                <Highlight as strum::VariantArray>::VARIANTS[usize::from(lit[pos].checked_sub(1)?)],
            );
            Some((glyph, theme.hue(hue)))
        });
        if let Some(followed) = frame.drillers.get(self.drillers.chosen)
            && let Some(at) = self.player.floor_view.place(followed.pos)
        {
            canvas.emphasise(at, 1, Modifier::REVERSED);
        }
        canvas.line(page, heading(canvas, "Growth", &self.spec));
        canvas.line_right(page, canvas.ink(format!(" Step {} of {length}", frame.time), Ink::Text));
        canvas.text(note, describe(self.growth.past().last()), Ink::Text);
        self.player.draw_gauge(canvas, note, frame.time, length);
        self.draw_panel(canvas, panel);
        let mut follow = Vec::new();
        if !self.growth.frame().drillers.is_empty() {
            follow.push(hint_for("↑↓", "follow a driller"));
        }
        self.player.draw_hints(canvas, Vec::new(), follow);
    }

    fn input(&mut self, input: Input, context: &Context) -> Request {
        let (keys, frame) = (&context.config.keys, self.growth.frame());
        match input {
            Input::Key(Key::Esc | Key::Char('q')) => return Request::close(),
            Input::Key(Key::Arrow(Dir::N | Dir::S)) | Input::Pointer(..) => {
                self.drillers.input(&input, frame.drillers.len(), keys);
                if let Some(driller) = frame.drillers.get(self.drillers.chosen) {
                    self.player.floor_view.keep_in_view(driller.pos);
                }
            }
            _ => {
                let length = self.growth.steps().len();
                if let Some(time) = self.player.input(&input, frame.time, length, keys) {
                    self.growth.seek(time);
                }
            }
        }
        Request::Nothing
    }

    fn pace(&self) -> Option<Duration> {
        self.player.controls.pace()
    }
}

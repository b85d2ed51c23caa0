//! The maze that digs itself behind the title screen's menu.

use ratatui::layout::{Position, Rect};

use crate::content::Hue;
use crate::floor::{Growth, MazeRecipe, Recipe, Stage, Step, Terrain};
use crate::grid::Pos;
use crate::support::rng::Seed;
use crate::ui::canvas::Canvas;
use crate::ui::screen::Context;

/// How many frames the maze takes to grow.
const GROWTH_FRAMES: usize = 60;

/// A maze as large as the screen, drawn in half blocks, that grows frame by frame.
#[derive(Default)]
pub(super) struct Backdrop {
    /// The recorded growth, with the area that it was made to fill.
    maze: Option<(Rect, Growth)>,
    /// How far it has grown, out of `GROWTH_FRAMES`.
    frame: usize,
}

impl Backdrop {
    pub fn is_growing(&self) -> bool {
        self.frame < GROWTH_FRAMES
    }

    pub fn advance(&mut self) {
        self.frame += 1;
    }

    /// Skips to the finished maze.
    pub fn finish(&mut self) {
        self.frame = GROWTH_FRAMES;
    }

    pub fn draw(&mut self, canvas: &mut Canvas, context: &Context) {
        let area = canvas.area();
        if self.maze.as_ref().is_none_or(|(made_for, _)| *made_for != area) {
            let (width, height) = (u32::from(area.width), 2 * u32::from(area.height - 1));
            let recipe =
                Recipe::maze(MazeRecipe { width, height, starters: 2, ..MazeRecipe::default() });
            let seed = Seed(area.area().into());
            let growth = Growth::record(&recipe, seed, Stage::FIRST, &Default::default());
            self.maze = growth.ok().map(|growth| (area, growth));
        }
        let is_growing = self.is_growing();
        let Some((_, growth)) = &mut self.maze else { return };
        growth.seek(growth.steps().len() * self.frame / GROWTH_FRAMES);
        let (theme, tiles) = (canvas.theme, &growth.frame().tiles);
        let palette =
            &canvas.stone(&context.content.palettes[context.content.tuning.practice_palette]);
        let stone = theme.tile(Terrain::Wall, palette, 36).0;
        for at in area.positions() {
            let [top, bottom] = [0, 1]
                .map(|half| tiles.is_walkable(Pos::new(at.x.into(), 2 * i32::from(at.y) + half)));
            let glyph = [' ', '▀', '▄', '█'][usize::from(top) + 2 * usize::from(bottom)];
            canvas.put(at, glyph, stone, theme.paper());
        }
        if !is_growing {
            return;
        }
        // Only the drillers that dug in this frame are shown: the rest have nowhere left to go.
        for step in growth.past().iter().rev().take(growth.steps().len() / GROWTH_FRAMES) {
            if let Step::Drilled(driller) = step {
                let at = Position::new(driller.pos.x as u16, driller.pos.y as u16 / 2);
                canvas.stamp(at, '▄', theme.hue(Hue::Yellow));
            }
        }
    }
}

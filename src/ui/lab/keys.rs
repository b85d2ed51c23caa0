//! The one table of the lab's keys, behind what they do, the hints and the help.

use crate::lab::sketch::{Mirror, Tool};
use crate::present::Ink;
use crate::ui::Key;
use crate::ui::canvas::{Hint, hint, hint_for};
use crate::ui::screens::{Page, key_table};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Tuning {
    Browse(i16),
    RandomSeed,
    TypeSeed,
    Depth(i16),
    Ascend,
    Open,
    Gallery,
    Grow,
    Live,
    Survey,
    Compare,
    New,
    Edit,
    Save,
    Export,
    Help,
    Leave,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Editing {
    /// Uses the tool at the cursor, or ends its stroke.
    Press,
    Use(Tool),
    Terrain,
    Thing,
    Mirror(Mirror),
    Erase,
    Resize,
    Undo,
    Redo,
    Play,
    Solve,
    Save,
    SaveAs,
    /// Out of a stroke, a selection or the editor.
    Back,
    Help,
    Leave,
}

/// What is the same in tuning and in editing.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Viewing {
    Overlay,
    OverlayBack,
    Flaw,
    KindOfFlaw,
    Costly,
    Fit,
    Walk,
    WalkInhabited,
}

/// Keys with what each does, a word for the hints, and a line for the help.
pub struct Row<A: 'static>(&'static [(Key, A)], &'static str, &'static str);

pub struct Table<A: 'static>(&'static [Row<A>]);

use Key::Char;

#[rustfmt::skip]
pub static TUNING: Table<Tuning> = { use Tuning::*; Table(&[
    Row(&[(Char('n'), Browse(1)), (Char('p'), Browse(-1))], "seed", "next, previous seed or floor"),
    Row(&[(Char(' '), Browse(1))], "", ""),
    Row(&[(Char('r'), RandomSeed), (Char('s'), TypeSeed)], "", "random seed, typed seed"),
    Row(&[(Char('['), Depth(-1)), (Char(']'), Depth(1))], "depth", "previous, next depth"),
    Row(&[(Char('a'), Ascend)], "", "this depth on the way up"),
    Row(&[(Char('o'), Open)], "open", "open a recipe, dungeon or file"),
    Row(&[(Char('b'), Gallery)], "gallery", "gallery of seeds"),
    Row(&[(Char('g'), Grow)], "grow", "watch it grow"),
    Row(&[(Char('v'), Live)], "live", "watch it wake, shift or close"),
    Row(&[(Char('u'), Survey)], "survey", "survey many seeds"),
    Row(&[(Char('V'), Compare)], "compare", "compare with another source"),
    Row(&[(Char('N'), New)], "new", "draw a new floor"),
    Row(&[(Char('e'), Edit)], "edit", "edit by hand"),
    Row(&[(Char('S'), Save)], "save", "save the recipe or layout"),
    Row(&[(Char('x'), Export)], "export", "export a picture or a map"),
    Row(&[(Char('?'), Help)], "help", "this page"),
    Row(&[(Char('q'), Leave)], "leave", "leave, and print its command"),
    Row(&[(Key::Esc, Leave)], "", ""),
]) };

#[rustfmt::skip]
pub static EDITING: Table<Editing> = { use Editing::*; Table(&[
    Row(&[(Char(' '), Press)], "use", "use the tool, or finish"),
    Row(&[(Char('d'), Use(Tool::Pen))], "draw", "draw as you move"),
    Row(&[(Char('r'), Use(Tool::Room))], "room", "room, from this corner"),
    Row(&[(Char('c'), Use(Tool::Corridor))], "corridor", "corridor, with its doors"),
    Row(&[(Char('i'), Use(Tool::Line))], "line", "line of the brush"),
    Row(&[(Char('g'), Use(Tool::Fill))], "fill", "fill with the brush"),
    Row(&[(Char('t'), Terrain)], "terrain", "any terrain for the brush"),
    Row(&[(Char('a'), Thing)], "add a thing", "add a monster, item or trap"),
    Row(&[(Char('s'), Use(Tool::Select))], "select", "select, from this corner"),
    Row(&[(Char('m'), Use(Tool::Move))], "move it", "move the selection; or drag it"),
    Row(&[(Char('v'), Use(Tool::Copy))], "copy", "copy it"),
    Row(&[(Char('x'), Mirror(self::Mirror::LeftToRight)), (Char('X'), Mirror(self::Mirror::TopToBottom))], "mirror", "mirror it, or else the floor"),
    Row(&[(Key::Delete, Erase)], "erase", "erase it"),
    Row(&[(Char('R'), Resize)], "resize", "resize the floor"),
    Row(&[(Char('u'), Undo), (Char('U'), Redo)], "undo", "undo, redo"),
    Row(&[(Char('p'), Play)], "play", "play from the cursor"),
    Row(&[(Char('!'), Solve)], "solve", "solve it as a puzzle"),
    Row(&[(Char('S'), Save)], "save", "save where it came from"),
    Row(&[(Char('A'), SaveAs)], "", "save under another name"),
    Row(&[(Char('?'), Help)], "help", ""),
    Row(&[(Key::Esc, Back)], "back", "cancel, or leave"),
    Row(&[(Key::Enter, Press), (Key::Backspace, Erase), (Key::Ctrl('r'), Redo), (Char('q'), Leave)], "", ""),
]) };

#[rustfmt::skip]
pub static VIEWING: Table<Viewing> = { use Viewing::*; Table(&[
    Row(&[(Key::Tab, Overlay)], "overlay", "next overlay"),
    Row(&[(Key::BackTab, OverlayBack)], "", ""),
    Row(&[(Char('f'), Flaw)], "flaws", "next flaw"),
    Row(&[(Char('F'), KindOfFlaw)], "", "next kind of flaw"),
    Row(&[(Char('C'), Costly)], "", "take the costly metrics"),
    Row(&[(Char('c'), Costly)], "", ""),
    Row(&[(Char('z'), Fit)], "", "zoom to fit"),
    Row(&[(Char('w'), Walk)], "walk", "walk it; Esc comes back"),
    Row(&[(Char('W'), WalkInhabited)], "", "walk it with its inhabitants"),
]) };

impl<A> Row<A> {
    fn label(&self) -> String {
        self.0.iter().map(|(key, _)| key.to_string()).collect::<Vec<_>>().join(" ")
    }
}

impl<A: Copy + PartialEq> Table<A> {
    pub fn action(&self, key: Key) -> Option<A> {
        self.0.iter().flat_map(|row| row.0).find(|it| it.0 == key).map(|it| it.1)
    }

    pub fn hint(&self, action: A) -> Hint {
        self.hint_saying(action, None)
    }

    fn row(&self, action: A) -> &Row<A> {
        self.0.iter().find(|row| row.0[0].1 == action).expect("each hint has its row")
    }

    /// Its keys, and its word.
    pub fn label(&self, action: A) -> (String, &'static str) {
        (self.row(action).label(), self.row(action).1)
    }

    pub fn hint_saying(&self, action: A, word: Option<&str>) -> Hint {
        let row = self.row(action);
        match row.0 {
            [(key, _)] => hint(*key, word.unwrap_or(row.1)),
            _ => hint_for(&row.label(), word.unwrap_or(row.1)),
        }
    }

    fn help(&self) -> Vec<(String, &'static str)> {
        self.0.iter().filter(|row| !row.2.is_empty()).map(|row| (row.label(), row.2)).collect()
    }
}

/// These belong to the list and the map, which other screens have too.
fn shared(rows: &[(&str, &'static str)]) -> Vec<(String, &'static str)> {
    rows.iter().map(|&(keys, about)| (keys.to_owned(), about)).collect()
}

fn page(title: &str, rows: Vec<(String, &'static str)>, note: &'static str) -> Page {
    Page::new(title, move |canvas, _, _| {
        [key_table(canvas, &rows), vec![Vec::new(), vec![canvas.ink(note, Ink::Dim)]]].concat()
    })
}

pub fn help() -> Page {
    let list = shared(&[
        ("↑ ↓", "choose a setting"),
        ("← →", "change it; Shift for ten"),
        ("Enter", "type its value"),
    ]);
    let map = shared(&[("+ -", "zoom in, out"), ("hjkl", "pan")]);
    let rows = [list, TUNING.help(), VIEWING.help(), map].concat();
    page("The floor lab", rows, "An open file or mod is reloaded whenever it changes on disk.")
}

pub fn editor_help() -> Page {
    let first = shared(&[
        ("←↑↓→", "move; Shift for eight"),
        ("0 1 2", "void, floor, corridor"),
        ("3 4", "wall, door"),
        ("5 6", "stairs up, down"),
    ]);
    let rows = [first, EDITING.help(), VIEWING.help(), shared(&[("+ -", "zoom in, out")])].concat();
    page("The editor", rows, "With the mouse, choose a tool and drag.")
}

//! The keys of the lab and its editor. The same tables give their actions, the key hints and the help pages.

use ratatui::macros::line;
use ratatui::text::Line;

use crate::lab::editor::{Mirror, Tool};
use crate::present::Ink;
use crate::ui::Key;
use crate::ui::canvas::{Hint, hint, hint_for};
use crate::ui::screens::{TextPage, key_table};

/// What a key does on the lab's main screen.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum LabAction {
    /// Goes forward or back by so many seeds or, in a file of floors, floors.
    Browse(i16),
    RandomSeed,
    TypeSeed,
    Depth(i16),
    /// Switches between this depth's floor on the way down and on the way up.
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

/// What a key does in the floor editor.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum EditorAction {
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
    /// Cancels the stroke, or else clears the selection, or else leaves the editor.
    Back,
    Help,
    Leave,
}

/// What a key does both on the lab's main screen and in the editor.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ViewAction {
    Overlay,
    OverlayBack,
    Flaw,
    KindOfFlaw,
    /// Measures the metrics that are too slow to take for every floor.
    Costly,
    Fit,
    Walk,
    WalkInhabited,
}

/// Related keys with the action of each, then their word in the key hints, then their line on the help page.
pub struct KeyRow<A: 'static>(&'static [(Key, A)], &'static str, &'static str);

/// The keys of one of the lab's screens, for actions of type `A`.
pub struct KeyTable<A: 'static>(&'static [KeyRow<A>]);

use Key::Char;

#[rustfmt::skip]
pub static LAB_KEYS: KeyTable<LabAction> = { use LabAction::*; KeyTable(&[
    KeyRow(&[(Char('n'), Browse(1)), (Char('p'), Browse(-1))], "seed", "next, previous seed or floor"),
    KeyRow(&[(Char(' '), Browse(1))], "", ""),
    KeyRow(&[(Char('r'), RandomSeed), (Char('s'), TypeSeed)], "", "random seed, typed seed"),
    KeyRow(&[(Char('['), Depth(-1)), (Char(']'), Depth(1))], "depth", "previous, next depth"),
    KeyRow(&[(Char('a'), Ascend)], "", "this depth on the way up"),
    KeyRow(&[(Char('o'), Open)], "open", "open a recipe, dungeon or file"),
    KeyRow(&[(Char('b'), Gallery)], "gallery", "gallery of seeds"),
    KeyRow(&[(Char('g'), Grow)], "grow", "watch it grow"),
    KeyRow(&[(Char('v'), Live)], "live", "watch it wake, shift or close"),
    KeyRow(&[(Char('u'), Survey)], "survey", "survey many seeds"),
    KeyRow(&[(Char('V'), Compare)], "compare", "compare with another source"),
    KeyRow(&[(Char('N'), New)], "new", "draw a new floor"),
    KeyRow(&[(Char('e'), Edit)], "edit", "edit by hand"),
    KeyRow(&[(Char('S'), Save)], "save", "save the recipe or layout"),
    KeyRow(&[(Char('x'), Export)], "export", "export a picture or a map"),
    KeyRow(&[(Char('?'), Help)], "help", "this page"),
    KeyRow(&[(Char('q'), Leave)], "leave", "leave, and print its command"),
    KeyRow(&[(Key::Esc, Leave)], "", ""),
]) };

#[rustfmt::skip]
pub static EDITOR_KEYS: KeyTable<EditorAction> = { use EditorAction::*; KeyTable(&[
    KeyRow(&[(Char(' '), Press)], "use", "use the tool, or finish"),
    KeyRow(&[(Char('d'), Use(Tool::Pen))], "draw", "draw as you move"),
    KeyRow(&[(Char('r'), Use(Tool::Room))], "room", "room, from this corner"),
    KeyRow(&[(Char('c'), Use(Tool::Corridor))], "corridor", "corridor, with its doors"),
    KeyRow(&[(Char('i'), Use(Tool::Line))], "line", "line of the brush"),
    KeyRow(&[(Char('g'), Use(Tool::Fill))], "fill", "fill with the brush"),
    KeyRow(&[(Char('t'), Terrain)], "terrain", "any terrain for the brush"),
    KeyRow(&[(Char('a'), Thing)], "add a thing", "add a monster, item or trap"),
    KeyRow(&[(Char('s'), Use(Tool::Select))], "select", "select, from this corner"),
    KeyRow(&[(Char('m'), Use(Tool::Move))], "move it", "move the selection; or drag it"),
    KeyRow(&[(Char('v'), Use(Tool::Copy))], "copy", "copy it"),
    KeyRow(&[(Char('x'), Mirror(self::Mirror::LeftToRight)), (Char('X'), Mirror(self::Mirror::TopToBottom))], "mirror", "mirror it, or else the floor"),
    KeyRow(&[(Key::Delete, Erase)], "erase", "erase it"),
    KeyRow(&[(Char('R'), Resize)], "resize", "resize the floor"),
    KeyRow(&[(Char('u'), Undo), (Char('U'), Redo)], "undo", "undo, redo"),
    KeyRow(&[(Char('p'), Play)], "play", "play from the cursor"),
    KeyRow(&[(Char('!'), Solve)], "solve", "solve it as a puzzle"),
    KeyRow(&[(Char('S'), Save)], "save", "save where it came from"),
    KeyRow(&[(Char('A'), SaveAs)], "", "save under another name"),
    KeyRow(&[(Char('?'), Help)], "help", ""),
    KeyRow(&[(Key::Esc, Back)], "back", "cancel, or leave"),
    KeyRow(&[(Key::Enter, Press), (Key::Backspace, Erase), (Key::Ctrl('r'), Redo), (Char('q'), Leave)], "", ""),
]) };

#[rustfmt::skip]
pub static VIEW_KEYS: KeyTable<ViewAction> = { use ViewAction::*; KeyTable(&[
    KeyRow(&[(Key::Tab, Overlay)], "overlay", "next overlay"),
    KeyRow(&[(Key::BackTab, OverlayBack)], "", ""),
    KeyRow(&[(Char('f'), Flaw)], "flaws", "next flaw"),
    KeyRow(&[(Char('F'), KindOfFlaw)], "", "next kind of flaw"),
    KeyRow(&[(Char('C'), Costly)], "", "take the costly metrics"),
    KeyRow(&[(Char('c'), Costly)], "", ""),
    KeyRow(&[(Char('z'), Fit)], "", "zoom to fit"),
    KeyRow(&[(Char('w'), Walk)], "walk", "walk it; Esc comes back"),
    KeyRow(&[(Char('W'), WalkInhabited)], "", "walk it with its inhabitants"),
]) };

impl<A> KeyRow<A> {
    fn label(&self) -> String {
        self.0.iter().map(|(key, _)| key.to_string()).collect::<Vec<_>>().join(" ")
    }
}

impl<A: Copy + PartialEq> KeyTable<A> {
    pub fn action(&self, key: Key) -> Option<A> {
        self.0.iter().flat_map(|row| row.0).find(|it| it.0 == key).map(|it| it.1)
    }

    pub fn hint(&self, action: A) -> Hint {
        self.hint_saying(action, None)
    }

    fn row(&self, action: A) -> &KeyRow<A> {
        self.0.iter().find(|row| row.0[0].1 == action).expect("each hint has its row")
    }

    /// The names of an action's keys, and its word in the key hints.
    pub fn label(&self, action: A) -> (String, &'static str) {
        (self.row(action).label(), self.row(action).1)
    }

    /// An action's key hint, with `word` in place of the usual one if it is given.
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

/// Help rows for keys that lists and maps handle themselves, and that are therefore in no table.
fn shared(rows: &[(&str, &'static str)]) -> Vec<(String, &'static str)> {
    rows.iter().map(|&(keys, about)| (keys.to_owned(), about)).collect()
}

fn page(title: &str, rows: Vec<(String, &'static str)>, note: &'static str) -> TextPage {
    TextPage::new(title, move |canvas, _, _| {
        [key_table(canvas, &rows), vec![Line::default(), line![canvas.ink(note, Ink::Dim)]]]
            .concat()
    })
}

pub fn help() -> TextPage {
    let list = shared(&[
        ("↑ ↓", "choose a setting"),
        ("← →", "change it; Shift for ten"),
        ("Enter", "type its value"),
    ]);
    let map = shared(&[("+ -", "zoom in, out"), ("hjkl", "pan")]);
    let rows = [list, LAB_KEYS.help(), VIEW_KEYS.help(), map].concat();
    page("The floor lab", rows, "An open file or mod is reloaded whenever it changes on disk.")
}

pub fn editor_help() -> TextPage {
    let first = shared(&[
        ("←↑↓→", "move; Shift for eight"),
        ("0 1 2", "void, floor, corridor"),
        ("3 4", "wall, door"),
        ("5 6", "stairs up, down"),
    ]);
    let rows =
        [first, EDITOR_KEYS.help(), VIEW_KEYS.help(), shared(&[("+ -", "zoom in, out")])].concat();
    page("The editor", rows, "With the mouse, choose a tool and drag.")
}

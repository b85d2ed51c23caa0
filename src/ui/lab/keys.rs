//! The one table of the lab's keys, behind what they do, the hints and the help.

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
    Edit,
    Save,
    Export,
    Help,
    Leave,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Editing {
    Paint,
    Draw,
    Undo,
    Redo,
    Save,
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
    Row(&[(Char('e'), Edit)], "edit", "edit by hand"),
    Row(&[(Char('S'), Save)], "save", "save the recipe or layout"),
    Row(&[(Char('x'), Export)], "export", "export PNG, GIF, text or JSON"),
    Row(&[(Char('?'), Help)], "help", "this page"),
    Row(&[(Char('q'), Leave)], "leave", "leave, and print its command"),
    Row(&[(Key::Esc, Leave)], "", ""),
]) };

#[rustfmt::skip]
pub static EDITING: Table<Editing> = { use Editing::*; Table(&[
    Row(&[(Char(' '), Paint)], "paint", "paint; or click and drag"),
    Row(&[(Char('d'), Draw)], "draw as you move", "draw as you move, or stop"),
    Row(&[(Char('u'), Undo)], "undo", "undo"),
    Row(&[(Char('U'), Redo)], "redo", "redo"),
    Row(&[(Char('S'), Save)], "save", "save as a layout file"),
    Row(&[(Char('?'), Help)], "help", ""),
    Row(&[(Key::Esc, Leave)], "back", ""),
    Row(&[(Key::Enter, Paint), (Key::Ctrl('r'), Redo), (Char('q'), Leave)], "", ""),
]) };

#[rustfmt::skip]
pub static VIEWING: Table<Viewing> = { use Viewing::*; Table(&[
    Row(&[(Key::Tab, Overlay)], "overlay", "next overlay"),
    Row(&[(Key::BackTab, OverlayBack)], "", ""),
    Row(&[(Char('f'), Flaw)], "flaws", "next flaw"),
    Row(&[(Char('F'), KindOfFlaw)], "", "next kind of flaw"),
    Row(&[(Char('c'), Costly)], "", "take the costly metrics"),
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

    pub fn hint_saying(&self, action: A, word: Option<&str>) -> Hint {
        let row = self.0.iter().find(|row| row.0[0].1 == action).expect("each hint has its row");
        match row.0 {
            [(key, _)] => hint(*key, word.unwrap_or(row.1)),
            _ => hint_for(&row.label(), word.unwrap_or(row.1)),
        }
    }

    fn help(&self) -> Vec<(String, &'static str)> {
        self.0.iter().filter(|row| !row.2.is_empty()).map(|row| (row.label(), row.2)).collect()
    }
}

pub fn help() -> Page {
    // These belong to the list and the map, which other screens have too.
    let shared = |rows: &[(&str, &'static str)]| {
        rows.iter().map(|&(keys, about)| (keys.to_owned(), about)).collect::<Vec<_>>()
    };
    let list = shared(&[
        ("↑ ↓", "choose a setting"),
        ("← →", "change it; Shift for ten"),
        ("Enter", "type its value"),
    ]);
    let map = shared(&[("+ -", "zoom in, out"), ("hjkl", "pan")]);
    let brush = shared(&[("←↑↓→", "move; Shift for eight"), ("0-6", "choose a brush")]);
    let (lab, editor) =
        ([list, TUNING.help(), VIEWING.help(), map].concat(), [brush, EDITING.help()].concat());
    Page::new("The floor lab", move |canvas, _, _| {
        let heading = vec![Vec::new(), vec![canvas.ink("In the editor", Ink::Accent).bold()]];
        let note =
            canvas.ink("An open recipe file is reloaded whenever it changes on disk.", Ink::Dim);
        [key_table(canvas, &lab), heading, key_table(canvas, &editor), vec![Vec::new(), vec![note]]]
            .concat()
    })
}

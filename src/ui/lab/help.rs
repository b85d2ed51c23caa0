//! The lab's page of keys.

use crate::present::Ink;
use crate::ui::screens::{Page, key_table};

const LAB: [(&str, &str); 24] = [
    ("↑ ↓", "choose a setting"),
    ("← →", "change it; Shift for ten"),
    ("Enter", "type its value"),
    ("n p r", "next, previous, random seed"),
    ("s", "type a seed"),
    ("[ ]", "previous, next depth"),
    ("a", "this depth on the way up"),
    ("o", "open a recipe, dungeon or file"),
    ("b", "gallery of seeds"),
    ("g", "watch it grow"),
    ("u", "survey many seeds"),
    ("e", "edit by hand"),
    ("Tab", "next overlay"),
    ("f F", "next flaw, next kind of flaw"),
    ("c", "take the costly metrics"),
    ("+ -", "zoom in, out"),
    ("z", "zoom to fit"),
    ("hjkl", "pan"),
    ("w", "walk it; Esc comes back"),
    ("W", "walk it with its inhabitants"),
    ("S", "save the recipe or layout"),
    ("x", "export PNG, GIF, text or JSON"),
    ("?", "this page"),
    ("q Esc", "leave, and print its command"),
];

const EDITOR: [(&str, &str); 6] = [
    ("←↑↓→", "move; Shift for eight"),
    ("0-6", "choose a brush"),
    ("Space", "paint; or click and drag"),
    ("d", "draw as you move"),
    ("u U", "undo, redo"),
    ("S", "save as a layout file"),
];

pub fn page() -> Page {
    Page::new("The floor lab", |canvas, _, _| {
        let table = |keys: &[(&str, &'static str)]| {
            key_table(
                canvas,
                &keys.iter().map(|&(keys, about)| (keys.to_owned(), about)).collect::<Vec<_>>(),
            )
        };
        let heading = vec![Vec::new(), vec![canvas.ink("In the editor", Ink::Accent).bold()]];
        let note = vec![
            Vec::new(),
            vec![
                canvas
                    .ink("An open recipe file is reloaded whenever it changes on disk.", Ink::Dim),
            ],
        ];
        [table(&LAB), heading, table(&EDITOR), note].concat()
    })
}

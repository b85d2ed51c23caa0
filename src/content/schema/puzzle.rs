//! Puzzles: small hand-drawn floors that are each solved by one tactic.

use std::sync::Arc;

use crate::content::Content;
use crate::floor::Blueprint;

/// A puzzle floor, with the name that selects it and the file that it came from.
#[derive(Debug)]
pub struct Puzzle {
    /// The puzzle's title in snake case, as it is typed on the command line.
    pub name: String,
    pub floor: Arc<Blueprint>,
    /// The location of its file, as error messages give it.
    pub path: String,
    /// Whether it comes from the mod, rather than being built in.
    pub is_own: bool,
}

impl Puzzle {
    pub fn name_for(title: &str) -> String {
        let words =
            title.split(|c: char| !c.is_alphanumeric() && c != '\'').filter(|it| !it.is_empty());
        words.collect::<Vec<_>>().join("_").replace('\'', "").to_lowercase()
    }
}

impl Content {
    /// The playable puzzles in the order of their files. Those that need something which a mod has
    /// removed are left out.
    pub fn puzzles(&self) -> impl Iterator<Item = &Puzzle> + Clone {
        self.all_puzzles
            .iter()
            .filter(|puzzle| self.folder.is_none() || self.check_things(&puzzle.floor).is_ok())
    }

    /// The puzzle with this name. A mod's puzzle is preferred to a built-in one of the same name.
    pub fn puzzle(&self, name: &str) -> Option<&Puzzle> {
        let name = Puzzle::name_for(name);
        self.puzzles().filter(|puzzle| puzzle.name == name).last()
    }
}

//! Small drawn floors, each with one trick to it.

use std::sync::Arc;

use crate::content::Content;
use crate::floor::Blueprint;

#[derive(Debug)]
pub struct Puzzle {
    /// Its title, as one word.
    pub name: String,
    pub floor: Arc<Blueprint>,
    /// Where a person would find it.
    pub path: String,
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
    /// In rising order, without those that need something which a mod has taken away.
    pub fn puzzles(&self) -> impl Iterator<Item = &Puzzle> + Clone {
        self.all_puzzles
            .iter()
            .filter(|puzzle| self.folder.is_none() || self.check_things(&puzzle.floor).is_ok())
    }

    /// A mod's own wins over a built-in one.
    pub fn puzzle(&self, name: &str) -> Option<&Puzzle> {
        let name = Puzzle::name_for(name);
        self.puzzles().filter(|puzzle| puzzle.name == name).last()
    }
}

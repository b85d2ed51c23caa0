//! Which of the game's systems are in force. The rules ask this, and never which mode is being played.

/// The switches by which puzzles, peaceful walks and previews differ from an ordinary run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ruleset {
    /// Dice are rolled. Without them every blow lands for its middle damage, whatever is likelier
    /// than not happens, and monsters carry only what they were drawn with.
    pub luck: bool,
    /// The floor, its traps and the kinds of item must be discovered.
    pub fog: bool,
    /// The hero grows hungry with time, and heals naturally while fed.
    pub hunger: bool,
    /// Monsters keep arriving, and the floor gives way under whoever lingers.
    pub time_pressure: bool,
    /// Floors have monsters, items and traps, and may move. The hero has a kit.
    pub inhabitants: bool,
    /// There is a next floor. Otherwise the stairs win the game, and any other way out fails it.
    pub more_floors: bool,
    /// A hero who is cut off from the stairs finds a way back to them.
    pub rescue: bool,
    /// The hero can lose health.
    pub harm: bool,
    /// Moves can be taken back.
    pub undo: bool,
}

impl Ruleset {
    /// The rules of an ordinary run.
    pub const USUAL: Self = Self {
        luck: true,
        fog: true,
        hunger: true,
        time_pressure: true,
        inhabitants: true,
        more_floors: true,
        rescue: true,
        harm: true,
        undo: false,
    };

    /// The rules for walking round floors, with no monsters, items, traps or hunger.
    pub const PEACEFUL: Self =
        Self { hunger: false, time_pressure: false, inhabitants: false, ..Self::USUAL };

    /// The rules of a puzzle: one floor, seen whole, in which the same moves always have the same
    /// outcome.
    pub const PUZZLE: Self = Self {
        luck: false,
        fog: false,
        hunger: false,
        time_pressure: false,
        more_floors: false,
        rescue: false,
        undo: true,
        ..Self::USUAL
    };
}

impl Default for Ruleset {
    fn default() -> Self {
        Self::USUAL
    }
}

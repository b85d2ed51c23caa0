//! The questions that ask a player to confirm a dangerous command.

use super::{span, status_name};
use crate::forecast::Warning;
use crate::protocol::{Command, View};

/// A question to put to the player before a command is carried out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Query {
    /// A few words that name the risk.
    pub title: &'static str,
    /// What would happen, in sentences.
    pub text: String,
    /// The label of the answer that carries out the command, such as "Jump".
    pub yes: &'static str,
}

/// The question about a command, headed by the gravest of its warnings.
pub fn query(command: &Command, warnings: &[Warning], view: &View) -> Query {
    let has = |wanted: fn(&Warning) -> bool| warnings.iter().any(wanted);
    let (title, yes) = if has(|it| *it == Warning::Death) {
        ("It could kill you", "Do it anyway")
    } else if has(|it| matches!(it, Warning::Theft(_))) {
        ("Leave without paying?", "Steal it")
    } else if matches!(command, Command::Jump(_)) {
        ("Jump into the chasm?", "Jump")
    } else if has(|it| *it == Warning::Fall) {
        ("Leave this floor?", "Do it anyway")
    } else if has(|it| *it == Warning::LostContents) {
        ("Lose what the pot holds?", "Do it anyway")
    } else if warnings == [Warning::WastedCharge] {
        ("Waste a charge?", "Do it anyway")
    } else {
        ("It would harm you", "Do it anyway")
    };
    let sentences: Vec<String> = warnings.iter().map(|it| warning(it, view)).collect();
    Query { title, text: sentences.join(" "), yes }
}

/// One warning as a sentence.
pub fn warning(warning: &Warning, view: &View) -> String {
    match warning {
        Warning::Death => format!("You could lose all {} of your health.", view.hero.hp),
        Warning::Harm(harm) if *harm.start() == 0 => {
            format!("You could lose {} health.", harm.end())
        }
        Warning::Harm(harm) => format!("You would lose {} health.", span(harm)),
        Warning::Ailment(status) => format!("You would be {}.", status_name(*status)),
        Warning::Weakness => "You would lose strength.".into(),
        Warning::Fall if view.rules.more_floors => {
            format!("You would land on floor {}.", view.stage.depth + 1)
        }
        Warning::Fall => "You would fall, and only the stairs count.".into(),
        Warning::Theft(price) => {
            format!("You owe {price} gold. Fast guards would hunt you to the stairs.")
        }
        Warning::LostContents => "What the pot holds would be lost.".into(),
        Warning::WastedCharge => "It would reach nothing, and spend a charge.".into(),
    }
}

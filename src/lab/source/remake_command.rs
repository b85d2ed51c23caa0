//! Writing the `undermaze gen` command line that makes the same floor again.

use super::{Origin, Specimen};
use crate::floor::{Heading, Plan, Stage};
use crate::support::text;

impl Specimen {
    /// The command line that makes this floor again. It is empty for an unsaved drawing.
    pub fn command(&self) -> String {
        let mut words = vec![
            "undermaze gen".into(),
            match &self.origin {
                Origin::Loose(_) => return String::new(),
                Origin::Script(script) => format!("--exec {}", quoted(&script.line)),
                origin => quoted(&origin.source()),
            },
        ];
        if self.varies() {
            words.push(format!("--seed {}", quoted(&self.seed_name())));
        }
        words.extend(
            self.origin.naming().map(|it| format!("--{} {}", it.option(), quoted(it.tiles()))),
        );
        let has_floors = matches!(self.origin, Origin::Dungeon(_))
            || self.origin.file().is_some_and(|file| file.floors.len() > 1);
        if has_floors || self.stage != Stage::FIRST {
            words.push(format!("--depth {}", self.stage.depth));
        }
        if self.stage.heading == Heading::Up {
            words.push("--ascending".into());
        }
        if let (Some(tuned), Plan::Recipe(base)) = (self.plan.recipe(), self.untuned()) {
            let (width, height) = tuned.size();
            if tuned.size() != base.size() {
                words.push(format!("--size {width}x{height}"));
            }
            let settings = tuned
                .settings()
                .iter()
                .filter(|setting| !matches!(setting.key, "width" | "height"));
            let changed = settings.filter(|setting| setting.show(tuned) != setting.show(&base));
            words.extend(
                changed.map(|setting| format!("--set {}={}", setting.key, setting.show(tuned))),
            );
        }
        let assets = self
            .content
            .folder
            .iter()
            .map(|folder| format!("--assets {}", quoted(&folder.to_string_lossy())));
        text::plain(&words.into_iter().chain(assets).collect::<Vec<_>>().join(" "))
    }
}

/// Quotes a word for a Unix shell, if it needs that.
fn quoted(word: &str) -> String {
    let is_bare =
        !word.is_empty() && word.chars().all(|c| c.is_ascii_alphanumeric() || "_-./".contains(c));
    if is_bare { word.into() } else { format!("'{}'", word.replace('\'', r"'\''")) }
}

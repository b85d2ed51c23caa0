//! Writing the `undermaze gen` command line that makes the same floor again.

use super::{FloorSpec, Origin};
use crate::floor::{Heading, Plan, Stage};
use crate::support::text;

impl FloorSpec {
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

/// Quotes a word for this platform's shell, if it needs that.
fn quoted(word: &str) -> String {
    let is_bare =
        !word.is_empty() && word.chars().all(|c| c.is_ascii_alphanumeric() || "_-./".contains(c));
    if is_bare {
        word.into()
    } else if cfg!(windows) {
        quoted_for_windows(word)
    } else {
        format!("'{}'", word.replace('\'', r"'\''"))
    }
}

/// Quotes a word for both cmd and PowerShell if that can be done, and otherwise for PowerShell.
fn quoted_for_windows(word: &str) -> String {
    if word.contains(['"', '$', '`']) || word.ends_with('\\') {
        format!("'{}'", word.replace('\'', "''"))
    } else {
        format!("\"{word}\"")
    }
}

#[test]
fn a_command_for_windows_has_double_quotes_because_cmd_knows_no_others() {
    assert_eq!(quoted_for_windows(r"C:\O'Brien\a.txt"), r#""C:\O'Brien\a.txt""#);
    assert_eq!(quoted_for_windows("$'"), "'$'''");
}

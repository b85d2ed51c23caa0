//! The player's settings, and the RON file that keeps them.

use std::path::{Path, PathBuf};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::Colours;
use super::keys::{KeyBindings, KeyPreset};
use crate::present::Theme;
use crate::support::files;
use crate::support::notation::{self, Entries};
use crate::support::problem::{Problem, Result};
use crate::support::text;

/// The setting for how fast throws, blows and automatic walks are shown.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "snake_case")]
pub enum Animation {
    Off,
    Fast,
    #[default]
    Normal,
}

/// The setting for which characters the screen may be drawn with.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Glyphs {
    #[default]
    Unicode,
    Ascii,
}

/// The options that the player can change on the settings screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Settings {
    pub theme: Theme,
    pub glyphs: Glyphs,
    pub colours: Colours,
    pub animation: Animation,
    pub mouse: bool,
    pub preset: KeyPreset,
}

const FIELDS: [&str; 7] = ["theme", "glyphs", "colours", "animation", "mouse", "preset", "keys"];

/// The contents of the player's config file: settings and key bindings.
#[derive(Clone, Debug)]
pub struct Config {
    /// Whether the file says which glyphs to use, so that the locale has no say.
    pub names_glyphs: bool,
    /// The file that changed settings are written to, if the config came from one.
    path: Option<PathBuf>,
    pub settings: Settings,
    /// The player's own bindings as the file has them: an action's name, and the names of its keys.
    own_keys: Vec<(String, Vec<String>)>,
    pub(super) keys: KeyBindings,
}

/// The text of a config that sets nothing.
const BLANK: &str = "(\n)\n";

impl Default for Config {
    fn default() -> Self {
        Self::parse(BLANK).expect("the presets are valid")
    }
}

impl Config {
    /// Reads a config file. A file that does not exist yet gives the defaults.
    pub fn load(path: &Path) -> Result<Self> {
        let config = Self::parse(&read(path)?).map_err(|problem| problem.in_file(path))?;
        Ok(Self { path: Some(path.into()), ..config })
    }

    /// Whether a file looks as if it is meant as a config, even if it has mistakes.
    pub fn looks_like_config(text: &str, path: &Path) -> bool {
        match notation::opening(text) {
            ("", "") => path.ends_with("config.ron"),
            (name, rest) if rest.starts_with('(') => {
                name.is_empty() || name.eq_ignore_ascii_case("config")
            }
            (name, rest) => FIELDS.contains(&name) && rest.starts_with(':'),
        }
    }

    pub fn parse(text: &str) -> Result<Self> {
        let fields = notation::fields(text).map_err(with_example)?;
        for (index, (name, value)) in fields.iter().enumerate() {
            if !FIELDS.iter().any(|field| field.eq_ignore_ascii_case(name)) {
                return Err(notation::placed(Problem::unknown("field", name, FIELDS), text, value));
            }
            if fields[..index].iter().any(|(earlier, _)| earlier.eq_ignore_ascii_case(name)) {
                return Err(notation::placed(
                    Problem::new(format!("`{name}` is set twice")),
                    text,
                    value,
                ));
            }
        }
        let glyphs = value(text, &fields, "glyphs")?;
        let settings = Settings {
            theme: value(text, &fields, "theme")?.unwrap_or_default(),
            glyphs: glyphs.unwrap_or_default(),
            colours: value(text, &fields, "colours")?.unwrap_or_default(),
            animation: value(text, &fields, "animation")?.unwrap_or_default(),
            mouse: value(text, &fields, "mouse")?.unwrap_or(true),
            preset: value(text, &fields, "preset")?.unwrap_or_default(),
        };
        let own_keys =
            value::<Entries<Vec<String>>>(text, &fields, "keys")?.map_or(Vec::new(), |keys| keys.0);
        let keys = KeyBindings::new(settings.preset, &own_keys).map_err(|problem| {
            let place = problem.entry.as_ref().and_then(|name| text.rfind(&format!("\"{name}\"")));
            problem.at_line(text::line_at(text, place.unwrap_or(0)))
        })?;
        Ok(Self { names_glyphs: glyphs.is_some(), path: None, settings, own_keys, keys })
    }

    pub fn path(&self) -> Option<&Path> {
        self.path.as_deref()
    }

    /// Applies new settings, and writes those that changed to the file, keeping its comments and other
    /// fields.
    pub(super) fn change(&mut self, new: Settings) -> Result<()> {
        self.keys = KeyBindings::new(new.preset, &self.own_keys)?;
        let old = std::mem::replace(&mut self.settings, new);
        let Some(path) = &self.path else { return Ok(()) };
        let changed = |text: &str| {
            let text = or_blank(text);
            // The file may have been edited since, and one with a mistake is never written over.
            Self::parse(&text)?;
            let mut changes =
                new.written().into_iter().filter(|field| !old.written().contains(field));
            changes
                .try_fold(text, |text, (field, value)| notation::with_field(&text, field, &value))
        };
        if path.is_file() {
            return files::amend(path, files::RON_LIMIT, &changed);
        }
        let folder = path.parent().unwrap_or(Path::new("."));
        std::fs::create_dir_all(folder).map_err(|error| Problem::io("make", folder, &error))?;
        files::write_back(path, changed("")?.as_bytes())
    }
}

impl Settings {
    /// Each setting's field name, with its value as RON.
    fn written(&self) -> [(&'static str, String); 6] {
        [
            ("theme", notation::to_ron(&self.theme)),
            ("glyphs", notation::to_ron(&self.glyphs)),
            ("colours", notation::to_ron(&self.colours)),
            ("animation", notation::to_ron(&self.animation)),
            ("mouse", notation::to_ron(&self.mouse)),
            ("preset", notation::to_ron(&self.preset)),
        ]
    }
}

fn read(path: &Path) -> Result<String> {
    let text =
        if path.exists() { files::read_text(path, files::RON_LIMIT)? } else { String::new() };
    Ok(or_blank(&text))
}

/// The text with a final newline, and with an empty config added if it holds only comments.
fn or_blank(text: &str) -> String {
    let lines: String = text.lines().map(|line| format!("{line}\n")).collect();
    if notation::first_code(text).is_empty() { lines + BLANK } else { lines }
}

fn with_example(mut problem: Problem) -> Problem {
    problem.message +=
        r#"; write it like this: (theme: lantern, mouse: true, keys: {"explore": ["o"]})"#;
    problem
}

/// Reads one field of the config. Letter case matters only inside quotes, where it tells the key `s` from
/// `S`.
fn value<T: DeserializeOwned>(
    text: &str,
    fields: &[notation::Entry],
    field: &str,
) -> Result<Option<T>> {
    let Some((_, value)) = fields.iter().find(|(name, _)| name.eq_ignore_ascii_case(field)) else {
        return Ok(None);
    };
    let read = notation::from_ron(value).or_else(|problem| {
        if value.contains('"') { Err(problem) } else { notation::from_ron(&value.to_lowercase()) }
    });
    read.map_err(|problem| notation::placed(with_example(problem), text, value))
}

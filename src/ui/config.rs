//! The player's settings, and the RON file that keeps them.

use std::path::{Path, PathBuf};

use ron::value::RawValue;
use serde::{Deserialize, Serialize};

use super::Colours;
use super::keys::{Bindings, Preset};
use crate::input::{self, Entries, Problem, Result};
use crate::present::Theme;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "snake_case")]
pub enum Animation {
    Off,
    Fast,
    #[default]
    Normal,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Glyphs {
    #[default]
    Unicode,
    Ascii,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Settings {
    pub theme: Theme,
    pub glyphs: Glyphs,
    pub colours: Colours,
    pub animation: Animation,
    pub mouse: bool,
    pub preset: Preset,
}

/// A config as written.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename = "config")]
struct Values {
    theme: Theme,
    glyphs: Glyphs,
    colours: Colours,
    animation: Animation,
    mouse: Option<bool>,
    preset: Preset,
    keys: Option<Entries<Vec<String>>>,
}

#[derive(Clone, Debug)]
pub struct Config {
    /// Where changes are kept, if anywhere.
    path: Option<PathBuf>,
    pub settings: Settings,
    own_keys: Vec<(String, Vec<String>)>,
    pub(super) keys: Bindings,
}

const BLANK: &str = "(\n)\n";

impl Default for Config {
    fn default() -> Self {
        Self::parse(BLANK).expect("the presets are valid")
    }
}

impl Config {
    /// A file that is not there yet gives the defaults.
    pub fn load(path: &Path) -> Result<Self> {
        let config = Self::parse(&read(path)?).map_err(|problem| problem.in_file(path))?;
        Ok(Self { path: Some(path.into()), ..config })
    }

    /// Whether a file begins as a config does, rightly or not.
    pub fn opens(text: &str, path: &Path) -> bool {
        let fields = Self::default().settings.written().map(|(field, _)| field);
        let is_config = |line: &str| {
            line.starts_with('(')
                || fields
                    .iter()
                    .chain(&["keys"])
                    .any(|field| line.starts_with(&format!("{field}:")))
        };
        input::first_code(text).map_or(path.ends_with("config.ron"), is_config)
    }

    pub fn parse(text: &str) -> Result<Self> {
        let values: Values = input::from_ron(&folded(text)).map_err(|mut problem| {
            if !problem.message.starts_with("unknown") {
                problem.message += r#"; write it like this: (theme: lantern, mouse: true, keys: {"explore": ["o"]})"#;
            }
            problem
        })?;
        let settings = Settings {
            theme: values.theme,
            glyphs: values.glyphs,
            colours: values.colours,
            animation: values.animation,
            mouse: values.mouse.unwrap_or(true),
            preset: values.preset,
        };
        let own_keys = values.keys.map_or(Vec::new(), |keys| keys.0);
        let keys = Bindings::new(settings.preset, &own_keys).map_err(|problem| {
            let place = problem.entry.as_ref().and_then(|name| text.rfind(&format!("\"{name}\"")));
            problem.at_line(input::line_at(text, place.unwrap_or(0)))
        })?;
        Ok(Self { path: None, settings, own_keys, keys })
    }

    pub fn path(&self) -> Option<&Path> {
        self.path.as_deref()
    }

    /// Takes up new settings, and writes those that changed into the file around whatever else it holds.
    pub(super) fn change(&mut self, new: Settings) -> Result<()> {
        self.keys = Bindings::new(new.preset, &self.own_keys)?;
        let old = std::mem::replace(&mut self.settings, new);
        let Some(path) = &self.path else { return Ok(()) };
        let mut text = read(path)?;
        // The file may have been edited since, and one with a mistake is never written over.
        Self::parse(&text).map_err(|problem| problem.in_file(path))?;
        for (index, ((field, before), (_, after))) in
            old.written().into_iter().zip(new.written()).enumerate()
        {
            if before != after {
                text = with_field(&text, index, field, &after)?;
            }
        }
        let folder = path.parent().unwrap_or(Path::new("."));
        std::fs::create_dir_all(folder).map_err(|error| Problem::io("make", folder, &error))?;
        input::write_whole(path, text.as_bytes())
    }
}

impl Settings {
    fn written(&self) -> [(&'static str, String); 6] {
        [
            ("theme", input::to_ron(&self.theme)),
            ("glyphs", input::to_ron(&self.glyphs)),
            ("colours", input::to_ron(&self.colours)),
            ("animation", input::to_ron(&self.animation)),
            ("mouse", input::to_ron(&self.mouse)),
            ("preset", input::to_ron(&self.preset)),
        ]
    }
}

fn read(path: &Path) -> Result<String> {
    let text =
        if path.exists() { input::read_text(path, input::RON_LIMIT)? } else { String::new() };
    let is_blank = input::first_code(&text).is_none();
    Ok(if is_blank {
        text.lines().map(|line| format!("{line}\n")).collect::<String>() + BLANK
    } else {
        text
    })
}

/// Letter case matters only inside quotes, where it tells `s` from `S`. Offsets are unchanged.
fn folded(text: &str) -> String {
    let (mut quoted, mut escaped) = (false, false);
    let fold = |c: char| {
        quoted = c != '\n' && quoted != (c == '"' && !escaped);
        escaped = c == '\\' && !escaped;
        if quoted { c } else { c.to_ascii_lowercase() }
    };
    text.chars().map(fold).collect()
}

/// The text with one field set, and its comments and layout left as they were.
fn with_field(text: &str, index: usize, field: &str, value: &str) -> Result<String> {
    let folded = folded(text);
    let whole = input::from_ron::<&RawValue>(&folded)?.trim().get_ron();
    let (start, length, new) = match input::from_ron::<Fields<&RawValue>>(&folded)?.nth(index) {
        Some(old) => (
            input::offset_in(&folded, old.trim().get_ron()),
            old.trim().get_ron().len(),
            value.to_owned(),
        ),
        None => {
            let inside = whole.find('(').map_or(0, |bracket| bracket + 1);
            (input::offset_in(&folded, whole) + inside, 0, format!("\n    {field}: {value},"))
        }
    };
    Ok([&text[..start], &new, &text[start + length..]].concat())
}

/// The settings of a config, each as a `T`.
#[derive(Deserialize)]
#[serde(rename = "config")]
struct Fields<T> {
    theme: Option<T>,
    glyphs: Option<T>,
    colours: Option<T>,
    animation: Option<T>,
    mouse: Option<T>,
    preset: Option<T>,
}

impl<T> Fields<T> {
    /// In the order of `Settings::written`.
    fn nth(self, index: usize) -> Option<T> {
        [self.theme, self.glyphs, self.colours, self.animation, self.mouse, self.preset]
            .into_iter()
            .nth(index)?
    }
}

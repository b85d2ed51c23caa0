//! [`Problem`], the error type of the whole crate, whose messages are written for the user.

use std::fmt::{self, Display};
use std::io;
use std::path::Path;

use serde::Serialize;

use crate::support::text::plain;

/// A result whose error is a [`Problem`] unless another type is given.
pub type Result<T, E = Problem> = std::result::Result<T, E>;

/// An error for the user to read: what went wrong, in which file and line, and if possible what to
/// do about it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Problem {
    pub file: Option<String>,
    pub line: Option<usize>,
    /// The id of the entry at fault, such as a monster in an asset file.
    pub entry: Option<String>,
    pub message: String,
    /// The setting or option that would put it right, for a screen to point at or ask for.
    #[serde(skip)]
    pub field: Option<&'static str>,
    /// What another program printed about the failure, such as a script's standard error.
    #[serde(skip)]
    pub details: Box<[String]>,
}

impl Problem {
    pub fn new(message: impl Display) -> Self {
        Self {
            file: None,
            line: None,
            entry: None,
            message: message.to_string(),
            field: None,
            details: Box::default(),
        }
    }

    pub fn io(doing: &str, path: &Path, error: &io::Error) -> Self {
        Self::new(format!("cannot {doing} {}: {error}", path.display()))
    }

    /// An error for a name that is not among the `known` ones, which suggests the closest. `what`
    /// is the kind of thing, such as "monster".
    pub fn unknown<'a>(what: &str, name: &str, known: impl IntoIterator<Item = &'a str>) -> Self {
        Self::not_among(what, name, &Vec::from_iter(known))
    }

    fn not_among(what: &str, name: &str, known: &[&str]) -> Self {
        let name: String = name.chars().take(80).collect();
        let likeness =
            |other: &str| strsim::jaro_winkler(&name.to_lowercase(), &other.to_lowercase());
        let nearest = known.iter().max_by(|a, b| likeness(a).total_cmp(&likeness(b)));
        let advice = match nearest {
            Some(nearest) if likeness(nearest) > 0.75 => format!("; did you mean `{nearest}`?"),
            Some(_) if known.len() > 16 => format!("; choose from {}, ...", known[..16].join(", ")),
            Some(_) => format!("; choose from {}", known.join(", ")),
            None => String::new(),
        };
        Self::new(format!("unknown {what} `{name}`{advice}"))
    }

    pub fn in_file(self, path: impl AsRef<Path>) -> Self {
        Self { file: Some(path.as_ref().display().to_string()), ..self }
    }

    /// Notes which setting or option the problem concerns.
    pub fn about(self, field: &'static str) -> Self {
        Self { field: Some(field), ..self }
    }

    pub fn at_line(self, line: usize) -> Self {
        Self { line: Some(line), ..self }
    }
}

impl Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let place = match (&self.file, self.line) {
            (Some(file), Some(line)) => format!("{file}, line {line}: "),
            (Some(file), None) => format!("{file}: "),
            (None, Some(line)) => format!("line {line}: "),
            (None, None) => String::new(),
        };
        let entry = match &self.entry {
            Some(entry) => format!("in `{entry}`: "),
            None => String::new(),
        };
        f.write_str(&plain(&format!("{place}{entry}{}", self.message)))
    }
}

impl std::error::Error for Problem {}

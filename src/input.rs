//! Outside input: reading users' files within limits, and saying what is wrong with them.

use std::fmt::{self, Display};
use std::fs::File;
use std::io::{self, Read, Write};
use std::marker::PhantomData;
use std::path::Path;

use ron::extensions::Extensions;
use serde::de::{MapAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize};

pub const MIB: u64 = 1 << 20;
/// The largest config, recipe or asset file.
pub const RON_LIMIT: u64 = 4 * MIB;
/// The largest layout, save or replay.
pub const DATA_LIMIT: u64 = 64 * MIB;
const NESTING_LIMIT: usize = 64;

pub type Result<T, E = Problem> = std::result::Result<T, E>;

/// Something that could not be done: what, where, and if possible what to do about it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Problem {
    pub file: Option<String>,
    pub line: Option<usize>,
    pub entry: Option<String>,
    pub message: String,
}

impl Problem {
    pub fn new(message: impl Display) -> Self {
        Self { file: None, line: None, entry: None, message: message.to_string() }
    }

    pub fn io(doing: &str, path: &Path, error: &io::Error) -> Self {
        Self::new(format!("cannot {doing} {}: {error}", path.display()))
    }

    /// Says that `name` is no known `what`, and offers the nearest of those that are.
    pub fn unknown<'a>(what: &str, name: &str, known: impl IntoIterator<Item = &'a str>) -> Self {
        let known: Vec<&str> = known.into_iter().collect();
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
        let entry = self.entry.as_ref().map_or(String::new(), |entry| format!("in `{entry}`: "));
        f.write_str(&plain(&format!("{place}{entry}{}", self.message)))
    }
}

impl std::error::Error for Problem {}

/// Whether a terminal would obey this character instead of showing it.
pub fn is_command(c: char) -> bool {
    c.is_control() || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// The text with nothing left in it that a terminal would obey.
pub fn plain(text: &str) -> String {
    text.chars().map(|c| if is_command(c) { '?' } else { c }).collect()
}

pub fn read_bytes(path: &Path, limit: u64) -> io::Result<Vec<u8>> {
    let too_large = || {
        let message = format!("it is larger than the limit of {} MiB", limit / MIB);
        io::Error::new(io::ErrorKind::FileTooLarge, message)
    };
    let file = File::open(path)?;
    let size = file.metadata()?.len();
    if size > limit {
        return Err(too_large());
    }
    // A pipe has no size to ask for.
    let mut bytes = Vec::with_capacity(size as usize + 1);
    file.take(limit + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > limit { Err(too_large()) } else { Ok(bytes) }
}

/// A file as text, with line feeds for whatever line ends it has.
pub fn read_text(path: &Path, limit: u64) -> Result<String> {
    let bytes = read_bytes(path, limit).map_err(|error| Problem::io("read", path, &error))?;
    let text = encoding_rs::UTF_8.decode(&bytes).0;
    Ok(text.replace("\r\n", "\n").replace('\r', "\n"))
}

/// Writes a whole file or, on failure, leaves what was there.
pub fn write_whole(path: &Path, bytes: &[u8]) -> Result<()> {
    let write = || {
        let path = path.canonicalize().unwrap_or_else(|_| path.to_owned());
        let folder = path.parent().unwrap_or(Path::new("."));
        let mut aside = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
        aside.write_all(bytes)?;
        aside.as_file().sync_all()?;
        aside.persist(path).map(drop).map_err(|failure| failure.error)
    };
    write().map_err(|error| Problem::io("write", path, &error))
}

pub fn is_ron(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("ron"))
}

/// The first line of some RON that is neither blank nor a comment.
pub fn first_code(text: &str) -> Option<&str> {
    text.lines().map(str::trim).find(|line| !line.is_empty() && !line.starts_with("//"))
}

fn dialect() -> ron::Options {
    ron::Options::default()
        .with_default_extension(Extensions::IMPLICIT_SOME | Extensions::UNWRAP_VARIANT_NEWTYPES)
        .with_recursion_limit(NESTING_LIMIT)
}

pub fn from_ron<'a, T: Deserialize<'a>>(text: &'a str) -> Result<T> {
    dialect().from_str(text).map_err(|error| {
        let problem = match error.code {
            ron::Error::NoSuchStructField { expected, found, .. } => {
                Problem::unknown("field", &found, expected.iter().copied())
            }
            ron::Error::NoSuchEnumVariant { expected, found, .. } => {
                Problem::unknown("word", &found, expected.iter().copied())
            }
            ron::Error::IntegerOutOfBounds => Problem::new("this number is out of range"),
            ron::Error::ExceededRecursionLimit => Problem::new("brackets are nested too deeply"),
            other => Problem::new(other),
        };
        problem.at_line(error.span.end.line)
    })
}

/// RON on one line.
pub fn to_ron(value: &impl Serialize) -> String {
    dialect().to_string(value).expect("plain data always serialises")
}

/// RON with a line for each value down to `depth`.
pub fn to_pretty_ron(value: &impl Serialize, depth: usize) -> String {
    let style = ron::ser::PrettyConfig::new().new_line("\n").depth_limit(depth);
    dialect().to_string_pretty(value, style).expect("plain data always serialises") + "\n"
}

/// The line of `text` that holds the byte at `offset`.
pub fn line_at(text: &str, offset: usize) -> usize {
    1 + text.bytes().take(offset).filter(|&byte| byte == b'\n').count()
}

/// Where a slice of `text` begins in it.
pub fn offset_in(text: &str, part: &str) -> usize {
    part.as_ptr().addr() - text.as_ptr().addr()
}

/// A RON map as it was written; a real map would let a repeated key win in silence.
pub struct Entries<T>(pub Vec<(String, T)>);

impl<'de, T: Deserialize<'de>> Deserialize<'de> for Entries<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        struct InOrder<T>(PhantomData<T>);
        impl<'de, T: Deserialize<'de>> Visitor<'de> for InOrder<T> {
            type Value = Entries<T>;

            fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
                f.write_str("a map from names in quotes to values")
            }

            fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Entries<T>, A::Error> {
                std::iter::from_fn(|| map.next_entry().transpose())
                    .collect::<Result<_, _>>()
                    .map(Entries)
            }
        }
        deserializer.deserialize_map(InOrder(PhantomData))
    }
}

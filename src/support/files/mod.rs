//! Users' files: reading them within limits, and writing them without ever losing one.

mod inputs;
mod write;

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use encoding_rs::UTF_8;
pub use inputs::{is_same, note_input};
pub use write::{sync, write_back, write_output, write_output_with};

use crate::support::problem::{Problem, Result};

/// The bytes in a mebibyte.
pub const MIB: u64 = 1 << 20;
/// The most bytes that are read from a config, recipe or asset file.
pub const RON_LIMIT: u64 = 4 * MIB;
/// The most bytes that are read from a map file.
pub const DATA_LIMIT: u64 = 64 * MIB;
/// The most bytes that are read from one file of a save, which may hold the largest floor three
/// times over.
pub const SAVE_LIMIT: u64 = 256 * MIB;

pub fn too_large(limit: u64) -> io::Error {
    let message = format!("it is larger than the limit of {} MiB", limit / MIB);
    io::Error::new(io::ErrorKind::FileTooLarge, message)
}

/// Reads a file as an input, which [`write_output`] will then refuse to replace.
pub fn read_bytes(path: &Path, limit: u64) -> io::Result<Vec<u8>> {
    note_input(path);
    peek(path, limit)
}

/// Reads all of standard input. If the shell redirected a file to it, [`write_output`] will refuse
/// to replace that file.
pub fn read_standard_input(limit: u64) -> io::Result<Vec<u8>> {
    inputs::note_standard_input();
    read_to_end(io::stdin().lock(), 0, limit)
}

/// Reads a file that is about to be written, to see what is there. This does not make it an input.
pub fn peek(path: &Path, limit: u64) -> io::Result<Vec<u8>> {
    let file = File::open(path)?;
    let size = file.metadata()?.len();
    if size > limit {
        return Err(too_large(limit));
    }
    read_to_end(file, size, limit)
}

/// Reads a stream to its end, and fails past `limit` bytes. `likely` is the expected size, used
/// only to reserve memory.
pub fn read_to_end(source: impl Read, likely: u64, limit: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::with_capacity(likely as usize + 1);
    source.take(limit + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > limit { Err(too_large(limit)) } else { Ok(bytes) }
}

/// Reads an input file as text, with every kind of line ending turned into `\n`.
pub fn read_text(path: &Path, limit: u64) -> Result<String> {
    let bytes = read_bytes(path, limit).map_err(|error| Problem::io("read", path, &error))?;
    Ok(decode(&bytes))
}

/// Bytes as text with `\n` line endings. They are UTF-8, unless a byte order mark says UTF-16.
pub fn decode(bytes: &[u8]) -> String {
    with_line_feeds(&UTF_8.decode(bytes).0)
}

fn with_line_feeds(text: &str) -> String {
    text.replace("\r\n", "\n").replace('\r', "\n")
}

/// Whether [`amend`] can change part of a file with these bytes and keep the rest.
pub fn can_amend(bytes: &[u8]) -> bool {
    str::from_utf8(bytes).is_ok()
}

/// Changes the text of a UTF-8 file, and keeps its line ends and any byte order mark.
pub fn amend(path: &Path, limit: u64, change: &dyn Fn(&str) -> Result<String>) -> Result<()> {
    const MARK: &str = "\u{feff}";
    let bytes = peek(path, limit).map_err(|error| Problem::io("read", path, &error))?;
    let Ok(old) = str::from_utf8(&bytes) else {
        let message = "it is not UTF-8, so it cannot be written back as it was, and is left alone";
        return Err(Problem::new(message).in_file(path));
    };
    let mark = if old.starts_with(MARK) { MARK } else { "" };
    let line_end = ["\r\n", "\r"].into_iter().find(|end| old.contains(end)).unwrap_or("\n");
    let new =
        change(&with_line_feeds(&old[mark.len()..])).map_err(|problem| problem.in_file(path))?;
    write_back(path, format!("{mark}{}", new.replace('\n', line_end)).as_bytes())
}

pub fn is_ron(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("ron"))
}

/// Whether a command-line argument has a dot or a slash, and so names a file rather than built-in
/// content.
pub fn looks_like_path(name: &str) -> bool {
    name.contains(['.', '/', '\\'])
}

//! Users' files: reading them within limits, and writing them without ever losing one.

mod write;

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use encoding_rs::{UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};
pub use write::{is_same, write, write_with};

use crate::problem::{Problem, Result};

pub const MIB: u64 = 1 << 20;
/// The largest config, recipe or asset file.
pub const RON_LIMIT: u64 = 4 * MIB;
/// The largest layout.
pub const DATA_LIMIT: u64 = 64 * MIB;
/// The largest file of a save. It holds the largest floor three times over, with its rooms.
pub const SAVE_LIMIT: u64 = 256 * MIB;

pub fn too_large(limit: u64) -> io::Error {
    let message = format!("it is larger than the limit of {} MiB", limit / MIB);
    io::Error::new(io::ErrorKind::FileTooLarge, message)
}

pub fn read_bytes(path: &Path, limit: u64) -> io::Result<Vec<u8>> {
    let file = File::open(path)?;
    let size = file.metadata()?.len();
    if size > limit {
        return Err(too_large(limit));
    }
    read_to_end(file, size, limit)
}

/// A pipe has no size to ask for, so `likely` is only a guess at it.
pub fn read_to_end(source: impl Read, likely: u64, limit: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::with_capacity(likely as usize + 1);
    source.take(limit + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > limit { Err(too_large(limit)) } else { Ok(bytes) }
}

/// A file as text, with line feeds for whatever line ends it has.
pub fn read_text(path: &Path, limit: u64) -> Result<String> {
    let bytes = read_bytes(path, limit).map_err(|error| Problem::io("read", path, &error))?;
    Ok(decode(&bytes))
}

pub fn decode(bytes: &[u8]) -> String {
    with_line_feeds(&UTF_8.decode(bytes).0)
}

fn with_line_feeds(text: &str) -> String {
    text.replace("\r\n", "\n").replace('\r', "\n")
}

/// Changes the text of a file, and keeps its encoding and line ends.
pub fn amend(path: &Path, limit: u64, change: &dyn Fn(&str) -> Result<String>) -> Result<()> {
    let bytes = read_bytes(path, limit).map_err(|error| Problem::io("read", path, &error))?;
    let (mut old, mut encoding, is_lossy) = UTF_8.decode(&bytes);
    if is_lossy {
        // Every byte means something in this encoding, so all that is not changed survives.
        (old, encoding, _) = WINDOWS_1252.decode(&bytes);
    }
    let line_end = ["\r\n", "\r"].into_iter().find(|end| old.contains(end)).unwrap_or("\n");
    let mut new = change(&with_line_feeds(&old)).map_err(|problem| problem.in_file(path))?;
    new = new.replace('\n', line_end);
    if encoding_rs::Encoding::for_bom(&bytes).is_some() {
        new.insert(0, '\u{feff}');
    }
    let wide = |order: fn(u16) -> [u8; 2]| new.encode_utf16().flat_map(order).collect();
    let bytes: Vec<u8> = match encoding {
        _ if encoding == UTF_16LE => wide(u16::to_le_bytes),
        _ if encoding == UTF_16BE => wide(u16::to_be_bytes),
        _ => encoding.encode(&new).0.into(),
    };
    write(path, &[], &bytes)
}

pub fn is_ron(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("ron"))
}

/// Whether a name can only be a file's.
pub fn looks_like_path(name: &str) -> bool {
    name.contains(['.', '/', '\\'])
}

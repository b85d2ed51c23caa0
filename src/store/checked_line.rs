//! Lines of RON that end in a comment holding their checksum, so that damage to a save is noticed.

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::support::notation;

/// The bytes in a checksum comment: `//`, eight hex digits and a line feed.
const COMMENT_LENGTH: usize = 11;

/// The comment that ends line `number`. The number goes into the checksum, so that lines that are
/// dropped, doubled or swapped are noticed too.
fn checksum_comment(ron: &[u8], number: u32) -> String {
    let mut sum = crc32fast::Hasher::new_with_initial(number);
    sum.update(ron);
    format!("//{:08x}\n", sum.finalize())
}

/// Writes a value as line `number` of a file, with its checksum.
pub(super) fn encode(value: &impl Serialize, number: u32) -> String {
    let ron = notation::to_ron(value);
    let comment = checksum_comment(ron.as_bytes(), number);
    ron + &comment
}

fn sound_ron(line: &[u8], number: u32) -> Option<&str> {
    let (ron, comment) = line.split_at_checked(line.len().checked_sub(COMMENT_LENGTH)?)?;
    if comment != checksum_comment(ron, number).as_bytes() {
        return None;
    }
    str::from_utf8(ron).ok()
}

pub(super) fn is_sound(line: &[u8], number: u32) -> bool {
    sound_ron(line, number).is_some()
}

/// Reads the value on line `number` of a file, unless the line is damaged.
pub(super) fn decode<T: DeserializeOwned>(line: &[u8], number: u32) -> Option<T> {
    notation::from_ron(sound_ron(line, number)?).ok()
}

/// Splits bytes into lines, each of which keeps its line feed.
pub(super) fn lines(bytes: &[u8]) -> impl Iterator<Item = &[u8]> {
    bytes.split_inclusive(|&byte| byte == b'\n')
}

pub(super) fn first_line(bytes: &[u8]) -> &[u8] {
    lines(bytes).next().unwrap_or_default()
}

/// The save format version at the start of a file, read without testing any checksum. Every
/// version, however new, begins with `(format:N`.
pub(super) fn claimed_format(bytes: &[u8]) -> Option<u32> {
    let digits =
        bytes.strip_prefix(b"(format:")?.split(|&byte| byte == b',' || byte == b')').next()?;
    str::from_utf8(digits).ok()?.trim().parse().ok()
}

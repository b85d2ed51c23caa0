//! Lines of RON that carry their own checksum in a comment.

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::support::notation;

/// `//`, eight hex digits and a line feed.
const COMMENT_LENGTH: usize = 11;

/// Seeding with the line's number catches lines that are dropped, doubled or swapped.
fn checksum_comment(ron: &[u8], number: u32) -> String {
    let mut sum = crc32fast::Hasher::new_with_initial(number);
    sum.update(ron);
    format!("//{:08x}\n", sum.finalize())
}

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

pub(super) fn decode<T: DeserializeOwned>(line: &[u8], number: u32) -> Option<T> {
    notation::from_ron(sound_ron(line, number)?).ok()
}

/// Lines with their line feeds.
pub(super) fn lines(bytes: &[u8]) -> impl Iterator<Item = &[u8]> {
    bytes.split_inclusive(|&byte| byte == b'\n')
}

pub(super) fn first_line(bytes: &[u8]) -> &[u8] {
    lines(bytes).next().unwrap_or_default()
}

/// The format that a file claims. Every format, however new, opens the same way.
pub(super) fn claimed_format(bytes: &[u8]) -> Option<u32> {
    let digits =
        bytes.strip_prefix(b"(format:")?.split(|&byte| byte == b',' || byte == b')').next()?;
    str::from_utf8(digits).ok()?.trim().parse().ok()
}

//! Reading lines from outside, each within a limit of length.

use std::io::{BufRead, Read};

/// No command comes near this many bytes.
const LONGEST_LINE: usize = 1000;

/// A line without its end, or why it cannot be read as one.
pub(super) type Received = Result<String, &'static str>;

/// The next line, or nothing at the end of the input. One that is too long is skipped, not stored.
pub(super) fn read_line(input: &mut dyn BufRead) -> Option<Received> {
    let mut bytes = Vec::new();
    if input.take(LONGEST_LINE as u64 + 1).read_until(b'\n', &mut bytes).ok()? == 0 {
        return None;
    }
    if bytes.len() > LONGEST_LINE && !bytes.ends_with(b"\n") {
        input.skip_until(b'\n').ok()?;
        return Some(Err("That line is too long."));
    }
    Some(match String::from_utf8(bytes) {
        // Windows puts a byte order mark before the first line of a piped file.
        Ok(line) => Ok(line.trim_start_matches('\u{feff}').into()),
        Err(_) => Err("That line is not UTF-8."),
    })
}

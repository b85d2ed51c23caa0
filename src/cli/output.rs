//! Printing for the commands: results go to standard output, and notes and errors to standard
//! error.

use std::cell::RefCell;
use std::fmt::Display;
use std::io::{self, BufWriter, ErrorKind, Stdout, Write};
use std::sync::Arc;

use indicatif::ProgressBar;
use serde::Serialize;

use super::progress;
use crate::lab::Script;
use crate::present::ascii;
use crate::support::problem::{Problem, Result};

/// A command's buffered standard output. It obeys `--ascii`, and treats a closed pipe as a reason
/// to stop quietly.
pub struct Printer {
    data: BufWriter<Stdout>,
    /// Whether `--ascii` was given, so that every character printed must be ASCII.
    is_ascii: bool,
    /// Whether bars are drawn in ASCII, as they also are in a locale without UTF-8.
    draws_ascii: bool,
    failure: Option<io::Error>,
    /// The scripts that the command runs, to be reported on when it ends.
    pub(super) scripts: RefCell<Vec<Arc<Script>>>,
}

impl Printer {
    pub fn new(is_ascii: bool) -> Self {
        Self {
            data: BufWriter::with_capacity(1 << 16, io::stdout()),
            is_ascii,
            draws_ascii: is_ascii || super::lacks_utf8(),
            failure: None,
            scripts: RefCell::default(),
        }
    }

    /// Whether standard output can still be written, which it cannot once its reader has gone.
    pub fn is_open(&self) -> bool {
        self.failure.is_none()
    }

    pub fn bytes(&mut self, bytes: &[u8]) {
        if self.is_open() {
            self.failure = self.data.write_all(bytes).err();
        }
    }

    fn printable_line(&self, text: impl Display) -> String {
        let text = format!("{text}\n");
        match (self.is_ascii, self.draws_ascii) {
            (true, _) => text.chars().map(ascii).collect(),
            // Users' own text is left as it is.
            (false, true) => text.replace('█', "#"),
            (false, false) => text,
        }
    }

    pub fn line(&mut self, text: impl Display) {
        self.bytes(self.printable_line(text).as_bytes());
    }

    pub fn json(&mut self, value: &impl Serialize) {
        let text = serde_json::to_string_pretty(value).expect("plain data always serialises");
        self.bytes(self.escaped(&text).as_bytes());
        self.bytes(b"\n");
    }

    /// Rewrites JSON with `\u` escapes for control characters that a terminal would obey and, under
    /// `--ascii`, for all that is not ASCII.
    pub fn escaped(&self, json: &str) -> String {
        if json.bytes().all(|byte| byte < 0x7f) {
            return json.to_owned();
        }
        let mut escaped = String::with_capacity(json.len());
        for c in json.chars() {
            if c < '\x7f' || !self.is_ascii && !crate::support::text::is_control(c) {
                escaped.push(c);
            } else {
                for unit in c.encode_utf16(&mut [0; 2]) {
                    escaped += &format!("\\u{unit:04x}");
                }
            }
        }
        escaped
    }

    /// Prints a line on standard error.
    pub fn remark(&self, text: impl Display) {
        _ = io::stderr().write_all(self.printable_line(text).as_bytes());
    }

    /// Prints an error on standard error after a label such as "note", followed by any output from
    /// the script that caused it.
    pub fn problem(&self, label: &str, problem: &Problem) {
        self.remark(format!("{label}: {problem}"));
        problem.details.iter().for_each(|line| self.remark(format!("  {line}")));
    }

    /// Prints a line as the full-screen interface exits. Errors are ignored, since the terminal may
    /// have been closed.
    pub fn parting(&self, text: &str) {
        _ = io::stdout().write_all(self.printable_line(text).as_bytes());
    }

    pub fn progress(&self, length: u64) -> ProgressBar {
        progress::bar(length, self.draws_ascii)
    }

    /// Flushes standard output, and reports any failure to write it other than a closed pipe.
    pub fn finish(&mut self) -> Result<()> {
        match self.failure.take().or_else(|| self.data.flush().err()) {
            Some(error) if error.kind() != ErrorKind::BrokenPipe => {
                Err(Problem::new(format!("cannot write the output: {error}")))
            }
            _ => Ok(()),
        }
    }
}

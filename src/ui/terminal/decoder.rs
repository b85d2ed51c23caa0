//! Decodes the bytes that a Unix terminal sends into keys, pastes and mouse actions, however they are split.
//!
//! No byte of an escape sequence is ever given out as a key. A lone Esc is given out at once, but is remembered
//! for a while, in case the rest of a sequence is only late.

use std::time::{Duration, Instant};

use ratatui::layout::Position;

use super::focus_click::FocusClickFilter;
use crate::grid::Dir;
use crate::ui::{Gesture, Key, TerminalInput};

const ESC: u8 = 0x1b;
const PASTE_END: &[u8] = b"\x1b[201~";
/// What X10, the oldest mouse protocol, adds to each number to make it a printable byte.
const X10_OFFSET: u8 = 32;
const LONGEST_PASTE: usize = 4096;
const LONGEST_SEQUENCE: usize = 64;
/// How long an Esc byte waits for the rest of an escape sequence before it is taken as the Esc key.
const ESC_WAIT: Duration = Duration::from_millis(8);
/// How late the rest of an escape sequence may arrive, as over a slow connection, and still not be taken for keys.
const SEQUENCE_WAIT: Duration = Duration::from_millis(1500);

/// A state machine that turns the bytes read from a terminal into keys, pastes and mouse actions.
#[derive(Default)]
pub struct Decoder {
    state: DecoderState,
    /// The bytes so far of the character, escape sequence or paste being read, without any opening Esc.
    bytes: Vec<u8>,
    /// Whether the sequence being read follows an Esc that was given out as a key. If so, it is unclear what was
    /// meant, and the sequence is dropped.
    follows_esc_key: bool,
    focus: FocusClickFilter,
    /// Whether the left button is held. urxvt goes on naming a button in its motions after the release.
    is_button_down: bool,
}

/// What a [`Decoder`] is in the middle of reading.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum DecoderState {
    /// The decoder is outside any escape sequence, so bytes are ordinary characters.
    #[default]
    Ground,
    /// An Esc byte has just come, and may be the key or the start of a sequence.
    Escape,
    /// An Esc has been given out as a key, but the rest of a sequence may still come late.
    AfterEsc,
    /// An escape sequence, up to its final byte.
    Sequence,
    /// The three bytes of an X10 mouse report, which can have any value.
    MouseReport,
    /// A terminal's text reply to a query, which runs up to a bell or another Esc.
    Reply,
    /// The byte after the Esc that ends a terminal's text reply.
    ReplyEnd,
    /// Pasted text, up to the sequence that marks its end.
    Paste,
}

impl Decoder {
    /// How long to wait for more bytes before calling [`Self::time_out`], if something is half read.
    pub fn timeout(&self) -> Option<Duration> {
        match self.state {
            DecoderState::Escape => Some(ESC_WAIT),
            DecoderState::AfterEsc
            | DecoderState::MouseReport
            | DecoderState::Reply
            | DecoderState::ReplyEnd => Some(SEQUENCE_WAIT),
            DecoderState::Sequence if self.could_be_keys() => Some(SEQUENCE_WAIT),
            DecoderState::Ground | DecoderState::Sequence | DecoderState::Paste => None,
        }
    }

    /// Tells the decoder that no more bytes came in time, so that it settles what is half read.
    pub fn time_out(&mut self, out: &mut Vec<TerminalInput>) {
        match self.state {
            DecoderState::Escape => {
                out.push(TerminalInput::Key(Key::Esc));
                self.state = DecoderState::AfterEsc;
                self.follows_esc_key = true;
            }
            DecoderState::Sequence | DecoderState::MouseReport if self.could_be_keys() => {
                self.give_up(out)
            }
            DecoderState::AfterEsc
            | DecoderState::MouseReport
            | DecoderState::Reply
            | DecoderState::ReplyEnd => self.reset(),
            DecoderState::Ground | DecoderState::Sequence | DecoderState::Paste => {}
        }
    }

    /// Decodes bytes that arrived at the moment `at`, and adds to `out` whatever input they complete.
    pub fn feed(&mut self, bytes: &[u8], at: Instant, out: &mut Vec<TerminalInput>) {
        self.focus.set_time(at);
        // With no end in sight, Ctrl-C by itself is the way out of a paste.
        if self.state == DecoderState::Paste && bytes == [3] {
            self.reset();
        }
        bytes.iter().for_each(|&byte| self.take(byte, out));
    }

    fn reset(&mut self) {
        self.bytes.clear();
        self.state = DecoderState::Ground;
        self.follows_esc_key = false;
    }

    /// Whether what has come since an Esc is so little that a person may have typed it.
    fn could_be_keys(&self) -> bool {
        matches!(self.bytes[..], [_] | [b'[', b'[' | b'M'])
    }

    /// Abandons an unfinished escape sequence. If it followed the Esc key and could have been typed, it becomes keys.
    fn give_up(&mut self, out: &mut Vec<TerminalInput>) {
        if self.follows_esc_key && self.could_be_keys() {
            self.give_as_keys(out);
        }
        self.reset();
    }

    /// Gives out as keys the bytes that had looked like the start of an escape sequence.
    fn give_as_keys(&mut self, out: &mut Vec<TerminalInput>) {
        if !self.follows_esc_key {
            out.push(TerminalInput::Key(Key::Esc));
        }
        out.extend(self.bytes.iter().map(|&byte| TerminalInput::Key(Key::Char(byte.into()))));
        self.reset();
    }

    fn take(&mut self, byte: u8, out: &mut Vec<TerminalInput>) {
        match (self.state, byte) {
            (DecoderState::Paste, _) => self.paste(byte, out),
            (DecoderState::MouseReport, _) => self.mouse_report(byte, out),
            (DecoderState::Reply, ESC) => self.state = DecoderState::ReplyEnd,
            (DecoderState::Reply, 3 | 7) | (DecoderState::ReplyEnd, _) => self.reset(),
            (DecoderState::Reply, _) => {}
            (DecoderState::Escape, ESC) => {
                out.push(TerminalInput::Key(Key::Esc));
                self.follows_esc_key = true;
            }
            (_, ESC) => {
                self.give_up(out);
                self.state = DecoderState::Escape;
            }
            (DecoderState::Escape | DecoderState::AfterEsc, b'[' | b'O' | b']' | b'P' | b'_') => {
                self.bytes.push(byte);
                self.state = DecoderState::Sequence;
            }
            (DecoderState::Escape | DecoderState::AfterEsc, _) => {
                if self.state == DecoderState::Escape {
                    out.push(TerminalInput::Key(Key::Esc));
                }
                self.reset();
                self.take(byte, out);
            }
            (DecoderState::Sequence, _) => self.sequence(byte, out),
            (DecoderState::Ground, _) => self.character(byte, out),
        }
    }

    fn character(&mut self, byte: u8, out: &mut Vec<TerminalInput>) {
        if byte & 0xc0 != 0x80 {
            self.bytes.clear();
        }
        self.bytes.push(byte);
        let Some(c) = str::from_utf8(&self.bytes).ok().and_then(|text| text.chars().next()) else {
            return self.bytes.truncate(4);
        };
        self.bytes.clear();
        self.focus.key_pressed();
        out.push(TerminalInput::Key(match c {
            '\r' | '\n' => Key::Enter,
            '\t' => Key::Tab,
            '\x08' | '\x7f' => Key::Backspace,
            '\x01'..='\x1a' => Key::Ctrl((byte + 0x60).into()),
            _ if c.is_control() => return,
            _ => Key::Char(c),
        }));
    }

    fn paste(&mut self, byte: u8, out: &mut Vec<TerminalInput>) {
        if self.bytes.len() >= LONGEST_PASTE {
            self.bytes.remove(LONGEST_PASTE - PASTE_END.len());
        }
        self.bytes.push(byte);
        if let Some(text) = self.bytes.strip_suffix(PASTE_END) {
            out.push(TerminalInput::Paste(String::from_utf8_lossy(text).into()));
            self.reset();
        }
    }

    /// Whether a byte can continue the escape sequence being read. After the Esc key, only well-known sequences count.
    fn may_follow(&self, byte: u8) -> bool {
        match self.bytes[..] {
            [b']' | b'P' | b'_'] => byte.is_ascii_digit() || b">!$+G".contains(&byte),
            [b'[', b'['] => matches!(byte, b'A'..=b'E'),
            [b'['] if self.follows_esc_key => {
                matches!(byte, b'0'..=b'?' | b'A'..=b'I' | b'a'..=b'd')
                    || b"MOPQSZ[".contains(&byte)
            }
            [b'O'] if self.follows_esc_key => {
                matches!(byte, b'0'..=b'9' | b'A'..=b'H' | b'M' | b'P'..=b'S' | b'a'..=b'd' | b'p'..=b'y')
            }
            _ => true,
        }
    }

    fn sequence(&mut self, byte: u8, out: &mut Vec<TerminalInput>) {
        if byte < b' ' {
            self.give_up(out);
            return self.take(byte, out);
        }
        if !self.may_follow(byte) {
            self.give_as_keys(out);
            return self.take(byte, out);
        }
        if self.bytes.len() == LONGEST_SEQUENCE {
            self.bytes.pop();
        }
        self.bytes.push(byte);
        let input = match self.bytes[..] {
            [b']' | b'P' | b'_', ..] => return self.state = DecoderState::Reply,
            [b'[', b'2', b'0', b'0', b'~'] => {
                self.reset();
                return self.state = DecoderState::Paste;
            }
            [b'[', b'M'] => return self.state = DecoderState::MouseReport,
            [b'[', b'['] => return,
            // The Linux console's F1 to F5.
            [b'[', b'[', letter] => Some(TerminalInput::Key(Key::Function(letter - b'@'))),
            // rxvt ends its keys with Shift in a dollar sign.
            [_, .., 0x20..=0x3f] if !(byte == b'$' && self.bytes[1].is_ascii_digit()) => return,
            _ => self.interpret_sequence(byte),
        };
        if !self.follows_esc_key {
            out.extend(input);
        }
        self.reset();
    }

    /// Reads a byte of an X10 mouse report. Past column or row 223 such a byte overflows, and the report is dropped.
    fn mouse_report(&mut self, byte: u8, out: &mut Vec<TerminalInput>) {
        self.bytes.push(byte);
        if let [_, _, button, x, y] = self.bytes[..] {
            let numbers = [button, x, y].map(|it| it.saturating_sub(X10_OFFSET).into());
            let input = self.mouse(numbers, false);
            if !self.follows_esc_key {
                out.extend(input);
            }
            self.reset();
        }
    }

    /// The input that a complete escape sequence stands for, given its final byte.
    fn interpret_sequence(&mut self, last: u8) -> Option<TerminalInput> {
        let inside = str::from_utf8(&self.bytes[1..self.bytes.len() - 1]).ok()?;
        let mut numbers =
            inside.trim_start_matches('<').split(';').map(|it| it.parse().unwrap_or(0));
        let [first, second, third]: [u16; 3] = [(); 3].map(|()| numbers.next().unwrap_or(0));
        if inside.starts_with('<') {
            return self.mouse([first, second, third], last == b'm');
        }
        // A terminal's report on itself is no key.
        if inside.starts_with(['?', '>', '=']) {
            return None;
        }
        // Mode 1015 has the numbers of an X10 report in decimal.
        if last == b'M' && third > 0 {
            return self.mouse([first.checked_sub(X10_OFFSET.into())?, second, third], false);
        }
        if let Some(number) = function_key(inside, [first, second], last) {
            return Some(TerminalInput::Key(Key::Function(number)));
        }
        let is_shifted = second.saturating_sub(1) & 1 == 1 || matches!(last, b'$' | b'a'..=b'd');
        let arrow = |dir| if is_shifted { Key::ShiftArrow(dir) } else { Key::Arrow(dir) };
        let is_keypad = self.bytes[0] == b'O';
        Some(TerminalInput::Key(match (last, first) {
            (b'I' | b'O', 0) if !is_keypad => {
                self.focus.focus_changed(last == b'I');
                return None;
            }
            (b'A' | b'a', 0 | 1) => arrow(Dir::N),
            (b'B' | b'b', 0 | 1) => arrow(Dir::S),
            (b'C' | b'c', 0 | 1) => arrow(Dir::E),
            (b'D' | b'd', 0 | 1) => arrow(Dir::W),
            (b'H', 0 | 1) | (b'~' | b'$', 1 | 7) => arrow(Dir::NW),
            (b'F', 0 | 1) | (b'~' | b'$', 4 | 8) => arrow(Dir::SW),
            (b'~' | b'$', 5) => arrow(Dir::NE),
            (b'~' | b'$', 6) => arrow(Dir::SE),
            (b'E' | b'G', 0 | 1) => Key::Char('5'),
            (b'Z', 0) => Key::BackTab,
            (b'~', 2) => Key::Insert,
            (b'~', 3) => Key::Delete,
            (b'M', 0) if is_keypad => Key::Enter,
            (b'p'..=b'y', 0) if is_keypad => Key::Char((last - b'p' + b'0').into()),
            _ => return None,
        }))
    }

    /// The input that a mouse report's three numbers stand for.
    ///
    /// SGR reports mark a release with `is_release`, and older protocols with a button number of its own.
    fn mouse(&mut self, [button, x, y]: [u16; 3], is_release: bool) -> Option<TerminalInput> {
        const MODIFIERS: u16 = 4 | 8 | 16;
        const LEFT: u16 = 0;
        const RELEASE: u16 = 3;
        const MOTION: u16 = 32;
        const WHEEL_UP: u16 = 64;
        const WHEEL_DOWN: u16 = 65;
        let button = button & !MODIFIERS;
        if matches!(button, LEFT | RELEASE) {
            self.is_button_down = button == LEFT && !is_release;
        }
        let at = Position::new(x.checked_sub(1)?, y.checked_sub(1)?);
        let gesture = match button {
            _ if is_release => return None,
            LEFT => Gesture::Click,
            MOTION if self.is_button_down => Gesture::Drag,
            WHEEL_UP => return Some(TerminalInput::Wheel(-1)),
            WHEEL_DOWN => return Some(TerminalInput::Wheel(1)),
            _ if button & MOTION != 0 => Gesture::Hover,
            _ => return None,
        };
        self.focus.pointer(gesture, at)
    }
}

/// The number of the function key, from 1 to 24, that an escape sequence stands for.
///
/// `inside` is the text of its `numbers`, and `last` its final byte. As in terminfo, Shift with F1 to F12
/// is F13 to F24. With any other modifier it is a key that cannot be bound.
fn function_key(inside: &str, [code, modifier]: [u16; 2], last: u8) -> Option<u8> {
    const SHIFT: u16 = 2;
    let (number, modifier) = match (last, code) {
        // Konsole has the modifier where others have a 1.
        (b'P'..=b'S', _) if !inside.contains(';') => ((last - b'O').into(), code),
        (b'P'..=b'S', 1) => ((last - b'O').into(), modifier),
        (b'~', 11..=15) => (code - 10, modifier),
        (b'~', 17..=21) => (code - 11, modifier),
        (b'~', 23..=26) => (code - 12, modifier),
        (b'~', 28..=29) => (code - 13, modifier),
        (b'~', 31..=34) => (code - 14, modifier),
        // rxvt's F21 to F24.
        (b'$', 23..=24) => (code - 2, modifier),
        (b'^', 11..=12) => (code + 12, modifier),
        // kitty's F13 to F24.
        (b'u', 57376..=57387) => (code - 57363, modifier),
        _ => return None,
    };
    match modifier {
        0 | 1 => Some(number as u8),
        SHIFT if number <= 12 => Some(number as u8 + 12),
        _ => None,
    }
}

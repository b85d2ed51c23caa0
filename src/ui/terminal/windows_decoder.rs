//! Decodes a Windows console's input records into keys, pastes and mouse actions.
//!
//! It makes no system calls and reads no clock, so its tests run on every platform.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};
use ratatui::layout::Position;

use super::TerminalEvent;
use super::focus_click::FocusClickFilter;
use crate::ui::{Gesture, Key, TerminalInput};

/// A console delivers a paste as key presses that are less than this far apart, which is faster than anyone types.
const PASTE_KEY_GAP: Duration = Duration::from_millis(2);
/// A long paste arrives in pieces, so once one has begun it ends only after a gap this long.
const PASTE_END_GAP: Duration = Duration::from_millis(40);
/// The fewest keys at once that count as a paste. Two fingers can land together, and must not lose both keys.
const SHORTEST_PASTE: usize = 3;

/// The parts of a Windows console's `INPUT_RECORD` that the game uses.
#[derive(Clone, Copy)]
pub(super) enum ConsoleRecord {
    Key(ConsoleKey),
    /// The mouse has moved, or one of its buttons has gone down or up.
    Mouse {
        at: Position,
        is_motion: bool,
        is_left_down: bool,
    },
    /// The mouse wheel has turned by so many notches towards the user.
    Wheel(i32),
    Focus {
        is_gained: bool,
    },
    Resize,
}

/// A key going down or up, as a Windows console reports it.
#[derive(Clone, Copy)]
pub(super) struct ConsoleKey {
    pub is_down: bool,
    /// Windows' number for the key, such as `VK_RETURN`.
    pub virtual_key: u16,
    /// The UTF-16 code unit that the key types in the user's keyboard layout, or 0 if it types none.
    pub utf16: u16,
    pub modifiers: KeyModifiers,
}

/// Turns a Windows console's records into events, holding each key back for a moment to see if it starts a paste.
#[derive(Default)]
pub(super) struct WindowsDecoder {
    events: VecDeque<TerminalEvent>,
    /// The latest keys that came in quick succession, each with its time of arrival.
    held_keys: Vec<(Key, Instant)>,
    /// The first half of a character that takes two UTF-16 code units, and so two records.
    high_surrogate: Option<u16>,
    focus: FocusClickFilter,
    is_left_down: bool,
}

impl WindowsDecoder {
    pub fn next_event(&mut self) -> Option<TerminalEvent> {
        self.events.pop_front()
    }

    /// When to call [`Self::release_keys`] if no record has come by then. `None` if no key is held back.
    pub fn deadline(&self) -> Option<Instant> {
        let &(_, latest) = self.held_keys.last()?;
        let is_pasting = self.held_keys.len() >= SHORTEST_PASTE;
        Some(latest + if is_pasting { PASTE_END_GAP } else { PASTE_KEY_GAP })
    }

    /// Decodes a record that arrived at the moment `now`.
    pub fn feed(&mut self, record: ConsoleRecord, now: Instant) {
        // Windows' timers may tick only every 15.6 ms, so the caller's wait can have run far past the deadline.
        if self.deadline().is_some_and(|deadline| now > deadline) {
            self.release_keys();
        }
        self.focus.set_time(now);
        match record {
            ConsoleRecord::Key(key) => {
                for key in self.key_event(key).into_iter().flat_map(Key::from_event) {
                    self.press(key, now);
                }
            }
            ConsoleRecord::Mouse { at, is_motion, is_left_down } => {
                let was_left_down = std::mem::replace(&mut self.is_left_down, is_left_down);
                let gesture = match (is_motion, is_left_down) {
                    (true, true) => Gesture::Drag,
                    (true, false) => Gesture::Hover,
                    (false, true) if !was_left_down => Gesture::Click,
                    (false, _) => return,
                };
                // A mere motion may overtake the held keys, or it would cut a paste in two.
                if gesture == Gesture::Click {
                    self.release_keys();
                }
                if let Some(input) = self.focus.pointer(gesture, at) {
                    self.push(input, now);
                }
            }
            ConsoleRecord::Wheel(notches) => self.push(TerminalInput::Wheel(notches), now),
            ConsoleRecord::Focus { is_gained } => self.focus.focus_changed(is_gained),
            ConsoleRecord::Resize => self.events.push_back(TerminalEvent::Redraw),
        }
    }

    /// Gives out the keys that were held back: as one paste if there are enough of them, and otherwise as keys.
    pub fn release_keys(&mut self) {
        let keys = std::mem::take(&mut self.held_keys);
        if keys.len() >= SHORTEST_PASTE {
            let text = keys.iter().filter_map(|&(key, _)| pasted_char(key)).collect();
            self.push(TerminalInput::Paste(text), keys[0].1);
        } else {
            for (key, at) in keys {
                self.push(TerminalInput::Key(key), at);
            }
        }
    }

    fn press(&mut self, key: Key, now: Instant) {
        self.focus.key_pressed();
        if pasted_char(key).is_some() {
            self.held_keys.push((key, now));
        } else {
            self.release_keys();
            self.push(TerminalInput::Key(key), now);
        }
    }

    fn push(&mut self, input: TerminalInput, at: Instant) {
        self.events.push_back(TerminalEvent::from_input(input, at));
    }

    /// The key press that a record stands for. A release, a modifier and half a character stand for none.
    fn key_event(&mut self, key: ConsoleKey) -> Option<KeyEvent> {
        const VK_ALT: u16 = 0x12;
        if !key.is_down {
            // A character that the keyboard lacks, whether pasted or typed as an Alt code, comes with Alt's release.
            if key.virtual_key == VK_ALT {
                return Some(KeyCode::Char(self.character(key.utf16)?).into());
            }
            return None;
        }
        let code = match named_key(key) {
            Some(code) => code,
            None => KeyCode::Char(self.character(key.utf16)?),
        };
        Some(KeyEvent::new(code, key.modifiers))
    }

    /// The printable character that a UTF-16 code unit completes, if it completes one.
    fn character(&mut self, unit: u16) -> Option<char> {
        match unit {
            0 => None,
            0xd800..=0xdbff => {
                self.high_surrogate = Some(unit);
                None
            }
            _ => {
                let units = self.high_surrogate.take().into_iter().chain([unit]);
                char::decode_utf16(units).flatten().find(|c| !c.is_control())
            }
        }
    }
}

/// The character that a key stands for in pasted text, or `None` for a key that no paste contains.
fn pasted_char(key: Key) -> Option<char> {
    match key {
        Key::Char(c) => Some(c),
        Key::Enter => Some('\n'),
        Key::Tab => Some('\t'),
        _ => None,
    }
}

/// Names a key that types no printable character, from its Windows virtual-key code.
fn named_key(key: ConsoleKey) -> Option<KeyCode> {
    const VK_F1: u16 = 0x70;
    const VK_F24: u16 = 0x87;
    let is_control = key.modifiers.contains(KeyModifiers::CONTROL) && key.utf16 < 0x20;
    Some(match key.virtual_key {
        0x08 => KeyCode::Backspace,
        0x09 if key.modifiers.contains(KeyModifiers::SHIFT) => KeyCode::BackTab,
        0x09 => KeyCode::Tab,
        0x0c => KeyCode::KeypadBegin,
        0x0d => KeyCode::Enter,
        0x1b => KeyCode::Esc,
        0x21 => KeyCode::PageUp,
        0x22 => KeyCode::PageDown,
        0x23 => KeyCode::End,
        0x24 => KeyCode::Home,
        0x25 => KeyCode::Left,
        0x26 => KeyCode::Up,
        0x27 => KeyCode::Right,
        0x28 => KeyCode::Down,
        0x2d => KeyCode::Insert,
        0x2e => KeyCode::Delete,
        // A letter key's code is its Latin capital in every layout, so Ctrl-C works on a Cyrillic keyboard too.
        letter @ 0x41..=0x5a if is_control => KeyCode::Char((letter as u8).into()),
        function @ VK_F1..=VK_F24 => KeyCode::F((function - VK_F1 + 1) as u8),
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grid::Dir;

    const AT: Position = Position::new(4, 4);
    const MOVE: ConsoleRecord = mouse(true, false);
    const PRESS: ConsoleRecord = mouse(false, true);
    const DRAG: ConsoleRecord = mouse(true, true);
    const RELEASE: ConsoleRecord = mouse(false, false);
    const FOCUSED: ConsoleRecord = ConsoleRecord::Focus { is_gained: true };
    const CLICK: TerminalInput = TerminalInput::Pointer(Gesture::Click, AT);

    const fn mouse(is_motion: bool, is_left_down: bool) -> ConsoleRecord {
        ConsoleRecord::Mouse { at: AT, is_motion, is_left_down }
    }

    fn down(virtual_key: u16, utf16: u16, modifiers: KeyModifiers) -> ConsoleRecord {
        ConsoleRecord::Key(ConsoleKey { is_down: true, virtual_key, utf16, modifiers })
    }

    fn up(virtual_key: u16, utf16: u16) -> ConsoleRecord {
        let modifiers = KeyModifiers::NONE;
        ConsoleRecord::Key(ConsoleKey { is_down: false, virtual_key, utf16, modifiers })
    }

    fn typed(c: char) -> ConsoleRecord {
        down(c.to_ascii_uppercase() as u16, c as u16, KeyModifiers::NONE)
    }

    fn keys(text: &str) -> Vec<TerminalInput> {
        text.chars().map(|c| TerminalInput::Key(Key::Char(c))).collect()
    }

    /// Decodes records that arrive at the given milliseconds, with a timer that fires only after the last.
    /// Hovers are left out.
    fn decoded(records: impl IntoIterator<Item = (u64, ConsoleRecord)>) -> Vec<TerminalInput> {
        let (mut decoder, start) = (WindowsDecoder::default(), Instant::now());
        for (millis, record) in records {
            decoder.feed(record, start + Duration::from_millis(millis));
        }
        decoder.release_keys();
        let inputs = std::iter::from_fn(|| decoder.next_event()).filter_map(|event| match event {
            TerminalEvent::Input(TerminalInput::Pointer(Gesture::Hover, _), _) => None,
            TerminalEvent::Input(input, _) => Some(input),
            other => panic!("{other:?} is not input"),
        });
        inputs.collect()
    }

    #[test]
    fn quick_keys_are_played_though_the_timer_is_late_or_the_mouse_is_moving() {
        assert_eq!(decoded([(0, typed('h')), (0, typed('j'))]), keys("hj"));
        let moving = (0..15).flat_map(|millis| match millis % 5 {
            0 => [(millis, typed('h')), (millis, MOVE)],
            _ => [(millis, up(0x48, 0x68)), (millis, MOVE)],
        });
        assert_eq!(decoded(moving), keys("hhh"));
    }

    #[test]
    fn keys_that_come_all_at_once_are_one_paste_even_in_pieces() {
        let first = [typed('o'), MOVE, typed('\r'), typed('q')].map(|record| (0, record));
        let inputs = decoded(first.into_iter().chain([(16, typed('y')), (300, typed('j'))]));
        assert_eq!(inputs, [vec![TerminalInput::Paste("o\nqy".into())], keys("j")].concat());
    }

    #[test]
    fn keys_that_no_paste_contains_are_never_dropped() {
        let inputs = decoded([(0, down(0x26, 0, KeyModifiers::NONE)); 4]);
        assert_eq!(inputs, vec![TerminalInput::Key(Key::Arrow(Dir::N)); 4]);
    }

    #[test]
    fn only_a_click_that_comes_with_the_focus_is_dropped_and_its_drag_with_it() {
        assert_eq!(decoded([(0, FOCUSED), (5, PRESS), (20, DRAG)]), []);
        assert_eq!(decoded([(0, FOCUSED), (5, PRESS), (50, RELEASE), (99, PRESS)]), [CLICK]);
        assert_eq!(decoded([(0, FOCUSED), (200, MOVE), (400, MOVE), (450, PRESS)]), [CLICK]);
    }

    #[test]
    fn the_wheel_and_a_resize_are_passed_on() {
        assert_eq!(decoded([(0, ConsoleRecord::Wheel(-1))]), [TerminalInput::Wheel(-1)]);
        let mut decoder = WindowsDecoder::default();
        decoder.feed(ConsoleRecord::Resize, Instant::now());
        assert_eq!(decoder.next_event(), Some(TerminalEvent::Redraw));
    }

    #[test]
    fn each_record_is_the_key_that_a_unix_terminal_would_give() {
        let (none, shift, ctrl) = (KeyModifiers::NONE, KeyModifiers::SHIFT, KeyModifiers::CONTROL);
        for (records, key) in [
            // The middle of the keypad, without NumLock and with it.
            (vec![down(0x0c, 0, none), up(0x0c, 0)], Key::Char('5')),
            (vec![down(0x65, 0x35, none)], Key::Char('5')),
            (vec![down(0x10, 0, shift), down(0x21, 0, shift)], Key::ShiftArrow(Dir::NE)),
            (vec![down(0x09, 9, shift)], Key::BackTab),
            (vec![down(0x74, 0, none)], Key::Function(5)),
            (vec![down(0x43, 3, ctrl)], Key::Ctrl('c')),
            // AltGr with Q, on a German keyboard.
            (vec![down(0x51, 0x40, ctrl | KeyModifiers::ALT)], Key::Char('@')),
            (vec![down(0x12, 0, KeyModifiers::ALT), up(0x12, 0xe9)], Key::Char('é')),
            (vec![down(0, 0xd83d, none), up(0, 0xd83d), down(0, 0xde00, none)], Key::Char('😀')),
        ] {
            let records = records.into_iter().map(|record| (0, record));
            assert_eq!(decoded(records), [TerminalInput::Key(key)]);
        }
    }
}

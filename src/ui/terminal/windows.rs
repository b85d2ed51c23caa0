//! Reads the console's input on Windows.
//!
//! It reads the console's records itself, because crossterm's events leave out the middle key of the keypad.

use std::io;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::{Duration, Instant};

use crossterm::event::KeyModifiers;
use crossterm_winapi::{
    Console, ConsoleMode, EventFlags, Handle, InputRecord, KeyEventRecord, MouseEvent, ScreenBuffer,
};
use ratatui::layout::Position;

use super::TerminalEvent;
use super::windows_decoder::{ConsoleKey, ConsoleRecord, WindowsDecoder};

/// A record from the console, with the moment at which it was read.
type TimedRecord = (ConsoleRecord, Instant);

/// The main loop's source of events on Windows. A thread reads the console, whatever standard input is.
pub(super) struct WindowsEvents {
    records: Receiver<TimedRecord>,
    /// What the reading thread needs. It starts at the first wait, once the console is in raw mode.
    unstarted: Option<(Handle, Sender<TimedRecord>)>,
    decoder: WindowsDecoder,
}

impl WindowsEvents {
    pub fn new() -> io::Result<Self> {
        // The pipes of Git Bash's own window pass for a terminal, but its keys never reach the console.
        if ConsoleMode::from(Handle::output_handle()?).mode().is_err() {
            return Err(io::Error::other(
                "it is not a Windows console; in Git Bash, put `winpty` before the command",
            ));
        }
        let (sender, records) = mpsc::channel();
        let unstarted = Some((Handle::current_in_handle()?, sender));
        Ok(Self { records, unstarted, decoder: WindowsDecoder::default() })
    }

    /// The next event, or `None` if none comes within `wait`. With no `wait`, it blocks until one does.
    pub fn next(&mut self, wait: Option<Duration>) -> Option<TerminalEvent> {
        if let Some((handle, sender)) = self.unstarted.take() {
            std::thread::spawn(move || read_records(&Console::from(handle), &sender));
        }
        let deadline = wait.map(|wait| Instant::now() + wait);
        loop {
            if let Some(event) = self.decoder.next_event() {
                return Some(event);
            }
            // Keys that are held back are waited for even past the deadline, since they were typed before it.
            let held_until = self.decoder.deadline();
            let timeout = match held_until.or(deadline) {
                Some(until) => until.saturating_duration_since(Instant::now()),
                None => Duration::MAX,
            };
            match self.records.recv_timeout(timeout) {
                Ok((record, at)) => self.decoder.feed(record, at),
                Err(_) if held_until.is_some() => self.decoder.release_keys(),
                Err(RecvTimeoutError::Timeout) => return None,
                Err(RecvTimeoutError::Disconnected) => return Some(TerminalEvent::End),
            }
        }
    }
}

/// Sends on each record as soon as the console has it, until the console or the receiver has gone.
fn read_records(console: &Console, sender: &Sender<TimedRecord>) {
    while let Ok(record) = console.read_single_input_event() {
        let at = Instant::now();
        let record = match record {
            InputRecord::KeyEvent(key) => ConsoleRecord::Key(key_of(&key)),
            InputRecord::MouseEvent(mouse) => match mouse_of(&mouse) {
                Some(record) => record,
                None => continue,
            },
            InputRecord::FocusEvent(focus) => ConsoleRecord::Focus { is_gained: focus.set_focus },
            InputRecord::WindowBufferSizeEvent(_) => ConsoleRecord::Resize,
            InputRecord::MenuEvent(_) => continue,
        };
        if sender.send((record, at)).is_err() {
            return;
        }
    }
}

fn key_of(record: &KeyEventRecord) -> ConsoleKey {
    const EITHER_ALT: u32 = 0x1 | 0x2;
    const EITHER_CTRL: u32 = 0x4 | 0x8;
    const SHIFT: u32 = 0x10;
    let held = record.control_key_state;
    let mut modifiers = KeyModifiers::NONE;
    modifiers.set(KeyModifiers::ALT, held.has_state(EITHER_ALT));
    modifiers.set(KeyModifiers::CONTROL, held.has_state(EITHER_CTRL));
    modifiers.set(KeyModifiers::SHIFT, held.has_state(SHIFT));
    ConsoleKey {
        is_down: record.key_down,
        virtual_key: record.virtual_key_code,
        utf16: record.u_char,
        modifiers,
    }
}

fn mouse_of(mouse: &MouseEvent) -> Option<ConsoleRecord> {
    match mouse.event_flags {
        EventFlags::MouseWheeled if mouse.button_state.scroll_up() => {
            Some(ConsoleRecord::Wheel(-1))
        }
        EventFlags::MouseWheeled => Some(ConsoleRecord::Wheel(1)),
        EventFlags::PressOrRelease | EventFlags::DoubleClick | EventFlags::MouseMoved => {
            // The console counts rows from the top of its scrollback, and not of its window.
            let window = ScreenBuffer::current().ok()?.info().ok()?.terminal_window();
            let x = u16::try_from(mouse.mouse_position.x - window.left).ok()?;
            let y = u16::try_from(mouse.mouse_position.y - window.top).ok()?;
            Some(ConsoleRecord::Mouse {
                at: Position::new(x, y),
                is_motion: mouse.event_flags == EventFlags::MouseMoved,
                is_left_down: mouse.button_state.left_button(),
            })
        }
        EventFlags::MouseHwheeled | EventFlags::Unknown => None,
    }
}

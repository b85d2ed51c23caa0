//! A key press as the game sees it on every platform, and its name in the config file and on screen.

use std::fmt;
use std::str::FromStr;

use crossterm::event::{KeyCode, KeyEvent, KeyEventKind, KeyModifiers};

use crate::grid::Dir;
use crate::support::problem::Problem;

/// A key press, with the differences between terminals and platforms taken out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Char(char),
    Ctrl(char),
    /// An arrow key. Home, End, PgUp and PgDn are the diagonals, as on the keypad.
    Arrow(Dir),
    ShiftArrow(Dir),
    Enter,
    Esc,
    Tab,
    BackTab,
    Backspace,
    Delete,
    Insert,
    Function(u8),
}

/// The keys that are written as a word in the config file and on screen.
const NAMES: [(&str, Key); 16] = [
    ("Up", Key::Arrow(Dir::N)),
    ("Down", Key::Arrow(Dir::S)),
    ("Left", Key::Arrow(Dir::W)),
    ("Right", Key::Arrow(Dir::E)),
    ("Home", Key::Arrow(Dir::NW)),
    ("End", Key::Arrow(Dir::SW)),
    ("PgUp", Key::Arrow(Dir::NE)),
    ("PgDn", Key::Arrow(Dir::SE)),
    ("Enter", Key::Enter),
    ("Esc", Key::Esc),
    ("Tab", Key::Tab),
    ("Shift-Tab", Key::BackTab),
    ("Backspace", Key::Backspace),
    ("Delete", Key::Delete),
    ("Insert", Key::Insert),
    ("Space", Key::Char(' ')),
];

impl Key {
    /// The keys that a keyboard event stands for: none for a release, and Esc and then the key if Alt is held.
    pub fn from_event(event: KeyEvent) -> impl Iterator<Item = Self> {
        let held = |modifier| event.modifiers.contains(modifier);
        let (ctrl, alt) = (held(KeyModifiers::CONTROL), held(KeyModifiers::ALT));
        let arrow = |dir| {
            Some(if held(KeyModifiers::SHIFT) { Self::ShiftArrow(dir) } else { Self::Arrow(dir) })
        };
        let key = match event.code {
            _ if event.kind == KeyEventKind::Release => None,
            // Windows reports AltGr as Ctrl and Alt together, but no AltGr symbol is a plain letter.
            KeyCode::Char(c) if ctrl && (!alt || c.is_ascii_alphabetic()) => {
                Some(match c.to_ascii_lowercase() {
                    'h' => Self::Backspace,
                    'j' | 'm' => Self::Enter,
                    c => Self::Ctrl(c),
                })
            }
            KeyCode::Char(c) => Some(Self::Char(c)),
            KeyCode::Up => arrow(Dir::N),
            KeyCode::Down => arrow(Dir::S),
            KeyCode::Left => arrow(Dir::W),
            KeyCode::Right => arrow(Dir::E),
            KeyCode::Home => arrow(Dir::NW),
            KeyCode::End => arrow(Dir::SW),
            KeyCode::PageUp => arrow(Dir::NE),
            KeyCode::PageDown => arrow(Dir::SE),
            KeyCode::KeypadBegin => Some(Self::Char('5')),
            KeyCode::Enter => Some(Self::Enter),
            KeyCode::Esc => Some(Self::Esc),
            KeyCode::Tab => Some(Self::Tab),
            KeyCode::BackTab => Some(Self::BackTab),
            KeyCode::Backspace => Some(Self::Backspace),
            KeyCode::Delete => Some(Self::Delete),
            KeyCode::Insert => Some(Self::Insert),
            // As on Unix terminals, Shift with F1 to F12 is F13 to F24.
            KeyCode::F(_) if ctrl || alt => None,
            KeyCode::F(number @ 1..=12) if held(KeyModifiers::SHIFT) => {
                Some(Self::Function(number + 12))
            }
            KeyCode::F(number) => Some(Self::Function(number)),
            _ => None,
        };
        let prefix = if key.is_some() && alt && !ctrl { Some(Self::Esc) } else { None };
        prefix.into_iter().chain(key)
    }

    /// Turns a Cyrillic or Greek letter into the QWERTY key in the same place, so that commands work in those layouts.
    pub fn on_qwerty(self) -> Self {
        const LAYOUTS: [(&str, &str); 3] = [
            ("йцукенгшщзхъфывапролджэячсмитьбюії", "qwertyuiop[]asdfghjkl;'zxcvbnm,.s]"),
            ("ЙЦУКЕНГШЩЗФЫВАПРОЛДЯЧСМИТЬБЮІ", "QWERTYUIOPASDFGHJKLZXCVBNM<>S"),
            ("ςερτυθιοπασδφγηξκλζχψωβνμ", "wertyuiopasdfghjklzxcvbnm"),
        ];
        let mut places = LAYOUTS.iter().flat_map(|(own, latin)| own.chars().zip(latin.chars()));
        match places.find(|&(own, _)| self == Self::Char(own)) {
            Some((_, latin)) => Self::Char(latin),
            None => self,
        }
    }

    /// The key that gives this one when Shift is held.
    pub fn unshifted(self) -> Option<Self> {
        match self {
            Self::ShiftArrow(dir) => Some(Self::Arrow(dir)),
            Self::Char(c) if c.is_uppercase() => c.to_lowercase().next().map(Self::Char),
            _ => None,
        }
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match (*self, NAMES.iter().find(|(_, key)| key == self)) {
            (_, Some((name, _))) => f.write_str(name),
            (Self::Ctrl(c), _) => write!(f, "Ctrl-{}", c.to_ascii_uppercase()),
            (Self::ShiftArrow(dir), _) => write!(f, "Shift-{}", Self::Arrow(dir)),
            (Self::Function(number), _) => write!(f, "F{number}"),
            (Self::Char(c), _) => write!(f, "{c}"),
            _ => Ok(()),
        }
    }
}

impl FromStr for Key {
    type Err = Problem;

    fn from_str(text: &str) -> Result<Self, Problem> {
        let single = |text: &str| text.parse::<char>().ok().filter(|c| !c.is_control());
        let name = text
            .to_lowercase()
            .replace('+', "-")
            .replace("pageup", "pgup")
            .replace("pagedown", "pgdn");
        if let Some(c) = single(text) {
            return Ok(Self::Char(c));
        }
        if let Some(&(_, key)) = NAMES.iter().find(|(known, _)| known.eq_ignore_ascii_case(&name)) {
            return Ok(key);
        }
        if let Some(letter @ 'a'..='z') = name.strip_prefix("ctrl-").and_then(single) {
            return Ok(Self::Ctrl(letter));
        }
        if let Some(Ok(number @ 1..=24)) = name.strip_prefix('f').map(str::parse) {
            return Ok(Self::Function(number));
        }
        let mut problem = Problem::unknown("key", text, NAMES.map(|(name, _)| name));
        problem.message += " (or one character, F1 to F24, or Ctrl-A)";
        Err(problem)
    }
}

//! Input from a console that has events in place of bytes. It is compiled everywhere, so that it is checked.

use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use crossterm::event::{self, Event, MouseButton, MouseEventKind};
use ratatui::layout::Position;

use super::{Message, Post};
use crate::ui::{Gesture, Key, TerminalInput};

/// A paste arrives as keys, but with less than this between them, which no finger or repeat can do.
const BURST: Duration = Duration::from_millis(2);

pub(super) struct Inbox {
    messages: Receiver<Message>,
    /// Until the first wait. Reading starts only once the console is in the game's modes.
    post: Option<Post>,
}

impl Inbox {
    pub fn new() -> std::io::Result<Self> {
        let (sender, messages) = mpsc::channel();
        Ok(Self { messages, post: Some(Post(sender)) })
    }

    /// Waits so long, or else for ever.
    pub fn next(&mut self, wait: Option<Duration>) -> Option<Message> {
        if let Some(post) = self.post.take() {
            std::thread::spawn(move || {
                read_input(&post);
                post.send(Message::End);
            });
        }
        wait.map_or_else(|| self.messages.recv().ok(), |wait| self.messages.recv_timeout(wait).ok())
    }
}

fn read_input(post: &Post) {
    let mut is_focusing = false;
    while let Ok(first) = event::read() {
        let more = std::iter::from_fn(|| event::poll(BURST).ok()?.then(event::read)?.ok());
        let mut keys = Vec::new();
        for event in [first].into_iter().chain(more) {
            match event {
                Event::Key(event) => keys.extend(Key::from_event(event)),
                Event::Paste(text) => post.input(TerminalInput::Paste(text)),
                Event::Resize(..) => post.send(Message::Disturbed),
                Event::FocusGained | Event::FocusLost => is_focusing = true,
                Event::Mouse(mouse) => {
                    let pointer = |gesture| {
                        TerminalInput::Pointer(gesture, Position::new(mouse.column, mouse.row))
                    };
                    post.input(match mouse.kind {
                        MouseEventKind::Down(_) if std::mem::take(&mut is_focusing) => continue,
                        MouseEventKind::Down(MouseButton::Left) => pointer(Gesture::Click),
                        MouseEventKind::Drag(MouseButton::Left) => pointer(Gesture::Drag),
                        MouseEventKind::Moved => pointer(Gesture::Hover),
                        MouseEventKind::ScrollUp => TerminalInput::Wheel(-1),
                        MouseEventKind::ScrollDown => TerminalInput::Wheel(1),
                        _ => continue,
                    });
                }
            }
        }
        is_focusing &= keys.is_empty();
        keys_or_paste(keys).into_iter().for_each(|input| post.input(input));
    }
}

fn keys_or_paste(burst: Vec<Key>) -> Vec<TerminalInput> {
    if burst.len() < 2 || burst.contains(&Key::Esc) {
        return burst.into_iter().map(TerminalInput::Key).collect();
    }
    let text =
        burst.into_iter().filter_map(|key| if let Key::Char(c) = key { Some(c) } else { None });
    vec![TerminalInput::Paste(text.collect())]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn keys_that_come_all_at_once_are_a_paste() {
        assert_eq!(keys_or_paste(vec!['o'.into()]), [TerminalInput::Key('o'.into())]);
        assert_eq!(
            keys_or_paste(vec!['o'.into(), Key::Enter, 'q'.into()]),
            [TerminalInput::Paste("oq".into())]
        );
    }
}

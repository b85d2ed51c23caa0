//! Tests that a terminal's bytes decode to the same input, however they are joined, split or delayed.

use std::time::{Duration, Instant};

use ratatui::layout::Position;
use undermaze::grid::Dir;
use undermaze::ui::{Decoder, Gesture, Key, TerminalInput};

const ESC: TerminalInput = TerminalInput::Key(Key::Esc);

/// What xterm, rxvt, tmux and the Linux console send, and what each means.
fn sequences() -> Vec<(&'static [u8], Option<TerminalInput>)> {
    let key = |key| Some(TerminalInput::Key(key));
    let pointer = |gesture| Some(TerminalInput::Pointer(gesture, Position::new(40, 11)));
    vec![
        (b"\x1b[B", key(Key::Arrow(Dir::S))),
        (b"\x1bOA", key(Key::Arrow(Dir::N))),
        (b"\x1b[1;2C", key(Key::ShiftArrow(Dir::E))),
        (b"\x1b[d", key(Key::ShiftArrow(Dir::W))),
        (b"\x1b[5~", key(Key::Arrow(Dir::NE))),
        (b"\x1b[7$", key(Key::ShiftArrow(Dir::NW))),
        (b"\x1b[E", key(Key::Char('5'))),
        (b"\x1b[Z", key(Key::BackTab)),
        (b"\x1b[15~", key(Key::Function(5))),
        (b"\x1b[[A", key(Key::Function(1))),
        (b"\x1b[<35;41;12M", pointer(Gesture::Hover)),
        (b"\x1b[<0;41;12M", pointer(Gesture::Click)),
        (b"\x1b[<0;41;12m", None),
        (b"\x1b[<65;41;12M", Some(TerminalInput::Wheel(1))),
        (b"\x1b[M I,", pointer(Gesture::Click)),
        (b"\x1b[32;41;12M", pointer(Gesture::Click)),
        (b"\x1b[35;41;12M", None),
        (b"\x1b[67;41;12M", pointer(Gesture::Hover)),
        (b"\x1b[97;41;12M", Some(TerminalInput::Wheel(1))),
        // Past column or row 223, an X10 report has a zero or has wrapped round.
        (b"\x1b[M \x00l", None),
        (b"\x1b[MC\x1bl", None),
        (b"\x1b[MCl\x0d", None),
        (b"\x1bOP", key(Key::Function(1))),
        (b"\x1b[1;2P", key(Key::Function(13))),
        (b"\x1bO2Q", key(Key::Function(14))),
        (b"\x1b[1;2R", key(Key::Function(15))),
        (b"\x1b[15;2~", key(Key::Function(17))),
        (b"\x1b[24;2~", key(Key::Function(24))),
        (b"\x1b[25~", key(Key::Function(13))),
        (b"\x1b[34~", key(Key::Function(20))),
        (b"\x1b[23$", key(Key::Function(21))),
        (b"\x1b[12^", key(Key::Function(24))),
        (b"\x1b[57376u", key(Key::Function(13))),
        // F25 and F29, which are Ctrl with F1 and F5.
        (b"\x1b[1;5P", None),
        (b"\x1b[15;5~", None),
        (b"\x1b[I", None),
        (b"\x1b[?62;4;22c", None),
        (b"\x1b[12;40R", None),
        (b"\x1b]11;rgb:1c1c/1b1b/1f1f\x1b\\", None),
        (b"\x1bP>|tmux 3.4\x1b\\", None),
        (b"\x1b[200~jjj\x1b[Aoq\x1b[201~", Some(TerminalInput::Paste("jjj\x1b[Aoq".into()))),
    ]
}

/// Decodes bytes that arrive in parts. With `is_late` the parts are half a second apart, and otherwise together.
fn decoded(parts: &[&[u8]], is_late: bool) -> Vec<TerminalInput> {
    let (mut decoder, mut out) = (Decoder::default(), Vec::new());
    let mut now = Instant::now();
    for part in parts {
        if is_late {
            now += Duration::from_millis(500);
        }
        let is_brief = decoder.timeout().is_some_and(|wait| wait.as_millis() < 1000);
        if is_late && is_brief {
            decoder.time_out(&mut out);
        }
        decoder.feed(part, now, &mut out);
    }
    out
}

#[test]
fn a_sequence_split_at_any_byte_means_the_same() {
    for (bytes, meaning) in sequences() {
        let wanted: Vec<_> = meaning.into_iter().chain([TerminalInput::Key('x'.into())]).collect();
        for at in 0..=bytes.len() {
            assert_eq!(
                decoded(&[&bytes[..at], &bytes[at..], b"x"], false),
                wanted,
                "{bytes:?} at {at}"
            );
        }
        let singly: Vec<&[u8]> = bytes.chunks(1).chain([&b"x"[..]]).collect();
        assert_eq!(decoded(&singly, false), wanted);
    }
}

#[test]
fn no_part_of_a_sequence_is_a_key_when_it_is_late_or_follows_esc() {
    for (bytes, meaning) in sequences() {
        for before in [&b""[..], b"\x1b"] {
            let whole = [before, bytes].concat();
            for at in 0..=whole.len() {
                let mut inputs = decoded(&[&whole[..at], &whole[at..], b"x"], true);
                assert_eq!(inputs.pop(), Some(TerminalInput::Key('x'.into())), "{whole:?} at {at}");
                inputs.retain(|input| *input != ESC && Some(input) != meaning.as_ref());
                assert_eq!(inputs, [], "{whole:?} at {at}");
            }
        }
    }
}

#[test]
fn a_lone_esc_comes_within_a_frame_and_the_key_after_it_is_kept() {
    let (mut decoder, mut out) = (Decoder::default(), Vec::new());
    decoder.feed(b"\x1b", Instant::now(), &mut out);
    assert!(decoder.timeout().unwrap().as_millis() < 16);
    decoder.time_out(&mut out);
    assert_eq!(out, [ESC]);
    for is_late in [false, true] {
        assert_eq!(decoded(&[b"\x1b", b"j"], is_late), [ESC, TerminalInput::Key('j'.into())]);
        assert_eq!(
            decoded(&[b"\x1b", b"\x1b[B"], true),
            [ESC, TerminalInput::Key(Key::Arrow(Dir::S))]
        );
    }
}

#[test]
fn a_letter_of_several_bytes_is_one_key() {
    let bytes = "щ".as_bytes();
    assert_eq!(decoded(&[&bytes[..1], &bytes[1..]], true), [TerminalInput::Key('щ'.into())]);
}

#[test]
fn the_click_that_focuses_the_window_does_nothing_and_the_next_one_counts() {
    let click = b"\x1b[<0;5;5M\x1b[<32;6;5M\x1b[<0;6;5m";
    assert_eq!(decoded(&[b"\x1b[O\x1b[I", click], false), []);
    assert_eq!(decoded(&[b"\x1b[O", click, b"\x1b[I"], false), []);
    assert_eq!(decoded(&[b"\x1b[O\x1b[I", click, click], false).len(), 2);
    // The window was focused by the keyboard, some time before.
    assert_eq!(decoded(&[b"\x1b[O\x1b[I", click], true).len(), 2);
}

#[test]
fn moving_the_mouse_after_alt_tab_does_not_lose_the_next_click() {
    let (mut decoder, mut out, start) = (Decoder::default(), Vec::new(), Instant::now());
    decoder.feed(b"\x1b[O\x1b[I", start, &mut out);
    for millis in (0..1000).step_by(50) {
        decoder.feed(b"\x1b[<35;5;5M", start + Duration::from_millis(millis), &mut out);
    }
    decoder.feed(b"\x1b[<0;5;5M", start + Duration::from_secs(1), &mut out);
    assert_eq!(out.last(), Some(&TerminalInput::Pointer(Gesture::Click, Position::new(4, 4))));
}

#[test]
fn motion_is_a_drag_only_while_the_button_is_down() {
    let at = |gesture| TerminalInput::Pointer(gesture, Position::new(4, 4));
    // A press, a motion and a release: in SGR, in mode 1015 and in X10. urxvt repeats the motion after the release.
    let reports: [[&[u8]; 3]; 3] = [
        [b"\x1b[<0;5;5M", b"\x1b[<32;5;5M", b"\x1b[<0;5;5m"],
        [b"\x1b[32;5;5M", b"\x1b[64;5;5M", b"\x1b[35;5;5M"],
        [b"\x1b[M %%", b"\x1b[M@%%", b"\x1b[M#\x00%"],
    ];
    for [press, motion, release] in reports {
        assert_eq!(
            decoded(&[press, motion, release, motion], false),
            [at(Gesture::Click), at(Gesture::Drag), at(Gesture::Hover)]
        );
    }
}

#[test]
fn keys_that_only_look_like_the_start_of_a_sequence_are_played_after_esc() {
    for typed in ["[[[", "[[", "[", "[]", "[W", "[ ", "[[n", "]]", "Oj", "[M"] {
        let (mut decoder, mut out) = (Decoder::default(), Vec::new());
        decoder.feed(b"\x1b", Instant::now(), &mut out);
        decoder.time_out(&mut out);
        typed.bytes().for_each(|byte| decoder.feed(&[byte], Instant::now(), &mut out));
        if decoder.timeout().is_some() {
            decoder.time_out(&mut out);
        }
        let keys = typed.chars().map(|c| TerminalInput::Key(c.into()));
        assert_eq!(out, [ESC].into_iter().chain(keys).collect::<Vec<_>>(), "{typed}");
    }
    let bracket = || TerminalInput::Key('['.into());
    assert_eq!(decoded(&[b"\x1b[[["], false), [ESC, bracket(), bracket(), bracket()]);
}

//! Splits the text of `--exec` into a program and its arguments.

/// Splits a command line by the platform's rules. Gives `None` if a quote is left open.
pub(super) fn split(line: &str) -> Option<Vec<String>> {
    if cfg!(windows) { split_for_windows(line) } else { shlex::split(line) }
}

/// Splits a command line so that Windows paths need no escaping.
///
/// A backslash is an ordinary character. Double quotes group words anywhere. Single quotes group them only around
/// a whole word or the value after `=`, so the one in `O'Brien` is an apostrophe.
fn split_for_windows(line: &str) -> Option<Vec<String>> {
    let mut words = Vec::new();
    let mut word: Option<String> = None;
    let mut open_quote = None;
    let mut chars = line.chars().peekable();
    while let Some(c) = chars.next() {
        if open_quote.is_none() && c.is_whitespace() {
            words.extend(word.take());
            continue;
        }
        let word = word.get_or_insert_default();
        let is_first = word.is_empty() || word.ends_with('=');
        let is_last = chars.peek().is_none_or(|next| next.is_whitespace());
        match (open_quote, c) {
            (None, '"') => open_quote = Some(c),
            (None, '\'') if is_first => open_quote = Some(c),
            (Some('"'), '"') => open_quote = None,
            (Some('\''), '\'') if is_last => open_quote = None,
            _ => word.push(c),
        }
    }
    if open_quote.is_some() {
        return None;
    }
    words.extend(word);
    Some(words)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn windows_paths_are_taken_as_typed() {
        for (line, words) in [
            (
                r"py C:\Users\O'Brien\gen.py {seed}",
                &["py", r"C:\Users\O'Brien\gen.py", "{seed}"][..],
            ),
            (r"C:\O'Brien\a.exe C:\O'Brien\b", &[r"C:\O'Brien\a.exe", r"C:\O'Brien\b"]),
            (
                r#""C:\Program Files\py.exe"  "D:\my maps\""#,
                &[r"C:\Program Files\py.exe", r"D:\my maps\"],
            ),
            (r"py 'C:\Pat O'Brien\gen.py'", &["py", r"C:\Pat O'Brien\gen.py"]),
            (r"\\server\share\gen.exe --wall #", &[r"\\server\share\gen.exe", "--wall", "#"]),
            (r#"gen --a='b c' --d="e f" "" '"'"#, &["gen", "--a=b c", "--d=e f", "", "\""]),
        ] {
            assert_eq!(split_for_windows(line).unwrap(), words, "{line}");
        }
    }

    #[test]
    fn a_quote_that_is_left_open_is_refused_on_windows() {
        assert_eq!(split_for_windows(r#"py "my gen.py"#), None);
        assert_eq!(split_for_windows("py 'my gen.py"), None);
    }
}

//! Cutting a console line into words.

use crate::engine::config::split_quoted;

/// What follows a string of a level file, in which a backslash escapes another.
fn after_string(text: &str) -> Option<&str> {
    let mut chars = text[1..].chars();
    loop {
        match chars.next()? {
            '"' => return Some(chars.as_str()),
            '\\' => _ = chars.next(),
            _ => {}
        }
    }
}

/// The first word, with its quotes, and the rest. A word ends at a space outside quotes and
/// brackets, so `"a b"`, `(1, 2)` and `name="a b"` are one each.
pub(crate) fn first_word(line: &str) -> Result<(&str, &str), &'static str> {
    let mut rest = line;
    let mut depth = 0_usize;
    let mut may_quote = true;
    // Quote characters that have no closing one. Remembering them keeps the scan linear.
    let mut unclosed = Vec::new();
    while let Some(c) = rest
        .chars()
        .next()
        .filter(|c| depth > 0 || !c.is_whitespace())
    {
        // An apostrophe inside a word opens nothing.
        if may_quote && matches!(c, '"' | '\'' | '“' | '‘') && !unclosed.contains(&c) {
            let nested = (depth > 0 && c == '"').then(|| after_string(rest));
            if let Some(after) = nested.flatten().or_else(|| Some(split_quoted(rest)?.1)) {
                rest = after;
                may_quote = false;
                continue;
            }
            unclosed.push(c);
        }
        match c {
            '"' if may_quote => return Err("a `\"` is not closed"),
            '(' | '[' | '{' => depth += 1,
            ')' | ']' | '}' => depth = depth.saturating_sub(1),
            _ => {}
        }
        rest = &rest[c.len_utf8()..];
        may_quote = c.is_whitespace() || "=([{,:".contains(c);
    }
    if depth > 0 {
        return Err("a bracket is not closed");
    }
    Ok((&line[..line.len() - rest.len()], rest.trim_start()))
}

//! Distances printed as `1,368` or `1,41`, which at first sight are two numbers.

use crate::trace::judge::Tokens;

/// The other ways to write `text` that its `line` suggests, each with the same lines.
pub(super) fn rewritings<'a>(text: &'a str, line: &'a str) -> impl Iterator<Item = String> + 'a {
    let count = |line: &str| Tokens::numbers(line).count();
    let helps =
        move |rewrite: &fn(&str) -> String| (3..count(line)).contains(&count(&rewrite(line)));
    [without_groups, with_points].into_iter().filter(helps).map(move |rewrite| rewrite(text))
}

fn digits_at(text: &str) -> usize {
    text.bytes().take_while(u8::is_ascii_digit).count()
}

fn without_groups(text: &str) -> String {
    rewritten(text, &[',', '\u{a0}', '\u{202f}', '\'', '_'], |digits| digits == 3, "")
}

fn with_points(text: &str) -> String {
    rewritten(text, &[','], |digits| digits > 0, ".")
}

/// Puts `joint` in place of each of `marks` that is between a digit and so many more.
fn rewritten(text: &str, marks: &[char], fits: fn(usize) -> bool, joint: &str) -> String {
    let (mut result, mut copied) = (String::with_capacity(text.len()), 0);
    for (at, mark) in text.match_indices(marks) {
        let follows_digit = text[..at].ends_with(|last: char| last.is_ascii_digit());
        if follows_digit && fits(digits_at(&text[at + mark.len()..])) {
            result.extend([&text[copied..at], joint]);
            copied = at + mark.len();
        }
    }
    result + &text[copied..]
}

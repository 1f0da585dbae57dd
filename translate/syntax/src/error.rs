//! Syntax errors, laid out as Julia lays them out.

use std::fmt::{self, Display, Formatter};
use std::ops::Range;

use unicode_width::UnicodeWidthChar;

use crate::Symbol;

#[derive(Clone, Debug, PartialEq)]
pub struct ParseError {
    pub file: Symbol,
    /// Counted from 1.
    pub line: u32,
    /// Counted from 1, in characters.
    pub column: u32,
    /// The bytes at fault. It is empty where something is missing.
    pub span: Range<usize>,
    pub message: String,
    /// Whether the input ended too soon, so that more of it could mend the error.
    pub incomplete: bool,
    /// The source lines with the span marked.
    excerpt: String,
}

impl ParseError {
    /// Lines are counted from `origin`, where parsing began.
    pub(crate) fn new(
        source: &[u8],
        origin: usize,
        file: Symbol,
        span: Range<usize>,
        message: String,
        incomplete: bool,
    ) -> ParseError {
        let text = |range: Range<usize>| String::from_utf8_lossy(&source[range]).replace("\r\n", "\n");
        let line_start = |at: usize| {
            source[origin..at]
                .iter()
                .rposition(|&b| b == b'\n')
                .map_or(origin, |newline| origin + newline + 1)
        };
        // The end of the input belongs to the last line, even after its line break.
        let anchor = span.start.min(source.len().saturating_sub(1)).max(origin);
        let line = source[origin..anchor].iter().filter(|&&b| b == b'\n').count() + 1;
        let start = line_start(anchor);
        let column = String::from_utf8_lossy(&source[start..span.start]).chars().count() + 1;

        let context = line_start(start.saturating_sub(1).max(origin));
        let rest = source[span.end..].iter().position(|&b| b == b'\n').map_or(source.len(), |n| span.end + n);
        let after = if source[span.clone()].ends_with(b"\n") { String::new() } else { text(span.end..rest) };
        let excerpt = mark(
            &text(context..start),
            &text(start..span.start),
            &text(span.clone()),
            after.trim_end_matches('\r'),
        );
        ParseError { file, line: line as u32, column: column as u32, span, message, incomplete, excerpt }
    }
}

/// `fill` repeated to the width of `text` on a terminal. Tabs and line breaks stay, to keep the alignment.
fn pad(text: &str, fill: char) -> Vec<char> {
    let cells = |c: char| match c {
        '\t' | '\n' => std::iter::repeat_n(c, 1),
        _ => std::iter::repeat_n(fill, c.width().unwrap_or(0)),
    };
    text.chars().flat_map(cells).collect()
}

/// A comment line with `left` under the first character of `marked` and `right` under its last.
fn rule(before: &str, marked: &str, left: char, right: char) -> String {
    let mut indent = pad(before, ' ');
    let mut line = pad(marked, '─');
    match line.as_mut_slice() {
        [] => line.push(left),
        [only] if left == '└' => *only = '╙',
        [only] => *only = left,
        [first, .., last] => (*first, *last) = (left, right),
    }
    match indent.first() {
        None => {}
        Some('\t') => indent.insert(0, '#'),
        Some(_) => indent[0] = '#',
    }
    indent.into_iter().chain(line).collect()
}

/// `context` is the line before, and `lead` and `after` are the rest of the lines that `marked` is on.
fn mark(context: &str, lead: &str, marked: &str, after: &str) -> String {
    let marked = marked.strip_suffix('\n').unwrap_or(marked);
    let lines: Vec<&str> = marked.split('\n').collect();
    let [first, .., last] = lines.as_slice() else {
        let line = format!("{lead}{marked}{after}");
        return format!("{context}{}\n{}", line.trim_end_matches('\n'), rule(lead, marked, '└', '┘'));
    };
    let shown = match lines.as_slice() {
        [_, second, _, .., second_last, _] => [first, second, "⋮", second_last, last].join("\n"),
        _ => marked.to_owned(),
    };
    let (top, bottom) = (rule(lead, first, '┌', '─'), rule("", last, '#', '┘'));
    format!("{context}{top}\n{lead}{shown}{after}\n{bottom}")
}

/// What follows the line `ParseError:` in Julia's report.
impl Display for ParseError {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let ParseError { file, line, column, excerpt, message, .. } = self;
        write!(f, "# Error @ {file}:{line}:{column}\n{excerpt} ── {message}")
    }
}

impl std::error::Error for ParseError {}

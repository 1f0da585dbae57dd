//! String, command and character literals.

use std::ops::Range;

use super::{Parse, Parser, tree};
use crate::escapes::{single_character, unescape, unescape_raw};
use crate::faults::text_fault;
use crate::lexer::{Kind, token_at};
use crate::{Literal, Node};

enum Piece {
    /// Source text within one line. It is there, though empty, at the start of each line.
    Text {
        span: Range<usize>,
        starts_line: bool,
    },
    LineBreak,
    Interpolation(Node),
}

pub(super) fn string_node(bytes: &[u8]) -> Node {
    Node::Literal(Literal::String(bytes.into()))
}

impl Parser<'_> {
    pub(super) fn string(&mut self) -> Parse {
        let mut parts = Vec::new();
        let mut text = Vec::new();
        for piece in self.pieces(false)? {
            match piece {
                Piece::Text { span, .. } => self.unescape(span, &mut text)?,
                Piece::LineBreak => text.push(b'\n'),
                Piece::Interpolation(value) => {
                    parts.extend((!text.is_empty()).then(|| string_node(&text)));
                    text.clear();
                    parts.push(value);
                }
            }
        }
        if parts.is_empty() {
            return Ok(string_node(&text));
        }
        parts.extend((!text.is_empty()).then(|| string_node(&text)));
        Ok(tree!("string"; parts))
    }

    pub(super) fn raw_string(&mut self) -> Parse {
        Ok(string_node(&self.raw_text()?))
    }

    /// The contents of a literal without escapes or interpolation.
    pub(super) fn raw_text(&mut self) -> Parse<Vec<u8>> {
        let delimiter = self.source[self.next.start];
        let mut text = Vec::new();
        for piece in self.pieces(true)? {
            match piece {
                Piece::Text { span, .. } => {
                    let ends_literal = self.source[span.end] == delimiter;
                    unescape_raw(&self.source[span], delimiter, ends_literal, &mut text);
                }
                _ => text.push(b'\n'),
            }
        }
        Ok(text)
    }

    fn unescape(&self, span: Range<usize>, out: &mut Vec<u8>) -> Parse<()> {
        unescape(&self.source[span.clone()], out)
            .or_else(|(bad, message)| self.fail(span.start + bad.start..span.start + bad.end, message))
    }

    fn check_text(&self, span: Range<usize>) -> Parse<()> {
        let text = &self.source[span.clone()];
        text_fault(text).map_or(Ok(()), |fault| self.fail(span, fault.message(text)))
    }

    /// Splits up the literal that starts at the next token, and moves past it.
    fn pieces(&mut self, raw: bool) -> Parse<Vec<Piece>> {
        let source = self.source;
        let delimiter = &source[self.next.start..self.next.end];
        let triple = delimiter.len() == 3;
        // Straight after a name, as in `@m"$a\n"`, escapes work but `$` is text.
        let interpolates = !raw && (self.next.spaced || self.previous != Kind::Identifier);
        let line_break = |at: usize| match source[at..] {
            [b'\r', b'\n', ..] => 2,
            [b'\r' | b'\n', ..] => 1,
            _ => 0,
        };
        let mut pieces = Vec::new();
        let mut starts_line = triple && line_break(self.next.end) > 0;
        let mut start = self.next.end + if triple { line_break(self.next.end) } else { 0 };
        let mut at = start;
        loop {
            let Some(&byte) = source.get(at) else { return self.fail(at..at, "unterminated string literal") };
            let ends_text = match byte {
                b'\n' | b'\r' => true,
                b'$' => interpolates,
                b'\\' if line_break(at + 1) > 0 => !raw,
                b'\\' => {
                    at += usize::from(at + 1 < source.len());
                    false
                }
                _ => byte == delimiter[0] && source[at..].starts_with(delimiter),
            };
            if !ends_text {
                at += 1;
                continue;
            }
            self.check_text(start..at)?;
            pieces.push(Piece::Text { span: start..at, starts_line });
            starts_line = matches!(byte, b'\n' | b'\r');
            match byte {
                b'\n' | b'\r' => {
                    pieces.push(Piece::LineBreak);
                    at += line_break(at);
                }
                b'\\' => {
                    at += 1 + line_break(at + 1);
                    at += indentation(&source[at..]).len();
                }
                b'$' => {
                    pieces.push(Piece::Interpolation(self.interpolation(at + 1)?));
                    at = self.previous_end;
                }
                _ => break,
            }
            start = at;
        }
        self.resume(Kind::Quotes, at + delimiter.len());
        if triple {
            dedent(source, &mut pieces);
        }
        Ok(pieces)
    }

    /// Parses what follows a `$`, leaving `previous_end` at the rest of the string.
    fn interpolation(&mut self, start: usize) -> Parse {
        self.next = token_at(self.source, start);
        if self.next.spaced
            || !matches!(self.next.kind, Kind::Identifier | Kind::Keyword(_) | Kind::Punctuation(b'('))
        {
            return self
                .fail(start..start, "identifier or parenthesized expression expected after $ in string");
        }
        if !self.at(b'(') {
            // `"$var"` ends the string: it does not begin a `var"..."`.
            return if self.at_word("var") { Ok(self.token_as_symbol()) } else { self.atom() };
        }
        let list = self.parenthesised_list()?;
        if list.single().is_none_or(|only| only.args_of("generator").is_some()) {
            return self.fail(start..self.previous_end, "invalid interpolation syntax");
        }
        Ok(match list.into_group() {
            literal @ Node::Literal(Literal::String(_)) => tree!("string", literal),
            value => value,
        })
    }

    pub(super) fn character(&mut self) -> Parse {
        let start = self.next.end;
        let mut end = start + usize::from(self.source[start..].starts_with(b"''"));
        loop {
            match self.source.get(end) {
                Some(b'\'') => break,
                Some(b'\\') => end += 2,
                Some(_) => end += 1,
                None => break,
            }
        }
        let end = end.min(self.source.len());
        if start == self.source.len() {
            return self.fail(end..end, "unterminated character literal");
        }
        if start == end {
            return self.fail(start..end, "empty character literal");
        }
        if str::from_utf8(&self.source[start..end]).is_err() {
            self.check_text(start..end)?;
        }
        let mut bytes = Vec::new();
        self.unescape(start..end, &mut bytes)?;
        let Some(bits) = single_character(&bytes) else {
            return self.fail(start..end, "character literal contains multiple characters");
        };
        if end == self.source.len() {
            return self.fail(end..end, "unterminated character literal");
        }
        self.resume(self.next.kind, end + 1);
        Ok(Node::Literal(Literal::Char(bits)))
    }
}

fn indentation(line: &[u8]) -> &[u8] {
    &line[..line.iter().take_while(|byte| matches!(byte, b' ' | b'\t')).count()]
}

/// Removes the indentation that all lines but the empty ones share.
fn dedent(source: &[u8], pieces: &mut [Piece]) {
    let indents = pieces.iter().filter_map(|piece| match piece {
        Piece::Text { span, starts_line: true } if !matches!(source[span.start], b'\n' | b'\r') => {
            Some(indentation(&source[span.clone()]))
        }
        _ => None,
    });
    let shared = indents.reduce(|a, b| &a[..a.iter().zip(b).take_while(|(x, y)| x == y).count()]);
    for piece in pieces {
        if let Piece::Text { span, starts_line: true } = piece {
            span.start = span.end.min(span.start + shared.map_or(0, <[u8]>::len));
        }
    }
}

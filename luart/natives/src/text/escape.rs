//! Backslash escapes, as string literals have them.

use julu_luau::{Throw, natives};

use super::Text;
use super::chars::{Char, chars};
use super::unicode::is_printable;

/// Each letter, and the byte that it stands for.
const LETTERS: [(u8, u8); 9] = [
    (b'a', 7),
    (b'b', 8),
    (b't', 9),
    (b'n', 10),
    (b'v', 11),
    (b'f', 12),
    (b'r', 13),
    (b'e', 27),
    (b'\\', b'\\'),
];

fn holds(set: &[u8], c: Char) -> bool {
    chars(set).any(|(_, member)| member == c)
}

/// The escape for a character, if it needs one. It is padded where `next` would be read as part of it.
fn escape(c: Char, next: Option<u8>, ascii: bool, full_hex: bool) -> Option<String> {
    let Some(code) = c.codepoint() else {
        return Some(c.bytes().map(|byte| format!("\\x{byte:02x}")).collect());
    };
    if let Some((letter, _)) = LETTERS.iter().find(|&&(_, byte)| u32::from(byte) == code) {
        return Some(format!("\\{}", char::from(*letter)));
    }
    let padded = full_hex || next.is_some_and(|byte| byte.is_ascii_hexdigit());
    Some(match code {
        0x20..0x7f => return None,
        0 if !matches!(next, Some(b'0'..=b'7')) => "\\0".to_owned(),
        0..0x80 => format!("\\x{code:02x}"),
        _ if !ascii && is_printable(c) => return None,
        0x80..0x1_0000 => format!("\\u{code:0digits$x}", digits = if padded { 4 } else { 2 }),
        _ => format!("\\U{code:0digits$x}", digits = if padded { 8 } else { 4 }),
    })
}

/// The value of up to `most` leading digits, and their number.
fn leading_number(text: &[u8], radix: u32, most: usize) -> (u32, usize) {
    let digits = text.iter().take(most).map_while(|&byte| char::from(byte).to_digit(radix));
    digits.fold((0, 0), |(value, count), digit| (value * radix + digit, count + 1))
}

/// Writes what the escape at the start of `rest` stands for, and gives its length.
fn unescape(rest: &[u8], out: &mut Vec<u8>) -> Result<usize, Throw> {
    match rest[0] {
        kind @ (b'x' | b'u' | b'U') => {
            let (name, most) = match kind {
                b'x' => ("hex", 2),
                b'u' => ("unicode", 4),
                _ => ("unicode", 8),
            };
            let (code, count) = leading_number(&rest[1..], 16, most);
            if count == 0 || code > char::MAX.into() {
                return Err(Throw::argument(format!(
                    "invalid {name} (\\{}) escape sequence",
                    char::from(kind)
                )));
            }
            if kind == b'x' {
                out.push(code as u8)
            } else {
                out.extend(Char::encode(code).bytes())
            }
            Ok(count + 1)
        }
        b'0'..=b'7' => {
            let (code, count) = leading_number(rest, 8, 3);
            out.push(code.try_into().map_err(|_| Throw::argument("octal escape sequence out of range"))?);
            Ok(count)
        }
        b'"' => {
            out.push(b'"');
            Ok(1)
        }
        letter => {
            let (_, byte) = LETTERS.iter().find(|(known, _)| *known == letter).ok_or_else(|| {
                let shown: String = String::from_utf8_lossy(rest).chars().take(1).collect();
                Throw::argument(format!("invalid escape sequence \\{shown}"))
            })?;
            out.push(*byte);
            Ok(1)
        }
    }
}

/// The characters of `keep` keep their backslash.
pub fn unescape_text(mut rest: &[u8], keep: &[u8]) -> Result<Vec<u8>, Throw> {
    let mut out = Vec::with_capacity(rest.len());
    while let Some((&byte, after)) = rest.split_first() {
        rest = after;
        match Char::first(rest).filter(|_| byte == b'\\') {
            None => out.push(byte),
            Some(c) if holds(keep, c) => {
                out.extend([byte].into_iter().chain(c.bytes()));
                rest = &rest[c.length()..];
            }
            Some(_) => rest = &rest[unescape(rest, &mut out)?..],
        }
    }
    Ok(out)
}

natives! {
    /// The characters of `extra` get a backslash, and those of `keep` stay as they are.
    fn text_escape(text: Text, extra: &[u8], keep: &[u8], ascii: bool, full_hex: bool) -> Vec<u8> {
        if text.iter().all(|byte| (b' '..0x7f).contains(byte) && *byte != b'\\' && extra.iter().all(|other| other != byte)) {
            return text.to_vec();
        }
        let mut out = Vec::with_capacity(text.len());
        for (at, c) in chars(&text) {
            if holds(extra, c) {
                out.push(b'\\');
            } else if !holds(keep, c)
                && let Some(escaped) = escape(c, text.get(at + c.length()).copied(), ascii, full_hex)
            {
                out.extend(escaped.bytes());
                continue;
            }
            out.extend(c.bytes());
        }
        out
    }

    fn text_unescape(text: Text, keep: &[u8]) -> Result<Vec<u8>, Throw> {
        unescape_text(&text, keep)
    }
}

//! Backslash escapes in string and character literals.

use std::ops::Range;

/// Where an escape went wrong, within the text given, and how.
pub(crate) type BadEscape = (Range<usize>, &'static str);

/// Appends the bytes that `text` stands for in an ordinary string.
pub(crate) fn unescape(text: &[u8], out: &mut Vec<u8>) -> Result<(), BadEscape> {
    let mut at = 0;
    while let Some(offset) = text[at..].iter().position(|&b| b == b'\\') {
        out.extend_from_slice(&text[at..at + offset]);
        at = escape(text, at + offset, out)?;
    }
    out.extend_from_slice(&text[at..]);
    Ok(())
}

/// Appends the escape at `start` and returns its end.
fn escape(text: &[u8], start: usize, out: &mut Vec<u8>) -> Result<usize, BadEscape> {
    let digits = |from: usize, radix: u32, most: usize| {
        let digits = text[from..].iter().take(most).map_while(|&b| char::from(b).to_digit(radix));
        digits.fold((None, from), |(value, end), digit| (Some(value.unwrap_or(0) * radix + digit), end + 1))
    };
    let byte = match text.get(start + 1).copied().unwrap_or(0) {
        b'a' => 7,
        b'b' => 8,
        b't' => b'\t',
        b'n' => b'\n',
        b'v' => 11,
        b'f' => 12,
        b'r' => b'\r',
        b'e' => 27,
        itself @ (b'\\' | b'\'' | b'"' | b'$' | b'`') => itself,
        letter @ (b'x' | b'0'..=b'7') => {
            let ((value, end), message) = match letter {
                b'x' => (digits(start + 2, 16, 2), "invalid hex escape sequence"),
                _ => (digits(start + 1, 8, 3), "invalid octal escape sequence"),
            };
            out.push(value.and_then(|value| u8::try_from(value).ok()).ok_or((start..end, message))?);
            return Ok(end);
        }
        letter @ (b'u' | b'U') => {
            let (value, end) = digits(start + 2, 16, if letter == b'u' { 4 } else { 8 });
            let code = value.filter(|&code| code <= 0x10ffff);
            push_code_point(code.ok_or((start..end, "invalid unicode escape sequence"))?, out);
            return Ok(end);
        }
        _ => return Err((start..text.len().min(start + 2), "invalid escape sequence")),
    };
    out.push(byte);
    Ok(start + 2)
}

fn push_code_point(code: u32, out: &mut Vec<u8>) {
    match char::from_u32(code) {
        Some(c) => out.extend_from_slice(c.encode_utf8(&mut [0; 4]).as_bytes()),
        // Julia encodes a surrogate like any other code point.
        None => out.extend([0xed, 0x80 | (code >> 6 & 0x3f) as u8, 0x80 | (code & 0x3f) as u8]),
    }
}

/// Appends the bytes that `text` stands for in a string macro or a command.
/// Backslashes are halved before a `delimiter`, the closing one included, and kept anywhere else.
pub(crate) fn unescape_raw(text: &[u8], delimiter: u8, ends_literal: bool, out: &mut Vec<u8>) {
    let mut backslashes = 0_usize;
    for &byte in text {
        if byte == delimiter {
            out.truncate(out.len() - backslashes.div_ceil(2));
        }
        backslashes = if byte == b'\\' { backslashes + 1 } else { 0 };
        out.push(byte);
    }
    if ends_literal {
        out.truncate(out.len() - backslashes / 2);
    }
}

/// The bits of the `Char`, if `bytes` are one character as Julia iterates strings, valid or not.
pub(crate) fn single_character(bytes: &[u8]) -> Option<u32> {
    let (first, rest) = bytes.split_first()?;
    let most = match first.leading_ones() {
        ones @ 2..=4 => ones as usize - 1,
        _ => 0,
    };
    if rest.len() > most || rest.iter().any(|byte| byte & 0xc0 != 0x80) {
        return None;
    }
    let mut bits = [0; 4];
    bits[..bytes.len()].copy_from_slice(bytes);
    Some(u32::from_be_bytes(bits))
}

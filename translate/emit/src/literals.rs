//! Exact text for numbers and strings, and harmless text for comments.

use std::fmt::Write;

/// Luau folds each of these to a constant, but for a NaN with a payload.
pub fn write_float(out: &mut String, number: f64) {
    const QUIET_NAN: u64 = 0x7ff8 << 48;
    if number.is_sign_negative() {
        out.push('-');
    }
    match number.abs() {
        f64::INFINITY => out.push_str("math.huge"),
        // The sign of `0 / 0` depends on the processor.
        nan if nan.to_bits() == QUIET_NAN => out.push_str("math.abs(0 / 0)"),
        nan if nan.is_nan() => {
            out.push_str("(string.unpack(\"<d\", ");
            write_string(out, &nan.to_le_bytes());
            out.push_str("))");
        }
        finite => _ = write!(out, "{finite:?}"),
    }
}

pub fn write_string(out: &mut String, bytes: &[u8]) {
    out.push('"');
    for chunk in bytes.utf8_chunks() {
        for letter in chunk.valid().chars() {
            match letter {
                '"' | '\\' => out.extend(['\\', letter]),
                '\n' => out.push_str("\\n"),
                '\t' => out.push_str("\\t"),
                _ if is_plain(letter) => out.push(letter),
                _ => _ = write!(out, "\\u{{{:x}}}", u32::from(letter)),
            }
        }
        chunk.invalid().iter().for_each(|byte| _ = write!(out, "\\x{byte:02x}"));
    }
    out.push('"');
}

/// Writes text that can end neither a line nor a block comment.
pub fn write_comment(out: &mut String, text: &str) {
    out.extend(text.chars().map(|letter| match letter {
        '[' => '(',
        ']' => ')',
        _ if is_plain(letter) => letter,
        _ => ' ',
    }));
}

/// Whether a character shows as itself, unlike controls and those that break or reorder lines.
fn is_plain(letter: char) -> bool {
    !letter.is_control() && !matches!(letter, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{feff}')
}
